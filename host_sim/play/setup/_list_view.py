"""Shows the cards of one list, and lets the host add, fix or remove a card, or delete the list."""

from collections.abc import Callable
from functools import partial

from game.files import notes
from game.files.word_list import MAX_LETTERS
from host_sim import UserError, counted
from host_sim.party import saved_lists
from host_sim.play.drawing.theme import RED
from host_sim.play.setup import _changes, _ticks
from host_sim.play.setup._editor import Editor, Tab
from host_sim.play.setup._field import Field
from host_sim.play.setup._widgets import Button, Label, Pager, Widget, heading, row


class ListView(Tab):
    def __init__(
        self,
        editor: Editor,
        kind: str,
        name: str,
        close: Callable[[], None],
        delete: Callable[[], None],
        add: Callable[[], None],
    ) -> None:
        self._editor, self.kind, self._name = editor, kind, name
        self._close, self._delete, self._add = close, delete, add
        self._cards = saved_lists.cards(editor.party, kind, name)
        self._is_own = saved_lists.is_own(editor.party, kind, name)
        self._pager = Pager(row(66, 316), 3, 6, gap=8)
        self._search = Field(row(0, 52, 768), "", "Find a card", MAX_LETTERS)
        self._search.on_lines = partial(editor.paste, kind, name)
        #: The card that is being edited, or "".
        self._card = ""
        self._fields: list[Field] = []

    def widgets(self) -> list[Widget]:
        return self._card_widgets() if self._card else self._list_widgets()

    def go_back(self) -> bool:
        if self._card:
            self._close_card()
        else:
            self._close()
        return True

    def _list_widgets(self) -> list[Widget]:
        wanted = self._search.text.strip().casefold()
        shown = [card for card in self._cards if wanted in card.casefold()]
        title = f"{self._name}: {counted(len(self._cards), 'card')}"
        found: list[Widget] = [
            self._search,
            heading(row(0, 52, 0, 500), title),
            Button(row(0, 52, 516, 240), "Add a card", self._add),
        ]
        for box, card in self._pager.cells(shown):
            found.append(Button(box, card, partial(self._open_card, card)))
        found += self._pager.turner(row(396, 60, 236, 260), len(shown))
        if _ticks.limits(self._editor, self.kind)[0] == 1:
            found.append(Button(row(396, 60, 628, 264), "Play only this", self._play_alone))
        if self._is_own:
            is_copy = self._editor.party.library.shipped(self.kind, self._name)
            label = "Restore ours" if is_copy else "Delete the list"
            found.append(Button(row(396, 60, 904), label, self._delete))
        return [*found, Button(row(396, 60, 0, 224), "‹  Back", self._close)]

    def _card_widgets(self) -> list[Widget]:
        return [
            heading(row(0, 52), f"A card in {self._name}"),
            Label(row(90, 64, 0, 120), "Card", 28),
            Label(row(180, 64, 0, 120), "Note", 28),
            *self._fields,
            Button(row(396, 60, 0, 224), "Done", self._close_card, lit=True),
            Button(row(396, 60, 904), "Remove the card", self._remove_card, colour=RED),
        ]

    def _open_card(self, card: str) -> None:
        self._card = card
        self._fields = [
            Field(row(90, 64, 130), card, "", MAX_LETTERS, self._save_card),
            Field(row(180, 64, 130), self._note(), "None", notes.MAX_LETTERS, self._save_note),
        ]
        self.wants_focus = self._fields[0]

    def _close_card(self) -> None:
        fields, self._fields = self._fields, []
        try:
            for field in fields:
                field.commit()
        finally:
            self._card = ""
            self.wants_focus = self._search

    def _note(self) -> str:
        return self._cards.notes.get(self._card.lower(), "")

    def _save_card(self, typed: str) -> str:
        if not typed:
            raise UserError("a card cannot be empty; to drop it, press Remove the card")
        self._change(typed, self._note())
        return self._card

    def _save_note(self, typed: str) -> str:
        self._change(self._card, typed)
        return self._note()

    def _remove_card(self) -> None:
        removed = self._card
        self._change("", "")
        self._fields, self.wants_focus = [], self._search
        self._editor.say(f"Removed {removed}")

    def _change(self, card: str, note: str) -> None:
        editor = self._editor
        self._card = _changes.change_card(editor, self.kind, self._name, self._card, card, note)
        self._cards = saved_lists.cards(editor.party, self.kind, self._name)
        self._is_own = True
        editor.say("Saved")

    def _play_alone(self) -> None:
        also = _ticks.choose(self._editor, self.kind, [self._name])
        title = self._editor.dealers[self.kind].title
        self._editor.say(f"{title} now plays only {self._name}. {also}")
        self._close()
