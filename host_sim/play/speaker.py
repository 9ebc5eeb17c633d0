"""The buzzer's tones, on the laptop's speakers.

Tones are written into one long sound buffer, the "tape", just ahead of where the mixer is playing.
So they join with no click, never add up to clip, and keep their length if the mixer is late.
"""

from array import array
from collections.abc import Callable

import pygame

from game.interface import loudness
from host_sim.play import voice
from host_sim.play.plug import Chime, Plug
from host_sim.play.voice import FADE, RATE

LOUDEST = 23_197  # This is -3 dBFS.
LOUDEST_CHIME = 32_767 - LOUDEST  # A chime may sound along with a tone, and must not clip.
HUMMING_DB = -9  # Tones are this much quieter while the room listens to a hum.
STEPS = 10  # The volume keys choose among this many levels.
STEP_DB = 3
USUAL_STEP = 6  # This peaks at -15 dBFS, which is about as loud as a video on the same laptop.

# These lengths are in samples.
BUFFER = 256
LEAD = 2 * BUFFER  # The tape is written this far ahead of the mixer.
SHORTEST = RATE * 20 // 1000  # A tone lasts at least this long if silence follows.
TAPE = RATE * 15
REWIND_AFTER = RATE // 4  # The tape is rewound after this much silence.
SILENCE = array("h", [0])


class Speaker(Plug):
    def __init__(
        self, volume: int, clock: Callable[[], int], is_humming: Callable[[], bool]
    ) -> None:
        """Raises pygame.error if there is no audio device."""
        pygame.mixer.init(RATE, -16, 1, buffer=BUFFER, allowedchanges=0)
        self._loudness = loudness(volume)
        self._is_humming = is_humming
        self._chimes = {
            chime: pygame.mixer.Sound(buffer=voice.chime(chime, LOUDEST_CHIME)) for chime in Chime
        }
        self.step = USUAL_STEP
        self._clock = clock
        self._channel = pygame.mixer.Channel(0)
        self._sound = pygame.mixer.Sound(buffer=bytes(2 * TAPE))
        self._tape = memoryview(self._sound).cast("B").cast("h")  # type: ignore[arg-type, unused-ignore]
        self._started = clock()
        self._hz = 0
        self._tone_start = -TAPE  # The index on the tape where the current tone or silence begins.

    def turn(self, steps: int) -> None:
        """Makes the tones that follow louder, or with a negative number quieter."""
        self.step = max(1, min(STEPS, self.step + steps))

    def chime(self, chime: Chime) -> None:
        sound = self._chimes[chime]
        sound.set_volume(self._gain())
        pygame.mixer.Channel(1).play(sound)  # It takes the place of any other.

    def tone(self, hz: int) -> None:
        if hz == self._hz:
            return
        played = (self._clock() - self._started) * RATE // 1000
        index = max(self._tone_start, played + LEAD)
        is_near_end = index > TAPE - RATE
        is_long_silence = not self._hz and index > self._tone_start + REWIND_AFTER
        if is_near_end or is_long_silence:
            self._rewind(hz)
        elif hz:
            self._start(hz, index)
        else:
            self._stop(max(index, self._tone_start + SHORTEST))
        self._hz = hz

    def _gain(self) -> float:
        decibels = (self.step - STEPS) * STEP_DB + (HUMMING_DB if self._is_humming() else 0)
        return self._loudness * 10 ** (decibels / 20)

    def _rewind(self, hz: int) -> None:
        self._channel.stop()
        self._hz = 0
        self._fill(0, SILENCE)
        if hz:
            self._start(hz, LEAD)
        self._started = self._clock()
        self._channel.play(self._sound)

    def _start(self, hz: int, index: int) -> None:
        tape = self._tape
        # Every wave starts upwards from 0, so the new wave joins where the old rises through 0.
        if self._hz:
            index = self._next_rise(index)
        start, steady = voice.note(hz, round(LOUDEST * self._gain()))
        tape[index : index + len(start)] = memoryview(start)
        self._fill(index + len(start), steady)
        if not self._hz:
            for step in range(FADE):
                tape[index + step] = tape[index + step] * step // FADE
        self._tone_start = index

    def _next_rise(self, start: int) -> int:
        for index in range(start, start + RATE // 20):
            if self._tape[index - 1] < 0 <= self._tape[index]:
                return index
        return start

    def _stop(self, index: int) -> None:
        for step in range(FADE):
            self._tape[index + step] = self._tape[index + step] * (FADE - step) // FADE
        self._tone_start = index + FADE
        self._fill(self._tone_start, SILENCE)

    def _fill(self, index: int, samples: "array[int]") -> None:
        """Repeat `samples` from `index` to the end of the tape."""
        count = TAPE - index
        self._tape[index:] = memoryview(samples * (count // len(samples) + 1))[:count]
