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
from host_sim.play.setup import BUZZER_PRESS, SetUpPage
from host_sim.play.speaker import STEPS, Speaker
from host_sim.play.stopwatch import wall_clock

_PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.JOYBUTTONDOWN, pygame.TEXTINPUT)
_IDLE_EVENTS = (pygame.NOEVENT, pygame.MOUSEMOTION)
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


class Window(LiveHal):
    def __init__(self, settings: Settings, clock: Callable[[], int] = wall_clock) -> None:
        super().__init__(settings, clock)
        self._displays = Displays(self, clock)
        self._input = WindowEvents(self, self._displays, lambda ms: self.events(ms), clock)
        self._refresh_key_names()
        # These notices wait for the first frame, since starting a game clears all notices.
        self._pending_greeting = ""
        self._pending_mistakes = ""
        self._shown_greeting = ""
        self._speaker: Speaker | None = None
        try:
            self._speaker = Speaker(settings.volume, clock, self.ui.is_humming)
            self.plugs.append(self._speaker)
        except (pygame.error, NotImplementedError):
            print(SILENT, file=sys.stderr)
            self._pending_greeting = f"{SILENT}. "
        self.plugs += [self._displays, self._input]
        self.ui.has_room_screen = lambda: self.room is not None
        self.ui.keyless_commands += [Command.SET_UP, Command.ROOM]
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
        controls = Controls(party)
        self._input.controls = controls
        self._refresh_key_names()
        self._pending_greeting += "S sets up players, teams, times and lists"
        if mistakes := party.mistakes():
            first = mistakes[0].text.replace(f"{party.folder.path}{os.sep}", "")
            self._pending_mistakes = f"Press S to fix the party folder. {first}"
        if controls.problem:
            self.warnings.append(controls.problem)

    def attend(self, until: int) -> None:
        self._show_mistakes()
        self._update_greeting()
        super().attend(until)

    def _show_mistakes(self) -> None:
        if self._pending_mistakes:
            notice = f"{self._pending_mistakes} {self.picture().notice}".strip()
            self.ui.notices.tell(notice, WARNING_MS)
            self._pending_mistakes = ""

    def _update_greeting(self) -> None:
        """The greeting shows once, unless a pause or another notice is in the way."""
        if self._pending_greeting and not self.ui.dialogue.stopped and not self.picture().notice:
            self.ui.notices.tell(self._pending_greeting, 2 * NOTICE_MS)
            self._shown_greeting = self._pending_greeting
        elif self._shown_greeting and self.scene.phase != rules.READY:
            # Play has begun, and on a crowded page the greeting would cover the hints.
            self.ui.notices.withdraw(self._shown_greeting)
            self._shown_greeting = ""
        if not self.ui.is_choosing:  # While the menu is open, the greeting keeps waiting.
            self._pending_greeting = ""

    def picture(self) -> Picture:
        return replace(super().picture(), caps=self._caps, bindings=self._bindings)

    def show_warning(self, problem: str) -> None:
        super().show_warning(problem)
        complain(problem)

    def set_up(self) -> bool:
        if not self.party:
            self.ui.notices.tell("There is no party folder to set up", NOTICE_MS)
            return False
        self.ui.notices.tell("", 0)  # A notice about the party folder may not be true afterwards.

        def paint_while_busy() -> None:
            pygame.event.clear(_PRESSES)  # This also tells the system that the window is alive.
            self._paint_page(page)

        page = SetUpPage(
            self.party,
            self._input.controls,
            paint_while_busy,
            self.ui.dialogue.wanted,
            self.ui.sets_up_without_keys,
        )
        self.ui.sets_up_without_keys = False
        self._run_page(page)
        self._displays.main.forget()
        self._input.ignore_second_click()
        self._refresh_key_names()
        return page.changed and not self.ui.dialogue.quitting

    def press_on_page(self, button: int) -> None:
        pygame.event.post(pygame.Event(BUZZER_PRESS, button=button))

    def _run_page(self, page: SetUpPage) -> None:
        """The set-up page's event loop. It ends when the page closes or the players quit."""
        events = self._input.dropped
        self._input.dropped = []
        needs_paint = True
        while True:
            for event in events:
                self._send_to_page(page, event)
            if page.done or self.ui.dialogue.quitting:
                return
            if needs_paint:
                self._paint_page(page)
            self._displays.show_room(self.picture())
            for plug in self.plugs:
                plug.rest()
            events = self._input.take(IDLE_MS)
            needs_paint = any(event.type not in _IDLE_EVENTS for event in events)

    def _send_to_page(self, page: SetUpPage, event: pygame.Event) -> None:
        """The game also gets a request to quit, and any event after the page has closed."""
        is_for_the_game = page.done or event.type == pygame.QUIT
        page.handle(event)
        if is_for_the_game:
            self._input.handle(event)

    def _paint_page(self, page: SetUpPage) -> None:
        window = self._displays.main.window
        page.paint(window.get_surface())
        window.flip()

    def _turn_volume(self, steps: int) -> None:
        if self._speaker:
            self._speaker.turn(steps)
            notice = f"Volume {self._speaker.step} of {STEPS}"
        else:
            notice = SILENT
        self.ui.notices.tell(notice, 2000)

    def _refresh_key_names(self) -> None:
        controls = self._input.controls
        buttons = range(len(self.held))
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
