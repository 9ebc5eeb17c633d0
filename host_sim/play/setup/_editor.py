"""What the page's tabs share: the party, a way to save to it, and the line of news."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from game import games
from game.files import folder
from game.files.declared import LIST_FOLDERS
from game.files.settings import Settings
from host_sim import UserError, my_games
from host_sim.party import Party
from host_sim.party.evening.players import Player
from host_sim.party.folder import Mistake, WriteError
from host_sim.play.setup._widgets import Widget

_Result = TypeVar("_Result")


class Editor:
    def __init__(
        self,
        party: Party,
        game: str,
        repaint: Callable[[], None] = lambda: None,
        paste: Callable[[str, str, str], None] = lambda kind, name, text: None,
    ) -> None:
        self.party = party
        #: A callback that shows the cards in some pasted text, and offers to add them to a list.
        self.paste = paste
        #: A callback that redraws the page while slow work blocks the window's loop.
        self.repaint = repaint
        self.changed = False
        self.news, self.is_bad = "", False
        #: Why a spare folder is in use, if one is.
        self.why_spare = ""
        self.settings = Settings()
        self.games = party.games.every()
        #: By folder of lists: the first game whose main folder it is.
        self.dealers = dict.fromkeys(LIST_FOLDERS, self.games[0])
        for dealer in reversed(self.games):
            if dealt_from := my_games.folders(dealer):
                self.dealers[dealt_from[0]] = dealer
        playing = my_games.declared(game) if game in games.every() else None
        main = next(iter(my_games.folders(playing)), "") if playing else ""
        #: The main folder of the game that is being played.
        self.kind = main if main in self.dealers else "words"
        self.deals_cards = playing is not None and my_games.deals_cards(playing)
        #: By folder: the names of its lists.
        self.lists: dict[str, list[str]] = {}
        self.mistakes: list[Mistake] = []
        #: For each change to whole lists, the latest last: their names, and what undoes it.
        self.undoable: list[tuple[str, Callable[[], None]]] = []
        with self.telling():
            self.refresh()

    @contextmanager
    def telling(self) -> Iterator[None]:
        """Shows a mistake that the user can fix as news, and carries on."""
        try:
            yield
        except (UserError, OSError) as error:
            self.say(error, bad=True)

    def say(self, news: object, bad: bool = False) -> None:
        text = str(news).replace("\nbuzzer: ", "; ")
        self.news, self.is_bad = text[:1].upper() + text[1:], bad

    def refresh(self) -> None:
        self.lists = {
            place: [Path(path).stem for path in folder.paths(place)] for place in self.dealers
        } | self.party.library.names()
        self.settings = self.party.settings()
        self.party.evening.roster.read()
        self.mistakes = self.party.mistakes()

    def save(self, write: Callable[[], _Result]) -> _Result:
        """If the party folder cannot be written, it saves in a spare folder from now on."""
        try:
            result = write()
        except WriteError as error:
            if self.why_spare:
                raise
            self.party.folder.move_to_spare()
            self.why_spare = str(error)
            self.party.messages.warn(
                f"{error}; to have this set-up again, use --party {self.party.folder.path}"
            )
            result = write()
        self.changed = True
        return result

    def remember(self, choice: str, value: object) -> None:
        self.party.evening.choices.set(choice, value)
        self.party.evening.store.sync()

    def save_players(self, players: Sequence[Player]) -> None:
        self.save(lambda: self.party.evening.roster.save(players))

    def check_not_overruled(self, *keys: str) -> None:
        if any(key in self.party.overruled() for key in keys):
            raise UserError("the file given with --settings sets this; change it there")

    def set(self, key: str, value: str | int | list[str] | None) -> None:
        self.check_not_overruled(key)
        self.save(lambda: self.party.save_settings({key: value}))
        self.refresh()


class Tab:
    """One tab of the page."""

    title = ""
    #: The folder of lists that it shows, if any. A file that is dropped on it goes there.
    kind = ""
    #: A tab sets this to move the focus, and the page then clears it.
    wants_focus: Widget | None = None

    def widgets(self) -> list[Widget]:
        """Its widgets, in the order in which the Tab key visits them."""
        raise NotImplementedError

    def go_back(self) -> bool:
        """Handles Esc. False if Esc should leave the page."""
        return False

    def check(self) -> None:
        """Raises UserError if a choice cannot be saved as it is."""
