"""Assigns parts to pins as the board will, and checks them against the board's definition."""

import re
from functools import partial

from game.interface import BUTTONS, PINS
from hal import boards
from hal.boards import NO_PIN, USUAL
from hal.spare_pins import suggestions
from host_sim.deploy import definitions

PARTS = {
    "BUTTON_PIN": ("big button", "other side to {common}"),
    "SIDE_PIN": ("side button", "other side to {common}; optional"),
    "TEAM1_PIN": ("team 1's button", "other side to {common}; optional"),
    "TEAM2_PIN": ("team 2's button", "other side to {common}; optional"),
    "PIXEL_PIN": ("ring's data in", "its power to 5 V and GND"),
    "PIEZO_PIN": ("passive piezo", "through a 330-ohm resistor; other leg to GND"),
    "SDA_PIN": ("screen's SDA", "its power to 3.3 V and GND; optional"),
    "SCL_PIN": ("screen's SCL", "optional"),
    "POWER_PIN": ("power switch", "high while the buzzer is awake"),
}
#: For the pin of each optional part: what the part gives, and the modules that it needs.
_NEEDS = {
    "PIXEL_PIN": ("light", ("neopixel_write", "adafruit_pixelbuf")),
    "PIEZO_PIN": ("sound", ("pwmio",)),
    "SDA_PIN": ("a screen", ("busio", "terminalio")),
}


def assign(board: boards.Board, named: dict[str, str], board_id: str = "") -> dict[str, str]:
    """Each setting's pin. A screen that lacks one of its two pins gets neither."""
    given, _ = boards.assign_pins(named, board.pins, partial(_pin_called, board_id))
    assigned = {key: given[key] for key in PINS if key in given}
    if "SDA_PIN" not in assigned or "SCL_PIN" not in assigned:
        assigned.pop("SDA_PIN", None)
        assigned.pop("SCL_PIN", None)
    return assigned


def uses_own_screen(board: boards.Board, named: dict[str, str]) -> bool:
    return board.screen and "SDA_PIN" not in named and "SCL_PIN" not in named


def has_pins_for_screen(board: boards.Board, named: dict[str, str], board_id: str) -> bool:
    return uses_own_screen(board, named) or "SDA_PIN" in assign(board, named, board_id)


def problems(board: boards.Board, named: dict[str, str], board_id: str = "") -> list[str]:
    given, refused = boards.assign_pins(named, board.pins, partial(_pin_called, board_id))
    found = []
    for key, pin, holder in refused:
        if not holder:
            example = _example(board, key, given, board_id)
            found.append(f"BUZZER_{key}: this board has no pin {pin}. Name one{example}")
        elif named.get(key) == pin:
            shared = _with_alias(given[holder], pin)
            found.append(f"BUZZER_{holder} and BUZZER_{key} are both {shared}. Move one of them")
    for key in USUAL:
        is_wanted = key == "BUTTON_PIN" or (key in board.pins and key not in named)
        if is_wanted and key not in given:
            found.append(
                f"the {PARTS[key][0]} has no pin of its own. Set BUZZER_{key},"
                " or run: buzzer doctor --wiring"
            )
    return found


def missing_modules(board: boards.Board, named: dict[str, str], board_id: str) -> list[str]:
    """What this board's CircuitPython lacks, for the parts that have a pin."""
    definition = definitions.of(board_id)
    if not definition:
        return []
    lacks = "this board's CircuitPython has no module"
    if "keypad" not in definition.modules:
        return [f"{lacks} keypad, so it cannot read the buttons. Use another board"]
    found = []
    for key in assign(board, named, board_id):
        gives, modules = _NEEDS.get(key, ("", ()))
        if missing := [name for name in modules if name not in definition.modules]:
            found.append(
                f"{lacks} {' or '.join(missing)}, so it plays without {gives}."
                f' Set BUZZER_{key} = "none", or use another board'
            )
    return found


def why_unchecked(board_id: str) -> str:
    """The note to print if the board has no definition, or "" if it has one."""
    if definitions.of(board_id):
        return ""
    return (
        f"the pins were not checked: CircuitPython {definitions.version()} has no definition of"
        f" {board_id or 'this board'}. To try them, run: buzzer doctor --wiring"
    )


def describe(key: str) -> tuple[str, str]:
    """The part that a setting moves, and how else it is wired."""
    button = {pin: name for name, pin in BUTTONS}.get(key)
    return PARTS.get(key) or (f"{button} button", PARTS["SIDE_PIN"][1])


def _example(board: boards.Board, key: str, given: dict[str, str], board_id: str) -> str:
    """The end of a message, as in ' such as "GP2"', or "" if there is no pin to suggest."""
    definition = definitions.of(board_id)
    if not definition:
        return ""
    if key in board.pins and board.pins[key] in definition.pins:
        return f' such as "{board.pins[key]}"'
    used = {boards.find_pin(name, definition.pins.get) for name in given.values()}
    unused = [names for names in definition.wirable() if definition.pins[names[0]] not in used]
    free = suggestions(unused)
    return f' such as "{free[0]}"' if free else ""


def _with_alias(name: str, other_name: str) -> str:
    """Describes a pin that two settings name, perhaps differently."""
    shorter, longer = sorted((name, other_name), key=len)
    if shorter == longer or shorter.isdigit():
        return longer
    return f"{longer}, which is also called {shorter}"


def _pin_called(board_id: str, name: str) -> str | None:
    """A key that is the same for every name of a pin, or None if the board has no such pin."""
    if definition := definitions.of(board_id):
        return definition.pins.get(name)
    # With no definition, any name may be right. GP14, D14 and IO14 are taken for one pin.
    return None if name == NO_PIN else re.sub(r"^(GP|D|IO)(?=\d+$)", "", name)
