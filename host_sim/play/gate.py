"""The one gate through which a secret reaches the laptop's own picture.

A secret passes only while the game is in sight, and a press has been made since anything last
covered it. If one is there without that press, "Look away" must be on show for a while, and then a
press must follow. The same holds after a linked buzzer has had the secrets, since the laptop may
have been turned to face the room. The gate is never told what covered the game.
"""

from collections.abc import Callable

LOOK_AWAY_MS = 500  # A press that comes sooner was already on its way.


class SecretGate:
    def __init__(self, clock: Callable[[], int]) -> None:
        #: Whether a linked buzzer has a screen for the secrets.
        self.has_private_screen = False
        #: Whether "Look away" and a press must come before the next secret.
        self.needs_warning = False
        self._is_wanted_here = False
        self._has_fresh_press = False
        self._warned_at: int | None = None
        self._clock = clock

    @property
    def is_on_buzzer_only(self) -> bool:
        return self.has_private_screen and not self._is_wanted_here

    @property
    def is_holding_back(self) -> bool:
        """Whether the secrets belong on the laptop, but wait for "Look away" and a press."""
        return self.needs_warning and not self.is_on_buzzer_only

    def toggle_wanted_here(self) -> None:
        if self.has_private_screen:
            self._is_wanted_here = not self._is_wanted_here

    def is_open(self, has_secret: bool, is_in_sight: bool) -> bool:
        is_asked_for = self._has_fresh_press or not has_secret
        return is_in_sight and is_asked_for and not (self.needs_warning or self.is_on_buzzer_only)

    def update(self, has_secret: bool, is_in_sight: bool) -> None:
        """Call it whenever either may have changed."""
        if not is_in_sight:
            self._has_fresh_press = False
        if self.is_on_buzzer_only or (has_secret and not self._has_fresh_press):
            self.needs_warning = True

    def note_warning(self, is_on_show: bool) -> None:
        if not is_on_show:
            self._warned_at = None
        elif self._warned_at is None:
            self._warned_at = self._clock()

    def press(self, ms_ago: int, reaches_game: bool) -> None:
        if self._warned_at is not None and self._clock() - ms_ago >= self._warned_at + LOOK_AWAY_MS:
            self.needs_warning = False
            self._has_fresh_press = True
        elif reaches_game:
            self._has_fresh_press = True
