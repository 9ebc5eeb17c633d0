"""A page that the laptop has laid out. It stands in for both a `Page` and its scene."""

from __future__ import annotations

from hal.parts.lettering import HEIGHT, LETTER_HEIGHT, LETTER_WIDTH, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class SentPage:
    running = False
    seconds = 0

    def __init__(self, fields: dict[str, Any]) -> None:
        """Raises an exception for a page that could not be drawn."""
        self.dark = fields.get("dark", False)
        self.bar = fields.get("bar", False)
        self.lines = [line[:4] for line in fields.get("lines", ())]
        for text, left, top, scale in self.lines:
            _check_fit(len(text.encode()), left, top, scale)
        clock = fields.get("clock", (0, 0, 0, 1))
        self.figures = clock[0]
        self.clock = clock[1:4]
        _check_fit(self.figures, *self.clock)

    def is_of(self, scene: object) -> bool:
        return scene is self

    def lay_out(self, scene: object) -> None:
        """Nothing to do: the laptop has laid the page out."""


def _check_fit(letters: int, left: int, top: int, scale: int) -> None:
    right = left + letters * scale * LETTER_WIDTH
    bottom = top + scale * LETTER_HEIGHT
    is_whole = isinstance(right + bottom, int)
    if not is_whole or min(letters, left, top, scale - 1) < 0 or right > WIDTH or bottom > HEIGHT:
        raise ValueError("the text is off the screen")
