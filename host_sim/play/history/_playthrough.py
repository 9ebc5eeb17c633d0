"""One game from its start: played live, or played again from a record, through the same loop."""

import copy
import random
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any

from game import games, rules
from game.files.settings import Settings
from game.loop import Loop
from host_sim import UserError, my_games
from host_sim.play import manual
from host_sim.play.history._conditions import changeable, in_utf8, lists_of, settings_of, use_lists
from host_sim.play.history._record import Record
from host_sim.play.history._version_1 import with_lists_of_then
from host_sim.play.live import LiveHal
from host_sim.play.views import view_of
from host_sim.scripts.script import Edge


class Playthrough:
    def __init__(self, hal: LiveHal, name: str, past: Record | None = None) -> None:
        """Replays `past`, if given, and pauses there. Raises ValueError if the game won't load."""
        self._hal = hal
        seed = past.seed if past else random.getrandbits(32)
        random.seed(seed)  # A game of the user's own may draw random numbers as it loads.
        game = games.load(name)
        hal.settings.claim(game.own_settings)
        settings = self._recorded_settings(game, past) if past else hal.settings
        hal.begin(name)
        if past:
            hal.held[:] = past.held
            hal.buttons.edges.clear()
        start = past.start if past else hal.now()
        self.record = Record(
            name, seed, start, list(hal.held), settings_of(game, settings), lists_of(game, settings)
        )
        self._checksum = zlib.crc32(repr((name, seed, start, hal.held)).encode())
        hal.after_edge = self._record_edge
        with my_games.blamed(name), hal.time_held(start, is_replay=bool(past)):
            self._game = game(settings)
            self.loop = Loop(self._game, hal, settings)
            rules_now = partial(manual.of_game, name, game, settings)
            hal.ui.begin(self.loop.scene, view_of(self._game), rules_now)
            if past:
                self._replay(past)

    def follow(self, settings: Settings) -> None:
        """Takes the teams' names from `settings`, and whatever else can change in mid-game."""
        game = self._game
        game.settings.team_names[:] = settings.team_names
        current = settings_of(type(game), game.settings)
        wanted = changeable(type(game), settings_of(type(game), settings))
        self._change({name: value for name, value in wanted.items() if value != current[name]})
        self.loop.buzzer.changed = True

    def so_far(self) -> Record:
        record = self.record
        record.end = self.loop.buzzer.now
        record.end_check = self._next_checksum(record.end)
        return record

    def under_way(self) -> bool:
        """Whether the game has begun, and is not yet won."""
        scene = self.loop.scene
        moved_on = scene.phase != rules.READY or scene.guessing or max(scene.round, scene.team) > 1
        return (scene.at_stake or moved_on) and not (scene.winners or self._game.over)

    def _recorded_settings(self, game: type[rules.Game], past: Record) -> Settings:
        """The current settings, with the recorded values of those that affect play."""
        settings = copy.copy(self._hal.settings)
        vars(settings).update(past.settings)
        if past.lists:
            use_lists(settings, past.lists)
        return settings

    def _replay(self, past: Record) -> None:
        done = 0
        # A last, empty change plays the steps that follow the last real change.
        for step_count, ms, values in [*past.changes, (len(past.steps), past.end, {})]:
            for edge, _ in past.steps[done:step_count]:
                self._run_to(edge.ms, edge)
            self._run_to(ms)
            self._change(values)
            done = step_count
        self.follow(self._hal.settings)

    def _run_to(self, ms: int, *edges: Edge) -> None:
        """Steps the loop at every deadline on the way, so no stale light or sound is left."""
        buzzer = self.loop.buzzer
        while buzzer.due < ms:
            self._hal.set_time(buzzer.due)
            self.loop.step()
        self._hal.set_time(ms)
        self._hal.buttons.edges += edges
        self.loop.step()

    def _change(self, values: dict[str, Any]) -> None:
        game = self._game
        if values:
            self.record.changes.append((len(self.record.steps), self.loop.buzzer.now, values))
        vars(game.settings).update(values)
        for event, setting in game.clocks.items():
            if isinstance(setting, str) and setting in values:
                game.lengths[event] = 1000 * values[setting]

    def _record_edge(self, edge: Edge) -> None:
        self._checksum = self._next_checksum(edge.ms, int(edge.button), int(edge.closed))
        self.record.steps.append((edge, self._checksum))

    def _next_checksum(self, *numbers: int) -> int:
        """The running checksum, extended by `numbers` (the time first) and the game's state.

        Saved games store it, so its input must not change. It leaves out the wording on the
        screen, so that a team may be renamed.
        """
        game = self._game
        secret: list[str] = []
        if game.caption_kind() == rules.SECRET:
            secret = list(game.open_question.options) if game.open_question else [game.caption()]
        state = (numbers, game.phase, game.match.scores, game.clock.left(numbers[0]), secret)
        return zlib.crc32(ascii(state).encode(), self._checksum)


def renewed(past: Record, settings: Settings) -> Record:
    """The same presses and times, as if the game had begun with the current settings and lists."""
    with drawing_aside():
        game = games.load(past.game)
    settings.claim(game.own_settings)
    times = changeable(game, past.settings)
    if not past.settings:  # Version 1. Its release dealt the guests like any other list.
        times = {"deals_every_guest": False}
        settings = with_lists_of_then(settings)
    return replace(
        past, settings=settings_of(game, settings) | times, lists=lists_of(game, settings)
    )


def converted(past: Record, settings: Settings) -> Record | None:
    """If its lists are not UTF-8: the same presses, with the lists converted. Cards may differ."""
    lists = in_utf8(past.lists)
    if lists == past.lists:
        return None
    with drawing_aside():
        hal = LiveHal(copy.deepcopy(settings), lambda: 0)
        return Playthrough(hal, past.game, replace(past, lists=lists)).so_far()


def plays_the_same(past: Record, settings: Settings) -> bool:
    """Replays `past` with no output, and compares the checksums."""
    with drawing_aside():
        try:
            hal = LiveHal(copy.deepcopy(settings), lambda: 0)
            again = Playthrough(hal, past.game, past).so_far()
        except (ValueError, UserError, OSError):
            return False
    return again.steps == past.steps and past.end_check in (None, again.end_check)


@contextmanager
def drawing_aside() -> Iterator[None]:
    """Restores the random generator afterwards, so that reading lists changes no game's deal."""
    state = random.getstate()
    try:
        yield
    finally:
        random.setstate(state)
