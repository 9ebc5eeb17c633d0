"""Blinks the board's own LED, and says why the buzzer cannot start, until the drive is written to.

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


def blink_and_explain(error: Exception) -> None:
    try:
        from hal.fault_report import explain, start_beep

        cause, beeps = explain(error), BEEPS
    except Exception:
        cause, beeps = f'it cannot load its files ({error}). Run "buzzer deploy" again.', 0
    led = _led()
    try:
        while True:
            # Repeat the message, for a console that is opened late.
            print("The buzzer cannot start:", cause)
            for blink in range(BLINKS_A_ROUND):
                piezo = start_beep() if blink < beeps else None
                for lit in (True, False):
                    if led:
                        led.value = lit
                    time.sleep(BLINK_SECONDS)
                    if piezo and lit:
                        piezo.deinit()  # A pin left floating is silent, on any kind of module.
    finally:
        if led:
            led.deinit()


def _led() -> Any:
    try:
        led = digitalio.DigitalInOut(board.LED)  # type: ignore[attr-defined]
        led.switch_to_output()
    except Exception:
        return None
    return led
