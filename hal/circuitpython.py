"""A board that runs CircuitPython: keypad, the tick counter, the watchdog and nvm."""

from __future__ import annotations

import sys
import time

import board
import keypad
import microcontroller
import supervisor
from microcontroller import disable_interrupts, enable_interrupts

from game import _exists
from hal.device import Device

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from watchdog import WatchDogTimer

    from game.files.settings import Settings
    from game.interface import OnEdge

TICKS_MASK = (1 << 29) - 1  # The tick counter wraps here, first about 65 seconds after power-on.
TICKS_HALF = 1 << 28
SCAN_SECONDS = 0.001
SCANS_TO_COUNT = 2  # Rejects a lone spike. Bounce is filtered in game/engine/gestures.py.
DOZE_SECONDS = 0.01
WATCHDOG_SECONDS = 8  # The maximum, because a reset during a write would damage the drive.
_CONSOLE_TIMEOUT_MS = 3  # A computer that reads the console takes some output within this time.
NVM_MARK = b"buzzer1:"
NVM_BYTES = 40
_RECORD_END = NVM_BYTES + 128


class CircuitPython(Device):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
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
            # The console's timeout survives a reload, and only a link sets it to 0.
            self.was_linked = console.timeout == 0
            console.timeout = None
            console.write_timeout = _CONSOLE_TIMEOUT_MS / 1000
            supervisor.status_bar.console = False  # Its updates would block as `print` does.

    def open(self, warn: Callable[[str], None]) -> None:
        try:
            import displayio

            # A display opened by the previous program survives a reload, and holds its pins.
            # Releasing a built-in display would stop it working until the board is reset.
            if not hasattr(board, "DISPLAY"):
                displayio.release_displays()
        except ImportError:
            pass
        super().open(warn)
        self.works_ahead = bool(self.screen)  # Only a screen allocates during play.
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
        events, event = self._events, self._event
        stamp = self._ms
        while events:
            # keypad fills its queue from an interrupt. If that comes during a read, the queue's
            # length goes wrong, and every later event is delivered one event late.
            disable_interrupts()
            events.get_into(event)
            enable_interrupts()
            if self._changes_button and not self._changes_button(event):
                continue
            ahead = ((event.timestamp - self._ticks + TICKS_HALF) & TICKS_MASK) - TICKS_HALF
            stamp = self._ms + ahead
            button = self._roles[event.key_number]
            self.held[button] = event.pressed
            on_edge(button, event.pressed, stamp)
        if events.overflowed:
            # The newest edges were lost, so read the buttons' current state.
            self._read_held_buttons()
            for button in self._roles:
                on_edge(button, self.held[button], self._ms if self.held[button] else stamp)

    def wait(self, until: int) -> bool:
        events, console = self._events, self._console
        # Sleeping even 1 ms would make the response to a press a third slower.
        sleep_seconds = 0 if self._awake else DOZE_SECONDS
        if self._watchdog:
            self._watchdog.feed()
        while not events and self.now() < until:
            if console and console.in_waiting:
                self._check_for_link_request(console)
            elif not sleep_seconds:
                console = None  # Check the console once per wait: more would delay a press.
            if sleep_seconds and self._watchdog:  # Only a sleeping buzzer waits for long.
                self._watchdog.feed()
            time.sleep(sleep_seconds)
        return True

    def _check_for_link_request(self, console: Any) -> None:
        """Reload into the link program if a laptop asks, as it does not fit beside a game."""
        typed = self._typed[-16:] + console.read(1)
        self._typed = typed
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
        unread = console.out_waiting
        deadline = self.now() + _CONSOLE_TIMEOUT_MS
        while unread and console.out_waiting == unread:
            if self.now() > deadline:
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
        # After an automatic restart, a button is down only because people are still playing.
        is_own_restart = supervisor.runtime.run_reason == supervisor.RunReason.SUPERVISOR_RELOAD
        return not is_own_restart and super().wants_choice()

    def was_stuck(self) -> bool:
        # The reset reason survives a reload, by which time the hang may have been fixed.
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
        stored = nvm[start:end] if nvm else b""
        return "".join([chr(byte) for byte in stored if 0 < byte < 128])

    def _write_nvm(self, start: int, end: int, text: str) -> None:
        nvm = getattr(microcontroller, "nvm", None)
        if nvm and text != self._read_nvm(start, end):  # Each write wears the flash.
            self.tone(0)  # The write stops everything for 50 ms, and a note would drone meanwhile.
            nvm[start:end] = (text.encode() + bytes(end - start))[: end - start]

    def _open_buttons(self, pins: list[Any]) -> keypad.Keys:
        keys = keypad.Keys(
            pins,
            value_when_pressed=self._pressed_high,
            interval=SCAN_SECONDS,
            debounce_threshold=SCANS_TO_COUNT,
        )
        self._keys = keys
        self._events = keys.events
        self._event = keypad.Event()
        self._read_held_buttons()
        return keys

    def _read_held_buttons(self) -> None:
        """Sets `held`. After a reset, each key that is down soon arrives as a press."""
        disable_interrupts()
        self._events.clear()
        self._keys.reset()
        enable_interrupts()
        self._changes_button: Callable[[keypad.Event], bool] | None = None
        if len(set(self._roles)) < len(self._roles):
            from hal.parts import keys

            self._changes_button = keys.joined(self._roles)
        time.sleep(SCAN_SECONDS * (SCANS_TO_COUNT + 2))
        self.held = [False] * len(self.held)
        self.poll(lambda *edge: None)
