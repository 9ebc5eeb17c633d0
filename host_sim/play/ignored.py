"""Says why a press did nothing, where the game itself gives no reason."""

from collections.abc import Callable

from game import rules
from game.engine.gestures import BOUNCE_MS, HOLD_MS
from game.interface import BIG_BUTTON, SIDE_BUTTON
from game.show.director import IGNORED_MS
from game.show.scene import Scene
from host_sim.scripts.script import Edge

_TAPS = {BIG_BUTTON: (rules.PRESS, rules.RELEASE), SIDE_BUTTON: (rules.SIDE, rules.SIDE_TAP)}
_HOLDS = {BIG_BUTTON: rules.HOLD, SIDE_BUTTON: rules.SIDE_HOLD}


class IgnoredPresses:
    def __init__(self, clock: Callable[[], int]) -> None:
        self._clock = clock
        self._press: Edge | None = None  # the last, for as long as nothing has come of it
        self._ended_at: int | None = None
        self._reason = ""
        self._reason_ends = 0

    @property
    def reason(self) -> str:
        return self._reason if self._clock() < self._reason_ends else ""

    def say(self, reason: str) -> None:
        self._reason, self._reason_ends = reason, self._clock() + IGNORED_MS

    def note_edge(self, edge: Edge) -> None:
        if edge.closed:
            self._press = edge if edge.button in _TAPS else None
            self._ended_at = None
        elif self._press and edge.button == self._press.button:
            self._ended_at = edge.ms

    def forget(self) -> None:
        """Call it when the press has done something."""
        self._press = None
        self._reason = ""

    def tick(self, scene: Scene) -> None:
        if scene.ignored:
            self.forget()
        press, ended_at = self._press, self._ended_at
        if press and ended_at is not None and scene.now >= ended_at + BOUNCE_MS:
            self._press = None
            self.say(_why(press.button, ended_at - press.ms, scene))


def _why(button: int, length_ms: int, scene: Scene) -> str:
    if any(tap in scene.rules for tap in _TAPS[button]):
        return "Just tap" if length_ms >= HOLD_MS else rules.TOO_SOON
    if button == BIG_BUTTON and rules.KNOCK in scene.rules:
        return ""  # It may be the first of three.
    wants_hold = _HOLDS[button] in scene.rules and length_ms < HOLD_MS
    return "Hold it down" if wants_hold else rules.NOT_NOW
