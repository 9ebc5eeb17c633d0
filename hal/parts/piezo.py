"""A passive piezo, or a small amplifier, on a PWM pin."""

from __future__ import annotations

import pwmio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

LOUDEST_DUTY = 0x8000
ALWAYS_HIGH = 0xFFFF
REST_HZ = 8000  # A new wave waits for the running period to end, even a silent one.


class Piezo:
    def __init__(self, pin: Pin, loudness: float, active_low: bool = False) -> None:
        self._rest = ALWAYS_HIGH if active_low else 0
        self.set_loudness(loudness)
        self._pwm = pwmio.PWMOut(
            pin, duty_cycle=self._rest, frequency=REST_HZ, variable_frequency=True
        )
        self.tone(0)  # A pin that cannot change its pitch fails now, and not in play.

    def set_loudness(self, loudness: float) -> None:
        self._duty = abs(self._rest - int(LOUDEST_DUTY * loudness))

    def tone(self, hz: int) -> None:
        if hz:
            self._pwm.frequency = hz
            self._pwm.duty_cycle = self._duty
        else:
            self._pwm.duty_cycle = self._rest
            self._pwm.frequency = REST_HZ

    def power(self, on: bool) -> None:
        """A silent piezo draws nothing."""

    def deinit(self) -> None:
        self.tone(0)
        self._pwm.deinit()
