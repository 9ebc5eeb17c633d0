"""The short runs of `--quick`. Each takes a Pico, and returns figures by name."""

import statistics

from tests.bench.figures import BOOTED_MS, CLICK_HZ, TIME_UP_HZ, delay, latencies, names
from tests.bench.pico import BIG, Hand
from tests.bench.screen_trials import PHRASE, RELEASE_MS
from tests.bench.trials import PRESSES
from tests.bench.whole_games import outcome, play

READY_BY_MS = 4200


def ready(pico, name, files=None):
    trace = pico.run(READY_BY_MS, files=files)
    return {name: trace.since_start(trace.times("ready")[0])}


def answers(pico):
    """A Battle of 100 presses, on a clock of 2 seconds that then runs out."""
    hand = Hand(2)
    opening = hand.press(BOOTED_MS)
    gaps = [hand.random.uniform(120, 220) for _ in range(PRESSES)]
    presses = [hand.press(opening + sum(gaps[: n + 1])) for n in range(PRESSES)]
    files = {"settings.toml": b"BUZZER_BATTLE_SECONDS = 2\n"}
    trace = pico.run(presses[-1] + 2100, hand.edges, files)
    return latencies("big", trace, presses) | {
        "time's up late": delay(presses[-1], trace.tones(TIME_UP_HZ)) - 2000,
        "clean events": names(trace) == ["ready", *["battle"] * (PRESSES + 1), "time_up"],
    }


def slaps(pico):
    """Each of 36 words gets one slap, from 1 to 106 ms after the release that asks for it."""
    hand = Hand(7)
    after = [*range(1, 13), *range(14, 110, 4)]
    taps = [hand.press(BOOTED_MS + 780 * n) + RELEASE_MS for n in range(len(after))]
    slapped = [hand.press(tap + ms, 30) for tap, ms in zip(taps, after, strict=True)]
    trace = pico.run(taps[-1] + 300, hand.edges, {"settings.toml": PHRASE})
    clicks = trace.tones(CLICK_HZ)
    return {
        "dealing median": statistics.median(delay(slap, clicks) for slap in slapped),
        "dealing worst": max(delay(slap, clicks) for slap in slapped),
        "words": names(trace).count("word") == len(taps),
    }


def unread_console(pico):
    """A program holds the console open and stops reading. Every press must still be answered."""
    hand = Hand(8)
    presses = [hand.press(4000 + 150 * n) for n in range(25)]
    trace = pico.run(presses[-1] + 100, hand.edges, flags=("--unread-from", "4200"))
    is_answered = max(delay(press, trace.flashes()) for press in presses) < 12
    return {"unread console": is_answered and 1 < len(names(trace)) < 6}


def small_deck_of_fame(pico):
    """A deck of two, three times."""
    presses = [(4400 * n + ms, BIG, 60) for n in range(3) for ms in (0, 800, 1500)]
    trace = play(pico, "deck-of-fame", "BUZZER_DECK_SIZE = 2", presses, 10_600)
    return outcome(pico, "deck-of-fame", trace, trace.events()[-1] == ("winner", "team 1"))
