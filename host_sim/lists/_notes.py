"""Finds and reads the files of notes that lie beside lists."""

import re
from collections.abc import Container, Sequence
from pathlib import Path

from game.files import folder, notes
from game.files.text import DISK
from game.files.word_list import MAX_LETTERS, skipped
from host_sim import counted, few, text
from host_sim.lists._lines import clean
from host_sim.lists._table import MAX_SOURCE_BYTES, TOO_LARGE


def with_notes(place: str) -> list[str]:
    """The paths of what is in a folder of lists, with the files of notes."""
    notes_files: dict[str, str] = {}
    return [*folder.paths(place, notes_files), *notes_files.values()]


def notes_beside(path: Path) -> str:
    """The path of a list's notes, in whatever case it is spelt, or ""."""
    notes_files: dict[str, str] = {}
    folder.paths(str(path.parent), notes_files)
    return notes_files.get(f"{path.parent}/{path.stem}".lower(), "")


def lone_notes(home: Path) -> list[str]:
    """Names each file of notes that has no list beside it."""
    notes_files: dict[str, str] = {}
    lists = [path.lower() for path in folder.paths(str(home), notes_files)]
    return [
        clean(f"{path} is not read: it needs a .txt list of the same name beside it")
        for stem, path in notes_files.items()
        if stem + ".txt" not in lists
    ]


def read_notes(path: str, cards: Sequence[str]) -> tuple[dict[str, str], list[str]]:
    """The notes in a file, as `Cards` holds them; and its problems."""
    try:
        if DISK.size(path) > MAX_SOURCE_BYTES:
            raise ValueError(TOO_LARGE)
        decoded = text.decode(Path(path).read_bytes())
    except (OSError, ValueError) as error:
        return {}, [skipped(path, getattr(error, "strerror", None) or error)]
    problems = [f"{path}: {decoded.remark}"] if decoded.remark else []
    keys = {clean(card).lower(): card.lower() for card in cards}
    found: dict[str, str] = {}
    strays = []
    for line in filter(None, map(clean, decoded.text.splitlines())):
        if entry := entry_of_note(line, keys):
            found.setdefault(keys[entry], notes.on_line(line, entry))
        elif not line.startswith("#"):
            strays.append(f'"{line[:30]}"')
    if strays:
        cure = "start each with an entry of the list, and then ="
        problems.append(f"{path}: left out {counted(len(strays), 'line')}: {few(strays)}; {cure}")
    return found, problems


def entry_of_note(line: str, entries: Container[str]) -> str:
    """Which of `entries`, in lower case, a clean line is about. An entry may have a "=" itself.

    If the line could be about two, it is about the longer.
    """
    for sign in reversed(list(re.finditer("=", line[: 2 * MAX_LETTERS]))):
        start = line[: sign.start()].strip().lower()
        if start in entries:
            return start
    return ""
