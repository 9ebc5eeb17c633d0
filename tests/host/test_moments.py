"""What the room is told at each moment of an evening, and which hints the host gets."""

import shutil
import sqlite3
from contextlib import closing

import pygame
import pytest

from game import games
from host_sim.deploy import drives
from host_sim.party import Party
from host_sim.party.evening.standings import Side
from host_sim.play.commands import Command
from host_sim.play.composer import for_room
from host_sim.play.drawing.picture import Stage, Team, with_score
from host_sim.play.screens.finale import summary_of
from host_sim.play.setup import _field
from tests.host import test_terminal
from tests.host.evening import (
    FAME_GAME,
    JUST_DEAL,
    PLAY_ON,
    RACE_PICKS,
    SIDE,
    TAP,
    TEAM_1,
    UNDO,
    Hosted,
    home_with,
)
from tests.host.set_up import ENTER, Host
from tests.host.test_window import ESCAPE, SPACE, A, C, G, Played, key, pad, tap
from tests.table import FAME, PHRASE, POPS, RACE, ROOT

SMALL = (64, 36)
END_TURN = (1, 2500)
#: Ana wins the battle and gets two cards across, and Ben gets one.
RACE_TURNS = [*RACE_PICKS, ("hold", 3500), (0, 1100), (0, 32_000), TAP, ("hold", 3500), (0, 32_000)]


def played(home, game, moves, **settings):
    return Hosted(home_with(home, **settings), game, [JUST_DEAL, *moves])


def typed(text):
    return [pygame.Event(pygame.TEXTINPUT, text=text), *tap(ENTER)]


def teams_of(stage_or_line_up):
    return [(team.name, team.players) for team in stage_or_line_up]


@pytest.mark.parametrize("game", games.NAMES)
def test_before_the_first_press_the_room_sees_how_to_play_and_the_teams(tmp_path, game):
    first = played(tmp_path, game, [])
    room = first.room
    assert len(room.steps) == 3 and all(step.text and step.example for step in room.steps)
    if room.teams:
        assert first.picture().teams_joined
        assert teams_of(room.teams) == [("Team 1", "Ana, Cy, Ed"), ("Team 2", "Ben, Di")]
    after = played(tmp_path, game, [TAP])
    assert after.room.steps == () and after.scene.phase != "Ready"
    assert room.steps[0].text in test_terminal.Played({}, 100, game).text


def test_whos_playing_opens_the_page_and_the_tv_shows_the_teams_as_they_change(tmp_path):
    seen = []

    def look(played):
        seen.append(teams_of(for_room(played.public_picture()).line_up))

    plan = {10: G, 100: C, 200: C, 300: SPACE, 600: look, 700: typed("Mum, Dad;Lily"), 800: look}
    window = Played(plan | {900: ESCAPE}, 1000, POPS, SMALL, Party(tmp_path, POPS))
    assert seen == [
        [("Team 1", ""), ("Team 2", "")],
        [("Team 1", "Mum, Lily"), ("Team 2", "Dad")],
    ]
    assert len(window.picture().menu) == len(games.NAMES)  # It is not offered again.


def test_a_pad_that_chose_whos_playing_can_leave_the_page(tmp_path):
    big, side = [pad(0), pad(0, down=False)], [pad(1), pad(1, down=False)]
    presses = [side, side, big, *[side] * 9, big]
    plan = {100: G} | {2000 + 400 * index: press for index, press in enumerate(presses)}
    assert Played(plan, 8000, POPS, SMALL, Party(tmp_path, POPS)).picture().menu


def test_several_names_are_pasted_and_none_joins_if_one_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(_field, "clipboard", lambda: "Ana\r\nBen, Cy\r\n\r\n")
    host = Host(tmp_path).press(pygame.K_v, mod=pygame.KMOD_CTRL)
    assert host.news == "Welcome, Ana, Ben, Cy"
    assert "already a player called ana" in host.type("Di, ana", ENTER).news
    assert (tmp_path / "players.txt").read_text() == "Ana = 1\nBen = 2\nCy = 1\n"
    assert "Di, ana" in host.shown


def test_the_page_has_a_buzzer_tab_only_with_a_buzzer(tmp_path, drive, monkeypatch):
    monkeypatch.setattr(drives, "mount_points", list)
    host = Host(tmp_path / "party")
    tabs = ["Players", "Teams", "Rules", "Lists", "Famous names", "Buttons"]
    assert host.shown[-7:-1] == tabs
    monkeypatch.setattr(drives, "mount_points", lambda: [drive])
    assert host.click("Teams").shown[-8:-1] == [*tabs, "Buzzer"]


def test_a_battle_is_won_by_name_and_its_options_stay_on_the_laptop(tmp_path):
    verdict = played(tmp_path, RACE, RACE_PICKS[:2])
    assert (verdict.room.caption, verdict.room.options) == ("Time's up!", ())
    assert (verdict.stage.caption, len(verdict.stage.options)) == ("Who won the battle?", 3)
    assert (
        played(tmp_path, RACE, [*RACE_PICKS[:2], SIDE, TAP]).room.caption == "Ben wins the battle!"
    )


def test_a_performance_ends_with_what_they_got_and_who_is_next(tmp_path):
    room = played(tmp_path, RACE, RACE_TURNS[:-3]).room
    assert (room.caption, room.aside, room.options) == ("Ana got 2", "Next: Ben performs", ())
    assert len([place for place in room.board if place.artist]) == 2
    assert sum(room.teams[0].cards) == 2 and len(room.categories) == 8


def test_a_rounds_cards_stay_until_the_next_round_begins_and_so_do_its_players(tmp_path):
    for again in ([], [TAP, *UNDO]):
        room = played(tmp_path / str(len(again)), RACE, [*RACE_TURNS, TAP, *again]).room
        assert (room.caption, room.aside) == ("Ana got 2, Ben got 1", "Next: Cy against Di")
        assert (room.round, len(room.board)) == ("After round 1", 6)
    room = played(tmp_path, RACE, [*RACE_TURNS, (0, 2500), TAP]).room
    assert (room.round, room.board) == ("Round 2", ())


def test_a_turn_of_deck_of_fame_ends_with_its_names_less_any_taken_back(tmp_path):
    hosted = played(tmp_path, FAME, [TAP, TAP, TAP, END_TURN])
    names, room = hosted.texts("word"), hosted.room
    assert (room.caption, [word.text for word in room.words]) == ("Ana got 2", names[:2])
    assert room.aside == "Next: Ben gives the clues, with 38 names left"
    room = played(tmp_path / "other", FAME, [TAP, TAP, TAP, END_TURN, SIDE]).room
    assert (room.caption, len(room.words)) == ("Ana got 1", 1)


def test_after_an_undo_or_a_restart_the_turn_is_still_its_players(tmp_path):
    moves = [TAP, END_TURN, TAP, END_TURN, TAP, TAP, END_TURN, TAP, *UNDO]
    assert played(tmp_path, FAME, moves).room.caption == "Cy got 1"
    assert Hosted(tmp_path, FAME, [PLAY_ON]).room.caption == "Cy got 1"


def test_time_that_is_left_is_a_choice_in_whole_words(tmp_path):
    room = played(tmp_path, FAME, [TAP, TAP, (0, 2500)], deck_size=2).room
    assert room.heading == "Round 2: one word"
    assert room.caption == "Ana has 29 seconds left. Play on, or pass to Ben?"
    assert room.aside == "Ana got 2. To pass, hand over to Ben first."


def test_with_the_box_the_room_is_told_to_keep_holding_and_what_comes_next():
    hold = {100: key(pygame.K_SPACE)}
    assert Played(hold, 400, size=SMALL).stage.caption == "Buzzer Battle"
    assert Played(hold, 1200, size=SMALL).stage.caption == "Keep holding"
    stage = Played(hold, 2500, size=SMALL).stage
    ways = ["One by a single word", "One by their lyrics", "One by a tune"]
    assert (stage.caption, [step.text for step in stage.steps]) == ("Artist Round", ways)
    stage = Played({100: SPACE, 1000: C}, 1200, size=SMALL).stage
    assert (stage.caption, stage.aside) == ("Challenge!", "Whoever was wrong loses the battle")


@pytest.mark.parametrize(
    ("game", "plan", "hints"),
    [
        (PHRASE, {}, ["start a round", "change the words"]),
        (PHRASE, {100: SPACE}, ["next word", "pause"]),
        (
            PHRASE,
            {100: A},
            ["start a round", "change the words", "take a point back", "clear the score"],
        ),
        (FAME, {}, ["start your 30 seconds"]),
        (FAME, {100: SPACE}, ["they got it", "broke a rule: end the turn"]),
        (RACE, {}, ["start the round"]),
    ],
)
def test_only_the_hints_that_apply_are_shown(game, plan, hints):
    assert [what for _, what in Played(plan, 900, game, SMALL).picture().hints] == hints


def finale_of(home):
    standings = Party(home).evening.standings
    return summary_of(standings, standings.tonight, ())


def with_wins(home, *games_played):
    """Each game is its teams' players, and the numbers of the teams that won."""
    evening = Party(home).evening
    for number, (teams, winners) in enumerate(games_played):
        sides = [
            Side(f"Team {team}", 7 * (team in winners), team in winners, players.split())
            for team, players in enumerate(teams, 1)
        ]
        evening.standings.add_win(str(number), 0, "1", "A game", sides)
    evening.store.sync()
    return finale_of(home)[:4]


TEAMS = ("Ana Cy", "Ben Di")


@pytest.mark.parametrize(
    ("games_played", "finale"),
    [
        ([(TEAMS, [1])], ("Tonight's champions", "Ana, Cy", "1 win", ())),
        ([(TEAMS, [1]), (TEAMS, [2])], ("It's a tie!", "Everyone", "A tie, with 1 win each", ())),
        ([(TEAMS, [1, 2])], ("It's a tie!", "Everyone", "A tie, with 1 win each", ())),
        (
            [(("", ""), [1]), (("", ""), [2])],
            ("It's a tie!", "Team 1, Team 2", "A tie, with 1 win each", ()),
        ),
        (
            [(("Ana", "Ben", "Cy"), [1, 2])],
            ("It's a tie!", "Ana, Ben", "A tie, with 1 win each", ()),
        ),
        (
            [(TEAMS, [1]), (TEAMS, [1]), (TEAMS, [2])],
            ("Tonight's champions", "Ana, Cy", "2 wins", (("Ben", 1), ("Di", 1))),
        ),
    ],
)
def test_the_finale_names_its_champions_once_and_calls_a_tie_a_tie(tmp_path, games_played, finale):
    assert with_wins(tmp_path, *games_played) == finale


def test_the_winners_score_comes_first_even_if_it_is_the_lower(tmp_path):
    evening = Party(tmp_path).evening
    sides = [Side("Owls", 12, False, ["Ana"]), Side("Bats", 8, True, ["Ben"])]
    evening.standings.add_win("1", 0, "1", "Chart Race", sides)
    evening.store.sync()
    assert finale_of(tmp_path).results == (("Chart Race", "Bats", "8 – 12"),)
    teams = (Team("Owls", (0, 0, 0), 12, False, False), Team("Bats", (0, 0, 0), 8, False, True))
    stage = Stage("Chart Race", heading="Winner", caption="Bats", teams=teams)
    assert with_score(stage) == "Winner: Bats, 8 – 12"


def test_awards_go_to_those_who_stand_out_and_an_undo_takes_them_back(tmp_path):
    played(tmp_path, RACE, [*RACE_TURNS, TAP], cards_to_win=2)
    assert finale_of(tmp_path).awards == (
        ("Best turn", "Ana", "2 cards"),
        ("Most cards got across", "Ana", "2 cards"),
        ("Most battles won", "Ana", "1 battle"),
    )
    cys_turn, dis_turns = [TAP, TAP, END_TURN], [TAP, (0, 2000), *FAME_GAME[3:]]
    played(tmp_path, FAME, [*cys_turn, *dis_turns], deck_size=2)
    assert finale_of(tmp_path).awards[0] == ("Best turn", "Di", "5 cards")
    played(tmp_path, FAME, [*FAME_GAME, *UNDO], deck_size=2)
    assert finale_of(tmp_path).awards[1] == ("Most cards got across", "Di", "5 cards")


def test_an_award_that_would_be_shared_is_not_given(tmp_path):
    played(tmp_path, PHRASE, [TAP, TAP, (0, 91_000), *[TEAM_1] * 7])
    assert finale_of(tmp_path).champions and finale_of(tmp_path).awards == ()


def test_the_last_evenings_finale_stays_on_the_menu_after_tonights_first_win(tmp_path, time_of_day):
    played(tmp_path, PHRASE, [TEAM_1] * 7)
    time_of_day.minutes += 24 * 60
    hosted = played(tmp_path, PHRASE, [("", 2500), PLAY_ON, *[(3, 900)] * 7, (Command.GAMES, 100)])
    assert [one.name for one in hosted.picture().menu[-2:]] == [
        "The last evening",
        "End the evening",
    ]
    hosted.screens.top.choose(len(games.NAMES))
    assert hosted.picture().finale[:2] == ("The last evening: champions", "Ana, Cy, Ed")


def test_version_1_of_the_evenings_file_is_only_read_until_there_is_more_to_keep(tmp_path):
    released = ROOT / "tests/released/c4d6bfa/party"
    home = shutil.copytree(released, tmp_path / "party")
    assert finale_of(home).champions == "Ana, Zoë"
    assert (home / ".evening.sqlite").read_bytes() == (released / ".evening.sqlite").read_bytes()
    Hosted(home, FAME, [JUST_DEAL, *FAME_GAME])
    assert finale_of(home)[1:3] == ("Ana, Zoë", "2 wins") and not (home / "set-aside").exists()
    with closing(sqlite3.connect(home / ".evening.sqlite")) as file:
        assert file.execute("SELECT sum(cards) FROM result_turns").fetchall() == [(6,)]


OWN_RACE = """from game.chart_race import ChartRace
from game.looks import RED, SPIN

class Toast(ChartRace):
    title = "Toast"
    table = dict(ChartRace.table, Cheers={"press": ("cheers", "Look")})
    table["Look"] = dict(table["Look"], press=("toast", "Cheers"))
    looks = dict(ChartRace.looks, Cheers=(SPIN, RED))

    def rules_under(self, phase):
        return self.table[phase]

    def caption(self):
        return "Raise a glass" if self.phase == "Cheers" else super().caption()

GAME = Toast
"""


def test_a_users_game_that_is_built_on_ours_keeps_its_own_phases_and_words(tmp_path):
    home = home_with(tmp_path, files={"my_games/toast.py": OWN_RACE})
    assert Hosted(home, "toast", [*RACE_PICKS[:3], TAP]).room.caption == "Raise a glass"
