"""A wrong table is refused when it loads, and one that can be played is not."""

import sys
from types import SimpleNamespace

import pytest

from game import cues, games
from game.rules import Game
from tests.table import Table

BOILS = {"press": ("boil", "Boiling")}
RINGS = {"runs out": ("time_up", "Ready")}
LOOK = ("drain", 0xFFE000)


@pytest.fixture
def load(monkeypatch):
    def load(boiling=RINGS, **changes):
        parts = {
            "title": "Egg Timer",
            "clocks": {"boil": 6},
            "table": {"Ready": BOILS, "Boiling": boiling},
            "looks": {"Ready": LOOK, "Boiling": LOOK, "Stirred": LOOK},
        }
        module = SimpleNamespace(
            GAME=type(
                "Eggs", (Game,), {k: v for k, v in (parts | changes).items() if v is not None}
            )
        )
        monkeypatch.setitem(sys.modules, "game.eggs", module)
        monkeypatch.setattr("game.eggs", module, raising=False)
        return games.load("eggs")

    return load


def stirred(event, rules):
    boiling = RINGS | {"side": (event, "Stirred")}
    return {"table": {"Ready": BOILS, "Boiling": boiling, "Stirred": rules}}


def looking(look):
    return {"looks": {"Ready": LOOK, "Boiling": look}}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"boiling": {"runs out": ("ding", "Ready")}}, ", phase Boiling: .*runs out into ding"),
        ({"boiling": {"runs out": ("resume", "Boiling")}}, ", phase Boiling: .*into resume"),
        ({"boiling": {}}, ", phase Boiling: .*no rule for runs out"),
        (stirred("stir", {}), ", phase Stirred: .*no rule for runs out"),
        (stirred("pause", {"side": ("resume", "Ready")}), ", phase Ready: .*no rule for runs out"),
        (
            {"boiling": RINGS | {"prss": ("boil", "Boiling")}},
            ", phase Boiling: prss is not a gesture",
        ),
        ({"boiling": {"runs out": ("time_up", "Redy")}}, ", phase Boiling: the rule for runs out"),
        ({"boiling": {"runs out": "time_up"}}, ", phase Boiling: the rule for runs out"),
        (looking(("drain", 0)), ", phase Boiling: .*other than black"),
        (looking(("drain", 0x1000000)), ", phase Boiling: its look"),
        (looking(("drain", "red")), ", phase Boiling: its look"),
        (looking(("drain", (256, 0, 0))), ", phase Boiling: its look .* such as 0x804000"),
        (looking(("drian", 0xFF)), ", phase Boiling: its look"),
        ({"looks": {"Ready": LOOK}}, ", phase Boiling: its look"),
        ({"clocks": {"boil": 1.5}}, ": the clock of boil"),
        ({"clocks": {"boil": "boil_secs"}}, ": the clock of boil"),
        ({"table": {"Boiling": RINGS}}, ": .*no phase Ready"),
        ({"title": None}, ": `title` is missing"),
    ],
)
def test_a_wrong_table_is_refused_with_the_game_the_phase_and_the_cause(load, changes, message):
    with pytest.raises(ValueError, match=f"^eggs{message}"):
        load(**changes)


def test_a_misspelt_cue_is_refused(load, monkeypatch):
    monkeypatch.setitem(cues.CUES, "tiem_up", cues.CUES["time_up"])
    monkeypatch.delitem(cues.CUES, "time_up")
    with pytest.raises(ValueError, match="^eggs: time_up plays time_up, which is not in CUES"):
        load()


def test_a_game_whose_own_code_forgets_the_clock_stops_with_the_cause(load):
    game = load({"runs out": ("ding", "Ready")}, act=lambda *given: Game.act(*given))
    with pytest.raises(ValueError, match="Egg Timer, phase Ready: nothing stops the clock"):
        Table("1 tap|9 end", game)


def expire(game, now):
    game.phase = "Ready"
    game.act("time_up", now)


def expire_by_the_table(game, now):
    game.apply("done", game.phase, now)


@pytest.mark.parametrize(
    ("changes", "last"),
    [
        ({}, (7000, "time_up", 0)),
        ({"title": ""}, (7000, "time_up", 0)),
        ({"clocks": {}, "boiling": {}}, (1000, "boil", 0)),
        ({"clocks": {"boil": "turn_seconds"}}, (31_000, "time_up", 0)),
        ({"boiling": {"runs out": ("pause", "Ready")}}, (7000, "pause", 0)),
        ({"boiling": {"runs out": ("boil", "Boiling")}}, (31_000, "boil", 6000)),
        ({"boiling": {"runs out": ["time_up", "Ready"], "knock": None}}, (7000, "time_up", 0)),
        ({"boiling": {}, "expire": expire}, (7000, "time_up", 0)),
        (
            {"boiling": {"done": ("time_up", "Ready")}, "expire": expire_by_the_table},
            (7000, "time_up", 0),
        ),
        ({"looks": {"Ready": LOOK}, "look": lambda game: LOOK}, (7000, "time_up", 0)),
        (stirred("pause", {"runs out": ("ding", "Ready")}), (7000, "time_up", 0)),
    ],
)
def test_an_odd_table_that_the_first_release_played_still_plays(load, changes, last):
    assert Table("1 tap|32 end", load(**changes), passes=[500]).events[-1] == last


def test_a_games_own_setting_can_time_its_clock(load):
    game = load(clocks={"boil": "boil_seconds"}, own_settings={"boil_seconds": (4, 1, 9)})
    assert Table("1 tap|2 end", game).events == [(1000, "boil", 4000)]
    assert Table("1 tap|2 end", game, boil_seconds=9).events == [(1000, "boil", 9000)]
