"""What the laptop does by itself while no clock runs: it rereads the folder, and asks the host."""

from collections.abc import Callable

from game.deck_of_fame import GUESTS
from host_sim.party import Party, saved_lists
from host_sim.play.history.runner import Runner
from host_sim.play.screens import Answer, Question, Screens

_REREAD_MS = 2000


class IdleTasks:
    def __init__(
        self, runner: Runner, screens: Screens, party: Party | None, clock: Callable[[], int]
    ) -> None:
        self._runner = runner
        self._screens = screens
        self._party = party
        self._clock = clock
        self._reread_at = 0

    def tick(self) -> None:
        runner, screens = self._runner, self._screens
        if self._clock() >= self._reread_at and not screens.has_modal:
            self._reread_at = self._clock() + _REREAD_MS
            runner.reread()  # A file may have been edited by hand, or unlocked.
        if screens.has_modal:
            return
        if runner.evening.standings.is_new:
            self._begin_evening()
        elif not screens.is_stopped:
            runner.start_if_outdated()
            runner.offer_players_deal()

    def _begin_evening(self) -> None:
        runner, party = self._runner, self._party
        if runner.playing.scene.winners:  # That game belongs to the last evening.
            runner.start_from_menu(runner.playing.record.game)
        runner.evening.standings.set_new(False)
        if not runner.playing.under_way():
            runner.evening.forget_joined_teams()
        if party and saved_lists.is_own(party, "names", GUESTS):
            clear = Answer("Take them out", lambda: self._clear_guests(party))
            text = "Take out the famous names typed last time?"
            self._screens.open(Question(text, clear, Answer("Keep them")))

    def _clear_guests(self, party: Party) -> None:
        # This imports pygame, which prints a greeting until launch.py has told it not to.
        from host_sim.play.setup import clear_guests

        self._runner.change_set_up(lambda: clear_guests(party))
