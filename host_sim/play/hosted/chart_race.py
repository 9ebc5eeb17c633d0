"""Chart Race on the laptop: the performers, the board, and at the end the two collections."""

from dataclasses import replace

from game import rules
from game.chart_race import ChartRace
from game.chart_race.cards import SWAP_COST, WAYS, Round
from game.chart_race.table import (
    ARTIST,
    BATTLE,
    CHECK,
    FACE_OFF,
    LOOK,
    OVER,
    PICK,
    SET,
    SWAP,
    VERDICT,
)
from game.interface import BIG_BUTTON
from game.show.scene import Scene
from host_sim import counted
from host_sim.play.drawing.picture import TIME_UP, Option, Place, Stage, printable
from host_sim.play.hosted import _how_to_play, _race_board
from host_sim.play.hosted._any_game import HostedGame, got, reworded
from host_sim.play.hosted.boxed import ANSWERING, WRONG_LOSES
from host_sim.play.plug import Chime

_DOUBLE_TAP_MS = 1000  # A press this soon after the hand-over is still the last player's.
_ONE_WORD, _LYRICS, _KAZOO = WAYS
#: For each way to give a clue: the words for picking a card, for performing, and for guessing.
_PICKS = {_ONE_WORD: "to give in one word", _LYRICS: "to give by their lyrics", _KAZOO: "to hum"}
_CLUES = {_ONE_WORD: "give one word", _LYRICS: "give their lyrics", _KAZOO: "hum their song"}
_CALLS = {_ONE_WORD: "from one word", _LYRICS: "from the lyrics", _KAZOO: "from the tune"}
_DOING = {LOOK: "picks next, in secret", PICK: "is picking three artists", SET: "performs next"}
_LAST_WINS = "Whoever named the last song wins"


class HostedChartRace(HostedGame):
    game_class = ChartRace
    blurb = "Sing, hum and name artists, to collect one of every category"
    game: ChartRace
    has_turns = True
    steps = _how_to_play.CHART_RACE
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
        if event == "round_over" and cards:
            self._count_cards(cards)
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
            return cards.on_show.way == _KAZOO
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
        if not cards:
            return self._battle(stage, scene)
        if scene.winners:
            collections = _race_board.collections(self.game)
            return replace(stage, collections=collections, aside=_missed(cards))
        stage = replace(stage, heading="", board=_race_board.board(self.game, cards))
        if scene.phase == CHECK:
            return self._check(stage, scene, cards)
        if scene.phase == SWAP:
            return self._swap(stage, scene, cards)
        if scene.phase in (rules.READY, OVER):
            turns_ended = self.lineup.turns_ended - 1
            results = [
                self._got(team, turns_ended, cards) for team in (cards.first, 3 - cards.first)
            ]
            stage = replace(stage, round=f"After round {scene.round - 1}")
            return replace(stage, caption=", ".join(results), aside=f"Next: {self._next_battle()}")
        return self._turn(stage, scene, cards)

    def for_clue_giver(self, stage: Stage, scene: Scene) -> Stage:
        shown = replace(super().for_clue_giver(stage, scene), goal=self._goal())
        cards = self.game.round_on_show()
        if cards and scene.phase == PICK and scene.guessing:
            shown = replace(shown, caption=f"Pick an artist {_PICKS[cards.next_way()]}")
        elif cards and scene.phase == ARTIST:
            stealing = "" if cards.on_show.owner == scene.team else "Steal! "
            player = printable(self._player_or_team(scene.team))
            shown = replace(shown, heading=f"{stealing}{player}, {_CLUES[cards.on_show.way]}")
        return replace(shown, hand=self.hand(scene))

    def hint_words(self, scene: Scene) -> dict[str, str]:
        answer = {FACE_OFF: "I have a song", BATTLE: "I named a song"}.get(scene.phase, "")
        if answer:
            side = "challenge" if scene.phase == BATTLE else "another topic"
            return {rules.PRESS: answer, rules.TEAM_PRESS: answer, rules.SIDE: side, rules.BOTH: ""}
        if scene.phase == rules.READY:
            words = {rules.TEAM_PRESS: "", rules.SIDE: "", rules.PRESS: "start the round"}
            return words | {rules.BOTH: "new game" if any(scene.scores) else ""}
        return {
            LOOK: {rules.HOLD: "see the artists", rules.SIDE: "wrong winner? Go back"},
            SET: {rules.HOLD: f"start your {scene.lengths['artist'] // 1000} seconds"},
            ARTIST: {rules.PRESS: "they got it", rules.SIDE: "try another card"},
        }.get(scene.phase, {})

    def hand(self, scene: Scene) -> tuple[Place, ...]:
        cards = self.game.round_on_show()
        is_asked_for = scene.phase == SET and self._hand_asked_by == (cards, scene.team)
        if not cards or not (scene.phase == PICK or is_asked_for):
            return ()
        own = [card for card in cards.kept if card.owner == scene.team and not card.won_by]
        return tuple(_race_board.face_up(self.game, card, 0) for card in own)

    def press_hint(self, scene: Scene) -> str:
        return "see your cards" if scene.phase == SET else ""

    def _pairing(self) -> str:
        """Empty if there are no players."""
        if not any(self.lineup.members.values()):
            return ""
        return f"{self._player_or_team(1)} against {self._player_or_team(2)}"

    def _next_battle(self) -> str:
        return printable(self._pairing()) or "each team chooses a performer"

    def _battle(self, stage: Stage, scene: Scene) -> Stage:
        if scene.phase == VERDICT:  # The players need the topic to settle a challenge.
            heading, aside = ("Challenge!", WRONG_LOSES) if scene.length else (TIME_UP, _LAST_WINS)
            topic = printable(self.game.steps.referee.prompt)
            aside += f". The topic: {topic}" if topic else ""
            stage = replace(stage, caption="Who won the battle?", is_for_host=True)
            return replace(stage, heading=heading, aside=aside)
        if scene.phase == FACE_OFF:
            heading = printable(self._pairing()) or "The topic"
            return replace(
                stage, heading=heading, aside="Think of a song that fits. Name it, then press"
            )
        if scene.phase == BATTLE:
            heading = printable(self._for_team(scene.team)) if scene.team else "The topic"
            return replace(stage, heading=heading, aside=ANSWERING)
        if scene.phase != rules.READY or not self.game.steps.nine:
            return replace(stage, steps=())
        caption = self._next_battle()
        return replace(stage, heading="", caption=caption[0].upper() + caption[1:])

    def _turn(self, stage: Stage, scene: Scene, cards: Round) -> Stage:
        player = printable(self._player_or_team(scene.team))
        if scene.phase == LOOK and not cards.kept:
            aside = "The winner picks three artists first, in secret"
            return replace(stage, caption=f"{player} wins the battle!", aside=aside, board=())
        if scene.phase == ARTIST:
            call = "Guess" if cards.on_show.owner == scene.team else "Steal it! Guess"
            caption = f"{call} {_CALLS[cards.on_show.way]}"
            return replace(stage, heading=printable(self._for_team(scene.team)), caption=caption)
        if scene.phase in _DOING:  # A user's game that is built on this may have other phases.
            return replace(stage, caption=f"{player} {_DOING[scene.phase]}")
        return stage

    def _check(self, stage: Stage, scene: Scene, cards: Round) -> Stage:
        """Asks whether the score is right: "yes", then one correction for each card shown."""
        options = ["Yes, go on"]
        for card in cards.shown:
            whose = "the" if card.owner == scene.team else "their"
            if card.won_by:
                options.append(f"No, {printable(card.artist)} was not guessed")
            else:
                options.append(f"No, {whose} “{card.way}” card was guessed too")
        has_turn_next = scene.team == cards.first and cards.in_reach(3 - scene.team)
        following = printable(self._player_or_team(3 - scene.team))
        return replace(
            stage,
            heading=self._got(scene.team, self.lineup.turns_ended, cards),
            caption="Is that right?",
            options=tuple(Option(text, "", False) for text in options),
            aside=f"Next: {following} performs" if has_turn_next else "",
            is_for_host=True,
        )

    def _swap(self, stage: Stage, scene: Scene, cards: Round) -> Stage:
        held, (no_swap, *offers) = self.game.steps.held, stage.options
        price = f"{SWAP_COST} of your {printable(held.categories[held.biggest(scene.team)])} cards"
        others = printable(self.game.team_name(3 - scene.team))
        would_lose = held.winner(cards.first) == 3 - scene.team
        return replace(
            stage,
            heading=printable(self.game.team_name(scene.team)),
            caption=f"Swap {price} for one of theirs?",
            options=(no_swap, *(offer._replace(text=f"Take: {offer.text}") for offer in offers)),
            aside=f"With no swap, the game goes to {others}" if would_lose else _missed(cards),
        )

    def _got(self, team: int, turns_ended: int, cards: Round) -> str:
        return got(self._who_had_turn(team, turns_ended), _won_by(team, cards))

    def _count_cards(self, cards: Round) -> None:
        for team in (1, 2):
            self._cards_by_turn[team, self.lineup.turns_ended] = _won_by(team, cards)
        self._battles_won.add((cards.first, self.lineup.turns_ended))

    def _goal(self) -> str:
        cards = self.game.setting("cards_to_win")
        if cards:
            return f"First to {counted(cards, 'card')}"
        return "" if self._has_begun else "Win one of every category"


def _missed(cards: Round) -> str:
    missed = ", ".join(printable(card.artist) for card in cards.kept if not card.won_by)
    return f"Missed in the last round: {missed}" if missed else ""


def _won_by(team: int, cards: Round) -> int:
    return sum(card.won_by == team for card in cards.kept)
