"""The settings and lists that a game is played with, as a record holds them."""

import copy
import zlib
from base64 import b64decode, b64encode
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from game.files import folder, word_list
from game.files.declared import DECLARED
from game.files.settings import Settings, own_setting
from game.files.text import DISK
from game.rules import Game
from host_sim import my_games, text
from host_sim.memory_disk import MemoryDisk

#: The rules that an older saved game may have been played without. They apply once it carries on.
_LATER_RULES = ("deals_every_guest", "round1_skips", "knocks_keep_time")
#: A saved game that lacks one of these was played with this value.
UNRECORDED = {"round1_skips": False, "knocks_keep_time": False}


def settings_of(game: type[Game], settings: Settings) -> dict[str, Any]:
    """The settings that affect play. Team names, light and sound do not."""
    values: dict[str, Any] = {
        name: own_setting(settings, game.own_settings, name) for name in game.own_settings
    }
    shared = [key.lower() for key in DECLARED if key.endswith("_SECONDS")]
    for name in [*shared, "knocks", *_LATER_RULES]:
        values[name] = getattr(settings, name)
    values["lists"] = list(settings.lists)
    return values


def changeable(game: type[Game], values: dict[str, Any]) -> dict[str, Any]:
    """The settings in `values` that can change in mid-game, from the next clock or deal."""
    others = (*game.clocks.values(), *_LATER_RULES)
    return {name: values[name] for name in values if name.endswith("_seconds") or name in others}


def lists_of(game: type[Game], settings: Settings) -> dict[str, dict[str, str]]:
    """By folder and by name, each file that the game may deal from, packed as text."""
    disk = settings.disk or DISK
    found: dict[str, dict[str, str]] = {}
    for name in my_games.may_deal_from(game):
        found[name] = {}
        place = getattr(settings, f"{name}_folder") or game.own_file[:-3]
        notes: dict[str, str] = {}
        for path in [*folder.paths(place, notes, disk), *notes.values()]:
            with suppress(OSError, ValueError):  # The game itself reports a bad list.
                if disk.size(path) <= word_list.MAX_BYTES:
                    with disk.open(path) as file:
                        found[name][Path(path).name] = _packed(file.read())
    return found


@lru_cache(maxsize=64)  # Every undo makes a new record, with the same lists.
def _packed(content: bytes) -> str:
    return b64encode(zlib.compress(content, 1)).decode()


def in_utf8(packed: dict[str, dict[str, str]]) -> dict[str, dict[str, str]]:
    """The same lists, with any that an earlier release kept in another encoding converted."""
    converted = {name: dict(files) for name, files in packed.items()}
    for files in converted.values():
        for file, content in files.items():
            with suppress(ValueError):  # The game itself reports a bad list.
                decoded = text.decode(zlib.decompress(b64decode(content)))
                if decoded.encoding.lower() not in ("ascii", "utf-8", "utf-8-sig"):
                    files[file] = _packed(decoded.text.encode())
    return converted


def set_values(settings: Settings, values: dict[str, Any]) -> None:
    for name, value in values.items():
        setattr(settings, name, value)


def as_recorded(
    settings: Settings, values: dict[str, Any], packed: dict[str, dict[str, str]]
) -> Settings:
    """A copy of the settings, with a record's values and in-memory copies of its lists."""
    recorded = copy.copy(settings)
    set_values(recorded, UNRECORDED | values)
    if packed:
        folders = dict(settings.disk.folders) if isinstance(settings.disk, MemoryDisk) else {}
        for name, files in packed.items():
            folders[name] = {file: zlib.decompress(b64decode(files[file])) for file in files}
            if files:
                setattr(recorded, f"{name}_folder", name)
        recorded.disk = MemoryDisk(folders)
    return recorded
