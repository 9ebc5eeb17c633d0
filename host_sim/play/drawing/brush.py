"""Smooth shapes and fitted text, in units of the design, at whatever size the window is."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache

import pygame

from host_sim.fonts import HEAVY as HEAVY
from host_sim.fonts import PLAIN as PLAIN
from host_sim.play.drawing import typeset
from host_sim.play.drawing.picture import Colour

LEADING = 1.14  # the distance between lines, as a multiple of the font size
MEASURED_AT = 100
SMALL = 22
Paint = tuple[int, ...]  # red, green, blue, and perhaps alpha
Point = Sequence[float] | pygame.Vector2


class Brush:
    def __init__(self, surface: pygame.Surface, scale: float, origin: pygame.Vector2) -> None:
        self.surface, self.scale, self.origin = surface, scale, origin

    def place(self, point: Point) -> pygame.Vector2:
        return self.origin + pygame.Vector2(point) * self.scale

    def area(self, box: pygame.FRect) -> pygame.Rect:
        return pygame.Rect(self.place(box.topleft), (self._pixels(box.w), self._pixels(box.h)))

    def slab(self, box: pygame.FRect, radius: float, top: Paint, bottom: Paint = ()) -> None:
        """A box with round corners, shaded from `top` to `bottom`."""
        area = self.area(box)
        self.surface.blit(_slab(area.size, self._pixels(radius), top, bottom or top), area)

    def disc(self, centre: Point, radius: float, top: Paint, bottom: Paint = ()) -> None:
        self.slab(around(centre, 2 * radius, 2 * radius), radius, top, bottom)

    def copy(self, source: "Brush", area: pygame.Rect) -> None:
        self.surface.blit(source.surface, area, area)

    def glow(self, centre: Point, radius: float, colour: Colour) -> None:
        image = _glow(self._pixels(radius), colour)
        area = image.get_rect(center=self.place(centre))
        self.surface.blit(image, area, special_flags=pygame.BLEND_RGB_ADD)

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        # Without rounding, the fill and its smooth edge would not line up.
        corners = [round(self.place(point)) for point in points]
        pygame.draw.polygon(self.surface, colour, corners)
        pygame.draw.aalines(self.surface, colour, True, corners)

    def star(self, centre: Point, radius: float, colour: Colour) -> None:
        corners = []
        for index in range(10):
            distance = radius / 2 if index % 2 else radius
            corners.append(pygame.Vector2(0, -distance).rotate(36 * index) + centre)
        self.polygon(corners, colour)

    def write(
        self,
        text: str,
        box: pygame.FRect,
        size: float,
        colour: Colour,
        face: str = HEAVY,
        align: float = 0.5,
    ) -> None:
        """As large as fits in the box, up to `size`. An `align` of 0 is left, and 1 is right."""
        lines, size = fit(text, box.size, size, face)
        for row, line in enumerate(lines):
            if width(line, size, face):
                image = typeset.render(line, face, self._pixels(size), colour)
                y = box.centery + size * LEADING * (row - (len(lines) - 1) / 2)
                anchor = self.place((box.left + box.w * align, y))
                offset = (image.get_width() * align, image.get_height() / 2)
                self.surface.blit(image, anchor - offset)

    def _pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))


def around(centre: Point, width: float, height: float) -> pygame.FRect:
    return pygame.FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def mix(colour: Paint, other: Paint, share: float) -> Colour:
    red, green, blue, _ = pygame.Color(colour).lerp(other, share)
    return red, green, blue


def width(text: str, size: float, face: str = HEAVY) -> float:
    return typeset.measure(text, face, MEASURED_AT) * size / MEASURED_AT


@lru_cache(maxsize=128)
def fit(text: str, box: tuple[float, float], most: float, face: str) -> tuple[list[str], float]:
    """The lines and the size of type. A word is broken only when it would be tiny otherwise."""
    size = most
    while True:
        room = box[0] / size
        longest = room if size < max(most * 0.4, SMALL) else math.inf
        lines = _wrap(text, room, face, longest)
        widest = max(width(line, 1, face) for line in lines)
        if size < 2 or (widest <= room and len(lines) * size * LEADING <= box[1]):
            break
        size *= 0.94
    while len(lines) > 1 and room > widest / 2:  # Even the lines out, leaving no word alone.
        room *= 0.95
        narrower = _wrap(text, room, face, longest)
        if len(narrower) != len(lines):
            break
        lines = narrower
    return lines, size


def _wrap(text: str, room: float, face: str, longest: float) -> list[str]:
    """Only a word that is wider than `longest` is broken."""
    lines = []
    for paragraph in text.split("\n"):
        lines.append("")
        taken = 0.0
        for word in paragraph.split():
            pieces = [word]
            if width(word, 1, face) > longest:
                parts = re.split("(?<=-)(?=.)", word)  # Break it after a hyphen, if that is enough.
                fits = all(width(part, 1, face) <= longest for part in parts)
                pieces = parts if fits else list(word)
            for index, piece in enumerate(pieces):
                joined = " " + piece if lines[-1] and index == 0 else piece
                taken += width(joined, 1, face)
                if lines[-1] and taken > room:
                    lines.append(piece)
                    taken = width(piece, 1, face)
                else:
                    lines[-1] += joined
    return lines


@lru_cache(maxsize=128)
def _slab(size: tuple[int, int], radius: int, top: Paint, bottom: Paint) -> pygame.Surface:
    shades = pygame.Surface((1, 2), pygame.SRCALPHA)
    shades.set_at((0, 0), top)
    shades.set_at((0, 1), bottom)
    slab = pygame.transform.scale(pygame.transform.smoothscale(shades, (1, size[1])), size)
    radius = min(radius, min(size) // 2)
    disc = _disc(radius)
    for right in (0, 1):
        for low in (0, 1):
            corner = (right * (size[0] - radius), low * (size[1] - radius))
            quarter = (right * radius, low * radius, radius, radius)
            slab.blit(disc, corner, quarter, pygame.BLEND_RGBA_MULT)
    return slab


@lru_cache(maxsize=32)
def _disc(radius: int) -> pygame.Surface:
    """A white disc. It is drawn large and then shrunk, for a smooth edge."""
    large = radius * (4 if radius < 200 else 2)
    disc = pygame.Surface((2 * large, 2 * large), pygame.SRCALPHA)
    disc.fill((255, 255, 255, 0))
    pygame.draw.circle(disc, "white", (large, large), large)
    return pygame.transform.smoothscale(disc, (2 * radius, 2 * radius))


@lru_cache(maxsize=256)  # The ring goes through many shades, again and again.
def _glow(radius: int, colour: Colour) -> pygame.Surface:
    glow = pygame.Surface((2 * radius, 2 * radius))
    for ring in range(radius, 0, -1):
        shade = mix((0, 0, 0), colour, 0.85 * (1 - ring / radius) ** 2)
        pygame.draw.circle(glow, shade, (radius, radius), ring)
    return glow
