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
from host_sim import counted, few, lists, my_games
from host_sim.deploy import (
    _compiler,
    _game_needs,
    _games,
    conversion,
    firmware,
    install,
    manifest,
    pins,
)
from host_sim.deploy.drives import BOOT_OUT, DOWNLOADS, Drive
from host_sim.deploy.firmware import LISTS
from host_sim.deploy.install import SETTINGS, State
from host_sim.deploy.strip import strip

CUES = "game/cues.py"
TUNE_HINT = (
    "To change a sound for good, set BUZZER_TUNE_START, BUZZER_TUNE_TIME_UP,"
    " BUZZER_TUNE_CHALLENGE or BUZZER_TUNE_WINNER in settings.toml"
)
DEPLOY = "Run: buzzer deploy"
_PROP_MAKER = "adafruit_feather_rp2040_prop_maker"


def findings(drive: Drive, files: dict[str, bytes]) -> list[str]:
    """`files` is the firmware that should be there, as source. It may be there compiled."""
    found = [drive.fault] if drive.fault else []
    found += _firmware(drive, files)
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
        has_screen_pins = "SDA_PIN" in pins.assign(board, settings.pins, drive.board_id)
        found += _game_needs.unmet(settings, has_screen_pins, entries)
    return [tidy(_without_drive_prefix(finding, drive.path)) for finding in found]


def _check_list_folders(
    drive: Path, settings: Settings, may_have_screen: bool, unwritten: Collection[str]
) -> tuple[list[str], dict[str, list[list[str]]]]:
    """The problems in every folder of lists, and by folder the entries of each list in play."""
    found = []
    entries = {}
    for folder in LISTS:
        problems, dealt = _check_list_folder(drive / folder, may_have_screen, settings.lists)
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
    folders = [str(drive / name) for name in LISTS] + _own_game_folders()
    unwritten_lists = [Path(name).stem for name in unwritten if name.endswith(".txt")]
    return [
        f'{SETTINGS}: BUZZER_LISTS: no list is called "{name}". Fix or remove it'
        for name in unknown(settings.lists, names_in(folders) + unwritten_lists)
    ]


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


def _firmware(drive: Drive, files: dict[str, bytes]) -> list[str]:
    path = drive.path
    as_source = [name for name in files if _compiler.other_form(name) and (path / name).exists()]
    as_mpy = [name for name in map(_compiler.other_form, files) if name and (path / name).exists()]
    # A single .mpy file is only a library from Adafruit's bundle.
    if len(as_mpy) < max(len(as_source), 2):
        return _differences(path, files)
    if not drive.fault and drive.version.partition(".")[0] not in _compiler.READ_BY:
        return [f"game/ and hal/ are not compiled for CircuitPython {drive.version}. {DEPLOY}"]
    if _compiler.obstacle(_compiler.READ_BY[0]):
        return _differences(path, _expected_by_manifest(path, files))
    return _differences(path, _compiler.compiled(files, drive.board_id))


def _expected_by_manifest(drive: Path, files: dict[str, bytes]) -> dict[str, bytes]:
    """With no compiler to compare against, a file that matches the manifest counts as right."""
    intact = {}
    for name, digest in manifest.installed(drive).items():
        content = manifest.contents(drive / name) or b""
        if manifest.digest(content) == digest:
            intact[name] = content
    expected = {}
    for source_name, source in files.items():
        name = _compiler.other_form(source_name) or source_name
        expected[name] = intact.get(name, source)
    return expected


def _differences(drive: Path, files: dict[str, bytes]) -> list[str]:
    found = _hiding_files(drive, files)
    program = {name: files[name] for name in files if name.endswith((".py", ".mpy"))}
    states = install.states(drive, program, manifest.installed(drive))
    with_full_names = firmware.with_full_names()
    wrong = {
        name: state
        for name, state in states.items()
        if state is not State.CURRENT
        and not _is_acceptable(drive, name, program[name], with_full_names)
    }
    key_files = [name for name in ("code.py", CUES, _compiler.other_form(CUES)) if name in files]
    if all(name in wrong and wrong[name] is not State.OLDER for name in key_files):
        return [*found, f"code.py, game/ and hal/: the firmware is not installed. {DEPLOY}"]
    if older := [name for name in wrong if wrong[name] is State.OLDER]:
        found.append(f"{few(older)}: from another version of pops-buzzer. {DEPLOY}")
    # Another version may never have had some of today's files.
    missing_states = (State.DELETED,) if older else (State.DELETED, State.ABSENT)
    if missing := [name for name in wrong if wrong[name] in missing_states]:
        found.append(f"{few(missing)}: missing. {DEPLOY}")
    for name, state in wrong.items():
        if state is State.THEIRS:
            cause = "empty" if manifest.contents(drive / name) == b"" else "changed or damaged"
            hint = f". {TUNE_HINT}" if name == CUES else ""
            found.append(f"{name}: {cause}. To back it up and replace it, run: buzzer deploy{hint}")
    return found


def _hiding_files(drive: Path, files: dict[str, bytes]) -> list[str]:
    """Findings for the files that CircuitPython would load in place of the firmware's."""
    hiding = install.hiding(drive, files)
    sources = [name for name, hidden in hiding.items() if name == _compiler.other_form(hidden)]
    found = []
    if sources:
        found.append(f"{few(sources)}: loaded in place of the compiled firmware. {DEPLOY}")
    for name, hidden in hiding.items():
        if name not in sources:
            found.append(
                f"{name} is loaded in place of {hidden}. Rename it, or let buzzer deploy back it up"
            )
    return found


def _is_acceptable(
    drive: Path, name: str, shipped: bytes, with_full_names: dict[str, bytes]
) -> bool:
    """Whether a file differs from ours only because the firmware was copied by hand."""
    content = manifest.contents(drive / name)
    if name.startswith("lib/") and (content is None or name.endswith(".mpy")):
        compiled = manifest.contents((drive / name).with_suffix(".mpy")) or b""
        return compiled.startswith(_compiler.HEADER)
    if not os.path.lexists(drive / name):
        return name == "safemode.py"
    try:
        return content is not None and strip(content) == with_full_names.get(name, shipped)
    except (SyntaxError, ValueError):
        return False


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
    ours = firmware.HERE / "drive" / path.parent.name / path.name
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
    counts = [f"{counted(len(paths(str(drive / name))), 'list')} in {name}/" for name in LISTS]
    if own := games.own():
        counts.append(f"{counted(len(own), 'game')} in {games.OWN_FOLDER}/")
    return ", ".join(counts)
