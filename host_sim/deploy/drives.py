"""Finds a CIRCUITPY drive, and checks that its board can run the buzzer."""

import ctypes
import glob
import os
import re
import stat
import string
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.files.text import tidy
from host_sim import UserError

OLDEST = (9, 2, 1)
DOWNLOADS = "https://circuitpython.org/downloads"
BOOT_OUT = "boot_out.txt"
BOOTLOADER_MARK = "INFO_UF2.TXT"
MOUNTS = ("/Volumes/*", "/media/*", "/media/*/*", "/run/media/*/*", "/mnt/*", "/mnt/chromeos/*/*")
# Constants of the Windows API.
_DRIVE_REMOVABLE = 2
_SEM_FAILCRITICALERRORS = 1


@dataclass(frozen=True)
class Drive:
    path: Path
    board_id: str
    version: str
    uid: str = ""
    #: Why the buzzer cannot run on this board, or "" if it can.
    fault: str = ""

    def __str__(self) -> str:
        place = re.sub(r":\\?$", "", str(self.path))  # Windows's E:\ has its own colon.
        details = []
        if self.board_id:
            details.append(self.board_id)
        if self.version:
            details.append(f"CircuitPython {self.version}")
        return f"{place}: {', '.join(details) or 'an unknown board'}"


def mount_points() -> list[Path]:
    if sys.platform == "win32":
        return _removable_drives(ctypes.windll.kernel32)
    return sorted({Path(path).resolve() for pattern in MOUNTS for path in glob.glob(pattern)})


def _removable_drives(kernel32: Any) -> list[Path]:
    """Skips other drives, since touching a disconnected network drive can block for seconds."""
    # Without this mode, touching an empty card reader opens a dialog.
    kernel32.SetErrorMode(kernel32.GetErrorMode() | _SEM_FAILCRITICALERRORS)
    return [
        Path(f"{letter}:/")
        for letter in string.ascii_uppercase
        if kernel32.GetDriveTypeW(f"{letter}:\\") == _DRIVE_REMOVABLE
    ]


def candidates() -> list[Path]:
    mounts = mount_points()
    running = [path for path in mounts if _has(path, BOOT_OUT) or path.name.startswith("CIRCUITPY")]
    return running or [path for path in mounts if _has(path, BOOTLOADER_MARK)]


def find(command: str = "deploy") -> Path:
    drives = candidates()
    if not drives:
        raise UserError(
            "no CIRCUITPY drive found. Plug the board in with a cable that carries data,"
            f" or name its drive: buzzer {command} DRIVE"
        )
    if len(drives) > 1:
        names = " and ".join(map(str, drives))
        raise UserError(f"more than one board found ({names}). Name one: buzzer {command} DRIVE")
    return drives[0]


def inspect(path: Path) -> Drive:
    """Raises UserError unless the firmware can be installed there and will run."""
    drive = identify(path)
    if drive.fault:
        raise UserError(drive.fault)
    if not (os.access(drive.path, os.W_OK) and drive.path.stat().st_mode & stat.S_IWUSR):
        raise UserError(
            f"{path} is read-only. Replug the board; if it stays so, look for storage.remount"
            " in its boot.py"
        )
    return drive


def identify(path: Path) -> Drive:
    """Raises UserError if it is not a board's drive at all."""
    if str(path) == path.drive:  # "E:" alone means the current folder on E, and not its top.
        path /= "/"
    if not path.is_dir():
        raise UserError(f"{path} is not a drive or folder")
    if not _has(path, BOOT_OUT):
        if not _has(path, BOOTLOADER_MARK):
            raise UserError(f"{path} is no CircuitPython drive: it has no {BOOT_OUT}")
        fault = (
            f"{path} is a board in its bootloader. Copy CircuitPython's UF2 from {DOWNLOADS}"
            " to it, wait for CIRCUITPY to appear, and try again"
        )
        return Drive(path, "", "", fault=fault)
    with open(path / BOOT_OUT, errors="replace") as file:
        boot_out = file.read(4096)

    def field(pattern: str) -> str:
        found = re.search(pattern, boot_out)
        return tidy(found[1]) if found else ""

    board_id = field(r"Board ID:(.*)")
    version = field(r"CircuitPython (\d{1,3}\.\d{1,3}\.\d{1,3})")
    fault = _fault(board_id or field(r"; (.*) with"), version, boot_out)
    if fault:
        fault = f"{path / BOOT_OUT}: {fault}"
    # The UID is found by its position, since its label may be translated.
    uid = field(r"Board ID:.*\n.*\b([0-9A-F]{4,})\b")
    return Drive(path, board_id, version, uid, fault)


def _fault(board: str, version: str, boot_out: str) -> str:
    if not version:
        return (
            f"it names no CircuitPython version. Install CircuitPython again, from {DOWNLOADS},"
            " or copy the firmware by hand with: buzzer deploy --zip buzzer.zip"
        )
    if "samd21" in boot_out.lower() or board.startswith("circuitplayground_express"):
        return (
            f"{board or 'this board'} has too little memory for the buzzer."
            " Use a MacroPad, a Pico or a Circuit Playground Bluefruit"
        )
    if tuple(map(int, version.split("."))) < OLDEST:
        return (
            f"CircuitPython {version} is too old: the buzzer needs"
            f" {'.'.join(map(str, OLDEST))} or later, from {DOWNLOADS}"
        )
    return ""


def _has(folder: Path, name: str) -> bool:
    return os.path.isfile(folder / name)  # Unlike Path.is_file, this never raises.
