"""Changes settings in a settings.toml, and keeps every line that was there. All is in UTF-8."""

import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from game.files import settings_file, settings_repair
from game.files.declared import PREFIX
from host_sim import UserError, complain, text


def read(path: Path, warn: Callable[[str], None] = complain) -> bytes:
    """A user's file, in UTF-8. Raises OSError or UserError."""
    decoded = text.read(path, settings_file.MAX_BYTES)
    if decoded.remark:
        warn(f"{path}: {decoded.remark}")
    return decoded.text.encode()


def checked(path: Path) -> bytes:
    """As `read`, but it raises UserError if the board would find fault with the file."""
    content = read(path)
    if problems := settings_file.parse(content, str(path)).problems:
        raise UserError("\nbuzzer: ".join(problems))
    return content


def values(content: bytes) -> dict[str, str]:
    """The raw text of the value of each of the buzzer's keys."""
    return {key: value for _, key, value in _settings(_lines(content))}


def merge(content: bytes, changes: dict[str, str]) -> bytes:
    """Applies `changes`, which are raw text as in `values`. Replaced lines are commented out."""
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
    new_lines = [f"{key} = {value}".encode() + line_end for key, value in missing.items()]
    # In CircuitPython and in TOML, keys after a [table] line belong to that table.
    first_table = _first_table_index(lines)
    lines[first_table:first_table] = new_lines
    merged = b"".join(lines)
    if len(merged) > settings_file.MAX_BYTES:
        raise UserError(f"settings.toml would be over {settings_file.MAX_BYTES} bytes; shorten it")
    return merged


def replace(content: bytes, changes: Mapping[str, str | None]) -> bytes:
    """Like `merge`, for a file that is saved often: deletes an old line unless it has a comment."""
    lines = _lines(content)
    for index, key, value in list(_settings(lines)):
        if key in changes and value != changes[key]:
            after_string = re.sub(
                r'^"(\\.|[^"\\])*"', "", value
            )  # A "#" in quotes is not a comment.
            if "#" in after_string:
                lines[index] = b"# " + lines[index]
            else:
                lines[index] = b""
    return merge(b"".join(lines), {key: new for key, new in changes.items() if new is not None})


def switch_off(content: bytes, number: int) -> bytes:
    """Comments out the line with that number."""
    lines = _lines(content)
    lines[number - 1] = b"# " + lines[number - 1]
    return b"".join(lines)


def _first_table_index(lines: list[bytes]) -> int:
    """The index of the first [table] line, or the number of lines if there is none."""
    for index, line in enumerate(lines):
        if line.lstrip().startswith(b"["):
            return index
    return len(lines)


def _lines(content: bytes) -> list[bytes]:
    return content.splitlines(keepends=True)


def _settings(lines: list[bytes]) -> Iterator[tuple[int, str, str]]:
    """(index, key, value) for each of the buzzer's lines, as the board reads it."""
    for number, line, table_prefix in settings_repair.lines(b"".join(lines)):
        key, equals, value = settings_repair.split(line or "", table_prefix)
        if equals and key.startswith(PREFIX):
            yield number - 1, key, value
