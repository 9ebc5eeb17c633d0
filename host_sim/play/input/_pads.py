"""Game pads and arcade boards: which of the buzzer's buttons each of theirs is.

Presses are read from SDL's joystick events alone, which every device sends, so none counts twice.
"""

import os
from contextlib import suppress
from itertools import count

import pygame
from pygame._sdl2 import controller

from game.interface import BIG_BUTTON, SIDE_BUTTON, TEAM1_BUTTON, TEAM2_BUTTON

_FACE_BUTTONS = {"a": BIG_BUTTON, "b": SIDE_BUTTON, "x": TEAM1_BUTTON, "y": TEAM2_BUTTON}
_ARCADE = {"b0": BIG_BUTTON, "b1": SIDE_BUTTON, "b2": TEAM1_BUTTON, "b3": TEAM2_BUTTON}
_XIN_MO = "c0160000e105"  # SDL takes the arcade board with this USB id in its GUID for a pad.


class Pads:
    def __init__(self) -> None:
        # Go by position, since Nintendo's labels are swapped.
        os.environ.setdefault("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0")
        os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")  # Focus is not needed.
        with suppress(pygame.error):  # Without pads, there are still the keys.
            pygame.joystick.init()
            controller.init()
        self._open: dict[int, pygame.joystick.JoystickType] = {}  # A pad reports only while open.
        self._layouts: dict[int, dict[str, int]] = {}
        #: By instance: its GUID and its order among those alike, which outlast a restart.
        self.identities: dict[int, str] = {}

    def open(self, index: int) -> str:
        """Opens a pad, and gives its name. Raises pygame.error if it has been pulled out again."""
        pad = pygame.joystick.Joystick(index)
        self._open[pad.get_instance_id()] = pad
        alike = (f"{pad.get_guid()} {order}" for order in count(1))
        free = next(one for one in alike if one not in self.identities.values())
        self.identities.setdefault(pad.get_instance_id(), free)
        if controller.is_controller(index) and pad.get_guid()[8:20] != _XIN_MO:
            mapping = controller.Controller(index).get_mapping()  # It looks like {"x": "b3"}.
            self._layouts[pad.get_instance_id()] = {
                mapping[face]: button for face, button in _FACE_BUTTONS.items() if face in mapping
            }
        return pad.get_name()

    def close(self, pad: int) -> None:
        self._open.pop(pad, None)
        self._layouts.pop(pad, None)
        self.identities.pop(pad, None)

    def button(self, pad: int, number: int) -> int:
        return self._layouts.get(pad, _ARCADE).get(f"b{number}", BIG_BUTTON)
