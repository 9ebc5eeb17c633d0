"""Paints who is in which team, the standings, and the screen that ends the evening."""

import math
from collections.abc import Sequence

import pygame

from host_sim import counted
from host_sim.play.drawing.brush import PLAIN, Brush
from host_sim.play.drawing.panels import columns, cut, grid, paint_plaque
from host_sim.play.drawing.picture import Colour, Standing, Summary, Team, by_wins
from host_sim.play.drawing.theme import FAINT, GOLD, INK, PAPER, SHADE, WHITE

_RESULTS_IN_A_COLUMN = 3


def paint_line_up(brush: Brush, page: pygame.FRect, teams: Sequence[Team]) -> None:
    rows = 1 if len(teams) <= 3 else 2
    for team, box in zip(teams, grid(page, math.ceil(len(teams) / rows), rows), strict=False):
        brush.slab(box, 24, SHADE)
        title = cut(box, 96 / rows + 8)
        brush.slab(title, 24, team.colour)
        brush.write(team.name, title.inflate(-32, -8), 72, INK)
        is_short = team.players.count(", ") < 8 / rows - 1
        names = team.players.replace(", ", "\n") if is_short else team.players
        brush.write(names or "Nobody yet", box.inflate(-32, -16), 80, WHITE if names else FAINT)


def paint_standings(
    brush: Brush, box: pygame.FRect, standings: Sequence[Standing], when: str = " tonight"
) -> None:
    """A column for each number of wins, with the most at the left."""
    ranks = by_wins(standings)
    for (wins, names), cell in zip(ranks.items(), columns(box, len(ranks)), strict=True):
        colour = GOLD if when and wins == standings[0].wins else WHITE
        _paint_tile(brush, cell, counted(wins, "win") + when, names, colour)


def paint_finale(brush: Brush, page: pygame.FRect, finale: Summary) -> list[pygame.FRect]:
    """Returns the boxes that confetti falls behind."""
    rows = min(len(finale.results), _RESULTS_IN_A_COLUMN)
    results = cut(page, -16 - 40 * rows)
    _paint_results(brush, results, finale.results)
    tiles = [(f"{title}: {figure}", player) for title, player, figure in finale.awards]
    strip = cut(page, -96) if tiles else pygame.FRect()
    for tile, cell in zip(tiles, columns(strip, len(tiles) or 1), strict=False):
        _paint_tile(brush, cell, *tile, GOLD)
    others = cut(page, -76) if finale.others else pygame.FRect()
    if finale.others:
        paint_standings(brush, others, finale.others, when="")
    paint_plaque(brush, page, GOLD)
    inside = page.inflate(-80, -36)
    brush.write(finale.how_many, cut(inside, -min(56, inside.h / 4)), 46, INK, PLAIN)
    brush.write(finale.champions, inside.inflate(0, 14).move(0, 7), 170, INK)
    return [page, others, strip, results]


def _paint_tile(brush: Brush, cell: pygame.FRect, label: str, names: str, colour: Colour) -> None:
    brush.slab(cell, 18, SHADE)
    inside = cell.inflate(-24, -8)
    line = pygame.FRect(inside.topleft, (inside.w, inside.h * 0.36))
    brush.write(label, line, 30, FAINT, PLAIN)
    inside.h -= line.h
    brush.write(names, inside.move(0, line.h), 52, colour)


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
