"""The menu of games, and of what else the host can do now.

A tap chooses; the side button steps on, and so does holding the big one.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from game import games
from game.engine.clock import NEVER
from game.engine.gestures import Contact
from game.interface import BIG_BUTTON, BUTTONS, SIDE_BUTTON
from game.looks import WHITE, as_number
from game.rules import READY
from host_sim import my_games
from host_sim.play.commands import Command
from host_sim.play.drawing.picture import Entry, Picture, Standing, printable
from host_sim.play.hosted import HOSTED, hosting
from host_sim.play.screens._stack import Screen, Sign

STEP_MS = 700
_OWN_GAME = "A game of your own"


class MenuAction(NamedTuple):
    label: str
    action: Callable[[], None]


class Menu(Screen):
    is_modal = False

    def __init__(
        self,
        marked: str,
        actions: Callable[[], Sequence[MenuAction]],
        play: Callable[[str], None],
        standings: Callable[[], tuple[Standing, ...]],
        clock: Callable[[], int],
    ) -> None:
        """`marked` is the name of a game, or the label of an action."""
        self._games = tuple(map(_entry, sorted(games.every(), key=_place)))
        self._list_actions = actions
        self.mark = 0
        self._play = play
        self._standings = standings
        self._clock = clock
        self.let_go()
        names = [entry.name for entry in self.entries]
        self.mark = names.index(marked) if marked in names else 0

    @property
    def marked(self) -> Entry:
        return self.entries[self.mark]

    def step(self, places: int) -> None:
        self.mark = (self.mark + places) % len(self.entries)

    def choose(self, place: int | None = None) -> None:
        entry = self.entries[self.mark if place is None else place]
        if entry.is_action:
            self.close()
            self._actions[entry.name]()
        else:
            self._play(entry.name)
            self.close()  # Any sooner, and the old game's tone would blip.

    def press(self, button: int) -> None:
        if button == SIDE_BUTTON:
            self.step(1)
        elif button == BIG_BUTTON:
            self.choose()

    def move(self, button: int, closed: bool, ms: int | None) -> None:
        now = self._clock()
        if self._contacts[button].move(closed, now):
            if button == SIDE_BUTTON:
                self.step(1)
            elif button == BIG_BUTTON:
                self._next_step_at = now + STEP_MS
                self._is_tap = True

    def let_go(self) -> None:
        """Also rebuilds the entries, since a page that covered the menu may have changed them."""
        self._actions = dict(self._list_actions())
        self.entries = self._games + tuple(
            Entry(label, label, WHITE, "", "", is_action=True) for label in self._actions
        )
        if self.mark >= len(self.entries):
            self.mark = 0
        self._contacts = [Contact(False) for _ in BUTTONS]
        self._next_step_at = NEVER
        self._is_tap = False

    def handle(self, command: Command) -> bool:
        return super().handle(Command.BACK if command is Command.GAMES else command)

    def tick(self) -> None:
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

    def draw(self, picture: Picture) -> Picture:
        return replace(picture, menu=self.entries, menu_mark=self.mark, standings=self._standings())

    def sign(self) -> Sign:
        advice = "tap:OK  side:next" if self.marked.is_action else "tap:play  hold:next"
        return Sign(self.marked.title, advice, self.marked.colour)


def _place(name: str) -> int:
    order = [hosted.game_class for hosted in HOSTED]
    game = games.load(name) if name in games.NAMES else None
    return order.index(game) if game in order else len(order)


def _entry(name: str) -> Entry:
    """A game of the user's is read, but not run."""
    game = my_games.declared(name)
    if not game:
        return Entry(name, printable(name.replace("-", " ").title()), WHITE, _OWN_GAME, "")
    title, colour = printable(game.title), as_number(game.looks[READY][1])
    if not game.own_file:
        return Entry(name, title, colour, hosting(game).blurb, hosting(game).needs)
    first_paragraph = game.own_manual.strip().split("\n\n")[0]
    about = printable(" ".join(first_paragraph.split()))
    line = about.removeprefix(f"{title}: ")[:120] or _OWN_GAME
    return Entry(name, title, colour, line[0].upper() + line[1:], "")
