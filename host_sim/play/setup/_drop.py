"""Shows a few cards of a dropped file or of pasted lines, and lets the host change each role."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from pygame import FRect

from host_sim import UserError, counted, few, lists
from host_sim.play.drawing.panels import grid
from host_sim.play.drawing.picture import Colour
from host_sim.play.drawing.theme import FAINT, RED, WHITE
from host_sim.play.setup import _changes, _ticks
from host_sim.play.setup._ask import Asking, Choosing
from host_sim.play.setup._editor import Editor, Tab
from host_sim.play.setup._import import Import
from host_sim.play.setup._widgets import (
    ALARM,
    Button,
    Card,
    Label,
    Pager,
    Tick,
    Widget,
    heading,
    row,
)

#: By the name that `lists.Choices` has for a role: what the page calls it, and what it asks.
_ROLES = {
    "entry": ("Card", "Which column holds the cards? Tick several to join them."),
    "note": ("Note", "Which columns hold the cards' notes?"),
    "by": ("Category", "Which column holds the categories?"),
}
_SAMPLES = 3
_LEAST_IN_CATEGORY = 3  # With fewer, the same cards would be offered in every round.


class Pasted(NamedTuple):
    name: str  # of the list that it is for
    text: str


@contextmanager
def _as_file(source: Path | Pasted) -> Iterator[Path]:
    if isinstance(source, Path):
        yield source
        return
    with TemporaryDirectory() as home:
        suffix = ".tsv" if "\t" in source.text else ".txt"  # Tabs come from a spreadsheet.
        path = Path(home, "The text" + suffix)
        path.write_bytes(source.text.encode(errors="replace"))
        yield path


class Drop(Tab):
    def __init__(
        self, editor: Editor, source: Path | Pasted, kind: str, finish: Callable[[str, str], None]
    ) -> None:
        """`kind` is the folder of the tab that is open, or "" for that of the game being played.

        `finish` is given the folder and the name of what was added, or two empty strings.
        """
        self._editor, self._source, self._finish = editor, source, finish
        self._asking: Asking | Choosing | None = None
        #: By the text of each question that the importer has asked: the answer so far.
        self._answers: dict[str, list[str]] = {}
        is_pasted = isinstance(source, Pasted)
        self._usual = lists.Choices(
            by=[lists.NONE] if is_pasted else [],
            headings=False,
            is_pasted=is_pasted,
            least_in_category=_LEAST_IN_CATEGORY,
            progress=self._show_progress,
        )
        deals_cards = is_pasted or (kind != "prompts" if kind else editor.deals_cards)
        # A game that deals no cards has no use for a playlist, so the importer may choose.
        self._read((kind or editor.kind) if deals_cards else "", self._usual, kind or editor.kind)

    def widgets(self) -> list[Widget]:
        found = self._asking.widgets() if self._asking else self._preview()
        return [*found, Button(row(396, 60, 1008), "Cancel", self.go_back)]

    def go_back(self) -> bool:
        self._finish("", "")
        return True

    def _read(self, home: str, choices: lists.Choices, usual_kind: str = "") -> None:
        """If these give no cards, it raises UserError, and all stays as it was."""
        questions: list[lists.Question] = []

        def ask(question: lists.Question) -> list[str]:
            if question.text not in self._answers:
                questions.append(question)
            return self._answers.get(question.text, [])

        try:
            with _as_file(self._source) as self._path:
                self._reading = lists.read(self._path, columns=choices, ask=ask, home=home)
        except UserError as error:
            raise UserError(self._short(str(error))) from None
        self._kind = "artists" if self._reading.playlists else home or usual_kind
        self._choices, self._asking = choices, None
        if questions:
            self._asking = Asking(questions[0], partial(self._answer, questions[0]))
            self.wants_focus = self._asking.widgets()[0]
        self._pager = Pager(row(290, 96), 1, 3, gap=0)
        self._editor.say("")

    def _answer(self, question: lists.Question, answer: list[str]) -> None:
        if not answer:
            raise UserError("tick one first")
        self._answers[question.text] = answer
        self._read(self._kind, self._choices)

    def _show_progress(self, path: Path, rows: int) -> None:
        self._editor.say(f"Reading {path.name}… {rows:,} rows" if rows else f"Reading {path.name}…")
        self._editor.repaint()

    def _preview(self) -> list[Widget]:
        new_lists, source = self._reading.lists, self._source
        if isinstance(source, Pasted):
            add = partial(self._add_pasted, source.name)
            found: list[Widget] = [
                Button(row(396, 60, 0, 360), f"Add to {source.name}", add, colour=RED),
                heading(row(0, 50), "The cards that you pasted"),
            ]
        else:
            found = self._file_buttons()
        found += self._role_buttons()
        count = sum(len(new.entries) for new in new_lists)
        for index, box in enumerate(grid(row(124, 156), _SAMPLES)[:count]):
            new = new_lists[index * len(new_lists) // _SAMPLES]
            entry = new.entries[index % len(new.entries)]
            category = source.name if isinstance(source, Pasted) else new.name
            found.append(Card(box, entry, new.notes.get(entry.lower(), ""), category))
        report = self._report()
        found += [Label(box, *line) for box, line in self._pager.cells(report)]
        return found + self._pager.turner(row(396, 60, 766, 230), len(report))

    def _file_buttons(self) -> list[Widget]:
        dealers = self._editor.dealers
        label = f"Add to {dealers[self._kind].title}"
        add, play_alone = (lambda: self._import().add()), (lambda: self._import().play_alone())
        found: list[Widget] = [Button(row(396, 60, 0, 360), label, add, colour=RED)]
        least, most = _ticks.limits(self._editor, self._kind)
        if least <= len(self._reading.lists) <= most:
            found.append(Button(row(396, 60, 372, 300), "Play only this", play_alone))
        for box, kind in zip(grid(row(0, 50), len(dealers)), dealers, strict=True):
            choose = partial(self._read, kind, self._choices)
            found.append(Button(box, dealers[kind].title, choose, kind == self._kind))
        return found

    def _role_buttons(self) -> list[Widget]:
        table = next((table for table in self._reading.tables if not table.has_themes), None)
        buttons: list[Callable[[FRect], Widget]] = []
        if table:
            for role, (title, _) in _ROLES.items():
                text = f"{title}: {few(self._columns_of(role)) or lists.NONE}"
                if isinstance(self._source, Path) or (role != "by" and "\t" in self._source.text):
                    buttons.append(partial(Button, text=text, press=partial(self._ask_role, role)))
        if table and table.lacks_header:
            text, is_lit = "First row is a header", bool(self._choices.headings)
            buttons.append(partial(Tick, text=text, press=self._flip_header, lit=is_lit))
        if self._answers:
            buttons.append(partial(Button, text="Read it another way", press=self._start_again))
        boxes = grid(row(62, 48), max(3, len(buttons)))
        return [make(box) for make, box in zip(buttons, boxes, strict=False)]

    def _flip_header(self) -> None:
        self._answers.pop(lists.WHICH_COLUMN, None)  # That answer used the old column names.
        self._read(self._kind, replace(self._usual, headings=not self._choices.headings))

    def _start_again(self) -> None:
        self._answers.clear()
        self._read(self._kind, self._usual)

    def _report(self) -> list[tuple[str, float, Colour]]:
        reading = self._reading
        sizes = ", ".join(f"{new.name} ({len(new.entries)})" for new in reading.lists)
        count = counted(sum(len(new.entries) for new in reading.lists), "card")
        total = f"{self._path.name} gives {count}: {sizes}"
        lines = [(total if isinstance(self._source, Path) else count, 24.0, WHITE)]
        for warning in map(self._short, reading.warnings):
            warning = warning.replace("with --by NAME", "under Category")
            lines.append((warning.replace("give --game NAME", "choose it above"), 22, ALARM))
        for note in dict.fromkeys(map(str.strip, reading.notes)):
            if note.startswith("left out") and not any(note in said for said in reading.warnings):
                lines.append((note[0].upper() + note[1:], 22, FAINT))
        return lines

    def _columns_of(self, role: str) -> list[str]:
        table = self._reading.tables[0]
        if role == "by" and table.by_initial:
            return [lists.INITIAL]
        return [column.name for column in getattr(table, role)]

    def _ask_role(self, role: str) -> None:
        columns = self._reading.tables[0].columns
        samples = {column.name: column.sample for column in columns if column.sample}
        if role == "by" and self._kind == "artists":
            samples[lists.INITIAL] = "A to F, G to L, M to R, S to Z"
        question = lists.Question(
            self._path, _ROLES[role][1], samples, self._columns_of(role), role != "by"
        )
        self._asking = Asking(question, partial(self._set_role, role))

    def _set_role(self, role: str, names: list[str]) -> None:
        if role == "entry" and not names:
            raise UserError("tick a column first")
        change: dict[str, Any] = {role: names or [lists.NONE]}
        self._read(self._kind, replace(self._choices, **change))

    def _short(self, message: str) -> str:
        """Drops the folder from paths, as the user knows where the file came from."""
        home = str(self._path.parent)
        return message.replace(home + os.sep, "") if len(home) > 1 else message

    def _import(self) -> Import:
        return Import(self._editor, self._kind, self._reading, self._choose, self._finish)

    def _choose(self, choosing: Choosing) -> None:
        self._asking, self.wants_focus = choosing, choosing.widgets()[1]

    def _add_pasted(self, name: str) -> None:
        (pasted,) = lists.joined([new._replace(name=name) for new in self._reading.lists])
        _changes.add_cards(self._editor, self._kind, name, pasted.entries)
        self._finish(self._kind, name)
