"""Finds a font for each letter: the window's own, or else one that the computer has."""

import os
import unicodedata
from contextlib import suppress
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame.freetype
from font_source_sans_pro import font_files_ttf

HEAVY, PLAIN = "SourceSansProBlack", "SourceSansProSemibold"
#: Plain, clear fonts of Windows, macOS and Linux. They are tried before all the others.
_PREFERRED = (
    *("segoeui", "yugothic", "microsoftyahei", "malgungothic", "nirmalaui", "leelawadeeui"),
    *("hiraginosans", "pingfang", "applesdgothicneo", "arialunicode"),
    *("notosanscjk", "dejavusans", "notosans"),
)
_LAST_RESORTS = ("lastresort", "adobeblank", "adobenotdef")  # They draw a box for every letter.


class Run(NamedTuple):
    """Part of a line that is drawn in one font."""

    text: str
    font_file: str

    @property
    def is_right_to_left(self) -> bool:
        return any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in self.text)


@lru_cache(maxsize=1024)
def runs(line: str, face: str) -> list[Run]:
    """The line's parts, from left to right."""
    own_file = font_files_ttf[face]
    found: list[Run] = []
    for is_ours, letters in groupby(line, lambda letter: _has(own_file, letter)):
        text = "".join(letters)
        run = Run(text, own_file if is_ours else _system_font(text) or own_file)
        # Words in another script stay together, so that they keep their direction.
        if len(found) > 1 and found[-1].text.isspace() and found[-2].font_file == run.font_file:
            run = Run(found[-2].text + found[-1].text + text, run.font_file)
            del found[-2:]
        found.append(run)
    return found[::-1] if found and found[0].is_right_to_left else found


def missing_letters(text: str) -> str:
    """Those that no font on this computer has."""
    missing = [letter for letter in dict.fromkeys(text) if letter.isalpha()]
    missing = [letter for letter in missing if not _has(font_files_ttf[HEAVY], letter)]
    for file in system_fonts() if missing else ():  # One font at a time, as few stay open.
        missing = [letter for letter in missing if not _has(file, letter)]
    return "".join(missing)


def _system_font(text: str) -> str:
    """The file of the first font that has all of `text`, or else its first letter; or ""."""
    for letters in (text, text[0]):
        for file in system_fonts():
            if all(_has(file, letter) for letter in letters):
                return file
    return ""


@cache
def system_fonts() -> list[str]:
    def rank(name: str) -> tuple[int, str]:
        matches = (index for index, start in enumerate(_PREFERRED) if name.startswith(start))
        return next(matches, len(_PREFERRED)), name

    names = [name for name in pygame.font.get_fonts() if not name.startswith(_LAST_RESORTS)]
    files = [pygame.font.match_font(name, bold=True) for name in sorted(names, key=rank)]
    return list(dict.fromkeys(filter(None, files)))


@lru_cache(maxsize=100_000)
def _has(file: str, letter: str) -> bool:
    if letter.isascii():
        return file in font_files_ttf.values()
    font = _opened(file)
    return font is not None and font.get_metrics(letter)[0] is not None


@lru_cache(maxsize=8)  # Each holds a file open, and macOS allows only 256.
def _opened(file: str) -> pygame.freetype.Font | None:
    """None for a font that is damaged, or that has only fixed sizes."""
    pygame.freetype.init()
    pygame.register_quit(_opened.cache_clear)  # A font must not be used after pygame has quit.
    with suppress(OSError, pygame.error):
        font = pygame.freetype.Font(file, 12, ucs4=True)
        return font if font.scalable else None
    return None
