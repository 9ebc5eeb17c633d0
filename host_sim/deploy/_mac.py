"""Cleans up "twins": the 4 KB `._name` files that macOS may put beside a file or folder.

A twin for each of the firmware's files would overfill a Pico W.
"""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

TWIN_BYTES = 4096


def twin(path: Path) -> Path:
    return path.with_name(f"._{path.name}")


def twins(drive: Path, names: Iterable[str]) -> set[Path]:
    """The twins that exist, of these files and of the folders that they are in."""
    found = set()
    for name in names:
        while name:
            name, _, last_part = name.rpartition("/")
            path = os.path.join(drive, name, f"._{last_part}")
            if os.path.isfile(path):
                found.add(Path(path))
    return found


@contextmanager
def leaving_no_twins(drive: Path, *names: str) -> Iterator[None]:
    """Removes the twins that appear during the block. Older twins may be the user's, and stay."""
    before = twins(drive, names)
    yield
    for made in twins(drive, names) - before:
        made.unlink()
