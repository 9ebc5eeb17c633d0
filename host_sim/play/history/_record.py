"""The record from which a game can be replayed, and the file that keeps it through a crash.

docs/reference.md gives the file's format. New edges are written over its last line, followed by a
new last line, so a file without one was cut short.
"""

import io
import json
import re
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any, BinaryIO

from filelock import FileLock, Timeout

from game.engine.gestures import BOUNCE_MS
from game.interface import BUTTONS, FIRST_OPTION
from host_sim.files import retry_while_busy, write_whole
from host_sim.play.deal import Hand, Plan
from host_sim.scripts.script import Edge

_TITLE = b"pops-buzzer game "
_VERSION = 3
_MAX_BYTES = 100_000_000  # The largest lists fit, and days of play.
_STEP = re.compile(rb"(\d{1,10}) ([0-3]|[1-9]\d{2,5}) (down|up) ([0-9a-f]{8})")
_END = re.compile(rb"(\d{1,10}) end ([0-9a-f]{8})")
#: The fields of a Record that go in the file's JSON line, in order, with their types.
_HEAD = {
    "game": str,
    "seed": int,
    "start": int,
    "held": list,
    "settings": dict,
    "lists": dict,
    "changes": list,
}
_DAMAGED = "its file is damaged"


@dataclass
class Record:
    """A check is a checksum of the edges and the game's state so far, to verify a replay."""

    game: str
    seed: int
    start: int
    held: list[bool]  # the buttons that were down at the start
    #: The settings at the start. A file of version 1 has none, and no lists either.
    settings: dict[str, Any] = field(default_factory=dict)
    #: By folder and file name: the list, packed as text.
    lists: dict[str, dict[str, str]] = field(default_factory=dict)
    #: Changes of settings in mid-game: (the number of steps before it, its time, the new values).
    changes: list[tuple[int, int, dict[str, Any]]] = field(default_factory=list)
    plan: Plan = field(default_factory=Plan)  # Earlier releases saved none.
    steps: list[tuple[Edge, int]] = field(default_factory=list)  # each edge, with its check
    end: int = 0
    end_check: int | None = None
    version: int = field(default=_VERSION, compare=False)  # of the file that it was read from

    def before_last_press(self) -> "Record | None":
        """The record up to just before its last press, or None if it has no press."""
        last = self._last_press_index()
        if last is None:
            return None
        changes = [change for change in self.changes if change[0] <= last]
        press, _ = self.steps[last]
        return replace(self, changes=changes, steps=self.steps[:last], end=press.ms, end_check=None)

    def _last_press_index(self) -> int | None:
        """A contact that closes within BOUNCE_MS of opening only bounced, and is not a press."""
        # For each button, the time of its release, or None while it is down.
        released_at = [None if down else -BOUNCE_MS for down in self.held]
        last = None
        for index, (edge, _) in enumerate(self.steps):
            if edge.button >= FIRST_OPTION:
                continue
            release_ms = released_at[edge.button]
            if edge.closed:
                if release_ms is not None and edge.ms >= release_ms + BOUNCE_MS:
                    last = index
                released_at[edge.button] = None
            elif release_ms is None:
                released_at[edge.button] = edge.ms
        return last


class RecordFile:
    """The saved game. The last run's record stays until there is a new record to save."""

    def __init__(self, path: Path, warn: Callable[[str], None]) -> None:
        self._path = path
        self._warn = warn
        self._lock = FileLock(path.with_suffix(".lock"), timeout=0)
        self._file: BinaryIO | None = None
        self._record: Record | None = None  # the record that the file holds
        self._steps_written = 0
        self._changes_written = 0
        self._end_line_offset = 0
        self._failed_at: int | None = None  # how many steps there were when a write last failed

    @property
    def is_keeping(self) -> bool:
        return self._file is not None

    def reserve(self) -> bool:
        """Locks the file for this run. False if another run has it."""
        try:
            self._lock.acquire()
        except Timeout:
            return False
        except OSError:
            pass  # If the game cannot be written either, `keep` says so.
        return True

    def read(self) -> Record | None:
        """Raises OSError, or ValueError with the cause. If cut short, it has no `end_check`."""
        if not self._path.is_file():
            return None
        with open(self._path, "rb") as file:
            return _parse(file.read(_MAX_BYTES))

    def keep(self, record: Record) -> None:
        """Saves the record. After a failure, it tries again at the next edge."""
        if self._failed_at == len(record.steps):
            return
        try:
            has_same_head = record is self._record and len(record.changes) == self._changes_written
            if self._file and has_same_head:
                self._append(self._file, record)
            else:
                self._rewrite(record)
            self._failed_at = None
        except OSError as error:
            if self._failed_at is None:
                self._warn(f"a game cannot be kept for next time: {self._path}: {error.strerror}")
            self._failed_at = len(record.steps)
            self._close_file()

    def drop(self) -> None:
        """Deletes the file, but only if it holds a game of this run."""
        if self._record:
            self.leave()
            with suppress(OSError):  # The game is then offered once more.
                retry_while_busy(self._path.unlink)

    def leave(self) -> None:
        """The game that is in the file stays there, until another is saved in its place."""
        self._close_file()
        self._record = None

    def close(self) -> None:
        self._close_file()
        self._lock.release()

    def _close_file(self) -> None:
        if self._file:
            self._file.close()
        self._file = None

    def _rewrite(self, record: Record) -> None:
        self._close_file()
        fields = {name: getattr(record, name) for name in _HEAD}
        head = json.dumps(fields | {"plan": asdict(record.plan)}).encode()
        content = io.BytesIO()
        content.write(b"%s%d\n%08x %s\n" % (_TITLE, _VERSION, zlib.crc32(head), head))
        self._end_line_offset = content.tell()
        self._steps_written = 0
        self._changes_written = len(record.changes)
        self._append(content, record)
        write_whole(self._path, content.getvalue())
        self._file = open(self._path, "r+b", buffering=0)  # noqa: SIM115
        self._record = record

    def _append(self, file: BinaryIO, record: Record) -> None:
        lines = b"".join(
            b"%d %d %s %08x\n" % (ms, button, b"down" if closed else b"up", check)
            for (ms, button, closed), check in record.steps[self._steps_written :]
        )
        file.seek(self._end_line_offset)
        file.write(lines + b"%d end %08x\n" % (record.end, record.end_check or 0))
        self._steps_written = len(record.steps)
        self._end_line_offset += len(lines)


def _parse(content: bytes) -> Record:
    *lines, _ = content.replace(b"\r", b"").split(b"\n")  # The last is empty, or else cut short.
    if lines and lines[0].startswith(_TITLE) and lines[0][len(_TITLE) :] not in (b"1", b"2", b"3"):
        raise ValueError("another version of this program saved it")
    try:
        title, head, *lines = lines
        record = _parse_head(title, head)
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise ValueError(_DAMAGED) from None
    has_right_types = all(isinstance(getattr(record, name), kind) for name, kind in _HEAD.items())
    if not has_right_types or len(record.held) != len(BUTTONS):
        raise ValueError(_DAMAGED)
    end = _END.fullmatch(lines[-1]) if lines else None
    step_lines = lines[:-1] if end else lines
    if not (step_lines or (end and record.plan.has_players_deck)):
        raise ValueError(_DAMAGED)
    record.steps = [_parse_step(line) for line in step_lines]
    if end:
        record.end = int(end[1])
        record.end_check = int(end[2], 16)
    else:
        last_edge, _ = record.steps[-1]
        record.end = last_edge.ms
        record.end_check = None
    return record


def _parse_step(line: bytes) -> tuple[Edge, int]:
    match = _STEP.fullmatch(line)
    if not match:
        raise ValueError(_DAMAGED)
    ms, button, direction, check = match.groups()
    return Edge(int(ms), int(button), direction == b"down"), int(check, 16)


def _parse_head(title: bytes, line: bytes) -> Record:
    if title == _TITLE + b"1":
        fields = json.loads(line)
        del fields["made_of"]  # Version 1 stored only digests of the settings and lists.
        return Record(**fields, version=1)
    checksum, _, head = line.partition(b" ")
    if not title.startswith(_TITLE) or int(checksum, 16) != zlib.crc32(head):
        raise ValueError
    fields = json.loads(head)
    plan = fields.pop("plan", {})
    hands = [Hand(*hand) for hand in plan.pop("hands", [])]
    return Record(**fields, plan=Plan(**plan, hands=hands), version=int(title.removeprefix(_TITLE)))
