"""Paints a question and its options: as a list, or as cards if they have notes."""

import math

import pygame

from host_sim.play.drawing.brush import HEAVY, PLAIN, Brush, around, fit, mix, width
from host_sim.play.drawing.panels import columns, cut, paint_heading
from host_sim.play.drawing.picture import NEEDED, Colour, Option, Stage, across, page_of
from host_sim.play.drawing.theme import DUSK, FAINT, GOLD, GREEN, INK, PAPER, WHITE

_GAP = 10
_FOOT = 30  # the height of a card's line for its category
_CARD_LETTERS = 80


def paint_question(brush: Brush, room: pygame.FRect, stage: Stage) -> dict[int, pygame.FRect]:
    """Returns where each option on show is, by its place."""
    places, page = page_of(stage)
    each_row = across(stage.options)
    rows = math.ceil(len(page_of(stage, first=True)[0]) / each_row)
    cards = any(option.note for option in stage.options)
    if page:
        brush.write(page, cut(room, -20), 22, FAINT, PLAIN)
    # If the cards have no room for their notes, the marked one's stands beneath them.
    has_room = cards and all(len(note) <= _CARD_LETTERS for note in stage.option_notes)
    if stage.option_notes and not has_room:
        _paint_card_note(brush, cut(room, -44), stage.note)
        room.h += 6
    card_notes = stage.option_notes if has_room else ()
    height = min(160 if card_notes else 130 if cards else 76, (room.h - 66 + _GAP) / rows - _GAP)
    grid = cut(room, _GAP - rows * (height + _GAP))
    paint_headline(brush, room, stage)
    boxes = {}
    for at, place in enumerate(places):
        row = pygame.FRect(grid.left, grid.top + at // each_row * (height + _GAP), grid.w, height)
        boxes[place] = columns(row, each_row)[at % each_row]
    face = (boxes[places[0]].w - 28, height * (0.37 if card_notes else 0.66 if cards else 1) - 4)
    # They match in size, unless one is so long that it would make the rest hard to read.
    size = max(33, min(fit(stage.options[place].text, face, 44, HEAVY)[1] for place in places))
    for place, box in boxes.items():
        option, marked = stage.options[place], place == stage.marked
        ground = GOLD if marked else mix(DUSK, INK, 0.2)
        rim, edge = (WHITE, 8) if marked else (mix(DUSK, FAINT, 0.35), 0)
        brush.slab(box.inflate(edge, edge), 14 + edge / 2, rim)
        inside = box if marked else box.inflate(-4, -4)
        brush.slab(inside, 13, mix(ground, PAPER, 0.3 if marked else 0.04), ground)
        words = pygame.FRect((box.left + 14, box.top + 2), face)
        if cards:
            foot = pygame.FRect(box.left + 8, words.bottom, box.w - 16, box.bottom - words.bottom)
            if card_notes:
                songs = pygame.FRect(foot.topleft, (foot.w, foot.h - _FOOT))
                brush.write(card_notes[place], songs, 28, INK if marked else GOLD, PLAIN)
                foot.top, foot.h = songs.bottom, _FOOT
            _paint_note(brush, foot.inflate(0, -6).move(0, -3), option, INK if marked else FAINT)
        elif option.flagged:
            words.w -= _paint_badge(brush, around(words.center, words.w, min(words.h, 28)))
        brush.write(option.text, words, size, INK if marked else WHITE)
    return boxes


def paint_headline(brush: Brush, box: pygame.FRect, stage: Stage) -> None:
    align = 0.5
    if stage.heading and box.h >= 130:
        paint_heading(brush, cut(box, 56), stage)
    elif stage.heading:  # The heading and the question share a line.
        span = min(box.w * 0.38, width(stage.heading, 36) + 64)
        paint_heading(brush, around((box.left + span / 2, box.centery), span, 52), stage)
        box, align = pygame.FRect(box.left + span + 18, box.top, box.w - span - 18, box.h), 0
    brush.write(stage.caption, box.move(0, 3), 56, INK, align=align)
    brush.write(stage.caption, box, 56, WHITE, align=align)


def _paint_card_note(brush: Brush, box: pygame.FRect, note: str) -> None:
    if note:
        brush.slab(box, 13, WHITE, PAPER)
        brush.write(note, box.inflate(-24, 0), 28, DUSK, PLAIN)


def _paint_note(brush: Brush, box: pygame.FRect, option: Option, colour: Colour) -> None:
    if option.flagged:
        box.w -= _paint_badge(brush, box)
    brush.write(option.note, box.inflate(-12, 4), 24, colour, PLAIN, align=0)


def _paint_badge(brush: Brush, box: pygame.FRect) -> float:
    """Paints "Needed" at the right of `box`, and returns the width that it takes."""
    size = min(20, box.h * 0.8)
    span = width(NEEDED, size) + 20
    badge = around((box.right - span / 2, box.centery), span, size * 1.25)
    brush.slab(badge.inflate(4, 4), badge.h, INK)
    brush.slab(badge, badge.h, GREEN)
    brush.write(NEEDED, badge, size, INK)
    return span + _GAP
