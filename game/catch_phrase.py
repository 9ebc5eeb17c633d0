"""Catch Phrase: get your team to say the word, and hand the buzzer on before it goes off.

Sit so that the teams alternate. Say or act anything, but give no rhyme, no first letter and no part
of the word. When they guess it, hand the buzzer on: whoever gets it checks the word, and taps for
the next. Three beeps come after {word_seconds} seconds: a teammate gets the buzzer, and a new word.

The clock is secret. The team that is not holding the buzzer at the end taps its button for a point,
and again if it can guess the last word. Whoever was caught starts the next round. Seven points win.
"""

from game import rules
from game.events import CLEARS, Event
from game.files.deck import Deck  # Imported early, before long tunes can fill the heap.
from game.files.settings import Settings
from game.looks import BREATHE, SPIN, STILL, VIOLET, WHITE
from game.rules import BOTH, PAUSED, READY, RELEASE, RUNS_OUT, SIDE, TEAM_HOLD, TEAM_TAP, Game

ROUND = "Round"
WORD_MS = 15_000
PASS_MS = 2000
POINTS_TO_WIN = 7


class CatchPhrase(Game):
    title = "Catch Phrase"
    clocks = {"round": "round_seconds"}
    own_settings = {"word_seconds": (WORD_MS // 1000, 1, 3600)}
    setting_labels = {"round_seconds": "Seconds for a round", "word_seconds": "Seconds for a word"}
    deals_from = ("words",)
    list_needs = (0, 50, 1)
    own_events = {"off": Event("switch off", clock=CLEARS)}
    scoring_teams = 2
    points_to_win = POINTS_TO_WIN
    table = {
        READY: {
            RELEASE: ("round", ROUND),
            SIDE: ("category", READY),
            TEAM_TAP: ("score", READY),
            TEAM_HOLD: ("take_back", READY),
            rules.WON: ("winner", READY),
            BOTH: ("off", READY),
        },
        ROUND: {
            RELEASE: ("word", ROUND),
            rules.TIMER: ("pass", ROUND),
            SIDE: ("pause", PAUSED),
            BOTH: ("off", READY),
            RUNS_OUT: ("time_up", READY),
        },
        PAUSED: {
            SIDE: ("resume", ROUND),
            BOTH: ("off", READY),
        },
    }
    looks = {READY: (BREATHE, VIOLET), ROUND: (SPIN, VIOLET), PAUSED: (STILL, WHITE)}
    secret_phases = ticking_phases = (ROUND,)
    secret_clock = True
    sleep_ms = 180_000
    waking_press_counts = False
    team_buttons = True

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._deck: Deck = self.open_deck("words")
        if self._deck.has_notes:
            self.note_of = self._deck.note
        self._next_point_at = 0
        self._category = 0
        self._category_before_side = 0  # Restored if the side press turns out to be BOTH.
        self.word = ""  # After time's up it stays, but is hidden until the bonus has been scored.
        self.shows_last_word = False
        self._points_before_round = 0
        self._passing = False
        self._dealt_ahead: dict[int, str] = {}  # by category

    def refusal(self, gesture: str, team: int, now: int) -> str:
        if gesture == TEAM_HOLD and not self.match.scores[team - 1]:
            return "No point to take back"
        if gesture == TEAM_TAP and self.match.winners:
            return "The game is won"
        if gesture == TEAM_TAP and now < self._next_point_at:
            return rules.TOO_SOON
        return ""

    def act(self, event: str, now: int) -> None:
        if event in ("category", "pause", "resume", "wake"):
            self._category_before_side = self._category
        if event == "word" or (event == "pass" and self._passing):
            self._next_word(now)
        elif event == "category":
            self._category = (self._category + 1) % len(self._deck.categories)
            self.word = ""
            self.match.cheering = False
            self.emit(event, now, self.category())
        elif event == "off":
            self._category = self._category_before_side
            self.recover()
            self.match = rules.Match(2)
            self.emit("sleep", now, "")
        elif event == "round":
            if self.match.winners:
                self.match = rules.Match(2)
            self.shows_last_word = False
            self._points_before_round = sum(self.match.scores)
            self.announce(event, now)
            self._next_word(now)
        else:
            if event == "pass":
                self._passing = True
                self.start_timer(PASS_MS, now)
            elif event in ("score", "take_back"):
                self._next_point_at = now + rules.DOUBLE_SLAP_MS
                if event == "score" and sum(self.match.scores) > self._points_before_round:
                    self.shows_last_word = True
            super().act(event, now)

    def work_ahead(self) -> None:
        """Deal the next word early: a deal takes up to 30 ms, which would delay the next press."""
        if self._category not in self._dealt_ahead:
            word = self._deck.deal(self._category)
            self._dealt_ahead[self._category] = word
            self._deck.note(word)  # Puts the note in the deck's cache.

    def recover(self) -> None:
        super().recover()
        self.word = ""

    def category(self) -> str:
        return self._deck.categories[self._category]

    def heading(self) -> str:
        if self.phase != READY:
            return ""
        return "Last word" if self.word else "Category"

    def guessing(self) -> bool:
        return self.phase != READY and self.caption() == self.word

    def caption(self) -> str:
        if self.phase == READY and self.word and not self.shows_last_word:
            return "Bonus guess?"
        if self.phase == READY:
            return self.word or self.category()
        if self.phase == PAUSED:
            return PAUSED
        if self._passing:
            return "PASS TO TEAMMATE"
        return self.word or "Next card"

    def _next_word(self, now: int) -> None:
        self.start_timer(1000 * self.setting("word_seconds"), now)
        self._passing = False
        self.word = self._dealt_ahead.pop(self._category, "") or self._deck.deal(self._category)
        self.emit("word", now, self.word)


GAME = CatchPhrase
