"""What a linked buzzer is to show. It is worked out by the code that a buzzer runs when alone."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from game.files.settings import Settings
from game.interface import BUTTONS
from game.looks import SEGMENTS
from game.show.key_lights import KeyLights
from game.show.ring import Ring
from game.show.scene import Scene
from hal.link.protocol import encode
from hal.parts.page import Page
from host_sim.play.live import Strip


@dataclass(frozen=True)
class Parts:
    """What the buzzer has."""

    pixels: int
    brightness: int
    milliamps: int
    screen: bool
    clicks: bool
    keys: tuple[tuple[int, int], ...] = ()  # as in `Hal.keys`


def parts_from(fields: dict[str, object]) -> Parts:
    """A number that is missing or out of range is replaced by its minimum."""

    def number(name: str, least: int, most: int) -> int:
        value = fields.get(name)
        return value if isinstance(value, int) and least <= value <= most else least

    pixels = number("pixels", 0, 240)
    return Parts(
        pixels=pixels,
        brightness=number("brightness", 0, 100),
        milliamps=number("milliamps", 50, 10_000),
        screen=fields.get("screen") is True,
        clicks=fields.get("clicks") is True,
        keys=_keys_from(fields.get("keys"), pixels),
    )


def _keys_from(pairs: object, pixels: int) -> tuple[tuple[int, int], ...]:
    """The (pixel, button) pairs that a buzzer sent, or () unless each pixel appears once."""
    keys = []
    for pair in pairs if isinstance(pairs, list) else []:
        match pair:
            case [int(pixel), int(button)] if button < len(BUTTONS):
                keys.append((pixel, button))
    return tuple(keys) if sorted(pixel for pixel, _ in keys) == list(range(pixels)) else ()


@lru_cache(maxsize=8)
def sign(caption: str, button_line: str = "", colour: int = 0) -> Scene:
    """A scene that only shows a message, and perhaps a colour on the ring."""
    scene = Scene()
    scene.caption = caption
    scene.button_line = button_line
    scene.motion = SEGMENTS
    scene.segments = [colour]
    return scene


class Outputs:
    """Remembers what the buzzer was last sent, so that it gets only the newest changes."""

    def __init__(self, parts: Parts) -> None:
        self.parts = parts
        settings = Settings()
        settings.brightness = parts.brightness
        settings.max_milliamps = parts.milliamps
        self._strip = Strip(parts.pixels)
        self._ring = Ring(self._strip, settings) if parts.pixels else None
        if parts.keys:
            self._ring = KeyLights(self._strip, settings, parts.keys)
        self._page: Page | None = None
        self._sent: dict[str, object] = {}

    def paint(self, scene: Scene) -> None:
        """Makes the ring's next frame."""
        if self._ring:
            self._ring.paint(scene)
            self._strip.show()

    def repeat(self) -> None:
        """Makes the next `changes` send everything, in case a message was lost or damaged."""
        self._sent.clear()

    def changes(self, scene: Scene, muted: bool) -> bytes:
        """The messages that bring the buzzer up to date, with `scene` on its screen."""
        return b"".join(self._changes(scene, muted))

    def _changes(self, scene: Scene, muted: bool) -> Iterator[bytes]:
        wanted: dict[str, object] = {"mute": muted}
        if self._ring:
            wanted["ring"] = self._strip.shown
        if self.parts.screen:
            if not (self._page and self._page.is_of(scene)):
                self._page = Page(scene)
                self._page.lay_out(scene)
                self._sent.update(page=None, seconds=0)
            wanted |= {"page": _fields(self._page), "seconds": scene.seconds}
        for name, value in wanted.items():
            if value != self._sent.get(name):
                self._sent[name] = value
                yield encode(name, value)


def _fields(page: Page) -> dict[str, object]:
    if page.dark:
        return {"dark": True}
    return {"bar": page.bar, "lines": page.lines, "clock": [page.figures, *page.clock]}
