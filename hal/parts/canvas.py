"""The screen's picture in memory, in the order that an SSD1306 takes it."""

from __future__ import annotations

from array import array

import terminalio

from hal.parts.lettering import HEIGHT, LETTER_HEIGHT, LETTER_WIDTH, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

COLUMN_BYTES = HEIGHT // 8
FIRST_CODE, END_CODE = 32, 127  # The font has only ASCII.


class Canvas:
    """`pixels` is a spare byte, and then column after column, with the top pixel in bit 0."""

    def __init__(self) -> None:
        self._shapes = array("H", bytes(2 * LETTER_WIDTH * (END_CODE - FIRST_CODE)))
        self._known = bytearray(END_CODE)
        self.pixels = bytearray(1 + WIDTH * COLUMN_BYTES)

    def clear(self, bar: bool) -> None:
        """Makes it black. With `bar`, the top row of letters gets a white ground."""
        columns = memoryview(self.pixels)[1:]
        columns[:COLUMN_BYTES] = (0xFFF if bar else 0).to_bytes(COLUMN_BYTES, "little")
        done = COLUMN_BYTES
        # Copy in place, since allocating would trigger garbage collection.
        while done < len(columns):
            columns[done : 2 * done] = columns[:done]
            done *= 2

    def learn(self, code: int) -> bool:
        """Cache a letter's columns from CircuitPython's font. False if already cached."""
        if self._known[code]:
            return False
        self._known[code] = True
        glyph: Any = terminalio.FONT.get_glyph(code)
        bitmap, shapes = glyph.bitmap, self._shapes
        first = (code - FIRST_CODE) * LETTER_WIDTH
        for y in range(min(LETTER_HEIGHT, glyph.height)):
            row = glyph.tile_index * glyph.width + y * bitmap.width
            for x in range(LETTER_WIDTH):
                if bitmap[row + x]:
                    shapes[first + x] |= 1 << y
        return True

    def flip(self, code: int, left: int, top: int, scale: int) -> None:
        """Invert the pixels of a letter that `learn` has cached. Flipping again erases it."""
        pixels, shapes = self.pixels, self._shapes
        first = (code - FIRST_CODE) * LETTER_WIDTH
        index = 1 + left * COLUMN_BYTES + top // 8
        shift = top % 8
        for column in range(first, first + LETTER_WIDTH):
            if scale > 1:
                self._flip_scaled(shapes[column], index, shift, scale)
            else:
                bits = shapes[column] << shift
                pixels[index] ^= bits & 0xFF
                pixels[index + 1] ^= bits >> 8 & 0xFF
                if bits >> 16:
                    pixels[index + 2] ^= bits >> 16
            index += scale * COLUMN_BYTES

    def _flip_scaled(self, bits: int, index: int, shift: int, scale: int) -> None:
        """Stretch a letter's column a byte at a time, since a long integer would allocate."""
        pixels = self.pixels
        dot = (1 << scale) - 1
        stretched = 0
        while bits or stretched:
            while bits and shift < 8:
                if bits & 1:
                    stretched |= dot << shift
                bits >>= 1
                shift += scale
            byte = stretched & 0xFF
            if byte:
                for copy in range(scale):
                    pixels[index + copy * COLUMN_BYTES] ^= byte
            stretched >>= 8
            shift -= 8
            index += 1
