"""A list with its name and its place on the drive."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.files.word_list import MAX_BYTES, MAX_LETTERS
from host_sim import UserError
from host_sim.lists._lines import Cards, clean, encode, line_of, sort_out

_MAX_NAME_BYTES = 240
_NOT_ON_FAT = re.compile(r'[<>:"/\\|?*]')
#: Windows takes these for devices, whatever suffix follows.
_DEVICE = re.compile(r"(?i)^(con|aux|nul|prn|(com|lpt)[1-9¹²³])(?= *(\.|$))")


class NamedList(NamedTuple):
    name: str  # It can be a file's name on any drive.
    entries: Cards
    source: Path
    folder: str  # on the drive, such as "words"

    @property
    def path(self) -> str:
        return f"{self.folder}/{self.name}.txt"

    @property
    def notes(self) -> dict[str, str]:
        """By the entry, in lower case."""
        return self.entries.notes


def joined(found: Sequence[NamedList]) -> list[NamedList]:
    """Makes one list of those that share a name. A card keeps the first note that it has."""
    by_path: dict[str, NamedList] = {}
    for new in found:
        first = by_path.setdefault(new.path.lower(), new)
        if first is not new:
            known = {entry.lower() for entry in first.entries}
            cards = Cards(first.entries)
            cards += [entry for entry in new.entries if entry.lower() not in known]
            cards.notes = new.notes | first.notes
            by_path[new.path.lower()] = first._replace(entries=cards)
    return list(by_path.values())


def from_entries(name: str, entries: Sequence[str], home: str) -> NamedList:
    """Entries that were typed, or read before. Raises UserError unless a board deals them all."""
    taken = Cards({entry.lower(): entry for entry in map(clean, entries) if entry}.values())
    taken.notes = Cards(entries).notes
    for entry in taken:
        if not sort_out([line_of(entry)])[0]:
            raise UserError(f'"{entry[:20]}" is not an entry: it needs 1 to {MAX_LETTERS} letters')
    if not taken or len(encode(taken)) > MAX_BYTES:
        raise UserError(f"a list needs an entry, and has at most {MAX_BYTES} bytes")
    return NamedList(list_name(name), taken, Path(), home)


def on_any_drive(name: str) -> str:
    """A file name that Windows and a board's drive both take."""
    return _DEVICE.sub(r"\g<0>_", _NOT_ON_FAT.sub("-", name))


def list_name(name: str) -> str:
    short = clean(name).encode()[:_MAX_NAME_BYTES].decode(errors="ignore")
    return on_any_drive(short.lstrip(". ")) or "-"
