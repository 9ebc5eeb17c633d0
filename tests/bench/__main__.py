"""Measures the firmware and three baselines under real CircuitPython, on an emulated board."""

import argparse
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path

from game import games
from host_sim.deploy import firmware
from tests.bench import (
    chart,
    key_trials,
    kit_games,
    limit_trials,
    link_trials,
    plain_trials,
    quick,
    screen_trials,
    trials,
    whole_games,
)
from tests.bench.pico import MACROPAD, Pico, install_emulator

BASELINES = ("keypad", "debouncer", "polling")
ALONE = {"sound": 2.3, "light": 3.3}  # the most for a median, in milliseconds
NOTED = ("deck-of-fame", "chart-race")
LINKED = {"sound": 2.3, "light": 3.9}  # The edge is sent to the laptop before the flash.
SHARES = {"sound": 0.23, "light": 0.31}  # of adafruit_debouncer's median
# What a MacroPad is held to; docs/benchmark.md says why.
MACROPAD_SLOWER_MS = 0.3
MACROPAD_SHARES = {"sound": 0.28, "light": 0.34}
MACROPAD_DEALT_MS = 1350


def answer_runs(pico, screen):
    runs = [trials.bouncing, trials.clean, trials.refereed, trials.choosing, trials.heap]
    runs += [screen_trials.words] * screen
    runs += [partial(trials.baseline, name=name) for name in BASELINES]
    return [partial(run, pico) for run in runs]


def answer_rows(f, screen):
    """(what, the figure as text, whether it meets its target; None where there is none)."""
    for sense, share in (MACROPAD_SHARES if f["macropad"] else SHARES).items():
        for name in (*BASELINES, "big", "team"):
            median, worst = f[f"{name} {sense} median"], f[f"{name} {sense} worst"]
            own = round(median / f[f"debouncer {sense} median"], 2)
            met = None if name in BASELINES else own <= share and worst <= (12 if screen else 5)
            text = f"{median:.2f} ({own:.2f}) / {worst:.2f} ms"
            yield f"Press to {sense}, median (share) / worst: {name}", text, met
    yield at_most(
        f,
        "Press to the team's own sound: the first of all",
        "first team press",
        f["later team press"] + 1,
    )
    yield at_most(f, "The same: the slowest of the rest", "later team press")
    for name, length in (("battle", 15_000), ("artist", 30_000)):
        for key in (name, f"{name} across wrap"):
            yield f"To the time's-up sound: {key}", f"{f[key]:.1f} ms", abs(f[key] - length) <= 10
    yield at_most(f, "Bounce: worst answer", "bounce worst", 20)
    yield "Bounce: presses lost or doubled", f["bounce miscounted"], not f["bounce miscounted"]
    yield "Spikes answered, of 200", f["spikes answered"], not f["spikes answered"]
    yield "Frames in the slowest second", f["frame rate"], f["frame rate"] >= 50
    yield f"Heap taken by {f['passes']} quiet passes", f"{f['allocated']} B", not f["allocated"]
    if screen:
        yield at_most(f, "New word on the screen, median", "word median")
        yield at_most(f, "New word on the screen, worst", "word worst", 150)
        drawing = f["presses while drawing"]
        yield at_most(f, "Press to sound while it draws, median", "drawing median")
        yield at_most(f, f"Press to sound while it draws, worst of {drawing}", "drawing worst", 12)
        yield at_most(f, "The same, counting those while a word is dealt", "dealing worst", 12)
    for key in ["clean events", "round events", "refereed battle", "choosing"] + ["words"] * screen:
        yield right(f, key)


def game_starts():
    """By the figure's name: the files for each game, and for two also without their notes."""
    starts = {}
    for game in games.NAMES[1:]:
        starts[f"start {game}"] = {"settings.toml": f'BUZZER_GAME = "{game}"'.encode()}
    no_notes = dict.fromkeys(name for name in firmware.files() if name.endswith(".notes"))
    return starts | {
        f"start {game}, no notes": starts[f"start {game}"] | no_notes for game in NOTED
    }


def game_targets(f):
    targets = dict.fromkeys(game_starts(), 1200)
    for game in NOTED:
        most = MACROPAD_DEALT_MS if f["macropad"] else 1200
        targets[f"start {game}, no notes"] = most
        targets[f"start {game}"] = min(most, f[f"start {game}, no notes"] + 100)
    return targets


def median_target(f, most):
    return most + MACROPAD_SLOWER_MS if f["macropad"] else most


def start_runs(pico, screen):
    runs = [partial(trials.start, pico), partial(trials.ring_only, pico)]
    runs += [partial(trials.start, pico, files, name) for name, files in game_starts().items()]
    quiz = kit_games.QUIZ | {"settings.toml": b'BUZZER_GAME = "quiz-night"'}
    runs += [partial(trials.start, pico, quiz, "start quiz"), partial(kit_games.broken_game, pico)]
    return [*runs, partial(screen_trials.many_lists, pico)]


def start_rows(f, screen):
    yield at_most(f, "Start to Ready: a sketch that only lights the ring", "start ring only")
    targets = {"start": 1200 if f["macropad"] else 750 if screen else 600, "start 50 lists": 1500}
    targets |= game_targets(f) | {"start quiz": 1200}
    for key, most in targets.items():
        yield at_most(f, f"Start to Ready: {key[6:] or 'as deployed'}", key, most)
        yield right(f, f"{key} press")
    key = "start beside a broken game"
    yield at_most(f, f"Start to Ready: {key[6:]}", key, targets["start"])
    yield right(f, "broken game")


def game_runs(pico, screen):
    forms = (as_pico_w(pico), replace(pico, source=True))
    plays = (kit_games.chart_race, kit_games.quiz, *whole_games.GAMES)
    return [partial(game, form) for game in plays for form in forms if screen]


def game_rows(f, screen):
    for key in sorted(key for key in f if key.startswith("whole ")):
        yield f"Plays: {key[6:]}", f"{f['free ' + key[6:]]:.1f} KB free", f[key]


def limit_runs(pico, screen):
    runs = [limit_trials.largest, limit_trials.short_deck, limit_trials.long_tunes]
    runs += [limit_trials.early_hold_and_knock, limit_trials.cramped_race]
    return [partial(run, as_pico_w(pico)) for run in runs if screen and not pico.is_macropad]


def limit_rows(f, screen):
    for name in [key[6:] for key in f if key.startswith("limit ")]:
        yield f"Limits: {name}", "plays" if f[f"limit {name}"] else "fails", f[f"limit {name}"]
        yield at_most(f, "  start to Ready", f"ready {name}")
        yield at_most(f, "  the longest that the ring stood still", f"still {name}", 1000)
        yield from ((f"  {line}", "", None) for line in f[f"said {name}"])


def plain_runs(pico, screen):
    runs = [] if pico.is_macropad else [plain_trials.too_small]
    runs += [plain_trials.three_gestures, plain_trials.deepest_imports]
    return [partial(run, replace(pico, source=True)) for run in runs if screen]


def plain_rows(f, screen):
    if not screen:
        return
    for name in ("as it comes", "the most to load"):
        yield at_most(f, f"Plain copy, {name}: first light", f"plain light {name}", 1200)
        yield at_most(f, "  start to Ready", f"plain ready {name}")
        yield at_most(f, "  the longest that the ring stood still", f"plain still {name}", 500)
    yield from (right(f, f"plain {key}") for key in ("gestures", "subclass"))
    if not f["macropad"]:
        yield right(f, "plain too small")


def key_runs(pico, screen):
    return [partial(run, pico) for run in (key_trials.palm, key_trials.lights) if pico.is_macropad]


def key_rows(f, screen):
    if f["macropad"]:
        yield at_most(f, "A palm on nine bouncing keys, to sound: worst", "palm sound worst", 20)
        yield from (right(f, key) for key in ("palm", "amplifier", "jobs", "drain"))


def link_runs(pico, screen):
    runs = [link_trials.words, link_trials.answers, link_trials.forwarder]
    return [partial(run, pico) for run in runs if screen]


def link_rows(f, screen):
    if not screen:
        return
    for sense, most in LINKED.items():
        what = f"Linked: press to {sense}, median"
        yield at_most(f, what, f"linked {sense} median", median_target(f, most))
        yield at_most(f, f"Linked: press to {sense}, worst", f"linked {sense} worst", 12)
    yield at_most(f, "  to sound while the screen draws, worst", "linked drawing worst", 12)
    edges = {"linked": "linked", "drawing": "while the screen draws", "bare": "a bare sketch"}
    for key, name in edges.items():
        for figure, most in (("median", 3.5 if key == "drawing" else 3), ("worst", 12)):
            what = f"Press to the laptop, {figure}: {name}"
            yield at_most(f, what, f"{key} edge {figure}", None if key == "bare" else most)
    yield (
        "Linked: frames in the slowest second",
        f["linked frame rate"],
        f["linked frame rate"] >= 60,
    )
    for what, key, most in (
        ("frame on the ring", "frame", 5),
        ("word on show", "linked word", 150),
    ):
        yield at_most(f, f"From its arrival to a {what}, median", f"{key} median")
        yield at_most(f, f"From its arrival to a {what}, worst", f"{key} worst", most)
    yield at_most(f, "From the laptop's request to the link", "link time", 3000)
    yield at_most(f, "From the laptop's last word to Ready", "alone time", 3000)
    yield right(f, "link")


def quick_runs(pico, screen):
    """The longest come first, so that both cores finish together."""
    each_game = [kit_games.one_race_round, quick.small_deck_of_fame, *whole_games.GAMES[1:]]
    on_pico_w = [] if pico.is_macropad else [limit_trials.cramped_race]
    on_pico_w += [*each_game, kit_games.quiz]
    runs = [partial(quick.slaps, pico), partial(quick.answers, pico)]
    runs += [partial(run, as_pico_w(pico)) for run in on_pico_w]
    runs += [partial(run, replace(pico, source=True)) for run in each_game]
    runs += plain_runs(pico, screen) + key_runs(pico, screen)
    runs += [partial(quick.unread_console, pico), partial(quick.ready, pico, "start")]
    if not pico.is_macropad:
        runs.append(partial(quick.ready, replace(pico, flags=("--slow-flash",)), "start no screen"))
    return runs + [partial(quick.ready, pico, *start) for start in game_starts().items()]


def quick_rows(f, screen):
    for sense, median in ALONE.items():
        yield at_most(
            f, f"Press to {sense}, median", f"big {sense} median", median_target(f, median)
        )
        yield at_most(f, f"Press to {sense}, worst", f"big {sense} worst", 12)
    yield at_most(f, "The time's-up sound is late by", "time's up late", 5)
    yield at_most(f, "Press to sound while a word is dealt or drawn, median", "dealing median")
    yield at_most(f, "The same, worst", "dealing worst", 12)
    targets = {"start": 1200} if f["macropad"] else {"start no screen": 600, "start": 750}
    for key, most in (targets | game_targets(f)).items():
        yield at_most(f, f"Start to Ready: {key[6:] or 'as deployed'}", key, most)
    yield from (right(f, key) for key in ("clean events", "words", "unread console"))
    yield from key_rows(f, screen)
    yield from plain_rows(f, screen)
    yield from game_rows(f, screen)
    yield from limit_rows(f, screen)


def as_pico_w(pico):
    return pico if pico.is_macropad else replace(pico, board_id="raspberry_pi_pico_w")


PARTS = {
    "limits": (limit_runs, limit_rows),
    "games": (game_runs, game_rows),
    "answers": (answer_runs, answer_rows),
    "keys": (key_runs, key_rows),
    "plain": (plain_runs, plain_rows),
    "link": (link_runs, link_rows),
    "start": (start_runs, start_rows),
}


def at_most(f, what, key, most=None):
    return what, f"{f[key]:.1f} ms", most and round(f[key], 1) <= most


def right(f, key):
    return f"Console: {key}", "right" if f[key] else "wrong", f[key]


def main():
    parser = argparse.ArgumentParser(prog="start.py bench", description=__doc__)
    parser.add_argument("uf2", type=Path, help="CircuitPython for the Raspberry Pi Pico")
    parser.add_argument("bootrom", type=Path, help="the RP2040's boot ROM")
    parser.add_argument("--slow-flash", action="store_true", help="charge for flash cache misses")
    parser.add_argument("--screen", action="store_true", help="fit an SSD1306, and play on it")
    parser.add_argument("--macropad", action="store_true", help="the UF2 is a MacroPad's")
    extent = parser.add_mutually_exclusive_group()
    extent.add_argument("--only", nargs="+", choices=PARTS, help="run just these parts")
    extent.add_argument(
        "--quick", action="store_true", help="the main figures, with a screen and slow flash"
    )
    parser.add_argument("--chart", type=Path, metavar="SVG", help="draw the latencies")
    options = parser.parse_args()
    for path in (options.uf2, options.bootrom):
        if not path.is_file():
            parser.error(f"{path} is not a file")

    if options.chart and (options.quick or "answers" not in (options.only or PARTS)):
        parser.error("--chart needs the part called answers")

    install_emulator()
    if options.quick:
        options.slow_flash = options.screen = True
    options.screen |= options.macropad
    flags = ("--slow-flash",) * options.slow_flash + ("--screen",) * options.screen
    pico = Pico(options.uf2, options.bootrom, flags, board_id=MACROPAD if options.macropad else "")
    parts = [PARTS[name] for name in options.only or PARTS]
    if options.quick:
        parts = [(quick_runs, quick_rows)]
    runs = [run for runs_of, _ in parts for run in runs_of(pico, options.screen)]
    length = "several minutes" if options.quick else "ten minutes or more"
    print(f"This emulates minutes of play, and takes {length} on two cores.", file=sys.stderr)
    figures = {"macropad": options.macropad}
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for result in pool.map(lambda run: run(), runs):
            figures |= result

    table = [row for _, rows_of in parts for row in rows_of(figures, options.screen)]
    for what, figure, met in table:
        print(f"{what:<54}{figure:>24}  {'' if met is None else 'ok' if met else 'MISSED'}")
    if options.chart:
        options.chart.write_text(chart.svg(figures))
    return int(any(met is False for _, _, met in table))


sys.exit(main())
