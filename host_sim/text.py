"""The one way in which the laptop turns a user's file into text."""

from pathlib import Path
from typing import NamedTuple

import chardet

from host_sim import UserError

#: What Windows and its spreadsheets save. With rarer ones, short files are misread more.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256"),
    *("cp932", "cp949", "gb18030", "big5hkscs"),
)


class Decoded(NamedTuple):
    text: str
    encoding: str

    @property
    def remark(self) -> str:
        """What the user must be told: any encoding but Unicode's is only the likeliest."""
        if self.encoding.lower().startswith(("utf", "ascii")):
            return ""
        return f"read as {self.encoding}; if any letters are wrong, save it as UTF-8"


def decode(raw: bytes) -> Decoded:
    """Raises ValueError if it is not text."""
    found = chardet.detect(raw, max_bytes=len(raw) + 1, include_encodings=_ENCODINGS)
    encoding = found["encoding"] or "utf-8"  # It names none for a file with control codes.
    try:
        text = raw.decode(encoding)
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        raise ValueError("it is not text in one encoding; save it as UTF-8")
    return Decoded(text.removeprefix("\ufeff"), encoding)


def read(path: Path, max_bytes: int) -> Decoded:
    """Raises OSError or UserError."""
    with open(path, "rb") as file:
        raw = file.read(max_bytes + 1)
    if len(raw) > max_bytes:
        raise UserError(f"{path}: larger than the limit of {max_bytes} bytes")
    try:
        return decode(raw)
    except ValueError as error:
        raise UserError(f"{path}: {error}") from None
