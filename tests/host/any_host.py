"""A host who may do anything. Keys, menu entries and widgets come from the program's own lists."""

from collections import deque
from functools import partial

import pygame

from hal.link.protocol import encode
from host_sim.party import Party
from host_sim.play.input.controls import COMMANDS
from host_sim.play.link import Link
from host_sim.play.screens import Menu, Screen
from host_sim.play.setup import SetUp
from host_sim.play.setup._field import Field
from host_sim.play.setup._widgets import Button
from host_sim.play.window import Window
from tests.host.evening import home_with
from tests.host.test_window import CLOSE, key, tap
from tests.link.rig import Buzzer, Lead

BUTTON_KEYS = BIG, SIDE, TEAM_1, TEAM_2 = tuple(map(ord, " cal"))
OTHER_KEYS = (pygame.K_RETURN, pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT)
ROSTERS = ("Ana\nBen\nCy\nDi", "Ben = 1\nAna = 2\ncy = 2", "Di\nEd = 3\nana", "")
#: Every card has "Zq" in it, and is part of no other.
LISTS = {
    f"{kind}/{name}.txt": "\n".join(f"Zq {name} {number:02}" for number in range(30))
    for kind in ("words", "names", "artists")
    for name in ("One", "Two")
} | {"names/Guests.txt": "Zq guest"}
SETTINGS = {"lists": "One, Two, Guests", "deck_size": 3, "cards_to_win": 2, "round_seconds": 5}
SETTINGS |= {"battle_seconds": 2, "artist_seconds": 5, "turn_seconds": 5}


def every_screen(kind=Screen):
    return {found for child in kind.__subclasses__() for found in {child} | every_screen(child)}


class Stepped(Window):
    def __init__(self, host):
        self.posted = []
        party = Party(host.home, host.game, forgiving=True, warn=lambda problem: None)
        super().__init__(party.settings(), party, lambda: host.ms)
        self.plugs.remove(self._displays)  # The pictures are looked at, but not painted.
        self.lead = Lead(connected=False)
        self.plugs.append(Link(self, self.lead, self.clock))
        self.runner.begin(host.game, from_menu=False)

    def events(self, timeout_ms):
        posted, self.posted = self.posted, []
        return posted

    def show_warning(self, problem):
        self.notices.warn(problem, self.now())


class AnyHost:
    """Subclasses check each picture in `look`, and hear of each press in `before_press`."""

    def __init__(self, home, game, time_of_day):
        self.home, self.game = home_with(home, ROSTERS[0], LISTS, **SETTINGS), game
        self.ms, self._time_of_day = 0, time_of_day
        self.screens_seen, self.commands_given = set(), set()
        self.timeline = deque(maxlen=60)
        self._start()

    def look(self): ...
    def before_press(self): ...
    def before_restart(self): ...

    def do(self, action):
        name, *values = action
        self.timeline.append(f"{self.ms} does {action}")
        getattr(self, name)(*values)
        self.wait(0)
        assert not any(self.app.held), "a button is stuck"

    def wait(self, ms):
        end = self.ms + ms
        self._step()
        while self.ms < end:
            self.ms = min(end, self.ms + (900 if end - self.ms > 900 else 300))
            self._step()

    def press(self, code, length_ms=60):
        self.commands_given.add(COMMANDS.get(code))
        self.before_press()
        self._post(key(code))
        self.wait(length_ms)
        self.app.posted.append(key(code, False))
        self.wait(0)
        self.wait(60)

    def presses(self, code, count):
        for _ in range(count):
            self.press(code)
            self.wait(600)

    def play_on(self, code, count):
        """Closes whatever is over the game, and plays."""
        for _ in range(3):
            if not self.app.screens.shows_game:
                self.press(pygame.K_ESCAPE)
        self.wait(600)
        self.presses(code, count + self.app.screens.is_stopped)

    def hold_to_look(self):
        self.play_on(BIG, 0)
        self.press(BIG, 2100)

    def double_tap(self, code, gap_ms):
        self.press(code)
        self.wait(gap_ms)
        self.press(code)

    def slip_and_undo(self, code, players):
        self.play_on(code, 8)
        self.edit_players(players)
        self.presses(TEAM_2, 1)
        self.press(ord("u"))

    def both(self):
        self.before_press()
        self._post(key(SIDE))
        self.press(BIG, 3200)
        self._post(key(SIDE, False))

    def pick(self, place, text):
        """Takes an entry of the menu, or a widget of the set-up page. Or else opens one of them."""
        top = self.app.screens.top
        if isinstance(top, Menu):
            top.choose(place % len(top.entries))
        elif isinstance(top, SetUp):
            widgets = [one for one in top.page._widgets() if isinstance(one, Button | Field)]
            top.page._focus.put(widgets[place % len(widgets)])
            self._post(pygame.Event(pygame.TEXTINPUT, text=text), *tap(pygame.K_RETURN))
        else:
            self.press(ord("gs"[place % 2]))
        self.wait(0)

    def last_entry(self, answer):
        """It ends the evening, or shows the last one, if there is such an entry."""
        if not isinstance(self.app.screens.top, Menu | SetUp):
            self.press(ord("g"))
        self.pick(-1, "")
        self.wait(1000)
        self.press(answer)

    def edit_players(self, text):
        (self.home / "players.txt").write_text(text)
        self.wait(2100)

    def close_lid(self):
        self.ms += 60_000
        self.wait(0)

    def doze(self):
        if not (self.app.screens.is_stopped or self.app.lead.connected):
            for _ in range(220):
                self.ms += 2900
                self.app.runner.step()
        self.wait(0)
        self.press(BIG)

    def next_day(self):
        self._time_of_day.minutes += 24 * 60
        self.wait(2100)

    def plug_or_pull(self, is_busy):
        lead = self.app.lead
        if lead.connected:
            lead.pull()
        else:
            lead.plug()
            lead.send = partial(self._answer, is_busy)
        self._buzzer = None
        self.wait(100)

    def slap(self, button):
        if self._buzzer:
            self.before_press()
            self.app.lead.write(encode("down", button, self.ms) + encode("up", button, self.ms))
            self.wait(60)

    def close(self):
        self._post(CLOSE)

    def restart(self, is_crash):
        self.before_restart()
        if not is_crash:
            self.app.runner.keep_for_next_time()
        self.app.runner.close()
        pygame.quit()
        self._start()

    def _start(self):
        self.app, self._buzzer = Stepped(self), None
        self.wait(0)

    def _post(self, *events):
        self.app.posted += events
        self._step()

    def _step(self):
        self.app.tick(0)
        if self.app.quitting:
            self.restart(is_crash=False)
            return
        self.app.step_game()
        top, scene = type(self.app.screens.top), self.app.scene
        self.screens_seen.add(top)
        self.timeline.append(f"{self.ms} {top.__name__}: {scene.phase} after {scene.event}")
        self.look()

    def _answer(self, is_busy, content):
        lead = self.app.lead
        if self._buzzer:
            Lead.send(lead, content)
            self._buzzer.step()
        elif is_busy and b"anyway" not in content:
            lead.news.append(encode("busy", 1))
        elif lead.connected:
            self._buzzer = Buzzer(lambda: self.ms, lead)


#: (how often it is done, an action, and the choices for each of its values)
_ACTIONS = [
    (8, "play_on", [BIG], [1, 2, 5, 20]),
    (4, "play_on", [TEAM_1, TEAM_2], [1, 7, 7]),
    (4, "press", [BIG, *BUTTON_KEYS], [60, 2100]),
    (4, "hold_to_look"),
    (6, "double_tap", [BIG, BIG, SIDE, ord("p")], [0, 200, 300]),
    (2, "wait", [100, 600, 2500, 6000]),
    (12, "press", [*COMMANDS, *OTHER_KEYS]),
    (3, "slip_and_undo", [BIG, TEAM_1], ROSTERS),
    (4, "pick", range(24), ["", "Flo", "ana", "3"]),
    (3, "last_entry", [*map(ord, "yn p"), pygame.K_ESCAPE]),
    (4, "edit_players", ROSTERS),
    (1, "plug_or_pull", [False, False, True]),
    (1, "slap", range(4)),
    (1, "restart", [False, True]),
    (3, "doze"),
    *((0.5, name) for name in ("both", "close_lid", "next_day", "close")),
]


def any_actions(chance, count):
    for _, name, *choices in chance.choices(_ACTIONS, [action[0] for action in _ACTIONS], k=count):
        yield (name, *map(chance.choice, choices))
