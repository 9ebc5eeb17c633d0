"""The two games that only keep time for a boxed game."""

from game.times_up import TimesUp
from game.top_of_the_pops import TopOfThePops
from host_sim.play.hosted._any_game import HostedGame


class HostedTopOfThePops(HostedGame):
    game_class = TopOfThePops
    blurb = "The clock for its Buzzer Battles and Artist Rounds"
    needs = "the boxed game"


class HostedTimesUp(HostedGame):
    game_class = TimesUp
    blurb = "The clock for its turns, which carries the leftover time on"
    needs = "the boxed game"
