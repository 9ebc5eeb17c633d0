"""Pause, undo and carry on, and what the party's folder does to a game under way."""

import shutil
import time
from contextlib import suppress

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import games
from host_sim.party import Party
from host_sim.party.folder import usual_path
from host_sim.play.app import App
from host_sim.play.commands import Command
from host_sim.play.setup._page import SetUpPage
from host_sim.play.stopwatch import wall_clock
from host_sim.scripts.script import Edge
from tests.host.drive import put
from tests.host.evening import saved_game
from tests.host.test_secrets import MOVES, TO_THE_PICK, Tabled
from tests.host.test_window import (
    ESCAPE,
    F1,
    NEXT_GAME,
    SPACE,
    A,
    C,
    G,
    L,
    N,
    P,
    Played,
    S,
    U,
    Y,
    key,
    tap,
)
from tests.table import FAME, PHRASE, POPS, RACE, ROOT, configured

EGG = (ROOT / "tests/released/egg_timer.py").read_bytes()
SMALL = (64, 36)
TURN = {100: SPACE, 1000: SPACE, 2000: SPACE, 3000: SPACE}  # three points in Deck of Fame
NAMES = "\n".join(f"Name {letter}" for letter in "ABCDEFGHIJ").encode()


class Crash(BaseException):
    pass


def crash(_):
    raise Crash


@pytest.fixture
def home(tmp_path):
    files = {"names/Ours.txt": NAMES, "settings.toml": b'BUZZER_LISTS = "Ours"\n'}
    return put(tmp_path / "party", files)


@pytest.fixture
def saved(home):
    return saved_game(home)


@pytest.fixture
def evening(home):
    def play(plan, end, game=FAME, **given):
        party = Party(home, game, **given)
        return Played(plan, end, party.game, SMALL, party)

    return play


def standing(played):
    scene = played.scene
    return scene.title, scene.phase, scene.caption, list(scene.scores), scene.left


@pytest.mark.parametrize(
    ("stop", "go"), [(P, P), (P, SPACE), (F1, C), (G, ESCAPE), (ESCAPE, SPACE)]
)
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
    hal = App(configured(), None, wall_clock)
    hal.runner.begin(POPS, from_menu=False)
    clocks.update(perf_counter_ns=900, time_ns=900)
    assert (hal.now(), hal.screens.is_stopped) == (900, False)
    clocks.update(perf_counter_ns=900 + counted, time_ns=3_600_900)
    assert hal.intercept(0) and hal.now() == 900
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
    assert (played.scene.team, played.scene.winners, played.picture().paused) == (2, (), True)
    played = Played({100: A + U + U}, 500, size=SMALL)
    assert played.scene.phase == "Ready" and "no press" in played.picture().notice


def test_undo_deals_from_the_lists_as_they_were(home):
    plan = TURN | {3500: lambda _: put(home, {"names/Ours.txt": b"X\nY"}) and None, 4000: U}
    played = Played(plan, 4200, FAME, SMALL, names_folder=str(home / "names"))
    assert played.scene.scores == [2, 0] and played.scene.caption.startswith("Name ")


def test_undo_takes_a_press_back_with_its_bounce():
    bouncing = {2000: key(pygame.K_SPACE), 2010: key(pygame.K_SPACE, False), 2059: SPACE}
    played = Played({100: SPACE, 1000: SPACE} | bouncing | {3000: U}, 3200, FAME, SMALL)
    assert (played.scene.scores, played.scene.left) == ([1, 0], 28_150)


def test_a_replay_knows_that_a_button_was_down_when_the_game_began():
    """Space is down as Time's Up! begins, and bounces. That is no tap, so it starts no turn."""

    def hold_it(played):
        played.buttons.held[0] = True
        played.runner.change_game("times-up")
        played.buttons.edges += [Edge(1000, 0, False), Edge(1010, 0, True), Edge(1020, 0, False)]

    played = Played({300: hold_it, 2000: SPACE, 3000: U}, 3200, size=SMALL)
    assert "Took back" in played.picture().notice
    assert (played.scene.title, played.scene.phase) == ("Time's Up!", "Ready")


def test_undo_is_refused_if_the_game_does_not_play_the_same_twice(evening, home):
    put(home, {"my_games/egg.py": EGG})
    edit = {1500: lambda _: put(home, {"my_games/egg.py": EGG.replace(b"60", b"70")}) and None}
    played = evening({100: SPACE, 1000: C} | edit | {2000: U}, 2200, "egg")
    assert played.scene.left == 58_100 and "cannot be taken back" in played.picture().notice


def test_other_cards_on_offer_are_another_game(home):
    artists = {f"artists/{name}.txt": "\n".join(f"{name}{n}" for n in range(9)) for name in "AB"}
    put(home, {name: text.encode() for name, text in artists.items()})
    put(home, {"settings.toml": b'BUZZER_LISTS = "A, B"'})

    def offered(moves):
        party = Party(home, RACE)
        return list(Tabled(RACE, moves, party).scene.question.options)

    before = offered(TO_THE_PICK)
    put(home, {name: text.lower().encode() for name, text in artists.items()})
    assert offered([]) == before and len(before) == 9


@pytest.mark.parametrize("game", games.NAMES)
@settings(max_examples=15)
@given(moves=st.lists(MOVES, min_size=20, max_size=50))
def test_undoing_one_more_press_always_leaves_the_game_as_it_was(game, moves):
    seen = []

    def look(hal):
        seen.append(standing(hal))

    stray = [("play on", 100), (look, 0), (0, 3000), (Command.UNDO, 0), (look, 0)]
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
    assert evening({100: Y}, 5000).picture().paused and evening({100: SPACE}, 5000).picture().paused
    assert evening({100: Y, 600: SPACE, 900: SPACE}, 1000).scene.scores == [4, 0]
    assert evening({100: ESCAPE, 200: U}, 500).scene.scores == [3, 0]
    assert evening({100: N}, 500, POPS).scene.title == "Top of the Pops"
    assert evening({}, 100).picture().question  # It stays until another game is saved.
    evening({100: N, 200: SPACE}, 500, POPS)
    assert evening({}, 100).scene.title == "Top of the Pops"


@pytest.mark.parametrize(
    ("game", "plan"),
    [
        (PHRASE, {100: C}),
        (POPS, {100: A, 600: C, 3000: L}),
        (FAME, TURN | {3100: NEXT_GAME, 3200: [], 3300: Y}),
    ],
    ids=["not begun", "won", "left"],
)
def test_nothing_else_is_offered(evening, saved, game, plan):
    evening(plan, 3500, game)
    assert not saved.exists()


@pytest.mark.parametrize(
    ("change", "waits"),
    [
        ({"names/Ours.txt": NAMES.replace(b"Name", b"Fame")}, True),
        ({"settings.toml": b'BUZZER_LISTS="Music"\nBUZZER_TEAMS=4\nBUZZER_DECK_SIZE=5'}, True),
        ({"settings.toml": b'BUZZER_LISTS="Ours"\nBUZZER_TURN_SECONDS=9'}, False),
        ({"settings.toml": b'BUZZER_LISTS="Ours"\nBUZZER_TEAM1_NAME="Us"'}, False),
    ],
)
def test_no_edit_between_evenings_costs_the_score(evening, home, change, waits):
    before = standing(evening(TURN, 3500))
    put(home, change)
    for _ in range(2):
        played = evening({}, 100)
        assert standing(played) == before and played.picture().question
        assert ("counts from the next game" in played.picture().notice) == waits
    assert evening({100: Y, 600: SPACE, 900: SPACE, 1000: U + U}, 1200).scene.scores == [2, 0]


def test_a_time_that_was_edited_between_evenings_counts_from_the_next_clock(evening, home):
    evening(TURN, 3500)
    put(home, {"settings.toml": b'BUZZER_LISTS="Ours"\nBUZZER_TURN_SECONDS=9'})
    played = evening({100: Y, 600: P, 700: C, 3000: SPACE}, 3050 + 1000)
    assert (played.scene.scores, played.scene.length, played.scene.left) == ([3, 0], 9000, 8000)


def test_a_second_launch_says_that_it_keeps_no_game_and_leaves_the_firsts_alone(evening, home):
    said = []

    def change_game(hal):
        hal.runner.start_from_menu(PHRASE)

    def launch_again(_):
        party = Party(home, FAME)
        moves = [(0, 900), (0, 900), (change_game, 10), (0, 900)]
        Tabled(FAME, moves, party, watch=lambda hal: said.append(hal.picture().notice))
        assert not any("Carry on" in notice for notice in said)

    before = standing(evening(TURN | {3200: launch_again}, 3500))
    assert "this one keeps no game" in said[0]
    assert standing(evening({}, 100)) == before


def test_a_changed_or_missing_game_file_is_named(evening, home):
    put(home, {"my_games/egg.py": EGG})
    evening({100: SPACE}, 500, "egg")
    put(home, {"my_games/egg.py": EGG.replace(b"60", b"70")})
    picture = evening({}, 100).picture()
    assert "the game's rules have changed" in picture.notice and not picture.question
    (home / "my_games/egg.py").unlink()
    assert "egg is not among the games" in evening({}, 100).picture().notice


def test_no_damage_goes_unsaid(home, saved):
    def start(*moves):
        party = Party(home, FAME)
        return Tabled(FAME, moves, party)

    before = standing(start((0, 900), (0, 900)))
    whole = saved.read_bytes()
    lines = whole.splitlines(keepends=True)
    # The middle is all packed lists under one checksum, so fewer places there will do.
    size = len(whole)
    places = [*range(0, 400, 11), *range(400, size - 400, 499), *range(size - 400, size, 7)]
    cuts = [whole[:at] for at in places]
    gaps = [b"".join(lines[:at] + lines[at + 1 :]) for at in range(len(lines))]
    flips = [whole[:at] + b"~" + whole[at + 1 :] for at in places]
    others = [whole.replace(b"game 3", b"game 4"), whole.replace(b"900 ", b"901 "), b"\n[]\n"]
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


def test_a_game_that_01a6adb_left_carries_on_with_its_guests(tmp_path):
    released = ROOT / "tests/released/01a6adb"
    usual_path().parent.mkdir()
    shutil.copy(released / "last-game.txt", usual_path().parent)
    home = shutil.copytree(released / "party", tmp_path / "theirs")
    saved = saved_game(home)

    def evening(plan, end):
        party = Party(home, FAME)
        return Played(plan, end, FAME, SMALL, party)

    for _ in ("as it was saved", "as it is saved anew"):
        played = evening({100: Y}, 500)
        assert standing(played) == ("Deck of Fame", "Turn", "Guest 19", [8, 0], 11_650)
        assert played.stage.teams[0].name == "Aunts" and saved.read_bytes().startswith(b"pops")
    assert evening({100: Y, 200: U}, 500).scene.scores == [7, 0]
    dealt = set()
    both = {100: Y, 600: P, 700: [key(pygame.K_SPACE), key(pygame.K_c)], 3900: [SPACE[1], C[1]]}
    turns = {6000 + 510 * n: SPACE for n in range(39)} | {29_000 + 510 * n: SPACE for n in range(3)}
    looks = {ms + 300: lambda played: dealt.add(played.scene.caption) for ms in turns}
    evening(both | turns | looks, 31_000)
    assert {f"Guest {n}" for n in range(1, 25)} <= dealt


def test_words_stay_with_their_game(evening, home, tmp_path):
    words = put(tmp_path, {"Toys.txt": b"Kazoo"}) / "Toys.txt"
    (home / "settings.toml").unlink()
    assert evening({100: SPACE}, 500, PHRASE, words=[words]).stage.caption == "Kazoo"
    played = evening({50: N, 100: G + tap(pygame.K_UP), 200: SPACE}, 900, PHRASE, words=[words])
    assert played.stage.cards_left == "40 names left"


def test_the_window_says_where_the_party_folder_is(evening, home):
    assert evening({50: N, 100: F1}, 200).picture().party == str(home)


class Page:
    """Stands in for the set-up page: any key has `deed` done, and closes it."""

    done = changed = False

    def __init__(self, party, controls, *_):
        self.party, self.controls = party, controls

    def handle(self, event):
        if event.type == pygame.KEYDOWN and not self.done:
            self.deed()
            self.done = self.changed = True

    def line_up(self):
        return ()

    def paint(self, *_):
        self.party.library.names()


@pytest.fixture
def page(monkeypatch):
    monkeypatch.setattr("host_sim.play.setup._screen.SetUpPage", Page)
    return lambda deed: monkeypatch.setattr(Page, "deed", deed, raising=False)


def test_set_up_stops_time_and_a_new_name_costs_nothing(evening, page):
    page(lambda page: page.party.save_settings({"TEAM1_NAME": "Us"}))
    played = evening(TURN | {3500: S, 9000: ESCAPE}, 9500)
    assert (played.stage.teams[0].name, played.scene.scores) == ("Us", [3, 0])
    assert (played.scene.left, played.picture().paused, played.picture().question) == (
        26_650,
        True,
        "",
    )


def test_set_up_asks_before_it_loses_a_score(evening, page, saved):
    page(lambda page: page.party.save_settings({"TEAMS": 3}))
    plan = TURN | {3500: S, 4000: ESCAPE}
    assert evening(plan | {4500: N, 5000: P, 6000: SPACE, 7000: U}, 7500).scene.scores == [3, 0]
    saved.unlink()
    page(lambda page: page.party.save_settings({"TEAMS": 4}))
    assert evening(plan | {4500: Y}, 5000).scene.scores == [0] * 4
    page(lambda page: page.party.save_settings({"TEAMS": 5}))
    played = evening({100: S, 200: ESCAPE}, 500)
    assert (played.scene.scores, played.screens.is_stopped) == ([0] * 5, False)


def test_a_new_time_counts_from_the_next_clock_through_undo_and_a_crash(evening, page):
    page(lambda page: page.party.save_settings({"TURN_SECONDS": 9}))
    seen = []

    def look(played):
        seen.append((played.scene.scores[:], played.scene.length, played.picture().question))

    plan = TURN | {3500: S, 4000: ESCAPE, 4100: look, 4500: P, 5000: C, 8000: SPACE, 9000: SPACE}
    plan |= {
        9100: look,
        9200: U + U + U,
        9300: look,
        9800: P,
        9900: C,
        12_400: SPACE,
        13_000: SPACE,
    }
    with suppress(Crash):
        evening(plan | {13_500: [], 13_501: crash}, 14_000)
    look(evening({100: Y}, 200))
    assert seen == [([3, 0], 30_000, ""), ([3, 1], 9000, "")] * 2


def test_after_not_yet_the_game_outlives_a_crash_and_the_next_has_the_new_set_up(evening, page):
    page(lambda page: page.party.save_settings({"TEAMS": 3, "TURN_SECONDS": 9}))
    plan = TURN | {3500: S, 4000: ESCAPE, 4500: N, 5000: P, 6000: SPACE, 6500: [], 6501: crash}
    with suppress(Crash):
        evening(plan, 7000)
    assert evening({100: Y}, 200).scene.scores == [4, 0]
    both = {100: Y, 600: P, 700: [key(pygame.K_SPACE), key(pygame.K_c)]}
    assert evening(both, 4000).scene.scores == [0, 0, 0]


def test_a_key_that_is_given_a_role_plays_and_is_shown(evening, page):
    page(lambda page: page.controls.give(key(pygame.K_b), 0))
    played = evening({100: S, 200: ESCAPE, 300: tap(pygame.K_b)}, 600)
    assert played.scene.running and played.picture().hints[0] == ("B", "they got it")
    assert played.picture().caps[0] == "B"


def test_a_dropped_list_opens_the_real_page(evening, tmp_path, monkeypatch):
    kinds, handle = [], SetUpPage.handle
    monkeypatch.setattr(
        SetUpPage, "handle", lambda *pair: (kinds.append(pair[1].type), handle(*pair))
    )
    file = put(tmp_path, {"Toys.txt": b"Kazoo"}) / "Toys.txt"
    plan = {100: pygame.Event(pygame.DROPFILE, file=str(file)), 900: pygame.Event(pygame.QUIT)}
    assert evening(plan, 5000).ms == 900 and kinds[0] == pygame.DROPFILE
