"""What can be shown of any game: a card that it has revealed, and how to play again."""

from dataclasses import replace

from game import rules
from game.show.scene import Scene
from host_sim.play.drawing.picture import Place, Stage, printable

_REVEAL_MS = 2000


class View:
    def __init__(self, game: rules.Game) -> None:
        self.game = game
        game.keeps_history = True

    def press(self, button: int, scene: Scene, now: int) -> None:
        """Called when a button has gone down."""

    def for_room(self, stage: Stage, scene: Scene, paused: bool) -> Stage:
        """Adds only what can no longer be guessed."""
        # With no score, a winner has won only a battle, and the game is not over.
        if stage.kind == rules.WINNER and any(scene.scores):
            stage = replace(stage, aside=_how_to_play_again(scene))
        if not paused and scene.now < self.game.revealed_at + _REVEAL_MS:
            stage = replace(stage, revealed=printable(self.game.revealed))
        return stage

    def for_clue_giver(self, stage: Stage, scene: Scene) -> Stage:
        return stage if scene.guessing else self.for_room(stage, scene, paused=False)

    def hand(self, scene: Scene) -> tuple[Place, ...]:
        """The secret cards that the clue-giver is looking at, apart from the caption."""
        return ()

    def press_hint(self, scene: Scene) -> str:
        """What a press of the big button shows, where the game has no rule for one."""
        return ""


def _how_to_play_again(scene: Scene) -> str:
    verbs = {rules.RELEASE: "Tap", rules.PRESS: "Press", rules.HOLD: "Hold"}
    possible = [gesture for gesture in verbs if gesture in scene.rules]
    for_new_game = [gesture for gesture in possible if scene.rules[gesture][0] == "new_game"]
    gesture = next(iter(for_new_game + possible), None)
    return f"{verbs[gesture]} the big button to play again" if gesture else ""
