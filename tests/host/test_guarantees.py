"""What holds whatever a host does."""

import random
from collections import Counter

import pygame
import pytest

from game.catch_phrase import CatchPhrase
from game.rules import PAUSED, READY
from host_sim.deploy import drives
from host_sim.play.commands import Command
from host_sim.play.composer import for_room
from host_sim.play.screens import GameScreen, Pause, Question
from host_sim.play.setup import SetUp
from tests.host.any_host import AnyHost, any_actions, every_screen
from tests.host.drive import contents
from tests.host.evening import saved_game
from tests.table import FAME, PHRASE, RACE

EVENINGS = 12
YES = 0  # its place among the answers


class WatchesSecrets(AnyHost):
    """Keeps its own account of the rule, from the pictures and the presses."""

    _is_allowed = _needs_warning = _was_paused = _is_word_asked_for = False
    _warned_at = None

    def before_press(self):
        if self._warned_at is not None and self.ms >= self._warned_at + 500:
            self._is_allowed, self._needs_warning = True, False
        elif not (self._needs_warning or self.app.screens.is_stopped):
            self._is_allowed = True

    def before_restart(self):
        self._is_allowed = self._was_paused = False

    def look(self):
        app = self.app
        picture, secrets = app.picture(), self._secrets()
        top = type(app.screens.top)
        is_paused = top is Pause or (app.scene.phase == PAUSED and bool(app.scene.secret_phases))
        is_covered = top not in (GameScreen, Pause) or app.scene.asleep
        if is_covered or picture.secrets_shown is False or (is_paused and not self._was_paused):
            self._is_allowed = False
            self._needs_warning = bool(secrets) and app.scene.phase != READY
        self._was_paused = is_paused
        if not picture.look_away:
            self._warned_at = None
        elif self._warned_at is None:
            self._warned_at = self.ms
        assert not [card for card in secrets if card in self._told(for_room(app.public_picture()))]
        if any(card in self._told(picture) for card in secrets):
            assert (
                self._is_allowed and top is GameScreen and app.playing.hosted.has_secret(app.scene)
            )
            self.counts["secret"] += 1
        elif secrets and picture.look_away:
            self.counts["held back"] += 1

    def _told(self, picture):
        """With a tiny deck, the name that has just been guessed may be dealt again."""
        return repr(picture).replace(f"revealed={picture.stage.revealed!r}", "")

    def _secrets(self):
        hosted = self.app.playing.hosted
        game = hosted.game
        if isinstance(game, CatchPhrase):
            is_asked_for = game.phase == READY and not hosted._word  # by the host's key
            is_secret = game.word and not (game.shows_last_word or is_asked_for)
            return [game.word] if is_secret else []
        return hosted.cards_in_play() + [place.artist for place in hosted.hand(self.app.scene)]


class WatchesWins(AnyHost):
    """By game and match: the players or teams that each win is credited to."""

    def __init__(self, *given):
        self._standing, self._credits = {}, {}
        super().__init__(*given)

    def look(self):
        standing = {}
        for game, match, win, team, player in self.app.runner.evening.store.read(
            "SELECT game, match_number, win, team.team, player FROM results"
            " JOIN result_teams AS team ON team.result = id"
            " LEFT JOIN result_players USING (result, team) WHERE stands AND has_won"
        ):
            standing.setdefault((game, match, win), set()).add((team, player))
        for result, credit in standing.items():
            assert self._credits.setdefault(result, credit) == credit
        for game, _, _ in self._standing.keys() - standing.keys():
            assert game == self.app.playing.lineup.game and not self.app.scene.winners
            self.counts["undone"] += 1
        self.counts["won"] += len(standing.keys() - self._standing.keys())
        self._standing = standing
        if self.app.scene.winners and any(self.app.scene.scores):
            assert self.app.playing.lineup.game in [game for game, _, _ in standing]


class WatchesQuestions(AnyHost):
    """Compares what is stored from one picture to the next, as a question opens, stays or goes."""

    _before = None
    _was_asking = False

    def edit_players(self, text):
        self._before = None
        super().edit_players(text)

    def next_day(self):
        self._before = None
        self._time_of_day.minutes += 24 * 60
        self.app.runner.evening.standings.end_if_stale()
        self.wait(100)

    def press(self, code, length_ms=60):
        if code == ord("u"):
            self._before = None
        super().press(code, length_ms)

    def look(self):
        screens = self.app.screens
        is_asking, is_set_up = isinstance(screens.top, Question), bool(screens.find(SetUp))
        stored = self._stored() if screens.is_stopped or self._was_asking else None
        is_about_question = (is_asking or self._was_asking) and not is_set_up
        if self._before and is_about_question and YES not in self.answers:
            *files_and_evening, has_saved_game = stored
            assert files_and_evening == self._before[:-1] and has_saved_game >= self._before[-1]
            self.counts["closed without a yes"] += not is_asking
        self._before = None if is_set_up else stored
        self._was_asking = is_asking
        self.answers.clear()

    def _stored(self):
        store = self.app.runner.evening.store
        files = {name: data for name, data in contents(self.home).items() if "sqlite" not in name}
        return [
            files,
            store.read("SELECT id, evening, stands FROM results"),
            store.read("SELECT id FROM evenings"),
            sorted(store.read("SELECT kind, card FROM seen")),
            store.read("SELECT * FROM choices"),
            saved_game(self.home).exists(),
        ]


@pytest.fixture
def any_evening(tmp_path_factory, monkeypatch, time_of_day):
    """Plays many evenings, and checks that they met every command and every screen."""
    monkeypatch.setattr(drives, "mount_points", list)
    answers, answer = [], Question._answer
    monkeypatch.setattr(Question, "_answer", lambda *pair: (answers.append(pair[1]), answer(*pair)))

    def play(host_class):
        counts, screens, commands = Counter(), set(), {Command.BACK}  # Back is Esc, as Quit is.
        monkeypatch.setattr(host_class, "counts", counts, raising=False)
        monkeypatch.setattr(host_class, "answers", answers, raising=False)

        def one_evening(seed):
            random.seed(seed)
            game = (FAME, PHRASE, RACE)[seed % 3]
            host = host_class(tmp_path_factory.mktemp("party"), game, time_of_day)
            try:
                for action in any_actions(random.Random(seed), 120):
                    host.do(action)
            except AssertionError:
                print(f"seed {seed}", *host.timeline, sep="\n")
                raise
            finally:
                host.app.runner.close()
                pygame.quit()
            screens.update(host.screens_seen)
            commands.update(host.commands_given)

        for seed in range(EVENINGS):
            one_evening(seed)
        assert screens == every_screen() and commands >= set(Command)
        return counts

    return play


def test_no_picture_has_a_secret_unless_the_rule_allows_it(any_evening):
    counts = any_evening(WatchesSecrets)
    assert counts["secret"] > 100 and counts["held back"] > 100


def test_a_finished_games_credit_changes_only_by_undoing_its_win(any_evening):
    counts = any_evening(WatchesWins)
    assert counts["won"] > 5 and counts["undone"]


def test_nothing_stored_is_changed_by_a_question_that_was_not_answered_yes(any_evening):
    assert any_evening(WatchesQuestions)["closed without a yes"] > 10
