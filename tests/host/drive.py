"""A folder that stands for a CIRCUITPY drive."""

import pytest

from game.files import folder
from game.files.survey import all_entries
from game.files.text import DISK
from host_sim.deploy import _compiler, firmware

FILES = firmware.files()
COMPILED = _compiler.compiled(FILES)


def make_drive(path, version="9.2.1", board="raspberry_pi_pico", chip="rp2040"):
    path.mkdir(parents=True, exist_ok=True)
    boot_out = f"Adafruit CircuitPython {version} on 2024-11-20; A board with {chip}\r\n"
    return put(path, {"boot_out.txt": f"{boot_out}Board ID:{board}\r\n".encode()})


def put(drive, files):
    for name, content in files.items():
        (drive / name).parent.mkdir(parents=True, exist_ok=True)
        (drive / name).write_bytes(content)
    return drive


def contents(drive):
    return {
        p.relative_to(drive).as_posix(): p.read_bytes() for p in drive.rglob("*") if p.is_file()
    }


def lists_in(settings, kind):
    """By name, the entries of each list that a game with these settings would open."""
    disk = settings.disk or DISK
    found = folder.open_lists(
        getattr(settings, f"{kind}_folder"),
        pytest.fail,
        "",
        only=settings.lists,
        disk=disk,
    )
    return {name: all_entries(source._path, [], disk) for name, source in found}
