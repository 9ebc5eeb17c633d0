"""Applies the board's rules for a line, and writes lines that the board deals unchanged."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress

from game.files import entries, list_checks
from game.files.folder import NOTES
from game.files.survey import all_entries
from game.files.text import tidy
from game.files.word_list import MAX_LETTERS
from host_sim import counted, few
from host_sim.lists._cells import is_link
from host_sim.memory_disk import MemoryDisk

TOO_LONG = f"of over {MAX_LETTERS} characters"
_NUMBERED = re.compile(r"\d+[.)] ")


class Cards(list[str]):
    """A list's entries, with their notes by the entry in lower case."""

    def __init__(self, entries: Iterable[str] = ()) -> None:
        super().__init__(entries)
        self.notes: dict[str, str] = dict(entries.notes) if isinstance(entries, Cards) else {}


def entries_in(text: str) -> list[str]:
    """What a board would deal from a .txt list. Raises ValueError if it is not one."""
    return all_entries("memory/list.txt", [], MemoryDisk({"memory": {"list.txt": text.encode()}}))


def files_of(path: str, cards: Cards) -> dict[str, bytes]:
    """By path: the list's file, and that of its notes if it has any."""
    files = {path: encode(cards)}
    noted = [card for card in cards if cards.notes.get(card.lower())]
    if noted:
        lines = "".join(f"{card} = {cards.notes[card.lower()]}\n" for card in noted)
        files[path.removesuffix(".txt") + NOTES] = unicodedata.normalize("NFC", lines).encode()
    return files


def encode(lines: Sequence[str]) -> bytes:
    """A list's file, with quotes only where the board would otherwise misread it."""
    lines = [unicodedata.normalize("NFC", line) for line in lines]
    written = [(line if _is_safe(line) else _quoted(line)).encode() for line in lines]
    with suppress(ValueError):
        if not lines or not list_checks.header(written):
            return b"".join(line + b"\n" for line in written)
    return "".join(["# One entry a line\n", *(f"{_quoted(line)}\n" for line in lines)]).encode()


def line_of(entry: str) -> str:
    """The line that makes a board deal exactly this entry."""
    return encode([entry]).decode().splitlines()[-1]


def from_cells(cells: list[str]) -> list[str]:
    """Turns cells into lines. A leading number is part of its entry, unless most have one."""
    lines = [clean(cell) for cell in cells]
    if 2 * len(list(filter(_NUMBERED.match, lines))) > len(lines):
        return lines
    return [_quoted(line) if _NUMBERED.match(line) else line for line in lines]


def clean(cell: str) -> str:
    return tidy(unicodedata.normalize("NFC", cell).encode(errors="replace").decode())


def sort_out(lines: list[str], dealt: list[str] | None = None) -> tuple[Cards, list[str]]:
    """Entries, and what was left out. `dealt` is what a board deals, if the lines are a file's."""
    allowed = {entry.lower() for entry in dealt or ()}
    taken: dict[str, str] = {}
    by_cause = defaultdict(list)
    for line in filter(None, map(tidy, lines)):
        entry = entries.entry(line)
        if entry.lower() in taken:
            by_cause["that came before"].append(line)
        elif is_link(entry):
            by_cause["with only a link"].append(line[:20] + "...")
        elif len(entry) > MAX_LETTERS:
            by_cause[TOO_LONG].append(line[:20] + "...")
        elif not entry or allowed and entry.lower() not in allowed:
            by_cause["with no entry"].append(line[:MAX_LETTERS])
        else:
            taken[entry.lower()] = entry
    left_out = []
    for cause, found in by_cause.items():
        examples = few([f'"{line}"' for line in found])
        left_out.append(f"{counted(len(found), 'line')} {cause}: {examples}")
    return Cards(entry for entry in dealt or taken.values() if not is_link(entry)), left_out


def _is_safe(line: str) -> bool:
    """Whether a board reads the line whole, and not as a heading or the start of a document."""
    return entries.entry(line) == line and not line.startswith(("**", "{", "%"))


def _quoted(line: str) -> str:
    return '"' + line.replace('"', '""') + '"'
