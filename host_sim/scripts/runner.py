"""Plays a script on a simulated clock, and prints what happens."""

from __future__ import annotations

import json
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from game import games
from game.engine.clock import NEVER
from game.events import EVENTS, meaning
from game.files.settings import Settings
from game.interface import Hal
from game.loop import Loop
from host_sim import complain
from host_sim.scripts.script import Script

if TYPE_CHECKING:
    from game.interface import OnEdge

#: A callback that takes (time, event, time left, text), and the event's other data as keywords.
Report = Callable[..., None]
EVENTS_WITH_TEXT = tuple(name for name, event in EVENTS.items() if "text" in event.data)


class ScriptHal(Hal):
    live = False

    def __init__(self, script: Script, report: Report) -> None:
        super().__init__()
        self._edges = deque(script.edges)
        self._end = script.end
        self._report = report
        self._ms = 0

    def play(self, name: str, settings: Settings) -> None:
        self.loop = Loop(games.load(name)(settings), self, settings)
        self.loop.run()

    def now(self) -> int:
        return self._ms

    def poll(self, on_edge: OnEdge) -> None:
        while self._edges and self._edges[0].ms <= self._ms:
            ms, button, closed = self._edges.popleft()
            on_edge(button, closed, ms)

    def wait(self, until: int) -> bool:
        if self._ms == self._end:
            return False
        if self._end is None and not self._edges and not self.loop.buzzer.busy():
            return False
        next_edge = self._edges[0].ms if self._edges else NEVER
        end = NEVER if self._end is None else self._end
        self._ms = min(until, next_edge, end)
        return True

    def report(self, ms: int, event: str, left_ms: int, text: str) -> None:
        scene = self.scene
        assert scene
        known = {"team": scene.event_team, "scores": list(scene.scores), "round": scene.round}
        wanted = ("team", *meaning(event, scene.own_events).data)
        data = {key: value for key, value in known.items() if value and key in wanted}
        if scene.event_details:
            data.update(scene.event_details)
        self._report(ms, event, left_ms, text, **data)

    def warn(self, problem: str) -> None:
        complain(problem)


def print_json(ms: int, event: str, left_ms: int, text: str, **data: Any) -> None:
    fields = {"ms": ms, "event": event, "left_ms": left_ms}
    if text or event in EVENTS_WITH_TEXT:
        fields["text"] = text
    print(json.dumps(fields | data))


def print_plain(ms: int, event: str, left_ms: int, text: str, **data: Any) -> None:
    details = [text] if text else []
    details += [f"{key} {_plain(key, value)}" for key, value in data.items()]
    time = f"{ms // 60_000:3}:{ms % 60_000 / 1000:06.3f}"
    left = f"{left_ms / 1000:7.3f} s left" if left_ms else ""
    print(f"{time}  {event:<9} {left:14}  {', '.join(details)}".rstrip())


def _plain(key: str, value: Any) -> str:
    if key == "options":
        return " | ".join(map(str, value))
    if key == "cards" and isinstance(value, list):
        return " v ".join(map(str, value))
    return f'"{value}"' if isinstance(value, str) else str(value)
