"""Reads files and folders into named lists, and gives an account of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from game.files import folder
from game.files.declared import LIST_FOLDERS
from game.files.entries import NO_ENTRIES
from game.files.word_list import MAX_BYTES
from game.games import OWN_FOLDER
from host_sim import SHIPPED, UserError, counted
from host_sim.lists import _cards, _formats, _roles
from host_sim.lists._categories import Grouping
from host_sim.lists._cells import fold
from host_sim.lists._choices import COLUMNS, INITIAL, NONE, ROWS, Ask, Choices, Job
from host_sim.lists._lines import TOO_LONG, Cards, clean
from host_sim.lists._named import NamedList, list_name
from host_sim.lists._notes import lone_notes, notes_beside, read_notes

_LAST_LATIN_LETTER = "ž"  # The window's own font has every letter up to here.
#: A drive or a party folder has one of these files.
_MARKS = ("boot_out.txt", "settings.toml", "players.txt", ".evening.sqlite")


@dataclass
class Reading:
    lists: list[NamedList] = field(default_factory=list)
    party_lists: list[NamedList] = field(default_factory=list)
    #: All that was taken and left out.
    notes: list[str] = field(default_factory=list)
    #: What the user must hear of: guesses, and files or entries that were lost.
    warnings: list[str] = field(default_factory=list)
    #: For each file that is a table: its columns, and the roles that they were given.
    tables: list[_roles.Roles] = field(default_factory=list)
    #: The lists that are the categories of a file of artists, and so are to be played together.
    categories: list[NamedList] = field(default_factory=list)
    #: The files that are not plain lists, and so cannot be edited line by line.
    converted: list[Path] = field(default_factory=list)
    #: The files that were taken for playlists because no game was chosen for them.
    playlists: list[Path] = field(default_factory=list)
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
    folder_wins: bool = False,
) -> Reading:
    """Raises UserError if a file or folder gives no list, or one of `columns` is in no file.

    `home` is the folder that the given lists are for, if the user has chosen a game. With
    `folder_wins`, a file that lies in a folder such as names/ is for that folder all the same.

    `asked_for` has names from BUZZER_LISTS: a table of artists whose file is named there stays
    one list.

    What a party's file gives never depends on the other files. Several may give lists of one name.
    """
    reader = _Reader(columns or Choices(), ask, asked_for, party)
    if party and party.is_dir():
        reader.add_party(party)
    is_sole = sum(len(_files_in(place)) for place in given) == 1
    for place in given:
        grouping = Grouping.INITIALS if is_sole else Grouping.DECADES
        reader.add_given(place, home, grouping, folder_wins)
    reader.check_columns()
    return reader.reading


def inside(top: Path, name: str) -> Path:
    """The path of `name` in the folder `top`, in whatever case it is spelt there."""
    there = map(Path, folder.paths(str(top)) if top.is_dir() else [])
    return next((path for path in there if path.name.lower() == name), top / name)


class _Reader:
    def __init__(
        self, choices: Choices, ask: Ask | None, asked_for: Sequence[str], party: Path | None
    ) -> None:
        self.reading = Reading()
        self._party = party
        self._choices, self._ask, self._asked_for = choices, ask, asked_for
        self._names_seen = [NONE, INITIAL, COLUMNS, ROWS]

    def add_party(self, party: Path) -> None:
        for name in LIST_FOLDERS:
            for path in map(Path, folder.paths(str(inside(party, name)))):
                self.reading.party_lists += self._add(path, name, Grouping.YEARS, True)
        self.reading.warnings += _strays(party)

    def add_given(self, place: Path, home: str, grouping: Grouping, folder_wins: bool) -> None:
        if not place.exists():
            raise UserError(f"{place}: no such file or folder")
        first_note, found = len(self.reading.notes), []
        for path in _files_in(place):
            is_direct = place in (path, path.parent)
            by_folder = "" if home and is_direct and not folder_wins else _folder_of(path)
            if by_folder:  # There, a table may be meant as one more category.
                is_table = path.suffix.lower() != ".txt"
                found += self._add(
                    path, by_folder, Grouping.DECADES if is_table else grouping, True
                )
            else:
                found += self._add(path, home, grouping, False)
        if not found:
            causes = [*self.reading.notes[first_note:], f"no list to take from {place}"]
            raise UserError("\nbuzzer: ".join(causes))
        self.reading.lists += found

    def check_columns(self) -> None:
        known = set(map(fold, self._names_seen))
        for table in self.reading.tables:
            known |= {str(column.index + 1) for column in table.columns}
        for name in self._choices.named:
            if fold(name) not in known:
                columns = [column for table in self.reading.tables for column in table.columns]
                there = ", ".join(dict.fromkeys(f'"{column.name}"' for column in columns))
                raise UserError(
                    clean(f'no list has a column "{name}"; there are {there or "none"}')
                )

    def _add(
        self, path: Path, home: str, grouping: Grouping, is_in_folder: bool
    ) -> list[NamedList]:
        reading, job = self.reading, Job(path, home, self._choices, self._ask)
        is_asked_for = self._is_asked_for(path.stem)
        if is_in_folder and (is_asked_for or _replaces_a_category(path)):
            grouping = Grouping.NONE
        try:
            found, roles = self._cards_of(job, grouping)
        except (OSError, ValueError, RecursionError, MemoryError) as error:
            reading.refused[path] = self._lose(path, _cause(error))
            return []
        finally:
            self._names_seen += job.names_seen
        reading.warnings += [clean(f"{path}: {warning}") for warning in job.warnings]
        are_artists = roles is not None and roles.for_artists
        if are_artists and not home:
            reading.playlists.append(path)
        if is_in_folder and is_asked_for and roles and (are_artists or roles.has_themes):
            reading.on_request.append(path.stem)
        target = "artists" if are_artists else home if home in LIST_FOLDERS else "words"
        named = self._named(found, path, target)
        self._check_letters(named, path)
        if are_artists and (len(found) > 1 or not is_in_folder):
            reading.categories += named
        return named

    def _cards_of(self, job: Job, grouping: Grouping) -> tuple[_cards.Found, _roles.Roles | None]:
        source = _formats.read(job, self._is_stored(job.source))
        if isinstance(source, Cards):
            if notes := notes_beside(job.source):
                source.notes, problems = read_notes(notes, source)
                self.reading.warnings += map(clean, problems)
            found, roles = {job.source.stem: (source, job.left_out)}, None
        else:
            table = _formats.split_cells(source, job)
            roles = _roles.settle(table, job, grouping is not Grouping.NONE)
            self.reading.tables.append(roles)
            self.reading.converted.append(job.source)
            found = _cards.lists_of(table.rows, roles, job, grouping)
        if not any(cards for cards, _ in found.values()):
            raise ValueError(NO_ENTRIES)
        if len(found) > folder.MAX_LISTS:
            raise ValueError(
                f"it has more categories than the limit of {folder.MAX_LISTS}; join some"
            )
        if roles and any(
            len("\n".join(cards).encode()) >= MAX_BYTES for cards, _ in found.values()
        ):
            raise ValueError(f"as a list, {_formats.LIST_TOO_LARGE}")
        return found, roles

    def _named(self, found: _cards.Found, path: Path, target: str) -> list[NamedList]:
        # "Deck Easy" chooses the category Easy of Deck.json alone, apart from any other Easy.
        long_names = {name: f"{path.stem} {name}" for name in found if name != path.stem}
        if any(map(self._is_asked_for, long_names.values())):
            self.reading.on_request += long_names.values()
        else:
            long_names = {}
        named = []
        for name, (cards, left_out) in found.items():
            if cards:
                named.append(NamedList(list_name(long_names.get(name, name)), cards, path, target))
                self._report(named[-1], left_out)
            else:
                self._lose(f'"{name}" in {path}', "; ".join(left_out))
        return named

    def _check_letters(self, named: list[NamedList], path: Path) -> None:
        text = "".join("".join([*new.entries, *new.notes.values()]) for new in named)
        if max(text) <= _LAST_LATIN_LETTER:
            return
        from host_sim import fonts  # It loads pygame, which takes a while.

        if missing := fonts.missing_letters(text):
            cure = "so the window shows boxes; install a font for that language"
            self.reading.warnings.append(f"{path}: no font here has {missing[:5]}, {cure}")

    def _report(self, new: NamedList, left_out: list[str]) -> None:
        notes, count = self.reading.notes, counted(len(new.entries), "entry", "entries")
        notes.append(
            clean(f'Took {count} from {new.source} for {new.path}, the first "{new.entries[0]}"')
        )
        if new.notes:
            notes.append(f"  with {counted(len(new.notes), 'note')}")
        for part in left_out:
            notes.append(f"  left out {clean(part)}")
            if TOO_LONG in part:
                self.reading.warnings.append(clean(f"{new.source}: left out {part}"))

    def _lose(self, what: object, cause: object) -> str:
        message = clean(f"Left out {what}: {cause}")
        self.reading.notes.append(message)
        self.reading.warnings.append(message)
        return message

    def _is_stored(self, path: Path) -> bool:
        """Whether it is in a party's or a drive's folder of lists."""
        top = path.absolute().parent.parent
        is_party = self._party is not None and top == self._party.absolute()
        return bool(_folder_of(path)) and (
            is_party or any((top / mark).exists() for mark in _MARKS)
        )

    def _is_asked_for(self, name: str) -> bool:
        return "" not in folder.wanted([f"{name}.txt", ""], self._asked_for)


def _cause(error: Exception) -> object:
    if isinstance(error, RecursionError):
        return "it is nested too deeply"
    if isinstance(error, MemoryError):
        return "it does not fit in this computer's memory; export less"
    return error.strerror if isinstance(error, OSError) else error


def _replaces_a_category(path: Path) -> bool:
    return fold(path.stem) in [fold(ours.stem) for ours in SHIPPED.glob("artists/*.txt")]


def _folder_of(path: Path) -> str:
    name = path.absolute().parent.name.lower()
    return name if name in LIST_FOLDERS else ""


def _files_in(given: Path) -> list[Path]:
    """A folder may be laid out like the drive, with words/ and the rest in it."""
    found: list[Path] = []
    for path in map(Path, folder.paths(str(given))):
        if path != given and path.is_dir() and path.name.lower() in LIST_FOLDERS:
            found += map(Path, folder.paths(str(path)))
        else:
            found.append(path)
    return found


def _strays(party: Path) -> list[str]:
    """Names the files that are surely meant for the party, but are misplaced or misnamed."""
    move = "move it into words/, prompts/, names/ or artists/"
    cures = dict.fromkeys(_formats.TABLE_SUFFIXES, move)
    cures |= dict.fromkeys((".toml.txt", ".toml.rtf", ".toml.toml"), "name it settings.toml")
    cures |= dict.fromkeys(("players.txt.txt", "players.rtf"), "save it as players.txt")
    cures[".py.txt"] = "end its name with .py"
    if not any(inside(party, name).is_dir() for name in LIST_FOLDERS):
        cures[".txt"] = f"if it is a list, {move}"
    found = []
    for path in folder.paths(str(party)) + folder.paths(str(inside(party, OWN_FOLDER))):
        cure = next((cures[end] for end in cures if path.lower().endswith(end)), "")
        if cure and Path(path).name.lower() != "players.txt":
            found.append(clean(f"{path} is not read: {cure}"))
    for name in LIST_FOLDERS:
        found += lone_notes(inside(party, name))
    return found
