"""Boots a drive on the emulated Pico or MacroPad, and gives back what its pins and console did."""

import json
import random
import re
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from host_sim.deploy import drives, form, install
from tests.plain_copy import copy_from_clone

EMULATOR = Path(__file__).parent / "emulator"
BIG, SIDE, TEAM1, TEAM2 = 14, 15, 12, 13
MACROPAD = "adafruit_macropad_rp2040"
KNOB, *KEYS = range(100, 113)  # A MacroPad's pins have these numbers here, to tell them apart.
ON_MACROPAD = {BIG: 8, SIDE: 2, TEAM1: 1, TEAM2: 3} | {key: key - KNOB for key in (KNOB, *KEYS)}
EVENT_LINE = re.compile(r"\d+ ms: (\w+) ?(.*?)(?:, \d+ ms left)?")


def install_emulator():
    npm = shutil.which("npm")
    if not npm:
        raise SystemExit("The benchmark needs Node.js 20 or later, with npm.")
    if not (EMULATOR / "node_modules").exists():
        subprocess.run([npm, "install", "--no-package-lock", "--silent"], cwd=EMULATOR, check=True)


class Hand:
    """Collects edges, at seeded random fractions of a millisecond."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.edges = []

    def press(self, ms, length=60, pin=BIG, bounce=0):
        """Returns the moment of first contact."""
        ms = round(ms + self.random.random(), 3)
        for start, level in ((ms, 0), (ms + length, 1)):
            count = 2 * self.random.randint(1, 5) if bounce else 0
            times = [0, *sorted(self.random.uniform(0, bounce) for _ in range(count))]
            self.edges += [(start + time, pin, level ^ (n % 2)) for n, time in enumerate(times)]
        return ms


class Trace:
    def __init__(self, lines):
        self._records = [json.loads(line) for line in lines]

    def of(self, kind):
        return [record for record in self._records if record["type"] == kind]

    def tones(self, *pitches):
        """When each tone of one of these pitches began."""
        heard = [t["ms"] for t in self.of("tone") if any(abs(t["hz"] - p) < 8 for p in pitches)]
        return sorted(heard)

    def flashes(self):
        """When the whole ring was white."""
        frames = [(frame["ms"], set(frame["colours"])) for frame in self.of("pixels")]
        return [ms for ms, (colour, *others) in frames if not others and _is_white(colour)]

    def console(self):
        return [record["text"] for record in self.of("serial")]

    def times(self, event):
        """When each line of that event reached the console."""
        lines = [(line["ms"], EVENT_LINE.fullmatch(line["text"])) for line in self.of("serial")]
        return [ms for ms, match in lines if match and match[1] == event]

    def since_start(self, ms):
        return ms - self.of("usb")[0]["ms"]

    def events(self):
        """(name, text) of each event on the console."""
        return [match.groups() for match in map(EVENT_LINE.fullmatch, self.console()) if match]


def _is_white(colour):
    return colour != "000000" and colour == colour[:2] * 3


@dataclass(frozen=True)
class Pico:
    uf2: Path
    bootrom: Path
    flags: tuple[str, ...]
    source: bool = False  # If true, the drive has a plain copy of the project, with no deploy.
    board_id: str = ""  # It is compiled for this board. For any but a MacroPad, a Pico runs.

    @property
    def is_macropad(self):
        return self.board_id == MACROPAD

    @property
    def pixels(self):
        return 12 if self.is_macropad else 16

    def run(self, until_ms, edges=(), files=None, flags=(), typed=()):
        """`files` go on the drive after the firmware is deployed there. None removes one.

        `typed` are the times and bytes that the computer sends to the console.
        """
        if self.is_macropad:
            edges = [(ms, ON_MACROPAD[pin], level) for ms, pin, level in edges]
            flags = ("--macropad", *flags)
        with tempfile.TemporaryDirectory() as folder:
            drive, edge_file = Path(folder, "drive"), Path(folder, "edges.txt")
            drive.mkdir()
            self._fill(drive)
            for name, content in (files or {}).items():
                if content is None:
                    (shutil.rmtree if (drive / name).is_dir() else Path.unlink)(drive / name)
                    continue
                (drive / name).parent.mkdir(parents=True, exist_ok=True)
                (drive / name).write_bytes(content)
            edge_file.write_text("".join(f"{ms:.3f} {pin} {level}\n" for ms, pin, level in edges))
            command = ["node", EMULATOR / "run.mjs", "--uf2", self.uf2, "--bootrom", self.bootrom]
            command += ["--drive", drive, "--edges", edge_file, "--ms", str(until_ms)]
            typed_file = Path(folder, "typed.json")
            typed_file.write_text(json.dumps([(ms, content.decode()) for ms, content in typed]))
            command += ["--typed", typed_file]
            done = subprocess.run([*command, *self.flags, *flags], capture_output=True, text=True)
        if done.returncode:
            raise SystemExit(done.stderr)
        return Trace(done.stdout.splitlines())

    def _fill(self, drive):
        if self.source:
            copy_from_clone(drive)
        else:
            files, _ = form.files_for(drives.Drive(drive, self.board_id, "10.2.1"), "")
            install.carry_out(install.plan(drive, files))
