"""`--game FILE.py` on every command, and doctor's checks of my_games/."""

import zipfile

import pytest

from game.cues import CUES
from host_sim import my_games
from host_sim.play.screens import menu
from tests.fakes import World
from tests.host.drive import contents, put
from tests.table import ROOT

QUIZ = (ROOT / "host_sim/examples/quiz_night.py").read_text()
EGG = (ROOT / "tests/released/egg_timer.py").read_text()
DEALER = EGG.replace(
    "\n\nGAME",
    "    def act(self, event, now):\n"
    "        self.emit(event, now, self.open_deck().deal(0))\n\nGAME",
)


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(put(tmp_path, {"taps": b"1 tap\n2 team1\n3 end"}))
    cues = dict(CUES)  # a game in the old style adds to them
    yield
    CUES.clear()
    CUES.update(cues)


@pytest.fixture
def save(tmp_path):
    return lambda files: put(tmp_path, {name: text.encode() for name, text in files.items()})


@pytest.fixture
def doctor(drive, deploy, buzzer):
    deploy(drive, "--source")

    def run(files, status=1):
        put(drive, {name: text.encode() for name, text in files.items()})
        return buzzer("doctor", drive, status=status)

    return run


def test_a_game_with_only_a_table_plays_and_deploys(buzzer, drive):
    path = ROOT / "tests/released/egg_timer.py"
    assert "boil" in buzzer("run", "taps", "--game", path)
    assert "Warning" not in buzzer("deploy", drive, "--source", "--game", path)


@pytest.mark.parametrize("command", [("run", "taps"), ("play",), ("deploy", "--zip", "a.zip")])
@pytest.mark.parametrize(
    ("name", "source", "message"),
    [
        ("a.py", EGG.replace("(Game):", "(Game)"), "a.py:7: SyntaxError"),
        ("a.py", EGG.replace('"time_up", READY', '"time_up", "X"'), "a.py:12, phase Boiling"),
        ("a.py", EGG + "EggTimer.__init__ = lambda *_: 1 / 0", "a.py:18: ZeroDivisionError"),
        ("Times_Up.py", EGG, "times-up is one of our games; rename the file"),
        ("a" * 27 + ".py", EGG, "1 to 26 plain letters"),
    ],
    ids=["syntax", "table", "made", "clash", "long"],
)
def test_a_mistake_is_named(buzzer, save, monkeypatch, command, name, source, message):
    monkeypatch.setattr("host_sim.play.launch.play", lambda *_: False)
    save({name: source})
    assert message in buzzer(*command, "--game", name, status=2)


def test_a_mistake_in_play_is_named(buzzer, save):
    save({"a.py": DEALER.replace("self.open_deck().deal(0)", "open('nothing')")})
    assert "a.py:16: FileNotFoundError" in buzzer("run", "taps", "--game", "./a.py", status=2)


@pytest.mark.parametrize("command", [("run", "taps"), ("deploy", "--zip", "a.zip")])
@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("BUZZER_ANSWER_SECONDS = 61", "s:1: BUZZER_ANSWER_SECONDS must be a whole number from 1"),
        ("BUZZER_DECK_SIZE = 9999", "s:1: BUZZER_DECK_SIZE must be a whole number"),
        ("BUZZER_BUZZ = 1", "s:1: BUZZER_BUZZ is not a setting"),
    ],
)
def test_its_settings_are_checked(buzzer, save, command, line, message):
    save({"quiz.py": QUIZ + '# "deck_size"', "s": line})
    assert message in buzzer(*command, "--game", "quiz.py", "--settings", "s", status=2)


def test_it_has_its_own_settings_and_lists(buzzer, save):
    save({"quiz.py": QUIZ, "s": "BUZZER_ANSWER_SECONDS = 7", "a.py": DEALER, "a/b.txt": "cat"})
    assert "7.000 s left" in buzzer("run", "taps", "--game", "quiz.py", "--settings", "s")
    assert "cat" in buzzer("run", "taps", "--game", "a.py")
    for name, text in {"c.txt": "emu", "c.json": '["emu"]'}.items():
        assert "emu" in buzzer(
            "run", "taps", "--game", "a.py", "--words", save({name: text}) / name
        )


def test_a_my_games_in_the_current_folder_is_not_looked_at(buzzer, save):
    save({"my_games/egg.py": EGG})
    assert "is not a game" in buzzer("run", "taps", "--game", "egg", status=2)


def test_deploy_copies_it_as_it_is_and_touches_no_other(deploy, drive, save):
    saved = "\ufeff" + DEALER.replace("\n", "\r\n")
    save({"a_b.py": saved, "a_b/c.txt": "cat\r\n", "quiz.py": QUIZ, "s": "BUZZER_GAME = quiz"})
    theirs = {"my_games/A-B.py": b"old", "my_games/egg.py": EGG.encode(), "my_games/._egg.py": b"x"}
    given = ["--game", "a_b.py", "--game", "quiz.py", "--settings", "s"]
    before = contents(put(drive, theirs))
    assert "Warning" not in deploy(drive, "--dry-run", *given) and contents(drive) == before
    said = deploy(drive, *given)
    assert 'BUZZER_GAME = "a-b"' in said and "Warning" not in said
    deploy(drive)
    assert {
        name: held for name, held in contents(drive).items() if "my_games" in name
    } == theirs | {
        "backup-1/my_games/A-B.py": b"old",
        "my_games/A-B.py": saved.encode(),
        "my_games/A-B/c.txt": b"cat\r\n",
        "my_games/quiz.py": QUIZ.encode(),
    }
    deploy("--zip", "a.zip", *given)
    with zipfile.ZipFile("a.zip") as archive:
        assert archive.read("my_games/a_b.py") == saved.encode()


FAULTS = [
    ("import typing\n" + EGG, "a.py:1: CircuitPython has no module typing"),
    ("from enum import Enum\n" + EGG, "a.py:1: CircuitPython has no module enum"),
    ("import random\ndef f():\n  random.shuffle([])\n" + EGG, "a.py:3: CircuitPython's random"),
    ("match 1:\n  case 1: pass\n" + EGG, "a.py:1: CircuitPython cannot compile this"),
    (EGG.replace("YELLOW", "MAUVE"), "a.py:3: there is no game.looks.MAUVE"),
    (DEALER.replace("(event, now,", "(event, then,"), "a.py:16: undefined name 'then'"),
    (QUIZ.replace("alarm=", "alram="), "a.py:21: AttributeError"),
    (QUIZ.replace("(10, 1, 60)", "10"), "a.py:19: answer_seconds must be"),
    (QUIZ.replace('"Over"),', '"Ovre"),'), "a.py:27, phase Ready: the rule for won"),
    (EGG.replace("GAME", "GAMES"), "must end with GAME"),
]


@pytest.mark.parametrize(("source", "message"), FAULTS, ids=range(len(FAULTS)))
def test_what_a_board_would_refuse_is_named(doctor, deploy, save, source, message):
    assert message in doctor({"my_games/a.py": source})
    assert message in deploy("--zip", "a.zip", "--game", save({"a.py": source}) / "a.py", status=2)


def test_doctor_checks_names_settings_and_lists(doctor):
    said = doctor(
        dict.fromkeys(["my_games/a_b.py", "my_games/ab.py", "my_games/timesup.py"], QUIZ)
        | {"my_games/quiz.py.txt": "", "my_games/ab/c.csv": "cat"}
        | {"settings.toml": "BUZZER_GAME = a-b\nBUZZER_ANSWER_SECONDS = 0"}
    )
    for message in (
        "my_games/ab.py: it has the same name as",
        "my_games/timesup.py: times-up is one of our games",
        "my_games/quiz.py.txt is not played",
        "my_games/ab/c.csv is skipped",
        "settings.toml:2: BUZZER_ANSWER_SECONDS must be",
        "Found 5 problems",
    ):
        assert message in said.replace("\\", "/")


MARK = "open('mark', 'w').close()"


@pytest.mark.parametrize(
    "source",
    [
        f"{MARK}\n{QUIZ}",
        QUIZ.replace('"Quiz Night"\n', f"str({MARK})\n"),
        QUIZ.replace("Event(clock=CLEARS)", f"Event({MARK}, clock=CLEARS)"),
        QUIZ.replace("now: int) -> None", f"now={MARK}) -> None"),
        "Event = open\nEvent('mark', 'w')\n" + QUIZ,
        "try:\n  import typing\nexcept ImportError:\n  pass\n" + QUIZ,
        QUIZ.replace('"Over"),', '"X"),') + 'Quiz.table[READY].update(won=("winner", "Over"))',
    ],
    ids=range(7),
)
def test_a_drive_is_checked_without_running_it(doctor, deploy, drive, tmp_path, source):
    settings = "BUZZER_GAME = quiz\nBUZZER_ANSWER_SECONDS = 5"
    assert "1 game in" in doctor({"my_games/quiz.py": source, "settings.toml": settings}, status=0)
    assert "Warning" not in deploy(drive, "--source") and not (tmp_path / "mark").exists()


def test_looking_at_a_game_changes_nothing_of_ours(tmp_path):
    path = put(tmp_path, {"a.py": b'from game.cues import CUES\nCUES["gong"] = ((330, 200),)'})
    assert my_games.game_in(str(path / "a.py")) is None
    assert "gong" not in CUES


SAME_WORD = """from game.catch_phrase import CatchPhrase

class SameWord(CatchPhrase):
    _ours = 0

    def _next_word(self, now):
        self._ours += self._deck._last == ""
        self.emit("word", now, "Ours")

GAME = SameWord
"""
MISSPELT = EGG.replace("{RUNS_OUT:", '{"runs ot":').replace(
    "\n\nGAME", "    def act(self, event, now):\n        super().act(event, now)\n\nGAME"
)


@pytest.mark.parametrize(
    ("source", "plays", "messages"),
    [
        (
            SAME_WORD,
            "Ours",
            ["a.py:6: _next_word is private", "a.py:7: _deck is", "a.py:7: _last is"],
        ),
        (
            MISSPELT,
            "boil",
            ["a.py:12, phase Boiling: runs ot is no", "a.py:12, phase Boiling: the clock can run"],
        ),
    ],
    ids=["private", "misspelt"],
)
def test_a_likely_mistake_is_named_by_every_command_and_the_game_still_plays(
    buzzer, doctor, save, monkeypatch, source, plays, messages
):
    monkeypatch.setattr("host_sim.play.launch.play", lambda *_: True)
    save({"a.py": source})
    assert plays in buzzer("run", "taps", "--game", "a.py")
    for said in (
        buzzer("play", "--game", "a.py"),
        buzzer("deploy", "--zip", "a.zip", "--game", "a.py"),
        doctor({"my_games/a.py": source}),
    ):
        assert [message for message in messages if message not in said] == []
        assert said.count("a.py:") == len(messages)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('deals_from = "words"', "a.py:9: `deals_from` must be a tuple"),
        ('deals_from = ("wrods",)', "a.py:9: `deals_from` must be a tuple"),
        ('list_needs = (1, 2, "size")', "a.py:9: `list_needs` must be"),
        ('setting_labels = {"a": 1}', "a.py:9: a must be a text"),
    ],
)
def test_a_wrong_declaration_of_lists_or_labels_is_named(doctor, line, message):
    assert message in doctor(
        {"my_games/a.py": EGG.replace("    clocks", f"    {line}\n    clocks")}
    )


def test_doctor_knows_what_its_lists_must_hold(doctor):
    needs = '    deals_from = ("own",)\n    list_needs = (1, 3, 2)\n    clocks'
    files = {"my_games/a.py": DEALER.replace("    clocks", needs), "my_games/a/b.txt": "cat"}
    said = doctor(files | {"settings.toml": "BUZZER_GAME = a"})
    assert "my_games/a/ has only 1 different card to play, and Egg Timer needs 2" in said


def test_a_colour_may_be_written_as_red_green_and_blue(save, buzzer, drive):
    quiz = QUIZ.replace("(DRAIN, BLUE)", "(DRAIN, (128, 64, 0))").replace("=RED", "=(0, 0, 200)")
    save({"a.py": quiz.replace("READY: (BREATHE, BLUE)", "READY: (BREATHE, (128, 64, 0))")})
    assert "Warning" not in buzzer("deploy", drive, "--game", "a.py")
    world = World().run("1 team1|2 side-down|4.5 end", drive=drive)
    assert "Warning" not in world.console and world.names == ["ready", "buzz", "wrong"]
    greens_reds_blues = {frame[:3] for _, frame in world.frames}
    assert bytes([0, 0, 99]) in greens_reds_blues
    my_games.look_in("a.py")
    assert menu._entry("a").colour == 0x804000
