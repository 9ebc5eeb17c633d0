"""Keeps the ring moving for the seconds in which a board compiles the firmware from source.

A board with compiled files never loads this.
"""

from __future__ import annotations

import board
from digitalio import DigitalInOut

from game import EachImport, _exists, _has_room, games
from game.files.settings import Settings
from game.files.settings_file import MAX_BYTES, NAME, parse
from game.interface import spin
from hal import boards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_MODULES = ("game.rules", "game.session", "hal.circuitpython", "hal.open_parts")
_NEEDED_KB = 115  # To play from source, Chart Race needs this much heap at the first light.
_TOO_SMALL = (
    'this board has too little memory to play every game from source; run "buzzer deploy'
    ' --compiled"'
)


def load_with_ring_lit(read_settings: Callable[[], Settings]) -> Settings:
    """Reads the settings, and compiles the modules that every game needs."""
    ring = _Ring()
    try:
        ring.step()
        has_room = _has_room(_NEEDED_KB)
        with EachImport(ring.step):
            for module in _MODULES:
                __import__(module)
            ring.step()
            games.own()  # Their loader is compiled here, where the stack has room for it.
            settings = read_settings()
    finally:
        ring.release()
    if not has_room:
        settings.problems.append(_TOO_SMALL)
    return settings


def _wiring_settings() -> Settings:
    """Only the lines about pins and pixels, since some others take a second to make sense of."""
    if not _exists(NAME):
        return Settings()
    with open(NAME, "rb") as file:
        lines = file.read(MAX_BYTES).upper().splitlines()
    wiring = [line for line in lines if b"PIN" in line or b"PIXEL" in line or b"[" in line[:4]]
    return parse(b"\n".join(wiring), NAME, tunes=False)


class _Ring:
    """It uses the built-in driver, since the neopixel library may have to be compiled too."""

    def __init__(self) -> None:
        self._parts: list[Any] = []
        self._pixels: Any = None
        self._place = 0
        try:
            self._open(_wiring_settings(), boards.find(board.board_id))
        except Exception:
            self._pixels = None  # The fault is reported when the buzzer opens its parts.

    def step(self) -> None:
        if self._pixels:
            self._place += 1
            spin(self._pixels, self._place)

    def release(self) -> None:
        for part in self._parts:
            part.deinit()

    def _open(self, settings: Settings, wiring: boards.Board) -> None:
        from hal.parts.pixels import Pixels  # A board may lack its built-in modules.

        def pin_called(name: str) -> Any:
            return getattr(board, name, None)

        names, _ = boards.assign_pins(settings.pins, wiring.pins, pin_called)
        if "POWER_PIN" in names:
            self._parts.append(DigitalInOut(boards.find_pin(names["POWER_PIN"], pin_called)))
            self._parts[-1].switch_to_output(True)
        pin = boards.find_pin(names["PIXEL_PIN"], pin_called)
        self._pixels = Pixels(pin, settings.pixel_count or wiring.pixel_count, settings.pixel_order)
        self._parts.append(self._pixels)
