"""Turns the window's keys, clicks and pads into the buzzer's edges and into commands."""

import string
from collections.abc import Callable, Hashable

import pygame

from game.engine.gestures import BURST_MS
from game.interface import BIG_BUTTON, FIRST_OPTION
from host_sim.play.app import App
from host_sim.play.commands import Command
from host_sim.play.drawing.displays import Displays, Pane
from host_sim.play.drawing.picture import across
from host_sim.play.input._roll_call import RollCall
from host_sim.play.input.controls import CLICKER_KEYS, COMMANDS, Controls, key_of
from host_sim.play.notices import NOTICE_MS
from host_sim.play.plug import Plug
from host_sim.play.screens import Menu, Question

MOUSE = -1  # A fake key code, so that a click can be handled like a key.
_IDLE_MS = 100
_ARROW_STEPS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}
#: On every keyboard, the question mark is on one of these keys.
_QUESTION_MARK_KEYS = set(map(ord, string.punctuation + string.digits + "ß")) - {pygame.K_EQUALS}
_ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
_EDITING_KEYS = (pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_LEFT, pygame.K_RIGHT)


class WindowEvents(Plug):
    def __init__(
        self,
        app: App,
        displays: Displays,
        controls: Controls,
        source: Callable[[int], list[pygame.Event]],
    ) -> None:
        """`source` waits up to so many milliseconds for pygame's events."""
        self._controls = controls
        self._app = app
        self._displays = displays
        self._source = source
        self._clock = app.clock
        self._holders = app.holders
        self._roll_call = RollCall(app)
        self._double_click_ends = self._at_hand_until = 0
        self._repeating_key: int | None = None  # a key that went down while text was being typed
        # A player whose big button is the right arrow has a slide clicker, and no other keys.
        self._has_clicker = False
        self._has_keyboard = False
        pygame.key.stop_text_input()  # An input method, as for Japanese, would take the letters.

    def listen(self, timeout_ms: int) -> None:
        for event in self._take(timeout_ms):
            if not self._app.screens.top.take(event):
                self._handle(event)
        if not self._app.screens.has_modal:
            self._roll_call.update(self._controls.role_in_doubt())

    @property
    def has_keys_at_hand(self) -> bool:
        """Whether the last second's input came from a keyboard or a mouse."""
        return self._clock() < self._at_hand_until

    def ignore_second_click(self) -> None:
        """The picture is changing under the mouse, so a double click would hit something else."""
        self._double_click_ends = self._clock() + BURST_MS

    def _take(self, timeout_ms: int) -> list[pygame.Event]:
        """Waits for events, and returns those that are meant for the game or the set-up page."""
        self._holders.release_lost_keys()
        events: list[pygame.Event] = []
        for event in self._source(min(timeout_ms, _IDLE_MS)):
            if event.type == pygame.ACTIVEEVENT:  # This is pygame's copy of a focus event.
                continue
            if self._is_unwanted_repeat(event):
                continue
            if event.type == pygame.KEYDOWN and self._holders.recover_lost_key(event.key):
                continue
            if event.type == pygame.WINDOWFOCUSLOST:
                # SDL has just reported every key as released, though some may still be down.
                while events and events[-1].type == pygame.KEYUP:
                    self._holders.mark_key_lost(events.pop().key)
            room = self._displays.room
            if room and getattr(event, "window", None) is room.window:
                passed_on = self._filter_room_event(event, room)
            else:
                passed_on = self._filter_main_event(event)
            if passed_on is not None:
                events.append(passed_on)
        return events

    def _is_unwanted_repeat(self, event: pygame.Event) -> bool:
        """Keys repeat in a text field. During a slow save, even a brief Esc or Enter would."""
        if event.type == pygame.KEYUP and event.key == self._repeating_key:
            self._repeating_key = None
        elif event.type == pygame.KEYDOWN:
            if event.key == self._repeating_key:
                return event.key not in _EDITING_KEYS
            self._repeating_key = event.key if any(pygame.key.get_repeat()) else None
        return False

    def _filter_room_event(self, event: pygame.Event, room: Pane) -> pygame.Event | None:
        """Returns the event to pass on, if any. Keys work in the room's window; clicks do not."""
        match event.type:
            case pygame.WINDOWCLOSE:
                self._displays.close_room()
                return None
            case pygame.KEYDOWN:
                is_typing = any(pygame.key.get_repeat())
                is_command = event.key != pygame.K_ESCAPE and not is_typing
                if is_command and self._meaning(event) is Command.FULL_SCREEN:
                    self._displays.toggle_room_full_screen()
                    return None
            case pygame.MOUSEBUTTONDOWN:
                return None
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                room.forget()
        return event

    def _filter_main_event(self, event: pygame.Event) -> pygame.Event:
        match event.type:
            case pygame.WINDOWCLOSE if self._displays.room:
                return pygame.Event(pygame.QUIT)  # SDL itself quits only with the last window.
            case pygame.MOUSEBUTTONDOWN:
                event.pos = self._displays.main.pixel_at(event.pos)
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self._displays.main.forget()
        return event

    def _handle(self, event: pygame.Event) -> None:
        is_key = event.type == pygame.KEYDOWN and event.key not in CLICKER_KEYS
        if is_key or event.type == pygame.MOUSEBUTTONDOWN:
            self._at_hand_until = self._clock() + 1000
        match event.type:
            case pygame.KEYDOWN:
                self._handle_key_down(event)
            case pygame.KEYUP:
                self._holders.put(event.key, None)
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                self._handle_mouse(event)
            case pygame.JOYDEVICEADDED | pygame.JOYDEVICEREMOVED:
                self._handle_pad_plug(event)
            case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP:
                self._handle_pad_button(event)
            case _:
                self._handle_window(event)

    def _handle_key_down(self, event: pygame.Event) -> None:
        app = self._app
        key = event.key
        if key not in (pygame.K_LEFT, pygame.K_RIGHT):
            self._has_keyboard = True
        top = app.screens.top
        if isinstance(top, Menu) and key in (pygame.K_UP, pygame.K_DOWN):
            _, down = _ARROW_STEPS[key]
            top.step(down)
        elif isinstance(top, Question) and key in _ENTER:
            top.press(BIG_BUTTON)
        elif isinstance(top, Question) and self._moves_answer(key):
            top.mark_other()
        elif not isinstance(top, Menu | Question) and self._moves_mark(key):
            if not app.intercept(BIG_BUTTON):
                right, down = _ARROW_STEPS[key]
                app.buttons.move_mark(app.scene, right, down, across(app.picture().stage.options))
        else:
            meaning = self._meaning(event)
            if meaning == BIG_BUTTON:
                self._has_clicker = key == pygame.K_RIGHT and not isinstance(top, Menu)
            self._press(key, meaning)

    def _handle_mouse(self, event: pygame.Event) -> None:
        if event.button != pygame.BUTTON_LEFT:
            return
        if event.type == pygame.MOUSEBUTTONUP:
            self._holders.put(MOUSE, None)
            return
        target = self._displays.main.canvas().target_at(event.pos)
        if isinstance(target, int) and target >= FIRST_OPTION:
            self._click_option(target - FIRST_OPTION)
        elif self._clock() >= self._double_click_ends:
            self._press(MOUSE, target)

    def _handle_pad_plug(self, event: pygame.Event) -> None:
        new_pad_name = self._controls.handle(event)
        if new_pad_name:
            self._app.notices.tell(f"{new_pad_name} is ready to play", NOTICE_MS)
        if event.type == pygame.JOYDEVICEREMOVED:
            self._holders.release_device(event.instance_id)

    def _handle_pad_button(self, event: pygame.Event) -> None:
        holder = (event.instance_id, event.button)
        if event.type == pygame.JOYBUTTONUP:
            self._holders.put(holder, None)
            return
        answers_roll_call = self._controls.settle_doubt(event)
        if not answers_roll_call:
            self._press(holder, self._controls.button(event))

    def _handle_window(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT:
                self._app.close_window()
            case pygame.DROPFILE:
                self._app.handle(Command.SET_UP)
                self._app.screens.top.take(event)
            case pygame.WINDOWFOCUSGAINED:  # On Windows, text input stops only with the focus.
                pygame.key.stop_text_input()
            case pygame.WINDOWFOCUSLOST:
                self._holders.release_device(None)

    def _moves_answer(self, key: int) -> bool:
        """Right may be a clicker's big button, until some other key shows a keyboard."""
        if key == pygame.K_RIGHT:
            return self._has_keyboard and not self._has_clicker
        return key in _ARROW_STEPS

    def _moves_mark(self, key: int) -> bool:
        if self._has_clicker and key in (pygame.K_LEFT, pygame.K_RIGHT):
            return False
        return key in _ARROW_STEPS and self._app.scene.question is not None

    def _meaning(self, event: pygame.Event) -> int | Command | None:
        key = key_of(event)
        # With text input off, SDL gives only Shift and the key, which differs by keyboard.
        shifted = getattr(event, "mod", 0) & pygame.KMOD_SHIFT
        if getattr(event, "unicode", "") == "?" or (shifted and key in _QUESTION_MARK_KEYS):
            return Command.HELP
        if key == pygame.K_ESCAPE and not self._app.screens.shows_game:
            return Command.BACK
        if key == pygame.K_ESCAPE and self._displays.main.fills:
            return Command.FULL_SCREEN
        button = self._controls.button(event)  # A key that was given a role loses its command.
        return COMMANDS.get(key) if button is None else button

    def _click_option(self, index: int) -> None:
        app = self._app
        if isinstance(menu := app.screens.top, Menu):
            self.ignore_second_click()
            menu.choose(index)
        elif app.scene.question is self._displays.painted_question:
            self.ignore_second_click()
            if not app.intercept(BIG_BUTTON):
                app.buttons.choose(app.scene, index)

    def _press(self, holder: Hashable, target: int | Command | None) -> None:
        if isinstance(target, Command):
            self._app.handle(target)
        elif target is not None:
            self._holders.put(holder, target)
