"""The party's settings.toml, under the one that the command line gives."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from json import dumps
from pathlib import Path

from game.files import settings_file
from game.files.declared import PREFIX, TEAM_KEYS
from game.files.settings import Settings
from game.files.text import tidy
from host_sim import UserError, my_games, settings_edit
from host_sim.party._games import Games
from host_sim.party._messages import Messages
from host_sim.party.folder import Mistake, PartyFolder

Value = str | int | Sequence[str] | None
_MOST_MISTAKES = 20  # With more bad lines than this, it is not a file of settings.


class PartySettings:
    def __init__(
        self,
        folder: PartyFolder,
        given: Path | None,
        games: Games,
        messages: Messages,
        forgiving: bool,
    ) -> None:
        self._folder, self._games, self._messages = folder, games, messages
        self._forgiving = forgiving
        self._given_path = str(given)
        self._given = settings_edit.read(given, messages.warn_once) if given else b""

    def read(self, game: str) -> tuple[Settings, list[Mistake]]:
        """The settings, and the lines that were left out. With a `game`, it checks every key."""
        own, mistakes = self._usable(game)
        return self._combined(own, game), mistakes

    def list_names(self) -> list[str]:
        """The names in the folder's own BUZZER_LISTS."""
        return list(settings_file.parse(self._usable("")[0], settings_file.NAME).lists)

    def overruled(self) -> list[str]:
        return [key.removeprefix(PREFIX) for key in settings_edit.values(self._given)]

    def with_changes(self, changes: Mapping[str, Value], game: str) -> Settings:
        """Checks the changes by themselves, so that a mistake on another line blocks none."""
        own = settings_edit.replace(self._usable(game)[0], _typed(changes))
        names = settings_file.parse(own, settings_file.NAME).team_names
        settings = self._combined(own, game)
        for key, name in zip(TEAM_KEYS, names, strict=True):
            if changes.get(key) and tidy(str(changes[key])) != name:
                raise UserError(f"a board would read that name as {name}; write it another way")
        return settings

    def save(self, changes: Mapping[str, Value]) -> None:
        self._write(settings_edit.replace(self._content(), _typed(changes)))

    def _path(self) -> Path:
        return self._folder.find(settings_file.NAME) or Path(settings_file.NAME)

    def _content(self) -> bytes:
        if self._folder.path and self._path().is_file():
            return settings_edit.read(self._path(), self._messages.warn_once)
        return b""

    def _write(self, content: bytes) -> None:
        self._folder.save(self._folder.place(settings_file.NAME), content)

    def _usable(self, game: str) -> tuple[bytes, list[Mistake]]:
        """The folder's own file. If it is forgiving, each bad line is left out and named."""
        if not self._forgiving:
            return self._content(), []
        path = self._path()
        try:
            content = self._content()
        except (OSError, UserError) as error:
            return b"", [self._folder.bad_file(path, str(error))]
        mistakes: list[Mistake] = []
        while problems := self._parsed(content, str(path), game).problems:
            line = re.match(r":(\d+): ", problems[0].removeprefix(str(path)))
            if not line or len(mistakes) == _MOST_MISTAKES:
                return b"", [self._folder.bad_file(path, problems[0])]
            switch_off = partial(self._switch_off, int(line[1]))
            mistakes.append(Mistake(problems[0], "Switch it off", switch_off))
            content = settings_edit.switch_off(content, int(line[1]))
        return content, mistakes

    def _switch_off(self, line: int) -> None:
        self._write(settings_edit.switch_off(self._content(), line))

    def _combined(self, own: bytes, game: str) -> Settings:
        """Each file is checked alone first, so that a problem names the right file and line."""
        settings = self._checked(own, str(self._path()), game)
        if self._given:
            settings = self._checked(self._given, self._given_path, game)
        if self._given and own:
            both = settings_edit.merge(own, settings_edit.values(self._given))
            settings = self._checked(both, settings_file.NAME, game)
        return settings

    def _checked(self, content: bytes, path: str, game: str) -> Settings:
        settings = self._parsed(content, path, game)
        if settings.problems:
            raise UserError("\nbuzzer: ".join(settings.problems))
        return settings

    def _parsed(self, content: bytes, path: str, game: str) -> Settings:
        settings = settings_file.parse(content, path)
        if game:
            my_games.claim(settings, {game: self._games.load(game)})
        return settings


def _typed(changes: Mapping[str, Value]) -> dict[str, str | None]:
    """By key, the text to write after the "=", or None for no line at all."""
    typed = {}
    for key, value in changes.items():
        if isinstance(value, Sequence) and not isinstance(value, str):
            value = ", ".join(value) or None
        typed[PREFIX + key] = None if value is None else dumps(value, ensure_ascii=False)
    return typed
