"""The buzzer in a window: joins its displays, its events, its speaker and the set-up page."""

import os
import sys
from collections.abc import Callable
from dataclasses import replace

import pygame

from game import rules
from game.files.settings import Settings
from game.interface import BIG_BUTTON, SIDE_BUTTON, TEAM1_BUTTON, TEAM2_BUTTON
from host_sim import complain
from host_sim.party import Party
from host_sim.play.commands import MENU, Command
from host_sim.play.drawing.displays import Displays, Pane, restart_advice, start_video
from host_sim.play.drawing.hints import ARROWS
from host_sim.play.drawing.painter import Painter
from host_sim.play.drawing.picture import Picture
from host_sim.play.input.controls import COMMANDS as COMMANDS
from host_sim.play.input.controls import Controls
from host_sim.play.input.window_events import IDLE_MS, WindowEvents
from host_sim.play.input.window_events import MOUSE as MOUSE
from host_sim.play.live import NOTICE_MS, WARNING_MS, LiveHal, wall_clock
from host_sim.play.setup import SetUpPage
from host_sim.play.speaker import STEPS, Speaker

#: An older name. The window goes by its `Controls`.
KEYS = {
    pygame.K_SPACE: BIG_BUTTON,
    pygame.K_RETURN: BIG_BUTTON,
    pygame.K_KP_ENTER: BIG_BUTTON,
    pygame.K_c: SIDE_BUTTON,
    pygame.K_a: TEAM1_BUTTON,
    pygame.K_l: TEAM2_BUTTON,
}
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
    gestures = _gestures(*Picture.caps)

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
            first = mistakes[0].text.replace(f"{party.path}{os.sep}", "")
            self._mistakes_notice = f"Press S to fix the party folder. {first}"
        if controls.problem:
            self.warnings.append(controls.problem)

    def attend(self, until: int) -> None:
        if self._mistakes_notice:
            self.tell(f"{self._mistakes_notice} {self.picture().notice}".strip(), WARNING_MS)
            self._mistakes_notice = ""
        if self._greeting and not (self.dialogue.stopped or self.picture().notice):
            self.tell(self._greeting, 2 * NOTICE_MS)
            self._greeted = self._greeting
        elif self._greeted and self.scene.phase != rules.READY:
            self.withdraw(self._greeted)  # On a full page it would cover the hints.
            self._greeted = ""
        if not self.is_choosing:
            self._greeting = ""
        super().attend(until)

    def picture(self) -> Picture:
        picture = replace(super().picture(), caps=self._caps, bindings=self._bindings)
        return replace(picture, room_open=self.room is not None)

    def has_screen_for_room(self) -> bool:
        return self.room is not None

    def show_warning(self, problem: str) -> None:
        super().show_warning(problem)
        complain(problem)

    def obey(self, command: Command) -> None:
        if command is Command.FULL_SCREEN:
            self._displays.main.toggle_full_screen()
        elif command is Command.MOVE_ROOM:
            self._displays.move_room()
        elif command in (Command.QUIETER, Command.LOUDER):
            self._turn_volume(1 if command is Command.LOUDER else -1)
        elif command is not Command.ROOM:
            super().obey(command)
        elif self.room:
            self._displays.close_room()
        else:
            self._open_room()

    def set_up(self) -> bool:
        if not self.party:
            self.tell("There is no party folder to set up", NOTICE_MS)
            return False
        main = self._displays.main
        self.tell("", 0)  # A notice about the party folder may not be true afterwards.

        def paint() -> None:
            page.paint(main.window.get_surface())
            main.window.flip()

        def paint_meanwhile() -> None:
            pygame.event.clear(_PRESSES)  # This also tells the system that the window is alive.
            paint()

        page = SetUpPage(self.party, self._input.controls, paint_meanwhile, self.dialogue.wanted)
        events, self._input.dropped = self._input.dropped, []
        stale = True
        while True:
            for event in events:
                stale |= event.type not in (pygame.NOEVENT, pygame.MOUSEMOTION)
                is_for_the_game = page.done or event.type == pygame.QUIT
                page.handle(event)
                if is_for_the_game:
                    self._input.handle(event)
            if page.done or self.dialogue.quitting:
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
        return page.changed and not self.dialogue.quitting

    def _turn_volume(self, steps: int) -> None:
        if self._speaker:
            self._speaker.turn(steps)
        self.tell(f"Volume {self._speaker.step} of {STEPS}" if self._speaker else SILENT, 2000)

    def _name_keys(self) -> None:
        controls, buttons = self._input.controls, range(len(self.held))
        self._caps = tuple(map(controls.key_name, buttons))
        self._bindings = tuple(tuple(controls.names(button)) for button in buttons)
        self.gestures = _gestures(*self._caps)

    def _open_room(self) -> None:
        try:
            if not self._displays.open_room().fills:
                key = MENU[Command.FULL_SCREEN].window
                advice = f"Drag the new window to the TV, and press {key} in it."
                self.tell(advice + restart_advice(), 2 * NOTICE_MS)
        except pygame.error as error:
            self.tell(f"A second window cannot be opened: {error}", NOTICE_MS)
