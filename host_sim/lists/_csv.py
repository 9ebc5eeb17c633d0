"""Reads CSV and TSV, and Anki's text export, which is one of those under a few # lines."""

import csv
import html
import io
import re
from contextlib import suppress
from itertools import takewhile

from host_sim.lists import _headers, _table, _themes
from host_sim.lists._choices import Job
from host_sim.lists._table import SAMPLE_ROWS, Rows, Table

_SEPARATORS = "\t;|,"
_NO_SEPARATOR = "\x1f"
_ANKI_LINE = re.compile(r"(?i)#(separator|html|tags|columns|deck|notetype|\w+ column):(.*)")
_ANKI_SEPARATORS = {
    "tab": "\t",
    "comma": ",",
    "semicolon": ";",
    "pipe": "|",
    "colon": ":",
    "space": " ",
}
_ANKI_MARKUP = re.compile(r"<[^<>]*>|\[sound:[^\[\]]*\]")


def table(text: str, job: Job) -> Table:
    """Raises ValueError."""
    # Excel may name the separator in a first line.
    lines = _lines(re.sub(r"(?i)\Asep=.(?=\s)", "", text))
    try:
        separator = _separator(lines[:SAMPLE_ROWS])
    except csv.Error as error:
        raise _invalid(error) from None
    return _themes.table(_rows(lines, separator), job)


def is_from_anki(text: str) -> bool:
    return bool(_ANKI_LINE.match(text))


def anki_table(text: str) -> Table:
    """The first field of each note is the word, and the second is its note."""
    lines = _lines(text)
    header = list(takewhile(lambda line: line.startswith("#"), lines))
    options = {
        found[1].lower(): found[2].strip("\r") for found in map(_ANKI_LINE.match, header) if found
    }
    named = options.get("separator", "tab")
    separator = _ANKI_SEPARATORS.get(named.strip().lower(), named[:1] or "\t")
    not_fields = [options[key].strip() for key in options if key.endswith(" column")]

    def fields(row: list[str]) -> list[str]:
        cells = [cell for number, cell in enumerate(row, 1) if str(number) not in not_fields]
        if options.get("html", "").strip() == "true":
            return [html.unescape(_ANKI_MARKUP.sub(" ", cell)) for cell in cells]
        return cells

    return _table.with_header(
        ["Front", "Back"], map(fields, _rows(lines[len(header) :], separator))
    )


def _lines(text: str) -> list[str]:
    return io.StringIO(text + "\n", newline="").readlines()


def _separator(head: list[str]) -> str:
    def split(separator: str) -> list[list[str]]:
        rows = csv.reader(head, delimiter=separator, skipinitialspace=True)
        return [row for row in rows if not _is_blank(row)]

    best = max(_SEPARATORS, key=lambda separator: sum(len(row) > 1 for row in split(separator)))
    rows = split(best)
    if 2 * sum(len(row) > 1 for row in rows) <= len(rows):
        return _NO_SEPARATOR
    # Under a one-cell header, commas with a space after them are prose, as in "Curie, Marie".
    is_prose = best == "," and len(rows[0]) == 1 and not re.search(r",\S", "".join(head))
    if is_prose and not any(map(_headers.is_usual_heading, rows[1])):
        return _NO_SEPARATOR
    return best


def _rows(lines: list[str], separator: str) -> Rows:
    if separator == "\t" and not _needs_quotes(lines):
        for line in lines:
            row = line.rstrip("\r\n").split("\t")
            if not _is_blank(row):
                yield list(map(_unquoted, row)) if '"' in line else row
        return
    reader, start = csv.reader(lines, delimiter=separator, skipinitialspace=True), 0
    try:
        for row in reader:
            if reader.line_num > start + 1 or row and "\n" in row[-1]:
                _check_closed(lines[start : reader.line_num], separator, start + 1)
            if not _is_blank(row):
                yield row
            start = reader.line_num
    except csv.Error as error:
        raise _invalid(error) from None


def _needs_quotes(lines: list[str]) -> bool:
    """Whether a tab-separated file is quoted as CSV is. iTunes writes a title's quotes bare."""
    if len({line.count("\t") for line in lines if line.strip()}) == 1:
        return False  # Each line is a whole row.
    with suppress(csv.Error):
        for _ in csv.reader(lines, delimiter="\t", strict=True):
            pass
        return True
    return False


def _unquoted(cell: str) -> str:
    if len(cell) > 1 and cell[0] == cell[-1] == '"' and '"' not in cell[1:-1].replace('""', ""):
        return cell[1:-1].replace('""', '"')
    return cell


def _is_blank(row: list[str]) -> bool:
    return not (row and (row[0].isalnum() or "".join(row).strip(f" {_SEPARATORS}")))


def _check_closed(row_lines: list[str], separator: str, number: int) -> None:
    try:
        list(csv.reader(row_lines, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        raise ValueError(f"a quote on line {number} is never closed; close it") from None


def _invalid(error: csv.Error) -> ValueError:
    return ValueError(f"it is not valid CSV ({error}); export it again")
