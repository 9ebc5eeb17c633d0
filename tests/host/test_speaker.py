"""What the speaker hands the mixer, on a counted clock."""

import cmath
import math
from itertools import pairwise

import pygame
import pytest

from host_sim.play.plug import Chime
from host_sim.play.speaker import STEPS, Speaker

TIME_UP = {45 * step: (740, 523)[step % 2] for step in range(22)} | {990: 370, 1440: 0}
RISING = {8 * step: 400 + 6 * step for step in range(1, 100)} | {800: 0}


def recorded(tones, volume=100, steps=0, is_humming=False):
    """The sound that is playing after `tones`, which maps a time to a pitch, up to its end."""
    now = [0]
    speaker = Speaker(volume, lambda: now[0], lambda: is_humming)
    speaker.turn(steps)
    for now[0], hz in tones.items() if isinstance(tones, dict) else tones:
        speaker.tone(hz)
    raw = pygame.mixer.Channel(0).get_sound().get_raw()
    samples = memoryview(raw).cast("h")
    return samples[: len(raw.rstrip(b"\0")) // 2 + 2].tolist()


def sounding_ms(samples):
    return sum(1 for pair in pairwise(samples) if any(pair)) / 44.1


def strength(samples, hz, length=4410):
    """The size of that sine wave in the last `length` samples."""
    last = samples[-length:]
    total = sum(cmath.rect(sample, math.tau * hz * at / 44_100) for at, sample in enumerate(last))
    return 2 * abs(total) / len(last)


def has_pitch(samples, hz):
    """Whether the strongest pitch is within 0.3% of `hz`: nearer to it than to 0.6% either side."""
    length = 100 * 44_100 // hz
    others = (hz / 2, hz / 1.06, hz * 0.994, hz * 1.006, hz * 1.06, hz * 2)
    return strength(samples, hz, length) > max(strength(samples, other, length) for other in others)


def peak_of(samples):
    return max(map(abs, samples))


@pytest.mark.parametrize(("volume", "dbfs"), [(100, -15), (50, -27), (10, -55)])
@pytest.mark.parametrize("tones", [TIME_UP, RISING, {0: 3520, 20: 0}])
def test_the_peak_level(tones, volume, dbfs):
    peak = max(map(abs, recorded(tones, volume)))
    assert 20 * math.log10(peak / 32_768) == pytest.approx(dbfs, abs=0.2)


@pytest.mark.parametrize(("steps", "dbfs"), [(1, -12), (4, -3), (9, -3), (-9, -30)])
def test_the_volume_turns_in_steps_and_never_clips(steps, dbfs):
    peak = max(map(abs, recorded(TIME_UP, steps=steps)))
    assert 20 * math.log10(peak / 32_768) == pytest.approx(dbfs, abs=0.2)


def test_volume_0_is_silent():
    assert not any(recorded(TIME_UP, 0))


@pytest.mark.parametrize("hz", [33, 370, 2217, 4186])
def test_a_tone_has_the_boards_pitch_and_length(hz):
    samples = recorded({0: hz, 3000: 0})
    assert has_pitch(samples, hz) and not has_pitch(samples, round(hz * 1.02))
    assert sounding_ms(samples) == pytest.approx(3000, abs=4)


@pytest.mark.parametrize("tones", [TIME_UP, RISING, {0: 700, 31: 0, 32: 600, 77: 0}])
def test_no_join_is_steeper_than_the_wave_itself(tones):
    """A click is a jump of up to 46,000; the steepest of these waves climbs 6,800 a sample."""
    assert max(abs(b - a) for a, b in pairwise(recorded(tones, steps=4))) < 7000


def test_a_tone_fades_in_and_out():
    samples = [abs(sample) for sample in recorded({0: 3520, 100: 0}, steps=4) if sample]
    assert max(samples[:20]) < 5000 and max(samples[-20:]) < 5000


def test_a_tick_that_a_stall_cuts_short_is_still_heard():
    assert sounding_ms(recorded([(0, 1200), (0, 0)])) >= 20


def test_a_tick_is_not_wiped_out_by_the_next_if_the_mixer_is_late():
    assert sounding_ms(recorded({0: 1200, 25: 0, 200: 1200, 225: 0})) == pytest.approx(56, abs=2)


def test_a_tone_after_a_silence_starts_within_12_ms():
    samples = recorded({0: 1200, 25: 0, 1000: 2400, 1025: 0})
    assert any(samples[: 12 * 44]) and has_pitch(samples, 2400)


def test_sound_without_a_break_for_a_minute_plays_on():
    tones = {500 * step: (500, 1000)[step % 2] for step in range(120)} | {60_000: 0}
    assert has_pitch(recorded(tones), 1000)


def test_a_tone_has_an_octave_below_and_overtones():
    samples = recorded({0: 500, 1000: 0})
    assert all(strength(samples, hz) > strength(samples, 500) / 10 for hz in (250, 1000, 1500))
    assert strength(samples, 750) < strength(samples, 500) / 50


def test_a_tone_decays_to_a_steady_level():
    samples = recorded({0: 1000, 1000: 0})
    assert peak_of(samples[-8000:]) == pytest.approx(0.6 * peak_of(samples), rel=0.05)


def test_tones_are_quieter_while_someone_hums():
    assert peak_of(recorded(TIME_UP, is_humming=True)) < peak_of(recorded(TIME_UP)) / 2.8


@pytest.mark.parametrize("chime", Chime)
def test_a_chime_is_prompt_and_short_and_cannot_clip_with_the_loudest_tone(chime):
    speaker = Speaker(100, lambda: 0, lambda: False)
    speaker.turn(STEPS)
    speaker.chime(chime)
    samples = memoryview(pygame.mixer.Channel(1).get_sound().get_raw()).cast("h")
    assert peak_of(samples[: 5 * 44]) > 4000 and peak_of(samples[-10:]) < 20
    assert len(samples) / 44.1 < (2100 if chime is Chime.CHAMPIONS else 500)
    assert peak_of(samples) + peak_of(recorded(TIME_UP, steps=STEPS)) < 32_768


def test_a_chime_follows_the_volume():
    Speaker(0, lambda: 0, lambda: False).chime(Chime.REVEAL)
    assert pygame.mixer.Channel(1).get_sound().get_volume() == 0
