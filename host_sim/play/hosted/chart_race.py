"""Chart Race on the laptop: the performers, the board, and at the end the two collections."""

from dataclasses import replace

from game import rules
from game.chart_race import ChartRace
from game.chart_race.cards import WAYS, Card, Round
from game.chart_race.table import ARTIST, BATTLE, CHECK, FACE_OFF, LOOK, OVER, PICK, SET, VERDICT
from game.interface import BIG_BUTTON
from game.show.scene import Scene
from host_sim import counted
from host_sim.play.drawing.picture import TICK, Option, Place, Stage, printable
from host_sim.play.hosted._any_game import HostedGame, reworded
from host_sim.play.plug import Chime

_DOUBLE_TAP_MS = 1000  # A press this soon after the hand-over is still the last player's.
#: By phase, in place of the headings that are meant for the performer.
_ROOM_HEADINGS = {LOOK: "Picking in secret", SET: "Get ready to guess"}


class HostedChartRace(HostedGame):
    game_class = ChartRace
    blurb = "Sing, hum and name artists, to collect one of every category"
    game: ChartRace
    has_turns = True
    #: The round and the team whose performer has asked to see their cards again.
    _hand_asked_by: tuple[Round | None, int] = (None, 0)

    def before_press(self, button: int, scene: Scene, now: int) -> None:
        game = self.game
        is_meant = not scene.asleep and now >= scene.event_at + _DOUBLE_TAP_MS
        if game.phase == SET and button == BIG_BUTTON and is_meant:
            self._hand_asked_by = (game.round_on_show(), game.match.team)

    def after_event(self, event: str, text: str, team: int) -> None:
        super().after_event(event, text, team)
        cards = self.game.round_on_show()
        if event == "round_over":
            self.lineup.end_turn(1, 2)
        elif event == "score" and cards and self.game.phase == ARTIST:
            self.chime = Chime.REVEAL if cards.on_show.owner == team else Chime.STEAL

    def teams_up(self) -> tuple[int, ...]:
        if self.game.phase == OVER:
            return ()
        return (self.game.match.team,) if self.game.match.team else (1, 2)

    def is_humming(self) -> bool:
        """Teammates may hum in a battle, and a performer hums for the Kazoo card."""
        cards = self.game.round_on_show()
        if cards and self.game.phase == ARTIST:
            return cards.on_show.way == WAYS[-1]
        return self.game.phase == BATTLE

    def named(self, scene: Scene) -> Scene:
        player = self.lineup.up(scene.team)
        if scene.phase == rules.READY and self.game.steps.nine:
            return reworded(scene, caption=self._pairing() or scene.caption)
        if scene.phase == FACE_OFF:
            return reworded(scene, heading=self._pairing() or scene.heading)
        if not player:
            return scene
        if scene.phase in (LOOK, SET):
            what = "look alone" if scene.phase == LOOK else "perform"
            return reworded(scene, caption=f"{player} to {what}")
        if scene.phase == ARTIST:
            return reworded(scene, heading=f"{scene.heading}: {player}")
        return reworded(scene, heading=self._for_team(scene.team))

    def for_room(self, stage: Stage, scene: Scene, paused: bool) -> Stage:
        stage = replace(super().for_room(stage, scene, paused), goal=self._goal())
        cards = self.game.round_on_show()
        if scene.asleep:
            return stage
        if scene.phase == VERDICT:  # The players need the prompt to settle a challenge.
            return replace(stage, aside=printable(self.game.steps.referee.prompt))
        if scene.phase == FACE_OFF and self._pairing():
            return replace(stage, aside=self.game.heading())
        if not cards:
            return stage
        if scene.winners:
            return replace(stage, finish=self._collections(cards))
        board = tuple(self._place(cards, team, way) for team in (1, 2) for way in WAYS)
        heading = _ROOM_HEADINGS.get(scene.phase, stage.heading)
        if scene.phase in (PICK, ARTIST):
            heading = printable(self._for_team(scene.team))
        return self._with_progress(replace(stage, board=board, heading=heading), scene, cards)

    def for_clue_giver(self, stage: Stage, scene: Scene) -> Stage:
        shown = super().for_clue_giver(stage, scene)
        return replace(shown, goal=self._goal(), heading=stage.heading, hand=self.hand(scene))

    def hand(self, scene: Scene) -> tuple[Place, ...]:
        cards = self.game.round_on_show()
        is_asked_for = scene.phase == SET and self._hand_asked_by == (cards, scene.team)
        if not cards or not (scene.phase == PICK or is_asked_for):
            return ()
        own = [card for card in cards.kept if card.owner == scene.team and not card.won_by]
        return tuple(self._face_up(card, 0) for card in own)

    def press_hint(self, scene: Scene) -> str:
        return "see your cards" if scene.phase == SET else ""

    def _pairing(self) -> str:
        """Empty if there are no players."""
        if not any(self.lineup.members.values()):
            return ""
        return f"{self._player_or_team(1)} against {self._player_or_team(2)}"

    def _with_progress(self, stage: Stage, scene: Scene, cards: Round) -> Stage:
        if scene.phase == LOOK:
            return replace(stage, aside=self._needs(scene.team))
        if scene.phase == PICK:
            kept = sum(card.owner == scene.team for card in cards.kept)
            caption = f"Picking: {kept} of {len(WAYS)} kept"
            return replace(stage, caption=caption, aside=self._needs(scene.team))
        if scene.phase == ARTIST:
            call = "Guess!" if cards.on_show.owner == scene.team else "Steal!"
            return replace(stage, caption=f"{call} {cards.on_show.way}")
        if scene.phase == CHECK:
            return replace(stage, options=_with_names_of_won(stage.options, cards.shown))
        return stage

    def _place(self, cards: Round, team: int, way: str) -> Place:
        for card in cards.kept:
            if (card.owner, card.way) != (team, way):
                continue
            if card.won_by:
                return self._face_up(card, card.turned_at)
            if cards.ended_at:
                return self._face_up(card, cards.ended_at)
            is_up = self.game.phase == ARTIST and card is cards.on_show
            return Place(way, team, is_filled=True, is_up=is_up)
        return Place(way, team)

    def _face_up(self, card: Card, turned_at: int) -> Place:
        note_of = self.game.note_of
        return Place(
            card.way,
            card.owner,
            is_filled=True,
            artist=printable(card.artist),
            note=printable(note_of(card.artist)) if note_of else "",
            won_by=card.won_by,
            turned_at=turned_at,
        )

    def _goal(self) -> str:
        cards = self.game.setting("cards_to_win")
        return f"First to {counted(cards, 'card')}" if cards else ""

    def _needs(self, team: int) -> str:
        held = self.game.steps.held
        count = held.totals()[team - 1]
        if goal := self.game.setting("cards_to_win"):
            return f"Needs {counted(max(0, goal - count), 'more card')}"
        if not count:
            return "Needs one of every category"
        lacking = [name for index, name in enumerate(held.categories) if held.needs(team, index)]
        return printable(f"Needs {', '.join(lacking)}")

    def _collections(self, last_round: Round) -> tuple[tuple[str, ...], ...]:
        missed = [card for card in last_round.kept if not card.won_by]
        heading = f"Missed in the last round: {_names(missed)}" if missed else ""
        return (heading,), *((_names(cards),) for cards in self.game.steps.held.cards)


def _names(cards: list[Card]) -> str:
    return ", ".join(printable(card.artist) for card in cards)


def _with_names_of_won(options: tuple[Option, ...], shown: list[Card]) -> tuple[Option, ...]:
    """Check's first option is "Go on", and the others are the cards that were shown."""
    named = list(options)
    for place, card in enumerate(shown, 1):
        if card.won_by:
            named[place] = named[place]._replace(text=f"{TICK} {printable(card.artist)}")
    return tuple(named)
