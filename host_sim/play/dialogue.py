"""Whether the game is playing, paused, showing the help or the menu, or asking a question."""

from collections.abc import Callable
from enum import Enum, auto

from game import games
from host_sim.play.commands import Command

#: These questions open with "yes" marked. Any other "yes" costs something, or was not asked for.
_YES_FIRST = (Command.CARRY_ON, Command.LINK, Command.KEEP_GUESTS, Command.END_EVENING)


class Mode(Enum):
    PLAYING = auto()  # In every other mode, the game's time stands still.
    PAUSED = auto()
    ASKING = auto()
    HELPING = auto()
    CHOOSING = auto()  # The menu of games is open.


class Dialogue:
    def __init__(self, on_change: Callable[[], None]) -> None:
        #: A stack, with the current mode last. Closing a mode goes back to the one before.
        self.modes = [Mode.PLAYING]
        #: The commands that end the loop, for whoever runs it to carry out.
        self.requests: list[Command] = []
        #: The game to play when the loop ends.
        self.wanted = games.DEFAULT
        self.quitting = False
        self.muted = False
        #: Whether the players have just agreed to link a buzzer.
        self.may_link = False
        #: The answer that the big button or Enter would give.
        self.marked = Command.NO
        self._asked = Command.QUIT
        self._chosen_game = ""
        self._on_change = on_change

    @property
    def mode(self) -> Mode:
        return self.modes[-1]

    @property
    def stopped(self) -> bool:
        return self.mode is not Mode.PLAYING

    @property
    def question(self) -> Command | None:
        """The command that waits for a yes."""
        return self._asked if Mode.ASKING in self.modes else None

    def obey(self, command: Command, at_stake: bool) -> None:
        """With a clock or a score `at_stake`, it asks before it leaves the game."""
        match command:
            case Command.MUTE:
                self.muted = not self.muted
                self._on_change()
            case Command.HELP:
                self.switch(Mode.HELPING, self.mode is not Mode.HELPING)
            case Command.PAUSE:
                self.reset(paused=self.mode is not Mode.PAUSED)
            case Command.UNDO | Command.MORE | Command.SET_UP:
                self._interrupt(command)
            case Command.GAMES:
                self.switch(Mode.CHOOSING, self.mode is not Mode.CHOOSING)
            case Command.BACK:
                self._go_back()
            case Command.YES | Command.NO:
                self._answer(command is Command.YES)
            case _:
                self._ask_or_leave(command, at_stake)

    def _interrupt(self, command: Command) -> None:
        """Ends the loop for a command after which the same game goes on."""
        self.requests.append(command)
        self.reset(paused=True, keeps_menu=command in (Command.SET_UP, Command.KEEP_GUESTS))

    def _go_back(self) -> None:
        if self.mode in (Mode.HELPING, Mode.CHOOSING):
            self.switch(self.mode, False)
        else:
            self.switch(Mode.ASKING, False)

    def _ask_or_leave(self, command: Command, at_stake: bool) -> None:
        if command is Command.QUIT and self.question is Command.CARRY_ON:
            self.leave(command)  # Nothing is lost: the game on offer stays saved.
        elif at_stake and Command.NEW_GAME not in self.requests:
            self.ask(command)
        else:
            self.leave(command)

    def _answer(self, is_yes: bool) -> None:
        if self.question in (Command.LINK, Command.TRY_LINK):
            self.may_link = is_yes
        elif self.question is Command.CARRY_ON:
            if not is_yes:
                self.leave(Command.CARRY_ON)
        elif self.question is Command.KEEP_GUESTS:
            if not is_yes:
                self._interrupt(Command.KEEP_GUESTS)
        elif is_yes and self.question and self.question is not Command.END_EVENING:
            self.leave(self.question)
        self.switch(Mode.ASKING, False)

    def choose(self, game: str, at_stake: bool) -> None:
        """Closes the menu, and changes to `game` unless that is the one being played."""
        if game != self.wanted:
            self._chosen_game = game
            self.obey(Command.NEXT_GAME, at_stake)
        self.switch(Mode.CHOOSING, False)  # Any sooner, and the old game's tone would blip.

    def ask(self, command: Command) -> None:
        self._asked = command
        self.marked = Command.YES if command in _YES_FIRST else Command.NO
        self.switch(Mode.ASKING, True)
        self.switch(Mode.HELPING, False)

    def mark_other(self) -> None:
        self.marked = Command.NO if self.marked is Command.YES else Command.YES

    def pause(self) -> None:
        """If the help, the menu or a question is open, the pause waits behind it."""
        if Mode.PAUSED not in self.modes:
            self._set_modes([Mode.PLAYING, Mode.PAUSED, *self.modes[1:]])

    def leave(self, command: Command) -> None:
        if command is Command.NEXT_GAME:
            self.wanted = self._chosen_game
            command = Command.NEW_GAME
        if command is Command.QUIT:
            self.quitting = True
        self.requests[:] = [command]
        self.reset(paused=False)

    def switch(self, mode: Mode, on: bool) -> None:
        modes = [other for other in self.modes if other is not mode]
        if on:
            modes.append(mode)
        self._set_modes(modes)

    def reset(self, paused: bool, keeps_menu: bool = False) -> None:
        """Closes the help, the menu and any question."""
        modes = [Mode.PLAYING]
        if paused:
            modes.append(Mode.PAUSED)
        if keeps_menu and Mode.CHOOSING in self.modes:
            modes.append(Mode.CHOOSING)
        self._set_modes(modes)

    def _set_modes(self, modes: list[Mode]) -> None:
        self.modes = modes
        if self.question is not Command.NEXT_GAME:  # A choice lasts only as long as its question.
            self._chosen_game = ""
        self._on_change()
