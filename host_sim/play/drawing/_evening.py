"""Paints the standings, and the screen that ends the evening."""

import math
from collections.abc import Sequence

import pygame

from host_sim import counted
from host_sim.play.drawing.brush import PLAIN, Brush
from host_sim.play.drawing.panels import columns, cut, paint_plaque
from host_sim.play.drawing.picture import Standing, Summary, by_wins
from host_sim.play.drawing.theme import FAINT, GOLD, INK, PAPER, SHADE, WHITE

_RESULTS_IN_A_COLUMN = 5


def paint_standings(
    brush: Brush, box: pygame.FRect, standings: Sequence[Standing], when: str = " tonight"
) -> None:
    """A column for each number of wins, with the most at the left."""
    ranks = by_wins(standings)
    for (wins, names), cell in zip(ranks.items(), columns(box, len(ranks)), strict=True):
        colour = GOLD if wins == standings[0].wins else WHITE
        brush.slab(cell, 18, SHADE)
        inside = cell.inflate(-24, -8)
        label = pygame.FRect(inside.topleft, (inside.w, inside.h * 0.36))
        brush.write(counted(wins, "win") + when, label, 30, FAINT, PLAIN)
        inside.h -= label.h
        brush.write(names, inside.move(0, label.h), 52, colour)


def paint_finale(brush: Brush, page: pygame.FRect, finale: Summary) -> list[pygame.FRect]:
    """Returns the boxes that confetti falls behind."""
    rows = min(len(finale.results), _RESULTS_IN_A_COLUMN)
    results = cut(page, -16 - 40 * rows)
    _paint_results(brush, results, finale.results)
    standings = cut(page, -96)
    paint_standings(brush, standings, finale.standings, when="")
    paint_plaque(brush, page, GOLD)
    brush.write(finale.champions, page.inflate(-80, -44), 170, INK)
    return [page, standings, results]


def _paint_results(
    brush: Brush, box: pygame.FRect, results: Sequence[tuple[str, str, str]]
) -> None:
    brush.slab(box, 18, SHADE)
    across = min(3, math.ceil(len(results) / _RESULTS_IN_A_COLUMN))
    rows = math.ceil(len(results) / across)
    lanes = columns(box.inflate(-40, -16), across)
    for index, (title, winners, scores) in enumerate(results):
        lane, row = divmod(index, rows)
        left, top, width, height = lanes[lane]
        line = pygame.FRect(left, top + row * height / rows, width, height / rows)
        for text, cell, colour in zip(
            (title, winners, scores), columns(line, 3), (PAPER, GOLD, PAPER), strict=True
        ):
            brush.write(text, cell, 34, colour)
