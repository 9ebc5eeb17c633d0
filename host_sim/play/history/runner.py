"""Runs one game after another: it starts, undoes, takes a new set-up, and carries on."""

from collections.abc import Callable

from game import games, own_games
from game.files.settings import Settings
from host_sim import UserError
from host_sim.party import Party
from host_sim.party.evening import Evening
from host_sim.party.folder import PartyFolder
from host_sim.play.deal import Plan, plan_for
from host_sim.play.history import _conditions
from host_sim.play.history._older_records import with_first_team_of_then
from host_sim.play.history._record import Record
from host_sim.play.history._saved_game import SavedGame
from host_sim.play.history.playthrough import (
    Observer,
    Playthrough,
    converted,
    plays_the_same,
    renewed,
)
from host_sim.play.live import Parts
from host_sim.play.notices import NOTICE_MS, WARNING_MS, Notices
from host_sim.play.screens import Answer, Menu, Question, Screens

QUIT = "Quit"
_LAST_WAIT_SECONDS = 3  # On the way out, it is worth waiting for another window's write.


class Runner:
    playing: Playthrough

    def __init__(
        self,
        settings: Settings,
        party: Party | None,
        parts: Parts,
        screens: Screens,
        notices: Notices,
        observer: Observer,
        open_menu: Callable[[], None],
    ) -> None:
        """With a party, each game has its own settings, and is kept for next time."""
        folder = party.folder if party else PartyFolder(None)
        self.evening = party.evening if party else Evening(folder, parts.warnings.append)
        self.settings = settings
        self._carry_on_question: Question | None = None
        self._party, self._parts, self._screens = party, parts, screens
        self._notices, self._observer, self._open_menu = notices, observer, open_menu
        self._saved_game = SavedGame(folder, parts.warnings.append)
        self._is_outdated = False  # The set-up has changed in a way that needs a new game.
        self._may_offer_deal = False
        #: The games that led straight to this one, for an undo to go back into.
        self._earlier: list[Record] = []

    def begin(self, first: str, from_menu: bool) -> None:
        """Offers to carry on with the last game, or else starts this one."""
        self._first, self._from_menu = first, from_menu
        self._first_settings = self._with_teams(self.settings)
        if not self._offer_last_game():
            self._start_first(self._first_settings)

    def step(self) -> int:
        """Makes one pass of the game, and returns when the next is due."""
        due = self.playing.step()
        if not self.playing.is_over:
            return due
        self._start_next(self.playing.hosted.next_plan())
        return 0

    def keep(self) -> None:
        is_stopped = self._screens.is_stopped
        is_idle = is_stopped or not self.playing.scene.running
        self._saved_game.keep(self.playing, self.evening, is_idle, is_exact=is_stopped)

    def keep_for_next_time(self) -> None:
        self._saved_game.keep(self.playing, self.evening, is_idle=False, is_exact=True)
        if self.evening.store.sync(_LAST_WAIT_SECONDS):
            self.keep()

    def close(self) -> None:
        self._saved_game.close()

    def reread(self) -> None:
        self.evening.reread()
        self.playing.seat_players()
        self.evening.standings.end_if_stale()
        if self._saved_game.is_unread and not self.playing.record.steps:
            self._offer_last_game()

    def ask_to_quit(self, quit_now: Callable[[], None]) -> None:
        """Asks only if there is a clock or a score. A game that is on offer stays saved."""
        scene = self.playing.scene
        if scene.winners or not scene.at_stake or self._carry_on_question in self._screens:
            quit_now()
        elif self._saved_game.is_kept:
            text = f"{QUIT}? You can carry on next time."
            self._screens.open(Question(text, Answer("Yes", quit_now), Answer("No, play on")))
        else:
            self._ask_to_leave(QUIT, quit_now)

    def change_game(self, name: str) -> None:
        def change() -> None:
            self._start(self._first_that_loads(name))

        if name == self.playing.record.game:
            return
        if self.playing.under_way():
            self._ask_to_leave("Change game", change)
        else:
            change()

    def start_from_menu(self, name: str) -> None:
        self._start(name)
        self._open_menu()

    def start_if_outdated(self) -> None:
        scene = self.playing.scene
        if self._is_outdated and not (self.playing.under_way() or scene.at_stake or scene.winners):
            self._start_next(None)

    def offer_players_deal(self) -> None:
        """Asks once, as a game begins."""
        may_offer, self._may_offer_deal = self._may_offer_deal, False
        if may_offer and self._players_deal():
            choose = Answer("We'll pick", lambda: self._start_next(self._players_deal()))
            text = "Pick this game's names yourselves?"
            self._screens.open(Question(text, choose, Answer("Just deal")))

    def undo(self) -> None:
        self._screens.close_all(paused=True)
        past = self._so_far().before_last_press()
        while not past and self._earlier:
            past = self._earlier.pop().before_last_press()
        if not past:
            notice = "There is no press to take back"
        elif self._go_to(past, self.settings):
            notice = "Took back the last press. U goes further back."
        else:
            notice = "That press cannot be taken back: the game does not play the same twice"
        self._notices.tell(notice, NOTICE_MS)

    def change_set_up(self, change: Callable[[], bool]) -> None:
        """`change` changes the party's folder, and says whether it did. An open menu stays open."""
        menu = self._screens.find(Menu)
        past = self._so_far()
        self._screens.close_all(paused=True)
        try:
            if change():
                self._apply_settings(past, self._settings(past.game))
                self.playing.seat_players()
        except (UserError, own_games.GameError) as error:
            self._notices.tell(str(error), WARNING_MS)
        if not self._screens.find(Question):
            if menu:
                self._screens.open(menu)
            if not self.playing.under_way():
                self._screens.end_pause()

    def _ask_to_leave(self, verb: str, leave: Callable[[], None], no: str = "No, play on") -> None:
        scene = self.playing.scene
        cost = " and stop the clock" if scene.length else ""
        if any(scene.scores):
            cost = " and lose the score"
        self._screens.open(Question(f"{verb}{cost}?", Answer("Yes", leave), Answer(no)))

    def _players_deal(self) -> Plan | None:
        return self.playing.hosted.players_deal(self.settings)

    def _start_first(self, settings: Settings | None = None) -> None:
        self._start(self._first, settings)
        if self._from_menu:
            self._open_menu()

    def _start_next(self, plan: Plan | None) -> None:
        """Starts the same game again."""
        last = self.playing
        earlier = [*self._earlier, last.so_far()]
        self._start(self._first_that_loads(last.record.game), plan=plan)
        follows_on = plan or last.scene.event == "new_game"
        if follows_on and self.playing.record.game == last.record.game:
            self._earlier = earlier

    def _start(self, name: str, settings: Settings | None = None, plan: Plan | None = None) -> None:
        self._earlier = []
        self._may_offer_deal = True
        try:
            self.settings = settings or self._settings(name)
        except UserError as error:
            self._parts.warnings.append(f"{error}; the settings stay as they were")
        try:
            self._play(name, plan=plan)
            self._is_outdated = False
        except (ValueError, UserError) as error:
            if not (self._party and self._party.forgive(name, error)):
                raise UserError(str(error)) from None
            self.start_from_menu(games.DEFAULT)
            self._notices.tell(str(error), WARNING_MS)

    def _play(self, name: str, past: Record | None = None, plan: Plan | None = None) -> None:
        self._observer.tone(0)  # A new loop assumes that nothing is sounding.
        self.playing = Playthrough(
            name, self.settings, self._parts, self.evening, self._observer, past, plan
        )
        self._screens.close_all(paused=bool(past))

    def _settings(self, name: str) -> Settings:
        self.evening.roster.read()
        return self._with_teams(self._party.settings(name) if self._party else self.settings)

    def _with_teams(self, settings: Settings) -> Settings:
        """If no setting gives the number of teams, the players' own numbers do."""
        if self._party:
            _conditions.set_values(settings, {"teams": self.evening.team_count(settings)})
        return settings

    def _first_that_loads(self, name: str) -> str:
        while True:
            try:
                games.load(name)
                return name
            except own_games.GameError as error:
                self._parts.warnings.append(str(error))
                name = games.after(name)

    def _so_far(self) -> Record:
        """The record, with any presses that came just before the command."""
        self.playing.step()
        return self.playing.so_far()

    def _go_to(self, past: Record, settings: Settings) -> bool:
        """Replays `past` and pauses there. False, with no change, if the replay would differ."""
        if not plays_the_same(past, settings):
            return False
        self.settings = settings
        self._play(past.game, past)
        return True

    def _apply_settings(self, past: Record, settings: Settings) -> None:
        """Keeps the game in progress if it replays the same, as with new names or times."""
        new = renewed(past, settings)
        if not (self.playing.under_way() or self.playing.scene.at_stake):
            plan = plan_for(games.load(past.game), settings, self.evening)
            if new != past or plan != past.plan or vars(settings) != vars(self.settings):
                self._start(past.game, settings)
            self._may_offer_deal = True
            return
        self._is_outdated = False
        if new != past:
            self._is_outdated = past.plan.has_players_deck or not self._go_to(new, settings)
        self.settings = settings
        self.playing.take_settings(settings)
        if self._is_outdated and self.playing.scene.winners:
            self._start(past.game, settings)
        elif self._is_outdated:
            verb = "Start again with the new set-up"
            self._ask_to_leave(verb, lambda: self._start_next(None), "Not yet")

    def _go_to_saved(self, past: Record) -> None:
        """With today's set-up if that plays the same, or else with its own. Raises ValueError."""
        if past.game not in games.every():
            raise ValueError(f"the file of {past.game} is not among the games")
        past = with_first_team_of_then(past)
        settings = self._first_settings if past.game == self._first else self._settings(past.game)
        self._is_outdated = not self._go_to(renewed(past, settings), settings)
        if self._is_outdated and not past.settings:
            raise ValueError("the settings or the lists have changed since it was saved")
        if self._is_outdated and not self._go_to(past, settings):
            in_utf8 = converted(past, settings)
            if not (in_utf8 and self._go_to(in_utf8, settings)):
                raise ValueError("the game's rules have changed, or its file is damaged")
            self._parts.warnings.append(
                "The last game's list is now UTF-8, so its cards may differ"
            )

    def _offer_last_game(self) -> bool:
        try:
            past = self._saved_game.read()
            if not past:
                return False
            self._go_to_saved(past)
        except (ValueError, UserError) as error:
            self._parts.warnings.append(f"The last game cannot be carried on: {error}")
            return False
        if past.end_check is None:
            self._notices.tell(
                "Its file was cut short, so the last presses may be missing", WARNING_MS
            )
        elif not self.playing.under_way():
            return False  # It had ended, and the replay has just put that in the standings.
        elif self._is_outdated:
            notice = "The set-up has changed since. That counts from the next game."
            self._notices.tell(notice, WARNING_MS)
        yes, no = Answer("Carry on"), Answer("New game", self._decline_last_game)
        self._carry_on_question = Question("Carry on with the last game?", yes, no, marks_yes=True)
        self._screens.open(self._carry_on_question)
        return True

    def _decline_last_game(self) -> None:
        self._saved_game.leave()
        self._start_first()
