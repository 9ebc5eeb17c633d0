"""Sets up .venv if needed, and then runs a command in it.

python3 start.py            play
python3 start.py ARGS...    buzzer ARGS..., such as "deploy"
python3 start.py test       run the tests
python3 start.py bench ...  run the benchmark
"""

from __future__ import annotations

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
DEV_COMMANDS = {"test": "pytest", "bench": "tests.bench"}
NEEDS_COMPILER = """
If it could not build sysv-ipc or another package, this Python is too new for a ready-made one.
On Debian or Ubuntu: sudo apt install build-essential python3-dev"""


def venv_works() -> bool:
    """Runs the venv's Python: on Windows the file outlives the installation that it needs."""
    try:
        result = subprocess.run([str(PYTHON), "-c", "import pip"], capture_output=True)
    except OSError:
        return False
    return result.returncode == 0


def set_up(dev: bool) -> None:
    stamp = VENV / ("installed-dev" if dev else "installed")
    wanted = os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()
    works = venv_works()
    if works and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Setting up .venv; this happens once and takes a minute.", file=sys.stderr)
    if not works and subprocess.call([sys.executable, "-m", "venv", "--clear", str(VENV)]):
        sys.exit("Could not make .venv. On Debian or Ubuntu: sudo apt install python3-venv")
    install = [str(PYTHON), "-m", "pip", "install", "-q", "-e", ".[dev]" if dev else "."]
    if subprocess.call(install, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        hint = NEEDS_COMPILER if sys.platform == "linux" else ""
        sys.exit("Could not install the packages; pip says why above." + hint)
    # pip writes this folder's path to a .pth file in UTF-8, and Python on Windows misreads any
    # accents in it. A relative path has none.
    for pth_file in VENV.rglob("*pops_buzzer.pth"):
        pth_file.write_text(os.path.relpath(ROOT, pth_file.parent))
    stamp.write_bytes(wanted)


def main(arguments: list[str]) -> int:
    module = DEV_COMMANDS.get(arguments[0]) if arguments else None
    # No __pycache__ may appear in game/ and hal/, which people drag to a small drive.
    os.environ["PYTHONPYCACHEPREFIX"] = str(VENV / "pycache")
    set_up(dev=bool(module))
    command = [module, *arguments[1:]] if module else ["host_sim", *arguments]
    folder = None
    if module == "pytest":
        folder = ROOT
        command[1:1] = ["--numprocesses", "auto", "--maxprocesses", "8", "--dist", "worksteal"]
        # The workers are sent their path in UTF-8, which Windows would read in its own code page.
        os.environ["PYTHONIOENCODING"] = "utf-8"
    with subprocess.Popen([str(PYTHON), "-m", *command], cwd=folder) as process:
        while True:
            try:
                return process.wait()
            except KeyboardInterrupt:
                pass  # The command got Ctrl-C too, and ends in its own way.


if __name__ == "__main__":
    if sys.version_info < (3, 10):  # noqa: UP036
        sys.exit("pops-buzzer needs Python 3.10 or later.")
    sys.exit(main(sys.argv[1:]))
