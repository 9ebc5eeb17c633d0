"""Finds the user's files on a drive that are not UTF-8, which is all that a board reads."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game.files import folder, settings_file
from game.files import text as board_text
from game.files.declared import LIST_FOLDERS
from game.files.word_list import MAX_BYTES
from game.games import OWN_FOLDER
from host_sim import lists, text


def convertible(drive: Path) -> dict[str, text.Decoded]:
    """The decoded text of each such file, by path on the drive. Binary files are left out."""
    found = {}
    for path in _text_files(drive):
        with suppress(OSError, ValueError):
            if path.is_file() and path.stat().st_size <= MAX_BYTES:
                raw = path.read_bytes()
                if not _board_can_read(raw):
                    found[path.relative_to(drive).as_posix()] = text.decode(raw)
    return found


def _board_can_read(raw: bytes) -> bool:
    try:
        board_text.decode(raw)
    except ValueError:
        return False
    return True


def _text_files(drive: Path) -> Iterator[Path]:
    yield drive / settings_file.NAME
    in_my_games = [Path(path) for path in folder.paths(str(drive / OWN_FOLDER))]
    yield from (path for path in in_my_games if path.suffix.lower() == ".py")
    list_folders = [drive / name for name in LIST_FOLDERS]
    list_folders += [path for path in in_my_games if path.is_dir()]
    for place in list_folders:
        for path in map(Path, lists.with_notes(str(place))):
            if path.suffix.lower() in (".txt", folder.NOTES):
                yield path
