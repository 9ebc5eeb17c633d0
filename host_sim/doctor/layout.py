"""Each part's pin in the settings, the pin where it was found, and the settings to change."""

import re

from game.files.settings import Settings
from game.interface import BUTTONS
from hal.boards import BUTTON, NO_PIN, Board, assign_pins, find_pin
from hal.parts.keys import spare_keys
from host_sim.deploy.wiring import as_marked

#: A pin with one of these names leads to a part on the board itself.
_BUILT_IN = re.compile(r"KEY\d+|NEOPIXEL|SPEAKER|BUZZER")


class Layout:
    """A part is identified by its setting's key, and a pin by the most familiar of its names."""

    def __init__(self, board: Board, settings: Settings, aliases: list[list[str]]) -> None:
        self.board = board
        self.settings = settings
        self.aliases = aliases
        #: Maps each pin to the part that was found on it.
        self.found: dict[str, str] = {}
        #: The settings that must change, with their new values.
        self.changes: dict[str, str | int] = {}
        #: How many things the user has to fix.
        self.faults = 0
        self._named = dict(settings.pins)
        self._pins: dict[str, str] = {}  # Maps every name of a pin to its preferred name.
        for names in aliases:
            preferred = min(names, key=self._name_rank)
            for name in names:
                self._pins[name.upper()] = preferred

    def pin(self, name: str) -> str:
        """The pin that a setting of `name` means, or "" if the board has none."""
        return find_pin(name, self._pins.get) or ""

    def expected(self, key: str) -> str:
        """The pin that the settings give a part, or "" if another part was found on it."""
        pin = self._configured_pin(key)
        return pin if self.found.get(pin, key) == key else ""

    def keys_of(self, key: str) -> list[str]:
        """The pins of all the keys of one button, sorted so that KEY9 comes before KEY10."""
        taken = [self._configured_pin(other) for other in (*self.board.pins, *self._named)]
        spare = spare_keys(self.board, self._named, taken, self.pin)
        keys = [self.expected(key)] + [pin for button, pin in spare if BUTTONS[button][1] == key]
        return sorted(filter(None, keys), key=lambda pin: (len(pin), pin))

    def is_built_in(self, key: str) -> bool:
        return bool(_BUILT_IN.fullmatch(self.expected(key)))

    def settle(self, key: str, pin: str) -> None:
        """Records that a part was found on `pin`, and changes its setting if that disagrees."""
        if pin != self._configured_pin(key) or pin != self.pin(self._named.get(key, pin)):
            self.changes[key] = self._named[key] = pin
        self.found[pin] = key

    def fault(self, problem: str) -> None:
        self.faults += 1
        print(f"Problem: {as_marked(self.board, problem)}.")

    def leave_out_parts_with_no_pin(self) -> None:
        """Sets such parts to "none", or the board would warn of them at every start."""
        _, refused = assign_pins(self._named, self.board.pins, self._pins.get)
        for key, _, _ in refused:
            if key != BUTTON:
                self.changes[key] = NO_PIN.lower()

    def _configured_pin(self, key: str) -> str:
        given, _ = assign_pins(self._named, self.board.pins, self._pins.get)
        return self.pin(given.get(key, ""))

    def _name_rank(self, name: str) -> tuple[bool, bool, int, str]:
        """A sort key that puts the manual's name first, and then the name printed on the board."""
        return name not in self.board.pins.values(), not name.startswith("GP"), len(name), name
