"""Measures what share of a core both windows take at 1920x1080, while each game is played.

    python -m tests.bench.window_load

It plays in real time, so it takes about four minutes.
"""

import random
import time

import pygame

from host_sim.play.window import Window
from tests.bench.tv import open_tv
from tests.table import FAME, POPS, RACE, configured, parsed, taps

SIZE = (1920, 1080)
#: {game: a script with its busiest screens}
PLAYS = {
    RACE: f"1 tap|2 team1|3 side|6 side|7 tap|8 hold|{taps('tap', 12, 3)}|15 hold"
    f"|{taps('tap', 18, 3)}|23 hold|{taps('tap', 27, 4, 2)}|58 tap|59 hold|63 tap|94 tap|99 tap",
    FAME: f"1 tap|{taps('tap', 3, 9, 3)}|34 tap|{taps('tap', 36, 9, 3)}",
    POPS: "1 tap|8 tap|15 side|20 hold|45 tap",
}


class Scripted(Window):
    def __init__(self, steps):
        super().__init__(configured())
        open_tv(self, SIZE)
        self.buttons.edges = parsed(steps).edges
        self._ends = self.buttons.edges[-1].ms + 1000

    def tick(self, timeout_ms):
        self.quitting = self.now() > self._ends
        super().tick(timeout_ms)


def share_of_a_core(game, steps):
    random.seed(1)
    window = Scripted(steps)
    used, began = time.process_time(), time.monotonic()
    window.play(game)
    share = (time.process_time() - used) / (time.monotonic() - began)
    assert window.canvas().size == window.room.canvas().size == SIZE, "the screen is too small"
    pygame.quit()
    return share


if __name__ == "__main__":
    for name, play in PLAYS.items():
        print(f"{name}: {share_of_a_core(name, play):.0%} of a core")
