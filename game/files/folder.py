"""Finds the lists in a folder."""

from __future__ import annotations

from game import _leave_room
from game.files.declared import LIST_FOLDERS
from game.files.text import DISK, Disk, tidy
from game.files.word_list import WordList, skipped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from game.files.settings import Settings

MAX_LISTS = 50
NOTES = ".notes"  # The notes of 1980s.txt are in 1980s.notes.
_DEALING_KB = 12  # The lists must leave this much heap for dealing and playing.
CHECKED_AT_ONCE = 8  # With more lists, each is checked on first use, for a quick start.


def open_lists(
    folder: str,
    warn: Callable[[str], None],
    advice: str,
    working: Callable[[], None] = lambda: None,
    only: Sequence[str] = (),
    disk: Disk = DISK,
) -> list[tuple[str, WordList]]:
    """Each list that can be played, with its name."""
    found: list[tuple[str, WordList]] = []
    try:
        notes: dict[str, str] = {}
        files = wanted(paths(folder, notes, disk), only)
        for path in files:
            working()
            if found and len(found) % 8 == 0:
                _leave_room(_DEALING_KB)
            try:
                check_name(path)
                if len(found) == MAX_LISTS:
                    raise ValueError(f"the limit is {MAX_LISTS} lists; join some")
                source = WordList(path, warn, len(files) <= CHECKED_AT_ONCE, disk)
                if notes:
                    source.notes_path = notes.get(path[:-4].lower(), "")
                found.append((_name(path), source))
            except (OSError, ValueError) as error:
                warn(skipped(path, error))
    except MemoryError:
        warn(f"{tidy(folder)}/: this board has room for only {len(found)} lists; join some")
    if not found:
        warn(f"no word lists in {tidy(folder)}/: {advice}")
    return found


def paths(folder: str, notes: dict[str, str] | None = None, disk: Disk = DISK) -> list[str]:
    """The paths in `folder`, sorted by name; or `folder` itself if it is a file.

    Notes files are left out, and added to `notes`, keyed by lower-case path without the suffix.
    """
    try:
        names = disk.names_in(folder)
    except OSError:
        return []
    if names is None:
        return [folder]
    found = []
    # Sort pairs, because the board would call a key function for every comparison.
    for lower_name, name in sorted([(name.lower(), name) for name in names]):
        if lower_name[0] != "." and lower_name not in ("thumbs.db", "desktop.ini"):
            path = f"{folder}/{name}"
            if not lower_name.endswith(NOTES):
                found.append(path)
            elif notes is not None:
                notes[path[: -len(NOTES)].lower()] = path
    return found


def wanted(files: list[str], names: Sequence[str]) -> list[str]:
    """The files that BUZZER_LISTS names; or all of them, if it names none."""
    if not names:
        return files
    chosen = _key(",".join(names))
    return [path for path in files if _key(_name(path)) in chosen] or files


def unknown(names: Sequence[str], known: Sequence[str]) -> list[str]:
    """Those of `names` that are not among the `known` names of lists."""
    known_keys = _key(",".join(known))
    return [name for name in names if _key(name) not in known_keys]


def names_in(folders: Sequence[str]) -> list[str]:
    return [_name(path) for folder in folders for path in paths(folder)]


def name_unknown(settings: Settings, own_folders: list[str]) -> None:
    """Adds a problem for each name in BUZZER_LISTS that no list on the drive has."""
    folders = [getattr(settings, kind + "_folder") for kind in LIST_FOLDERS]
    for name in unknown(settings.lists, names_in(folders + own_folders)):
        settings.problems.append(f'BUZZER_LISTS names "{name}", but no list is called that')


def _name(path: str) -> str:
    return tidy(path.replace("\\", "/").split("/")[-1][:-4])


def _key(names: str) -> str:
    """Normalise names for a substring search. The outer commas make only whole names match.

    A list called Con or Aux is saved with a "_" after its name, as Windows reserves those.
    """
    return ("," + names.lower() + ",").replace(".txt,", ",").replace(" ", "").replace("_,", ",")


def check_name(path: str) -> None:
    """Raises ValueError unless `path` is named as a list is."""
    if not path.lower().endswith(".txt"):
        from game.files.list_checks import wrong_name

        raise ValueError(wrong_name(path))
