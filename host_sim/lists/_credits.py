"""Finds the first credited artist in a cell. A name is cut only on evidence."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache

from host_sim.lists import _headers
from host_sim.lists._cells import SEVERAL, most
from host_sim.lists._lines import clean
from host_sim.lists._table import Column

_FEATURING = re.compile(r"(?i)\s+(feat\.|ft\.|featuring\s|duet with\s|[(\[](feat|ft|with)\b)")
#: These may join two artists, or be part of one name, as in "Chloe x Halle".
_JOINER = re.compile(r"(?i),\s|\s(&|\+|/|and|with|x|vs\.?|feat|ft)\s")
_PLURAL_HEADER = re.compile(
    r"(?i)\(\w{1,3}\)|(artist(s|es|as|i|er)|artiesten|interpreten|wykonawcy|исполнители|names)$"
)
#: One name that has a comma: "Earth, Wind & Fire", "Tyler, The Creator" or "Al Green, Jr.".
_NAME_WITH_COMMA = re.compile(
    r"(?i)([^\s,]+, )+[^\s,]+ (&|and|und|et|y|e|en|och|i|и|και) [^,]+"
    r"|[^\s,]+, the [^,]+|[^,]+, (jr|sr)\b[^,]*"
)
_TWO_FULL_NAMES = re.compile(r"[^\s,]+ [^,]+, [^\s,]+ \S")
_ARTIST_ID = re.compile(r"spotify:artist:|open\.spotify\.com/artist/")
_LONGEST_CREDIT = 500
_UNESCAPED_COMMA = r"(?<!\\),"
_COMMA_WITHOUT_SPACE = r",(?=[^\s\d])"


class Credits:
    """Reads one column of artists."""

    def __init__(self, column: Column, columns: Sequence[Column], separator: str) -> None:
        """`separator` is the exporter's, if that is known."""
        self._index = column.index
        self._separator = separator or _separator(column)
        self._has_commas_between = not self._separator and _has_commas_between(column)
        self._ids_index = _ids_index(columns)
        self._spellings: dict[str, str] = {}
        #: In lower case, the names that the export itself shows to be one artist.
        self._certain: set[str] = set()
        self._first = lru_cache(100_000)(self._first_in_cell)

    def first(self, row: list[str]) -> str:
        """The row's first artist, as far as the row itself tells."""
        id_count = 0 if self._ids_index is None else len(_ARTIST_ID.findall(row[self._ids_index]))
        return self._first(row[self._index], id_count)

    def lead(self, credit: str, credits: Collection[str]) -> str:
        """The first part of a joint credit, if that is among the file's `credits` by itself."""
        if credit.lower() not in self._certain and len(credit) <= _LONGEST_CREDIT:
            for joiner in reversed(list(_JOINER.finditer(credit))):
                part = self._spellings.get(credit[: joiner.start()].lower(), "")
                if part and part in credits:
                    return self.lead(part, credits)
        return credit

    def _first_in_cell(self, cell: str, id_count: int) -> str:
        is_certain = bool(self._separator) or id_count == 1
        if id_count != 1:
            cell = re.split(self._separator or f"[;{SEVERAL}]", cell)[0]
        if not is_certain and id_count == cell.count(",") + 1:
            cell, is_certain = cell.partition(",")[0], True
        if not is_certain and self._has_commas_between:
            whole_name = _NAME_WITH_COMMA.match(cell[:_LONGEST_CREDIT])
            cell = whole_name[0] if whole_name else cell.partition(", ")[0]
        artist = _FEATURING.split(clean(cell.replace("\\,", ",")))[0].removesuffix(" - Topic")
        if is_certain:
            self._certain.add(artist.lower())
        return self._spellings.setdefault(artist.lower(), artist)


def _separator(column: Column) -> str:
    """A pattern for what this export puts between artists, or "" if its cells do not show that."""
    if any(SEVERAL in cell for cell in column.cells):
        return SEVERAL
    cells = " ".join(column.cells)
    if "\\," in cells:
        return _UNESCAPED_COMMA
    if not _PLURAL_HEADER.search(column.path):
        return ""
    if ";" in cells:
        return ";"
    return _COMMA_WITHOUT_SPACE if re.search(_COMMA_WITHOUT_SPACE, cells) else ""


def _has_commas_between(column: Column) -> bool:
    """Whether commas separate artists: many cells have one, and are not like "Bush, Kate"."""
    cells = [cell[:_LONGEST_CREDIT] for cell in dict.fromkeys(column.cells)]
    joint = [cell for cell in cells if ", " in cell and not _NAME_WITH_COMMA.fullmatch(cell)]
    if len(joint) < max(3, len(cells) / 10):
        return False
    return bool(_PLURAL_HEADER.search(column.path)) or most(joint, _TWO_FULL_NAMES.match)


def _ids_index(columns: Sequence[Column]) -> int | None:
    """The first column of artists' ids. An album's artists come after the song's."""
    for column in columns:
        is_albums = _headers.ALBUM.occur_in(column.path)
        if not is_albums and any(map(_ARTIST_ID.search, column.cells[:20])):
            return column.index
    return None
