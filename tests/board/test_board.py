"""code.py itself, on strict fakes and the real neopixel library. A fake edge is stamped 1 late."""

import subprocess
import sys
from unittest import mock

import pytest

from game import games
from hal.boards import BOARDS
from tests.fakes import World
from tests.fakes.hardware import EventQueue
from tests.table import ROOT

SHORT = "BUZZER_BATTLE_SECONDS = 2\n"
PROP_MAKER = "adafruit_feather_rp2040_prop_maker"


def setting(**values):
    return lambda world: vars(world).update(values)


def test_a_full_round_across_the_tick_wrap():
    world = World(first_tick=2**29 - 9000).run("1 tap|18 tap|20 knock|23 hold|56 hold|89 end")
    assert world.events[1:] == [
        *((1001, "battle"), (16_001, "time_up"), (18_001, "battle"), (20_001, "battle")),
        *((20_201, "battle"), (20_401, "challenge"), (23_001, "battle"), (25_001, "artist")),
        *((55_001, "time_up"), (58_001, "artist"), (88_001, "time_up")),
    ]
    assert {(1001, 2217), (16_001, 4186), (88_001, 4186)} <= set(world.tones)
    assert "\n1001 ms: battle, 15000 ms left\n" in world.console


@pytest.mark.parametrize("board_id", BOARDS)
def test_every_board_plays_with_light_and_sound_and_ctrl_c_leaves_it_off(board_id):
    world = World(board_id).run("1 tap|1.5 side|1.6 end")
    assert world.names == ["ready", "battle", "challenge"]
    assert "Warning" not in world.console
    assert (1001, 2217) in world.tones and any(dict(world.frames)[1001])
    assert len(world.frames[0][1]) == 3 * BOARDS[board_id].pixel_count
    assert world.interrupted and world.tones[-1][1] == 0 and not any(world.frames[-1][1])
    assert not any(pin.claimed for pin in world.pins.values())
    assert world.watchdog.mode is None and world.runtime.autoreload


@pytest.mark.parametrize("board_id", [name for name in BOARDS if "pico" in name])
def test_every_pico_uses_pull_ups(board_id):
    world = World(board_id).run("0.1 end")
    assert (world.pins["GP14"].pull, world.pins["GP15"].pull) == (True, True)


@pytest.mark.parametrize(
    ("board_id", "mode"),
    [("raspberry_pi_pico", "reset"), ("raspberry_pi_pico2", "reset"), (PROP_MAKER, "reset")]
    + [("circuitplayground_bluefruit", None)],
)
def test_only_rp2_chips_use_the_watchdog(board_id, mode):
    modes = []
    World(board_id).at(50, lambda world: modes.append(world.watchdog.mode)).run("0.1 end")
    assert modes == [mode]


@pytest.mark.parametrize("missing", ["nvm", "watchdog", "alarm", "displayio", "neopixel", "pwmio"])
def test_it_plays_without(missing):
    world = World(without=[missing], held=(True, False)).run("0.5 up|6 tap|7 end")
    assert world.names[-1] == "battle" and "Traceback" not in world.console


@pytest.mark.parametrize("settings", ["", 'BUZZER_PIXEL_ORDER = "GRBW"\nBUZZER_PIXEL_COUNT = 7'])
def test_without_neopixel_the_ring_gets_the_same_frames_and_nothing_is_said(settings):
    world = World(without=["neopixel"]).run("1 tap|2 end", settings)
    assert world.frames == World().run("1 tap|2 end", settings).frames
    assert len(world.frames) > 100 and "Warning" not in world.console


def test_an_unknown_board_says_what_to_add_and_that_is_enough():
    advice = World("acme").run("1 end").console
    world = World("acme", buttons=("D5", "D6")).run("1 tap|1.5 side|2 end", advice)
    assert world.names == ["ready", "battle", "challenge"] and world.frames and world.tones
    assert "Warning" not in world.console


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("BUZZER_BATTLE_SECONDS = soon", "settings.toml:1: BUZZER_BATTLE_SECONDS must be"),
        ("BUZZER_VOLUM = 3", "the nearest is BUZZER_VOLUME"),
        ('BUZZER_BUTTON_PIN = "GP99"', "BUZZER_BUTTON_PIN: this board has no pin GP99"),
        ('BUZZER_BUTTON_PIN = "none"', "BUZZER_BUTTON_PIN: this board has no pin NONE"),
        ('BUZZER_PIEZO_PIN = "GP14"', "BUZZER_PIEZO_PIN: GP14 already has another job"),
        ('BUZZER_PIEZO_PIN = "LED"', "BUZZER_PIEZO_PIN: Invalid pin"),
    ],
)
def test_a_bad_setting_is_named_and_blinks_and_the_default_plays(line, cause):
    world = World().run("2 tap|2.1 end", f'{line}\nWIFI_PASSWORD = "hunter2"')
    assert cause in world.console and "hunter2" not in world.console
    assert "battle, 15000 ms left" in world.console and (2001, 2217) in world.tones
    dashes = [frame for _, frame in world.frames if all(frame[:2]) and not any(frame[2:6])]
    assert dashes


def test_an_unknown_board_names_what_is_wrong_with_its_button_setting():
    console = (
        World("acme").run("1 end", 'BUZZER_BUTON_PIN = "D5"\nBUZZER_BUTTON_PIN = "D55"').console
    )
    assert "BUZZER_BUTON_PIN is not a setting" in console and "has no pin D55" in console


def test_pins_can_be_moved_by_name_or_number_or_left_out():
    lines = 'BUZZER_BUTTON_PIN = 4\nBUZZER_SIDE_PIN = "board.gp3"\nBUZZER_PIXEL_PIN = "none"'
    world = World(buttons=("GP4", "GP3")).run("1 tap|1.5 side|2 end", lines)
    assert world.names == ["ready", "battle", "challenge"]
    assert world.frames == [] and "Warning" not in world.console


def test_an_rgbw_ring_gets_four_bytes_a_pixel():
    world = World().run("1 tap|2 end", 'BUZZER_PIXEL_ORDER = "grbw"\nBUZZER_PIXEL_COUNT = 12')
    flash = dict(world.frames)[1001]
    assert flash == bytes([0, 0, 0, flash[3]]) * 12 and flash[3]


@pytest.mark.parametrize(("volume", "duty"), [(0, 0), (50, 8192), (100, 32_768)])
def test_volume(volume, duty):
    assert World().run("1 end", f"BUZZER_VOLUME = {volume}").loudest == duty


@pytest.mark.parametrize(("volume", "amplitude"), [(50, 0.25), (100, 1.0)])
def test_the_amplifier_follows_the_volume(volume, amplitude):
    assert World(PROP_MAKER).run("1 end", f"BUZZER_VOLUME = {volume}").loudest == amplitude


def test_the_amplifier_sounds_back_to_back_tones_and_a_speakers_fuller_buzzer():
    world = World(PROP_MAKER).run("1 tap|2.026 tap|4.1 end", SHORT)  # just after a tick ends
    assert {(2001, 2400), (2026, 0), (2027, 2217), (4027, 740)} <= set(world.tones)


def test_an_active_low_piezo_rests_high():
    duties = []
    world = World()
    for ms in (900, 1010, 1500):
        world.at(ms, lambda world: duties.append(world.duty))
    world.run("1 tap|1.6 end", 'BUZZER_PIEZO_ACTIVE_LOW = "on"\nBUZZER_VOLUME = 50')
    assert duties == [65_535, 57_343, 65_535]


def test_the_click_and_the_flash_come_before_the_rules_run():
    seen = []
    world = World()

    def act(game, event, now):
        seen.append((world.tones[-1], world.frames[-1]))

    with mock.patch("game.top_of_the_pops.TopOfThePops.act", act):
        world.run("1 tap|1.1 end")
    assert seen == [((1001, 3520), (1001, bytes([75] * 48)))]


def test_a_press_while_the_game_loads_is_answered_and_counts():
    world = World()

    def slow_load(name, load=games.load):
        world.elapse(300)
        return load(name)

    with mock.patch("game.games.load", slow_load):
        world.run("0.25 tap|2 end")
    assert (304, 3520) in world.tones and any(dict(world.frames)[304])
    assert world.names == ["ready", "battle"]


def test_a_press_that_comes_just_after_the_queue_was_read_is_not_late():
    def slow_queue(world):
        class Slow(EventQueue):
            @property
            def overflowed(self):  # This is read just after the queue was found empty.
                self.__class__ = EventQueue
                world.elapse(40)
                return False

        world.scanner.events.__class__ = Slow

    world = World().at(2975, slow_queue).run("1 tap|2.999 tap|3.5 end", SHORT)
    assert not any(2995 < ms < 3015 for ms, _ in world.frames), "the loop was never held up"
    assert world.events[1:] == [(1001, "battle"), (3000, "battle")]


def test_a_button_stuck_from_power_on_starts_no_clock():
    assert World(held=(True, True)).run("9 end").names == ["choosing", "chosen", "ready"]


def test_a_press_in_time_survives_a_stall_across_the_deadline():
    world = World().at(2900, setting(stall_ms=500)).run("1 tap|2.99 tap|4 end", SHORT)
    assert world.events[1:] == [(1001, "battle"), (2991, "battle")]


@pytest.mark.parametrize(("last", "then"), [("up", []), ("down", ["artist"])])
def test_after_an_overflow_it_knows_whether_the_button_is_down(last, then):
    chatter = "|".join(f"{1010 + 5 * n}ms {'up' if n % 2 else 'down'}" for n in range(100))
    world = World().at(990, setting(stall_ms=700))
    world.run(f"0.995 side-down|{chatter}|1.6 {last}|4.5 end")
    assert [name for name in world.names if name != "battle"] == ["ready", *then]


def test_a_write_to_the_drive_cannot_restart_a_running_or_frozen_clock():
    seen = []
    world = World()
    for ms in (500, 1500, 2500, 5000):
        world.at(ms, lambda world: seen.append(world.runtime.autoreload))
    world.run("1 tap|2 side|3 side|5.1 end", SHORT)
    assert seen == [True, False, False, True]


def test_asleep_everything_is_off_and_the_loop_idles():
    seen = []

    def look(world):
        seen.append((world.pins["EXTERNAL_POWER"].output, world.streaming, world.screen_on))
        seen.append((world.naps, len(world.frames), any(world.frames[-1][1])))

    world = World(PROP_MAKER, screen="fitted").at(5000, look).at(15_000, look).at(16_500, look)
    steps = "1 down|1 side-down|4.5 up|4.5 side-up|16 tap|17 end"
    world.run(steps, 'BUZZER_GAME = "catch-phrase"')
    off, (naps, frames, lit), _, (later_naps, later_frames, _), on, _ = seen
    assert (off, lit, on) == ((False, False, False), False, (True, True, True))
    assert (later_naps - naps, later_frames - frames) == (1000, 0)


@pytest.mark.parametrize(
    "program",
    [
        "import code, pdb; assert code.InteractiveConsole and pdb.Pdb()",
        "import sys, game.session, game.chooser; assert 'hal' not in sys.modules",
    ],
)
def test_imports_in_the_projects_root(program):
    assert subprocess.run([sys.executable, "-c", program], cwd=ROOT).returncode == 0
