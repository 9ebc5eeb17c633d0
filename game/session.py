"""Plays the chosen game on a board."""

import sys

from game import EachImport, _has_room, games, unload
from game.files.settings import Settings
from game.interface import VOLUMES, Hal
from game.loop import Loop
from game.rules import Game

_PLAY_KB = 10  # The loop and a round of Chart Race need this much on a fragmented heap.
_TUNES_KB = 16  # With less, reading the tunes would leave no room to set the game up.
_MOST_FAULTS = 3  # After this many faults in a user's game, the default game replaces it.


class Session:
    """Lasts from power-on to power-off, so a restart after a fault keeps its game and score."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._name = ""
        self._volume = ""
        self._game: Game | None = None
        self._faults = 0

    def play(self, hal: Hal) -> None:
        self._settings.working = hal.show_working  # type: ignore[method-assign]
        try:
            if self._game and any(self._game.match.scores):
                self._game.recover()
            else:
                # Free the last game first: there may be no room for two decks.
                self._game = None
                hal.scene = None
                self._game = self._new_game(hal)
            game = self._game
            hal.turn_down(VOLUMES[self._volume])
            if game.needs_screen and not hal.has_screen():
                needs = "needs a screen; its words show only on this console"
                hal.warnings.append(f"{game.title} {needs}")
            loop = Loop(game, hal, self._settings)
            hal.report(hal.now(), "ready", 0, game.title)
            if self._volume != "loud":
                hal.report(hal.now(), "volume", 0, self._volume)
            loop.run()
        except Exception as error:
            if isinstance(error, MemoryError) and self._game:
                self._make_room(hal, self._game)
            if self._name not in games.NAMES and self._name in games.own():
                self._blame_own_game(hal, error)
            raise

    def _new_game(self, hal: Hal) -> Game:
        if not self._name:
            self._name, self._volume = settle(hal, self._settings)
        hal.show_working()
        if self._name not in games.NAMES and hal.was_stuck():
            raise RuntimeError("it never returned, and the board was reset")
        with EachImport(hal.show_working):
            game_class = games.load(self._name)
        if hal.edge_waiting():  # The press stays in the queue, and counts.
            hal.acknowledge()
        if self._settings.unread_tunes:
            self._read_tunes(hal)
        if self._settings.lists:
            from game.files.folder import name_unknown

            name_unknown(self._settings, [path[:-3] for path in games.own().values()])
        if "game.engine.checks" in sys.modules:  # A Pico W has no room to keep the loader.
            unload("game.engine.checks", "game.own_games")
        game = game_class(self._settings)
        if self._settings.tunes and not _has_room(_PLAY_KB):
            self._drop_tunes(hal)
        for name in self._settings.unclaimed:  # It may be misspelt, or another game's.
            hal.report(hal.now(), "unused", 0, "BUZZER_" + name.upper())
        if game.keeps_record:
            game.use_record(hal.record(), hal.save_record)
        return game

    def _read_tunes(self, hal: Hal) -> None:
        if not _has_room(_TUNES_KB):
            self._drop_tunes(hal)
            return
        from game.files.settings_text import read_tunes

        read_tunes(self._settings)
        unload("game.files.settings_", "game.files.rtttl")

    def _make_room(self, hal: Hal, game: Game) -> None:
        """The board may have to restart, so a game that keeps a record gets to save it now."""
        if self._settings.tunes:
            self._drop_tunes(hal)
        if game.keeps_record:
            game.recover()

    def _drop_tunes(self, hal: Hal) -> None:
        self._settings.tunes.clear()
        self._settings.unread_tunes.clear()
        hal.warnings.append("this board has no room for the tunes beside this game; shorten them")

    def _blame_own_game(self, hal: Hal, error: Exception) -> None:
        from game.own_games import blame

        problem = blame(games.own()[self._name], error)
        self._faults += 1
        if not self._game or self._faults == _MOST_FAULTS:
            self._name = games.DEFAULT
            self._game = None
            problem += f"; playing {games.DEFAULT} in its place"
        hal.warnings.append(problem)


def settle(hal: Hal, settings: Settings) -> tuple[str, str]:
    """The game to play, and the volume."""
    # The saved text is "name volume", or just "name" if the volume is loud.
    name, _, volume = hal.recall().rpartition(" ")
    if volume not in VOLUMES:
        name += volume
        volume = "loud"
    name = settings.game or games.find(name) or games.DEFAULT
    hal.turn_down(VOLUMES[volume])
    if not hal.wants_choice():
        return name, volume
    from game.chooser import choose  # Seldom needed, so imported late.

    name, volume = choose(hal, settings, name, volume)
    unload("game.chooser", "game.engine.catalogue")
    return name, volume
