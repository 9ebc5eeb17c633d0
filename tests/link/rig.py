"""A laptop and a buzzer on one counted clock, with a USB lead between them."""

import itertools
import random
import runpy

from game.engine.clock import NEVER
from game.files.settings import Settings
from game.interface import Hal
from hal.link.protocol import decode, encode
from hal.link.relay import Relay
from host_sim.play.app import App
from host_sim.play.link import Link
from host_sim.play.link._cable import Port
from host_sim.play.live import Strip
from host_sim.play.plug import Plug
from tests.fakes import World
from tests.table import POPS, configured, parsed


class Lead:
    """It is the board's console at one end, and the laptop's cable at the other.

    Each read gets at most the next of `cuts` bytes.
    """

    timeout = write_timeout = None
    out_waiting = 0

    def __init__(self, cuts=(256,), connected=True):
        self.keeps_alive = self.connected = False
        self.down, self.news = b"", []
        self.sent = self.written = b""  # all that the laptop sent; all that the board did
        self._cuts = itertools.cycle(cuts)
        if connected:
            self.plug()

    def plug(self):
        self.connected = True
        self.news.append(Port.OPENED)

    def pull(self):
        self.connected, self.down = False, b""
        self.news.append(Port.CLOSED)

    @property
    def in_waiting(self):
        return min(len(self.down), next(self._cuts))

    def read(self, count):
        assert count <= len(self.down) or self.timeout == 0, "it would wait for ever"
        content, self.down = self.down[:count], self.down[count:]
        return content

    def write(self, content):
        assert self.write_timeout is not None
        content = content.encode() if isinstance(content, str) else content
        self.written += content
        rest = content
        while rest and self.connected:
            cut = next(self._cuts)
            self.news.append(rest[:cut])
            rest = rest[cut:]
        return len(content)

    def take(self):
        news, self.news = self.news, []
        return news

    def send(self, content):
        assert b"\x03" not in content, "Ctrl-C would stop the board"
        self.sent += content
        self.down += content * self.connected


def messages(content, *names):
    return [one for one in map(decode, content.split(b"\n")) if one[0] in names]


class Buzzer(Hal):
    """The parts of a linked buzzer, under a real relay."""

    has_sound = True

    def __init__(self, clock, lead, count=16, screen=True, held=(), keys=(), **settings):
        super().__init__()
        self.now, self.edges, self.tones, self.keys = clock, [], [], keys
        self.held[: len(held)] = held
        self.pixels = Strip(count) if count else None
        self.screen, self.page = screen and Settings(), None
        lead.timeout = lead.write_timeout = 0
        self._lead, self.relay = lead, Relay(self, lead, configured(**settings))

    def step(self):
        while self.relay.step() != NEVER and self._lead.down:
            pass

    def poll(self, on_edge):
        while self.edge_waiting():
            ms, button, self.held[button] = self.edges.pop(0)
            on_edge(button, self.held[button], ms)

    def edge_waiting(self):
        return bool(self.edges) and self.edges[0].ms <= self.now()

    def wait(self, until):
        return True

    def tone(self, hz):
        self.tones.append((self.now(), hz))

    def show(self, page):
        self.page = page
        return False

    @property
    def words(self):
        return " ".join(line[0] for line in self.page.lines).strip()


class Ear(Plug):
    def __init__(self, laptop):
        self._laptop = laptop

    def tone(self, hz):
        self._laptop.tones.append((self._laptop.now(), hz))


class Laptop(App):
    """Live play with no window, which is stepped from outside."""

    def __init__(self, clock, game=POPS, lead=None, **settings):
        super().__init__(configured(**settings), None, clock)
        self.events, self.tones, self.warned = [], [], []
        self.plugs.append(Ear(self))
        if lead:
            self.plugs.append(Link(self, lead, clock))
        random.seed(1)
        self.runner.begin(game, from_menu=False)
        self.step_game()

    def step(self):
        self.tick(0)
        self.step_game()

    def after_event(self, ms, event, text):
        super().after_event(ms, event, text)
        self.events.append((ms, event, self.playing.hosted.game.clock.left(ms), text))

    def show_warning(self, problem):
        super().show_warning(problem)
        self.warned.append(problem)

    @property
    def names(self):
        return [name for _, name, *_ in self.events]


class Pair:
    """A laptop and a relay that are already linked at time 0."""

    def __init__(self, game=POPS, cuts=(256,), parts=None, **settings):
        self.ms, self.lead = 0, Lead(cuts)
        self.laptop = Laptop(lambda: self.ms, game, self.lead, **settings)
        self.buzzer = Buzzer(lambda: self.ms + 7000, self.lead, **parts or {})
        self.run_to(0)

    def run_to(self, end, pace=16):
        while True:
            for _ in range(2):  # What one end says, the other hears within the millisecond.
                self.buzzer.step()
                self.laptop.step()
            self.buzzer.step()
            if self.ms == end:
                return self
            edges = [edge.ms - 7000 for edge in self.buzzer.edges]
            self.ms = min(self.ms + pace, end, *edges)

    def play(self, steps, pace=16):
        steps = parsed(steps) if isinstance(steps, str) else steps
        self.buzzer.edges += [edge._replace(ms=edge.ms + 7000) for edge in steps.edges]
        return self.run_to(steps.end, pace)

    def hear(self, *message):
        self.lead.write(encode(*message))
        return self.run_to(self.ms)


class Reload(BaseException):
    pass


class Table(World):
    """The whole firmware on the fake board, and a laptop that is stepped every 4 ms."""

    def __init__(self, game=POPS, plugged=True, settings=None, **options):
        super().__init__(**{"screen": "fitted"} | options)
        self.lead = self.usb_console = Lead(connected=plugged)
        self.laptop = game and Laptop(lambda: self.ms, game, self.lead, **settings or {})
        self.laptop_runs = bool(game)
        self.runs = []  # when each file was started

    def elapse(self, length):
        for _ in range(length):
            super().elapse(1)
            if self.laptop_runs and self.ms % 4 == 0:
                self.laptop.step()

    def reload(self):
        raise Reload

    def boot(self, top):
        while True:
            file, self.next_file = self.next_file or "code.py", None
            self.runs.append((self.ms, file))
            try:
                runpy.run_path(str(top / file), run_name="__main__")
                return
            except Reload:
                self.runtime.run_reason = "reload"
                self.elapse(600)

    def run(self, steps, settings=None, words=None, drive=None, files=None):
        marker = {} if drive else {"hal/link/__main__.py": ""}  # The clone's file is what runs.
        return super().run(steps, settings, words, drive, marker | (files or {}))

    @property
    def is_linked(self):
        return self.runs[-1][1] != "code.py"

    def tone_at(self, ms):
        return [hz for at, hz in self.tones if at <= ms][-1]
