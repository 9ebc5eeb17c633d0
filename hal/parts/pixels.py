"""Drives NeoPixels with CircuitPython's built-in modules, where lib/ has no neopixel library."""

from __future__ import annotations

import board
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
        self._power = _switch_on() if pin is getattr(board, "NEOPIXEL", None) else None

    def _transmit(self, buffer: bytearray) -> None:
        """PixelBuf calls this from `show`."""
        neopixel_write(self._line, buffer)

    def deinit(self) -> None:
        self.fill(0)
        self.show()
        self._line.deinit()
        if self._power:
            self._power.deinit()


def _switch_on() -> DigitalInOut | None:
    """Some boards' own pixels have a power pin, which the neopixel library also drives."""
    for name, level in (("NEOPIXEL_POWER_INVERTED", False), ("NEOPIXEL_POWER", True)):
        try:
            power = DigitalInOut(getattr(board, name))
        except (AttributeError, ValueError):  # No such pin, or BUZZER_POWER_PIN uses it.
            continue
        power.switch_to_output(level)
        return power
    return None
