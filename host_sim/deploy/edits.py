"""Finds what on a drive is the maker's own: edits to the firmware, and a neopixel library."""

import ast
import re
from pathlib import Path

from host_sim import text
from host_sim.deploy import _compiler, firmware
from host_sim.deploy.manifest import contents, digest
from host_sim.deploy.plain_copy import is_same

LIBRARY = ("lib/neopixel.py", "lib/neopixel.mpy")  # in the order in which a board tries them
_USES_THE_FIRMWARE = re.compile(r"^\s*(from|import) (game|hal)\b", re.MULTILINE)


def find(drive: Path, record: dict[str, str]) -> dict[str, bytes]:
    """The edited source files that are to stay, by path, as UTF-8 with no byte order mark.

    An edit stays while it is valid Python, and our own file is still the one that was edited.
    """
    compact = firmware.files()
    found = {}
    for name, real in firmware.real_files().items():
        content = contents(drive / name)
        if content is None or not name.endswith(".py") or name in LIBRARY:
            continue
        ours = (real, compact.get(name, real))
        is_edited = not any(is_same(content, form) for form in ours)
        if is_edited and record.get(name) in set(map(digest, ours)) and not fault(name, content):
            found[name] = text.decode(content).text.encode()
    return found


def fault(name: str, content: bytes) -> str:
    """Why this cannot be a working edit of that file, or ""."""
    if not content.strip():
        return "empty"
    if name.endswith(".mpy"):
        return "changed or damaged"
    try:
        source = text.decode(content).text
        ast.parse(source)
    except SyntaxError as error:
        return f"line {error.lineno} is not valid Python ({error.msg})"
    except (ValueError, RecursionError, MemoryError):
        return "damaged"
    for line, cause in _compiler.refusals(source.encode()):
        return f"line {line}: {cause}"
    if name == "code.py" and not _USES_THE_FIRMWARE.search(source):
        return "another program"
    if name in LIBRARY and "class NeoPixel" not in source:
        return "not the neopixel library"
    return ""


def own_library(drive: Path, record: dict[str, str]) -> dict[str, bytes]:
    """The neopixel library that the board would load, if it is sound and is not in `record`."""
    for name in LIBRARY:
        content = contents(drive / name)
        if content is not None:
            is_compiled = name.endswith(".mpy")
            is_sound = (
                content.startswith(_compiler.HEADER) if is_compiled else not fault(name, content)
            )
            return {name: content} if is_sound and digest(content) != record.get(name) else {}
    return {}
