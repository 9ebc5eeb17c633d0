"""A linked buzzer whose pixels light its keys."""

import pytest

from host_sim.play.link._outputs import parts_from
from tests.link.rig import Pair

KEYS = [(1, 1), (3, 0), (2, 0), (0, 2)]


def test_the_laptop_paints_the_jobs_and_drains_along_the_path():
    pair = Pair(parts={"count": 4, "keys": KEYS}).run_to(1500)
    team1, side, big, also_big = pair.buzzer.pixels.shown
    assert len({team1, side, big, 0}) == 4 and big == also_big
    pair.play("2 tap|11 end")
    assert [bool(colour) for colour in pair.buzzer.pixels.shown] == [False, True, False, True]


@pytest.mark.parametrize(
    "keys", [None, 7, "ab", [[0, 0]], [[0, 0], [0, 1]], [[0, 0], [2, 0]], [[0, 0], [1, 4]], [0, 1]]
)
def test_keys_that_do_not_fit_the_pixels_leave_a_plain_ring(keys):
    assert parts_from({"pixels": 2, "keys": keys}).keys == ()
    assert parts_from({"pixels": 2, "keys": [[1, 3], [0, -1]]}).keys == ((1, 3), (0, -1))
