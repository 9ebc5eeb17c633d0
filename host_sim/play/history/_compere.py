"""While no clock runs, rereads players.txt, starts a new evening and asks the host's questions."""

from game.deck_of_fame import GUESTS
from game.engine.gestures import HOLD_MS
from game.interface import SIDE_BUTTON
from host_sim.party import saved_lists
from host_sim.play.commands import Command
from host_sim.play.history._playthrough import Playthrough, drawing_aside
from host_sim.play.live import LiveHal

_READ_PLAYERS_MS = 2000


class Compere:
    def __init__(self, hal: LiveHal) -> None:
        #: Whether this game has only just been dealt, so that the players could choose its deck.
        self.may_offer_deal = False
        self._hal = hal
        self._read_players_at = 0

    def attend(self, playing: Playthrough) -> None:
        hal = self._hal
        dialogue = hal.ui.dialogue
        is_clock_running = hal.scene.running and not dialogue.stopped
        if is_clock_running or dialogue.requests or dialogue.quitting:
            return
        if hal.clock() >= self._read_players_at:  # The file may have been edited by hand.
            self._read_players_at = hal.clock() + _READ_PLAYERS_MS
            hal.ui.evening.roster.read()
            playing.seat_players()
            hal.ui.evening.standings.end_if_stale()
        if hal.ui.evening.standings.is_new and not dialogue.question:
            self._begin_evening()
        elif self._is_side_held(playing):
            hal.ui.obey(Command.MORE)
        elif self.may_offer_deal and not dialogue.stopped:
            self.may_offer_deal = False
            if playing.deal_by_players():
                dialogue.ask(Command.DEAL)

    def _begin_evening(self) -> None:
        hal = self._hal
        dialogue = hal.ui.dialogue
        if hal.scene.winners:  # That game belongs to the last evening.
            dialogue.leave(Command.NEW_EVENING)
            return
        hal.ui.evening.standings.begin()
        with drawing_aside():
            has_guests = hal.party and saved_lists.is_own(hal.party, "names", GUESTS)
        if has_guests:
            dialogue.ask(Command.KEEP_GUESTS)

    def _is_side_held(self, playing: Playthrough) -> bool:
        """Holding the side button opens the menu, for a host who has no keyboard."""
        hal = self._hal
        if not (playing.record.steps and hal.ui.view.is_cardless) or hal.ui.dialogue.stopped:
            return False
        edge, _ = playing.record.steps[-1]
        is_down_alone = edge.button == SIDE_BUTTON and edge.closed and sum(hal.held) == 1
        return is_down_alone and hal.now() >= edge.ms + HOLD_MS
