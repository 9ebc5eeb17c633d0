"""The forms for a new list's name, and for new cards."""

from collections.abc import Callable

from game.deck_of_fame import GUESTS
from game.files import notes
from game.files.word_list import MAX_LETTERS
from host_sim import UserError, counted, lists
from host_sim.party import saved_lists
from host_sim.play.setup import _changes, _ticks
from host_sim.play.setup._editor import Editor, Tab
from host_sim.play.setup._field import Field, clipboard
from host_sim.play.setup._widgets import Button, Label, Widget, heading, row

_MAX_NAME = 30
_PASTING = (
    "Or copy many lines, one card on each, and paste them. A note may follow: otter = it swims"
)


class NewList(Tab):
    """Nothing is saved until the list has a card."""

    def __init__(
        self, editor: Editor, kind: str, close: Callable[[], None], go_on: Callable[[str], None]
    ) -> None:
        self._editor, self.kind = editor, kind
        self._close, self._go_on = close, go_on
        self._name = Field(row(90, 64), "", "Its name, then Enter", _MAX_NAME)
        self._name.on_enter = self._take_name

    def widgets(self) -> list[Widget]:
        return [
            heading(row(0, 52), f"A new list for {self._editor.dealers[self.kind].title}"),
            self._name,
            Button(row(396, 60, 0, 300), "Write its cards", self._take_name, lit=True),
            Button(row(396, 60, 1008), "Cancel", self._close),
        ]

    def go_back(self) -> bool:
        self._close()
        return True

    def _take_name(self) -> None:
        if not self._name.text.strip(" ."):
            raise UserError("type a name for the list first")
        name = lists.list_name(self._name.text)
        library = self._editor.party.library
        if (self.kind, name.lower()) == ("names", GUESTS.lower()):
            raise UserError(f"{GUESTS} is the list of secret names; choose another name")
        if _ticks.spelt(self._editor, self.kind, name) or library.shipped(self.kind, name):
            raise UserError(f"there is already a list called {name}; choose another name")
        self._go_on(name)


class NewCards(Tab):
    def __init__(self, editor: Editor, kind: str, name: str, close: Callable[[], None]) -> None:
        self._editor, self.kind, self._name = editor, kind, name
        self._close = close
        self._clear()

    def widgets(self) -> list[Widget]:
        return [
            heading(row(0, 52), f"{self._name}: {counted(len(self._cards), 'card')}"),
            Label(row(90, 64, 0, 120), "Card", 28),
            Label(row(180, 64, 0, 120), "Note", 28),
            self._card,
            self._note,
            Label(row(290, 64), _PASTING, 26),
            Button(row(396, 60, 0, 260), "Add the card", self._add, lit=True),
            Button(row(396, 60, 272, 260), "Paste lines", lambda: self._paste(clipboard())),
            Button(row(396, 60, 1008), "Done", self.go_back),
        ]

    def go_back(self) -> bool:
        try:
            self.check()
        finally:
            self._close()
        return True

    def check(self) -> None:
        if self._card.text.strip():
            self._add()

    def _clear(self) -> None:
        self._cards = saved_lists.cards(self._editor.party, self.kind, self._name)
        self._card = Field(row(90, 64, 130), "", "A card, then Enter", MAX_LETTERS)
        self._note = Field(row(180, 64, 130), "", "A hint, if it needs one", notes.MAX_LETTERS)
        for field in (self._card, self._note):
            field.on_enter, field.on_lines = self._add, self._paste
        self.wants_focus = self._card

    def _add(self) -> None:
        card = lists.clean(self._card.text)
        if not card:
            raise UserError("type a card first")
        if card.lower() in map(str.lower, self._cards):
            raise UserError(f'"{card}" is in the list already')
        new = lists.Cards([card])
        new.notes[card.lower()] = lists.clean(self._note.text)
        _changes.add_cards(self._editor, self.kind, self._name, new)
        self._clear()

    def _paste(self, text: str) -> None:
        if not text.strip():
            raise UserError("there is nothing to paste; copy some lines first")
        self._editor.paste(self.kind, self._name, text)
