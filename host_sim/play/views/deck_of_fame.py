"""Deck of Fame for the room: the round's rule, and at the end the points by round."""

from dataclasses import replace

from game import rules
from game.deck_of_fame import ROUNDS, DeckOfFame
from game.show.scene import Scene
from host_sim.play.drawing.picture import Stage, printable
from host_sim.play.views._view import View


class FameView(View):
    game_class = DeckOfFame
    game: DeckOfFame

    def for_room(self, stage: Stage, scene: Scene, paused: bool) -> Stage:
        stage = super().for_room(stage, scene, paused)
        if scene.asleep:
            return stage
        if stage.kind == rules.WINNER:
            return replace(stage, finish=self._points_by_round())
        return replace(stage, aside=printable(self.game.reminder()))

    def _points_by_round(self) -> tuple[tuple[str, ...], ...]:
        headings = [f"Round {number}" for number in range(1, len(ROUNDS) + 1)]
        rows = [(*map(str, points), str(sum(points))) for points in self.game.round_scores]
        return (*headings, "Total"), *rows
