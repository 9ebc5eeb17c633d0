"""The settings, lists and games given to deploy, checked and made ready for the drive."""

from collections.abc import Sequence
from dataclasses import dataclass
from json import dumps
from pathlib import Path

from game import own_games
from game.files import folder, settings_file
from game.files.declared import LIST_FOLDERS
from game.files.settings import Settings
from hal import boards
from host_sim import (
    SHIPPED,
    UserError,
    childrens_set,
    complain,
    counted,
    lists,
    my_games,
    settings_edit,
)
from host_sim.deploy import _games, pins
from host_sim.deploy.firmware import EXAMPLE_SETTINGS, LISTS
from host_sim.deploy.install import SETTINGS
from host_sim.party.folder import PartyFolder

#: It goes beside a list that replaces one of ours, in place of our notes.
_NO_NOTES = b"# This list has no notes. To add some, write lines such as: entry = note\n"
_SKIPS = "BUZZER_ROUND1_SKIPS"


@dataclass(frozen=True)
class Given:
    """What the user asks deploy to add to the firmware."""

    settings: Path | None = None
    words: Sequence[Path] = ()
    #: Files of the user's own games, and the name of the game to start with.
    games: Sequence[Path] = ()
    party: Path | None = None
    columns: lists.Choices | None = None
    ask: lists.Ask | None = None


def gather(
    given: Given, drive: Path | None, shipped: dict[str, bytes], board_id: str = ""
) -> tuple[dict[str, bytes], list[str]]:
    """Files by path on the drive, and lines that say what was taken and what was left out."""
    gatherer = _Gatherer(given, drive, shipped)
    gatherer.take_settings(board_id)
    gatherer.take_first_game()
    reading = gatherer.take_lists()
    gatherer.take_games()
    for warning in reading.warnings:
        if warning not in reading.notes:
            complain(warning)
    return gatherer.files, gatherer.notes + reading.notes


class _Gatherer:
    def __init__(self, given: Given, drive: Path | None, shipped: dict[str, bytes]) -> None:
        self.files: dict[str, bytes] = {}
        self.notes: list[str] = []
        self._given, self._drive, self._shipped = given, drive, shipped
        game_files = [game for game in given.games if _games.is_file_name(game)]
        self._game_files = _games.with_those_of(given.party, game_files)
        names = _games.check_given(self._game_files, drive)
        self._games = {name: my_games.load(name) for name in names}
        self._first_game = ""
        self._chosen = Settings()
        self._drive_settings = b""
        if drive and (drive / SETTINGS).is_file():
            content = settings_edit.read(drive / SETTINGS)
            if content != shipped[EXAMPLE_SETTINGS]:
                self._drive_settings = content

    def take_settings(self, board_id: str) -> None:
        party = self._given.party
        paths = [self._given.settings] if self._given.settings else []
        if party and lists.inside(party, SETTINGS).is_file():
            paths.insert(0, lists.inside(party, SETTINGS))
        for path in paths:
            content = settings_edit.checked(path)
            self._chosen = settings_file.parse(content, str(path))
            my_games.claim(self._chosen, self._games)
            if self._chosen.problems:
                raise UserError("\nbuzzer: ".join(self._chosen.problems))
            self._merge_settings(path, content)
        if party:
            self._end_childrens_party()
        if paths:
            source = " and ".join(map(str, paths))
            if self._drive_settings:
                source += ", with the drive's own settings"
            _check_pins(self.files[SETTINGS], source, board_id)

    def take_first_game(self) -> None:
        names = [str(game) for game in self._given.games if not _games.is_file_name(game)]
        if not names and len(self._given.games) == 1:
            names = [own_games.name_of(str(self._given.games[0]))]
        if names:
            self._first_game = _games.one_of(names)
            self._set("BUZZER_GAME", self._first_game)
            self.notes.append(f'Set BUZZER_GAME = "{self._first_game}" in {SETTINGS}')

    def take_lists(self) -> lists.Reading:
        given, drive = self._given, self._drive
        ticked = settings_file.parse(self._settings(), SETTINGS).lists
        reading = lists.read(
            *given.words,
            columns=given.columns,
            ask=given.ask,
            party=given.party,
            home=self._home(),
            folder_wins=True,
            asked_for=[*ticked, *PartyFolder(given.party).kept_list_names()],
        )
        # The drive ignores case, so a list takes the spelling of the list that it replaces.
        there = [path.relative_to(drive).as_posix() for path in drive.glob("*/*")] if drive else []
        spellings = {name.lower(): name for name in [*self._shipped, *there]}
        for found in lists.joined(reading.party_lists) + lists.joined(reading.lists):
            if childrens_set.is_named_in([found.name]) and not childrens_set.is_named_in(ticked):
                continue
            files = lists.files_of(found.path, found.entries)
            notes_path = found.path.removesuffix(".txt") + folder.NOTES
            if notes_path.lower() in map(str.lower, self._shipped):
                files.setdefault(notes_path, _NO_NOTES)
            for name, content in files.items():
                self.files[spellings.setdefault(name.lower(), name)] = content
        artists = [Path(path).stem for path in spellings if path.startswith("artists/")]
        artists += [name.lower() for name in childrens_set.CATEGORIES]
        if reading.categories and not any(name.lower() in artists for name in self._chosen.lists):
            self._choose_categories(reading.categories, artists)
        return reading

    def take_games(self) -> None:
        for folder_name in LISTS:
            setattr(self._chosen, f"{folder_name}_folder", str(SHIPPED / folder_name))
        for name, game in self._games.items():
            with my_games.blamed(name):
                game(self._chosen)
            self.notes += [f"Warning: {remark}" for remark in my_games.lint(game.own_file, game)]
        for path in self._game_files:
            files, notes = _games.take(path, self._drive)
            self.files |= files
            self.notes += notes
            if (name := own_games.name_of(str(path))) != self._first_game:
                self.notes.append(
                    f'  to play it, choose it at power-on, or set BUZZER_GAME = "{name}"'
                )

    def _end_childrens_party(self) -> None:
        """Switching "With children" off deletes lines, so merging alone would leave it on."""
        on_drive = settings_file.parse(self._drive_settings, SETTINGS).lists
        if childrens_set.is_named_in(on_drive) and not childrens_set.is_named_in(
            self._chosen.lists
        ):
            is_set = {"BUZZER_LISTS": self._chosen.lists, _SKIPS: self._chosen.round1_skips}
            unset = {key: None for key in is_set if not is_set[key]}
            self.files[SETTINGS] = settings_edit.replace(self._settings(), unset)

    def _home(self) -> str:
        """The folder for the lists of --words, or "" to go by what is in them."""
        name = self._first_game or self._chosen.game
        game = my_games.declared(name) if name else None
        if not (game and my_games.deals_cards(game)):
            return ""
        main = my_games.folders(game)[0]
        if self._first_game and main in LIST_FOLDERS:
            return main
        return "" if main == "artists" else "words"

    def _choose_categories(self, categories: list[lists.NamedList], artists: list[str]) -> None:
        """Names them in BUZZER_LISTS, in place of any of `artists` that it has."""
        names = settings_file.parse(self._settings(), SETTINGS).lists
        kept = [name for name in names if name.lower() not in artists]
        self._set("BUZZER_LISTS", ", ".join(kept + [new.name for new in lists.joined(categories)]))
        self.notes.append(
            f"Set BUZZER_LISTS in {SETTINGS}, so that Chart Race plays your categories"
        )

    def _settings(self) -> bytes:
        return self.files.get(SETTINGS, self._drive_settings)

    def _set(self, key: str, value: str) -> None:
        change = {key: dumps(value, ensure_ascii=False)}
        self.files[SETTINGS] = settings_edit.merge(self._settings(), change)

    def _merge_settings(self, path: Path, content: bytes) -> None:
        present = self._settings()
        if not present:
            self.files[SETTINGS] = content
            self.notes.append(f"Took {SETTINGS} from {path}")
            return
        changes = settings_edit.values(content)
        self.files[SETTINGS] = settings_edit.merge(present, changes)
        self.notes.append(f"Took {counted(len(changes), 'BUZZER_ setting')} from {path}")
        if others := [key for key in settings_edit.values(present) if key not in changes]:
            self.notes.append(f"  the drive's own still hold for {', '.join(others)}")


def _check_pins(settings: bytes, source: str, board_id: str) -> None:
    board = boards.find(board_id)
    problems = pins.problems(board, settings_file.parse(settings, SETTINGS).pins, board_id)
    anyway = pins.problems(board, {}, board_id)  # A board with no defaults has no big button yet.
    if caused := [f"{source}: {problem}" for problem in problems if problem not in anyway]:
        raise UserError("\nbuzzer: ".join(caused))
