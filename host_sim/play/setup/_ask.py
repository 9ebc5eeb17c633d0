"""Asks a question about a dropped file, with a sample of what each answer would give."""

from collections.abc import Callable
from functools import partial

from host_sim import lists
from host_sim.play.setup._widgets import Button, Label, Pager, Tick, Widget, heading, row


class Asking:
    def __init__(
        self, question: lists.Question, takes_several: bool, answer: Callable[[list[str]], None]
    ) -> None:
        self._question, self._takes_several, self._answer = question, takes_several, answer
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
        elif self._takes_several:
            self._ticked.append(name)
        else:
            self._ticked = [name]
