"""A party with players, played with no window on a counted clock."""

from hypothesis import strategies as st

from host_sim.party import Party
from host_sim.party.folder import PartyFolder
from host_sim.play.commands import Command
from host_sim.play.composer import for_room
from tests.host.drive import put
from tests.host.test_secrets import Tabled

PLAYERS = "Ana = 1\nBen = 2\nCy = 1\nDi = 2\nEd = 1\n"
TAP, SIDE, HOLD = (0, 900), (1, 900), ("hold", 2500)
TEAM_1, TEAM_2 = (2, 900), (3, 900)
WAIT = ("", 2500)  # long enough for players.txt to be read again
PLAY_ON = ("play on", 100)
UNDO = [(Command.UNDO, 100), PLAY_ON]
JUST_DEAL = (Command.NO, 100)
#: With a deck of two names, team 1 wins Deck of Fame.
FAME_GAME = [TAP, TAP, (0, 2000)] * 3
#: Chart Race: team 1 wins the battle and both teams pick. Then a turn in which nothing is guessed.
RACE_PICKS = [TAP, (2, 19_000), TAP, *[HOLD, TAP, TAP, TAP] * 2]
RACE_ROUND = [*RACE_PICKS, *[("hold", 35_000), TAP] * 2]


def command(which):
    return (which, 100)


def runs_of(*moves, most):
    """A strategy for a run of the given moves, each of which may be a list of several."""
    phrases = st.sampled_from([move if isinstance(move, list) else [move] for move in moves])
    return st.lists(phrases, min_size=most // 2, max_size=most).map(lambda run: sum(run, []))


def saved_game(home):
    return PartyFolder(home).beside_usual("last-game.txt")


def home_with(path, players=PLAYERS, files=None, **settings):
    """A fresh party folder. No earlier game is on offer."""
    saved_game(path).unlink(missing_ok=True)
    lines = "".join(f"BUZZER_{key.upper()} = {value!r}\n" for key, value in settings.items())
    texts = {"players.txt": players, "settings.toml": lines.replace("'", '"')} | (files or {})
    return put(path, {name: text.encode() for name, text in texts.items()})


class Hosted(Tabled):
    """One run of the program. `events` has what has happened in the game as it now stands."""

    def __init__(self, home, game, moves, watch=lambda hal: None):
        self.warned = []
        super().__init__(game, moves, Party(home, game, forgiving=True), watch)

    def begin(self, playing):
        super().begin(playing)
        self.events = []

    def after_event(self, ms, event, text):
        self.events.append((event, text))
        super().after_event(ms, event, text)

    def show_warning(self, problem):
        self.warned.append(problem)

    @property
    def stage(self):
        return self.picture().stage

    @property
    def room(self):
        return for_room(self.public_picture()).stage

    def texts(self, *names):
        return [text for event, text in self.events if event in names]
