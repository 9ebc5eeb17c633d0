"""Decodes text files. The board knows only UTF-8, whatever encoding `decode` is given."""

import re

# What Windows-1252 has at 0x80 to 0x9F. Everywhere else it is the same as Unicode.
WINDOWS_1252 = "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ"
# What Windows has at the same codes for Western and for Central European languages.
CERTAIN = "€‚„…†‡‰Š‹Ž‘’“”•–—™š›ž\xa0§©«®°±´µ·»×÷ÁÂÄÇÉËÍÎÓÔÖÚÜÝßáâäçéëíîóôöúüý"
BOM = "\ufeff"
INVISIBLE = "\xad\u200b\u200e\u200f\u202a\u202c\u2060"
_NOT_PLAIN = re.compile("[^ -~]")


def decode(raw: bytes) -> str:
    """`raw` as UTF-8, or failing that as Windows-1252."""
    try:
        return raw.decode()
    except UnicodeError:
        return "".join([WINDOWS_1252[b - 0x80] if 0x80 <= b < 0xA0 else chr(b) for b in raw])


def in_doubt(raw: bytes) -> bool:
    """Whether `raw` is not UTF-8, and would read otherwise in another of Windows's encodings."""
    read = decode(raw)
    return read.encode() != raw and any(c > "~" and c not in CERTAIN for c in read)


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
