"""The set-up page: teams, players, times, lists, the guests' names, the buttons and the buzzer."""

from host_sim.play.setup._guests import clear_guests
from host_sim.play.setup._page import BUZZER_PRESS, SetUpPage

__all__ = ["BUZZER_PRESS", "SetUpPage", "clear_guests"]
