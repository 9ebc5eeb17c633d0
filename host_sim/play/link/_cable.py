"""Finds the buzzer's port and carries bytes to and from it, in a thread, so play never waits."""

import threading
from collections import Counter, deque
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

import serial

from hal.link.protocol import LINK_TIMEOUT_MS, encode
from host_sim import UserError, ports
from host_sim.deploy import drives
from host_sim.play.stopwatch import wall_clock

DEPLOY = "Run `buzzer deploy`, and replug it"
_SCAN_SECONDS = 0.5
_SCANS_FOR_A_DRIVE = 10  # A board's drive can appear some seconds after its port.
_READ_SECONDS = 0.004  # The read timeout, and so the longest that outgoing bytes wait.
_WRITE_SECONDS = 1
_MAX_NEWS = 10_000  # An endless stream must not fill the memory while play is held up.


class Port(Enum):
    OPENED = auto()
    CLOSED = auto()


class UnknownBoard(NamedTuple):
    """A CircuitPython board with no drive to show whether it is a buzzer."""

    port: str
    serial_number: str


#: What the buzzer sent, a change of the port, a board to ask about, or a problem to report.
News = bytes | Port | UnknownBoard | str


class Cable(threading.Thread):
    def __init__(self, name: str = "") -> None:
        """`name` is a port's name or URL. Without one, it looks for a deployed buzzer."""
        super().__init__(daemon=True)
        #: If true, it tells the buzzer that the laptop is there, even while a window is dragged.
        self.keeps_alive = False
        self._port_name = name
        self._news: deque[News] = deque(maxlen=_MAX_NEWS)
        self._to_send: deque[bytes] = deque()
        self._reported: set[str] = set()
        self._has_opened = False
        self._sightings = Counter[UnknownBoard]()  # how many scans in a row have seen each board
        self._trusted: set[str] = set()  # by serial number
        self._closing = threading.Event()

    def take(self) -> list[News]:
        return [self._news.popleft() for _ in range(len(self._news))]

    def send(self, content: bytes) -> None:
        self._to_send.append(content)

    def trust(self, board: UnknownBoard) -> None:
        """Accepts `board` as a buzzer from now on, because the players say that it is one."""
        self._trusted.add(board.serial_number)

    def close(self) -> None:
        self._closing.set()
        self.join(_WRITE_SECONDS)

    def run(self) -> None:
        while not self._closing.is_set():
            self.try_once()
            self._closing.wait(_SCAN_SECONDS)

    def try_once(self) -> None:
        """Looks for the buzzer, and serves it for as long as its port lasts."""
        name = self._port_name or self._scan()
        try:
            if name:
                self._serve(ports.open_port(name, _READ_SECONDS, _WRITE_SECONDS))
        except UserError as error:
            # If a port has merely gone, the players have already heard that the cable is out.
            if isinstance(error, ports.RefusedError) or not self._has_opened:
                self._report_once(str(error))

    def _scan(self) -> str:
        """The name of the buzzer's port, or "" if there is none."""
        try:
            name, unknown = _find_buzzer()
            return name or self._trusted_port(unknown)
        except UserError as error:
            self._report_once(str(error))
        except Exception as error:  # Listing ports fails differently on each system.
            self._report_once(f"cannot look for a buzzer ({error}); name its port with --port")
        return ""

    def _trusted_port(self, boards: list[UnknownBoard]) -> str:
        """The port of a trusted board, or "". Reports a board whose drive has not appeared."""
        self._sightings = Counter({board: self._sightings[board] + 1 for board in boards})
        for board in boards:
            if board.serial_number in self._trusted:
                return board.port
            if self._sightings[board] == _SCANS_FOR_A_DRIVE:
                self._news.append(board)
        return ""

    def _report_once(self, problem: str) -> None:
        if problem not in self._reported:
            self._reported.add(problem)
            self._news.append(problem)

    def _serve(self, port: serial.Serial) -> None:
        self._to_send.clear()
        self._has_opened = True
        self._news.append(Port.OPENED)
        sent_at = wall_clock()
        with suppress(Exception):  # An unplugged port does not always raise OSError.
            while not self._closing.is_set():
                if content := port.read(port.in_waiting or 1):
                    self._news.append(content)
                if self.keeps_alive and wall_clock() > sent_at + LINK_TIMEOUT_MS // 4:
                    self.send(encode("alive"))
                while self._to_send:
                    port.write(self._to_send.popleft())
                    sent_at = wall_clock()
        self._news.append(Port.CLOSED)
        with suppress(Exception):
            port.reset_output_buffer()  # Closing would wait for a board that does not read.
        with suppress(Exception):
            port.close()


def _find_buzzer() -> tuple[str, list[UnknownBoard]]:
    """The port of a board whose drive has our firmware, or else the boards that have no drive.

    Raises UserError if the firmware is too old.
    """
    without_drive = list(ports.consoles())
    if not without_drive:
        return "", []
    older = None
    for path in drives.candidates():
        with suppress(UserError, OSError):
            uid = drives.identify(path).uid
            its_ports = [port for port in without_drive if ports.is_of(port, uid)]
            if its_ports and _has(path, "game/loop") and _has(path, "hal/circuitpython"):
                if _has(path, "hal/link/__main__"):
                    return str(its_ports[0].device), []
                older = path
            without_drive = [port for port in without_drive if port not in its_ports]
    if older:
        raise UserError(f"the buzzer at {older} has firmware too old to link. {DEPLOY}")
    return "", [UnknownBoard(port.device, str(port.serial_number)) for port in without_drive]


def _has(drive: Path, module: str) -> bool:
    return any((drive / f"{module}{suffix}").is_file() for suffix in (".py", ".mpy"))
