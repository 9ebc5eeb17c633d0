"""Adds, changes and deletes the lists in a party's folder, and loses nothing that the user wrote.

A `kind` is one of LIST_FOLDERS, or the path of the lists of a user's game.
"""

from collections.abc import Sequence
from pathlib import Path

from game.files import folder
from game.files.declared import LIST_FOLDERS
from game.files.notes import shortened
from host_sim import UserError, counted, lists
from host_sim.party import Party
from host_sim.party._list_file import ListFile

#: For each file that was set aside: where it was, and where it is now.
Moves = list[tuple[Path, Path]]


def cards(party: Party, kind: str, name: str) -> lists.Cards:
    """The cards of any list that the party can deal, or none if there is no such list."""
    own = _own_lists(party, kind, name)
    if own:
        return lists.joined(own)[0].entries
    path = party.library.shipped(kind, name) if kind in LIST_FOLDERS else _path(party, kind, name)
    if not (path and path.is_file()):
        return lists.Cards()
    found = lists.Cards(ListFile(path).entries)
    if notes := lists.notes_beside(path):
        found.notes, _ = lists.read_notes(notes, found)
    return found


def is_own(party: Party, kind: str, name: str) -> bool:
    """False for one of our lists that has never been changed."""
    return kind not in LIST_FOLDERS or bool(_own_lists(party, kind, name))


def put_list(party: Party, kind: str, name: str, entries: Sequence[str], replaces: bool) -> Moves:
    """Starts, replaces or adds to the party's list. A copy of any earlier one is set aside."""
    _convert_tables(party, kind, name)
    copies = [(file, party.folder.copy_aside(file)) for file in _files(party, kind, name)]
    if entries:
        add_cards(party, kind, name, entries, replaces)
    return copies


def add_cards(
    party: Party, kind: str, name: str, entries: Sequence[str], replaces: bool = False
) -> str:
    """Adds to the party's list of that name, or starts it. Returns the name as its file has it."""
    new = lists.from_entries(name, entries, kind)
    path = _path(party, kind, new.name)
    if path in party.library.reading().converted:
        raise UserError(f"{path} is in the way of the list {name}; rename it")
    file = ListFile(path)
    if replaces:
        file.clear()
    differing = file.add(new.entries)
    file.save(party.folder)
    if differing:
        party.messages.warn(
            f"{path.stem}{folder.NOTES} keeps its own {counted(len(differing), 'note')}"
        )
    return path.stem


def change_card(party: Party, kind: str, name: str, old: str, new: str, note: str) -> str:
    """An empty `new` removes the card. Returns the card as it is saved."""
    if new:
        (new,) = lists.from_entries(name, [new], kind).entries
    elif len(cards(party, kind, name)) == 1:
        raise UserError("that is its last card; delete the list instead")
    make_editable(party, kind, name)
    file = ListFile(_path(party, kind, name))
    file.replace(old, new, shortened(lists.clean(note)))
    file.save(party.folder)
    return new


def make_editable(party: Party, kind: str, name: str) -> None:
    """Afterwards the list, if there is one, is a .txt file in the party folder."""
    if is_own(party, kind, name):
        _convert_tables(party, kind, name)
    elif ours := cards(party, kind, name):
        add_cards(party, kind, name, ours)  # The copy replaces ours.


def delete_list(party: Party, kind: str, name: str) -> Moves:
    """Sets its files aside, so that `restore` or the user can bring them back."""
    _convert_tables(party, kind, name)
    return [(file, party.folder.set_aside(file)) for file in _files(party, kind, name)]


def restore(party: Party, moves: Moves) -> None:
    for path, _ in moves:
        if path.exists():
            raise UserError(f"there is a new {path.name} now; delete that first")
    for path, set_aside in moves:
        party.folder.move(set_aside, path)


def _own_lists(party: Party, kind: str, name: str) -> list[lists.NamedList]:
    wanted = f"{kind}/{name}.txt".lower()
    return [found for found in party.library.reading().party_lists if found.path.lower() == wanted]


def _home(party: Party, kind: str) -> Path:
    return party.folder.place(kind) if kind in LIST_FOLDERS else Path(kind)


def _path(party: Party, kind: str, name: str) -> Path:
    path = lists.inside(_home(party, kind), f"{name}.txt".lower())
    return path if path.exists() else path.with_name(f"{name}.txt")


def _files(party: Party, kind: str, name: str) -> list[Path]:
    path = _path(party, kind, name)
    return [file for file in (path, Path(lists.notes_beside(path))) if file.is_file()]


def _convert_tables(party: Party, kind: str, name: str) -> None:
    """Saves all that a table gives as .txt lists, which can be edited, and sets the table aside."""
    reading = party.library.reading()
    for source in {found.source for found in _own_lists(party, kind, name)}:
        if source in reading.converted:
            set_aside = party.folder.set_aside(source)
            try:
                for found in reading.party_lists:
                    if found.source == source:
                        add_cards(party, kind, found.name, found.entries)
            except UserError:
                if not source.exists():
                    party.folder.move(set_aside, source)
                raise
