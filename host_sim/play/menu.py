"""The menu of games, and of what else the host can do now.

A tap chooses; the side button steps on, and so does holding the big one.
"""

from collections.abc import Callable, Sequence

from game import games
from game.engine.catalogue import CATALOGUE
from game.engine.clock import NEVER
from game.engine.gestures import Contact
from game.interface import BIG_BUTTON, BUTTONS, SIDE_BUTTON
from game.looks import WHITE, as_number
from game.rules import READY
from host_sim import my_games
from host_sim.play.commands import Offer
from host_sim.play.drawing.picture import Entry, printable

STEP_MS = 700
NOTHING = "nothing else"
BOX = "the boxed game"
_OWN_GAME = "A game of your own"
#: Each built-in game's description, and what it needs. Games that need nothing come first.
_BUILT_IN = {
    "chart-race": ("Sing, hum and name artists, to collect one of every category", NOTHING),
    "deck-of-fame": ("Describe famous names, then give one word, then mime them", NOTHING),
    "catch-phrase": ("Get your team to say the word before the secret clock runs out", NOTHING),
    "top-of-the-pops": ("The clock for its Buzzer Battles and Artist Rounds", BOX),
    "times-up": ("The clock for its turns, which carries the leftover time on", BOX),
}


class Menu:
    def __init__(self, choose: Callable[[Entry], None], clock: Callable[[], int]) -> None:
        self.entries: tuple[Entry, ...] = ()
        self.mark = 0
        self._choose = choose
        self._clock = clock
        self.let_go()

    def open(self, marked: str = "", offers: Sequence[Offer] = ()) -> None:
        """`marked` is the name of a game, or of an offer's command."""
        names = [*_BUILT_IN, *(name for name in games.every() if name not in _BUILT_IN)]
        actions = [Entry(command.name, label, WHITE, "", "", command) for command, label in offers]
        self.entries = (*map(_entry, names), *actions)
        names = [entry.name for entry in self.entries]
        self.mark = names.index(marked) if marked in names else 0

    def step(self, places: int) -> None:
        self.mark = (self.mark + places) % len(self.entries)

    def choose(self, place: int | None = None) -> None:
        self._choose(self.entries[self.mark if place is None else place])

    def let_go(self) -> None:
        self._contacts = [Contact(False) for _ in BUTTONS]
        self._next_step_at = NEVER
        self._is_tap = False

    def move(self, button: int, closed: bool) -> None:
        now = self._clock()
        if self._contacts[button].move(closed, now):
            if button == SIDE_BUTTON:
                self.step(1)
            elif button == BIG_BUTTON:
                self._next_step_at = now + STEP_MS
                self._is_tap = True

    def keep_time(self) -> None:
        """Steps on while the big button is held, and chooses when a tap ends."""
        big = self._contacts[BIG_BUTTON]
        now = self._clock()
        if big.closed and now >= self._next_step_at:
            self._next_step_at = now + STEP_MS
            self._is_tap = False
            self.step(1)
        elif self._is_tap and now >= big.press_ends:
            self._is_tap = False
            self.choose()


def _entry(name: str) -> Entry:
    """A game of the user's is read, but not run."""
    if name in _BUILT_IN:
        title, colour = CATALOGUE[name][:2]
        line, needs = _BUILT_IN[name]
        return Entry(name, title, colour, line, needs)
    game = my_games.declared(name)
    if not game:
        return Entry(name, printable(name.replace("-", " ").title()), WHITE, _OWN_GAME, "")
    title = printable(game.title)
    first_paragraph = game.own_manual.strip().split("\n\n")[0]
    about = printable(" ".join(first_paragraph.split()))
    line = about.removeprefix(f"{title}: ")[:120] or _OWN_GAME
    colour = as_number(game.looks[READY][1])
    return Entry(name, title, colour, line[0].upper() + line[1:], "")
