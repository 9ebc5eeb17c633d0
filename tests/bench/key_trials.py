"""The runs that are particular to a MacroPad's keys. Each returns figures by name."""

from itertools import pairwise

from tests.bench.figures import BOOTED_MS, CLICK_HZ, delay, latencies, names
from tests.bench.pico import KEYS, KNOB, Hand

PALM = KEYS[3:]
SLAPS = 40


def palm(pico):
    """Slaps of nine bouncing keys that land within 60 ms; the knob; and a hold that rolls."""
    hand = Hand(18)
    firsts = []
    for slap in range(SLAPS):
        start = BOOTED_MS + 220 * slap
        landings = [0, 59, *(hand.random.uniform(0, 59) for _ in PALM[2:])]
        keys = hand.random.sample(PALM, len(PALM))
        lengths = [hand.random.uniform(30, 80) for _ in PALM]
        touches = zip(landings, lengths, keys, strict=True)
        firsts.append(min(hand.press(start + ms, *touch, bounce=10) for ms, *touch in touches))
    end = firsts[-1] + 1000
    hand.press(end, pin=KNOB)
    for place, key in enumerate(PALM):  # Each key comes up 20 ms before the next goes down.
        hand.press(end + 1500 + 250 * place, 230, key, bounce=5)
    trace = pico.run(end + 4000, hand.edges)
    is_on = [record["on"] for record in trace.of("amplifier") if record["ms"] < end]
    return latencies("palm", trace, firsts) | {
        "palm": names(trace) == ["ready", *["battle"] * SLAPS, "challenge", "artist"],
        "amplifier": is_on[-1] and delay(firsts[0], trace.tones(CLICK_HZ)) < 20,
    }


def lights(pico):
    """The keys' colours in Ready, and the order in which they go dark in a Battle."""
    hand = Hand(19)
    press = hand.press(BOOTED_MS)
    trace = pico.run(press + 3100, hand.edges, {"settings.toml": b"BUZZER_BATTLE_SECONDS = 3"})
    frames = trace.of("pixels")
    team1, side, team2, *big = [frame for frame in frames if frame["ms"] < press][-1]["colours"]
    order = []
    for frame in frames:
        if press + 100 < frame["ms"] < press + 3000:
            order += [n for n in range(12) if frame["colours"][n] == "000000" and n not in order]
    steps = [abs(a // 3 - b // 3) + abs(a % 3 - b % 3) for a, b in pairwise(order)]
    return {
        "jobs": len({team1, side, team2, *big} - {"000000"}) == 4 and len(set(big)) == 1,
        "drain": steps == [1] * 10,
    }
