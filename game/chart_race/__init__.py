"""Chart Race: all of Top of the Pops. The first team to hold an artist of every category wins.

A performer from each team takes turns to name or sing a song that fits the prompt, and presses.
Teammates may only hum. Running out of time, a repeat, a wrong answer or a wrong challenge loses.

The winner keeps three of nine artists, and the loser three of the rest. Each has 30 seconds: one
artist by a single word, one by lyrics and one on a kazoo, never with a word of the name. Clear your
own, and you may steal the other's. Then a team may give up three of a kind for any one of theirs.
"""

from __future__ import annotations

from game import rules
from game.chart_race import table as declared
from game.chart_race import wording
from game.chart_race.cards import LEAST_LISTS, MOST_LISTS, OFFERED, WAYS, Artists, Card, Round
from game.chart_race.collections import Collections
from game.looks import TEAM_COLOURS
from game.referee import Referee

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from game.files.settings import Settings

if isinstance(__path__, list):  # See game/__init__.py.
    __path__.append(__path__[0] + "/_moved")

_GUESS_MS = 1000  # A guess that comes sooner than this after its card is a slip.


class ChartRace(rules.Game):
    """The teams are 1 and 2, so `3 - team` is the other team."""

    title = "Chart Race"
    table = declared.TABLE
    outcomes = declared.OUTCOMES
    looks = declared.LOOKS
    button_lines = declared.BUTTON_LINES
    own_events = declared.OWN_EVENTS
    own_cues = declared.OWN_CUES
    clocks = {"battle": "battle_seconds", "artist": "artist_seconds"}
    own_settings = {"cards_to_win": (0, 1, 99)}
    setting_labels = {"cards_to_win": "Easy rule: cards to win\nOff: one of each list"}
    deals_from = ("artists", "prompts")
    list_needs = (LEAST_LISTS, MOST_LISTS, OFFERED)
    scoring_teams = 2
    secret_phases = ("Pick", "Artist")
    ticking_phases = ("Battle",)
    team_buttons = needs_screen = keeps_record = True
    holds_keep_phase = both_goes_first = True
    waking_press_counts = late_side_counts = False

    _round: Round
    _nine: list[Card]
    _shown_at = 0  # when the prompt or the card appeared

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._referee = Referee(self)
        self._artists = Artists(self.open_deck("artists", wording.ADVICE))
        self._save: Callable[[str], None] = lambda record: None
        self._stock(self._artists.draw())
        self._new_match()

    def use_record(self, record: str, save: Callable[[str], None]) -> None:
        self._save = save
        self.match.round = self._held.restore(record)
        self.match.scores = self._held.totals()
        self._saved = self._held.copy()

    def recover(self) -> None:
        """What was won stays won, and a new round begins."""
        if self.phase != "Over":
            super().recover()
            self.match.team = 0
            self._stock(self._nine or self._artists.draw())

    def rules_under(self, phase: str) -> dict[str, tuple[str, str]]:
        if phase == "Look" and self._round.kept:  # It is too late to go back to the verdict.
            return {rules.HOLD: self.table[phase][rules.HOLD]}
        return self.table[phase]

    def refusal(self, gesture: str, team: int, now: int) -> str:
        phase = self.phase
        if phase == rules.READY and not self._nine:
            return "No artists"
        if gesture == rules.TEAM_PRESS and phase == "Battle":
            return self._referee.refusal(team, now - self._referee.answered_at)
        if gesture == rules.TEAM_PRESS and phase == "Face-off":
            return rules.TOO_SOON if now < self._shown_at + rules.DOUBLE_SLAP_MS else ""
        is_guess = gesture == rules.PRESS and phase == "Artist"
        return rules.TOO_SOON if is_guess and now < self._shown_at + _GUESS_MS else ""

    def act(self, event: str, now: int) -> None:
        if event in self._HANDLERS:
            self._HANDLERS[event](self, self.match.team, now)
        else:
            super().act(event, now)
        if event == "round_over":  # Dealing from inside a handler would overflow a board's stack.
            self._stock(self._artists.draw())

    # 1. The performers battle, and the table says who won.

    def _on_prompt(self, team: int, now: int) -> None:
        self._shown_at = now
        self._referee.end_battle()
        self._referee.act("prompt", now)
        if not self._referee.prompt:
            self.emit("prompt", now, "")

    def _on_battle(self, team: int, now: int) -> None:
        self._referee.act("battle", now)

    def _on_challenge(self, team: int, now: int) -> None:
        self._referee.act("challenge", now)
        self._ask_verdict(team, now)

    def _on_time_up(self, team: int, now: int) -> None:
        self.announce("time_up", now)
        if self.phase == "Verdict":
            self._ask_verdict(team, now)
        else:
            wording.ask_check(self, self._round.shown, now)

    def _ask_verdict(self, team: int, now: int) -> None:
        """Each option is an outcome and a team. Only a frozen clock can be carried on."""
        last = self._referee.answered or 1
        self._verdicts = [("carry on", 0)] if self.clock.length else []
        self._verdicts += [("a team", last), ("a team", 3 - last), ("battle again", 0)]
        self.match.team = 0
        wording.ask_verdict(self, self._verdicts, now)

    def _on_decide(self, team: int, now: int) -> None:
        outcome, self.match.team = self._verdicts[self.chosen]
        if outcome != "carry on":
            self.clock.clear()
        elif self._referee.answered:
            self.match.team = 3 - self._referee.answered
        self.then(outcome)

    def _on_verdict(self, team: int, now: int) -> None:
        self._round = Round(team, self._nine)
        self.announce("verdict", now, team)
        self.announce("hand_over", now, team)

    # 2. The winner keeps three of nine cards, and the loser three of the rest.

    def _on_look(self, team: int, now: int) -> None:
        self._nine = []
        wording.ask_pick(self, self._round.next_way(), self._choices(team), now)

    def _on_keep(self, team: int, now: int) -> None:
        cards = self._round
        card = self._choices(team)[self.chosen]
        cards.keep(card, team)
        self._emit_card("keep", card, now, team)
        if len(cards.kept) % len(WAYS):
            wording.ask_pick(self, cards.next_way(), self._choices(team), now)
        else:
            self.then("three kept" if team == cards.first else "six kept")

    def _on_hand_over(self, team: int, now: int) -> None:
        self.match.team = 3 - team
        self.announce("hand_over", now, 3 - team)

    def _choices(self, team: int) -> list[Card]:
        """The cards on offer. Those that the team needs come first."""
        offered = self._round.offered
        needed = [card for card in offered if self._held.needs(team, card.category)]
        return needed + [card for card in offered if card not in needed]

    # 3. Each performs for 30 seconds, and may then mend a slip in the score.

    def _on_artist(self, team: int, now: int) -> None:
        self._round.shown = []
        self.announce("artist", now, team)
        self._show_next(team, now)

    def _on_guess(self, team: int, now: int) -> None:
        self.score(team, now, self._toggle(self._round.on_show, team))
        self._show_next(team, now)

    def _on_skip(self, team: int, now: int) -> None:
        self.announce("skip", now)
        self._show_next(team, now)

    def _on_turn_over(self, team: int, now: int) -> None:
        self.announce("turn_over", now)
        wording.ask_check(self, self._round.shown, now)

    def _on_mend(self, team: int, now: int) -> None:
        """The first option is "Go on", and the others are the cards that were shown."""
        cards = self._round
        if self.chosen:
            self.score(team, now, self._toggle(cards.shown[self.chosen - 1], team))
            wording.ask_check(self, cards.shown, now)
        elif team == cards.first and cards.in_reach(3 - team):
            self.then("second turn")
        else:
            earlier = self._held.swaps_first(cards.first)
            self._chances, self._swapped = [earlier, 3 - earlier], False
            self._next_chance()

    def _show_next(self, team: int, now: int) -> None:
        if self._round.in_reach(team):
            self._shown_at = now
            self._emit_card("word", self._round.show_next(team), now)
        else:
            self.then("no card left")

    def _emit_card(self, event: str, card: Card, now: int, team: int = 0) -> None:
        self.event_details = {"category": self._held.categories[card.category], "way": card.way}
        self.emit(event, now, card.artist, team)

    def _toggle(self, card: Card, team: int) -> int:
        """Wins a card, or puts back one that was won. Returns the points."""
        points = -1 if card.won_by else 1
        if card.owner != team:
            self.shown_as = "steal"
        elif self._held.needs(team, card.category):
            self.shown_as = "new_category"
        card.won_by = 0 if card.won_by else team
        self._held.add(team, card.category, points)
        self.event_details = {"cards": self._held.copy()}
        return points

    # 4. Each team may give up three cards of a kind for one of the other's.

    def _on_offer(self, team: int, now: int) -> None:
        wording.ask_swap(self, self._held, now)

    def _on_swap(self, team: int, now: int) -> None:
        """The first option is "No swap"."""
        held = self._held
        if self.chosen:
            held.swap(team, held.on_offer(team)[self.chosen - 1])
            self.match.scores = held.totals()
            self.event_details = {"cards": held.copy()}
            self.announce("swap", now, team)
            if not (self._swapped or self._chances):  # The earlier team may now think again.
                self._chances = [3 - team]
            self._swapped = True
        self._next_chance()

    def _next_chance(self) -> None:
        while self._chances:
            self.match.team = self._chances.pop(0)
            if self._held.on_offer(self.match.team):
                self.then("a team may swap")
                return
        self.then("no more swaps")

    # 5. The round ends. A team that has what it needs wins; if both have, the battle's winner does.

    def _on_round_over(self, team: int, now: int) -> None:
        held, first = self._held, self._round.first
        del self._round  # A Pico W needs the room that these cards take.
        self.match.team = 0
        self._winners = [team for team in (first, 3 - first) if held.is_complete(team)][:1]
        # Save before anything else can fail, and before the cue, which a save would hold up.
        if self._winners:
            self._save("")
        elif self._saved != held.counts:  # Each write wears a board's flash.
            self._save(held.record(self.match.round + 1))
            self._saved = held.copy()
        self.announce("round_over", now)
        if self._winners:
            self.then(rules.WON)
        else:
            self.match.round += 1

    def _on_winner(self, team: int, now: int) -> None:
        self.win(self._winners, now)

    def _on_new_game(self, team: int, now: int) -> None:
        self._save("")
        self._new_match()
        self.announce("new_game", now)

    def _new_match(self) -> None:
        self._held = Collections(self._artists.categories, self.setting("cards_to_win"))
        self._saved = self._held.copy()
        self.match = match = rules.Match(2)
        match.round = 1
        if self._nine:
            match.categories, match.cards = self._held.categories, self._held.counts

    def _stock(self, nine: list[Card]) -> None:
        """Keeps the next round's cards. They are drawn early, so no round starts without them."""
        self._nine = nine
        if not nine:
            self.warnings.append(wording.lack(self._artists.categories))

    #: Each handler is given the team whose turn it is, and the time.
    _HANDLERS = {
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
        "mend": _on_mend,
        "offer": _on_offer,
        "swap": _on_swap,
        "round_over": _on_round_over,
        "winner": _on_winner,
        "new_game": _on_new_game,
    }

    # What the ring and the screen show.

    def look(self) -> tuple[str, int]:
        motion, colour = self._referee.look()
        return motion, TEAM_COLOURS[self.match.team - 1] if self.match.team else colour

    def segments(self) -> Sequence[int]:
        """The ring is the board: the teams start from the top, each down its own side."""
        halves = []
        for colour, held in zip(TEAM_COLOURS, self._held.counts):
            unwon = 0x101010 if self.phase == "Face-off" else colour >> 4 & 0x0F0F0F
            halves.append([colour if count else unwon for count in held] or [unwon])
        return halves[0] + list(reversed(halves[1]))

    def heading(self) -> str:
        return wording.heading(self, self._round.on_show if self.phase == "Artist" else None)

    def caption(self) -> str:
        if self.phase == "Artist":
            return self._round.on_show.artist
        if self.phase == rules.READY and not self._nine:
            return wording.NEEDS_ARTISTS
        return wording.caption(self, self._referee.prompt)

    def caption_kind(self) -> str:
        return rules.TEAM if self.phase in ("Look", "Set") else super().caption_kind()


GAME = ChartRace
