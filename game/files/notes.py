"""Finds an entry's note, in the file beside its list. Each line there is `entry = note`."""

from __future__ import annotations

import re
import sys

from game.files import text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    from game.files.word_list import WordList

MAX_LETTERS = 120
BOARD_BYTES = 50_000  # A board searches the file for each card, and this much takes 0.2 seconds.
NOT_NOTES = "it is not a file of notes; write a line such as: ABBA = Waterloo"
_PIECE_BYTES = 256
_LONGEST_LINE = 1024
_CACHE_SIZE = 18  # two rounds of cards in Chart Race
_GAP = re.compile(b"[^a-z0-9]")


class Notes:
    def __init__(self, warn: Callable[[str], None], disk: text.Disk) -> None:
        self._disk = disk
        self._report_fault = warn
        self._note_cache: dict[str, str] = {}

    def of(self, entry: str, lists: Sequence[WordList]) -> str:
        """The entry's note in these lists, or "". A damaged file is reported once, then ignored."""
        if entry in self._note_cache:
            return self._note_cache[entry]
        note = ""
        for source in lists:
            if not source.notes_path:
                continue
            try:
                for line in _candidate_lines(source.notes_path, entry, self._disk):
                    if not note:
                        note = on_line(text.tidy(text.decode(line)), entry)
            except (OSError, ValueError) as error:
                self._report_fault(text.tidy(f"{source.notes_path} is skipped: {error}"))
                source.notes_path = ""
        if len(self._note_cache) == _CACHE_SIZE:
            self._note_cache.clear()
        self._note_cache[entry] = note
        return note


def on_line(line: str, entry: str) -> str:
    """The note that a tidy line gives to this entry, or ""."""
    rest = line[len(entry) :].lstrip()
    matches = line[: len(entry)].lower() == entry.lower() and rest.startswith("=")
    return shortened(rest[1:].lstrip()) if matches else ""


def shortened(note: str) -> str:
    """A note that is too long is cut at a word."""
    if len(note) <= MAX_LETTERS:
        return note
    return note[: MAX_LETTERS + 1].rsplit(" ", 1)[0][:MAX_LETTERS].rstrip(" /,;")


def _candidate_lines(path: str, entry: str, disk: text.Disk) -> Iterator[bytes]:
    """The lines that have the entry's longest word. Decoding every line would take too long."""
    word = max(_GAP.split(entry.encode().lower()), key=len)
    has_equals = False
    has_text = False
    for piece in _pieces(path, disk):
        has_equals = has_equals or b"=" in piece
        has_text = has_text or bool(piece.strip())
        if word in piece.lower():
            for line in piece.split(b"\n"):
                if word in line.lower():
                    yield line
    if has_text and not has_equals:
        raise ValueError(NOT_NOTES)


def _pieces(path: str, disk: text.Disk) -> Iterator[bytes]:
    """The file, a few whole lines at a time. Raises OSError or ValueError."""
    if disk.size(path) > BOARD_BYTES and sys.implementation.name != "cpython":
        raise ValueError(f"a board takes at most {BOARD_BYTES} bytes of notes for a list")
    rest = b""
    with disk.open(path) as file:
        piece = file.read(_PIECE_BYTES)
        while piece:
            if b"\0" in piece:
                raise ValueError(text.NOT_UTF8)
            piece = rest + piece.replace(b"\r", b"\n")
            end = piece.rfind(b"\n") + 1
            yield piece[:end]
            rest = piece[end:][:_LONGEST_LINE]
            piece = file.read(_PIECE_BYTES)
    yield rest
