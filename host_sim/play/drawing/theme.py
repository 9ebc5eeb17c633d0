"""The window's size, colours and backdrop, and the key caps on its buttons and hints."""

import pygame

from host_sim.play.drawing.brush import PLAIN, Brush, Point, around, mix, width
from host_sim.play.drawing.picture import Colour

WIDTH, HEIGHT = 1280, 720  # The design has this size, and is shown scaled and centred.

INK = (20, 12, 48)
DUSK = (70, 36, 150)
WHITE = (255, 255, 255)
PAPER = (255, 250, 236)
FAINT = (190, 180, 228)
GOLD = (255, 204, 64)
BRASS = (176, 108, 20)
GREEN = (96, 236, 140)
RED = (232, 36, 58)
SLATE = (176, 178, 208)
SHADE = (10, 5, 30, 170)  # a translucent background for text

RAYS = 20


def backdrop(size: tuple[int, int], centre: pygame.Vector2) -> pygame.Surface:
    """Rays of light from `centre`, fading with distance."""
    rays = pygame.Surface(size)
    rays.fill(mix(DUSK, INK, 0.22))
    brush = Brush(rays, 1, centre)
    reach = pygame.Vector2(2 * sum(size), 0)
    for ray in range(RAYS):
        edges = (reach.rotate(360 * (ray + side) / RAYS) for side in (0.25, 0.75))
        brush.polygon([(0, 0), *edges], DUSK)
    fade = pygame.Surface((32, 18))
    for x in range(32):
        for y in range(18):
            distance = centre.distance_to((size[0] * x / 31, size[1] * y / 17)) / max(size)
            fade.set_at((x, y), mix(WHITE, (80, 85, 110), min(1, 1.5 * distance)))
    rays.blit(pygame.transform.smoothscale(fade, size), special_flags=pygame.BLEND_RGB_MULT)
    return rays


def cap_width(key: str, height: float) -> float:
    return max(height, width(key, height * 0.66) + height * 0.6)


def cap(brush: Brush, key: str, centre: Point, height: float, colour: Colour) -> None:
    box = around(centre, cap_width(key, height), height)
    brush.slab(box.move(0, height * 0.1), height / 4, mix(colour, INK, 0.55))
    brush.slab(box, height / 4, colour)
    brush.write(key, box, height * 0.66, WHITE if colour in (DUSK, INK) else INK)


def phrase(
    brush: Brush, text: str, box: pygame.FRect, caps: dict[str, Colour], align: float = 0.5
) -> None:
    """One line, in which each word that is among `caps` is drawn as a key."""
    words = text.split()
    spans = [cap_width(word, 1) if word in caps else width(word, 0.72, PLAIN) for word in words]
    gap = 0.22
    total = sum(spans) + gap * (len(words) - 1)
    height = min(box.h, box.w / total)
    x = box.left + (box.w - total * height) * align
    for word, span in zip(words, spans, strict=True):
        centre = (x + span * height / 2, box.centery)
        if word in caps:
            cap(brush, word, centre, height, caps[word])
        else:
            brush.write(word, around(centre, box.w, height), height * 0.72, FAINT, PLAIN)
        x += (span + gap) * height
