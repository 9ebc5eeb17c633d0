"""start.py, with stand-ins for the programs that it runs."""

import runpy
import subprocess
from types import SimpleNamespace

import pytest

from tests.table import ROOT


@pytest.fixture
def set_up(tmp_path, monkeypatch):
    """Gives the modules that were run, with their first argument."""
    (tmp_path / ".venv").mkdir()
    (tmp_path / "pyproject.toml").write_text("")
    (tmp_path / "start.py").write_bytes((ROOT / "start.py").read_bytes())
    start = runpy.run_path(str(tmp_path / "start.py"))

    def run(python_status=0, pip_status=0):
        calls = []

        def call(command, **_):
            calls.append(" ".join(command[2:4]))
            return pip_status if "pip" in command else 0

        done = SimpleNamespace(returncode=python_status)
        monkeypatch.setattr(subprocess, "run", lambda *_, **__: done)
        monkeypatch.setattr(subprocess, "call", call)
        start["set_up"](dev=False)
        return calls

    return run


def test_it_installs_once_and_again_when_its_python_has_gone(set_up):
    assert set_up() == ["pip install"] and set_up() == []
    assert set_up(python_status=103) == ["venv --clear", "pip install"]


def test_the_path_to_the_clone_is_written_without_its_accents(set_up, tmp_path):
    pointer = tmp_path / ".venv/Lib/site-packages/_pops_buzzer.pth"
    pointer.parent.mkdir(parents=True)
    pointer.write_text("C:/Zoë", "utf-8")
    set_up()
    assert pointer.read_text("ascii").replace("\\", "/") == "../../.."


def test_on_linux_a_failed_install_says_what_a_new_python_needs(set_up, monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    with pytest.raises(SystemExit, match="(?s)sysv-ipc.*build-essential python3-dev"):
        set_up(pip_status=1)
