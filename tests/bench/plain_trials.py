"""The runs of a plain copy, with no deploy and no neopixel. Each returns figures by name."""

from itertools import pairwise

from tests.bench.figures import PICO_W, TIME_UP_HZ, delay, names, probed
from tests.bench.pico import SIDE, Hand
from tests.bench.whole_games import THEIRS

READY_BY_MS = 9500
OUR_RACE = b"""from game.chart_race import ChartRace


class OurRace(ChartRace):
    title = "Our Race"


GAME = OurRace
"""


def loading(name, trace):
    """When the ring first lit, when it was Ready, and the longest that the ring stood still."""
    ready = trace.times("ready")[0]
    # Before USB comes on, CircuitPython blinks a board's own pixels.
    ours = [frame for frame in trace.of("pixels") if trace.since_start(frame["ms"]) > 0]
    lit = [(frame["ms"], frame["colours"]) for frame in ours if frame["ms"] < ready]
    lit = [(ms, colours) for ms, colours in lit if set(colours) != {"000000"}]
    moves = [lit[0][0], *(ms for (_, before), (ms, after) in pairwise(lit) if after != before)]
    return {
        f"plain light {name}": trace.since_start(moves[0]),
        f"plain ready {name}": trace.since_start(ready),
        f"plain still {name}": max(later - ms for ms, later in pairwise([*moves, ready])),
    }


def three_gestures(pico):
    """A battle, a knocked challenge that is a false alarm, and an Artist Round."""
    hand = Hand(16)
    first = hand.press(6500)
    knocks = [hand.press(first + ms) for ms in (13_000, 13_200, 13_400)]
    resumed = hand.press(first + 14_000, pin=SIDE)
    hand.press(first + 16_500, 2100)
    trace = pico.run(first + 18_800, hand.edges)
    events = ["ready", *["battle"] * 3, "challenge", "resume", "time_up", "artist"]
    left = 15_000 - (knocks[0] - first)
    is_right = names(trace) == events and not any("Warning" in line for line in trace.console())
    is_right &= abs(delay(resumed, trace.tones(TIME_UP_HZ)) - left) < 10
    return loading("as it comes", trace) | {"plain gestures": is_right}


def deepest_imports(pico):
    """The largest game, by way of a subclass, and with settings that need the whole parser."""
    settings = THEIRS + b"BUZZER_GAME = our-race\nBUZZER_PIXEL_COUNT = 12\nBUZZER_TEAMS = 2\n"
    files = {"my_games/our_race.py": OUR_RACE, "settings.toml": settings}
    trace = pico.run(READY_BY_MS + 1000, files=files)
    is_right = trace.events()[-1] == ("ready", "Our Race")
    is_right &= not any("Warning" in line for line in trace.console())
    return loading("the most to load", trace) | {"plain subclass": is_right}


def too_small(pico):
    """On a Pico W's heap, a timer plays and Chart Race cannot. Both say to deploy."""
    hand = Hand(17)
    hand.press(7500)
    timer = pico.run(7700, hand.edges, probed(*PICO_W))
    race = pico.run(22_000, files=probed(*PICO_W) | {"settings.toml": b"BUZZER_GAME = chart-race"})
    says_so = all("buzzer deploy --compiled" in "".join(run.console()) for run in (timer, race))
    return {"plain too small": says_so and names(timer) == ["ready", "battle"]}
