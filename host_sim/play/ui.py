"""Handles presses and commands for the pause, the help, the menu and questions."""

from collections.abc import Callable

from game.files.settings import Settings
from game.interface import BIG_BUTTON, SIDE_BUTTON
from game.show.scene import Scene
from host_sim.party.evening import Evening
from host_sim.party.folder import PartyFolder
from host_sim.play import manual
from host_sim.play.closing import Closing
from host_sim.play.commands import OFFERED, Command, Offer
from host_sim.play.dialogue import Dialogue, Mode
from host_sim.play.drawing.picture import Entry
from host_sim.play.drawing.public_scene import look_away
from host_sim.play.menu import Menu
from host_sim.play.notices import Notices
from host_sim.play.plug import Chime
from host_sim.play.secrecy import Secrecy
from host_sim.play.views import View


class Ui:
    #: These three belong to the game that is being played, and `begin` sets them.
    scene: Scene
    view: View
    _rules: Callable[[], manual.Manual]

    def __init__(self, clock: Callable[[], int], on_change: Callable[[], None]) -> None:
        """`on_change` is called when the game stops, plays on, or is muted."""
        self.dialogue = Dialogue(self._follow_mode)
        self.menu = Menu(self._choose, clock)
        self.notices = Notices(clock)
        self.secrecy = Secrecy(clock)
        #: With no party, the evening lasts only as long as the program.
        self.evening = Evening(PartyFolder(None), lambda problem: None)
        self.closing = Closing(self.dialogue, clock)
        #: What the menu also offers to a host who has no keys.
        self.keyless_commands = [Command.UNDO]
        #: Whether such a host has asked for the set-up page. Whoever opens the page clears this.
        self.sets_up_without_keys = False
        #: The commands that only a window can carry out.
        self.handlers: dict[Command, Callable[[], None]] = {}
        #: Whether the room has a screen of its own, so that this one faces the clue-giver.
        self.has_room_screen: Callable[[], bool] = lambda: False
        self._on_change = on_change
        self._has_game = False

    def begin(self, scene: Scene, view: View, rules: Callable[[], manual.Manual]) -> None:
        self.scene, self.view, self._rules = scene, view, rules
        self._has_game = True

    @property
    def is_choosing(self) -> bool:
        return self.dialogue.mode is Mode.CHOOSING

    @property
    def hides_secrets(self) -> bool:
        if self.secrecy.awaits_press:
            return bool(self.scene.secret_phases or self.scene.guessing)
        return self.secrecy.is_on_buzzer_only

    @property
    def would_lose_game(self) -> bool:
        """Whether leaving now would cost a clock or a score. A game that is won costs nothing."""
        return self.scene.at_stake and not self.scene.winners

    def is_humming(self) -> bool:
        return self._has_game and self.view.is_humming()

    def obey(self, command: Command) -> None:
        if command is Command.GAMES and not self.is_choosing:
            self._fill_menu(self.dialogue.wanted)
        if command is Command.NO and self.closing.is_open:
            self.evening.standings.reopen()
        if command in self.handlers:
            self.handlers[command]()
        elif command in OFFERED:
            if not self.is_choosing:
                self.view.obey(command)
        elif command is Command.END_EVENING:
            self.closing.open(self.evening.standings)
            self.view.chime = Chime.CHAMPIONS
        elif command is Command.SECRETS:
            self.secrecy.toggle_wanted_here()
        elif command is Command.PAUSE and self.dialogue.mode is Mode.PAUSED:
            self.intercept()
        else:
            self.dialogue.obey(command, self.would_lose_game)

    def offer_games(self) -> None:
        """Opens the menu, on the game that was played last."""
        self._fill_menu(self.evening.standings.last_game)
        self.dialogue.switch(Mode.CHOOSING, True)

    def offer_more(self) -> None:
        """Opens the menu with the commands that usually need a key, and marks the likeliest."""
        offers = self.view.offers()
        self._fill_menu(offers[0].command.name if offers else self.dialogue.wanted, is_keyless=True)
        self.dialogue.switch(Mode.CHOOSING, True)

    def intercept(self, button: int | None = None) -> bool:
        """Gives a press to the pause, the help or a question. If True, it must do nothing else.

        A press closes only what is on top, so a pause that waits behind that stays.
        """
        self.secrecy.press()
        dialogue = self.dialogue
        if dialogue.mode in (Mode.PLAYING, Mode.CHOOSING):  # The menu takes presses of its own.
            return False
        if dialogue.mode is Mode.ASKING:
            if button == BIG_BUTTON and not self.closing.has_just_opened:
                self.obey(dialogue.marked)
            elif button == SIDE_BUTTON:
                dialogue.mark_other()
        elif dialogue.mode is Mode.HELPING or not self._is_holding_secret_back():
            dialogue.switch(dialogue.mode, False)
        return True

    def guard_secrets(self) -> None:
        """A secret that is out of sight comes back only through a pause, which says "Look away"."""
        if (self.dialogue.stopped or self.secrecy.awaits_press) and self._has_secret():
            self.dialogue.pause()
        self.secrecy.note_warning(self.secrecy.awaits_press and bool(self.look_away()))

    def look_away(self) -> str:
        if self.secrecy.is_on_buzzer_only or self.dialogue.mode not in (Mode.PLAYING, Mode.PAUSED):
            return ""
        is_hiding_secret = self.dialogue.stopped and self._has_secret()
        if self.has_room_screen() and not (is_hiding_secret or self.secrecy.awaits_press):
            return ""
        return look_away(self.scene, is_hiding_secret, self.view.clue_giver())

    def rules_on_show(self, settings: Settings) -> manual.Manual:
        """The help's rules, if it is open: those of the menu's marked game, or else of this one."""
        if self.dialogue.mode is not Mode.HELPING:
            return manual.Manual()
        if Mode.CHOOSING in self.dialogue.modes:
            entry = self.menu.entries[self.menu.mark]
            if not entry.command:
                return manual.of_name(entry.name, entry.title, settings)
        return self._rules()

    def _fill_menu(self, marked: str, is_keyless: bool = False) -> None:
        offers: list[Offer] = []
        if is_keyless:
            offers += self.view.offers()
            offers += [Offer(command, command.value) for command in self.keyless_commands]
        if self.evening.standings.results:
            offers.append(Offer(Command.END_EVENING, Command.END_EVENING.value))
        self.menu.open(marked, offers)

    def _choose(self, entry: Entry) -> None:
        if entry.command:
            self.sets_up_without_keys = entry.command is Command.SET_UP
            self.dialogue.switch(Mode.CHOOSING, False)
            self.obey(entry.command)
        else:
            self.dialogue.choose(entry.name, self.would_lose_game)

    def _has_secret(self) -> bool:
        return self._has_game and (self.scene.guessing or bool(self.view.hand(self.scene)))

    def _is_holding_secret_back(self) -> bool:
        return self.secrecy.awaits_press and self._has_secret()

    def _follow_mode(self) -> None:
        if self.dialogue.stopped and self._has_secret():
            self.dialogue.pause()
        self.menu.let_go()
        self._on_change()
