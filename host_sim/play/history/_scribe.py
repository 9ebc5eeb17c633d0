"""Writes a game into the evening as it is played: the cards that were seen, and who won."""

from game.rules import Game
from host_sim.party.evening import Evening
from host_sim.party.evening.standings import Result
from host_sim.party.evening.turns import Lineup


class Scribe:
    def __init__(self, evening: Evening, game: Game, game_id: str, lineup: Lineup) -> None:
        self._evening = evening
        self._game = game
        self._game_id = game_id
        self._lineup = lineup
        self._match = game.match
        self._match_number = 0
        self._is_won = False

    def follow(self, event: str, text: str, is_replay: bool) -> None:
        game = self._game
        if not game.own_file:
            self._note_cards(event, text)
        if game.match is not self._match or event == "new_game":
            self._match = game.match
            self._match_number += 1
            self._is_won = False
        elif event in ("winner", "score"):
            # A winner with no score has won one battle, not a whole game.
            self._is_won = bool(game.match.winners) and any(game.match.scores)
            if not is_replay:
                self.note_result()

    def note_result(self) -> None:
        """Makes the standings agree with the game as it is now."""
        result = self._result() if self._is_won else None
        self._evening.standings.follow(self._game_id, self._match_number, result)

    def _note_cards(self, event: str, text: str) -> None:
        game = self._game
        seen = self._evening.seen
        if event == "prompt" and text:
            seen.add("prompts", text)
        elif event == "word" and text:
            seen.add(game.deals_from[0], text)
        elif event == "ask" and game.open_question and game.guessing():
            for card in game.open_question.options:
                seen.add(game.deals_from[0], card)

    def _result(self) -> Result:
        game = self._game
        match = game.match
        credited = []
        for team in match.winners:
            credited += self._lineup.members.get(team) or [game.team_name(team)]
        return Result(
            self._game_id,
            self._match_number,
            game.title,
            teams=game.settings.team_names[: len(match.scores)],
            scores=list(match.scores),
            winners=[game.team_name(team) for team in match.winners],
            credited=credited,
        )
