"""What `Game` gives a new game, and that ours say all that they do in their tables."""

import pytest

from game import games, rules
from game.cues import CUES
from game.engine import checks
from game.events import CLEARS, Event
from game.interface import FIRST_OPTION
from game.looks import BREATHE, DRAIN, GREEN, RED
from game.rules import HOLD, PRESS, READY, RELEASE, RUNS_OUT, SIDE, TEAM_TAP, TIMER, WON, Game
from host_sim.scripts.script import Edge
from tests.board.test_micropython import random_script
from tests.table import Table, parsed, taps


def made(table, **parts):
    looks = dict.fromkeys(table, (BREATHE, GREEN)) | {"Running": (DRAIN, RED)}
    declared = {"title": "Made", "table": table, "looks": looks, "clocks": {"go": 10}}
    game = type("Made", (Game,), declared | parts)
    checks.check("made", game)
    return game


def said(steps, game):
    return " | ".join(f"{ms} {event}" for ms, event, _ in Table(steps, game).events)


POINTS = {
    READY: {TEAM_TAP: ("score", READY), SIDE: ("take_back", READY), WON: ("winner", "Over")},
    "Over": {SIDE: ("take_back", READY), HOLD: ("new_game", READY)},
}


def test_a_table_alone_scores_wins_takes_back_and_starts_again():
    game = made(POINTS, scoring_teams=2, points_to_win=2)
    table = Table("1 team1|2 team2|3 team2|6 side|7 team2|10 hold|13 side|14 end", game)
    assert [event for _, event, _ in table.events] == [
        *("score", "score", "score", "winner", "score", "score", "winner", "new_game")
    ]
    assert table.page_at(4000) == ("Winner", "Team 2") and table.page_at(6500) == ("", READY)
    assert table.reason_at(13_050) == "No point to take back" and table.game.match.scores == [0, 0]


PLAYING = {
    READY: {PRESS: ("on", "Play"), WON: ("winner", "Over")},
    "Play": {TEAM_TAP: ("score", "Play"), SIDE: ("give_up", "Play")},
    "Over": {},
}


def test_the_winning_point_wins_in_a_phase_that_has_no_rule_for_it():
    table = Table("1 tap|2 team2|3 team2|4 end", made(PLAYING, scoring_teams=2, points_to_win=2))
    assert (table.game.phase, table.page_at(3900)) == ("Over", ("Winner", "Team 2"))


def test_win_ends_the_game_as_won_does():
    def act(self, event, now):
        self.win([1], now) if event == "give_up" else Game.act(self, event, now)

    table = Table("1 tap|2 side|5 team2|6 end", made(PLAYING, scoring_teams=2, act=act))
    assert table.events[-1] == (2000, "winner", 0) and table.game.phase == "Over"


def test_clocks_may_be_left_out():
    table = {READY: {PRESS: ("ping", READY)}}
    game = type("Bare", (Game,), {"title": "", "table": table, "looks": {READY: (BREATHE, RED)}})
    checks.check("bare", game)
    assert said("1 tap|2 end", game) == "1000 ping"


def test_a_point_taken_back_sounds_like_a_skip():
    table = Table("1 team1|2 side|3 end", made(POINTS, scoring_teams=2))
    heard = [hz for _, hz in table.notes_in(2000, 3000)]
    assert heard[-2:] == [hz for hz, _ in CUES["skip"]]


def test_when_the_clock_decides_every_leader_wins():
    table = {READY: {PRESS: ("go", "Running")}, "Running": {RUNS_OUT: ("winner", READY)}}
    played = Table("1 tap|12 end", made(table, scoring_teams=2))
    assert played.page_at(11_500) == ("A tie", "Team 1 & Team 2")


def test_a_point_for_nobody_is_named():
    with pytest.raises(ValueError, match="team 0 cannot score"):
        Table("1 tap|2 end", made({READY: {PRESS: ("score", READY)}}, scoring_teams=2))


def with_timer(self, event, now):
    Game.act(self, event, now)
    if event == "go":
        self.start_timer(3000, now)


TIMED = {
    READY: {PRESS: ("go", "Running")},
    "Running": {
        TIMER: ("hint", "Running"),
        SIDE: ("pause", "Paused"),
        HOLD: ("time_up", READY),
        RUNS_OUT: ("time_up", READY),
    },
    "Paused": {SIDE: ("resume", "Running")},
}


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ("", "4000 hint | 11000 time_up"),
        ("|2 side|7 side", "2000 pause | 7000 resume | 9000 hint | 16000 time_up"),
        ("|5 side|7 side", "4000 hint | 5000 pause | 7000 resume | 13000 time_up"),
        ("|1.6 hold", "3600 time_up"),
    ],
)
def test_the_timer_comes_once_and_stops_with_the_clock(steps, expected):
    assert said(f"1 tap{steps}|20 end", made(TIMED, act=with_timer)) == f"1000 go | {expected}"


def own_stop(**parts):
    table = {READY: {PRESS: ("go", "Running")}, "Running": {RUNS_OUT: ("ding", READY)}}
    own = {
        "own_events": {"ding": Event(clock=CLEARS, alarm=RED)},
        "own_cues": {"ding": ((900, 50),)},
    }
    return made(table, **own, **parts)


def test_a_games_own_stop_has_its_cue_its_alarm_and_the_guard_against_late_slaps():
    table = Table("1 tap|12.999 tap|14 end", own_stop())
    assert [event for _, event, _ in table.events] == ["go", "ding"]
    assert table.notes_in(11_000, 11_001) == [(11_000, 900)]
    assert {pixel[1:] for pixel in table.frame_at(11_100)} == {(0, 0)} and "ding" not in CUES


def test_the_guard_can_be_shortened():
    steps = "1 tap|11.299 down|11.3 up|11.4 tap|12 end"
    assert said(steps, own_stop(late_ms=300)) == "1000 go | 11000 ding | 11400 go"


SIDES = {
    READY: {rules.SIDE_TAP: ("yes", READY), rules.SIDE_HOLD: ("no", READY), PRESS: ("on", "Next")},
    "Next": {rules.SIDE_TAP: ("yes", "Next"), rules.SIDE_HOLD: ("no", "Next")},
}


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ("1 side", "1150 yes"),
        ("1 side-down|2.999 side-up", "3049 yes"),
        ("1 side-down|3 side-up", "3000 no"),
        ("1 side-down|2 side-up|2.02 side-down|5 side-up", "3000 no"),
        ("1 side-down|2 tap|5 side-up", "2000 on"),
    ],
)
def test_the_side_button_is_tapped_or_held_and_never_both(steps, expected):
    assert said(f"{steps}|9 end", made(SIDES)) == expected


def test_a_side_hold_fills_the_ring_as_any_hold_does():
    table = Table("1 side-down|4 end", made(SIDES))
    assert 4 < sum(map(any, table.frame_at(2400))) < 12


def asking(self, event, now):
    if event == "start":
        self.ask("Which?", ["Red", "Green", "Blue"], now)
    elif event == "choose":
        self.then("blue" if self.chosen == 2 else "other")
    else:
        Game.act(self, event, now)


def asker(**parts):
    rows = {SIDE: ("option", "Asking"), RELEASE: ("choose", "Asking"), TIMER: ("start", "Asking")}
    rows |= {"blue": ("right", READY), "other": ("wrong", READY)}
    table = {READY: {RELEASE: ("start", "Asking")}, "Asking": rows}
    return made(table, **{"act": asking, "outcomes": ("blue", "other")} | parts)


@pytest.mark.parametrize(("sides", "outcome"), [(0, "wrong"), (2, "right"), (3, "wrong")])
def test_side_marks_the_next_option_going_round_and_a_tap_chooses(sides, outcome):
    table = Table(f"1 tap|{taps('side', 2, sides)}|8 tap|9 end", asker())
    assert table.words == ["Which?", *["Green", "Blue", "Red"][:sides]]
    assert table.events[-1][1] == outcome and not table.game.open_question


def test_a_pointer_marks_an_option_and_does_nothing_without_a_question():
    steps = parsed("1 tap|3 tap|9 end")
    steps.edges[2:2] = [Edge(2000, FIRST_OPTION + 2, True)]
    steps.edges.append(Edge(5000, FIRST_OPTION, True))
    assert said(steps, asker()) == "1150 ask | 2000 option | 3150 right"


def test_a_tap_that_began_under_one_question_does_not_answer_the_next():
    def asking_again(self, event, now):
        asking(self, event, now)
        self.start_timer(1000, now)

    assert said("1 tap|2.1 tap|3 end", asker(act=asking_again)) == "1150 ask | 2150 ask"


def test_an_outcome_with_no_rule_is_named():
    game = made({READY: {PRESS: ("on", READY)}}, act=lambda self, event, now: self.then("lost"))
    with pytest.raises(ValueError, match="phase Ready has no rule for lost"):
        Table("1 tap|2 end", game)


@pytest.mark.parametrize(
    ("table", "parts", "message"),
    [
        ({READY: {PRESS: ("go", "Running")}, "Running": {}}, {}, "no rule for runs out"),
        ({READY: {"prss": ("on", READY)}}, {}, "prss is not a gesture or outcome"),
        ({READY: {}}, {"points_to_win": 3}, "needs a rule for WON"),
        ({READY: {}}, {"scoring_teams": 7}, "1 to 6"),
    ],
)
def test_the_check_holds_for_a_game_on_the_kit_that_overrides_act(table, parts, message):
    with pytest.raises(ValueError, match=message):
        made(table, **{"act": with_timer, "scoring_teams": 2} | parts)


def test_an_older_game_may_use_the_kits_names_for_its_own_ends():
    def begin(self, settings):
        Game.__init__(self, settings)
        self.score = self.win = self.then = self.ask = self.question = self.timer = self._timer = 0
        self.match = rules.Match(2)

    table = {READY: {PRESS: ("score", READY), SIDE: ("option", READY), HOLD: ("winner", READY)}}
    played = Table("1 side|2 hold|9 end", made(table, __init__=begin))
    assert [event for _, event, _ in played.events] == ["option", "score", "winner"]
    assert played.game.match.scores == [0, 0]


@pytest.mark.parametrize("name", games.NAMES)
def test_our_games_pass_the_whole_check(name, monkeypatch):
    monkeypatch.setattr(checks, "_table_says_all", lambda game: True)
    assert games.load(name).title


@pytest.mark.parametrize("name", games.NAMES)
def test_our_games_change_phase_only_by_their_tables(name):
    game, moves = games.load(name), set()

    class Watched(game):
        def __setattr__(self, attribute, value):
            if attribute == "phase" and value != getattr(self, "phase", value):
                moves.add((self.phase, value))
            super().__setattr__(attribute, value)

        def act(self, event, now):
            before = self.phase
            super().act(event, now)
            assert self.phase == before

    for seed in range(4):
        Table(random_script(seed, 150, 1000), Watched, count=0, passes=[900], deck_size=2)
    assert len(moves) > 2
