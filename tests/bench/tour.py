"""Hosts an evening for seven players in the real windows, and saves every screen of both.

    python -m tests.bench.tour FOLDER [--size 1280x720]

It plays by keys and mouse on a counted clock. Each picture has the laptop beside the TV.
"""

import argparse
import random
import tempfile
from pathlib import Path
from unittest import mock

import pygame

from host_sim.party import Party
from host_sim.play.window import Window
from tests.bench.tv import open_tv
from tests.host.drive import put
from tests.host.test_window import click, key, tap

SETTINGS = b"""BUZZER_TEAM1_NAME = "Owls"
BUZZER_TEAM2_NAME = "Grown-ups"
BUZZER_DECK_SIZE = 5
BUZZER_ROUND_SECONDS = 8
BUZZER_CARDS_TO_WIN = 6
"""
PLAYERS = "Ana, Ben, Zoë, Priya, Grandpa Joe, Flo, Gus"


class Tour(Window):
    def __init__(self, party, size, folder):
        self.ms = self.count = 0
        super().__init__(party.settings(), party, lambda: self.ms)
        self._size, self._folder = size, folder
        self._script = self._evening()

    def events(self, timeout_ms):
        self.ms += 50
        events = next(self._script, None)
        self.quitting = events is None
        pygame.event.clear()
        return events or []

    def wait(self, seconds):
        yield from [[]] * round(20 * seconds)

    def keys(self, letters, then=1.1):
        for letter in letters:
            yield tap(ord(letter))
            yield from self.wait(then)

    def hold(self, name=""):
        yield [key(pygame.K_SPACE)]
        yield from self.wait(1.2)
        if name:
            yield from self.look(name)
        yield from self.wait(1)
        yield [key(pygame.K_SPACE, False)]
        yield from self.wait(1.1)

    def click(self, text):
        box = next(one.box for one in self.screens.top.page._widgets() if one.text == text)
        yield click(pygame.Vector2(box.center) * self._size[0] / 1280)

    def choose(self, name):
        if not self.picture().menu:
            yield from self.keys("g")
        while self.screens.top.marked.name != name:
            yield from self.keys("c", 0.2)
        yield from self.keys(" ")

    def look(self, name):
        yield from self.wait(0.3)
        width, height = self._size
        sheet = pygame.Surface((2 * width + 16, height))
        for left, pane in ((0, self._displays.main), (width + 16, self.room)):
            assert pane.window.size == self._size, "the screen is too small"
            sheet.blit(pane.window.get_surface(), (left, 0))
        self.count += 1
        pygame.image.save(sheet, self._folder / f"{self.count:02} {name}.png")

    def _evening(self):
        open_tv(self, self._size)
        for part in (set_up, deck_of_fame, chart_race, catch_phrase, boxed_games, finale):
            yield from part(self)


def set_up(tour):
    yield from tour.look("menu")
    yield from tour.choose("Who's playing?")
    yield from tour.look("nobody yet")
    yield [pygame.Event(pygame.TEXTINPUT, text=PLAYERS), *tap(pygame.K_RETURN)]
    yield from tour.look("players")
    for tab in ("Teams", "Rules", "Lists", "Famous names", "Buttons"):
        yield from tour.click(tab)
        yield from tour.look(tab)
    yield from tour.click("Play  ›")


def deck_of_fame(tour):
    yield from tour.choose("deck-of-fame")
    yield from tour.look("fame question")
    yield from tour.keys("y")
    yield from tour.look("deal")
    yield from tour.hold()
    yield from tour.look("deal hand")
    yield from tour.keys("  cccc")
    yield from tour.look("fame first")
    yield tap(pygame.K_F1)
    yield from tour.look("help")
    yield from tour.keys("\x1b ")
    yield from tour.look("fame turn")
    yield from tour.keys("   ")
    yield from tour.look("fame guessed")
    yield from tour.wait(30)
    yield from tour.look("fame got")
    yield from tour.keys("   ", 0.7)
    yield from tour.wait(1.5)
    yield from tour.look("fame between")
    yield from tour.wait(3)
    yield from tour.look("fame read-out")
    yield from tour.keys("      ")
    yield from tour.wait(2)
    yield from tour.hold()
    yield from tour.keys("p")
    yield from tour.look("paused")
    yield from tour.keys("      ")
    yield from tour.wait(1)
    yield from tour.look("fame won")


def chart_race(tour):
    yield from tour.choose("chart-race")
    yield from tour.look("race first")
    yield from tour.keys(" ")
    yield from tour.look("face-off")
    yield from tour.keys("a")
    yield from tour.look("battle")
    yield from tour.keys("c", 2.2)
    yield from tour.look("challenge")
    yield from tour.keys(" ", 17)
    yield from tour.look("verdict")
    yield from race_round(tour, 5, tour.look)
    yield from tour.look("after the round")
    yield from tour.wait(2)
    yield from tour.keys(" l")
    yield from tour.wait(18)
    yield from race_round(tour, 3, lambda name: tour.look(name) if name == "swap" else ())
    yield from tour.look("race won")


def race_round(tour, guesses, look):
    yield from tour.keys(" ")
    for who in ("winner", "loser"):
        yield from look(f"{who} looks")
        yield from tour.hold()
        yield from tour.keys(" ")
        yield from look(f"{who} picks")
        yield from tour.keys("  ")
    for count in (guesses, 1):
        yield from look("set")
        yield from tour.keys(" ")
        yield from look("hand") if count else ()
        yield from tour.hold()
        yield from tour.keys(" " * count)
        yield from look("performing")
        yield from tour.wait(32)
        yield from look("check")
        yield from tour.keys(" ")
    while tour.scene.phase == "Swap":
        yield from look("swap")
        yield from tour.keys(" ")


def catch_phrase(tour):
    yield from tour.choose("catch-phrase")
    yield from tour.look("phrase first")
    yield from tour.keys("cc")
    yield from tour.look("categories")
    yield from tour.keys("    ")
    yield from tour.look("phrase round")
    yield from tour.wait(6)
    yield from tour.look("caught")
    yield from tour.keys("l")
    yield from tour.look("bonus")
    yield from tour.keys("l")
    yield from tour.look("next round")
    yield from tour.keys("alllll")
    yield from tour.look("phrase won")


def boxed_games(tour):
    yield from tour.choose("top-of-the-pops")
    yield from tour.look("pops first")
    for name, letters in (("category", "c"), ("pops battle", " "), ("pops challenge", "c")):
        yield from tour.keys(letters, 2.2)
        yield from tour.look(name)
    yield from tour.keys("a")
    yield from tour.look("battle won")
    yield from tour.wait(2)
    yield from tour.hold("holding")
    yield from tour.look("artist round")
    yield from tour.wait(30)
    yield from tour.choose("times-up")
    yield from tour.look("times up first")
    yield from tour.keys("  ")
    yield from tour.look("leftover")


def finale(tour):
    yield from tour.keys("g")
    yield from tour.look("standings")
    yield from tour.choose("End the evening")
    yield from tour.look("finale")
    assert len(tour.picture().finale.results) == 3


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", default="1920x1080")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    random.seed(3)
    with (
        tempfile.TemporaryDirectory() as data,
        mock.patch("platformdirs.user_data_path", return_value=Path(data)),
    ):
        party = Party(put(Path(data, "party"), {"settings.toml": SETTINGS}))
        tour = Tour(party, tuple(map(int, options.size.split("x"))), options.folder)
        tour.play(party.game, from_menu=True)
    print(f"{tour.count} pictures are in {options.folder}")


if __name__ == "__main__":
    main()
