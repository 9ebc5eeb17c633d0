"""What CircuitPython and Blinka share: the ring, the sound, the screen and the power switch."""

from __future__ import annotations

import sys
import time

from game import FROM_SOURCE, EachImport, unload
from game.interface import BIG_BUTTON, CLICK_HZ, WAITING_COLOUR, Hal, loudness, spin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from digitalio import DigitalInOut

    from game.files.settings import Settings
    from game.show.scene import Scene
    from hal.parts.amplifier import Amplifier
    from hal.parts.piezo import Piezo

CLICK_SECONDS = 0.02
BUSY_AFTER_MS = 700  # Work must last this long before the ring shows it.
_SLOW_START_MS = 1000  # The same, at the start of compiled firmware.
_STEP_MS = 100
FAULT_COLOUR = 0x180018
FAULT_PIXELS = 8  # Few and dim, to fit the smallest current budget.


class NoButtonError(Exception):
    """There is no pin for the big button, and only the user can fix that."""


class Device(Hal):
    """Touches no hardware before `open`. After `close` it can be opened again."""

    screen: Any = None
    _stepped_at = -_STEP_MS
    _steps = 0

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._loudness = loudness(settings.volume)
        self._awake = True
        self._parts: list[Any] = []
        self._speaker: Piezo | Amplifier | None = None
        self._switch: DigitalInOut | None = None

    def open(self, warn: Callable[[str], None]) -> None:
        """Claim the hardware. A part that fails is reported to `warn`, and left out."""
        # Unload these afterwards, as a Pico W has no room for them beside a game. But keep any
        # that is already imported: a custom code.py may have added a board.
        temporary = [name for name in ("hal.open_parts", "hal.boards") if name not in sys.modules]
        from hal.open_parts import PartOpener

        settings = self._settings
        opener = PartOpener(settings.pins, self._parts, warn)
        self._choice_button = opener.board.choice_button
        self._pressed_high = opener.board.pressed_high
        if settings.pressed_high is not None:
            self._pressed_high = settings.pressed_high
        self._switch = opener.power_switch()
        buttons = opener.buttons()
        self._roles = [button for button, _ in buttons]  # the button of each scanned pin
        if BIG_BUTTON not in self._roles:
            raise NoButtonError
        self._parts.append(self._open_buttons([pin for _, pin in buttons]))
        self.pixels = opener.ring(settings.pixel_count, settings.pixel_order)
        self.keys = opener.lit_keys(buttons, self.pixels)
        with EachImport(self.show_working):
            if self._loudness:
                piezo = opener.piezo(self._loudness, settings.piezo_active_low)
                self.piezo = bool(piezo)
                self._speaker = piezo or opener.amplifier(self._loudness)
            self.screen = opener.screen(self.warn, settings.screen)
        self.has_sound = bool(self._speaker)
        unload(*temporary)

    def close(self) -> None:
        """Go dark and silent, and let go of every pin."""
        self.pixels = None
        self.screen = None
        self._speaker = None
        self._switch = None
        while self._parts:
            try:
                self._parts.pop().deinit()
            except Exception as error:  # One broken part must not keep the others on.
                self.warn(f"a part would not switch off: {error}")

    def restart(self) -> None:
        """Run code.py anew, where that can be done."""

    def restart_cause(self) -> str:
        """Why the program restarted by itself, or "" if it did not."""
        return ""

    def wants_choice(self) -> bool:
        return self.held[BIG_BUTTON] or self.held[self._choice_button]

    def has_screen(self) -> bool:
        return bool(self.screen)

    def show(self, scene: Scene) -> bool:
        try:
            return bool(self.screen and self.screen.draw(scene))
        except Exception as error:
            self.screen = None
            self.warnings.append(f"playing on without the screen: {error}")
            return False

    def acknowledge(self) -> None:
        self.power(True)
        self.tone(CLICK_HZ)
        self._glow(WAITING_COLOUR)
        time.sleep(CLICK_SECONDS)
        self.tone(0)

    def show_working(self) -> None:
        now = self.now()
        if self.scene:
            is_slow = now > self.scene.now + BUSY_AFTER_MS
        else:
            is_slow = FROM_SOURCE or now > _SLOW_START_MS
        if is_slow and now >= self._stepped_at + _STEP_MS:
            self._stepped_at = now
            self._steps += 1
            self.tone(0)  # Otherwise whatever was sounding would drone on.
            if self.pixels:
                spin(self.pixels, self._steps)

    def show_fault(self) -> None:
        self._glow(FAULT_COLOUR)

    def turn_down(self, percent: int) -> None:
        if self._speaker:
            self._speaker.set_loudness(self._loudness * loudness(percent))

    def tone(self, hz: int) -> None:
        if self._speaker:
            self._speaker.tone(hz)

    def power(self, on: bool) -> None:
        self._awake = on
        if self._switch:
            self._switch.value = on
        if self._speaker:
            self._speaker.power(on)

    def _glow(self, colour: int) -> None:
        if self.pixels:
            self.pixels.fill(0)
            for index in range(min(FAULT_PIXELS, len(self.pixels))):
                self.pixels[index] = colour
            self.pixels.show()

    def _open_buttons(self, pins: list[Any]) -> Any:
        raise NotImplementedError
