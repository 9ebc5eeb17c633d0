"""What differs from one computer to another: input methods, keyboards and full screen."""

import os

import pygame

from host_sim.play.drawing.displays import Pane
from tests.host.set_up import ENTER, Host
from tests.host.test_window import Played, tap


def composing(text):
    return pygame.Event(pygame.TEXTEDITING, text=text, start=0, length=len(text))


def pixels(host):
    return pygame.image.tobytes(host.surface, "RGB")


def test_a_word_that_is_being_composed_is_drawn_and_its_enter_moves_nothing(tmp_path):
    host = Host(tmp_path).click("Teams", "")
    blank = pixels(host)
    assert pixels(host.post(composing("sakura"))) != blank
    host.press(pygame.K_DOWN, pygame.K_ESCAPE, ENTER).type("さくら", ENTER)
    assert host.saved().team_names[:2] == ["さくら", "Team 2"] and not host.page.done


def test_a_click_elsewhere_keeps_the_word_where_it_was_composed(tmp_path):
    host = Host(tmp_path).click("Teams", "").post(composing("さくら")).click("Lists")
    assert host.saved().team_names[:2] == ["さくら", "Team 2"]


def test_the_key_with_a_french_keyboards_minus_lowers_the_volume():
    assert Played({100: tap(pygame.K_6)}, 200).picture().notice == "Volume 5 of 10"


def test_only_the_tvs_window_may_stay_on_top_and_an_input_method_shows_its_words(monkeypatch):
    monkeypatch.delenv("SDL_IME_SHOW_UI", raising=False)
    monkeypatch.delenv("SDL_ALLOW_TOPMOST", raising=False)
    allowed = []

    class Watched(pygame.Window):
        def set_fullscreen(self, desktop):
            allowed.append(os.environ["SDL_ALLOW_TOPMOST"])

    Played({}, 100)
    monkeypatch.setattr(pygame, "Window", Watched)
    for faces_room in (False, True):
        Pane("A window", 64, faces_room=faces_room).toggle_full_screen()
    assert (allowed, os.environ["SDL_IME_SHOW_UI"]) == (["0", "1"], "1")
