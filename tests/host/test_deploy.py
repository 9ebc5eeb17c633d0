import ast
import errno
import json
import os
import shutil
import zipfile
from pathlib import PureWindowsPath
from types import SimpleNamespace
from unittest import mock

import pytest

from host_sim import UserError
from host_sim.deploy import drives, edits, firmware, install, manifest
from tests.fakes import World
from tests.host.drive import COMPILED, FILES, REAL_FILES, contents, make_drive, put
from tests.platforms import needs_modes
from tests.table import ROOT

CUT = OSError(errno.EIO, "I/O error")


def test_it_installs_the_firmware_and_says_what_next(drive, deploy):
    said = deploy(put(drive, {"settings.toml": b""}), "--source")
    found = contents(drive)
    for name in ("code.py", "game/engine/gestures.py", "hal/__init__.py", "hal/circuitpython.py"):
        assert found[name] == (ROOT / name).read_bytes()
    assert {name for name in found if name.startswith("lib/")} == {
        "lib/neopixel.py",
        "lib/licenses/adafruit-circuitpython-neopixel.txt",
        "lib/licenses/pops-buzzer.txt",
    }
    assert {"safemode.py", "words/Pop music.txt"} < set(found)
    assert b"# BUZZER_VOLUME" in found["settings.toml"]
    assert {name.split("/")[0] for name in found} > {"prompts", "names"}
    assert "replug" in said and "Warning" not in said


@pytest.mark.parametrize(
    ("game", "events"),
    [
        ("top-of-the-pops", ["ready", "prompt", "battle"]),
        ("times-up", ["ready", "turn"]),
        ("catch-phrase", ["ready", "category", "round", "word"]),
        ("deck-of-fame", ["ready", "turn", "word"]),
    ],
)
def test_exactly_the_files_that_it_wrote_play(drive, deploy, game, events):
    deploy(drive)
    settings = f'BUZZER_GAME = "{game}"\nBUZZER_TEAM1_NAME = "Öl"\nBUZZER_TUNE_START = "a:d=4:c"'
    world = World(screen="fitted").run("2 side\n3 tap\n4 end", settings, drive=drive)
    assert world.names == events, world.console
    assert "Warning" not in world.console and world.frames and world.tones and world.pages


def test_every_source_file_of_the_board_is_shipped():
    source = {path for package in ("game", "hal") for path in (ROOT / package).rglob("*.py")}
    names = {path.relative_to(ROOT).as_posix() for path in source}
    left_out = names - set(FILES)
    assert len(names) > 50 and all(_is_empty_package(ROOT / name) for name in left_out)


def test_a_source_file_that_would_not_run_is_named(monkeypatch):
    monkeypatch.setattr(firmware, "real_files", lambda: {"game/chess.py": b"\nif:"})
    with pytest.raises(UserError, match=r"chess.py would not run: .*line 2"):
        firmware.files()


def wiring(said):
    return [line.strip() for line in said.splitlines() if line.startswith("  ")]


def test_the_wiring_of_a_pico(drive, deploy):
    said = deploy(drive)
    assert wiring(said) == [
        "GP14   big button (other side to GND)",
        "GP15   side button (other side to GND; optional)",
        "GP12   team 1's button (other side to GND; optional)",
        "GP13   team 2's button (other side to GND; optional)",
        "GP16   ring's data in (its power to VBUS and GND)",
        "GP18   passive piezo (through a 330-ohm resistor; other leg to GND)",
        "GP4    screen's SDA (its power to 3V3 and GND; optional)",
        "GP5    screen's SCL (optional)",
    ]
    assert "To choose a game, hold the big button" in said


def test_a_bluefruits_buttons_go_to_3_volts(drive, deploy):
    make_drive(drive, board="circuitplayground_bluefruit")
    said = deploy(put(drive, {"settings.toml": b'BUZZER_TEAM1_PIN = "A1"'}))
    assert wiring(said) == ["A1     team 1's button (other side to 3.3 V; optional)"]
    assert "hold the side button" in said


def test_a_prop_maker_with_team_buttons_is_wired_as_in_its_picture(drive, deploy):
    make_drive(drive, "10.2.1", "adafruit_feather_rp2040_prop_maker")
    said = deploy(put(drive, {"settings.toml": b"BUZZER_TEAM1_PIN = D5\nBUZZER_TEAM2_PIN = D6"}))
    assert "big button to Btn and G" in said and "speaker to + and -" in said and "STEMMA" in said
    assert wiring(said) == [
        "D5     team 1's button (other side to GND; optional)",
        "D6     team 2's button (other side to GND; optional)",
    ]


def test_a_default_pin_gives_way(drive, deploy):
    settings = b'BUZZER_PIXEL_PIN = 12\nBUZZER_PIEZO_PIN = "GP4"\nBUZZER_SIDE_PIN = "none"'
    said = deploy(put(drive, {"settings.toml": settings}))
    assert [line.partition(" (")[0] for line in wiring(said)] == [
        "GP14   big button",
        "GP13   team 2's button",
        "12     ring's data in",
        "GP4    passive piezo",
    ]
    assert "Warning" not in said


@pytest.mark.parametrize(
    ("board", "advice"),
    [
        ("circuitplayground_bluefruit", "Nothing to wire"),
        ("adafruit_macropad_rp2040", "Nothing to wire"),
        ("waveshare_rp2040_zero", '"GP5"  # through 330 ohms to a passive piezo'),
        ("acme", "Wire a button from a free pin to GND"),
    ],
)
def test_the_wiring_is_the_boards_own(drive, deploy, board, advice):
    assert advice in deploy(make_drive(drive, "10.3.0-alpha.1", board))


def test_a_dry_run_and_a_second_run_write_nothing(drive, deploy):
    before = contents(put(drive, {"code.py": b"theirs"}))
    assert "Would back up code.py" in deploy(drive, "--dry-run") and contents(drive) == before
    deploy(drive)
    with mock.patch("os.replace") as replace:
        assert "up to date" in deploy(drive)
    assert not replace.called


def test_nothing_of_the_users_is_lost(drive, deploy):
    stay = {
        "settings.toml": b"WIFI=1",
        "lib/x.mpy": b"1",
        "words/Animals.txt": b"Rex",
        "boot.py": b"2",
    }
    moved = {
        "code.py": b"3",
        "code.txt": b"4",
        "game/loop.py": b"5",
        "game/x.py": b"6",
        "hal": b"7",
    }
    deploy(put(drive, stay | moved | {"backup-1/code.py": b"older"}))
    found = contents(drive)
    assert found.items() >= stay.items() and found["backup-1/code.py"] == b"older"
    assert found.items() >= {(f"backup-2/{name}", old) for name, old in moved.items()}
    assert "code.txt" not in found and "game/x.py" not in found


def test_an_upgrade_replaces_ours_and_keeps_theirs(drive, deploy):
    old = {
        "game/old.py": b"1",
        "game/loop.py": b"2",
        "words/Animals.txt": b"3",
        "words/Old.txt": b"4",
    }
    with mock.patch("host_sim.deploy.firmware.real_files", return_value=REAL_FILES | old):
        deploy(drive, "--source")
    theirs = {"words/Places.txt": b"Home", "words/Old.txt": b"Edited", "game/chess.py": b"5"}
    said = deploy(put(drive, theirs | {"game/cues.py": b"edited"}), "--compiled")
    found = contents(drive)
    assert found.items() >= (COMPILED | theirs).items() and "game/old.py" not in found
    assert [name for name in found if "backup" in name] == ["backup-1/game/cues.py"]
    assert "Kept your own words/Places.txt" in said
    assert "it hides game/cues.mpy\n  An edit lasts on a drive that has source" in said


def test_a_digest_is_still_the_released_one():
    init = b'"""The games: edges in; events, tones and frames out.'
    init += b' No hardware and no wall clock."""\n'
    recorded = json.loads((ROOT / "tests/released/pops-buzzer.json").read_bytes())["files"]
    assert manifest.digest(init) == recorded["game/__init__.py"]


@pytest.mark.parametrize("form", [[], ["--source"]])
@pytest.mark.parametrize(
    "sample",
    [
        "pops-buzzer.json",
        "d355e97/pops-buzzer.json",
        "01a6adb/pops-buzzer.json",
        "5b1e6c3/pops-buzzer.json",
    ],
)
def test_a_released_manifest_upgrades_cleanly(tmp_path, drive, deploy, monkeypatch, sample, form):
    released = (ROOT / "tests/released" / sample).read_bytes()
    recorded = json.loads(released)["files"]
    # Each of that release's files is stood in for by its own digest.
    put(drive, {name: digest.encode() for name, digest in recorded.items()})
    for module in (install, edits):
        monkeypatch.setattr(module, "digest", lambda content: content.decode(errors="replace"))
    (drive / "words/Places.txt").unlink()
    said = deploy(put(drive, {".pops-buzzer.json": released}), *form)
    deploy(fresh := make_drive(tmp_path / "fresh"), *form)
    (fresh / "words/Places.txt").unlink()
    assert contents(drive) == contents(fresh) and "Backed up" not in said
    assert json.loads(contents(drive)[".pops-buzzer.json"])["format"] == 1


@pytest.mark.parametrize("folder", ["words", "prompts", "names"])
def test_a_deleted_list_stays_deleted_and_an_edited_one_stays_edited(drive, deploy, folder):
    deleted, edited = [name for name in FILES if name.startswith(folder + "/")][:2]
    deploy(drive)
    for name in (deleted, "game/games.mpy"):
        (drive / name).unlink()
    put(drive, {edited: b"Ours"})
    for _ in range(2):
        assert f"Left out {deleted}, which you deleted" in deploy(drive)
    found = contents(drive)
    assert deleted not in found and found[edited] == b"Ours" and "game/games.mpy" in found


@pytest.mark.parametrize(
    ("leftover", "moved"),
    [
        ("lib/neopixel/requirements.txt", "lib/neopixel"),
        ("neopixel/__init__.py", "neopixel"),
        ("neopixel.py", "neopixel.py"),
        ("neopixel.mpy", "neopixel.mpy"),
        ("random.py", "random.py"),
        ("lib/time.mpy", "lib/time.mpy"),
        ("game/rules/__init__.py", "game/rules"),
    ],
)
def test_a_leftover_that_hides_what_we_need_is_backed_up(drive, deploy, leftover, moved):
    deploy(drive)
    said = deploy(put(drive, {leftover: b"theirs"}))
    assert f"Backed up {moved} to backup-1/{moved}: it hides " in said and "Warning" not in said
    assert contents(drive)[f"backup-1/{leftover}"] == b"theirs" and not (drive / moved).exists()


def test_a_drive_that_was_emptied_gets_its_lists_again(drive, deploy):
    deploy(drive)
    whole = contents(drive)
    for name in set(whole) - {".pops-buzzer.json", "boot_out.txt"}:
        (drive / name).unlink()
    for package in ("game", "hal"):
        shutil.rmtree(drive / package)
    deploy(drive)
    assert contents(drive) == whole


def test_a_main_py_that_no_longer_runs_is_named(drive, deploy):
    said = deploy(put(drive, {"main.py": b"print()"}))
    assert "Your main.py stays, but code.py now runs in its place." in said
    assert (drive / "main.py").exists()


def test_code_py_is_written_after_all_that_it_needs(drive, deploy):
    with mock.patch("os.replace", wraps=os.replace) as replace:
        deploy(drive)
    written = [call.args[1].name for call in replace.call_args_list]
    assert written[-2:] == ["code.py", ".pops-buzzer.json"] and len(written) > 50


@pytest.mark.parametrize("writes", [0, 1, 9, 30, len(FILES) - 1, len(FILES) + 1])
def test_a_copy_that_was_cut_short_is_mended(tmp_path, drive, deploy, writes):
    whole = make_drive(tmp_path / "whole")
    for each in (whole, drive):
        put(each, {"code.py": b"theirs", "game/x.py": b"theirs too"})
    deploy(whole)
    with mock.patch("os.fsync", side_effect=[None] * writes + [CUT]):
        said = deploy(drive, status=2)
    assert "cut short: I/O error" in said and "backup-1/" in said
    assert "An earlier run backed up code.py, game to backup-1/" in deploy(drive)
    assert contents(drive) == contents(whole)


@pytest.mark.parametrize("writes", [0, 1, 30, 60])
@pytest.mark.parametrize(
    ("usual", "other"), [(["--source"], ["--compiled"]), (["--compiled"], ["--source"])]
)
def test_after_a_change_of_form_is_cut_short_only_the_users_files_are_backed_up(
    drive, deploy, writes, usual, other
):
    deploy(drive, *usual)
    before = contents(drive)
    for _ in range(2):
        with mock.patch("os.fsync", side_effect=[None] * (writes // 2) + [CUT]):
            deploy(drive, *other, status=2)
    put(drive, {"code.py": b"theirs"})
    deploy(drive, *usual)
    assert contents(drive) == before | {"backup-1/code.py": b"theirs"}


def test_a_manifest_cannot_reach_outside_the_drive(tmp_path, drive, deploy):
    deploy(drive)
    record = json.loads((drive / ".pops-buzzer.json").read_text())
    record["files"]["../code.py"] = record["files"]["code.py"]
    deploy(
        put(
            drive,
            {".pops-buzzer.json": json.dumps(record).encode(), "../code.py": FILES["code.py"]},
        )
    )
    assert (tmp_path / "code.py").exists()


@pytest.mark.parametrize(
    "key", ["./code.py", ".", "", "game//rules.py", "CODE.PY", "code.py.", "/code.py", "a\\b", "\0"]
)
def test_a_manifest_that_we_could_not_have_written_is_ignored_whole(drive, deploy, key):
    deploy(drive)
    record = json.loads((drive / ".pops-buzzer.json").read_text())
    record["files"] |= {key: record["files"]["code.py"], "mine.py": record["files"]["code.py"]}
    put(drive, {".pops-buzzer.json": json.dumps(record).encode(), "mine.py": FILES["code.py"]})
    assert "Removed" not in deploy(drive)
    assert contents(drive).items() >= (COMPILED | {"mine.py": FILES["code.py"]}).items()


@pytest.mark.parametrize(
    "damaged",
    [b"[" * 100_000, b"\xff", b"[]", b'{"format": "1"}', b'{"format": 1, "files": {"code.py": 1}}'],
    ids=range(5),
)
def test_a_damaged_manifest_is_written_anew(drive, deploy, damaged):
    deploy(drive)
    whole = contents(drive)
    deploy(put(drive, {".pops-buzzer.json": damaged}))
    assert contents(drive) == whole


def bootloader(drive):
    (drive / "boot_out.txt").rename(drive / "INFO_UF2.TXT")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (shutil.rmtree, "is not a drive or folder"),
        (lambda drive: (drive / "boot_out.txt").unlink(), "is no CircuitPython drive"),
        (lambda drive: put(drive, {"boot_out.txt": b"\xff"}), "names no CircuitPython version"),
        (lambda drive: put(drive, {"boot_out.txt": b""}), "Install CircuitPython again"),
        (lambda drive: put(drive, {"boot_out.txt": b""}), "buzzer deploy --zip"),
        (
            lambda drive: put(drive, {"boot_out.txt": b"CircuitPython 5.3.1; Our M0 with samd21g"}),
            ": Our M0 has too little memory",
        ),
        (bootloader, "in its bootloader"),
        pytest.param(lambda drive: drive.chmod(0o555), "is read-only", marks=needs_modes),
        (lambda drive: make_drive(drive, "9.2.0"), "9.2.0 is too old"),
        (lambda drive: make_drive(drive, board="circuitplayground_express"), "too little memory"),
        (lambda drive: make_drive(drive, board="qtpy_m0", chip="samd21e18"), "too little memory"),
        (lambda drive: put(drive, {".pops-buzzer.json": b'{"format": 2}'}), "a newer pops-buzzer"),
    ],
)
def test_it_refuses_before_writing(drive, deploy, spoil, cause):
    spoil(drive)
    before = contents(drive)
    assert cause in deploy(drive, status=2) and contents(drive) == before


def test_a_full_drive_is_refused_before_writing(drive, deploy):
    before = contents(put(drive, {"code.py": b"theirs"}))
    with mock.patch("shutil.disk_usage", return_value=SimpleNamespace(free=50_000)):
        assert "too full" in deploy(drive, status=2)
    assert contents(drive) == before


def test_it_finds_the_one_drive(tmp_path, deploy, monkeypatch):
    monkeypatch.setattr(drives, "mount_points", lambda: sorted(tmp_path.iterdir()))
    (tmp_path / "Photos").mkdir()
    assert "no CIRCUITPY drive found" in deploy(status=2)
    bootloader(make_drive(tmp_path / "RPI-RP2"))
    assert "in its bootloader" in deploy(status=2)
    assert "RENAMED: raspberry_pi_pico" in (make_drive(tmp_path / "RENAMED") and deploy())
    make_drive(tmp_path / "CIRCUITPY1")
    assert "more than one board" in deploy(status=2)


@pytest.mark.parametrize("path", ["E:", "E:/"])
def test_a_windows_drive_has_one_colon(path):
    drive = drives.Drive(PureWindowsPath(path), "acme", "9.2.1")
    assert str(drive) == "E: acme, CircuitPython 9.2.1"


def test_the_zip_has_the_same_files_and_overwrites_no_other(tmp_path, drive, deploy):
    path = tmp_path / "buzzer.zip"
    deploy("--zip", path)
    deploy("--zip", path, "--source")
    deploy(drive, "--source")
    unpacked = make_drive(tmp_path / "unpacked")
    with zipfile.ZipFile(path) as archive:
        archive.extractall(unpacked)
    assert b"buzzer doctor" in (unpacked / "pops-buzzer-read-me.txt").read_bytes()
    assert b">GP14" in (unpacked / "wiring-pico.svg").read_bytes()
    for guide in ("pops-buzzer-read-me.txt", "wiring-pico.svg"):
        (unpacked / guide).unlink()
    assert contents(unpacked) | {"settings.toml": FILES["settings-example.toml"]} == contents(drive)
    assert "already exists" in deploy("--zip", drive / "code.py", status=2)


@pytest.mark.parametrize(("cut", "status"), [(CUT, 2), (KeyboardInterrupt, 130)])
def test_a_zip_that_is_cut_short_leaves_no_file_or_the_whole_old_one(tmp_path, deploy, cut, status):
    for _ in ("with no zip", "with an old one"):
        before = contents(tmp_path)
        with mock.patch("zipfile.ZipFile.writestr", side_effect=[None, cut]):
            deploy("--zip", tmp_path / "buzzer.zip", status=status)
        assert contents(tmp_path) == before
        deploy("--zip", tmp_path / "buzzer.zip")


def _is_empty_package(path):
    return path.name == "__init__.py" and len(ast.parse(path.read_bytes()).body) <= 1
