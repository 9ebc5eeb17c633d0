"""The tab for which lists to play."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from host_sim import few
from host_sim.play.setup import _ticks
from host_sim.play.setup._editor import Editor, Tab
from host_sim.play.setup._field import Field
from host_sim.play.setup._widgets import Button, Label, Pager, Tick, Widget, grid, row

_MAX_PATH = 1024


class Lists(Tab):
    title = "Lists"

    def __init__(self, editor: Editor, take: Callable[[Path], None]) -> None:
        self._editor, self._take = editor, take
        self.kind = editor.kind
        #: By folder: ticks that are too few or too many to be saved.
        self._drafts: dict[str, list[str]] = {}
        self._pager = Pager(row(132, 256), 3, 4)
        hint = "Drop a list's file on this window, or type its path here"
        self._path = Field(row(404, 52), "", hint, _MAX_PATH, self._open)

    def show_new(self, kind: str, name: str) -> None:
        self._drafts.pop(kind, None)
        self._turn_to(kind, name)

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
        count = f"{len(ticked)} of {len(there)} lists of {Path(self.kind).name} to play{also}{rule}"
        found += [
            Label(row(70, 46, 0, 640), count),
            Button(row(70, 46, 918, 119), "All", partial(self._tick, there)),
            Button(row(70, 46, 1049), "None", partial(self._tick, [])),
            *self._pager.turner(row(70, 46, 676, 230), len(there)),
        ]
        for box, name in self._pager.cells(there):
            toggled = [one for one in there if (one in ticked) != (one == name)]
            found.append(Tick(box, name, partial(self._tick, toggled), name in ticked))
        return [*found, self._path]

    def check(self) -> None:
        for kind, ticked in self._drafts.items():
            self._turn_to(kind)
            _ticks.check(self._editor, kind, ticked)

    def _turn_to(self, kind: str, name: str = "") -> None:
        self.kind, there = kind, self._editor.lists.get(kind, [])
        self._pager.turn_to(there.index(name) if name in there else 0)

    def _ticked(self) -> list[str]:
        return self._drafts.get(self.kind, _ticks.playing(self._editor, self.kind))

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
