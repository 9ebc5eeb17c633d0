"""Reads and writes players.txt. Saving leaves comments and bad lines as they were typed."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.looks import TEAM_COLOURS
from host_sim import UserError, lists, text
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
        raise UserError(f"a name has at most {MAX_LETTERS} characters")
    if name.casefold() in (other.name.casefold() for other in others):
        raise UserError(f"there is already a player called {name}; add an initial")
    if len(others) >= MAX_PLAYERS:
        raise UserError(f"the limit is {MAX_PLAYERS} players")


class Roster:
    def __init__(self, folder: PartyFolder, warn: Callable[[str], None]) -> None:
        self.players: list[Player] = []
        self.mistakes: list[Mistake] = []
        self._folder = folder
        self._warn = warn
        self._lines: list[str] = []
        self._player_lines: list[int] = []  # the indexes of the lines that are players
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
        for index, line in enumerate(self._lines):
            try:
                self._take_line(index, line)
            except UserError as error:
                cause = f'{path}:{index + 1}: "{lists.clean(line)[:30]}" is left out: {error}'
                self.mistakes.append(Mistake(cause, "Switch it off", partial(self._off, line)))
        for mistake in self.mistakes:
            self._warn(mistake.text)

    def save(self, players: Sequence[Player]) -> None:
        """Raises UserError."""
        self.read()
        if self._is_unreadable:
            raise UserError(f"{self.mistakes[0].text}. Fix it, or set it aside")
        coming = [f"{player.name} = {player.team}" for player in players]
        lines = []
        for index, line in enumerate(self._lines):
            if index not in self._player_lines:
                lines.append(line)
            elif coming:
                lines.append(coming.pop(0))
        self._write(lines + coming)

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

    def _take_line(self, index: int, line: str) -> None:
        typed = lists.clean(line)
        if not typed or typed.startswith("#"):
            return
        name, _, team = (part.strip() for part in typed.partition("="))
        if (team and team not in _TEAM_NUMBERS) or _NUMBER_WITHOUT_EQUALS.search(line):
            raise UserError(f"write a team as in Ana = 2, from 1 to {_TEAM_NUMBERS[-1]}")
        check_name(name, self.players)
        self.players.append(Player(name, int(team or 0)))
        self._player_lines.append(index)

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
