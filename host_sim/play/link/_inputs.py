"""Turns a linked buzzer's edges into the laptop's."""

from game.engine.gestures import Contact
from game.interface import BUTTONS
from host_sim.play.live import LiveHal

_BUZZER = "buzzer"  # its key in `hal.holders`, beside the keyboard and the pads


class Inputs:
    def __init__(self, hal: LiveHal, clicks: bool) -> None:
        """`clicks` says whether the buzzer clicks for its own presses."""
        self._hal = hal
        self._clicks = clicks
        self._contacts = [Contact(False) for _ in BUTTONS]
        self._accepted: set[int] = set()  # the buttons whose last press was accepted
        self._clock_offset: int | None = None  # the game's time minus the buzzer's

    def move(self, button: int, closed: bool, stamp: int, may_press: bool) -> None:
        """Passes an edge on to the game. An ignored press's bounces are ignored too."""
        hal = self._hal
        is_press = self._contacts[button].move(closed, stamp)
        if is_press and not may_press:
            hal.press_on_page(button)
        elif is_press and not hal.intercept(button):
            self._accepted.add(button)
            if self._clicks and not hal.ui.is_choosing:
                hal.skip_click()
        if button in self._accepted:
            held_button = button if closed else None
            hal.holders.put((_BUZZER, button), held_button, self._game_time(stamp))

    def check(self, held: list[object], stamp: int) -> None:
        """Releases what is no longer `held`, in case an edge was lost."""
        for button, contact in enumerate(self._contacts):
            if contact.closed and button not in held:
                self.move(button, closed=False, stamp=stamp, may_press=False)
        self._game_time(stamp)  # This keeps the clock offset up to date.

    def let_go(self) -> None:
        self._accepted.clear()

    def _game_time(self, stamp: int) -> int:
        """Converts a time stamp of the buzzer's, and updates the clock offset.

        It keeps the gaps between edges, or a slow repaint could stretch a bounce into a press.
        """
        now = self._hal.now()
        if self._clock_offset is None:
            ms = now
        else:
            ms = min(now, max(stamp + self._clock_offset, self._hal.scene.now))
        self._clock_offset = ms - stamp
        return ms
