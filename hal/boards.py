"""The default pins of each known board, and how settings override them.

Boards go by `board.board_id`, and pins by their names in `board`.
"""

from __future__ import annotations

from game.interface import BIG_BUTTON, SIDE_BUTTON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

BUTTON = "BUTTON_PIN"
NO_PIN = "NONE"
# If a setting takes the default pin of one of these parts, the user is warned.
USUAL = (BUTTON, "PIXEL_PIN", "PIEZO_PIN", "POWER_PIN")


class Board:
    def __init__(
        self,
        pins: dict[str, str],
        *,
        pixel_count: int = 16,
        pressed_high: bool = False,
        i2s_pins: tuple[str, ...] = (),
        choice_button: int = BIG_BUTTON,
        more_keys: dict[str, str] | None = None,
        lit_keys: str = "",
        path: tuple[int, ...] = (),
        screen: bool = False,
    ) -> None:
        # Default pins, keyed by the setting that overrides each.
        self.pins = pins
        self.pixel_count = pixel_count
        self.pressed_high = pressed_high
        self.i2s_pins = i2s_pins  # bit clock, word select, data
        self.choice_button = choice_button  # held at power-on to choose a game
        self.more_keys = more_keys or {}  # other pins that press the same button as a default pin
        self.lit_keys = lit_keys  # for pixel 0, pixel 1 and so on, the key that it lights
        self.path = path  # pixel numbers, ordered so that neighbouring keys form a ring
        self.screen = screen  # whether board.DISPLAY is a 128x64 SH1106 on SPI


# Buttons go to ground: the Pico 2's pull-downs latch.
PICO = Board(
    {
        "BUTTON_PIN": "GP14",
        "SIDE_PIN": "GP15",
        "TEAM1_PIN": "GP12",
        "TEAM2_PIN": "GP13",
        "PIXEL_PIN": "GP16",
        "PIEZO_PIN": "GP18",
        "SDA_PIN": "GP4",
        "SCL_PIN": "GP5",
    }
)

BOARDS = {
    "raspberry_pi_pico": PICO,
    "raspberry_pi_pico_w": PICO,
    "raspberry_pi_pico2": PICO,
    "raspberry_pi_pico2_w": PICO,
    "adafruit_macropad_rp2040": Board(
        {
            "BUTTON_PIN": "KEY8",
            "SIDE_PIN": "KEY2",
            "TEAM1_PIN": "KEY1",
            "TEAM2_PIN": "KEY3",
            "PIXEL_PIN": "NEOPIXEL",
            "PIEZO_PIN": "SPEAKER",
            "POWER_PIN": "SPEAKER_ENABLE",
        },
        pixel_count=12,
        more_keys={
            "BUTTON_PIN": "KEY4 KEY5 KEY6 KEY7 KEY9 KEY10 KEY11 KEY12",
            "SIDE_PIN": "BUTTON",  # the knob
        },
        lit_keys="KEY1 KEY2 KEY3 KEY4 KEY5 KEY6 KEY7 KEY8 KEY9 KEY10 KEY11 KEY12",
        path=(1, 2, 5, 8, 11, 10, 9, 6, 7, 4, 3, 0),
        screen=True,
    ),
    "circuitplayground_bluefruit": Board(
        {
            "BUTTON_PIN": "BUTTON_A",
            "SIDE_PIN": "BUTTON_B",
            "PIXEL_PIN": "NEOPIXEL",
            "PIEZO_PIN": "SPEAKER",
            "SDA_PIN": "SDA",
            "SCL_PIN": "SCL",
            "POWER_PIN": "SPEAKER_ENABLE",
        },
        pixel_count=10,
        pressed_high=True,
        choice_button=SIDE_BUTTON,  # Holding A at power-on starts the bootloader.
    ),
    "adafruit_feather_rp2040_prop_maker": Board(
        {
            "BUTTON_PIN": "EXTERNAL_BUTTON",
            "SIDE_PIN": "BUTTON",
            "PIXEL_PIN": "EXTERNAL_NEOPIXELS",
            "SDA_PIN": "SDA",
            "SCL_PIN": "SCL",
            "POWER_PIN": "EXTERNAL_POWER",
        },
        i2s_pins=("I2S_BIT_CLOCK", "I2S_WORD_SELECT", "I2S_DATA"),
    ),
}

# D10 is the one pin that drives a ring without sudo.
PI_COMPUTER = Board(
    {
        "BUTTON_PIN": "D17",
        "SIDE_PIN": "D27",
        "TEAM1_PIN": "D5",
        "TEAM2_PIN": "D6",
        "PIXEL_PIN": "D10",
        "PIEZO_PIN": "D13",
        "SDA_PIN": "D2",
        "SCL_PIN": "D3",
    }
)
UNKNOWN = Board({})


def find(board_id: str) -> Board:
    # Blinka's names are in capitals, and there is one for each model.
    return PI_COMPUTER if board_id.startswith("RASPBERRY_PI_") else BOARDS.get(board_id, UNKNOWN)


def assign_pins(
    named: dict[str, str], defaults: dict[str, str], pin_called: Callable[[str], Any]
) -> tuple[dict[str, str], list[tuple[str, str, str]]]:
    """Returns {setting: pin name}, and the refusals as (setting, pin name, the pin's holder).

    `pin_called` returns None for a name that the board lacks; the holder is then "".
    The board, deploy and doctor all use this function.
    """
    requests = sorted(named.items()) + sorted(defaults.items())
    given: dict[str, str] = {}
    taken: list[Any] = []  # A list, because Blinka's pins cannot be hashed.
    holders: list[str] = []
    refused = []
    # The big button picks first, as there is no game without it.
    ordered = [request for request in requests if request[0] == BUTTON]
    ordered += [request for request in requests if request[0] != BUTTON]
    for key, name in ordered:
        if key in given or (named.get(key) == NO_PIN and key != BUTTON):
            continue
        pin = find_pin(name, pin_called)
        if pin is not None and pin not in taken:
            given[key] = name
            taken.append(pin)
            holders.append(key)
        elif pin is None or key in named or key in USUAL:
            # An optional part loses its default pin without a warning.
            refused.append((key, name, "" if pin is None else holders[taken.index(pin)]))
    return given, refused


def find_pin(name: str, pin_called: Callable[[str], Any]) -> Any:
    """A bare 14 is GP14, D14 or IO14."""
    prefixes = ("GP", "D", "IO") if name.isdigit() else ("",)
    for prefix in prefixes:
        pin = pin_called(prefix + name.upper())
        if pin is not None:
            return pin
    return None
