"""Paints the scene on the ring, within the brightness and the current budget."""

from __future__ import annotations

from game import looks
from game.engine.clock import FINALE_MS
from game.events import meaning

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from game.files.settings import Settings
    from game.interface import Pixels
    from game.show.scene import Scene

FULL = 255
CHANNEL_MA = 20  # One colour of one pixel draws this much at FULL.
DARK_PIXEL_MA = 1

SELF_TEST_MS = 800
BREATH_MS = 4000
PIPS_MS = 500
SCORE_MS = 2000
CHEER_MS = 7000


class Ring:
    def __init__(self, pixels: Pixels, settings: Settings) -> None:
        self._pixels = pixels
        self._count = count = len(pixels)
        self._brightness = settings.brightness * FULL // 100
        spare_ma = max(0, settings.max_milliamps - count * DARK_PIXEL_MA)
        self._allowance = spare_ma * FULL * FULL // (CHANNEL_MA * count)
        # Precomputed, so that the flash after a press is not delayed.
        self.white = self._shade(looks.WHITE)

    def paint(self, scene: Scene) -> None:
        """Fill in the pixels. The caller shows them."""
        if scene.asleep:
            self._pixels.fill(0)
        elif scene.ignored and scene.now < scene.ignored_at + PIPS_MS:
            self._paint_moment(scene)
            self._arc(self._shade(looks.VIOLET), 0, self._count, (self._count + 3) // 4)
        elif scene.flash:
            self._pixels.fill(self.white)
        else:
            self._paint_moment(scene)

    def _paint_moment(self, scene: Scene) -> None:
        count = self._count
        age = scene.now - scene.event_at
        self._pixels.fill(0)
        if scene.hold:
            self._arc(self._shade(looks.AMBER), 0, (scene.hold * count + 99) // 100)
        elif scene.alarm:
            self._paint_alarm(scene, age)
        elif scene.event == "power_on" and age < SELF_TEST_MS:
            self._arc(self.white, 0, min(count, 1 + age * count // (SELF_TEST_MS - 100)))
        elif scene.now < scene.warning_ends and not scene.length:
            self._paint_warning(scene)
        elif scene.winners:
            self._paint_winners(scene, age)
        elif scene.event == "score" and age < SCORE_MS and scene.event_team and not scene.length:
            points = min(count, scene.scores[scene.event_team - 1])
            colour = looks.TEAM_COLOURS[scene.event_team - 1]
            self._pixels.fill(self._shade(colour, FULL // 32))
            self._arc(self._shade(colour), 0, points)
        elif scene.segments:
            self._paint_segments(scene.segments)
        elif scene.motion == looks.BREATHE:
            self._breathe(scene.colour, age)
        elif scene.motion == looks.SPIN:
            self._spin(scene.colour, age)
        else:
            self._paint_time(scene, age)

    def _paint_alarm(self, scene: Scene, age: int) -> None:
        if age % 400 < 240:
            self._pixels.fill(self._shade(meaning(scene.alarm, scene.own_events).alarm))

    def _paint_warning(self, scene: Scene) -> None:
        if (scene.warning_ends - scene.now) % 500 < 250:
            self._arc(self._shade(looks.YELLOW), 0, self._count, 2)

    def _paint_winners(self, scene: Scene, age: int) -> None:
        """Tied teams take turns. Even teams spin the other way, for colour-blind players."""
        team = scene.winners[age // 1000 % len(scene.winners)]
        if scene.event == "winner" and age < CHEER_MS:
            self._spin(looks.TEAM_COLOURS[team - 1], 2 * age if team % 2 else -2 * age)
        else:
            self._breathe(looks.TEAM_COLOURS[team - 1], age)

    def _paint_time(self, scene: Scene, age: int) -> None:
        count = self._count
        left, length = scene.left, scene.length
        lit = (left * count + length - 1) // length if left else count
        if scene.motion == looks.SPARKLE:
            turn = age // 250 % 2
            self._arc(self._shade(scene.colour, FULL // 8), 0, lit)
            self._arc(self._shade(scene.colour), turn, lit - turn, 2)
            return

        # The arc starts at `first`. `tip` is the next pixel to go dark.
        if scene.motion == looks.DRAIN:
            first, tip = 0, lit - 1
        elif scene.motion == looks.DRAIN_BACK:
            first = tip = 1 - lit
        else:  # The arc is centred on the top, and loses a pixel from each end in turn.
            first = -(lit // 2)
            tip = first + lit - 1 if lit % 2 else first
        counting = scene.running and left > 0
        level = FULL
        if counting and left <= FINALE_MS:
            level = 80 + (left - 1) % 500 * 175 // 500
        self._arc(self._shade(scene.colour, level), first, lit)
        if counting and lit > 1:
            tip_left = left * count - (lit - 1) * length  # from 1 to `length`
            self._pixels[tip] = self._shade(scene.colour, 1 + tip_left * (level - 1) // length)

    def _paint_segments(self, colours: Sequence[int]) -> None:
        first = 0
        for part in range(len(colours)):
            end = ((part + 1) * self._count + len(colours) - 1) // len(colours)
            if colours[part]:
                self._arc(self._shade(colours[part]), first, end - first)
            first = end

    def _breathe(self, colour: int, age: int) -> None:
        level = 10 + 140 * abs(age % BREATH_MS - BREATH_MS // 2) // BREATH_MS
        self._pixels.fill(self._shade(colour, level))

    def _spin(self, colour: int, age: int) -> None:
        count = self._count
        self._arc(self._shade(colour), age % 1000 * count // 1000 - count, (count + 2) // 3)

    def _arc(self, colour: int, first: int, length: int, stride: int = 1) -> None:
        pixels = self._pixels
        end = first + length
        while first < end:  # A range() with a variable step would allocate.
            pixels[first] = colour
            first += stride

    def _shade(self, colour: int, level: int = FULL) -> int:
        """`colour` at `level`, dimmed so that even a whole ring of it is within the budget."""
        colour = looks.as_number(colour)
        red = colour >> 16
        green = colour >> 8 & FULL
        blue = colour & FULL
        ceiling = min(self._brightness, self._allowance // max(1, red + green + blue))
        level = (level * ceiling + FULL - 1) // FULL
        return red * level // FULL << 16 | green * level // FULL << 8 | blue * level // FULL
