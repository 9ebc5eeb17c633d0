"""A speaker behind an I2S amplifier."""

from __future__ import annotations

import audiobusio
import synthio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin


class Amplifier:
    def __init__(self, pins: list[Pin], loudness: float) -> None:
        # synthio works 256 samples ahead, so a high rate answers sooner.
        self._synth = synthio.Synthesizer(sample_rate=44_100)
        # Hold a single note for ever: synthio drops a note pressed just after its release.
        self._note = synthio.Note(frequency=2000, amplitude=0)
        self._synth.press(self._note)
        self._loudness = loudness
        self._output = audiobusio.I2SOut(pins[0], pins[1], pins[2])

    def set_loudness(self, loudness: float) -> None:
        self._loudness = loudness

    def tone(self, hz: int) -> None:
        if hz:
            self._note.frequency = hz
        self._note.amplitude = self._loudness if hz else 0

    def power(self, on: bool) -> None:
        if on:
            self._output.play(self._synth)  # type: ignore[arg-type]  # missing from the stubs
        else:
            self._output.stop()

    def deinit(self) -> None:
        self._output.deinit()
        self._synth.deinit()
