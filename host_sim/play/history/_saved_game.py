"""Keeps a party's game in progress, so that it can be carried on after a quit or a crash."""

from collections.abc import Callable
from contextlib import closing, suppress

from host_sim.party.evening import Evening
from host_sim.party.folder import PartyFolder, usual_path
from host_sim.play.history._record import Record, RecordFile
from host_sim.play.history.playthrough import Playthrough

_NAME = "last-game.txt"
_KEEP_MS = 250  # A running clock is saved this often, so a crash gives back at most this much.


class SavedGame:
    def __init__(self, folder: PartyFolder, warn: Callable[[str], None]) -> None:
        #: True while there is a file that could not be read, and so must not be replaced.
        self.is_unread = False
        self._path = folder.beside_usual(_NAME)
        self._warn = warn
        self._file = RecordFile(self._path, warn)
        self._is_ours = folder.path is not None and self._file.reserve()
        self._saved_progress: object = None
        if folder.path and not self._is_ours:
            warn("Another pops-buzzer has this party open, so this one keeps no game for next time")

    @property
    def is_kept(self) -> bool:
        return self._file.is_keeping

    def read(self) -> Record | None:
        """Raises ValueError, with the cause."""
        if not self._is_ours:
            return None
        was_unread, self.is_unread = self.is_unread, False
        try:
            if not self._path.exists():
                self._take_over_older_file()
            return self._file.read()
        except OSError as error:
            self.is_unread = True
            if not was_unread:
                self._warn(f"{self._path} stays as it is until it can be read: {error.strerror}")
            return None

    def leave(self) -> None:
        self._file.leave()

    def keep(self, playing: Playthrough, evening: Evening, is_idle: bool, is_exact: bool) -> None:
        """Saves a game in progress, or deletes the saved game if there is nothing to carry on.

        The game is saved before the evening and deleted after it. So after a crash at any moment,
        a replay can put the standings and the turns right.
        """
        file, record, store = self._file, playing.record, evening.store
        moment = playing.scene.now if is_exact else playing.scene.now // _KEEP_MS
        progress = (playing, playing.under_way(), len(record.steps), len(record.changes), moment)
        has_moved = progress != self._saved_progress and self._is_ours and not self.is_unread
        self._saved_progress = progress
        is_wanted = playing.under_way() and (record.steps or record.plan.has_players_deck)
        if has_moved and (is_wanted or (record.steps and file.is_keeping)):
            file.keep(playing.so_far())
        if is_idle and store.has_changes and not store.problem:  # A write could delay a press.
            store.sync()
        if not (is_wanted or store.has_changes):
            file.drop()

    def close(self) -> None:
        self._file.close()

    def _take_over_older_file(self) -> None:
        """Up to version 2, all parties shared one file. The first party to open gets that game."""
        shared = usual_path().with_name(_NAME)
        with suppress(OSError, ValueError), closing(RecordFile(shared, self._warn)) as file:
            if shared.exists() and file.reserve() and (past := file.read()) and past.version <= 2:
                shared.rename(self._path)
