"""Fits a question and as many of its options as it can into five rows of letters."""

from __future__ import annotations

from hal.parts.lettering import to_ascii, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.rules import Question
    from hal.parts.note_rows import NoteRows

ROWS = 5


def rows_of(
    question: Question,
    heading: str,
    first_row: int,
    columns: int,
    note: NoteRows | None = None,
) -> list[str]:
    """The first row has only `first_row` columns, and the last row names the buttons.

    The marked card's `note` shares its rows with a category that has no room beside the name.
    """
    text = ": ".join(filter(None, (heading, to_ascii(question.text))))
    rows = wrap(text.split(), first_row)[: ROWS - 2] or [""]
    marked = question.marked
    count = len(question.options)
    marked_rows = _option(question, marked, columns)[: ROWS - 1 - len(rows)]
    if note:
        lead = marked_rows.pop() if question.notes and marked_rows[-1].startswith("   ") else ""
        marked_rows += note.part(max(1, ROWS - 1 - len(rows) - len(marked_rows)), lead)
    spare = max(0, ROWS - 1 - len(rows) - len(marked_rows))
    first = max(0, min(marked - spare // 2, count - 1 - spare))
    for index in range(first, min(count, first + spare + 1)):
        rows += marked_rows if index == marked else _option(question, index, columns)[:1]
    rows += [""] * (ROWS - 1 - len(rows)) + [f"side:next tap:OK {marked + 1}/{count}"]
    return rows[:ROWS]


def _option(question: Question, index: int, columns: int) -> list[str]:
    """An option's rows, with its note beside or under it. A flagged option has a star."""
    rows = wrap(to_ascii(question.options[index]).split(), columns - 2)[:ROWS] or [""]
    note = to_ascii(question.notes[index])[: columns - 2] if question.notes else ""
    gap = columns - 2 - len(rows[-1]) - len(note)
    if gap > 1:
        rows[-1] += " " * gap + note
    elif note:
        rows.append(" " * (columns - 2 - len(note)) + note)
    cursor = ">" if index == question.marked else " "
    star = "*" if index in question.flagged else " "
    return [cursor + star + rows[0]] + ["  " + row for row in rows[1:]]
