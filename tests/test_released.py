"""What people stored with a release, or wrote by its manual, works today."""

import re
import shutil

import pytest

from game.files.deck import Deck
from game.files.settings_file import read
from game.interface import Hal
from game.session import Session
from host_sim import cli, lists
from host_sim.party import Party
from host_sim.play.history._older_records import with_lists_of_then
from tests.board.test_blinka import play
from tests.fakes import World, hardware
from tests.host.drive import contents, make_drive, put
from tests.table import ROOT, configured

RELEASED = ROOT / "tests" / "released"


def test_settings_with_every_key():
    settings = read(str(RELEASED / "settings.toml"))
    expected = {
        "problems": [],
        "game": "times-up",
        "battle_seconds": 12,
        "artist_seconds": 45,
        "turn_seconds": 4,
        "round_seconds": 60,
        "volume": 70,
        "brightness": 25,
        "ticking": False,
        "knocks": False,
        "pixel_count": 24,
        "pixel_order": "GRBW",
        "max_milliamps": 450,
        "pins": {
            "BUTTON_PIN": "GP12",
            "SIDE_PIN": "GP13",
            "PIXEL_PIN": "GP2",
            "PIEZO_PIN": "GP3",
            "SDA_PIN": "GP6",
            "SCL_PIN": "GP7",
        },
    }
    assert {key: getattr(settings, key) for key in expected} == expected


def test_a_board_with_those_settings_keeps_the_pins_that_team_buttons_would_take():
    settings = (RELEASED / "settings.toml").read_text().replace('"GP6"', '"none"')
    world = World(buttons=("GP12", "GP13")).run("1 tap|2 side|3 side|7 end", settings)
    assert world.names == ["ready", "turn", "pause", "resume", "time_up"]
    assert "Warning" not in world.console and world.frames and world.tones


LISTS = {f"words/{path.name}": path.read_bytes() for path in (RELEASED / "words").iterdir()}
ENTRIES = ["Crème brûlée", "Kazoo", "Rock ’n’ roll", "Salt, pepper"]
NOT_UTF8 = ["words/utf-16-be.txt", "words/utf-16-le.txt", "words/windows-1252.txt"]


def test_the_laptop_reads_lists_in_every_encoding_and_names_what_is_not_unicode():
    reading = lists.read(RELEASED / "words")
    assert [sorted(found.entries) for found in reading.lists] == [ENTRIES] * 5
    (warning,) = reading.warnings
    assert "windows-1252.txt: read as Windows-1252" in warning


def test_a_board_names_what_is_not_utf8_and_plays_on():
    warned = []
    deck = Deck(str(RELEASED / "words"), warned.append)
    assert deck.categories[1:] == ["utf-8-bom", "utf-8", "windows-1252"]
    assert sorted(deck.deal(1) for _ in range(4)) == ENTRIES
    assert {deck.deal(3) for _ in range(4)} == {"Kazoo", "Salt, pepper"}
    assert len(warned) == 3 and all("run buzzer deploy, or save it as UTF-8" in w for w in warned)


def test_doctor_points_out_other_encodings_and_deploy_converts_them(tmp_path, capsys):
    settings = (RELEASED / "settings.toml").read_text() + 'BUZZER_TEAM1_NAME = "Zoë"\n'
    egg = (RELEASED / "egg_timer.py").read_text().replace("Egg Timer", "Œuf à la coque")
    files = LISTS | {
        "settings.toml": settings.replace('"GP6"', '"none"').encode("utf-16"),
        "words/utf-8.notes": "Kazoo = Écoutez bien".encode("utf-16"),
        "my_games/egg_timer.py": egg.encode("cp1252"),
    }
    drive = put(make_drive(tmp_path / "CIRCUITPY"), files)
    converted = [*NOT_UTF8, "settings.toml", "words/utf-8.notes", "my_games/egg_timer.py"]
    assert cli.main(["doctor", str(drive)]) == 1
    said = capsys.readouterr().out
    assert all(f"{name}: it is " in said for name in converted) and said.count("only UTF-8") == 6

    assert cli.main(["deploy", str(drive), "--source"]) == 0
    assert "Converted words/windows-1252.txt from Windows-1252" in capsys.readouterr().out
    assert contents(drive / "backup-1") == {name: files[name] for name in converted}
    for name in NOT_UTF8:
        deck = Deck(str(drive / name), pytest.fail)
        assert sorted(deck.deal(0) for _ in range(4)) == ENTRIES
    assert Deck(str(drive / "words"), pytest.fail).note("Kazoo") == "Écoutez bien"
    assert read(str(drive / "settings.toml")).team_names[0] == "Zoë"
    assert (drive / "my_games/egg_timer.py").read_text("utf-8") == egg
    assert cli.main(["doctor", str(drive)]) == 0


@pytest.mark.parametrize("name", ["top-of-the-pops", "times-up", "catch-phrase"])
def test_scripts_give_the_same_json(capsys, name):
    scripts = RELEASED / "scripts"
    arguments = ["run", scripts / f"{name}.txt", "--json", "--game", name]
    arguments += ["--words", scripts / "words"] if name == "catch-phrase" else []
    assert cli.main(list(map(str, arguments))) == 0
    assert capsys.readouterr() == ((scripts / f"{name}.jsonl").read_text(), "")


@pytest.mark.parametrize("name", ["catch-phrase", "deck-of-fame", "chart-race"])
def test_with_the_lists_of_then_a_seed_deals_as_it_did(capsys, monkeypatch, name):
    script = RELEASED / f"01a6adb/seeded/{name}.txt"
    settings_now = Party.settings
    monkeypatch.setattr(Party, "settings", lambda party: with_lists_of_then(settings_now(party)))
    assert cli.main(["run", str(script), "--json", "--game", name, "--seed", "7"]) == 0
    said, warned = capsys.readouterr()
    without_notes = re.sub(r', "note": "[^"]*"', "", said)
    assert (without_notes, warned) == (script.with_suffix(".jsonl").read_text(), "")


def test_the_choice_in_nvm():
    nvm = hardware.Nvm()
    nvm[:40] = (RELEASED / "nvm.bin").read_bytes()
    world = World(nvm=nvm).run("1 end", words="Kazoo")
    assert "ready Catch Phrase" in world.console and world.tones and nvm.writes == 1


def test_the_choice_in_a_file(tmp_path):
    shutil.copy(RELEASED / "chosen-game.txt", tmp_path)
    assert "ready Time's Up!" in play(tmp_path, [], [], 100)


def test_the_choice_with_a_volume_in_nvm_and_in_a_file(tmp_path):
    nvm = hardware.Nvm()
    nvm[:40] = (RELEASED / "d355e97/nvm.bin").read_bytes()
    said = World(nvm=nvm).run("1 end").console
    assert "ready Deck of Fame" in said and "volume quiet" in said and nvm.writes == 1
    shutil.copy(RELEASED / "d355e97/chosen-game.txt", tmp_path)
    assert "ready Time's Up!\n0 ms: volume mute" in play(tmp_path, [], [], 100)


def test_a_hal_with_the_manuals_show_has_a_screen(capsys):
    class Shown(Hal):
        def now(self):
            return 0

        def poll(self, on_edge):
            pass

        def wait(self, until):
            return False

    class WithScreen(Shown):
        def show(self, scene):
            return False

    for hal, is_warned in ((Shown, True), (WithScreen, False)):
        Session(configured(game="deck-of-fame")).play(hal())
        assert ("needs a screen" in capsys.readouterr().out) == is_warned
