"""Each game's view adds its public details to the picture, such as whose turn it is.

A view never changes the game's state.
"""

from game.rules import Game
from host_sim.party.evening.turns import Lineup
from host_sim.play.views._view import View
from host_sim.play.views.catch_phrase import PhraseView
from host_sim.play.views.chart_race import RaceView
from host_sim.play.views.deck_of_fame import ChoiceView, FameView

__all__ = ["View", "view_of"]


def view_of(game: Game, lineup: Lineup, first_team: int) -> View:
    """A user's game that is built on one of ours gets that game's view."""
    for view in (RaceView, FameView, PhraseView, ChoiceView):
        if isinstance(game, view.game_class):
            return view(game, lineup, first_team)
    return View(game, lineup, first_team)
