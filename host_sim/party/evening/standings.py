"""The finished games, who has won how many, and when a new evening begins."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from host_sim.party.evening._store import PLAYER, TONIGHT, Store
from host_sim.party.evening.awards import Award, Turn, awards

_EVENING_ENDS_MINUTES = 12 * 60
#: The `win` of a result from before they were kept, until its game is replayed.
UNKNOWN_WIN = ""
# A result takes its teams and players only while `stands` is not set, so only once.
_NEW_RESULT = "FROM results WHERE game = ? AND match_number = ? AND stands IS NULL"
#: For each game that someone has won: its result's id, and their team in it.
_Sides = set[tuple[int, int]]


class Side(NamedTuple):
    """One team in one finished game."""

    name: str
    score: int
    has_won: bool
    players: Sequence[str]


class Result(NamedTuple):
    title: str
    winners: list[str]
    scores: list[int]  # the winners' first: in Chart Race, they may hold fewer cards


def minutes_now() -> int:
    return int(time.time() // 60)


class Standings:
    def __init__(self, store: Store) -> None:
        self._store = store

    @property
    def tonight(self) -> int:
        return int(self._store.read(f"SELECT {TONIGHT}")[0][0] or 0)

    @property
    def last_evening(self) -> int:
        """The latest evening before tonight in which a game was won, or 0."""
        query = f"SELECT max(evening) FROM results WHERE stands AND evening < {TONIGHT}"
        return int(self._store.read(query)[0][0] or 0)

    @property
    def last_game(self) -> str:
        rows = self._store.read("SELECT last_game FROM evenings ORDER BY id DESC LIMIT 1")
        return str(rows[0][0])

    @property
    def is_new(self) -> bool:
        """True from the end of one evening until the host has been asked about the guests."""
        return bool(self._store.read(f"SELECT 1 FROM evenings WHERE id = {TONIGHT} AND is_new"))

    def wins(self, evening: int, team_names: Sequence[str] = ()) -> list[tuple[str, int]]:
        """Everyone who has a win, those with most first. A team with no players gets its own."""
        return [
            (name, _count(sides)) for name, sides in self._winners(evening, team_names) if sides
        ]

    def is_tie(self, evening: int) -> bool:
        """Whether rivals share the most wins. Teammates who won the same games are not a tie."""
        winners = [sides for _, sides in self._winners(evening, ())]
        return any(_count(sides) == _count(winners[0]) and sides != winners[0] for sides in winners)

    def entrants(self, evening: int) -> int:
        """How many players, or teams with no players, finished a game."""
        return len(self._winners(evening, ()))

    def awards(self, evening: int) -> list[Award]:
        return awards(self._store, evening)

    def _winners(self, evening: int, team_names: Sequence[str]) -> list[tuple[str, _Sides]]:
        won: dict[tuple[str, int], _Sides] = {}
        names = {}
        for result, player, name, team, team_name, has_won in self._store.read(
            "SELECT result, player, players.name, team.team, team.name, has_won FROM results"
            " JOIN result_teams AS team ON team.result = results.id"
            " LEFT JOIN result_players AS member USING (result, team)"
            " LEFT JOIN players ON players.id = player"
            " WHERE evening = ? AND stands ORDER BY has_won DESC, results.id, member.rowid",
            evening,
        ):
            entrant = ("player", player) if name else ("team", team)
            won.setdefault(entrant, set()).update([(result, team)] if has_won else [])
            names[entrant] = name or _team_name(team, team_name, team_names)
        standings = [(names[entrant], sides) for entrant, sides in won.items()]
        return sorted(standings, key=lambda standing: -_count(standing[1]))

    def results(self, evening: int, team_names: Sequence[str] = ()) -> list[Result]:
        found: dict[int, Result] = {}
        for number, title, team, name, score, has_won in self._store.read(
            "SELECT id, title, team, name, score, has_won FROM results"
            " JOIN result_teams ON result = id WHERE evening = ? AND stands"
            " ORDER BY id, has_won DESC, score DESC, team",
            evening,
        ):
            result = found.setdefault(number, Result(title, [], []))
            result.scores.append(score)
            if has_won:
                result.winners.append(_team_name(team, name, team_names))
        return list(found.values())

    def add_win(
        self,
        game: str,
        match: int,
        win: str,
        title: str,
        sides: Sequence[Side],
        turns: Sequence[Turn] = (),
    ) -> None:
        """A win that is known already keeps the players that it had, and stands again."""
        change = self._store.change
        this_match = "game = ? AND match_number = ?"
        change(
            f"UPDATE results SET win = ? WHERE {this_match} AND win = ?",
            win,
            game,
            match,
            UNKNOWN_WIN,
        )
        change(
            "INSERT OR IGNORE INTO results (evening, game, match_number, win, title)"
            f" VALUES ({TONIGHT}, ?, ?, ?, ?)",
            *(game, match, win, title),
        )
        for team, side in enumerate(sides, 1):
            change(
                f"INSERT INTO result_teams SELECT id, ?, ?, ?, ? {_NEW_RESULT}",
                *(team, side.name, side.score, side.has_won, game, match),
            )
            for name in side.players:
                change(
                    f"INSERT INTO result_players SELECT id, ?, {PLAYER} {_NEW_RESULT}",
                    *(team, self._store.know_player(name), game, match),
                )
        for player, cards, won_battle in turns:
            change(
                f"INSERT INTO result_turns SELECT id, {PLAYER}, ?, ? {_NEW_RESULT}",
                *(self._store.know_player(player), cards, won_battle, game, match),
            )
        change(f"UPDATE results SET stands = (win = ?) WHERE {this_match}", win, game, match)

    def undo_wins(self, game: str, first_match: int) -> None:
        self._store.change(
            "UPDATE results SET stands = 0 WHERE game = ? AND match_number >= ? AND stands",
            *(game, first_match),
        )

    def note_play(self, game: str, minutes: int | None = None) -> None:
        """`minutes` is when, if that is not now."""
        if minutes is None:
            self.end_if_stale()
            minutes = minutes_now()
        self._store.change(
            "UPDATE evenings SET last_game = ?, played_at = ?"
            f" WHERE id = {TONIGHT} AND (last_game, played_at) != (?, ?)",
            *(game, minutes, game, minutes),
        )

    def end_if_stale(self) -> None:
        self._end("played_at BETWEEN 1 AND ?", minutes_now() - _EVENING_ENDS_MINUTES)

    def end(self) -> None:
        self._end("true")

    def set_new(self, is_new: bool) -> None:
        self._store.change(f"UPDATE evenings SET is_new = ? WHERE id = {TONIGHT}", is_new)

    def _end(self, condition: str, *values: int) -> None:
        self._store.change(
            "INSERT INTO evenings (last_game, is_new)"
            f" SELECT last_game, 1 FROM evenings WHERE id = {TONIGHT} AND {condition}",
            *values,
        )


def _count(sides: _Sides) -> int:
    return len({result for result, _ in sides})


def _team_name(team: int, name_then: str, names_now: Sequence[str]) -> str:
    return names_now[team - 1] if 0 < team <= len(names_now) else name_then
