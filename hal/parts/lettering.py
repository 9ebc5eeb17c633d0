"""Fits text to a small screen whose font has only ASCII."""

WIDTH = 128
HEIGHT = 64
LETTER_WIDTH = 6
LETTER_HEIGHT = 12

# The nearest plain letter for each of U+00C0 to U+017F.
LATIN = (
    "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYTsaaaaaaaceeeeiiiidnooooo/ouuuuyty"
    "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL"
    "lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs"
)
SPELT_OUT = (
    'ßss ÆAE æae ŒOE œoe ÞTh þth ĲIJ ĳij ȘS șs ȚT țt ‘\' ’\' ´\' “" ”" „" «" »" –- —- …... '
    "€EUR £GBP ¡! ¿? °o ²2 ³3 ½1/2 ™TM ®(R) ©(C) ·. •*"
)


def to_ascii(text: str) -> str:
    if len(text.encode()) == len(text):
        return text
    return "".join([letter if letter <= "~" else _plain(letter) for letter in text])


def fit(text: str, columns: int, rows: int) -> tuple[int, list[str]]:
    """The largest scale at which `text` fits, and its lines. Only scale 1 breaks a word."""
    words = text.split()
    longest = max(map(len, words)) if words else 1
    for scale in range(min(rows, columns // longest), 0, -1):
        lines = wrap(words, columns // scale)
        if len(lines) <= rows // scale:
            return scale, lines
    lines = wrap(words, columns)
    if len(lines) > rows:  # Breaking words is better than losing the last ones.
        lines = wrap([" ".join(words)], columns)
    return 1, lines[:rows]


def wrap(words: list[str], columns: int) -> list[str]:
    """A word that is longer than a line is broken."""
    lines: list[str] = []
    for word in words:
        while word:
            piece, word = word[:columns], word[columns:]
            if lines and len(lines[-1]) + 1 + len(piece) <= columns:
                lines[-1] += " " + piece
            else:
                lines.append(piece)
    return lines


def _plain(letter: str) -> str:
    code = ord(letter)
    if letter in SPELT_OUT:
        return SPELT_OUT.split(letter)[1].split(" ", 1)[0]
    if 0xC0 <= code < 0x180:
        return LATIN[code - 0xC0]
    # U+0300 to U+036F are combining accents.
    return "" if 0x300 <= code < 0x370 else "?"
