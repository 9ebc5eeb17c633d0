"""Deck of Fame for the room: who gives the clues, the round's rule, and the points by round."""

from dataclasses import replace

from game import rules
from game.deck_of_fame import BETWEEN, OVER, ROUNDS, TURN, DeckOfFame
from game.show.scene import Scene
from host_sim.play.deck_choice import DeckChoice
from host_sim.play.drawing.picture import Stage, printable
from host_sim.play.views._view import View, reworded


class FameView(View):
    game_class = DeckOfFame
    game: DeckOfFame
    has_turns = True
    _team_in_turn = 0  # A turn lasts through the gap between rounds, as its leftover may be played.

    def follow(self, event: str, text: str, team: int) -> None:
        super().follow(event, text, team)
        if self._team_in_turn and (event == "turn" or self.game.phase in (rules.READY, OVER)):
            self._lineup.end_turn(self._team_in_turn)
            self._team_in_turn = 0
        if event == "turn":
            self._team_in_turn = team

    def teams_up(self) -> tuple[int, ...]:
        if self.game.phase == BETWEEN:
            return self._team_in_turn, self._next_team()
        return (self.game.match.team,) if self.game.match.team else ()

    def is_humming(self) -> bool:
        return self.game.phase == TURN and self.game.match.round == len(ROUNDS)

    def named(self, scene: Scene) -> Scene:
        if scene.phase == TURN:
            return reworded(scene, heading=self._for_team(scene.team))
        if scene.caption_kind != rules.TEAM:
            return scene
        if scene.phase == BETWEEN:
            return reworded(scene, caption=self._hand_over_words())
        if self._lineup.up(scene.team):
            return reworded(scene, caption=self._gives_clues(scene.team))
        return scene

    def for_room(self, stage: Stage, scene: Scene, paused: bool) -> Stage:
        stage = super().for_room(stage, scene, paused)
        if scene.asleep:
            return stage
        if stage.kind == rules.WINNER:
            return replace(stage, finish=self._points_by_round())
        if scene.phase == BETWEEN and scene.caption_kind != rules.TEAM:  # The names are read out.
            note = self.game.note_of(scene.caption) if self.game.note_of else ""
            return replace(stage, note=printable(note), aside=printable(self._hand_over_words()))
        if scene.phase != TURN:
            return stage
        stage = replace(stage, aside=ROUNDS[scene.round - 1])
        if paused or stage.revealed or not self._lineup.up(scene.team):
            return replace(stage, heading=printable(self._for_team(scene.team)))
        caption = printable(self._gives_clues(scene.team))
        return replace(stage, heading=f"Guess, {stage.heading}!", caption=caption, kind=rules.TEAM)

    def _next_team(self) -> int:
        return self._team_in_turn % len(self.game.match.scores) + 1

    def _hand_over_words(self) -> str:
        this, following = map(self._player_or_team, self.teams_up())
        return f"{this}: tap to go on. Or hand over, then {following} holds"

    def _points_by_round(self) -> tuple[tuple[str, ...], ...]:
        headings = [f"Round {number}" for number in range(1, len(ROUNDS) + 1)]
        rows = [(*map(str, points), str(sum(points))) for points in self.game.round_scores]
        return (*headings, "Total"), *rows


class ChoiceView(View):
    game_class = DeckChoice
    game: DeckChoice
    has_turns = True

    def clue_giver(self) -> str:
        return self.game.player

    def for_room(self, stage: Stage, scene: Scene, paused: bool) -> Stage:
        stage = replace(super().for_room(stage, scene, paused), goal="Choosing the deck")
        if scene.guessing and not scene.asleep:
            caption = printable(f"{self.game.player} is throwing two names away")
            return replace(stage, heading=self.game.progress(), caption=caption)
        return stage
