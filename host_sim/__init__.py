"""The laptop's side: a window, a terminal and a script as HALs, and the `buzzer` command."""


class UserError(Exception):
    """Something that the user can mend. It is shown as a message, with exit status 2."""
