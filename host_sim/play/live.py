"""The HAL for live play: edges, time, the ring and the tone."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from game.files.settings import Settings
from game.interface import Hal
from hal.boards import PICO
from host_sim.play.edges import EdgeQueue
from host_sim.play.stopwatch import Stopwatch
from host_sim.scripts.script import Edge

if TYPE_CHECKING:
    from game.interface import OnEdge


class Strip:
    """Stands in for the ring."""

    def __init__(self, count: int) -> None:
        self._colours = [0] * count
        self.shown = list(self._colours)

    def __len__(self) -> int:
        return len(self._colours)

    def __setitem__(self, index: int, colour: int) -> None:
        self._colours[index] = colour

    def fill(self, colour: int) -> None:
        self._colours = [colour] * len(self)

    def show(self) -> None:
        self.shown = list(self._colours)


class Parts:
    """What stands in for a board's parts. They last from one game to the next."""

    def __init__(
        self,
        settings: Settings,
        clock: Callable[[], int] = lambda: 0,
        on_sleep: Callable[[], None] = lambda: None,
    ) -> None:
        self.watch = Stopwatch(clock, on_sleep)
        self.buttons = EdgeQueue(self.watch.read)
        self.ring = Strip(settings.pixel_count or PICO.pixel_count)
        self.warnings: list[str] = []


class Listener(Protocol):
    def before_edge(self, edge: Edge) -> None: ...
    def after_edge(self, edge: Edge) -> None: ...
    def after_event(self, ms: int, event: str, text: str) -> None: ...
    def tone(self, hz: int) -> None: ...
    def warn(self, problem: str) -> None: ...


class LiveHal(Hal):
    """It has no `wait`: whoever owns it steps the loop, and takes the players' input between."""

    def __init__(self, parts: Parts, listener: Listener) -> None:
        super().__init__()
        self.held = parts.buttons.held
        self.pixels = parts.ring
        self.warnings = parts.warnings
        self._parts = parts
        self._listener = listener

    def now(self) -> int:
        return self._parts.watch.read()

    def poll(self, on_edge: OnEdge) -> None:
        for edge in self._parts.buttons.take_due():
            self._listener.before_edge(edge)
            on_edge(edge.button, edge.closed, edge.ms)
            self._listener.after_edge(edge)

    def tone(self, hz: int) -> None:
        self._listener.tone(hz)

    def report(self, ms: int, event: str, left_ms: int, text: str) -> None:
        self._listener.after_event(ms, event, text)

    def warn(self, problem: str) -> None:
        self._listener.warn(problem)
