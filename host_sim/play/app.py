"""Live play. The App owns the parts, hands each what it needs, and carries out the commands.

Each pass steps the game, brings the outputs up to date, and then takes the players' input.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game import rules
from game.engine.clock import NEVER
from game.files.settings import Settings
from game.interface import BIG_BUTTON, FIRST_OPTION, SIDE_BUTTON
from game.show.scene import Scene
from host_sim import my_games
from host_sim.party import Party
from host_sim.play import manual
from host_sim.play._held_buttons import HeldButtons
from host_sim.play.commands import OFFERED, Command
from host_sim.play.composer import Composer
from host_sim.play.drawing.picture import Picture, printable
from host_sim.play.gate import SecretGate
from host_sim.play.history.playthrough import Observer, Playthrough
from host_sim.play.history.runner import QUIT, Runner
from host_sim.play.idle_tasks import IdleTasks
from host_sim.play.ignored import IgnoredPresses
from host_sim.play.live import Parts
from host_sim.play.menus import Menus
from host_sim.play.notices import Notices
from host_sim.play.plug import Plug
from host_sim.play.screens import GameScreen, Help, Menu, MenuAction, Pause, Question, Screens
from host_sim.play.side_hold import SideHold
from host_sim.play.sounds import Sounds
from host_sim.scripts.script import Edge


class App(Observer):
    playing: Playthrough

    def __init__(self, settings: Settings, party: Party | None, clock: Callable[[], int]) -> None:
        """`clock` never stops, unlike the game's time, which `now` gives."""
        self.clock = clock
        self.party = party
        self.quitting = False
        #: The inputs and outputs, such as a window's, a terminal's or a linked buzzer's.
        self.plugs: list[Plug] = []
        self.parts = Parts(settings, clock, lambda: self.screens.pause())
        self.buttons = self.parts.buttons
        self.warnings = self.parts.warnings
        if party:
            party.report_to(self.warnings.append)  # The console is out of sight now.
        self.gate = SecretGate(clock)
        self.notices = Notices(clock)
        self.sounds = Sounds(self.plugs, self.parts.watch)
        self.screens = Screens(GameScreen(self.buttons), Pause(self._may_play_on), self._on_screen)
        self._top = self.screens.top
        self.runner = Runner(
            settings, party, self.parts, self.screens, self.notices, self, lambda: self.menus.open()
        )
        self.menus: Menus = Menus(self.runner, self.screens, self.sounds, clock)
        self._ignored = IgnoredPresses(clock)
        self.composer = Composer(self.screens, self.gate, self.notices, self._ignored)
        self._idle_tasks = IdleTasks(self.runner, self.screens, party, clock)
        self._side_hold = SideHold(
            self._pass_on, self.side_opens_menu, self.open_keyless_menu, clock
        )
        self.holders = HeldButtons(self._move, clock)
        self._warned: set[str] = set()
        self._withheld: list[str] = []
        #: What each command does, unless the top screen deals with it.
        self.commands: dict[Command, Callable[[], None]] = {
            Command.HELP: self._open_help,
            Command.PAUSE: lambda: self.screens.close_all(paused=True),
            Command.UNDO: self.runner.undo,
            Command.GAMES: lambda: self.menus.open(self.playing.record.game),
            Command.MUTE: self.sounds.toggle_mute,
            Command.QUIT: partial(self.runner.ask_to_quit, self._quit),
            Command.SECRETS: self.gate.toggle_wanted_here,
        }
        for command in OFFERED:
            self.commands[command] = partial(self._offer_to_game, command)

    @property
    def scene(self) -> Scene:
        return self.playing.scene

    @property
    def settings(self) -> Settings:
        return self.runner.settings

    @property
    def held(self) -> list[bool]:
        """Which buttons are down, including a side button that is being kept back."""
        held = list(self.buttons.held)
        held[SIDE_BUTTON] |= self._side_hold.is_down
        return held

    def now(self) -> int:
        """The game's time. Reading it pauses the game if the laptop has just slept."""
        return self.parts.watch.read()

    def play(self, first: str, from_menu: bool = False) -> None:
        """Plays until the players quit."""
        try:
            self.runner.begin(first, from_menu)
            while not self.quitting:
                due = self.step_game()
                self.tick(NEVER if self.screens.is_stopped else due - self.now())
            self.runner.keep_for_next_time()
        except Exception:
            with my_games.blamed(self.playing.record.game if hasattr(self, "playing") else first):
                raise
        finally:
            self.runner.close()

    def step_game(self) -> int:
        """Returns the game's time at which it next needs a step."""
        due = self.runner.step()
        self._ignored.tick(self.scene)
        if self.screens.is_stopped or not self.scene.running:
            self._idle_tasks.tick()
        self.guard_secrets()
        self.runner.keep()
        return due

    def tick(self, timeout_ms: int) -> None:
        """Brings the outputs up to date, and takes the players' input for that long at most."""
        self.sounds.tick(self.playing.hosted)
        while self._withheld and not self._must_withhold():
            self.show_warning(self._withheld.pop(0))
        for plug in self.plugs:
            plug.show()
        waits = [plug.max_wait_ms() for plug in self.plugs]
        for plug in self.plugs:
            plug.listen(min(timeout_ms, self._side_hold.due() - self.clock(), *waits))
        self._side_hold.tick()
        self.screens.top.tick()

    def handle(self, command: Command) -> None:
        self._side_hold.release()
        if not self.screens.top.handle(command) and command in self.commands:
            self.commands[command]()
        self.guard_secrets()

    def intercept(self, button: int) -> bool:
        """Gives a whole press to whatever is over the game. False if nothing is."""
        self.now()  # If the laptop has just woken up, this press belongs to the pause.
        is_stopped = self.screens.is_stopped
        if is_stopped:
            self.screens.top.press(button)
        return is_stopped

    def picture(self) -> Picture:
        """The laptop's own picture, which is the only one that can have a secret."""
        return self.composer.through_gate(self.public_picture(), self.playing)

    def public_picture(self) -> Picture:
        picture = self.composer.public_picture(self.playing, self.menus.standings)
        return self.screens.top.draw(self.dress(picture))

    def dress(self, picture: Picture) -> Picture:
        """Adds what is not about the game."""
        folder = self.party.folder.shown_path if self.party else ""
        return replace(picture, muted=self.sounds.is_muted, party=printable(folder))

    def guard_secrets(self) -> None:
        self.composer.update(self.playing, self.buttons.teams_pressed)

    def side_opens_menu(self) -> bool:
        """Whether holding the side button would open the menu, as it does while no clock runs."""
        is_running = self.scene.running and not self.screens.is_stopped
        is_half_of_both = self.buttons.is_down(BIG_BUTTON)
        is_free = self.playing.hosted.is_cardless and self.screens.shows_game
        return is_free and not (is_running or is_half_of_both)

    def open_keyless_menu(self) -> None:
        """Opens the menu with the commands that usually need a key, and marks the likeliest."""
        offers = self.playing.hosted.offers()
        actions = [MenuAction(label, partial(self.handle, command)) for command, label in offers]
        marked = offers[0].label if offers else self.playing.record.game
        self.menus.open(marked, actions + self.keyless_actions())

    def keyless_actions(self) -> list[MenuAction]:
        return [MenuAction(Command.UNDO.value, self.runner.undo)]

    def close_window(self) -> None:
        """Closing it a second time answers "Quit?" with yes."""
        top = self.screens.top
        is_asking = isinstance(top, Question) and top.text.startswith(QUIT)
        self.handle(Command.YES if is_asking else Command.QUIT)

    def show_warning(self, problem: str) -> None:
        self.notices.warn(problem, self.now())

    # The game that is being played calls the next five.

    def begin(self, playing: Playthrough) -> None:
        self.playing = playing
        self.notices.clear()
        self.composer.begin()

    def before_live_edge(self, edge: Edge) -> None:
        if edge.button < FIRST_OPTION and not self.playing.hosted.press_hint(self.scene):
            self._ignored.note_edge(edge)
        if edge.closed:
            self.gate.press(self._side_hold.take_delay(), reaches_game=True)

    def after_event(self, ms: int, event: str, text: str) -> None:
        self._ignored.forget()

    def tone(self, hz: int) -> None:
        self.sounds.tone(hz)

    def warn(self, problem: str) -> None:
        if self.playing.is_replaying and problem in self._warned:
            return
        self._warned.add(problem)
        if self._must_withhold():
            self._withheld.append(problem)
        else:
            self.show_warning(problem)

    def _must_withhold(self) -> bool:
        """A warning may quote a list, and a terminal keeps it in sight for good."""
        has_secrets = bool(self.scene.secret_phases) or self.scene.guessing
        return self.gate.is_on_buzzer_only or (self.gate.needs_warning and has_secrets)

    def _move(self, button: int, closed: bool, ms: int | None) -> None:
        self.now()  # If the laptop has just woken up, this press belongs to the pause.
        self._side_hold.move(button, closed, ms)

    def _pass_on(self, button: int, closed: bool, ms: int | None) -> None:
        self.screens.top.move(button, closed, ms)

    def _may_play_on(self) -> bool:
        self.gate.press(self._side_hold.take_delay(), reaches_game=False)
        is_too_soon = self.gate.is_holding_back and self.playing.hosted.has_secret(self.scene)
        if is_too_soon:
            self._ignored.say(rules.TOO_SOON)
        return not is_too_soon

    def _on_screen(self) -> None:
        self.parts.watch.run(not self.screens.is_stopped)
        if self.screens.is_stopped:
            self.buttons.let_go()
        if self.screens.top is not self._top:  # A press belongs to the screen on which it began.
            self._top = self.screens.top
            self.holders.forget()
            self._side_hold.forget()
            self._ignored.forget()
            self._top.let_go()
            for plug in self.plugs:
                plug.let_go()
        self.sounds.update()
        self.guard_secrets()

    def _offer_to_game(self, command: Command) -> None:
        if self.screens.shows_game:
            self.playing.hosted.handle(command)

    def _open_help(self) -> None:
        """On the menu, the help is about the marked game."""
        top = self.screens.top
        if isinstance(top, Menu) and not top.marked.is_action:
            rules_to_show = manual.of_name(top.marked.name, top.marked.title, self.settings)
        else:
            rules_to_show = self.playing.hosted.manual()
        self.screens.open(Help(rules_to_show))

    def _quit(self) -> None:
        self.screens.pause()
        self.quitting = True
