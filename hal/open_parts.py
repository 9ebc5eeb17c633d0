"""Opens each part on its pins. A part that fails is reported, and left out."""

from __future__ import annotations

import board
from digitalio import DigitalInOut

from game import _exists
from game.interface import BUTTONS
from hal import boards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def wire(
    named: dict[str, str], defaults: dict[str, str], warn: Callable[[str], None]
) -> dict[str, Any]:
    """The pin for each setting's key. A part with no usable pin is left out."""
    given, refused = boards.assign_pins(named, defaults, _pin_called)
    for key, name, holder in refused:
        cause = f"{name} already has another job" if holder else f"this board has no pin {name}"
        warn(f"BUZZER_{key}: {cause}")
    return {key: boards.find_pin(given[key], _pin_called) for key in given}


def _pin_called(name: str) -> Any:
    """`name` is in capitals, but a few boards spell their pins in mixed case."""
    if hasattr(board, name):
        return getattr(board, name)
    for known in dir(board):
        if known.upper() == name:
            return getattr(board, known, None)
    return None


class PartOpener:
    """Each method returns a part, or None. Opened parts are added to `parts`, to close later."""

    def __init__(
        self, named: dict[str, str], parts: list[Any], warn: Callable[[str], None]
    ) -> None:
        self.board = boards.find(board.board_id)
        self._named = named
        self._parts = parts
        self._warn = warn
        self._pins = wire(named, self.board.pins, warn)

    def power_switch(self) -> DigitalInOut | None:
        def open_switch(pin: Any) -> DigitalInOut:
            switch = DigitalInOut(pin)
            switch.switch_to_output(True)
            return switch

        return self._add("the power pin", open_switch, "POWER_PIN")  # type: ignore[no-any-return]

    def buttons(self) -> list[tuple[int, Any]]:
        """Lists (button, pin). Each pin is tried alone first, as one bad pin makes keypad fail."""
        claims = {}
        for button, (name, key) in enumerate(BUTTONS):
            claim = self._open(f"the {name} button", lambda pin: (pin, DigitalInOut(pin)), key)
            if claim:
                claims[button] = claim
        for _, line in claims.values():
            line.deinit()
        found = [(button, claims[button][0]) for button in sorted(claims)]
        if self.board.more_keys:
            from hal.parts import keys

            taken = list(self._pins.values()) + [pin for _, pin in found]
            found += keys.spare_keys(self.board, self._named, taken, _pin_called)
        return found

    def lit_keys(self, buttons: list[tuple[int, Any]], pixels: Any) -> list[tuple[int, int]]:
        """The value for `Hal.keys`. It is empty unless the board's own lit keys are in use."""
        if not pixels or len(pixels) != len(self.board.path) or "PIXEL_PIN" in self._named:
            return []
        from hal.parts import keys

        return keys.lit_keys(self.board, buttons, _pin_called)

    def ring(self, count: int, order: str) -> Any:
        def open_ring(pin: Any) -> Any:
            pixels = self._driver()(pin, count or self.board.pixel_count, order)
            pixels.show()  # A Pi's driver fails only now.
            return pixels

        return self._add("light", open_ring, "PIXEL_PIN")

    def piezo(self, loudness: float, active_low: bool) -> Any:
        def open_piezo(pin: Any) -> Any:
            from hal.parts.piezo import Piezo

            return Piezo(pin, loudness, active_low)

        return self._add("sound", open_piezo, "PIEZO_PIN")

    def amplifier(self, loudness: float) -> Any:
        def open_amplifier() -> Any:
            from hal.parts.amplifier import Amplifier

            return Amplifier([getattr(board, name) for name in self.board.i2s_pins], loudness)

        return self._add("sound", open_amplifier) if self.board.i2s_pins else None

    def screen(self, warn: Callable[[str], None], chip: str = "ssd1306") -> Any:
        is_named = "SDA_PIN" in self._named or "SCL_PIN" in self._named

        def open_own_screen() -> Any:
            from hal.parts.own_screen import OwnScreen

            return OwnScreen(warn)

        def open_screen(sda: Any, scl: Any) -> Any:
            from hal.parts.i2c import find_screen

            try:
                found = find_screen(sda, scl)
            except ValueError:  # These pins have no bus, as on a Pi until I2C is turned on.
                if is_named:
                    raise
                return None
            if not found:
                return None
            if chip == "sh1106":
                from hal.parts.sh1106 import Sh1106

                return Sh1106([sda, scl], found, warn)
            from hal.parts.screen import Screen

            return Screen([sda, scl], found, warn)

        if self.board.screen and not is_named:
            return self._add("the screen", open_own_screen)
        return self._add("the screen", open_screen, "SDA_PIN", "SCL_PIN")

    def _driver(self) -> Callable[[Any, int, str], Any]:
        """The neopixel library if the drive has it, or else our own few lines."""
        try:
            from neopixel import NeoPixel

            return lambda pin, count, order: NeoPixel(
                pin, count, pixel_order=order, auto_write=False
            )
        except Exception as error:
            places = ("neopixel", "lib/neopixel")
            if any(_exists(place + suffix) for place in places for suffix in ("", ".py", ".mpy")):
                from hal.fault_report import blame_library

                self._warn(blame_library("neopixel", error))
        from hal.parts.pixels import Pixels

        return Pixels

    def _add(self, what: str, opener: Callable[..., Any], *keys: str) -> Any:
        part = self._open(what, opener, *keys)
        if part is not None:
            self._parts.append(part)
        return part

    def _open(self, what: str, opener: Callable[..., Any], *keys: str) -> Any:
        """Opens a part on the pins that the settings name, or else on the board's defaults."""
        if not all(key in self._pins for key in keys):
            return None
        pins = [self._pins[key] for key in keys]
        try:
            if any(key in self._named for key in keys):
                try:
                    return opener(*pins)
                except Exception as error:
                    self._warn(f"BUZZER_{' or BUZZER_'.join(keys)}: {error}")
                if not all(key in self.board.pins for key in keys):
                    return None
                pins = [getattr(board, self.board.pins[key]) for key in keys]
            return opener(*pins)
        except Exception as error:
            self._warn(f"playing without {what}: {error}")
            return None
