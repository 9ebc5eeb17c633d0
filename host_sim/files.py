"""The one way in which the laptop's side writes a file."""

import os
from contextlib import suppress
from pathlib import Path


def write_whole(path: Path, content: bytes, scratch: Path | None = None) -> None:
    """Afterwards the file has its old content or all of the new. Raises OSError."""
    path = path.resolve()  # A symbolic link stays one, and the file behind it is replaced.
    scratch = scratch or path.with_name(f".{os.getpid()}.part")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with open(scratch, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        os.replace(scratch, path)
    finally:
        with suppress(OSError):
            scratch.unlink()
