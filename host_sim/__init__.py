"""The laptop's side: a window, a terminal and a script as HALs, and the `buzzer` command."""

import sys


class UserError(Exception):
    """Something that the user can mend. It is shown as a message, with exit status 2."""


def complain(problem: object) -> None:
    print(f"buzzer: {problem}", file=sys.stderr)
