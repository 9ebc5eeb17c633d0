"""The tab for how many teams there are, and their names."""

from functools import partial

from pygame import FRect

from game.files.declared import TEAM_KEYS
from game.files.settings import Settings
from game.files.settings_text import MAX_NAME
from game.files.text import tidy
from game.looks import TEAM_COLOURS
from host_sim import UserError
from host_sim.party.evening.players import Player, in_teams
from host_sim.play.drawing.brush import HEAVY
from host_sim.play.drawing.panels import grid
from host_sim.play.drawing.picture import pastel
from host_sim.play.setup._editor import Editor, Tab
from host_sim.play.setup._field import Field
from host_sim.play.setup._numbers import TEAMS, numbers
from host_sim.play.setup._widgets import Button, Label, Widget, heading, row


class Teams(Tab):
    title = "Teams"

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._teams = numbers(editor.games)[TEAMS]
        self._names = []
        for team, cell in enumerate(grid(row(132, 316), 2, 3, gap=24)):
            name = editor.settings.team_names[team]
            default = Settings().team_names[team]
            text = "" if name == default else name
            box = FRect(cell.left + 60, cell.top + 8, cell.w - 60, 68)
            self._names.append(Field(box, text, default, MAX_NAME, partial(self._rename, team)))

    def widgets(self) -> list[Widget]:
        count = self._count()
        least, most = self._teams.least, self._teams.most
        widgets: list[Widget] = [
            heading(row(4, 60, 0, 300), "How many teams?"),
            Label(row(72, 36), "Deck of Fame takes up to six. The other games use the first two."),
        ]
        for number, box in enumerate(grid(row(4, 60, 300, 420), most - least + 1), least):
            widgets.append(Button(box, str(number), partial(self._choose, number), number == count))
        for team, field in enumerate(self._names[:count]):
            box = FRect(field.box.left - 60, field.box.top, 44, field.box.h)
            widgets += [
                Label(box, str(team + 1), 52, pastel(TEAM_COLOURS[team]), HEAVY, 0.5),
                field,
            ]
        return widgets

    def _count(self) -> int:
        return self._editor.party.evening.team_count(self._editor.settings)

    def _choose(self, count: int) -> None:
        """The players of a team that is gone join the others."""
        if count != self._count():
            self._editor.party.evening.forget_joined_teams()
        self._editor.set(TEAMS.upper(), count)
        players = self._editor.party.evening.roster.players
        if any(player.team > count for player in players):
            unplaced = [Player(name, team if team <= count else 0) for name, team in players]
            self._editor.save_players(in_teams(unplaced, count))

    def _rename(self, team: int, name: str) -> str:
        name = tidy(name)
        count = self._count()
        for other_team, other_name in enumerate(self._editor.settings.team_names[:count]):
            if other_team != team and other_name.lower() == name.lower():
                raise UserError(f"another team is already called {name}")
        self._editor.set(TEAM_KEYS[team], name or None)
        return name
