"""`buzzer deploy --zip`: the firmware, to be dragged onto the drive by hand."""

import io
import zipfile
from pathlib import Path

from host_sim import UserError, childrens_set
from host_sim.deploy import _race_lists, firmware, own_files
from host_sim.deploy.form import Form
from host_sim.deploy.install import SETTINGS
from host_sim.deploy.manifest import MANIFEST, manifest
from host_sim.files import write_whole

ZIP_COMMENT = b"pops-buzzer"
GUIDES = {
    "pops-buzzer-read-me.txt": Path(__file__).with_name("read-me.txt"),
    "wiring-pico.svg": firmware.TOP / "docs" / "pictures" / "wiring-pico.svg",
}


def make_zip(path: Path, dry_run: bool, given: own_files.Given, asked_for: Form) -> None:
    """It has a settings.toml only if one is given: dragging that across replaces the user's."""
    if asked_for is Form.COMPILED:
        raise UserError("a zip is for any version of CircuitPython, so it cannot be --compiled")
    if path.exists() and not _is_our_zip(path):
        raise UserError(f"{path} already exists; choose another name")
    source = asked_for is Form.SOURCE
    shipped = firmware.real_files() if source else firmware.files()
    own, notes = own_files.gather(given, None, shipped)
    settings = own.get(SETTINGS, b"")
    shipped |= childrens_set.files_for(settings)
    if mended := _race_lists.mended(settings, shipped, own, shipped | own):
        own[SETTINGS], note = mended
        notes.append(note)
    files = {name: guide.read_bytes() for name, guide in GUIDES.items()}
    files |= shipped | own | {MANIFEST: manifest(shipped, source)}
    if not dry_run:
        try:
            write_whole(path, _zipped(files))
        except OSError as error:
            raise UserError(f"cannot write {path}: {error.strerror}") from None
    for note in notes:
        print(note)
    print(f"{'Would write' if dry_run else 'Wrote'} {len(files)} files to {path}.")
    print("Unpack it, drag all that is in it to the CIRCUITPY drive, and replug the board.")
    replaced = f"a code.py, {SETTINGS}" if SETTINGS in own else "a code.py"
    print(f"That replaces files of the same name: first save {replaced} or lists of your own.")
    print("On a Mac, do not drag: copy as the read-me in it says.")


def _zipped(files: dict[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.comment = ZIP_COMMENT
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def _is_our_zip(path: Path) -> bool:
    if not path.is_file():
        return False
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.comment == ZIP_COMMENT
    except (OSError, zipfile.BadZipFile):
        return False
