"""Edits a .txt list and its notes line by line, so that the user's other lines stay as they are."""

from pathlib import Path

from game.files import entries, folder
from game.files.entries import NO_ENTRIES
from game.files.word_list import MAX_BYTES
from host_sim import UserError, lists, text
from host_sim.party.folder import PartyFolder


class ListFile:
    """Nothing is written until `save`. The list need not exist yet."""

    def __init__(self, path: Path) -> None:
        """Raises UserError if the file is there, but is not a list."""
        self._list = _Lines(path)
        self._notes = _Lines(Path(lists.notes_beside(path) or path.with_suffix(folder.NOTES)))
        self.entries = self._dealt()
        self._is_new = not path.exists()

    def clear(self) -> None:
        self._list.lines, self._notes.lines, self.entries = [], [], []
        self._is_new = True

    def add(self, cards: lists.Cards) -> list[str]:
        """Adds the entries and notes that it lacks. Returns the cards that keep another note."""
        known = {entry.lower() for entry in self.entries}
        new = [card for card in cards if card.lower() not in known]
        self._list.lines += [lists.line_of(card) for card in new]
        self.entries += new
        old_notes: dict[str, str] = {}
        if self._notes.lines:
            old_notes, _ = lists.read_notes(str(self._notes.path), self.entries)
        differing = []
        for card in cards:
            note, old_note = cards.notes.get(card.lower()), old_notes.get(card.lower())
            if note and old_note is None:
                self._notes.lines.append(f"{card} = {note}")
            elif note and note != old_note:
                differing.append(card)
        return differing

    def replace(self, old: str, new: str, note: str) -> None:
        """An empty `new` removes the card, and an empty `note` removes its note."""
        keys = {entry.lower() for entry in self.entries}
        if new.lower() in keys and new.lower() != old.lower():
            raise UserError(f'"{new}" is in the list already')
        old_key = lists.clean(old).lower()
        self._list.replace(
            [entries.entry(lists.clean(line)).lower() == old_key for line in self._list.lines],
            lists.line_of(new) if new else "",
        )
        self._notes.replace(
            [lists.entry_of_note(lists.clean(line), keys) == old_key for line in self._notes.lines],
            f"{new} = {note}" if new and note else "",
        )
        self.entries = [entry for entry in self.entries if entry != old]
        if new:
            self.entries.append(new)

    def save(self, party: PartyFolder) -> None:
        """Raises UserError, and saves nothing, unless a board would deal every entry."""
        if self._is_new:
            self._list.lines = lists.encode(self.entries).decode().splitlines()
        if len(self._list.text().encode()) > MAX_BYTES:
            raise UserError(f"a list has at most {MAX_BYTES} bytes")
        if sorted(self._dealt()) != sorted(self.entries):
            raise UserError(f"{self._list.path} cannot be changed here; give it one entry a line")
        self._list.save(party)
        self._notes.save(party)

    def _dealt(self) -> list[str]:
        try:
            return lists.entries_in(self._list.text())
        except ValueError as error:
            if str(error) == NO_ENTRIES:
                return []
            raise UserError(f"{self._list.path} is not read as a list; fix or rename it") from None


class _Lines:
    """A text file. It keeps its line ends, and its encoding if that is one of Unicode's."""

    def __init__(self, path: Path) -> None:
        self.path = path
        content, encoding = "", ""
        if path.is_file():
            content, encoding = text.read(path, lists.MAX_SOURCE_BYTES)
        self._encoding = encoding if encoding.lower().startswith("utf") else "utf-8"
        self._line_end = "\r\n" if "\r\n" in content else "\n"
        self.lines = content.splitlines()
        self._lines_on_disk = list(self.lines)

    def text(self) -> str:
        return "".join(line + self._line_end for line in self.lines)

    def replace(self, matches: list[bool], new_line: str) -> None:
        """Puts `new_line`, if any, in place of all the lines that match, or else at the end."""
        index = matches.index(True) if True in matches else len(self.lines)
        self.lines = [line for line, match in zip(self.lines, matches, strict=True) if not match]
        if new_line:
            self.lines.insert(index, new_line)

    def save(self, party: PartyFolder) -> None:
        if self.lines != self._lines_on_disk:
            party.save(self.path, self.text().encode(self._encoding) if self.lines else None)
