"""Recognises code.py, lib/, game/ and hal/ where someone has dragged them from a clone to a drive.

Such a copy has no manifest, so its files are compared with the project's own.
"""

from pathlib import Path

from game import __version__
from game.files import folder
from game.files.declared import LIST_FOLDERS, OUR_LISTS
from host_sim import lists
from host_sim.deploy import firmware, manifest
from host_sim.deploy.manifest import contents, digest


def installed(drive: Path) -> dict[str, str]:
    """As `manifest.installed`, with a plain copy's files too."""
    record = manifest.installed(drive)
    is_this_version = f'"{__version__}"'.encode() in (contents(drive / "game/__init__.py") or b"")
    for name, ours in firmware.in_a_clone().items():
        content = contents(drive / name)
        if content is not None and is_same(content, ours):
            record[name] = digest(content)
        elif content is not None and is_this_version:  # Only then can it be taken for an edit.
            record.setdefault(name, digest(ours))
    for package in firmware.PACKAGES:
        for path in drive.glob(f"{package}/**/__pycache__/*.pyc"):
            record[path.relative_to(drive).as_posix()] = digest(contents(path) or b"")
    return _deleted_lists(drive) | record


def changed_lists(drive: Path) -> dict[str, bytes]:
    """The lists in game/ that the user has edited or added, by their path at the drive's top."""
    ours = firmware.real_files()
    found = {}
    for kind in _kinds_in_play(drive):
        for path in map(Path, lists.with_notes(str(drive / OUR_LISTS / kind))):
            name, content = f"{kind}/{path.name}", contents(path)
            if content and not is_same(content, ours.get(name, b"")):
                found[name] = content
    return found


def is_same(content: bytes, ours: bytes) -> bool:
    """Git may give a clone either kind of line end."""
    return content.replace(b"\r\n", b"\n") == ours.replace(b"\r\n", b"\n")


def _kinds_in_play(drive: Path) -> list[str]:
    """The folders of lists that a board takes from game/, as it has none at the drive's top."""
    return [
        kind
        for kind in LIST_FOLDERS
        if folder.paths(str(drive / OUR_LISTS / kind)) and not lists.inside(drive, kind).exists()
    ]


def _deleted_lists(drive: Path) -> dict[str, str]:
    """Recorded as installed at the drive's top, so that deploy knows to leave them out."""
    kinds = _kinds_in_play(drive)
    return {
        name: digest(content)
        for name, content in firmware.real_files().items()
        if name.partition("/")[0] in kinds and not (drive / OUR_LISTS / name).exists()
    }
