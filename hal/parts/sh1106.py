"""A 128x64 SH1106. It takes its picture only by pages, which are bands of 8 rows."""

from hal.parts.screen import COLUMN_BYTES, OFF, Screen

STRIP = 64  # This many columns of a page take as long as an SSD1306's strip.
MARGIN = 2  # The chip has 132 columns, and the glass shows the middle ones.
# Commands that set the page and the two halves of the column, then the marker for data.
HEADER = b"\x80\xb0\x80\x00\x80\x10\x40"


class Sh1106(Screen):
    _set_up = (
        OFF
        + b"\xa8\x3f\xd3\x00\x40\xda\x12"  # 64 rows, no offset, start line 0, alternate COM pins
        + b"\xa1\xc8\xa4\xa6"  # the right way up, from RAM, not inverted
        + b"\xd5\x80\xd9\x1f\xdb\x40\x81\xff"  # clock, pre-charge, VCOM, contrast
        + b"\xad\x8b\x33"  # DC-DC converter on, at 9 V
    )
    _strip = bytearray(HEADER + bytes(STRIP))

    def _send_strip(self, first: int, end: int, sent: int) -> int:
        page = sent // (end - first)
        first += sent % (end - first)
        count = min(STRIP, end - first)
        strip, pixels = self._strip, self._canvas.pixels
        strip[1] = 0xB0 | page
        strip[3] = (first + MARGIN) & 0x0F
        strip[5] = 0x10 | (first + MARGIN) >> 4
        source = 1 + first * COLUMN_BYTES + page
        for index in range(len(HEADER), len(HEADER) + count):
            strip[index] = pixels[source]
            source += COLUMN_BYTES
        self._send(strip, 0, len(HEADER) + count)
        return count
