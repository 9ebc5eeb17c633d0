"""Looks closely at a file that is not plainly a list, and says why it cannot be one."""

import re

from game.files.entries import NO_ENTRIES

BRING_IN = "bring it in with buzzer deploy --words FILE"
LINES_JUDGED = 5
COLUMN_NAMES = b"word words name names entry entries phrase phrases prompt prompts"
# A comma with a space after it is prose, and one between digits is part of a number.
# Avoid * and +: the board's regex engine recurses for each repeat, and has little stack.
_CELL_BORDER = re.compile(b"[^0-9][,;][^ \t]|[,;][^ \t0-9]|\t")
_LIST_MARK_AND_TAB = re.compile(b"([0-9][0-9]?[0-9]?[.)]|[^A-Za-z0-9][^A-Za-z0-9]?[^A-Za-z0-9]?)\t")
_NO_BREAK_SPACE = b"\xc2\xa0"


class NotOneALineError(ValueError):
    """The file is a table or JSON, which deploy can convert."""


def wrong_name(path: str) -> str:
    if path.lower().split(".")[-1] in ("csv", "tsv", "json"):
        return f"the board reads only .txt; {BRING_IN}"
    return "a word list's name ends in .txt; save it as plain text"


def header(lines: list[bytes]) -> bytes:
    """A spreadsheet's header line, or b"". Raises ValueError unless it is one entry a line."""
    if not b"".join(lines).replace(_NO_BREAK_SPACE, b"").strip():
        raise ValueError(NO_ENTRIES)
    if lines[0].startswith(b"{\\rtf") or lines[0].startswith(b"%PDF-"):
        raise ValueError("not plain text; save it as UTF-8 text")
    _check_layout(lines[:LINES_JUDGED])
    exported = any(line[:1] == b'"' or line[-1:] in (b",", b";") for line in lines)
    is_name = lines[0].strip(b'",; ').lower() in COLUMN_NAMES.split()
    return lines[0] if exported and is_name else b""


def _check_layout(lines: list[bytes]) -> None:
    start = b"".join(lines)
    if b"".join(start.split())[:2] in (b'{"', b'["', b"[[", b"[{"):
        raise NotOneALineError(f"it is JSON; name it .json and {BRING_IN}")
    if len(lines) == 1 and (start.count(b",") + start.count(b";") > 2 or _has_columns(start)):
        raise NotOneALineError(f"it is all on one line; put one entry on each line, or {BRING_IN}")
    if sum(map(_has_columns, lines)) > len(lines) // 2:
        raise NotOneALineError(f"it has columns; name it .csv and {BRING_IN}")


def _has_columns(line: bytes) -> bool:
    line = line.strip(b",; \t")
    if line.startswith(b'"') and line.endswith(b'"') and line.replace(b'""', b"").count(b'"') == 2:
        return False  # A single quoted cell may contain commas.
    return bool(_CELL_BORDER.search(line)) and not _LIST_MARK_AND_TAB.match(line)
