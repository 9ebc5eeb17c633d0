import itertools

import pytest

from tests.table import FAME, PHRASE, POPS, TIMES_UP, Table, lit, milliamps, taps


@pytest.fixture(scope="module")
def table():
    """Battle 10-25, Artist 32-62, Battle 70-76, Challenge 76-82, Artist 82-97, Paused."""
    return Table("10 tap|30 hold|70 tap|76 side|80 hold|97 side|105 end")


def hue(frame):
    red, green, blue = max(frame, key=sum)
    if red == green == blue:
        return "white" if red else "dark"
    if red > green + blue:
        return "amber" if green else "red"
    return "blue" if blue > green else "green"


@pytest.mark.parametrize("count", [1, 10, 16, 60])
def test_the_self_test_lights_every_pixel_with_a_jingle(count):
    table = Table("1 end", count=count)
    assert max(lit(frame) for frame in table.frames_in(0, 800)) == count
    assert len(table.notes_in(0, 800)) == 5


@pytest.mark.parametrize(
    ("ms", "colour", "pixels"),
    [
        (5000, "green", 16),
        (10_000, "white", 16),
        (10_100, "blue", 16),
        (17_600, "blue", 8),
        (24_999, "blue", 1),
        (25_000, "red", 16),
        (30_400, "blue", 16),
        (31_250, "amber", 8),
        (31_999, "amber", 16),
        (47_100, "amber", 8),
        (61_999, "amber", 1),
        (78_000, "white", 10),
        (100_000, "white", 8),
    ],
)
def test_the_ring_shows_the_phase_and_the_time_left(table, ms, colour, pixels):
    assert (hue(table.frame_at(ms)), lit(table.frame_at(ms))) == (colour, pixels)


def test_motion_tells_phases_apart_without_colour(table):
    def shape(ms):
        return [any(pixel) for pixel in table.frame_at(ms)]

    def pictures(start, end):
        return len({tuple(frame) for frame in table.frames_in(start, end)})

    assert shape(17_600) != shape(47_100)  # a half-run Battle, and a half-run Artist Round
    assert pictures(77_000, 79_000) == 2  # Challenge
    assert pictures(98_000, 105_000) == 1  # Paused
    assert pictures(2000, 6000) > 20  # Ready


def test_only_the_last_five_seconds_pulse(table):
    assert len({frame[0] for frame in table.frames_in(11_000, 20_000)}) == 1
    assert len({frame[0] for frame in table.frames_in(20_100, 20_600)}) > 10


def test_time_up_flashes_at_most_three_times_a_second_and_buzzes_under_two(table):
    on = [bool(lit(frame)) for frame in table.frames_in(25_000, 26_000)]
    assert [key for key, _ in itertools.groupby(on)].count(True) == 3
    assert table.notes_in(25_000, 25_001)
    assert 26_000 < max(ms for ms, _ in table.tones if ms < 30_000) < 27_000


def test_a_battle_ticks_and_an_artist_round_is_quiet_until_the_end(table):
    ticks, finale = table.notes_in(10_900, 19_900), table.notes_in(19_900, 25_000)
    assert [ms // 1000 for ms, _ in ticks] == list(range(11, 20))
    assert len(finale) == 10 and finale[0][1] > ticks[0][1]
    assert table.notes_in(33_000, 57_000) == []
    assert len(table.notes_in(57_000, 62_000)) == 10


def test_ticking_can_be_turned_off():
    assert Table("1 tap|15.9 end", ticking=False).notes_in(1200, 16_000) == []


def test_a_hold_rises_in_pitch_and_a_pause_falls(table):
    rising = [hz for _, hz in table.notes_in(30_200, 32_000)]
    assert len(rising) > 20 and rising == sorted(rising)
    (_, first), (_, second) = table.notes_in(97_000, 105_000)
    assert first > second


def test_a_press_that_does_nothing_still_clicks_and_flashes():
    table = Table("0 hold|9 tap|10 end")
    assert table.notes_in(8000, 10_000) == [(9000, 3520)]
    assert hue(table.frame_at(9000)) == "white"


def test_a_press_and_sleep_in_one_late_pass_leave_it_dark_and_silent():
    table = Table("1 side|700 end", passes=[700_000])
    assert (table.tones[-1][1], lit(table.frames[-1][1])) == (0, 0)


def test_a_hold_that_would_not_count_is_not_shown():
    table = Table("0 tap|5 hold 3|9 end", TIMES_UP)
    assert {hue(frame) for frame in table.frames_in(5000, 9000)} == {"white"}
    assert table.notes_in(5500, 9000) == []


@pytest.mark.parametrize(("brightness", "blue"), [(0, 0), (20, 51), (100, 255)])
def test_brightness(brightness, blue):
    table = Table("1 tap|2 end", brightness=brightness, max_milliamps=1000)
    assert table.frame_at(1500)[0][2] == blue


def test_a_white_challenge_on_sixty_pixels_stays_in_the_budget():
    table = Table("1 tap|1.2 side|3 end", count=60, brightness=100)
    assert 280 < max(milliamps(frame) for _, frame in table.frames) <= 300


def test_catch_phrase_gives_away_nothing_of_its_clock():
    short, long = (Table("0 tap|5 side|6 side|10.9 end", PHRASE, round_seconds=s) for s in (10, 90))
    assert (short.frames, short.tones) == (long.frames, long.tones)


def test_a_pass_is_three_beeps():
    assert len(Table("0 tap|15.8 end", PHRASE).notes_in(15_150, 15_800)) == 3


def test_a_pass_flashes_the_whole_ring_amber():
    table = Table("0 tap|18 end", PHRASE)
    frames = table.frames_in(15_150, 17_150)
    assert {(hue(frame), lit(frame)) for frame in frames} == {("amber", 16), ("dark", 0)}
    assert lit(table.frame_at(17_200)) == 6  # the next word spins on


class Warned(Table):
    """Has a warning for the user at 2000."""

    def wait(self, until):
        if self.ms < 2000 <= until:
            self.warnings.append("A list is missing")
        return super().wait(until)


def test_a_warning_blinks_yellow_but_never_over_a_clock():
    idle = Warned("7 end")
    assert idle.warned == ["A list is missing"]
    assert {lit(frame) for frame in idle.frames_in(2100, 5500)} == {0, 8}
    assert lit(idle.frame_at(6000)) == 16
    for steps in ("1 tap|7 end", "1 tap|1.5 side|7 end"):
        assert Warned(steps).frames == Table(steps).frames


# Teams

PINK, CYAN, YELLOW = (255, 0, 112), (0, 255, 192), (255, 224, 0)
BRIGHT = {"brightness": 100, "max_milliamps": 2000}


def places(frame, colour):
    return [at for at, pixel in enumerate(frame) if pixel == colour]


def test_the_ring_shows_whose_clock_runs_by_colour_and_by_direction():
    table = Table("1 team2|10 team1|19 end", **BRIGHT)
    assert places(table.frame_at(8600), PINK) == [0, 1, 2, 3, 4, 5, 6]  # and a fading tip
    assert places(table.frame_at(17_600), CYAN) == [0, 10, 11, 12, 13, 14, 15]


def test_a_challenge_is_white_whoever_was_on_the_clock():
    assert hue(Table("1 team1|2 side|3 end").frame_at(2500)) == "white"


def test_between_turns_the_ring_breathes_in_the_colour_of_the_team_to_play():
    assert Table("0 tap|1 side|2 end", FAME).frame_at(1500)[0][0] == 0  # cyan has no red


def test_a_hold_with_no_point_to_take_back_is_not_shown():
    assert Table("1 team1-hold|2.9 end", PHRASE).notes_in(1100, 2900) == []


def test_an_artist_round_is_in_the_colour_of_the_team_that_held():
    table = Table("1 team2-hold|9 end", **BRIGHT)
    assert hue(table.frame_at(2500)) == "amber"
    assert len(places(table.frame_at(4000), CYAN)) == 15


@pytest.mark.parametrize(("team", "colour", "step"), [(1, PINK, 1), (2, CYAN, 15)])
def test_the_winners_colour_spins_their_way_after_times_up_and_then_stays(team, colour, step):
    table = Table(f"1 team{team}|40 end", **BRIGHT)
    assert {hue(frame) for frame in table.frames_in(16_000, 18_000)} == {"red", "dark"}
    arcs = [places(frame, colour) for frame in table.frames_in(18_000, 19_000)]
    heads = [next(at for at in arc if (at - 1) % 16 not in arc) for arc in arcs]
    assert {(after - before) % 16 for before, after in itertools.pairwise(heads)} == {0, step}
    assert {tuple(map(bool, pixel)) for pixel in table.frame_at(39_000)} == {
        tuple(map(bool, colour))
    }


def test_teams_that_tie_take_turns_on_the_ring():
    rounds = f"{taps('tap', 0, 3)}|4 hold|{taps('tap', 7, 2)}|10 hold|{taps('tap', 13, 2)}|18 end"
    table = Table(rounds, FAME, deck_size=2, teams=3, **BRIGHT)
    assert [max(table.frame_at(ms)) for ms in (14_500, 15_500, 16_500)] == [PINK, CYAN, YELLOW]


def test_a_point_shows_the_teams_score_as_pips():
    table = Table(f"{taps('team2', 1, 3)}|4 team1|5 team2-hold|10 end", PHRASE, **BRIGHT)
    assert places(table.frame_at(3500), CYAN) == [0, 1, 2]
    assert places(table.frame_at(4500), PINK) == [0]
    assert places(table.frame_at(7500), CYAN) == [0, 1]
    assert len(set(table.frame_at(9500))) == 1


def test_a_guess_leaves_the_turns_clock_on_the_ring_in_the_teams_colour():
    table = Table("0 tap|1 tap|2 side|4 tap|5 tap|6 end", FAME, **BRIGHT)
    assert len(places(table.frame_at(1500), PINK)) == 15
    assert len(places(table.frame_at(5500), CYAN)) == 15


def tune(table, start, end):
    return [hz for _, hz in table.notes_in(start, end) if hz != 3520]  # less the click


def test_each_team_has_a_sound_of_its_own():
    table = Table("1 team1|2 team2|3 tap|4 team1|5 end", ticking=False)
    one, two, nobody, one_again = (tune(table, ms, ms + 900) for ms in (1000, 2000, 3000, 4000))
    assert one == one_again and one[:3] == sorted(one[:3]) and two[:3] == sorted(two[:3])[::-1]
    assert one[3:] == two[3:] == nobody
    table = Table(taps("tap", 1, 6, gap=5) + "|31 end", FAME, teams=6, turn_seconds=2)
    assert len({tuple(tune(table, ms, ms + 290)) for ms in range(1000, 31_000, 5000)}) == 6


def test_a_point_taken_back_sounds_unlike_a_point():
    table = Table("1 team1|2 team1-hold|5 end", PHRASE)
    assert tune(table, 1150, 2000) != tune(table, 4000, 5000)
    table = Table("0 tap|1 tap|2 side|4 side|5 end", FAME)
    assert tune(table, 1000, 2000) != tune(table, 4000, 5000)


@pytest.mark.parametrize("piezo", [False, True])
def test_the_winners_tune_follows_times_up_and_cuts_none_of_it(piezo):
    plain = Table("1 tap|20 end", piezo=piezo).notes_in(16_000, 20_000)
    won = Table("1 team2|20 end", piezo=piezo).notes_in(16_000, 20_000)
    settled = Table("1 team1|2 side|5 team2|9 end", piezo=piezo)
    assert won[: len(plain)] == plain and won[len(plain)][0] == 17_440
    assert [hz for _, hz in won[len(plain) :]] == tune(settled, 5000, 9000)


def test_a_word_that_comes_with_a_turn_adds_nothing_to_its_go():
    fame, cards = (Table("1 tap|3 end", game) for game in (FAME, TIMES_UP))
    assert tune(fame, 1150, 3000)[3:] == tune(cards, 1150, 3000)


# Sounders, tunes and late passes


@pytest.mark.parametrize(
    ("piezo", "time_up", "challenge", "last_ticks"),
    [
        (True, (2000, 4500), (2000, 4500), (2000, 4500)),
        (False, (300, 800), (1500, 2700), (2400, 2400)),
    ],
)
def test_what_must_carry_suits_the_sounder(piezo, time_up, challenge, last_ticks):
    table = Table("1 tap|20 tap|21 side|24 end", piezo=piezo)
    heard = [tune(table, *span) for span in ((16_000, 19_000), (21_000, 24_000), (11_000, 16_000))]
    for notes, (lowest, highest) in zip(heard, (time_up, challenge, last_ticks), strict=True):
        assert lowest <= min(notes) and max(notes) <= highest
    assert all(not set(one) & set(other) for one, other in itertools.combinations(heard, 2))


@pytest.mark.parametrize(
    ("steps", "game", "notes"),
    [
        ("5 tap", POPS, [2217, 2794]),
        ("3 hold", POPS, [1047, 1319, 1568, 2093]),
        ("1 tap|5 side", POPS, [2489, 1760, 2489, 1760, 2637]),
        ("1 tap|2 side|5 side", POPS, [1047, 1568]),
        ("5 side", PHRASE, [1319, 1760]),
        ("4.85 tap", PHRASE, [1568, 2349]),
        ("1 tap|4.85 tap", PHRASE, [1568, 2349]),
        ("1 tap|5 side", FAME, [1568, 1047]),
    ],
)
def test_each_event_has_its_tune(steps, game, notes):
    assert tune(Table(f"{steps}|5.9 end", game, ticking=False), 5000, 5900) == notes


def test_deck_of_fame_has_tunes_for_a_point_the_end_of_a_round_and_a_skip():
    table = Table(f"{taps('tap', 0, 3)}|4 tap|5 side|6 end", FAME, deck_size=2)
    point = [2637, 3136, 3951, 3136]
    assert tune(table, 1000, 2000) == point
    assert tune(table, 2000, 4000) == [*point, 2093, 2093, 2794]
    assert tune(table, 5000, 6000) == [1397, 1047]


def test_a_press_at_the_instant_of_another_event_does_not_queue_behind_its_tune():
    assert tune(Table("0 tap|0.9 end"), 1, 900) == [2794]


def test_sleeping_and_waking_are_silent():
    assert Table("190 side|191 end", PHRASE, passes=[1000]).notes_in(1000, 191_000) == [
        (190_000, 3520)
    ]


LONG_TUNE = ((500, 5000), (600, 5000))
TUNES = dict.fromkeys(("power_on", "time_up", "challenge", "winner"), LONG_TUNE)


@pytest.mark.parametrize("piezo", [False, True])
@pytest.mark.parametrize(
    ("event", "steps", "ms"),
    [
        ("power_on", "", 0),
        ("time_up", "1 tap|", 16_000),
        ("challenge", "1 tap|2 side|", 2000),
        ("winner", "1 tap|2 side|5 team1|", 5140),
    ],
)
def test_the_familys_tune_takes_the_place_of_ours(event, steps, ms, piezo):
    table = Table(f"{steps}30 end", piezo=piezo, tunes={event: LONG_TUNE})
    assert table.notes_in(ms, 30_000) == [(ms, 500), (ms + 5000, 600)]


def test_a_tune_blocks_no_press_and_moves_no_deadline():
    steps = "1 team1|2 side|4 side|20 tap|21 side|23 team2|25 tap|41 end"
    table = Table(steps, tunes=TUNES)
    assert table.events == Table(steps).events
    assert [tune(table, ms, ms + 1)[-1] for ms in (1000, 4000, 20_000, 25_000)] == [
        *(2637, 1047, 2217, 2217)
    ]


@pytest.mark.parametrize(
    ("game", "before", "press", "ms", "reason"),
    [
        (POPS, "1 tap", "tap", 16_300, "Too late"),
        (POPS, "1 team1", "team2", 16_300, "Too late"),
        (POPS, "1 team1", "team2", 1040, "Too late"),
        (POPS, "1 team1", "team1", 1160, "Not your turn"),
        (POPS, "1 hold", "team1", 3200, "Not now"),
        (FAME, "1 down|1 side-down|4.05 up|4.05 side-up", "tap", 4200, "Just a moment"),
        (TIMES_UP, "1 tap|2 tap", "tap", 2200, "Just a moment"),
        (PHRASE, "1 tap|2 side", "tap", 2200, "Just a moment"),
        (FAME, "1 tap|2 tap", "tap", 2160, "Too soon"),
        (FAME, "1 tap|2 side", "side", 2200, "Just a moment"),
    ],
)
def test_an_ignored_press_shows_and_leaves_the_cue_whole(game, before, press, ms, reason):
    end = f"{ms / 1000 + 3} end"
    plain = Table(f"{before}|{end}", game, **BRIGHT)
    table = Table(f"{before}|{ms / 1000} {press}|{end}", game, **BRIGHT)
    assert (table.tones, table.events) == (plain.tones, plain.events)
    assert places(table.frame_at(ms + 100), (112, 0, 255)) == [0, 4, 8, 12]
    assert (table.reason_at(ms), table.reason_at(ms + 1300)) == (reason, "")
    assert not places(table.frame_at(ms + 600), (112, 0, 255))


@pytest.mark.parametrize("passes", [[40], [7, 130, 61], [240]])
def test_late_passes_drop_no_tick(passes):
    notes = tune(Table("1 tap|15.99 end", passes=passes), 1900, 16_000)
    assert notes == [1200] * 9 + [2400] * 10


def test_a_cue_is_timed_from_its_event_and_not_from_a_late_pass():
    # The challenge is at 2000, and its steps end at 2070, 2140, 2210, 2280 and 2610.
    table = Table("1 tap|2 side|3 end", passes=[1000, 1015] + [10] * 100)
    assert [ms for ms, _ in table.tones if ms > 2000] == [2015, 2075, 2145, 2215, 2285, 2615]


def test_a_long_stall_does_not_swallow_times_up():
    table = Table("1 tap|20 end", passes=[1000, 17_000] + [5] * 400)
    assert len(table.notes_in(18_000, 20_000)) == 23
