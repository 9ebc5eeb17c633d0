"""A Raspberry Pi computer, through Blinka. Its keypad has no time stamps, so this one polls."""

from __future__ import annotations

import os
import time
import warnings
from collections import deque
from pathlib import Path
from typing import TYPE_CHECKING, Any

import digitalio

from hal.device import Device

if TYPE_CHECKING:
    from game.files.settings import Settings
    from game.interface import OnEdge

SCAN_SECONDS = 0.001
DOZE_SECONDS = 0.01
CHOICE_FILE = Path("chosen-game.txt")
_RECORD_FILE = Path("saved-game.txt")


class GpioButtons:
    """Pins to ground. A level counts once two scans in a row have seen it."""

    def __init__(self, pins: list[Any]) -> None:
        self._inputs = [digitalio.DigitalInOut(pin) for pin in pins]
        for line in self._inputs:
            line.switch_to_input(digitalio.Pull.UP)
        self._seen = [not line.value for line in self._inputs]
        self.closed = list(self._seen)
        self.edges: deque[tuple[int, bool, int]] = deque()

    def scan(self, now: int) -> None:
        for button, line in enumerate(self._inputs):
            closed = not line.value
            if closed == self._seen[button] and closed != self.closed[button]:
                self.closed[button] = closed
                self.edges.append((button, closed, now))
            self._seen[button] = closed

    def deinit(self) -> None:
        for line in self._inputs:
            line.deinit()


class Blinka(Device):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._started_ns = time.monotonic_ns()
        # A Pi's bus speed is set in its config.txt.
        warnings.filterwarnings("ignore", "I2C frequency")

    def now(self) -> int:
        return (time.monotonic_ns() - self._started_ns) // 1_000_000

    def poll(self, on_edge: OnEdge) -> None:
        while self._buttons.edges:
            line, closed, stamp = self._buttons.edges.popleft()
            button = self._roles[line]
            self.held[button] = closed
            on_edge(button, closed, stamp)

    def wait(self, until: int) -> bool:
        while True:
            time.sleep(SCAN_SECONDS if self._awake else DOZE_SECONDS)
            now = self.now()
            self._buttons.scan(now)
            if self._buttons.edges or now >= until:
                return True

    def show_working(self) -> None:
        self._buttons.scan(self.now())
        super().show_working()

    def recall(self) -> str:
        return _read(CHOICE_FILE)

    def remember(self, name: str) -> None:
        self._write(CHOICE_FILE, name, "the choice of game")

    def record(self) -> str:
        return _read(_RECORD_FILE)

    def save_record(self, line: str) -> None:
        if line != self.record():
            self._write(_RECORD_FILE, line, "the game")

    def _write(self, file: Path, line: str, what: str) -> None:
        try:
            with file.open("w") as opened:
                print(line, file=opened, flush=True)
                os.fsync(opened)  # Otherwise Linux could keep it in memory for half a minute.
        except OSError as error:
            self.warn(f"{what} cannot be saved: {error}")

    def _open_buttons(self, pins: list[Any]) -> GpioButtons:
        self._buttons = GpioButtons(pins)
        for button, closed in zip(self._roles, self._buttons.closed):
            self.held[button] = closed
        return self._buttons


def _read(file: Path) -> str:
    try:
        return file.read_text("ascii", "ignore").strip()
    except OSError:
        return ""
