"""The evening's SQLite file, and a copy of it in memory.

Play reads and changes only the copy, so a locked file or a full disk never holds it up. `sync`
repeats the changes on the file in one transaction, and reads back what another window has added.
A change therefore names players and results by what they are, never by an id from the copy.
"""

import re
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

from host_sim import UserError
from host_sim.party.folder import EVENING, PartyFolder

_SCHEMA = Path(__file__).with_name("schema.sql").read_text("utf-8")
_TABLES = "SELECT sql FROM sqlite_master WHERE name != 'result_turns' ORDER BY name"
#: It brings a file of version 1 up to date, and leaves any other as it is.
_UPGRADE = "CREATE TABLE IF NOT EXISTS" + re.findall(r" result_turns \([^;]*", _SCHEMA)[0]
#: Stands for the id of the player whose folded name is the next value.
PLAYER = "(SELECT id FROM players WHERE folded_name = ?)"
TONIGHT = "(SELECT max(id) FROM evenings)"

Row = Any  # a tuple of the columns that were asked for


class Store:
    def __init__(self, folder: PartyFolder, warn: Callable[[str], None]) -> None:
        #: False for as long as there is a file that could not be read.
        self.is_loaded = False
        #: Why the last `sync` failed, or "".
        self.problem = ""
        self._folder = folder
        self._warn = warn
        self._memory = _connect(":memory:")
        self._memory.executescript(_SCHEMA)
        self._is_empty = True
        self._unsaved: list[tuple[str, Row]] = []
        self._answers: dict[tuple[str, Row], list[Row]] = {}  # Each frame asks the same again.
        self._synced_with: object = None
        self.sync()

    def __del__(self) -> None:
        self._memory.close()

    @property
    def has_changes(self) -> bool:
        return bool(self._unsaved)

    def read(self, query: str, *values: object) -> list[Row]:
        if (query, values) not in self._answers:
            self._answers[query, values] = self._memory.execute(query, values).fetchall()
        return self._answers[query, values]

    def change(self, statement: str, *values: object) -> None:
        if self._memory.execute(statement, values).rowcount or not self.is_loaded:
            self._unsaved.append((statement, values))
            self._answers.clear()
            self._is_empty = False

    def know_player(self, name: str) -> str:
        """Gives the player an id if they have none, and returns the value for PLAYER."""
        self.change(
            "INSERT INTO players (folded_name, name) VALUES (?, ?) ON CONFLICT (folded_name)"
            " DO UPDATE SET name = excluded.name WHERE name != excluded.name",
            *(name.casefold(), name),
        )
        return name.casefold()

    def sync(self, wait_seconds: float = 0.1) -> bool:
        """False, with a warning, if it failed. Nothing is then lost, and it can be tried again."""
        path = self._folder.find_private(EVENING)
        self.problem = ""
        try:
            if path and (path.exists() or not self._is_empty):
                self._sync_or_replace(path, wait_seconds)
        except (sqlite3.Error, OSError, UserError) as error:
            self.problem = f"{path}: {getattr(error, 'strerror', error)}"
            self._warn(f"the evening cannot be kept just now, and is tried again: {self.problem}")
            return False
        self._unsaved.clear()
        self.is_loaded = True
        return True

    def _sync_or_replace(self, path: Path, wait_seconds: float) -> None:
        try:
            self._sync(path, wait_seconds)
        except sqlite3.OperationalError:
            raise  # The file may be sound: it is locked, or the disk is full.
        except (sqlite3.DatabaseError, UnicodeError):
            set_aside = PartyFolder(path.parent).set_aside(path)
            self._warn(f"{path} is damaged or from a later version; it is now {set_aside}")
            if not self._is_empty:
                self._sync(path, wait_seconds)

    def _sync(self, path: Path, wait_seconds: float) -> None:
        has_changed = not path.exists() or _state_of(path) != self._synced_with
        if not (has_changed or self._unsaved):
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(_connect(path, wait_seconds)) as file:
            file.execute("BEGIN IMMEDIATE" if self._unsaved else "BEGIN")
            if file.execute("PRAGMA page_count").fetchone()[0] <= 1:
                self._fill(file)
            else:
                if has_changed:
                    self._check(file)
                if self._unsaved:
                    file.execute(_UPGRADE)
                for statement, values in self._unsaved:
                    file.execute(statement, values)
            file.execute("COMMIT")
            self._unsaved.clear()
            self._load(file)
            self._synced_with = _state_of(path)

    def _check(self, file: sqlite3.Connection) -> None:
        try:
            is_sound = file.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
        except sqlite3.OperationalError as error:
            raise sqlite3.DatabaseError(error) from None  # The file is ours now, so it is no lock.
        if not is_sound or file.execute(_TABLES).fetchall() != self.read(_TABLES):
            raise sqlite3.DatabaseError

    def _fill(self, file: sqlite3.Connection) -> None:
        """Gives a new file all that the copy holds."""
        _begin, *statements, _commit = self._memory.iterdump()
        for statement in statements:
            file.execute(statement)

    def _load(self, file: sqlite3.Connection) -> None:
        file.execute("BEGIN")
        file.execute(_TABLES).fetchall()  # This takes the lock, which `backup` would wait for.
        file.backup(self._memory)
        self._memory.execute(_UPGRADE)
        self._answers.clear()
        self._is_empty = False


def _connect(path: Path | str, wait_seconds: float = 0) -> sqlite3.Connection:
    connection = sqlite3.connect(
        path, timeout=wait_seconds, isolation_level=None, check_same_thread=False
    )
    connection.text_factory = lambda text: text.decode(errors="replace")
    return connection


def _state_of(path: Path) -> tuple[Path, int, int]:
    stat = path.stat()
    return path, stat.st_size, stat.st_mtime_ns
