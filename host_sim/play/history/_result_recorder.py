"""Writes a game into the evening as it is played: the cards that were seen, and who won."""

from host_sim.party.evening import Evening
from host_sim.party.evening.standings import Side
from host_sim.play.hosted import HostedGame


class ResultRecorder:
    def __init__(self, evening: Evening, hosted: HostedGame) -> None:
        self._evening = evening
        self._hosted = hosted
        self._game = game = hosted.game
        self._lineup = hosted.lineup
        self._match = game.match
        self._match_number = 0  # Catch Phrase starts one match after another in the same game.
        self._win = ""  # Its time and its teams tell a win that is replayed from a new one.

    def after_event(self, ms: int, event: str, text: str, is_replay: bool) -> None:
        game = self._game
        if not game.own_file:
            self._note_cards(event, text)
        if game.match is not self._match or event == "new_game":
            self._match = game.match
            self._match_number += 1
            self._win = ""
        elif event in ("winner", "score"):
            # A winner with no score has won one battle, not a whole game.
            is_won = bool(game.match.winners) and any(game.match.scores)
            if is_won != bool(self._win):
                self._win = " ".join(map(str, (ms, *game.match.winners))) if is_won else ""
                if not is_replay:
                    self.record()

    def record(self) -> None:
        """Makes the standings agree with the game as it is now."""
        standings, game_id = self._evening.standings, self._lineup.game
        if self._win:
            standings.add_win(
                game_id,
                self._match_number,
                self._win,
                self._game.title,
                self._sides(),
                self._hosted.turns(),
            )
        standings.undo_wins(game_id, self._match_number + bool(self._win))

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

    def _sides(self) -> list[Side]:
        game, members = self._game, self._lineup.members
        return [
            Side(game.team_name(team), score, team in game.match.winners, members.get(team, ()))
            for team, score in enumerate(game.match.scores, 1)
        ]
