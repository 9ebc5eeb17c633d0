"""Chooses the form in which the firmware goes to a drive: compiled, or as source."""

from enum import Enum, auto

from host_sim import few
from host_sim.deploy import _compiler, firmware, manifest
from host_sim.deploy.drives import Drive


class Form(Enum):
    AS_BEFORE = auto()
    SOURCE = auto()
    COMPILED = auto()


def why_source_is_wanted(drive: Drive, asked_for: Form, edited: list[str]) -> str:
    """Why the user wants this drive to have source, or "" if they do not."""
    if asked_for is not Form.AS_BEFORE:
        return "--source asks for it" if asked_for is Form.SOURCE else ""
    if manifest.stays_source(drive.path):
        return "this drive keeps its source until you give --compiled"
    if modules := list(filter(_compiler.other_form, edited)):
        return f"you have edited {few(modules)}, which --compiled would move to a backup"
    return ""


def files_for(drive: Drive, why_wanted: str) -> tuple[dict[str, bytes], list[str]]:
    """The firmware's files by path, and what to tell the user about them."""
    why_source = why_wanted or _compiler.obstacle(drive.version)
    is_pico_w = drive.board_id == _compiler.PICO_W
    files = firmware.real_files() if why_source and not is_pico_w else firmware.files()
    notes = []
    if is_pico_w:
        files = firmware.without_artists_notes(files)
        notes.append("A Pico W has room for the artists' songs only while it is linked.")
    if not why_source:
        return _compiler.compiled(files, drive.board_id), notes
    notes.append(f"The firmware goes as source, which is slower to start: {why_source}.")
    if is_pico_w:
        notes.append(
            "A Pico W gets it without comments and with short names, and even so may have no"
            " room for Chart Race or for categories."
        )
    return files, notes
