"""Turns what is typed in a terminal into the buzzer's edges and into commands.

A terminal reports no key release, so each gesture has a key of its own.
"""

import re

from game.engine.gestures import BOTH_MS
from host_sim.play import commands
from host_sim.play.dialogue import Mode
from host_sim.play.drawing.text_panel import REDRAW_MS
from host_sim.play.input.keyboard import ReadKeys
from host_sim.play.live import LiveHal
from host_sim.play.plug import Plug
from host_sim.scripts.script import Edge, edges_of

TAP_MS = 30  # Short, so that three quick keys are three presses.
#: Each key's script actions, with their lengths in milliseconds. None is the action's default.
KEYS: dict[str, list[tuple[str, int | None]]] = {
    " ": [("tap", TAP_MS)],
    "\n": [("tap", TAP_MS)],
    "\r": [("tap", TAP_MS)],
    "h": [("hold", None)],
    "k": [("knock", None)],
    "c": [("side", TAP_MS)],
    "v": [("side-hold", None)],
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
    def __init__(self, hal: LiveHal, read_keys: ReadKeys) -> None:
        self._hal = hal
        self._read_keys = read_keys

    def listen(self, timeout_ms: int) -> None:
        try:
            keys = self._read_keys(max(0, min(timeout_ms, REDRAW_MS)))
        except EOFError:  # The terminal has closed, so nobody is left to ask.
            self._hal.ui.dialogue.quitting = True
            return
        for typed in re.findall(f"{ESCAPE_SEQUENCE.pattern}|.", keys, re.DOTALL):
            self._handle(typed)

    def _handle(self, typed: str) -> None:
        hal = self._hal
        key = typed.lower()
        if typed in _ARROW_STEPS and not hal.ui.dialogue.stopped:
            hal.buttons.move_mark(hal.scene, _ARROW_STEPS[typed], 0)
        elif typed in _ARROW_STEPS and hal.ui.dialogue.mode is Mode.ASKING:
            hal.ui.dialogue.mark_other()
        if key in COMMANDS:
            hal.ui.obey(COMMANDS[key])
        if hal.ui.is_choosing:
            self._handle_in_menu(typed)
        elif key in KEYS:
            self._press(KEYS[key])

    def _press(self, actions: list[tuple[str, int | None]]) -> None:
        first_action, _ = actions[0]
        button = edges_of(first_action, 0)[0].button
        if not self._hal.intercept(button):
            for action, length in actions:
                self._schedule(edges_of(action, self._hal.now(), length))

    def _handle_in_menu(self, typed: str) -> None:
        menu = self._hal.ui.menu
        if typed in _ARROW_STEPS:
            menu.step(_ARROW_STEPS[typed])
        elif typed.lower() == "c":
            menu.step(1)
        elif typed in (" ", "\n", "\r"):
            menu.choose()
        elif typed in map(str, range(1, len(menu.entries) + 1)):
            menu.choose(int(typed) - 1)

    def _schedule(self, edges: list[Edge]) -> None:
        """Replaces the button's future edges, so that a repeating key keeps the button down."""
        now, button, _ = edges[0]
        queue = self._hal.buttons.edges
        kept = [edge for edge in queue if edge.ms <= now or edge.button != button]
        queue[:] = sorted(kept + edges, key=lambda edge: edge.ms)
