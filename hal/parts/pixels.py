"""Drives NeoPixels with CircuitPython's built-in modules, where lib/ has no neopixel library."""

from __future__ import annotations

from adafruit_pixelbuf import PixelBuf
from digitalio import DigitalInOut
from neopixel_write import neopixel_write

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin


class Pixels(PixelBuf):
    def __init__(self, pin: Pin, count: int, order: str) -> None:
        super().__init__(count, byteorder=order, auto_write=False)
        self._line = DigitalInOut(pin)
        self._line.switch_to_output()

    def _transmit(self, buffer: bytearray) -> None:
        """PixelBuf calls this from `show`."""
        neopixel_write(self._line, buffer)

    def deinit(self) -> None:
        self.fill(0)
        self.show()
        self._line.deinit()
