"""Blinks the board's LED or NeoPixel, and says why it cannot start, until the drive is written to.

Deploy never compiles this file, since a new CircuitPython may refuse every .mpy file.
"""

from __future__ import annotations

import time

import board
import digitalio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

BLINK_SECONDS = 0.15
BLINKS_A_ROUND = 100  # 30 seconds
BEEPS = 3
PIXEL_COLOURS = {True: b"\x20\x20\x20", False: bytes(3)}  # White suits any order of colours.


def blink_and_explain(error: Exception) -> None:
    try:
        from hal.fault_report import explain, start_beep

        cause, beeps = explain(error), BEEPS
    except Exception:
        cause, beeps = f'it cannot load its files ({error}). Run "buzzer deploy" again.', 0
    led = _output("LED")
    pixel = _output("NEOPIXEL")
    power = _output("NEOPIXEL_POWER", True) or _output("NEOPIXEL_POWER_INVERTED")
    try:
        while True:
            # Repeat the message, for a console that is opened late.
            print("The buzzer cannot start:", cause)
            for blink in range(BLINKS_A_ROUND):
                sounding = start_beep() if blink < beeps else []
                _light(led, pixel, True)
                time.sleep(BLINK_SECONDS)
                for part in sounding:
                    part.deinit()  # A pin left floating is silent, on any kind of module.
                _light(led, pixel, False)
                time.sleep(BLINK_SECONDS)
    finally:
        for line in (led, pixel, power):
            if line:
                line.deinit()


def _output(name: str, value: bool = False) -> Any:
    """None if the board has no such pin, or it is in use."""
    try:
        line = digitalio.DigitalInOut(getattr(board, name))
        line.switch_to_output(value)
    except Exception:
        return None
    return line


def _light(led: Any, pixel: Any, lit: bool) -> None:
    if led:
        led.value = lit
    if pixel:
        try:
            from neopixel_write import neopixel_write
        except ImportError:
            return
        neopixel_write(pixel, PIXEL_COLOURS[lit])
