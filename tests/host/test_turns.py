"""Whose turn it is, on every screen."""

from collections import Counter

import pytest
from hypothesis import given, settings

from host_sim.party.evening.turns import Lineup
from host_sim.play.commands import Command
from host_sim.play.link._scenes import for_screen
from tests.host.evening import (
    FAME_GAME,
    HOLD,
    JUST_DEAL,
    PLAY_ON,
    PLAYERS,
    RACE_PICKS,
    RACE_ROUND,
    TAP,
    TEAM_1,
    UNDO,
    WAIT,
    Hosted,
    command,
    home_with,
    runs_of,
)
from tests.table import FAME, PHRASE, RACE

TURN = [TAP, (1, 2000)]  # In Deck of Fame's first round, the side button ends the turn.
NEXT_PLAYER = command(Command.NEXT_PLAYER)


def players_become(text):
    def write(hal):
        (hal.party.folder.path / "players.txt").write_text(text, "utf-8")

    return [(write, 100), WAIT]


@pytest.mark.parametrize(
    ("game", "moves", "words"),
    [
        (FAME, [], "Ana gives the clues"),
        (FAME, TURN, "Ben gives the clues"),
        (FAME, [(0, 33_000), *TURN], "Cy gives the clues"),
        (FAME, TURN * 5, "Ben gives the clues"),
        (FAME, [NEXT_PLAYER], "Cy gives the clues"),
        (FAME, [*TURN * 2, *UNDO * 2], "Ben gives the clues"),
        (FAME, [*TURN * 2, *players_become("Ana = 1\nBen = 2\nEd = 1")], "Ed gives the clues"),
        (FAME, [*TURN * 2, *players_become("Flo = 1\n" + PLAYERS)], "Cy gives the clues"),
        (RACE, [], "Ana against Ben"),
        (RACE, [command(Command.NEXT_RIVAL)], "Ana against Di"),
        (RACE, RACE_PICKS[:3], "Ana to look alone"),
        (RACE, RACE_PICKS[:7], "Ben to look alone"),
        (RACE, RACE_ROUND[:-2], "Ben to perform"),
        (RACE, RACE_ROUND, "Cy against Di"),
        (PHRASE, [], "Ana gives the clues"),
    ],
)
def test_the_tv_the_laptop_and_a_linked_buzzer_name_the_player(tmp_path, game, moves, words):
    hosted = Hosted(home_with(tmp_path), game, [JUST_DEAL, *moves])
    said = {
        "Ana to look alone": "Ana wins the battle!",
        "Ben to look alone": "Ben picks next, in secret",
        "Ben to perform": "Ben performs next",
    }.get(words, words)
    for stage in (hosted.stage, hosted.room):
        assert stage.caption == said or stage.aside.startswith(f"Next: {said}")
    assert for_screen(hosted, is_greeting=False).caption == words


def test_a_leftover_stays_with_its_player(tmp_path):
    hosted = Hosted(home_with(tmp_path, deck_size=2), FAME, [JUST_DEAL, *FAME_GAME[:4]])
    assert (hosted.scene.round, hosted.stage.heading) == (2, "Ana for Team 1")


def test_the_order_carries_on_into_the_next_game_and_the_next_run(tmp_path):
    home = home_with(tmp_path, deck_size=2)
    assert Hosted(home, FAME, [JUST_DEAL, *FAME_GAME]).scene.winners == (1,)
    assert Hosted(home, RACE, []).room.caption == "Cy against Ben"


def test_carrying_on_restores_the_turn(tmp_path):
    home = home_with(tmp_path)
    Hosted(home, FAME, [JUST_DEAL, *TURN * 2, NEXT_PLAYER])
    assert Hosted(home, FAME, [PLAY_ON]).room.caption == "Ed gives the clues"


def test_a_latecomer_costs_no_score_and_no_clock(tmp_path):
    moves = [JUST_DEAL, TAP, TAP, command(Command.PAUSE), *players_become(PLAYERS + "Flo"), PLAY_ON]
    hosted = Hosted(home_with(tmp_path), FAME, moves)
    assert (hosted.scene.scores, hosted.scene.seconds) == ([1, 0], 29)
    assert hosted.playing.lineup.members[2] == ["Ben", "Di", "Flo"]


@pytest.mark.parametrize("game", [RACE, PHRASE])
@pytest.mark.parametrize(
    ("players", "rest"),
    [
        ("Ana = 1\nBen = 2\nCy = 3\nDi = 3", "Cy joins Team 1; Di joins Team 2."),
        (
            "\n".join(f"{name} = 3" for name in "ABCDEFGH"),
            "A, C, E, G join Team 1; B, D, F, H join Team 2.",
        ),
        ("", "It has no place for Team 3."),
    ],
)
def test_a_third_team_is_shared_out_and_the_first_screen_says_so(tmp_path, game, players, rest):
    home = home_with(tmp_path, players, teams=3)
    assert Hosted(home, game, []).room.remark == f"Team 1 and Team 2 play this game. {rest}"
    assert Hosted(home, game, [TAP]).room.remark == ""


def test_holding_the_side_button_offers_the_next_player_and_counts_for_nothing_else(tmp_path):
    def hold_side(hal):
        hal.holders.put("pad", 1)

    moves = [(hold_side, 3500), (lambda hal: hal.screens.top.choose(), 100), PLAY_ON]
    hosted = Hosted(home_with(tmp_path), PHRASE, moves)
    assert (hosted.room.goal, hosted.room.caption) == ("Words: Everything", "Cy gives the clues")


OTHERS = [players_become(text) for text in (PLAYERS, PLAYERS + "Flo\nGus", "Flo = 1\n" + PLAYERS)]
PLAY = {
    FAME: [TURN, TURN, TAP, HOLD, (0, 31_000), JUST_DEAL],
    PHRASE: [TAP, TAP, TAP, (0, 17_500), (0, 91_000), TEAM_1],
    RACE: [RACE_ROUND, RACE_ROUND, TAP],
}


@pytest.mark.parametrize("game", PLAY)
def test_turns_stay_even_through_arrivals_departures_undo_and_carry_on(
    game, tmp_path_factory, monkeypatch
):
    taken = {}  # by game, who had each turn
    end_turn, forget = Lineup.end_turn, Lineup.forget_later_turns

    def note_turn(lineup, *teams):
        turns = taken.setdefault(lineup.game, [])
        if lineup.turns_ended == len(turns):  # Otherwise it is being replayed.
            present = [team for team in teams if not lineup._player_up_has_left(team)]
            turns.append([lineup.up(team) for team in present])
        end_turn(lineup, *teams)

    def note_undo(lineup):
        del taken.setdefault(lineup.game, [])[lineup.turns_ended :]
        while list(taken)[-1] != lineup.game:
            taken.popitem()
        forget(lineup)

    monkeypatch.setattr(Lineup, "end_turn", note_turn)
    monkeypatch.setattr(Lineup, "forget_later_turns", note_undo)
    most_turns = []

    def watch(hal):
        turns = Counter(name for played in taken.values() for turn in played for name in turn)
        for team in (("Ana", "Cy", "Ed"), ("Ben", "Di")):
            counts = [turns[name] for name in team]
            assert counts == sorted(counts, reverse=True) and counts[0] - counts[-1] <= 1
        most_turns.append(turns["Ana"])

    runs = runs_of(*PLAY[game], *OTHERS, UNDO, UNDO * 2, most=8 if game == RACE else 30)

    @settings(max_examples=10)
    @given(runs, runs)
    def play(first, second):
        taken.clear()
        home = home_with(tmp_path_factory.mktemp("party"), deck_size=4)
        Hosted(home, game, first, watch)
        Hosted(home, game, [PLAY_ON, *second], watch)

    play()
    assert max(most_turns) >= 2
