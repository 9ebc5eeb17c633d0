"""The games: edges in; events, tones and frames out. No hardware and no wall clock."""

import gc
import os
import sys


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
