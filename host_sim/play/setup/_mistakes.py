"""The tab that names each mistake in the party folder, with a button that fixes it."""

import os
from functools import partial

from host_sim.party.folder import SET_ASIDE, Mistake
from host_sim.play.drawing.theme import WHITE
from host_sim.play.setup._editor import Editor, Tab
from host_sim.play.setup._widgets import ALARM, Button, Label, Pager, Widget, heading, row

_HELP = (
    "You can play without these, and no button here deletes anything. A line that is switched off"
    f" gets a # before it, and a file that is set aside moves to the folder {SET_ASIDE}."
)


class Mistakes(Tab):
    title = "Fix"

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._pager = Pager(row(124, 332), 1, 4)

    def widgets(self) -> list[Widget]:
        mistakes = self._editor.mistakes
        if not mistakes:
            return [heading(row(4, 50), "All is well in the party folder")]
        found: list[Widget] = [
            heading(row(4, 50, 0, 800), "Mistakes in the party folder"),
            Label(row(54, 60), _HELP, 22, WHITE),
        ]
        for box, mistake in self._pager.cells(mistakes):
            text = mistake.text.replace(f"{self._editor.party.folder.path}{os.sep}", "")
            button = box.inflate(0, -12)
            button.w, button.right = 240, box.right
            box.w -= 264
            found.append(Label(box, text, 24, ALARM))
            found.append(Button(button, mistake.cure, partial(self._fix, mistake)))
        return found + self._pager.turner(row(4, 46, 938), len(mistakes))

    def _fix(self, mistake: Mistake) -> None:
        self._editor.save(mistake.fix)
        self._editor.refresh()
