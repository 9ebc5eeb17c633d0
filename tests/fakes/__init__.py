"""A board to run code.py on: strict fakes of CircuitPython's modules, on a counted clock."""

import contextlib
import io
import os
import re
import runpy
import sys
import tempfile
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import spec_from_file_location
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

from hal import boards
from tests.fakes import display, hardware
from tests.fakes.pins import pins_of
from tests.table import ROOT, parsed

LIBRARIES = ("neopixel",)
BUTTON_PINS = ("BUTTON_PIN", "SIDE_PIN", "TEAM1_PIN", "TEAM2_PIN")


class Compiled(SourceFileLoader):
    """Runs the source that deploy made those very bytes from, and refuses any others."""

    def get_source(self, name):
        return ""

    def get_code(self, name):
        from tests.host.drive import COMPILED, FILES  # It compiles the firmware, which is slow.

        for source, compiled in zip(FILES, COMPILED, strict=True):
            if self.path.endswith(compiled) and Path(self.path).read_bytes() == COMPILED[compiled]:
                return self.source_to_code(FILES[source], source)
        raise ValueError("incompatible .mpy file")


class OnDrive:
    """Finds the firmware and its libraries where a board would, or not at all."""

    def __init__(self, drive):
        self._drive = drive

    def find_spec(self, name, path, target=None):
        if name.split(".")[0] not in ("game", "hal", *LIBRARIES):
            return None
        for top in (self._drive, self._drive / "lib"):
            place = top.joinpath(*name.split("."))
            stem = place / "__init__" if place.is_dir() else place
            for file in (stem.with_suffix(".py"), stem.with_suffix(".mpy")):
                if file.is_file():
                    loader = Compiled if file.suffix == ".mpy" else SourceFileLoader
                    where = file.as_posix()  # A board's paths have no backslashes.
                    return spec_from_file_location(name, where, loader=loader(name, where))
            if place.is_dir():
                return ModuleSpec(name, None, is_package=True)
        raise ImportError(f"no module named '{name}'")


class World:
    """Time passes only in time.sleep and on the I2C bus. At the script's end comes Ctrl-C."""

    def __init__(self, board_id="raspberry_pi_pico", *, first_tick=2**29 - 65_536, **options):
        self.board_id, self.first_tick = board_id, first_tick
        self.pins = pins_of(board_id)
        entry = boards.find(board_id).pins
        self.wired = options.pop("buttons", tuple(map(entry.get, BUTTON_PINS)))
        self.keys_down = frozenset()  # the names of pins that are pressed, besides those buttons
        self.pressed_high = options.pop("pressed_high", board_id == "circuitplayground_bluefruit")
        has_display = options.pop("display", boards.find(board_id).screen)
        self.built_in = {"DISPLAY": display.BuiltIn(self)} if has_display else {}
        self.releases = 0  # calls of displayio.release_displays
        self.without = options.pop("without", ())
        self.screen = options.pop("screen", None)  # "fitted", "loose" or "stuck"
        self.screen_address = options.pop("screen_address", 0x3C)
        self.nvm = options.pop("nvm", None) or hardware.Nvm()
        self.closed = [*options.pop("held", ()), *[False] * 4][:4]
        self.reset_reason = options.pop("reset_reason", "power on")
        assert not options
        self.ms = self.naps = self.stall_ms = self.loudest = self.reloads = 0
        self.broken = None  # an exception for the ring to raise
        self.scanner = self.usb_console = self.next_file = None
        self.streaming, self.interrupts = False, True
        self.runtime = SimpleNamespace(autoreload=True, run_reason="startup")
        self.watchdog = hardware.Watchdog()
        self.tones, self.frames, self.pictures, self.moments = [], [], [], {}

    def at(self, ms, action):
        self.moments[ms] = action
        return self

    @property
    def pages(self):
        return [(ms, display.read_lines(ram)) for ms, ram in self.pictures]

    def page_at(self, ms):
        return display.read_lines([ram for at, ram in self.pictures if at <= ms][-1])

    def boot(self, top):
        runpy.run_path(str(top / "code.py"), run_name="__main__")

    def reload(self):
        self.reloads += 1

    def ticks_ms(self):
        return (self.first_tick + self.ms) % 2**29

    def level(self, pin):
        """What a wired button drives the pin to, or None."""
        buttons = zip(self.wired, self.closed, strict=False)
        down = self.keys_down | {name for name, closed in buttons if closed}
        return self.pressed_high if down & set(pin.names) else None

    def sleep(self, seconds):
        if seconds < 0:
            raise ValueError("seconds must be >= 0")
        assert self.interrupts
        self.naps += 1
        self.elapse(max(1, round(seconds * 1000)))
        stall, self.stall_ms = self.stall_ms, 0
        self.elapse(stall)
        if self.ms >= self._end:
            raise KeyboardInterrupt

    def elapse(self, length):
        for _ in range(length):
            self.ms += 1
            while self._edges and self._edges[0].ms <= self.ms:
                _, button, self.closed[button] = self._edges.pop(0)
            if self.scanner:
                self.scanner.scan()
            self.watchdog.check()
            if self.ms in self.moments:
                self.moments[self.ms](self)

    def run(self, steps, settings=None, words=None, drive=None, files=None):
        """With `drive`, only that folder's code.py, game/, hal/ and lib/ can be imported."""
        steps = parsed(steps) if isinstance(steps, str) else steps
        self._edges, self._end = list(steps.edges), steps.end
        modules = hardware.modules(self) | display.modules(self) | dict.fromkeys(self.without)
        console = io.StringIO()
        with contextlib.ExitStack() as stack:
            top = drive or ROOT
            drive = drive or Path(stack.enter_context(tempfile.TemporaryDirectory()))
            for name, content in (files or {}).items():
                (drive / name).parent.mkdir(parents=True, exist_ok=True)
                (drive / name).write_bytes(content.encode() if type(content) is str else content)
            if settings is not None:
                (drive / "settings.toml").write_text(settings, "utf-8")
            if words:
                (drive / "words").mkdir()
                (drive / "words" / "Ours.txt").write_text(words, "utf-8")
            stack.callback(os.chdir, os.getcwd())
            os.chdir(drive)
            stack.enter_context(mock.patch.dict(sys.modules))
            fresh = ("hal", *LIBRARIES) if top == ROOT else ("hal", "game", *LIBRARIES)
            for name in [name for name in sys.modules if name.split(".")[0] in fresh]:
                del sys.modules[name]
            if top != ROOT:
                stack.enter_context(mock.patch("sys.meta_path", [OnDrive(top), *sys.meta_path]))
                stack.enter_context(mock.patch("sys.dont_write_bytecode", True))
            sys.modules.update(modules)
            is_nordic = "bluefruit" in self.board_id
            chip = "RP2350" if "pico2" in self.board_id else "RP2040"
            stack.enter_context(mock.patch("sys.platform", "nRF52840" if is_nordic else chip))
            stack.enter_context(mock.patch("time.sleep", self.sleep))
            stack.enter_context(contextlib.redirect_stdout(console))
            stack.enter_context(contextlib.redirect_stderr(console))
            self.interrupted = False
            try:
                self.boot(top)
            except KeyboardInterrupt:
                self.interrupted = True
        self.console = console.getvalue()
        found = re.findall(r"^(\d+) ms: (\w+)", self.console, re.MULTILINE)
        self.events = [(int(ms), name) for ms, name in found]
        self.names = [name for _, name in self.events]
        return self
