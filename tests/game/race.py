"""Chart Race beside its model, and two random players to play them both."""

import re

from game.chart_race import ChartRace
from game.loop import Loop
from host_sim.scripts.runner import ScriptHal
from host_sim.scripts.script import Script
from tests.game.model import chart_race as models
from tests.game.model.hands import BIG, SIDE, TEAM1, TEAM2
from tests.table import configured

CATEGORIES = ["Blues", "country", "Disco", "Folk", "Jazz", "Punk", "Rock", "Soul", "Swing"]
BOUNDARIES = [0, 1, 49, 50, 51, 100, 399, 400, 499, 500, 999, 1000, 1950, 1999, 2000, 3000]


def write_lists(folder, sizes):
    """A list of each size, whose artists are named after it. Returns the folder's path."""
    for name, size in zip(CATEGORIES, sizes, strict=False):
        (folder / f"{name}.txt").write_text("".join(f"{name} {n:02}\n" for n in range(size)))
    return str(folder)


class Watched(ChartRace):
    """Fails if its phase changes in any way but by a row of its table."""

    _reached = "Ready"

    def apply(self, gesture, phase, now):
        self._under = phase
        super().apply(gesture, phase, now)

    def act(self, event, now):
        if event not in ("sleep", "wake"):
            assert self.table[self._under][self.followed] == (event, self.phase)
            self._under = self._reached = self.phase
        super().act(event, now)
        assert self.phase == self._reached

    def recover(self):
        super().recover()
        self._reached = self.phase


class Race(ScriptHal):
    """Each edge goes to both. `watch(race)` is called whenever time has passed."""

    live = True

    def __init__(self, folder, cards_to_win=0, sleep_ms=600_000, watch=None, **values):
        super().__init__(Script([], None), self._hear)
        values = {"battle_seconds": 2, "artist_seconds": 8} | values
        self.settings = configured(artists_folder=folder, cards_to_win=cards_to_win, **values)
        self.game = Watched(self.settings)
        self.events, self._watch = [], watch
        names = [name for name in CATEGORIES if name in self.game.match.categories]
        self.model = models.ChartRace(
            names,
            self._nine,
            cards_to_win,
            self.game.lengths["battle"],
            self.game.lengths["artist"],
        )
        self.game.sleep_ms = self.model.patience = sleep_ms
        self.loop = Loop(self.game, self, self.settings)

    def now(self):
        return self.model.ms

    def wait(self, length):
        self.model.wait(length)
        self.loop.step()
        if self._watch:
            self._watch(self)

    def move(self, button, then):
        closed = not self.model.closed[button]
        self.model.edge(button, closed)
        self.loop.buzzer.edge(button, closed, self.model.ms)
        self.wait(then)

    def tap(self, button=BIG, length=10, then=500):
        self.move(button, length)
        self.move(button, then)

    def settle(self):
        """Lets go, and waits until a press is no late slap."""
        for button in range(4):
            if self.model.closed[button]:
                self.move(button, 500)
        self.wait(max(0, self.model.stopped_at + 2000 - self.model.ms))

    def choose(self, place):
        for _ in range((place - self.model.marked) % len(self.model.options)):
            self.tap(SIDE, then=50)
        self.tap()

    def _nine(self):
        return [card.artist for card in self.game.steps.nine]

    def _hear(self, ms, event, left_ms, text, **data):
        """Writes an event down as the model does."""
        if event == "ask":
            assert text
            self._asked = data.get("team")
            data["options"] = [self._meaning(option) for option in data["options"]]
        elif event == "prompt":
            assert bool(text) == (self.settings.prompts_folder != "nowhere")
        elif text:
            data["text"] = self._meaning(text)
        self.events.append((ms, event, left_ms, data))

    def _meaning(self, option):
        if option in self.settings.team_names:
            return 1 + self.settings.team_names.index(option)
        card = re.fullmatch(r"(?:Add|Undo) (our|their) (.+)", option)
        return (card[2], self._asked if card[1] == "our" else 3 - self._asked) if card else option


def purposeful_move(race, dice):
    """What a player who knows the game might do next."""
    race.settle()
    model = race.model
    if model.phase in ("Ready", "Face-off"):
        race.tap(dice.choice([BIG, BIG, SIDE, TEAM1, TEAM2]))
    elif model.phase == "Battle":
        if dice.random() < 0.2:
            race.wait(model.left)
        for button in dice.choice([[BIG], [BIG] * 3, [SIDE], [TEAM1], [TEAM2]]):
            race.tap(button, then=100)
        race.wait(400)
    elif model.phase == "Look" and dice.random() < 0.1:
        race.tap(SIDE)
    elif model.phase in ("Look", "Set", "Over"):
        race.tap(length=2000, then=50)
    elif model.phase == "Artist":
        race.wait(dice.choice([450, 500, 500, 1000, 1000, 3000]))
        race.tap(dice.choice([BIG] * 5 + [SIDE]))
    elif model.phase == "Check" and dice.random() < 0.7:
        race.choose(0)
    else:
        race.choose(dice.randrange(len(model.options)))


def noisy_move(race, dice):
    """Bounce, drumming, two buttons at once or a deadline, often just where a rule changes."""

    def gap():
        return dice.choice([dice.choice(BOUNDARIES), dice.randrange(600)])

    button = dice.choice([BIG, BIG, BIG, SIDE, SIDE, TEAM1, TEAM2])
    kind = dice.randrange(6)
    if kind == 0:
        race.move(button, gap())
    elif kind == 1:
        length, apart = dice.choice([1, 20, 100]), dice.choice([1, 49, 50, 399, 400])
        for _ in range(dice.choice([2, 3, 5])):
            race.tap(button, length, apart)
    elif kind == 2:
        other = dice.choice([SIDE if button == BIG else BIG] * 3 + [TEAM1, TEAM2])
        for then in (gap() + dice.choice([0, 2000, 3000]), gap()):
            race.move(button, gap())
            race.move(other, then)
    else:
        if kind == 3 and race.model.running:
            race.wait(max(0, race.model.left - dice.choice([0, 1, 50, 2000])))
        race.tap(button, gap(), gap())


def play_to(race, phase):
    """Team 1 wins each battle, guesses all that it can, and takes every first option."""
    model = race.model
    race.settle()
    while model.phase != phase:
        if model.phase == "Battle":
            race.wait(model.left)
        else:
            race.tap(length=2000 if model.phase in ("Look", "Set", "Over") else 10, then=1000)
        race.settle()
    return race
