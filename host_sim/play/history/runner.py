"""One game after another: what happens when the players undo, set up, change game or come back."""

from collections.abc import Iterator

from game import games, own_games
from game.files.settings import Settings
from game.loop import Loop
from host_sim import UserError, my_games
from host_sim.party import Party, usual_path
from host_sim.play.commands import Command
from host_sim.play.history._playthrough import Playthrough, drawing_aside, rehearse
from host_sim.play.history._record import Record, RecordFile
from host_sim.play.live import NOTICE_MS, WARNING_MS, LiveHal

_KEEP_MS = 250  # the most of a clock that a crash can give back


class Runner:
    def __init__(self, hal: LiveHal, party: Party | None) -> None:
        """With a party, each game has its own settings, and is kept for next time."""
        path = usual_path().with_name("last-game.txt")
        file = RecordFile(path, hal.warnings.append) if party else None
        self._hal, self._party, self._file = hal, party, file
        self._kept: object = None
        if party:
            hal.join(party)
        hal.before_wait = self._keep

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
        """Each is to be run before the next is asked for. One may come more than once."""
        hal, settings = self._hal, self._hal.settings
        if not self._offer_last_game(first):
            self._start(first, settings)
        while True:
            yield self._playing.loop
            requests, hal.dialogue.requests = hal.dialogue.requests, []
            if hal.dialogue.quitting:
                self._keep()
                return
            for request in requests or [Command.NEW_GAME]:  # a game may also end by itself
                if request is Command.UNDO:
                    self._undo()
                elif request is Command.SET_UP:
                    self._set_up()
                elif request is Command.CARRY_ON:  # which they have turned down
                    self._start(first)
                else:
                    self._start(self._next_that_loads())

    def _start(self, name: str, settings: Settings | None = None) -> None:
        hal = self._hal
        try:
            hal.settings = settings or self._settings(name)
        except UserError as error:
            hal.warnings.append(f"{error}; the settings stay as they were")
        try:
            self._playing = Playthrough(hal, name)
        except ValueError as error:
            raise UserError(str(error)) from None

    def _settings(self, name: str) -> Settings:
        with drawing_aside():
            return self._party.settings(name) if self._party else self._hal.settings

    def _next_that_loads(self) -> str:
        name = self._hal.dialogue.wanted
        while True:
            try:
                games.load(name)
                return name
            except own_games.GameError as error:
                self._hal.warnings.append(str(error))
                name = games.after(name)

    def _so_far(self) -> Record:
        """With the presses that came just before the command."""
        with my_games.blamed(self._playing.record.game):
            self._playing.loop.step()
            return self._playing.so_far()

    def _undo(self) -> None:
        hal = self._hal
        past = self._so_far().before_last_press()
        if not past:
            hal.tell("There is no press to take back", NOTICE_MS)
            return
        same, changed = rehearse(past, hal.settings)
        if same and not changed:
            self._playing = Playthrough(hal, past.game, past)
            hal.tell("Took back the last press. U goes further back.", NOTICE_MS)
        else:
            hal.tell(f"That press cannot be taken back: {_cause(changed)}", NOTICE_MS)

    def _set_up(self) -> None:
        hal, past = self._hal, self._so_far()
        try:
            with drawing_aside():
                saved = hal.set_up()
            if saved:
                self._take_up(self._settings(past.game), past)
        except UserError as error:
            hal.tell(str(error), WARNING_MS)
        if not (self._playing.under_way() or hal.dialogue.question):
            hal.resumes()

    def _take_up(self, settings: Settings, past: Record) -> None:
        """A change that leaves the game so far as it was, such as a team's name, costs nothing."""
        hal = self._hal
        same, changed = rehearse(past, settings)
        if not changed:
            return
        if not (self._playing.under_way() or hal.scene.at_stake):
            self._start(past.game, settings)
        elif same:
            hal.settings = settings
            self._playing = Playthrough(hal, past.game, past)
        else:
            hal.dialogue.ask(Command.NEW_GAME)

    def _offer_last_game(self, first: str) -> bool:
        hal = self._hal
        try:
            past = self._file.read() if self._file else None
            if not past:
                return False
            if past.game not in games.every():
                raise ValueError(f"the file of {past.game} is not among the games")
            settings = hal.settings if past.game == first else self._settings(past.game)
            same, changed = rehearse(past, settings)
            if not same:
                raise ValueError(_cause(changed, "its file is damaged, or the rules have changed"))
        except (ValueError, UserError) as error:
            hal.warnings.append(f"The last game cannot be carried on: {error}")
            return False
        hal.settings = settings
        self._playing = Playthrough(hal, past.game, past)
        if past.end_check is None:
            hal.tell("Its file was cut short, so the last presses may be missing", WARNING_MS)
        elif changed:
            hal.tell(f"Since you left off, {_cause(changed)}", WARNING_MS)
        hal.dialogue.ask(Command.CARRY_ON)
        return True

    def _keep(self) -> None:
        hal, take, file = self._hal, self._playing, self._file
        if not file:
            return
        now = take.loop.buzzer.now
        moment = now if hal.dialogue.stopped or hal.dialogue.quitting else now // _KEEP_MS
        progress = (take, take.under_way(), len(take.record.steps), moment)
        if progress != self._kept:
            self._kept = progress
            if take.record.steps and take.under_way():
                file.keep(take.so_far())
            else:
                file.drop()
            hal.kept = take.under_way() and not file.failed


def _cause(changed: list[str], otherwise: str = "the game does not play the same twice") -> str:
    return f"there was a change to {' and '.join(changed)}" if changed else otherwise
