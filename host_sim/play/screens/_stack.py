"""What every screen can do, the stack of them, and the three simplest."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from host_sim.play.commands import Command
from host_sim.play.drawing.picture import Picture
from host_sim.play.edges import EdgeQueue
from host_sim.play.manual import Manual

if TYPE_CHECKING:
    import pygame

_Kind = TypeVar("_Kind")


class Sign(NamedTuple):
    """What a linked buzzer shows in place of the game. With no colour, its ring stays as it is."""

    caption: str
    button_line: str
    colour: int = 0


class Screen:
    #: The stack sets this as the screen opens.
    screens: Screens
    #: A modal screen takes only whole presses, and nothing opens over it unless the host asks.
    is_modal = True

    def close(self) -> None:
        self.screens.close(self)

    def move(self, button: int, closed: bool, ms: int | None) -> None:
        """Takes an edge of one of the buzzer's buttons, which came at `ms` or else now."""
        if closed:
            self.press(button)

    def press(self, button: int) -> None:
        """Takes a whole press, such as a terminal's key."""

    def handle(self, command: Command) -> bool:
        """Whether the screen has dealt with the command."""
        if command is Command.BACK:
            self.close()
        return command is Command.BACK

    def tick(self) -> None:
        """Called on every pass while the screen is on top."""

    def let_go(self) -> None:
        """It has come to the top, so no button counts as down."""

    def draw(self, picture: Picture) -> Picture:
        """Adds its own part to the game's public picture."""
        return picture

    def take(self, event: pygame.Event) -> bool:
        """A screen with keys and a mouse of its own takes the window's events, and returns True."""
        return False

    def paint(self) -> bool:
        """Such a screen also paints the whole window itself, and returns True."""
        return False

    def sign(self) -> Sign | None:
        return Sign("Paused", "press to play on")


class GameScreen(Screen):
    is_modal = False

    def __init__(self, buttons: EdgeQueue) -> None:
        self._buttons = buttons

    def move(self, button: int, closed: bool, ms: int | None) -> None:
        self._buttons.move(button, closed, ms)

    def handle(self, command: Command) -> bool:
        return False

    def sign(self) -> Sign | None:
        return None


class Pause(Screen):
    is_modal = False

    def __init__(self, may_play_on: Callable[[], bool]) -> None:
        self._may_play_on = may_play_on

    def press(self, button: int) -> None:
        if self._may_play_on():
            self.close()

    def handle(self, command: Command) -> bool:
        if command is Command.PAUSE:
            self.press(0)
        return command is Command.PAUSE


class Help(Screen):
    def __init__(self, manual: Manual) -> None:
        self._manual = manual

    def press(self, button: int) -> None:
        self.close()

    def handle(self, command: Command) -> bool:
        return super().handle(Command.BACK if command is Command.HELP else command)

    def draw(self, picture: Picture) -> Picture:
        title, text, has_teams = self._manual
        return replace(picture, manual=text, manual_title=title, manual_has_teams=has_teams)


class Screens:
    def __init__(self, game: GameScreen, pause: Pause, on_change: Callable[[], None]) -> None:
        self._stack: list[Screen] = [game]
        self._pause = pause
        self._on_change = on_change
        game.screens = pause.screens = self

    def __contains__(self, screen: Screen | None) -> bool:
        return screen in self._stack

    @property
    def top(self) -> Screen:
        return self._stack[-1]

    @property
    def is_stopped(self) -> bool:
        return len(self._stack) > 1

    @property
    def shows_game(self) -> bool:
        """Whether nothing but a pause is over the game."""
        return isinstance(self.top, GameScreen | Pause)

    @property
    def has_modal(self) -> bool:
        return any(screen.is_modal for screen in self._stack)

    def find(self, kind: type[_Kind]) -> _Kind | None:
        return next((screen for screen in self._stack if isinstance(screen, kind)), None)

    def open(self, screen: Screen) -> None:
        """It takes the place of the help, and of any other screen of its kind."""
        screen.screens = self
        kept = [other for other in self._stack if not isinstance(other, Help | type(screen))]
        self._set([*kept, screen])

    def close(self, screen: Screen) -> None:
        self._set([other for other in self._stack if other is not screen])

    def pause(self) -> None:
        """If something else is open, the pause waits behind it."""
        if self._pause not in self._stack:
            self._set([self._stack[0], self._pause, *self._stack[1:]])

    def end_pause(self) -> None:
        self.close(self._pause)

    def close_all(self, paused: bool) -> None:
        """A question that is closed this way has no answer, and so does nothing."""
        self._set([self._stack[0], self._pause] if paused else self._stack[:1])

    def _set(self, stack: list[Screen]) -> None:
        self._stack = stack
        self._on_change()
