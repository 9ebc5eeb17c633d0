"""Opens the menu with what the host can do just now, and the finale that it leads to."""

from collections.abc import Callable, Iterator, Sequence

from host_sim.play.drawing.picture import Standing
from host_sim.play.history.runner import Runner
from host_sim.play.plug import Chime
from host_sim.play.screens import Answer, Finale, Menu, MenuAction, Screens
from host_sim.play.screens.finale import standings_of, summary_of
from host_sim.play.sounds import Sounds


class Menus:
    def __init__(
        self, runner: Runner, screens: Screens, sounds: Sounds, clock: Callable[[], int]
    ) -> None:
        self._runner = runner
        self._screens = screens
        self._sounds = sounds
        self._clock = clock
        self._standings = runner.evening.standings
        #: Opens the page on which players are entered. A terminal has none.
        self.enter_players: Callable[[], None] | None = None

    def open(self, marked: str = "", actions: Sequence[MenuAction] = ()) -> None:
        """With nothing `marked`, it opens on the game that was played last."""
        marked = marked or self._standings.last_game
        play = self._runner.change_game
        self._screens.open(
            Menu(marked, lambda: [*actions, *self._actions()], play, self.standings, self._clock)
        )

    def _actions(self) -> Iterator[MenuAction]:
        standings = self._standings
        if self.enter_players and not self._runner.evening.roster.players:
            yield MenuAction("Who's playing?", self.enter_players)
        if standings.last_evening:
            yield MenuAction("The last evening", self._show_last_evening)
        if standings.results(standings.tonight):
            yield MenuAction("End the evening", self.end_evening)

    def standings(self) -> tuple[Standing, ...]:
        team_names = self._runner.settings.team_names
        return standings_of(self._standings, self._standings.tonight, team_names)

    def end_evening(self) -> None:
        yes, no = Answer("Yes", self._standings.end), Answer("Not yet")
        self._open_finale(self._standings.tonight, "Begin a new evening?", yes, no)

    def _show_last_evening(self) -> None:
        yes, no = Answer("Yes", self.open), Answer("No, play on")
        self._open_finale(self._standings.last_evening, "Back to the menu?", yes, no)

    def _open_finale(self, evening: int, text: str, yes: Answer, no: Answer) -> None:
        summary = summary_of(self._standings, evening, self._runner.settings.team_names)
        if summary.champions:  # The evening may have timed out while the menu was open.
            self._screens.open(Finale(summary, text, yes, no, self._clock))
            self._sounds.chime(Chime.CHAMPIONS)
