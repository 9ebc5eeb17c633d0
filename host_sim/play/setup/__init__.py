"""The set-up page: players, teams, rules, lists, famous names, the buttons and the buzzer."""

from host_sim.play.setup._guests import clear_guests
from host_sim.play.setup._screen import SetUp

__all__ = ["SetUp", "clear_guests"]
