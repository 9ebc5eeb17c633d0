"""Whose turn it is in each team.

Each change is logged with the team's new queue, and with how many turns of its game had ended. So
an undo only has to cut the log short, and gets the right player even if others have come or gone.
"""

from collections.abc import Sequence
from typing import NamedTuple

from host_sim.party.evening.players import Player, in_teams
from host_sim.party.stored import Stored

_MOST_CHANGES = 1000
_SHAPE = {
    "first_team": int,
    "places": {str: int},
    "log": [{"game": str, "turns": int, "team": int, "queue": [str]}],
}


class Change(NamedTuple):
    game: str
    turns: int
    team: int
    queue: list[str]  # The player who is up comes first.


class Turns:
    def __init__(self, file: Stored) -> None:
        self._file = file
        fields = file.read(_SHAPE)
        self.first_team: int = fields.get("first_team", 1)
        #: This game's team for each player who has no team number, or whose team is not playing.
        self.places: dict[str, int] = fields.get("places", {})
        self.log = [Change(*map(change.get, Change._fields)) for change in fields.get("log", [])]
        self.is_changed = False

    def save(self) -> None:
        del self.log[:-_MOST_CHANGES]
        log = [change._asdict() for change in self.log]
        self._file.write({"first_team": self.first_team, "places": self.places, "log": log})

    def start_with(self, team: int) -> None:
        self.first_team = team
        self.is_changed = True

    def last_queue(self, team: int) -> list[str]:
        return next((change.queue for change in reversed(self.log) if change.team == team), [])

    def add(self, change: Change) -> None:
        self.log.append(change)
        self.is_changed = True

    def rename(self, old: str, new: str) -> None:
        for change in self.log:
            change.queue[:] = [new if name == old else name for name in change.queue]
        if old in self.places:
            self.places[new] = self.places.pop(old)
        self.is_changed = True


class Lineup:
    """The teams of one game, and their turns in it."""

    def __init__(self, turns: Turns, game: str, team_count: int) -> None:
        """`game` is the game's unique id, and `team_count` is how many teams play it."""
        self.members: dict[int, list[str]] = {team: [] for team in range(1, team_count + 1)}
        #: The players whose own team does not play, each with the team that they join.
        self.shared_out: list[Player] = []
        self._turns = turns
        self._game = game
        self._turns_ended = 0
        self._turns_logged = max((old.turns for old in turns.log if old.game == game), default=0)

    def queue(self, team: int) -> list[str]:
        """The team in its listed order, but starting with whoever is up."""
        members = self.members.get(team, [])
        for name in self._turns.last_queue(team):
            if name in members:
                index = members.index(name)
                return members[index:] + members[:index]
        return list(members)

    def up(self, team: int) -> str:
        """The player whose turn it is, or "" if the team has no players."""
        return next(iter(self.queue(team)), "")

    def end_turn(self, *teams: int) -> None:
        self._turns_ended += 1
        if self._turns_ended > self._turns_logged:  # Otherwise it is being replayed.
            for team in teams:
                self.move_on(team)

    def move_on(self, team: int) -> None:
        queue = self.queue(team)
        self._log(team, queue[1:] + queue[:1])

    def forget_later_turns(self) -> None:
        """Call it after a replay, to drop the logged turns that were undone."""
        log = self._turns.log
        for index, change in enumerate(log):
            if change.game == self._game and change.turns > self._turns_ended:
                del log[index:]
                self._turns.is_changed = True
                break
        self._turns_logged = self._turns_ended

    def seat(self, players: Sequence[Player], party_teams: int) -> None:
        """Shares `players` among the teams. Nobody changes sides because another came or went."""
        if not self.members:
            return
        places = self._turns.places
        own_teams = in_teams(players, party_teams)
        known = [self._with_place(player) for player in players]
        playing = [self._without_absent_team(player) for player in in_teams(known, party_teams)]
        seated = in_teams(playing, len(self.members))
        self.shared_out = []
        for listed, own, player in zip(players, own_teams, seated, strict=True):
            if own.team not in self.members:
                self.shared_out.append(player)
            if listed.team not in self.members and places.get(player.name) != player.team:
                places[player.name] = player.team
                self._turns.is_changed = True
        for team in self.members:
            self.members[team] = [player.name for player in seated if player.team == team]

    def log_queues(self) -> None:
        """Logs arrivals and departures, so that a later one cannot change who is up."""
        for team in self.members:
            if self.queue(team) != self._turns.last_queue(team):
                self._log(team, self.queue(team))

    def _with_place(self, player: Player) -> Player:
        place = self._turns.places.get(player.name)
        if player.team not in self.members and place in self.members:
            return Player(player.name, place)
        return player

    def _without_absent_team(self, player: Player) -> Player:
        return player if player.team in self.members else Player(player.name)

    def _log(self, team: int, queue: list[str]) -> None:
        self._turns.add(Change(self._game, self._turns_ended, team, queue))
