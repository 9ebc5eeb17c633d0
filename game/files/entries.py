"""Extracts a list's entries from the bullets, quotes and headings around them."""

import re

NO_ENTRIES = "it has no entries; write one on each line"
# The board's regular expressions work on bytes, so [...] may hold only ASCII.
_HEADING = re.compile("# |##|//|==|--")
_LIST_MARK = re.compile(r"(\d\d?\d?\d?[.)]|[*+>]|-|•|·|–|—|◦|▪|●) (\[[ xX]\] )?")


def entry(line: str) -> str:
    """The entry on a tidy line, or "" if it is a heading, a comment or a rule."""
    if _HEADING.match(line) or (line.startswith("[") and line.find("]") == len(line) - 1):
        return ""
    mark = _LIST_MARK.match(line)
    if mark:
        line = line[len(mark.group(0)) :]
    line = line.strip(",; ")  # A spreadsheet leaves these for empty cells.
    for emphasis in ("**", "*", "__", "_"):
        if line.startswith(emphasis) and line.endswith(emphasis) and emphasis + " " not in line:
            line = line[len(emphasis) : -len(emphasis)].strip()
    if line.startswith('"') and line.endswith('"') and '"' not in line[1:-1].replace('""', ""):
        line = line[1:-1].replace('""', '"').strip()
    return line if _has_letter(line) and not line.endswith(":") else ""


def _has_letter(line: str) -> bool:
    """Whether it has a letter or a digit. The board's isalpha() knows only ASCII."""
    return bool(re.search("[A-Za-z0-9]", line)) or any(
        ("À" <= c < "\u2000" and c not in "×÷") or "\u3040" <= c < "\ufe00" for c in line
    )


def is_title(line: bytes, near: bytes) -> bool:
    """Whether `line` is a title: after a blank line, and underlined or the only bold line.

    `near` is the text around `line`, including it.
    """
    parts = near.replace(b"\r\n", b"\n").replace(b"\r", b"\n").split(b"\n" + line + b"\n")
    if len(parts) != 2:
        return False
    above, below = parts
    gap = above[len(above.rstrip(b"\n\t -=")) :]  # A ruled line may stand above a title too.
    if all(map(bytes.strip, gap.split(b"\n")[1:])):
        return False
    is_bold = line[:2] == line.rstrip()[-2:] == b"**"
    if below[:3] in (b"===", b"---"):
        return True
    return is_bold and below.lstrip()[:2] not in (b"**", b"")
