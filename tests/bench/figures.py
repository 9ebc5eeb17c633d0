"""What the trials share: reading answers off a trace."""

import math
import statistics
from pathlib import Path

from host_sim.deploy import firmware
from host_sim.deploy.strip import strip

SKETCHES = Path(__file__).parent / "sketches"
BOOTED_MS = 5000
PICO_W = ("pico_w.py", "free_probe.py")
CLICK_HZ, BATTLE_HZ, TIME_UP_HZ = 3520, 2217, 4186


def delay(moment, responses):
    return next((ms - moment for ms in responses if ms > moment), math.inf)


def latencies(name, trace, presses):
    figures = {}
    answers = {"sound": trace.tones(CLICK_HZ, BATTLE_HZ), "light": trace.flashes()}
    for sense, responses in answers.items():
        delays = [delay(press, responses) for press in presses]
        figures[f"{name} {sense} median"] = statistics.median(delays)
        figures[f"{name} {sense} worst"] = max(delays)
    return figures


def names(trace):
    return [name for name, _ in trace.events()]


def probed(*sketches):
    """Files that run the firmware with these sketches' probes in place."""
    probes = b"".join(strip((SKETCHES / name).read_bytes()) for name in sketches)
    return {"code.py": probes + firmware.files()["code.py"]}


def sketch(pico, name):
    """A sketch for a Pico's pins, moved to a MacroPad's if need be."""
    source = (SKETCHES / name).read_bytes()
    moves = {b"GP14": b"KEY8", b"GP16, 16": b"NEOPIXEL, 12", b"GP18": b"SPEAKER"}
    for pin, key in moves.items() if pico.is_macropad else ():
        source = source.replace(pin, key)
    return source


def least_free(trace):
    return min(int(line.split()[1]) for line in trace.console() if line.startswith("heap")) / 1024
