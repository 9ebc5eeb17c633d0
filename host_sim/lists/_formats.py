"""Chooses the reader for a file. It gives a table, or else the cards of a plain list."""

from contextlib import suppress
from pathlib import Path

from game.chart_race.cards import OFFERED
from game.files import list_checks
from game.files.list_checks import NotOneALineError
from game.files.word_list import MAX_BYTES
from host_sim import text
from host_sim.lists import (
    _cells,
    _csv,
    _json,
    _labels,
    _lines,
    _playlists,
    _prefixes,
    _roles,
    _sheets,
)
from host_sim.lists._choices import Job
from host_sim.lists._lines import Cards
from host_sim.lists._notes import notes_beside
from host_sim.lists._table import MAX_SOURCE_BYTES, TOO_LARGE, Table

_WORKBOOKS = (".xlsx", ".xls", ".ods")
TABLE_SUFFIXES = (".csv", ".tsv", ".json", ".xml", ".m3u", ".m3u8", *_WORKBOOKS)
LIST_TOO_LARGE = f"it is larger than the limit of {MAX_BYTES} bytes; split it"
_SLOW_BYTES, _SLOW_PACKED_BYTES = 4_000_000, 500_000


def read(job: Job, is_stored: bool) -> Table | Cards:
    """Raises OSError, or ValueError with the cause and the cure.

    A .txt list that `is_stored`, in a party folder or on a drive, is read as a board reads it.
    """
    path, suffix = job.source, job.source.suffix.lower()
    _check(path, job)
    if suffix in _WORKBOOKS:
        return _sheets.table(path, job)
    if suffix == ".xml":  # XML names its own encoding.
        return _playlists.apple_table(path.read_bytes(), job)
    decoded = text.decode(path.read_bytes())
    if decoded.remark:
        job.warnings.append(decoded.remark)
    content = decoded.text
    if suffix in (".m3u", ".m3u8") or content.startswith("#EXTM3U"):
        return _playlists.m3u_table(content, job)
    if _csv.is_from_anki(content):
        return _csv.anki_table(content)
    if suffix == ".txt" or _labels.is_prose(content) and suffix == ".csv" and not is_stored:
        with suppress(NotOneALineError):
            return _lines_of(content, job, is_stored or bool(notes_beside(path)))
    if suffix == ".json" or suffix == ".txt" and content.lstrip().startswith(("[", "{")):
        return _json.table(content, job)
    return _csv.table(content, job)


def split_cells(table: Table, job: Job) -> Table:
    """A table whose only column is "Artist - Title" or "word: a, b, c" becomes one of two."""
    if len(table.columns) > 1:
        return table
    cells, every_cell = table.columns[0].cells, (row[0] for row in table.rows)
    if split := _labels.splitter(cells, job):
        return split(every_cell)
    return _playlists.dashed_table(list(every_cell), job) if _are_songs(cells, job) else table


def _check(path: Path, job: Job) -> None:
    suffix = path.suffix.lower()
    if suffix not in (".txt", *TABLE_SUFFIXES):
        raise ValueError("it is not a list, spreadsheet or playlist; save it as .txt or .csv")
    if not path.is_file():
        raise ValueError("it is not an ordinary file")
    size = path.stat().st_size
    if size > MAX_SOURCE_BYTES:
        raise ValueError(TOO_LARGE)
    if size > (_SLOW_PACKED_BYTES if suffix in _WORKBOOKS else _SLOW_BYTES):
        job.choices.progress(path, 0)


def _lines_of(content: str, job: Job, is_stored: bool) -> Table | Cards:
    """Raises NotOneALineError if it is a table, as the .txt that iTunes exports is."""
    head = [line for line in content[:20_000].splitlines() if line.strip()]
    is_too_large = len(content.encode()) > MAX_BYTES
    if not is_stored:
        if not is_too_large and (split := _labels.splitter(head, job)):
            return split(content.splitlines())
        if _are_songs(head, job) and "\t" not in _prefixes.peeled(head)[0]:
            return _playlists.dashed_table(content.splitlines(), job)
    if _cells.most(head, _cells.is_id_link_or_time):
        list_checks.header([line.encode() for line in head])
        raise ValueError(_roles.NO_CARDS)
    if is_too_large:
        list_checks.header([line.encode() for line in head])
        raise ValueError(LIST_TOO_LARGE)
    if not is_stored and _prefixes.are_counters(head, job):
        content = "\n".join(_prefixes.peeled(content.splitlines()))
    dealt = _lines.entries_in(content)
    cards, left_out = _lines.sort_out(content.splitlines(), dealt)
    job.left_out += left_out
    return cards


def _are_songs(lines: list[str], job: Job) -> bool:
    """With no game chosen, they must also be enough for a round of Chart Race."""
    if job.home == "artists":
        return _playlists.have_dashes(lines)
    if job.home or len(lines) < OFFERED or not _playlists.have_dashes(lines):
        return False
    job.warnings.append('took its lines as "Artist - Title"; for another game, give --game NAME')
    return True
