"""The tab for which lists to play."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.deck_of_fame import GUESTS
from host_sim import counted, few
from host_sim.party.folder import SET_ASIDE
from host_sim.play.drawing.panels import grid
from host_sim.play.setup import _changes, _ticks
from host_sim.play.setup._editor import Editor, Tab
from host_sim.play.setup._field import Field
from host_sim.play.setup._list_view import ListView
from host_sim.play.setup._new_cards import NewCards, NewList
from host_sim.play.setup._widgets import Button, Label, Pager, Tick, Widget, row

_MAX_PATH = 1024
_VIEW_WIDTH = 84


class Lists(Tab):
    title = "Lists"

    def __init__(
        self, editor: Editor, take: Callable[[Path], None], show: Callable[[Tab], None]
    ) -> None:
        """`take` brings in a file, and `show` turns the page to a tab."""
        self._editor, self._take, self._show = editor, take, show
        self.kind = editor.kind
        #: By folder: ticks that are too few or too many to be saved.
        self._drafts: dict[str, list[str]] = {}
        self._pager = Pager(row(132, 256), 3, 4)
        hint = "Drop a file here, or type its path"
        self._path = Field(row(404, 52), "", hint, _MAX_PATH, self._open)

    def show_new(self, kind: str, name: str) -> None:
        self._drafts.pop(kind, None)
        self._turn_to(kind, name)

    def show_cards(self, name: str) -> None:
        """Shows a list's cards, or this tab if the list has none yet."""
        if _ticks.spelt(self._editor, self.kind, name):
            self._turn_to(self.kind, name)
            close, delete = partial(self._show, self), partial(self._delete, name)
            add = partial(self._write_cards, name)
            self._show(ListView(self._editor, self.kind, name, close, delete, add))
        else:
            self._show(self)

    def widgets(self) -> list[Widget]:
        there, ticked = self._editor.lists.get(self.kind, []), self._ticked()
        least, most = _ticks.limits(self._editor, self.kind)
        dealers = self._editor.dealers
        rule = f". {dealers[self.kind].title} takes {least} to {most}" if least > 1 else ""
        others = [game.title for game in self._editor.games if self.kind in game.deals_from[1:]]
        also = f", here and in {few(others)}" if others else ""
        found: list[Widget] = [
            Button(box, dealers[kind].title, partial(self._turn_to, kind), kind == self.kind)
            for box, kind in zip(grid(row(0, 54), len(dealers)), dealers, strict=True)
        ]
        what = "battle topics" if self.kind == "prompts" else Path(self.kind).name
        count = f"{len(ticked)} of {len(there)} lists of {what} to play{also}{rule}"
        found += [
            Label(row(70, 46, 0, 640), count),
            Button(row(70, 46, 918, 119), "All", partial(self._tick, there)),
            Button(row(70, 46, 1049), "None", partial(self._tick, [])),
            *self._pager.turner(row(70, 46, 676, 230), len(there)),
        ]
        views: list[Widget] = []
        for box, name in self._pager.cells(there):
            view = box.copy()
            view.w, view.right = _VIEW_WIDTH, box.right
            box.w -= _VIEW_WIDTH + 6
            found.append(Tick(box, name, partial(self._toggle, name), name in ticked))
            if (self.kind, name.lower()) != ("names", GUESTS.lower()):  # Those are secret.
                views.append(Button(view, "View", partial(self.show_cards, name)))
        return [*found, self._path, *views, *self._beside_path()]

    def _beside_path(self) -> list[Widget]:
        """The buttons beside the path field, which is narrowed to make room for them."""
        actions: dict[str, Callable[[], None]] = {"New list": self._new_list}
        if self._editor.undoable:
            actions[f"Undo: {self._editor.undoable[-1][0]}"] = self._undo
        if seen := len(self._editor.party.evening.seen):
            actions[f"Forget {counted(seen, 'seen card')}"] = self._forget_seen
        self._path.box = row(404, 52)
        buttons: list[Widget] = []
        for text, action in actions.items():
            width = 170 if action == self._new_list else 270
            self._path.box.w -= width + 12
            buttons.append(Button(row(404, 52, self._path.box.w + 12, width), text, action))
        return buttons

    def _forget_seen(self) -> None:
        self._editor.party.evening.seen.clear()
        self._editor.changed = True
        self._editor.say("The next game may deal any card")

    def check(self) -> None:
        for kind, ticked in self._drafts.items():
            self._turn_to(kind)
            _ticks.check(self._editor, kind, ticked)

    def _turn_to(self, kind: str, name: str = "") -> None:
        self.kind, there = kind, self._editor.lists.get(kind, [])
        self._pager.turn_to(there.index(name) if name in there else 0)

    def _ticked(self) -> list[str]:
        return self._drafts.get(self.kind, _ticks.playing(self._editor, self.kind))

    def _toggle(self, name: str) -> None:
        ticked = self._ticked()
        self._tick(
            [other for other in ticked if other != name] if name in ticked else [*ticked, name]
        )

    def _new_list(self) -> None:
        self._drafts.pop(self.kind, None)
        self._show(NewList(self._editor, self.kind, partial(self._show, self), self._write_cards))

    def _write_cards(self, name: str) -> None:
        self._show(NewCards(self._editor, self.kind, name, partial(self.show_cards, name)))

    def _delete(self, name: str) -> None:
        self._drafts.pop(self.kind, None)
        self._editor.undoable.append((name, _changes.delete_list(self._editor, self.kind, name)))
        self._show(self)
        self._editor.say(
            f"Your {name} is now in the party's folder {SET_ASIDE}. Undo brings it back"
        )

    def _undo(self) -> None:
        name, undo = self._editor.undoable[-1]
        undo()
        self._editor.undoable.pop()
        self._drafts.clear()
        self._editor.say(f"Undone: {name} is as it was before")

    def _tick(self, ticked: list[str]) -> None:
        least, most = _ticks.limits(self._editor, self.kind)
        self._drafts.pop(self.kind, None)
        if not least <= len(ticked) <= most:
            self._drafts[self.kind] = ticked
        self._editor.say(_ticks.choose(self._editor, self.kind, ticked))

    def _open(self, typed: str) -> str:
        if typed:
            self._take(Path(os.path.expanduser(typed.strip("\"'"))))  # A copied path has quotes.
        return ""
