"""Measures the firmware and three baselines under real CircuitPython, on an emulated Pico."""

import argparse
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from tests.bench import chart, trials
from tests.bench.pico import Pico, install_emulator

BASELINES = ("keypad", "debouncer", "polling")
LIBRARIES = BASELINES[:2]


def rows(f):
    """(what, the figure as text, whether it meets its target; None where there is none)."""
    for sense in ("sound", "light"):
        median, worst = (min(f[f"{b} {sense} {s}"] for b in LIBRARIES) for s in ("median", "worst"))
        for name in (*BASELINES, "buzzer"):
            own_median, own_worst = f[f"{name} {sense} median"], f[f"{name} {sense} worst"]
            met = own_median <= median / 2 and own_worst <= 10 and own_worst < worst
            text = f"{own_median:.1f} / {own_worst:.1f} ms"
            yield (
                f"Press to {sense}, median / worst: {name}",
                text,
                met if name == "buzzer" else None,
            )
    for name, length in (("battle", 15_000), ("artist", 30_000)):
        for key in (name, f"{name} across wrap"):
            yield f"To the time's-up sound: {key}", f"{f[key]:.1f} ms", abs(f[key] - length) <= 10
    yield "Bounce: worst answer", f"{f['bounce worst']:.1f} ms", f["bounce worst"] <= 20
    yield "Bounce: presses lost or doubled", f["bounce miscounted"], not f["bounce miscounted"]
    yield "Spikes answered, of 50", f["spikes answered"], not f["spikes answered"]
    yield "Frames in the slowest second", f["frame rate"], f["frame rate"] >= 50
    yield f"Heap taken by {f['passes']} eventless passes", f"{f['allocated']} B", not f["allocated"]
    yield "Free heap", f"{f['free']:.0f} KB", f["free"] >= 100
    in_time = None if "word" in f else f["start"] <= 1500  # a screen's driver takes longer
    yield "Start to the first press that counts", f"{f['start']:.0f} ms", in_time
    if "word" in f:
        yield "New word on the screen, worst", f"{f['word']:.0f} ms", f["word"] <= 100
    for key in ("clean events", "round events", "other games"):
        yield f"Console: {key}", "right" if f[key] else "wrong", f[key]


def main():
    parser = argparse.ArgumentParser(prog="start.py bench", description=__doc__)
    parser.add_argument("uf2", type=Path, help="CircuitPython for the Raspberry Pi Pico")
    parser.add_argument("bootrom", type=Path, help="the RP2040's boot ROM")
    parser.add_argument("--slow-flash", action="store_true", help="charge for flash cache misses")
    parser.add_argument("--screen", action="store_true", help="fit an SSD1306")
    parser.add_argument("--chart", type=Path, metavar="SVG", help="draw the latencies")
    options = parser.parse_args()
    for path in (options.uf2, options.bootrom):
        if not path.is_file():
            parser.error(f"{path} is no file")

    install_emulator()
    flags = ("--slow-flash",) * options.slow_flash + ("--screen",) * options.screen
    pico = Pico(options.uf2, options.bootrom, flags)
    runs = [trials.bouncing, trials.clean, trials.other_games, trials.heap]
    runs += [partial(trials.baseline, name=name) for name in BASELINES]
    print("Emulating about five minutes of play; this takes about 9 on two cores.", file=sys.stderr)
    figures = {}
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for result in pool.map(lambda run: run(pico), runs):
            figures |= result

    table = list(rows(figures))
    for what, figure, met in table:
        print(f"{what:<48}{figure:>18}  {'' if met is None else 'ok' if met else 'MISSED'}")
    if options.chart:
        options.chart.write_text(chart.svg(figures))
    return int(any(met is False for _, _, met in table))


sys.exit(main())
