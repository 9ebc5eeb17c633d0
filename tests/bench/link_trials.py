"""The runs of a linked buzzer, against a laptop whose lines are typed at set times.

Each takes a Pico, and returns figures by name.
"""

import json
import random
import statistics

from game.show.director import FLASH_MS
from game.show.scene import Scene
from hal.link.protocol import encode
from host_sim.play.link._outputs import Outputs, Parts
from tests.bench.figures import CLICK_HZ, delay, latencies, names, sketch
from tests.bench.pico import Hand

ASKED_MS, PLAY_MS = 3400, 6000
FRAME_MS = 16
PRESSES = 100
WORD_MS = 400
PARTS = ["Big", "Café", "Lighthouse", "Moon", "of", "Zebra", "Extraordinary", "Señor", "Crème"]


def laptop(pico, end_ms, words=()):
    """It asks for a link, and sends a frame that is its own number every 16 ms.

    `words` are (time, word). Returns what is typed, and when each frame and word was.
    """
    typed = [(ASKED_MS, encode("link"))]
    typed += [(ms, encode("alive")) for ms in range(ASKED_MS + 1000, PLAY_MS - 1000, 500)]
    outputs, words, frames, pages = Outputs(Parts(0, 0, 0, True, True)), list(words), {}, []
    scene = Scene()
    scene.caption, scene.team_names, scene.running = "Battle", ["Aunts"], True
    chance = random.Random(3)
    for number, ms in enumerate(range(PLAY_MS - 1000, int(end_ms), FRAME_MS), 1):
        ms += chance.random()
        if words and words[0][0] <= ms:
            scene.heading, scene.caption = "Say anything", words.pop(0)[1]
            pages.append(ms)
        scene.seconds = 99 - int(ms) // 1000
        frames[f"{0x7F0000 + number:06x}"] = ms
        ring = encode("ring", [0x7F0000 + number] * pico.pixels)
        sync = b"" if number % 3 else encode("sync", number)
        typed.append((ms, ring + outputs.changes(scene, False) + sync))
    return typed, frames, pages


def heard(trace, name):
    """When each message of that name reached the laptop."""
    return [line["ms"] for line in trace.of("serial") if line["text"].startswith(f'["{name}"')]


def frame_delays(trace, frames, presses=()):
    """A press's own flash takes the place of frames, so those under one are left out."""
    shown = {frame["colours"][0]: frame["ms"] for frame in reversed(trace.of("pixels"))}
    return [
        shown.get(colour, float("inf")) - ms
        for colour, ms in frames.items()
        if ms >= PLAY_MS and not any(-6 < ms - press < FLASH_MS + 8 for press in presses)
    ]


def edge_figures(name, trace, presses):
    waits = [delay(press, heard(trace, "down")) for press in presses]
    return {f"{name} edge median": statistics.median(waits), f"{name} edge worst": max(waits)}


def answers(pico):
    """100 presses while frames and a clock come. Then the laptop falls silent in mid-press."""
    hand = Hand(13)
    presses = [hand.press(PLAY_MS + 130 * n + 16 * hand.random.random()) for n in range(PRESSES)]
    end = presses[-1] + 100
    typed, _, _ = laptop(pico, end)
    hand.press(end + 900, 2000)
    trace = pico.run(end + 3000, hand.edges, typed=typed)
    linked = [line for line in trace.console() if line.startswith('["linked"')]
    tones = [tone["ms"] for tone in trace.of("tone")]
    return (
        latencies("linked", trace, presses)
        | edge_figures("linked", trace, presses)
        | {
            "link time": heard(trace, "linked")[0] - ASKED_MS,
            "alone time": trace.times("ready")[-1] - end,
            "link": json.loads(linked[0])[2]["pixels"] == pico.pixels
            and names(trace) == ["ready", "ready"]
            and not any("Warning" in line for line in trace.console())
            and tones[-1] < end + 1100,
        }
    )


def words(pico):
    """20 new words with no press, a quarter of them long; then 40 with a slap while each draws."""
    hand = Hand(14)
    lengths = (1, 2, 3, 9)
    texts = [" ".join(hand.random.sample(PARTS, lengths[n % 4]))[:60] for n in range(60)]
    times = [PLAY_MS + WORD_MS * n for n in range(len(texts))]
    end = times[-1] + WORD_MS
    typed, frames, pages = laptop(pico, end, zip(times, texts, strict=True))
    slaps = [hand.press(at + 2.5 * n) for n, at in enumerate(pages[20:])]
    trace = pico.run(end + 20, hand.edges, typed=typed)
    pictures = [picture["ms"] for picture in trace.of("screen")]
    # A figure of the clock that changes afterwards is no part of the word.
    ends = [min(at + WORD_MS, (at // 1000 + 1) * 1000) for at in pages[:20]]
    waits = [
        max(ms for ms in pictures if ms < until) - at
        for at, until in zip(pages, ends, strict=False)
    ]
    delays = frame_delays(trace, frames, slaps)
    shown = [frame["ms"] for frame in trace.of("pixels")]
    return edge_figures("drawing", trace, slaps) | {
        "linked drawing worst": max(delay(slap, trace.tones(CLICK_HZ)) for slap in slaps),
        "linked word median": statistics.median(waits),
        "linked word worst": max(waits),
        "frame median": statistics.median(delays),
        "frame worst": max(delays),
        "linked frame rate": min(
            sum(at <= ms < at + 1000 for ms in shown)
            for at in range(PLAY_MS, times[20] - 1000, 100)
        ),
    }


def forwarder(pico):
    hand = Hand(15)
    presses = [hand.press(3000 + 50 * n + 5 * hand.random.random(), 20) for n in range(PRESSES)]
    files = {"code.py": sketch(pico, "forwarder.py")}
    return edge_figures("bare", pico.run(presses[-1] + 100, hand.edges, files), presses)
