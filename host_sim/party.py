"""A party's folder, laid out like the drive: settings.toml, the lists and my_games/."""

import re
import tempfile
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import count
from json import dumps
from pathlib import Path
from typing import NamedTuple

from game import games, own_games
from game.chart_race.cards import MOST_LISTS
from game.files import folder, settings_file
from game.files.declared import PREFIX, TEAM_KEYS
from game.files.entries import NO_ENTRIES
from game.files.settings import Settings
from game.files.survey import survey
from game.files.text import tidy
from game.files.word_list import MAX_BYTES, skipped
from game.rules import Game
from host_sim import UserError, complain, counted, list_names, lists, my_games, settings_edit
from host_sim.files import BusyError, patiently, write_whole

_MOST_MISTAKES = 20  # With more bad lines than this, it is no file of settings.
_SHIPPED = Path(__file__).parent / "drive"
#: Hidden, so that nothing takes it for a list or puts it on a board.
CONTROLS = ".controls.json"
SET_ASIDE = "set-aside"


class Mistake(NamedTuple):
    """Something in the party folder that play goes on without."""

    text: str
    cure: str  # This labels the button that calls `fix`.
    fix: Callable[[], None]


class WriteError(UserError):
    """The folder cannot be written."""


def usual_path() -> Path:
    from platformdirs import user_data_path  # Only `play` needs it.

    return user_data_path("pops-buzzer", appauthor=False) / "party"


class Party:
    """Its methods raise UserError for what the user can mend. Close it when play is over."""

    def __init__(
        self,
        path: Path | None,
        game: str = "",
        settings: Path | None = None,
        words: Path | Sequence[Path] | None = None,
        columns: Sequence[str] | lists.Choices = (),
        ask: lists.Ask | None = None,
        warn: Callable[[str], None] = complain,
        forgiving: bool = False,
    ) -> None:
        """`path` need not exist yet. The next four come from the command line, and outrank it.

        If `forgiving`, a mistake in the folder raises nothing, and is among the `mistakes`.
        """
        self._forgiving = forgiving
        self._broken_games: dict[str, str] = {}  # by name: why it cannot be played
        self.path = path
        self.ask = ask
        self.warn = warn
        self._words = [words] if isinstance(words, Path) else list(words or ())
        self._choices = columns if isinstance(columns, lists.Choices) else lists.Choices(columns)
        self._last_read: tuple[object, lists.Reading] | None = None
        self._answers: dict[str, list[str]] = {}
        self._warned: set[str] = set()
        self._loaded: dict[str, type[Game]] = {}
        self._written: dict[str, dict[str, bytes]] = {}
        self._scratch: tempfile.TemporaryDirectory[str] | None = None
        self._given = {str(settings): _start_of(settings)} if settings else {}
        #: The game to start with.
        self.game = my_games.choose(game, self._inside(games.OWN_FOLDER))
        self._named_game = self.game
        self.game = self.game or self._parsed(self._usable_settings("")[0], "").game
        self.game = self.game or games.DEFAULT
        try:
            self._load(self.game)
        except UserError as error:
            if not self.forgive(self.game, error):
                raise
        for place in games.own_places:
            for file in own_games.files([place]).values():
                if games.find(own_games.name_of(file)) in games.NAMES:
                    warn(f"{file} is not played, as one of our games has that name; rename it")

    @property
    def shown_path(self) -> str:
        """Where the folder really is. The Microsoft Store's Python redirects what it writes."""
        return str(self.path.resolve()) if self.path else ""

    def close(self) -> None:
        if self._scratch:
            self._scratch.cleanup()

    def settings(self, game: str = "") -> Settings:
        """Fresh settings for `game`, or for the first game, from the folder as it is now."""
        game = game or self.game
        own, mistakes = self._usable_settings(game)
        settings = self._parsed(own, game)
        if self._forgiving and "LISTS" not in self.overruled():
            mistakes += self._drop_unknown_lists(settings)
        self._check_lists(settings.lists)
        self._warn_once([mistake.text for mistake in mistakes])
        self._choose_categories(settings, game)
        for name, place in self._folders(game, settings.lists).items():
            setattr(settings, f"{name}_folder", place)
        artists = folder.wanted(folder.paths(settings.artists_folder), settings.lists)
        if len(artists) > MOST_LISTS and "artists" not in self._load(game).deals_from:
            cure = "choose some on the set-up page, or with BUZZER_LISTS"
            self._warn_once(
                [f"Chart Race takes {MOST_LISTS} of the {len(artists)} lists of artists; {cure}"]
            )
        return settings

    def forgive(self, game: str, error: Exception) -> bool:
        """Notes that a game in the folder cannot start. False if that must end the program."""
        if not self._forgiving or game == self._named_game or game not in games.own():
            return False
        self._broken_games[game] = str(error)
        self.warn(str(error))
        if self.game == game:
            self.game = games.DEFAULT
        return True

    def mistakes(self) -> list[Mistake]:
        own, found = self._usable_settings(self.game)
        found += self._drop_unknown_lists(self._parsed(own, self.game))
        files = {
            Path(games.own()[game]): cause
            for game, cause in self._broken_games.items()
            if game in games.own()
        }
        for path, cause in (files | self._read().refused).items():
            if self.path and path.is_relative_to(self.path):
                found.append(Mistake(cause, "Set it aside", partial(self._set_aside, path)))
        return found

    def every_game(self) -> list[type[Game]]:
        """Ours and the user's. A file that has not been played is read, but not run."""
        found = (self._loaded.get(name) or my_games.declared(name) for name in games.every())
        return list(filter(None, found))

    def list_names(self) -> dict[str, list[str]]:
        """The names of the lists in each folder, both ours and the party's."""
        return {
            name: [Path(path).stem for path in folder.paths(place)]
            for name, place in self._folders("").items()
        }

    def save_settings(self, changes: Mapping[str, str | int | Sequence[str] | None]) -> None:
        """Sets keys such as "TEAM1_NAME"; None restores the default. The other lines stay."""
        path = self._place(settings_file.NAME)
        typed = {PREFIX + key: _typed(value) for key, value in changes.items()}
        # The changes are judged by themselves, so that a mistake on another line blocks none.
        usable = b"".join(self._usable_settings(self.game)[0].values())
        usable = settings_edit.replace(usable, typed)
        chosen = self._parsed({str(path): usable}, self.game)
        if "LISTS" in changes:
            self._check_lists(chosen.lists)
        content = settings_edit.replace(b"".join(self._own_settings().values()), typed)
        names = settings_file.parse(usable, str(path)).team_names
        for key, name in zip(TEAM_KEYS, names, strict=True):
            if tidy(str(changes.get(key) or name)) != name:
                raise UserError(f"a board would read that name as {name}; write it another way")
        if any(key.lower() in self._load(self.game).own_settings for key in changes):
            self._take_in(self._load(self.game).own_file)
        if "LISTS" in changes and (on_request := self._read().on_request):
            names = list_names.kept(self.path) + on_request
            _save(self._place(list_names.FILE), list_names.encode(names))
        _save(path, content)

    def overruled(self) -> list[str]:
        """The keys that the command line's settings file sets, whatever is saved."""
        given = settings_edit.values(b"".join(self._given.values()))
        return [key.removeprefix(PREFIX) for key in given]

    def add_list(self, kind: str, name: str, entries: Sequence[str]) -> str:
        """`kind` is one of `lists.FOLDERS`, or the path of the lists of a game of the user's.

        Gives the list's name, which has a number added if `name` was taken.
        """
        if kind not in (*lists.FOLDERS, *(path[:-3] for path in games.own().values())):
            raise ValueError(f"{kind} is no folder of lists")
        new = lists.from_entries(name, entries, kind)
        home = self._place(kind) if kind in lists.FOLDERS else Path(kind)
        there = {Path(path).stem.lower(): Path(path) for path in folder.paths(str(home))}
        taken = {*there, *map(str.lower, self.list_names().get(kind, []))}
        name, number = new.name, 1
        while name.lower() in taken:
            if name.lower() in there and survey(str(there[name.lower()]))[0] == new.entries:
                name = there[name.lower()].stem
                break
            number += 1
            name = f"{new.name} {number}"
        for file, content in lists.files_of(f"{name}.txt", new.entries).items():
            if file.endswith(folder.NOTES) and (notes := lists.notes_beside(home / file)):
                self._add_notes(Path(notes), new.entries)
            elif file.endswith(folder.NOTES) or name.lower() not in there:
                _save(home / file, content)
        return name

    def _add_notes(self, path: Path, cards: list[str]) -> None:
        try:
            content, differing = lists.with_more_notes(path, cards)
        except ValueError as error:
            self.warn(f"{path} gets no new notes: {error}")
            return
        _save(path, content)
        if differing:
            self.warn(f"{path.name} keeps its own {counted(differing, 'note')}")

    def entries(self, kind: str, name: str) -> list[str]:
        """The entries of one of the party's own .txt lists, or none if it does not exist yet."""
        path = self.path and lists.inside(self._place(kind), f"{name}.txt".lower())
        for one in self._read().party_lists:
            if one.path.lower() == f"{kind}/{name}.txt".lower():
                if one.source != path:
                    raise UserError(f"{one.source} is in the way of the list {name}; rename it")
                return one.entries
        if path and path.is_file() and NO_ENTRIES not in "".join(survey(str(path))[1]):
            raise UserError(f"{path} is not read as a list; mend or rename it")
        return []

    def save_list(self, kind: str, name: str, entries: Sequence[str]) -> None:
        """Replaces the party's list of that name. With no entries, it removes the list."""
        path = lists.inside(self._place(kind), f"{name}.txt".lower())
        content = lists.encode(lists.from_entries(name, entries, kind).entries) if entries else None
        _save(path if path.exists() else path.with_stem(name), content)

    def add_entry(self, kind: str, name: str, entry: str) -> None:
        """Adds one line to the party's list of that name, unless the entry is there already."""
        path = lists.inside(self._place(kind), f"{name}.txt".lower())
        before = self.entries(kind, name)
        (entry,) = lists.from_entries(name, [entry], kind).entries
        if not path.is_file():
            self.save_list(kind, name, [entry])
        elif entry.lower() not in map(str.lower, before):
            _save(path, lists.with_entry(path, before, entry))

    def save_controls(self, content: bytes) -> None:
        _save(self._place(CONTROLS), content)

    def move_to_spare(self) -> None:
        """Carries on in a copy among the temporary files, which is left there afterwards."""
        try:
            spare = Path(tempfile.mkdtemp(prefix="buzzer-party-"))
            if self.path:
                files = list(map(self._place, (settings_file.NAME, CONTROLS, list_names.FILE)))
                for name in (games.OWN_FOLDER, *lists.FOLDERS):
                    files += self._place(name).rglob("*")
                for file in filter(Path.is_file, files):
                    _save(spare / file.relative_to(self.path), file.read_bytes())
        except OSError as error:
            raise WriteError(f"cannot make a spare party folder: {error.strerror}") from None
        self.path = spare

    def _inside(self, name: str) -> Path | None:
        return lists.inside(self.path, name) if self.path else None

    def _place(self, name: str) -> Path:
        if not (place := self._inside(name)):
            raise WriteError("there is no party folder to save in; name one with --party DIR")
        return place

    def _own_settings(self) -> dict[str, bytes]:
        path = self._inside(settings_file.NAME)
        return {str(path): _start_of(path)} if path and path.is_file() else {}

    def _usable_settings(self, game: str) -> tuple[dict[str, bytes], list[Mistake]]:
        """The party's own settings. If it is forgiving, each bad line is left out and named."""
        path = self._inside(settings_file.NAME)
        if not (self._forgiving and path and path.is_file()):
            return self._own_settings(), []
        set_aside = partial(self._set_aside, path)
        try:
            content = _start_of(path)
        except OSError as error:
            return {}, [Mistake(f"{path}: {error.strerror}", "Set it aside", set_aside)]
        mistakes: list[Mistake] = []
        while problems := self._problems(content, str(path), game):
            line = re.match(r":(\d+): ", problems[0].removeprefix(str(path)))
            if not line or len(mistakes) == _MOST_MISTAKES:
                return {}, [Mistake(problems[0], "Set it aside", set_aside)]
            switch_off = partial(self._switch_off, int(line[1]))
            mistakes.append(Mistake(problems[0], "Switch it off", switch_off))
            content = settings_edit.switch_off(content, int(line[1]))
        return {str(path): content}, mistakes

    def _problems(self, content: bytes, path: str, game: str) -> list[str]:
        settings = settings_file.parse(content, path)
        if game:
            my_games.claim(settings, {game: self._load(game)})
        return settings.problems

    def _drop_unknown_lists(self, settings: Settings) -> list[Mistake]:
        missing = self._unknown_lists(settings.lists)
        settings.lists = tuple(name for name in settings.lists if name not in missing)
        forget = partial(self.save_settings, {"LISTS": settings.lists})
        names = ", ".join(f'"{name}"' for name in missing)
        text = f"{settings_file.NAME}: {PREFIX}LISTS: no list is called {names}"
        return [Mistake(text, "Untick it", forget)] if missing else []

    def _switch_off(self, line: int) -> None:
        path = self._place(settings_file.NAME)
        _save(path, settings_edit.switch_off(path.read_bytes(), line))

    def _set_aside(self, path: Path) -> None:
        """Moves a file to where nothing reads it, under a name that replaces no other."""
        home = self._place(SET_ASIDE)
        numbered = (home / f"{number} {path.name}" for number in count(2))
        target = home / path.name
        while target.exists():
            target = next(numbered)
        home.mkdir(exist_ok=True)
        patiently(lambda: path.rename(target))

    def _take_in(self, file: str) -> None:
        """Copies a game from elsewhere, or its setting would be a mistake at the next start."""
        home = self._place(games.OWN_FOLDER)
        if file and own_games.name_of(file) not in own_games.files([str(home)]):
            for path in filter(Path.is_file, map(Path, [*lists.with_notes(file[:-3]), file])):
                copy = home / path.relative_to(Path(file).parent)
                if not copy.exists():
                    _save(copy, path.read_bytes())
            self.warn(f"{file} is copied to {home}, since the party now has a setting for it")

    def _load(self, game: str) -> type[Game]:
        if game not in self._loaded:
            self._loaded[game] = my_games.load(game)
            for doubt in my_games.doubts(self._loaded[game].own_file, self._loaded[game]):
                self.warn(doubt)
        return self._loaded[game]

    def _parsed(self, own: dict[str, bytes], game: str) -> Settings:
        """The party's own settings, under the command line's. A `game` claims and checks them."""
        loaded = {game: self._load(game)} if game else {}
        files = list((own | self._given).items())
        if len(files) > 1:
            both = settings_edit.merge(files[0][1], settings_edit.values(files[1][1]))
            files.append((settings_file.NAME, both))
        settings = Settings()
        for path, content in files:
            settings = settings_file.parse(content, path)
            if game:
                my_games.claim(settings, loaded)
            if settings.problems:
                raise UserError("\nbuzzer: ".join(settings.problems))
        return settings

    def _unknown_lists(self, names: Sequence[str]) -> list[str]:
        if not names:
            return []
        places = [*self._folders("").values(), *self._folders(self.game).values()]
        places += [path[:-3] for path in games.own().values()]
        return folder.unknown(names, places)

    def _check_lists(self, names: Sequence[str]) -> None:
        if missing := self._unknown_lists(names):
            raise UserError(f'{PREFIX}LISTS: no list is called "{missing[0]}"; mend or remove it')

    def _choose_categories(self, settings: Settings, game: str) -> None:
        """A file's categories are played, unless the settings choose among the party's artists."""
        reading = self._read()
        are_given = game == self.game and any(one in reading.lists for one in reading.categories)
        there = [self._folders("")["artists"]]
        if are_given or len(folder.unknown(settings.lists, there)) == len(settings.lists):
            chosen = reading.lists if are_given else reading.party_lists
            categories = lists.joined([one for one in reading.categories if one in chosen])
            settings.lists += tuple(one.name for one in categories)

    def _read(self) -> lists.Reading:
        """A large source takes seconds, so it is read again only if some file has changed."""
        given = self._words
        if len(given) == 1 and not self._choices.named and lists.is_plain(given[0]):
            given = []  # The game opens it as it is.
        own = b"".join(self._usable_settings("")[0].values())
        names = [*settings_file.parse(own, settings_file.NAME).lists, *list_names.kept(self.path)]
        places = [*given, *filter(None, map(self._inside, lists.FOLDERS))]
        files = [file for place in places for file in (place, *place.glob("*")) if file.is_file()]
        state = names, [(file, file.stat().st_size, file.stat().st_mtime_ns) for file in files]
        is_large = any(size > MAX_BYTES for _, size, _ in state[1])
        if not (is_large and self._last_read and self._last_read[0] == state):
            home = "".join(self._load(self.game).deals_from[:1]) if given else ""
            ask = self._ask_once if self.ask or self._answers else None
            self._last_read = (
                state,
                lists.read(
                    *given,
                    columns=self._choices,
                    ask=ask,
                    party=self.path,
                    home=home,
                    asked_for=names,
                ),
            )
        self._warn_once(self._last_read[1].warnings)
        return self._last_read[1]

    def _warn_once(self, warnings: list[str]) -> None:
        for warning in warnings:
            if warning not in self._warned:
                self._warned.add(warning)
                self.warn(warning)

    def _ask_once(self, question: lists.Question) -> list[str]:
        if repr(question) not in self._answers and self.ask:
            self._answers[repr(question)] = self.ask(question)
        return self._answers.get(repr(question), [])

    def _folders(self, game: str, only: Sequence[str] | None = None) -> dict[str, str]:
        """Where `game` finds each kind of list. With `only`, it is about to play those lists."""
        reading = self._read()
        found = {}
        for name in lists.FOLDERS:
            own = [one for one in reading.party_lists if one.folder == name]
            shipped = _SHIPPED / name
            found[name] = self._folder_of(own, only, shipped) if own else str(shipped)
        if self._words and game == self.game:
            others = self._load(game).deals_from[1:]
            stood_in_for = [
                one for one in my_games.may_deal_from(self._load(game)) if one not in others
            ]
            for name in (*stood_in_for, *others):
                own = [
                    one
                    for one in reading.lists
                    if (name in stood_in_for if _is_in(self._words, one) else name == one.folder)
                ]
                if own:
                    found[name] = self._folder_of(own, only)
                elif not reading.lists and name in stood_in_for:
                    found[name] = str(self._words[0])
        return found

    def _folder_of(
        self, own: list[lists.NamedList], only: Sequence[str] | None, shipped: Path | None = None
    ) -> str:
        """Writes the lists to a temporary folder. It never changes, as a game may deal from it."""
        files: dict[str, bytes] = {}
        sources = {f"{one.name}.txt": one.source for one in own}
        for path in shipped.glob("[!.]*") if shipped else []:
            if path.stem.lower() not in (one.name.lower() for one in own):
                files[path.name], sources[path.name] = path.read_bytes(), path
        for one in lists.joined([one._replace(folder="") for one in own]):
            files |= lists.files_of(f"{one.name}.txt", one.entries)
        names = sorted((name for name in files if name.endswith(".txt")), key=str.lower)
        # The game would skip these too, but could name only their copies.
        for name in folder.wanted(names, only)[folder.MAX_LISTS :] if only is not None else []:
            limit = f"the limit is {folder.MAX_LISTS} lists; join some"
            self._warn_once([skipped(str(sources[name]), limit)])
            del files[name]
        for place, held in self._written.items():
            if held == files:
                return place
        self._scratch = self._scratch or tempfile.TemporaryDirectory(prefix="buzzer-")
        place = tempfile.mkdtemp(dir=self._scratch.name)
        for name, content in files.items():
            with Path(place, name).open("ab") as file:  # Some systems ignore the names' case.
                file.write(content)
        self._written[place] = files
        return place


def _is_in(words: Sequence[Path], one: lists.NamedList) -> bool:
    """Whether the list is directly in one of `words`, and not in a subfolder such as names/."""
    return one.source in words or one.source.parent in words


def _start_of(path: Path) -> bytes:
    with open(path, "rb") as file:
        return file.read(settings_file.MAX_BYTES + 1)


def _typed(value: str | int | Sequence[str] | None) -> str | None:
    if isinstance(value, bool):  # CircuitPython 9's TOML has no true or false.
        value = "on" if value else "off"
    elif isinstance(value, Sequence) and not isinstance(value, str):
        value = ", ".join(value) or None
    return None if value is None else dumps(value, ensure_ascii=False)


def _save(path: Path, content: bytes | None) -> None:
    """None removes the file."""
    try:
        if content is None:
            patiently(lambda: path.unlink(missing_ok=True))
        else:
            write_whole(path, content)
    except BusyError as error:  # It will pass, so it is no reason to leave the folder.
        raise UserError(f"{path} is not changed: {error.strerror}. Try again") from None
    except OSError as error:
        raise WriteError(f"cannot write {path}: {error.strerror}") from None
