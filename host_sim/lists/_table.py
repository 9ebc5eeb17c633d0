"""Picks the entries out of a spreadsheet's CSV."""

import csv
import io
import re

from game.files.text import tidy
from host_sim.lists import _columns
from host_sim.lists._columns import OTHER_COLUMN, Chooser, Question, fold, has_words

SEPARATORS = "\t;|,"
HEADER_WITHIN_ROWS = 5
_MAX_COLUMNS = 100

Table = list[list[str]]


def from_csv(text: str) -> Table:
    """Raises ValueError."""
    text = re.sub(r"(?i)\Asep=.(?=\s)", "", text)  # Excel may name the separator in a first line.
    lines = io.StringIO(text + "\n", newline="").readlines()

    def split(separator: str, check_quotes: bool = False) -> Table:
        rows = csv.reader(lines, delimiter=separator, skipinitialspace=True)
        table, start = [], 0
        for row in rows:
            if check_quotes and re.search("[\r\n]", "".join(row)):
                _check_closed(lines[start : rows.line_num], separator, start + 1)
            if "".join(row).strip(f" {SEPARATORS}"):
                table.append(row)
            start = rows.line_num
        return table

    try:
        best = max(SEPARATORS, key=lambda separator: sum(len(row) > 1 for row in split(separator)))
        table = split(best)
        # Commas are part of the entries if few rows have one, or if they read as in Curie, Marie.
        is_prose = best == "," and not re.search(r",\S", text) and not any(map(_names, table[1:2]))
        if 2 * sum(len(row) > 1 for row in table) <= len(table) or is_prose and len(table[0]) == 1:
            best = "\x1f"
        return split(best, check_quotes=True)
    except csv.Error as error:
        raise ValueError(f"it is not valid CSV ({error}); export it again") from None


def _check_closed(row: list[str], separator: str, number: int) -> None:
    try:
        list(csv.reader(row, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        raise ValueError(f"a quote on line {number} is never closed; close it") from None


def entry_cells(table: Table, chooser: Chooser | None = None) -> tuple[list[str], list[str]]:
    """The cells that hold entries, and a few words on each part that does not."""
    chooser = chooser or Chooser()
    if len(table) == 1 and not _names(table[0][:1]):
        return table[0], []
    start, has_header = _top(table, chooser)
    header, rows = table[start - 1] if has_header else [], table[start:]
    columns = columns_of(header, rows)
    possible = _columns.candidates(columns)
    chosen = chooser.choose(columns, possible, _columns.series(possible[0], possible))
    if chooser.ask and len(possible) > 1 and not (header or chooser.named(chosen)):
        first = tidy(", ".join(rows[0]))
        samples = {"entries": first, "headings": first}
        question = Question(chooser.source, "What is in the first row?", samples, ["entries"])
        if chooser.ask(question) == ["headings"]:
            start, columns = start + 1, {name: cells[1:] for name, cells in columns.items()}
    if wide := [row for row in rows if header and any(row[len(header) :])]:
        cure = "put quotes round an entry that has a comma"
        chooser.warnings.append(f'the row "{wide[0][0]}" has more cells than the header; {cure}')
    left_out = [f'the header "{", ".join(filter(None, row))}"' for row in table[:start]]
    if any(any(cells) for name, cells in columns.items() if name not in chosen):
        numbers = " and ".join(str(list(columns).index(name) + 1) for name in chosen)
        left_out.append(f"every column but number {numbers}")
    return _columns.combine(columns, chosen), left_out


def columns_of(header: list[str], rows: Table) -> _columns.Columns:
    """A column with no name of its own goes by its number."""
    columns: _columns.Columns = {}
    width = max(map(len, [header, *rows, [""]]))
    if width > _MAX_COLUMNS:
        raise ValueError(f"it has over {_MAX_COLUMNS} columns; keep only those with entries")
    for at in range(width):
        name = tidy("".join(header[at : at + 1])) or str(at + 1)
        cells = ["".join(row[at : at + 1]).strip() for row in rows]
        columns[f"{name} {at + 1}" if name in columns else name] = cells
    return columns


def _top(table: Table, chooser: Chooser) -> tuple[int, bool]:
    """Where the data begins, and whether a header is above it. A title row has fewer cells."""
    filled = [sum(bool(cell.strip()) for cell in row) for row in table]
    for index, row in enumerate(table[:HEADER_WITHIN_ROWS]):
        is_asked_for = any(not name.strip().isdigit() for name in chooser.named(row))
        if (is_asked_for or _names(row)) and filled[index] > max(filled[:index], default=0):
            return index + 1, True
    titles = filled.count(1)
    start = titles if titles < len(table) / 2 and set(filled[:titles]) == {1} else 0
    has_header = len(table) > start + 1 and filled[start] > 1 and _stands_out(table[start:])
    return start + has_header, has_header


def _names(row: list[str]) -> bool:
    return any(_columns.is_named(cell) or OTHER_COLUMN.fullmatch(fold(cell)) for cell in row)


def _stands_out(table: Table) -> bool:
    """Whether the first row has a word above numbers or dates, or a heading like Last name."""
    return any(
        has_words([top]) and all(below) and not has_words(below) or fold(top).endswith(" name")
        for top, *below in columns_of([], table).values()
    )
