"""The board's own 128x64 SH1106, on the SPI bus that CircuitPython has set up for it."""

from __future__ import annotations

import board

from hal.parts.lettering import WIDTH
from hal.parts.screen import COLUMN_BYTES, OFF, ON, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

STRIP = 64  # Each transfer has this many columns, as slicing the buffer would allocate.
MARGIN = 2  # The chip has 132 columns, and the glass shows the middle ones.
SET_PAGE, SET_HIGH_COLUMN, SET_LOW_COLUMN = 0xB0, 0x10, 0x00


class OwnScreen(Screen):
    _set_up = OFF

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._display: Any = getattr(board, "DISPLAY", None)
        if not self._display:
            raise ValueError("another program has let go of it; replug the board")
        self._display.auto_refresh = False  # Otherwise it would draw the console over our page.
        self._bus = self._display.bus
        self._columns = bytearray(STRIP)
        super().__init__([], (self._bus, 0), warn)

    def deinit(self) -> None:
        """Gives the screen back to the console, with none of our page left on it."""
        display = self._display
        self._send(OFF)
        console = display.root_group
        display.root_group = None  # Changing the group makes `refresh` redraw the whole screen.
        display.root_group = console
        display.refresh()
        display.auto_refresh = True
        self._send(ON)

    def _send_strip(self, first: int, end: int, sent: int) -> int:
        page = sent // (end - first)
        first += sent % (end - first)
        left = min(first, WIDTH - STRIP)
        columns, pixels = self._columns, self._canvas.pixels
        source = 1 + left * COLUMN_BYTES + page
        for index in range(STRIP):
            columns[index] = pixels[source]
            source += COLUMN_BYTES
        self._bus.send(SET_PAGE | page, b"")
        self._bus.send(SET_HIGH_COLUMN | (left + MARGIN) >> 4, b"")
        self._bus.send(SET_LOW_COLUMN | (left + MARGIN) & 0x0F, columns)
        return min(STRIP, end - first)

    def _send(self, content: bytes | bytearray, start: int = 0, end: int = 0) -> None:
        """Sends the command ON or OFF, without its first byte, which only I2C needs."""
        self._bus.send(content[1], b"")
