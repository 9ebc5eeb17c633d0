"""Turns a linked buzzer's edges into the laptop's."""

from game.engine.gestures import Contact
from game.interface import BUTTONS
from host_sim.play.app import App

_BUZZER = "buzzer"  # its key in `app.holders`, beside the keyboard and the pads


class Inputs:
    def __init__(self, app: App, clicks: bool) -> None:
        """`clicks` says whether the buzzer clicks for its own presses."""
        self._app = app
        self._clicks = clicks
        self._contacts = [Contact(False) for _ in BUTTONS]
        self._accepted: set[int] = set()  # the buttons whose last press was accepted
        self._clock_offset: int | None = None  # the game's time minus the buzzer's

    def move(self, button: int, closed: bool, stamp: int) -> None:
        """Passes an edge on. A press that a modal screen takes has no bounces and no release."""
        app = self._app
        is_press = self._contacts[button].move(closed, stamp)
        if is_press and app.screens.top.is_modal:
            app.intercept(button)
        elif is_press:
            self._accepted.add(button)
            if self._clicks and not app.screens.is_stopped:
                app.sounds.skip_click()
        if button in self._accepted:
            held_button = button if closed else None
            app.holders.put((_BUZZER, button), held_button, self._game_time(stamp))

    def check(self, held: list[object], stamp: int) -> None:
        """Releases what is no longer `held`, in case an edge was lost."""
        for button, contact in enumerate(self._contacts):
            if contact.closed and button not in held:
                self.move(button, closed=False, stamp=stamp)
        self._game_time(stamp)  # This keeps the clock offset up to date.

    def let_go(self) -> None:
        self._accepted.clear()

    def _game_time(self, stamp: int) -> int:
        """Converts a time stamp of the buzzer's, and updates the clock offset.

        It keeps the gaps between edges, or a slow repaint could stretch a bounce into a press.
        """
        now = self._app.now()
        if self._clock_offset is None:
            ms = now
        else:
            ms = min(now, max(stamp + self._clock_offset, self._app.scene.now))
        self._clock_offset = ms - stamp
        return ms
