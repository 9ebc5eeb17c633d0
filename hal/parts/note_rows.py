"""Fits a card's note on the small screen. A long note is shown a part at a time."""

from __future__ import annotations

from game.engine.clock import NEVER
from hal.parts.lettering import HEIGHT, LETTER_HEIGHT, fit, to_ascii, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.show.scene import Scene

PART_MS = 2500


class NoteRows:
    def __init__(self, scene: Scene, columns: int) -> None:
        self._note_scene = scene
        self._note_columns = columns
        # Brackets set the note apart, since a long name already uses the smallest font.
        self._bracketed = f"({to_ascii(scene.note)})".split()
        self.turns_at = NEVER  # when the next part is due

    def part(self, rows: int, lead: str = "") -> list[str]:
        """The part of the note to show now, in at most `rows` rows. `lead` precedes the note."""
        scene = self._note_scene
        lines = wrap(lead.split() + self._bracketed, self._note_columns)
        if len(lines) <= rows:
            return lines
        turn = (scene.now - scene.event_at) // PART_MS
        self.turns_at = scene.event_at + (turn + 1) * PART_MS
        parts = (len(lines) + rows - 1) // rows
        first = (turn % parts) * rows
        return (lines[first:] + [""] * rows)[:rows]

    def under(self, card: str, top: int) -> list[tuple[list[str], int, int]]:
        """The card, its note and, if there is room, the line of buttons: rows, top and scale."""
        columns = self._note_columns
        rows = (HEIGHT - top) // LETTER_HEIGHT
        scale, lines = fit(card, columns, max(1, rows - len(wrap(self._bracketed, columns))))
        if scale == 1:
            lines = wrap(card.split(), columns)
        if scale == 1 and len(lines) >= rows:  # The longest names fit only with words broken.
            lines = wrap([card], columns)[: rows - 1]
        note = self.part(rows - scale * len(lines))
        spare = rows - scale * len(lines) - len(note)
        button_line = self._note_scene.button_line[:columns]
        buttons = [button_line] if spare and button_line else []
        top += 1 + (spare - len(buttons)) * LETTER_HEIGHT // 2
        below = top + len(lines) * scale * LETTER_HEIGHT
        return [(lines, top, scale), (note, below, 1), (buttons, HEIGHT - LETTER_HEIGHT, 1)]
