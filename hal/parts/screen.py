"""A 128x64 SSD1306, drawn a few milliseconds at a time so that a press never waits for it.

displayio is not used: it takes over 100 ms for a screen in strips, where the wire takes 25, and
it carries on through errors, so that a stuck bus would block a second for each of its writes.
"""

from __future__ import annotations

from array import array

import terminalio

from hal.parts.lettering import HEIGHT, LETTER_HEIGHT, LETTER_WIDTH, WIDTH
from hal.parts.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from busio import I2C
    from microcontroller import Pin

    from game.show.scene import Scene

COLUMN_BYTES = HEIGHT // 8
FIRST_CODE, END_CODE = 32, 127  # The font has only ASCII.
STRIP = 13  # This many columns take under 3 ms at 400 kHz.
SMALL_LETTERS = 5  # This many small letters take as long to draw as a large one.
ZERO = ord("0")
DATA = 0x40  # Pixels follow this byte. Commands follow a 0, and are named as in the data sheet.
OFF = b"\0\xae"
ON = b"\0\xaf"
SET_UP = (
    OFF
    + b"\x20\x01"  # vertical addressing
    + b"\xa8\x3f\xd3\x00\x40\xda\x12"  # 64 rows, no offset, start line 0, alternate COM pins
    + b"\xa1\xc8\xa4\xa6"  # the right way up, from RAM, not inverted
    + b"\xd5\x80\xd9\xf1\xdb\x40\x81\xcf"  # clock, pre-charge, VCOMH, contrast
    + b"\x8d\x14"  # charge pump on
)


class Canvas:
    """The picture in memory, in the order that an SSD1306 takes it.

    `pixels` is a spare byte, and then column after column, with the top pixel in bit 0.
    """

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


class Screen:
    #: A linked buzzer replaces this, since its pages come ready-made.
    page_for: Callable[[Scene], Page] = Page
    _set_up = SET_UP

    def __init__(
        self, pins: list[Pin], found: tuple[I2C, int], warn: Callable[[str], None]
    ) -> None:
        self._pins = pins
        self._warn = warn
        self._canvas = Canvas()
        self._next_letter = FIRST_CODE
        # This selects all rows. The last two bytes are the first and last column.
        self._window = bytearray(b"\0\x22\0\x07\x21\0\0")
        self._page: Page | None = None
        self._found: tuple[I2C, int] | None = found
        self._send(self._set_up)

    def draw(self, scene: Scene) -> bool:
        """Do the next piece of work, and say whether there is more."""
        if not (self._page and self._page.is_of(scene)):
            self._page = self.page_for(scene)
            self._work = self._steps(self._page, scene)
            # Looking for a lost screen could stall a running clock.
            if not (self._found or scene.running):
                from hal.parts.i2c import find_screen

                self._found = find_screen(self._pins[0], self._pins[1])
                self._send(self._set_up)
        return bool(self._found) and next(self._work)

    def deinit(self) -> None:
        self._send(OFF)
        self._disconnect()

    def _steps(self, page: Page, scene: Scene) -> Iterator[bool]:
        """Each step is one pass's work."""
        if page.dark:
            self._send(OFF)
            while True:
                yield False
        yield True
        page.lay_out(scene)
        yield True
        yield from self._paint(page)
        yield from self._keep_showing(page, scene)

    def _paint(self, page: Page) -> Iterator[bool]:
        canvas = self._canvas
        canvas.clear(page.bar)
        for text, left, top, scale in page.lines:
            for place, code in enumerate(text.encode()):
                if FIRST_CODE < code < END_CODE:
                    if canvas.learn(code) or scale > 1 or place % SMALL_LETTERS == 0:
                        yield True
                    canvas.flip(code, left + place * scale * LETTER_WIDTH, top, scale)

    def _keep_showing(self, page: Page, scene: Scene) -> Iterator[bool]:
        """Sends the page, and then each figure of its clock that changes, allocating nothing."""
        canvas = self._canvas
        left, top, scale = page.clock
        width = scale * LETTER_WIDTH
        shown = [0] * page.figures
        first, end = 0, WIDTH  # These columns are yet to be sent.
        while True:
            seconds = scene.seconds
            for place in range(page.figures):
                code = ZERO + seconds // 10 ** (page.figures - 1 - place) % 10
                if code != shown[place]:
                    x = left + place * width
                    yield True
                    if shown[place]:
                        canvas.flip(shown[place], x, top, scale)
                    canvas.learn(code)
                    yield True
                    canvas.flip(code, x, top, scale)
                    shown[place] = code
                    first, end = min(first, x), max(end, x + width)
            sent = 0
            while sent < (end - first) * COLUMN_BYTES:
                yield True
                sent += self._send_strip(first, end, sent)
            self._send(ON)
            first, end = WIDTH, 0
            # Cache letters in spare time, so that no word waits for them.
            while self._next_letter < END_CODE:
                yield True
                canvas.learn(self._next_letter)
                self._next_letter += 1
            while scene.seconds == seconds:
                yield False

    def _send_strip(self, first: int, end: int, sent: int) -> int:
        """Sends the next of these columns' bytes, and says how many."""
        first += sent // COLUMN_BYTES
        end = min(end, first + STRIP)
        self._window[-2] = first
        self._window[-1] = end - 1
        self._send(self._window)
        pixels = self._canvas.pixels
        # The byte before the strip is borrowed for DATA, to save a copy.
        start = first * COLUMN_BYTES
        borrowed, pixels[start] = pixels[start], DATA
        self._send(pixels, start, 1 + end * COLUMN_BYTES)
        pixels[start] = borrowed
        return (end - first) * COLUMN_BYTES

    def _send(self, content: bytes | bytearray, start: int = 0, end: int = 0) -> None:
        if not self._found:
            return
        bus, address = self._found
        try:
            bus.writeto(address, content, start=start, end=end or len(content))
        except OSError:
            self._warn("the screen has come loose; playing on without it")
            self._disconnect()

    def _disconnect(self) -> None:
        if self._found:
            self._found[0].deinit()
        self._found = None
