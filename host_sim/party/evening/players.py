"""Reads and writes players.txt. Saving leaves comments, headings and bad lines as typed."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.files import entries
from game.looks import TEAM_COLOURS
from host_sim import UserError, lists, text
from host_sim.party.evening._team_headings import Heading, headings
from host_sim.party.evening._team_headings import split_names as split_names
from host_sim.party.folder import PLAYERS, Mistake, PartyFolder

MAX_PLAYERS = 40
MAX_LETTERS = 20
_MAX_BYTES = 16_384
_TEAM_NUMBERS = [str(number) for number in range(1, len(TEAM_COLOURS) + 1)]
_NUMBER_WITHOUT_EQUALS = re.compile(r"\S\s*[,;:\t]\s*\d\s*$")


class Player(NamedTuple):
    name: str
    team: int = 0  # 0 until they join one


def in_teams(players: Sequence[Player], count: int) -> list[Player]:
    """Puts each player who has no team in the smallest of the `count` teams."""
    sizes = Counter(player.team for player in players)
    placed = []
    for name, team in players:
        if not team:
            team = min(range(1, count + 1), key=lambda number: sizes[number])
            sizes[team] += 1
        placed.append(Player(name, team))
    return placed


def check_name(name: str, others: Sequence[Player]) -> None:
    """Raises UserError unless a player of that name can join the `others`."""
    if not name or name.startswith("#") or "=" in name:
        raise UserError("a player needs a name, with no = in it and no # before it")
    if len(name) > MAX_LETTERS:
        raise UserError(f'a name has at most {MAX_LETTERS} characters, unlike "{name[:30]}"')
    if name.casefold() in (other.name.casefold() for other in others):
        raise UserError(f"there is already a player called {name}; add an initial")
    if len(others) >= MAX_PLAYERS:
        raise UserError(f"the limit is {MAX_PLAYERS} players")


def with_new(players: Sequence[Player], names: Sequence[str], team: int = 0) -> list[Player]:
    """Raises UserError unless all of them can join."""
    everyone = list(players)
    for name in names:
        check_name(name, everyone)
        everyone.append(Player(name, team))
    return everyone


def _line_of(player: Player) -> str:
    return f"{player.name} = {player.team}"


class Roster:
    def __init__(self, folder: PartyFolder, warn: Callable[[str], None]) -> None:
        self.players: list[Player] = []
        self.mistakes: list[Mistake] = []
        self._folder = folder
        self._warn = warn
        self._lines: list[str] = []
        self._player_lines: list[int] = []  # the indexes of the lines that are players
        self._headings: dict[int, Heading] = {}  # by the index of their line
        self._is_unreadable = False
        self.read()

    def read(self) -> None:
        """Call it again to see what has been edited by hand."""
        path = self._folder.find(PLAYERS)
        self.mistakes = []
        self._is_unreadable = False
        self._lines = self._lines_in(path) if path and path.exists() else []
        if not self._is_unreadable:  # Nobody leaves because a scanner has the file for a moment.
            self.players = []
        self._player_lines = []
        typed = ["" if line.startswith("#") else line for line in map(lists.clean, self._lines)]
        self._headings, team = headings(typed), 0
        for index, line in enumerate(self._lines):
            try:
                if heading := self._headings.get(index):
                    if heading.is_guess:
                        self._warn(f'{path}: took "{heading.text}" for a title, not a player')
                    team = heading.team or team
                    self._take(heading.players, team)
                elif typed[index]:
                    self._take_line(line, team)
                    self._player_lines.append(index)
            except UserError as error:
                self._headings.pop(index, None)
                cause = f'{path}:{index + 1}: "{lists.clean(line)[:30]}" is left out: {error}'
                self.mistakes.append(Mistake(cause, "Switch it off", partial(self._off, line)))
        for mistake in self.mistakes:
            self._warn(mistake.text)

    def save(self, players: Sequence[Player]) -> None:
        """Raises UserError."""
        self.read()
        if self._is_unreadable:
            raise UserError(f"{self.mistakes[0].text}. Fix it, or set it aside")
        coming, lines = list(players), []
        has_teams = any(heading.team for heading in self._headings.values())
        for index, line in enumerate(self._lines):
            if heading := self._headings.get(index):
                lines.append(heading.text if heading.players else line)
                lines += [_line_of(player) for player in coming if player.team == heading.team]
                coming = [player for player in coming if player.team != heading.team]
            elif index not in self._player_lines:
                lines.append(line)
            elif coming and not has_teams:
                lines.append(_line_of(coming.pop(0)))
        self._write(lines + list(map(_line_of, coming)))

    def _lines_in(self, path: Path) -> list[str]:
        try:
            decoded = text.read(path, _MAX_BYTES)
        except (OSError, UserError) as error:
            cause = f"{path}: {error.strerror}" if isinstance(error, OSError) else str(error)
            self.mistakes.append(self._folder.bad_file(path, cause))
            self._is_unreadable = True
            return []
        if decoded.remark:
            self._warn(f"{path}: {decoded.remark}")
        return decoded.text.splitlines()

    def _take_line(self, line: str, usual_team: int) -> None:
        name, _, team = (part.strip() for part in lists.clean(line).partition("="))
        if (team and team not in _TEAM_NUMBERS) or _NUMBER_WITHOUT_EQUALS.search(line):
            raise UserError(f"write a team as in Ana = 2, from 1 to {_TEAM_NUMBERS[-1]}")
        if not team:  # A line with "= team" may be from the set-up page, so leave its name.
            name = entries.entry(name) or name
        self._take([name], int(team or usual_team))

    def _take(self, names: list[str], team: int) -> None:
        """Takes all of them or none."""
        if team > len(_TEAM_NUMBERS):
            raise UserError(f"the limit is {len(_TEAM_NUMBERS)} teams")
        self.players = with_new(self.players, names, team)

    def _off(self, bad_line: str) -> None:
        self.read()
        lines = list(self._lines)
        for index, line in enumerate(lines):
            if line == bad_line and index not in self._player_lines:
                lines[index] = f"# {line}"
        self._write(lines)

    def _write(self, lines: list[str]) -> None:
        content = "".join(f"{line}\n" for line in lines).encode()
        if len(content) > _MAX_BYTES:
            raise UserError(f"{PLAYERS} would be over {_MAX_BYTES} bytes; shorten its comments")
        self._folder.save(self._folder.place(PLAYERS), content)
        self.read()
