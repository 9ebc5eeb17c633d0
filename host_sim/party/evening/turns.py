"""Whose turn it is in each team.

Each change is logged with the team's new queue, and with how many turns of its game had ended. So
an undo only has to cut the log short, and gets the right player even if others have come or gone.
"""

from collections.abc import Collection, Sequence

from host_sim.party.evening._store import PLAYER, Store
from host_sim.party.evening.players import Player, in_teams


def log_queue(store: Store, game: str, turns_ended: int, team: int, queue: Sequence[str]) -> None:
    """An empty queue is one row with no player."""
    for position, name in enumerate(queue or [""]):
        store.change(
            "INSERT INTO turns (game, turns_ended, team, position, player)"
            f" VALUES (?, ?, ?, ?, {PLAYER})",
            *(game, turns_ended, team, position, name and store.know_player(name)),
        )


def give_seat(store: Store, game: str, player: Player) -> None:
    key = store.know_player(player.name)
    store.change(f"INSERT OR IGNORE INTO seats VALUES (?, {PLAYER}, ?)", game, key, player.team)


class Lineup:
    """The teams of one game, and their turns in it."""

    def __init__(self, store: Store, game: str, team_count: int) -> None:
        """`game` is the game's unique id, and `team_count` is how many teams play it."""
        self.game = game
        self.members: dict[int, list[str]] = {team: [] for team in range(1, team_count + 1)}
        #: The players whose own team does not play, each with the team that they join.
        self.shared_out: list[Player] = []
        self._store = store
        self.turns_ended = 0
        ((logged,),) = store.read("SELECT max(turns_ended) FROM turns WHERE game = ?", game)
        self._turns_logged: int = logged or 0

    def queue(self, team: int) -> list[str]:
        """The team in its listed order, but starting with whoever is up."""
        members = self.members.get(team, [])
        for name in self._last_queue(team):
            if name in members:
                index = members.index(name)
                return members[index:] + members[:index]
        return list(members)

    def up(self, team: int) -> str:
        """The player whose turn it is, or "" if the team has no players."""
        return next(iter(self.queue(team)), "")

    def was_up(self, team: int, turns_ended: int) -> str:
        """The team's player after `turns_ended` turns, or "". It also works during a replay."""
        rows = self._store.read(
            "SELECT name FROM turns LEFT JOIN players ON players.id = player"
            " WHERE turns.team = ? AND position = 0 AND (game != ? OR turns_ended <= ?)"
            " ORDER BY turns.id DESC LIMIT 1",
            *(team, self.game, turns_ended),
        )
        return (rows[0][0] or "") if rows else ""

    def end_turn(self, *teams: int) -> None:
        self.turns_ended += 1
        if self.turns_ended <= self._turns_logged:  # It is being replayed.
            return
        for team in teams:
            if self._player_up_has_left(team):  # The next player has not had a turn yet.
                self._log(team, self.queue(team))
            else:
                self.move_on(team)

    def move_on(self, team: int) -> None:
        queue = self.queue(team)
        self._log(team, queue[1:] + queue[:1])

    def forget_later_turns(self) -> None:
        """Call it after a replay, to drop the logged turns that were undone."""
        self._store.change(
            "DELETE FROM turns"
            " WHERE id >= (SELECT min(id) FROM turns WHERE game = ? AND turns_ended > ?)",
            *(self.game, self.turns_ended),
        )
        self._turns_logged = self.turns_ended

    def seat(self, players: Sequence[Player]) -> None:
        """Shares `players` among the teams. Nobody changes sides because another came or went."""
        if not self.members:
            return
        query = "SELECT name, seats.team FROM seats JOIN players ON id = player WHERE game = ?"
        seats = dict(self._store.read(query, self.game))
        known = [
            Player(name, team if team in self.members else seats.get(name, 0))
            for name, team in players
        ]
        seated = in_teams(known, len(self.members))
        self.shared_out = [player for player in seated if player not in players]
        for player in self.shared_out:
            give_seat(self._store, self.game, player)
        for team in self.members:
            self.members[team] = [player.name for player in seated if player.team == team]

    def log_queues(self, teams_in_turn: Collection[int]) -> None:
        """Logs arrivals and departures, so that a later one cannot change who is up."""
        for team in self.members:
            waits_for_end_of_turn = team in teams_in_turn and self._player_up_has_left(team)
            if self.queue(team) != self._last_queue(team) and not waits_for_end_of_turn:
                self._log(team, self.queue(team))

    def _player_up_has_left(self, team: int) -> bool:
        return any(name not in self.members[team] for name in self._last_queue(team)[:1])

    def _last_queue(self, team: int) -> list[str]:
        rows = self._store.read(
            "SELECT name FROM turns JOIN players ON players.id = player WHERE turns.team = ?"
            " AND turns.id >= (SELECT max(id) FROM turns WHERE team = ? AND position = 0)"
            " ORDER BY turns.id",
            *(team, team),
        )
        return [name for (name,) in rows]

    def _log(self, team: int, queue: list[str]) -> None:
        if self.members[team] or self._last_queue(team):
            log_queue(self._store, self.game, self.turns_ended, team, queue)
