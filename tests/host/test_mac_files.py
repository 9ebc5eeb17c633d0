"""The ._ files of macOS, on a folder where they appear as they are said to on a FAT drive."""

import os
import zipfile
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import pytest

from tests.host.drive import FILES, contents, put

TWIN = b"\0\5\x16\7".ljust(4096, b"\0")


def twin(path):
    return Path(path).with_name("._" + Path(path).name)


def twins(drive):
    return {path.relative_to(drive).as_posix() for path in drive.rglob("._*")}


def as_finder_leaves_it(drive):
    for path in list(drive.rglob("*")):
        twin(path).write_bytes(TWIN)
    return drive


@pytest.fixture
def on_a_mac(drive, deploy, monkeypatch):
    """Each new file and folder gets a twin, which follows it. Gives their count at each write."""
    counts, mkdir, replace = [], Path.mkdir, os.replace

    def make_folder(path, *arguments, **options):
        is_new = not path.exists()
        mkdir(path, *arguments, **options)
        if is_new and drive in path.parents:
            twin(path).write_bytes(TWIN)

    def flush(_):
        (drive / "._.pops-buzzer.tmp").write_bytes(TWIN)
        counts.append(len(twins(drive)))

    def move(old, new):
        replace(old, new)
        if twin(old).exists():
            replace(twin(old), twin(new))

    monkeypatch.setattr(Path, "mkdir", make_folder)
    monkeypatch.setattr(os, "fsync", flush)
    monkeypatch.setattr(os, "replace", move)
    return counts


def test_they_are_removed_as_it_goes(drive, deploy, on_a_mac):
    (drive / "code.py").write_bytes(b"theirs")
    deploy(drive)
    assert len(on_a_mac) > 50 and 1 <= max(on_a_mac) <= 3 and twins(drive) == set()


def test_a_later_run_removes_ours_and_never_the_users(drive, deploy):
    deploy(drive)
    put(drive, {"words/Places.txt": b"Home", "words/Ours.txt": b"Rex", "lib/x/y.py": b""})
    before = contents(put(as_finder_leaves_it(drive), {"._.pops-buzzer.tmp": TWIN}))
    assert "hidden ._ files" in deploy(drive, "--dry-run") and contents(drive) == before
    assert "up to date" in deploy(drive)
    assert twins(drive) == {
        *("._boot_out.txt", "._settings.toml", "words/._Places.txt", "words/._Ours.txt"),
        *("lib/._x", "lib/x/._y.py"),
    }
    assert "hidden" not in deploy(drive)


def test_they_go_with_a_file_that_is_removed_or_backed_up(drive, deploy):
    with mock.patch(
        "host_sim.deploy.firmware.files", return_value=FILES | {"hal/old/a.py": b"A = 1"}
    ):
        deploy(drive)
    deploy(as_finder_leaves_it(put(drive, {"code.py": b"theirs"})))
    assert twins(drive) == {"._boot_out.txt", "._settings.toml", "backup-1/._code.py"}
    assert not (drive / "hal/old").exists()
    assert "An earlier run backed up code.py to backup-1/" in deploy(drive, "--source")


def test_the_room_that_they_take_counts_as_free(drive, deploy):
    deploy(drive)
    (drive / "code.py").unlink()
    with mock.patch("shutil.disk_usage", return_value=SimpleNamespace(free=0)):
        assert "too full" in deploy(drive, status=2)
        assert "Wrote 1 file" in deploy(as_finder_leaves_it(drive))


def test_the_zips_read_me_says_how_to_copy(tmp_path, deploy):
    assert "On a Mac" in deploy("--zip", tmp_path / "a.zip")
    with zipfile.ZipFile(tmp_path / "a.zip") as archive:
        assert b"cp -RX . /Volumes/CIRCUITPY/" in archive.read("pops-buzzer-read-me.txt")
