"""The evening's finished games, who has won how many, and when a new evening begins."""

import time
from collections import Counter
from typing import NamedTuple

from host_sim.party.stored import Stored

_EVENING_ENDS_MINUTES = 12 * 60
_RESULT = {
    "game": str,
    "match": int,
    "title": str,
    "teams": [str],
    "scores": [int],
    "winners": [str],
    "credited": [str],
}
_SHAPE = {"played_at": int, "last_game": str, "is_new": bool, "results": [_RESULT]}


class Result(NamedTuple):
    game: str  # the game's unique id
    match: int  # Catch Phrase starts one match after another in the same game.
    title: str
    teams: list[str]
    scores: list[int]
    winners: list[str]  # the teams that won
    credited: list[str]  # who gets a win: those teams' players, or a team that has none


def minutes_now() -> int:
    return int(time.time() // 60)


class Standings:
    def __init__(self, file: Stored) -> None:
        self._file = file
        fields = file.read(_SHAPE)
        self.results = [Result(*map(row.get, Result._fields)) for row in fields.get("results", [])]
        self.last_game: str = fields.get("last_game", "")
        #: True from the end of one evening until the host has been asked about its guests' names.
        self.is_new: bool = fields.get("is_new", False)
        self._played_at: int = fields.get("played_at", 0)  # 0 until this evening has seen play
        self._ended: tuple[list[Result], int] = ([], 0)
        self.is_changed = False

    def save(self) -> None:
        self._file.write(
            {
                "played_at": self._played_at,
                "last_game": self.last_game,
                "is_new": self.is_new,
                "results": [result._asdict() for result in self.results],
            }
        )

    def wins(self) -> list[tuple[str, int]]:
        """Everyone who has a win, those with most first."""
        return Counter(name for result in self.results for name in result.credited).most_common()

    def note_play(self, game: str) -> None:
        self.end_if_stale()
        if (self.last_game, self._played_at) != (game, minutes_now()):
            self.last_game = game
            self._played_at = minutes_now()
            self.is_changed = True

    def follow(self, game: str, match: int, result: Result | None) -> None:
        """Sets or removes a match's result, and drops the game's later matches, as undone."""
        kept = [old for old in self.results if old.game != game or old.match <= match]
        if kept and kept[-1][:2] == (game, match):
            earlier = kept.pop()
            # Keep the players who were credited, even if the teams have changed since.
            if result and result.winners == earlier.winners:
                result = result._replace(credited=earlier.credited)
        if result:
            kept.append(result)
        if kept != self.results:
            self.results = kept
            self.is_changed = True

    def end_if_stale(self) -> None:
        if self._played_at and minutes_now() >= self._played_at + _EVENING_ENDS_MINUTES:
            self.end()

    def end(self) -> None:
        self._ended = (self.results, self._played_at)
        self.results = []
        self._played_at = 0
        self.is_new = self.is_changed = True

    def reopen(self) -> None:
        """Takes back `end`."""
        self.results, self._played_at = self._ended
        self.begin()

    def begin(self) -> None:
        self.is_new = False
        self.is_changed = True

    def rename(self, old: str, new: str) -> None:
        for result in self.results:
            result.credited[:] = [new if name == old else name for name in result.credited]
        self.is_changed = True
