"""Settles which game a board plays, and plays it."""

from __future__ import annotations

from game import games
from game.gestures import BIG_BUTTON
from game.loop import Loop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.rules import Game
    from game.settings import Settings
    from hal.interface import Hal


class Session:
    """Lasts from power-on to power-off, so a restart after a fault keeps its game."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._game: type[Game] | None = None

    def play(self, hal: Hal) -> None:
        settings = self._settings
        if not self._game:
            self._game = settings.game or games.find(hal.recall()) or games.GAMES[0]
            if hal.held[BIG_BUTTON]:
                self._game = self._choose(hal, self._game)
        hal.report(hal.now(), "ready", 0, self._game.title)
        Loop(self._game(settings), hal, settings).run()

    def _choose(self, hal: Hal, first: type[Game]) -> type[Game]:
        from game.chooser import Chooser  # here, so that a plain start doesn't wait for it

        chooser = Chooser(self._settings, first)
        hal.report(hal.now(), "choosing", 0, first.title)
        Loop(chooser, hal, self._settings).run()
        hal.remember(chooser.choice.name)
        if self._settings.game not in (None, chooser.choice):
            hal.warn("BUZZER_GAME is set, so this choice lasts only until the next start")
        return chooser.choice
