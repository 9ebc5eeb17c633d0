"""Programs that were written against a release print today what they printed then."""

import shutil
import subprocess
import sys

import pytest

from tests.board.test_micropython import MICROPYTHON, run_drive
from tests.fakes import World
from tests.host.drive import COMPILED, FILES, put
from tests.table import ROOT
from tests.test_shape import MOVED

RELEASES = [ROOT / "tests/released" / folder for folder in ("", "d355e97", "01a6adb")]
PROP_MAKER = "adafruit_feather_rp2040_prop_maker"
WORDS = {"words/Ours.txt": b"Kazoo"}


def on_cpython(drive):
    return World(PROP_MAKER, screen="fitted").run("9 end", drive=drive).console


def on_micropython(drive):
    if not MICROPYTHON:
        pytest.skip("micropython is not on the PATH")
    return run_drive(drive, [], 9000, "screen")


@pytest.fixture(params=[on_cpython, on_micropython])
def run(request):
    return request.param


@pytest.fixture(params=[FILES, COMPILED], ids=["source", "compiled"])
def drive(request, tmp_path):
    return put(tmp_path, request.param)


@pytest.mark.parametrize("release", RELEASES, ids=["718bdd3", "d355e97", "01a6adb"])
class TestRelease:
    def test_every_module_of_the_board_imports(self, release, drive, run):
        names = (release / "modules.txt").read_text().split()
        names = [name for name in names if not name.startswith(("host_sim", "hal.blinka"))]
        program = "".join(f"import {name}\n" for name in names) + "print('all')"
        assert len(names) > 25 and run(put(drive, {"code.py": program.encode()})) == "all\n"

    def test_every_module_imports_on_a_computer(self, release):
        names = (release / "modules.txt").read_text().split()
        program = f"""if True:
            import sys
            from tests.fakes import World, display, hardware
            sys.modules.update(hardware.modules(World()) | display.modules(World()))
            for name in {names}:
                __import__(name)"""
        subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)

    def test_the_boards_old_paths(self, release, drive, run):
        shutil.rmtree(drive / "words")
        put(drive, WORDS | {"code.py": (release / "old_paths_board.py").read_bytes()})
        assert run(drive) == (release / "old_paths_board.out").read_text()

    @pytest.mark.skipif(not MICROPYTHON, reason="micropython is not on the PATH")
    def test_its_code_py(self, release, drive):
        put(drive, {"code.py": (release / "code.txt").read_bytes()})
        put(drive, {"settings.toml": b"BUZZER_BATTLE_SECONDS = 9"})
        said = run_drive(drive, [[1000, 0, True], [1100, 0, False]], 2000)
        assert "1000 ms: battle, 9000 ms left" in said and "Warning" not in said


@pytest.mark.parametrize("release", RELEASES[::2], ids=["718bdd3", "01a6adb"])
def test_the_laptops_old_paths(release):
    program = release / "old_paths_laptop.py"
    done = subprocess.run([sys.executable, program], cwd=ROOT, capture_output=True, text=True)
    said = [line for line in done.stdout.splitlines() if not line.startswith("pygame")]
    assert said == program.with_suffix(".out").read_text().splitlines(), done.stderr


def test_every_old_path_is_in_one_of_those_programs():
    programs = "".join(path.read_text("utf-8") for path in RELEASES[0].rglob("old_paths_*.py"))
    moved = [name.rpartition(".")[2] for name in MOVED]
    assert len(moved) > 40 and [name for name in moved if f"{name}." not in programs] == []


@pytest.mark.skipif(not MICROPYTHON, reason="micropython is not on the PATH")
def test_a_board_and_a_game_that_code_py_adds_outlive_a_fault(drive):
    additions = b"""if True:
        import board, hal.boards, game.games, game.loop
        board.board_id = "ours"
        hal.boards.BOARDS["ours"] = hal.boards.Board({"BUTTON_PIN": "GP14"})
        game.games.NAMES += ("egg-timer",)
        def fail_once(loop, run=game.loop.Loop.run):
            game.loop.Loop.run = run
            raise OSError("once")
        game.loop.Loop.run = fail_once
    \n"""
    put(drive, {"code.py": additions + FILES["code.py"], "settings.toml": b"BUZZER_GAME=egg-timer"})
    put(drive, {"game/egg_timer.py": (RELEASES[0] / "egg_timer.py").read_bytes()})
    said = run_drive(drive, [[1000, 0, True], [1100, 0, False]], 2000, "faulty")
    assert said.count("ready Egg Timer") == 2 and "boil, 60000 ms left" in said
