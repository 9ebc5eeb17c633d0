"""The HAL for live play. Its inputs and outputs are plugs, such as a window's or a terminal's."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from game.engine.clock import NEVER
from game.files.settings import Settings
from game.interface import CLICK_HZ, CLICK_MS, Hal
from game.show.scene import Scene
from hal.boards import PICO
from host_sim.play._buttons import Buttons
from host_sim.play._held_buttons import HeldButtons
from host_sim.play.composer import Composer
from host_sim.play.dialogue import Mode
from host_sim.play.drawing.picture import Picture
from host_sim.play.plug import Chime, Plug
from host_sim.play.stopwatch import Stopwatch
from host_sim.play.ui import Ui
from host_sim.scripts.script import Edge

if TYPE_CHECKING:
    from game.interface import OnEdge
    from host_sim.party import Party


class Strip:
    """Stands in for the ring."""

    def __init__(self, count: int) -> None:
        self._colours = [0] * count
        self.shown = list(self._colours)

    def __len__(self) -> int:
        return len(self._colours)

    def __setitem__(self, index: int, colour: int) -> None:
        self._colours[index] = colour

    def fill(self, colour: int) -> None:
        self._colours = [colour] * len(self)

    def show(self) -> None:
        self.shown = list(self._colours)


class LiveHal(Hal):
    scene: Scene

    def __init__(self, settings: Settings, clock: Callable[[], int]) -> None:
        """`clock` never stops, unlike the game's time, which `now` gives."""
        super().__init__()
        self.settings = settings
        self.clock = clock
        self.pixels = self.strip = Strip(settings.pixel_count or PICO.pixel_count)
        self.plugs: list[Plug] = []
        self.buttons = Buttons(self.held, self.now)
        self.holders = HeldButtons(self._move, clock)
        self.ui = Ui(clock, self._follow_mode)
        self.composer = Composer(self.ui)
        self.party: Party | None = None
        self.replaying = False
        self.after_edge: Callable[[Edge], None] = lambda edge: None
        self.after_event: Callable[[str, str], None] = lambda event, text: None
        self.before_wait: Callable[[], None] = lambda: None
        self._watch = Stopwatch(clock, self.ui.dialogue.pause)
        self._hz = self._sounding = 0
        self._echo_ends = 0
        self._warned: set[str] = set()
        self._withheld: list[str] = []

    def join(self, party: Party) -> None:
        self.party = party
        party.report_to(self.warnings.append)  # The console is out of sight now.
        self.ui.evening = party.evening

    def begin(self, name: str) -> None:
        """A loop is about to play this game."""
        self.ui.dialogue.wanted = name
        self.ui.notices.clear()
        self.buttons.begin()
        self.composer.begin()
        self._echo_ends = 0
        self.tone(0)  # A new loop assumes that nothing is sounding.

    def now(self) -> int:
        return self._watch.read()

    def poll(self, on_edge: OnEdge) -> None:
        for edge in self.buttons.take_due():
            if edge.closed:
                self.ui.view.press(edge.button, self.scene, edge.ms)
            on_edge(edge.button, edge.closed, edge.ms)
            self.after_edge(edge)

    def wait(self, until: int) -> bool:
        dialogue = self.ui.dialogue
        self.before_wait()
        if not dialogue.quitting:
            self.attend(NEVER if dialogue.stopped else until)
        return not (dialogue.quitting or dialogue.requests)

    def attend(self, until: int) -> None:
        """Redraws, and takes the players' input until `until` at the latest."""
        self.tone(self._hz)  # A note may have outlasted a skipped click of the same pitch.
        self._play_chime()
        self.ui.guard_secrets()
        while self._withheld and not self.ui.hides_secrets:
            self.show_warning(self._withheld.pop(0))
        for plug in self.plugs:
            plug.show()
        max_wait = min((plug.max_wait_ms() for plug in self.plugs), default=NEVER)
        for plug in self.plugs:
            plug.listen(min(until - self.now(), max_wait))
        if self.ui.is_choosing:
            self.ui.menu.keep_time()

    def intercept(self, button: int | None = None) -> bool:
        """As `Ui.intercept`. The laptop may just have woken up, and then the game is paused."""
        self.now()  # Reading the time notices the sleep.
        return self.ui.intercept(button)

    def tone(self, hz: int) -> None:
        self._hz = hz
        dialogue = self.ui.dialogue
        is_echo = hz == CLICK_HZ and self._echo_ends and self.scene.now < self._echo_ends
        if is_echo or dialogue.muted or dialogue.stopped or dialogue.requests:
            hz = 0
        if hz != self._sounding:
            self._sounding = hz
            self.sound(hz)

    def skip_click(self) -> None:
        """A linked buzzer has clicked for the press that is coming, so the laptop must not."""
        self._echo_ends = self.now() + 2 * CLICK_MS

    def sound(self, hz: int) -> None:
        """Plays what `tone` lets through, which is nothing while muted or paused."""
        for plug in self.plugs:
            plug.tone(hz)

    def report(self, ms: int, event: str, left_ms: int, text: str) -> None:
        """Prints nothing, since the picture shows it all."""
        self.after_event(event, text)

    def warn(self, problem: str) -> None:
        if self.replaying and problem in self._warned:
            return
        self._warned.add(problem)
        if self.ui.hides_secrets:  # A warning may quote a list.
            self._withheld.append(problem)
        else:
            self.show_warning(problem)

    def show_warning(self, problem: str) -> None:
        self.ui.notices.warn(problem, self.now())

    def picture(self) -> Picture:
        folder = self.party.folder.shown_path if self.party else ""
        return self.composer.picture(self.settings, self.buttons.teams_pressed, folder)

    def set_up(self) -> bool:
        """Lets the host change the party's folder, and says whether they did."""
        return False

    def press_on_page(self, button: int) -> None:
        """Takes a linked buzzer's press while the set-up page is open."""

    @contextmanager
    def time_held(self, ms: int, is_replay: bool) -> Iterator[None]:
        """Holds the time at `ms` while a game is made. A game that is replayed ends up paused."""
        self.replaying = is_replay
        self.ui.dialogue.modes = [Mode.PLAYING, Mode.PAUSED] if is_replay else [Mode.PLAYING]
        self._watch.run(False)
        self.set_time(ms)
        yield
        self.replaying = False
        self.ui.menu.let_go()
        self._follow_mode()

    def set_time(self, ms: int) -> None:
        self._watch.set(ms)

    def _play_chime(self) -> None:
        view = self.ui.view
        chime, view.chime = view.chime, None
        is_in_the_way = view.is_humming() and chime is not Chime.CHAMPIONS
        if chime and not (self.ui.dialogue.muted or is_in_the_way):
            for plug in self.plugs:
                plug.chime(chime)

    def _move(self, button: int, closed: bool, ms: int | None) -> None:
        if self.ui.is_choosing:
            self.ui.menu.move(button, closed)
        else:
            self.buttons.move(button, closed, ms)

    def _follow_mode(self) -> None:
        stopped = self.ui.dialogue.stopped
        self._watch.run(not stopped)
        self.tone(self._hz)
        if stopped:
            self.buttons.let_go()
            self.holders.forget()
            for plug in self.plugs:
                plug.let_go()
