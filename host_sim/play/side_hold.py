"""Keeps a side press back until it is known to be a tap, a hold or half of "both".

A hold opens the menu, for a host who has no keyboard, and never reaches the game.
"""

from collections.abc import Callable

from game.engine.clock import NEVER
from game.engine.gestures import HOLD_MS, Contact
from game.interface import SIDE_BUTTON


class SideHold:
    def __init__(
        self,
        pass_on: Callable[[int, bool, int | None], None],
        opens_menu: Callable[[], bool],
        open_menu: Callable[[], None],
        clock: Callable[[], int],
    ) -> None:
        """`pass_on` takes each edge that may go on. `opens_menu` says if a hold would, just now."""
        self._pass_on = pass_on
        self._opens_menu = opens_menu
        self._open_menu = open_menu
        self._clock = clock
        self._kept: Contact | None = None
        self._kept_at = self._delay = 0

    @property
    def is_down(self) -> bool:
        return bool(self._kept and self._kept.closed)

    def due(self) -> int:
        """When `tick` must next be called."""
        return self._kept.due() if self._kept else NEVER

    def move(self, button: int, closed: bool, ms: int | None) -> None:
        self._is_same_screen = True
        self.tick()
        if closed and button != SIDE_BUTTON:
            self.release()
        if not self._is_same_screen:  # This edge was meant for the screen that has just gone.
            return
        if button == SIDE_BUTTON and closed and not self._kept and self._opens_menu():
            self._kept, self._kept_at = Contact(False), self._clock()
            self._kept.hold_at = self._kept_at + HOLD_MS
            self._kept.may_release = True
        if button == SIDE_BUTTON and self._kept:
            self._kept.move(closed, self._clock())
        else:
            self._pass_on(button, closed, ms)

    def tick(self) -> None:
        is_due = self._clock() >= self.due()
        if is_due and self.is_down:
            self._open_menu()
        elif self._kept and (is_due or not self._opens_menu()):
            self.release()

    def release(self) -> None:
        """Passes on the press that was kept back, if there is one."""
        kept, self._kept = self._kept, None
        if kept:
            self._delay = self._clock() - self._kept_at
            self._pass_on(SIDE_BUTTON, True, None)
            if not kept.closed:
                self._pass_on(SIDE_BUTTON, False, None)

    def take_delay(self) -> int:
        """For how long the press that has just been passed on was kept back."""
        delay, self._delay = self._delay, 0
        return delay

    def forget(self) -> None:
        """Another screen is on top."""
        self._kept = None
        self._is_same_screen = False
