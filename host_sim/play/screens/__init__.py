"""A stack of screens, with the game at the bottom.

The top one takes the input and gives the picture. The game's time runs only while that is the game.
"""

from host_sim.play.screens._stack import GameScreen, Help, Pause, Screen, Screens, Sign
from host_sim.play.screens.finale import Finale
from host_sim.play.screens.menu import Menu, MenuAction
from host_sim.play.screens.question import Answer, Question

__all__ = [
    "Answer",
    "Finale",
    "GameScreen",
    "Help",
    "Menu",
    "MenuAction",
    "Pause",
    "Question",
    "Screen",
    "Screens",
    "Sign",
]
