"""Paints the confetti that falls when a game is won."""

import math
import random

import pygame

from host_sim.play.drawing.brush import Brush
from host_sim.play.drawing.picture import Colour
from host_sim.play.drawing.theme import GOLD, HEIGHT, WHITE, WIDTH

_PIECES = 140


def paint_confetti(brush: Brush, team_colours: list[Colour], age_ms: int, spare: float) -> None:
    """Each piece falls once. `spare` is the extra height above and below the design."""
    chance = random.Random(0)  # A fixed seed gives each piece the same path in every frame.
    colours = [*team_colours, *team_colours, GOLD, WHITE]
    for piece in range(_PIECES):
        x, delay, speed, spin = (chance.random() for _ in range(4))
        seconds = age_ms / 1000 - 3 * delay**2
        y = seconds * (300 + 260 * speed) - spare - 20
        if seconds <= 0 or y >= HEIGHT + spare + 20:
            continue
        centre = pygame.Vector2(WIDTH * x + 26 * math.sin(3 * seconds + piece), y)
        along = pygame.Vector2(10, 0).rotate(500 * (spin - 0.5) * seconds + 40 * piece)
        across = along.rotate(90) * 0.6 * math.cos(7 * seconds + piece)
        corners = (along + across, along - across, -along - across, across - along)
        brush.polygon([centre + corner for corner in corners], colours[piece % len(colours)])
