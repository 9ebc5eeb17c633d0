"""Changes settings in a settings.toml, and keeps every line that was there."""

import codecs
import re
from collections.abc import Iterator
from pathlib import Path

from game.files import settings_file, settings_repair, text
from game.files.declared import PREFIX
from host_sim import UserError


def checked(path: Path) -> bytes:
    """The user's file in UTF-8. Raises UserError if the board would find fault with it."""
    with open(path, "rb") as file:
        content = file.read(settings_file.MAX_BYTES + 1)
    if problems := settings_file.parse(content, str(path)).problems:
        raise UserError("\nbuzzer: ".join(problems))
    return "".join(map(text.decode, _lines(content))).encode()


def values(content: bytes) -> dict[str, str]:
    """What is typed after each of the buzzer's keys."""
    return {key: value for _, key, value in _settings(_lines(content))}


def merge(content: bytes, changes: dict[str, str]) -> bytes:
    """`content` with `changes`, as `values` gives them. A line that they replace is commented."""
    lines = _lines(content)
    line_end = b"\r\n" if lines and lines[0].endswith(b"\r\n") else b"\n"
    if lines and not lines[-1].endswith((b"\r", b"\n")):
        lines[-1] += line_end
    missing = dict(changes)
    for index, key, value in list(_settings(lines)):
        if key in changes and value != changes[key]:
            lines[index] = b"# " + lines[index]
        else:
            missing.pop(key, None)
    # CircuitPython and TOML both take what follows a [table] line as that table's.
    at = next((i for i, line in enumerate(lines) if line.lstrip().startswith(b"[")), len(lines))
    lines[at:at] = [f"{key} = {value}".encode() + line_end for key, value in missing.items()]
    merged = b"".join(lines)
    if len(merged) > settings_file.MAX_BYTES:
        raise UserError(f"settings.toml would be over {settings_file.MAX_BYTES} bytes; shorten it")
    return merged


def replace(content: bytes, changes: dict[str, str | None]) -> bytes:
    """As `merge`, for a file that is saved often: an old line goes, unless it has a comment."""
    lines = _lines(content)
    for index, key, value in list(_settings(lines)):
        if key in changes and value != changes[key]:
            has_comment = "#" in re.sub(r'^"(\\.|[^"\\])*"', "", value)
            lines[index] = b"# " + lines[index] if has_comment else b""
    return merge(b"".join(lines), {key: new for key, new in changes.items() if new is not None})


def switch_off(content: bytes, number: int) -> bytes:
    """Makes a comment of the line with that number."""
    lines = _lines(content)
    lines[number - 1] = b"# " + lines[number - 1]
    return b"".join(lines)


def _lines(content: bytes) -> list[bytes]:
    try:
        content = settings_repair.plain_text(content)
    except ValueError as error:
        raise UserError(f"settings.toml: {error}") from None
    return content.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)


def _settings(lines: list[bytes]) -> Iterator[tuple[int, str, str]]:
    """(index, key, value) for each of the buzzer's lines, as the board reads it."""
    for number, _, line, table_prefix in settings_repair.lines(b"".join(lines)):
        key, equals, value = settings_repair.split(line, table_prefix)
        if equals and key.startswith(PREFIX):
            yield number - 1, key, value
