"""Reads files and folders into named lists, and gives an account of it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from game.files import folder
from game.files.declared import LIST_FOLDERS
from game.files.word_list import MAX_BYTES, MAX_LETTERS
from game.games import OWN_FOLDER
from host_sim import UserError, counted, text
from host_sim.lists import _file
from host_sim.lists._columns import INITIAL, NONE, Ask, Choices, Chooser, fold
from host_sim.lists._lines import TOO_LONG, Cards, clean, encode, sort_out

NOT_ON_FAT = re.compile(r'[<>:"/\\|?*]')
FOLDERS = LIST_FOLDERS
_SHIPPED_ARTISTS = Path(__file__).parent.parent / "drive" / "artists"
_MAX_NAME_BYTES = 240
#: Windows takes these for devices, whatever suffix follows.
_DEVICE = re.compile(r"(?i)^(con|aux|nul|prn|(com|lpt)[1-9¹²³])(?= *(\.|$))")


class NamedList(NamedTuple):
    #: It can be a file's name on any drive.
    name: str
    entries: list[str]
    source: Path
    #: Where it goes on the drive: one of FOLDERS.
    folder: str

    @property
    def path(self) -> str:
        return f"{self.folder}/{self.name}.txt"

    @property
    def notes(self) -> dict[str, str]:
        """By the entry, in lower case."""
        return getattr(self.entries, "notes", {})


@dataclass
class Reading:
    lists: list[NamedList] = field(default_factory=list)
    party_lists: list[NamedList] = field(default_factory=list)
    #: All that was taken and left out.
    notes: list[str] = field(default_factory=list)
    #: What the user must hear of: guesses, and files or entries that were lost.
    warnings: list[str] = field(default_factory=list)
    #: For each file that is a table: its columns, and the roles that they were given.
    tables: list[Chooser] = field(default_factory=list)
    #: The lists that are the categories of a file of artists, and so are to be played together.
    categories: list[NamedList] = field(default_factory=list)
    #: By file: why it gave no list.
    refused: dict[Path, str] = field(default_factory=dict)
    #: The names of lists that exist only because they were in `asked_for`.
    on_request: list[str] = field(default_factory=list)


def read(
    *given: Path,
    columns: Choices | None = None,
    ask: Ask | None = None,
    party: Path | None = None,
    home: str = "",
    asked_for: Sequence[str] = (),
) -> Reading:
    """Raises UserError if a file or folder gives no list, or one of `columns` is in no file.

    `home` is the folder that the given lists are for, if that is known. `asked_for` has names from
    BUZZER_LISTS: a table of artists whose file is named there stays one list.

    What a file gives never depends on the other files. Several may give lists of the same name.
    """
    reading = Reading()
    choices = columns or Choices()
    given_files = [path for place in given for path in _files_in(place)]

    def add(path: Path, home: str) -> None:
        is_direct = home and (path in given or path.parent in given)
        is_artists = (home if is_direct else _home_of(path)) == "artists"
        replaces_ours = not home and fold(path.stem) in _shipped_categories()
        may_group = is_artists and not replaces_ours and not _is_among(path.stem, asked_for)
        # Chart Race cannot be played with one category, so a sole source is grouped by any means.
        must_group = bool(home) and len(given_files) == 1
        if must_group:
            may_group = is_artists
        chooser = Chooser(path, choices, ask, is_artists, may_group, must_group)
        _add_file(reading, chooser, asked_for)
        if is_artists and chooser.columns and not (may_group or replaces_ours):
            reading.on_request.append(path.stem)

    if party and party.is_dir():
        for name in FOLDERS:
            for path in map(Path, folder.paths(str(inside(party, name)))):
                add(path, "")
        reading.party_lists, reading.lists = reading.lists, []
        reading.warnings += _strays(party)
    for place in given:
        if not place.exists():
            raise UserError(f"{place}: no such file or folder")
        lists_before, notes_before = len(reading.lists), len(reading.notes)
        for path in _files_in(place):
            add(path, home)
        if len(reading.lists) == lists_before:
            causes = [*reading.notes[notes_before:], f"no list to take from {place}"]
            raise UserError("\nbuzzer: ".join(causes))
    known = [NONE, INITIAL, *(fold(name) for table in reading.tables for name in table.seen)]
    for column in choices.named:
        if fold(column) not in known:
            names = dict.fromkeys(one.name for table in reading.tables for one in table.columns)
            there = ", ".join(f'"{name}"' for name in names) or "none"
            raise UserError(clean(f'no list has a column "{column}"; there are {there}'))
    return reading


def joined(found: Sequence[NamedList]) -> list[NamedList]:
    """Makes one list of those that share a name. A card keeps the first note that it has."""
    by_path: dict[str, NamedList] = {}
    for new in found:
        first = by_path.setdefault(new.path.lower(), new)
        if first is not new:
            known = {entry.lower() for entry in first.entries}
            cards = Cards(first.entries)
            cards += [entry for entry in new.entries if entry.lower() not in known]
            cards.notes = new.notes | first.notes
            by_path[new.path.lower()] = first._replace(entries=cards)
    return list(by_path.values())


def from_entries(name: str, entries: Sequence[str], home: str) -> NamedList:
    """Entries that were typed, or read before. Raises UserError unless a board deals them all."""
    taken = Cards({entry.lower(): entry for entry in map(clean, entries) if entry}.values())
    taken.notes = Cards(entries).notes
    for entry in taken:
        if not sort_out([encode([entry]).decode().splitlines()[-1]])[0]:
            raise UserError(f'"{entry[:20]}" is no entry: it needs 1 to {MAX_LETTERS} letters')
    if not taken or len(encode(taken)) > MAX_BYTES:
        raise UserError(f"a list needs an entry, and has at most {MAX_BYTES} bytes")
    return NamedList(_on_fat(name), taken, Path(), home)


def with_entry(path: Path, entries: list[str], entry: str) -> bytes:
    """The bytes of the list at `path`, with a line added for `entry`. Raises UserError."""
    written = text.decode(path.read_bytes()).text
    end = "\r\n" if "\r" in written else "\n"
    gap = "" if not written or written.endswith("\n") else end
    content = (written + gap + encode([entry]).decode().splitlines()[-1] + end).encode()
    if len(_file._dealt(content)) != len(entries) + 1:
        raise UserError(f"a line cannot be added to {path}; give it one entry a line")
    return content


def inside(top: Path, name: str) -> Path:
    """The path of `name` in the folder `top`, in whatever case it is spelt there."""
    there = map(Path, folder.paths(str(top)) if top.is_dir() else [])
    return next((path for path in there if path.name.lower() == name), top / name)


def _strays(party: Path) -> list[str]:
    """Names the files that are surely meant for the party, but are misplaced or misnamed."""
    cures = dict.fromkeys(_file.SUFFIXES[1:], "move it into words/, prompts/, names/ or artists/")
    cures |= dict.fromkeys((".toml.txt", ".toml.rtf", ".toml.toml"), "name it settings.toml")
    cures |= {".py.txt": "end its name with .py"}
    if not any(inside(party, name).is_dir() for name in FOLDERS):
        cures[".txt"] = "if it is a list, " + cures[".csv"]
    found = []
    for path in folder.paths(str(party)) + folder.paths(str(inside(party, OWN_FOLDER))):
        if cure := next((cures[end] for end in cures if path.lower().endswith(end)), ""):
            found.append(clean(f"{path} is not read: {cure}"))
    return found + [fault for name in FOLDERS for fault in lone_notes(inside(party, name))]


def lone_notes(home: Path) -> list[str]:
    """Names each file of notes that has no list beside it."""
    notes: dict[str, str] = {}
    lists = [path.lower() for path in folder.paths(str(home), notes)]
    cure = "it needs a .txt list of the same name beside it"
    return [
        clean(f"{notes[key]} is not read: {cure}") for key in notes if key + ".txt" not in lists
    ]


def _shipped_categories() -> list[str]:
    return [fold(path.stem) for path in _SHIPPED_ARTISTS.glob("*.txt")]


def _is_among(name: str, names: Sequence[str]) -> bool:
    """Whether BUZZER_LISTS, with these names, would choose a list called `name`."""
    return "" not in folder.wanted([f"{name}.txt", ""], names)


def _home_of(path: Path) -> str:
    name = path.absolute().parent.name.lower()
    return name if name in FOLDERS else ""


def _add_file(reading: Reading, chooser: Chooser, asked_for: Sequence[str]) -> None:
    path = chooser.source

    def lose(what: object, cause: object) -> None:
        reading.notes.append(clean(f"Left out {what}: {cause}"))
        reading.warnings.append(reading.notes[-1])

    try:
        found = _file.lists_in(path, chooser)
    except (OSError, ValueError) as error:
        lose(path, getattr(error, "strerror", error))
        reading.refused[path] = reading.notes[-1]
        return
    finally:
        reading.tables += [chooser] if chooser.columns else []
    reading.warnings += map(clean, chooser.faults)
    reading.warnings += [clean(f"{path}: {warning}") for warning in chooser.warnings]
    # "Deck Easy" chooses the category Easy of Deck.json alone, apart from any other list's Easy.
    long_names = {name: f"{path.stem} {name}" for name in found if name != path.stem}
    if any(_is_among(name, asked_for) for name in long_names.values()):
        reading.on_request += long_names.values()
    else:
        long_names = {}
    for name, (entries, left_out) in found.items():
        what = path if name == path.stem else f'"{name}" in {path}'
        list_name = _on_fat(long_names.get(name, name))
        new = NamedList(list_name, entries, path, _home_of(path) or "words")
        if not entries:
            lose(what, "; ".join(left_out))
        else:
            reading.lists.append(new)
            if chooser.for_artists and chooser.may_group and len(found) > 1:
                reading.categories.append(new)
            took = f"Took {counted(len(entries), 'entry', 'entries')} from {path} for {new.path}"
            reading.notes.append(clean(f'{took}, the first "{entries[0]}"'))
            if new.notes:
                reading.notes.append(f"  with {counted(len(new.notes), 'note')}")
            reading.notes += [f"  left out {clean(part)}" for part in left_out]
            too_long = [part for part in left_out if TOO_LONG in part]
            reading.warnings += [clean(f"{path}: left out {part}") for part in too_long]


def _files_in(given: Path) -> list[Path]:
    """A folder may be laid out like the drive, with words/ and the rest in it."""
    found: list[Path] = []
    for path in map(Path, folder.paths(str(given))):
        is_list_folder = path != given and path.is_dir() and path.name.lower() in FOLDERS
        found += map(Path, folder.paths(str(path))) if is_list_folder else [path]
    return found


def on_any_drive(name: str) -> str:
    """A file name that Windows and a board's drive both take."""
    return _DEVICE.sub(r"\g<0>_", NOT_ON_FAT.sub("-", name))


def _on_fat(name: str) -> str:
    short = clean(name).encode()[:_MAX_NAME_BYTES].decode(errors="ignore")
    return on_any_drive(short.lstrip(". ")) or "-"
