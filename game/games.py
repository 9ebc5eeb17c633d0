"""The list of games. Each is the file of the same name, imported only when it is played."""

from __future__ import annotations

import sys

from game import _exists

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.rules import Game

NAMES = ("top-of-the-pops", "times-up", "catch-phrase", "deck-of-fame", "chart-race")
DEFAULT = NAMES[0]
OWN_FOLDER = "my_games"
#: The folders and files that hold the user's own games.
own_places = [OWN_FOLDER]


def own() -> dict[str, str]:
    """The paths of the user's own games, keyed by name. Built-in names are left out."""
    if not any(map(_exists, own_places)):
        return {}
    from game.own_games import files

    return {name: path for name, path in files(own_places).items() if not _match(name, NAMES)}


def every() -> list[str]:
    return list(NAMES) + sorted(own())


def find(text: str) -> str:
    """The game that `text` names, ignoring case, spaces and punctuation; or ""."""
    if not text or text.lower() in NAMES:
        return text.lower()
    return _match(text, NAMES) or _match(text, tuple(own()))


def after(name: str) -> str:
    names = every()
    if name not in names:
        return names[0]
    return names[(names.index(name) + 1) % len(names)]


def module_of(name: str) -> str:
    return "game." + name.replace("-", "_")


def load(name: str) -> type[Game]:
    """Import a game's class. Raises ValueError if its table is wrong."""
    path = None if name in NAMES else own().get(name)
    if path:
        from game import own_games

        return own_games.load(path)
    __import__(module_of(name))
    game: type[Game] = sys.modules[module_of(name)].GAME
    # Deploy has checked our own games, and a Pico W has no room to check them again.
    if sys.implementation.name == "cpython":
        from game.engine.checks import check

        check(name, game)
    return game


def _match(text: str, names: tuple[str, ...]) -> str:
    letters = _letters(text)
    for name in names:
        if letters == _letters(name):
            return name
    return ""


def _letters(text: str) -> str:
    text = text.lower().replace("-", "")
    if text.isalpha():
        return text
    return "".join([letter for letter in text if letter.isalpha() or letter.isdigit()])
