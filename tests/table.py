"""A table to play at: the real loop, on a counted clock, with everything written down."""

import itertools
from bisect import bisect_right
from pathlib import Path

from game import games
from game.files.settings import Settings
from game.interface import Hal
from game.loop import Loop
from host_sim import SHIPPED
from host_sim.play.live import Strip
from host_sim.scripts import script
from host_sim.scripts.runner import ScriptHal

ROOT = Path(__file__).parent.parent
WORDS = SHIPPED / "words"
NAMES = SHIPPED / "names"
PROMPTS = SHIPPED / "prompts"
ARTISTS = SHIPPED / "artists"
RACE = "chart-race"
POPS, TIMES_UP, PHRASE, FAME = "top-of-the-pops", "times-up", "catch-phrase", "deck-of-fame"


def configured(**values):
    settings = Settings()
    vars(settings).update(
        {"prompts_folder": "nowhere", "words_folder": str(WORDS), "names_folder": str(NAMES)}
        | {"artists_folder": str(ARTISTS)}
        | values
    )
    return settings


def parsed(lines):
    """A script, with | between its lines."""
    return script.parse(lines.replace("|", "\n").encode(), "test")


def played(steps, game=POPS, **settings):
    """Each event as `buzzer run` has it: (ms, event, left_ms, text, {team, scores, round})."""
    found = []
    steps = parsed(steps) if isinstance(steps, str) else steps
    ScriptHal(steps, lambda *record, **data: found.append((*record, data))).play(
        game, configured(**settings)
    )
    return found


def events(steps, game=POPS, **settings):
    return [record[:3] for record in played(steps, game, **settings)]


def timeline(steps, game=POPS, since=0, **settings):
    """Such as "900 score 0 team=2 scores=[0,1] | 2000 round 90000"."""
    lines = [
        [ms, name, left, *(f"{key}={value}".replace(" ", "") for key, value in data.items())]
        for ms, name, left, _, data in played(steps, game, **settings)
        if ms >= since
    ]
    return " | ".join(" ".join(map(str, line)) for line in lines)


class Table(Hal):
    """With `passes`, the loop gets to run only at those intervals, however much it asks."""

    def __init__(self, steps, game=POPS, passes=None, count=16, held=(), piezo=False, **settings):
        super().__init__()
        self.piezo = piezo
        steps = parsed(steps) if isinstance(steps, str) else steps
        self._edges, self._end = list(steps.edges), steps.end
        self._passes = passes and itertools.cycle(passes)
        self.ms = 0
        self.held[: len(held)] = held
        self.events, self.tones, self.frames = [], [(0, 0)], []
        self.words, self.pages, self.reasons, self.warned = [], [], [], []
        self.to_guess = set()
        self.pixels = Strip(count) if count else None
        if count:
            self.pixels.show = self._photograph
        self.play(game, configured(**settings))

    def play(self, game, settings):
        self.game = (games.load(game) if isinstance(game, str) else game)(settings)
        Loop(self.game, self, settings).run()

    def now(self):
        return self.ms

    def poll(self, on_edge):
        while self._edges and self._edges[0].ms <= self.ms:
            ms, button, closed = self._edges.pop(0)
            on_edge(button, closed, ms)

    def wait(self, until):
        if self.ms == self._end:
            return False
        if self._passes:
            until = self.ms + next(self._passes)
        elif self._edges:
            until = min(until, self._edges[0].ms)
        self.ms = min(until, self._end)
        return True

    def tone(self, hz):
        self.tones.append((self.ms, hz))

    def report(self, ms, event, left_ms, text):
        self.events.append((ms, event, left_ms))
        self.words += [text] if text else []

    def warn(self, problem):
        self.warned.append(problem)

    def show(self, scene):
        if scene.guessing:
            self.to_guess.add(scene.caption)
        for kept, now in (
            (self.pages, (scene.heading, scene.caption)),
            (self.reasons, scene.ignored),
        ):
            if not kept or kept[-1][1] != now:
                kept.append((self.ms, now))
        return False

    def page_at(self, ms):
        """The heading and the caption."""
        return _latest(self.pages, ms)

    def reason_at(self, ms):
        """Why a press was ignored."""
        return _latest(self.reasons, ms)

    def frame_at(self, ms):
        return _latest(self.frames, ms)

    def frames_in(self, start, end):
        return [frame for ms, frame in self.frames if start <= ms < end]

    def notes_in(self, start, end):
        return [(ms, hz) for ms, hz in self.tones if start <= ms < end and hz]

    def _photograph(self):
        Strip.show(self.pixels)
        self.frames.append((self.ms, [tuple(c.to_bytes(3, "big")) for c in self.pixels.shown]))


def _latest(timed, ms):
    return timed[bisect_right(timed, ms, key=lambda entry: entry[0]) - 1][1]


def taps(action, first, count, gap=1):
    """`count` lines of a script, from `first` seconds on."""
    return "|".join(f"{first + n * gap:.3f} {action}" for n in range(count))


def lit(frame):
    return sum(map(any, frame))


def milliamps(frame):
    return sum(1 + 20 * sum(pixel) / 255 for pixel in frame)
