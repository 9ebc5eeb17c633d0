"""Paints the menu of games, the rules for the room, and the results of a game that is won."""

import pygame

from host_sim.play.drawing.brush import PLAIN, Brush, around, mix
from host_sim.play.drawing.panels import columns, cut, paint_paragraphs
from host_sim.play.drawing.picture import Entry, Picture, Stage, pastel
from host_sim.play.drawing.theme import DUSK, FAINT, GOLD, INK, PAPER, SHADE, WHITE

_MENU_ROWS = 6


def paint_menu(brush: Brush, box: pygame.FRect, picture: Picture) -> dict[int, pygame.FRect]:
    """Returns the box of each visible game and each command, keyed by its index in the menu."""
    count = sum(not entry.is_action for entry in picture.menu)  # The games come first.
    boxes = {}
    if commands := picture.menu[count:]:
        for index, cell in enumerate(columns(cut(box, -52), len(commands)), count):
            boxes[index] = around(cell.center, min(cell.w, 420), cell.h)
            _paint_command(brush, boxes[index], picture.menu[index], index == picture.menu_mark)
    first = max(0, min(picture.menu_mark - _MENU_ROWS + 2, count - _MENU_ROWS))
    if count > _MENU_ROWS:
        brush.write(
            f"{min(count, picture.menu_mark + 1)} of {count}", cut(box, -12), 22, FAINT, PLAIN
        )
    visible = range(first, min(count, first + _MENU_ROWS))
    pitch = (box.h + 10) / len(visible)
    for position, index in enumerate(visible):
        boxes[index] = pygame.FRect(box.left, box.top + position * pitch, box.w, pitch - 10)
        _paint_entry(brush, boxes[index], picture.menu[index], index == picture.menu_mark)
    return boxes


def _paint_command(brush: Brush, box: pygame.FRect, entry: Entry, marked: bool) -> None:
    if marked:
        brush.slab(box.inflate(10, 10), 21, WHITE)
    brush.slab(box, 16, GOLD if marked else mix(DUSK, WHITE, 0.15))
    brush.write(entry.title, box.inflate(-20, -4), 32, INK if marked else WHITE)


def _paint_entry(brush: Brush, row: pygame.FRect, entry: Entry, marked: bool) -> None:
    colour = pastel(entry.colour)
    if marked:
        brush.slab(row.inflate(10, 10), 23, WHITE)
        brush.slab(row, 18, colour, mix(colour, INK, 0.12))
    else:
        brush.slab(row, 18, mix(DUSK, INK, 0.55))
    brush.disc((row.left + 44, row.centery), 20, INK if marked else colour)
    title_box = pygame.FRect(row.left + 88, row.top + 4, row.w - 380, row.h * 0.52)
    brush.write(entry.title, title_box, 46, INK if marked else colour, align=0)
    line_box = pygame.FRect(title_box.left, title_box.bottom - 2, title_box.w, row.h * 0.4)
    brush.write(entry.line, line_box, 28, INK if marked else WHITE, PLAIN, align=0)
    needs = f"Needs {entry.needs}" if entry.needs else "Your own game"
    needs_box = around((row.right - 150, row.centery), 260, row.h)
    brush.write(needs, needs_box, 26, INK if marked else FAINT, PLAIN, align=1)


def paint_rules(brush: Brush, box: pygame.FRect, manual: str) -> None:
    brush.slab(box, 24, (*INK, 255))
    paint_paragraphs(brush, box.inflate(-64, -36), manual, 54)


def paint_finish(brush: Brush, box: pygame.FRect, stage: Stage) -> None:
    """A row for each team, under the columns' headings."""
    headings, *rows = stage.finish
    brush.slab(box, 18, SHADE)
    box = box.inflate(-28, -16)
    name_width = box.w * 0.3
    line = cut(box, 30)
    line = pygame.FRect(line.left + name_width, line.top, line.w - name_width, line.h)
    for heading, cell in zip(headings, columns(line, len(headings)), strict=True):
        brush.write(heading, cell, 26, FAINT, PLAIN)
    box.inflate_ip(0, 8)
    row_height = box.h / len(rows)
    for index, (team, cells) in enumerate(zip(stage.teams, rows, strict=True)):
        name = pygame.FRect(box.left, box.top + index * row_height, name_width - 24, row_height)
        brush.write(team.name, name, 40, team.colour, align=0)
        line = pygame.FRect(box.left + name_width, name.top, box.w - name_width, row_height)
        for text, cell in zip(cells, columns(line, len(cells)), strict=True):
            brush.write(text, cell, 48, GOLD if team.won else PAPER)
