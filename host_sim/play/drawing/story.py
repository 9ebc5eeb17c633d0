"""Follows a game's events, to tell the room more than the scene does.

A story hears secrets too. `in_public` adds only what can no longer be guessed, and `in_private`
adds what is for the clue-giver alone. Undo plays a game again, and so makes its story afresh.
"""

from collections import Counter
from dataclasses import replace

from game import rules
from game.deck_of_fame import BETWEEN, ROUNDS, hand_over_words
from game.show.scene import Scene
from host_sim.play.drawing.picture import Stage, printable

_REVEAL_MS = 2000
_WAYS_TO_START = {rules.HOLD: "Hold", rules.RELEASE: "Tap", rules.PRESS: "Press"}


class Story:
    """What can be told of any game."""

    def __init__(self, game: rules.Game | None = None) -> None:
        self.game = game

    def hear(self, scene: Scene, event: str, text: str) -> None:
        """The scene has this event's team and details, but its caption is still the earlier one."""

    def press(self, button: int, now: int) -> None:
        """A button has gone down."""

    def in_public(self, stage: Stage, scene: Scene, paused: bool) -> Stage:
        """With no score, a winner has won only a battle, and the game goes on."""
        is_won = stage.kind == rules.WINNER and any(scene.scores)
        return replace(stage, aside=_again(scene)) if is_won else stage

    def in_private(self, stage: Stage, scene: Scene) -> Stage:
        return stage if scene.guessing else self.in_public(stage, scene, paused=False)


class PhraseStory(Story):
    """Nobody knows which words were guessed, so the room sees only the category."""

    _category = ""

    def hear(self, scene: Scene, event: str, text: str) -> None:
        if event == "category":
            self._category = text
        elif event == "round" and scene.heading == "Category":
            self._category = scene.caption

    def in_public(self, stage: Stage, scene: Scene, paused: bool) -> Stage:
        stage = super().in_public(stage, scene, paused)
        is_hidden = scene.guessing and not scene.asleep
        return replace(stage, heading=printable(self._category)) if is_hidden else stage


class FameStory(Story):
    def __init__(self, game: rules.Game) -> None:
        super().__init__(game)
        self._points = Counter[tuple[int, int]]()  # by team and round
        self._name = self._guessed = ""
        self._guessed_at = 0

    def hear(self, scene: Scene, event: str, text: str) -> None:
        team = scene.event_team
        if event == "word":
            self._name = text
        elif event == "score":
            before = sum(points for (its, _), points in self._points.items() if its == team)
            gained = scene.scores[team - 1] - before
            self._points[team, scene.round] += gained
            self._guessed, self._guessed_at = self._name * (gained > 0), scene.event_at
        elif event == "new_game":
            self._points.clear()
            self._guessed = ""

    def in_public(self, stage: Stage, scene: Scene, paused: bool) -> Stage:
        stage = super().in_public(stage, scene, paused)
        if stage.kind == rules.WINNER:
            rounds = range(1, len(ROUNDS) + 1)
            heads = tuple(f"Round {at}" for at in rounds)
            rows = [
                (*(str(self._points[team, at]) for at in rounds), str(score))
                for team, score in enumerate(scene.scores, 1)
            ]
            stage = replace(stage, finish=((*heads, "Total"), *rows))
        elif scene.guessing and not scene.asleep:
            stage = replace(stage, aside=ROUNDS[scene.round - 1])
        elif scene.phase == BETWEEN and stage.kind != rules.TEAM and not scene.asleep:
            team, next_team = scene.team - 1, scene.team % len(scene.scores)
            words = hand_over_words(stage.teams[team].name, stage.teams[next_team].name)
            stage = replace(stage, aside=words)  # The read-out has taken the caption.
        is_fresh = not paused and scene.now < self._guessed_at + _REVEAL_MS
        return replace(stage, revealed=printable(self._guessed)) if is_fresh else stage


def _again(scene: Scene) -> str:
    ways = [way for way in _WAYS_TO_START if way in scene.rules]
    ways.sort(key=lambda way: (scene.rules[way][0] != "new_game", way == rules.HOLD))
    return f"{_WAYS_TO_START[ways[0]]} the big button to play again" if ways else ""
