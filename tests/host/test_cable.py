"""Which port the laptop opens, and what it says when it cannot."""

import errno
import os
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
import serial

from hal.link.protocol import encode
from host_sim import ports
from host_sim.deploy import drives
from host_sim.play.commands import Command
from host_sim.play.link import Cable, _cable
from host_sim.play.link._cable import Port, UnknownBoard
from tests.host.drive import put
from tests.link.rig import Laptop, Lead

UID = "E6614103E7452D2F"
BOOT_OUT = (
    f"Adafruit CircuitPython 10.2.1 on 2026\nBoard ID:raspberry_pi_pico\nUID:{UID}\n".encode()
)
OLDER = {"boot_out.txt": BOOT_OUT, "game/loop.mpy": b"", "hal/circuitpython.mpy": b""}
OURS = OLDER | {"hal/link/__main__.py": b""}


class FakePort:
    """Each read takes 100 ms, and gives the next of `reads`. Then it is unplugged."""

    in_waiting = ms = 0

    def __init__(self, reads=()):
        self._reads, self.written, self.is_closed = list(reads), [], False

    def read(self, count):
        self.ms += 100
        if not self._reads:
            raise serial.SerialException("device disconnected")
        step = self._reads.pop(0)
        return step() or b"" if callable(step) else step

    def write(self, content):
        self.written.append((self.ms, content))

    def reset_output_buffer(self):
        raise serial.SerialException("device disconnected")

    def close(self):
        self.is_closed = True


@pytest.fixture
def computer(monkeypatch, tmp_path):
    it = SimpleNamespace(opened=[], port=FakePort(), error=None, drive=tmp_path / "CIRCUITPY")
    it.consoles = [
        SimpleNamespace(device="COM3", serial_number="0123456789ABCDEF"),
        SimpleNamespace(device="COM7", serial_number=UID.lower()),
    ]

    def open_it(name, *_, **options):
        it.opened.append(name)
        if it.error:
            raise it.error
        return it.port

    monkeypatch.setattr(serial, "serial_for_url", open_it)
    monkeypatch.setattr(ports, "consoles", lambda: it.consoles)
    monkeypatch.setattr(drives, "mount_points", lambda: [it.drive])
    monkeypatch.setattr(_cable, "wall_clock", lambda: it.port.ms)
    return it


def tried(cable, times=3):
    for _ in range(times):
        cable.try_once()
    return cable.take()


def test_it_finds_a_buzzer_that_is_plugged_in_later_and_opens_only_its_port(computer):
    cable = Cable()
    assert tried(cable) == [] and computer.opened == []
    put(computer.drive, OURS)
    assert tried(cable, 1) == [Port.OPENED, Port.CLOSED] and computer.opened == ["COM7"]


def test_it_opens_no_board_that_lacks_our_firmware_or_whose_drive_is_not_known(computer):
    put(computer.drive, {"boot_out.txt": BOOT_OUT, "code.py": b"print('mine')"})
    assert tried(Cable()) == []
    put(computer.drive, OURS)
    del computer.consoles[1]
    assert tried(Cable()) == [] and computer.opened == []


def test_older_firmware_is_named_once_and_linked_after_a_deploy(computer):
    put(computer.drive, OLDER)
    cable = Cable()
    (problem,) = tried(cable)
    assert "too old to link. Run `buzzer deploy`" in problem and computer.opened == []
    put(computer.drive, OURS)
    assert Port.OPENED in tried(cable, 1)


@pytest.mark.parametrize(
    ("error", "cure"),
    [
        (serial.SerialException(errno.EBUSY, "busy"), "such as Mu, Thonny"),
        (serial.SerialException("could not open port: PermissionError(13)"), "such as Mu, Thonny"),
        (serial.SerialException("PermissionError(13, 'Not functioning', None, 31)"), "Replug it"),
        (serial.SerialException(errno.EACCES, "denied"), "usermod -aG dialout"),
        (ValueError("invalid URL, protocol 'x' not known"), "check its name and the cable"),
    ],
)
def test_a_port_that_will_not_open_is_named_once_and_tried_again(computer, error, cure):
    cable, computer.error = Cable("COM9"), error
    (problem,) = tried(cable)
    assert "COM9" in problem and cure in problem
    computer.error = None
    assert tried(cable, 1) == [Port.OPENED, Port.CLOSED]


def test_a_port_that_has_gone_is_not_named_again(computer):
    cable = Cable("COM9")
    tried(cable, 1)
    computer.error = serial.SerialException(errno.ENOENT, "gone")
    assert tried(cable) == []


def test_a_list_of_ports_that_fails_is_named_once(computer, monkeypatch):
    monkeypatch.setattr(ports, "consoles", lambda: 1 / 0)
    (problem,) = tried(Cable())
    assert problem.endswith("name its port with --port")


def test_it_carries_bytes_both_ways_and_keeps_the_link_alive_while_play_is_held_up(computer):
    cable = Cable("COM9")
    cable.send(b"left over from the last buzzer")
    linked = [lambda: cable.send(b"hello"), lambda: setattr(cable, "keeps_alive", True)]
    port = computer.port = FakePort([b"one", b"", b"", b"", *linked, b"two", *[b""] * 4])
    assert tried(cable, 1) == [Port.OPENED, b"one", b"two", Port.CLOSED] and port.is_closed
    assert port.written == [(500, b"hello"), (800, encode("alive")), (1100, encode("alive"))]


@pytest.mark.parametrize(
    ("flags", "names"), [([], [""]), (["--port", "loop://"], ["loop://"]), (["--port", "None"], [])]
)
def test_play_looks_for_a_buzzer_unless_told_otherwise(buzzer, monkeypatch, flags, names):
    started, closed = [], []
    monkeypatch.setattr(Cable, "start", lambda cable: started.append(cable._port_name))
    monkeypatch.setattr(Cable, "close", lambda cable: closed.append(cable._port_name))
    monkeypatch.setattr("host_sim.play.app.App.play", lambda *_: None)
    buzzer("play", *flags)
    assert started == closed == names


def test_a_board_with_no_drive_is_offered_once_and_opened_only_when_trusted(computer):
    del computer.consoles[0]
    cable = Cable()
    assert tried(cable, 9) == []  # Its drive may be about to appear.
    (board,) = tried(cable, 20)
    assert board.port == "COM7" and computer.opened == []
    cable.trust(board)
    assert tried(cable, 1) == [Port.OPENED, Port.CLOSED] and computer.opened == ["COM7"]


def test_a_board_whose_drive_has_another_program_is_never_offered(computer):
    del computer.consoles[0]
    put(computer.drive, {"boot_out.txt": BOOT_OUT})
    assert tried(Cable(), 20) == []


@pytest.mark.parametrize("answer", [Command.YES, Command.NO])
def test_the_players_are_told_why_it_is_not_linked_and_asked(answer):
    lead, board, trusted = Lead(connected=False), UnknownBoard("COM7", UID), []
    lead.trust = trusted.append
    lead.news.append(board)
    laptop = Laptop(lambda: 0, lead=lead)
    for _ in range(2):
        laptop.step()
    picture = laptop.picture()
    assert picture.question == "Is that CircuitPython board your buzzer?"
    assert picture.notice.startswith("The board on COM7 is not linked: its drive is ejected")
    laptop.handle(answer)
    laptop.step()
    assert trusted == ([board] if answer is Command.YES else []) and not laptop.screens.is_stopped


@pytest.mark.skipif(sys.platform != "linux", reason="asks Linux whether the port is exclusive")
def test_an_open_port_is_closed_to_programs_that_take_no_lock():
    import fcntl

    tiocgexcl = 0x80045440
    master, terminal = os.openpty()
    with ports.open_port(os.ttyname(terminal), 0, 0) as port:
        assert any(fcntl.ioctl(port.fileno(), tiocgexcl, bytes(4)))
    os.close(master)
    os.close(terminal)


def test_on_windows_only_removable_drives_are_touched_and_with_no_dialog():
    kinds, modes = {"C:\\": 3, "E:\\": 2, "Z:\\": 4}, []
    kernel32 = SimpleNamespace(
        GetDriveTypeW=lambda root: kinds.get(root, 1),
        GetErrorMode=lambda: 0x8000,
        SetErrorMode=modes.append,
    )
    assert drives._removable_drives(kernel32) == [Path("E:/")] and modes == [0x8001]
