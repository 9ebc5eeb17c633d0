"""The user's own games: collects those given to deploy, and checks those already on a drive."""

import os
from collections.abc import Sequence
from pathlib import Path

from game import games, own_games
from game.files import folder
from game.files.word_list import MAX_BYTES
from game.rules import Game
from host_sim import UserError, counted, lists, my_games
from host_sim.deploy import _board_python


def is_file_name(given: Path) -> bool:
    """Whether `--game` was given a file, and not the name of a game."""
    return bool(given.suffix) or len(given.parts) > 1


def one_of(names: Sequence[str]) -> str:
    """The game that `--game NAME` chooses. Call it after `check_given`."""
    if len(names) > 1:
        raise UserError(f"a board starts with one game, so choose between {' and '.join(names)}")
    name = games.find(names[0])
    if not name:
        known = ", ".join(games.every())
        raise UserError(f"{names[0]!r} is not a game; use one of {known}, or a FILE.py")
    return name


def with_those_of(party: Path | None, given: Sequence[Path]) -> list[Path]:
    """The given games and the party's. A given game replaces the party's of the same name."""
    names = [own_games.name_of(str(path)) for path in given]
    party_files = folder.paths(str(lists.inside(party, games.OWN_FOLDER))) if party else []
    paths = list(given)
    for path in map(Path, party_files):
        if _is_game_file(path) and own_games.name_of(path.name) not in names:
            paths.append(path)
    return paths


def check_given(paths: Sequence[Path], drive: Path | None) -> list[str]:
    """Checks the games, and returns their names. From now on they override those on the drive."""
    my_games.look_in(*paths)
    names = []
    for path in paths:
        try:
            if (
                path.suffix.lower() != ".py"
                or path.name[0] in "._"
                or lists.on_any_drive(path.name) != path.name
            ):
                raise UserError(f"{path}: a board would not find it; give it a name like quiz.py")
            _check(str(path), drive)
            names.append(own_games.name_of(str(path)))
        except own_games.GameError as error:
            raise UserError(error) from None
    if drive:
        my_games.look_in(*paths, drive / games.OWN_FOLDER)
    return names


def take(path: Path, drive: Path | None) -> tuple[dict[str, bytes], list[str]]:
    """A game's file and its lists, by path on the drive, and lines that report them."""
    name = own_games.name_of(str(path))
    on_drive = own_games.files([str(drive / games.OWN_FOLDER)]) if drive else {}
    # Two spellings of a name would hide each other, so reuse the file name that is on the drive.
    target = f"{games.OWN_FOLDER}/{Path(on_drive.get(name, path)).name}"
    list_folder = target[:-3]  # without ".py"
    files = {target: path.read_bytes()}
    left_out = []
    for source in map(Path, lists_of(str(path))):
        if source.is_file() and source.stat().st_size <= MAX_BYTES:
            files[f"{list_folder}/{lists.on_any_drive(source.name)}"] = source.read_bytes()
        else:
            left_out.append(f"  left out {source}: it is not a file of at most {MAX_BYTES} bytes")
    count = sum(file != target and not file.lower().endswith(folder.NOTES) for file in files)
    with_lists = f", with {counted(count, 'list')}" if count else ""
    return files, [f"Took {target} from {path}{with_lists}", *left_out]


def lists_of(path: str) -> list[str]:
    """The lists and notes in the folder that is named after this game's file."""
    list_folder = path[:-3]  # without ".py"
    return lists.with_notes(list_folder) if os.path.isdir(list_folder) else []


def problems(drive: Path) -> list[str]:
    """What is wrong with the files in my_games/. None of them is run."""
    place = drive / games.OWN_FOLDER
    if place.is_file():
        return [f"{place} is a file: make it a folder, with .py games in it"]
    found = []
    for path in map(Path, folder.paths(str(place))):
        given = games.own().get(own_games.name_of(path.name), str(path))
        if path.name.lower().endswith((".py.txt", ".py.rtf", ".mpy")):
            stem = path.name.partition(".")[0]
            found.append(f"{path} is not played: save its source as {stem}.py, in plain text")
        elif _is_game_file(path):
            try:
                # Skip a file that a given game replaces. Deploy has checked the replacement.
                if Path(given).parent == place:
                    file = f"{place}/{path.name}"
                    found += my_games.lint(file, _check(file, drive))
            except own_games.GameError as error:
                found.append(str(error))
    return found


def _is_game_file(path: Path) -> bool:
    return path.suffix.lower() == ".py" and not path.name.startswith("_")


def _check(path: str, drive: Path | None) -> type[Game] | None:
    my_games.check_name(path)
    _board_python.check(path, drive)
    return my_games.game_in(path)
