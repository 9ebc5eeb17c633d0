"""An evening's champions, awards and results, above a question."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from game.show.ring import CHEER_MS
from host_sim import counted
from host_sim.party.evening.standings import Result, Standings
from host_sim.play.drawing.picture import Picture, Standing, Summary, printable
from host_sim.play.screens._stack import Sign
from host_sim.play.screens.question import Answer, Question

_DOUBLE_TAP_MS = 1000
_TONIGHT = "Tonight's "


class Finale(Question):
    def __init__(
        self, summary: Summary, text: str, yes: Answer, no: Answer, clock: Callable[[], int]
    ) -> None:
        super().__init__(text, yes, no)
        self._summary = summary
        self._clock = clock
        self._opened_at = clock()

    def cheering(self) -> int | None:
        """How many milliseconds ago it opened, or None once the cheer is over."""
        age = self._clock() - self._opened_at
        return age if age < CHEER_MS else None

    def press(self, button: int) -> None:
        """A double tap on the menu must not also close this."""
        if self._clock() >= self._opened_at + _DOUBLE_TAP_MS:
            super().press(button)

    def draw(self, picture: Picture) -> Picture:
        return replace(super().draw(picture), finale=self._summary)

    def sign(self) -> Sign:
        question = super().sign()
        return question._replace(caption=f"Well done! {question.caption}")


def standings_of(
    standings: Standings, evening: int, team_names: Sequence[str]
) -> tuple[Standing, ...]:
    wins = standings.wins(evening, team_names)
    return tuple(Standing(printable(name), count) for name, count in wins)


def summary_of(standings: Standings, evening: int, team_names: Sequence[str]) -> Summary:
    is_tonight = evening == standings.tonight
    names_now = team_names if is_tonight else ()
    table = standings_of(standings, evening, names_now)
    champions = [name for name, wins in table if wins == table[0].wins]
    title = f"{_TONIGHT}champion" + "s" * (len(champions) > 1)
    names, how_many = ", ".join(champions), counted(table[0].wins, "win") if table else ""
    if standings.is_tie(evening):
        title, how_many = "It's a tie!", f"A tie, with {how_many} each"
        if len(champions) == standings.entrants(evening) > 2:
            names = "Everyone"
    if not is_tonight:
        title = f"The last evening: {title.removeprefix(_TONIGHT).lower()}"
    awards = [(what, printable(who), figure) for what, who, figure in standings.awards(evening)]
    results = tuple(map(_in_words, standings.results(evening, names_now)))
    return Summary(title, names, how_many, table[len(champions) :], tuple(awards), results)


def _in_words(result: Result) -> tuple[str, str, str]:
    scores = " – ".join(map(str, result.scores))
    return printable(result.title), printable(" & ".join(result.winners)), scores
