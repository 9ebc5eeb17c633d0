"""A folder that stands for a CIRCUITPY drive."""

import os

import pytest

from game.files import folder
from game.files.survey import all_entries
from game.files.text import DISK
from host_sim.deploy import _compiler, firmware

FILES = firmware.files()
REAL_FILES = firmware.real_files()
COMPILED = _compiler.compiled(FILES)


def make_drive(path, version="9.2.1", board="raspberry_pi_pico", chip="rp2040"):
    path.mkdir(parents=True, exist_ok=True)
    boot_out = f"Adafruit CircuitPython {version} on 2024-11-20; A board with {chip}\r\n"
    return put(path, {"boot_out.txt": f"{boot_out}Board ID:{board}\r\n".encode()})


def put(drive, files):
    for place in {name.rpartition("/")[0] for name in files}:
        os.makedirs(drive / place, exist_ok=True)
    for name, content in files.items():
        with open(f"{drive}/{name}", "wb") as file:
            file.write(content)
    return drive


def contents(drive):
    found = {}
    for place, _, names in os.walk(drive):
        inside = os.path.relpath(place, drive).replace(os.sep, "/")
        for name in names:
            if os.path.isfile(path := os.path.join(place, name)):
                with open(path, "rb") as file:
                    found[f"{inside}/{name}".removeprefix("./")] = file.read()
    return found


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
