"""How an input or an output joins live play."""

from enum import Enum, auto

from game.engine.clock import NEVER


class Chime(Enum):
    """Short sounds that only the laptop plays."""

    REVEAL = auto()
    STEAL = auto()
    CHAMPIONS = auto()


class Plug:
    """Override the methods that apply, and add it to `App.plugs`."""

    def show(self) -> None:
        """Brings the picture or the lights up to date. Called on every pass."""

    def tone(self, hz: int) -> None:
        """Sounds `hz` until told otherwise. 0 is silence."""

    def chime(self, chime: Chime) -> None:
        """Plays the chime once, without stopping a tone that is sounding."""

    def listen(self, timeout_ms: int) -> None:
        """Reads the players' input. Only the keyboard's plug may block, up to `timeout_ms`."""

    def max_wait_ms(self) -> int:
        """How long the keyboard's plug may block before this plug must listen again."""
        return NEVER

    def let_go(self) -> None:
        """Another screen is on top, and every button now counts as released."""
