"""Paints the buzzer itself: the big button with the clock on it, the ring and the side button."""

import re
from collections.abc import Sequence

import pygame

from game.interface import BIG_BUTTON, SIDE_BUTTON
from host_sim.play.drawing.brush import Brush, around, mix, width
from host_sim.play.drawing.picture import Colour, Picture, as_seen
from host_sim.play.drawing.theme import BRASS, GOLD, INK, RED, SLATE, WHITE, cap

CENTRE = (296, 342)
CASE_RADIUS = 254
RING_RADIUS = 213
#: {button: (centre, radius)}
BUTTONS = {BIG_BUTTON: (CENTRE, 174), SIDE_BUTTON: ((528, 560), 40)}
# The ring's glow stays within this box.
LIGHTS = around(CENTRE, 2 * CASE_RADIUS + 40, 2 * CASE_RADIUS + 40)
UNLIT = (52, 44, 86)


def paint_case(brush: Brush) -> None:
    brush.disc(CENTRE, CASE_RADIUS, GOLD, BRASS)
    brush.disc(CENTRE, CASE_RADIUS - 7, (12, 8, 30), (30, 20, 62))


def paint_buttons(
    brush: Brush, clock: str, held: list[bool], caps: Sequence[str] = Picture.caps
) -> None:
    x, y = _paint_button(brush, BIG_BUTTON, held[BIG_BUTTON], RED)
    shadow = mix(RED, INK, 0.45)
    if clock:
        size = _clock_size(clock)
        brush.write(clock, around((x, y - 16), 280, 280), size, shadow)
        brush.write(clock, around((x, y - 22), 280, 280), size, WHITE)
    else:
        brush.star((x, y - 10), 100, shadow)
        brush.star((x, y - 16), 100, WHITE)
    if caps[BIG_BUTTON]:
        cap(brush, caps[BIG_BUTTON], (x, y + 114), 38, WHITE)
        face = _paint_button(brush, SIDE_BUTTON, held[SIDE_BUTTON], SLATE)
        # Split "PageUp" into "Page Up", so that it can wrap.
        name = re.sub("(?<=[a-z])(?=[A-Z])", " ", caps[SIDE_BUTTON])
        brush.write(name, around(face, 60, 56), 42, INK)


def paint_ring(brush: Brush, ring: list[int]) -> None:
    radius = min(19, 2.5 * RING_RADIUS / len(ring))
    top = pygame.Vector2(0, -RING_RADIUS)
    bulbs = []
    for index, led in enumerate(ring):
        bulbs.append((top.rotate(360 * index / len(ring)) + CENTRE, as_seen(led)))
    for centre, colour in bulbs:  # The glows come first, or each would tint the bulb beside it.
        if any(colour):
            brush.glow(centre, 3 * radius, colour)
    for centre, colour in bulbs:
        darkest = mix(UNLIT, INK, max(colour) / 255)
        lit = tuple(max(channels) for channels in zip(colour, darkest, strict=True))
        brush.disc(centre, radius, mix(lit, WHITE, max(colour) / 700), lit)


def paint_ignored(brush: Brush, reason: str) -> None:
    box = around((CENTRE[0], CENTRE[1] - 158), min(500, width(reason, 40) + 56), 60)
    brush.slab(box.inflate(10, 10), 35, INK)
    brush.slab(box, 30, WHITE)
    brush.write(reason, box.inflate(-40, 0), 40, INK)


def _clock_size(clock: str) -> int:
    if len(clock) <= 2:
        return 240
    if clock[0].isdigit():  # minutes and seconds
        return 132
    return 82


def _paint_button(brush: Brush, button: int, down: bool, colour: Colour) -> tuple[float, float]:
    """Returns the centre of its face."""
    (x, y), radius = BUTTONS[button]
    brush.disc((x, y), radius, mix(colour, INK, 0.55))
    darker = mix(colour, INK, 0.2)
    if down:
        face = (x, y + 2)
        brush.disc(face, radius - 5, darker, colour)
    else:
        face = (x, y - 5)
        brush.disc(face, radius - 5, mix(colour, WHITE, 0.2), darker)
    return face
