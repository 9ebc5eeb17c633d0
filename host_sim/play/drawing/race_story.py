"""The story of Chart Race: the board's six places, and the two collections."""

from dataclasses import dataclass, replace
from typing import Any

from game import rules
from game.chart_race.cards import WAYS
from game.interface import BIG_BUTTON
from game.show.scene import Scene
from host_sim import counted
from host_sim.play.drawing.picture import TICK, Place, Stage, printable
from host_sim.play.drawing.story import Story

_SLIP_MS = 1000  # A press this soon after the hand-over is the last performer's double tap.
#: By phase, in place of the headings that are meant for the performer.
_ROOM_HEADINGS = {"Look": "Picking in secret", "Set": "Get ready to guess"}


@dataclass
class _Card:
    artist: str
    note: str
    category: str
    way: str
    owner: int
    won_by: int = 0
    turned_at: int = 0


class RaceStory(Story):
    game: rules.Game

    def __init__(self, game: rules.Game) -> None:
        super().__init__(game)
        self._cards: list[_Card] | None = None  # There are none from a prompt to its verdict.
        self._shown: list[_Card] = []  # in this turn, as Check lists them
        self._on_show: _Card | None = None
        self._collections: list[list[_Card]] = [[], []]
        self._is_over = self._wants_hand = False
        self._handed_at = 0
        self._prompt = ""

    def hear(self, scene: Scene, event: str, text: str) -> None:
        details: dict[str, Any] = scene.event_details or {}
        team, cards = scene.event_team, self._cards or []
        match event:
            case "prompt" | "new_game":
                self._cards, self._prompt = None, text
                if event == "new_game":
                    self._collections = [[], []]
            case "verdict":
                self._cards, self._is_over = [], False
            case "keep":
                card = _Card(
                    text, details.get("note", ""), details["category"], details["way"], team
                )
                self._cards = [*cards, card]
            case "hand_over":
                self._wants_hand, self._handed_at = False, scene.event_at
            case "artist":
                self._shown = []
            case "word":
                self._on_show = card = next(card for card in cards if card.artist == text)
                self._shown += [card] * (card not in self._shown)
            case "score" if self._on_show:
                is_mended = self.game.phase == "Check"
                card = self._shown[self.game.chosen - 1] if is_mended else self._on_show
                card.won_by, card.turned_at = 0 if card.won_by else team, scene.event_at
            case "swap":
                self._swap(team, details["cards"], list(scene.categories))
            case "ask" | "round_over" if event == "round_over" or self.game.phase == "Swap":
                self._end_round(cards, scene.event_at)

    def press(self, button: int, now: int) -> None:
        """Whoever presses in Set has the screen to themselves, and so may see their cards."""
        is_meant = button == BIG_BUTTON and now >= self._handed_at + _SLIP_MS
        self._wants_hand |= is_meant and self.game.phase == "Set"

    def in_public(self, stage: Stage, scene: Scene, paused: bool) -> Stage:
        stage = replace(super().in_public(stage, scene, paused), goal=self._goal())
        if scene.asleep:
            return stage
        if scene.phase == "Verdict":  # The table needs the prompt to settle a challenge.
            return replace(stage, aside=printable(self._prompt))
        if self._cards is None:
            return stage
        if scene.winners:
            return self._finished(stage)
        board = tuple(self._place(team, way, scene) for team in (1, 2) for way in WAYS)
        stage = replace(stage, board=board, heading=_ROOM_HEADINGS.get(scene.phase, stage.heading))
        if scene.phase in ("Look", "Pick"):
            stage = replace(stage, aside=self._needs(scene))
        if scene.phase == "Pick":
            return replace(stage, caption=f"Picking: {len(self._own(scene))} of {len(WAYS)} kept")
        if scene.phase == "Artist" and self._on_show:
            call = "Guess!" if self._on_show.owner == scene.team else "Steal!"
            return replace(stage, caption=f"{call} {self._on_show.way}")
        if scene.phase == "Check":
            options = list(stage.options)
            for at, card in enumerate(self._shown, 1):
                if card.won_by:
                    options[at] = options[at]._replace(text=f"{TICK} {printable(card.artist)}")
            return replace(stage, options=tuple(options))
        return stage

    def in_private(self, stage: Stage, scene: Scene) -> Stage:
        stage = replace(super().in_private(stage, scene), goal=self._goal(), heading=stage.heading)
        if scene.asleep or not (scene.phase == "Pick" or scene.phase == "Set" and self._wants_hand):
            return stage
        own = [card for card in self._own(scene) if not card.won_by]
        if scene.phase == "Set":  # Cards that were stolen are gone, and the other's stay secret.
            stage = replace(stage, board=() if own else stage.board)
        return replace(stage, hand=tuple(map(_face_up, own)))

    def _end_round(self, cards: list[_Card], now: int) -> None:
        for card in [] if self._is_over else cards:
            if card.won_by:
                self._collections[card.won_by - 1].append(card)
            else:
                card.turned_at = now
        self._is_over = True

    def _swap(self, team: int, counts: list[list[int]], categories: list[str]) -> None:
        """The event gives only the counts, so the oldest cards are taken to be the ones that go."""
        for side in (3 - team, team):
            held = self._collections[side - 1]
            for category, count in zip(categories, counts[side - 1], strict=True):
                alike = [card for card in held if card.category == category]
                for card in alike[: max(0, len(alike) - count)]:
                    held.remove(card)
                    self._collections[team - 1] += [card] * (side != team)

    def _own(self, scene: Scene) -> list[_Card]:
        return [card for card in self._cards or [] if card.owner == scene.team]

    def _place(self, team: int, way: str, scene: Scene) -> Place:
        for card in self._cards or []:
            if (card.owner, card.way) == (team, way):
                if card.won_by or self._is_over:
                    return _face_up(card)
                return Place(way, team, True, scene.phase == "Artist" and card is self._on_show)
        return Place(way, team)

    def _goal(self) -> str:
        cards = self.game.setting("cards_to_win")
        return f"First to {counted(cards, 'card')}" if cards else ""

    def _needs(self, scene: Scene) -> str:
        held = scene.cards[scene.team - 1]
        if cards := self.game.setting("cards_to_win"):
            return f"Needs {counted(max(0, cards - sum(held)), 'more card')}"
        lacking = [name for name, count in zip(scene.categories, held, strict=True) if not count]
        return printable(f"Needs {', '.join(lacking) if any(held) else 'one of every category'}")

    def _finished(self, stage: Stage) -> Stage:
        rows = [(", ".join(printable(card.artist) for card in held),) for held in self._collections]
        missed = [printable(card.artist) for card in self._cards or [] if not card.won_by]
        heading = f"Missed in the last round: {', '.join(missed)}" if missed else ""
        return replace(stage, finish=((heading,), *rows))


def _face_up(card: _Card) -> Place:
    artist, note = printable(card.artist), printable(card.note)
    return Place(card.way, card.owner, True, False, artist, note, card.won_by, card.turned_at)
