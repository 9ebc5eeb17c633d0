"""The list of games. The first is the default."""

from __future__ import annotations

from game.catch_phrase import CatchPhrase
from game.rules import Game
from game.times_up import TimesUp
from game.top_of_the_pops import TopOfThePops

GAMES: tuple[type[Game], ...] = (TopOfThePops, TimesUp, CatchPhrase)


def find(name: str) -> type[Game] | None:
    """The game called `name`, whatever its case, spaces and punctuation."""
    for game in GAMES:
        if _letters(name) == _letters(game.name):
            return game
    return None


def after(game: type[Game]) -> type[Game]:
    return GAMES[(GAMES.index(game) + 1) % len(GAMES)]


def _letters(name: str) -> list[str]:
    return [letter for letter in name.lower() if letter.isalpha() or letter.isdigit()]
