"""Ends the evening, and holds what its last screen shows."""

from collections.abc import Callable

from game.show.ring import CHEER_MS
from host_sim.party.evening.standings import Result, Standings
from host_sim.play.commands import Command
from host_sim.play.dialogue import Dialogue, Mode
from host_sim.play.drawing.picture import Finale, Standing, printable

_DOUBLE_TAP_MS = 1000


class Closing:
    def __init__(self, dialogue: Dialogue, clock: Callable[[], int]) -> None:
        self.finale = Finale("", "", (), ())
        self._dialogue = dialogue
        self._clock = clock
        self._opened_at = 0

    @property
    def is_open(self) -> bool:
        return self._dialogue.question is Command.END_EVENING

    @property
    def has_just_opened(self) -> bool:
        """True for the first second, so that a double tap on the menu does not also close it."""
        return self.is_open and self._clock() < self._opened_at + _DOUBLE_TAP_MS

    def cheering(self) -> int | None:
        """How many milliseconds ago it opened, or None once the cheer is over."""
        age = self._clock() - self._opened_at
        is_on_top = self.is_open and self._dialogue.mode is Mode.ASKING
        return age if is_on_top and age < CHEER_MS else None

    def open(self, standings: Standings) -> None:
        table = standings_of(standings)
        if not table:  # The evening timed out while the menu was open.
            return
        champions = [name for name, wins in table if wins == table[0].wins]
        title = "Tonight's champions" if len(champions) > 1 else "Tonight's champion"
        results = tuple(map(_in_words, standings.results))
        self.finale = Finale(title, ", ".join(champions), table, results)
        self._opened_at = self._clock()
        standings.end()
        self._dialogue.ask(Command.END_EVENING)


def standings_of(standings: Standings) -> tuple[Standing, ...]:
    return tuple(Standing(printable(name), wins) for name, wins in standings.wins())


def _in_words(result: Result) -> tuple[str, str, str]:
    scores = " – ".join(map(str, sorted(result.scores, reverse=True)))
    return printable(result.title), printable(" & ".join(result.winners)), scores
