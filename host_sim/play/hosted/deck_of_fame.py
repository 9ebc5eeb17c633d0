"""Deck of Fame on the laptop: who gives the clues, the round's rule, and the points by round."""

from dataclasses import replace

from game import rules
from game.deck_of_fame import BETWEEN, OVER, ROUNDS, TURN, DeckOfFame
from game.files.settings import Settings
from game.show.scene import Scene
from host_sim import counted
from host_sim.party.evening import Evening
from host_sim.play.deal import Plan, with_hands
from host_sim.play.drawing.picture import Stage, Word, printable
from host_sim.play.hosted import _how_to_play
from host_sim.play.hosted._any_game import HostedGame, got, reworded
from host_sim.play.hosted._deck_choice import THROWN_AWAY, DeckChoice, HostedDeckChoice


class HostedDeckOfFame(HostedGame):
    game_class = DeckOfFame
    blurb = "Describe famous names, then give one word, then mime them"
    game: DeckOfFame
    has_turns = True
    steps = _how_to_play.THREE_ROUNDS
    _team_in_turn = 0  # A turn lasts through the gap between rounds, as its leftover may be played.

    def __init__(self, game: rules.Game, plan: Plan, evening: Evening, game_id: str) -> None:
        super().__init__(game, plan, evening, game_id)
        self._last_turn: tuple[int, int] | None = None  # the turn under way, or just ended
        self._guessed: list[str] = []  # since its clock last started
        if game.match.team:
            game.match.team = self._first_team

    @classmethod
    def begin(
        cls, game: type[rules.Game], settings: Settings, plan: Plan, evening: Evening, game_id: str
    ) -> HostedGame:
        if plan.hands:
            return HostedDeckChoice(DeckChoice(settings, plan.hands), plan, evening, game_id)
        return super().begin(game, settings, plan, evening, game_id)

    def players_deal(self, settings: Settings) -> Plan | None:
        if self.game.own_file or self._plan.has_players_deck or self._has_begun:
            return None
        return with_hands(self._plan, DeckOfFame, settings, self._evening, THROWN_AWAY)

    def after_event(self, event: str, text: str, team: int) -> None:
        super().after_event(event, text, team)
        if self._team_in_turn and (event == "turn" or self.game.phase in (rules.READY, OVER)):
            self.lineup.end_turn(self._team_in_turn)
            self._team_in_turn = 0
        if event == "turn":
            self._team_in_turn = team
        self._count_names(event)

    def _count_names(self, event: str) -> None:
        if event == "new_game":
            self._last_turn, self._guessed = None, []
        elif event in ("turn", "resume"):
            self._last_turn, self._guessed = (self._team_in_turn, self.lineup.turns_ended), []
            self._cards_by_turn[self._last_turn] += 0
        elif event == "score" and self._last_turn and self.game.revealed:
            self._guessed.append(self.game.revealed)
            self._cards_by_turn[self._last_turn] += 1
        elif event == "score" and self._last_turn and self._guessed:  # It was taken back.
            self._guessed.pop()
            self._cards_by_turn[self._last_turn] -= 1

    def teams_up(self) -> tuple[int, ...]:
        if self.game.phase == BETWEEN:
            return self._team_in_turn, self._next_team()
        return (self.game.match.team,) if self.game.match.team else ()

    def teams_in_turn(self) -> tuple[int, ...]:
        return (self._team_in_turn,)

    def is_humming(self) -> bool:
        return self.game.phase == TURN and self.game.match.round == len(ROUNDS)

    def named(self, scene: Scene) -> Scene:
        if scene.phase == TURN:
            return reworded(scene, heading=self._for_team(scene.team))
        if scene.caption_kind != rules.TEAM:
            return scene
        if scene.phase == BETWEEN:
            return reworded(scene, caption=self._hand_over_words())
        if self.lineup.up(scene.team):
            return reworded(scene, caption=self._gives_clues(scene.team))
        return scene

    def for_room(self, stage: Stage, scene: Scene, paused: bool) -> Stage:
        stage = super().for_room(stage, scene, paused)
        if scene.asleep:
            return stage
        if stage.kind == rules.WINNER:
            return replace(stage, finish=self._points_by_round())
        if scene.phase == BETWEEN:
            return self._between_rounds(stage, scene)
        stage = replace(stage, round=ROUNDS[scene.round - 1]) if stage.round else stage
        if scene.phase == rules.READY and scene.caption_kind == rules.TEAM:
            return self._between_turns(replace(stage, heading=""), scene)
        if scene.phase != TURN:
            return stage
        if paused or stage.revealed or not self.lineup.up(scene.team):
            return replace(stage, heading=printable(self._for_team(scene.team)))
        caption = printable(self._gives_clues(scene.team))
        return replace(stage, heading=f"Guess, {stage.heading}!", caption=caption, kind=rules.TEAM)

    def for_clue_giver(self, stage: Stage, scene: Scene) -> Stage:
        if scene.guessing:
            return replace(stage, round=ROUNDS[scene.round - 1])
        return super().for_clue_giver(stage, scene)

    def hint_words(self, scene: Scene) -> dict[str, str]:
        words = {rules.BOTH: "", rules.SIDE: "take the last point back" if self._guessed else ""}
        if scene.phase == TURN:
            skips = scene.rules[rules.SIDE][0] == "skip"
            words[rules.SIDE] = "skip this name" if skips else "broke a rule: end the turn"
            return words | {rules.PRESS: "they got it"}
        if scene.phase == BETWEEN:
            this, following = map(self._player_or_team, self.teams_up())
            words[rules.HOLD] = f"pass: {following} holds it down"
            return words | {rules.RELEASE: f"{this} plays on"}
        if scene.phase == rules.READY and any(scene.scores):
            words[rules.BOTH] = "new game"
        return words | {rules.RELEASE: f"start your {scene.lengths['turn'] // 1000} seconds"}

    def _between_turns(self, stage: Stage, scene: Scene) -> Stage:
        if not self._last_turn:
            return stage
        return replace(
            stage,
            caption=got(self._who_had_turn(*self._last_turn), len(self._guessed)),
            kind="",
            revealed="",
            words=tuple(Word(printable(name), Word.GUESSED) for name in self._guessed),
            cards_left="",
            aside=printable(f"Next: {self._gives_clues(scene.team)}, with {stage.cards_left}"),
        )

    def _between_rounds(self, stage: Stage, scene: Scene) -> Stage:
        this, following = map(printable, map(self._player_or_team, self.teams_up()))
        left = counted(scene.seconds, "second")
        choice = f"{this} has {left} left. Play on, or pass to {following}?"
        if scene.caption_kind != rules.TEAM:  # The names are read out.
            note = self.game.note_of(scene.caption) if self.game.note_of else ""
            stage = replace(stage, round=ROUNDS[scene.round - 1], cards_left="")
            return replace(stage, note=printable(note), aside=choice)
        aside = f"{got(this, len(self._guessed))}. To pass, hand over to {following} first."
        return replace(stage, round="", cards_left="", caption=choice, aside=aside)

    def _next_team(self) -> int:
        return self._team_in_turn % len(self.game.match.scores) + 1

    def _hand_over_words(self) -> str:
        """For a linked buzzer's screen, which has no room for hints."""
        this, following = map(self._player_or_team, self.teams_up())
        return f"{this}: tap to play on. Or hand over, then {following} holds"

    def _points_by_round(self) -> tuple[tuple[str, ...], ...]:
        headings = [f"Round {number}" for number in range(1, len(ROUNDS) + 1)]
        rows = [(*map(str, points), str(sum(points))) for points in self.game.round_scores]
        return (*headings, "Total"), *rows
