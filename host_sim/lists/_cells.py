"""Tells words from the ids, links, times and numbers that exports put beside them."""

import re
from collections.abc import Callable

from game.files.text import tidy

SEVERAL = "\x1f"  # It separates the values of a cell that holds a JSON list.
_LINK = re.compile(
    r"(?i)(\w+://|www\.|spotify:|[a-z]:\\|/\w+/)\S.*|\S+@\S+\.\w+|\S+\.(mp3|m4a|flac|png|jpe?g)"
    r"|[\w.-]+\.(com|be|link|fm)/\S+"
)
_TIME = re.compile(
    r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}([ T,].{0,30})?"  # 2024-05-17 20:15
    r"|\d\d? \w{3} \d{4}.{0,20}"  # 17 May 2024
    r"|\d+(:\d\d)+( ?[AaPp][Mm])?"  # 3:45
)
_CODE = re.compile(r"(?a)(?=.*\d)(?=.*[A-Za-z])[\w-]{8,}|(?=(.*?[a-z][A-Z]){2})[\w-]{11}|\d{5,}")
_NUMBER = re.compile(r"(?i)[\W\d_]*|true|false|\d+s")
_YEAR = re.compile(r"(?<!\d)(1[89]|20)\d\d(?![\ds])")
_WITH_THOUSANDS_MARK = re.compile(r"\d\W\d{3}")
_DECADE = re.compile(r"(19|20)?\d0(['’]?s|er)")
_LONGEST_JUDGED = 200


def fold(name: str) -> str:
    return tidy(name).casefold()


def is_link(cell: str) -> bool:
    return bool(_LINK.fullmatch(cell[:_LONGEST_JUDGED]))


def is_time(cell: str) -> bool:
    return bool(_TIME.fullmatch(cell))


def is_id_link_or_time(cell: str) -> bool:
    return is_link(cell) or is_time(cell) or bool(_CODE.fullmatch(cell[:_LONGEST_JUDGED]))


def has_words(cells: list[str]) -> bool:
    return not all(_NUMBER.fullmatch(cell) or is_time(cell) for cell in cells)


def most(cells: list[str], test: Callable[[str], object]) -> bool:
    """Whether `test` holds for over half of the first cells that are not empty."""
    filled = [cell for cell in cells if cell][:200]
    return 2 * len(list(filter(test, filled))) > len(filled)


def nearly_all(cells: list[str], test: Callable[[str], object]) -> bool:
    """Whether `test` holds for over four in five. A title or a stray line may be among them."""
    return 5 * len(list(filter(test, cells))) > 4 * len(cells)


def sample(cells: list[str]) -> str:
    """The first few, on one short line."""
    shown = [cell for cell in dict.fromkeys(cells) if cell][:3]
    return tidy(", ".join(cell if len(cell) <= 24 else cell[:21] + "..." for cell in shown))


def is_decade(cell: str) -> bool:
    return bool(_DECADE.fullmatch(cell))


def year_in(cell: str) -> str:
    if _WITH_THOUSANDS_MARK.fullmatch(cell):  # A spreadsheet may write 1984 as 1,984.
        cell = cell[0] + cell[2:]
    found = _YEAR.search(cell)
    return found[0] if found else ""
