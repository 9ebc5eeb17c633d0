"""The evening's wins, its end, and the files that keep it."""

import os
from contextlib import suppress
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from host_sim.party import Party
from host_sim.play.commands import Command
from host_sim.play.composer import for_room
from tests.host.drive import contents
from tests.host.evening import (
    FAME_GAME,
    HOLD,
    JUST_DEAL,
    PLAY_ON,
    SIDE,
    TAP,
    TEAM_1,
    TEAM_2,
    UNDO,
    Hosted,
    command,
    home_with,
    runs_of,
)
from tests.table import FAME, PHRASE, RACE

TEAM_1_WON = (("Ana", 1), ("Cy", 1), ("Ed", 1))
GUESTS = {"names/Guests.txt": "Uncle Bob"}
MENU = command(Command.GAMES)
END = (lambda app: app.menus.end_evening(), 1500)


def wins(home):
    standings = Party(home).evening.standings
    return tuple(standings.wins(standings.tonight))


@pytest.mark.parametrize("game", [FAME, PHRASE])
def test_each_player_of_the_winning_team_gets_a_win(tmp_path, game):
    home = home_with(tmp_path, deck_size=2)
    hosted = Hosted(home, game, [JUST_DEAL, *(FAME_GAME if game == FAME else [TEAM_1] * 7)])
    assert for_room(hosted.public_picture()).standings == wins(home) == TEAM_1_WON
    assert Hosted(home, RACE, [MENU]).picture().standings == TEAM_1_WON


def test_with_no_players_the_team_gets_it_and_each_match_counts(tmp_path):
    match = [*[TEAM_2] * 7, ("", 6000), (0, 91_000)]
    Hosted(home_with(tmp_path, ""), PHRASE, match * 2)
    assert wins(tmp_path) == (("Team 2", 2),)


@pytest.mark.parametrize("taking_back", [UNDO, [SIDE], [HOLD, JUST_DEAL, *UNDO * 2]])
def test_undoing_the_win_takes_it_off(tmp_path, taking_back):
    Hosted(home_with(tmp_path, deck_size=2), FAME, [JUST_DEAL, *FAME_GAME, *taking_back])
    assert wins(tmp_path) == ()


def test_leaving_a_finished_game_asks_no_question(tmp_path):
    def choose_race(hal):
        hal.screens.top.choose(0)

    hosted = Hosted(home_with(tmp_path), PHRASE, [*[TEAM_1] * 7, MENU, (choose_race, 100)])
    assert (hosted.stage.title, hosted.picture().question) == ("Chart Race", "")


def test_the_end_shows_the_champions_and_the_results_and_can_be_taken_back(tmp_path):
    home = home_with(tmp_path, deck_size=2)
    Hosted(home, FAME, [JUST_DEAL, *FAME_GAME])
    (home / "players.txt").write_text("Ana = 1\nCy = 2\nBen = 1")
    finales = []
    moves = [TEAM_2, *[TEAM_1] * 7, END, command(Command.NO)]
    Hosted(home, PHRASE, moves, lambda hal: finales.append(hal.picture().finale))
    title, champions, how_many, others, _, results = next(filter(None, finales))
    assert (title, champions, how_many) == ("Tonight's champion", "Ana", "2 wins")
    assert results == (("Deck of Fame", "Team 1", "6 – 0"), ("Catch Phrase", "Team 1", "7 – 1"))
    assert (("Ana", 2), *others) == wins(home) == (("Ana", 2), ("Cy", 1), ("Ed", 1), ("Ben", 1))


def test_after_the_end_a_new_evening_begins_on_the_menu(tmp_path):
    hosted = Hosted(home_with(tmp_path), PHRASE, [*[TEAM_1] * 7, END, SIDE, TAP, ("", 100)])
    assert hosted.picture().menu and hosted.scene.scores == [0, 0] and wins(tmp_path) == ()


@pytest.mark.parametrize(("minutes", "kept"), [(12 * 60 - 1, TEAM_1_WON), (12 * 60, ())])
def test_twelve_hours_without_play_end_the_evening(tmp_path, time_of_day, minutes, kept):
    Hosted(home_with(tmp_path), PHRASE, [TEAM_1] * 7)
    time_of_day.minutes += minutes
    assert Hosted(tmp_path, PHRASE, [MENU]).picture().standings == kept


@pytest.mark.parametrize("answer", [Command.YES, Command.NO])
def test_a_new_evening_asks_once_about_the_guests_names(tmp_path, time_of_day, answer):
    home = home_with(tmp_path, files=GUESTS)
    assert not Hosted(home, PHRASE, [TEAM_1] * 7).picture().question
    time_of_day.minutes += 24 * 60
    asked = set()
    Hosted(home, PHRASE, [command(answer)], lambda hal: asked.add(hal.picture().question))
    assert asked == {"Take out the famous names typed last time?", ""}
    place = "names" if answer is Command.NO else "set-aside"
    assert list(home.rglob("Guests.txt")) == [home / place / "Guests.txt"]
    assert not Hosted(home, PHRASE, []).picture().question


def test_the_menu_opens_on_the_game_that_was_played_last(tmp_path):
    Hosted(home_with(tmp_path), PHRASE, [TEAM_1] * 7)
    menu = Hosted(tmp_path, RACE, [(lambda hal: hal.menus.open(), 100)]).screens.top
    assert menu.entries[menu.mark].name == PHRASE


def test_none_of_it_goes_to_a_board(tmp_path, drive, deploy):
    home = home_with(tmp_path / "party", deck_size=2)
    Hosted(home, FAME, [JUST_DEAL, *FAME_GAME])
    deploy(drive, "--party", home)
    assert {"players.txt", ".evening.sqlite"} <= contents(home).keys() - contents(drive).keys()


def test_a_board_that_is_used_as_the_party_folder_is_not_written_to(drive):
    before = contents(home_with(drive, deck_size=2))
    assert Hosted(drive, FAME, [JUST_DEAL, *FAME_GAME]).picture().standings == TEAM_1_WON
    assert contents(drive) == before and wins(drive) == TEAM_1_WON


class Killed(BaseException):
    pass


class Killer:
    """Ends a run at a chosen step: a picture, or a file that is about to be replaced or deleted."""

    def __init__(self, monkeypatch):
        self._steps_left = 0
        for name in ("replace", "unlink"):
            monkeypatch.setattr(os, name, partial(self._change, getattr(os, name)))

    def run(self, home, moves, steps):
        self.is_won = {}  # by game, as the players last saw it
        self._steps_left = steps
        with suppress(Killed):
            Hosted(home, FAME, moves, self._watch)
        self.has_killed = self._steps_left <= 0
        self._steps_left = 0

    def follow(self):
        game = self._hal.playing.lineup.game
        self.is_won[game] = bool(self._hal.scene.winners)
        while list(self.is_won)[-1] != game:
            self.is_won.popitem()

    def _watch(self, hal):
        self._hal = hal
        self.follow()
        if not hal.scene.running:
            self._step()

    def _change(self, change, *paths, **more):
        self._step()
        return change(*paths, **more)

    def _step(self):
        self._steps_left -= 1
        if self._steps_left == 0:
            raise Killed


def test_the_standings_equal_the_finished_games_after_a_kill_at_any_step(
    tmp_path_factory, monkeypatch
):
    killer = Killer(monkeypatch)
    outcomes = set()

    def play(moves, steps):
        home = home_with(tmp_path_factory.mktemp("party"), "", deck_size=2)
        killer.run(home, [*FAME_GAME, *moves], steps)
        on_last_picture = sum(killer.is_won.values())
        killer.follow()  # The kill may have come between a press and its picture.
        again = Hosted(home, FAME, [("", 100)])
        standings = Party(home).evening.standings
        finished = len(standings.results(standings.tonight))
        assert finished in (on_last_picture, sum(killer.is_won.values())) and not again.warned
        if again.picture().question:  # A game that can be carried on is not among the finished.
            killer.is_won.pop(again.playing.lineup.game, None)
            assert finished == sum(killer.is_won.values())
        outcomes.add((killer.has_killed, finished))

    for steps in range(8, 999):
        play([HOLD, *FAME_GAME, *UNDO], steps)
        if not killer.has_killed:
            break
    assert outcomes == {(True, 0), (True, 1), (True, 2), (False, 1)}
    runs = runs_of(FAME_GAME, FAME_GAME, HOLD, HOLD, SIDE, TAP, UNDO, most=8)
    settings(max_examples=30)(given(runs, st.integers(8, 130))(play))()


def test_playing_on_after_a_restart_counts_the_game_once(tmp_path):
    home = home_with(tmp_path, deck_size=2)
    Hosted(home, FAME, [JUST_DEAL, *FAME_GAME, *UNDO])
    Hosted(home, FAME, [PLAY_ON, TAP])
    assert wins(home) == TEAM_1_WON
