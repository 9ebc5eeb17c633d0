"""Deploy and doctor with the firmware's two forms: compiled, and source."""

import errno
import os
import zipfile
from importlib import metadata
from unittest import mock

import pytest

from host_sim import UserError
from host_sim.deploy import _compiler
from tests.host.drive import FILES, contents, make_drive, put
from tests.plain_copy import copy_from_clone

CUT = OSError(errno.EIO, "I/O error")
STARTED = ["code.py", "hal/cannot_start.py", "hal/link/__main__.py", "safemode.py"]  # always source
FORMS = {"mpy": ["--compiled"], "py": ["--source"]}


def forms(drive):
    """Of the modules that are ours."""
    ours = [name for name in contents(drive) if name.startswith(("game/", "hal/", "lib/neo"))]
    return {name.rpartition(".")[2] for name in ours if name not in STARTED}


@pytest.fixture
def no_compiler():
    return mock.patch.object(metadata, "version", side_effect=only_ours)


def only_ours(name):
    if name != "pops-buzzer":
        raise metadata.PackageNotFoundError(name)
    return "0"


@pytest.mark.parametrize("version", ["9.2.1", "10.2.1", "10.3.0-alpha.1"])
def test_circuitpython_9_and_10_get_compiled_files(drive, deploy, buzzer, version):
    said = deploy(make_drive(drive, version))
    found = contents(drive)
    assert sorted(name for name in found if name.endswith(".py")) == STARTED
    for name in (
        "game/__init__.mpy",
        "game/engine/clock.mpy",
        "hal/parts/piezo.mpy",
        "lib/neopixel.mpy",
    ):
        assert found[name].startswith(b"C\x06\x00\x1f")
    assert b"hal/parts/piezo.py" in found["hal/parts/piezo.mpy"]  # for tracebacks
    assert "source" not in said and "All is well" in buzzer("doctor", drive)


def test_any_other_version_gets_source_and_the_reason(drive, deploy, buzzer):
    deploy(drive)
    said = buzzer("doctor", make_drive(drive, "11.0.0"), status=1)
    assert "not compiled for CircuitPython 11.0.0. Run: buzzer deploy" in said
    assert "slower to start: compiled files are checked only on CircuitPython 9 and 10" in deploy(
        drive
    )
    assert forms(drive) == {"py"} and "All is well" in buzzer("doctor", drive)


def test_a_computer_without_the_compiler_writes_source_and_says_why(drive, deploy, no_compiler):
    with no_compiler:
        assert "has no build for this computer" in deploy(drive)
    assert forms(drive) == {"py"}


def test_a_compiler_that_is_another_version_or_will_not_run_is_not_used(drive, deploy):
    with mock.patch.object(metadata, "version", return_value="1.28.0"):
        assert "pip install mpy-cross==1.27.0.post2" in deploy(drive)
    for failure in (OSError("Exec format error"), UserError("killed")):
        with mock.patch.object(_compiler, "_compile", side_effect=failure):
            assert "has no build for this computer" in deploy(drive)
    assert forms(drive) == {"py"}


def test_without_the_compiler_doctor_goes_by_the_manifest(drive, deploy, buzzer, no_compiler):
    deploy(drive)
    with no_compiler:
        assert "All is well" in buzzer("doctor", drive)
        said = buzzer("doctor", put(drive, {"game/loop.mpy": b"C\x06"}), status=1)
    assert "game/loop.mpy: changed or damaged" in said and "1 problem" in said


def test_what_a_board_cannot_run_is_named_with_its_line():
    with pytest.raises(UserError, match=r'game/chess.py would not run .*chess.py", line 2'):
        _compiler.compiled({"game/chess.py": b"\nmatch 1:\n case 1: pass"})


def test_the_zip_stays_source(tmp_path, deploy):
    deploy("--zip", tmp_path / "a.zip")
    names = zipfile.ZipFile(tmp_path / "a.zip").namelist()
    assert "game/engine/clock.py" in names and not any(name.endswith(".mpy") for name in names)


@pytest.mark.parametrize(("first", "then"), [("mpy", "py"), ("py", "mpy")])
def test_a_change_of_form_leaves_none_of_the_old_and_all_of_the_users(
    tmp_path, drive, deploy, first, then
):
    deploy(drive, *FORMS[first])
    deploy(fresh := make_drive(tmp_path / "fresh"), *FORMS[then])
    said = deploy(put(drive, {"game/chess.py": b"1", f"game/cues.{first}": b"2"}), *FORMS[then])
    theirs = {"game/chess.py": b"1", f"backup-1/game/cues.{first}": b"2"}
    assert contents(drive) == contents(fresh) | theirs and "Warning" not in said


@pytest.mark.parametrize("last", FORMS)
@pytest.mark.parametrize(("first", "then"), [("mpy", "py"), ("py", "mpy")])
@pytest.mark.parametrize(("step", "after"), [("unlink", 20), ("fsync", 0), ("fsync", 40)])
def test_a_change_of_form_that_is_cut_short_is_mended_either_way(
    drive, deploy, buzzer, first, then, last, step, after
):
    deploy(drive, *FORMS[first])
    works = iter([getattr(os, step)] * after)

    def until_cut(*arguments, **options):
        return next(works, mock.Mock(side_effect=CUT))(*arguments, **options)

    with mock.patch(f"os.{step}", until_cut):
        assert "cut short" in deploy(drive, *FORMS[then], status=2)
    assert len(forms(drive)) <= 1
    deploy(drive, *FORMS[last])
    assert forms(drive) == {last} and "All is well" in buzzer("doctor", drive)


@pytest.mark.parametrize(
    ("files", "finding"),
    [
        ({"game/rules.py": FILES["game/rules.py"]}, "game/rules.py: loaded in place of the comp"),
        ({"lib/neopixel.py": b"1"}, "lib/neopixel.py: loaded in place of the compiled"),
        ({"neopixel.py": b"1"}, "neopixel.py is loaded in place of lib/neopixel.mpy"),
        ({"hal/device/a.txt": b""}, "hal/device is loaded in place of hal/device.mpy"),
        ({"random.py": b""}, "random.py is loaded in place of CircuitPython's own"),
        ({"hal/boards.mpy": b""}, "hal/boards.mpy: empty"),
        ({"lib/neopixel.mpy": b"M\x06"}, "lib/neopixel.mpy: changed or damaged"),
    ],
)
def test_doctor_names_what_spoils_a_compiled_drive(drive, deploy, buzzer, files, finding):
    deploy(drive)
    said = buzzer("doctor", put(drive, files), status=1)
    assert finding in said and "Found 1 problem" in said
    deploy(drive)
    assert "All is well" in buzzer("doctor", drive) and forms(drive) == {"mpy"}


def test_a_whole_clone_on_top_of_compiled_files_is_one_finding(drive, deploy, buzzer):
    deploy(drive)
    said = buzzer("doctor", copy_from_clone(drive), status=1)
    assert "more: loaded in place of the compiled firmware" in said and "1 problem" in said


def test_a_compiler_that_cannot_find_its_program_costs_only_the_compiling(drive, deploy, buzzer):
    deploy(drive)
    with mock.patch.object(_compiler, "_compile", side_effect=SystemExit("No mpy-cross binary")):
        assert "All is well" in buzzer("doctor", drive)
        assert "goes as source" in deploy(drive) and forms(drive) == {"py"}


@pytest.mark.parametrize("board", ["raspberry_pi_pico", "raspberry_pi_pico_w"])
def test_a_pico_w_is_told_what_source_may_cost_it(tmp_path, deploy, board):
    said = deploy(make_drive(tmp_path / "CIRCUITPY", board=board), "--source", "--dry-run")
    assert ("may have no room" in said) == board.endswith("_w")


def test_only_a_pico_w_goes_without_line_numbers(tmp_path, deploy, buzzer):
    sizes = []
    for board in ("raspberry_pi_pico_w", "raspberry_pi_pico", "raspberry_pi_pico2_w"):
        drive = make_drive(tmp_path / board, board=board)
        deploy(drive)
        assert "All is well" in buzzer("doctor", drive)
        sizes.append((drive / "game/rules.mpy").stat().st_size)
    assert sizes[0] < sizes[1] == sizes[2]
