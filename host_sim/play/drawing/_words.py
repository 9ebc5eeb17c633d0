"""Paints cards that are no secret any more: words that are gone, and the teams' collections."""

import math
from collections.abc import Sequence

import pygame

from host_sim.play.drawing.brush import PLAIN, Brush, around, mix
from host_sim.play.drawing.panels import grid
from host_sim.play.drawing.picture import Colour, Stage, Word
from host_sim.play.drawing.theme import FAINT, GOLD, GREEN, INK, SHADE, SLATE

_COLOURS = {Word.GUESSED: GREEN, Word.PASSED: SLATE, Word.LAST: GOLD}
_GAP = 8


def paint_words(
    brush: Brush, box: pygame.FRect, words: Sequence[Word], colour: Colour | None = None
) -> None:
    """Without `colour`, each card is coloured by what happened to it, such as being guessed."""
    # Choose the number of rows that makes each card about 2.5 times as wide as it is high.
    rows = max(1, round(math.sqrt(len(words) * 2.5 * box.h / box.w)))
    across = math.ceil(len(words) / rows)
    rows = math.ceil(len(words) / across)
    box = around(box.center, min(box.w, across * 3 * box.h / rows), box.h)
    for word, card in zip(words, grid(box, across, rows, _GAP), strict=False):
        shade = colour or _COLOURS[word.fate]
        brush.slab(card, min(24, card.h / 5), shade, mix(shade, INK, 0.15))
        inside = card.inflate(-card.w / 16, -card.h / 12)
        label = pygame.FRect(inside.topleft, (inside.w, min(40, inside.h * 0.34)))
        brush.write(word.fate[0].upper() + word.fate[1:], label, 34, INK, PLAIN)
        inside.h -= label.h
        brush.write(word.text, inside.move(0, label.h), min(130, inside.w / 4), INK)


def paint_collections(brush: Brush, box: pygame.FRect, stage: Stage) -> None:
    for team, cards, row in zip(stage.teams, stage.collections, grid(box, 1, 2), strict=True):
        brush.slab(row, 18, SHADE)
        name = pygame.FRect(row.left + 8, row.top, row.w * 0.16, row.h)
        brush.write(team.name, name, 40, team.colour)
        shelf = pygame.FRect(name.right + 8, row.top, row.right - name.right - 8, row.h)
        if cards:
            paint_words(brush, shelf.inflate(-12, -12), cards, team.colour)
        else:
            brush.write("No cards", shelf, 34, FAINT, PLAIN)
