"""Paints the scene on pixels that light a grid of keys, as if they were a ring."""

from __future__ import annotations

from game import looks
from game.show.ring import CHEER_MS, FULL, SCORE_MS, SELF_TEST_MS, Ring

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from game.files.settings import Settings
    from game.interface import Pixels
    from game.show.scene import Scene

#: The colour of each button's keys: big, side, team 1 and team 2.
JOB_COLOURS = (looks.YELLOW, looks.WHITE, looks.TEAM_COLOURS[0], looks.TEAM_COLOURS[1])
GLOW = FULL // 3
#: After each of these events, its animation plays this long before the keys glow again.
SHOWN_MS = {"power_on": SELF_TEST_MS, "score": SCORE_MS, "winner": CHEER_MS}


class KeyLights(Ring):
    def __init__(self, pixels: Pixels, settings: Settings, keys: Sequence[Sequence[int]]) -> None:
        """`keys` is as in `Hal.keys`."""
        super().__init__(_Path(pixels, [pixel for pixel, _ in keys]), settings)
        self._grid = pixels
        self._jobs = [0] * len(keys)
        for pixel, button in keys:
            if button >= 0:
                self._jobs[pixel] = self._shade(JOB_COLOURS[button], GLOW)

    def _paint_moment(self, scene: Scene) -> None:
        busy_until = max(scene.warning_ends, scene.event_at + SHOWN_MS.get(scene.event, 0))
        if scene.length or scene.hold or scene.alarm or scene.now < busy_until:
            super()._paint_moment(scene)
            return
        for pixel in range(len(self._jobs)):
            self._grid[pixel] = self._jobs[pixel]


class _Path:
    """The same pixels in another order."""

    def __init__(self, pixels: Pixels, order: list[int]) -> None:
        self._grid = pixels
        self._order = order

    def __len__(self) -> int:
        return len(self._order)

    def __setitem__(self, index: int, colour: int) -> None:
        self._grid[self._order[index]] = colour

    def fill(self, colour: int) -> None:
        self._grid.fill(colour)

    def show(self) -> None:
        self._grid.show()
