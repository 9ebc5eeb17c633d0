"""Worked examples with a deck of three names."""

import shutil

import pytest

from tests import table
from tests.table import FAME, Table, played, taps, timeline

NAMES = ["Ada", "Bo", "Cy"]
STARTED = "150 turn 30000 team=1 round=1 | 150 word 30000"
ONE_GUESSED = "0 tap|1 tap|2 side"  # and an illegal clue ends the turn
ROUND_1 = taps("tap", 0, 4)  # team 1 guesses all, and has 27150 left at 3000
IN_ROUND_2 = f"{ROUND_1}|5 tap"  # they carry on at 5150
GAME = f"{IN_ROUND_2}|{taps('tap', 6, 3)}|10 hold|{taps('tap', 13, 3)}"  # six to three at 15000

# A script, the time from which its events are given, and those events.
CASES = {
    "a turn starts on release": ("0 tap|1 end", 0, STARTED),
    "or on a hold": ("0 hold|3 end", 0, "2000 turn 30000 team=1 round=1 | 2000 word 30000"),
    "a name on show for 499 is not guessed": ("0 tap|0.649 tap|2 end", 0, STARTED),
    "at 500 it is, and a double slap scores once": (
        "0 tap|0.65 tap|0.9 tap|2 end",
        200,
        "650 score 29500 team=1 scores=[1,0] | 650 word 29500",
    ),
    "a knock is a guess like any other": (
        "0 tap|1 tap|1.3 tap|1.6 tap|2 end",
        1100,
        "1600 score 28550 team=1 scores=[2,0] | 1600 word 28550",
    ),
    "a hold in a turn is only its press": ("0 tap|1 hold|5 end", 1100, ""),
    "nor does a hold count once the phase has changed": ("0 tap|0.3 hold|5 end", 0, STARTED),
    "time's up passes to the next team": (
        "0 tap|33 tap|34 end",
        200,
        "30150 time_up 0 | 33150 turn 30000 team=2 round=1 | 33150 word 30000",
    ),
    "in round 1 the side button is an illegal clue": (
        "0 tap|2 side|4 tap|5 end",
        200,
        "2000 turn_over 0 | 4150 turn 30000 team=2 round=1 | 4150 word 30000",
    ),
    "the last name ends the round, and freezes the clock": (
        ROUND_1,
        3000,
        "3000 score 27150 team=1 scores=[3,0] | 3000 round_over 27150 round=1",
    ),
    "a late slap carries nothing on": (f"{ROUND_1}|4.999 tap", 3001, ""),
    "nor does leaning on the last guess": ("0 tap|1 tap|2 tap|3 hold 4", 3001, ""),
    "a tap carries the leftover on": (
        IN_ROUND_2,
        3001,
        "5150 resume 27150 | 5150 word 27150 | 32300 time_up 0",
    ),
    "a hold passes": (
        f"{ROUND_1}|4 hold|7 end",
        3001,
        "6000 turn 30000 team=2 round=2 | 6000 word 30000",
    ),
    "skipping every name ends the turn": (
        f"{IN_ROUND_2}|{taps('side', 6, 3)}",
        6000,
        "6000 skip 26300 | 6000 word 26300 | 7000 skip 25300 | 7000 word 25300"
        " | 8000 skip 24300 | 8000 turn_over 0",
    ),
    "so does guessing all that were not skipped": (
        f"{IN_ROUND_2}|6 side|7 tap|8 tap",
        8000,
        "8000 score 24300 team=1 scores=[5,0] | 8000 turn_over 0",
    ),
    "and the skipped name is there for the next team": (
        f"{IN_ROUND_2}|6 side|7 tap|8 tap|10 tap|11 tap",
        11_000,
        "11000 score 29150 team=2 scores=[5,1] | 11000 round_over 29150 round=2",
    ),
    "round 3 clears the clock, and names the winner": (
        GAME,
        15_000,
        "15000 score 27000 team=2 scores=[6,3] | 15000 round_over 0 round=3"
        " | 15000 winner 0 team=1",
    ),
    "then a tap does nothing, and a hold starts afresh": (
        f"{GAME}|18 tap|19 hold|23 tap|24 tap|25 end",
        15_001,
        "21000 new_game 0 | 23150 turn 30000 team=1 round=1 | 23150 word 30000"
        " | 24000 score 29150 team=1 scores=[1,0] | 24000 word 29150",
    ),
    "there is nothing to take back at first": ("1 side", 0, ""),
    "a side press 1999 after a stop takes nothing back": (f"{ONE_GUESSED}|3.999 side", 2001, ""),
    "at 2000 it does, and no further than that turn": (
        f"{ONE_GUESSED}|4 side|5 side|6 tap|7 end",
        2001,
        "4000 score 0 team=1 scores=[0,0] | 6150 turn 30000 team=2 round=1 | 6150 word 30000",
    ),
    "an earlier turn's points are safe": (f"{ONE_GUESSED}|4 tap|5 side|8 side", 5001, ""),
    "and so are those from before the leftover was carried": (
        f"{IN_ROUND_2}|6 tap|35 side|36 side",
        33_000,
        "35000 score 0 team=1 scores=[3,0]",
    ),
    "taking back opens the round again, with that one name": (
        f"{ROUND_1}|5 side|6 tap|7 tap",
        3001,
        "5000 score 0 team=1 scores=[2,0] | 6150 turn 30000 team=2 round=1 | 6150 word 30000"
        " | 7000 score 29150 team=2 scores=[2,1] | 7000 round_over 29150 round=1",
    ),
    "or with two": (
        f"{ROUND_1}|5 side|5.5 side|6 tap|7 tap|8 tap",
        8000,
        "8000 score 28150 team=2 scores=[1,2] | 8000 round_over 28150 round=1",
    ),
    "even once the game is over": (
        f"{GAME}|17 side|18 tap|19 tap",
        15_001,
        "17000 score 0 team=2 scores=[6,2] | 18150 turn 30000 team=1 round=3 | 18150 word 30000"
        " | 19000 score 29150 team=1 scores=[7,2] | 19000 round_over 0 round=3"
        " | 19000 winner 0 team=1",
    ),
    "a side press with nothing to take back still ends the burst": ("1 tap|1.05 side", 0, ""),
    "both buttons start afresh from a turn": (
        f"{IN_ROUND_2}|6 hold 4|6.5 side-hold 4|13 tap|14 end",
        7000,
        "9500 new_game 0 | 13150 turn 30000 team=1 round=1 | 13150 word 30000",
    ),
    "and from between rounds": (
        "0 tap|1 tap|2 tap|3 hold 4|3.5 side-hold 4",
        3001,
        "6500 new_game 0",
    ),
    "but not after 2999": ("0 tap|1 tap|2 tap|3 hold 4|3.5 side-hold 2.999", 3001, ""),
    "a side press is late even if a hold has started the clock since": (
        "0 tap|0.3 hold|1 side|2.5 side|4 end",
        200,
        "1000 turn_over 0 | 2300 turn 30000 team=2 round=1 | 2300 word 30000",
    ),
    "a waking press becomes no hold": ("700 hold", 0, "600000 sleep 0 | 700000 wake 0"),
    "not even after a press that came to nothing": (
        "1 tap|1.05 side|700 hold",
        700_000,
        "700000 wake 0",
    ),
    "a waking side press takes nothing back, and sleep forgot nothing": (
        f"{ONE_GUESSED}|700 side|701 side",
        700_000,
        "700000 wake 0 | 701000 score 0 team=1 scores=[0,0]",
    ),
}


@pytest.fixture
def three(tmp_path):
    (tmp_path / "Ours.txt").write_text("\n".join(NAMES))
    return {"game": FAME, "names_folder": str(tmp_path)}


def words(steps, **settings):
    return [text for _, name, _, text, _ in played(steps, **settings) if name == "word"]


@pytest.mark.parametrize("name", CASES)
def test_example(three, name):
    steps, since, expected = CASES[name]
    assert timeline(steps, since=since, **three) == expected


def test_six_teams_take_turns_of_the_length_that_is_set(three):
    found = played(taps("tap", 0, 7, gap=8), teams=6, turn_seconds=5, **three)
    turns = [(left, data["team"]) for _, name, left, _, data in found if name == "turn"]
    assert turns == [(5000, team) for team in (1, 2, 3, 4, 5, 6, 1)]


def test_every_team_with_the_top_score_wins(three):
    steps = f"{ROUND_1}|5 hold|{taps('tap', 8, 3)}|12 hold|{taps('tap', 15, 3)}|18 end"
    assert timeline(steps, since=17_000, teams=4, **three) == (
        "17000 score 27000 team=3 scores=[3,3,3,0] | 17000 round_over 0 round=3"
        " | 17000 winner 0 team=1 | 17000 winner 0 team=2 | 17000 winner 0 team=3"
    )
    assert Table(steps, teams=4, **three).page_at(17_000) == ("A tie", "Team 1 & Team 2 & Team 3")


def test_a_deck_is_forty_names_in_another_order_each_round():
    dealt = words(taps("tap", 0, 130, gap=2.5), game=FAME, turn_seconds=3600)
    first, second, third = dealt[:40], dealt[40:80], dealt[80:]
    assert len(set(first)) == 40 and sorted(first) == sorted(second) == sorted(third)
    assert first != second != third


def test_a_new_game_has_a_new_deck():
    steps = f"{GAME}|19 hold|{taps('tap', 24, 4)}"
    dealt = words(steps, game=FAME, deck_size=3)
    assert len(dealt) == 12 and not set(dealt[:9]) & set(dealt[9:])


def test_the_name_taken_back_is_the_last_one_guessed(three):
    dealt = words(f"{ROUND_1}|5 side|6 tap", **three)
    assert dealt[3:] == [dealt[2]]


def test_taking_back_the_last_name_takes_back_the_win(three):
    assert Table(f"{GAME}|16 end", count=0, **three).scene.winners == (1,)
    assert Table(f"{GAME}|17 side|18 end", count=0, **three).scene.winners == ()


def test_a_skipped_name_stays_aside_for_the_turn(three):
    assert sorted(words(f"{IN_ROUND_2}|{taps('side', 6, 3)}", **three)[3:]) == NAMES


def test_the_screen_says_whose_turn_it_is_and_the_rounds_rule(three):
    table = Table(f"{GAME}|17 side|18 end", team_names=["Owls", "Foxes"], **three)
    assert [table.page_at(1000 * second) for second in (0, 1, 3, 8, 13, 15, 17)] == [
        ("Round 1: say anything", "Owls to play"),
        ("Owls", table.words[1]),
        ("Round 2: one word", "Owls: tap to go on. Or hand over, then Foxes holds"),
        ("Round 3: mime", "Owls: tap to go on. Or hand over, then Foxes holds"),
        ("Foxes", table.words[7]),
        ("Winner", "Owls"),
        ("Round 3: mime", "Owls to play"),
    ]
    assert table.to_guess == set(NAMES)


def test_the_name_on_show_is_hidden_when_the_turn_ends(three):
    assert Table("0 tap|31 end", **three).page_at(30_150)[1] == "Team 2 to play"


def test_after_round_one_the_screen_runs_through_the_names_once(three):
    roll = [(ms, page) for ms, page in Table(f"{ROUND_1}|30 end", **three).pages if ms > 3000]
    assert [(ms, heading) for ms, (heading, _) in roll] == [
        (7000, "Name 1 of 3"),
        (8500, "Name 2 of 3"),
        (10_000, "Name 3 of 3"),
        (11_500, "Round 2: one word"),
    ]
    assert sorted(name for _, (_, name) in roll[:3]) == NAMES


@pytest.mark.parametrize(
    ("steps", "since"),
    [
        (f"{ROUND_1}|7.5 side", 7500),  # round 1 is open again
        (f"{ROUND_1}|7.5 tap", 7650),
        (f"{IN_ROUND_2}|{taps('tap', 6, 3)}", 0),  # round 2 is over
    ],
)
def test_names_are_read_out_at_no_other_time(three, steps, since):
    pages = Table(f"{steps}|20 end", **three).pages
    assert not [page for ms, page in pages if ms >= since and page[0].startswith("Name")]


def test_with_no_names_it_says_what_it_needs(tmp_path):
    table = Table("1 tap|2 hold|5 side|6 end", FAME, names_folder=str(tmp_path))
    assert table.events == []
    assert table.page_at(6000) == ("No names", "Put lists of names in names/")
    assert len(table.warned) == 1 and "needs .txt lists of names" in table.warned[0]


@pytest.mark.parametrize(("guests", "others"), [(24, 16), (40, 0), (55, 0), (1, 39)])
def test_every_guests_name_is_in_each_games_deck_as_far_as_there_is_room(tmp_path, guests, others):
    shutil.copytree(table.NAMES, tmp_path, dirs_exist_ok=True)
    (tmp_path / "guests.TXT").write_text("\n".join(f"Guest {n}" for n in range(guests)))
    one_game = taps("tap", 0, 41, 0.6) + "|28 down|28 side-down|31.1 up|31.1 side-up"
    lines = [line.split() for line in one_game.split("|")]
    steps = "|".join(f"{float(at) + 34 * n} {action}" for n in range(3) for at, action in lines)
    words = [
        text
        for _, name, _, text, _ in played(steps, FAME, names_folder=str(tmp_path))
        if name == "word"
    ]
    for deck in (set(words[at : at + 40]) for at in (0, 40, 80)):
        ours = [name for name in deck if name.startswith("Guest ")]
        assert (len(ours), len(deck) - len(ours)) == (40 - others, others)
