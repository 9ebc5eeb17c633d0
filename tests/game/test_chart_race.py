"""Chart Race's lists, its light and sound, and its recovery."""

import random
from collections import Counter

import pytest

from game.chart_race.cards import Artists
from game.files.deck import Deck
from game.looks import TEAM_COLOURS
from game.loop import Loop
from host_sim.play.live import Strip
from tests.game.model.hands import BIG, SIDE
from tests.game.race import CATEGORIES, Race, play_to, write_lists
from tests.table import RACE, Table, played

PHASES = ["Ready", "Face-off", "Battle", "Verdict", "Look", "Pick", "Set", "Artist", "Check"]
PHASES += ["Swap", "Over"]


def draws(folder, count, seed):
    random.seed(seed)
    artists = Artists(Deck(str(folder), pytest.fail))
    return [[card.artist for card in artists.draw()] for _ in range(count)]


@pytest.mark.parametrize("sizes", [[3, 3, 3], [1, 8], [5, 5], [1, 1, 2, 3, 3], [12] * 8], ids=str)
def test_nine_differ_however_short_the_lists(tmp_path, sizes):
    for nine in draws(write_lists(tmp_path, sizes), 8, 0):
        assert len(set(nine)) == len(nine) == 9


@pytest.mark.parametrize("sizes", [[4, 4, 4], [10, 10], [9, 12, 30]], ids=str)
def test_a_list_repeats_none_until_it_is_used_up(tmp_path, sizes):
    for seed in range(5):
        times = Counter()
        for nine in draws(write_lists(tmp_path, sizes), 12, seed):
            times.update(nine)
            for name, size in zip(CATEGORIES, sizes, strict=False):
                counts = [times[f"{name} {n:02}"] for n in range(size)]
                assert max(counts) - min(counts) <= 1


@pytest.mark.parametrize(("first", "second"), [(5, 4), (9, 0), (9, 8), (1, 0)])
@pytest.mark.parametrize("seed", range(3))
def test_an_artist_in_two_lists_is_offered_once(tmp_path, first, second, seed):
    nine = [f"Act {n}" for n in range(9)]
    (tmp_path / "A.txt").write_text("\n".join(nine[:first]))
    (tmp_path / "B.txt").write_text("\n".join(nine[second:]).upper())
    for drawn in draws(tmp_path, 8, seed):
        assert sorted(map(str.title, drawn)) == nine


@pytest.mark.parametrize(
    ("sizes", "need"),
    [
        ([], "at least 2 lists"),
        ([20], "at least 2 lists"),
        ([20, 0], "at least 2 lists"),
        ([2] * 9, "at most 8 lists"),
        ([4, 4], "at least 9 different artists"),
    ],
)
def test_lists_that_will_not_do_are_named_and_nothing_starts(tmp_path, sizes, need):
    steps = "1 tap|2 side|3 team1|4 hold|7 end"
    table = Table(steps, RACE, artists_folder=write_lists(tmp_path, sizes))
    assert sum(need in warning for warning in table.warned) == 1
    assert table.events == [] and table.reason_at(1200) == "No artists"
    assert table.page_at(7000)[1] == "Needs 2 to 8 lists and 9 names in artists/"


def test_the_same_eight_in_two_lists_are_not_nine(tmp_path):
    for name in "AB":
        (tmp_path / f"{name}.txt").write_text("\n".join(f"Act {n}" for n in range(8)))
    assert "9 different" in Table("1 end", RACE, artists_folder=str(tmp_path)).warned[0]


def test_an_empty_list_is_named_and_is_no_category(tmp_path):
    table = Table("1 end", RACE, artists_folder=write_lists(tmp_path, [5, 0, 5]))
    assert table.scene.categories == ["Blues", "Disco"]
    assert ["country" in warning for warning in table.warned] == [True]


def test_with_no_prompts_the_players_think_of_one():
    assert played("1 tap|2 end", RACE) == [(1000, "prompt", 0, "", {})]
    assert "Think of a topic" in Table("1 tap|2 end", RACE).page_at(1500)[1]


@pytest.mark.parametrize(("side_up", "phase"), [(1950, "Artist"), (1951, "Set")])
def test_there_is_no_hold_until_the_side_buttons_press_has_ended(tmp_path, side_up, phase):
    race = play_to(Race(write_lists(tmp_path, [5, 5])), "Set")
    for button, then in ((SIDE, 0), (BIG, side_up), (SIDE, 500)):
        race.move(button, then)
    assert race.game.phase == race.model.phase == phase


@pytest.mark.parametrize(("their_country", "earlier"), [(0, 2), (1, 1)])
def test_a_first_team_that_alone_could_win_swaps_last(tmp_path, their_country, earlier):
    race = Race(write_lists(tmp_path, [5, 5]))
    for team, row in ((1, [3, 1]), (2, [3, their_country])):
        race.game.match.cards[team - 1][:], race.game.match.scores[team - 1] = row, sum(row)
        race.model.held[team] = ["Blues"] * row[0] + ["country"] * row[1]
    assert play_to(race, "Swap").scene.team == earlier
    assert race.scene.caption.startswith("No swap loses! Pay 3 cards") == (earlier == 2)
    assert play_to(race, "Over").events == race.model.events


class Stage(Race):
    """Has a ring and a speaker."""

    def __init__(self, *arguments, **values):
        self.tones = []
        super().__init__(*arguments, **values)
        self.pixels = Strip(16)
        self.loop = Loop(self.game, self, self.settings)

    def tone(self, hz):
        self.tones.append(hz)

    def tap_and_watch(self):
        """The ring's colours a moment after a tap, and all that is heard in a second."""
        self.tones.clear()
        self.tap(then=0)
        for step in range(100):
            self.wait(10)
            if step == 15:
                colours = set(self.pixels.shown)
        return colours, list(self.tones)


def test_a_new_category_a_steal_and_a_swap_each_have_their_own_light_and_sound(tmp_path):
    stage = play_to(Stage(write_lists(tmp_path, [9, 1]), artist_seconds=30), "Artist")
    moments = {}
    for name in ("new_category", "second card", "score", "steal"):
        stage.wait(2000)
        moments[name] = stage.tap_and_watch()
    del moments["second card"]  # which is new or not, as the cards fell
    stage.game.match.cards[1][0] += 1
    stage.model.held[2].append("Blues")
    play_to(stage, "Swap").tap(SIDE)
    moments["swap"] = stage.tap_and_watch()

    assert len({frozenset(colours) for colours, _ in moments.values()}) == 4
    for name in ("new_category", "steal", "swap"):
        tune = str([hz for hz, _ in stage.game.own_cues[name]])[1:-1]
        assert [moment for moment, (_, heard) in moments.items() if tune in str(heard)] == [name]


@pytest.mark.parametrize("phase", ["Ready", "Face-off"])
@pytest.mark.parametrize("count", [2, 3, 8])
def test_each_half_of_the_ring_is_lit_as_a_team_wins_its_categories(tmp_path, phase, count):
    stage = play_to(Stage(write_lists(tmp_path, [5] * count)), phase)
    stage.wait(1000)
    lit = set()
    for team, half in enumerate((range(8), range(8, 16))):
        for category in range(count):
            before = list(stage.pixels.shown)
            stage.game.match.cards[team][category] = 1
            stage.loop.buzzer.changed = True
            stage.wait(100)
            after = stage.pixels.shown
            new = {at for at in range(16) if after[at] != before[at]}
            assert new and new <= set(half) - lit
            assert all(_levels(after[at]) > _levels(before[at]) for at in new)
            assert all(_hue(after[at]) == _hue(TEAM_COLOURS[team]) for at in new)
            lit |= new
    assert len(lit) == 16


def _levels(colour):
    return max(colour.to_bytes(3, "big"))


def _hue(colour):
    return sorted(range(3), key=colour.to_bytes(3, "big").__getitem__)


@pytest.mark.parametrize("phase", PHASES)
def test_after_a_fault_what_was_won_stays_won_and_play_goes_on(tmp_path, phase):
    race = Race(write_lists(tmp_path, [9, 9]), cards_to_win=7)
    race.game.match.cards[1][0] = race.game.match.scores[1] = 7
    race.model.held[2] += ["Blues"] * 7
    play_to(race, phase)
    game, cards = race.game, [list(row) for row in race.game.match.cards]

    game.recover()
    race.loop = Loop(game, race, race.settings)
    race.model.clear("Over" if phase == "Over" else "Ready")
    scene = race.scene
    assert (scene.phase, scene.cards, scene.length) == (race.model.phase, cards, 0)
    assert not (scene.question or scene.team or game.warnings)
    assert scene.caption_kind == ("winner" if phase == "Over" else "")

    play_to(play_to(race, "Ready"), "Check")
    assert race.events == race.model.events
