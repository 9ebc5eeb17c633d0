"""Measures and draws one line of text, in as many fonts as its letters need."""

import unicodedata
from functools import lru_cache

import pygame
from font_source_sans_pro import font_files_ttf

from host_sim import fonts
from host_sim.play.drawing.picture import Colour

#: The scripts whose letters join or change places, by the first word of their Unicode names.
_SCRIPT_CODES = {
    "ARABIC": "Arab",
    "BENGALI": "Beng",
    "DEVANAGARI": "Deva",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "HEBREW": "Hebr",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "LAO": "Laoo",
    "MALAYALAM": "Mlym",
    "MYANMAR": "Mymr",
    "SINHALA": "Sinh",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAI": "Thai",
    "TIBETAN": "Tibt",
}


@lru_cache(maxsize=1024)
def measure(line: str, face: str, size: int) -> int:
    """Its width in pixels."""
    return sum(_font_of(run, size).size(run.text)[0] for run in fonts.runs(line, face))


@lru_cache(maxsize=128)
def render(line: str, face: str, size: int, colour: Colour) -> pygame.Surface:
    """The picture has the height and the baseline of `face`, whatever fonts are in it."""
    own = _font(font_files_ttf[face], size, "", False)
    runs = fonts.runs(line, face)
    if all(run.font_file == font_files_ttf[face] for run in runs):
        return own.render(line, True, colour)
    picture = pygame.Surface((measure(line, face, size), own.size(" ")[1]), pygame.SRCALPHA)
    left = 0
    for run in runs:
        font = _font_of(run, size)
        width = font.size(run.text)[0]
        if width:  # A font refuses to draw nothing.
            top = own.get_ascent() - font.get_ascent()
            picture.blit(font.render(run.text, True, colour), (left, top))
        left += width
    return picture


def _font_of(run: fonts.Run, size: int) -> pygame.Font:
    script = _SCRIPT_CODES.get(unicodedata.name(run.text[0], "").partition(" ")[0], "")
    return _font(run.font_file, size, script, run.is_right_to_left)


@lru_cache(maxsize=64)
def _font(file: str, size: int, script: str, is_right_to_left: bool) -> pygame.Font:
    pygame.register_quit(_font.cache_clear)  # A font must not be used after pygame has quit.
    font = pygame.Font(file, size)
    if script:
        font.set_script(script)
    if is_right_to_left:
        font.set_direction(pygame.DIRECTION_RTL)
    return font
