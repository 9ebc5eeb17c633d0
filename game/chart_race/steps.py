"""The steps of a round of Chart Race, in the rulebook's order: a handler for each event."""

from __future__ import annotations

from game import rules
from game.chart_race import table, wording
from game.chart_race.cards import WAYS, Card, Collections, Round
from game.referee import Referee

_GUESS_MS = 1000  # A guess this soon after its card appears is taken as an accident.


class Steps:
    """The teams are 1 and 2, so `3 - team` is the other team."""

    held: Collections
    nine: list[Card]  # the next round's cards, drawn early so that a round always has them
    cards: Round  # exists only from the verdict to the end of the round
    _shown_at = 0  # when the prompt or the card appeared

    def __init__(self, game: rules.Game) -> None:
        self._game = game
        self.referee = Referee(game)

    def refusal(self, gesture: str, team: int, now: int) -> str:
        phase = self._game.phase
        if phase == rules.READY and not self.nine:
            return "No artists"
        if gesture == rules.TEAM_PRESS and phase == table.BATTLE:
            return self.referee.refusal(team, now - self.referee.answered_at)
        if gesture == rules.TEAM_PRESS and phase == table.FACE_OFF:
            return rules.TOO_SOON if now < self._shown_at + rules.DOUBLE_SLAP_MS else ""
        is_guess = gesture == rules.PRESS and phase == table.ARTIST
        return rules.TOO_SOON if is_guess and now < self._shown_at + _GUESS_MS else ""

    # 1. The performers battle, and the table says who won.

    def _on_prompt(self, team: int, now: int) -> None:
        self._shown_at = now
        self.referee.end_battle()
        self.referee.act("prompt", now)
        if not self.referee.prompt:
            self._game.emit("prompt", now, "")

    def _on_battle(self, team: int, now: int) -> None:
        self.referee.act("battle", now)

    def _on_challenge(self, team: int, now: int) -> None:
        self.referee.act("challenge", now)
        self._ask_verdict(team, now)

    def _on_time_up(self, team: int, now: int) -> None:
        self._game.announce("time_up", now)
        if self._game.phase == table.VERDICT:
            self._ask_verdict(team, now)
        else:
            wording.ask_check(self._game, self.cards.shown, now)

    def _ask_verdict(self, team: int, now: int) -> None:
        """Each option is (outcome, team). "carry on" is offered only if the clock is frozen."""
        last = self.referee.answered or 1
        self._verdicts = [("carry on", 0)] if self._game.clock.length else []
        self._verdicts += [("a team", last), ("a team", 3 - last), ("battle again", 0)]
        self._game.match.team = 0
        wording.ask_verdict(self._game, self._verdicts, now)

    def _on_decide(self, team: int, now: int) -> None:
        outcome, self._game.match.team = self._verdicts[self._game.chosen]
        if outcome != "carry on":
            self._game.clock.clear()
        elif self.referee.answered:
            self._game.match.team = 3 - self.referee.answered
        self._game.then(outcome)

    def _on_verdict(self, team: int, now: int) -> None:
        self.cards = Round(team, self.nine)
        self._game.announce("verdict", now, team)
        self._game.announce("hand_over", now, team)

    # 2. The winner keeps three of nine cards, and the loser three of the rest.

    def _on_look(self, team: int, now: int) -> None:
        self.nine = []
        wording.ask_pick(self._game, self.cards.next_way(), self._choices(team), now)

    def _on_keep(self, team: int, now: int) -> None:
        cards = self.cards
        card = self._choices(team)[self._game.chosen]
        cards.keep(card, team)
        self._emit_card("keep", card, now, team)
        if len(cards.kept) % len(WAYS):
            wording.ask_pick(self._game, cards.next_way(), self._choices(team), now)
        else:
            self._game.then("three kept" if team == cards.first else "six kept")

    def _on_hand_over(self, team: int, now: int) -> None:
        self._game.match.team = 3 - team
        self._game.announce("hand_over", now, 3 - team)

    def _choices(self, team: int) -> list[Card]:
        """The cards on offer. Those that the team needs come first."""
        offered = self.cards.offered
        needed = [card for card in offered if self.held.needs(team, card.category)]
        return needed + [card for card in offered if card not in needed]

    # 3. Each performs for 30 seconds, and may then fix a slip in the score.

    def _on_artist(self, team: int, now: int) -> None:
        self.cards.shown = []
        self._game.announce("artist", now, team)
        self._show_next(team, now)

    def _on_guess(self, team: int, now: int) -> None:
        self._game.score(team, now, self._toggle(self.cards.on_show, team, now))
        self._show_next(team, now)

    def _on_skip(self, team: int, now: int) -> None:
        self._game.announce("skip", now)
        self._show_next(team, now)

    def _on_turn_over(self, team: int, now: int) -> None:
        self._game.announce("turn_over", now)
        wording.ask_check(self._game, self.cards.shown, now)

    def _on_correct(self, team: int, now: int) -> None:
        """The first option is "Go on", and the others are the cards that were shown."""
        cards = self.cards
        if self._game.chosen:
            self._game.score(team, now, self._toggle(cards.shown[self._game.chosen - 1], team, now))
            wording.ask_check(self._game, cards.shown, now)
        elif team == cards.first and cards.in_reach(3 - team):
            self._game.then("second turn")
        else:
            cards.ended_at = now
            if self._game.keeps_history:
                for card in cards.kept:
                    if card.won_by:
                        self.held.cards[card.won_by - 1].append(card)
            earlier = self.held.swaps_first(cards.first)
            self._teams_to_offer = [earlier, 3 - earlier]
            self._swapped = False
            self._offer_next_swap()

    def _show_next(self, team: int, now: int) -> None:
        if self.cards.in_reach(team):
            self._shown_at = now
            self._emit_card("word", self.cards.show_next(team), now)
        else:
            self._game.then("no card left")

    def _emit_card(self, event: str, card: Card, now: int, team: int = 0) -> None:
        self._game.event_details = {
            "category": self.held.categories[card.category],
            "way": card.way,
        }
        self._game.emit(event, now, card.artist, team)

    def _toggle(self, card: Card, team: int, now: int) -> int:
        """Wins a card, or puts back one that was won. Returns the points."""
        points = -1 if card.won_by else 1
        if card.owner != team:
            self._game.shown_as = "steal"
        elif self.held.needs(team, card.category):
            self._game.shown_as = "new_category"
        card.won_by = 0 if card.won_by else team
        card.turned_at = now
        self.held.add(team, card.category, points)
        self._game.event_details = {"cards": self.held.copy()}
        return points

    # 4. Each team may give up three cards of a kind for one of the other's.

    def _on_offer(self, team: int, now: int) -> None:
        wording.ask_swap(self._game, self.held, self.cards.first, now)

    def _on_swap(self, team: int, now: int) -> None:
        """The first option is "No swap"."""
        collections = self.held
        if self._game.chosen:
            collections.swap(team, collections.on_offer(team)[self._game.chosen - 1])
            self._game.match.scores = collections.totals()
            self._game.event_details = {"cards": collections.copy()}
            self._game.announce("swap", now, team)
            # If only the second team swapped, the first team gets another chance.
            if not self._swapped and not self._teams_to_offer:
                self._teams_to_offer = [3 - team]
            self._swapped = True
        self._offer_next_swap()

    def _offer_next_swap(self) -> None:
        while self._teams_to_offer:
            self._game.match.team = self._teams_to_offer.pop(0)
            if self.held.on_offer(self._game.match.team):
                self._game.then("a team may swap")
                return
        self._game.then("no more swaps")

    #: Keyed by event. Each handler takes the team whose turn it is, and the time.
    HANDLERS = {
        "prompt": _on_prompt,
        "battle": _on_battle,
        "challenge": _on_challenge,
        "time_up": _on_time_up,
        "go_back": _ask_verdict,
        "decide": _on_decide,
        "verdict": _on_verdict,
        "look": _on_look,
        "keep": _on_keep,
        "hand_over": _on_hand_over,
        "artist": _on_artist,
        "guess": _on_guess,
        "skip": _on_skip,
        "turn_over": _on_turn_over,
        "correct": _on_correct,
        "offer": _on_offer,
        "swap": _on_swap,
    }
