"""The games that a party can play. A user's file is run only when its game is chosen."""

from pathlib import Path

from game import games, own_games
from game.rules import Game
from host_sim import lists, my_games
from host_sim.party._messages import Messages
from host_sim.party.folder import PartyFolder


class Games:
    def __init__(self, folder: PartyFolder, asked_for: str, messages: Messages) -> None:
        """`asked_for` is what --game was given: a name, a file, or ""."""
        self._folder, self._messages = folder, messages
        self._loaded: dict[str, type[Game]] = {}
        #: By file: why its game could not start.
        self.broken: dict[Path, str] = {}
        self.named = my_games.choose(asked_for, folder.find(games.OWN_FOLDER))
        for file in own_games.files(games.own_places).values():
            if games.find(own_games.name_of(file)) in games.NAMES:
                messages.warn(f"{file} is not played, as one of our games has that name; rename it")

    def load(self, name: str) -> type[Game]:
        if name not in self._loaded:
            game = self._loaded[name] = my_games.load(name)
            for remark in my_games.lint(game.own_file, game):
                self._messages.warn(remark)
        return self._loaded[name]

    def every(self) -> list[type[Game]]:
        """Ours and the user's. A file that has not been played is read, but not run."""
        found = (self._loaded.get(name) or my_games.declared(name) for name in games.every())
        return [game for game in found if game]

    def copy_into_folder(self, name: str) -> None:
        """Copies a game from elsewhere, or its setting would be a mistake at the next start."""
        file, home = self.load(name).own_file, self._folder.place(games.OWN_FOLDER)
        if not file or name in own_games.files([str(home)]):
            return
        for path in map(Path, [*lists.with_notes(file[:-3]), file]):
            copy = home / path.relative_to(Path(file).parent)
            if path.is_file() and not copy.exists():
                self._folder.save(copy, path.read_bytes())
        self._messages.warn(f"{file} is copied to {home}, since the party now has a setting for it")
