"""The buzzer in a window: joins its displays, its events, its speaker and the set-up page."""

import os
import sys
from collections.abc import Callable
from dataclasses import replace

import pygame

from game import rules
from game.files.settings import Settings
from host_sim import complain
from host_sim.party import Party
from host_sim.play.commands import MENU, Command
from host_sim.play.drawing.displays import Displays, Pane, restart_advice, start_video
from host_sim.play.drawing.hints import ARROWS
from host_sim.play.drawing.painter import Painter
from host_sim.play.drawing.picture import Picture
from host_sim.play.input.controls import Controls
from host_sim.play.input.window_events import IDLE_MS, WindowEvents
from host_sim.play.live import LiveHal
from host_sim.play.notices import NOTICE_MS, WARNING_MS
from host_sim.play.setup import SetUpPage
from host_sim.play.speaker import STEPS, Speaker
from host_sim.play.stopwatch import wall_clock

_PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.JOYBUTTONDOWN, pygame.TEXTINPUT)
SILENT = "No audio device: playing silently"


def has_display() -> bool:
    chosen = "SDL_VIDEODRIVER" in os.environ
    desktop = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if not (chosen or desktop) and (sys.platform == "linux" or "SSH_CONNECTION" in os.environ):
        return False
    try:
        start_video()
    except pygame.error:
        return False
    return chosen or pygame.display.get_driver() not in ("dummy", "offscreen")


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


class Window(LiveHal):
    def __init__(self, settings: Settings, clock: Callable[[], int] = wall_clock) -> None:
        super().__init__(settings, clock)
        self._displays = Displays(self, clock)
        self._input = WindowEvents(self, self._displays, lambda ms: self.events(ms), clock)
        self._name_keys()
        self._greeting = self._greeted = ""
        self._mistakes_notice = ""
        self._speaker: Speaker | None = None
        try:
            self._speaker = Speaker(settings.volume, clock)
            self.plugs.append(self._speaker)
        except (pygame.error, NotImplementedError):
            print(SILENT, file=sys.stderr)
            self._greeting = f"{SILENT}. "
        self.plugs += [self._displays, self._input]
        self.ui.has_room_screen = lambda: self.room is not None
        self.ui.handlers = {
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

    def join(self, party: Party) -> None:
        super().join(party)
        controls = self._input.controls = Controls(party)
        self._name_keys()
        self._greeting += "S sets up teams, times and lists"
        if mistakes := party.mistakes():
            first = mistakes[0].text.replace(f"{party.folder.path}{os.sep}", "")
            self._mistakes_notice = f"Press S to fix the party folder. {first}"
        if controls.problem:
            self.warnings.append(controls.problem)

    def attend(self, until: int) -> None:
        if self._mistakes_notice:
            self.ui.notices.tell(
                f"{self._mistakes_notice} {self.picture().notice}".strip(), WARNING_MS
            )
            self._mistakes_notice = ""
        if self._greeting and not (self.ui.dialogue.stopped or self.picture().notice):
            self.ui.notices.tell(self._greeting, 2 * NOTICE_MS)
            self._greeted = self._greeting
        elif self._greeted and self.scene.phase != rules.READY:
            self.ui.notices.withdraw(self._greeted)  # On a full page it would cover the hints.
            self._greeted = ""
        if not self.ui.is_choosing:
            self._greeting = ""
        super().attend(until)

    def picture(self) -> Picture:
        return replace(super().picture(), caps=self._caps, bindings=self._bindings)

    def show_warning(self, problem: str) -> None:
        super().show_warning(problem)
        complain(problem)

    def set_up(self) -> bool:
        if not self.party:
            self.ui.notices.tell("There is no party folder to set up", NOTICE_MS)
            return False
        main = self._displays.main
        self.ui.notices.tell("", 0)  # A notice about the party folder may not be true afterwards.

        def paint() -> None:
            page.paint(main.window.get_surface())
            main.window.flip()

        def paint_meanwhile() -> None:
            pygame.event.clear(_PRESSES)  # This also tells the system that the window is alive.
            paint()

        page = SetUpPage(self.party, self._input.controls, paint_meanwhile, self.ui.dialogue.wanted)
        events, self._input.dropped = self._input.dropped, []
        stale = True
        while True:
            for event in events:
                stale |= event.type not in (pygame.NOEVENT, pygame.MOUSEMOTION)
                is_for_the_game = page.done or event.type == pygame.QUIT
                page.handle(event)
                if is_for_the_game:
                    self._input.handle(event)
            if page.done or self.ui.dialogue.quitting:
                break
            if stale:
                paint()
            self._displays.show_room(self.picture())
            for plug in self.plugs:
                plug.rest()
            stale, events = False, self._input.take(IDLE_MS)
        main.forget()
        self._input.ignore_second_click()
        self._name_keys()
        return page.changed and not self.ui.dialogue.quitting

    def _turn_volume(self, steps: int) -> None:
        if self._speaker:
            self._speaker.turn(steps)
        self.ui.notices.tell(
            f"Volume {self._speaker.step} of {STEPS}" if self._speaker else SILENT, 2000
        )

    def _name_keys(self) -> None:
        controls, buttons = self._input.controls, range(len(self.held))
        self._caps = tuple(map(controls.key_name, buttons))
        self._bindings = tuple(tuple(controls.names(button)) for button in buttons)
        self.composer.gestures = _gestures(*self._caps)

    def _toggle_room(self) -> None:
        if self.room:
            self._displays.close_room()
            return
        try:
            if not self._displays.open_room().fills:
                key = MENU[Command.FULL_SCREEN].window
                advice = f"Drag the new window to the TV, and press {key} in it."
                self.ui.notices.tell(advice + restart_advice(), 2 * NOTICE_MS)
        except pygame.error as error:
            self.ui.notices.tell(f"A second window cannot be opened: {error}", NOTICE_MS)
