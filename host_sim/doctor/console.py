"""A board's USB console, on which Python can be run through the raw REPL."""

import ast
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import serial

from host_sim import UserError, ports

RAW_MODE = b"\x01"  # Ctrl-A
NORMAL_MODE = b"\x02"  # Ctrl-B
INTERRUPT = b"\x03"  # Ctrl-C
GO = b"\x04"  # Ctrl-D
RAW_PROMPT = b"raw REPL; CTRL-B to exit\r\n>"
WINDOW_TITLE = re.compile(rb"\x1b\].*?\x1b\\")  # CircuitPython's status bar
READ_SECONDS = 0.5
READS_TO_STOP = 3
TRIES_TO_STOP = 8
READS_TO_ANSWER = 40


class BoardError(Exception):
    """The code raised an exception on the board. The text is the traceback's last line."""


def find_port(uid: str) -> str:
    """The console of the board with this UID, or else the only console."""
    found = ports.consoles()
    found = [port for port in found if ports.is_of(port, uid)] or found
    if not found:
        raise UserError(
            "no CircuitPython console found. Plug the board in with a cable that carries data,"
            " see that its boot.py does not switch usb_cdc off, or name its port with --port"
        )
    if len(found) > 1:
        names = " and ".join(port.device for port in found)
        raise UserError(f"more than one console found ({names}). Name one with --port")
    return found[0].device


@contextmanager
def connect(name: str) -> Iterator["Console"]:
    """Stops the board's program, and starts it again whatever happens."""
    with ports.open_port(name, READ_SECONDS, 10) as port:
        console = Console(port, name)
        try:
            console.stop_program()
            yield console
        finally:
            # An unplugged board starts its program by itself when it is plugged in again.
            with suppress(UserError):
                console.start_program()


class Console:
    def __init__(self, port: serial.Serial, name: str) -> None:
        self._port = port
        self._name = name

    def stop_program(self) -> None:
        for _ in range(TRIES_TO_STOP):
            self._interrupt()
            self._write(b"\r" + RAW_MODE)  # The return answers "Press any key to enter the REPL".
            if self._read(RAW_PROMPT, READS_TO_STOP) is not None:
                return
        raise UserError(f"no CircuitPython answers on {self._name}. Replug the board and try again")

    def start_program(self) -> None:
        self._interrupt()
        self._write(NORMAL_MODE + GO)
        # The board answers NORMAL_MODE with a prompt and GO with a new line. The text after that
        # depends on the board's language.
        self._read(b">>> ", READS_TO_STOP)
        self._read(b"\n", READS_TO_STOP)

    def run(self, code: bytes) -> str:
        """What `code` printed. Raises BoardError if it failed."""
        self._write(code + GO)
        answer = self._read(GO + b">", READS_TO_ANSWER)
        parts = re.search(rb"OK(.*)\x04(.*)\x04>", WINDOW_TITLE.sub(b"", answer or b""), re.S)
        if not parts:
            raise UserError(f"the board on {self._name} stopped answering. Replug it and try again")
        printed, traceback = (part.decode(errors="replace").strip() for part in parts.groups())
        if traceback:
            raise BoardError(traceback.splitlines()[-1])
        return printed

    def call(self, function: str, *arguments: object) -> Any:
        """Calls a function on the board. Only literals go there and back."""
        return ast.literal_eval(self.run(f"print(repr({function}(*{arguments!r})))".encode()))

    def _interrupt(self) -> None:
        self._write(INTERRUPT)
        self._read(b">>> ", 1)  # The board throws away what is typed straight after it.

    def _write(self, content: bytes) -> None:
        with self._while_plugged_in():
            self._port.write(content)

    def _read(self, ending: bytes, reads: int) -> bytes | None:
        """Reads up to `ending`. None if it has not come after that many read timeouts."""
        content = b""
        with self._while_plugged_in():
            for _ in range(reads):
                content += self._port.read_until(ending)
                if ending in content:
                    return content
        return None

    @contextmanager
    def _while_plugged_in(self) -> Iterator[None]:
        try:
            yield
        except OSError:
            raise UserError(
                f"lost the board on {self._name}: it was unplugged, or another program is using"
                " the port. Replug it and try again"
            ) from None
