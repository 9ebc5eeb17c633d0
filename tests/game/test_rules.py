"""Worked examples: a script, and every event that it gives as "ms event left_ms"."""

import pytest

from tests.table import PHRASE, POPS, TIMES_UP, Table, events, played, timeline

BOUNCE = "|".join(f"2.00{ms} {'up' if ms % 2 else 'down'}" for ms in range(10)) + "|2.01 down"

TOP_OF_THE_POPS = {
    "each answer starts afresh": (
        "2 tap|9 tap",
        "2000 battle 15000 | 9000 battle 15000 | 24000 time_up 0",
    ),
    "five flickers are one press": (f"{BOUNCE}|2.1 up", "2000 battle 15000 | 17000 time_up 0"),
    "open for 49 is the same press, and for 50 a new one": (
        "0 tap|0.149 tap|0.299 tap|1 end",
        "0 battle 15000 | 299 battle 15000",
    ),
    "1999 is no hold": ("0 hold 1.999|5 end", "0 battle 15000"),
    "2000 is a hold": ("0 hold 2|5 end", "0 battle 15000 | 2000 artist 30000"),
    "a hold waits for the contact to close again": (
        "0 hold 1.99|2.02 tap|5 end",
        "0 battle 15000 | 2020 artist 30000",
    ),
    "letting go of a hold adds nothing": (
        "0 hold 2.5",
        "0 battle 15000 | 2000 artist 30000 | 32000 time_up 0",
    ),
    "a stuck button starts one round, and then it sleeps": (
        "0 down|700 end",
        "0 battle 15000 | 2000 artist 30000 | 32000 time_up 0 | 632000 sleep 0",
    ),
    "knocks 450 apart": (
        "0 tap|3 tap|3.45 tap|3.9 tap",
        "0 battle 15000 | 3000 battle 15000 | 3450 battle 15000 | 3900 challenge 12000",
    ),
    "a knocked challenge keeps the time, as the side button's does": (
        "0 tap|8 knock|20 side",
        "0 battle 15000 | 8000 battle 15000 | 8200 battle 15000 | 8400 challenge 7000"
        " | 20000 resume 7000 | 27000 time_up 0",
    ),
    "a knock that began just in time keeps its last moment": (
        "0 tap|14.999 knock|20 side",
        "0 battle 15000 | 14999 battle 15000 | 15199 battle 15000 | 15399 challenge 1"
        " | 20000 resume 1 | 20001 time_up 0",
    ),
    "499 joins a burst": (
        "0 tap|3 tap|3.499 tap|3.998 tap",
        "0 battle 15000 | 3000 battle 15000 | 3499 battle 15000 | 3998 challenge 12000",
    ),
    "500 does not": (
        "0 tap|3 tap|3.5 tap|4 tap|5 end",
        "0 battle 15000 | 3000 battle 15000 | 3500 battle 15000 | 4000 battle 15000",
    ),
    "hammering to start is no challenge": (
        "0 knock|1 end",
        "0 battle 15000 | 200 battle 15000 | 400 battle 15000",
    ),
    "a false alarm carries on": (
        "0 tap|6 side|30 side",
        "0 battle 15000 | 6000 challenge 9000 | 30000 resume 9000 | 39000 time_up 0",
    ),
    "an Artist Round ignores taps, and knocks pause it": (
        "0 hold|4 tap|7 knock|20 side",
        "0 battle 15000 | 2000 artist 30000 | 7400 pause 24600 | 20000 resume 24600"
        " | 44600 time_up 0",
    ),
    "1 before the deadline counts": (
        "0 tap|14.999 tap|16 end",
        "0 battle 15000 | 14999 battle 15000",
    ),
    "the deadline is late": ("0 tap|15 tap", "0 battle 15000 | 15000 time_up 0"),
    "1999 after a stop is late": ("0 tap|16.999 tap", "0 battle 15000 | 15000 time_up 0"),
    "2000 after a stop counts": (
        "0 tap|17 tap|18 end",
        "0 battle 15000 | 15000 time_up 0 | 17000 battle 15000",
    ),
    "no slap is late once the clock runs again": (
        "0 tap|1 side|1.3 side|1.6 tap|2 end",
        "0 battle 15000 | 1000 challenge 14000 | 1300 resume 14000 | 1600 battle 15000",
    ),
    "a hold over the time's-up cue": (
        "0 tap|15.2 hold|18 end",
        "0 battle 15000 | 15000 time_up 0 | 17200 artist 30000",
    ),
    "sleep forgets nothing": (
        "0 tap|5 side|900 side",
        "0 battle 15000 | 5000 challenge 10000 | 605100 sleep 10000 | 900000 wake 10000"
        " | 900000 resume 10000 | 910000 time_up 0",
    ),
    "an edge that changes nothing does not delay sleep": ("9 up|600 end", "600000 sleep 0"),
}

TIMES_UP_CASES = {
    "a turn starts on release": ("2 tap", "2150 turn 30000 | 32150 time_up 0"),
    "a double slap is one start": ("0 tap|0.3 tap|9 end", "150 turn 30000"),
    "the leftover is carried": (
        "0 tap|20 tap|21 tap|60 tap",
        "150 turn 30000 | 20000 pause 10150 | 60150 resume 10150 | 70300 time_up 0",
    ),
    "or passed": (
        "0 tap|20 tap|60 hold|70 end",
        "150 turn 30000 | 20000 pause 10150 | 62000 turn 30000",
    ),
    "leaning on the pausing slap keeps it": ("0 tap|5 hold 4", "150 turn 30000 | 5000 pause 25150"),
}

CATCH_PHRASE = {
    "an unguessed word is passed": (
        "0 tap|18 end",
        "150 round 90000 | 150 word 90000 | 15150 pass 75000 | 17150 word 73000",
    ),
    "a double slap and a long grip skip no word": (
        "0 tap|3 tap|3.3 tap|6 hold 4|12 end",
        "150 round 90000 | 150 word 90000 | 3150 word 87000",
    ),
    "a pause freezes a pass": (
        "0 tap|16 side|30 tap|50 side|52 end",
        "150 round 90000 | 150 word 90000 | 15150 pass 75000 | 16000 pause 74150"
        " | 50000 resume 74150 | 51150 word 73000",
    ),
    "the waking press only wakes": (
        "190 tap|190.3 tap|191 end",
        "180000 sleep 0 | 190000 wake 0 | 190450 round 90000 | 190450 word 90000",
    ),
    "both buttons switch it off, and bouncing as they go does not wake it": (
        "0 tap|4 side-down|4.5 down|8 up|8.01 down|8.02 up|8.1 side-up|20 side|30 end",
        "150 round 90000 | 150 word 90000 | 4000 pause 86150 | 7500 sleep 0 | 20000 wake 0",
    ),
    "a round that was switched off passes no word": (
        "0 tap|1 side|2 down|2.5 side-down|6 up|6 side-up|40 end",
        "150 round 90000 | 150 word 90000 | 1000 pause 89150 | 2500 resume 89150 | 5500 sleep 0",
    ),
    "both count from a side press that comes as the big button bounces": (
        "0 down|1 up|1.01 side-down|1.02 down|5 end",
        "1010 category 0 | 4010 sleep 0",
    ),
    "both for 2999 do not": ("0 down|1 side-down|3.999 up|5 side-up", "1000 category 0"),
}

CASES = {POPS: TOP_OF_THE_POPS, TIMES_UP: TIMES_UP_CASES, PHRASE: CATCH_PHRASE}


@pytest.mark.parametrize(("game", "name"), [(g, name) for g in CASES for name in CASES[g]])
def test_example(game, name):
    steps, expected = CASES[game][name]
    assert timeline(steps, game) == expected


def test_with_knocks_off_every_knock_is_a_press():
    assert {name for _, name, _ in events("0 tap|3 knock|5 end", knocks=False)} == {"battle"}


def test_it_never_sleeps_while_a_clock_runs():
    assert events("0 tap", battle_seconds=700)[1:] == [(700_000, "time_up", 0)]


def test_time_up_cancels_a_pass_due_at_the_same_instant():
    assert events("0 tap", PHRASE, round_seconds=15)[2:] == [(15_150, "time_up", 0)]


def test_switching_off_undoes_the_change_of_category():
    found = played("1 side|3 side-down|3.1 down|7 up|7 side-up|9 side|10 side", PHRASE)
    texts = [text for _, name, _, text, _ in found if name == "category"]
    assert texts == ["Actions", "Animals", "Animals"]


@pytest.mark.parametrize("before", ["1 side|2 tap|4 side-down", "1 side|200 side-down"])
def test_switching_off_keeps_a_category_that_its_side_press_did_not_change(before):
    seconds = int(before.split("|")[-1].split()[0])
    table = Table(f"{before}|{seconds} hold 4|{seconds + 5} end", PHRASE, passes=[1000])
    assert (table.events[-1][1], table.game.caption()) == ("sleep", "Actions")


@pytest.mark.parametrize("game", CASES)
def test_a_button_down_at_power_on_is_no_press_even_as_it_bounces_open(game):
    assert Table("5 up|5.01 down|5.02 up|9 end", game, held=(True, False)).events == []


def test_a_stuck_side_button_is_not_half_of_both():
    assert Table("1 hold 4|9 end", PHRASE, held=(False, True)).events == []


def test_a_press_in_time_counts_however_late_the_loop_runs():
    table = Table("0 tap|14.99 tap|16 end", passes=[14_000, 1400])
    assert table.events == [(0, "battle", 15_000), (14_990, "battle", 15_000)]


def test_an_hour_of_uneven_passes_does_not_drift():
    starts = range(0, 3_600_000, 20_000)
    steps = "|".join(f"{ms / 1000} tap" for ms in starts) + "|3600 end"
    table = Table(steps, passes=[7, 331, 59, 1013], count=0)
    assert [ms for ms, name, _ in table.events if name == "time_up"] == [s + 15_000 for s in starts]
