"""Turns what is typed in a terminal into the buzzer's edges and into commands.

A terminal reports no key release, so each gesture has a key of its own.
"""

import re

from game.engine.gestures import BOTH_MS
from host_sim.play import commands
from host_sim.play.app import App
from host_sim.play.drawing.text_panel import REDRAW_MS
from host_sim.play.input.keyboard import ReadKeys
from host_sim.play.plug import Plug
from host_sim.play.screens import Menu, Question
from host_sim.scripts.script import Edge, edges_of

TAP_MS = 30  # Short, so that three quick keys are three presses.
_SIDE_HOLD = "v"
#: Each key's script actions, with their lengths in milliseconds. None is the action's default.
KEYS: dict[str, list[tuple[str, int | None]]] = {
    " ": [("tap", TAP_MS)],
    "\n": [("tap", TAP_MS)],
    "\r": [("tap", TAP_MS)],
    "h": [("hold", None)],
    "k": [("knock", None)],
    "c": [("side", TAP_MS)],
    _SIDE_HOLD: [("side-hold", None)],
    "b": [("side", BOTH_MS + 100), ("hold", BOTH_MS + 100)],
    "a": [("team1", TAP_MS)],
    "l": [("team2", TAP_MS)],
    "1": [("team1-hold", None)],
    "2": [("team2-hold", None)],
}
COMMANDS = {typed: command for command, keys in commands.KEYS.items() for typed in keys.terminal}
#: A sequence is read whole, or the C that ends the right arrow would press the side button.
ESCAPE_SEQUENCE = re.compile(r"\x1b[\[O][\d;]*.")
_ARROW_STEPS = {"\x1b[A": -1, "\x1b[B": 1, "\x1b[C": 1, "\x1b[D": -1}


class TypedKeys(Plug):
    def __init__(self, app: App, read_keys: ReadKeys) -> None:
        self._app = app
        self._read_keys = read_keys

    def listen(self, timeout_ms: int) -> None:
        try:
            keys = self._read_keys(max(0, min(timeout_ms, REDRAW_MS)))
        except EOFError:  # The terminal has closed, so nobody is left to ask.
            self._app.quitting = True
            return
        for typed in re.findall(f"{ESCAPE_SEQUENCE.pattern}|.", keys, re.DOTALL):
            self._handle(typed)

    def _handle(self, typed: str) -> None:
        app = self._app
        key, top = typed.lower(), app.screens.top
        if typed in _ARROW_STEPS:
            self._move_mark(_ARROW_STEPS[typed])
        elif key in COMMANDS:
            app.handle(COMMANDS[key])
        elif isinstance(top, Menu) and typed in map(str, range(1, len(top.entries) + 1)):
            top.choose(int(typed) - 1)
        elif key == _SIDE_HOLD and app.side_opens_menu():
            app.open_keyless_menu()
        elif key in KEYS:
            self._press(KEYS[key])

    def _move_mark(self, places: int) -> None:
        app = self._app
        top = app.screens.top
        if isinstance(top, Menu):
            top.step(places)
        elif isinstance(top, Question):
            top.mark_other()
        elif not app.screens.is_stopped:
            app.buttons.move_mark(app.scene, places, 0)

    def _press(self, actions: list[tuple[str, int | None]]) -> None:
        first_action, _ = actions[0]
        button = edges_of(first_action, 0)[0].button
        if not self._app.intercept(button):
            for action, length in actions:
                self._schedule(edges_of(action, self._app.now(), length))

    def _schedule(self, edges: list[Edge]) -> None:
        """Replaces the button's future edges, so that a repeating key keeps the button down."""
        now, button, _ = edges[0]
        queue = self._app.buttons.edges
        kept = [edge for edge in queue if edge.ms <= now or edge.button != button]
        queue[:] = sorted(kept + edges, key=lambda edge: edge.ms)
