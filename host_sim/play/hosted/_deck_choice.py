"""The rulebook's deal for Deck of Fame: each player looks at some names, and throws two away.

It is written as a small game, so that all inputs, undo and the hiding of secrets work for it.
"""

from collections.abc import Sequence
from dataclasses import replace

from game import rules
from game.deck_of_fame import DeckOfFame
from game.events import Event
from game.files.settings import Settings
from game.looks import BREATHE, SPIN, WHITE, YELLOW
from game.rules import HOLD, READY, RELEASE, SIDE
from game.show.scene import Scene
from host_sim.play.deal import Hand, Plan
from host_sim.play.drawing.picture import Stage, printable
from host_sim.play.hosted._any_game import HostedGame
from host_sim.play.manual import Manual

THROWN_AWAY = 2
_RULES = (
    "Each player in turn holds the big button, looks alone at some names, and throws two away."
    " The names that are left make the deck, with any that the guests have typed.\n"
    "The side button marks the next name, and a tap throws it away. Before a player has looked, the"
    " side button leaves their choice to chance."
)
_LOOK = "Look"
_DONE = "two thrown"


class DeckChoice(rules.Game):
    title = DeckOfFame.title
    deals_from = DeckOfFame.deals_from
    outcomes = (_DONE,)
    table = {
        READY: {HOLD: ("look", _LOOK), SIDE: ("leave", READY)},
        _LOOK: {SIDE: ("option", _LOOK), RELEASE: ("throw", _LOOK), _DONE: ("hand_over", READY)},
    }
    looks = {READY: (BREATHE, YELLOW), _LOOK: (SPIN, WHITE)}
    button_lines = {READY: "hold: see the names"}
    own_events = {
        "look": Event("see the names"),
        "leave": Event("skip this player", "skip"),
        "ask": Event("", "word", silent_if_second=True),
        "throw": Event("", "skip"),
        "hand_over": Event("", "resume"),
    }
    secret_phases = (_LOOK,)
    holds_keep_phase = True
    waking_press_counts = False

    def __init__(self, settings: Settings, hands: Sequence[Hand]) -> None:
        super().__init__(settings)
        self.note_of = self.open_deck("names").note
        self.kept: list[str] = []
        self._hands = hands
        self._place = 0
        self._in_hand = list(hands[0].names)

    @property
    def player(self) -> str:
        return self._hands[self._place].player

    def act(self, event: str, now: int) -> None:
        hand = self._hands[self._place]
        if event == "throw":
            del self._in_hand[self.chosen]
        super().act(event, now)
        if event in ("leave", "hand_over"):
            self._pass_on()
        elif event == "throw" and len(self._in_hand) == len(hand.names) - THROWN_AWAY:
            self.then(_DONE)
        elif event in ("look", "throw"):
            text = "Throw one away" if event == "look" else "Throw another away"
            question = self.ask(text, list(self._in_hand), now)
            question.notes = [hand.lists[hand.names.index(name)] for name in self._in_hand]

    def heading(self) -> str:
        return self.player if self.phase == _LOOK else self.progress()

    def caption(self) -> str:
        return f"{self.player} picks in secret"

    def progress(self) -> str:
        return f"Player {self._place + 1} of {len(self._hands)}"

    def _pass_on(self) -> None:
        self.kept += self._in_hand[: len(self._hands[self._place].names) - THROWN_AWAY]
        if self._place + 1 == len(self._hands):
            self.over = True
        else:
            self._place += 1
            self._in_hand = list(self._hands[self._place].names)


class HostedDeckChoice(HostedGame):
    game: DeckChoice
    has_turns = True

    def manual(self) -> Manual:
        return Manual(self.game.title, _RULES)

    def next_plan(self) -> Plan:
        return Plan(self._plan.id, self._evening.choices.first_team, chosen=self.game.kept)

    def clue_giver(self) -> str:
        return self.game.player

    def for_room(self, stage: Stage, scene: Scene, paused: bool) -> Stage:
        stage = replace(super().for_room(stage, scene, paused), goal="Picking the names")
        if scene.phase == READY and not scene.asleep:
            return replace(stage, aside="Look at some names, and throw away the two hardest")
        if scene.guessing and not scene.asleep:
            caption = printable(f"{self.game.player} is throwing two names away")
            return replace(stage, heading=self.game.progress(), caption=caption)
        return stage
