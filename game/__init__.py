"""The games: edges in; events, tones and frames out. No hardware and no wall clock."""

from __future__ import annotations

import builtins
import gc
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

__version__ = "0.7.0"
#: Whether this is a board that must compile the firmware for itself, which takes seconds.
FROM_SOURCE = __file__.endswith(".py") and sys.implementation.name != "cpython"
_PLAIN_IMPORT = builtins.__import__


class EachImport:
    """Inside `with EachImport(working)`, a board calls `working` before each file it compiles."""

    _levels_left = 4  # Deeper imports are not watched, as a board's stack has no room for that.

    def __init__(self, working: Callable[[], None]) -> None:
        self._working = working

    def __enter__(self) -> None:
        self._watch(True)

    def __exit__(self, *exception: object) -> None:
        self._watch(False)

    def _watch(self, on: bool) -> None:
        if FROM_SOURCE:
            builtins.__import__ = self._import if on else _PLAIN_IMPORT  # type: ignore[assignment]

    def _import(self, name: str, *rest: Any) -> Any:
        if "." in name and name not in sys.modules:
            self._working()
        self._levels_left -= 1
        self._watch(self._levels_left > 0)
        try:
            return _PLAIN_IMPORT(name, *rest)
        finally:
            self._levels_left += 1
            self._watch(True)


def _exists(path: str) -> bool:
    try:
        return bool(os.stat(path))
    except OSError:
        return False


def _has_room(kilobytes: int) -> bool:
    free = getattr(gc, "mem_free", None)
    if not free or free() >= 1024 * kilobytes:
        return True
    gc.collect()
    return bool(free() >= 1024 * kilobytes)


def _leave_room(kilobytes: int) -> None:
    """Raise MemoryError early, while enough heap is still free for what comes next."""
    if not _has_room(kilobytes):
        raise MemoryError


def unload(*prefixes: str) -> None:
    """Free the memory of modules that are no longer needed. They can be imported again."""
    if sys.implementation.name == "cpython":
        return
    for prefix in prefixes:
        for name in sorted([name for name in sys.modules if name.startswith(prefix)], reverse=True):
            del sys.modules[name]
            package, _, module = name.rpartition(".")
            delattr(sys.modules[package], module)
