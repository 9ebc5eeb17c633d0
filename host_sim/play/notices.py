"""The line of news in the picture."""

from collections.abc import Callable

from host_sim.play.drawing.picture import printable

NOTICE_MS = 5000
WARNING_MS = 30_000


class Notices:
    """A notice is safe for anyone to read. A warning may quote a list, and so is a secret."""

    def __init__(self, clock: Callable[[], int]) -> None:
        self._clock = clock
        self.clear()

    def clear(self) -> None:
        self._notice = self._warning = ""
        self._notice_ends = self._warning_ends = 0

    def tell(self, notice: str, ms: int) -> None:
        self._notice, self._notice_ends = printable(notice), self._clock() + ms

    def withdraw(self, notice: str) -> None:
        if self._notice == notice:
            self._notice = ""

    def warn(self, problem: str, now: int) -> None:
        """`now` is the game's time, so a warning does not run out while a pause hides it."""
        self._warning, self._warning_ends = printable(problem), now + WARNING_MS

    def drop_warning(self) -> None:
        self._warning_ends = 0

    def current(self, now: int, may_show_secrets: bool) -> str:
        if may_show_secrets and now < self._warning_ends:
            return self._warning
        return self._notice if self._clock() < self._notice_ends else ""
