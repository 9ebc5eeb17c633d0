"""A whole game of Chart Race in the window and in the terminal, by players who read the screen."""

import random

import pygame
import pytest

from host_sim.play.drawing.brush import PLAIN, fit
from tests.host import test_terminal, test_window
from tests.host.test_kit_views import has, places
from tests.host.test_window import F1, SPACE, A, C, click, key
from tests.table import RACE

STEP_MS = 2500  # longer than a hold, and than a late slap
END = 600 * STEP_MS


def next_move(view):
    """A gesture, or the place of an option. Team 1 gets every artist, and team 2 none."""
    phase, stage = view.scene.phase, view.picture().stage
    if stage.options:
        wanted = (at for at, option in enumerate(stage.options) if option.flagged)
        return next(wanted, 0) if phase != "Verdict" else 1 + view.scene.round % 2
    if phase == "Artist":
        return "tap" if stage.teams[0].playing or not stage.teams[1].score else "wait"
    return {"Ready": "tap", "Face-off": "team", "Battle": "side", "Over": "stop"}.get(phase, "hold")


class Window(test_window.Played):
    def __init__(self, **settings):
        self.stages = []
        random.seed(1)
        super().__init__({}, END, RACE, **settings)

    def events(self, timeout_ms):
        if self.ms % STEP_MS == STEP_MS - 250:
            self.frame = self.canvas().surface
            self.look()
            move, at = next_move(self), self.ms + 250
            if isinstance(move, int):
                self._plan[at] = click(places(self)[move].center)
            elif move == "hold":
                self._plan |= {at: key(pygame.K_SPACE), at + 2000: key(pygame.K_SPACE, False)}
            else:
                self._plan[at] = {"tap": SPACE, "team": A, "side": C}.get(move, [])
            self.quitting = move == "stop"
        return super().events(timeout_ms)

    def look(self):
        self.stages.append((self.scene.phase, self.picture().stage))


class Terminal(test_terminal.Played):
    def _type(self, timeout_ms):
        self.ms += STEP_MS // 2
        if self.ms % STEP_MS:
            return ""
        move = next_move(self)
        if isinstance(move, int):
            return "\x1b[B" * move + " "
        return {"tap": " ", "team": "a", "side": "c", "hold": "h", "stop": "qy", "wait": ""}[move]


def test_a_game_is_played_to_its_winner_in_the_window():
    played = Window(size=(640, 360))
    assert (played.stage.heading, played.stage.caption) == ("Winner", "Team 1")
    assert all(played.stage.teams[0].cards)
    assert all(len(stage.categories) == 8 for _, stage in played.stages)
    picks = [stage for phase, stage in played.stages if phase == "Pick"]
    assert [len(stage.options) for stage in picks[:6]] == [9, 8, 7, 6, 5, 4]
    assert all(option.note in picks[0].categories for option in picks[0].options)
    assert has(played, (205, 100, 120, 160), played.stage.teams[0].colour)


def test_a_game_is_played_to_its_winner_in_the_terminal():
    random.seed(1)
    played = Terminal({}, END, RACE)
    assert played.lines[3].startswith("Winner: Team 1, ")
    assert played.lines[5].startswith("Team 1: ") and "H: new game" in played.lines
    assert played.text.partition("★ Team 1")[2].partition("Team 2")[0].count("●") == 8


@pytest.mark.parametrize("last", ["", "?"], ids=["cards", "help"])
def test_it_fits_on_24_lines_of_a_terminal(last):
    plan = {100: " ", 1000: " ", 2000: "c", 4500: "\x1b[B ", 5500: "h", 8000: last}
    played = test_terminal.Played(plan, 8200, RACE, team_names=["The Wonderful Wombat"] * 2)
    assert played.scene.phase == "Pick" and len(played.lines) <= 24


def test_help_has_the_rules():
    assert test_window.Played({100: F1}, 300, RACE).picture().manual.startswith("Chart Race: ")


def test_a_long_name_is_broken_after_its_hyphen():
    pygame.font.init()
    assert fit("Singer-songwriters", (104, 46), 19, PLAIN)[0] == ["Singer-", "songwriters"]
