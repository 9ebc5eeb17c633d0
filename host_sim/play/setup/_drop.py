"""Takes in a list's file: which column, and then which game."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from host_sim import UserError, counted, few, lists
from host_sim.play.drawing.theme import WHITE
from host_sim.play.setup import _ticks
from host_sim.play.setup._editor import Editor, Tab
from host_sim.play.setup._widgets import (
    ALARM,
    Button,
    Label,
    Pager,
    Tick,
    Widget,
    grid,
    heading,
    row,
)


class Drop(Tab):
    def __init__(self, editor: Editor, path: Path, finish: Callable[[str, str], None]) -> None:
        """`finish` is given the folder and the name of what was added, or two empty strings."""
        self._editor, self._path, self._finish = editor, path, finish
        self._answers: dict[str, list[str]] = {}
        self._read()

    def widgets(self) -> list[Widget]:
        question = self._question
        found = self._ask_column(question) if question else self._ask_game()
        return [*found, Button(row(0, 50, 1008), "Cancel", partial(self._finish, "", ""))]

    def _read(self) -> None:
        """Reads the file again after each answer, as the reader cannot wait for one."""
        unanswered = []

        def ask(question: lists.Question) -> list[str]:
            if repr(question) not in self._answers:
                unanswered.append(question)
            return self._answers.get(repr(question), [])

        try:
            self._reading = lists.read(self._path, ask=ask)
        except UserError as error:
            if not unanswered:  # If a question is open, another column may still do.
                raise UserError(self._short(str(error))) from None
        self._question: lists.Question | None = unanswered[0] if unanswered else None
        self._chosen = list(self._question.likeliest) if self._question else []
        self._pager = Pager(row(104, 272), 1, 4 if self._question else 5)

    def _ask_column(self, question: lists.Question) -> list[Widget]:
        found: list[Widget] = [
            heading(row(0, 50, 0, 990), f"{question.source.name}: {question.text}"),
            Label(row(52, 40), "Tick one; or several, such as a first name and a surname."),
            Button(row(396, 60, 0, 283), "Next  ›", partial(self._answer, question), lit=True),
        ]
        for box, name in self._pager.cells(list(question.samples)):
            tick, sample = box.copy(), box.copy()
            tick.w, sample.left, sample.w = 400, box.left + 424, box.w - 424
            found += [
                Tick(tick, name, partial(self._toggle, name), name in self._chosen),
                Label(sample, question.samples[name], 26),
            ]
        return found + self._pager.turner(row(396, 60, 938), len(question.samples))

    def _ask_game(self) -> list[Widget]:
        reading = self._reading
        told = [(self._short(warning), ALARM) for warning in reading.warnings]
        for one in reading.lists:
            size = counted(len(one.entries), "entry", "entries")
            told.append((f'{one.name}: {size}, the first "{one.entries[0]}"', WHITE))
        for note in map(str.strip, reading.notes):
            if note.startswith("left out") and not any(note in said for said in reading.warnings):
                told.append((note[0].upper() + note[1:], WHITE))
        found: list[Widget] = [
            heading(row(0, 50, 0, 990), f"{self._path.name}: which game is it for?")
        ]
        dealers = self._editor.dealers
        for box, kind in zip(grid(row(64, 64), len(dealers)), dealers, strict=True):
            under = Label(box.move(0, 50).inflate(0, -34), Path(kind).name, 22, align=0.5)
            found += [Button(box, dealers[kind].title, partial(self._add, kind)), under]
        for box, (text, colour) in self._pager.cells(told):
            found.append(Label(box.move(0, 64).inflate(0, 8), text, 24, colour))
        return found + self._pager.turner(row(0, 50, 766, 230), len(told))

    def _short(self, message: str) -> str:
        """Drops the folder from paths, as the user knows where the file came from."""
        home = str(self._path.parent)
        return message.replace(home + os.sep, "") if len(home) > 1 else message

    def _toggle(self, name: str) -> None:
        (self._chosen.remove if name in self._chosen else self._chosen.append)(name)

    def _answer(self, question: lists.Question) -> None:
        if not self._chosen:
            raise UserError("tick a column first")
        self._answers[repr(question)] = [name for name in question.samples if name in self._chosen]
        self._read()

    def _add(self, kind: str) -> None:
        editor = self._editor
        before = _ticks.playing(editor, kind)
        add = partial(editor.party.add_list, kind)
        names = [editor.save(partial(add, one.name, one.entries)) for one in self._reading.lists]
        editor.refresh()
        self._finish(kind, names[0])
        ticked, most = list(dict.fromkeys(before + names)), _ticks.limits(editor, kind)[1]
        news = f"Added {few(names)} to {editor.dealers[kind].title}"
        if len(ticked) > most:
            ticked = before
            news += f", which takes only {most} lists; untick another to play it"
        also = (
            _ticks.choose(editor, kind, ticked)
            if set(ticked) != set(_ticks.playing(editor, kind))
            else ""
        )
        editor.say(f"{news}. {also}" if also else news)
