"""Game pads and arcade boards: maps their buttons to the buzzer's, and tells them apart.

Presses are read from SDL's joystick events alone, which every device sends, so none counts twice.
"""

import ctypes
import os
import sys
from collections.abc import Collection
from contextlib import suppress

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
        #: By instance id: "<GUID> <order among identical pads>", which survives a restart.
        self.identities: dict[int, str] = {}
        #: The pads whose identity is only a guess, since an identical pad was unplugged too.
        self.unsure: set[int] = set()
        self._serials: dict[str, str] = {}  # the last serial number seen for each identity
        self._plugged_in_at_start: list[int] = []
        with suppress(pygame.error):
            for index in range(pygame.joystick.get_count()):
                self._plugged_in_at_start.append(pygame.joystick.Joystick(index).get_instance_id())

    def open(self, index: int, with_roles: Collection[str]) -> str:
        """Opens a pad, and returns its name. Raises pygame.error if it has been unplugged again.

        `with_roles` has the identities that have been given a role.
        """
        pad = pygame.joystick.Joystick(index)
        instance = pad.get_instance_id()
        self._open[instance] = pad
        if instance not in self.identities:
            self._identify(instance, with_roles)
        if controller.is_controller(index) and pad.get_guid()[8:20] != _XIN_MO:
            mapping = controller.Controller(index).get_mapping()  # It looks like {"x": "b3"}.
            self._layouts[instance] = {
                mapping[face]: button for face, button in _FACE_BUTTONS.items() if face in mapping
            }
        return pad.get_name()

    def close(self, pad: int) -> None:
        self._open.pop(pad, None)
        self._layouts.pop(pad, None)
        self.identities.pop(pad, None)
        self.unsure.discard(pad)

    def unclaimed(self, pad: int, with_roles: Collection[str]) -> list[str]:
        """The identities in `with_roles` that could be this pad's."""
        taken = [
            identity for other, identity in self.identities.items() if other not in self.unsure
        ]
        guid = self._open[pad].get_guid()
        return sorted(
            identity
            for identity in with_roles
            if identity.startswith(guid) and identity not in taken
        )

    def settle(self, pad: int, identity: str) -> None:
        """Gives the pad this identity. If another pad had it as a guess, the two swap."""
        for other, guessed in self.identities.items():
            if guessed == identity:
                self.identities[other] = self.identities[pad]
        self.identities[pad] = identity
        self._serials[identity] = serial_number(pad)
        self.unsure.discard(pad)

    def _identify(self, pad: int, with_roles: Collection[str]) -> None:
        """Pads that are there at the start go by their order, which is that of their sockets."""
        free = self._first_free_identity(self._open[pad].get_guid())
        possible = self.unclaimed(pad, with_roles)
        serial = serial_number(pad)
        same_serial = []
        if serial:
            same_serial = [identity for identity, known in self._serials.items() if known == serial]
        self.identities[pad] = free
        if len(same_serial) == 1 and same_serial[0] in possible:
            self.settle(pad, same_serial[0])
        elif pad in self._plugged_in_at_start or len(possible) < 2:
            self.settle(pad, free)
        else:
            self.unsure.add(pad)

    def _first_free_identity(self, guid: str) -> str:
        order = 1
        while f"{guid} {order}" in self.identities.values():
            order += 1
        return f"{guid} {order}"

    def button(self, pad: int, number: int) -> int:
        return self._layouts.get(pad, _ARCADE).get(f"b{number}", BIG_BUTTON)


def serial_number(pad: int) -> str:
    """Many pads have none. SDL knows it, but pygame does not pass it on."""
    try:
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
        sdl.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
        sdl.SDL_JoystickGetSerial.restype = ctypes.c_char_p
    except (OSError, AttributeError):
        return ""
    serial = sdl.SDL_JoystickGetSerial(ctypes.c_void_p(sdl.SDL_JoystickFromInstanceID(pad)))
    return serial.hex() if serial else ""
