"""Paints a question and its options: as a list, or as cards if they have notes."""

import math

import pygame

from host_sim.play.drawing.brush import HEAVY, PLAIN, Brush, around, fit, mix, width
from host_sim.play.drawing.panels import caption_colour, columns, cut, grid, paint_heading
from host_sim.play.drawing.picture import NEEDED, Option, Stage, across, page_of
from host_sim.play.drawing.theme import DUSK, FAINT, GOLD, GREEN, INK, PAPER, WHITE

_GAP = 10
_FOOT = 30  # the height of a card's line for its category
_MAX_NOTE_ON_CARD = 80  # in characters


def paint_question(brush: Brush, space: pygame.FRect, stage: Stage) -> dict[int, pygame.FRect]:
    """Returns the box of each option on the current page, keyed by the option's index."""
    indexes, page_label = page_of(stage)
    if page_label:
        brush.write(page_label, cut(space, -20), 22, FAINT, PLAIN)

    as_cards = any(option.note for option in stage.options)
    notes_fit = as_cards and all(len(note) <= _MAX_NOTE_ON_CARD for note in stage.option_notes)
    card_notes = stage.option_notes if notes_fit else ()
    if stage.option_notes and not notes_fit:  # Show only the marked option's note, under the grid.
        _paint_marked_note(brush, cut(space, -44), stage.note)
        space.h += 6

    # `text_share` is how much of an option's height its own text gets.
    if card_notes:
        max_height, text_share = 160, 0.37
    elif as_cards:
        max_height, text_share = 130, 0.66
    else:
        max_height, text_share = 76, 1
    per_row = across(stage.options)
    first_page, _ = page_of(stage, first=True)  # Every page has the first page's grid.
    rows = math.ceil(len(first_page) / per_row)
    height = min(max_height, (space.h - 66 + _GAP) / rows - _GAP)
    block = cut(space, _GAP - rows * (height + _GAP))
    paint_headline(brush, space, stage)
    boxes = {}
    for position, index in enumerate(indexes):
        row, column = divmod(position, per_row)
        row_box = pygame.FRect(block.left, block.top + row * (height + _GAP), block.w, height)
        boxes[index] = columns(row_box, per_row)[column]

    text_area = (boxes[indexes[0]].w - 28, height * text_share - 4)
    # All options share a font size, unless one is so long that the rest would be hard to read.
    sizes = [fit(stage.options[index].text, text_area, 44, HEAVY)[1] for index in indexes]
    size = max(33, min(sizes))
    for index, box in boxes.items():
        option = stage.options[index]
        marked = index == stage.marked
        _paint_background(brush, box, marked)
        text_box = pygame.FRect((box.left + 14, box.top + 2), text_area)
        if as_cards:
            top = text_box.bottom
            foot = pygame.FRect(box.left + 8, top, box.w - 16, box.bottom - top)
            _paint_card_foot(brush, foot, option, card_notes[index] if card_notes else None, marked)
        elif option.flagged:
            badge_line = around(text_box.center, text_box.w, min(text_box.h, 28))
            text_box.w -= _paint_badge(brush, badge_line)
        brush.write(option.text, text_box, size, INK if marked else WHITE)
    return boxes


def paint_choices(brush: Brush, space: pygame.FRect, stage: Stage) -> None:
    indexes, page_label = page_of(stage)
    if page_label:
        brush.write(page_label, cut(space, -20), 22, FAINT, PLAIN)
    for index, box in zip(indexes, grid(space, 3, 4), strict=False):
        is_marked = index == stage.marked
        _paint_background(brush, box, is_marked)
        brush.write(stage.choices[index], box.inflate(-20, -6), 44, INK if is_marked else WHITE)


def paint_headline(brush: Brush, box: pygame.FRect, stage: Stage) -> None:
    align = 0.5
    if stage.heading and box.h >= 130:
        paint_heading(brush, cut(box, 56), stage)
    elif stage.heading:  # The heading and the question share a line.
        span = min(box.w * 0.38, width(stage.heading, 36) + 64)
        paint_heading(brush, around((box.left + span / 2, box.centery), span, 52), stage)
        box = pygame.FRect(box.left + span + 18, box.top, box.w - span - 18, box.h)
        align = 0
    size = max(56, min(72, box.h * 0.85))
    brush.write(stage.caption, box.move(0, 3), size, INK, align=align)
    brush.write(
        stage.caption, box, size, WHITE if stage.heading else caption_colour(stage), align=align
    )


def _paint_background(brush: Brush, box: pygame.FRect, marked: bool) -> None:
    if marked:
        brush.slab(box.inflate(8, 8), 18, WHITE)
        brush.slab(box, 13, mix(GOLD, PAPER, 0.3), GOLD)
    else:
        colour = mix(DUSK, INK, 0.2)
        brush.slab(box, 14, mix(DUSK, FAINT, 0.35))
        brush.slab(box.inflate(-4, -4), 13, mix(colour, PAPER, 0.04), colour)


def _paint_marked_note(brush: Brush, box: pygame.FRect, note: str) -> None:
    if note:
        brush.slab(box, 13, WHITE, PAPER)
        brush.write(note, box.inflate(-24, 0), 28, DUSK, PLAIN)


def _paint_card_foot(
    brush: Brush, foot: pygame.FRect, option: Option, card_note: str | None, marked: bool
) -> None:
    """Paints what is under a card's name: its note, if the cards show notes, and its category."""
    if card_note is not None:
        note_box = pygame.FRect(foot.topleft, (foot.w, foot.h - _FOOT))
        brush.write(card_note, note_box, 28, INK if marked else GOLD, PLAIN)
        foot.top = note_box.bottom
        foot.h = _FOOT
    line = foot.inflate(0, -6).move(0, -3)
    if option.flagged:
        line.w -= _paint_badge(brush, line)
    brush.write(option.note, line.inflate(-12, 4), 24, INK if marked else FAINT, PLAIN, align=0)


def _paint_badge(brush: Brush, box: pygame.FRect) -> float:
    """Paints "Needed" at the right of `box`, and returns the width that it takes."""
    size = min(20, box.h * 0.8)
    span = width(NEEDED, size) + 20
    badge = around((box.right - span / 2, box.centery), span, size * 1.25)
    brush.slab(badge.inflate(4, 4), badge.h, INK)
    brush.slab(badge, badge.h, GREEN)
    brush.write(NEEDED, badge, size, INK)
    return span + _GAP
