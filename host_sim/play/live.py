"""The HAL for live play. Its inputs and outputs are plugs, such as a window's or a terminal's."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING

from game.engine.clock import NEVER
from game.files.settings import Settings
from game.interface import BIG_BUTTON, CLICK_HZ, CLICK_MS, SIDE_BUTTON, Hal
from game.show.scene import Scene
from hal.boards import PICO
from host_sim.play import manual
from host_sim.play._buttons import Buttons
from host_sim.play._held_buttons import HeldButtons
from host_sim.play._older_names import OlderNames
from host_sim.play._stopwatch import Stopwatch
from host_sim.play._stopwatch import wall_clock as wall_clock
from host_sim.play.commands import Command
from host_sim.play.dialogue import Dialogue, Mode
from host_sim.play.drawing.composer import Composer, look_away
from host_sim.play.drawing.picture import Picture, stage
from host_sim.play.drawing.story import Story
from host_sim.play.menu import Menu
from host_sim.play.plug import Plug
from host_sim.play.secrecy import Secrecy
from host_sim.scripts.script import Edge

if TYPE_CHECKING:
    from game.interface import OnEdge
    from host_sim.party import Party

WARNING_MS = 30_000
NOTICE_MS = 5000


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


class LiveHal(OlderNames, Hal):
    #: {gesture: how to make it here}
    gestures: Mapping[str, str] = {}
    scene: Scene

    def __init__(self, settings: Settings, clock: Callable[[], int]) -> None:
        """`clock` never stops, unlike the game's time, which `now` gives."""
        super().__init__()
        self.settings = settings
        self.pixels = self.strip = Strip(settings.pixel_count or PICO.pixel_count)
        self.plugs: list[Plug] = []
        self.buttons = Buttons(self.held, self.now)
        self.holders = HeldButtons(self._move, clock)
        self.menu = Menu(lambda game: self.dialogue.choose(game, self.would_lose_game), clock)
        self.story = Story()
        self.secrecy = Secrecy(clock)
        self.manual: Callable[[], manual.Manual] = manual.Manual
        self.dialogue = Dialogue(self._follow_mode)
        self.party: Party | None = None
        self.kept = False  # whether this game could be carried on after a quit
        self.replaying = False
        self.after_edge: Callable[[Edge], None] = lambda edge: None
        self.before_wait: Callable[[], None] = lambda: None
        self._composer = Composer(self.dialogue, settings, clock)
        self._watch = Stopwatch(clock, self.pause)
        self._hz = self._sounding = 0
        self._echo_ends = 0
        self._warned: set[str] = set()
        self._withheld: list[str] = []

    @property
    def hides_secrets(self) -> bool:
        if self.secrecy.awaits_press:
            return bool(self.scene.secret_phases or self.scene.guessing)
        return self.secrecy.is_on_buzzer_only

    @property
    def would_lose_game(self) -> bool:
        """Whether leaving now would cost a clock or a score. A game that is won costs nothing."""
        return self.scene.at_stake and not self.scene.winners

    @property
    def is_choosing(self) -> bool:
        return self.dialogue.mode is Mode.CHOOSING

    def join(self, party: Party) -> None:
        self.party = party
        party.ask, party.warn = None, self.warnings.append  # The console is out of sight now.

    def begin(self, name: str) -> None:
        """A loop is about to play this game."""
        self.dialogue.wanted = name
        self.buttons.begin()
        self._composer.begin(self.settings)
        self._echo_ends = 0
        self.tone(0)  # A new loop assumes that nothing is sounding.

    def now(self) -> int:
        return self._watch.read()

    def poll(self, on_edge: OnEdge) -> None:
        for edge in self.buttons.take_due():
            on_edge(edge.button, edge.closed, edge.ms)
            self.after_edge(edge)

    def wait(self, until: int) -> bool:
        dialogue = self.dialogue
        self.before_wait()
        if not dialogue.quitting:
            self.attend(NEVER if dialogue.stopped else until)
        return not (dialogue.quitting or dialogue.requests)

    def attend(self, until: int) -> None:
        """Redraws, and takes the players' input until `until` at the latest."""
        self.tone(self._hz)  # A note may have outlasted a skipped click of the same pitch.
        self._guard_secrets()
        while self._withheld and not self.hides_secrets:
            self.show_warning(self._withheld.pop(0))
        for plug in self.plugs:
            plug.show()
        patience = min((plug.patience_ms() for plug in self.plugs), default=NEVER)
        for plug in self.plugs:
            plug.listen(min(until - self.now(), patience))
        if self.is_choosing:
            self.menu.keep_time()

    def tone(self, hz: int) -> None:
        self._hz = hz
        is_echo = hz == CLICK_HZ and self._echo_ends and self.scene.now < self._echo_ends
        if is_echo or self.dialogue.muted or self.dialogue.stopped or self.dialogue.requests:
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
        """Nothing is printed, as the picture says it all."""

    def warn(self, problem: str) -> None:
        if not (self.replaying and problem in self._warned):
            self._warned.add(problem)
            # A warning may quote a list, so it waits for as long as secrets are hidden.
            (self._withheld.append if self.hides_secrets else self.show_warning)(problem)

    def show_warning(self, problem: str) -> None:
        self._composer.warn(problem, self.now() + WARNING_MS)

    def drop_warning(self) -> None:
        self._composer.warn("", 0)

    def tell(self, notice: str, ms: int) -> None:
        """Shows a notice for `ms`. Unlike a warning, it stays on show while the game is paused."""
        self._composer.tell(notice, ms)

    def withdraw(self, notice: str) -> None:
        self._composer.withdraw(notice)

    def picture(self) -> Picture:
        folder = self.party.shown_path if self.party else ""
        pressed = self.buttons.teams_pressed
        picture = self._composer.picture(
            self.scene, self.gestures, pressed, self.kept, folder, self.hides_secrets, self.story
        )
        secrecy = self.secrecy
        if self.dialogue.mode is Mode.HELPING:
            title, text, has_teams = self._manual_on_show()
            picture = replace(picture, manual=text, manual_title=title, manual_has_teams=has_teams)
        return replace(
            picture,
            look_away=self._look_away(),
            secrets_shown=not secrecy.is_on_buzzer_only if secrecy.has_private_screen else None,
            menu=self.menu.entries if self.is_choosing else (),
            menu_mark=self.menu.mark,
        )

    def obey(self, command: Command) -> None:
        if command is Command.GAMES and not self.is_choosing:
            self.menu.open(self.dialogue.wanted)
        if command is Command.SECRETS:
            self.secrecy.toggle_wanted_here()
        elif command is Command.PAUSE and self.dialogue.mode is Mode.PAUSED:
            self.intercept()
        else:
            self.dialogue.obey(command, self.would_lose_game)

    def offer_games(self) -> None:
        """Opens the menu, with its first game marked."""
        self.menu.open()
        self.dialogue.switch(Mode.CHOOSING, True)

    def set_up(self) -> bool:
        """Lets the host change the party's folder, and says whether they did."""
        return False

    def pause(self) -> None:
        self.dialogue.pause()

    def intercept(self, button: int | None = None) -> bool:
        """Gives a press to the pause, the help or a question. If True, it must do nothing else.

        A press closes only what is on top, so a pause that waits behind that stays.
        """
        self.now()  # Reading the time notices whether the laptop has slept.
        self.secrecy.press()
        dialogue = self.dialogue
        if dialogue.mode in (Mode.PLAYING, Mode.CHOOSING):  # The menu takes presses of its own.
            return False
        if dialogue.mode is Mode.ASKING:
            if button == BIG_BUTTON:
                self.obey(dialogue.marked)
            elif button == SIDE_BUTTON:
                dialogue.mark_other()
        elif dialogue.mode is Mode.HELPING or not self._is_holding_back():
            dialogue.switch(dialogue.mode, False)
        return True

    def has_screen_for_room(self) -> bool:
        """Whether the room has a screen of its own, so that this one faces the clue-giver."""
        return False

    def _has_secret(self) -> bool:
        scene = self.scene
        return scene.guessing or bool(self.story.in_private(stage(scene), scene).hand)

    def _is_holding_back(self) -> bool:
        return self.secrecy.awaits_press and self._has_secret()

    def _guard_secrets(self) -> None:
        """A secret that is out of sight comes back only through a pause, which says "Look away"."""
        if (self.dialogue.stopped or self.secrecy.awaits_press) and self._has_secret():
            self.pause()
        self.secrecy.note_warning(self.secrecy.awaits_press and bool(self._look_away()))

    def _look_away(self) -> str:
        if self.secrecy.is_on_buzzer_only or self.dialogue.mode not in (Mode.PLAYING, Mode.PAUSED):
            return ""
        is_hiding_one = self.dialogue.stopped and self._has_secret()
        if self.has_screen_for_room() and not (is_hiding_one or self.secrecy.awaits_press):
            return ""
        return look_away(self.scene, is_hiding_one)

    def _manual_on_show(self) -> manual.Manual:
        if Mode.CHOOSING in self.dialogue.modes:
            entry = self.menu.entries[self.menu.mark]
            return manual.of_name(entry.name, entry.title, self.settings)
        return self.manual()

    @contextmanager
    def time_held(self, ms: int, again: bool) -> Iterator[None]:
        """Holds time at `ms` while a game is made, or is replayed (`again`) and left paused."""
        self.replaying = again
        self.dialogue.modes = [Mode.PLAYING] + [Mode.PAUSED] * again
        self._watch.run(False)
        self.set_time(ms)
        yield
        self.replaying = False
        self._follow_mode()

    def set_time(self, ms: int) -> None:
        self._watch.set(ms)

    def _move(self, button: int, closed: bool, ms: int | None) -> None:
        if self.is_choosing:
            self.menu.move(button, closed)
        else:
            self.buttons.move(button, closed, ms)

    def _follow_mode(self) -> None:
        if self.dialogue.stopped and self.scene and self._has_secret():
            self.pause()
        self.menu.let_go()
        self._watch.run(not self.dialogue.stopped)
        self.tone(self._hz)
        if self.dialogue.stopped:
            self.buttons.let_go()
            self.holders.forget()
            for plug in self.plugs:
                plug.let_go()
