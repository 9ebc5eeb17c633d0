"""The laptop's side of each game: its line on the menu, its turns, its deal and its picture.

Events, presses and commands may change it. Drawing never does.
"""

from game.rules import Game
from host_sim.play.hosted._any_game import HostedGame
from host_sim.play.hosted.boxed import HostedTimesUp, HostedTopOfThePops
from host_sim.play.hosted.catch_phrase import HostedCatchPhrase
from host_sim.play.hosted.chart_race import HostedChartRace
from host_sim.play.hosted.deck_of_fame import HostedDeckOfFame

__all__ = ["HOSTED", "HostedGame", "hosting"]

#: In the menu's order.
HOSTED = (HostedChartRace, HostedDeckOfFame, HostedCatchPhrase, HostedTopOfThePops, HostedTimesUp)


def hosting(game: type[Game]) -> type[HostedGame]:
    """A user's game that is built on one of ours is hosted as that one is."""
    return next((hosted for hosted in HOSTED if issubclass(game, hosted.game_class)), HostedGame)
