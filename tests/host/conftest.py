import os

import pygame
import pytest

from game import games
from host_sim import cli, ports
from host_sim.deploy import drives, firmware
from host_sim.play.drawing import _desktop
from tests.host.drive import FILES, REAL_FILES, contents, make_drive, put


@pytest.fixture(autouse=True)
def no_real_party(monkeypatch, tmp_path):
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "data")
    for name in ("XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):  # for other processes
        monkeypatch.setenv(name, str(tmp_path / "data"))


@pytest.fixture(autouse=True)
def no_real_board(monkeypatch):
    monkeypatch.setattr(ports, "consoles", list)


@pytest.fixture(autouse=True)
def closed_afterwards(monkeypatch):
    monkeypatch.setattr(games, "own_places", [])
    yield
    pygame.quit()


@pytest.fixture
def tv(monkeypatch):
    """A second display, to the right of the laptop's."""
    areas = [pygame.Rect(0, 0, 1280, 720), pygame.Rect(1280, 0, 1280, 720)]
    monkeypatch.setattr(_desktop, "areas", lambda: list(areas))
    monkeypatch.setattr(pygame.display, "get_num_displays", lambda: len(areas))
    return areas


@pytest.fixture
def drive(tmp_path):
    return make_drive(tmp_path / "CIRCUITPY")


@pytest.fixture
def buzzer(capsys, monkeypatch):
    """Runs a command, checks its exit status, and gives all that it said."""
    monkeypatch.setattr(os, "sync", lambda: None, raising=False)
    monkeypatch.setattr(drives, "mount_points", list)  # never a board that is really plugged in
    monkeypatch.setattr(firmware, "files", lambda: dict(FILES))  # for speed
    monkeypatch.setattr(firmware, "real_files", lambda: dict(REAL_FILES))

    def run(*arguments, status=0):
        result = cli.main(list(map(str, arguments)))
        said = "".join(capsys.readouterr())
        assert result == status, said
        return said

    return run


@pytest.fixture
def deploy(buzzer):
    return lambda *arguments, status=0: buzzer("deploy", *arguments, status=status)


@pytest.fixture(scope="session")
def deployed_files():
    """By deploy's flags, what it wrote to an empty drive."""
    return {}


@pytest.fixture
def install(drive, deploy, deployed_files):
    """Leaves the empty drive as a deploy would, and is quicker, for tests of what comes after."""

    def install(*flags):
        if flags not in deployed_files:
            deploy(drive, *flags)
            deployed_files[flags] = contents(drive)
        return put(drive, deployed_files[flags])

    return install
