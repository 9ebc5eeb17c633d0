"""Paints the race to collect cards: a row of records for each team, with the names between."""

from collections.abc import Sequence

import pygame

from host_sim.play.drawing.brush import PLAIN, Brush, Point, around, fit, mix
from host_sim.play.drawing.panels import paint_team
from host_sim.play.drawing.picture import Colour, Stage
from host_sim.play.drawing.theme import FAINT, INK, SHADE, WHITE

_TEAM_WIDTH = 300
_NAMES_HEIGHT = 46
_VINYL = (8, 6, 14)


def paint_race(
    brush: Brush, box: pygame.FRect, stage: Stage, down: list[bool], keys: Sequence[str]
) -> list[pygame.FRect]:
    """Returns the box of each team's name plate."""
    shelf = pygame.FRect(box.left + _TEAM_WIDTH + 12, box.top, box.w - _TEAM_WIDTH - 12, box.h)
    brush.slab(shelf, 18, SHADE)
    column_width = (shelf.w - 8) / len(stage.categories)
    radius = min(30, (box.h - _NAMES_HEIGHT) / 4 - 2)
    label_area = (column_width - 8, box.h - 4 * radius - 10)
    size = max(19, min(fit(name, label_area, 28, PLAIN)[1] for name in stage.categories))
    middles = [
        shelf.left + 4 + column_width * (index + 0.5) for index in range(len(stage.categories))
    ]
    for x, name in zip(middles, stage.categories, strict=True):
        brush.write(name, around((x, shelf.centery), *label_area), size, WHITE, PLAIN)
    plates = []
    # The first team is above the categories' names, and the second is below them.
    for index, (team, side) in enumerate(zip(stage.teams, (-1, 1), strict=False)):
        plate = pygame.FRect(box.left, box.centery + 6 * side, _TEAM_WIDTH, side * (box.h / 2 - 6))
        plate.normalize()
        plates.append(plate)
        key = keys[index] if stage.team_buttons else ""
        if key and down[index]:
            plate = plate.move(0, 4)
        paint_team(brush, plate, team, key, joined=True)
        y = shelf.centery + side * (box.h / 2 - radius - 4)
        for x, count in zip(middles, team.cards, strict=False):
            _paint_record(brush, (x, y), radius, team.colour, count)
    return plates


def _paint_record(brush: Brush, centre: Point, radius: float, colour: Colour, count: int) -> None:
    if not count:
        brush.disc(centre, radius, mix(colour, INK, 0.62))
        brush.disc(centre, radius - 2, INK)
        brush.disc(centre, 2.5, mix(FAINT, INK, 0.6))
        return
    brush.glow(centre, radius * 2.2, colour)
    brush.disc(centre, radius, colour)
    for share, shine in ((0.86, 0), (0.73, 0.35), (0.68, 0)):  # the grooves
        brush.disc(centre, radius * share, mix(_VINYL, WHITE, shine), _VINYL)
    brush.disc(centre, radius * 0.54, colour)
    brush.disc(centre, radius * 0.1, _VINYL)
    if count > 1:
        tag = around((centre[0] + radius + 9, centre[1] + radius * 0.1), 28, 32)
        brush.disc(tag.center, 18, INK)
        brush.disc(tag.center, 16, WHITE)
        brush.write(str(count), tag, 26, INK)
