"""The runs that need the screen. Each takes a Pico, and returns figures by name."""

import random
import statistics

from tests.bench.figures import CLICK_HZ, delay
from tests.bench.pico import SIDE, Hand
from tests.bench.trials import start

PHRASE = b'BUZZER_GAME = "catch-phrase"\n'
RELEASE_MS = 60 + 50  # a tap counts this long after it begins
WORDS = 20


def words(pico):
    """Times new words from a big list, a quarter of them long; then presses while they draw."""
    shuffled = random.Random(5)
    parts = ["Big", "Café", "Lighthouse", "Moon", "of", "Zebra", "Extraordinary", "Señor", "Crème"]
    lengths = (0, 1, 2, 9)
    entries = [
        f"Z{n:x} {' '.join(shuffled.sample(parts, lengths[n % 4]))}"[:60].strip()
        for n in range(20_000)
    ]
    files = {
        "settings.toml": PHRASE,
        "words/A big list.txt": "\r\n".join(entries).encode("cp1252"),
    }
    hand = Hand(7)
    hand.press(6000, pin=SIDE)
    taps = [hand.press(6500 + 800 * n) + RELEASE_MS for n in range(3 * WORDS)]
    timed = taps[:WORDS]
    # The second press of a burst, and a team's press in a round, bring no new word.
    slaps = [hand.press(at + hand.random.uniform(0, 120)) for at in taps[WORDS:]]
    trace = pico.run(taps[-1] + 300, hand.edges, files)

    pictures = [picture["ms"] for picture in trace.of("screen")]
    dealt = [text for name, text in trace.events() if name == "word"]
    clicks = trace.tones(CLICK_HZ)
    drawing = [
        slap
        for slap, at in zip(slaps, trace.times("word")[WORDS:], strict=True)
        if at < slap < max(ms for ms in pictures if ms < at + 450)
    ]
    waits = [max(ms for ms in pictures if ms < at + 450) - at for at in timed]
    return {
        "word median": sorted(waits)[WORDS // 2],
        "word worst": max(waits),
        "presses while drawing": len(drawing),
        "drawing median": statistics.median(delay(slap, clicks) for slap in drawing),
        "drawing worst": max(delay(slap, clicks) for slap in drawing),
        "dealing worst": max(delay(slap, clicks) for slap in slaps),
        "words": len(set(dealt) & set(entries)) == len(taps),
    }


def many_lists(pico):
    lists = {f"words/List {n}.txt": f"First {n}\nSecond {n}\n".encode() for n in range(40)}
    return start(pico, lists | {"settings.toml": PHRASE}, "start 50 lists")  # ten come with it
