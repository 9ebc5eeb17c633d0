"""The words that a game uses to say how a phase looks: a motion and a colour."""

from __future__ import annotations

BREATHE = "breathe"  # slow and dim
DRAIN = "drain"  # the time left, shrinking from one end
DRAIN_BACK = "drain back"  # the same, the other way round
NARROW = "narrow"  # the time left, shrinking from both ends
SPARKLE = "sparkle"  # the time left, its pixels taking turns
STILL = "still"  # the time left, unmoving
SPIN = "spin"  # gives nothing away
SEGMENTS = "segments"  # equal parts, in the colours that the game's `segments` gives
MOTIONS = (BREATHE, DRAIN, DRAIN_BACK, NARROW, SPARKLE, STILL, SPIN, SEGMENTS)

AMBER = 0xFF6000
BLUE = 0x0030FF
CYAN = 0x00FFC0
GREEN = 0x00FF00
PINK = 0xFF0070
RED = 0xFF0000
VIOLET = 0x7000FF
WHITE = 0xFFFFFF
YELLOW = 0xFFE000
TEAM_COLOURS = (PINK, CYAN, YELLOW, VIOLET, GREEN, BLUE)


def as_number(colour: int | tuple[int, int, int]) -> int:
    """A colour is 0xRRGGBB, or (red, green, blue) as the neopixel library also takes it."""
    return colour if isinstance(colour, int) else colour[0] << 16 | colour[1] << 8 | colour[2]
