"""Chart Race: all of Top of the Pops. The first team to hold {goal} wins.

A performer from each team takes turns to name or sing a song that fits the topic, and presses.
Teammates may only hum. Taking over {battle_seconds} seconds, a repeat, a wrong answer or a wrong
challenge loses.

The winner keeps three of nine artists, and the loser three of the rest. Each has {artist_seconds}
seconds: one artist by a single word, one by lyrics and one on a kazoo, never with a word of the
name. Clear your own, and you may steal the other's. Then a team may give up three of a kind for any
one of theirs.
"""

from __future__ import annotations

import game.files.deck  # noqa: F401  (First, so that the ring moves while a board compiles it.)
from game import rules
from game.chart_race import steps, table, wording
from game.chart_race.cards import (
    LEAST_LISTS,
    MOST_LISTS,
    OFFERED,
    Artists,
    Card,
    Collections,
    Round,
)
from game.looks import TEAM_COLOURS, as_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from game.files.settings import Settings


class ChartRace(rules.Game):
    """The race from round to round. table.py has its phases, and steps.py what a round does."""

    title = "Chart Race"
    outcomes = table.OUTCOMES
    looks = table.LOOKS
    button_lines = table.BUTTON_LINES
    own_events = table.OWN_EVENTS
    own_cues = table.OWN_CUES
    clocks = {"battle": "battle_seconds", "artist": "artist_seconds"}
    own_settings = {"cards_to_win": (0, 1, 99)}
    setting_labels = {"cards_to_win": "Easy rule: cards to win\nOff: one of each list"}
    deals_from = ("artists", "prompts")
    list_needs = (LEAST_LISTS, MOST_LISTS, OFFERED)
    scoring_teams = 2
    secret_phases = (table.PICK, table.ARTIST)
    ticking_phases = (table.BATTLE,)
    table = table.TABLE  # After the other uses, because it shadows the `table` module.
    team_buttons = True
    needs_screen = True
    keeps_record = True
    holds_keep_phase = True
    both_goes_first = True
    waking_press_counts = False
    late_side_counts = False
    _last_round: Round | None = None

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.steps = steps.Steps(self)
        deck = self.open_deck("artists", wording.ADVICE)
        self._artists = Artists(deck)
        self.note_of = deck.note
        self._save: Callable[[str], None] = lambda record: None
        self._set_next_cards(self._artists.draw())
        self._new_match()

    def rules_under(self, phase: str) -> dict[str, tuple[str, str]]:
        if phase == table.LOOK and self.steps.cards.kept:
            # Once a card is kept, it is too late to go back to the verdict.
            return {rules.HOLD: self.table[phase][rules.HOLD]}
        return self.table[phase]

    def refusal(self, gesture: str, team: int, now: int) -> str:
        return self.steps.refusal(gesture, team, now)

    def act(self, event: str, now: int) -> None:
        if event == "prompt":
            self._last_round = None
        if event in self.steps.HANDLERS:
            self.steps.HANDLERS[event](self.steps, self.match.team, now)
        elif event == "round_over":
            self._end_round(now)
            self._set_next_cards(self._artists.draw())
        elif event == "winner":
            self.win((self._winner,), now)
        elif event == "new_game":
            self._save("")
            self._new_match()
            self.announce(event, now)
        else:
            super().act(event, now)

    def use_record(self, record: str, save: Callable[[str], None]) -> None:
        self._save = save
        collections = self.steps.held
        self.match.round = collections.restore(record)
        self.match.scores = collections.totals()
        self._saved_counts = collections.copy()

    def recover(self) -> None:
        """Keep the cards that were won, and start a new round."""
        if self.phase != table.OVER:
            super().recover()
            self.match.team = 0
            self._save_if_changed(self.match.round)
            self._set_next_cards(self.steps.nine or self._artists.draw())

    def round_on_show(self) -> Round | None:
        """The round under way, from its verdict on; or between rounds, the one just played."""
        if self.phase in (rules.READY, table.OVER):
            return self._last_round
        if self.phase in (table.FACE_OFF, table.BATTLE, table.VERDICT):
            return None
        return self.steps.cards

    def _end_round(self, now: int) -> None:
        collections = self.steps.held
        first = self.steps.cards.first
        if self.keeps_history:
            self._last_round = self.steps.cards
        del self.steps.cards  # A Pico W needs the memory.
        self.match.team = 0
        self._winner = collections.winner(first)
        # Save first: later steps could fail, and a write to flash would stall the cue.
        if self._winner:
            self._save("")
        else:
            self._save_if_changed(self.match.round + 1)
        self.announce("round_over", now)
        if self._winner:
            self.then(rules.WON)
        else:
            self.match.round += 1

    def _save_if_changed(self, next_round: int) -> None:
        collections = self.steps.held
        if self._saved_counts != collections.counts:  # Each write wears a board's flash.
            self._save(collections.record(next_round))
            self._saved_counts = collections.copy()

    def _new_match(self) -> None:
        collections = Collections(self._artists.categories, self.setting("cards_to_win"))
        self.steps.held = collections
        self._saved_counts = collections.copy()
        self._last_round = None
        self.match = rules.Match(2)
        self.match.round = 1
        if self.steps.nine:
            self.match.categories = collections.categories
            self.match.cards = collections.counts

    def _set_next_cards(self, nine: list[Card]) -> None:
        self.steps.nine = nine
        if not nine:
            self.warnings.append(wording.lack(self._artists.categories))

    def look(self) -> tuple[str, int]:
        motion, colour = self.steps.referee.look()
        if self.match.team:
            colour = TEAM_COLOURS[self.match.team - 1]
        return motion, colour

    def segments(self) -> Sequence[int]:
        """Each team has half of the ring, from the top down, with a segment for each category."""
        halves = []
        for colour, counts in zip(TEAM_COLOURS, self.steps.held.counts):
            dimmed = (as_number(colour) >> 4) & 0x0F0F0F
            unwon = 0x101010 if self.phase == table.FACE_OFF else dimmed
            halves.append([colour if count else unwon for count in counts] or [unwon])
        return halves[0] + list(reversed(halves[1]))

    def heading(self) -> str:
        on_show = self.steps.cards.on_show if self.phase == table.ARTIST else None
        return wording.heading(self, on_show)

    def caption(self) -> str:
        if self.phase == table.ARTIST:
            return self.steps.cards.on_show.artist
        if self.phase == rules.READY and not self.steps.nine:
            return wording.NEEDS_ARTISTS
        return wording.caption(self, self.steps.referee.prompt)

    def caption_kind(self) -> str:
        return rules.TEAM if self.phase in (table.LOOK, table.SET) else super().caption_kind()


GAME = ChartRace
