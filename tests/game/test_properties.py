"""What holds for any edges at all, in every game."""

import itertools
from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from host_sim.scripts.script import Edge, Script
from tests.fakes import World
from tests.game.histories import any_game, gaps, histories, press
from tests.game.model.hands import BIG, SIDE, STOPS, TEAM1, TEAM2
from tests.table import FAME, POPS, TIMES_UP, Table, events, lit, milliamps, played

STARTS = {"battle": 15_000, "artist": 30_000, "turn": 30_000, "round": 90_000}
any_button = st.sampled_from([BIG, SIDE, TEAM1, TEAM2])


@given(any_game, histories(), st.lists(st.integers(20, 20_000), min_size=1, max_size=5))
def test_how_edges_are_cut_into_passes_changes_nothing(game, edges, passes):
    steps = Script(edges, edges[-1].ms + 31_000)
    assert Table(steps, game, passes, count=0).events == events(steps, game)


@given(any_game, histories())
def test_time_up_comes_after_exactly_the_running_time(game, edges):
    owed, since = 0, None
    # Without knocks, since a knocked challenge takes back the two presses before it.
    for ms, name, _ in events(Script(edges, edges[-1].ms + 100_000), game, knocks=False):
        if name in STARTS:
            owed, since = STARTS[name], ms
        elif name == "resume":
            since = ms
        elif name == "time_up" or (name in (*STOPS, "sleep") and since is not None):
            owed, since = owed - (ms - since), None
            assert owed == 0 if name == "time_up" else owed > 0
    assert since is None


@given(histories(), st.integers(600, 14_999), st.integers(80, 499), st.integers(80, 499))
def test_a_knocked_challenge_freezes_what_was_left_at_its_first_knock(edges, wait, one, two):
    answer = edges[-1].ms + 40_000
    knocks = itertools.accumulate([answer + wait, one, two])
    edges = edges + [edge for ms in (answer, *knocks) for edge in press(ms, 20)]
    *_, (_, name, left) = events(Script(edges, edges[-1].ms))
    assert (name, left) == ("challenge", 15_000 - wait)


@given(histories(), gaps, st.sampled_from([1, 1950, 1999, 2000, 2001, 40_000]), any_button)
def test_a_hold_gives_one_artist_round_from_any_history(edges, gap, length, button):
    start = edges[-1].ms + 50 + gap
    found = events(Script(edges + press(start, length, button), None))
    artists = [ms for ms, name, _ in found if name == "artist" and ms > start]
    assert artists == ([start + 2000] if length >= 2000 and button != SIDE else [])


@given(any_game, histories(), any_button, gaps, st.integers(1, 1900), st.integers(0, 49), gaps)
def test_a_short_break_in_a_press_changes_nothing(game, edges, button, gap, at, pause, rest):
    start = edges[-1].ms + 50 + gap
    whole = press(start, at + pause + rest, button)
    broken = press(start, at, button) + press(start + at + pause, rest, button)
    assert events(Script(edges + broken, None), game) == events(Script(edges + whole, None), game)


@given(any_game, histories(), st.sampled_from([BIG, TEAM1, TEAM2]), st.integers(50, 1999), gaps)
def test_a_late_slap_starts_a_clock_only_as_a_hold(game, edges, button, late, length):
    edges = edges + press(edges[-1].ms + 3000, 100)
    stop = [ms for ms, name, _ in events(Script(edges, None), game) if name in STOPS][-1]
    edges = [edge for edge in edges if edge.ms <= stop]
    edges += [Edge(stop, other, False) for other in range(4)] + press(stop + late, length, button)
    found = events(Script(edges, None), game)
    starts = [ms for ms, name, _ in found if ms > stop and name in (*STARTS, "resume")]
    may_hold = game == POPS or (button == BIG and game in (TIMES_UP, FAME))
    assert starts == ([stop + late + 2000] if length >= 2000 and may_hold else [])


@given(histories(buttons=[TEAM1, TEAM2] * 4 + [BIG, SIDE]))
def test_no_team_answers_twice_running_and_the_last_to_answer_wins(edges):
    found = [(name, data.get("team")) for _, name, _, _, data in played(Script(edges, None))]
    answered, running = None, False
    for (name, team), after in itertools.pairwise([*found, ("end", None)]):
        if name == "battle":
            assert not (running and team and team == answered)
        elif name == "time_up":
            assert after == ("winner", answered) if answered else after[0] != "winner"
        if name not in ("challenge", "resume"):
            answered = team if name == "battle" else None
        running = name in ("battle", "resume")


@given(histories(buttons=[BIG, BIG, SIDE]), histories(), st.integers(2, 6), st.integers(2, 6))
def test_each_round_scores_each_name_of_one_deck_once(early, late, size, teams):
    def taps(after, count):
        return [edge for n in range(count) for edge in press(after + 2100 * (n + 1), 100)]

    edges = early + taps(early[-1].ms, size + 2)  # so that the rest falls in a later round
    edges += [edge._replace(ms=edge.ms + edges[-1].ms + 60) for edge in late]
    edges += taps(edges[-1].ms, 30)
    found = played(Script(edges, None), FAME, deck_size=size, teams=teams)
    rounds, scored, scores, on_show = {}, [], [0] * teams, None
    for _, name, _, text, data in found:
        if name == "new_game":
            rounds, scored, scores = {}, [], [0] * teams
        elif name == "word":
            on_show = text
            assert text not in scored[len(scored) // size * size :]
        elif name == "score":
            scored = [*scored, on_show] if sum(data["scores"]) > sum(scores) else scored[:-1]
            scores = data["scores"]
        elif name == "round_over":
            assert len(scored) == size * data["round"]
            rounds[data["round"]] = Counter(scored[-size:])
    assert rounds[1] == rounds[2] == rounds[3] and len(rounds[1]) == size
    assert sum(scores) == 3 * size
    best = [team for team, score in enumerate(scores, 1) if score == max(scores)]
    assert [(name, data) for _, name, _, _, data in found[-len(best) :]] == [
        ("winner", {"team": team}) for team in best
    ]


@settings(max_examples=15)
@given(any_game, histories(st.integers(5, 700), 10), st.integers(0, 5000))
def test_the_tick_counters_start_changes_nothing(game, edges, before_wrap):
    def played(first_tick):
        world = World(first_tick=first_tick, without=["neopixel"])
        lengths = "".join(f"BUZZER_{key}_SECONDS = 2\n" for key in ("BATTLE", "TURN", "ROUND"))
        later = [edge._replace(ms=edge.ms + 100) for edge in edges]
        return world.run(Script(later, later[-1].ms + 2200), f"{lengths}BUZZER_GAME={game}").events

    assert played(2**29 - 1 - before_wrap) == played(1000)


@settings(max_examples=20)
@given(any_game, histories(), st.sampled_from([997, 10**6]))
def test_left_alone_it_ends_silent_and_dark(game, edges, stall):
    table = Table(Script(edges, edges[-1].ms + 700_000), game, passes=[stall])
    assert (table.events[-1][1], table.tones[-1][1], lit(table.frames[-1][1])) == ("sleep", 0, 0)


@settings(max_examples=25)
@given(any_game, histories(most=12), st.integers(1, 60), st.integers(60, 1000), st.integers(0, 100))
def test_frames_keep_the_budget_and_tones_are_playable(game, edges, count, budget, brightness):
    steps = Script(edges, edges[-1].ms + 16_000)
    table = Table(steps, game, [61, 130], count, max_milliamps=budget, brightness=brightness)
    assert max(milliamps(frame) for _, frame in table.frames) <= budget + 1e-9
    assert all(type(hz) is int and (hz == 0 or 100 <= hz <= 8000) for _, hz in table.tones)
