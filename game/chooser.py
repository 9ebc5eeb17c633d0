"""The power-on menu: a tap changes the game, the side button the volume, and waiting confirms."""

from __future__ import annotations

from game import games
from game.cues import BEEP
from game.engine.catalogue import CATALOGUE
from game.interface import VOLUMES, Hal
from game.looks import SEGMENTS, WHITE
from game.loop import Loop
from game.rules import PRESS, READY, SIDE, Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from game.cues import Cue
    from game.files.settings import Settings

#: {volume: (the next volume, how many quarters of the ring are lit)}
STEPS = {"loud": ("quiet", 4), "quiet": ("mute", 2), "mute": ("loud", 1)}


class Chooser(Game):
    table = {READY: {PRESS: ("game", READY), SIDE: ("volume", READY)}}
    title = "Choose a game"
    sleep_ms = 5000
    idle_event = "chosen"

    def __init__(
        self,
        settings: Settings,
        choice: str,
        volume: str = "loud",
        try_volume: Callable[[str], None] = lambda volume: None,
    ) -> None:
        super().__init__(settings)
        self.choice = choice
        self.volume = volume
        self._try_volume = try_volume
        self._describe()

    def act(self, event: str, now: int) -> None:
        if event == "game":
            self.choice = games.after(self.choice)
            self._describe()
        elif event == "volume":
            self.volume = STEPS[self.volume][0]
            self._try_volume(self.volume)
        else:
            self.over = True
        self.emit(event, now, self.volume if event == "volume" else self.caption())

    def cue(self, event: str) -> Cue:
        return () if self.over else BEEP * self._beeps

    def look(self) -> tuple[str, int]:
        return SEGMENTS, self._colour

    def segments(self) -> Sequence[int]:
        return [self._colour if quarter < STEPS[self.volume][1] else 0 for quarter in range(4)]

    def heading(self) -> str:
        return "Sound: " + self.volume

    def caption(self) -> str:
        return self._title

    def _describe(self) -> None:
        """Set the title, colour and beeps without loading the game, which may be broken."""
        self._beeps = games.every().index(self.choice) + 1
        if self.choice in CATALOGUE:
            self._title, self._colour, _ = CATALOGUE[self.choice]
        else:
            words = [word[:1].upper() + word[1:] for word in self.choice.split("-")]
            self._title = " ".join(words)
            self._colour = WHITE


def choose(hal: Hal, settings: Settings, name: str, volume: str) -> tuple[str, str]:
    """Let the player choose, starting from this game and volume, and save the choice."""

    def try_volume(volume: str) -> None:
        hal.turn_down(VOLUMES[volume])

    chooser = Chooser(settings, name, volume, try_volume)
    hal.report(hal.now(), "choosing", 0, chooser.caption())
    Loop(chooser, hal, settings).run()
    hal.tone(0)
    name, volume = chooser.choice, chooser.volume
    hal.remember(name if volume == "loud" else f"{name} {volume}")
    if settings.game not in ("", name):
        hal.warn("BUZZER_GAME is set, so this choice lasts only until the next start")
    return name, volume
