import io
import json
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import games
from host_sim import UserError, cli
from host_sim.scripts import script
from host_sim.scripts.runner import ScriptHal, print_json, print_plain
from tests.table import configured, parsed

CLEAN = "4.5 tap\n65 hold 1.5\n70 side-down\n"


def run(capsys, *arguments):
    status = cli.main(list(map(str, arguments)))
    return status, *capsys.readouterr()


def test_each_action_is_its_edges():
    steps = parsed("0 tap|1 hold|2 side|4 knock|5 side-down|6 up|9 end")
    assert [tuple(edge) for edge in steps.edges] == [
        *((0, 0, True), (100, 0, False), (1000, 0, True), (2000, 1, True), (2100, 1, False)),
        *((3100, 0, False), (4000, 0, True), (4100, 0, False), (4200, 0, True), (4300, 0, False)),
        *((4400, 0, True), (4500, 0, False), (5000, 1, True), (6000, 0, False)),
    ]
    assert steps.end == 9000


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        "# café\n\n 4,5\tTAP\n1:05 Hold 1,5 s # go\n0:01:10\xa0Side Down".encode("cp1252"),
        b"4.5s tap\n65 seconds hold 1500ms\n70.0; side_down;\n",
    ],
)
def test_scripts_as_people_type_them(typed):
    assert script.parse(typed, "x") == script.parse(CLEAN.encode(), "x")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("3 slap", "'slap' is not an action"),
        ("3", "an action must follow"),
        ("tap", "'tap' is not a time"),
        ("-3 tap", "'-3' is not a time"),
        ("nan tap", "'nan' is not a time"),
        ("1:75 tap", "under 60"),
        ("3 hold long", "'long' is not a time"),
        ("3 tap 2", "may not follow tap"),
        ("3 team3", "'team3' is not an action"),
        ("3 team1 2", "may not follow team1"),
        ("1 tap", "earlier than the 2.0 s above it"),
        ("604801 tap", "past the limit"),
        ("9" * 201, "longer than the limit"),
        ("3 \x1b[2J", "'\\x1b[2j' is not an action"),
    ],
)
def test_a_bad_line_is_named(tmp_path, capsys, line, cause):
    path = tmp_path / "bad.txt"
    path.write_text(f"2 tap\n\n{line}\n")
    status, out, error = run(capsys, "run", path)
    assert (status, out) == (2, "") and f"{path}:3: " in error and cause in error


def test_nothing_may_follow_the_end():
    with pytest.raises(UserError, match=':2: nothing may follow "end"'):
        parsed("1 end|2 tap")


@given(st.binary() | st.text("0123456789 .,:;#\n\tsmtaphold-").map(str.encode))
def test_any_bytes_are_a_script_or_a_named_line(content):
    try:
        edges = script.parse(content, "x").edges
    except UserError as error:
        assert str(error).split(":")[1].isdigit() or str(error).endswith("save it as UTF-8")
    else:
        assert edges == sorted(edges, key=lambda edge: edge.ms)


def test_an_endless_script_is_refused_at_the_limit(monkeypatch, capsys):
    endless = io.BytesIO(b"1 tap\n" * 1_000_000)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(endless))
    status, _, error = run(capsys, "run", "-")
    assert status == 2 and "limit of 2,000,000 bytes" in error and endless.tell() == 2_000_001


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["run", "nowhere.txt"], "nowhere.txt: No such file"),
        (["run", "-", "--game", "chess"], "'chess' is not a game"),
        (["--settings", "nowhere.toml"], "nowhere.toml: No such file"),
    ],
)
def test_bad_arguments(capsys, arguments, cause):
    status, _, error = run(capsys, *arguments)
    assert status == 2 and cause in error


def test_json_with_settings_and_words(tmp_path, capsys):
    (tmp_path / ".script").write_text("0 side\n1 tap")
    (tmp_path / ".settings").write_text('BUZZER_GAME = "catch-phrase"\nBUZZER_ROUND_SECONDS = 5')
    (tmp_path / "Ours.txt").write_text('Zoë "Z"', "utf-8")
    options = ["--json", "--settings", tmp_path / ".settings", "--words", tmp_path]
    status, out, _ = run(capsys, "run", tmp_path / ".script", *options)
    assert status == 0
    assert list(map(json.loads, out.splitlines())) == [
        {"ms": 0, "event": "category", "left_ms": 0, "text": "Ours"},
        {"ms": 1150, "event": "round", "left_ms": 5000},
        {"ms": 1150, "event": "word", "left_ms": 5000, "text": 'Zoë "Z"'},
        {"ms": 6150, "event": "time_up", "left_ms": 0},
    ]


def test_a_bad_setting_is_an_error_on_the_laptop(tmp_path, capsys):
    (tmp_path / "s.toml").write_text("\nBUZZER_VOLUME = 200")
    status, _, error = run(capsys, "play", "--settings", tmp_path / "s.toml")
    assert status == 2 and "s.toml:2: BUZZER_VOLUME must be" in error


@pytest.mark.parametrize("game", games.NAMES)
def test_with_no_display_or_terminal_it_plays_an_example(monkeypatch, capsys, game):
    monkeypatch.setattr("host_sim.play.window.has_display", lambda: False)
    status, out, _ = run(capsys, "--game", game)
    assert status == 0 and "time_up" in out


def test_a_script_takes_one_pass_for_each_thing_that_happens(monkeypatch):
    steps = parsed("|".join(f"{5.4 * n:.1f} tap" for n in range(2000)))
    hal, passes = ScriptHal(steps, lambda *_: None), []
    wait = hal.wait
    monkeypatch.setattr(hal, "wait", lambda until: passes.append(until) or wait(until))
    hal.play(games.DEFAULT, configured())
    assert 4000 <= len(passes) <= 6001


def test_each_team_action_is_its_edges():
    steps = parsed("0 team1|1 team2|2 team1-hold|5 team2-hold 0.5|6 team1-down|7 team2-up")
    assert [tuple(edge) for edge in steps.edges] == [
        *((0, 2, True), (100, 2, False), (1000, 3, True), (1100, 3, False), (2000, 2, True)),
        *((4100, 2, False), (5000, 3, True), (5500, 3, False), (6000, 2, True), (7000, 3, False)),
    ]


def test_team_actions_as_people_type_them():
    typed = parsed("1 Team 1|2 TEAM_2 Down|3 team-2-up|4 team 1 hold 1,5 s|9 team2_hold")
    assert typed == parsed("1 team1|2 team2-down|3 team2-up|4 team1-hold 1.5|9 team2-hold")


@pytest.mark.parametrize(
    ("game", "steps", "expected"),
    [
        (
            "top-of-the-pops",
            "0 side|1 team2|2 team1",
            [
                '{"ms": 0, "event": "prompt", "left_ms": 0, "text": "Ada"}',
                '{"ms": 1000, "event": "battle", "left_ms": 15000, "team": 2}',
                '{"ms": 2000, "event": "battle", "left_ms": 15000, "team": 1}',
                '{"ms": 17000, "event": "time_up", "left_ms": 0}',
                '{"ms": 17000, "event": "winner", "left_ms": 0, "team": 1}',
            ],
        ),
        (
            "deck-of-fame",
            "0 tap|1 tap",
            [
                '{"ms": 150, "event": "turn", "left_ms": 30000, "team": 1, "round": 1}',
                '{"ms": 150, "event": "word", "left_ms": 30000, "text": "Ada"}',
                '{"ms": 1000, "event": "score", "left_ms": 29150, "team": 1, "scores": [1, 0]}',
                '{"ms": 1000, "event": "round_over", "left_ms": 29150, "round": 1}',
            ],
        ),
    ],
)
def test_json_has_the_team_the_scores_and_the_round(tmp_path, capsys, game, steps, expected):
    (tmp_path / "Ours.txt").write_text("Ada")
    lists = configured(prompts_folder=str(tmp_path), names_folder=str(tmp_path))
    ScriptHal(parsed(steps), print_json).play(game, lists)
    assert capsys.readouterr().out.splitlines() == expected


def test_json_keeps_the_text_of_an_event_that_it_does_not_know(capsys):
    print_json(5, "riddle", 0, "Who am I?")
    print_json(6, "gong", 0, "")
    assert capsys.readouterr().out.splitlines() == [
        '{"ms": 5, "event": "riddle", "left_ms": 0, "text": "Who am I?"}',
        '{"ms": 6, "event": "gong", "left_ms": 0}',
    ]


def test_the_output_for_people(capsys):
    ScriptHal(parsed("1 team2|62 side|63 tap|64 end"), print_plain).play(
        "catch-phrase", configured()
    )
    score, category, start, _ = capsys.readouterr().out.splitlines()
    assert score.split() == ["0:01.150", "score", "team", "2,", "scores", "[0,", "1]"]
    assert category.split() == ["1:02.000", "category", "Actions"]
    assert start.split() == ["1:03.150", "round", "90.000", "s", "left"]


def test_a_report_of_four_arguments_as_in_the_first_release_still_serves():
    heard = []
    hal = ScriptHal(parsed("0 tap|1 end"), lambda ms, event, left_ms, text: heard.append(event))
    hal.play("times-up", configured())
    assert heard == ["turn"]
