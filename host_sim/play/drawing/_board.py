"""Paints Chart Race's board: a row of cards for each team, which flip and cross over."""

import math
from typing import NamedTuple

import pygame

from game.chart_race.cards import WAYS
from host_sim.play.drawing.brush import PLAIN, Brush, mix
from host_sim.play.drawing.panels import columns
from host_sim.play.drawing.picture import TICK, Colour, Place, Stage
from host_sim.play.drawing.theme import DUSK, FAINT, INK, PAPER, SHADE, SLATE, WHITE

_FLIP_MS, _CROSS_MS = 300, 600
_GAP = 12
_MIN_HEIGHT_FOR_TWO_ROWS = 150


class TurningCard(NamedTuple):
    """A card that has just been turned up. It is drawn once, and then only moved."""

    back: pygame.Surface
    face: pygame.Surface
    start: pygame.Rect
    end: pygame.Rect
    turned_at: int

    @property
    def path(self) -> pygame.Rect:
        """The area that the card covers at any time while it moves."""
        card_at_start = self.end.move_to(center=self.start.center)
        return self.end.union(self.start.union(card_at_start)).inflate(4, 4)

    def age(self, now: int | None) -> int:
        """For how many milliseconds it has moved. If `now` is None, it is at its end."""
        end = _FLIP_MS + _CROSS_MS
        return end if now is None else min(end, now - self.turned_at)

    def paint(self, surface: pygame.Surface, now: int | None) -> None:
        """The card flips, and then slides."""
        age = self.age(now)
        progress = max(0, age - _FLIP_MS) / _CROSS_MS
        eased = progress**2 * (3 - 2 * progress)
        centre = pygame.Vector2(self.start.center).lerp(self.end.center, eased)
        image = self.back if age < _FLIP_MS / 2 else self.face
        if age < _FLIP_MS:
            width = image.get_width() * abs(math.cos(math.pi * age / _FLIP_MS))
            image = pygame.transform.scale(image, (round(width), image.get_height()))
        surface.blit(image, image.get_rect(center=centre))


def paint_board(brush: Brush, box: pygame.FRect, stage: Stage) -> list[TurningCard]:
    """Paints all but the cards that were turned last, and returns those."""
    boxes = _card_boxes(box, stage.board)
    newest = max(place.turned_at for place in stage.board)
    turning = []
    for place in stage.board:
        start = boxes[place.owner, place]
        end = boxes.get((place.won_by, place), start)
        colour = stage.teams[(place.won_by or place.owner) - 1].colour
        if end is not start:
            brush.slab(start, 14, SHADE)
            brush.write("Stolen", start.inflate(-16, -8), 30, FAINT, PLAIN)
        if place.artist and place.turned_at == newest:
            owner_colour = stage.teams[place.owner - 1].colour
            back = _image(brush, end, place._replace(artist=""), owner_colour)
            face = _image(brush, end, place, colour)
            turning.append(TurningCard(back, face, brush.area(start), brush.area(end), newest))
        else:
            _paint_card(brush, end, place, colour)
    return turning


def paint_hand(brush: Brush, box: pygame.FRect, stage: Stage) -> None:
    for place, card in zip(stage.hand, columns(box, len(WAYS)), strict=False):
        _paint_face(brush, card, place, place.way, stage.teams[place.owner - 1].colour)


def _card_boxes(
    box: pygame.FRect, board: tuple[Place, ...]
) -> dict[tuple[int, Place], pygame.FRect]:
    """Each card's box, keyed by team and card. With two rows, a stolen card has a box in both."""
    has_two_rows = box.h >= _MIN_HEIGHT_FOR_TWO_ROWS
    if has_two_rows:
        half = (box.h - _GAP) / 2
        rows = [pygame.FRect(box.left, top, box.w, half) for top in (box.top, box.bottom - half)]
    else:
        rows = columns(box, 2)
    boxes = {}
    for team, row in enumerate(rows, 1):
        places = [place for place in board if place.owner == team]
        if has_two_rows:
            stolen = [place for place in board if place.won_by == team and place.owner != team]
            places += sorted(stolen, key=lambda place: place.turned_at)
        for place, card_box in zip(places, columns(row, len(places)), strict=True):
            boxes[team, place] = card_box
    return boxes


def _image(brush: Brush, box: pygame.FRect, place: Place, colour: Colour) -> pygame.Surface:
    image = pygame.Surface(brush.area(box).size, pygame.SRCALPHA)
    image_brush = Brush(image, brush.scale, pygame.Vector2())
    _paint_card(image_brush, box.move_to(topleft=(0, 0)), place, colour)
    return image


def _paint_card(brush: Brush, box: pygame.FRect, place: Place, colour: Colour) -> None:
    inside = box.inflate(-20, -10)
    if place.won_by and place.artist:
        _paint_face(brush, box, place, f"{TICK} {place.way}", colour)
    elif place.artist:
        _paint_face(brush, box, place, "Missed", SLATE)
    elif place.is_filled and place.is_up:
        brush.slab(box.inflate(12, 12), 19, WHITE)
        brush.slab(box, 14, colour, mix(colour, INK, 0.2))
        brush.write(place.way, inside, 44, INK)
    elif place.is_filled:
        brush.slab(box, 14, mix(colour, INK, 0.4), mix(colour, INK, 0.62))
        brush.write(place.way, inside, 44, WHITE)
    else:
        brush.slab(box, 14, SHADE)
        brush.write(place.way, inside, 30, mix(FAINT, INK, 0.3), PLAIN)


def _paint_face(brush: Brush, box: pygame.FRect, place: Place, label: str, colour: Colour) -> None:
    brush.slab(box, 14, colour)
    band = min(36, box.h * 0.28)
    brush.write(label, pygame.FRect(box.left + 6, box.top, box.w - 12, band + 2), band * 0.85, INK)
    paper = pygame.FRect(box.left + 4, box.top + band, box.w - 8, box.h - band - 4)
    brush.slab(paper, 11, WHITE, PAPER)
    name = paper.inflate(-12, -4)
    if place.note and box.h > 80:
        name.h *= 0.52
        songs = pygame.FRect(name.left, name.bottom, name.w, paper.bottom - name.bottom - 3)
        brush.write(place.note, songs, max(26, box.h * 0.17), DUSK, PLAIN)
    brush.write(place.artist, name, max(46, box.h * 0.34), INK)
