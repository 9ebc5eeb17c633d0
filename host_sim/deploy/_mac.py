"""The 4 KB `._name` that macOS may put beside a file or folder. Ours would overfill a Pico W."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

TWIN_BYTES = 4096


def twin(path: Path) -> Path:
    return path.with_name(f"._{path.name}")


def twins(drive: Path, names: Iterable[str]) -> set[Path]:
    """The twins that exist, of these files and of the folders that they are in."""
    places = {place for name in map(PurePosixPath, names) for place in (name, *name.parents[:-1])}
    return set(filter(os.path.isfile, (twin(drive / place) for place in places)))


@contextmanager
def leaving_no_twins(drive: Path, *names: str) -> Iterator[None]:
    """Removes the twins that appear meanwhile. An earlier one may be the user's, and stays."""
    before = twins(drive, names)
    yield
    for made in twins(drive, names) - before:
        made.unlink()
