"""The board's code under MicroPython's Unix port, which CircuitPython is built on."""

import json
import random
import re
import shutil
import subprocess

import pytest

from game import games
from host_sim.scripts.script import Edge, Script
from tests.host.drive import COMPILED, put
from tests.plain_copy import copy_from_clone
from tests.table import POPS, ROOT, TIMES_UP, events

MICROPYTHON = shutil.which("micropython")
pytestmark = pytest.mark.skipif(not MICROPYTHON, reason="micropython is not on the PATH")
GAPS = [1, 30, 49, 50, 100, 100, 150, 200, 400, 500, 1999, 2000, 3000, 14_000, 31_000]


def random_script(seed, count, rest_ms):
    chance, ms, closed, edges = random.Random(seed), 100, [False, False], []
    for _ in range(count):
        ms += chance.choice(GAPS)
        button = int(chance.random() < 0.2)
        closed[button] = not closed[button]
        edges.append(Edge(ms, button, closed[button]))
    return Script(edges, ms + rest_ms)


def run_drive(drive, edges, end_ms, mode="free"):
    """What its code.py prints. A compiled file gets MicroPython's first byte back."""
    for path in drive.rglob("*.mpy"):
        path.write_bytes(b"M" + path.read_bytes()[1:])
    (drive / "edges.json").write_text(json.dumps(edges))
    command = [MICROPYTHON, ROOT / "tests/board/micropython_rig.py", str(end_ms), mode]
    done = subprocess.run(command, cwd=drive, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def on_micropython(folder, game, steps, heap):
    put(folder, COMPILED | {"settings.toml": f"\ufeffBUZZER_GAME = “{game}”\r\n".encode()})
    shutil.rmtree(folder / "prompts")
    said = run_drive(folder, steps.edges, steps.end + 4, heap)
    assert said.count("Warning") == said.count("needs a screen")
    assert int(said.split()[-1]) > 1000  # frames drawn
    lines = re.findall(r"^(\d+) ms: (\w+).*?(?:, (\d+) ms left)?$", said, re.MULTILINE)
    return [(int(ms), name, int(left or 0)) for ms, name, left in lines[1:]]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", games.NAMES)
def test_it_gives_the_same_events_as_cpython(tmp_path, game, seed):
    steps = random_script(seed, 80, 100_000)
    assert on_micropython(tmp_path, game, steps, "free") == events(steps, game)


@pytest.mark.parametrize("game", [POPS, TIMES_UP])
def test_an_hour_with_the_heap_locked_allocates_nothing(tmp_path, game):
    steps = random_script(9, 900, 700_000)
    assert steps.end > 3_600_000
    assert on_micropython(tmp_path, game, steps, "locked") == events(steps, game)


def test_a_traceback_from_a_compiled_file_has_the_sources_line(tmp_path):
    program = """if True:
        import sys, game.engine.clock
        try:
            game.engine.clock.Countdown().start(1, None)
        except TypeError as error:
            sys.print_exception(error)"""
    said = run_drive(put(tmp_path, COMPILED | {"code.py": program.encode()}), [], 1)
    name, number = re.findall(r'File "(.*)", line (\d+)', said)[-1]
    line = (ROOT / name).read_text().splitlines()[int(number) - 1]
    assert (name, line.strip()) == ("game/engine/clock.py", "self.ends = now + self._frozen")


def test_a_plain_copy_lights_the_ring_before_it_compiles_the_games_and_keeps_it_moving(tmp_path):
    put(
        copy_from_clone(tmp_path), {"settings.toml": b"[buzzer]\npixel_count = 40\ngame = times-up"}
    )
    loading, playing = run_drive(tmp_path, [(100, 0, True), (200, 0, False)], 400).split("ready")
    *frames, dark = [line for line in loading.splitlines() if line.startswith("lit")]
    assert frames[:2] == ["lit 40 [1, 2, 3] False", "lit 40 [2, 3, 4] False"]
    assert len(set(frames)) == len(frames) > 15 and dark == "lit 40 [] True"
    assert "turn" in playing and "Warning" not in playing


def test_a_plain_copy_plays_though_the_first_light_fails(tmp_path):
    put(copy_from_clone(tmp_path), {"hal/parts/pixels.py": b"import no_such_module"})
    assert "battle" in run_drive(tmp_path, [(100, 0, True)], 400)


def test_a_compiled_drive_loads_no_first_light(tmp_path):
    said = run_drive(put(tmp_path, COMPILED), [], 100)
    assert "ready" in said and "lit" not in said
