"""Whether the laptop's own screen may show secrets.

While a linked buzzer shows them, the laptop may be facing the room. So secrets come back to it only
after it has said "Look away", and somebody has then pressed a button.
"""

from collections.abc import Callable

from game.rules import DOUBLE_SLAP_MS


class Secrecy:
    def __init__(self, clock: Callable[[], int]) -> None:
        self.has_private_screen = False
        self._wanted_here = False
        self._may_face_the_room = False
        self._warned_at: int | None = None
        self._clock = clock

    @property
    def is_on_buzzer_only(self) -> bool:
        return self.has_private_screen and not self._wanted_here

    @property
    def awaits_press(self) -> bool:
        """Whether secrets are to come back to the laptop, but have not yet been let."""
        return self._may_face_the_room and not self.is_on_buzzer_only

    def use_private_screen(self, has_one: bool) -> None:
        self.has_private_screen = has_one
        self._follow()

    def toggle_wanted_here(self) -> None:
        if self.has_private_screen:
            self._wanted_here = not self._wanted_here
            self._follow()

    def note_warning(self, is_shown: bool) -> None:
        """Call it on each pass, with whether the screen says "Look away"."""
        if not is_shown:
            self._warned_at = None
        elif self._warned_at is None:
            self._warned_at = self._clock()

    def press(self) -> None:
        """One that comes straight after the warning was already on its way, and does not count."""
        if self._warned_at is not None and self._clock() >= self._warned_at + DOUBLE_SLAP_MS:
            self._may_face_the_room = self.is_on_buzzer_only

    def _follow(self) -> None:
        if self.is_on_buzzer_only:
            self._may_face_the_room = True
            self._warned_at = None
