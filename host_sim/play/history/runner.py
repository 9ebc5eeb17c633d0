"""Runs one game after another: it undoes, opens the set-up, changes game and carries on."""

from collections.abc import Callable, Iterator

from game import games, own_games
from game.files.settings import Settings
from game.loop import Loop
from host_sim import UserError, my_games
from host_sim.party import Party
from host_sim.party.folder import usual_path
from host_sim.play.commands import Command
from host_sim.play.dialogue import Mode
from host_sim.play.history._compere import Compere
from host_sim.play.history._plan import Plan, plan_for
from host_sim.play.history._playthrough import (
    Playthrough,
    converted,
    drawing_aside,
    plays_the_same,
    renewed,
)
from host_sim.play.history._record import Record, RecordFile
from host_sim.play.live import LiveHal
from host_sim.play.notices import NOTICE_MS, WARNING_MS

_KEEP_MS = 250  # A running clock is saved this often, so a crash gives back at most this much.


class Runner:
    def __init__(self, hal: LiveHal, party: Party | None, menu: bool = False) -> None:
        """With a party, each game has its own settings, and is kept for next time.

        With `menu`, the players choose the first game, unless they carry on with the last.
        """
        self._hal = hal
        self._party = party
        self._offers_menu = menu
        self._file: RecordFile | None = None
        self._saved_progress: object = None  # `_keep` writes only when this would change.
        self._is_outdated = False  # The set-up has changed in a way that needs a new game.
        #: The games that led straight to this one, for an undo to go back into.
        self._earlier: list[Record] = []
        self._compere = Compere(hal)
        hal.before_wait = self._before_wait
        if party:
            hal.join(party)
            file = RecordFile(usual_path().with_name("last-game.txt"), hal.warnings.append)
            self._file = file if file.reserve() else None
            party.evening.is_saved &= self._file is not None  # Two runs would overwrite each other.

    def play(self, first: str) -> None:
        """Plays until the players quit."""
        try:
            for loop in self.loops(first):
                with my_games.blamed(self._playing.record.game):
                    loop.run()
        finally:
            if self._file:
                self._file.close()

    def loops(self, first: str) -> Iterator[Loop]:
        """Run each loop before asking for the next. The same loop may come more than once."""
        dialogue = self._hal.ui.dialogue
        settings = self._with_teams(self._hal.settings)
        if not self._offer_last_game(first):
            self._start_evening(first, settings)
        while True:
            yield self._playing.loop
            requests = dialogue.requests
            dialogue.requests = []
            if dialogue.quitting:
                self._keep()
                return
            for request in requests or [Command.NEW_GAME]:  # A game may also end by itself.
                self._carry_out(request, first)

    def _carry_out(self, request: Command, first: str) -> None:
        hal, party, playing = self._hal, self._party, self._playing
        if request is Command.UNDO:
            hal.ui.notices.tell(self._undo(), NOTICE_MS)
        elif request is Command.MORE:
            self._undo()  # The side button was held for the menu, so its press must not count.
            hal.ui.offer_more()
            hal.ui.dialogue.switch(Mode.PAUSED, False)
        elif request is Command.SET_UP:
            self._set_up(hal.set_up)
        elif request is Command.KEEP_GUESTS and party:  # The host declined to keep them.
            # This imports pygame, which prints a greeting until launch.py has told it not to.
            from host_sim.play.setup import clear_guests

            self._set_up(lambda: clear_guests(party))
        elif request is Command.CARRY_ON:  # The players declined to carry on.
            self._start_evening(first)
        elif request is Command.NEW_EVENING:
            self._start(playing.record.game)
            hal.ui.offer_games()
        else:
            self._start_next(playing.deal_by_players() if request is Command.DEAL else None)

    def _start_next(self, plan: Plan | None) -> None:
        playing = self._playing
        earlier = [*self._earlier, playing.so_far()]
        plan = plan or playing.chosen_deck()
        follows_on = bool(plan) or self._hal.scene.event == "new_game"
        self._start(self._next_that_loads(), plan=plan)
        if follows_on and self._playing.record.game == playing.record.game:
            self._earlier = earlier

    def _start_evening(self, first: str, settings: Settings | None = None) -> None:
        self._start(first, settings)
        if self._offers_menu:
            self._hal.ui.offer_games()

    def _start(self, name: str, settings: Settings | None = None, plan: Plan | None = None) -> None:
        hal = self._hal
        self._earlier = []
        self._compere.may_offer_deal = True
        try:
            hal.settings = settings or self._settings(name)
        except UserError as error:
            hal.warnings.append(f"{error}; the settings stay as they were")
        try:
            self._playing = Playthrough(hal, name, plan=plan)
            self._is_outdated = False
        except (ValueError, UserError) as error:
            if not (self._party and self._party.forgive(name, error)):
                raise UserError(str(error)) from None
            self._start(games.DEFAULT)
            hal.ui.offer_games()
            hal.ui.notices.tell(str(error), WARNING_MS)

    def _settings(self, name: str) -> Settings:
        self._hal.ui.evening.roster.read()
        with drawing_aside():
            settings = self._party.settings(name) if self._party else self._hal.settings
        return self._with_teams(settings)

    def _with_teams(self, settings: Settings) -> Settings:
        """If no setting gives the number of teams, the players' own numbers do."""
        if self._party:
            vars(settings)["teams"] = self._party.evening.team_count(settings)
        return settings

    def _next_that_loads(self) -> str:
        name = self._hal.ui.dialogue.wanted
        while True:
            try:
                games.load(name)
                return name
            except own_games.GameError as error:
                self._hal.warnings.append(str(error))
                name = games.after(name)

    def _so_far(self) -> Record:
        """The record, with any presses that came just before the command."""
        with my_games.blamed(self._playing.record.game):
            self._playing.loop.step()
            return self._playing.so_far()

    def _go_to(self, past: Record, settings: Settings) -> bool:
        """Replays `past` and pauses there. False, with no change, if the replay would differ."""
        if not plays_the_same(past, settings):
            return False
        self._hal.settings = settings
        self._playing = Playthrough(self._hal, past.game, past)
        return True

    def _undo(self) -> str:
        """Returns what to tell the players."""
        past = self._so_far().before_last_press()
        while not past and self._earlier:
            past = self._earlier.pop().before_last_press()
        if not past:
            return "There is no press to take back"
        if not self._go_to(past, self._hal.settings):
            return "That press cannot be taken back: the game does not play the same twice"
        return "Took back the last press. U goes further back."

    def _set_up(self, change: Callable[[], bool]) -> None:
        """`change` changes the party's folder, and says whether it did."""
        hal = self._hal
        past = self._so_far()
        was_choosing = hal.ui.is_choosing
        hal.ui.dialogue.switch(Mode.CHOOSING, False)
        try:
            with drawing_aside():
                saved = change()
            if saved:
                self._apply_settings(past, self._settings(past.game))
                self._playing.seat_players()
        except (UserError, own_games.GameError) as error:
            hal.ui.notices.tell(str(error), WARNING_MS)
        if not (self._playing.under_way() or hal.ui.dialogue.question):
            hal.ui.dialogue.switch(Mode.PAUSED, False)
        if was_choosing and not hal.ui.dialogue.question:
            hal.ui.dialogue.switch(Mode.CHOOSING, True)

    def _apply_settings(self, past: Record, settings: Settings) -> None:
        """Keeps the game in progress if it replays the same, as with new names or times."""
        hal = self._hal
        new = renewed(past, settings)
        if not (self._playing.under_way() or hal.scene.at_stake):
            plan = plan_for(games.load(past.game), settings, hal.ui.evening)
            if new != past or plan != past.plan or vars(settings) != vars(hal.settings):
                self._start(past.game, settings)
            self._compere.may_offer_deal = True
            return
        self._is_outdated = False
        if new != past:
            self._is_outdated = past.plan.has_players_deck or not self._go_to(new, settings)
        hal.settings = settings
        self._playing.follow(settings)
        if self._is_outdated and hal.scene.winners:
            self._start(past.game, settings)
        elif self._is_outdated:
            hal.ui.dialogue.ask(Command.NEW_GAME)

    def _go_to_saved(self, past: Record, settings: Settings) -> None:
        """Replays it with the settings and lists that it has. Raises ValueError."""
        if self._go_to(past, settings):
            return
        in_utf8 = converted(past, settings)
        if not (in_utf8 and self._go_to(in_utf8, settings)):
            raise ValueError("the game's rules have changed, or its file is damaged")
        self._hal.warnings.append("The last game's list is now UTF-8, so its cards may differ")

    def _offer_last_game(self, first: str) -> bool:
        hal = self._hal
        try:
            past = self._file.read() if self._file else None
            if not past:
                return False
            if past.game not in games.every():
                raise ValueError(f"the file of {past.game} is not among the games")
            settings = hal.settings if past.game == first else self._settings(past.game)
            self._is_outdated = not self._go_to(renewed(past, settings), settings)
            if self._is_outdated and not past.settings:
                raise ValueError("the settings or the lists have changed since it was saved")
            if self._is_outdated:
                self._go_to_saved(past, settings)
        except (ValueError, UserError) as error:
            hal.warnings.append(f"The last game cannot be carried on: {error}")
            return False
        if past.end_check is not None and not self._playing.under_way():
            return False  # It had ended, and the replay has just put that in the standings.
        if past.end_check is None:
            hal.ui.notices.tell(
                "Its file was cut short, so the last presses may be missing", WARNING_MS
            )
        elif self._is_outdated:
            hal.ui.notices.tell(
                "The set-up has changed since. That counts from the next game.", WARNING_MS
            )
        hal.ui.dialogue.ask(Command.CARRY_ON)
        return True

    def _before_wait(self) -> None:
        scene = self._hal.scene
        dialogue = self._hal.ui.dialogue
        is_idle = not (self._playing.under_way() or scene.at_stake or scene.winners)
        if self._is_outdated and is_idle and not dialogue.stopped:
            dialogue.leave(Command.NEW_GAME)  # Nothing is at stake, so the new set-up can start.
        self._compere.attend(self._playing)
        self._keep()

    def _keep(self) -> None:
        """Saves a game in progress, or deletes the saved game if there is nothing to carry on.

        The game is saved before the evening and deleted after it. So after a crash at any moment,
        a replay can put the standings and the turns right.
        """
        file = self._file
        if not file:
            return
        hal = self._hal
        playing = self._playing
        record = playing.record
        now = playing.loop.buzzer.now
        # Save the exact time when play stops. Otherwise, once every _KEEP_MS is enough.
        is_stopped = hal.ui.dialogue.stopped or hal.ui.dialogue.quitting
        moment = now if is_stopped else now // _KEEP_MS
        progress = (playing, playing.under_way(), len(record.steps), len(record.changes), moment)
        has_moved = progress != self._saved_progress
        self._saved_progress = progress
        is_wanted = playing.under_way() and (record.steps or record.plan.has_players_deck)
        if has_moved and (is_wanted or (record.steps and file.is_keeping)):
            file.keep(playing.so_far())
        if is_stopped or not hal.scene.running:  # A write could delay the answer to a press.
            hal.ui.evening.save()
        if has_moved and not is_wanted:
            file.drop()
        hal.composer.is_kept = file.is_keeping
