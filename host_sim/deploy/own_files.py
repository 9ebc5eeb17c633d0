"""The settings, lists and games given to deploy, checked and made ready for the drive."""

from collections.abc import Sequence
from json import dumps
from pathlib import Path

from game.files import settings_file
from game.files.settings import Settings
from hal import boards
from host_sim import UserError, complain, counted, lists, my_games, settings_edit
from host_sim.deploy import _games, pins
from host_sim.deploy.firmware import EXAMPLE_SETTINGS, HERE, LISTS
from host_sim.deploy.install import SETTINGS
from host_sim.party.folder import PartyFolder


def gather(
    settings: Path | None,
    words: list[Path],
    drive: Path | None,
    shipped: dict[str, bytes],
    board_id: str = "",
    columns: lists.Choices | None = None,
    ask: lists.Ask | None = None,
    games: Sequence[Path] = (),
    party: Path | None = None,
) -> tuple[dict[str, bytes], list[str]]:
    """Files by path on the drive, and lines that say what was taken and what was left out."""
    own: dict[str, bytes] = {}
    notes: list[str] = []
    names = [str(game) for game in games if not _games.is_file_name(game)]
    games = _games.with_those_of(party, list(filter(_games.is_file_name, games)))
    loaded = {name: my_games.load(name) for name in _games.check_given(games, drive)}
    chosen = Settings()
    present = (
        settings_edit.read(drive / SETTINGS) if drive and (drive / SETTINGS).is_file() else b""
    )
    present = b"" if present == shipped[EXAMPLE_SETTINGS] else present
    source = ", with the drive's own settings" if present else ""
    partys = lists.inside(party, SETTINGS) if party else None
    sources = list(filter(None, [partys if partys and partys.is_file() else None, settings]))
    for path in sources:
        given = settings_edit.checked(path)
        chosen = settings_file.parse(given, str(path))
        my_games.claim(chosen, loaded)
        if chosen.problems:
            raise UserError("\nbuzzer: ".join(chosen.problems))
        own[SETTINGS], said = _settings(path, given, own.get(SETTINGS, present))
        notes += said
    if sources:
        _check_pins(own[SETTINGS], " and ".join(map(str, sources)) + source, board_id)
    if names:
        name = _games.one_of(names)
        typed = {"BUZZER_GAME": dumps(name)}
        own[SETTINGS] = settings_edit.merge(own.get(SETTINGS, present), typed)
        notes.append(f'Set BUZZER_GAME = "{name}" in {SETTINGS}')
    # The drive ignores case, so a list takes the spelling of the one that it replaces.
    there = [path.relative_to(drive).as_posix() for path in drive.glob("*/*")] if drive else []
    spellings = {name.lower(): name for name in [*shipped, *there]}
    asked_for = [*chosen.lists, *PartyFolder(party).kept_list_names()]
    reading = lists.read(*words, columns=columns, ask=ask, party=party, asked_for=asked_for)
    for found in lists.joined(reading.party_lists) + lists.joined(reading.lists):
        for name, content in lists.files_of(found.path, found.entries).items():
            own[spellings.setdefault(name.lower(), name)] = content
    artists = [Path(path).stem for path in spellings if path.startswith("artists/")]
    if reading.categories and not any(name.lower() in artists for name in chosen.lists):
        own[SETTINGS] = _choosing(reading.categories, own.get(SETTINGS, present), artists)
        notes.append(f"Set BUZZER_LISTS in {SETTINGS}, so that Chart Race plays your categories")
    for name, game in loaded.items():
        with my_games.blamed(name):
            game(_with_shipped_lists(chosen))
        notes += [f"Warning: {doubt}" for doubt in my_games.doubts(game.own_file, game)]
    for path in games:
        files, said = _games.take(path, drive)
        own |= files
        notes += said
    for warning in reading.warnings:
        if warning not in reading.notes:
            complain(warning)
    return own, notes + reading.notes


def _choosing(categories: list[lists.NamedList], settings: bytes, artists: list[str]) -> bytes:
    """The settings, with these in place of any `artists` that BUZZER_LISTS names."""
    kept = [
        one for one in settings_file.parse(settings, SETTINGS).lists if one.lower() not in artists
    ]
    names = ", ".join(kept + [one.name for one in lists.joined(categories)])
    return settings_edit.merge(settings, {"BUZZER_LISTS": dumps(names, ensure_ascii=False)})


def _with_shipped_lists(settings: Settings) -> Settings:
    for folder in LISTS:
        setattr(settings, f"{folder}_folder", str(HERE / "drive" / folder))
    return settings


def _settings(path: Path, given: bytes, present: bytes) -> tuple[bytes, list[str]]:
    if not present:
        return given, [f"Took {SETTINGS} from {path}"]
    changes = settings_edit.values(given)
    notes = [f"Took {counted(len(changes), 'BUZZER_ setting')} from {path}"]
    if others := [key for key in settings_edit.values(present) if key not in changes]:
        notes.append(f"  the drive's own still hold for {', '.join(others)}")
    return settings_edit.merge(present, changes), notes


def _check_pins(settings: bytes, source: str, board_id: str) -> None:
    board = boards.find(board_id)
    problems = pins.problems(board, settings_file.parse(settings, SETTINGS).pins, board_id)
    anyway = pins.problems(board, {}, board_id)  # A board with no defaults has no big button yet.
    if caused := [f"{source}: {problem}" for problem in problems if problem not in anyway]:
        raise UserError("\nbuzzer: ".join(caused))
