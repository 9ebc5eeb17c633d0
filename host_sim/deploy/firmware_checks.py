"""Compares the firmware on a drive with ours. Nothing here writes."""

import os
from pathlib import Path

from host_sim import few
from host_sim.deploy import _compiler, edits, firmware, install, manifest, plain_copy
from host_sim.deploy.drives import Drive
from host_sim.deploy.install import State

DEPLOY = "Run: buzzer deploy"
_REPLACE = "To back it up and replace it, run: buzzer deploy"
_BUNDLED = "lib/neopixel.mpy"
_KEY_MODULE = "game/rules.py"  # Every version has had it.


def findings(drive: Drive) -> list[str]:
    path, files = drive.path, firmware.files()
    as_source = [name for name in files if _compiler.other_form(name) and (path / name).exists()]
    as_mpy = [name for name in map(_compiler.other_form, files) if name and (path / name).exists()]
    # A single .mpy file is only a library from Adafruit's bundle.
    if len(as_mpy) < max(len(as_source), 2):
        return _differences(path, files) + _too_large(drive)
    if not drive.fault and drive.version.partition(".")[0] not in _compiler.READ_BY:
        return [f"game/ and hal/ are not compiled for CircuitPython {drive.version}. {DEPLOY}"]
    if _compiler.obstacle(_compiler.READ_BY[0]):
        return _differences(path, _expected_by_manifest(path, files))
    return _differences(path, _compiler.compiled(files, drive.board_id))


def edited(drive: Path) -> list[str]:
    return list(edits.find(drive, plain_copy.installed(drive)))


def _too_large(drive: Drive) -> list[str]:
    has_comments = b'"""' in (manifest.contents(drive.path / _KEY_MODULE) or b"")
    if drive.board_id == _compiler.PICO_W and has_comments:
        return [
            f"game/ and hal/: a Pico W has too little memory for a plain copy. {DEPLOY} --compiled"
        ]
    return []


def _expected_by_manifest(drive: Path, files: dict[str, bytes]) -> dict[str, bytes]:
    """With no compiler to compare against, a file that matches the manifest counts as right."""
    intact = {}
    for name, digest in manifest.installed(drive).items():
        content = manifest.contents(drive / name) or b""
        if manifest.digest(content) == digest:
            intact[name] = content
    expected = {}
    for source_name, source in files.items():
        name = _compiler.other_form(source_name) or source_name
        expected[name] = intact.get(name, source)
    return expected


def _differences(drive: Path, files: dict[str, bytes]) -> list[str]:
    record = plain_copy.installed(drive)
    library = edits.own_library(drive, {})
    if library:
        files = {name: files[name] for name in files if name not in edits.LIBRARY} | library
    program = {name: files[name] for name in files if name.endswith((".py", ".mpy"))}
    edited = edits.find(drive, record)
    real = firmware.real_files()
    wrong: dict[str, State] = {
        name: state
        for name, state in install.states(drive, program, record).items()
        if state is not State.CURRENT and name not in edited and not _is_sound(drive, name, real)
    }
    found = _hiding_files(drive, files)
    if not library and _BUNDLED not in files and (drive / _BUNDLED).exists():
        found.append(f"{_BUNDLED}: not for this CircuitPython, or damaged. Delete it")
    has_modules = any(
        (drive / name).exists() for name in (_KEY_MODULE, _compiler.other_form(_KEY_MODULE))
    )
    if "code.py" in wrong and not has_modules:
        return [*found, f"code.py, game/ and hal/: the firmware is not installed. {DEPLOY}"]
    for name, content in edited.items():
        if manifest.contents(drive / name) != content:
            found.append(f"{name}: a board needs it saved as UTF-8, with no BOM. {DEPLOY}")
    return found + _described(drive, wrong)


def _described(drive: Path, wrong: dict[str, State]) -> list[str]:
    found = []
    older = [name for name in wrong if wrong[name] is State.OLDER]
    for name in [name for name in wrong if wrong[name] is State.THEIRS]:
        if cause := edits.fault(name, manifest.contents(drive / name) or b""):
            found.append(f"{name}: {cause}. {_REPLACE}")
        else:  # It is sound, but it is no edit of today's file.
            older.append(name)
    if older:
        found.append(f"{few(older)}: from another version of pops-buzzer. {DEPLOY}")
    # Another version may never have had some of today's files.
    missing_states = (State.DELETED,) if older else (State.DELETED, State.ABSENT)
    if missing := [name for name in wrong if wrong[name] in missing_states]:
        found.append(f"{few(missing)}: missing. {DEPLOY}")
    return found


def _hiding_files(drive: Path, files: dict[str, bytes]) -> list[str]:
    """Findings for the files that CircuitPython would load in place of the firmware's."""
    hiding = install.hiding(drive, files)
    sources = [name for name, hidden in hiding.items() if name == _compiler.other_form(hidden)]
    found = []
    if sources:
        found.append(f"{few(sources)}: loaded in place of the compiled firmware. {DEPLOY}")
    for name, hidden in hiding.items():
        if name not in sources:
            found.append(
                f"{name} is loaded in place of {hidden}. Rename it, or let buzzer deploy back it up"
            )
    return found


def _is_sound(drive: Path, name: str, real: dict[str, bytes]) -> bool:
    """Whether it is the project's own file, or one that a board can do without."""
    if not os.path.lexists(drive / name):
        return name == "safemode.py" or name in edits.LIBRARY
    content = manifest.contents(drive / name)
    return name in real and content is not None and plain_copy.is_same(content, real[name])
