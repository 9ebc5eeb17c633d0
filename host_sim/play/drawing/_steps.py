"""Paints how to play: a few steps, each with a small drawing and an example."""

from collections.abc import Callable, Sequence

import pygame

from host_sim.play.drawing.brush import PLAIN, Brush, around, mix
from host_sim.play.drawing.panels import grid
from host_sim.play.drawing.picture import Colour, Sketch, Step
from host_sim.play.drawing.theme import DUSK, GOLD, GREEN, INK, PAPER, RED, SHADE, WHITE

_NARROW = 700
_SIDE = 100  # Each drawing is made in a square of this size.


def paint_steps(brush: Brush, box: pygame.FRect, steps: Sequence[Step]) -> None:
    """Side by side in a wide box, and otherwise one under another."""
    is_wide = box.w > max(_NARROW, 2 * box.h)
    cells = grid(box, len(steps)) if is_wide else grid(box, 1, len(steps))
    for step, cell in zip(steps, cells, strict=True):
        brush.slab(cell, 18, SHADE)
        left, top, width, height = cell.inflate(-24, -16)
        if is_wide:
            side = height * 0.42
            square = around((cell.centerx, top + side / 2), side, side)
            words = pygame.FRect(left, square.bottom, width, height - side)
        else:
            square = pygame.FRect(left, top, height, height)
            words = pygame.FRect(square.right + 16, top, width - height - 16, height)
        scale = brush.scale * square.w / _SIDE
        _SKETCHES[step.sketch](Brush(brush.surface, scale, brush.place(square.topleft)))
        align, size = (0.5, width / 9) if is_wide else (0, 36)
        words.h /= 2
        brush.write(step.text, words, size, WHITE, align=align)
        brush.write(step.example, words.move(0, words.h), size * 0.76, GOLD, PLAIN, align)


def icon() -> pygame.Surface:
    """The windows' icon, which is the big button."""
    surface = pygame.Surface((_SIDE, _SIDE), pygame.SRCALPHA)
    _button(Brush(surface, 1, pygame.Vector2()))
    return surface


def _line(brush: Brush, start: tuple[int, int], end: tuple[int, int], colour: Colour) -> None:
    across = (pygame.Vector2(end) - start).rotate(90).normalize() * 3.5
    brush.polygon([start + across, end + across, end - across, start - across], colour)
    for point in (start, end):
        brush.disc(point, 3.5, colour)


def _button(brush: Brush) -> None:
    brush.disc((50, 50), 48, GOLD)
    brush.disc((50, 50), 43, INK)
    brush.disc((50, 50), 38, mix(RED, WHITE, 0.2), mix(RED, INK, 0.2))
    brush.star((50, 51), 26, WHITE)


def _song(brush: Brush) -> None:
    brush.polygon([(33, 20), (85, 8), (85, 26), (33, 38)], GOLD)
    for x, y in ((24, 78), (69, 68)):
        brush.disc((x, y), 16, GOLD)
        _line(brush, (x + 12, y), (x + 12, y - 54), GOLD)


def _cards(brush: Brush) -> None:
    for left, top, colour in ((4, 26, GOLD), (28, 18, GREEN), (52, 10, PAPER)):
        card = pygame.FRect(left, top, 44, 64)
        brush.slab(card.inflate(5, 5), 9, INK)
        brush.slab(card, 7, colour)
    brush.star(card.center, 16, RED)


def _bubble(brush: Brush, lines: Sequence[tuple[int, int, int]]) -> None:
    brush.slab(pygame.FRect(4, 10, 92, 64), 20, PAPER)
    brush.polygon([(26, 70), (50, 70), (20, 94)], PAPER)
    for left, right, y in lines:
        _line(brush, (left, y), (right, y), DUSK)


def _kazoo(brush: Brush) -> None:
    brush.polygon([(2, 56), (62, 52), (98, 62), (98, 78), (62, 88), (2, 84)], GOLD)
    brush.disc((58, 70), 22, RED)
    for hole in ((58, 70), (58, 58), (58, 82), (46, 70), (70, 70)):
        brush.disc(hole, 3.5, INK)
    _song(Brush(brush.surface, brush.scale * 0.44, brush.place((48, 0))))


def _mime(brush: Brush) -> None:
    brush.disc((50, 17), 13, GOLD)
    limbs = ((50, 40, 18, 20), (50, 40, 84, 50), (50, 64, 30, 94), (50, 64, 76, 88))
    for x, y, end_x, end_y in ((50, 30, 50, 64), *limbs):
        _line(brush, (x, y), (end_x, end_y), GOLD)


def _arrow(brush: Brush) -> None:
    brush.polygon([(6, 38), (56, 38), (56, 16), (96, 50), (56, 84), (56, 62), (6, 62)], GREEN)


_SKETCHES: dict[Sketch, Callable[[Brush], None]] = {
    Sketch.BUTTON: _button,
    Sketch.SONG: _song,
    Sketch.CARDS: _cards,
    Sketch.TALK: lambda brush: _bubble(brush, ((20, 80, 28), (20, 72, 42), (20, 56, 56))),
    Sketch.ONE_WORD: lambda brush: _bubble(brush, ((36, 64, 42),)),
    Sketch.KAZOO: _kazoo,
    Sketch.MIME: _mime,
    Sketch.ARROW: _arrow,
}
