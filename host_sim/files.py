"""Atomic file writes. All of the laptop's side writes its files through this module."""

import errno
import os
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

_TRIES = 10
_PAUSE_SECONDS = 0.05


class BusyError(OSError):
    """The folder can be written, but not this file just now."""


def write_whole(path: Path, content: bytes, scratch: Path | None = None) -> None:
    """Afterwards the file has its old content or all of the new. Raises OSError."""
    path = path.resolve()  # Replace the target of a symbolic link, not the link.
    scratch = scratch or path.with_name(f".{os.getpid()}.part")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with open(scratch, "wb") as file:
            with suppress(OSError):  # A new file has no mode to keep, and FAT has no modes.
                shutil.copymode(path, scratch)  # Before writing: the file may hold a password.
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        retry_while_busy(lambda: os.replace(scratch, path))
    finally:
        with suppress(OSError):
            scratch.chmod(0o600)  # Windows does not delete a read-only file.
        with suppress(OSError):
            scratch.unlink()


def retry_while_busy(change: Callable[[], object]) -> None:
    """Windows refuses to replace or delete a file while a scanner or a sync program reads it."""
    for _ in range(_TRIES):
        with suppress(PermissionError):
            change()
            return
        time.sleep(_PAUSE_SECONDS)
    raise BusyError(errno.EBUSY, "another program has it open, or it is read-only")
