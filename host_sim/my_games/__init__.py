"""Games of the user's own, on a laptop: where they are, their settings, and their mistakes."""

import traceback
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from game import games, own_games
from game.files.declared import LIST_FOLDERS, PREFIX
from game.files.settings import Settings
from game.files.settings_repair import nearest
from game.files.settings_values import shipped_settings
from game.rules import Game
from host_sim import UserError
from host_sim.my_games._declared import game_in as game_in
from host_sim.my_games._declared import ours as ours
from host_sim.my_games._lint import lint as lint


def look_in(*places: Path) -> None:
    """From now on, the user's games are those in these files and folders, and no others."""
    games.own_places[:] = map(str, places)


def choose(text: str, folder: Path | None) -> str:
    """The name of the game that `--game` means, or "". It looks in that file and in `folder`."""
    is_file = text.lower().endswith(".py")
    places = [Path(text)] if is_file else []
    if folder:
        places.append(folder)
    look_in(*places)
    try:
        name = check_name(str(Path(text))) if is_file else games.find(text)
    except own_games.GameError as error:
        raise UserError(error) from None
    if text and not name:
        raise UserError(
            f"{text!r} is not a game; use one of {', '.join(games.every())}, or a FILE.py"
        )
    return name


def check_name(path: str) -> str:
    """The name of the game in this file. Raises GameError if another game has that name."""
    own_games.read(path)
    name = own_games.name_of(path)
    taken = games.find(name)
    if taken in games.NAMES:
        raise own_games.GameError(f"{path}: {taken} is one of our games; rename the file")
    if (other := games.own().get(taken, path)) != path:
        raise own_games.GameError(f"{path}: it has the same name as {other}; rename one")
    return name


def load(name: str) -> type[Game]:
    """Runs the game's file. Raises UserError."""
    try:
        return games.load(name)
    except ValueError as error:
        raise UserError(error) from None


def declared(name: str) -> type[Game] | None:
    """The game, without running the user's file. None if it is wrong, or must be run."""
    with suppress(ValueError):
        return games.load(name) if name in games.NAMES else game_in(games.own()[name])
    return None


def folders(game: type[Game]) -> list[str]:
    """The game's list folders, main one first: a name such as "words", or its own folder's path."""
    return [game.own_file[:-3] if name == "own" else name for name in game.deals_from]


def deals_cards(game: type[Game]) -> bool:
    """False for a game that only keeps time, or only shows prompts."""
    return bool(game.deals_from) and game.deals_from[0] != "prompts"


def may_deal_from(game: type[Game]) -> Sequence[str]:
    """The folders that the game declares. A user's game that declares none could open any."""
    if game.deals_from and (not game.own_file or "deals_from" in vars(game)):
        return game.deals_from
    return ("own", *LIST_FOLDERS)


def claim(settings: Settings, loaded: Mapping[str, type[Game]] | None = None) -> None:
    """Gives each unclaimed setting to the first game that declares it, and reports the rest."""
    if not (settings.unclaimed or settings.unprefixed):
        return
    loaded = loaded or {}
    unreadable = []  # files whose settings cannot be known without running them
    for name in dict.fromkeys([*loaded, settings.game, *games.own(), *games.NAMES]):
        if not name:
            continue
        if name in games.NAMES:
            settings.claim(shipped_settings()[name])
        elif game := loaded.get(name) or declared(name):
            settings.claim(game.own_settings)
        else:
            unreadable.append(games.own()[name])
    for key, (place, _) in settings.unclaimed.items():
        if not own_games.mention(unreadable, key):
            fix = f"the nearest is {nearest(key.upper())}, or declare it in a game's own_settings"
            settings.problems.append(f"{place}: {PREFIX}{key.upper()} is not a setting; {fix}")


@contextmanager
def blamed(name: str) -> Iterator[None]:
    """Turns a fault in a game of the user's into a UserError. `name` is the game that starts."""
    own = games.own()
    try:
        yield
    except own_games.GameError as error:
        raise UserError(error) from None
    except Exception as error:
        files = [frame.filename for frame in traceback.extract_tb(error.__traceback__)]
        path = next((file for file in files if file in own.values()), own.get(name))
        # An OSError with no file name, such as a broken pipe, is not the game's fault.
        is_stream_error = isinstance(error, OSError) and error.errno and not error.filename
        if not path or is_stream_error or isinstance(error, UserError):
            raise
        raise UserError(own_games.blame(path, error)) from None
