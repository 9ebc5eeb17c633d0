"""One game from its start: played live, or played again from a record, through the same loop."""

from __future__ import annotations

import copy
import random
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from game import games, rules
from game.files.settings import Settings
from game.loop import Loop
from host_sim import UserError, my_games
from host_sim.party.evening import Evening
from host_sim.party.folder import PartyFolder
from host_sim.play.deal import Plan, plan_for, with_cards_of
from host_sim.play.history import _conditions
from host_sim.play.history._conditions import changeable, in_utf8, lists_of, settings_of
from host_sim.play.history._older_records import with_lists_of_then
from host_sim.play.history._record import Record
from host_sim.play.history._result_recorder import ResultRecorder
from host_sim.play.hosted import hosting
from host_sim.play.live import LiveHal, Parts
from host_sim.scripts.script import Edge


class Observer:
    """Hears what a game does. This one does nothing with it."""

    def begin(self, playing: Playthrough) -> None:
        """That game is about to be played or replayed."""

    def before_live_edge(self, edge: Edge) -> None: ...
    def after_event(self, ms: int, event: str, text: str) -> None: ...
    def tone(self, hz: int) -> None: ...
    def warn(self, problem: str) -> None: ...


class Playthrough:
    def __init__(
        self,
        name: str,
        settings: Settings,
        parts: Parts,
        evening: Evening,
        observer: Observer,
        past: Record | None = None,
        plan: Plan | None = None,
    ) -> None:
        """Replays `past`, if given. The time is left stopped. Raises ValueError or UserError."""
        #: The party's settings. The game's own may be a saved game's, or have fewer cards.
        self.settings = settings
        self.is_replaying = bool(past)
        self.wants_new_game = False
        self._parts, self._evening, self._observer = parts, evening, observer
        parts.watch.run(False)
        parts.buttons.begin()
        seed = past.seed if past else random.getrandbits(32)
        self._random_state = random.Random(seed).getstate()
        with self._own_random_state():  # A user's game may draw random numbers as it loads.
            game = games.load(name)
        settings.claim(game.own_settings)
        if past:
            settings = _conditions.as_recorded(settings, past.settings, past.lists)
            parts.buttons.held[:] = past.held
            parts.buttons.edges.clear()
            parts.watch.set(past.start)
        start, held = parts.watch.read(), list(parts.buttons.held)
        plan = past.plan if past else plan or plan_for(game, settings, evening)
        conditions = settings_of(game, settings), lists_of(game, settings)
        self.record = Record(name, seed, start, held, *conditions, plan=plan)
        self._checksum = zlib.crc32(repr((name, seed, start, held)).encode())
        settings = with_cards_of(plan, settings)
        with my_games.blamed(name):
            self._begin(game, settings)
            if past:
                self._replay(past)
        self.is_replaying = False
        self.hosted.chime = None
        self.lineup.forget_later_turns()
        self.seat_players()
        self._recorder.record()

    def _begin(self, game: type[rules.Game], settings: Settings) -> None:
        record = self.record
        with self._own_random_state():
            game_id = record.plan.id or str(record.seed)
            self.hosted = hosting(game).begin(game, settings, record.plan, self._evening, game_id)
            self._game, self.lineup = self.hosted.game, self.hosted.lineup
            self._team_at_start = max(1, self._game.match.team)
            self._recorder = ResultRecorder(self._evening, self.hosted)
            self.hosted.seat(self.settings)
            self._loop = Loop(self._game, LiveHal(self._parts, self), settings)
        self.scene = self._loop.scene
        self._observer.begin(self)

    @property
    def is_over(self) -> bool:
        return self._game.over or self.wants_new_game

    def step(self) -> int:
        """Makes one pass of the loop, and returns when the next is due."""
        with self._own_random_state():
            return self._loop.step()

    def seat_players(self) -> None:
        """Call it when players may have come, gone or moved."""
        self.hosted.seat(self.settings)
        self.lineup.log_queues(self.hosted.teams_in_turn())

    def take_settings(self, settings: Settings) -> None:
        """Takes the teams' names from `settings`, and whatever else can change in mid-game."""
        game = self._game
        self.settings = settings
        game.settings.team_names[:] = settings.team_names
        current = settings_of(type(game), game.settings)
        wanted = changeable(type(game), settings_of(type(game), settings))
        self._change({name: value for name, value in wanted.items() if value != current[name]})
        self._loop.buzzer.changed = True

    def so_far(self) -> Record:
        record = self.record
        record.end = self._loop.buzzer.now
        record.end_check = self._next_checksum(record.end)
        return record

    def under_way(self) -> bool:
        """Whether the game has begun, and is not yet won."""
        scene = self.scene
        is_later_turn = scene.round > 1 or scene.team not in (0, self._team_at_start)
        moved_on = scene.phase != rules.READY or bool(self.hosted.cards_in_play()) or is_later_turn
        has_begun = scene.at_stake or moved_on or self.record.plan.has_players_deck
        return has_begun and not (scene.winners or self._game.over)

    # The HAL calls the next five.

    def before_edge(self, edge: Edge) -> None:
        if not self.is_replaying:
            self._observer.before_live_edge(edge)
        if edge.closed:
            self.hosted.before_press(edge.button, self.scene, edge.ms)

    def after_edge(self, edge: Edge) -> None:
        self._checksum = self._next_checksum(edge.ms, int(edge.button), int(edge.closed))
        self.record.steps.append((edge, self._checksum))

    def after_event(self, ms: int, event: str, text: str) -> None:
        if event not in ("sleep", "wake") and not self.is_replaying:
            self._evening.standings.note_play(self.record.game)
        self.hosted.after_event(event, text, self.scene.event_team)
        self._recorder.after_event(ms, event, text, self.is_replaying)
        # The game's own restart gives way to a new Playthrough, which leaves out the seen cards.
        can_leave_out = self.hosted.is_cardless and self.settings.disk
        if event == "new_game" and can_leave_out and not self.is_replaying:
            self.wants_new_game = True
        self._observer.after_event(ms, event, text)

    def tone(self, hz: int) -> None:
        self._observer.tone(hz)

    def warn(self, problem: str) -> None:
        self._observer.warn(problem)

    @contextmanager
    def _own_random_state(self) -> Iterator[None]:
        """Whatever else draws random numbers, such as reading a list, must not change the deal."""
        random.setstate(self._random_state)
        yield
        self._random_state = random.getstate()

    def _replay(self, past: Record) -> None:
        done = 0
        # A last, empty change plays the steps that follow the last real change.
        for step_count, ms, values in [*past.changes, (len(past.steps), past.end, {})]:
            for edge, _ in past.steps[done:step_count]:
                self._run_to(edge.ms, edge)
            self._run_to(ms)
            self._change(values)
            done = step_count
        self.take_settings(self.settings)

    def _run_to(self, ms: int, *edges: Edge) -> None:
        """Steps the loop at every deadline on the way, so no stale light or sound is left."""
        buzzer = self._loop.buzzer
        while buzzer.due < ms:
            self._parts.watch.set(buzzer.due)
            self.step()
        self._parts.watch.set(ms)
        self._parts.buttons.edges += edges
        self.step()

    def _change(self, values: dict[str, Any]) -> None:
        game = self._game
        if values:
            self.record.changes.append((len(self.record.steps), self._loop.buzzer.now, values))
        _conditions.set_values(game.settings, values)
        for event, setting in game.clocks.items():
            if isinstance(setting, str) and setting in values:
                game.lengths[event] = 1000 * values[setting]

    def _next_checksum(self, *numbers: int) -> int:
        """The running checksum, extended by `numbers` (the time first) and the game's state.

        Saved games store it, so its input must not change. It leaves out the wording on the
        screen, so that a team may be renamed.
        """
        game, dealt = self._game, self.hosted.cards_in_play()
        state = (numbers, game.phase, game.match.scores, game.clock.left(numbers[0]), dealt)
        return zlib.crc32(ascii(state).encode(), self._checksum)


def renewed(past: Record, settings: Settings) -> Record:
    """The same presses and times, as if the game had begun with the current settings and lists."""
    game = games.load(past.game)
    settings.claim(game.own_settings)
    times = changeable(game, _conditions.UNRECORDED | past.settings)
    if not past.settings:  # Version 1. Its release dealt the guests like any other list.
        times["deals_every_guest"] = False
        settings = with_lists_of_then(settings)
    return replace(
        past, settings=settings_of(game, settings) | times, lists=lists_of(game, settings)
    )


def converted(past: Record, settings: Settings) -> Record | None:
    """If its lists are not UTF-8: the same presses, with the lists converted. Cards may differ."""
    lists = in_utf8(past.lists)
    return None if lists == past.lists else _replayed_unseen(replace(past, lists=lists), settings)


def plays_the_same(past: Record, settings: Settings) -> bool:
    try:
        again = _replayed_unseen(past, settings)
    except (ValueError, UserError, OSError):
        return False
    return again.steps == past.steps and past.end_check in (None, again.end_check)


def _replayed_unseen(past: Record, settings: Settings) -> Record:
    nobody = Evening(PartyFolder(None), lambda problem: None)
    settings = copy.deepcopy(settings)
    return Playthrough(past.game, settings, Parts(settings), nobody, Observer(), past).so_far()
