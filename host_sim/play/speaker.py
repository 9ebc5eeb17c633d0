"""The buzzer's tones, on the laptop's speakers.

Tones are written onto a tape, just ahead of where the mixer is playing it. So they join with no
click, never add up to clip, and keep their length however late the mixer gets to them.
"""

import math
from array import array
from collections.abc import Callable
from functools import cache

import pygame

from game.interface import loudness
from host_sim.play.plug import Plug
from host_sim.play.stopwatch import wall_clock

RATE = 44_100
LOUDEST = 23_197  # This is -3 dBFS.
STEPS, STEP_DB = 10, 3  # The volume keys choose among these.
USUAL_STEP = 6  # This peaks at -15 dBFS, which is about as loud as a video on the same laptop.
BUFFER = 256  # This and the next five are in samples.
LEAD = 2 * BUFFER  # The tape is written this far ahead of the mixer.
FADE = RATE * 3 // 1000
SHORTEST = RATE * 20 // 1000  # A tone lasts at least this long if silence follows.
TAPE = RATE * 15
REWIND_AFTER = RATE // 4  # The tape is rewound after this much silence.
SILENCE = array("h", [0])


class Speaker(Plug):
    def __init__(self, volume: int, clock: Callable[[], int] = wall_clock) -> None:
        """Raises pygame.error if there is no audio device."""
        pygame.mixer.init(RATE, -16, 1, buffer=BUFFER, allowedchanges=0)
        self._loudest = LOUDEST * loudness(volume)
        self.step = USUAL_STEP
        self._clock = clock
        self._channel = pygame.mixer.Channel(0)
        self._sound = pygame.mixer.Sound(buffer=bytes(2 * TAPE))
        self._tape = memoryview(self._sound).cast("B").cast("h")  # type: ignore[arg-type]
        self._started = clock()
        self._hz = 0
        self._since = -TAPE  # That tone, or the silence, begins here on the tape.

    def turn(self, steps: int) -> None:
        """Makes the tones that follow louder, or with a negative number quieter."""
        self.step = max(1, min(STEPS, self.step + steps))

    def tone(self, hz: int) -> None:
        if hz == self._hz:
            return
        at = max(self._since, (self._clock() - self._started) * RATE // 1000 + LEAD)
        if at > TAPE - RATE or (not self._hz and at > self._since + REWIND_AFTER):
            self._rewind(hz)
        elif hz:
            self._start(hz, at)
        else:
            self._stop(max(at, self._since + SHORTEST))
        self._hz = hz

    def _rewind(self, hz: int) -> None:
        self._channel.stop()
        self._hz = 0
        self._fill(0, SILENCE)
        if hz:
            self._start(hz, LEAD)
        self._started = self._clock()
        self._channel.play(self._sound)

    def _start(self, hz: int, at: int) -> None:
        tape = self._tape
        # Every wave starts upwards from 0, so the new one joins where the old does so.
        if self._hz:
            ahead = range(at, at + RATE // 20)
            at = next((rise for rise in ahead if tape[rise - 1] < 0 <= tape[rise]), at)
        level = self._loudest * 10 ** ((self.step - STEPS) * STEP_DB / 20)
        self._fill(at, wave(hz, round(level)))
        if not self._hz:
            for step in range(FADE):
                tape[at + step] = tape[at + step] * step // FADE
        self._since = at

    def _stop(self, at: int) -> None:
        for step in range(FADE):
            self._tape[at + step] = self._tape[at + step] * (FADE - step) // FADE
        self._since = at + FADE
        self._fill(self._since, SILENCE)

    def _fill(self, at: int, samples: "array[int]") -> None:
        """Repeat `samples` from there to the end."""
        count = TAPE - at
        self._tape[at:] = memoryview(samples * (count // len(samples) + 1))[:count]


@cache
def wave(hz: int, level: int) -> "array[int]":
    """Whole periods of a square wave, its corners rounded: sharp ones would hurt at this level."""
    periods = hz // 100 + 1
    count = round(periods * RATE / hz)
    sines = (math.sin(math.tau * periods * at / count) for at in range(count))
    return array("h", (round(level * math.tanh(2 * sine) / math.tanh(2)) for sine in sines))
