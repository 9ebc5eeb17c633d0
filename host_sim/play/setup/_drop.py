"""Takes in a list's file. It shows a few of its cards, and lets the host change each role."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from host_sim import UserError, counted, few, lists
from host_sim.party import saved_lists
from host_sim.play.drawing.brush import HEAVY
from host_sim.play.drawing.picture import Colour
from host_sim.play.drawing.theme import FAINT, RED, WHITE
from host_sim.play.setup import _ticks
from host_sim.play.setup._editor import Editor, Tab
from host_sim.play.setup._widgets import ALARM, Button, Card, Label, Pager, Tick, Widget, grid, row

#: By the name that `lists.Choices` has for a role: what the page calls it, and what it asks.
_ROLES = {
    "entry": ("Card", "Which column holds the cards? Tick several to join them."),
    "note": ("Note", "Which columns hold the cards' notes?"),
    "by": ("Category", "Which column holds the categories?"),
}
_SAMPLES = 3


class Drop(Tab):
    def __init__(
        self, editor: Editor, path: Path, kind: str, finish: Callable[[str, str], None]
    ) -> None:
        """`kind` is the folder of the tab that is open, or "" for that of the game being played.

        `finish` is given the folder and the name of what was added, or two empty strings.
        """
        self._editor, self._path, self._finish = editor, path, finish
        self._role = ""  # If it is set, the columns for that role are being ticked.
        self._ticked: list[str] = []
        self._read(kind or editor.kind, lists.Choices(progress=self._show_progress))
        columns = [column for table in self._reading.tables for column in table.columns]
        # A game that deals no cards has no use for a playlist.
        deals_cards = kind != "prompts" if kind else editor.deals_cards
        if not deals_cards and any(lists.ARTIST.search(one.path) for one in columns):
            self._read("artists", self._choices)

    def widgets(self) -> list[Widget]:
        found = self._columns() if self._role else self._preview()
        return [*found, Button(row(396, 60, 1008), "Cancel", partial(self._finish, "", ""))]

    def _read(self, kind: str, choices: lists.Choices) -> None:
        """If these give no cards, it raises UserError, and all stays as it was."""
        try:
            self._reading = lists.read(self._path, columns=choices, ask=lambda _: [], home=kind)
        except UserError as error:
            raise UserError(self._short(str(error))) from None
        self._kind, self._choices, self._role = kind, choices, ""
        self._pager = Pager(row(290, 96), 1, 3, gap=0)
        self._editor.say("")

    def _show_progress(self, path: Path, rows: int) -> None:
        self._editor.say(f"Reading {path.name}…" + f" {rows:,} rows" * bool(rows))
        self._editor.repaint()

    def _preview(self) -> list[Widget]:
        dealers, reading = self._editor.dealers, self._reading
        add = Button(
            row(396, 60, 0, 400), f"Add to {dealers[self._kind].title}", self._add, colour=RED
        )
        found: list[Widget] = [add]
        for box, kind in zip(grid(row(0, 50), len(dealers)), dealers, strict=True):
            choose = partial(self._read, kind, self._choices)
            found.append(Button(box, dealers[kind].title, choose, kind == self._kind))
        for table in reading.tables[:1]:
            for box, role in zip(grid(row(62, 48), len(_ROLES)), _ROLES, strict=True):
                text = f"{_ROLES[role][0]}: {few(self._named(role)) or lists.NONE}"
                found.append(Button(box, text, partial(self._open, role)))
            if table.lacks_header:
                headings = not self._choices.headings
                flipped = lists.Choices(headings=headings, progress=self._show_progress)
                flip = partial(self._read, self._kind, flipped)
                found.append(
                    Tick(row(396, 60, 412, 342), "First row is a header", flip, not headings)
                )
        for at, box in enumerate(grid(row(124, 156), _SAMPLES)):
            one = reading.lists[at * len(reading.lists) // _SAMPLES]
            entry = one.entries[at % len(one.entries)]
            found.append(Card(box, entry, one.notes.get(entry.lower(), ""), one.name))
        told = self._told()
        found += [Label(box, *line) for box, line in self._pager.cells(told)]
        return found + self._pager.turner(row(396, 60, 766, 230), len(told))

    def _told(self) -> list[tuple[str, float, Colour]]:
        reading = self._reading
        sizes = ", ".join(f"{one.name} ({len(one.entries)})" for one in reading.lists)
        count = counted(sum(len(one.entries) for one in reading.lists), "card")
        told = [(f"{self._path.name} gives {count}: {sizes}", 24.0, WHITE)]
        for warning in map(self._short, reading.warnings):
            told.append((warning.replace("with --by NAME", "under Category"), 22, ALARM))
        for note in dict.fromkeys(map(str.strip, reading.notes)):
            if note.startswith("left out") and not any(note in said for said in reading.warnings):
                told.append((note[0].upper() + note[1:], 22, FAINT))
        return told

    def _named(self, role: str) -> list[str]:
        table = self._reading.tables[0]
        by_initial = [lists.INITIAL] if role == "by" and table.by_initial else []
        return by_initial + [column.name for column in getattr(table, role)]

    def _open(self, role: str) -> None:
        self._role, self._ticked = role, self._named(role)
        self._pager = Pager(row(60, 324), 1, 6, gap=8)
        names = [column.name for column in self._reading.tables[0].columns if column.sample]
        self._pager.turn_to(next((at for at, name in enumerate(names) if name in self._ticked), 0))

    def _columns(self) -> list[Widget]:
        samples = {one.name: one.sample for one in self._reading.tables[0].columns if one.sample}
        if self._role == "by" and self._kind == "artists":
            samples[lists.INITIAL] = "A to F, G to L, M to R, S to Z"
        found: list[Widget] = [
            Button(row(396, 60, 0, 400), "Done", self._close, lit=True),
            Label(row(0, 50), _ROLES[self._role][1], 32, WHITE, HEAVY),
        ]
        for box, name in self._pager.cells(list(samples)):
            tick, sample = box.copy(), box.copy()
            tick.w, sample.left, sample.w = 400, box.left + 424, box.w - 424
            found += [
                Tick(tick, name, partial(self._toggle, name), name in self._ticked),
                Label(sample, samples[name], 26),
            ]
        return found + self._pager.turner(row(396, 60, 766, 230), len(samples))

    def _toggle(self, name: str) -> None:
        others = [] if self._role == "by" else [one for one in self._ticked if one != name]
        self._ticked = others + [name] * (name not in self._ticked)

    def _close(self) -> None:
        if self._role == "entry" and not self._ticked:
            raise UserError("tick a column first")
        names: dict[str, Any] = {self._role: self._ticked or [lists.NONE]}
        self._read(self._kind, replace(self._choices, **names))

    def _short(self, message: str) -> str:
        """Drops the folder from paths, as the user knows where the file came from."""
        home = str(self._path.parent)
        return message.replace(home + os.sep, "") if len(home) > 1 else message

    def _add(self) -> None:
        editor, kind, new = self._editor, self._kind, self._reading.lists
        before, title = _ticks.playing(editor, kind), editor.dealers[kind].title
        are_categories = bool(self._reading.categories)
        taken = [name.lower() for name in editor.lists.get(kind, [])]
        ours = "Our " * (are_categories and any(one.name.lower() in taken for one in new))
        add = partial(saved_lists.add_list, editor.party, kind)
        names = [editor.save(partial(add, ours + one.name, one.entries)) for one in new]
        editor.refresh()
        self._finish(kind, names[0])
        ticked = names if are_categories else list(dict.fromkeys(before + names))
        news = (
            f"{title} now plays {few(names)}"
            if are_categories
            else f"Added {few(names)} to {title}"
        )
        if len(ticked) > (most := _ticks.limits(editor, kind)[1]):
            ticked = before
            news += f", which takes only {most} lists; untick another to play it"
        also = (
            _ticks.choose(editor, kind, ticked)
            if set(ticked) != set(_ticks.playing(editor, kind))
            else ""
        )
        editor.say(f"{news}. {also}" if also else news)
