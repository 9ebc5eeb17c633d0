"""The buzzer in a window: joins its displays, its events, its speaker and the set-up page."""

import os
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame

from game import rules
from game.files.settings import Settings
from host_sim import complain
from host_sim.party import Party
from host_sim.play.app import App
from host_sim.play.commands import Command
from host_sim.play.drawing.displays import Displays, Pane, start_video
from host_sim.play.drawing.hints import ARROWS
from host_sim.play.drawing.painter import Painter
from host_sim.play.drawing.picture import Picture
from host_sim.play.input.controls import Controls
from host_sim.play.input.window_events import WindowEvents
from host_sim.play.notices import NOTICE_MS, WARNING_MS
from host_sim.play.screens import MenuAction
from host_sim.play.setup import SetUp
from host_sim.play.speaker import STEPS, Speaker
from host_sim.play.stopwatch import wall_clock

SILENT = "No audio device: playing silently"


def has_display() -> bool:
    driver_chosen = "SDL_VIDEODRIVER" in os.environ
    desktop = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if not (driver_chosen or desktop) and (
        sys.platform == "linux" or "SSH_CONNECTION" in os.environ
    ):
        return False
    try:
        start_video()
    except pygame.error:
        return False
    return driver_chosen or pygame.display.get_driver() not in ("dummy", "offscreen")


def _gestures(big: str, side: str, team1: str, team2: str) -> dict[str, str]:
    """How to make each gesture with these keys. The painter draws each key's name as a cap."""
    return {
        rules.PRESS: big,
        rules.RELEASE: big,
        rules.HOLD: f"Hold {big}",
        rules.KNOCK: f"{big} 3 times",
        rules.SIDE: side,
        rules.SIDE_TAP: side,
        rules.SIDE_HOLD: f"Hold {side}",
        ARROWS: "arrows",
        rules.BOTH: f"Hold {big} + {side}",
        rules.TEAM_PRESS: f"{team1} {team2}",
        rules.TEAM_TAP: f"{team1} {team2}",
        rules.TEAM_HOLD: f"Hold {team1} {team2}",
    }


class Window(App):
    def __init__(
        self, settings: Settings, party: Party | None = None, clock: Callable[[], int] = wall_clock
    ) -> None:
        super().__init__(settings, party, clock)
        self._displays = Displays(self, clock)
        self._controls = Controls(party)
        self._input = WindowEvents(self, self._displays, self._controls, lambda ms: self.events(ms))
        self._refresh_key_names()
        # This waits for the first frame, since starting a game clears all notices.
        self._first_notice = ""
        self._speaker: Speaker | None = None
        try:
            self._speaker = Speaker(
                settings.volume, clock, lambda: self.playing.hosted.is_humming()
            )
            self.plugs.append(self._speaker)
        except (pygame.error, NotImplementedError):
            print(SILENT, file=sys.stderr)
            self._first_notice = SILENT
        self.plugs += [self._displays, self._input]
        if party:
            self._name_mistakes(party)
            self.menus.enter_players = self._enter_players
        self.commands |= {
            Command.SET_UP: self._open_set_up,
            Command.FULL_SCREEN: self._displays.main.toggle_full_screen,
            Command.ROOM: self._toggle_room,
            Command.MOVE_ROOM: self._displays.move_room,
            Command.QUIETER: lambda: self._turn_volume(-1),
            Command.LOUDER: lambda: self._turn_volume(1),
        }

    @property
    def room(self) -> Pane | None:
        return self._displays.room

    def canvas(self) -> Painter:
        return self._displays.main.canvas()

    def events(self, timeout_ms: int) -> list[pygame.Event]:
        return [pygame.event.wait(max(1, timeout_ms)), *pygame.event.get()]

    def tick(self, timeout_ms: int) -> None:
        if self._first_notice:
            is_mistake = self._first_notice != SILENT
            notice = f"{self._first_notice} {self.picture().notice}".strip()
            self.notices.tell(notice, WARNING_MS if is_mistake else NOTICE_MS)
            self._first_notice = ""
        super().tick(timeout_ms)

    def dress(self, picture: Picture) -> Picture:
        return replace(super().dress(picture), caps=self._caps, bindings=self._bindings)

    def keyless_actions(self) -> list[MenuAction]:
        return [
            *super().keyless_actions(),
            MenuAction(Command.SET_UP.value, partial(self._open_set_up, is_keyless=True)),
            MenuAction(Command.ROOM.value, self._toggle_room),
        ]

    def show_warning(self, problem: str) -> None:
        super().show_warning(problem)
        complain(problem)

    def _name_mistakes(self, party: Party) -> None:
        if mistakes := party.mistakes():
            first = mistakes[0].text.replace(f"{party.folder.path}{os.sep}", "")
            self._first_notice = f"Press S to fix the party folder. {first}"
        if problem := self._controls.problem:
            self.warnings.append(problem)

    def _enter_players(self) -> None:
        self.menus.open()  # So that closing the page returns to the menu.
        self._open_set_up(is_keyless=not self._input.has_keys_at_hand)

    def _open_set_up(self, is_keyless: bool = False) -> None:
        if not self.party:
            self.notices.tell("There is no party folder to set up", NOTICE_MS)
            return
        self.notices.tell("", 0)  # A notice about the party folder may not be true afterwards.
        controls, window = self._controls, self._displays.main.window
        game = self.playing.record.game
        self.screens.open(SetUp(self.party, controls, window, game, is_keyless, self._close_set_up))

    def _close_set_up(self, has_changed: bool) -> None:
        self._displays.main.forget()
        self._input.ignore_second_click()
        self._refresh_key_names()
        self.runner.change_set_up(lambda: has_changed)

    def _turn_volume(self, steps: int) -> None:
        if self._speaker:
            self._speaker.turn(steps)
            notice = f"Volume {self._speaker.step} of {STEPS}"
        else:
            notice = SILENT
        self.notices.tell(notice, 2000)

    def _refresh_key_names(self) -> None:
        controls = self._controls
        buttons = range(len(self.held))
        self._caps = tuple(map(controls.key_name, buttons))
        self._bindings = tuple(tuple(controls.names(button)) for button in buttons)
        self.composer.gestures = _gestures(*self._caps)

    def _toggle_room(self) -> None:
        if self.room:
            self._displays.close_room()
            return
        try:
            self._displays.open_room()
        except pygame.error as error:
            self.notices.tell(f"A second window cannot be opened: {error}", NOTICE_MS)
