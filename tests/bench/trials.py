"""The runs that need no screen. Each takes a Pico, and returns figures by name."""

import tempfile
from importlib.util import find_spec
from pathlib import Path

from tests.bench.figures import (
    BOOTED_MS,
    CLICK_HZ,
    TIME_UP_HZ,
    delay,
    latencies,
    names,
    probed,
    sketch,
)
from tests.bench.pico import BIG, SIDE, TEAM1, TEAM2, Hand

PRESSES = 100
SPIKES = 200
WRAP_MS = 65_536
HOLD_MS = 2000


def baseline(pico, name):
    hand = Hand(1)
    presses = [hand.press(3000 + 90 * n + 20 * hand.random.random(), 35) for n in range(PRESSES)]
    files = {"code.py": sketch(pico, "baseline.py") + f"with_{name}()\n".encode()}
    for library in ("adafruit_debouncer", "adafruit_ticks"):
        files[f"lib/{library}.py"] = Path(find_spec(library).origin).read_bytes()
    return latencies(name, pico.run(presses[-1] + 100, hand.edges, files), presses)


def start(pico, files=None, name="start"):
    """To Ready; and a press at that very moment is answered like any other."""
    quiet = pico.run(BOOTED_MS, files=files)
    ready = quiet.times("ready")[0]
    hand = Hand(9)
    press = hand.press(ready)
    return {
        name: quiet.since_start(ready),
        f"{name} press": delay(press, pico.run(ready + 50, hand.edges, files).flashes()) < 20,
    }


def ring_only(pico):
    trace = pico.run(3000, files={"code.py": sketch(pico, "ring_only.py")})
    return {"start ring only": trace.since_start(trace.times("ready")[0])}


def clean(pico):
    """One Battle run out, spikes in Ready, and then a Battle of 100 presses."""
    hand = Hand(2)
    first = hand.press(BOOTED_MS)
    for spike in range(SPIKES):
        pin = (BIG, TEAM1, BIG, TEAM2)[spike % 4]
        hand.press(first + 17_200 + 6 * spike, hand.random.uniform(0.5, 0.899), pin)
    opening = hand.press(first + 18_500)
    # A burst that began in Ready has no knock, so quick presses are all answers. The slow ones
    # that follow meet ticks, a drained ring and the last 5 seconds.
    gaps = [hand.random.uniform(120, 220) for _ in range(PRESSES - 4)] + [1010, 700, 2300, 11_000]
    presses = [hand.press(opening + sum(gaps[: n + 1])) for n in range(PRESSES)]
    last = presses[-1]
    assert last < WRAP_MS - 100 < last + 14_800
    trace = pico.run(last + 15_100, hand.edges)

    buzzes = trace.tones(TIME_UP_HZ)
    frames = [frame["ms"] for frame in trace.of("pixels")]
    seconds = range(int(opening), int(last) + 14_000, 100)
    expected = ["ready", "battle", "time_up", *["battle"] * (PRESSES + 1), "time_up"]
    return latencies("big", trace, presses) | {
        "battle": delay(first, buzzes),
        "battle across wrap": delay(last, buzzes),
        "spikes answered": sum(first + 17_000 < ms < opening for ms in trace.tones(CLICK_HZ)),
        "frame rate": min(sum(at <= ms < at + 1000 for ms in frames) for at in seconds),
        "clean events": names(trace) == expected,
    }


def refereed(pico):
    """A category; both teams slap a millisecond apart; then they answer in turn, and one wins."""
    hand = Hand(10)
    hand.press(5200, pin=SIDE)
    firsts = [1, 2, 2, 1, 1, 2]
    for pair, team in enumerate(firsts):
        hand.press(6000 + 1100 * pair)  # nobody's answer, so that either team may be next
        at = 6550 + 1100 * pair + hand.random.random()
        for ms, pin in zip((at, at + 1), (TEAM1, TEAM2)[:: 1 if team == 1 else -1], strict=True):
            hand.edges += [(ms, pin, 0), (ms + 60, pin, 1)]
    first_at = min(ms for ms, pin, _ in hand.edges if pin in (TEAM1, TEAM2))
    turns = [1, 2] * 25
    presses = [
        hand.press(12_700 + 530 * n + 20 * hand.random.random(), pin=(TEAM1, TEAM2)[team - 1])
        for n, team in enumerate(turns)
    ]
    files = {"settings.toml": b"BUZZER_BATTLE_SECONDS = 2\n"}
    trace = pico.run(presses[-1] + 2200, hand.edges, files)
    expected = [text for team in firsts for text in ("", f"team {team}")]
    expected += [f"team {team}" for team in turns]
    events, chirps = trace.events(), trace.tones(2637, 2960)  # these come after the rules
    return latencies("team", trace, presses) | {
        "first team press": delay(first_at, chirps),
        "later team press": max(delay(press, chirps) for press in presses),
        "refereed battle": names(trace)[:2] == ["ready", "prompt"]
        and events[2:-2] == [("battle", text) for text in expected]
        and events[-2:] == [("time_up", ""), ("winner", "team 2")],
    }


def bouncing(pico):
    """A full round, then 100 answers, and the second Artist Round; every tap bounces."""
    hand = Hand(3)

    def press(ms, length=40, bounce=10):
        return hand.press(ms, length, bounce=bounce)

    for ms in (5000, 5600, 5800, 6000):  # an answer, and three knocks
        press(ms)
    first_hold = press(6200, 2100, 0)  # during the sting; clean, to have one moment to time from
    press(8450)  # during the "go"
    for late in range(8):  # during the time's-up buzzer
        press(38_350 + 150 * late)
    presses = [press(40_400 + 170 * n + 40 * hand.random.random()) for n in range(PRESSES)]
    second_hold = press(58_400, 2100, 0)
    trace = pico.run(90_500, hand.edges)

    buzzes = trace.tones(TIME_UP_HZ)
    worst = latencies("bounce", trace, presses)
    expected = ["ready", *["battle"] * 3, "challenge", "artist", "time_up"]
    expected += [*["battle"] * (PRESSES + 1), "artist", "time_up"]
    answers = [ms for ms in trace.times("battle") if 40_400 < ms < 58_400]
    return {
        "bounce worst": max(worst["bounce sound worst"], worst["bounce light worst"]),
        "bounce miscounted": abs(len(answers) - PRESSES),
        "artist": delay(first_hold + HOLD_MS, buzzes),
        "artist across wrap": delay(second_hold + HOLD_MS, buzzes),
        "round events": names(trace) == expected,
    }


def heap(pico):
    """Through every phase and picture, on clocks cut to fit."""
    hand = Hand(4)
    hand.press(5600)
    hand.press(6500, pin=SIDE)
    hand.press(7200, 2100)
    hand.press(10_000, pin=SIDE)
    hand.press(10_500, pin=SIDE)
    files = probed("heap_probe.py") | {"settings.toml": b"BUZZER_ARTIST_SECONDS = 6\n"}
    report = [line for line in pico.run(20_000, hand.edges, files).console() if "heap" in line]
    passes, allocated = map(int, report[0].split()[1:])
    return {"passes": passes, "allocated": allocated}


def choosing(pico):
    """Chooses Time's Up! and a lower volume at power-on; then starts again, and plays it."""
    files = {"settings.toml": b"BUZZER_TURN_SECONDS = 2\n"}
    choice, play = Hand(6), Hand(7)
    choice.edges += [(0, BIG, 0), (5400, BIG, 1)]
    choice.press(5600)
    choice.press(6000, pin=SIDE)
    for ms in (5200, 5900, 8000):
        play.press(ms)
    with tempfile.TemporaryDirectory() as folder:
        flags = ("--nvm", str(Path(folder, "nvm")))
        first = pico.run(11_600, choice.edges, files, flags)
        second = pico.run(9800, play.edges, files, flags)
    return {
        "choosing": names(first) == ["choosing", "game", "volume", "chosen", "ready", "volume"]
        and names(second) == ["ready", "volume", "turn", "pause", "resume", "time_up"]
        and max(tone["duty"] for tone in second.of("tone")) < 0.2
    }
