"""`buzzer doctor --wiring`, on a fake console. tests/bench/wiring.py has a real one."""

import errno
from types import SimpleNamespace
from unittest import mock

import pytest
import serial

from game.files import settings_file
from host_sim import UserError
from host_sim.doctor import console
from host_sim.ports import consoles
from tests.fakes import World
from tests.fakes.display import Sh1106, Ssd1306
from tests.host.drive import contents, make_drive, put
from tests.host.fake_console import MACROPAD, Bench
from tests.platforms import not_on_windows

COLOURS = {"R": "red", "G": "green", "B": "blue", "W": "white"}
THEIRS = b'# ours\r\nWIFI_PASSWORD = "secret"\r\n'


class User:
    """Presses the buttons that are there, and says what the parts do, unless told otherwise."""

    def __init__(self, bench, buttons, answers):
        self.bench, self.buttons, self.answers = bench, buttons, answers
        self.patience = 50

    def read(self, *words, **options):
        print(*words, **options)
        for name, press in self.buttons.items():
            if words and words[0].startswith("Press") and name in words[0]:
                self.bench.edges += [(press, True), (press, False)] if type(press) is int else press

    def answer(self, question):
        bench = self.bench
        self.patience -= 1
        assert self.patience, question
        for start, replies in self.answers.items():
            if start in question and replies:
                reply = replies.pop(0)
                if not isinstance(reply, str):
                    raise reply
                return reply
        if "button fitted" in question:
            return "y" if any(name in question for name in self.buttons) else "n"
        if "colour" in question or "And now" in question:
            return COLOURS[bench.lit[0]] if bench.lit else "none"
        if "are lit" in question:
            return str(len(bench.lit))
        if "you see" in question:
            return bench.on_screen()
        if "notes" in question:
            return "two" if len(set(bench.notes)) == 2 else "none"
        return (
            "no" if "another pin" in question or "screen" in question and not bench.screen else "Y"
        )


@pytest.fixture
def check(drive, install, buzzer, monkeypatch):
    put(install(), {"settings.toml": THEIRS})

    def run(bench, buttons=None, answers=None, status=0, where=(drive,)):
        user = User(bench, {"big": 14} if buttons is None else buttons, answers or {})
        monkeypatch.setattr(serial, "serial_for_url", lambda *port, **options: bench)
        monkeypatch.setattr("builtins.input", user.answer)
        monkeypatch.setattr("host_sim.doctor.buttons.print", user.read, raising=False)
        said = buzzer("doctor", *where, "--wiring", "--port", "COM7", status=status)
        assert "secret" not in said and (bench.state == "running" or bench.writes_left < 0)
        return said

    return run


def added(drive):
    content = (drive / "settings.toml").read_bytes()
    assert content.startswith(THEIRS) and not settings_file.parse(content, "").problems
    return content[len(THEIRS) :].decode().split("\r\n")[:-1]


def test_the_default_wiring_needs_nothing(drive, check):
    before, bench = contents(drive), Bench(screen=(4, 5, 0x3D))
    said = check(bench, {"big": 14, "side": 15, "team 1": 12, "team 2": 13})
    assert "The screen works." in said and said.endswith("All is well.\n")
    assert contents(drive) == before and not bench.lit
    assert bench.watched == {*range(23), 26, 27, 28} and bench.pressed_high is False
    assert bench.driven == {16, 18}


def test_buttons_are_found_where_they_are(drive, check):
    again = [(10, True), (10, False), (26, True), (26, False)]
    said = check(Bench(), {"big": 10, "side": again, "team 1": 13, "team 2": 12})
    assert "It is on GP10, not GP14." in said and "That is GP10, which is taken" in said
    assert added(drive) == [
        'BUZZER_BUTTON_PIN = "GP10"',
        'BUZZER_SIDE_PIN = "GP26"',
        'BUZZER_TEAM1_PIN = "GP13"',
        'BUZZER_TEAM2_PIN = "GP12"',
    ]
    assert "belong in" not in check(Bench(), {"big": 10, "side": 26, "team 1": 13, "team 2": 12})


def test_a_wrong_setting_is_replaced_and_a_right_one_may_have_any_name(drive, check):
    wrong = b"BUZZER_BUTTON_PIN = D5\r\nBUZZER_SIDE_PIN = a0\r\nBUZZER_TEAM1_PIN = 14\r\n"
    put(drive, {"settings.toml": THEIRS + wrong})
    check(Bench(), {"big": 14, "side": 26})
    assert added(drive) == [
        "# BUZZER_BUTTON_PIN = D5",
        "BUZZER_SIDE_PIN = a0",
        "# BUZZER_TEAM1_PIN = 14",
        'BUZZER_BUTTON_PIN = "GP14"',
        'BUZZER_TEAM1_PIN = "none"',
    ]


@pytest.mark.parametrize(
    ("closed", "press", "problem"),
    [
        ({14}, [], "the big button, on GP14, is stuck closed"),
        ({10}, [], "if it is on GP10, it is stuck closed"),
        (set(), [], "no pin saw the big button. It goes between GP14 and GND"),
        ({14}, [(14, False), (14, True)], "Move its wire from the NC tab to NO"),
        (set(), [(14, True)], "it stays closed"),
        ({15}, 14, "GP15 reads as a button held down"),
    ],
)
def test_a_button_that_does_not_work_is_named(check, closed, press, problem):
    bench = Bench()
    bench.closed = closed
    assert problem in check(bench, {"big": press}, status=1)


@pytest.mark.parametrize(
    ("order", "count"), [("RGB", 16), ("GRB", 24), ("GRBW", 12), ("BRG", 1), ("RGBW", 240)]
)
def test_the_rings_order_and_count_come_from_the_answers(drive, check, order, count):
    check(Bench(ring=(16, order, count)), answers={"And now": ["?", ""], "are lit": ["0", "x"]})
    settings = settings_file.read(str(drive / "settings.toml"))
    assert (settings.pixel_order, settings.pixel_count or 16) == (order, count)


def test_the_longest_ring_is_lit_within_a_usb_ports_current(check):
    check(bench := Bench(ring=(16, "GRB", 240)))
    assert max(bench.ring_loads) == 1920  # 150 mA, as a level of 255 draws 20


def test_a_pin_with_a_button_on_it_is_never_driven(drive, check):
    bench = Bench(ring=(2, "GRB", 16), piezo=None)
    answers = {"ring's data": ["GP16", "GP99", "2"], "piezo fitted": ["no"]}
    said = check(bench, {"big": 16, "side": 18}, answers)
    assert bench.driven == {2} and "GP16 has another part on it" in said and "no such pin" in said
    assert added(drive)[2:] == ['BUZZER_PIXEL_PIN = "GP2"', 'BUZZER_PIEZO_PIN = "none"']


def test_parts_on_other_pins_are_tried_where_the_user_says(drive, check):
    answers = {"another pin": ["y", "y"], "piezo on": ["gp3"], "SDA": ["8"], "SCL": ["9"]}
    check(Bench(piezo=3, screen=(8, 9, 0x3C)), answers=answers)
    assert added(drive) == [
        'BUZZER_PIEZO_PIN = "GP3"',
        'BUZZER_SDA_PIN = "GP8"',
        'BUZZER_SCL_PIN = "GP9"',
    ]


@pytest.mark.parametrize(
    ("parts", "answers", "problem"),
    [
        ({"ring": (2, "GRB", 16)}, {}, "its DIN, not DOUT, to GP16, and its power to VBUS and GND"),
        ({"piezo": 2}, {}, "silent. Wire it to GND, and through a 330-ohm resistor to GP18"),
        ({}, {"notes": ["again", "one"]}, "an active buzzer"),
        ({}, {"screen": ["yes"]}, "nothing is on GP4 and GP5. Wire the screen there, and to 3V3"),
        ({"screen": (5, 4, 0x3C)}, {}, "See that SDA is on GP4 and SCL on GP5"),
        ({"screen": (4, 5, 0x27)}, {}, "what answers at 0x27 is no SSD1306"),
    ],
)
def test_a_part_that_does_not_work_is_named(drive, check, parts, answers, problem):
    said = check(Bench(**parts), answers=answers, status=1)
    assert problem in said and "1 problem left" in said and not added(drive)


def with_screen(*arguments, screen=(4, 5, 0x3C), **facts):
    bench = Bench(*arguments, screen=screen)
    vars(bench).update(facts)
    return bench


def test_the_picture_tells_an_sh1106_from_an_ssd1306(drive, check):
    assert "The screen works." in check(bench := with_screen(chip=Sh1106))
    assert added(drive) == ['BUZZER_SCREEN = "sh1106"'] and not bench.screen_on
    assert "belong in" not in check(with_screen(chip=Sh1106))
    check(with_screen(chip=Ssd1306))
    assert added(drive) == ['# BUZZER_SCREEN = "sh1106"', 'BUZZER_SCREEN = "ssd1306"']


@pytest.mark.parametrize(("name", "chip"), [("ssd1306", Ssd1306), ("sh1106", Sh1106)])
def test_the_check_sets_a_screen_up_as_the_game_does(check, name, chip):
    world = World(screen="fitted")
    world.screen_chip = chip
    with mock.patch.object(chip, "write", autospec=True, side_effect=chip.write) as write:
        world.run("0.1 end", f"BUZZER_SCREEN = {name}")
        _, set_up, *_ = [call.args[1] for call in write.call_args_list]
        write.reset_mock()
        check(with_screen(chip=chip))
    assert len(set_up) > 20 and set_up in [call.args[1] for call in write.call_args_list]


@pytest.mark.parametrize(
    ("facts", "problem"),
    [
        ({"screen_rows": 32}, "that is a 128x32 screen, which has too few rows. Fit a 128x64"),
        ({"chip": None}, "the screen answers, but is broken or has another chip. Fit a 128x64"),
        ({"screen_writes_left": 2}, "the screen stopped answering. Look for a loose wire"),
    ],
)
def test_an_address_proves_no_picture(drive, check, facts, problem):
    said = check(with_screen(**facts), status=1)
    assert problem in said and "The screen works" not in said and not added(drive)


@pytest.mark.parametrize(
    ("screen", "verdict", "status"),
    [
        (None, "the screen does not answer. See that SDA is on SDA and SCL on SCL, and that no", 1),
        ((2, 3, 0x27), "what answers at 0x27 is no SSD1306", 1),
        ((2, 3, 0x3D), "The screen works.", 0),
    ],
)
def test_a_prop_makers_accelerometer_is_not_its_screen(drive, check, screen, verdict, status):
    make_drive(drive, "10.2.1", "adafruit_feather_rp2040_prop_maker")
    bench = with_screen("adafruit_feather_rp2040_prop_maker", (21, "GRB", 16), screen=screen)
    assert verdict in check(bench, {"big": 19}, {"screen fitted": ["yes"]}, status)


def test_a_bluefruit(drive, check):
    make_drive(drive, board="circuitplayground_bluefruit")
    bench = Bench("circuitplayground_bluefruit", ring=(8, "GRB", 10), piezo=12)
    assert "It is on BUTTON_A." in check(bench, {"big": 4, "side": 5, "team 1": 6})
    assert added(drive) == ['BUZZER_TEAM1_PIN = "A1"']
    assert bench.pressed_high and bench.watched == {2, 3, 4, 5, 6} and bench.driven == {8, 11, 12}


def keys(*numbers):
    return [(number, closed) for number in numbers for closed in (True, False)]


MACROPAD_KEYS = {"big": keys(*range(4, 13)), "side": keys(0, 2), "team 1": 1, "team 2": 3}


def test_a_macropad_is_asked_for_every_key_and_never_what_is_fitted(drive, check):
    make_drive(drive, "9.2.8", MACROPAD)
    bench = Bench(MACROPAD, ring=(19, "GRB", 12), piezo=16)
    said = check(bench, MACROPAD_KEYS, {"fitted": [AssertionError()]})
    assert "All is well" in said and "KEY2, the knob" in said and said.count("That is right") == 3
    assert not added(drive) and bench.driven == {14, 16, 19} and bench.on_screen() == "circle"


def test_a_macropads_dead_key_and_speaker_are_named(drive, check):
    make_drive(drive, "9.2.8", MACROPAD)
    bench = Bench(MACROPAD, ring=(19, "GRB", 12), piezo=None)
    said = check(bench, MACROPAD_KEYS | {"big": keys(4, 5, 6, 8, 9, 10, 12)}, status=1)
    assert "KEY7, KEY11 did not go down and up" in said and "own sound failed" in said
    assert not added(drive) and "330" not in said


def test_the_check_follows_the_polarity_and_the_power_pin(drive, check):
    put(drive, {"settings.toml": b"BUZZER_PRESSED_HIGH = on\nBUZZER_POWER_PIN = 22"})
    bench = Bench()
    check(bench)
    assert bench.pressed_high is True and 22 in bench.driven


def test_a_prop_maker(drive, check):
    make_drive(drive, "10.2.1", "adafruit_feather_rp2040_prop_maker")
    bench = Bench("adafruit_feather_rp2040_prop_maker", ring=(21, "GRB", 16), piezo=None)
    assert "The speaker works." in check(bench, {"big": 19, "side": 7})
    assert not added(drive) and 23 in bench.driven


def test_a_prop_makers_terminals_go_by_their_markings(drive, check):
    make_drive(drive, "10.2.1", "adafruit_feather_rp2040_prop_maker")
    said = check(Bench("adafruit_feather_rp2040_prop_maker"), {}, status=1)
    assert "It goes between Btn and GND" in said and "not DOUT, to Neo," in said


def test_a_board_with_no_default_wiring(drive, check):
    make_drive(drive, board="acme")
    answers = {"ring's data": ["2"], "piezo fitted": ["no"]}
    check(Bench("acme", ring=(2, "GRB", 16)), {"big": 1}, answers)
    assert added(drive) == ['BUZZER_BUTTON_PIN = "D1"', 'BUZZER_PIXEL_PIN = "D2"']


def test_it_says_to_eject_only_after_it_has_written(check):
    assert "Eject the drive before you unplug the board" in check(Bench(), {"big": 10})
    assert "Eject" not in check(Bench(), {"big": 10})


def test_nothing_is_written_without_a_yes_or_a_drive(drive, check):
    line = '  BUZZER_BUTTON_PIN = "GP10"\n'
    assert line in check(Bench(), {"big": 10}, {"Write them": ["no"]}, status=1)
    assert line in check(Bench(), {"big": 10}, status=1, where=())
    assert not added(drive)


def test_another_boards_console_is_refused(drive, check):
    assert "Name its own with --port" in check(Bench("acme"), status=2)
    boot_out = (drive / "boot_out.txt").read_bytes()
    put(drive, {"boot_out.txt": boot_out + b"UID:0ABD\r\n"})
    assert "Name its own with --port" in check(Bench(), status=2)
    put(drive, {"boot_out.txt": boot_out + b"UID:0ABC\r\n"})
    check(Bench())


def test_it_waits_for_no_english(drive, check):
    check(bench := Bench())
    assert bench.reads_in_vain == 0
    put(drive, {"boot_out.txt": contents(drive)["boot_out.txt"] + "Номер:0ABD\r\n".encode()})
    assert "Name its own with --port" in check(Bench(), status=2)


@pytest.mark.parametrize("question", ["side button", "And now", "Write them"])
@pytest.mark.parametrize(("stop", "status"), [(KeyboardInterrupt, 130), (EOFError, 2)])
def test_the_game_runs_again_after_ctrl_c(drive, check, question, stop, status):
    check(bench := Bench(), {"big": 10}, {question: [stop]}, status)
    assert bench.state == "running" and not bench.lit and not added(drive)


@pytest.mark.parametrize("writes", [0, 2, 7, 12])
def test_a_board_that_is_unplugged_half_way(check, writes):
    bench = Bench()
    bench.writes_left = writes
    assert "buzzer: lost the board on COM7: it was unplugged" in check(bench, status=2)


def test_a_port_with_no_circuitpython_on_it(buzzer, monkeypatch):
    monkeypatch.setattr(console, "READ_SECONDS", 0.001)
    assert "no CircuitPython answers on loop://" in buzzer("doctor", "--port", "loop://", status=2)


@pytest.mark.parametrize(
    ("error", "message"),
    [
        (serial.SerialException(errno.EBUSY, "busy"), "COM7 is busy. Close"),
        (serial.SerialException(errno.EAGAIN, "locked"), "COM7 is busy. Close"),
        (serial.SerialException("could not open port: PermissionError(13)"), "COM7 is busy"),
        (serial.SerialException(errno.EACCES, "denied"), "not allowed to open COM7"),
        (serial.SerialException(errno.ENOENT, "missing"), "cannot open COM7; check its name"),
        (ValueError("invalid URL"), "cannot open COM7"),
    ],
)
def test_a_port_that_will_not_open(buzzer, error, message):
    with mock.patch("serial.serial_for_url", side_effect=error):
        assert message in buzzer("doctor", "--wiring", "--port", "COM7", status=2)


@not_on_windows("Wine lacks CM_MapCrToWin32Err, which the list of ports needs")
def test_the_port_is_the_one_with_the_drives_uid(monkeypatch):
    ports = []
    monkeypatch.setattr("host_sim.ports.consoles", consoles)
    monkeypatch.setattr("adafruit_board_toolkit.circuitpython_serial.repl_comports", lambda: ports)
    with pytest.raises(UserError, match="no CircuitPython console found"):
        console.find_port("")
    ports.append(SimpleNamespace(device="COM3", serial_number=None))
    assert console.find_port("0ABC") == "COM3"
    ports.append(SimpleNamespace(device="COM4", serial_number="0abc"))
    assert console.find_port("0ABC") == "COM4"
    with pytest.raises(UserError, match=r"more than one console found \(COM3 and COM4\)"):
        console.find_port("")
