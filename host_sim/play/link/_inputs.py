"""Turns a linked buzzer's edges into the laptop's."""

from game.engine.gestures import Contact
from game.interface import BUTTONS
from host_sim.play.live import LiveHal

_BUZZER = "buzzer"  # It holds buttons as a pad does.


class Inputs:
    def __init__(self, hal: LiveHal, clicks: bool) -> None:
        """`clicks` says whether the buzzer clicks for its own presses."""
        self._hal, self._clicks = hal, clicks
        self._contacts = [Contact(False) for _ in BUTTONS]
        self._counting: set[int] = set()  # The last press of each of these buttons counts.
        self._lead: int | None = None  # The game's time is this far ahead of the buzzer's.

    def move(self, button: int, closed: bool, stamp: int, may_press: bool) -> None:
        """A press that does not count takes its bounces with it."""
        hal = self._hal
        if self._contacts[button].move(closed, stamp) and may_press and not hal.intercept(button):
            self._counting.add(button)
            if self._clicks and not hal.ui.is_choosing:
                hal.skip_click()
        if button in self._counting:
            hal.holders.put((_BUZZER, button), button if closed else None, self._time_of(stamp))

    def check(self, held: list[object], stamp: int) -> None:
        """Releases what is no longer `held`, in case an edge was lost."""
        for button, contact in enumerate(self._contacts):
            if contact.closed and button not in held:
                self.move(button, False, stamp, False)
        self._time_of(stamp)

    def let_go(self) -> None:
        self._counting.clear()

    def _time_of(self, stamp: int) -> int:
        """Keeps the gaps between edges, or a slow repaint could stretch a bounce into a press."""
        hal = self._hal
        now = hal.now()
        ms = now if self._lead is None else min(now, max(stamp + self._lead, hal.scene.now))
        self._lead = ms - stamp
        return ms
