"""Adds to the lists in a party's folder, and loses nothing that the user wrote there."""

from collections.abc import Sequence
from pathlib import Path

from game.files import folder
from game.files.declared import LIST_FOLDERS
from host_sim import UserError, counted, lists
from host_sim.party import Party


def add_list(party: Party, kind: str, name: str, entries: Sequence[str]) -> str:
    """Returns the list's name, which has a number added if `name` was another list's.

    `kind` is one of LIST_FOLDERS, or the path of the lists of a user's game.
    """
    new = lists.from_entries(name, entries, kind)
    home = party.folder.place(kind) if kind in LIST_FOLDERS else Path(kind)
    there = {Path(path).stem.lower(): Path(path) for path in folder.paths(str(home))}
    taken = {*there, *map(str.lower, party.library.names().get(kind, []))}
    name, number = new.name, 1
    while name.lower() in taken:
        if name.lower() in there and lists.entries_in(there[name.lower()]) == new.entries:
            name = there[name.lower()].stem
            break
        number += 1
        name = f"{new.name} {number}"
    files = lists.files_of(f"{name}.txt", new.entries)
    if name.lower() not in there:
        party.folder.save(home / f"{name}.txt", files[f"{name}.txt"])
    if notes_there := lists.notes_beside(home / f"{name}.txt"):
        _add_notes(party, Path(notes_there), new.entries)
    elif notes := files.get(name + folder.NOTES):
        party.folder.save(home / (name + folder.NOTES), notes)
    return name


def entries(party: Party, kind: str, name: str) -> list[str]:
    """The entries of one of the party's own .txt lists, or none if it does not exist yet."""
    path = _path(party, kind, name) if party.folder.path else None
    for found in party.library.reading().party_lists:
        if found.path.lower() == f"{kind}/{name}.txt".lower():
            if found.source != path:
                raise UserError(f"{found.source} is in the way of the list {name}; rename it")
            return found.entries
    if path and path.is_file() and lists.entries_in(path) is None:
        raise UserError(f"{path} is not read as a list; fix or rename it")
    return []


def add_entry(party: Party, kind: str, name: str, entry: str) -> None:
    """Adds one line to the party's list of that name, unless the entry is there already."""
    path, before = _path(party, kind, name), entries(party, kind, name)
    (entry,) = lists.from_entries(name, [entry], kind).entries
    if not path.is_file():
        party.folder.save(path.with_stem(name), lists.encode([entry]))
    elif entry.lower() not in map(str.lower, before):
        party.folder.save(path, lists.with_entry(path, before, entry))


def remove_list(party: Party, kind: str, name: str) -> None:
    party.folder.save(_path(party, kind, name), None)


def _path(party: Party, kind: str, name: str) -> Path:
    return lists.inside(party.folder.place(kind), f"{name}.txt".lower())


def _add_notes(party: Party, path: Path, cards: list[str]) -> None:
    try:
        content, differing = lists.with_more_notes(path, cards)
    except ValueError as error:
        party.messages.warn(f"{path} gets no new notes: {error}")
        return
    party.folder.save(path, content)
    if differing:
        party.messages.warn(f"{path.name} keeps its own {counted(differing, 'note')}")
