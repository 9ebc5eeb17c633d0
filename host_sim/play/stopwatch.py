"""The game's time: it can be stopped and set, and it stops by itself when the laptop sleeps."""

import time
from collections.abc import Callable

_JUMP_MS = 3000  # The time is read ten times a second, so a gap this long means a sleep.


def wall_clock() -> int:
    return time.perf_counter_ns() // 1_000_000  # On Windows, monotonic can step by 15.6 ms.


def _calendar() -> int:
    """Unlike `wall_clock` on Linux and macOS, this keeps counting while the laptop sleeps."""
    return time.time_ns() // 1_000_000


class Stopwatch:
    def __init__(self, clock: Callable[[], int], on_sleep: Callable[[], None]) -> None:
        self.running = False
        self._clocks = [clock, _calendar] if clock is wall_clock else [clock]
        self._on_sleep = on_sleep
        self.set(0)

    def set(self, ms: int) -> None:
        self._ms = ms
        self._last = [clock() for clock in self._clocks]

    def run(self, running: bool) -> None:
        if running != self.running:
            self.set(self.read())
            self.running = running

    def read(self) -> int:
        if self.running:
            previous = self._last
            self._last = [clock() for clock in self._clocks]
            gaps = [now - then for now, then in zip(self._last, previous, strict=True)]
            if max(gaps) < _JUMP_MS:
                self._ms += gaps[0]
            else:
                self.running = False
                self._on_sleep()
        return self._ms
