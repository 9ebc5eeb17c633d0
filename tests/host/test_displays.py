"""Where the TV's window goes. It never covers the clue-giver's."""

from types import SimpleNamespace

import pygame
import pytest

from host_sim.play.drawing import _desktop, displays
from tests.host.test_window import F11, SPACE, Played, T, key, tap
from tests.table import FAME

D, SMALL = tap(pygame.K_d), (64, 36)


@pytest.fixture
def placed(monkeypatch):
    """The display on which each TV window was put."""
    found = []

    class Placed(displays.Pane):
        def __init__(self, title, width, display=0, for_room=False):
            super().__init__(title, width, 0, for_room)
            found.extend([display] * for_room)

    monkeypatch.setattr(displays, "Pane", Placed)
    return found


def are_side_by_side(played):
    main, room = played._displays.main, played.room
    return not (main.fills or room.fills or main.area.colliderect(room.area))


def test_d_moves_the_tv_on_but_never_to_the_clue_givers_display(tv, placed):
    tv.append(pygame.Rect(2560, 0, 640, 360))
    played = Played({50: D, 100: T, 200: D, 300: D}, 400, size=SMALL)
    assert placed == [1, 2, 1] and played.room.fills


def test_the_tvs_window_comes_back_when_its_display_is_unplugged(tv, placed):
    played = Played({100: T, 200: lambda _: tv.__delitem__(1)}, 900, size=SMALL)
    assert placed == [1, 0] and are_side_by_side(played)
    assert played.picture().notice.startswith("A display has gone")


@pytest.mark.parametrize(
    "mirrors", [[], [pygame.Rect(0, 0, 1280, 720)], [pygame.Rect(1, 0, 1920, 1080)]]
)
@pytest.mark.parametrize("before", [[], F11])
def test_on_one_screen_the_windows_go_side_by_side_and_the_room_must_look_away(tv, mirrors, before):
    tv[1:] = mirrors
    in_room = {300: lambda played: key(pygame.K_F11, window=played.room.window)}
    played = Played({50: before, 100: T} | in_room, 400, FAME, SMALL)
    assert are_side_by_side(played) and played.picture().look_away
    assert played.picture().notice.startswith("There is only one screen. For a TV, ")


def test_a_turn_on_one_screen_has_its_card_in_sight_and_closing_restores_the_window():
    assert Played({100: T, 200: SPACE}, 900, FAME).stage.guessing
    assert Played({100: T, 200: T}, 300, size=(800, 450))._displays.main.window.size == (800, 450)


@pytest.mark.parametrize(
    ("platform", "advice"),
    [("win32", "Windows+P, choose Extend"), ("darwin", "start again"), ("linux", "extend the")],
)
def test_it_says_how_to_extend_the_desktop(monkeypatch, platform, advice):
    monkeypatch.setattr(_desktop, "sys", SimpleNamespace(platform=platform))
    assert advice in Played({100: T}, 400, size=SMALL).picture().notice


def test_both_windows_have_our_icon(monkeypatch):
    colours = []

    class Watched(pygame.Window):
        def set_icon(self, icon):
            colours.append(icon.get_at((50, 50)))

    monkeypatch.setattr(pygame, "Window", Watched)
    Played({100: T}, 200, size=SMALL)
    assert colours == [(255, 255, 255, 255)] * 2  # the star on the big button
