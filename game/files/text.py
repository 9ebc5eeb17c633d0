"""Opens and tidies text files. A board reads only UTF-8."""

from __future__ import annotations

import os
import re

from game import _exists

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

BOM = "\ufeff"
NOT_UTF8 = "it is not UTF-8; run buzzer deploy, or save it as UTF-8"
INVISIBLE = "\xad\u200b\u200e\u200f\u202a\u202c\u2060"
_NOT_PLAIN = re.compile("[^ -~]")
_TYPE_BITS, _FOLDER, _FILE = 0xF000, 0x4000, 0x8000  # in the mode that os.stat gives


class Disk:
    """Where lists are read from. A laptop uses a subclass that has them in memory."""

    def exists(self, path: str) -> bool:
        return _exists(path)

    def names_in(self, folder: str) -> list[str] | None:
        """The names in `folder`, or None if it is not a folder. Raises OSError."""
        return os.listdir(folder) if os.stat(folder)[0] & _TYPE_BITS == _FOLDER else None

    def size(self, path: str) -> int:
        """Raises OSError, or ValueError for a pipe or device, which could block for ever."""
        stat = os.stat(path)
        if stat[0] & _TYPE_BITS != _FILE:
            raise ValueError("not an ordinary file; remove it")
        return stat[6]

    def open(self, path: str) -> BinaryIO:
        return open(path, "rb")


DISK = Disk()


def decode(raw: bytes) -> str:
    """Raises ValueError, with advice, unless `raw` is UTF-8. NUL bytes indicate UTF-16."""
    if b"\0" not in raw:
        try:
            return raw.decode()
        except UnicodeError:
            pass
    raise ValueError(NOT_UTF8)


def tidy(text: str) -> str:
    """`text` on one line, with single spaces, and no BOM, control codes or invisible marks."""
    if _NOT_PLAIN.search(text) or "\0" in text:  # The board's regular expressions end at a NUL.
        for letter in set(text):
            if not " " <= letter <= "~":
                text = text.replace(letter, _visible(letter))
    return " ".join(text.split())


def _visible(letter: str) -> str:
    if letter <= "\xa0" or letter == BOM:
        return " "
    return "" if letter in INVISIBLE else letter
