"""The lists that a party can deal: ours, the folder's and the command line's."""

import zlib
from collections.abc import Callable, Sequence
from pathlib import Path

from game import games
from game.chart_race.cards import MOST_LISTS
from game.files import folder
from game.files.declared import LIST_FOLDERS
from game.files.settings import Settings
from game.files.word_list import MAX_BYTES, skipped
from game.rules import Game
from host_sim import SHIPPED, UserError, childrens_set, lists, my_games, text
from host_sim.memory_disk import MemoryDisk
from host_sim.party._messages import Messages
from host_sim.party.folder import PartyFolder


class Library:
    def __init__(
        self, party: PartyFolder, ticked: Callable[[], list[str]], messages: Messages
    ) -> None:
        """`ticked` gives the names in the folder's BUZZER_LISTS."""
        self.choices = lists.Choices()
        self._party, self._ticked, self._messages = party, ticked, messages
        self._given: Sequence[Path] = ()
        self._given_for: type[Game] | None = None
        self._home = ""
        self._cached: tuple[object, lists.Reading] | None = None

    def give(self, game: type[Game], paths: Sequence[Path], choices: lists.Choices) -> None:
        """These lists replace all others in that game, and count in no other game."""
        self._given_for, self._given, self.choices = game, paths, choices
        self._home = game.deals_from[0] if game.deals_from else "words"

    def give_playlists(
        self, game: type[Game], paths: Sequence[Path], choices: lists.Choices
    ) -> bool:
        """As `give`, but only the playlists among them count. False if there are none."""
        self._given_for, self._given, self.choices = game, paths, choices
        direct = [found for found in self.reading().lists if self._is_direct(found)]
        if not any(found.folder == "artists" for found in direct):
            return False
        for source in {found.source for found in direct if found.folder != "artists"}:
            self._messages.warn_once(f"{source} is not played: it is not a playlist")
        return True

    def reading(self) -> lists.Reading:
        """The user's lists. They are read again only if a file has changed."""
        asked_for = self._ticked()
        try:
            asked_for += self._party.kept_list_names()
        except UserError as error:
            self._messages.warn_once(str(error))
        state = asked_for, self._file_states()
        if not self._cached or self._cached[0] != state:
            reading = lists.read(
                *self._given,
                columns=self.choices,
                ask=self._messages.asker(),
                party=self._party.path,
                home=self._home,
                asked_for=asked_for,
            )
            self._cached = state, reading
        for warning in self._cached[1].warnings:
            self._messages.warn_once(warning)
        return self._cached[1]

    def names(self) -> dict[str, list[str]]:
        """By folder, the names of its lists, both ours and the party's."""
        return _names(self.reading(), self._ticked())

    def shipped(self, kind: str, name: str) -> Path | None:
        """The file of our own list of that name, if we have one."""
        homes = [SHIPPED / kind] + [childrens_set.FOLDER] * (kind == "artists")
        paths = [lists.inside(home, f"{name}.txt".lower()) for home in homes]
        return next(filter(Path.is_file, paths), None) if kind in LIST_FOLDERS else None

    def unknown(self, names: Sequence[str]) -> list[str]:
        """Those of `names` that no list has."""
        if not names:
            return []
        reading = self.reading()
        known = [name for kind in _names(reading, names).values() for name in kind]
        known += [found.name for found in reading.lists]
        for game_file in games.own().values():
            known += [Path(path).stem for path in folder.paths(game_file[:-3])]
        return folder.unknown(names, known)

    def prepare(self, game: type[Game], settings: Settings) -> None:
        """Gives the settings every list that the game may deal, as files in memory."""
        reading = self.reading()
        self._choose_categories(reading, game, settings)
        folders = {}
        for kind in LIST_FOLDERS:
            given = self._given_lists(reading, game, kind)
            sources = _by_file_name(given) if given else _sources(reading, kind, settings.lists)
            folders[kind] = self._files(sources, settings.lists)
        if given := self._given_lists(reading, game, "own"):
            settings.own_folder = "own"
            folders["own"] = self._files(_by_file_name(given), settings.lists)
        elif game.own_file and Path(game.own_file[:-3]).is_dir():
            folders[game.own_file[:-3]] = self._files_of_own_game(game.own_file[:-3])
        settings.disk = MemoryDisk(folders)
        artists = folder.wanted(folder.paths("artists", disk=settings.disk), settings.lists)
        if len(artists) > MOST_LISTS and "artists" not in game.deals_from:
            self._messages.warn_once(
                f"Chart Race takes {MOST_LISTS} of the {len(artists)} lists of artists;"
                " choose some on the set-up page, or with BUZZER_LISTS"
            )

    def _choose_categories(
        self, reading: lists.Reading, game: type[Game], settings: Settings
    ) -> None:
        """A table's categories are played, unless the settings choose among the artists."""
        given = [found for found in reading.categories if found in reading.lists]
        artists = _names(reading, settings.lists)["artists"]
        if given and game is self._given_for:
            categories = given
        elif folder.unknown(settings.lists, artists) == list(settings.lists):
            categories = [found for found in reading.categories if found in reading.party_lists]
        else:
            categories = []
        settings.lists += tuple(found.name for found in lists.joined(categories))

    def _given_lists(
        self, reading: lists.Reading, game: type[Game], kind: str
    ) -> list[lists.NamedList]:
        """The command line's lists for that folder. One in a subfolder is for that subfolder."""
        if game is not self._given_for:
            return []
        is_main = kind in my_games.may_deal_from(game) and kind not in game.deals_from[1:]
        found = []
        for given in reading.lists:
            belongs_here = (
                is_main if self._home and self._is_direct(given) else kind == given.folder
            )
            if belongs_here:
                found.append(given._replace(folder=kind))
        return found

    def _is_direct(self, found: lists.NamedList) -> bool:
        """False if it comes from a subfolder, such as names/, of a folder that was given."""
        return found.source in self._given or found.source.parent in self._given

    def _files(
        self, sources: dict[str, lists.NamedList | Path], ticked: Sequence[str]
    ) -> dict[str, bytes]:
        past_limit = folder.wanted(sorted(sources, key=str.lower), ticked)[folder.MAX_LISTS :]
        files = {}
        for name, source in sources.items():
            if name in past_limit:
                path = source if isinstance(source, Path) else source.source
                limit = f"the limit is {folder.MAX_LISTS} lists; join some"
                self._messages.warn_once(skipped(str(path), limit))
            elif isinstance(source, Path):
                for path in filter(Path.exists, (source, source.with_suffix(folder.NOTES))):
                    files[path.name] = path.read_bytes()
            else:
                files |= lists.files_of(name, source.entries)
        return files

    def _files_of_own_game(self, place: str) -> dict[str, bytes]:
        """They are only decoded, since a board gets them as they are."""
        files = {}
        for path in map(Path, lists.with_notes(place)):
            try:
                if not path.is_file() or path.stat().st_size > MAX_BYTES:
                    raise ValueError(f"it is not a file of at most {MAX_BYTES} bytes")
                decoded = text.decode(path.read_bytes())
            except (OSError, ValueError) as error:
                self._messages.warn_once(skipped(str(path), error))
                continue
            files[path.name] = decoded.text.encode()
            if decoded.remark:
                self._messages.warn_once(f"{path}: {decoded.remark}")
        return files

    def _file_states(self) -> list[object]:
        """A quick edit may leave a file's size and time as they were, so small ones are summed."""
        places = [*self._given, *filter(None, map(self._party.find, LIST_FOLDERS))]
        states: list[object] = []
        for place in places:
            for path in filter(Path.is_file, (place, *place.glob("*"))):
                stat = path.stat()
                try:
                    checksum = zlib.crc32(path.read_bytes()) if stat.st_size <= MAX_BYTES else 0
                except OSError:
                    checksum = 0  # The reader names the problem.
                states.append((path, stat.st_size, stat.st_mtime_ns, checksum))
        return states


def _names(reading: lists.Reading, ticked: Sequence[str]) -> dict[str, list[str]]:
    return {
        kind: [name.removesuffix(".txt") for name in _sources(reading, kind, ticked)]
        for kind in LIST_FOLDERS
    }


def _sources(
    reading: lists.Reading, kind: str, ticked: Sequence[str]
) -> dict[str, lists.NamedList | Path]:
    """By file name, in order. A list of the party's replaces ours of the same name."""
    own = _by_file_name([found for found in reading.party_lists if found.folder == kind])
    replaced = [name.lower() for name in own]
    shipped = list((SHIPPED / kind).glob("[!.]*.txt"))
    if kind == "artists" and childrens_set.is_named_in(ticked):
        shipped += childrens_set.FOLDER.glob("[!.]*.txt")
    elif kind == "artists":  # Edited copies of the children's lists are left out too.
        own = {name: own[name] for name in own if not childrens_set.is_named_in([name])}
    sources = own | {path.name: path for path in shipped if path.name.lower() not in replaced}
    return {name: sources[name] for name in sorted(sources, key=str.lower)}


def _by_file_name(found: list[lists.NamedList]) -> dict[str, lists.NamedList | Path]:
    return {f"{joined.name}.txt": joined for joined in lists.joined(found)}
