"""Reads a drive, and reports whatever would keep the buzzer from playing as intended.

Each finding has the file, the cause and what to do. Nothing here writes.
"""

import os
from collections.abc import Collection, Sequence
from pathlib import Path

from game import games
from game.files import settings_file
from game.files.folder import MAX_LISTS, NOTES, names_in, paths, unknown, wanted
from game.files.notes import BOARD_BYTES
from game.files.settings import Settings
from game.files.survey import survey
from game.files.text import tidy
from hal import boards
from hal.parts.lettering import to_ascii
from host_sim import SHIPPED, counted, few, lists, my_games
from host_sim.deploy import (
    _game_needs,
    _games,
    conversion,
    firmware_checks,
    manifest,
    pins,
)
from host_sim.deploy.drives import BOOT_OUT, DOWNLOADS, Drive
from host_sim.deploy.firmware import LISTS
from host_sim.deploy.firmware_checks import DEPLOY
from host_sim.deploy.install import SETTINGS

_PROP_MAKER = "adafruit_feather_rp2040_prop_maker"


def findings(drive: Drive) -> list[str]:
    found = [drive.fault] if drive.fault else []
    found += firmware_checks.findings(drive)
    own_findings = of_own_files(drive, settings_on(drive.path))
    for name, (_, encoding) in conversion.convertible(drive.path).items():
        # The wrong encoding explains any other finding about that file.
        own_findings = [finding for finding in own_findings if not finding.startswith(name)]
        found.append(f"{name}: it is {encoding}, and a board reads only UTF-8. {DEPLOY}")
    return found + own_findings


def of_own_files(drive: Drive, settings: Settings, unwritten: Collection[str] = ()) -> list[str]:
    """Checks the settings, lists and games. `unwritten` is what a dry run would have written."""
    board = boards.find(drive.board_id)
    my_games.claim(settings)
    found = settings.problems + _games.problems(drive.path)
    if drive.board_id == _PROP_MAKER and drive.version.startswith("9."):
        found.append(
            f"{BOOT_OUT}: on CircuitPython {drive.version} this board's amplifier gives bursts of"
            f" loud noise. Install CircuitPython 10, from {DOWNLOADS}"
        )
    if not drive.fault:
        problems = pins.problems(board, settings.pins, drive.board_id)
        found += [f"{SETTINGS}: {problem}" for problem in problems]
        found += pins.missing_modules(board, settings.pins, drive.board_id)
    may_have_screen = boards.NO_PIN not in (
        settings.pins.get("SDA_PIN"),
        settings.pins.get("SCL_PIN"),
    )
    if may_have_screen:
        found += _check_letters(SETTINGS, settings.team_names)
    problems, entries = _check_list_folders(drive.path, settings, may_have_screen, unwritten)
    found += problems
    found += _unknown_lists(drive.path, settings, unwritten)
    if not drive.fault:
        has_screen_pins = pins.has_pins_for_screen(board, settings.pins, drive.board_id)
        found += _game_needs.unmet(settings, has_screen_pins, entries)
    return [tidy(_without_drive_prefix(finding, drive.path)) for finding in found]


def _check_list_folders(
    drive: Path, settings: Settings, may_have_screen: bool, unwritten: Collection[str]
) -> tuple[list[str], dict[str, list[list[str]]]]:
    """The problems in every folder of lists, and by folder the entries of each list in play."""
    found = []
    entries = {}
    for folder in LISTS:
        problems, dealt = _check_list_folder(
            _list_folder(drive, settings, folder), may_have_screen, settings.lists
        )
        found += problems
        if not any(name.startswith(f"{folder}/") for name in unwritten):
            entries[folder] = dealt
    for folder in _own_game_folders():
        if not os.path.isfile(folder):
            problems, dealt = _check_list_folder(Path(folder), may_have_screen, settings.lists)
            found += problems
            entries[folder] = dealt
    return found, entries


def _unknown_lists(drive: Path, settings: Settings, unwritten: Collection[str]) -> list[str]:
    """A finding for each name in BUZZER_LISTS that matches no list."""
    folders = [str(_list_folder(drive, settings, name)) for name in LISTS] + _own_game_folders()
    unwritten_lists = [Path(name).stem for name in unwritten if name.endswith(".txt")]
    return [
        f'{SETTINGS}: BUZZER_LISTS: no list is called "{name}". Fix or remove it'
        for name in unknown(settings.lists, names_in(folders) + unwritten_lists)
    ]


def _list_folder(drive: Path, settings: Settings, kind: str) -> Path:
    """The folder from which the board will deal that kind of list."""
    return drive / str(getattr(settings, f"{kind}_folder"))


def _own_game_folders() -> list[str]:
    """Each of the user's games keeps its lists at its own path, without the ".py"."""
    return [path[:-3] for path in games.own().values()]


def _without_drive_prefix(finding: str, drive: Path) -> str:
    """The file is then named as the board names it, with "/" on Windows too."""
    inside = finding.removeprefix(f"{drive}{os.sep}").removeprefix(f"{drive}/")
    place, colon, cause = inside.partition(":")
    return place.replace(os.sep, "/") + colon + cause


def settings_on(drive: Path) -> Settings:
    path = drive / SETTINGS
    if path.exists() and not path.is_file():
        settings = Settings()
        settings.problems.append(f"{SETTINGS} is not an ordinary file: rename it")
        return settings
    return settings_file.load(str(drive))


def _check_list_folder(
    folder: Path, may_have_screen: bool, only: Sequence[str]
) -> tuple[list[str], list[list[str]]]:
    """The folder's problems, and the entries of each list that the board would deal from."""
    if folder.is_file():
        return [f"{folder} is a file: make it a folder, with .txt lists in it"], []
    found = lists.lone_notes(folder)
    usable = {}
    played = wanted(paths(str(folder)), only)
    for path in paths(str(folder)):
        if _is_as_shipped(Path(path)):
            entries = Path(path).read_text("utf-8").splitlines()
        else:
            entries, problems = _check_list(Path(path), may_have_screen)
            found += problems
        if entries and path in played:
            usable[Path(path).name] = entries
    if extra := list(usable)[MAX_LISTS:]:
        found.append(
            f"{folder}/ is past the limit of {MAX_LISTS} lists: join or remove {few(extra)}"
        )
    return found, list(usable.values())[:MAX_LISTS]


def _is_as_shipped(path: Path) -> bool:
    """Our own lists and notes need no checking, unless they have been changed."""
    ours = SHIPPED / path.parent.name / path.name
    if not ours.is_file() or manifest.contents(path) != ours.read_bytes():
        return False
    notes = lists.notes_beside(path)
    return not notes or manifest.contents(Path(notes)) == manifest.contents(ours.with_suffix(NOTES))


def _check_list(path: Path, may_have_screen: bool) -> tuple[list[str], list[str]]:
    """Its entries, and its problems."""
    entries, problems = survey(str(path))
    if entries and (notes := lists.notes_beside(path)):
        problems += _check_notes(notes, entries)
    if entries and may_have_screen:
        category = [path.stem] if path.parent.name in ("words", "artists") else []
        problems += _check_letters(str(path), entries + category)
    return entries, problems


def _check_notes(path: str, entries: list[str]) -> list[str]:
    if os.path.isfile(path) and os.path.getsize(path) > BOARD_BYTES:
        return [f"{path} is skipped: a board takes {BOARD_BYTES} bytes of notes; split the list"]
    return lists.read_notes(path, entries)[1]


def _screen_can_show(text: str) -> bool:
    """`to_ascii` gives a question mark for a letter that the screen lacks."""
    return all(letter in "?¿" or to_ascii(letter) != "?" for letter in set(text))


def _check_letters(file: str, texts: list[str]) -> list[str]:
    lost = [f'"{text}"' for text in texts if not _screen_can_show(text)]
    if not lost:
        return []
    return [
        f"{file}: the screen cannot show {few(lost)}, as it has only Latin letters."
        f" Write {'it' if len(lost) == 1 else 'them'} in those, or play in the window"
    ]


def count_lists(drive: Path) -> str:
    settings = settings_on(drive)
    counts = []
    for kind in LISTS:
        count = len(_lists_in_play(drive, settings, kind))
        counts.append(f"{counted(count, 'list')} in {getattr(settings, f'{kind}_folder')}/")
    if own := games.own():
        counts.append(f"{counted(len(own), 'game')} in {games.OWN_FOLDER}/")
    return ", ".join(counts)


def games_without_cards(drive: Path) -> list[str]:
    """A line for each of our games that has no list. The buzzer's other games play all the same."""
    settings = settings_on(drive)
    return [
        f"{game.title} has no list to deal from. Put .txt lists in {game.deals_from[0]}/"
        for game in map(games.load, games.NAMES)
        if game.deals_from and not _lists_in_play(drive, settings, game.deals_from[0])
    ]


def _lists_in_play(drive: Path, settings: Settings, kind: str) -> list[str]:
    return wanted(paths(str(_list_folder(drive, settings, kind))), settings.lists)
