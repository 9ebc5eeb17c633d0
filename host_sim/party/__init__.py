"""A party: its folder, which is laid out like the drive, and what the command line adds to it."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from pathlib import Path

from game import games
from game.files.declared import PREFIX
from game.files.settings import Settings
from host_sim import UserError, complain, lists, my_games
from host_sim.party._games import Games
from host_sim.party._library import Library
from host_sim.party._messages import Messages
from host_sim.party._settings import PartySettings, Value
from host_sim.party.evening import Evening
from host_sim.party.folder import Mistake, PartyFolder

_RACE = "chart-race"


class Party:
    """Joins the party's parts. All of them raise UserError for what the user can fix."""

    def __init__(
        self,
        path: Path | None,
        game: str = "",
        settings: Path | None = None,
        words: Sequence[Path] = (),
        columns: lists.Choices | None = None,
        ask: lists.Ask | None = None,
        warn: Callable[[str], None] = complain,
        forgiving: bool = False,
    ) -> None:
        """`path` need not exist yet. The next four come from the command line, and outrank it.

        If `forgiving`, a mistake in the folder raises nothing, and is among the `mistakes`.
        """
        self._forgiving = forgiving
        self.messages = Messages(warn, ask)
        self.folder = PartyFolder(path)
        self.games = Games(self.folder, game, self.messages)
        self._settings = PartySettings(self.folder, settings, self.games, self.messages, forgiving)
        #: The game to start with.
        self.game = self.games.named or self._settings.read("")[0].game or games.DEFAULT
        try:
            self.games.load(self.game)
        except UserError as error:
            if not self.forgive(self.game, error):
                raise
        self.library = Library(self.folder, self._settings.list_names, self.messages)
        self.library.choices = columns or lists.Choices()
        if words:
            self._give(words)

    @cached_property
    def evening(self) -> Evening:
        """Only live play asks for it, so `run` and `deploy` never touch its files."""
        return Evening(self.folder, self.messages.warn_once)

    def report_to(self, warn: Callable[[str], None]) -> None:
        """From now on, warnings go there, and no new question is asked."""
        self.messages.warn, self.messages.ask = warn, None

    def settings(self, game: str = "") -> Settings:
        """Fresh settings and lists for `game`, or for the first, from the folder as it is now."""
        game = game or self.game
        settings, mistakes = self._checked_settings(game)
        for mistake in mistakes:
            self.messages.warn_once(mistake.text)
        self.library.prepare(self.games.load(game), settings)
        return settings

    def save_settings(self, changes: Mapping[str, Value]) -> None:
        """Sets keys such as "TEAM1_NAME"; None restores the default. The other lines stay."""
        settings = self._settings.with_changes(changes, self.game)
        if "LISTS" in changes:
            self._refuse_unknown(self.library.unknown(settings.lists))
            self.folder.keep_list_names(self.library.reading().on_request)
        if any(key.lower() in self.games.load(self.game).own_settings for key in changes):
            self.games.copy_into_folder(self.game)
        self._settings.save(changes)

    def overruled(self) -> list[str]:
        """The keys that the command line's settings file sets, whatever is saved."""
        return self._settings.overruled()

    def forgive(self, game: str, error: Exception) -> bool:
        """Notes that a game in the folder cannot start. False if that must end the program."""
        if not self._forgiving or game == self.games.named or game not in games.own():
            return False
        self.games.broken[Path(games.own()[game])] = str(error)
        self.messages.warn(str(error))
        if self.game == game:
            self.game = games.DEFAULT
        return True

    def mistakes(self) -> list[Mistake]:
        found = self._checked_settings(self.game)[1]
        for path, cause in (self.games.broken | self.library.reading().refused).items():
            if self.folder.holds(path):
                found.append(self.folder.bad_file(path, cause))
        return found + self.evening.roster.mistakes

    def _give(self, words: Sequence[Path]) -> None:
        """A playlist starts Chart Race, unless a game has been chosen that could deal it."""
        game, choices = self.games.load(self.game), self.library.choices
        is_chosen = bool(self.games.named) or my_games.deals_cards(game)
        if not is_chosen and self.library.give_playlists(self.games.load(_RACE), words, choices):
            self.game = _RACE
        else:
            self.library.give(game, words, choices)

    def _checked_settings(self, game: str) -> tuple[Settings, list[Mistake]]:
        settings, mistakes = self._settings.read(game)
        unknown = self.library.unknown(settings.lists)
        if not self._forgiving or "LISTS" in self.overruled():
            self._refuse_unknown(unknown)
        elif unknown:
            settings.lists = tuple(name for name in settings.lists if name not in unknown)
            names = ", ".join(f'"{name}"' for name in unknown)
            text = f"settings.toml: {PREFIX}LISTS: no list is called {names}"
            untick = partial(self.save_settings, {"LISTS": settings.lists})
            mistakes.append(Mistake(text, "Untick it", untick))
        return settings, mistakes

    def _refuse_unknown(self, names: list[str]) -> None:
        if names:
            raise UserError(f'{PREFIX}LISTS: no list is called "{names[0]}"; fix or remove it')
