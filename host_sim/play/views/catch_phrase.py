"""Catch Phrase does not know which words were guessed, so the room sees only the category."""

from dataclasses import replace

from game.catch_phrase import CatchPhrase
from game.show.scene import Scene
from host_sim.play.drawing.picture import Stage, printable
from host_sim.play.views._view import View


class PhraseView(View):
    game_class = CatchPhrase
    game: CatchPhrase

    def for_room(self, stage: Stage, scene: Scene, paused: bool) -> Stage:
        stage = super().for_room(stage, scene, paused)
        if scene.guessing and not scene.asleep:
            return replace(stage, heading=printable(self.game.category()))
        return stage
