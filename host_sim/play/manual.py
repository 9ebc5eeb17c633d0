"""A game's rules, as the help shows them: its docstring, with the times that are set."""

import sys
from typing import NamedTuple

from game.files.declared import DECLARED
from game.files.settings import Settings, own_setting
from game.rules import Game
from host_sim import counted, my_games
from host_sim.play.drawing.picture import printable


class Manual(NamedTuple):
    title: str = ""
    text: str = ""  # Each paragraph is one line, so that it can be wrapped anew.
    team_buttons: bool = False


def of_game(game: type[Game], settings: Settings) -> Manual:
    docstring = game.own_manual if game.own_file else sys.modules[game.__module__].__doc__
    paragraphs = (docstring or game.title).strip().split("\n\n")
    text = "\n".join(printable(" ".join(paragraph.split())) for paragraph in paragraphs)
    values = {key.lower(): getattr(settings, key.lower()) for key in DECLARED}
    values |= {key: own_setting(settings, game.own_settings, key) for key in game.own_settings}
    text = _with_last_line(text, game, values) if game.own_file else _filled_in(text, values)
    return Manual(printable(game.title), text, game.team_buttons)


def of_name(name: str, title: str, settings: Settings) -> Manual:
    """For a game on the menu. One of the user's is read, but not run."""
    game = my_games.declared(name)
    if not game:
        return Manual(title, "Choose this game, and its rules will be here.")
    return of_game(game, settings)


def _filled_in(text: str, values: dict[str, int]) -> str:
    cards = values.get("cards_to_win")
    goal = f"{counted(cards, 'card')} of any kind" if cards else "an artist of every category"
    side = "You cannot skip: the side button is for an illegal clue, and ends the turn."
    if values["round1_skips"]:
        side = "The side button skips."
    return text.format(goal=goal, side_in_round_1=side, **values)


def _with_last_line(text: str, game: type[Game], values: dict[str, int]) -> str:
    """A user's docstring has no places for the settings, so they follow it."""

    def number(declared: int | str) -> int:
        return values[declared] if isinstance(declared, str) else declared

    facts = []
    if not game.secret_clock:
        for event, seconds in game.clocks.items():
            facts.append(f"{event.replace('_', ' ')}, {number(seconds)} seconds")
    if goal := number(game.points_to_win):
        facts.append(f"first to {goal}")
    return f"{text}\nAs set now: {printable('; '.join(facts))}." if facts else text
