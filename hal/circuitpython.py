"""A board that runs CircuitPython: keypad, the tick counter, the watchdog and nvm."""

from __future__ import annotations

import sys
import time

import keypad
import microcontroller
import supervisor

from game import _exists
from hal.device import Device

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from watchdog import WatchDogTimer

    from game.interface import OnEdge

TICKS_MASK = (1 << 29) - 1  # The tick counter wraps here, first about 65 seconds after power-on.
TICKS_HALF = 1 << 28
SCAN_SECONDS = 0.001
SCANS_TO_COUNT = 2  # That rejects a lone spike. The game's own rule deals with bounce.
DOZE_SECONDS = 0.01
WATCHDOG_SECONDS = 8  # That is the longest, as a reset during a write would damage the drive.
_READER_MS = 3  # A computer that is reading the console takes some of it within this time.
NVM_MARK = b"buzzer1:"
NVM_BYTES = 40
_RECORD_END = NVM_BYTES + 128


class CircuitPython(Device):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._ticks = supervisor.ticks_ms()
        self._ms = 0
        self._watchdog: WatchDogTimer | None = None
        self._in_play = False
        try:
            from usb_cdc import console
        except ImportError:
            console = None
        self._console = console
        self._typed = b""
        if console:
            # The console keeps its settings through a reload, and only a link sets this one to 0.
            self.was_linked = console.timeout == 0
            console.timeout = None
            console.write_timeout = _READER_MS / 1000
            supervisor.status_bar.console = False  # Its updates would block as `print` does.

    def open(self, warn: Callable[[str], None]) -> None:
        try:
            import displayio

            # An earlier program's display outlives it, and holds its pins.
            displayio.release_displays()
        except ImportError:
            pass
        super().open(warn)
        self.works_ahead = bool(self.screen)  # Only a screen's pages make garbage in play.
        # Other chips' watchdogs cannot be stopped for the REPL, or reset into safe mode.
        if sys.platform.startswith("RP2"):
            self._watchdog = getattr(microcontroller, "watchdog", None)
        if self._watchdog:
            from watchdog import WatchDogMode

            self._watchdog.timeout = WATCHDOG_SECONDS
            self._watchdog.mode = WatchDogMode.RESET

    def close(self) -> None:
        if self._watchdog:
            self._watchdog.mode = None
            self._watchdog = None
        super().close()

    def restart(self) -> None:
        supervisor.reload()

    def now(self) -> int:
        ticks = supervisor.ticks_ms()
        self._ms += (ticks - self._ticks) & TICKS_MASK
        self._ticks = ticks
        return self._ms

    def poll(self, on_edge: OnEdge) -> None:
        event = self._event
        stamp = self._ms
        while self._events.get_into(event):
            ahead = ((event.timestamp - self._ticks + TICKS_HALF) & TICKS_MASK) - TICKS_HALF
            stamp = self._ms + ahead
            button = self._roles[event.key_number]
            self.held[button] = event.pressed
            on_edge(button, event.pressed, stamp)
        if self._events.overflowed:
            # The newest edges are lost, so go by how the buttons stand now.
            self.held = self._survey()
            for button in self._roles:
                on_edge(button, self.held[button], self._ms if self.held[button] else stamp)

    def wait(self, until: int) -> bool:
        events, console = self._events, self._console
        # Even a nap of 1 ms would add a third to the answer to a press.
        nap = 0 if self._awake else DOZE_SECONDS
        while True:
            if self._watchdog:
                self._watchdog.feed()
            if events or self.now() >= until:
                return True
            if console and console.in_waiting:
                self._hear_laptop(console)
            elif not nap:
                console = None  # One look in each wait is enough, and more would delay a press.
            time.sleep(nap)

    def _hear_laptop(self, console: Any) -> None:
        """When a laptop asks for a link, it starts afresh, since a game leaves no room for one."""
        typed = self._typed = self._typed[-16:] + console.read(1)
        is_asked = typed.endswith(b'["link"]')
        if is_asked and self._in_play:
            console.write(b'\n["busy", 1]\n')
        elif (is_asked or typed.endswith(b'["link anyway"]')) and _exists("hal/link/__main__.py"):
            supervisor.set_next_code_file("hal/link/__main__.py")
            supervisor.reload()

    def show_working(self) -> None:
        if self._watchdog:
            self._watchdog.feed()
        super().show_working()

    def edge_waiting(self) -> bool:
        return bool(self._events)

    def line_stream(self) -> Any:
        """A plain `print` never returns while a program holds the console open and reads none."""
        console = self._console
        if not (console and console.connected):
            return sys.stdout
        unread, patience_ends = console.out_waiting, self.now() + _READER_MS
        while unread and console.out_waiting == unread:
            if self.now() > patience_ends:
                return None
            time.sleep(0)
        return console

    def protect(self, in_play: bool) -> None:
        # Computers write to the drive unasked, and each write would restart the program.
        if in_play != self._in_play:
            self._in_play = in_play
            supervisor.runtime.autoreload = not in_play

    def restart_cause(self) -> str:
        if supervisor.runtime.run_reason == supervisor.RunReason.SUPERVISOR_RELOAD:
            return "" if self.was_linked else "it ran out of memory"
        return "it hung" if self.was_stuck() else ""

    def wants_choice(self) -> bool:
        # After a restart of its own, a button is down only because people are still playing.
        is_own_restart = supervisor.runtime.run_reason == supervisor.RunReason.SUPERVISOR_RELOAD
        return not is_own_restart and super().wants_choice()

    def was_stuck(self) -> bool:
        # The reason outlasts a reload, after which the file that hung may have been fixed.
        first_run = self._watchdog and supervisor.runtime.run_reason == supervisor.RunReason.STARTUP
        if not first_run:
            return False
        return microcontroller.cpu.reset_reason == microcontroller.ResetReason.WATCHDOG

    def recall(self) -> str:
        kept = self._read_nvm(0, NVM_BYTES)
        return kept[len(NVM_MARK) :] if kept.encode().startswith(NVM_MARK) else ""

    def remember(self, name: str) -> None:
        self._write_nvm(0, NVM_BYTES, NVM_MARK.decode() + name)

    def record(self) -> str:
        return self._read_nvm(NVM_BYTES, _RECORD_END)

    def save_record(self, line: str) -> None:
        self._write_nvm(NVM_BYTES, _RECORD_END, line)

    def _read_nvm(self, start: int, end: int) -> str:
        nvm = getattr(microcontroller, "nvm", None)
        return "".join([chr(byte) for byte in (nvm[start:end] if nvm else b"") if 0 < byte < 128])

    def _write_nvm(self, start: int, end: int, text: str) -> None:
        nvm = getattr(microcontroller, "nvm", None)
        if nvm and text != self._read_nvm(start, end):  # Each write wears the flash.
            self.tone(0)  # The write stops everything for 50 ms, and a note would drone meanwhile.
            nvm[start:end] = (text.encode() + bytes(end - start))[: end - start]

    def _open_buttons(self, pins: list[Any]) -> keypad.Keys:
        self._keys = keys = keypad.Keys(
            pins,
            value_when_pressed=self._pressed_high,
            interval=SCAN_SECONDS,
            debounce_threshold=SCANS_TO_COUNT,
        )
        self._events = keys.events
        self._event = keypad.Event()
        self.held = self._survey()
        return keys

    def _survey(self) -> list[bool]:
        """Which buttons are down. After a reset, each of them soon arrives as a press."""
        self._events.clear()
        self._keys.reset()
        time.sleep(SCAN_SECONDS * (SCANS_TO_COUNT + 2))
        held = [False] * len(self.held)
        while self._events.get_into(self._event):
            held[self._roles[self._event.key_number]] = self._event.pressed
        return held
