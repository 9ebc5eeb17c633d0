"""The largest settings and lists, on a Pico W's heap. Each takes a Pico, and returns figures."""

import tempfile
from pathlib import Path

from tests import limits
from tests.bench.figures import PICO_W, names, probed
from tests.bench.kit_games import race_round
from tests.bench.pico import SIDE, TEAM1, Hand


def figures(name, trace, is_right):
    """The stillest stretch is the longest with no new frame, from the ring's first frame on."""
    frames = [frame["ms"] for frame in trace.of("pixels")]
    is_clean = not trace.of("reset") and not any("Error" in line for line in trace.console())
    return {
        f"limit {name}": is_right and is_clean,
        f"ready {name}": trace.since_start(trace.times("ready")[0]),
        f"still {name}": max(b - a for a, b in zip(frames, frames[1:], strict=False)),
        f"said {name}": [line for line in trace.console() if line.startswith("Warning")],
    }


def short_deck(pico):
    hand = Hand(1)
    hand.press(9500)
    trace = pico.run(9900, hand.edges, probed(*PICO_W) | limits.short_deck())
    return figures("200 from 180 names", trace, names(trace) == ["ready", "turn", "word"])


def long_tunes(pico):
    hand = Hand(2)
    hand.press(9500)
    trace = pico.run(9900, hand.edges, probed(*PICO_W) | limits.long_tunes(varied=True))
    holds = any(line.endswith("turn team 1, 7000 ms left") for line in trace.console())
    return figures("four tunes of 400 different notes", trace, holds)


def largest(pico):
    """A name is guessed, both buttons start a second game, and a name of that is guessed."""
    first = 10_000
    hand = Hand(3)
    for ms in (first, first + 1000, first + 9500, first + 10_500):
        hand.press(ms)
    hand.press(first + 1200, 3100)
    hand.press(first + 1300, 3100, SIDE)
    trace = pico.run(first + 10_800, hand.edges, probed(*PICO_W) | limits.largest())
    turn = ["turn", "word", "score", "word"]
    is_right = names(trace) == ["ready", *turn, "turn_over", "new_game", *turn]
    return figures("the largest", trace, is_right)


def cramped_race(pico):
    """A round with the longest names and four tunes. It must end, and be saved."""
    files = probed(*PICO_W) | limits.cramped_race()
    files["settings.toml"] += b"BUZZER_BATTLE_SECONDS = 1\nBUZZER_ARTIST_SECONDS = 7\n"
    presses, end = race_round(4)
    hand = Hand(5)
    for ms, pin, length in presses:
        hand.press(6000 + ms, length, pin)
    with tempfile.TemporaryDirectory() as folder:
        trace = pico.run(6000 + end, hand.edges, files, ("--nvm", str(Path(folder, "nvm"))))
        saved = Path(folder, "nvm").read_bytes()[40:].split(b"\0")[0].split()
    is_right = names(trace)[-1] == "round_over" and sum(map(int, saved[3:-1])) == 6
    return figures("Chart Race with the longest names", trace, is_right)


def early_hold_and_knock(pico):
    """The hold begins while tunes are read. Then team 1 answers, and a knock is a false alarm."""
    settings = limits.tunes() + "BUZZER_BATTLE_SECONDS = 1\nBUZZER_ARTIST_SECONDS = 1\n"
    hand = Hand(4)
    pressed = hand.press(3600, 2100)
    hand.press(8700, pin=TEAM1)
    for ms in (9000, 9200, 9400):
        hand.press(ms)
    hand.press(9600, pin=SIDE)
    trace = pico.run(10_600, hand.edges, {"settings.toml": settings.encode()})
    is_right = pressed < trace.times("ready")[0] - 200 and "artist" in names(trace)
    is_right &= trace.events()[-4:] == [
        *(("challenge", ""), ("resume", ""), ("time_up", ""), ("winner", "team 1"))
    ]
    return figures("a hold while it loads, and a knock", trace, is_right)
