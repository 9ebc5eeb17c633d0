"""`--words` and `--column` at the command line."""

import re
import sys
from collections.abc import Sequence

from game import games, own_games
from host_sim import UserError, lists

_OWN = "own"  # the lists beside a game of the user's own
#: The folders that each game deals from. `--words` stands in for the first.
_FOLDERS_OF = {
    "times-up": (),
    "top-of-the-pops": ("prompts",),
    "catch-phrase": ("words",),
    "deck-of-fame": ("names",),
    "chart-race": ("artists", "prompts"),
}


def asker() -> lists.Ask | None:
    """None if there is nobody to ask."""
    return _ask if all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)) else None


def folders_of(game: str) -> tuple[Sequence[str], Sequence[str]]:
    """Those that `--words` stands in for, and the others that the game deals from."""
    if game in _FOLDERS_OF:
        return _FOLDERS_OF[game][:1], _FOLDERS_OF[game][1:]
    if game not in games.own():
        return lists.FOLDERS, ()
    source = own_games.read(games.own()[game])
    named = [name for name in lists.FOLDERS if re.search(f"['\"]{name}['\"]|{name}_folder", source)]
    built_on = [
        kinds[0]
        for ours, kinds in _FOLDERS_OF.items()
        if kinds and ours.replace("-", "_") in source
    ]
    return [_OWN, *named, *built_on], ()


def _ask(question: lists.Question) -> list[str]:
    choices = {str(number): name for number, name in enumerate(question.samples, 1)}
    print(f"{question.source}: {question.text}")
    for number, name in choices.items():
        print(f"  {number}. {name}: {question.samples[name]}")
    usual = " ".join(number for number, name in choices.items() if name in question.likeliest)
    while True:
        try:
            typed = input(f"Type a number, or several for parts of one entry [{usual}]: ")
        except EOFError:
            raise UserError("there was no answer; choose with --column NAME") from None
        numbers = dict.fromkeys(typed.replace(",", " ").split())
        if all(number in choices for number in numbers):
            return [choices[number] for number in numbers]
