"""The board plays on with whatever works, and says what does not."""

import re
import runpy
import sys
import traceback
from types import SimpleNamespace
from unittest import mock

import pytest

from tests.fakes import OnDrive, World
from tests.fakes.hardware import Nvm
from tests.host.drive import COMPILED, FILES, put
from tests.table import ROOT, taps

NEEDED = [
    *("game/session.py", "game/rules.py", "game/engine/clock.py"),
    *("game/show/ring.py", "game/top_of_the_pops.py", "game/files/settings.py"),
    *("hal/startup.py", "hal/device.py", "hal/circuitpython.py", "hal/boards.py"),
]


def setting(**values):
    return lambda world: vars(world).update(values)


def break_the_queue(world):
    world.scanner.events.fault = MemoryError("no room")


@pytest.fixture
def drive(tmp_path):
    return put(tmp_path, FILES)


def test_a_fault_is_printed_and_shown_and_it_is_ready_again_within_two_seconds():
    world = World().at(1500, break_the_queue).run("1 tap|3.5 tap|4 end")
    assert "MemoryError: no room" in world.console
    assert world.names == ["ready", "battle", "ready", "battle"]
    assert any(frame[:3] == b"\x00\x18\x18" for _, frame in world.frames)
    assert 440 in dict(world.tones).values()


def test_a_recurring_fault_is_given_up_after_five_tries():
    with mock.patch("game.show.sound.Sound.pitch", side_effect=OSError("again")):
        world = World().run("10 end")
    assert world.console.count("OSError: again") == 5 and "cannot start" in world.console
    assert world.pins["LED"].flips > 30 and world.runtime.autoreload and not world.watchdog.mode


def test_a_ring_that_breaks_for_good_is_done_without():
    world = World().at(500, setting(broken=OSError("ring"))).run("3 tap|4 end")
    assert world.names == ["ready", "ready", "battle"]


def test_faults_far_apart_never_end_the_game():
    world = World()
    for ms in range(4000, 40_000, 5000):
        world.at(ms, break_the_queue)
    assert world.run("41 tap|42 end").names == [*["ready"] * 9, "battle"]


def test_after_a_fault_it_is_the_game_that_was_chosen_and_it_is_not_chosen_again():
    world = World(held=(True,), nvm=Nvm()).at(9000, break_the_queue)
    world.run("1 up|2 tap|9.5 down|11 up|12 end", 'BUZZER_GAME = "top-of-the-pops"')
    assert world.console.count("ready Time's Up!") == 2 and world.names.count("choosing") == 1


def test_a_score_outlives_a_fault_and_no_write_can_restart_it_meanwhile():
    seen = []
    world = World().at(3000, break_the_queue)
    for ms in (500, 2500, 3500, 4002, 4500, 10_000):
        world.at(ms, lambda world: seen.append(world.runtime.autoreload))
    steps = "1 team2|5 team1|6 down|6 side-down|9.5 up|10.1 end"
    world.run(steps, 'BUZZER_GAME = "catch-phrase"', words="Kazoo")
    assert "score team 1 [1, 1]" in world.console
    assert seen == [True, False, False, False, False, True]


@pytest.mark.parametrize("spoil", ["missing", "empty", "cut short"])
@pytest.mark.parametrize("name", NEEDED)
def test_a_file_that_the_game_needs_is_named_and_signalled(drive, name, spoil):
    (drive / name).write_bytes(b"" if spoil == "empty" else b"def (")
    if spoil == "missing":
        (drive / name).unlink()
    world = World().run("8 end", drive=drive)
    assert name in world.console.split("The buzzer cannot start:")[1]
    assert "buzzer deploy" in world.console and world.pins["LED"].flips > 10


@pytest.mark.parametrize("spoil", ["missing", "empty"])
@pytest.mark.parametrize("name", [name.replace(".py", ".mpy") for name in NEEDED])
def test_a_compiled_file_that_the_game_needs_is_named_too(tmp_path, name, spoil):
    drive = put(tmp_path, COMPILED | {name: b""})
    if spoil == "missing":
        (drive / name).unlink()
    assert name in World().run("8 end", drive=drive).console.split("The buzzer cannot start:")[1]


@pytest.mark.parametrize(
    ("no_module", "file_and_line", "missing"),
    [  # from CircuitPython's locale/
        ("Kein Modul mit dem Namen '%q'", r'Datei "\1", Zeile', "game/rules.py, or the folder"),
        ("'%q' という名前のモジュールはありません", r'ファイル "\1", 行', "game/rules.py, or the"),
        ("méiyǒu mókuài '%q'", r'Wénjiàn "\1", dì', "game/rules.py, or the folder"),
        # This one loses the module's name, so the file that wanted it is all there is to tell.
        ("Нет модуля с именем 'Q'", r'Файл "\1", строка', ".py fails with ImportError"),
    ],
)
def test_a_file_is_named_in_any_language(drive, monkeypatch, no_module, file_and_line, missing):
    find_spec, format_exception = OnDrive.find_spec, traceback.format_exception

    def find_translated(self, name, *rest):
        try:
            return find_spec(self, name, *rest)
        except ImportError:
            raise ImportError(no_module.replace("%q", name)) from None

    def format_translated(error):
        places = re.findall(r'File ".*", line', "".join(format_exception(error)))
        ours = [place for place in places if drive.as_posix() in place]
        return [re.sub(r'File "(.*)", line', file_and_line, place) + " 1\n" for place in ours]

    def cause():
        return World().run("1 end", drive=drive).console.split("The buzzer cannot start:")[1]

    monkeypatch.setattr(OnDrive, "find_spec", find_translated)
    monkeypatch.setattr(traceback, "format_exception", format_translated)
    (drive / "game/rules.py").write_text("raise ValueError('Schalter halb gedrückt')", "utf-8")
    assert "game/rules.py fails with ValueError" in cause()
    (drive / "game/rules.py").unlink()
    assert missing in cause()


@pytest.mark.parametrize("board_id", ["raspberry_pi_pico", "a board with no LED"])
def test_when_circuitpython_refuses_every_compiled_file_it_says_to_deploy_again(tmp_path, board_id):
    refused = {name: b"C\x05" + code[2:] for name, code in COMPILED.items() if ".mpy" in name}
    world = World(board_id)
    led = world.pins["LED"] if "pico" in board_id else world.pins.pop("LED")
    world.run("31 end", drive=put(tmp_path, COMPILED | refused))
    said = "The buzzer cannot start: it cannot load its files (incompatible .mpy file)."
    said += ' Run "buzzer deploy" again.'
    assert world.console.splitlines() == [said] * 2
    assert (led.flips > 200) == ("pico" in board_id)


@pytest.mark.parametrize("name", ["game/__init__.py", "hal/fault_report.py"])
def test_even_the_loss_of_these_is_signalled(drive, name):
    (drive / "game/rules.py" if "fault_report" in name else drive / name).unlink()
    (drive / name).unlink(missing_ok=True)
    world = World().run("8 end", drive=drive)
    assert '"buzzer deploy"' in world.console and world.pins["LED"].flips > 10


def test_it_beeps_three_times_now_and_then_but_never_on_a_pin_that_has_another_job(drive):
    (drive / "hal/device.py").unlink()
    beeps = [ms for ms, hz in World().run("31 end", drive=drive).tones if hz]
    assert beeps == [0, 300, 600, 30_000, 30_300, 30_600]
    assert World().run("2 end", 'BUZZER_SIDE_PIN = "GP18"', drive=drive).tones == []


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("neopixel.py", "class Strip: pass", "neopixel.py on the drive hides lib/neopixel.py"),
        ("neopixel.mpy", "C", "neopixel.mpy on the drive hides"),
        ("lib/neopixel/notes.txt", "", "lib/neopixel on the drive hides"),
        ("lib/neopixel.py", "", "lib/neopixel.py is empty or broken"),
        ("lib/neopixel.py", "def (", "lib/neopixel.py is empty or broken"),
        ("hal/parts/page.py", "def (", "playing without the screen"),
        ("hal/parts/piezo.py", "", "playing without sound"),
    ],
)
def test_a_broken_part_costs_only_that_part_and_a_broken_library_nothing(
    drive, name, content, said
):
    world = World(screen="fitted").run("1 tap|2 end", drive=drive, files={name: content})
    assert world.names == ["ready", "battle"] and world.console.count(said) == 1
    working = [bool(world.frames), bool(world.tones), bool(world.pictures)]
    assert working == [True, "piezo" not in name, "page" not in name]


def test_a_screen_that_fails_in_play_costs_only_the_screen():
    with mock.patch("tests.fakes.display.FONT.get_glyph", side_effect=RuntimeError("no font")):
        world = World(screen="fitted").run("1 tap|2 tap|3 end")
    assert world.names == ["ready", "battle", "battle"]
    assert world.console.count("without the screen: no font") == 1


def test_a_ring_whose_driver_fails_at_the_first_frame_costs_only_the_light():
    world = World()
    world.broken = RuntimeError("ws2811_init failed")
    world.run("1 tap|2 end")
    assert world.names == ["ready", "battle"] and "without light: ws2811_init" in world.console


@pytest.mark.parametrize(("reason", "resets"), [("brownout", 1), ("hard fault", 1), ("no heap", 0)])
def test_safe_mode_is_left_after_a_dip_in_power(reason, resets):
    reasons = SimpleNamespace(BROWNOUT="brownout", HARD_FAULT="hard fault")
    runtime = SimpleNamespace(safe_mode_reason=reason)
    chip = mock.Mock(spec=["reset"])
    modules = {"supervisor": SimpleNamespace(SafeModeReason=reasons, runtime=runtime)}
    with (
        mock.patch.dict(sys.modules, modules, microcontroller=chip),
        mock.patch("time.sleep") as nap,
    ):
        runpy.run_path(str(ROOT / "host_sim/drive/safemode.py"))
    assert chip.reset.call_count == nap.call_count == resets


@pytest.mark.parametrize(("fails_at", "reloads"), [(5000, 0), (31_000, 1)])
def test_with_no_room_even_to_recover_it_starts_afresh_but_never_in_a_loop(fails_at, reloads):
    def fill_the_heap(world):
        break_the_queue(world)
        sys.modules["hal.fault_report"] = mock.Mock(
            signal_fault=mock.Mock(side_effect=MemoryError), start_beep=list
        )

    world = World().at(fails_at, fill_the_heap).run("33 end")
    assert world.reloads == reloads == world.console.count("out of memory, and restarts")


def test_after_a_restart_it_says_why_once():
    reloaded = World().at(1500, break_the_queue)
    reloaded.runtime.run_reason = "reload"
    assert reloaded.run("4 end").console.count("restarted, as it ran out of memory") == 1
    assert "restarted, as it hung" in World(reset_reason="watchdog").run("1 end").console
    assert "restarted" not in World().run("1 end").console


class UsbConsole:
    """It holds 256 bytes. While it is full, a write without a timeout never returns."""

    connected, timeout, write_timeout, in_waiting, out_waiting = True, None, None, 0, 0

    def __init__(self, world, unread):
        self.read, self._world, self._unread = "", world, unread

    def write(self, text):
        if self._world.ms not in self._unread:
            self.read, self.out_waiting = self.read + text, 0
            return
        self.out_waiting = min(256, self.out_waiting + len(text))
        assert self.write_timeout is not None


def test_while_nobody_reads_the_console_play_goes_on_and_its_lines_are_dropped():
    world = World()
    console = world.usb_console = UsbConsole(world, unread=range(1500, 12_500))
    world.at(12_500, lambda world: setattr(console, "out_waiting", 0))
    world.run(taps("tap", 1, 13) + "|14 end")
    assert world.console == "" and len([ms for ms, hz in world.tones if hz == 2217]) >= 13
    assert console.read.split("\r\n")[1:] == [
        *("1001 ms: battle, 15000 ms left", "13001 ms: battle, 15000 ms left", "")
    ]
