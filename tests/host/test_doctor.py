import os
import shutil

import pytest

from tests.host.drive import FILES, REAL_FILES, contents, make_drive, put

WORD_LISTS = sum(name.startswith("words/") for name in FILES)


@pytest.fixture(autouse=True)
def as_source(install):
    install("--source")


@pytest.fixture
def problems(drive, buzzer):
    def run():
        before = contents(drive)
        said = buzzer("doctor", drive, status=1)
        assert contents(drive) == before
        return [line[9:] for line in said.splitlines() if line.startswith("Problem: ")]

    return run


def test_all_is_well_after_a_deploy_even_on_a_read_only_drive(drive, buzzer):
    (drive / "words/Places.txt").unlink()
    put(drive, {"words/._Animals.txt": b"\0", "names/Ours.txt": "¿Zoë?".encode(), "io.py": b""})
    drive.chmod(0o555)
    well = f"All is well: the firmware, the settings, {WORD_LISTS - 1} lists in words/"
    assert well in buzzer("doctor", drive)


FIRMWARE_FAULTS = [
    ({"lib/neopixel.py": b""}, "lib/neopixel.py: empty. To back it up and replace it, run: buzzer"),
    ({"hal/boards.py": b"\xff("}, "hal/boards.py: line 1 is not valid Python"),
    ({"game/cues.py": b"\nmatch 1:\n case 1: pass"}, "cues.py: line 2: CircuitPython cannot comp"),
    ({"game/cues.py": b"\0\1\0\0\0"}, "game/cues.py: damaged. To back it up and replace it"),
    ({"code.py": b"print()"}, "code.py: another program. To back it up and replace it"),
    ({"neopixel.mpy": b"C"}, "neopixel.mpy is loaded in place of lib/neopixel.py. Rename it"),
    ({"lib/neopixel/a.txt": b""}, "lib/neopixel is loaded in place of lib/neopixel.py"),
    ({"code.txt": b""}, "code.txt is loaded in place of code.py"),
    ({"random.py": b""}, "random.py is loaded in place of CircuitPython's own random module"),
]
OWN_FAULTS = [
    ({"settings.toml.txt": b"BUZZER_VOLUME = 5"}, "settings.toml.txt is not read"),
    ({"settings.toml": b"BUZZER_BRIGHTNESS = 1.0"}, "settings.toml:1: BUZZER_BRIGHTNESS must be"),
    ({"settings.toml": b'BUZZER_SIDE_PIN = "D5"'}, "BUZZER_SIDE_PIN: this board has no pin D5"),
    ({"settings.toml": b"BUZZER_SIDE_PIN=2\nBUZZER_PIXEL_PIN=GP2"}, "are both GP2. Move one"),
    ({"settings.toml": b"BUZZER_PIEZO_PIN = GP14"}, "BUTTON_PIN and BUZZER_PIEZO_PIN are both"),
    ({"settings.toml": b"BUZZER_SIDE_PIN = GP16"}, "the ring's data in has no pin of its own"),
    ({"settings.toml": "BUZZER_TEAM2_NAME = Совы".encode()}, 'the screen cannot show "Совы"'),
    ({"words/Ru.txt": "cat\nмаяк".encode()}, 'words/Ru.txt: the screen cannot show "маяк",'),
    ({"words/Звери.txt": b"cat"}, 'the screen cannot show "Звери"'),
    ({"prompts/Pl.txt": "łódź".encode("cp1250")}, "reads only UTF-8. Run: buzzer deploy"),
    ({"names/a.csv": b"cat,1"}, "names/a.csv is skipped"),
    ({"words/a.txt": b"cat\n" * 5000 + b"x" * 61}, "over 60 characters"),
    (
        {f"words/z{n:02}.txt": b"cat" for n in range(45)},
        f"limit of 50 lists: join or remove z{50 - WORD_LISTS}",
    ),
    ({"boot_out.txt": b"CircuitPython 9.2.1\nBoard ID:acme"}, "Set BUZZER_BUTTON_PIN"),
]
BOARD_FAULTS = [
    ({"boot_out.txt": b""}, "boot_out.txt: it names no CircuitPython version"),
    ({"boot_out.txt": b"CircuitPython 8.2.10"}, "8.2.10 is too old"),
    ({"boot_out.txt": b"CircuitPython 9.2.1 samd21"}, "this board has too little memory"),
]


@pytest.mark.parametrize(("files", "finding"), FIRMWARE_FAULTS + OWN_FAULTS + BOARD_FAULTS)
def test_one_fault_gives_one_finding(drive, problems, files, finding):
    put(drive, files)
    (found,) = problems()
    assert finding in found


@pytest.mark.parametrize("files", [files for files, _ in OWN_FAULTS[1::3]])
def test_deploy_ends_with_the_same_finding(drive, deploy, problems, files):
    put(drive, files)
    assert f"\nWarning: {problems()[0]}\n" in deploy(drive)


def test_a_prop_maker_is_asked_for_circuitpython_10_and_is_still_installed(tmp_path, buzzer):
    drive = make_drive(tmp_path / "prop", "9.2.8", "adafruit_feather_rp2040_prop_maker")
    cure = "amplifier gives bursts of loud noise. Install CircuitPython 10"
    assert cure in buzzer("deploy", drive, "--dry-run")
    assert cure in buzzer("deploy", drive) and (drive / "code.py").exists()
    assert cure in buzzer("doctor", drive, status=1)
    make_drive(drive, "10.0.0", "adafruit_feather_rp2040_prop_maker")
    assert "All is well" in buzzer("doctor", drive)


FAME, PHRASE = "BUZZER_GAME = deck-of-fame\n", "BUZZER_GAME = catch-phrase\n"


@pytest.mark.parametrize(
    ("settings", "entries", "finding"),
    [
        (FAME, 0, "names/ has no names for Deck of Fame. Put .txt lists there"),
        ("BUZZER_DECK_SIZE = 2", 0, "names/ has no names for Deck of Fame."),
        (FAME, 19, "names/ has only 19 different names for Deck of Fame's deck of 40. Add more"),
        (FAME, 20, ""),
        ("BUZZER_GAME = times-up\nBUZZER_DECK_SIZE = 7", 3, "only 3 different names"),
        ("BUZZER_DECK_SIZE = 7", 4, ""),
        ("", 0, ""),
        (PHRASE, 0, "words/ has no words for Catch Phrase. Put .txt lists there"),
        (PHRASE, 1, ""),
        (PHRASE + "BUZZER_SDA_PIN = none", 0, ""),
        (FAME + "BUZZER_SCL_PIN = none", 20, "settings.toml: Deck of Fame needs a screen"),
        (FAME + "BUZZER_PIEZO_PIN = GP4", 20, "settings.toml: Deck of Fame needs a screen"),
    ],
)
def test_what_the_chosen_game_lacks_is_named(drive, buzzer, settings, entries, finding):
    listed = "".join(f"Zorro {number}\n" for number in range(entries)).encode()
    for folder in ("names", "words"):
        shutil.rmtree(drive / folder)
        if entries:
            put(drive, {f"{folder}/a.txt": listed, f"{folder}/b.txt": listed.upper()})
    put(drive, {"settings.toml": settings.encode()})
    said = buzzer("doctor", drive, status=int(bool(finding)))
    assert finding in said and said.count("Problem: ") == bool(finding)
    said = buzzer("deploy", drive, "--source")
    assert finding in said and said.count("Warning: ") == bool(finding)


def test_a_dry_run_does_not_miss_the_lists_that_it_would_write(tmp_path, deploy):
    drive = put(make_drive(tmp_path / "new"), {"settings.toml": FAME.encode()})
    assert "Warning" not in deploy(drive, "--dry-run")


def test_missing_files_are_named_and_deploy_is_the_cure(drive, problems, deploy, buzzer):
    for name in ("game/rules.py", "hal/parts/piezo.py"):
        (drive / name).unlink()
    assert problems() == ["game/rules.py, hal/parts/piezo.py: missing. Run: buzzer deploy"]
    deploy(drive)
    buzzer("doctor", drive)


def test_another_version_is_one_finding(drive, problems, monkeypatch):
    newer = {"code.py": b"1", "game/rules.py": b"2", "game/new.py": b"3"}
    monkeypatch.setattr("host_sim.deploy.firmware.real_files", lambda: REAL_FILES | newer)
    monkeypatch.setattr("host_sim.deploy.firmware.files", lambda: FILES | newer)
    assert problems() == [
        "game/rules.py, code.py: from another version of pops-buzzer. Run: buzzer deploy"
    ]


def test_a_drive_without_the_firmware_and_no_drive(tmp_path, buzzer):
    theirs = put(make_drive(tmp_path / "theirs"), {"code.py": b"print()"})
    assert "the firmware is not installed" in buzzer("doctor", theirs, status=1)
    assert "is no CircuitPython drive" in buzzer("doctor", tmp_path, status=2)
    assert "name its drive: buzzer doctor DRIVE" in buzzer("doctor", status=2)


def test_a_buzzer_without_a_screen_may_have_any_letters(drive, buzzer):
    put(drive, {"settings.toml": "BUZZER_SDA_PIN = none\nBUZZER_TEAM1_NAME = Совы".encode()})
    assert "All is well" in buzzer("doctor", drive)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="no named pipes")
@pytest.mark.parametrize("name", ["words/a.txt", "settings.toml", "code.py"])
def test_a_pipe_is_named_and_never_opened(drive, problems, name):
    (drive / name).unlink(missing_ok=True)
    os.mkfifo(drive / name)
    assert problems()[0].startswith(name)
