"""Says how to wire a board, in the names that are printed on it."""

from game.files.settings import Settings
from game.interface import BIG_BUTTON
from hal import boards
from hal.spare_pins import lines_to_add
from host_sim.deploy import definitions, pins

_PROP_MAKER = boards.find("adafruit_feather_rp2040_prop_maker")
#: For these boards, deploy prints this text in place of a list of pins.
_IN_WORDS = {
    boards.find("adafruit_macropad_rp2040"): (
        "Nothing to wire: the top row of keys is team 1, side and team 2, and the knob is side\n"
        "too. The other nine keys are the big button."
    ),
    boards.find("circuitplayground_bluefruit"): (
        "Nothing to wire: button A is the big button, and B the side button."
    ),
    _PROP_MAKER: (
        "Screw terminals: the big button to Btn and G, the ring to Neo, 5V and G,\n"
        "and the speaker to + and -. The Boot button is the side button.\n"
        "A screen plugs into STEMMA QT."
    ),
}
_MARKINGS = {
    boards.PICO: {"5 V": "VBUS", "3.3 V": "3V3"},
    _PROP_MAKER: {"EXTERNAL_BUTTON": "Btn", "EXTERNAL_NEOPIXELS": "Neo"},
}


def advice(board: boards.Board, settings: Settings, board_id: str = "") -> str:
    assigned = pins.assign(board, settings.pins, board_id)
    if not board.pins and "BUTTON_PIN" not in assigned:
        return f"This board has no default wiring. {_how_to_choose_pins(board_id)}"
    lines = ["Wire it like this:"]
    if board in _IN_WORDS:
        assigned = {key: pin for key, pin in assigned.items() if pin != board.pins.get(key)}
        lines = [_IN_WORDS[board]]
        if assigned:
            lines.append("Your settings add or move these:")
    for key, pin in assigned.items():
        part, rest = pins.describe(key)
        lines.append(f"  {pin:<6} {part} ({rest.format(common=common(board, settings))})")
    return as_marked(board, "\n".join(lines))


def how_to_choose_a_game(board: boards.Board) -> str:
    button = "the big button" if board.choice_button == BIG_BUTTON else "the side button (B)"
    return f"To choose a game, hold {button} while you plug the board in."


def is_pressed_high(board: boards.Board, settings: Settings) -> bool:
    return board.pressed_high if settings.pressed_high is None else settings.pressed_high


def common(board: boards.Board, settings: Settings) -> str:
    """Where a button's other side goes."""
    return "3.3 V" if is_pressed_high(board, settings) else "GND"


def as_marked(board: boards.Board, advice: str) -> str:
    """Rewrites `advice` with the pin names that are printed on the board, as in the pictures."""
    for name, marking in _MARKINGS.get(board, {}).items():
        advice = advice.replace(name, marking)
    return advice


def _how_to_choose_pins(board_id: str) -> str:
    if definition := definitions.of(board_id):
        return lines_to_add(definition.wirable())
    return (
        "Wire a button from a free pin to GND, and run: buzzer doctor --wiring\n"
        "Or name that pin with BUZZER_BUTTON_PIN in settings.toml."
    )
