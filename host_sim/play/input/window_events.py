"""Turns the window's keys, clicks and pads into the buzzer's edges and into commands."""

import string
from collections.abc import Callable, Hashable

import pygame

from game.engine.gestures import BURST_MS
from game.interface import BIG_BUTTON, FIRST_OPTION, SIDE_BUTTON, TEAM1_BUTTON
from host_sim.play.commands import Command
from host_sim.play.dialogue import Mode
from host_sim.play.drawing.displays import Displays
from host_sim.play.drawing.picture import across
from host_sim.play.input.controls import COMMANDS, Controls, key_of
from host_sim.play.live import LiveHal
from host_sim.play.notices import NOTICE_MS
from host_sim.play.plug import Plug

MOUSE = -1  # It stands among the key codes.
IDLE_MS = 100
_ARROW_STEPS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}
#: On every keyboard, the question mark is on one of these keys.
_MARKS = set(map(ord, string.punctuation + string.digits + "ß")) - {pygame.K_EQUALS}
_ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)


class WindowEvents(Plug):
    def __init__(
        self,
        hal: LiveHal,
        displays: Displays,
        source: Callable[[int], list[pygame.Event]],
        clock: Callable[[], int],
    ) -> None:
        """`source` waits up to so many milliseconds for pygame's events."""
        self.controls = Controls()
        #: Files that were dropped on the window, until the set-up page takes them.
        self.dropped: list[pygame.Event] = []
        self._hal, self._displays, self._source, self._clock = hal, displays, source, clock
        self._held = hal.holders
        self._double_click_ends = 0
        # Whoever plays with the right arrow as their big button has a clicker, and no other keys.
        self._has_clicker = False
        self._has_keyboard = False
        self._role_in_doubt: int | None = None
        pygame.key.stop_text_input()  # An input method, as for Japanese, would take the letters.

    def listen(self, timeout_ms: int) -> None:
        for event in self.take(timeout_ms):
            self.handle(event)
        self._ask_whose_pad()

    def ignore_second_click(self) -> None:
        """The picture is changing under the mouse, so a double click would hit something else."""
        self._double_click_ends = self._clock() + BURST_MS

    def take(self, timeout_ms: int) -> list[pygame.Event]:
        """The events, less those that only concern the room's window. Keys work in both."""
        self._held.give_up()
        events: list[pygame.Event] = []
        for event in self._source(min(timeout_ms, IDLE_MS)):
            room = self._displays.room
            pane = room if room and getattr(event, "window", 0) is room.window else None
            match event.type:
                case pygame.KEYDOWN if self._held.find(event.key):
                    pass
                case pygame.ACTIVEEVENT:  # This is pygame's copy of a focus event.
                    pass
                case pygame.WINDOWFOCUSLOST:
                    while events and events[-1].type == pygame.KEYUP:
                        self._held.lose(events.pop().key)
                    events.append(event)
                case pygame.WINDOWCLOSE if pane:
                    self._displays.close_room()
                case pygame.WINDOWCLOSE if room:  # SDL itself quits only with the last window.
                    events.append(pygame.Event(pygame.QUIT))
                case pygame.KEYDOWN if (
                    pane
                    and self._meaning(event) is Command.FULL_SCREEN
                    and event.key != pygame.K_ESCAPE
                ):
                    pane.toggle_full_screen()
                case pygame.MOUSEBUTTONDOWN:
                    event.pos = self._displays.main.pixel_at(event.pos)
                    events += [] if pane else [event]
                case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                    (pane or self._displays.main).forget()
                    events.append(event)
                case _:
                    events.append(event)
        return events

    def handle(self, event: pygame.Event) -> None:
        hal = self._hal
        if pad := self.controls.handle(event):
            hal.ui.notices.tell(f"{pad} is ready to play", NOTICE_MS)
        if event.type == pygame.KEYDOWN and event.key not in (pygame.K_LEFT, pygame.K_RIGHT):
            self._has_keyboard = True
        is_asking = hal.ui.dialogue.mode is Mode.ASKING
        match event.type:
            case pygame.QUIT:  # Closing the window a second time answers "Quit?" with yes.
                hal.ui.obey(
                    Command.YES if hal.ui.dialogue.question is Command.QUIT else Command.QUIT
                )
            case pygame.KEYDOWN if event.key in (pygame.K_UP, pygame.K_DOWN) and hal.ui.is_choosing:
                hal.ui.menu.step(_ARROW_STEPS[event.key][1])
            case pygame.KEYDOWN if is_asking and event.key in _ENTER:
                hal.intercept(BIG_BUTTON)
            case pygame.KEYDOWN if is_asking and self._moves_answer(event.key):
                hal.ui.dialogue.mark_other()
            case pygame.KEYDOWN if not is_asking and self._moves_mark(event.key):
                if not hal.intercept():
                    each_row = across(hal.picture().stage.options)
                    hal.buttons.move_mark(hal.scene, *_ARROW_STEPS[event.key], each_row)
            case pygame.KEYDOWN:
                meaning = self._meaning(event)
                if meaning == BIG_BUTTON:
                    self._has_clicker = event.key == pygame.K_RIGHT and not hal.ui.is_choosing
                self._touch(event.key, meaning)
            case pygame.KEYUP:
                self._held.put(event.key, None)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._click(self._displays.main.canvas().target_at(event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._held.put(MOUSE, None)
            case pygame.JOYBUTTONDOWN if self.controls.settle_doubt(event):
                pass
            case pygame.JOYBUTTONDOWN:
                self._touch((event.instance_id, event.button), self.controls.button(event))
            case pygame.JOYBUTTONUP:
                self._held.put((event.instance_id, event.button), None)
            case pygame.JOYDEVICEREMOVED:
                self._held.lift(event.instance_id)
            case pygame.DROPFILE:
                self.dropped.append(event)
                if Command.SET_UP not in hal.ui.dialogue.requests:
                    hal.ui.obey(Command.SET_UP)
            case pygame.WINDOWFOCUSGAINED:  # On Windows, this works only while it has the focus.
                pygame.key.stop_text_input()
            case pygame.WINDOWFOCUSLOST:
                self._held.lift(None)

    def _ask_whose_pad(self) -> None:
        hal, role = self._hal, self.controls.role_in_doubt()
        if role is not None:
            if role != self._role_in_doubt:
                hal.ui.dialogue.pause()
            whose = {BIG_BUTTON: "Big button", SIDE_BUTTON: "Side button"}.get(role)
            whose = whose or hal.settings.team_names[role - TEAM1_BUTTON]
            hal.ui.notices.tell(f"Which pad is whose? {whose}: press yours", NOTICE_MS)
        elif self._role_in_doubt is not None:
            hal.ui.notices.tell("", 0)
        self._role_in_doubt = role

    def _moves_answer(self, key: int) -> bool:
        """Right may be a clicker's big button, until some other key shows a keyboard."""
        if key == pygame.K_RIGHT:
            return self._has_keyboard and not self._has_clicker
        return key in _ARROW_STEPS

    def _moves_mark(self, key: int) -> bool:
        is_clickers = self._has_clicker and key in (pygame.K_LEFT, pygame.K_RIGHT)
        is_asked = self._hal.scene.question is not None and not self._hal.ui.is_choosing
        return key in _ARROW_STEPS and is_asked and not is_clickers

    def _meaning(self, event: pygame.Event) -> int | Command | None:
        key = key_of(event)
        # With text input off, SDL gives only Shift and the key, which differs by keyboard.
        shifted = getattr(event, "mod", 0) & pygame.KMOD_SHIFT
        if getattr(event, "unicode", "") == "?" or (shifted and key in _MARKS):
            return Command.HELP
        if key == pygame.K_ESCAPE and self._hal.ui.dialogue.mode not in (Mode.PLAYING, Mode.PAUSED):
            return Command.BACK
        if key == pygame.K_ESCAPE and self._displays.main.fills:
            return Command.FULL_SCREEN
        button = self.controls.button(event)  # A role outranks a command that came later.
        return COMMANDS.get(key) if button is None else button

    def _click(self, target: int | Command | None) -> None:
        hal = self._hal
        if not (isinstance(target, int) and target >= FIRST_OPTION):
            if self._clock() >= self._double_click_ends:
                self._touch(MOUSE, target)
        elif hal.ui.is_choosing:
            self.ignore_second_click()
            hal.ui.menu.choose(target - FIRST_OPTION)
        elif hal.scene.question is self._displays.painted_question:
            self.ignore_second_click()
            if not hal.intercept():
                hal.buttons.choose(hal.scene, target - FIRST_OPTION)

    def _touch(self, holder: Hashable, target: int | Command | None) -> None:
        if isinstance(target, Command):
            self._hal.ui.obey(target)
        elif target is not None and not self._hal.intercept(target):
            self._held.put(holder, target)
