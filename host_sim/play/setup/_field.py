"""A line to type in."""

from collections.abc import Callable
from contextlib import suppress

import pygame
from pygame import FRect

from host_sim import UserError
from host_sim.play.drawing import typeset
from host_sim.play.drawing.brush import PLAIN, Brush, mix
from host_sim.play.drawing.picture import printable
from host_sim.play.drawing.theme import GOLD, INK, PAPER, SLATE, WHITE
from host_sim.play.setup._widgets import ALARM, Widget, ring

_SIZE = 30
_HINT = mix(SLATE, INK, 0.35)


def clipboard() -> str:
    with suppress(pygame.error):  # There may be no clipboard.
        return pygame.scrap.get_text()
    return ""


class Field(Widget):
    def __init__(
        self, box: FRect, text: str, hint: str, max_length: int, save: Callable[[str], str] = str
    ) -> None:
        """`save` stores what was typed and gives what to show from then on, or raises UserError."""
        super().__init__(box)
        self.text = self._saved = text
        self._hint, self._max_length, self._save = hint, max_length, save
        self._caret = len(text)
        self._selected = self._refused = False
        #: What Enter does, in place of saving and moving on.
        self.on_enter: Callable[[], None] | None = None
        #: What takes several lines that are pasted at once.
        self.on_lines: Callable[[str], None] | None = None
        #: The word that an input method, as for Japanese, is still putting together.
        self.composing = ""

    def select(self) -> None:
        """Selects the text, so that typing replaces it."""
        self._selected, self._caret = not self._refused, len(self.text)

    def commit(self) -> None:
        if self.text != self._saved:
            self._refused = True
            self.text = self._saved = self._save(self.text.strip())
            self._caret = len(self.text)
        self._refused = False

    def take_text(self, event: pygame.Event) -> bool:
        """Whether the event was typing. A Mac sends even the Enter that ends a word as a key."""
        if event.type == pygame.TEXTEDITING:
            self.composing = event.text
        elif event.type == pygame.TEXTINPUT:
            self.type(event.text)
        else:
            return event.type == pygame.KEYDOWN and bool(self.composing)
        return True

    def type(self, typed: str) -> None:
        self.composing = ""
        if self.on_lines and len(typed.splitlines()) > 1:
            self.on_lines(typed)
            return
        before, after = self._halves()
        typed = printable(typed)
        fitting = typed[: max(0, self._max_length - len(before + after))]
        self._put(before + fitting, after)
        if fitting != typed:
            raise UserError(f"there is room for only {self._max_length} characters")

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
            self.type(clipboard().strip(" \r\n"))
        elif key in (pygame.K_LEFT, pygame.K_HOME):
            self._move(self._caret - 1 if key == pygame.K_LEFT else 0)
        elif key in (pygame.K_RIGHT, pygame.K_END):
            self._move(self._caret + 1 if key == pygame.K_RIGHT else len(self.text))

    def paint(self, brush: Brush, focused: bool) -> None:
        ring(brush, self.box, focused)
        brush.slab(self.box, 14, *([ALARM] if self._refused else [WHITE, PAPER]))
        inside = self.box.inflate(-32, -12)
        if not (self.text or self.composing):
            brush.write(self._hint, inside.move(5, 0), _SIZE - 4, _HINT, PLAIN, align=0)
        # Not with the brush, which closes up spaces and would leave the caret adrift.
        size = max(1, round(_SIZE * brush.scale))
        area, surface = brush.area(inside), brush.surface
        before, after = self.text[: self._caret], self.text[self._caret :]
        if self.composing:
            before, after = self._halves()
        text = printable(before + self.composing + after)
        text_width = typeset.measure(text, PLAIN, size)
        caret_x = typeset.measure(printable(before + self.composing), PLAIN, size)
        caret_width = max(1, round(3 * brush.scale))
        scrolled = max(0, caret_x + caret_width - area.w)
        if self.composing:
            start = typeset.measure(printable(before), PLAIN, size)
            left, length = area.left - scrolled + start, caret_x - start
            surface.fill(INK, area.clip(left, area.bottom - caret_width, length, caret_width))
        elif focused and self._selected and text:
            surface.fill(GOLD, area.clip(area.left - scrolled, area.top, text_width, area.h))
        elif focused:
            surface.fill(INK, (area.left - scrolled + caret_x, area.top, caret_width, area.h))
        if text_width:
            line = typeset.render(text, PLAIN, size, INK)
            top = area.centery - line.get_height() // 2
            surface.blit(line, (area.left, top), (scrolled, 0, area.w, line.get_height()))

    def _halves(self) -> tuple[str, str]:
        """The text that stays on each side of the caret when something is typed."""
        return ("", "") if self._selected else (self.text[: self._caret], self.text[self._caret :])

    def _put(self, before: str, after: str) -> None:
        self.text, self._refused = before + after, False
        self._move(len(before))

    def _move(self, caret: int) -> None:
        self._caret, self._selected = max(0, min(caret, len(self.text))), False
