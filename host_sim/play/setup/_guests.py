"""The tab on which guests type in names for Deck of Fame. Only a count is ever shown."""

from game.deck_of_fame import GUESTS
from game.files.word_list import MAX_LETTERS
from host_sim.party import saved_lists
from host_sim.play.drawing.brush import HEAVY
from host_sim.play.drawing.theme import GOLD
from host_sim.play.setup import _ticks
from host_sim.play.setup._editor import Editor, Tab
from host_sim.play.setup._field import Field
from host_sim.play.setup._numbers import numbers
from host_sim.play.setup._widgets import Button, Label, Tick, Widget, heading, row

_KIND, _NAME = "names", GUESTS
_HOW = "Take turns to type, while the others look away.\nEach name vanishes when you press Enter."


class Guests(Tab):
    title = "Guests"
    kind = _KIND

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._field = Field(
            row(150, 76, 0, 780), "", "A famous name, then Enter", MAX_LETTERS, self._add
        )
        self._field.repeats = True
        self._asking = False
        #: A name that was there already counts too, or its second owner would know of it.
        self._count = 0
        with editor.telling():
            self._count = len(saved_lists.entries(editor.party, _KIND, _NAME))

    def widgets(self) -> list[Widget]:
        found: list[Widget] = [
            heading(row(4, 50, 0, 800), "Your own names for Deck of Fame"),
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
        if name := self._listed():
            alone = _ticks.playing(self._editor, _KIND) == [name]
            size = numbers(self._editor.games)["deck_size"].value(self._editor.settings)
            note = f"Each game deals up to {size} names. Change that under Times."
            found += [
                Tick(
                    row(290, 64, 0, 780),
                    "Play only these names",
                    lambda: self._play(not alone),
                    alone,
                ),
                Label(row(362, 36, 0, 780), note),
                Button(
                    row(290, 64, 840),
                    "No, keep them" if self._asking else "Start afresh",
                    self._ask,
                ),
            ]
            if self._asking:
                found.append(Button(row(366, 64, 840), "Yes, delete them", self._clear))
        return found

    def _listed(self) -> str:
        """The name of the guests' list as its file spells it, or "" if there is none."""
        there = self._editor.lists.get(_KIND, [])
        return next((name for name in there if name.lower() == _NAME.lower()), "")

    def _add(self, name: str) -> str:
        if name:
            editor, party = self._editor, self._editor.party
            is_first = not self._listed()
            editor.save(lambda: saved_lists.add_entry(party, _KIND, _NAME, name))
            self._count, self._asking = self._count + 1, False
            editor.say("It is in the hat. Next!")
            with editor.telling():  # The name is saved, so it must vanish whatever else goes wrong.
                editor.refresh()
                if is_first and _NAME not in (ticked := _ticks.playing(editor, _KIND)):
                    _ticks.choose(editor, _KIND, [*ticked, _NAME])
        return ""

    def _play(self, alone: bool) -> None:
        ticked = [self._listed()] if alone else self._editor.lists[_KIND]
        self._editor.say(_ticks.choose(self._editor, _KIND, ticked))

    def _ask(self) -> None:
        self._asking = not self._asking
        if self._asking:
            self._editor.say("Delete all the guests' names? This cannot be undone.", bad=True)

    def _clear(self) -> None:
        editor, gone = self._editor, self._listed().lower()
        elsewhere = (
            name.lower() for kind in editor.lists if kind != _KIND for name in editor.lists[kind]
        )
        names = [name for name in editor.settings.lists if name.lower() != gone]
        if len(names) < len(editor.settings.lists) and gone not in elsewhere:
            # This comes first, as the setting may not name a list that is gone.
            editor.set("LISTS", names)
        editor.save(lambda: saved_lists.remove_list(editor.party, _KIND, _NAME))
        self._count, self._asking = 0, False
        editor.refresh()
        editor.say("The hat is empty")
