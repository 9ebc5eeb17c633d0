"""Catch Phrase on the laptop. The game does not track who holds the buzzer, so this does."""

from dataclasses import replace

from game import rules
from game.catch_phrase import ROUND, CatchPhrase
from game.show.scene import Scene
from host_sim.party.evening import Evening
from host_sim.play.commands import Command, Offer
from host_sim.play.deal import Plan
from host_sim.play.drawing.picture import Stage, Word, printable
from host_sim.play.hosted import _how_to_play
from host_sim.play.hosted._any_game import HostedGame, reworded
from host_sim.play.plug import Chime


def _other_team(team: int) -> int:
    return 2 if team == 1 else 1


class HostedCatchPhrase(HostedGame):
    game_class = CatchPhrase
    blurb = "Get your team to say the word before the secret clock runs out"
    game: CatchPhrase
    has_turns = True
    steps = _how_to_play.CATCH_PHRASE

    def __init__(self, game: rules.Game, plan: Plan, evening: Evening, game_id: str) -> None:
        super().__init__(game, plan, evening, game_id)
        self._match = game.match
        self._holder = self._first_team  # the team that has the buzzer, or had it at time's up
        self._scores_at_time_up: list[int] = []  # empty during a round
        self._word = ""  # the word that the room must not see yet
        self._is_passed = False
        self._gone: list[Word] = []  # in this round
        self._last_gone: Word | None = None
        self._is_choosing = False  # The last thing that happened was a change of category.

    def after_event(self, event: str, text: str, team: int) -> None:
        super().after_event(event, text, team)
        self._is_choosing = event == "category" or (
            self._is_choosing and event in ("sleep", "wake")
        )
        if self.game.match is not self._match:
            self._begin_match(is_switched_off=event == "sleep")
        if event == "round":
            self._begin_round()
        elif event == "word":
            self._take_word(text)
        elif event == "pass" and not self._is_passed:
            self._is_passed = True
            self.lineup.end_turn(self._holder)
        elif event == "time_up":
            self._scores_at_time_up = list(self._match.scores)
        elif event == "category" or (event == "score" and self.game.shows_last_word):
            self._show_last_word()

    def handle(self, command: Command) -> None:
        if command is Command.SHOW_WORD:
            self._show_last_word()
        else:
            super().handle(command)

    def offers(self) -> tuple[Offer, ...]:
        if self._awaits_bonus():
            return (*super().offers(), Offer(Command.SHOW_WORD, "Show the last word"))
        return super().offers()

    def teams_up(self) -> tuple[int, ...]:
        return () if self._match.winners else (self._team_up(),)

    def cards_in_play(self) -> list[str]:
        game = self.game
        return [game.word] if game.word and game.phase == rules.READY else super().cards_in_play()

    def named(self, scene: Scene) -> Scene:
        team = self._team_up()
        if scene.caption_kind == rules.WINNER or scene.asleep:
            return scene
        if scene.phase != rules.READY:
            return reworded(scene, team=team, heading=self._for_team(team))
        if self._awaits_bonus():
            heading = f"Caught: {self.game.team_name(self._holder)}"
            return reworded(scene, heading=heading, button_line="others: point, bonus?")
        category, up = self.game.category(), self._gives_clues(team)
        if self.game.word:  # It has had its bonus guess.
            last = self.game.word
            return reworded(scene, team=team, heading="Last word", caption=last, button_line=up)
        if self.lineup.up(team):
            return reworded(scene, team=team, heading=category, caption=up, caption_kind=rules.TEAM)
        return reworded(scene, team=team)

    def for_room(self, stage: Stage, scene: Scene, paused: bool) -> Stage:
        stage = super().for_room(stage, scene, paused)
        team = self._team_up()
        category = printable(self.game.category())
        if scene.asleep:
            return stage
        if scene.phase == ROUND:
            last = self._not_secret([self._last_gone] if self._last_gone else [])
            stage = replace(stage, words=last)
            if paused or not scene.guessing:
                return stage
            caption = f"Guess, {self.game.team_name(team)}!"
            if player := self.lineup.up(team):
                caption = f"{player} gives the clues for {self.game.team_name(team)}"
            stage = replace(stage, heading="", goal=f"Words: {category}")
            return replace(stage, caption=printable(caption), kind=rules.TEAM)
        if scene.phase != rules.READY:
            return stage
        up = printable(self._gives_clues(team))
        if self._is_choosing:
            return self._choosing(replace(stage, goal=f"Next: {up}"))
        stage = replace(stage, words=self._round_words())
        if stage.kind == rules.WINNER:
            return stage
        if self._awaits_bonus():
            stage = replace(stage, heading="", goal=f"Next: {up}")
            return replace(stage, caption=self._call(), aside=self._how_to_score())
        return replace(stage, heading="", caption=up, kind=rules.TEAM, goal=f"Words: {category}")

    def hint_words(self, scene: Scene) -> dict[str, str]:
        if scene.phase != rules.READY:
            return {rules.BOTH: ""}
        has_points = any(scene.scores)
        is_unscored = bool(self._scores_at_time_up) and not self._scorers()
        may_score = (is_unscored or self._awaits_bonus()) and not scene.winners
        return {
            rules.RELEASE: "play again" if scene.winners else "start a round",
            rules.SIDE: "" if self._awaits_bonus() else "change the words",
            rules.TEAM_TAP: "score a point" if may_score else "",
            rules.TEAM_HOLD: "take a point back" if has_points else "",
            rules.BOTH: "clear the score"
            if has_points and not (may_score or scene.winners)
            else "",
        }

    def _choosing(self, stage: Stage) -> Stage:
        categories = self.game._deck.categories  # A getter would use a board's memory.
        return replace(
            stage,
            heading="",
            caption="Which words?",
            kind="",
            steps=(),
            choices=tuple(map(printable, categories)),
            marked=self.game._category,
            words=self._not_secret(self._gone[-1:]),
        )

    def _begin_match(self, is_switched_off: bool) -> None:
        self._match = self.game.match
        self._cards_by_turn.clear()
        self._holder = self._first_team
        self._scores_at_time_up = []
        if is_switched_off:
            self._word = ""
            self._gone = []

    def _begin_round(self) -> None:
        self._holder = self._team_up()
        self._scores_at_time_up = []
        self._last_gone = Word(printable(self._word), Word.LAST) if self._word else None
        self._word = ""
        self._gone = []

    def _take_word(self, word: str) -> None:
        if self._word:
            self._put_word_away(Word.PASSED if self._is_passed else Word.GUESSED)
            if not self._is_passed:
                self._cards_by_turn[self._holder, self.lineup.turns_ended] += 1
                self.lineup.end_turn(self._holder)
                self._holder = _other_team(self._holder)
        self._word = word
        self._is_passed = False

    def _show_last_word(self) -> None:
        if self._awaits_bonus():
            self._put_word_away(Word.PASSED if self._is_passed else Word.LAST)
            self.chime = Chime.REVEAL

    def _put_word_away(self, fate: str) -> None:
        self._last_gone = Word(printable(self._word), fate)
        self._gone.append(self._last_gone)
        self._word = ""

    def _awaits_bonus(self) -> bool:
        return bool(self._word) and self.game.phase == rules.READY

    def _scorers(self) -> list[int]:
        """The teams that have gained points since time was up."""
        pairs = zip(self._match.scores, self._scores_at_time_up, strict=False)
        return [team for team, (now, then) in enumerate(pairs, 1) if now > then]

    def _team_up(self) -> int:
        """The team that is guessing, or will start the next round."""
        scorers = self._scorers()
        return _other_team(scorers[0]) if len(scorers) == 1 else self._holder

    def _call(self) -> str:
        if scorers := self._scorers():
            return printable(f"Bonus guess for {self.game.team_name(scorers[0])}")
        return printable(f"{self.game.team_name(self._holder)} got caught!")

    def _how_to_score(self) -> str:
        if self._scorers():
            return "If you guess the last word, tap your button again"
        other = printable(self.game.team_name(_other_team(self._holder)))
        return f"{other}: tap your button for a point, and again if you guess the last word"

    def _round_words(self) -> tuple[Word, ...]:
        hidden = (Word("?", Word.LAST),) if self._word else ()
        return self._not_secret(self._gone) + hidden

    def _not_secret(self, words: list[Word]) -> tuple[Word, ...]:
        """A short list may deal a word again, and then it is a secret again."""
        return tuple(word for word in words if word.text != printable(self._word))
