"""Asks a question about a dropped file, and shows what each answer would give."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from host_sim import lists
from host_sim.play.setup._widgets import Button, Label, Pager, Tick, Widget, heading, row


class Choice(NamedTuple):
    label: str
    effect: str
    action: Callable[[], None]


class Choosing:
    """A question with one button for each answer."""

    def __init__(self, text: str, *choices: Choice) -> None:
        self._text, self._choices = text, choices

    def widgets(self) -> list[Widget]:
        found: list[Widget] = [heading(row(0, 50), self._text)]
        for index, (label, effect, action) in enumerate(self._choices):
            top = 80 + 96 * index
            found += [
                Button(row(top, 76, 0, 400), label, action),
                Label(row(top, 76, 424), effect, 28),
            ]
        return found


class Asking:
    """A question whose answers are tick boxes."""

    def __init__(self, question: lists.Question, answer: Callable[[list[str]], None]) -> None:
        self._question, self._answer = question, answer
        self._ticked = list(question.likeliest)
        self._pager = Pager(row(60, 324), 1, 6, gap=8)
        ticked = (index for index, name in enumerate(question.samples) if name in self._ticked)
        self._pager.turn_to(next(ticked, 0))

    def widgets(self) -> list[Widget]:
        samples = self._question.samples
        found: list[Widget] = [
            Button(row(396, 60, 0, 300), "Done", lambda: self._answer(self._ticked), lit=True),
            heading(row(0, 50), self._question.text),
        ]
        for box, name in self._pager.cells(list(samples)):
            tick, sample = box.copy(), box.copy()
            tick.w = 400
            sample.left, sample.w = box.left + 424, box.w - 424
            found.append(Tick(tick, name, partial(self._toggle, name), name in self._ticked))
            found.append(Label(sample, samples[name], 26))
        return found + self._pager.turner(row(396, 60, 766, 230), len(samples))

    def _toggle(self, name: str) -> None:
        if name in self._ticked:
            self._ticked.remove(name)
        elif self._question.takes_several:
            self._ticked.append(name)
        else:
            self._ticked = [name]
