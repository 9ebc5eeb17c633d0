"""Paints Catch Phrase's words that are gone, each marked as guessed or passed."""

import math
from collections.abc import Sequence

import pygame

from host_sim.play.drawing.brush import PLAIN, Brush, mix
from host_sim.play.drawing.panels import grid
from host_sim.play.drawing.picture import Word
from host_sim.play.drawing.theme import GOLD, GREEN, INK, SLATE

_COLOURS = {Word.GUESSED: GREEN, Word.PASSED: SLATE, Word.LAST: GOLD}
_GAP = 8


def paint_words(brush: Brush, box: pygame.FRect, words: Sequence[Word]) -> None:
    # Choose the number of rows that makes each card about 2.5 times as wide as it is high.
    rows = max(1, round(math.sqrt(len(words) * 2.5 * box.h / box.w)))
    across = math.ceil(len(words) / rows)
    rows = math.ceil(len(words) / across)
    for word, card in zip(words, grid(box, across, rows, _GAP), strict=False):
        colour = _COLOURS[word.fate]
        brush.slab(card, min(24, card.h / 5), colour, mix(colour, INK, 0.15))
        inside = card.inflate(-card.w / 16, -card.h / 12)
        label = pygame.FRect(inside.topleft, (inside.w, min(40, inside.h * 0.34)))
        brush.write(word.fate.capitalize(), label, 34, INK, PLAIN)
        inside.h -= label.h
        brush.write(word.text, inside.move(0, label.h), 130, INK)
