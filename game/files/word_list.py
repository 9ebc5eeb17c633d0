"""Deals the lines of one file in random order, without ever reading it whole.

The file is cut into blocks. A deal picks a block, reads it, and takes the next line in that
block's own shuffle, so all that is kept in memory is one count a block.
"""

from __future__ import annotations

import random
import re

from game.files import entries, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

MAX_BYTES = 1_000_000
MAX_LETTERS = 60
BLOCK_BYTES = 200  # A block holds at most 100 entries, so its count fits in a byte.
TAIL_BYTES = 4 * MAX_LETTERS + 4  # enough to finish any entry that starts in the block
_LEAD_BYTES = 16  # enough to see a blank line just before the block
USED_UP = 255
BLOCKS_CHECKED = 20  # This many are searched for a first entry.
_NOT_PLAIN = re.compile(b"[^ -~]|  |^ | $")
_WORD = re.compile(b"[A-Za-z0-9]")
_MAY_BE_TABLE = re.compile(b'[,;][^ ]|\t|\n"')


class WordList:
    #: An unchecked list counts as one block, and a list that has failed as none.
    blocks = 1
    #: How many blocks still have lines to deal.
    open_blocks = 1
    #: Whether it has ever given an entry.
    has_entries = False
    #: About how many milliseconds the last deal took on a Pico.
    last_deal_ms = 0
    #: The file of its notes, if it has one.
    notes_path = ""
    _block_bytes = 0
    _header = b""
    _warned_causes: tuple[str, ...] = ()

    def __init__(
        self,
        path: str,
        warn: Callable[[str], None],
        check_now: bool = True,
        disk: text.Disk = text.DISK,
    ) -> None:
        """Raises ValueError or OSError, with the cause, if the file cannot be a word list."""
        self._path = path
        self._disk = disk
        self._warn = warn
        # Fingerprints of the entries that were dealt. The deck fills this in.
        self.dealt: list[int] = []
        if check_now:
            self._check()

    def shuffle(self) -> None:
        """Make every line available again."""
        self.dealt = []
        if self.has_entries:  # Otherwise the search for a first entry continues.
            self._open_all()

    def deal(self) -> str:
        """Reads once, and gives an entry or "". Call it only while `open_blocks` is not 0."""
        try:
            if not self._block_bytes:
                self._check()
            block = random.randrange(self.blocks)
            while self._taken[block] == USED_UP:
                block = (block + 1) % self.blocks
            lines, near = self.lines(block)
        except (OSError, ValueError) as error:
            self._give_up(f"it cannot be read ({error})" if isinstance(error, OSError) else error)
            return ""
        self.last_deal_ms = 4 + len(lines) // 10
        line = self._take(block, lines)
        self.last_deal_ms += len(line) // 8
        entry = self.entry(line, near)
        if entry:
            self.has_entries = True
        elif not (self.has_entries or self.open_blocks):
            self._give_up(entries.NO_ENTRIES)
        return entry

    def lines(self, block: int) -> tuple[list[bytes], bytes]:
        """The lines that begin in `block`, less blank ones, and the bytes around them."""
        back = _LEAD_BYTES if block else 0
        with self._disk.open(self._path) as file:
            file.seek(block * self._block_bytes - back)
            body = file.read(back + self._block_bytes)
            tail = file.read(TAIL_BYTES)
        lead = body[:back]
        body = body[back:]
        if not block:
            lead = b"\n"
            body = b"\n" + body.replace(text.BOM.encode(), b"")
        lines = body.replace(b"\r", b"\n").split(b"\n")
        lines[-1] += tail.replace(b"\r", b"\n").split(b"\n", 1)[0]
        # Join the parts only if needed: a fragmented heap may have no room for the result.
        near = lead + body + tail if _has_title_marks(body) or _has_title_marks(tail) else body
        return list(filter(bytes.strip, lines[1:])), near

    def entry(self, line: bytes, near: bytes) -> str:
        """The entry on `line`, or "". Both arguments are from `lines`."""
        if line == self._header:
            return ""
        try:
            entry = text.tidy(text.decode(line)) if _NOT_PLAIN.search(line) else line.decode()
        except ValueError as error:
            self._warn_once("a line", f"is skipped: {error}")
            return ""
        marked = b"===" in near or b"---" in near or line[:2] == b"**"
        if marked or not line[:1].isalpha() or entry[-1] in ",;:":
            entry = "" if marked and entries.is_title(line, near) else entries.entry(entry)
        if len(entry) > MAX_LETTERS:
            too_long = f"is skipped: over {MAX_LETTERS} characters; shorten it"
            self._warn_once(f'"{entry[:20]}..."', too_long)
            return ""
        return entry

    def _check(self) -> None:
        size = self._disk.size(self._path)
        if size > MAX_BYTES:
            raise ValueError(f"larger than the limit of {MAX_BYTES} bytes; split it")
        self.blocks = size // BLOCK_BYTES + 1
        # Equal blocks give every line the same chance. Saved games rely on the even size.
        self._block_bytes = (size // self.blocks + 2) & ~1
        lines, start = self.lines(0)
        if b"\0" in start:
            raise ValueError(text.NOT_UTF8)
        if len(lines) < 2 or not _WORD.match(lines[0]) or _MAY_BE_TABLE.search(start):
            from game.files import list_checks  # A plain list needs none of it.

            lines = []
            for block in range(min(self.blocks, BLOCKS_CHECKED)):
                if len(lines) < list_checks.LINES_JUDGED:
                    lines += self.lines(block)[0]
            self._header = list_checks.header(lines)
        self._open_all()

    def _open_all(self) -> None:
        self._taken = bytearray(self.blocks)
        self.open_blocks = self.blocks
        self._seed = random.randrange(65_536)

    def _take(self, block: int, lines: list[bytes]) -> bytes:
        line = b""
        state = self._seed + 251 * block
        for _ in range(min(self._taken[block] + 1, len(lines))):  # Replay the block's shuffle.
            state = (state * 75 + 74) % 65_537
            line = lines.pop(state % len(lines))
        self._taken[block] += 1
        if not lines:
            self._taken[block] = USED_UP
            self.open_blocks -= 1
        return line

    def _give_up(self, cause: object) -> None:
        self.blocks = 0
        self.open_blocks = 0
        self.has_entries = False
        self._warn(skipped(self._path, cause))

    def _warn_once(self, subject: str, cause: str) -> None:
        if cause not in self._warned_causes:
            self._warned_causes += (cause,)
            self._warn(f"{text.tidy(self._path)}: {subject} {cause}")


def _has_title_marks(part: bytes) -> bool:
    return b"==" in part or b"--" in part or b"**" in part


def skipped(path: str, cause: object) -> str:
    return text.tidy(f"{path} is skipped: {cause}")
