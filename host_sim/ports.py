"""The serial ports on which boards have their USB consoles."""

import errno
import sys
from collections.abc import Sequence
from contextlib import suppress

import serial
from serial.tools.list_ports_common import ListPortInfo

from host_sim import UserError

_NOT_WORKING = ", 31)"  # Windows' error 31 ends pyserial's message like this.


class RefusedError(UserError):
    """The port is there, but it is busy, forbidden or not working."""


def consoles() -> Sequence[ListPortInfo]:
    # Imported late because the import fails under Wine, where everything else works.
    from adafruit_board_toolkit.circuitpython_serial import repl_comports

    return repl_comports()


def is_of(port: ListPortInfo, uid: str) -> bool:
    """A board's USB serial number is the UID in its boot_out.txt."""
    return str(port.serial_number).upper() == uid


def open_port(name: str, read_seconds: float, write_seconds: float) -> serial.Serial:
    """`name` is a port's name, or any URL that pyserial takes. Raises UserError."""
    try:
        port = serial.serial_for_url(
            name, 115_200, timeout=read_seconds, write_timeout=write_seconds, exclusive=True
        )
    except (OSError, ValueError) as error:
        number = getattr(error, "errno", None)
        if str(error).endswith(_NOT_WORKING):
            raise RefusedError(f"the board on {name} is not working. Replug it") from None
        # On Windows, a port in use gives a PermissionError, which shows only in the message.
        if number in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
            raise RefusedError(
                f"{name} is busy. Close the program that has it open, such as Mu, Thonny or"
                " another `buzzer play`"
            ) from None
        if number == errno.EACCES:
            raise RefusedError(
                f"you are not allowed to open {name}. On Linux, join its group with"
                " `sudo usermod -aG dialout $USER` (uucp on Arch), and log in again"
            ) from None
        raise UserError(f"cannot open {name}; check its name and the cable ({error})") from None
    _keep_others_out(port)
    return port


def _keep_others_out(port: serial.Serial) -> None:
    """On POSIX, pyserial's lock stops only those programs that ask for the same lock."""
    if sys.platform != "win32" and isinstance(port, serial.Serial):
        import fcntl
        import termios

        with suppress(OSError):
            fcntl.ioctl(port.fileno(), termios.TIOCEXCL)
