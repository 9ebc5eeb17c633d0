"""The interface between the loop and the hardware."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, Protocol

    from game.show.scene import Scene

    #: Takes (button, closed, time).
    OnEdge = Callable[[int, bool, int], None]

    class Pixels(Protocol):
        """The part of `neopixel.NeoPixel` that the ring uses. Colours are 0xRRGGBB."""

        def __len__(self) -> int: ...
        def __setitem__(self, index: int, colour: int) -> None: ...
        def fill(self, colour: int) -> None: ...
        def show(self) -> None: ...


BIG_BUTTON, SIDE_BUTTON, TEAM1_BUTTON, TEAM2_BUTTON = range(4)
#: For each button: its name in scripts, and the setting that holds its pin.
BUTTONS = (
    ("big", "BUTTON_PIN"),
    ("side", "SIDE_PIN"),
    ("team1", "TEAM1_PIN"),
    ("team2", "TEAM2_PIN"),
)
#: A HAL with a mouse reports a press of the fake button FIRST_OPTION + n to mark option n.
FIRST_OPTION = 100
PINS = tuple(pin for _, pin in BUTTONS)
PINS += ("PIXEL_PIN", "PIEZO_PIN", "SDA_PIN", "SCL_PIN", "POWER_PIN")
CLICK_HZ = 3520
CLICK_MS = 20
FLASH_MS = 60
WAITING_COLOUR = 0x101010
VOLUMES = {"loud": 100, "quiet": 30, "mute": 0}  # Each is a percentage of BUZZER_VOLUME.


def loudness(volume: int) -> float:
    """A volume of 0 to 100 as a share of full drive, curved the way that the ear hears it."""
    return (volume / 100) ** 2


def spin(pixels: Pixels, place: int) -> None:
    """Shows that the buzzer is busy: three dim pixels, which move as `place` counts up."""
    pixels.fill(0)
    for index in range(place, place + 3):
        pixels[index % len(pixels)] = WAITING_COLOUR
    pixels.show()


class Hal:
    """A back end supplies `now`, `poll` and `wait`, and whichever outputs it has."""

    #: Whether it runs in real time. If not, the loop skips output and jumps between deadlines.
    live = True
    #: Whether its sound comes from a piezo, which wants higher tunes than a speaker.
    piezo = False
    #: Whether it is slow enough that the game should work ahead while the big button is down.
    works_ahead = False
    #: Whether this start follows the end of a link to a laptop. If so, no jingle plays.
    was_linked = False
    pixels: Pixels | None = None
    #: For pixels under keys: (pixel, button) pairs in ring order. An unused key's button is -1.
    keys: Sequence[Sequence[int]] = ()
    #: What is to be shown now. The loop sets it, and keeps it up to date.
    scene: Scene | None = None

    def __init__(self) -> None:
        #: Which buttons are down, as of the last edge handed over.
        self.held = [False] * len(BUTTONS)
        #: Queued messages for the user. The loop passes each to `warn`, and blinks the ring.
        self.warnings: list[str] = []

    def now(self) -> int:
        """Milliseconds since the start. They never wrap."""
        raise NotImplementedError

    def poll(self, on_edge: OnEdge) -> None:
        """Call `on_edge` for every queued edge, oldest first."""
        raise NotImplementedError

    def wait(self, until: int) -> bool:
        """Return at `until`, or sooner for an edge. False ends the loop."""
        raise NotImplementedError

    def edge_waiting(self) -> bool:
        """Whether an edge is queued. A back end that cannot tell quickly returns False."""
        return False

    def acknowledge(self) -> None:
        """Click and light up, for a press that came while the game is still loading."""

    def show_working(self) -> None:
        """Called many times a second while long work, such as a deal, keeps the loop waiting."""

    def show(self, scene: Scene) -> bool:
        """Do a few milliseconds of drawing, and say whether there is more to do."""
        return False

    def has_screen(self) -> bool:
        """By default, true if the back end overrides `show`."""
        return type(self).show is not Hal.show

    def turn_down(self, percent: int) -> None:
        """Play at this share of the volume in the settings."""

    def tone(self, hz: int) -> None:
        """Sound `hz` until told otherwise. 0 is silence."""

    def power(self, on: bool) -> None:
        """Wake up, or save what power can be saved."""

    def protect(self, in_play: bool) -> None:
        """Turn off auto-reload while a clock runs or a score is at stake."""

    def report(self, ms: int, event: str, left_ms: int, text: str) -> None:
        out, scene = self.line_stream(), self.scene
        if out is None:
            return
        # It is printed in pieces, because a formatted string would allocate.
        print(ms, " ms: ", event, " " if text else "", text, sep="", end="", file=out)
        if scene and scene.event_team:
            print(" team", scene.event_team, end="", file=out)
        if scene and event == "score":
            print("", scene.scores, end="", file=out)
        if scene and scene.event_details:
            print("", scene.event_details, end="", file=out)
        if left_ms:
            print(",", left_ms, "ms left", end="", file=out)
        print("" if out is sys.stdout else "\r", file=out)  # Only stdout adds a terminal's CR.

    def warn(self, problem: str) -> None:
        out = self.line_stream()
        if out is not None:
            print("Warning: ", problem, "" if out is sys.stdout else "\r", sep="", file=out)

    def line_stream(self) -> Any:
        """Where the next line is to be printed, or None if it must be dropped."""
        return sys.stdout

    def wants_choice(self) -> bool:
        """Whether the player is asking, at power-on, to choose a game."""
        return self.held[BIG_BUTTON]

    def was_stuck(self) -> bool:
        """Whether the last run hung, and had to be reset."""
        return False

    def recall(self) -> str:
        """The text last given to `remember`, or ""."""
        return ""

    def remember(self, name: str) -> None:
        """Keep up to 32 ASCII characters through a power cut, where that can be done."""

    def record(self) -> str:
        """The line last given to `save_record`, or what a power cut has left of it."""
        return ""

    def save_record(self, line: str) -> None:
        """Save up to 128 ASCII characters of game state, separately from `remember`."""
