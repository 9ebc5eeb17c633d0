"""Makes sense of a settings file's lines however they are typed, or says what is wrong."""

from __future__ import annotations

from game.files import text
from game.files.declared import PREFIX, excerpt
from game.files.settings_values import KINDS, QUOTES, may_be_key, shipped_settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

MAX_LINE_BYTES = 4000  # enough for as much of a tune as is ever played
SHELL_WORDS = ("EXPORT", "SET", "$ENV:")
OTHER_COMMENTS = ("#", ";", "//", "REM ")


def check_is_text(content: bytes) -> None:
    if content.startswith(b"{\\rtf") or content.startswith(b"PK\x03"):
        raise ValueError("not plain text; save it as UTF-8 text")
    if b"\0" in content:
        raise ValueError(text.NOT_UTF8)


def lines(content: bytes) -> Iterator[tuple[int, str | None, str]]:
    """Each line's number, its text, and the prefix that its [table] gives its key.

    The text is None if the line is not UTF-8.
    """
    content = content.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    start = 0
    number = 0
    table_prefix = ""
    while start < len(content):  # A list of all the lines might not fit in memory.
        end = content.find(b"\n", start)
        if end < 0:
            end = len(content)
        number += 1
        if start < end and content[start] != ord("#"):
            line = _text_of(content[start : min(end, start + MAX_LINE_BYTES)])
            if line and line.startswith("["):
                table_prefix = PREFIX if line.upper().startswith("[BUZZER]") else ""
            else:
                yield number, line, table_prefix
        start = end + 1


def _text_of(raw: bytes) -> str | None:
    if min(raw) >= ord(" ") and max(raw) <= ord("~"):
        return raw.decode().strip()
    try:
        return text.tidy(text.decode(raw))
    except ValueError:
        return None


def split(line: str, table_prefix: str) -> tuple[str, str, str]:
    """The name in its plain spelling, the "=" and the value. A comment has none of them."""
    if not line or line[0] == "[" or any(line.upper().startswith(mark) for mark in OTHER_COMMENTS):
        return "", "", ""
    name, equals, value = line.partition("=")
    if "#" in name:
        name = name.split("#")[0]
        equals = ""
        value = ""
    name = name.upper()
    for quote in QUOTES:
        name = name.replace(quote, " ")
    for word in SHELL_WORDS:
        if name.startswith(word) and name[len(word) :].lstrip().startswith(PREFIX):
            name = name[len(word) :]
    name = name.strip().replace("-", "_").replace(" ", "_").replace(".", "_")
    if not name.startswith(PREFIX):
        name = table_prefix + name
    return name, equals, value.strip()


def find_key(line: str, table_prefix: str, content: bytes) -> str:
    """The key that `line` sets, or "" if it is another program's.

    No error quotes another program's value, which may be a password.
    """
    name, equals, value = split(line, table_prefix)
    # A game's own settings are all numbers.
    is_number = any(digit in value[:3] for digit in "0123456789")
    if name.startswith(PREFIX):
        key = name[len(PREFIX) :]
        if equals and may_be_key(key, is_number):
            return key
        raise ValueError(_unknown(key, bool(equals)))
    if equals and (name in KINDS or (is_number and may_be_key(name, False))):
        if not _is_set(PREFIX + name, content):
            raise ValueError(f"{name} is not read: write {PREFIX}{name}")
    elif name and PREFIX in line.upper() and _stray_key(line):
        stray = PREFIX + _stray_key(line)
        raise ValueError(f"{stray} is not read: put it at the start of a line of its own")
    return ""


def _is_set(name: str, content: bytes) -> bool:
    return ("\n" + name).encode() in b"\n" + content.upper()


def _stray_key(line: str) -> str:
    """A key of ours in the middle of a line, outside quotes and comments."""
    quote = "'" if "'" in line.split('"')[0] else '"'
    pieces = line.upper().split(quote)
    unquoted = " ".join(pieces[index] for index in range(0, len(pieces), 2)).split("#")[0]
    before, _, after = unquoted.partition(PREFIX)
    key, equals, _ = after.partition("=")
    in_anothers_key = before.endswith("_") and "=" not in before
    return key.strip() if equals and not in_anothers_key and may_be_key(key.strip(), False) else ""


def nearest(key: str) -> str:
    """The setting that a misspelt key most resembles, with its prefix."""

    def likeness(known: str) -> tuple[int, int, str]:
        shared_pairs = sum(known[index : index + 2] in key for index in range(len(known) - 1))
        return shared_pairs, -len(known), known

    of_games = [name.upper() for declared in shipped_settings().values() for name in declared]
    return PREFIX + max(list(KINDS) + of_games, key=likeness)


def _unknown(key: str, has_equals: bool) -> str:
    key = excerpt(key)
    if not has_equals:
        return f'no "=" on this line; write {nearest(key)} = ...'
    unless = ", unless a game of yours takes a number there" if may_be_key(key) else ""
    return f"{PREFIX}{key} is not a setting{unless}; the nearest is {nearest(key)}"
