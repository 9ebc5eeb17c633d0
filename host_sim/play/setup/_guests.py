"""The tab on which guests type in names for Deck of Fame. Only a count is ever shown."""

from game.deck_of_fame import GUESTS
from game.files.word_list import MAX_LETTERS
from host_sim import lists
from host_sim.party import Party, saved_lists
from host_sim.party.folder import SET_ASIDE
from host_sim.play.drawing.brush import HEAVY
from host_sim.play.drawing.theme import GOLD
from host_sim.play.setup import _changes, _ticks
from host_sim.play.setup._editor import Editor, Tab
from host_sim.play.setup._field import Field
from host_sim.play.setup._numbers import numbers
from host_sim.play.setup._widgets import Button, Label, Tick, Widget, heading, row

_KIND, _NAME = "names", GUESTS
_HOW = "Take turns to type, while the others look away.\nEach name vanishes when you press Enter."


def clear_guests(party: Party) -> bool:
    """Sets the guests' names aside, with no page open. Returns whether there were any."""
    editor = Editor(party, party.game)
    if name := _listed(editor):
        _changes.delete_list(editor, _KIND, name)
    return editor.changed


def _listed(editor: Editor) -> str:
    """The name of the guests' list as its file spells it, or "" if there is none."""
    return _ticks.spelt(editor, _KIND, _NAME)


class Guests(Tab):
    title = "Famous names"
    kind = _KIND

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._field = Field(
            row(150, 76, 0, 780), "", "A famous name, then Enter", MAX_LETTERS, self._add
        )
        self._field.on_enter = self._field.commit
        self._asking = False
        #: The name that was just typed: "" if it was in the hat already, and None if there is none.
        self._last: str | None = None
        #: A repeated name counts too, or its second guest would learn that it is in the hat.
        self._count = 0
        with editor.telling():
            self._count = len(saved_lists.cards(editor.party, _KIND, _NAME))

    def widgets(self) -> list[Widget]:
        found: list[Widget] = [
            heading(row(4, 50, 0, 800), "Add famous names to Deck of Fame"),
            Label(row(58, 70, 0, 780), _HOW, 26),
            self._field,
            Label(row(10, 180, 840), str(self._count), 160, GOLD, HEAVY, 0.5),
            Label(
                row(186, 40, 840),
                "name so far" if self._count == 1 else "names so far",
                28,
                align=0.5,
            ),
        ]
        if self._last is not None:
            found.append(
                Button(row(236, 44, 0, 400), "Oops: type that name again", self._take_back)
            )
        if name := _listed(self._editor):
            alone = _ticks.playing(self._editor, _KIND) == [name]
            size = numbers(self._editor.games)["deck_size"].value(self._editor.settings)
            note = f"Each game deals up to {size} names. Change that under Rules."
            found += [
                Tick(
                    row(298, 64, 0, 780),
                    "Play only these names",
                    lambda: self._play(not alone),
                    alone,
                ),
                Label(row(370, 36, 0, 780), note),
                Button(
                    row(298, 64, 840),
                    "No, keep them" if self._asking else "Empty the hat",
                    self._ask,
                ),
            ]
            if self._asking:
                found.append(Button(row(374, 64, 840), "Yes, take them out", self._clear))
        return found

    def _add(self, name: str) -> str:
        if name:
            editor, party = self._editor, self._editor.party
            is_first = not _listed(self._editor)
            known = [card.lower() for card in saved_lists.cards(party, _KIND, _NAME)]
            editor.save(lambda: saved_lists.add_cards(party, _KIND, _NAME, [name]))
            self._last = "" if lists.clean(name).lower() in known else lists.clean(name)
            self._count, self._asking = self._count + 1, False
            editor.say("It is in the hat. Next!")
            with editor.telling():  # The name is saved, so it must vanish whatever else goes wrong.
                editor.refresh()
                if is_first and _NAME not in (ticked := _ticks.playing(editor, _KIND)):
                    _ticks.choose(editor, _KIND, [*ticked, _NAME])
        return ""

    def _take_back(self) -> None:
        """The name is not shown again, as the next guest may be the one who presses this."""
        editor = self._editor
        if self._last and len(saved_lists.cards(editor.party, _KIND, _NAME)) == 1:
            _changes.delete_list(editor, _KIND, _listed(self._editor))
        elif self._last:
            _changes.change_card(editor, _KIND, _listed(self._editor), self._last, "", "")
        self._last, self.wants_focus = None, self._field
        self._count -= 1
        editor.say("The last name is out of the hat. Type it again")

    def _play(self, alone: bool) -> None:
        ticked = [_listed(self._editor)] if alone else _ticks.usual(self._editor, _KIND)
        self._editor.say(_ticks.choose(self._editor, _KIND, ticked))

    def _ask(self) -> None:
        self._asking = not self._asking
        if self._asking:
            self._editor.say("Take all the guests' names out of the hat?", bad=True)

    def _clear(self) -> None:
        _changes.delete_list(self._editor, _KIND, _listed(self._editor))
        self._count, self._asking, self._last = 0, False, None
        self._editor.say(f"The hat is empty. The old names are in the party's folder {SET_ASIDE}")
