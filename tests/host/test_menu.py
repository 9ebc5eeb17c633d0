"""The menu of games, a clicker's two keys, and moving the TV's window."""

import pygame
import pytest

from host_sim.party import Party
from host_sim.play import launch
from host_sim.play.app import App
from tests.host import test_terminal
from tests.host.drive import put
from tests.host.test_window import ESCAPE, F1, SPACE, C, G, N, Played, S, T, Y, click, key, pad, tap
from tests.link.rig import Pair
from tests.table import FAME, POPS, RACE, ROOT

LEFT, RIGHT, UP, DOWN, D = map(
    tap, (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_d)
)
SMALL = (64, 36)


@pytest.fixture
def from_the_menu(monkeypatch):
    play = App.play
    monkeypatch.setattr(App, "play", lambda app, game: play(app, game, from_menu=True))


@pytest.mark.parametrize(
    ("flags", "settings", "menu"),
    [([], b"", True), (["--game", POPS], b"", False), ([], b"BUZZER_GAME = times-up", False)],
)
def test_play_starts_from_the_menu_unless_a_game_is_named(
    buzzer, tmp_path, monkeypatch, flags, settings, menu
):
    asked = []
    monkeypatch.setattr(launch, "play", lambda *arguments: asked.append(arguments[-1]) or True)
    buzzer("play", "--party", put(tmp_path, {"settings.toml": settings}), *flags)
    assert asked == [menu]


def test_each_game_says_how_it_plays_and_what_it_needs_also_on_the_tv(from_the_menu, tmp_path):
    files = {"my_games/quiz_night.py": (ROOT / "host_sim/examples/quiz_night.py").read_bytes()}
    files["my_games/half_done.py"] = b"raise SystemExit("
    party = Party(put(tmp_path, files))
    played = Played({100: T}, 500, size=SMALL, party=party)
    menu = played.picture().menu
    assert [(one.title, one.needs) for one in menu] == [
        *((title, "nothing else") for title in ("Chart Race", "Deck of Fame", "Catch Phrase")),
        *((title, "the boxed game") for title in ("Top of the Pops", "Time's Up!")),
        *(("Half Done", ""), ("Quiz Night", ""), ("Who's playing?", "")),
    ]
    assert menu[-2].line.startswith("The host reads out") and len({one.colour for one in menu}) == 7
    assert played.room.canvas()._composed[0].menu == menu


@pytest.mark.parametrize(
    "plan",
    [
        {100: DOWN, 200: DOWN, 300: UP, 400: tap(pygame.K_RETURN)},
        {100: C, 300: SPACE},
        {100: LEFT, 300: RIGHT},
        {100: tap(pygame.K_PAGEUP), 300: tap(pygame.K_PAGEDOWN)},
        {100: [pad(1), pad(1, False)], 300: [pad(0), pad(0, False)]},
        {100: key(pygame.K_SPACE), 900: [], 1000: key(pygame.K_SPACE, False), 1200: SPACE},
        {300: click((640, 260))},
    ],
    ids=["arrows", "side", "clicker", "other clicker", "pad", "big button alone", "mouse"],
)
def test_any_means_chooses_the_second_game_and_presses_nothing_in_it(from_the_menu, plan):
    played = Played(plan, 3000)
    assert (played.stage.title, played.log, played.screens.is_stopped) == (
        "Deck of Fame",
        [],
        False,
    )


def test_a_linked_buzzers_bouncing_big_button_works_the_menu_and_its_screen_shows_it():
    pair = Pair().run_to(2000)
    pair.laptop.menus.open()
    pair.play("2.1 down|2.102 up|2.104 down|3 up|3.002 down|3.004 up|3.5 end")
    assert pair.laptop.picture().menu and "Deck of Fame" in pair.buzzer.words
    assert pair.play("4 tap|5 end").laptop.scene.title == "Deck of Fame" and not pair.laptop.events


def test_g_stops_the_clock_and_another_game_costs_the_score_only_after_a_yes():
    turn = {100: SPACE, 1000: SPACE, 1100: G}
    played = Played(turn | {4500: SPACE, 4800: [], 5300: SPACE}, 5600, FAME, SMALL)
    assert (
        played.scene.scores == [1, 0]
        and played.scene.seconds == 29
        and not played.screens.is_stopped
    )
    asked = Played(turn | {1200: C, 1400: SPACE}, 2000, FAME, SMALL)
    assert asked.picture().question == "Change game and lose the score?"
    for answer, title in ((Y, "Catch Phrase"), (N, "Deck of Fame")):
        plan = turn | {1200: C, 1400: SPACE, 2000: answer}
        assert Played(plan, 2300, FAME, SMALL).stage.title == title


@pytest.mark.parametrize("refusal", [N, ESCAPE, SPACE])
def test_a_game_that_was_chosen_and_then_refused_is_not_played(refusal):
    played = Played({100: SPACE, 1000: G + UP, 1400: SPACE, 2000: refusal}, 3000, POPS, SMALL)
    assert (played.stage.title, played.playing.record.game) == ("Top of the Pops", POPS)


def test_the_menu_gives_way_to_a_game_to_carry_on_and_outlasts_the_set_up(from_the_menu, tmp_path):
    def evening(plan, end):
        party = Party(tmp_path / "party")
        return Played(plan, end, size=SMALL, party=party)

    assert evening({100: S, 300: ESCAPE}, 600).picture().menu
    evening({100: C, 300: SPACE, 1000: SPACE, 2000: SPACE}, 2500)
    assert evening({}, 300).picture().question == "Carry on with the last game?"
    assert evening({100: N}, 300).picture().menu


def test_in_the_terminal_it_is_a_plain_list(from_the_menu):
    lines = test_terminal.Played({100: "\x1b[B"}, 300).lines
    assert "▶ 2 ● Deck of Fame (needs nothing else)" in lines
    assert "4 ● Top of the Pops (needs the boxed game)" in lines
    assert test_terminal.Played({100: "9", 200: "3"}, 400).scene.title == "Catch Phrase"


def test_a_clicker_chooses_with_right_and_a_keyboards_right_moves_the_mark():
    def plan(big):
        return {1000: big, 2000: big, 3000: LEFT, 6000: LEFT, 7000: RIGHT}

    assert Played(plan(RIGHT), 8000, RACE, SMALL).scene.phase == "Look"
    keyboard = Played(plan(SPACE), 8000, RACE, SMALL)
    assert keyboard.scene.phase == "Verdict" and keyboard.log[-2:] == [
        (6000, "option"),
        (7000, "option"),
    ]


def test_f1_on_the_menu_gives_the_marked_games_rules(from_the_menu):
    played = Played({100: T, 200: DOWN, 300: F1}, 500, size=SMALL, turn_seconds=45)
    for picture in (played.picture(), played.room.canvas()._composed[0]):
        assert picture.manual_title == "Deck of Fame" and "A turn has 45 seconds" in picture.manual
    for rule in ("name in full", "clue-giver changes each turn", "is not discussed"):
        assert rule in picture.manual
    phrase = Played({200: DOWN + DOWN, 300: F1}, 500, size=SMALL).picture().manual
    for rule in ("teams alternate", "checks the word, and taps", "was caught starts the next"):
        assert rule in phrase
    assert Played({200: DOWN, 300: F1, 400: SPACE}, 900, size=SMALL).screens.top.mark == 1


@pytest.mark.parametrize(("leave", "end"), [(G + C + SPACE, 9000), (ESCAPE, 8000)])
def test_leaving_a_game_that_is_won_asks_nothing(leave, end):
    points = {1000 * point: tap(pygame.K_a) for point in range(1, 8)}
    played = Played(points | {8000: leave}, 9000, "catch-phrase", SMALL)
    assert played.log[7][1] == "winner" and not played.picture().question
    assert (played.ms, played.stage.title == "Catch Phrase") == (end, leave is ESCAPE)


def test_f_fills_the_screen_too_and_the_volume_has_keys():
    assert Played({100: tap(pygame.K_f)}, 300)._displays.main.fills
    louder, quieter = tap(pygame.K_EQUALS, mod=pygame.KMOD_LSHIFT), tap(pygame.K_MINUS)
    played = Played({100: louder * 3 + quieter}, 300, size=SMALL)
    assert played.picture().notice == "Volume 8 of 10"
