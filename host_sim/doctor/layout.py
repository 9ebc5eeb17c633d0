"""Where the settings say that each part is, where it was found, and what follows from that."""

from game.files.settings import Settings
from hal.boards import BUTTON, NO_PIN, Board, assign_pins, find_pin
from host_sim.deploy.pins import as_marked


class Layout:
    """Parts go by their setting's key. A pin has several names; here it goes by one of them."""

    def __init__(self, board: Board, settings: Settings, aliases: list[list[str]]) -> None:
        self.board = board
        self.settings = settings
        self.aliases = aliases
        #: By pin: the part that is really there.
        self.found: dict[str, str] = {}
        #: The settings that differ.
        self.changes: dict[str, str | int] = {}
        #: How many things the user has to fix.
        self.faults = 0
        self._named = dict(settings.pins)
        self._pins = {
            name.upper(): min(names, key=self._strangeness) for names in aliases for name in names
        }

    def pin(self, name: str) -> str:
        """The pin that a setting of `name` means, or "" if the board has none."""
        return find_pin(name, self._pins.get) or ""

    def expected(self, key: str) -> str:
        """Where the settings put a part, unless another has been found there."""
        pin = self._set_to(key)
        return pin if self.found.get(pin, key) == key else ""

    def settle(self, key: str, pin: str) -> None:
        if pin != self._set_to(key) or pin != self.pin(self._named.get(key, pin)):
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

    def _set_to(self, key: str) -> str:
        given, _ = assign_pins(self._named, self.board.pins, self._pins.get)
        return self.pin(given.get(key, ""))

    def _strangeness(self, name: str) -> tuple[bool, bool, int, str]:
        """The least strange name is the manual's, or else the one printed on the board."""
        return name not in self.board.pins.values(), not name.startswith("GP"), len(name), name
