"""CircuitPython 9's stack holds about 22 calls. An import or a larger frame needs the rest."""

import inspect
import sys

import pytest

from game import games
from tests.fakes import World
from tests.table import ROOT

FIRMWARE = tuple(str(ROOT / name) for name in ("code.py", "game", "hal"))
ODD_LIST = ("1. Café “x”\n- Two\nTitle\n===\n" + "é" * 70).encode() + b"\ncaf\xe9"
# A category, skips, turns that run out, a team's point, and both buttons for a new deck.
STEPS = (
    "1 side|2 tap|3 tap|4 tap|7 tap|8 side|9 tap|12 tap|13 side|14 tap|20 team1|21 team2|"
    "25 down|25 side-down|29 up|29 side-up|30 tap|34 end"
)


# A round with a steal and a slip, and then a new game.
RACE = (
    "1 tap|2 team1|8 tap|9 hold|12 tap|13 tap|14 tap|15 hold|18 tap|19 tap|20 tap|21 hold|25 tap|"
    "27 tap|29 tap|31 tap|33 tap|35 tap|38 side|39 tap|40 tap|41 hold|45 tap|48 tap|51 tap|52 tap|"
    "55 down|55 side-down|59 up|59 side-up|60 end"
)


@pytest.mark.parametrize("lists", [2, 10])
@pytest.mark.parametrize("game", games.NAMES)
def test_calls_nest_no_deeper_than_nineteen(game, lists):
    folders = ("words", "prompts", "names")
    files = {f"{folder}/{n}.txt": ODD_LIST for folder in folders for n in range(lists)}
    files |= {f"artists/{n}.txt": ODD_LIST + f"\nÉ{n}\nÈ{n}\nÊ{n}\nË{n}".encode() for n in "ab"}
    notes = "Café “x” = é\n" + "".join(f"{e}{n} = “é”\n" for e in "ÉÈÊË" for n in "ab")
    files |= {name[:-3] + "notes": notes.encode() for name in files}
    settings = f"BUZZER_GAME = {game}\nBUZZER_DECK_SIZE = 2\n"
    settings += "".join(f"BUZZER_{key}_SECONDS = 3\n" for key in ("BATTLE", "TURN", "ROUND"))
    calls, deepest, counts = [], [], {}

    def note(frame, event, argument):
        code = frame.f_code
        if code not in counts:
            on_the_heap = code.co_flags & inspect.CO_GENERATOR
            counts[code] = code.co_filename.startswith(FIRMWARE) and not on_the_heap
        if not counts[code]:
            return None
        if event == "call":
            frame.f_trace_lines = False
            calls.append(code.co_name)
            if len(calls) > len(deepest):
                deepest[:] = calls
        elif event == "return":
            calls.pop()
        return note

    world = World(screen="fitted", without=["neopixel"])
    world.sleep = lambda seconds: World.sleep(world, 0.4)  # late passes nest deepest
    sys.settrace(note)
    try:
        world.run(RACE if game == "chart-race" else STEPS, settings, files=files)
    finally:
        sys.settrace(None)
    assert 14 < len(deepest) <= 19 and "Traceback" not in world.console, deepest
    assert game != "chart-race" or {"round_over", "new_game"} <= set(world.names)
