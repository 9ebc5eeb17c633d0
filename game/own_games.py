"""Loads the user's own games, each a single source file. Imported only if there are any."""

from __future__ import annotations

import os
import re
import traceback

from game.cues import CUES
from game.engine.checks import check, is_colour
from game.events import CLEARS, FREEZES, RESUMES, Event
from game.files import text
from game.files.declared import LIST_FOLDERS
from game.rules import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

MAX_BYTES = 32_768
MAX_NAME = 26  # A board remembers 32 characters, and the volume takes six.


class GameError(ValueError):
    """A mistake in a game, with its file and line."""


def files(places: Sequence[str]) -> dict[str, str]:
    """The path of each game in `places`, keyed by name. If two share a name, the first wins."""
    found: dict[str, str] = {}
    for place in places:
        try:
            paths = [f"{place}/{file}" for file in sorted(os.listdir(place)) if file[0] not in "._"]
        except OSError:
            paths = [place]
        for path in paths:
            if path.lower().endswith(".py"):
                found.setdefault(name_of(path), path)
    return found


def name_of(path: str) -> str:
    stem = path.replace("\\", "/").split("/")[-1][:-3].lower()
    return "-".join(stem.replace("_", " ").replace("-", " ").split())


def read(path: str) -> str:
    """The source of a game. Raises GameError."""
    name = name_of(path)
    try:
        is_ascii = len(name) == len(name.encode())
        if not (is_ascii and 0 < len(name) <= MAX_NAME):
            raise ValueError(f"give it a name of 1 to {MAX_NAME} plain letters")
        stat = os.stat(path)
        is_regular_file = stat[0] & 0xF000 == 0x8000
        if not is_regular_file or stat[6] > MAX_BYTES:
            raise ValueError(f"it must be an ordinary file of at most {MAX_BYTES} bytes")
        with open(path, "rb") as file:
            source = file.read()
        return text.decode(source).replace(text.BOM, "")
    except (OSError, ValueError) as error:
        raise GameError(f"{path}: {error}") from None


def load(path: str) -> type[Game]:
    """Runs the file, and checks its game. Raises GameError."""
    names: dict[str, Any] = {"__name__": name_of(path)}
    try:
        # Not an import, which on a board refuses a BOM, and a space in the file's name.
        exec(compile(read(path), path, "exec"), names)
        return checked(path, names)
    except Exception as error:
        raise GameError(blame(path, error)) from None


def checked(path: str, names: dict[str, Any]) -> type[Game]:
    """The game among the `names` that the file defines. Raises GameError."""
    game = names.get("GAME")
    if not (isinstance(game, type) and issubclass(game, Game)):
        line = line_of(path, names, ["GAME"]) or len(read(path).strip().split("\n"))
        raise GameError(f"{path}:{line}: it must end with GAME = your subclass of Game")
    try:
        _check_declarations(game)
    except ValueError as error:
        raise GameError(f"{path}:{line_of(path, names, error.args[1:])}: {error.args[0]}") from None
    try:
        check(path, game, lambda keys: f":{line_of(path, names, keys) or 1}")
    except ValueError as error:
        raise GameError(str(error)) from None
    game.own_file = path
    game.own_manual = names.get("__doc__") or ""
    return game


def blame(path: str, error: Exception) -> str:
    """Describe `error` as "path:line: cause", with the file's last line in the traceback."""
    if isinstance(error, GameError):
        return str(error)
    place = ""
    for line in "".join(traceback.format_exception(error)).split("\n"):
        # Match only the path: some CircuitPython builds translate the rest of the line.
        number = re.search("[0-9]+", line.partition(f'"{path}"')[2])
        if number:
            place = f":{number.group(0)}"
    cause = error.args[0] if isinstance(error, SyntaxError) and error.args else error
    return text.tidy(f"{path}{place}: {type(error).__name__}: {cause}")


def mention(paths: Sequence[str], setting: str) -> bool:
    """Whether one of these files may declare `setting`. None of them is run."""
    for path in paths:
        try:
            if f'"{setting}"' in read(path).replace("'", '"'):
                return True
        except (GameError, MemoryError):
            pass  # The error is reported when that game is played.
    return False


def _check_declarations(game: type[Game]) -> None:
    """Raises ValueError(cause, the declaration, its key)."""
    for part, is_valid, wanted in (
        ("own_settings", _is_setting, "(default, least, most), with a name in lower case"),
        ("setting_labels", lambda game, name, label: isinstance(label, str), "a text"),
        ("own_cues", _is_cue, "(hertz, milliseconds) pairs, each 0 or 100 to 8000 Hz"),
        ("own_events", _is_event, "an Event whose cue, clock and alarm exist"),
    ):
        if not isinstance(getattr(game, part), dict):
            raise ValueError(f"`{part}` must be a dict", part)
        for name, value in getattr(game, part).items():
            try:
                valid = is_valid(game, name, value)
            except (TypeError, ValueError):
                valid = False
            if not valid:
                raise ValueError(f"{name} must be {wanted}", part, name)
    for folder in game.deals_from:
        if folder not in ("own",) + LIST_FOLDERS:
            cause = f'`deals_from` must be a tuple of "own" or {", ".join(LIST_FOLDERS)}'
            raise ValueError(cause, "deals_from")
    if not _has_valid_list_needs(game):
        cause = "`list_needs` must be (fewest lists, most lists, fewest entries)"
        raise ValueError(cause, "list_needs")


def _has_valid_list_needs(game: type[Game]) -> bool:
    needs: Any = game.list_needs
    kinds = [type(need) for need in needs] if isinstance(needs, tuple) else []
    if kinds == [int, int, str]:
        return needs[2] in game.own_settings
    return kinds == [int, int, int]


def _is_setting(game: type[Game], name: str, row: Any) -> bool:
    default, least, most = row
    return isinstance(default + least + most, int) and name == name.lower()


def _is_cue(game: type[Game], name: str, cue: Any) -> bool:
    if not isinstance(cue, tuple):
        return False
    if not all(isinstance(hz + ms, int) and ms > 0 for hz, ms in cue):
        return False
    return all(100 <= hz <= 8000 for hz, _ in cue if hz)


def _is_event(game: type[Game], name: str, event: Any) -> bool:
    return (
        isinstance(event, Event)
        and (not event.cue or event.cue in CUES or event.cue in game.own_cues)
        and event.clock in ("", FREEZES, CLEARS, RESUMES)
        and is_colour(event.alarm)
    )


def line_of(path: str, names: dict[str, Any], keys: Sequence[object]) -> int:
    """Search the source for `keys` in order. Return the line of the last key found, or 0."""
    lines = read(path).replace("\r\n", "\n").replace("\r", "\n").split("\n")
    found = 0
    for key in keys:
        words = [f'"{key}":', f"{key} =", f"{key}:"]
        words += [f"{name}:" for name in names if isinstance(key, str) and names[name] == key]
        for index in range(max(0, found - 1), len(lines)):
            line = " " + lines[index].replace("'", '"').replace("{", " ").split("#")[0]
            if any(" " + word in line for word in words):
                found = index + 1
                break
    return found
