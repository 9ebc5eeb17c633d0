"""Cleans up "twins": the 4 KB `._name` files that macOS may put beside a file or folder.

A twin for each of the firmware's files would overfill a Pico W.
"""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

TWIN_BYTES = 4096


def twin(path: Path) -> Path:
    return path.with_name(f"._{path.name}")


def twins(drive: Path, names: Iterable[str]) -> set[Path]:
    """The twins that exist, of these files and of the folders that they are in."""
    found = set()
    for name in map(PurePosixPath, names):
        for place in (name, *name.parents[:-1]):  # The last parent is the drive itself.
            if os.path.isfile(twin(drive / place)):
                found.add(twin(drive / place))
    return found


@contextmanager
def leaving_no_twins(drive: Path, *names: str) -> Iterator[None]:
    """Removes the twins that appear during the block. Older twins may be the user's, and stay."""
    before = twins(drive, names)
    yield
    for made in twins(drive, names) - before:
        made.unlink()
