"""The tab for the players: who is here, in which team, in what order, and if any are children."""

import math
import random
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.looks import TEAM_COLOURS
from host_sim import UserError, few, lists
from host_sim.party.evening.choices import FIRST_TEAM
from host_sim.party.evening.players import (
    MAX_LETTERS,
    MAX_PLAYERS,
    Player,
    check_name,
    in_teams,
    split_names,
    with_new,
)
from host_sim.party.folder import PLAYERS
from host_sim.play.drawing.brush import HEAVY, mix
from host_sim.play.drawing.panels import grid
from host_sim.play.drawing.picture import Team, pastel, printable
from host_sim.play.drawing.theme import INK
from host_sim.play.setup._children import Children
from host_sim.play.setup._editor import Editor, Tab
from host_sim.play.setup._field import Field
from host_sim.play.setup._widgets import Button, Label, Pager, Tick, Widget, row

_ROWS = 4
_MAX_TYPED = MAX_PLAYERS * (MAX_LETTERS + 2)
_OPTIONAL = "Players are optional. With them, every screen says whose turn it is."
_HOW = "Each team takes turns in this order. Choose a player to rename, move or remove."


class Players(Tab):
    title = "Players"

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._evening = editor.party.evening
        self._children = Children(editor)
        hint = "Who's playing? Ana, Ben, Cy… then Enter"
        self._new_name = Field(row(0, 60, 0, 600), "", hint, _MAX_TYPED, self._add)
        self._new_name.on_enter = self._new_name.commit
        self._new_name.on_lines = self._add_lines
        self._pagers: dict[tuple[int, int, int], Pager] = {}  # by team, and by layout
        self._random = random.Random()  # The shared one is put back by every step of the game.
        self._select("")

    def widgets(self) -> list[Widget]:
        players = self._players()
        count = self._teams_shown(players)
        children = self._children
        found: list[Widget] = [
            self._new_name,
            Tick(row(0, 60, 908), "With children", children.switch, children.is_on),
        ]
        if players:
            found.insert(1, Button(row(0, 60, 616, 276), "Shuffle the teams", self._shuffle))
        for team, box in enumerate(grid(row(76, 316), count, gap=20), 1):
            names = [player.name for player in players if player.team == team]
            found += self._team(team, count, box, names)
        if self._selected not in (player.name for player in players):
            return [*found, Label(row(404, 52), _HOW if players else _OPTIONAL, 26)]
        move, promote, remove = grid(row(404, 52, 432), 3)
        return [
            *found,
            self._name,
            Button(move, "Next team", self._move),
            Button(promote, "Earlier turn", self._promote),
            Button(remove, "Remove", self._remove),
        ]

    def line_up(self) -> tuple[Team, ...]:
        players = self._players()
        count = self._teams_shown(players)
        return tuple(
            Team(
                printable(self._editor.settings.team_names[team - 1]),
                pastel(TEAM_COLOURS[team - 1]),
                score=None,
                playing=False,
                won=False,
                players=printable(", ".join(one.name for one in players if one.team == team)),
            )
            for team in range(1, count + 1)
        )

    def _team(self, team: int, count: int, box: FRect, names: list[str]) -> list[Widget]:
        colour = pastel(TEAM_COLOURS[team - 1])
        title = self._editor.settings.team_names[team - 1]
        starts = team == self._evening.choices.first_team
        tick = FRect(box.left, box.top + 44, min(box.w, 200), 42)
        found: list[Widget] = [
            Label(FRect(box.topleft, (box.w, 40)), title, 32, colour, HEAVY),
            Tick(tick, "Goes first", partial(self._start, team), starts),
        ]
        cells = FRect(box.left, box.top + 98, box.w, 180)
        across = min(6 // count, max(1, math.ceil(len(names) / _ROWS)))
        pager = self._pagers.setdefault((team, count, across), Pager(cells, across, _ROWS, gap=8))
        for cell, name in pager.cells(names):
            select = partial(self._choose, name)
            is_selected = name == self._selected
            found.append(Button(cell, name, select, is_selected, colour=mix(colour, INK, 0.6)))
        return found + pager.turner(FRect(box.left, box.bottom - 32, 170, 32), len(names))

    def _players(self) -> list[Player]:
        return self._evening.players(self._editor.settings)

    def _players_in_file(self) -> list[Player]:
        """Each change starts from the file, which may have been edited since the page opened."""
        self._evening.roster.read()
        return self._players()

    def _team_count(self) -> int:
        return self._evening.team_count(self._editor.settings)

    def _teams_shown(self, players: Sequence[Player]) -> int:
        return max([self._team_count(), *(player.team for player in players)])

    def _save(self, players: Sequence[Player]) -> None:
        self._editor.save_players(in_teams(players, self._team_count()))

    def _select(self, name: str) -> None:
        self._selected = name
        self._name = Field(row(404, 52, 0, 420), name, "", MAX_LETTERS, self._rename)

    def _choose(self, name: str) -> None:
        self._select(name)
        self.wants_focus = self._name

    def _split(self) -> tuple[list[Player], Player, list[Player]]:
        """Those listed before the selected player, that player, and those after."""
        players = self._players_in_file()
        names = [player.name for player in players]
        if self._selected not in names:
            raise UserError(f"{self._selected} is no longer in {PLAYERS}")
        index = names.index(self._selected)
        return players[:index], players[index], players[index + 1 :]

    def _add(self, typed: str) -> str:
        names = list(filter(None, map(lists.clean, split_names(typed))))
        if names:
            self._save(with_new(self._players_in_file(), names))
            self._editor.say(f"Welcome, {few(names)}")
        return ""

    def _add_lines(self, text: str) -> None:
        """Types pasted names into the field, so that a refused name can be corrected there."""
        field = self._new_name
        field.type(", " * bool(field.text) + ", ".join(split_names(text[: 2 * _MAX_TYPED])))
        field.commit()

    def _rename(self, typed: str) -> str:
        name = lists.clean(typed)
        before, player, after = self._split()
        check_name(name, before + after)
        self._save([*before, Player(name, player.team), *after])
        self._evening.rename(player.name, name)
        self._selected = name
        return name

    def _move(self) -> None:
        before, player, after = self._split()
        self._save([*before, *after, Player(player.name, player.team % self._team_count() + 1)])

    def _promote(self) -> None:
        """Moves the player one turn earlier in their team; the first player becomes the last."""
        before, player, after = self._split()
        teammates = [index for index, other in enumerate(before) if other.team == player.team]
        others = before + after
        others.insert(teammates[-1] if teammates else len(others), player)
        self._save(others)

    def _remove(self) -> None:
        before, player, after = self._split()
        self._save(before + after)
        self._editor.say(f"Goodbye, {player.name}")
        self.wants_focus = self._new_name

    def _shuffle(self) -> None:
        players = [Player(player.name) for player in self._players_in_file()]
        self._random.shuffle(players)
        self._save(players)

    def _start(self, team: int) -> None:
        self._evening.choices.set(FIRST_TEAM, team)
        self._editor.changed = True
