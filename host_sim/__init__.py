"""The laptop's side: a window, a terminal and a script as HALs, and the `buzzer` command."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from game.files.declared import OUR_LISTS

#: The folder of the lists that come with the project.
SHIPPED = Path(__file__).parent.parent / OUR_LISTS


class UserError(Exception):
    """Something that the user can fix. It is shown as a message, with exit status 2."""


def complain(problem: object) -> None:
    if sys.stderr:
        with suppress(OSError):  # There is nowhere left to say it.
            print(f"buzzer: {problem}", file=sys.stderr)


def counted(count: int, thing: str, things: str = "") -> str:
    """Such as "1 list" or "2 lists". Give `things` if the plural is irregular."""
    if count == 1:
        return f"{count} {thing}"
    plural = things or f"{thing}s"
    return f"{count} {plural}"


def few(names: Sequence[str]) -> str:
    """Lists the first few of `names`, so that they fit on one line."""
    if len(names) <= 4:
        return ", ".join(names)
    return f"{', '.join(names[:3])} and {len(names) - 3} more"
