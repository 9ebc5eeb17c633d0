"""Pause, undo and carry on, and what the party's folder does to a game under way."""

import shutil
import time
from contextlib import closing, suppress

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import games
from host_sim.party import Party, usual_path
from host_sim.play import live
from host_sim.play.setup import SetUpPage
from tests.host.drive import put
from tests.host.test_secrets import MOVES, Tabled
from tests.host.test_window import ESCAPE, F1, SPACE, A, C, G, L, N, P, Played, S, U, Y, key, tap
from tests.table import FAME, PHRASE, POPS, ROOT, configured

SMALL = (64, 36)
TURN = {100: SPACE, 1000: SPACE, 2000: SPACE, 3000: SPACE}  # three points in Deck of Fame
NAMES = "\n".join(f"Name {letter}" for letter in "ABCDEFGHIJ").encode()


class Crash(BaseException):
    pass


def crash(_):
    raise Crash


@pytest.fixture(autouse=True)
def closed_afterwards(monkeypatch):
    monkeypatch.setattr(games, "own_places", [])
    yield
    pygame.quit()


@pytest.fixture
def home(tmp_path):
    files = {"names/Ours.txt": NAMES, "settings.toml": b'BUZZER_LISTS = "Ours"\n'}
    return put(tmp_path / "party", files)


@pytest.fixture
def saved():
    return usual_path().with_name("last-game.txt")


@pytest.fixture
def evening(home):
    def play(plan, end, game=FAME, **given):
        with closing(Party(home, game, **given)) as party:
            return Played(plan, end, party.game, SMALL, party)

    return play


def standing(played):
    scene = played.scene
    return scene.title, scene.phase, scene.caption, list(scene.scores), scene.left


@pytest.mark.parametrize(("stop", "go"), [(P, P), (P, SPACE), (F1, C), (G, N), (ESCAPE, A)])
def test_time_stands_still_and_the_press_that_ends_it_does_not_count(stop, go):
    played = Played({100: SPACE, 1000: stop, 9000: go}, 12_000, size=SMALL, battle_seconds=3)
    assert played.log == [(100, "battle"), (3100, "time_up")]
    assert not [ms for ms in played.heard if 1000 < ms < 9000] and played.heard[-1] >= 11_100


def test_a_tune_stops_and_goes_on():
    played = Played({500: P, 900: P}, 1200, size=SMALL, tunes={"power_on": ((880, 5000),)})
    assert played.tones == [(0, 880), (500, 0), (900, 880)]


def test_a_button_held_across_a_pause_is_no_hold():
    played = Played({100: key(pygame.K_SPACE), 1000: P, 1500: P}, 6000, size=SMALL)
    assert played.log == [(100, "battle")]
    assert Played({100: P, 200: key(pygame.K_SPACE)}, 6000, size=SMALL).log == []


@pytest.mark.parametrize("counted", [0, 3_600_000], ids=["linux", "windows"])
def test_the_laptops_sleep_is_a_pause(monkeypatch, counted):
    clocks = {"perf_counter_ns": 0, "time_ns": 0}
    for name in clocks:
        monkeypatch.setattr(time, name, lambda name=name: clocks[name] * 1_000_000)
    hal = live.LiveHal(configured(), live.wall_clock)
    clocks.update(perf_counter_ns=900, time_ns=900)
    assert (hal.now(), hal.stopped) == (900, False)
    clocks.update(perf_counter_ns=900 + counted, time_ns=3_600_900)
    assert hal.resumes() and hal.now() == 900
    clocks.update(perf_counter_ns=1000 + counted, time_ns=3_601_000)
    assert hal.now() == 1000


def test_undo_goes_back_a_press_at_a_time_and_the_same_names_come_again():
    seen = []

    def look(played):
        seen.append(standing(played))

    looks = dict.fromkeys((1999, 2999, 3500, 4500, 5500, 7000), look)
    played = Played(TURN | looks | {4000: U, 5000: U, 6000: P, 6001: SPACE}, 7000, FAME, SMALL)
    assert [one[3][0] for one in seen] == [1, 2, 3, 2, 1, 2]
    assert seen[3] == (*seen[1][:4], 27_150) and seen[4] == (*seen[0][:4], 28_150)
    assert seen[5][2] == seen[1][2] and not [ms for ms in played.heard if 4000 <= ms < 6000]


def test_undo_takes_back_a_win_and_stops_at_the_start():
    played = Played({100: A, 900: L, 3000: U}, 3500, size=SMALL, battle_seconds=1)
    assert (played.scene.team, played.scene.winners, played.paused) == (2, (), True)
    played = Played({100: A + U + U}, 500, size=SMALL)
    assert played.scene.phase == "Ready" and "no press" in played.picture().notice


def test_undo_never_deals_from_a_list_that_has_changed(home):
    plan = TURN | {3500: lambda _: put(home, {"names/Ours.txt": b"X\nY"}) and None, 4000: U}
    played = Played(plan, 4200, FAME, SMALL, names_folder=str(home / "names"))
    assert played.scene.scores == [3, 0] and "change to the lists" in played.picture().notice


@pytest.mark.parametrize("game", games.NAMES)
@settings(max_examples=15)
@given(moves=st.lists(MOVES, min_size=20, max_size=50))
def test_undoing_one_more_press_always_leaves_the_game_as_it_was(game, moves):
    seen = []

    def look(hal):
        seen.append(standing(hal))

    stray = [("play on", 100), (look, 0), (0, 3000), (live.Command.UNDO, 0), (look, 0)]
    Tabled(game, [*moves, *stray])
    assert seen[0] == seen[1]


@pytest.mark.parametrize("leave", [{4000: ESCAPE, 4100: Y}, {4000: [], 4001: crash}])
def test_the_next_start_offers_to_carry_on_where_it_was(evening, leave):
    seen = []
    plan = TURN | {3900: lambda played: seen.append(standing(played))} | leave
    with suppress(Crash):
        evening(plan, 9000)
    offered = evening({}, 5000, POPS)
    assert offered.picture().question == "Carry on with the last game?"
    assert standing(offered) == (*seen[0][:4], 26_150) and not offered.heard
    assert evening({100: Y}, 5000).paused and evening({100: SPACE}, 5000).paused
    assert evening({100: Y, 200: SPACE, 900: SPACE}, 1000).scene.scores == [4, 0]
    assert evening({100: ESCAPE, 200: U}, 500).scene.scores == [3, 0]
    assert evening({100: N}, 500, POPS).scene.title == "Top of the Pops"
    assert not evening({}, 100).asking


@pytest.mark.parametrize(
    ("game", "plan"),
    [(PHRASE, {100: C}), (POPS, {100: A, 600: C, 3000: L}), (FAME, TURN | {3100: G, 3200: Y})],
    ids=["not begun", "won", "left"],
)
def test_nothing_else_is_offered(evening, saved, game, plan):
    evening(plan, 3500, game)
    assert not saved.exists()


@pytest.mark.parametrize(
    ("change", "offered", "cause"),
    [
        ({"names/Ours.txt": NAMES.replace(b"Name", b"Fame")}, False, "the lists"),
        ({"settings.toml": b'BUZZER_LISTS="Ours"\nBUZZER_TURN_SECONDS=9'}, False, "the settings"),
        ({"settings.toml": b'BUZZER_LISTS="Ours"\nBUZZER_TEAM1_NAME="Us"'}, True, "the settings"),
    ],
)
def test_a_change_since_is_named(evening, home, saved, change, offered, cause):
    evening(TURN, 3500)
    put(home, change)
    picture = evening({}, 100).picture()
    assert bool(picture.question) == offered and f"a change to {cause}" in picture.notice
    assert saved.exists()


def test_a_changed_or_missing_game_file_is_named(evening, home):
    source = (ROOT / "tests/released/egg_timer.py").read_bytes()
    put(home, {"my_games/egg.py": source})
    evening({100: SPACE}, 500, "egg")
    put(home, {"my_games/egg.py": source.replace(b"60", b"70")})
    picture = evening({}, 100).picture()
    assert "a change to the game's file" in picture.notice and not picture.question
    (home / "my_games/egg.py").unlink()
    assert "egg is not among the games" in evening({}, 100).picture().notice


def test_no_damage_goes_unsaid(home, saved):
    def start(*moves):
        with closing(Party(home, FAME)) as party:
            return Tabled(FAME, moves, party)

    before = standing(start((0, 900), (0, 900)))
    whole = saved.read_bytes()
    lines = whole.splitlines(keepends=True)
    cuts = [whole[:at] for at in range(0, len(whole), 13)]
    gaps = [b"".join(lines[:at] + lines[at + 1 :]) for at in range(len(lines))]
    flips = [whole[:at] + b"~" + whole[at + 1 :] for at in range(0, len(whole), 11)]
    others = [whole.replace(b"game 1", b"game 2"), whole.replace(b"900 ", b"901 "), b"\n[]\n"]
    for damaged in cuts + gaps + flips + others:
        saved.write_bytes(damaged)
        assert start().picture().notice, damaged
    saved.write_bytes(whole.replace(b"\n", b"\r\n"))
    assert standing(start()) == before


def test_a_game_that_cannot_be_kept_says_so_and_plays_on(evening, saved):
    put(saved.parent.parent, {saved.parent.name: b"a file in the way"})
    played = evening(TURN, 3500)
    assert played.scene.scores == [3, 0] and "cannot be kept" in played.picture().notice


def test_a_released_file_still_carries_on(evening, saved):
    saved.parent.mkdir()
    shutil.copy(ROOT / "tests/released/last-game.txt", saved)
    assert standing(evening({100: Y}, 500)) == ("Deck of Fame", "Turn", "Name C", [3, 0], 26_650)


def test_words_stay_with_their_game(evening, home, tmp_path):
    words = put(tmp_path, {"Toys.txt": b"Kazoo"}) / "Toys.txt"
    (home / "settings.toml").unlink()
    assert evening({100: SPACE}, 500, PHRASE, words=words).stage.caption == "Kazoo"
    played = evening({50: N, 100: G, 200: SPACE}, 500, PHRASE, words=words)
    assert played.stage.cards_left == "40 names left"


def test_the_window_says_where_the_party_folder_is(evening, home):
    assert str(home) in evening({}, 100).picture().notice
    assert evening({100: F1}, 200).picture().party == str(home)


class Page:
    """Stands in for the set-up page: any key has `deed` done, and closes it."""

    done = changed = False

    def __init__(self, party, controls):
        self.party, self.controls = party, controls

    def handle(self, event):
        if event.type == pygame.KEYDOWN and not self.done:
            self.deed()
            self.done = self.changed = True

    def paint(self, surface):
        self.party.list_names()


@pytest.fixture
def page(monkeypatch):
    monkeypatch.setattr("host_sim.play.window.SetUpPage", Page)
    return lambda deed: monkeypatch.setattr(Page, "deed", deed, raising=False)


def test_set_up_stops_time_and_a_new_name_costs_nothing(evening, page):
    page(lambda page: page.party.save_settings({"TEAM1_NAME": "Us"}))
    played = evening(TURN | {3500: S, 9000: ESCAPE}, 9500)
    assert (played.stage.teams[0].name, played.scene.scores) == ("Us", [3, 0])
    assert (played.scene.left, played.paused, played.asking) == (26_650, True, None)


def test_set_up_asks_before_it_loses_a_score(evening, page, saved):
    page(lambda page: page.party.save_settings({"TEAMS": 3}))
    plan = TURN | {3500: S, 4000: ESCAPE}
    assert evening(plan | {4500: N, 5000: P, 6000: SPACE, 7000: U}, 7500).scene.scores == [3, 0]
    saved.unlink()
    page(lambda page: page.party.save_settings({"TEAMS": 4}))
    assert evening(plan | {4500: Y}, 5000).scene.scores == [0] * 4
    page(lambda page: page.party.save_settings({"TEAMS": 5}))
    played = evening({100: S, 200: ESCAPE}, 500)
    assert (played.scene.scores, played.stopped) == ([0] * 5, False)


def test_a_key_that_is_given_a_role_plays_and_is_shown(evening, page):
    page(lambda page: page.controls.give(key(pygame.K_b), 0))
    played = evening({100: S, 200: ESCAPE, 300: tap(pygame.K_b)}, 600)
    assert played.scene.running and played.picture().hints[0] == ("B", "guessed")
    assert played.picture().caps[0] == "B"


def test_a_dropped_list_opens_the_real_page(evening, tmp_path, monkeypatch):
    kinds, handle = [], SetUpPage.handle
    monkeypatch.setattr(
        SetUpPage, "handle", lambda *pair: (kinds.append(pair[1].type), handle(*pair))
    )
    file = put(tmp_path, {"Toys.txt": b"Kazoo"}) / "Toys.txt"
    plan = {100: pygame.Event(pygame.DROPFILE, file=str(file)), 900: pygame.Event(pygame.QUIT)}
    assert evening(plan, 5000).ms == 900 and kinds[0] == pygame.DROPFILE
