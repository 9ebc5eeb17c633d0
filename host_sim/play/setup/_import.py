"""Saves the lists that a file gave. First it asks what it must, and afterwards it can be undone."""

from collections.abc import Callable
from functools import partial

from host_sim import counted, few, lists
from host_sim.party import saved_lists
from host_sim.play.setup import _changes, _ticks
from host_sim.play.setup._ask import Choice, Choosing
from host_sim.play.setup._editor import Editor


class Import:
    def __init__(
        self,
        editor: Editor,
        kind: str,
        reading: lists.Reading,
        ask: Callable[[Choosing], None],
        finish: Callable[[str, str], None],
    ) -> None:
        """`finish` is given the folder and the name of the first list, once all is saved."""
        self._editor, self._kind = editor, kind
        self._ask, self._finish = ask, finish
        self._title = editor.dealers[kind].title
        self._before = _ticks.playing(editor, kind)
        self._lists = {
            self._name_for(new.name, bool(reading.categories)): new.entries
            for new in lists.joined(reading.lists)
        }
        self._replaces = False

    def add(self) -> None:
        self._settle_names(self._settle_ticks)

    def play_alone(self) -> None:
        self._settle_names(self._save_alone)

    def _name_for(self, name: str, is_category: bool) -> str:
        """A file never replaces one of our lists: its 1980s is "Our 1980s"."""
        is_shipped = partial(self._editor.party.library.shipped, self._kind)
        is_decade = name[:4].isdecimal() and name.endswith("0s")
        if is_category and (is_decade or is_shipped(name)):
            name = f"Our {name}"
        elif is_shipped(name):
            name = f"{name} 2"
        return _ticks.spelt(self._editor, self._kind, name) or name

    def _settle_names(self, go_on: Callable[[], None]) -> None:
        differing = []
        for name, cards in self._lists.items():
            old = saved_lists.cards(self._editor.party, self._kind, name)
            if old and (old != cards or old.notes != cards.notes):
                differing.append(name)

        def replace() -> None:
            self._replaces = True
            go_on()

        merging = Choice("Merge", "Add the new cards. Your fixes on this page stay.", go_on)
        replacing = Choice("Replace", "Keep only what the file has now.", replace)
        if differing:
            self._ask(Choosing(f"You already have {few(differing)}", merging, replacing))
        else:
            go_on()

    def _settle_ticks(self) -> None:
        names = list(self._lists)
        ticked = list(dict.fromkeys(self._before + names))
        least, most = _ticks.limits(self._editor, self._kind)
        if len(ticked) <= most:
            self._save(ticked, f"Added {few(names)} to {self._title}")
            return
        later = partial(self._save, self._before, f"Added {few(names)}. Untick others to play it")
        choices = [Choice("Add it unticked", "Then choose which lists to play.", later)]
        if least <= len(names) <= most:
            choices.insert(0, Choice("Play only this", "Untick the others.", self._save_alone))
        self._ask(
            Choosing(f"{self._title} takes {most} lists, and that makes {len(ticked)}", *choices)
        )

    def _save_alone(self) -> None:
        self._save(list(self._lists), f"{self._title} now plays only {few(list(self._lists))}")

    def _save(self, ticked: list[str], news: str) -> None:
        editor, kind = self._editor, self._kind
        if not self._replaces:
            news += self._leave_out_fixed()
        undo = _changes.put_lists(editor, kind, self._lists, self._replaces)
        editor.undoable.append((few(list(self._lists)), undo))
        self._finish(kind, next(iter(self._lists)))
        editor.say(news)
        if set(ticked) != set(_ticks.playing(editor, kind)):
            editor.say(". ".join(filter(None, (news, _ticks.choose(editor, kind, ticked)))))

    def _leave_out_fixed(self) -> str:
        """A typo that was fixed on the page is still in the file, and must not come back."""
        count = 0
        for name, cards in self._lists.items():
            gone = _changes.taken_out(self._editor, self._kind, name)
            kept = lists.Cards(cards)
            kept[:] = [card for card in cards if card.lower() not in gone]
            count += len(cards) - len(kept)
            self._lists[name] = kept
        return f", without {counted(count, 'card')} that you had fixed or removed" if count else ""
