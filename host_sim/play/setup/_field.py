"""A line to type in."""

from collections.abc import Callable
from contextlib import suppress

import pygame
from font_source_sans_pro import font_files_ttf
from pygame import FRect

from host_sim import UserError
from host_sim.play.drawing.brush import PLAIN, Brush, mix
from host_sim.play.drawing.picture import printable
from host_sim.play.drawing.theme import GOLD, INK, PAPER, SLATE, WHITE
from host_sim.play.setup._widgets import ALARM, Widget, ring

_SIZE = 30
_HINT = mix(SLATE, INK, 0.35)


class Field(Widget):
    def __init__(
        self, box: FRect, text: str, hint: str, most: int, keep: Callable[[str], str]
    ) -> None:
        """`keep` saves what was typed and gives what to show from then on, or raises UserError."""
        super().__init__(box)
        self.text = self._kept = text
        self._hint, self._most, self._keep = hint, most, keep
        self._caret = len(text)
        self._selected = self._refused = False
        #: Whether Enter leaves the focus here, for the next entry.
        self.repeats = False

    def select(self) -> None:
        """Selects the text, so that typing replaces it."""
        self._selected, self._caret = not self._refused, len(self.text)

    def commit(self) -> None:
        if self.text != self._kept:
            self._refused = True
            self.text = self._kept = self._keep(self.text.strip())
            self._caret = len(self.text)
        self._refused = False

    def type(self, typed: str) -> None:
        before, after = self._halves()
        typed = printable(typed)
        fitting = typed[: max(0, self._most - len(before + after))]
        self._put(before + fitting, after)
        if fitting != typed:
            raise UserError(f"there is room for only {self._most} characters")

    def edit(self, key: int, command: bool) -> None:
        """`command` is whether Ctrl or a Mac's Command key is down."""
        before, after = self._halves()
        if key == pygame.K_BACKSPACE:
            self._put(before[:-1], after)
        elif key == pygame.K_DELETE:
            self._put(before, after[1:])
        elif key == pygame.K_a and command:
            self._selected = True
        elif key == pygame.K_v and command:
            with suppress(pygame.error):  # There may be no clipboard.
                self.type(pygame.scrap.get_text().strip())
        elif key in (pygame.K_LEFT, pygame.K_HOME):
            self._move(self._caret - 1 if key == pygame.K_LEFT else 0)
        elif key in (pygame.K_RIGHT, pygame.K_END):
            self._move(self._caret + 1 if key == pygame.K_RIGHT else len(self.text))

    def paint(self, brush: Brush, focused: bool) -> None:
        ring(brush, self.box, focused)
        brush.slab(self.box, 14, *([ALARM] if self._refused else [WHITE, PAPER]))
        inside = self.box.inflate(-32, -12)
        if not self.text:
            brush.write(self._hint, inside.move(5, 0), _SIZE - 4, _HINT, PLAIN, align=0)
        # Not with the brush, which closes up spaces and would leave the caret adrift.
        font = pygame.Font(font_files_ttf[PLAIN], max(1, round(_SIZE * brush.scale)))
        text, area = printable(self.text), brush.area(inside)
        caret, thick = font.size(text[: self._caret])[0], max(1, round(3 * brush.scale))
        left = area.left - max(0, caret + thick - area.w)
        surface, wide = brush.surface, font.size(text)[0]
        if focused and self._selected and text:
            surface.fill(GOLD, area.clip(left, area.top, wide, area.h))
        elif focused:
            surface.fill(INK, (left + caret, area.top, thick, area.h))
        if wide:
            line = font.render(text, True, INK)
            top = area.centery - line.get_height() // 2
            surface.blit(line, (area.left, top), (area.left - left, 0, area.w, line.get_height()))

    def _halves(self) -> tuple[str, str]:
        """The text that stays on each side of the caret when something is typed."""
        return ("", "") if self._selected else (self.text[: self._caret], self.text[self._caret :])

    def _put(self, before: str, after: str) -> None:
        self.text, self._refused = before + after, False
        self._move(len(before))

    def _move(self, caret: int) -> None:
        self._caret, self._selected = max(0, min(caret, len(self.text))), False
