"""Labels and buttons, in units of the design. A widget is identified by its box."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

from pygame import FRect

from host_sim.play.drawing.brush import HEAVY, PLAIN, Brush, around, fit, mix
from host_sim.play.drawing.panels import grid
from host_sim.play.drawing.picture import Colour, printable
from host_sim.play.drawing.theme import BRASS, DUSK, FAINT, GOLD, INK, PAPER, WHITE

#: What a tab of the page may fill.
BODY = FRect(56, 124, 1168, 456)
ALARM = (255, 130, 130)
_SMALLEST_FONT = 19
_Item = TypeVar("_Item")


@dataclass
class Widget:
    box: FRect

    def paint(self, brush: Brush, focused: bool) -> None:
        raise NotImplementedError


@dataclass
class Label(Widget):
    text: str
    size: float = 24
    colour: Colour = FAINT
    face: str = PLAIN
    align: float = 0

    def paint(self, brush: Brush, focused: bool) -> None:
        text = _shortened(self.text, self.box.size, self.face)
        brush.write(text, self.box, self.size, self.colour, self.face, self.align)


@dataclass
class Button(Widget):
    text: str
    press: Callable[[], object]
    lit: bool = False
    #: False if the keyboard has a quicker way.
    tab_stop: bool = True
    colour: Colour = mix(DUSK, WHITE, 0.1)

    def paint(self, brush: Brush, focused: bool) -> None:
        ring(brush, self.box, focused)
        colour = GOLD if self.lit else self.colour
        brush.slab(self.box, 14, colour, mix(colour, INK, 0.18))
        inside = self.box.inflate(-20, -4)
        Label(inside, self.text, 28, INK if self.lit else WHITE, HEAVY, 0.5).paint(
            brush, focused=False
        )


class Tick(Button):
    def paint(self, brush: Brush, focused: bool) -> None:
        box = self.box
        ring(brush, box, focused)
        brush.slab(box, 14, mix(DUSK, INK, 0.1 if self.lit else 0.6))
        square = around((box.left + 28, box.centery), 30, 30)
        brush.slab(square, 7, GOLD if self.lit else FAINT)
        if self.lit:
            mark = ((4, 16), (8, 12), (13, 17), (23, 6), (27, 10), (13, 25))
            brush.polygon([(square.left + x, square.top + y) for x, y in mark], INK)
        else:
            brush.slab(square.inflate(-5, -5), 5, INK)
        inside = FRect(box.left + 56, box.top + 2, box.w - 66, box.h - 4)
        Label(inside, self.text, 26, WHITE if self.lit else FAINT).paint(brush, focused=False)


@dataclass
class Card(Widget):
    """An entry as it would be dealt."""

    text: str
    note: str
    category: str

    def paint(self, brush: Brush, focused: bool) -> None:
        brush.slab(self.box, 18, WHITE, PAPER)
        left, top, width, height = self.box.inflate(-28, -12)
        for label in (
            Label(FRect(left, top, width, 26), self.category, 21, BRASS, align=0.5),
            Label(FRect(left, top + 26, width, 60), self.text, 42, INK, HEAVY, 0.5),
            Label(FRect(left, top + 86, width, height - 86), self.note, 23, DUSK, align=0.5),
        ):
            label.paint(brush, focused=False)


class Pager:
    """Lays out items in a grid, a page at a time."""

    def __init__(self, box: FRect, across: int, down: int, gap: float = 12) -> None:
        self._box = box
        self._across = across
        self._down = down
        self._gap = gap
        self._per_page = across * down
        self.page = 0

    def cells(self, items: Sequence[_Item]) -> list[tuple[FRect, _Item]]:
        boxes = grid(self._box, self._across, self._down, self._gap)
        self.page %= self._page_count(len(items))
        return list(zip(boxes, items[self.page * len(boxes) :], strict=False))

    def turner(self, box: FRect, count: int) -> list[Widget]:
        """The button that turns the page, unless `count` items fit on one."""
        pages = self._page_count(count)
        text = f"Page {self.page % pages + 1} of {pages}  ›"
        return [Button(box, text, self._turn)] if pages > 1 else []

    def turn_to(self, item: int) -> None:
        self.page = item // self._per_page

    def _turn(self) -> None:
        self.page += 1

    def _page_count(self, count: int) -> int:
        return max(1, math.ceil(count / self._per_page))


def heading(box: FRect, text: str) -> Label:
    return Label(box, text, 32, WHITE, HEAVY)


def row(top: float, height: float, left: float = 0, width: float = 0) -> FRect:
    """A box within BODY. With no `width`, it reaches the right edge."""
    return FRect(BODY.left + left, BODY.top + top, width or BODY.w - left, height)


def ring(brush: Brush, box: FRect, focused: bool) -> None:
    """Paints the focus ring around a widget."""
    if focused:
        brush.slab(box.inflate(12, 12), 20, WHITE)
        brush.slab(box.inflate(5, 5), 16, INK)


@lru_cache(maxsize=128)
def _shortened(text: str, area: tuple[float, float], face: str) -> str:
    """Cuts the middle out of a text that would be too small to read. Paths differ at the end."""
    text = "\n".join(map(printable, text.split("\n")))
    shown = text
    kept = min(len(text) // 2, 300)  # characters at each end
    while kept > 2 and (
        len(shown) > 601 or fit(shown, area, _SMALLEST_FONT, face)[1] < _SMALLEST_FONT
    ):
        kept = kept * 9 // 10
        shown = f"{text[:kept]}…{text[-kept:]}"
    return shown
