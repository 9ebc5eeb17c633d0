"""Reads the lists in one file, whatever its kind."""

import io
from contextlib import suppress
from pathlib import Path

from game.files import folder, list_checks
from game.files.entries import NO_ENTRIES
from game.files.list_checks import NotOneALineError
from game.files.survey import all_entries
from game.files.word_list import MAX_BYTES
from host_sim import text
from host_sim.lists import _cards, _lines, _table
from host_sim.lists._columns import Chooser
from host_sim.memory_disk import MemoryDisk

SUFFIXES = (".txt", ".csv", ".tsv", ".json", ".xlsx")
_SLOW_BYTES = 4_000_000
_TOO_LONG = f"it is larger than the limit of {MAX_BYTES} bytes; split it"


def lists_in(path: Path, chooser: Chooser) -> _cards.Found:
    """By name: the entries, and what was left out. Raises ValueError with cause and cure."""
    suffix = path.suffix.lower()
    if suffix not in SUFFIXES:
        raise ValueError("save it as .txt, .csv or .json")
    if not path.is_file():
        raise ValueError("it is not an ordinary file")
    if path.stat().st_size > _table.MAX_SOURCE_BYTES:
        raise ValueError(_table.TOO_LARGE)
    if path.stat().st_size > _SLOW_BYTES // (8 if suffix == ".xlsx" else 1):  # That one is packed.
        chooser.choices.progress(path, 0)
    decoded = text.decode(b"" if suffix == ".xlsx" else path.read_bytes())
    chooser.warnings += [decoded.remark] if decoded.remark else []
    content = decoded.text.encode()
    if suffix == ".txt":
        with suppress(NotOneALineError):
            return {path.stem: _plain(path, content, chooser)}
    try:
        if suffix == ".xlsx":
            columns, rows = _table.of_rows(_table.sheet_rows(path, chooser), chooser)
        elif suffix == ".json" or (suffix == ".txt" and content.lstrip()[:1] in b"[{"):
            columns, rows = _table.of_json(content, chooser)
        else:
            lines = io.TextIOWrapper(io.BytesIO(content), "utf-8", newline="").readlines()
            columns, rows = _table.of_rows(_table.csv_rows(lines), chooser)
        chooser.settle(columns)
        found = _cards.lists_of(rows, chooser)
    except RecursionError:
        raise ValueError("it is nested too deeply; write one plain list") from None
    if not any(taken for taken, _ in found.values()):
        raise ValueError(NO_ENTRIES)
    if len(found) > folder.MAX_LISTS:
        raise ValueError(f"it has more categories than the limit of {folder.MAX_LISTS}; join some")
    if any(len("\n".join(taken).encode()) >= MAX_BYTES for taken, _ in found.values()):
        raise ValueError(f"as a list, {_TOO_LONG}")
    return found


def _plain(path: Path, content: bytes, chooser: Chooser) -> tuple[_lines.Cards, list[str]]:
    """Raises NotOneALineError if it is a table, as the .txt that iTunes exports is."""
    if path.stat().st_size > MAX_BYTES:
        list_checks.header(list(filter(bytes.strip, content[:20_000].splitlines())))
        raise ValueError(_TOO_LONG)
    cards, left_out = _lines.sort_out(content.decode().splitlines(), _dealt(content))
    if notes := notes_beside(path):
        cards.notes, chooser.faults = _lines.read_notes(notes, cards)
    return cards, left_out


def with_notes(place: str) -> list[str]:
    """The paths of what is in a folder of lists, with the files of notes."""
    notes: dict[str, str] = {}
    return [*folder.paths(place, notes), *notes.values()]


def notes_beside(path: Path) -> str:
    found: dict[str, str] = {}
    folder.paths(str(path.parent), found)
    return found.get(f"{path.parent}/{path.stem}".lower(), "")


def with_more_notes(path: Path, cards: list[str]) -> tuple[bytes, int]:
    """The file of notes, with lines added for cards that it lacks. No line that is there changes.

    It also counts the cards to which the file gives another note. Raises ValueError.
    """
    written = text.decode(path.read_bytes()).text
    there, _ = _lines.read_notes(str(path), cards)
    notes = _lines.Cards(cards).notes
    line_end = "\r\n" if "\r\n" in written else "\n"
    missing = [card for card in cards if notes.get(card.lower()) and card.lower() not in there]
    differing = sum(notes.get(card, note) != note for card, note in there.items())
    if not missing:
        return path.read_bytes(), differing
    if written and not written.endswith(("\r", "\n")):
        written += line_end
    written += "".join(f"{card} = {notes[card.lower()]}{line_end}" for card in missing)
    return written.encode(), differing


def _dealt(content: bytes) -> list[str]:
    return all_entries("in/memory.txt", [], MemoryDisk({"in": {"memory.txt": content}}))


def entries_in(path: Path) -> list[str] | None:
    """The entries of a .txt list, or None if it is not one."""
    try:
        return _dealt(text.decode(path.read_bytes()).text.encode())
    except (OSError, ValueError) as error:
        return [] if str(error) == NO_ENTRIES else None
