"""The party folder as storage: where its files are, and how they are saved."""

import os
import shutil
import tempfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.files import settings_file
from game.files.declared import LIST_FOLDERS
from game.games import OWN_FOLDER
from host_sim import UserError, lists, text
from host_sim.files import BusyError, retry_while_busy, write_whole

PLAYERS = "players.txt"
#: These are hidden, so that nothing takes them for lists or puts them on a board.
CONTROLS, LIST_NAMES, EVENING = ".controls.json", ".list-names.txt", ".evening.sqlite"
SET_ASIDE = "set-aside"


class WriteError(UserError):
    """The folder cannot be written."""


class Mistake(NamedTuple):
    """Something in the party folder that is left out of play."""

    text: str
    cure: str  # the label of the button that calls `fix`
    fix: Callable[[], object]


def usual_path() -> Path:
    from platformdirs import user_data_path  # Only `play` needs it.

    return user_data_path("pops-buzzer", appauthor=False) / "party"


class PartyFolder:
    def __init__(self, path: Path | None) -> None:
        """With no path, the party has no files, and nothing can be saved."""
        self.path = path

    @property
    def shown_path(self) -> str:
        """Where the folder really is. The Microsoft Store's Python redirects what it writes."""
        return str(self.path.resolve()) if self.path else ""

    def find(self, name: str) -> Path | None:
        """The path of `name` in the folder, in whatever case it is spelt there."""
        return lists.inside(self.path, name) if self.path else None

    def find_private(self, name: str) -> Path | None:
        """As `find`, for a file that is written in play. Each write would restart a board."""
        if self.path and os.path.exists(self.path / "boot_out.txt"):
            return self.beside_usual(name)
        return self.path and self.path / name

    def beside_usual(self, name: str) -> Path:
        """A place of this party's own in the program's data folder."""
        path = usual_path().with_name(name)
        if not self.path or self.path.resolve() == usual_path().resolve():
            return path
        return path.with_stem(f"{path.stem}-{zlib.crc32(os.fsencode(self.path.resolve())):08x}")

    def place(self, name: str) -> Path:
        """As `find`, for something that is to be saved."""
        if not (path := self.find(name)):
            raise WriteError("there is no party folder to save in; name one with --party DIR")
        return path

    def holds(self, path: Path) -> bool:
        return self.path is not None and path.is_relative_to(self.path) and path.exists()

    def save(self, path: Path, content: bytes | None) -> None:
        """None removes the file."""
        try:
            self._keep_if_guessed_at(path)
            if content is None:
                retry_while_busy(lambda: path.unlink(missing_ok=True))
            else:
                write_whole(path, content)
        except BusyError as error:  # That will pass, so it is no reason to leave the folder.
            raise UserError(f"{path} is not changed: {error.strerror}. Try again") from None
        except OSError as error:
            raise WriteError(f"cannot write {path}: {error.strerror}") from None

    def set_aside(self, path: Path) -> Path:
        """Moves a file to where nothing reads it."""
        target = self._free_place_aside(path.name)
        self.move(path, target)
        return target

    def copy_aside(self, path: Path) -> Path:
        target = self._free_place_aside(path.name)
        self.save(target, path.read_bytes())
        return target

    def _free_place_aside(self, name: str) -> Path:
        home = self.place(SET_ASIDE)
        numbered = (home / f"{number} {name}" for number in count(2))
        target = home / name
        while target.exists():
            target = next(numbered)
        return target

    def _keep_if_guessed_at(self, path: Path) -> None:
        """Our guess at a file's encoding may be wrong, so it must not replace the only copy."""
        with suppress(FileNotFoundError, NotADirectoryError, ValueError):
            original = path.read_bytes()
            if text.decode(original).remark:
                write_whole(self._free_place_aside(path.name), original)

    def move(self, path: Path, target: Path) -> None:
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            retry_while_busy(lambda: shutil.move(path, target))
        except OSError as error:
            raise UserError(f"{path} is not moved: {error.strerror}") from None

    def bad_file(self, path: Path, cause: str) -> Mistake:
        return Mistake(cause, "Set it aside", partial(self.set_aside, path))

    def kept_list_names(self) -> list[str]:
        """Names by which BUZZER_LISTS once asked for a table, so that it is still read that way.

        Raises UserError.
        """
        path = self.find(LIST_NAMES)
        try:
            return (
                path.read_text("utf-8", "replace").splitlines() if path and path.is_file() else []
            )
        except OSError as error:
            raise UserError(f"{path} cannot be read just now: {error.strerror}") from None

    def keep_list_names(self, names: list[str]) -> None:
        kept = self.kept_list_names()
        if new := [name for name in names if name not in kept]:
            self.save(self.place(LIST_NAMES), "".join(f"{name}\n" for name in kept + new).encode())

    def move_to_spare(self) -> None:
        """Carries on in a copy among the temporary files, which is left there afterwards."""
        try:
            spare = Path(tempfile.mkdtemp(prefix="buzzer-party-"))
            if self.path:
                names = (settings_file.NAME, PLAYERS, CONTROLS, LIST_NAMES)
                files = [self.place(name) for name in names]
                for name in (OWN_FOLDER, *LIST_FOLDERS):
                    files += self.place(name).rglob("*")
                for file in filter(Path.is_file, files):
                    self.save(spare / file.relative_to(self.path), file.read_bytes())
        except OSError as error:
            raise WriteError(f"cannot make a spare party folder: {error.strerror}") from None
        self.path = spare
