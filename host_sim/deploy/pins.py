"""Assigns parts to pins as the board will, and describes the wiring."""

import re
from functools import partial

from game.interface import BUTTONS, PINS
from hal import boards
from hal.boards import NO_PIN, USUAL
from host_sim.deploy import _pin_names

PARTS = {
    "BUTTON_PIN": ("big button", "other side to {common}"),
    "SIDE_PIN": ("side button", "other side to {common}; optional"),
    "TEAM1_PIN": ("team 1's button", "other side to {common}; optional"),
    "TEAM2_PIN": ("team 2's button", "other side to {common}; optional"),
    "PIXEL_PIN": ("ring's data in", "its power to 5 V and GND"),
    "PIEZO_PIN": ("passive piezo", "through a 330-ohm resistor; other leg to GND"),
    "SDA_PIN": ("screen's SDA", "its power to 3.3 V and GND; optional"),
    "SCL_PIN": ("screen's SCL", "optional"),
}
PICO_PINS = re.compile(r"(GP)?(1?\d|2[0-8])|A[0-3]|GP2[678]_A[012]|LED")
_MARKINGS = {
    boards.PICO: {"5 V": "VBUS", "3.3 V": "3V3"},
    boards.find("adafruit_feather_rp2040_prop_maker"): {
        "EXTERNAL_BUTTON": "Btn",
        "EXTERNAL_NEOPIXELS": "Neo",
    },
}


def assign(board: boards.Board, named: dict[str, str], board_id: str = "") -> dict[str, str]:
    """Each setting's pin. A screen that lacks one of its two pins gets neither."""
    given, _ = boards.assign_pins(named, board.pins, partial(_pin_called, board, board_id))
    assigned = {key: given[key] for key in PINS if key in given}
    if "SDA_PIN" not in assigned or "SCL_PIN" not in assigned:
        assigned.pop("SDA_PIN", None)
        assigned.pop("SCL_PIN", None)
    return assigned


def problems(board: boards.Board, named: dict[str, str], board_id: str = "") -> list[str]:
    given, refused = boards.assign_pins(named, board.pins, partial(_pin_called, board, board_id))
    found = []
    for key, pin, holder in refused:
        if not holder:
            example = board.pins.get(key, "D6")
            found.append(f'BUZZER_{key}: this board has no pin {pin}. Name one such as "{example}"')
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


def describe(key: str) -> tuple[str, str]:
    """The part that a setting moves, and how else it is wired."""
    button = {pin: name for name, pin in BUTTONS}.get(key)
    return PARTS.get(key) or (f"{button} button", PARTS["SIDE_PIN"][1])


def common(board: boards.Board) -> str:
    """Where a button's other side goes."""
    return "3.3 V" if board.pressed_high else "GND"


def advice(board: boards.Board, named: dict[str, str], board_id: str = "") -> str:
    pins = assign(board, named, board_id)
    if not board.pins and "BUTTON_PIN" not in pins:
        return f"This board has no default wiring. {boards.PINS_TO_ADD}"
    lines = ["Wire it like this:"]
    if board.wiring:
        pins = {key: pin for key, pin in pins.items() if pin != board.pins.get(key)}
        lines = [board.wiring]
        if pins:
            lines.append("Your settings add or move these:")
    for key, pin in pins.items():
        part, rest = describe(key)
        lines.append(f"  {pin:<6} {part} ({rest.format(common=common(board))})")
    return as_marked(board, "\n".join(lines))


def as_marked(board: boards.Board, advice: str) -> str:
    """Rewrites `advice` with the pin names that are printed on the board, as in the pictures."""
    for name, marking in _MARKINGS.get(board, {}).items():
        advice = advice.replace(name, marking)
    return advice


def _with_alias(name: str, other_name: str) -> str:
    """Describes a pin that two settings name, perhaps differently."""
    shorter, longer = sorted((name, other_name), key=len)
    if shorter == longer or shorter.isdigit():
        return longer
    return f"{longer}, which is also called {shorter}"


def _pin_called(board: boards.Board, board_id: str, name: str) -> str | None:
    """A key that is the same for every name of a pin, or None if the board has no such pin."""
    if board_id in _pin_names.BY_BOARD:
        return _pin_names.BY_BOARD[board_id].get(name)
    # This board's pins are not listed, so accept any name, unless the board is wired as a Pico.
    if name == NO_PIN or (board is boards.PICO and not PICO_PINS.fullmatch(name)):
        return None
    return re.sub(r"^(GP|D|IO)(?=\d+$)", "", name)  # GP14, D14 and IO14 are the same pin.
