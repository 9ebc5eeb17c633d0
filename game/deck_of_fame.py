"""Deck of Fame: get your team to guess as many names as you can. Each name comes up three times.

They must guess the name in full. The clue-giver changes each turn, and a name that was not guessed
is not discussed.

Round 1: say anything but a part of the name, a rhyme or its letters. {side_in_round_1}

Round 2: one word, and one guess. Round 3: mime and hum, and one guess. In these the side button
skips. A turn has {turn_seconds} seconds. Tap for each name that they guess; the most points wins.
"""

from __future__ import annotations

import random

from game import rules
from game.files.deck import Deck  # Imported early, before long tunes can fill the heap.
from game.looks import BREATHE, NARROW, STILL, TEAM_COLOURS, WHITE, YELLOW
from game.rules import BOTH, HOLD, PRESS, READY, RELEASE, RUNS_OUT, SIDE, TIMER, Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from game.files.settings import Settings
    from game.rules import Rules

TURN = "Turn"
BETWEEN = "Between"
OVER = "Over"
_ILLEGAL_CLUE = "side in round 1"
_ALL_SKIPPED = "only skipped names left"
_DECK_EMPTY = "deck empty"
_LAST_DECK_EMPTY = "deck empty in round 3"
ROUNDS = ("Round 1: say anything", "Round 2: one word", "Round 3: mime")
ROLL_STARTS_MS = 4000  # After round 1, the screen runs through the names.
ROLL_MS = 1500
SPARE_NAMES = 20  # Extra names to deal, so that those of the last game can be dropped.
_ROLL_LINES = {BETWEEN: "hand over, then hold"}  # The names take the caption's place.
GUESTS = "Guests"
NEEDS_NAMES = "Put lists of names in names/"
ADVICE = "Deck of Fame needs .txt lists of names there; to play from cards, choose Time's Up!"


class DeckOfFame(Game):
    title = "Deck of Fame"
    clocks = {"turn": "turn_seconds"}
    own_settings = {"deck_size": (40, 2, 200), "teams": (2, 2, len(TEAM_COLOURS))}
    setting_labels = {"deck_size": "Names in the deck"}
    deals_from = ("names",)
    list_needs = (0, 50, "deck_size")
    scoring_teams = "teams"
    outcomes = (_ILLEGAL_CLUE, _ALL_SKIPPED, _DECK_EMPTY, _LAST_DECK_EMPTY)
    table = {
        READY: {
            RELEASE: ("turn", TURN),
            HOLD: ("turn", TURN),
            SIDE: ("take_back", READY),
            BOTH: ("new_game", READY),
        },
        TURN: {
            PRESS: ("guess", TURN),
            SIDE: ("skip", TURN),
            BOTH: ("new_game", READY),
            RUNS_OUT: ("time_up", READY),
            _ILLEGAL_CLUE: ("turn_over", READY),
            _ALL_SKIPPED: ("turn_over", READY),
            _DECK_EMPTY: ("round_over", BETWEEN),
            _LAST_DECK_EMPTY: ("round_over", OVER),
        },
        BETWEEN: {
            RELEASE: ("resume", TURN),
            HOLD: ("pass_on", TURN),
            TIMER: ("roll", BETWEEN),
            SIDE: ("take_back", READY),
            BOTH: ("new_game", READY),
        },
        OVER: {
            HOLD: ("new_game", READY),
            SIDE: ("take_back", READY),
            BOTH: ("new_game", READY),
        },
    }
    looks = {
        READY: (BREATHE, YELLOW),
        TURN: (NARROW, YELLOW),
        BETWEEN: (STILL, WHITE),
        OVER: (BREATHE, YELLOW),
    }
    waking_press_counts = False
    late_side_counts = False
    secret_phases = (TURN,)
    holds_keep_phase = True
    needs_screen = True

    _name = ""  # the name on the screen
    _rolled = 0  # which name the roll after round 1 is showing, from 1; 0 if none
    _in_hat = 0  # how many of `_names`, from the start, are still to be drawn

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._names: list[str] = []
        self._round_one_rules = dict(self.table[TURN])
        self._round_one_rules[SIDE] = self._round_one_rules[_ILLEGAL_CLUE]
        self._new_game()

    def rules_under(self, phase: str) -> Rules:
        if phase == TURN and self.match.round == 1 and not self.settings.round1_skips:
            return self._round_one_rules
        return self.table[phase]

    def refusal(self, gesture: str, team: int, now: int) -> str:
        if not self._names:
            return "No names"
        if gesture == PRESS and now < self._shown_at + rules.DOUBLE_SLAP_MS:
            return rules.TOO_SOON
        if gesture == SIDE and self.phase != TURN and not self._guessed:
            return "Nothing to take back"
        return ""

    def act(self, event: str, now: int) -> None:
        self.stop_timer()
        self._rolled = (self._rolled + 1) % (len(self._names) + 1) if event == "roll" else 0
        self.button_lines = _ROLL_LINES if self._rolled else {}
        if event == "roll":
            if self._rolled:
                self.start_timer(ROLL_MS, now)
        elif event in ("turn", "resume", "pass_on"):
            self._start_turn(event, now)
        elif event == "guess":
            self._guess(now)
        elif event == "skip":
            self._skipped.append(self._name)
            self._name = ""
            self.announce(event, now)
            self._draw(now)
        elif event in ("time_up", "turn_over"):
            self._put_back()
            self.match.team = self._next_team()
            self.announce(event, now)
        elif event == "round_over":
            self._end_round(now)
        elif event == "take_back":
            self._take_back(now)
        else:
            if event == "new_game":
                self._new_game()
            self.announce(event, now)
        self.match.cards_left = self._in_hat + len(self._skipped) + (1 if self._name else 0)

    def recover(self) -> None:
        if self.phase == TURN:  # The team plays its turn again.
            self._put_back()
            super().recover()

    def look(self) -> tuple[str, int]:
        motion, colour = super().look()
        if self.phase == TURN or (self.phase == READY and self._playing_team):
            colour = TEAM_COLOURS[self.match.team - 1]
        return motion, colour

    def heading(self) -> str:
        if self.phase == TURN:
            return self.team_name(self.match.team)
        if self._rolled:
            return f"Name {self._rolled} of {len(self._names)}"
        return ROUNDS[self.match.round - 1] if self._names else "No names"

    def caption(self) -> str:
        if self.phase == TURN:
            return self._name
        if self._rolled:
            return self._names[self._rolled - 1]
        if self.phase == BETWEEN:
            return self._hand_over_words()
        return f"{self.team_name(self.match.team)} to play" if self._names else NEEDS_NAMES

    def _hand_over_words(self) -> str:
        """A hold shows a name at once, so the next team must have the buzzer before it holds."""
        team, next_team = self.team_name(self.match.team), self.team_name(self._next_team())
        return f"{team}: tap to go on. Or hand over, then {next_team} holds"

    def caption_kind(self) -> str:
        if self.phase == TURN:
            return rules.SECRET
        return rules.TEAM if self._names and not self._rolled else ""

    def _new_game(self) -> None:
        self.match = rules.Match(self.setting("teams"))
        self.match.team = 1
        self.match.round = 1
        #: For each team, its points in each round.
        self.round_scores = [[0] * len(ROUNDS) for _ in self.match.scores]
        self.revealed = ""
        self._skipped: list[str] = []
        self._guessed: list[str] = []  # in the current turn, or the turn that just ended
        self._name = ""
        self._playing_team = 0  # the team that is playing, or has just played
        self._guessed_in_round = 1  # the round of that turn
        self._shown_at = 0
        self._rolled = 0
        self._deal()
        # The hat is the front part of `_names`, because a second list would cost heap.
        self._in_hat = len(self._names)
        self.match.cards_left = self._in_hat

    def _deal(self) -> None:
        """Deals all the guests' names that fit, and others, avoiding the last game's if it can."""
        size = self.setting("deck_size")
        last_game: list[Any] = self._names
        # Only hashes are kept, as a board may have no room for two decks.
        for index in range(len(last_game)):
            last_game[index] = hash(last_game[index])
        self._names = []
        self.note_of = None
        deck: Deck = self.open_deck("names", ADVICE)
        if deck.has_notes:  # Without notes, the deck can be freed after dealing.
            self.note_of = deck.note
        guests = 0
        for category, title in enumerate(deck.categories):
            if title.lower() == GUESTS.lower() and self.settings.deals_every_guest:
                guests = category
        self._names = names = deck.hand(size + min(len(last_game), SPARE_NAMES), guests)
        guest_count = deck.favoured
        if guest_count > size:  # The guests alone more than fill the deck.
            del names[guest_count:]
            guest_count = 0
        for index in range(len(names) - 1, guest_count - 1, -1):
            if len(names) > size and hash(names[index]) in last_game:
                del names[index]
        del names[size:]
        if deck.ran_out_of_room and len(names) < size:
            self.warnings.append(f"this board has room for only {len(names)} of the {size} names")

    def _start_turn(self, event: str, now: int) -> None:
        match = self.match
        if event == "pass_on":
            match.team = self._next_team()
        self._playing_team = match.team
        self._guessed_in_round = match.round
        self._guessed = []
        if event == "resume":
            self.announce(event, now)
        else:
            self.announce("turn", now, match.team)
        self._draw(now)

    def _draw(self, now: int) -> None:
        if not self._in_hat:
            self.then(_ALL_SKIPPED)
            return
        self._name = self._names[random.randrange(self._in_hat)]
        self._in_hat -= 1
        self._move(self._name, self._in_hat)
        self._shown_at = now
        self.emit("word", now, self._name)

    def _guess(self, now: int) -> None:
        self._guessed.append(self._name)
        self.reveal(self._name, now)
        self.round_scores[self._playing_team - 1][self.match.round - 1] += 1
        self._name = ""
        self.score(self._playing_team, now)
        if self._in_hat or self._skipped:
            self._draw(now)
        else:
            self.then(_DECK_EMPTY if self.match.round < len(ROUNDS) else _LAST_DECK_EMPTY)

    def _end_round(self, now: int) -> None:
        if self.phase == OVER:
            self.clock.clear()
            self.announce("round_over", now)
            super().act("winner", now)
            return
        self._in_hat = len(self._names)
        self.announce("round_over", now)
        self.match.round += 1
        if self.match.round == 2:
            self.start_timer(ROLL_STARTS_MS, now)

    def _take_back(self, now: int) -> None:
        match = self.match
        if match.round != self._guessed_in_round:  # Reopen that round, with only this name.
            match.round = self._guessed_in_round
            self._in_hat = 0
        self._return_to_hat(self._guessed.pop())
        self.reveal("", now)
        self.round_scores[self._playing_team - 1][match.round - 1] -= 1
        match.team = self._next_team()
        self.clock.clear()
        self.take_back(self._playing_team, now)

    def _put_back(self) -> None:
        for name in self._skipped:
            self._return_to_hat(name)
        if self._name:
            self._return_to_hat(self._name)
        self._skipped = []
        self._name = ""

    def _return_to_hat(self, name: str) -> None:
        self._move(name, self._in_hat)
        self._in_hat += 1

    def _move(self, name: str, place: int) -> None:
        self._names.remove(name)
        self._names.insert(place, name)

    def _next_team(self) -> int:
        return self._playing_team % len(self.match.scores) + 1


GAME = DeckOfFame
