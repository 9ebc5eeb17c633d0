"""Makes the laptop's sounds: the buzzer's pitches with a fuller voice, and the chimes."""

import math
from array import array
from functools import cache, lru_cache
from itertools import cycle

from host_sim.play.plug import Chime

RATE = 44_100
FADE = RATE * 3 // 1000  # in samples: the attack, and the release

#: {a multiple of the pitch: its strength}. The octave below gives a piezo's high notes a body.
_PARTIALS = {0.5: 0.55, 1: 1, 2: 0.35, 3: 0.15, 4: 0.07}
_MELLOW_HZ = 2500  # Overtones are weaker the further they lie above this, or they would be shrill.
#: A note's level for each 20 ms. A smooth fade would take 3 ms longer to compute.
_DECAY = (1, 0.88, 0.78, 0.7, 0.64, 0.6)
#: Each note is (Hz, milliseconds).
_CHIMES = {
    Chime.REVEAL: ((659, 80), (988, 260)),
    Chime.STEAL: ((784, 70), (587, 70), (392, 70), (831, 260)),
    Chime.CHAMPIONS: (
        *((392, 130), (523, 130), (659, 130), (784, 330)),
        *((698, 130), (880, 130), (988, 130), (1047, 900)),
    ),
}


@lru_cache(maxsize=256)
def note(hz: int, level: int) -> tuple["array[int]", "array[int]"]:
    """Returns the note's fading start, and a steady part to repeat for as long as it lasts.

    Each begins at 0 and is a whole number of periods, so they join with no click.
    """
    wave = _wave(hz)
    blocks = [array("h", [int(level * share * sample) for sample in wave]) for share in _DECAY]
    start = array("h")
    for block in blocks:
        start += block * 2
    return start, blocks[-1]


@cache
def chime(which: Chime, level: int) -> "array[int]":
    """Each of its notes is struck, and dies away."""
    samples = array("h")
    for hz, ms in _CHIMES[which]:
        length = RATE * ms // 1000
        for index, sample in zip(range(length), cycle(_wave(hz))):
            gain = min(1, index / FADE) * (1 - index / length)
            samples.append(round(level * gain * sample))
    return samples


@lru_cache(maxsize=256)
def _wave(hz: int) -> list[float]:
    """About 10 ms of the waveform, from -1 to 1. It can be repeated with no click."""
    periods = 2 * (hz // 200 + 1)
    count = round(periods * RATE / hz)
    wave = [0.0] * count
    for multiple, strength in _PARTIALS.items():
        if multiple > 1:
            strength *= min(1, _MELLOW_HZ / (hz * multiple)) ** 2
        step = math.tau * periods * multiple / count
        wave = [sample + strength * math.sin(step * index) for index, sample in enumerate(wave)]
    peak = max(map(abs, wave))
    return [sample / peak for sample in wave]
