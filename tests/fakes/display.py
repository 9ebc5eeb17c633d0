"""What lies under Adafruit's real SSD1306 driver. A refresh writes down the text on show."""

from types import SimpleNamespace

from tests.fakes.pins import claim, release

WHOLE_MS, FIGURE_MS, STUCK_MS = 65, 7, 1000


class Group(list):
    def __init__(self, *, scale=1, x=0, y=0):
        self.scale, self.x, self.y = scale, x, y


class TileGrid(list):
    def __init__(self, bitmap, *, pixel_shader, width, tile_width, tile_height):
        if width < 1:
            raise ValueError("width must be 1-32767")
        super().__init__([0] * width)
        self.width = width


def _glyph(code):
    return SimpleNamespace(tile_index=code - 32) if 32 <= code < 127 else None


def modules(world):
    class I2C:
        def __init__(self, scl, sda, *, frequency):
            if world.screen != "fitted":
                raise RuntimeError("No pull up found on SDA or SCL; check your wiring")
            claim(scl, sda)
            self._pins, self._locked = (scl, sda), False

        def try_lock(self):
            self._locked = True

        def unlock(self):
            self._locked = False

        def probe(self, address):
            return address == 0x3C

        def writeto(self, address, content):
            if not self._locked:
                raise RuntimeError("Function requires lock")
            if world.screen != "fitted":
                world.elapse(STUCK_MS if world.screen == "stuck" else 0)
                raise OSError(19, "No such device")

        def deinit(self):
            release(*self._pins)

    class I2CDisplayBus:
        def __init__(self, bus, *, device_address):
            world.screen_on = True

        def send(self, command, data):
            world.screen_on = {0xAE: False, 0xAF: True}[command]

    class BusDisplay:
        def __init__(self, bus, init_sequence, *, auto_refresh, **options):
            assert not auto_refresh
            self.bus, self._drawn = bus, None

        def refresh(self):
            whole, self._drawn = self.root_group is not self._drawn, self.root_group
            world.elapse(
                12 * STUCK_MS if world.screen == "stuck" else WHOLE_MS if whole else FIGURE_MS
            )
            lines = []
            for line in sorted(self.root_group, key=lambda line: line.y):
                assert 0 <= line.x <= 128 - 6 * line.scale * line[0].width
                assert 0 <= line.y <= 64 - 12 * line.scale
                lines.append("".join(chr(32 + tile) for tile in line[0]))
            world.pages.append((world.ms, lines))

    font = SimpleNamespace(bitmap=None, get_bounding_box=lambda: (6, 12), get_glyph=_glyph)
    return {
        "busdisplay": SimpleNamespace(BusDisplay=BusDisplay),
        "busio": SimpleNamespace(I2C=I2C),
        "displayio": SimpleNamespace(
            Group=Group, TileGrid=TileGrid, Palette=lambda n: [0] * n, release_displays=lambda: None
        ),
        "fourwire": SimpleNamespace(FourWire=type("FourWire", (), {})),
        "i2cdisplaybus": SimpleNamespace(I2CDisplayBus=I2CDisplayBus),
        "terminalio": SimpleNamespace(FONT=font),
    }
