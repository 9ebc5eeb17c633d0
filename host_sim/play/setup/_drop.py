"""Takes in a list's file. It shows a few of its cards, and lets the host change each role."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from host_sim import UserError, counted, few, lists
from host_sim.party import saved_lists
from host_sim.play.drawing.panels import grid
from host_sim.play.drawing.picture import Colour
from host_sim.play.drawing.theme import FAINT, RED, WHITE
from host_sim.play.setup import _ticks
from host_sim.play.setup._ask import Asking
from host_sim.play.setup._editor import Editor, Tab
from host_sim.play.setup._widgets import ALARM, Button, Card, Label, Pager, Tick, Widget, row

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
        self._asking: Asking | None = None
        #: By the text of each question that the importer has asked: the answer so far.
        self._answers: dict[str, list[str]] = {}
        choices = lists.Choices(headings=False, progress=self._show_progress)
        deals_cards = kind != "prompts" if kind else editor.deals_cards
        # A game that deals no cards has no use for a playlist, so the importer may choose.
        self._read((kind or editor.kind) if deals_cards else "", choices, kind or editor.kind)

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
            self._reading = lists.read(self._path, columns=choices, ask=ask, home=home)
        except UserError as error:
            raise UserError(self._short(str(error))) from None
        self._kind = "artists" if self._reading.playlists else home or usual_kind
        self._choices, self._asking = choices, None
        if questions:
            self._asking = Asking(questions[0], False, partial(self._answer, questions[0]))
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
        dealers, new_lists = self._editor.dealers, self._reading.lists
        label = f"Add to {dealers[self._kind].title}"
        found: list[Widget] = [Button(row(396, 60, 0, 360), label, self._add, colour=RED)]
        least, most = _ticks.limits(self._editor, self._kind)
        if least <= len(new_lists) <= most:
            found.append(Button(row(396, 60, 372, 300), "Play only this", self._play_alone))
        for box, kind in zip(grid(row(0, 50), len(dealers)), dealers, strict=True):
            choose = partial(self._read, kind, self._choices)
            found.append(Button(box, dealers[kind].title, choose, kind == self._kind))
        if self._reading.tables:
            found += self._role_buttons()
        for index, box in enumerate(grid(row(124, 156), _SAMPLES)):
            source = new_lists[index * len(new_lists) // _SAMPLES]
            entry = source.entries[index % len(source.entries)]
            found.append(Card(box, entry, source.notes.get(entry.lower(), ""), source.name))
        report = self._report()
        found += [Label(box, *line) for box, line in self._pager.cells(report)]
        return found + self._pager.turner(row(396, 60, 766, 230), len(report))

    def _role_buttons(self) -> list[Widget]:
        lacks_header = self._reading.tables[0].lacks_header
        boxes = grid(row(62, 48), len(_ROLES) + 1 if lacks_header else len(_ROLES))
        found: list[Widget] = []
        for box, (role, (title, _)) in zip(boxes, _ROLES.items(), strict=False):
            text = f"{title}: {few(self._columns_of(role)) or lists.NONE}"
            found.append(Button(box, text, partial(self._ask_role, role)))
        if lacks_header:
            has_header = bool(self._choices.headings)
            found.append(Tick(boxes[-1], "First row is a header", self._flip_header, has_header))
        return found

    def _flip_header(self) -> None:
        self._answers.clear()  # The columns get other names.
        flipped = lists.Choices(headings=not self._choices.headings, progress=self._show_progress)
        self._read(self._kind, flipped)

    def _report(self) -> list[tuple[str, float, Colour]]:
        reading = self._reading
        sizes = ", ".join(f"{new.name} ({len(new.entries)})" for new in reading.lists)
        count = counted(sum(len(new.entries) for new in reading.lists), "card")
        lines = [(f"{self._path.name} gives {count}: {sizes}", 24.0, WHITE)]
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
        question = lists.Question(self._path, _ROLES[role][1], samples, self._columns_of(role))
        self._asking = Asking(question, role != "by", partial(self._set_role, role))

    def _set_role(self, role: str, names: list[str]) -> None:
        if role == "entry" and not names:
            raise UserError("tick a column first")
        change: dict[str, Any] = {role: names or [lists.NONE]}
        self._read(self._kind, replace(self._choices, **change))

    def _short(self, message: str) -> str:
        """Drops the folder from paths, as the user knows where the file came from."""
        home = str(self._path.parent)
        return message.replace(home + os.sep, "") if len(home) > 1 else message

    def _add(self) -> None:
        """Categories join those of the party's earlier playlists, and replace ours in play."""
        editor, kind = self._editor, self._kind
        before, title = _ticks.playing(editor, kind), editor.dealers[kind].title
        if self._reading.categories:
            kept = [name for name in before if not editor.party.library.shipped(kind, name)]
            names = self._save(saved_lists.add_cards)
            ticked = list(dict.fromkeys(kept + names))
            if len(ticked) > _ticks.limits(editor, kind)[1]:
                ticked = names
            self._tick(ticked, f"{title} now plays {few(sorted(ticked))}")
        else:
            names = self._save(saved_lists.add_list)
            ticked = list(dict.fromkeys(before + names))
            news = f"Added {few(names)} to {title}"
            most = _ticks.limits(editor, kind)[1]
            if len(ticked) > most:
                ticked = before
                news += f", which takes only {most} lists; untick another to play it"
            self._tick(ticked, news)

    def _play_alone(self) -> None:
        names = self._save(saved_lists.add_list)
        self._tick(names, f"{self._editor.dealers[self._kind].title} now plays only {few(names)}")

    def _save(self, add: Callable[..., str]) -> list[str]:
        """Saves each new list with `add`, and closes the preview. Returns their names."""
        editor, kind = self._editor, self._kind
        names = []
        for new in self._reading.lists:
            # "Our 1980s" must not replace the 1980s that comes with the game.
            is_decade = new.name[:4].isdecimal() and new.name.endswith("0s")
            clashes = is_decade or editor.party.library.shipped(kind, new.name)
            name = f"Our {new.name}" if self._reading.categories and clashes else new.name
            names.append(editor.save(partial(add, editor.party, kind, name, new.entries)))
        editor.refresh()
        self._finish(kind, names[0])
        return names

    def _tick(self, ticked: list[str], news: str) -> None:
        if set(ticked) != set(_ticks.playing(self._editor, self._kind)):
            also = _ticks.choose(self._editor, self._kind, ticked)
            news = f"{news}. {also}" if also else news
        self._editor.say(news)
