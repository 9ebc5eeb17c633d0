"""Applies the board's rules for a line, and writes lines that the board deals unchanged."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from game.files import entries, list_checks, notes, text
from game.files.folder import NOTES
from game.files.text import DISK
from game.files.word_list import MAX_LETTERS, skipped
from host_sim import counted, few
from host_sim.text import decode

TOO_LONG = f"of over {MAX_LETTERS} characters"
_NUMBERED = re.compile(r"\d+[.)] ")


class Cards(list[str]):
    """A list's entries, with their notes by the entry in lower case."""

    def __init__(self, entries: Iterable[str] = ()) -> None:
        super().__init__(entries)
        self.notes: dict[str, str] = dict(getattr(entries, "notes", {}))


def files_of(path: str, cards: Sequence[str]) -> dict[str, bytes]:
    """By path: the list's file, and that of its notes if it has any."""
    notes = Cards(cards).notes
    lines = "".join(
        f"{card} = {notes[card.lower()]}\n" for card in cards if notes.get(card.lower())
    )
    noted = {path[:-4] + NOTES: unicodedata.normalize("NFC", lines).encode()} if lines else {}
    return {path: encode(list(cards))} | noted


def read_notes(path: str, cards: Sequence[str]) -> tuple[dict[str, str], list[str]]:
    """The notes in a file, as `Cards` holds them; and its problems."""
    found, strays, known = (
        dict[str, str](),
        [],
        {clean(card).lower(): card.lower() for card in cards},
    )
    try:
        DISK.size(path)
        lines = decode(Path(path).read_bytes()).text.splitlines()
    except (OSError, ValueError) as error:
        return {}, [skipped(path, getattr(error, "strerror", None) or error)]
    for line in filter(None, map(clean, lines)):
        starts = (line[: sign.start()].strip().lower() for sign in re.finditer("=", line))
        if entry := next((start for start in starts if start in known), ""):
            found.setdefault(known[entry], notes.on_line(line, entry))
        elif not line.startswith("#"):
            strays.append(f'"{line[:30]}"')
    cure = "start each with an entry of the list, and then ="
    return found, [
        f"{path}: left out {counted(len(strays), 'line')}: {few(strays)}; {cure}"
    ] * bool(strays)


def encode(lines: list[str]) -> bytes:
    """A list's file, with quotes only where the board would otherwise misread it."""
    lines = [unicodedata.normalize("NFC", line) for line in lines]
    written = [f"{line if _is_safe(line) else _quoted(line)}\n".encode() for line in lines]
    with suppress(ValueError):
        if not lines or not list_checks.header([line[:-1] for line in written]):
            return b"".join(written)
    return "".join(["# One entry a line\n", *(f"{_quoted(line)}\n" for line in lines)]).encode()


def from_cells(cells: list[str]) -> list[str]:
    """Turns cells into lines. A leading number is part of its entry, unless most have one."""
    lines = list(filter(None, map(clean, cells)))
    if 2 * len(list(filter(_NUMBERED.match, lines))) > len(lines):
        return lines
    return [_quoted(line) if _NUMBERED.match(line) else line for line in lines]


def clean(cell: str) -> str:
    return text.tidy(unicodedata.normalize("NFC", cell).encode(errors="replace").decode())


def sort_out(lines: list[str], dealt: list[str] | None = None) -> tuple[Cards, list[str]]:
    """Entries, and what was left out. `dealt` is what the board deals, if it can read the file."""
    allowed = dealt and {entry.lower() for entry in dealt}
    taken: dict[str, str] = {}
    by_cause = defaultdict(list)
    for line in filter(None, map(text.tidy, lines)):
        entry = entries.entry(line)
        if entry.lower() in taken:
            by_cause["that came before"].append(line)
        elif len(entry) > MAX_LETTERS:
            by_cause[TOO_LONG].append(line[:20] + "...")
        elif not entry or allowed and entry.lower() not in allowed:
            by_cause["with no entry"].append(line[:MAX_LETTERS])
        else:
            taken[entry.lower()] = entry
    return Cards(dealt or taken.values()), [
        f"{counted(len(found), 'line')} {cause}: " + few([f'"{line}"' for line in found])
        for cause, found in by_cause.items()
    ]


def _is_safe(line: str) -> bool:
    """Whether a board reads the line whole, and not as a heading or the start of a document."""
    return entries.entry(line) == line and not line.startswith(("**", "{", "%"))


def _quoted(line: str) -> str:
    return '"' + line.replace('"', '""') + '"'
