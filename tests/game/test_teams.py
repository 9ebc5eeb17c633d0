"""Worked examples with team buttons: a script, and every event that it gives."""

import pytest

from tests.table import FAME, PHRASE, POPS, TIMES_UP, Table, played, taps, timeline

ONE_STARTS = "1000 battle 15000 team=1"
CHALLENGED = f"{ONE_STARTS} | 4000 challenge 12000"
PAUSED = "0 battle 15000 | 2000 artist 30000 | 3000 pause 29000"

REFEREED = {
    "the last to answer wins": (
        "1 team1|6 team2",
        f"{ONE_STARTS} | 6000 battle 15000 team=2 | 21000 time_up 0 | 21000 winner 0 team=2",
    ),
    "a team cannot answer itself": ("1 team1|6 team1|9 end", ONE_STARTS),
    "a millisecond decides who was first": (
        "1 team2|1.001 team1|9 end",
        "1000 battle 15000 team=2",
    ),
    "at one instant the order given decides": ("1 team2|1 team1|9 end", "1000 battle 15000 team=2"),
    "499 after an answer is no answer": ("1 team1|1.499 team2|9 end", ONE_STARTS),
    "500 is": ("1 team1|1.5 team2|9 end", f"{ONE_STARTS} | 1500 battle 15000 team=2"),
    "a bouncing button answers once": (
        "1 team1|2 team2-down|2.6 team1|3.5 team2-up|3.549 team2|9 end",
        f"{ONE_STARTS} | 2000 battle 15000 team=2 | 2600 battle 15000 team=1",
    ),
    "the big button's battle is nobody's to win": (
        "1 team1|3 tap",
        f"{ONE_STARTS} | 3000 battle 15000 | 18000 time_up 0",
    ),
    "and anybody's to answer, after 500": (
        "1 team1|3 tap|3.3 team2|3.5 team1|9 end",
        f"{ONE_STARTS} | 3000 battle 15000 | 3500 battle 15000 team=1",
    ),
    "three quick team presses are no knock": (f"{taps('team1', 1, 3, 0.2)}|9 end", ONE_STARTS),
    "a team's hold ends the big button's burst": (
        "0 hold|3 team1-hold|4.7 knock|9 end",
        "0 battle 15000 | 2000 artist 30000 | 5000 artist 30000 team=1",
    ),
    "a press that is no answer leaves it alone": (
        "1 tap|3 tap|3.4 tap|3.45 team1|3.8 tap|9 end",
        "1000 battle 15000 | 3000 battle 15000 | 3400 battle 15000 | 3800 challenge 13000",
    ),
    "a false alarm leaves the answer standing": (
        "1 team1|4 side|8 side|9 team1",
        f"{CHALLENGED} | 8000 resume 12000 | 20000 time_up 0 | 20000 winner 0 team=1",
    ),
    "whoever was right settles a challenge": (
        "1 team1|4 side|6 team2",
        f"{CHALLENGED} | 6000 winner 0 team=2",
    ),
    "a late slap settles nothing": ("1 team1|4 side|5.999 team2", CHALLENGED),
    "the winners keep holding for their Artist Round, which nobody wins": (
        "1 team1|4 side|7 team1-hold",
        f"{CHALLENGED} | 7000 winner 0 team=1 | 9000 artist 30000 team=1 | 39000 time_up 0",
    ),
    "a hold takes over from a challenge, even as a late slap": (
        "1 team1|4 side|5 team2-hold",
        f"{CHALLENGED} | 7000 artist 30000 team=2 | 37000 time_up 0",
    ),
    "naming a winner is a stop": (
        "1 team1|4 side|7 team2|8.999 team1|8.999 tap",
        f"{CHALLENGED} | 7000 winner 0 team=2",
    ),
    "the winners may open the next battle": (
        "1 team1|18 team1|19 end",
        f"{ONE_STARTS} | 16000 time_up 0 | 16000 winner 0 team=1 | 18000 battle 15000 team=1",
    ),
    "1999 is no team hold": ("1 team1-hold 1.999|9 end", ONE_STARTS),
    "an Artist Round takes holds, and no presses": (
        "1 team1-hold 2|5 team2|7 team2-hold|10 end",
        f"{ONE_STARTS} | 3000 artist 30000 team=1 | 9000 artist 30000 team=2",
    ),
    "a press in a pause starts a battle": (
        "0 hold|3 side|5 team2|9 end",
        f"{PAUSED} | 5000 battle 15000 team=2",
    ),
    "a hold in a pause starts an Artist Round": (
        "0 hold|3 side|4 team2-hold|9 end",
        f"{PAUSED} | 6000 artist 30000 team=2",
    ),
    "holds at one instant go big, team 1, team 2": (
        "1 team2-hold|1 team1-hold|1 hold|4 end",
        "1000 battle 15000 team=2 | 1000 battle 15000"
        " | 3000 artist 30000 | 3000 artist 30000 team=1 | 3000 artist 30000 team=2",
    ),
    "a waking press is an answer": (
        "700 team2|701 end",
        "600000 sleep 0 | 700000 wake 0 | 700000 battle 15000 team=2",
    ),
}

SCORED = {
    "a point counts on release, and so does the bonus": (
        "1 team2|2 team2",
        "1150 score 0 team=2 scores=[0,1] | 2150 score 0 team=2 scores=[0,2]",
    ),
    "499 after any score is a slip, and 500 a point": (
        "1 team1|1.499 team2|1.5 team1",
        "1150 score 0 team=1 scores=[1,0] | 1650 score 0 team=1 scores=[2,0]",
    ),
    "a hold takes one back, and stops at none": (
        "1 team1|2 team1-hold|5 team1-hold|8 team2-hold",
        "1150 score 0 team=1 scores=[1,0] | 4000 score 0 team=1 scores=[0,0]",
    ),
    "a hold need not wait 500": (
        "1 team1|2 team1-hold|3.8 team2",
        "1150 score 0 team=1 scores=[1,0] | 3950 score 0 team=2 scores=[1,1]"
        " | 4000 score 0 team=1 scores=[0,1]",
    ),
    "nobody scores in a round or a pause": (
        "1 tap|2 team1|3 side|6 team2",
        "1150 round 90000 | 1150 word 90000 | 3000 pause 88150",
    ),
    "a point ends the big button's burst, so no round starts": (
        "1 team1|1.05 tap",
        "1150 score 0 team=1 scores=[1,0]",
    ),
    "the big button's release comes before a team's": (
        "1 team1|1 tap|2 end",
        "1150 round 90000 | 1150 word 90000",
    ),
    "a waking tap scores, and sleep kept the score": (
        "1 team1|200 team1",
        "1150 score 0 team=1 scores=[1,0] | 181150 sleep 0 | 200000 wake 0"
        " | 200150 score 0 team=1 scores=[2,0]",
    ),
    "switching off clears the score": (
        "1 team1|2 hold 4|2 side-hold 4|9 team2",
        "1150 score 0 team=1 scores=[1,0] | 2000 category 0 | 5000 sleep 0 | 9000 wake 0"
        " | 9150 score 0 team=2 scores=[0,1]",
    ),
}

TO_SEVEN = f"1 team1|{taps('team2', 2, 7)}"  # team 2 wins at 8150, by seven to one
AFTER_SEVEN = {
    "taps do nothing": ("11 team1|12 team2", ""),
    "until the winners' point is taken back": (
        "11 team2-hold|14 team1",
        "13000 score 0 team=2 scores=[1,6] | 14150 score 0 team=1 scores=[2,6]",
    ),
    "the losers' hold works, and opens nothing": (
        "11 team1-hold|14 team1",
        "13000 score 0 team=1 scores=[0,7]",
    ),
    "the next round starts from nothing": (
        "11 tap|17 team1",
        "11150 round 5000 | 11150 word 5000 | 16150 time_up 0 | 17150 score 0 team=1 scores=[1,0]",
    ),
}


@pytest.mark.parametrize("name", REFEREED)
def test_top_of_the_pops(name):
    steps, expected = REFEREED[name]
    assert timeline(steps, POPS) == expected


@pytest.mark.parametrize("name", SCORED)
def test_catch_phrase(name):
    steps, expected = SCORED[name]
    assert timeline(steps, PHRASE) == expected


def test_the_seventh_point_wins():
    found = timeline(TO_SEVEN, PHRASE, since=8000)
    assert found == "8150 score 0 team=2 scores=[1,7] | 8150 winner 0 team=2"


@pytest.mark.parametrize("name", AFTER_SEVEN)
def test_once_catch_phrase_is_won(name):
    steps, expected = AFTER_SEVEN[name]
    assert timeline(f"{TO_SEVEN}|{steps}", PHRASE, since=9000, round_seconds=5) == expected


def test_a_round_keeps_a_score_that_has_not_won_and_a_late_slap_still_scores():
    found = timeline("1 team1|2 tap|7.2 team1", PHRASE, since=7000, round_seconds=5)
    assert found == "7150 time_up 0 | 7350 score 0 team=1 scores=[2,0]"


def test_the_time_for_a_word_is_a_setting():
    found = timeline("0 tap|11 end", PHRASE, since=200, word_seconds=4)
    assert found == "4150 pass 86000 | 6150 word 84000 | 10150 pass 80000"


@pytest.mark.parametrize("game", [TIMES_UP, FAME])
def test_in_the_other_games_they_only_wake(game):
    assert timeline("1 team1|2 team2-hold|700 team2-hold", game) == "604100 sleep 0 | 700000 wake 0"


def test_a_team_button_down_at_power_on_is_no_press():
    assert Table("5 team2-up|9 end", PHRASE, held=(False, False, False, True)).events == []


@pytest.fixture
def prompts(tmp_path):
    (tmp_path / "Ours.txt").write_text("Rain\nTrains\nColours")
    return {"prompts_folder": str(tmp_path)}


def test_the_side_button_deals_every_prompt_before_any_comes_again(prompts):
    found = played(taps("side", 1, 3), **prompts)
    assert [record[:3] for record in found] == [(ms, "prompt", 0) for ms in (1000, 2000, 3000)]
    assert sorted(record[3] for record in found) == ["Colours", "Rain", "Trains"]


def test_with_no_lists_there_is_no_prompt(tmp_path):
    assert timeline("1 side") == timeline("1 side", prompts_folder=str(tmp_path)) == ""
    assert Table("1 side|2 end").warned == []


def test_the_screen_follows_a_refereed_battle(prompts):
    names = ["Owls", "Foxes"]
    table = Table(
        "1 side|2 team1|3 team2|4 side|7 team1|10 side|11 end", team_names=names, **prompts
    )
    first, second = table.words
    assert [page for _, page in table.pages] == [
        ("", "Ready"),
        ("Head-to-Head", first),
        ("Foxes", first),
        ("Owls", first),
        ("Challenge", first),
        ("Winner", "Owls"),
        ("Head-to-Head", second),
    ]


def test_a_prompt_lasts_for_one_battle(prompts):
    table = Table("1 side|2 tap|19 end", **prompts)
    assert table.page_at(16_999) == ("Battle", table.words[0])
    assert table.page_at(17_000) == ("", "Ready")


def test_without_a_prompt_the_caption_says_who_is_on_the_clock():
    table = Table("1 team1|18 tap|19 end")
    assert [page for _, page in table.pages][1:] == [
        ("", "Team 2"),
        ("Winner", "Team 1"),
        ("", "Battle"),
    ]


def test_the_screen_follows_a_game_of_catch_phrase(tmp_path):
    (tmp_path / "Solo.txt").write_text("Kazoo")
    steps = f"1 tap|2 side|3 side|{taps('team2', 19, 7)}|28 side|29 end"
    table = Table(steps, PHRASE, words_folder=str(tmp_path), round_seconds=16)
    assert table.pages == [
        (0, ("Category", "Everything")),
        (1150, ("", "Kazoo")),
        (2000, ("", "Paused")),
        (3000, ("", "Kazoo")),
        (17_150, ("", "PASS TO TEAMMATE")),
        (18_150, ("Last word", "Bonus guess?")),
        (20_150, ("Last word", "Kazoo")),
        (25_150, ("Winner", "Team 2")),
        (28_000, ("Category", "Solo")),
    ]
    assert table.to_guess == {"Kazoo"}


@pytest.mark.parametrize(
    ("scoring", "caption"),
    [
        ("4 team1|5 team1-hold|8 team2", "Bonus guess?"),
        ("4 team1|5 team1-hold|8 team2|9 team2", "Kazoo"),
        ("4 team1|5 team1|6 team1-hold", "Kazoo"),
        ("4 team1|5 team1|6 tap|9 team2", "Bonus guess?"),
    ],
)
def test_only_a_point_and_a_bonus_show_the_last_word(tmp_path, scoring, caption):
    (tmp_path / "Solo.txt").write_text("Kazoo")
    table = Table(f"1 tap|{scoring}|10 end", PHRASE, words_folder=str(tmp_path), round_seconds=2)
    assert table.pages[-1][1] == ("Last word", caption)


@pytest.mark.parametrize(
    ("steps", "ending"),
    [
        ("0 team1|10 knock|16 side", "21000 time_up 0 | 21000 winner 0 team=1"),
        (
            "0 team1|1 team2|10 knock|14 side|15 knock|19 side",
            "24000 time_up 0 | 24000 winner 0 team=2",
        ),
        ("0 team1|9 tap|10 knock|14 side", "28000 time_up 0"),
        ("0 team1|10 tap|10.2 tap|10.4 side|14 side", "28800 time_up 0"),
    ],
)
def test_the_knocks_of_a_challenge_are_no_answers(steps, ending):
    assert timeline(steps, since=20_000) == ending
