"""Don't Say It: describe the word to your team, without saying it or the words beneath it.

Tap when they guess it. The side button skips, and is also for a slip of the tongue.
"""

from game.files.settings import Settings
from game.looks import AMBER, BREATHE, DRAIN, GREEN
from game.rules import HOLD, PRESS, READY, RELEASE, RUNS_OUT, SIDE, WON, Game

GOAL = 15


class DontSayIt(Game):
    title = "Don't Say It"
    needs_screen = True
    holds_keep_phase = True
    deals_from = ("own",)  # The cards are in the folder dont_say_it/.
    scoring_teams = 2
    points_to_win = GOAL
    clocks = {"turn": 60}
    secret_phases = ("Turn",)
    table = {
        READY: {RELEASE: ("turn", "Turn"), WON: ("winner", "Over")},
        "Turn": {PRESS: ("score", "Turn"), SIDE: ("skip", "Turn"), RUNS_OUT: ("time_up", READY)},
        "Over": {HOLD: ("new_game", READY)},
    }
    looks = {READY: (BREATHE, GREEN), "Turn": (DRAIN, AMBER), "Over": (BREATHE, GREEN)}

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.deck = self.open_deck()
        self.note_of = self.deck.note  # Every screen now shows a card's note with it.
        self.word = ""
        self.match.team = 1

    def act(self, event: str, now: int) -> None:
        if event == "time_up":
            self.match.team = 3 - self.match.team
        elif event == "score":
            self.reveal(self.word, now)  # The TV shows what they have guessed.
        super().act(event, now)
        if event == "new_game":
            self.match.team = 1
        elif self.phase == "Turn" and max(self.match.scores) < GOAL:
            self.word = self.deck.deal(0)
            self.emit("word", now, self.word)

    def caption(self) -> str:
        return self.word if self.phase == "Turn" else self.phase


GAME = DontSayIt
