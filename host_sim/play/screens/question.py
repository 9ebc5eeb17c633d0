"""A question, with its two answers and what each does. Any other way out does nothing."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from game.interface import BIG_BUTTON, SIDE_BUTTON
from host_sim.play.commands import Command
from host_sim.play.drawing.picture import Picture
from host_sim.play.screens._stack import Screen, Sign


class Answer(NamedTuple):
    label: str
    action: Callable[[], object] = lambda: None


class Question(Screen):
    def __init__(self, text: str, yes: Answer, no: Answer, marks_yes: bool = False) -> None:
        """Only `yes` may change what is stored."""
        self.text = text
        self._answers = (yes, no)
        self._marked = 0 if marks_yes else 1

    def mark_other(self) -> None:
        self._marked = 1 - self._marked

    def press(self, button: int) -> None:
        if button == BIG_BUTTON:
            self._answer(self._marked)
        elif button == SIDE_BUTTON:
            self.mark_other()

    def handle(self, command: Command) -> bool:
        if command in (Command.YES, Command.NO):
            self._answer(0 if command is Command.YES else 1)
            return True
        return super().handle(command)

    def draw(self, picture: Picture) -> Picture:
        yes, no = self._answers
        answers = (yes.label, no.label)
        return replace(picture, question=self.text, answers=answers, marked_answer=self._marked)

    def sign(self) -> Sign:
        return Sign(f"{self.text} > {self._answers[self._marked].label}", "tap:OK  side:other")

    def _answer(self, index: int) -> None:
        self._answers[index].action()
        if self in self.screens:  # It closes last, so that the old game does not run for a moment.
            self.close()
