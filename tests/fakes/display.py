"""An SSD1306 or SH1106 on an I2C bus, and a font whose letters can be read back from its pixels."""

from types import SimpleNamespace

from tests.fakes.pins import claim, release

STUCK_MS = 1000
BYTES_A_MS = 44
ARGUMENTS = {0x21: 2, 0x22: 2} | dict.fromkeys(b"\x20\x81\x8d\xa8\xd3\xd5\xd9\xda\xdb", 1)


class Bitmap(list):
    width = 6 * 95


def _font():
    """Each letter is an upright bar, and two columns on, its code in binary."""
    bitmap = Bitmap([0] * Bitmap.width * 12)
    for tile in range(1, 95):
        for y in range(11):
            bitmap[y * bitmap.width + 6 * tile] = 1
            bitmap[y * bitmap.width + 6 * tile + 2] = tile >> y & 1

    def get_glyph(code):
        glyph = SimpleNamespace(bitmap=bitmap, tile_index=code - 32, width=6, height=12)
        return glyph if 32 <= code < 127 else None

    return SimpleNamespace(get_glyph=get_glyph)


FONT = _font()


def read_lines(ram):
    """The lines of text in a picture. A white bar's line starts with #."""
    lit = {(x, y) for x in range(128) for y in range(64) if ram[8 * x + y // 8] >> y % 8 & 1}
    bar = (0, 0) in lit and (127, 0) in lit
    lit ^= {(x, y) for x in range(128) for y in range(12) if bar}
    lines, ends = {}, {}
    for x, y in sorted(lit):
        if (x, y) in lit:
            scale = next(width for width in range(1, 7) if (x + width, y) not in lit)
            tile = sum(((x + 2 * scale, y + bit * scale) in lit) << bit for bit in range(7))
            drawn = {
                (x + column * scale + across, y + row * scale + down)
                for column, row in [(0, row) for row in range(11)]
                + [(2, row) for row in range(7) if tile >> row & 1]
                for across in range(scale)
                for down in range(scale)
            }
            assert drawn <= lit, "a letter is cut or overlaps another"
            lit -= drawn
            lines[y] = lines.get(y, "") + " " * (x > ends.get(y, x)) + chr(32 + tile)
            ends[y] = x + 6 * scale
    return [("# " if bar and y == 0 else "") + lines[y] for y in sorted(lines)]


class Ssd1306:
    """Takes writes in vertical addressing. Switching on writes down the text on show."""

    def __init__(self, world):
        self._world = world
        self.power_up()

    def power_up(self):
        self._ram, self._set = bytearray(b"\x5a" * 1024), {}
        self._world.screen_on = False

    def write(self, content):
        if content[0] == 0x40:
            assert self._set[0x20] == b"\1" and self._set[0x22] == b"\0\7"
            first, last = self._set[0x21]
            assert len(content) - 1 == 8 * (last + 1 - first) and last < 128
            self._ram[8 * first : 8 * last + 8] = content[1:]
            return
        assert content[0] in (0, 0x80)
        commands = iter(content[1:])
        for code in commands:
            self._set[code] = bytes(next(commands) for _ in range(ARGUMENTS.get(code, 0)))
            if code in (0xAE, 0xAF):
                self._world.screen_on = code == 0xAF and self._set[0x8D] == b"\x14"
            if code == 0xAF:
                self._world.pictures.append((self._world.ms, bytes(self._ram)))


class Sh1106(Ssd1306):
    """Takes writes by page, in the middle 128 of its 132 columns, and no SSD1306's commands."""

    ALONE = {*range(0x19), *range(0x30, 0x34), *range(0xB0, 0xB8), *b"\x40\xa1\xa4\xa6\xc8\xe3"}
    WITH_ARGUMENT = b"\x81\xa8\xad\xd3\xd5\xd9\xda\xdb"

    def write(self, content):
        while content[:1] == b"\x80":  # one command, and then another control byte
            self._obey(content[1:2])
            content = content[2:]
        if content[:1] == b"\x40":
            first = 16 * self._set[0x10] + self._set[0x00] - 2
            assert first >= 0 and first + len(content) - 1 <= 128
            for x, byte in enumerate(content[1:], first):
                self._ram[8 * x + self._set[0xB0]] = byte
            del self._set[0x00], self._set[0x10]  # the column has moved on
        elif content:
            assert content[0] == 0
            self._obey(content[1:])

    def _obey(self, content):
        commands = iter(content)
        for code in commands:
            if code in (0xAE, 0xAF):
                self._world.screen_on = code == 0xAF and self._set[0xAD] == 0x8B
                if self._world.screen_on:
                    self._world.pictures.append((self._world.ms, bytes(self._ram)))
            elif code in self.WITH_ARGUMENT:
                self._set[code] = next(commands)
            else:
                assert code in self.ALONE, f"an SH1106 has no command {code:#x}"
                self._set[code & 0xF0] = code & 0x0F


class BuiltIn:
    """`board.DISPLAY`: an SH1106 on SPI, which CircuitPython has set up to show its console."""

    def __init__(self, world):
        self._chip = Sh1106(world)
        self._chip._set[0xAD] = 0x8B
        self.auto_refresh, self.root_group = True, "console"
        self.bus = SimpleNamespace(send=self._send)

    def _send(self, command, columns):
        assert not (columns and self.auto_refresh), "the console would be drawn over it"
        self._chip.write(bytes([0, command]))
        if columns:
            self._chip.write(b"\x40" + columns)

    def refresh(self):
        self._chip._ram[:] = bytes(1024)


def modules(world):
    chip = getattr(world, "screen_chip", Ssd1306)(world)

    class I2C:
        def __init__(self, scl, sda, *, frequency):
            if world.screen != "fitted":
                chip.power_up()
                raise RuntimeError("No pull up found on SDA or SCL; check your wiring")
            claim(scl, sda)
            self._pins, self._locked = (scl, sda), False

        def try_lock(self):
            self._locked = True

        def writeto(self, address, content, *, start=0, end=None):
            if not self._locked:
                raise RuntimeError("Function requires lock")
            if world.screen != "fitted" or address != world.screen_address:
                world.elapse(STUCK_MS if world.screen == "stuck" else 0)
                raise OSError(19, "No such device")
            world.elapse(len(content[start:end]) // BYTES_A_MS)
            chip.write(bytes(content[start:end]))

        def deinit(self):
            release(*self._pins)

    def release_displays():
        world.releases += 1

    return {
        "busio": SimpleNamespace(I2C=I2C),
        "displayio": SimpleNamespace(release_displays=release_displays),
        "terminalio": SimpleNamespace(FONT=FONT),
    }
