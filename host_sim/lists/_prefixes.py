"""Takes off what nearly every line starts or ends with, such as a track's number and its time."""

import re
from itertools import pairwise

from host_sim.lists import _cells
from host_sim.lists._choices import Alternative, Job

_TIME = r"[(\[]?\d{1,3}([:.]\d\d){1,2}[)\]]?"
_TIME_FIRST = re.compile(rf"^{_TIME}(?!\d)\s*")
_NUMBER_FIRST = re.compile(r"^[(\[#]?(\d{1,5})([.)\]:]\s*|\s+)")
_MARK_FIRST = re.compile(r"^[-–—|•·*>~:]\s+")
_TIME_LAST = re.compile(rf"(\s[-–—|])?\s{_TIME}$")
_MOST_LAYERS = 6
_LINES_JUDGED = 200


def peeled(lines: list[str]) -> list[str]:
    """A line that alone starts with a number, such as "50 Cent - In da Club", keeps it."""
    for _ in range(_MOST_LAYERS):
        head = [line for line in lines[:_LINES_JUDGED] if line.strip()]
        layers = (_TIME_FIRST, _NUMBER_FIRST, _MARK_FIRST, _TIME_LAST)
        layer = next((layer for layer in layers if _cells.nearly_all(head, layer.search)), None)
        if not layer:
            break
        lines = [layer.sub("", line, count=1) for line in lines]
    return lines


def are_counters(lines: list[str], job: Job) -> bool:
    """Whether a plain list's lines start with times or numbers that only give their order."""
    lines = lines[:_LINES_JUDGED]
    bare = peeled(lines)
    if len(lines) < 3 or not _cells.nearly_all(bare, lambda line: _cells.has_words([line])):
        return False
    if not (_are_timed(lines) or _are_counted(lines)):
        return False
    without = Alternative("Cards after numbers", _cells.sample(bare), "")
    whole = Alternative("Whole lines", _cells.sample(lines), "put quotes round each")
    return job.choose("Are the numbers part of the cards?", without, whole) is without


def _are_timed(lines: list[str]) -> bool:
    """A tracklist's times run from zero, unlike those of a day's plan."""
    first = next(filter(None, map(_TIME_FIRST.match, lines)), None)
    starts_at_zero = first is not None and not re.search("[1-9]", first[0])
    return starts_at_zero and _cells.nearly_all(lines, _TIME_FIRST.match)


def _are_counted(lines: list[str]) -> bool:
    """A board itself takes off "1." and "1)", so those need no question."""
    found = [match for match in map(_NUMBER_FIRST.match, lines) if match]
    counts_up = all(int(after[1]) == int(before[1]) + 1 for before, after in pairwise(found))
    is_usual = any(re.fullmatch(r"\d+[.)]\s+", match[0]) for match in found)
    return counts_up and not is_usual and _cells.nearly_all(lines, _NUMBER_FIRST.match)
