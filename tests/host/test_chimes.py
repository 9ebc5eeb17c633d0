"""When the laptop's own short sounds are played."""

import pytest

from host_sim.play.plug import Chime, Plug
from tests.host.test_show import ROUND, Evening
from tests.table import FAME, PHRASE, RACE, taps


class Listener(Plug):
    def __init__(self, evening):
        self.heard = []
        self._evening = evening
        evening.hal.plugs.append(self)

    def chime(self, chime):
        self.heard.append((self._evening.ms // 1000, chime))


def heard(steps, game, is_muted=False, **settings):
    evening = Evening(steps, game, **settings)
    evening.hal.sounds.is_muted = is_muted
    listener = Listener(evening)
    evening.at(40)
    return listener.heard


def test_chart_race_has_a_reveal_and_a_steal_but_none_as_a_hum_begins():
    """The guess at 29 seconds brings up the kazoo."""
    assert heard(ROUND, RACE) == [(27, Chime.REVEAL), (31, Chime.REVEAL), (33, Chime.STEAL)]


@pytest.mark.parametrize(("is_muted", "seconds"), [(False, [2, 3, 7, 8, 13]), (True, [])])
def test_deck_of_fame_has_a_reveal_except_while_the_mimes_are_hummed(is_muted, seconds):
    steps = f"{taps('tap', 1, 3)}|{taps('tap', 6, 3)}|{taps('tap', 11, 3)}"
    expected = [(second, Chime.REVEAL) for second in seconds]
    assert heard(steps, FAME, is_muted, deck_size=2) == expected


def test_the_champions_are_cheered():
    evening = Evening(taps("team1", 1, 7), PHRASE)
    listener = Listener(evening)
    evening.at(15)
    evening.hal.menus.end_evening()
    evening.at(16)
    assert listener.heard == [(15, Chime.CHAMPIONS)]
