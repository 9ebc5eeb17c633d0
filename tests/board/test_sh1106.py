"""An SH1106 shows what an SSD1306 shows, and costs other buzzers nothing."""

import random

import pytest

from tests.board.test_micropython import MICROPYTHON, run_drive
from tests.fakes import World
from tests.fakes.display import Sh1106
from tests.host.drive import COMPILED, FILES, put

SH1106 = 'BUZZER_SCREEN = "SH1106"\n'
PHRASE = 'BUZZER_GAME = "catch-phrase"\n'


def with_sh1106():
    world = World(screen="fitted")
    world.screen_chip = Sh1106
    return world


@pytest.mark.parametrize(
    ("settings", "last_page"),
    [
        ("", ["Battle", "08"]),
        ('BUZZER_GAME = "times-up"\nBUZZER_TURN_SECONDS = 1003', ["Turn", "0996"]),
        (PHRASE, ["Leaning Tower of Pisa"]),
        ('BUZZER_GAME = "deck-of-fame"', ["# Team 1 23", "Zorro"]),
    ],
)
def test_every_picture_is_an_ssd1306s_dot_for_dot(settings, last_page):
    def pictures(world, line):
        random.seed(1)
        world.run(
            "1 tap|8.6 end",
            line + settings,
            "Leaning Tower of Pisa",
            files={"names/a.txt": "Zorro"},
        )
        assert "Warning" not in world.console and world.pages[-1][1] == last_page
        return [ram for _, ram in world.pictures]

    assert pictures(with_sh1106(), SH1106) == pictures(World(screen="fitted"), "")


@pytest.mark.parametrize("ms", range(1151, 1200, 6))
def test_a_press_while_a_word_is_drawn_is_answered_within_a_strip(ms):
    world = with_sh1106().run(f"1 tap|{ms}ms team1|1.5 end", SH1106 + PHRASE, words="Kazoo")
    white = [at for at, frame in world.frames if at > ms and len(set(frame)) == 1 and frame[0]]
    assert white[0] - ms <= 4 and world.page_at(1300) == ["Kazoo"]


def test_one_that_comes_loose_is_set_up_again_as_an_sh1106():
    world = with_sh1106()
    world.at(1500, lambda world: setattr(world, "screen", "loose"))
    world.at(6000, lambda world: setattr(world, "screen", "fitted"))
    world.run("1 tap|2.5 tap|7 side|7.4 end", SH1106)
    assert world.console.count("come loose") == 1 and world.pages[-1][1] == ["Challenge", "11"]


def test_another_chip_is_named_and_the_default_is_driven():
    world = World(screen="fitted").run("1 end", 'BUZZER_SCREEN = "sh1107"')
    assert 'BUZZER_SCREEN must be "ssd1306" or "sh1106", not "sh1107"' in world.console
    assert world.page_at(900) == ["Ready"]


@pytest.mark.parametrize(("screen", "settings"), [("fitted", ""), (None, SH1106)])
def test_no_other_buzzer_loads_its_driver(tmp_path, screen, settings):
    drive = put(tmp_path, FILES)
    (drive / "hal/parts/sh1106.py").unlink()
    world = World(screen=screen).run("1 tap|2 end", settings, drive=drive)
    assert world.names == ["ready", "battle"] and "Warning" not in world.console


@pytest.mark.skipif(not MICROPYTHON, reason="micropython is not on the PATH")
def test_a_running_clock_is_drawn_with_the_heap_locked(tmp_path):
    program = """if True:
        import micropython
        from game.show.scene import Scene
        from hal.parts.sh1106 import Sh1106

        class Bus:
            writes = 0

            def writeto(self, address, content, *, start, end):
                Bus.writes += 1

        scene = Scene()
        scene.caption, scene.seconds = "Battle", 15
        screen = Sh1106([], (Bus(), 0x3C), print)
        while screen.draw(scene):
            pass
        Bus.writes = 0
        micropython.heap_lock()
        while scene.seconds > 1:
            scene.seconds -= 1
            while screen.draw(scene):
                pass
        micropython.heap_unlock()
        print(Bus.writes)"""
    said = run_drive(put(tmp_path, COMPILED | {"code.py": program.encode()}), [], 1)
    assert said.split() == ["126"]  # for each of 14 seconds, 8 pages and "on"
