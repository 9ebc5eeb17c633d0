import re
import subprocess
import sys
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import games
from game.engine.catalogue import CATALOGUE
from game.files.settings import Settings
from game.files.settings_file import load, parse
from game.files.settings_values import KINDS
from hal.boards import PICO
from tests.table import ROOT

EXAMPLE = (ROOT / "host_sim/drive/settings-example.toml").read_text()
CLEAN = 'BUZZER_BATTLE_SECONDS = 20\nBUZZER_TICKING = "off"\nBUZZER_GAME = "times-up"\n'
CURLY = "BUZZER_BATTLE_SECONDS = “20”\nBUZZER_TICKING = ‘off’\nBUZZER_GAME\xa0= “Time’s Up!”"


def read(content):
    """What the file changed."""
    found = vars(parse(content if isinstance(content, bytes) else content.encode(), "s"))
    del found["unprefixed"]
    return {name: found[name] for name in found if found[name] != vars(Settings()).get(name)}


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN,
        CLEAN.replace("20", '"20"').replace('"off"', "false"),
        CLEAN.replace("20", "20.0 # longer").replace('"off"', "0"),
        CLEAN.replace("20", "20s").lower(),
        CLEAN.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r").replace(" = ", "\t=\t"),
        '[wifi]\nPASSWORD = "BUZZER_VOLUME = x"\nBUZZERS = 3\n# BUZZER_VOLUME = 1\n' + CLEAN * 2,
        "".join(f"export {line}\n" for line in CLEAN.splitlines()),
        "".join(f"\u200b{line}\u200e\n" for line in CLEAN.splitlines()),
        "[Buzzer]\n" + CLEAN.replace("BUZZER_", "").lower() + "[lamp]\ncolour = 3",
        CLEAN.replace("BUZZER_", "buzzer."),
        "MY_BUZZER_VOLUME = 1\nA = 'x BUZZER_VOLUME = 1' # BUZZER_VOLUME = 2\n" + CLEAN,
        "GAME = 'another program'\n; BUZZER_VOLUME = 1\n" + CLEAN,
        CURLY,
    ],
)
def test_settings_as_people_type_them(typed):
    assert read(typed) == {"battle_seconds": 20, "ticking": False, "game": "times-up"}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("BUZZER_VOLUME = 101", 'BUZZER_VOLUME must be a whole number from 0 to 100, not "101"'),
        ("BUZZER_BRIGHTNESS = 0.5", "whole number"),
        ("BUZZER_BRIGHTNESS = 1.0", 'from 0 to 100, not "1.0"'),
        ("BUZZER_VOLUME = 1,00", "from 0 to 100"),
        ('VOLUME = "hunter2"', "VOLUME is not read: write BUZZER_VOLUME"),
        ("DECK_SIZE = 20", "write BUZZER_DECK_SIZE"),
        ("BUZZER_TEAMS = 7", "from 2 to 6"),
        ("battle_seconds = 20", "write BUZZER_BATTLE_SECONDS"),
        ('PASSWORD = "hunter2"BUZZER_VOLUME = 2', "BUZZER_VOLUME is not read: put it at the start"),
        ("PASSWORD = hunter2BUZZER_VOLUME = 2", "a line of its own"),
        ("1. BUZZER_VOLUME = 2", "a line of its own"),
        ('BUZZER_TEAM1_NAME = "Reds"PASSWORD = "hunter2"', "a line of its own"),
        ("BUZZER_TEAM1_NAME = RedsP=hunter2", "a line of its own"),
        ('BUZZER_TEAM1_NAME = "Twenty-one characters"', "1 to 20 characters, and this has 21"),
        ('BUZZER_TEAM1_NAME = ""', "1 to 20 characters"),
        ('BUZZER_TEAM7_NAME = "Reds"', "is not a setting; the nearest is BUZZER_TEAM"),
        ("BUZZER_BATTLE_SECONDS = 0", "from 1 to 3600"),
        ("BUZZER_MAX_MILLIAMPS = 1,000", "whole number"),
        ("BUZZER_VOLUME =", 'not ""'),
        ("BUZZER_KNOCKS = maybe", '"on" or "off"'),
        ('BUZZER_PIXEL_ORDER = "RGG"', "a colour order"),
        ('BUZZER_SIDE_PIN = "GP 1!"', "the name of a pin"),
        ('BUZZER_GAME = "chess"', "one of top-of-the-pops, times-up"),
        (
            "BUZZER_BRIGTHNESS = 3",
            "BUZZER_BRIGTHNESS is not a setting; the nearest is BUZZER_BRIGHTN",
        ),
        ("BUZZER_VOLUME: 3", 'no "=" on this line; write BUZZER_VOLUME = ...'),
        ('BUZZER_PASSWORD = "hunter2"', "is not a setting"),
        ('BUZZER_VOLUME = 3 PASSWORD = "hunter2"', "whole number"),
    ],
)
def test_a_bad_line_is_named_and_changes_nothing(line, cause):
    found = read(f"\n{line}\nBUZZER_TURN_SECONDS = 9")
    (problem,) = found.pop("problems")
    assert problem.startswith("s:2: ") and cause in problem and "hunter2" not in problem
    assert found == {"turn_seconds": 9}


def test_a_key_with_two_values_keeps_the_first():
    found = read("BUZZER_VOLUME = 1\nBUZZER_VOLUME = 2")
    assert found["volume"] == 1 and "s:2: BUZZER_VOLUME is already set" in found["problems"][0]


def test_a_file_past_the_limit_is_refused():
    assert read(CLEAN + "#" * 16_384)["problems"] == ["s: larger than the limit of 16384 bytes"]


@given(st.lists(st.tuples(st.sampled_from(["", *KINDS]), st.binary(max_size=12))))
def test_any_bytes_give_usable_settings_and_printable_problems(lines):
    content = b"\n".join(f"BUZZER_{key}=".encode() * bool(key) + rest for key, rest in lines)
    found = parse(content, "s")
    assert 0 <= found.volume <= 100 and 1 <= found.battle_seconds <= 3600
    assert all(problem.isprintable() for problem in found.problems)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ('"Les Zèbres"', "Les Zèbres"),
        ('"Ομάδα Ёжик č" # ours', "Ομάδα Ёжик č"),
        ('"We\'re #1" # "really"', "We're #1"),
        ("“Dad’s lot”", "Dad’s lot"),
        ("'Dad's lot'", "Dad's lot"),
        ("the Reds # ours", "the Reds"),
        ('"E=mc2"', "E=mc2"),
        (r'"Zo\u00eb \"A\" team"', 'Zoë "A" team'),
        ('"ДвадцатьБуквВИмениОк"', "ДвадцатьБуквВИмениОк"),
    ],
)
def test_a_teams_name_stays_as_it_was_typed(typed, name):
    found = read(f"BUZZER_TEAM2_NAME = {typed}\r\n".encode("utf-8-sig"))
    assert found == {"team_names": ["Team 1", name, "Team 3", "Team 4", "Team 5", "Team 6"]}


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-be", "utf-32"])
def test_what_is_not_utf8_is_named_with_the_cure_and_never_garbled(encoding):
    found = read('BUZZER_TEAM6_NAME = "Café"'.encode(encoding))
    assert list(found) == ["problems"]
    (problem,) = found["problems"]
    assert problem.endswith("run buzzer deploy, or save it as UTF-8")


def test_a_line_that_is_not_utf8_costs_only_itself():
    found = read('BUZZER_TEAM6_NAME = "Café"\nBUZZER_VOLUME = 5 \n# été'.encode("cp1252"))
    assert found["volume"] == 5 and len(found["problems"]) == 1


def test_the_team_pins_and_an_active_low_piezo():
    found = read('BUZZER_TEAM2_PIN = "board.gp3"\nBUZZER_PIEZO_ACTIVE_LOW = yes')
    assert found == {"pins": {"TEAM2_PIN": "GP3"}, "piezo_active_low": True}


def test_with_games_of_the_users_a_number_waits_for_the_chosen_one(monkeypatch, tmp_path):
    monkeypatch.setattr(games, "own_places", [str(tmp_path)])

    def claimed(line):
        settings = parse(line.encode(), "s")
        settings.claim({"egg_seconds": (60, 5, 600), "teams": (1, 1, 3)})
        return settings

    assert claimed("BUZZER_EGG_SECONDS = “180s”").egg_seconds == 180
    assert claimed("BUZZER_TEAMS = 1").teams == 1
    assert claimed("BUZZER_EGG_SECS = 9").unclaimed == {"egg_secs": ("s:1", 9)}
    assert "from 5 to 600" in claimed("BUZZER_EGG_SECONDS = 4").problems[0]
    assert "write BUZZER_EGG_SECONDS" in claimed("EGG_SECONDS = 9").problems[0]
    assert "hunter2" not in claimed('BUZZER_PASSWORD = "hunter2"').problems[0]


def test_reading_settings_loads_no_game(monkeypatch):
    monkeypatch.setattr(games, "load", pytest.fail)
    found = read("BUZZER_GAME = chart-race\nBUZZER_CARDS_TO_WIN = 4\nBUZZER_TEAMS = 3\nPORT = 80")
    assert (found["cards_to_win"], found["teams"]) == (4, 3)


def test_the_catalogue_says_what_the_games_do():
    loaded = {name: games.load(name) for name in games.NAMES}
    assert {
        name: (game.title, game.looks["Ready"][1], game.own_settings)
        for name, game in loaded.items()
    } == CATALOGUE


def test_rich_text_is_named():
    found = read("{\\rtf1\\ansi\n\\f0\\fs24 \\cf0 BUZZER_BATTLE_SECONDS = 20}")
    assert found == {"problems": ["s: not plain text; save it as UTF-8 text"]}


def test_thousands_of_blank_lines_take_little_memory():
    content = b"\n" * 16_300 + b"BUZZER_VOLUME = 7"
    assert read(content) == {"volume": 7}
    tracemalloc.start()
    read(content)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 40_000


def test_a_flood_of_bad_lines_is_cut_short():
    problems = read("BUZZER_X=\n" * 1500)["problems"]
    assert len(problems) == 21 and problems[-1] == "s: fix these first; the rest is not read"


def test_the_board_loads_the_file_beside_it_or_names_one_that_notepad_renamed(
    tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    assert (load().volume, load().problems) == (100, [])
    (tmp_path / "settings.toml").write_text("BUZZER_VOLUME = 7")
    (tmp_path / "settings.toml.txt").write_text("BUZZER_VOLUME = 8")
    assert load().volume == 7
    assert load().problems == [
        "settings.toml.txt is not read: save it as settings.toml, in plain text"
    ]


@pytest.mark.parametrize(
    ("content", "more"),
    [
        (EXAMPLE, []),
        ("\ufeff" + EXAMPLE.replace("\n", "\r\n"), []),
        (
            EXAMPLE + 'WIFI = "x"\nBUZZER_VOLUME = 7',
            ["settings_lines", "settings_repair", "settings_values", "text"],
        ),
    ],
    ids=range(3),
)
def test_a_file_loads_only_the_code_that_it_needs(tmp_path, content, more):
    (tmp_path / "settings.toml").write_bytes(content.encode())
    code = "import sys, game.files.settings_file as f; f.load(sys.argv[1]); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code, tmp_path], cwd=ROOT, text=True)
    always = ["declared", "settings", "settings_file"]
    assert sorted(re.findall(r"game\.files\.(\w+)", loaded)) == always + more


def own_defaults():
    declared = [games.load(name).own_settings for name in games.NAMES]
    return {name: own[name][0] for own in declared for name in own}


def test_the_example_has_every_key_with_its_default():
    # CircuitPython 9 reads only integers and strings in double quotes.
    lines = re.findall(r'^# (BUZZER_\w+ = (?:\d+|"[^"]+"))$', EXAMPLE, re.MULTILINE)
    found = read("\n".join(lines))
    assert len(lines) == len(KINDS) + len(own_defaults()) and "problems" not in found
    assert found.pop("pins") == PICO.pins | {"POWER_PIN": "NONE"}
    assert (found.pop("pixel_count"), found.pop("pressed_high")) == (16, PICO.pressed_high)
    assert (found.pop("game"), len(found.pop("tunes"))) == ("top-of-the-pops", 4)
    assert (found.pop("lists"), found.pop("cards_to_win")) == (("Animals", "Music"), 10)
    own = own_defaults()
    assert found == {name: own[name] if name in own else getattr(Settings, name) for name in found}


def test_every_setting_is_in_the_manual():
    listed = re.findall(r"`BUZZER_(\w+)`", (ROOT / "docs/settings.md").read_text("utf-8"))
    implied = [f"TEAM{team}_NAME" for team in "2345"]
    assert {*listed, *implied} == {*KINDS, *map(str.upper, own_defaults())}
