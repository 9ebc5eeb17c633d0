"""Puts files on a drive, and loses nothing that was there.

A file that still matches the manifest may be replaced or removed; any other is the user's.
"""

import itertools
import math
import os
import re
import shutil
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache, partial
from pathlib import Path, PurePosixPath

from host_sim import UserError
from host_sim.deploy import _mac, firmware, plain_copy
from host_sim.deploy._compiler import other_form
from host_sim.deploy.firmware import EXAMPLE_SETTINGS, LISTS, PACKAGES
from host_sim.deploy.manifest import (
    MANIFEST,
    contents,
    digest,
    interim_manifest,
    manifest,
)
from host_sim.files import retry_while_busy, write_whole

#: A callback that takes the number of files written so far, and the total.
Progress = Callable[[int, int], None]
SCRATCH = ".pops-buzzer.tmp"
SETTINGS = "settings.toml"
#: An import of one of the built-in modules that a file on the drive can override.
REPLACEABLE_IMPORT = re.compile(
    r"^ *(?:import|from) (array|binascii|collections|errno|io|json|os|random|re|struct|time)\b",
    re.MULTILINE,
)


class State(Enum):
    """The state of one of the firmware's files on the drive."""

    CURRENT = auto()
    OLDER = auto()  # It is as an earlier deploy left it.
    THEIRS = auto()  # It was edited, or was never ours.
    DELETED = auto()  # It was deleted after an earlier deploy.
    ABSENT = auto()


@dataclass
class Plan:
    drive: Path
    backup_folder: str
    back_up: list[str] = field(default_factory=list)
    remove: list[str] = field(default_factory=list)
    write: dict[str, bytes] = field(default_factory=dict)
    keep: list[str] = field(default_factory=list)  # lists that the user has changed
    leave_out: list[str] = field(default_factory=list)  # lists that the user has deleted
    hiding: dict[str, str] = field(default_factory=dict)  # maps a file to the module that it hides
    litter: list[Path] = field(default_factory=list)  # what macOS put beside files of ours
    interim: bytes = b""  # the manifest that applies until the last file is written

    def moves(self, name: str) -> bool:
        """Whether `name` goes to the backup, alone or with its folder."""
        return any(PurePosixPath(name).is_relative_to(moved) for moved in self.back_up)


def plan(
    drive: Path, files: dict[str, bytes], own: dict[str, bytes] | None = None, source: bool = False
) -> Plan:
    """Works out what to do, and writes nothing.

    `own` has the user's lists, settings and edits. `source` is remembered in the manifest.
    """
    own = own or {}
    record = plain_copy.installed(drive)
    if not any((drive / name).exists() for name in ("code.py", *PACKAGES)):
        # Someone who emptied the drive missed the hidden manifest, and still wants the lists.
        record = {name: record[name] for name in record if (drive / name).exists()}
    found = states(drive, files, record)
    steps = Plan(drive, _new_backup_folder(drive), hiding=hiding(drive, files))
    steps.back_up = _in_the_way(drive, dict.fromkeys(own, State.ABSENT) | found, record)
    _plan_removals(steps, [*files, *own], record)
    # Source and compiled files are never left side by side.
    other_forms = [
        name for name in map(other_form, files) if name and os.path.lexists(drive / name)
    ]
    for name in [*steps.hiding, *other_forms]:
        if not (steps.moves(name) or name in steps.remove):
            steps.back_up.append(name)
    _plan_own_files(steps, files, own, record)
    for name, content in files.items():
        if name not in own:
            state = State.ABSENT if steps.moves(name) else found[name]
            _plan_file(steps, name, content, state)
    if contents(drive / MANIFEST) != manifest(files, source):
        steps.interim = interim_manifest(record, files, source)
        steps.write[MANIFEST] = manifest(files, source)  # Written last, once the files match it.
    ours = {*files, MANIFEST, SCRATCH} - {*own, *steps.keep}
    staying = [name for name in ours if not steps.moves(name)]
    steps.litter = sorted(_mac.twins(drive, staying + steps.remove))
    _check_room(steps)
    return steps


def carry_out(steps: Plan, progress: Progress = lambda done, count: None) -> None:
    """Each step is atomic, so after an interruption a new plan picks up where this one stopped."""
    drive = steps.drive
    for twin in steps.litter:
        twin.unlink(missing_ok=True)
    for name in steps.back_up:
        backup = drive / steps.backup_folder / name
        with _mac.leaving_no_twins(drive, f"{steps.backup_folder}/{name}"):
            backup.parent.mkdir(parents=True, exist_ok=True)
        retry_while_busy(partial((drive / name).rename, backup))
        if _mac.twin(drive / name).is_file():  # Only macOS moves the twin by itself.
            _mac.twin(drive / name).rename(_mac.twin(backup))
    if steps.interim:
        _write(drive, MANIFEST, steps.interim)
    for name in steps.remove:
        retry_while_busy((drive / name).unlink)
    for name in steps.back_up + steps.remove:
        with suppress(OSError):  # This removes only folders that are empty.
            os.removedirs((drive / name).parent)
    for done, (name, content) in enumerate(steps.write.items()):
        progress(done, len(steps.write))
        _write(drive, name, content)
    if (steps.write or steps.litter) and hasattr(os, "sync"):
        os.sync()  # This flushes the renames too, as the user is about to unplug.


def _write(drive: Path, name: str, content: bytes) -> None:
    with _mac.leaving_no_twins(drive, name, SCRATCH):
        write_whole(drive / name, content, drive / SCRATCH)


def states(drive: Path, files: dict[str, bytes], record: dict[str, str]) -> dict[str, State]:
    def state(name: str) -> State:
        if not os.path.lexists(drive / name):
            return State.DELETED if name in record else State.ABSENT
        if contents(drive / name) == files[name]:
            return State.CURRENT
        return State.OLDER if _is_as_installed(drive, name, record) else State.THEIRS

    return {name: state(name) for name in files}


@cache
def _replaceable_imports() -> list[str]:
    sources = [content for name, content in firmware.files().items() if name.endswith(".py")]
    return sorted(set(REPLACEABLE_IMPORT.findall(b"\n".join(sources).decode())))


def hiding(drive: Path, files: dict[str, bytes]) -> dict[str, str]:
    """Maps each file that CircuitPython would load by mistake to the module that it hides."""
    rivals = {"code.txt": "code.py"}
    for module in _replaceable_imports():
        for place in (module, f"lib/{module}"):
            rivals |= dict.fromkeys(_forms(place), f"CircuitPython's own {module} module")
    for name in filter(other_form, files):
        module = name.rpartition(".")[0]
        forms = _forms(module)
        tried_earlier = forms[: forms.index(name)]
        rivals |= dict.fromkeys(tried_earlier, name)
        if name.startswith("lib/"):
            rivals |= dict.fromkeys(_forms(module.removeprefix("lib/")), name)
    return {rival: rivals[rival] for rival in rivals if os.path.exists(f"{drive}/{rival}")}


def _forms(module: str) -> tuple[str, ...]:
    """A module's possible paths, in the order in which CircuitPython tries them."""
    return module, f"{module}.py", f"{module}.mpy"


def _new_backup_folder(drive: Path) -> str:
    names = (f"backup-{number}" for number in itertools.count(1))
    return next(name for name in names if not (drive / name).exists())


def _in_the_way(drive: Path, found: dict[str, State], record: dict[str, str]) -> list[str]:
    """Finds plain files where our folders must go, and other people's packages of our names."""
    folders = {str(folder) for name in found for folder in PurePosixPath(name).parents}
    names = [folder for folder in sorted(folders) if (drive / folder).is_file()]
    ours = [*record, *(name for name in found if found[name] is State.CURRENT)]
    our_folders = {_top(name) for name in ours}
    for package in PACKAGES:
        if package not in our_folders and any(drive.glob(f"{package}/*")):
            names.append(package)
    return names


def _plan_removals(steps: Plan, wanted: list[str], record: dict[str, str]) -> None:
    staying = {name.lower() for name in wanted}  # The drive ignores case.
    for name in sorted(record):
        unwanted = name.lower() not in staying and not steps.moves(name)
        if unwanted and _is_as_installed(steps.drive, name, record):
            steps.remove.append(name)


def _plan_own_files(
    steps: Plan, files: dict[str, bytes], own: dict[str, bytes], record: dict[str, str]
) -> None:
    path = steps.drive / SETTINGS
    if not path.exists() or contents(path) == b"":  # CircuitPython creates it empty.
        steps.write[SETTINGS] = files[EXAMPLE_SETTINGS]
    for name, state in states(steps.drive, own, record).items():
        # The new settings file already contains the old lines.
        if state is State.THEIRS and name != SETTINGS:
            steps.back_up.append(name)
        if state is not State.CURRENT:
            steps.write[name] = own[name]


def _plan_file(steps: Plan, name: str, content: bytes, state: State) -> None:
    is_list = _top(name) in LISTS
    if is_list and state is State.THEIRS:
        steps.keep.append(name)
    elif is_list and state is State.DELETED:
        steps.leave_out.append(name)
    elif state is not State.CURRENT:
        if state is State.THEIRS:
            steps.back_up.append(name)
        steps.write[name] = content


def _check_room(steps: Plan) -> None:
    cluster = os.statvfs(steps.drive).f_frsize if hasattr(os, "statvfs") else 1024

    def space(size: int) -> int:
        return math.ceil(size / cluster) * cluster

    old = [steps.drive / name for name in [*steps.write, *steps.remove] if not steps.moves(name)]
    freed = [space(path.stat().st_size) for path in old + steps.litter if path.is_file()]
    sizes = [space(len(content)) for content in steps.write.values()]
    # A file and its replacement are both there for a moment, and folders take room too.
    needed = sum(sizes) - sum(freed) + max(sizes, default=0) + len(steps.interim) + 24 * cluster
    # On a Mac, the twins of a file and of its two folders are also there for a moment.
    needed += 3 * space(_mac.TWIN_BYTES)
    free = shutil.disk_usage(steps.drive).free
    if sizes and needed > free:
        raise UserError(
            f"{steps.drive} is too full: {needed // 1024} KB are needed and {free // 1024} KB are"
            " free. Delete some files, empty the trash, and try again"
        )


def _is_as_installed(drive: Path, name: str, record: dict[str, str]) -> bool:
    content = contents(drive / name)
    return content is not None and digest(content) == record.get(name)


def _top(name: str) -> str:
    return PurePosixPath(name).parts[0]
