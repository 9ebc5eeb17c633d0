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
from game.deck_of_fame import DeckOfFame
from game.files.settings import Settings
from game.loop import Loop
from host_sim import UserError, my_games
from host_sim.party.evening.turns import Lineup
from host_sim.play import deck_choice, manual
from host_sim.play.commands import Command
from host_sim.play.deck_choice import DeckChoice
from host_sim.play.history._conditions import changeable, in_utf8, lists_of, settings_of, use_lists
from host_sim.play.history._plan import Plan, plan_for, with_cards_of, with_hands
from host_sim.play.history._record import Record
from host_sim.play.history._scribe import Scribe
from host_sim.play.history._version_1 import with_lists_of_then
from host_sim.play.live import LiveHal
from host_sim.play.views import view_of
from host_sim.scripts.script import Edge

#: Older saved games lack these settings, and were played with these values.
_UNRECORDED = {"round1_skips": False, "knocks_keep_time": False}


class Playthrough:
    def __init__(
        self, hal: LiveHal, name: str, past: Record | None = None, plan: Plan | None = None
    ) -> None:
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
        plan = past.plan if past else plan
        with drawing_aside():
            self.record.plan = plan or plan_for(game, settings, hal.ui.evening)
            settings = with_cards_of(self.record.plan, settings)
        self._checksum = zlib.crc32(repr((name, seed, start, hal.held)).encode())
        hal.after_edge = self._record_edge
        hal.after_event = self._follow_event
        with my_games.blamed(name), hal.time_held(start, is_replay=bool(past)):
            self._begin(game, settings, is_replay=bool(past))
            if past:
                self._replay(past)
        self._view.chime = None
        self._lineup.forget_later_turns()
        self._lineup.log_queues()
        self._scribe.note_result()

    def _begin(self, game: type[rules.Game], settings: Settings, is_replay: bool) -> None:
        hal, record = self._hal, self.record
        evening = hal.ui.evening
        rules_now = partial(manual.of_game, record.game, game, settings)
        if record.plan.hands:
            self._game: rules.Game = DeckChoice(settings, record.plan.hands)
            rules_now = partial(manual.Manual, game.title, deck_choice.RULES)
        else:
            self._game = game(settings)
        match = self._game.match
        first_team = record.plan.first_team
        if not 0 < first_team <= len(match.scores):
            first_team = 1
        if game is DeckOfFame and match.team:
            match.team = first_team
        self._team_at_start = max(1, match.team)
        if not is_replay:
            evening.turns.places.clear()
        game_id = record.plan.id or str(record.seed)
        self._lineup = Lineup(evening.turns, game_id, len(match.scores))
        self._view = view_of(self._game, self._lineup, first_team)
        self._scribe = Scribe(evening, self._game, game_id, self._lineup)
        self._seat()
        self.loop = Loop(self._game, hal, settings)
        hal.ui.begin(self.loop.scene, self._view, rules_now)

    def seat_players(self) -> None:
        """Call it when players may have come, gone or moved."""
        self._seat()
        self._lineup.log_queues()

    def deal_by_players(self) -> Plan | None:
        """A plan for the players to choose the deck, if this is an unstarted Deck of Fame."""
        plan = self.record.plan
        if type(self._game) is not DeckOfFame or plan.has_players_deck or self._view.has_begun:
            return None
        with drawing_aside():
            return with_hands(plan, self._hal.settings, self._hal.ui.evening)

    def chosen_deck(self) -> Plan | None:
        """Once the players have chosen their deck, the plan for the game itself."""
        if isinstance(self._game, DeckChoice) and self._game.over:
            first_team = self._hal.ui.evening.turns.first_team
            return Plan(self.record.plan.id, first_team, chosen=self._game.kept)
        return None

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
        is_later_turn = scene.round > 1 or scene.team not in (0, self._team_at_start)
        moved_on = scene.phase != rules.READY or scene.guessing or is_later_turn
        has_begun = scene.at_stake or moved_on or self.record.plan.has_players_deck
        return has_begun and not (scene.winners or self._game.over)

    def _seat(self) -> None:
        hal, lineup = self._hal, self._lineup
        evening = hal.ui.evening
        team_count = evening.team_count(hal.settings)
        lineup.seat(evening.roster.players, team_count)
        if lineup.members:
            team_count = max([team_count, *(player.team for player in evening.roster.players)])
            self._view.teams_left_out = hal.settings.team_names[len(lineup.members) : team_count]

    def _follow_event(self, event: str, text: str) -> None:
        hal = self._hal
        if event not in ("sleep", "wake") and not hal.replaying:
            hal.ui.evening.standings.note_play(self.record.game)
        self._view.follow(event, text, hal.scene.event_team)
        self._scribe.follow(event, text, hal.replaying)
        # Replace the game's own restart with a new Playthrough, which leaves out the seen cards.
        if event == "new_game" and hal.party and self._view.is_cardless and not hal.replaying:
            hal.ui.dialogue.requests.append(Command.NEW_GAME)

    def _recorded_settings(self, game: type[rules.Game], past: Record) -> Settings:
        """The current settings, with the recorded values of those that affect play."""
        settings = copy.copy(self._hal.settings)
        vars(settings).update(_UNRECORDED | past.settings)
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
    times = changeable(game, _UNRECORDED | past.settings)
    if not past.settings:  # Version 1. Its release dealt the guests like any other list.
        times["deals_every_guest"] = False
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
