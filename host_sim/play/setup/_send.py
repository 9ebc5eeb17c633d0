"""The tab that puts the party on a buzzer, as `buzzer deploy --party` does."""

import io
import re
from contextlib import redirect_stderr, redirect_stdout

from game import games
from host_sim import deploy
from host_sim.play.drawing.theme import WHITE
from host_sim.play.setup._editor import Editor, Tab
from host_sim.play.setup._widgets import ALARM, Button, Label, Pager, Widget, row

_INTRODUCTION = (
    "Copies the teams, times, lists and your own games to the buzzer that is plugged in,\n"
    "with the newest firmware. It can then play this party without the laptop."
)
#: Matches the table of pins, between blank lines, and a list's first entry, which is a secret.
_NOT_SHOWN = re.compile(r'(?s:\n\n.*\n(?=\n))|, the first ".*')


class Send(Tab):
    title = "Buzzer"

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._report: list[str] = []
        self._pager = Pager(row(112, 344), 1, 8, gap=2)
        self._progress = ""  # The button's text while files are being copied.

    def widgets(self) -> list[Widget]:
        text = self._progress or "Put this party on the buzzer"
        widgets: list[Widget] = [Button(row(6, 80, 0, 440), text, self._send, bool(self._progress))]
        if not self._report:
            return [*widgets, Label(row(112, 90), _INTRODUCTION, 26)]
        for box, line in self._pager.cells(self._report):
            is_warning = line.startswith(("Warning", "buzzer:"))
            widgets.append(Label(box, line, 24, ALARM if is_warning else WHITE))
        return widgets + self._pager.turner(row(6, 80, 908), len(self._report))

    def _send(self) -> None:
        folder = self._editor.party.folder.path
        if folder and not folder.is_dir():
            folder = None
        own_places = list(games.own_places)
        output = io.StringIO()
        self._report = []
        self._pager.page = 0
        try:
            self._show("Checking…")
            with redirect_stdout(output), redirect_stderr(output):
                given = deploy.Given(party=folder)
                deploy.deploy(None, False, given, progress=self._show_progress)
        finally:
            games.own_places[:] = own_places  # Deploy changes where games are searched for.
            self._progress = ""
        self._report = _NOT_SHOWN.sub("", output.getvalue()).splitlines()
        self._editor.say("The party is on the buzzer. Eject its drive before you unplug it.")

    def _show_progress(self, done: int, count: int) -> None:
        self._show(f"Copying file {done + 1} of {count}…")

    def _show(self, label: str) -> None:
        self._progress = label
        self._editor.say("Leave the buzzer plugged in")
        self._editor.repaint()
