"""Lists that the laptop has prepared, which a game opens as if they were on a drive."""

import io
from dataclasses import dataclass
from typing import BinaryIO

from game.files.text import Disk


@dataclass
class MemoryDisk(Disk):
    #: By folder and by name, each file's content. Any other folder is on the real disk.
    folders: dict[str, dict[str, bytes]]

    def exists(self, path: str) -> bool:
        return path in self.folders or super().exists(path)

    def names_in(self, folder: str) -> list[str] | None:
        return list(self.folders[folder]) if folder in self.folders else super().names_in(folder)

    def size(self, path: str) -> int:
        content = self._content(path)
        return super().size(path) if content is None else len(content)

    def open(self, path: str) -> BinaryIO:
        content = self._content(path)
        return super().open(path) if content is None else io.BytesIO(content)

    def _content(self, path: str) -> bytes | None:
        folder, _, name = path.rpartition("/")
        return self.folders.get(folder, {}).get(name)
