"""Splits lines such as "word: a, b, c". A separator counts only if nearly every line has it."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from statistics import median

from game.files import entries
from host_sim.lists import _cells, _table, _themes
from host_sim.lists._choices import NONE, ROWS, Alternative, Job
from host_sim.lists._lines import clean
from host_sim.lists._table import Table

_LABEL = r'([^\t"]{1,80}?) ?'
#: Not the colon of a time or of a link.
_COLON = re.compile(_LABEL + r"(?:：|:(?<!\d:(?=\d))(?!//)) ?([^,;\t].*)")
_EQUALS = re.compile(_LABEL + r"(?:=>?|->|→) ?(.+)")
_DASH = re.compile(_LABEL + r"(?: [-–—|] )(.+)")
_BRACKETS = re.compile(_LABEL + r"[(（\[](.+)[)）\]]")
_PASTED_NOTE = re.compile(r"(.+?) = (.+)")
_BETWEEN_ITEMS = re.compile(r"[,;、，；|]| / ")
_LEAST_ITEMS = 3  # A subtitle may well have one comma.
_MOST_FORBIDDEN = 7  # A longer list is more likely to be a theme's cards than a card's note.
_LINES_JUDGED = 200
_TITLE_LINES = 4

Splitter = Callable[[Iterable[str]], Table]


def splitter(lines: list[str], job: Job) -> Splitter | None:
    """Judges from a file's first lines how to split them all. None means keep them whole."""
    head = list(filter(None, map(_without_marks, lines[:_LINES_JUDGED])))
    if len(head) < 2 or NONE in map(_cells.fold, job.choices.note):
        return None
    if job.choices.is_pasted and any(" = " in line for line in lines):
        return partial(_with_notes, _PASTED_NOTE)
    # In a list of artists, a dash is followed by a song.
    patterns = [_COLON, _EQUALS, _BRACKETS] + [_DASH] * (job.home != "artists")
    for pattern in patterns:
        parts = [_parts(pattern, line) for line in head]
        if not _are_labelled(parts):
            continue
        item_count = median(len(_items(rest)) for _, rest in parts)
        if item_count >= _LEAST_ITEMS or (pattern in (_COLON, _EQUALS) and not _has_songs(parts)):
            return _chosen(pattern, head, item_count, job)
    return None


def is_prose(text: str) -> bool:
    """Whether a .csv was typed as "word: a, b, c", and so has no cells."""
    head = [line for line in text[:20_000].splitlines() if line.strip()]
    return _cells.nearly_all(head, re.compile(r'[^,;\t"]+: [^;\t]+, ').match)


def _chosen(pattern: re.Pattern[str], head: list[str], items: float, job: Job) -> Splitter | None:
    def with_notes(lines: Iterable[str]) -> Table:
        return _with_notes(pattern, _below_title(pattern, list(lines), job))

    by_theme = partial(_by_theme, pattern)
    if ROWS in map(_cells.fold, job.choices.by):
        return by_theme
    if job.choices.entry or job.choices.note:
        return with_notes
    label, rest = next(part for part in (_parts(pattern, line) for line in head) if part[1])
    noted = Alternative(
        "Cards with notes", f"{label}, with the note {rest[:40]}", "give --note Note"
    )
    whole = Alternative("Whole lines", _cells.sample(head), "give --note none")
    themed = _themes.in_rows([[label, *_items(rest)]])
    if items > max(_MOST_FORBIDDEN, len(head)):
        readings = [themed, noted, whole]
    elif items >= _LEAST_ITEMS:
        readings = [noted, whole, themed]
    else:  # After a colon, one phrase may be a film's subtitle.
        readings = [noted, whole] if pattern is _EQUALS else [whole, noted]
    chosen = job.choose("What is on each line?", *readings)
    if chosen is whole:
        return None
    return with_notes if chosen is noted else by_theme


def _are_labelled(parts: list[tuple[str, str]]) -> bool:
    """Whether most lines start with a card. A repeated label, like "Star Wars:", is not one."""
    labels = [label for label, rest in parts if rest]
    is_on_most = len(labels) >= max(2, 0.8 * len(parts) - 1)
    has_cells = _cells.most(labels, re.compile(r"[,;]\S").search)
    are_ids = _cells.most(labels, _cells.is_id_link_or_time)
    return is_on_most and 2 * len(set(labels)) > len(labels) and not (has_cells or are_ids)


def _has_songs(parts: list[tuple[str, str]]) -> bool:
    return _cells.most([rest for _, rest in parts], re.compile(r" [-–—] ").search)


def _below_title(pattern: re.Pattern[str], lines: list[str], job: Job) -> list[str]:
    """A title has no separator, and a blank line under it."""
    for index, line in enumerate(lines[:_TITLE_LINES]):
        if pattern.fullmatch(_without_marks(line)):
            break
        if not line.strip() and any(map(_without_marks, lines[:index])):
            job.left_out.append(f'the title "{clean(" ".join(lines[:index]))}"')
            return lines[index:]
    return lines


def _with_notes(pattern: re.Pattern[str], lines: Iterable[str]) -> Table:
    rows = (list(_parts(pattern, line)) for line in map(_without_marks, lines) if line)
    return _table.with_header(["Card", "Note"], rows)


def _by_theme(pattern: re.Pattern[str], lines: Iterable[str]) -> Table:
    parts = (_parts(pattern, _without_marks(line)) for line in lines)
    return _themes.of_themes([label, *_items(rest)] for label, rest in parts)


def _without_marks(line: str) -> str:
    """The line without its bullet, or "" for a heading. A quoted line is never split."""
    if line.startswith('"') or "\t" in line.strip().replace(":\t", ""):
        return line
    return entries.entry(clean(line))


def _parts(pattern: re.Pattern[str], line: str) -> tuple[str, str]:
    found = pattern.fullmatch(line)
    return (found[1], found[2]) if found else (line, "")


def _items(text: str) -> list[str]:
    return [item.strip() for item in _BETWEEN_ITEMS.split(text) if item.strip()]
