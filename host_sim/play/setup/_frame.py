"""What is around every tab: the backdrop, the news, the keys, and where it is all saved."""

import pygame
from pygame import FRect

from host_sim.play.drawing import theme
from host_sim.play.drawing.brush import HEAVY, Brush, Point
from host_sim.play.drawing.theme import DUSK, FAINT, GOLD, INK, WHITE
from host_sim.play.setup._editor import Editor
from host_sim.play.setup._widgets import ALARM, BODY, Label

_DESIGN = pygame.Vector2(theme.WIDTH, theme.HEIGHT)
_CAPS = dict.fromkeys(("Tab", "Enter", "PageDown", "Esc"), DUSK)


class Frame:
    def __init__(self) -> None:
        self._backdrop = pygame.Surface((0, 0))
        self._scale = 1.0
        self._origin = pygame.Vector2()

    def point(self, pixel: Point) -> pygame.Vector2:
        """Turns a pixel of the window into units of the design, as it was last painted."""
        return (pygame.Vector2(pixel) - self._origin) / self._scale

    def paint(self, surface: pygame.Surface, editor: Editor, keys: str) -> Brush:
        size = surface.get_size()
        if size != self._backdrop.get_size():
            self._backdrop = theme.backdrop(size, pygame.Vector2(size) / 2)
            self._scale = min(size[0] / _DESIGN.x, size[1] / _DESIGN.y)
            self._origin = (size - _DESIGN * self._scale) / 2
        surface.blit(self._backdrop)
        brush = Brush(surface, self._scale, self._origin)
        brush.slab(BODY.inflate(48, 40), 24, (*INK, 225))
        theme.phrase(brush, keys, FRect(728, 678, 520, 28), _CAPS, align=1)
        where = _where_saved(editor)
        news = editor.news
        is_bad = editor.is_bad
        if editor.why_spare and not news:
            news = f"A spare folder is in use: {editor.why_spare}"
            is_bad = True
        for label in (
            Label(FRect(32, 28, 170, 60), "Set-up", 48, WHITE, HEAVY),
            Label(FRect(32, 606, 1216, 58), news, 26, ALARM if is_bad else GOLD, align=0.5),
            Label(FRect(32, 672, 660, 40), where, 21, ALARM if editor.why_spare else FAINT),
        ):
            label.paint(brush, focused=False)
        return brush


def _where_saved(editor: Editor) -> str:
    folder = editor.party.folder
    if editor.why_spare:
        return f"Saves in a spare folder, {folder.shown_path}"
    if folder.path:
        return f"Saves as you go, in {folder.shown_path}"
    return ""
