"""The wiring check's picture, a disc in a frame, as the I2C writes that each chip takes.

The set-up commands are copied from the firmware's drivers, which only a board can import.
"""

WIDTH = 128
PAGES = 8  # A page is eight rows of dots.
RADIUS = 24
OFF = b"\0\xae"
ON = b"\0\xaf"
_GEOMETRY = b"\xa8\x3f\xd3\x00\x40\xda\x12\xa1\xc8\xa4\xa6"


def _is_lit(x: int, y: int) -> bool:
    """The frame is two dots thick, as a 128x32 screen shows every other row."""
    across, down = abs(x - 63.5), abs(y - 31.5)
    return across > 62 or down > 30 or across**2 + down**2 < RADIUS**2


def _byte(x: int, page: int) -> int:
    return sum(_is_lit(x, 8 * page + bit) << bit for bit in range(8))


PAGE_BYTES = [bytes(_byte(x, page) for x in range(WIDTH)) for page in range(PAGES)]


def _for_ssd1306() -> list[bytes]:
    return [
        OFF + b"\x20\x01" + _GEOMETRY + b"\xd5\x80\xd9\xf1\xdb\x40\x81\xcf\x8d\x14",
        b"\0\x22\0\x07\x21\0\x7f",
        b"\x40" + bytes(_byte(x, page) for x in range(WIDTH) for page in range(PAGES)),
        ON,
    ]


def _for_sh1106() -> list[bytes]:
    writes = [OFF + _GEOMETRY + b"\xd5\x80\xd9\x1f\xdb\x40\x81\xff\xad\x8b\x33"]
    for page in range(PAGES):
        writes.append(bytes([0, 0xB0 | page, 0x02, 0x10]))
        writes.append(b"\x40" + PAGE_BYTES[page])
    return [*writes, ON]


#: An SSD1306 is tried first: an SH1106's writes could give it a picture that is nearly right.
WRITES = {"ssd1306": _for_ssd1306(), "sh1106": _for_sh1106()}
