"""A MacroPad, on strict fakes. tests/bench runs it under its own CircuitPython."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import games
from tests.fakes import World

MACROPAD = "adafruit_macropad_rp2040"
PALM = [f"KEY{number}" for number in range(4, 13)]


def pad(*touches, **options):
    """Each touch is a key, and when it goes down and up."""
    world = World(MACROPAD, **options)

    def feel(world):
        world.keys_down = frozenset(key for key, down, up in touches if down <= world.ms < up)

    for _, down, up in touches:
        world.at(down, feel).at(up, feel)
    return world


def colours(world, ms):
    frame = [frame for at, frame in world.frames if at <= ms][-1]
    return [(frame[at + 1], frame[at], frame[at + 2]) for at in range(0, len(frame), 3)]


@pytest.mark.parametrize("key", PALM)
def test_each_of_the_nine_keys_is_the_big_button(key):
    assert pad((key, 1000, 1060)).run("1.2 end").events[1:] == [(1002, "battle")]


@pytest.mark.parametrize("key", ["KEY2", "BUTTON"])
def test_the_top_middle_key_and_the_knob_are_the_side_button(key):
    assert pad((key, 1500, 1560)).run("1 tap|2 end").names == ["ready", "battle", "challenge"]


def test_the_top_corners_are_the_teams():
    console = pad(("KEY1", 1000, 1060), ("KEY3", 2000, 2060)).run("2.5 end").console
    assert "1002 ms: battle team 1" in console and "2002 ms: battle team 2" in console


#: When a key lands, how long each of its bounces and gaps lasts, and how long it then stays down.
LANDING = st.tuples(
    st.integers(0, 60), st.lists(st.integers(1, 3), max_size=4), st.integers(20, 90)
)


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.lists(LANDING, min_size=9, max_size=9))
def test_nine_bouncing_keys_within_60_ms_are_one_press(landings):
    touches = []
    for key, (ms, bounces, length) in zip(PALM, landings, strict=True):
        for bounce in bounces:
            touches.append((key, 300 + ms, 300 + ms + bounce))
            ms += 2 * bounce
        touches.append((key, 300 + ms, 300 + ms + length))
    assert pad(*touches).run("0.6 end").names == ["ready", "battle"]


@pytest.mark.parametrize("gap", [-100, 0, 40])
def test_a_hold_survives_a_palm_that_rolls(gap):
    touches = [(key, 1000 + 250 * n, 1250 - gap + 250 * n) for n, key in enumerate(PALM)]
    assert pad(*touches).run("3.5 end").events[1:] == [(1002, "battle"), (3002, "artist")]


def test_a_key_that_is_down_through_lost_edges_still_holds():
    world = pad(("KEY4", 1000, 3500), ("KEY5", 1000, 1800))
    world.at(1500, lambda world: setattr(world.scanner.events, "overflowed", True))
    assert world.run("3.6 end").names == ["ready", "battle", "artist"]


def test_any_big_key_chooses_the_game_and_the_knob_the_volume():
    world = pad(("KEY12", 1, 500), ("KEY4", 1000, 1060), ("BUTTON", 2000, 2060))
    world.keys_down = frozenset(["KEY12"])
    assert world.run("7.5 end").names == ["choosing", "game", "volume", "chosen", "ready", "volume"]
    assert "ready Time's Up!" in pad(nvm=world.nvm).run("0.1 end").console


@pytest.mark.parametrize("game", games.NAMES)
def test_in_every_game_each_key_glows_for_its_job_and_the_screen_is_a_picos(game):
    lines, words = f"BUZZER_GAME = {game}", "Lighthouse\n"
    files = {f"artists/{n}.txt": "\n".join(f"A{n}{k}" for k in range(12)) for n in range(3)}
    files |= {"names/Ours.txt": "\n".join(f"N{k}" for k in range(40)), "prompts/a.txt": "Rain"}
    world = pad().run("1.5 end", lines, words, files=files)
    team1, side, team2, *big = colours(world, 1400)
    assert len({team1, side, team2, *big} - {(0, 0, 0)}) == 4 and len(set(big)) == 1
    assert team1[0] > team1[2] > team1[1] and team2[1] > team2[2] > team2[0]
    pico = World(screen="fitted").run("1.5 end", lines, words, files=files)
    assert world.page_at(1400) == pico.page_at(1400) != [] and "Warning" not in world.console


def test_the_screen_is_a_picos_dot_for_dot_while_a_clock_runs():
    worlds = [world.run("1 tap|8 end") for world in (pad(), World(screen="fitted"))]
    ours, picos = ([ram for ms, ram in world.pictures if ms < 7900] for world in worlds)
    assert ours == picos and len(set(ours)) > 7


@pytest.mark.parametrize("start", ["1 tap", "1 team1", "1 team2"])
def test_each_key_that_goes_dark_is_beside_the_last(start):
    world = pad().run(f"{start}|4 end", "BUZZER_BATTLE_SECONDS = 3")
    order = []
    for ms in range(1100, 3990, 20):
        lit = colours(world, ms)
        order += [key for key in range(12) if lit[key] == (0, 0, 0) and key not in order]
    assert [abs(a // 3 - b // 3) + abs(a % 3 - b % 3) for a, b in pairwise(order)] == [1] * 10


def test_the_jobs_come_back_after_the_alarm_but_not_while_a_clock_is_frozen():
    world = pad().run("1 tap|1.5 side|4 side|8 end", "BUZZER_BATTLE_SECONDS = 1")
    jobs = colours(world, 900)
    assert colours(world, 3900) != jobs != colours(world, 4600) and colours(world, 7900) == jobs


def test_a_setting_takes_a_key_from_its_button():
    world = pad(("KEY4", 1000, 1060), ("KEY1", 2000, 2060)).run(
        "2.5 end", "BUZZER_TEAM1_PIN = KEY4"
    )
    assert world.names == ["ready", "battle"] and "battle team 1" in world.console
    assert colours(world, 900)[0] == (0, 0, 0) and "Warning" not in world.console


def test_the_speaker_is_enabled_and_the_screen_goes_back_to_the_console_with_no_secret():
    seen = []
    world = pad().at(1400, lambda world: seen.append(world.pins["SPEAKER_ENABLE"].output))
    world.run("1 tap|1.5 end", "BUZZER_GAME = catch-phrase", "Lighthouse\n")
    display = world.built_in["DISPLAY"]
    assert seen == [True] and "Lighthouse" in world.page_at(1400) and world.releases == 0
    assert world.screen_on and not any(world.pictures[-1][1])
    assert display.auto_refresh and display.root_group == "console"


def test_it_plays_from_cards_if_the_settings_leave_the_screen_out():
    world = pad().run("1 tap|1.5 end", "BUZZER_SDA_PIN = none")
    assert world.names == ["ready", "battle"] and not world.pictures


def test_a_screen_that_another_program_released_is_named():
    world = pad(display=False).run("1 tap|1.5 end")
    assert "replug the board" in world.console and world.names == ["ready", "battle"]
