"""All that it takes to play a game again, and the file that keeps it through a crash.

The file has a line for its version, one of JSON, one for each edge, and one for the time reached.
New edges are written over that last line, with a new one, so a file without it was cut short.
"""

import io
import json
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import BinaryIO

from game.engine.gestures import BOUNCE_MS
from game.interface import BUTTONS, FIRST_OPTION
from host_sim.files import write_whole
from host_sim.scripts.script import Edge

_VERSION = b"pops-buzzer game 1"
_MAX_BYTES = 4_000_000  # days of play
_STEP = re.compile(rb"(\d{1,10}) ([0-3]|[1-9]\d{2,5}) (down|up) ([0-9a-f]{8})")
_END = re.compile(rb"(\d{1,10}) end ([0-9a-f]{8})")
_HEAD = {"game": str, "seed": int, "start": int, "held": list, "made_of": dict}
_DAMAGED = "its file is damaged"


@dataclass
class Record:
    """A check sums up the edges and the game's state so far. It tells if a replay is the same."""

    game: str
    seed: int
    start: int
    held: list[bool]  # at the start
    made_of: dict[str, str] = field(default_factory=dict)  # a digest of each thing that may change
    steps: list[tuple[Edge, int]] = field(default_factory=list)  # each with its check
    end: int = 0
    end_check: int | None = None

    def before_last_press(self) -> "Record | None":
        up_from = [None if down else -BOUNCE_MS for down in self.held]
        last = None
        for at, ((ms, button, closed), _) in enumerate(self.steps):
            if button < FIRST_OPTION:
                since = up_from[button]
                if closed and since is not None and ms >= since + BOUNCE_MS:
                    last = at
                if closed or since is None:
                    up_from[button] = None if closed else ms
        if last is None:
            return None
        return replace(self, steps=self.steps[:last], end=self.steps[last][0].ms, end_check=None)


class RecordFile:
    """It leaves the last run's record alone until there is a new one to keep."""

    def __init__(self, path: Path, warn: Callable[[str], None]) -> None:
        self._path, self._warn = path, warn
        self._file: BinaryIO | None = None
        self._record: Record | None = None  # the one in that file
        self._steps = self._end_at = 0
        self.failed = False

    def read(self) -> Record | None:
        """Raises ValueError, with the cause. One that was cut short has no `end_check`."""
        try:
            if not self._path.is_file():
                return None
            with open(self._path, "rb") as file:
                return _parse(file.read(_MAX_BYTES))
        except OSError as error:
            raise ValueError(f"{self._path}: {error.strerror}") from None

    def keep(self, record: Record) -> None:
        if self.failed:
            return
        try:
            if self._file and record is self._record:
                self._append(self._file, record)
            else:
                self._begin(record)
        except OSError as error:
            self.failed = True
            self._warn(f"a game cannot be kept for next time: {self._path}: {error.strerror}")

    def drop(self) -> None:
        """Only a record that it has kept."""
        if self._file:
            self.close()
            with suppress(OSError):  # it will be offered once more
                self._path.unlink()

    def close(self) -> None:
        if self._file:
            self._file.close()
        self._file = None

    def _begin(self, record: Record) -> None:
        self.close()
        head = json.dumps({name: getattr(record, name) for name in _HEAD}).encode()
        content = io.BytesIO()
        self._steps, self._end_at = 0, content.write(b"%s\n%s\n" % (_VERSION, head))
        self._append(content, record)
        write_whole(self._path, content.getvalue())
        self._file, self._record = open(self._path, "r+b", buffering=0), record  # noqa: SIM115

    def _append(self, file: BinaryIO, record: Record) -> None:
        lines = b"".join(
            b"%d %d %s %08x\n" % (ms, button, b"down" if closed else b"up", check)
            for (ms, button, closed), check in record.steps[self._steps :]
        )
        file.seek(self._end_at)
        file.write(lines + b"%d end %08x\n" % (record.end, record.end_check or 0))
        self._steps, self._end_at = len(record.steps), self._end_at + len(lines)


def _parse(content: bytes) -> Record:
    *lines, _ = content.replace(b"\r", b"").split(b"\n")  # the last is empty, or else cut short
    if lines and lines[0] != _VERSION and lines[0].startswith(_VERSION[:-1]):
        raise ValueError("another version of this program saved it")
    try:
        version, head, *lines = lines
        record = Record(**json.loads(head))
    except (ValueError, TypeError, RecursionError):
        raise ValueError(_DAMAGED) from None
    typed = all(isinstance(getattr(record, name), kind) for name, kind in _HEAD.items())
    end = _END.fullmatch(lines[-1]) if lines else None
    steps = [step for step in map(_STEP.fullmatch, lines) if step]
    whole = steps and len(steps) + bool(end) == len(lines)
    if not (version == _VERSION and typed and len(record.held) == len(BUTTONS) and whole):
        raise ValueError(_DAMAGED)
    record.steps = [(Edge(int(s[1]), int(s[2]), s[3] == b"down"), int(s[4], 16)) for s in steps]
    record.end = int(end[1]) if end else record.steps[-1][0].ms
    record.end_check = int(end[2], 16) if end else None
    return record
