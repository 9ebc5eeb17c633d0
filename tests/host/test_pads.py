"""Game pads and arcade boards, plugged into SDL itself as virtual joysticks."""

import ctypes
import struct
import sys
from functools import partial

import pygame
import pytest

from tests.host.test_window import Played

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="finds pygame's SDL as Linux does")

# SDL's own mappings on Linux, for three models whose raw numbers differ.
XBOX = "a:b0,b:b1,x:b3,y:b4"
PS4 = "a:b0,b:b1,x:b3,y:b2"
OLDER_PS4 = "a:b1,b:b2,x:b0,y:b3"
BIG, SIDE, TEAM1, TEAM2 = range(4)


class Pad:
    def __init__(self, *mappings, usb_id=(0x1234, 0x5678)):
        self._sdl = ctypes.CDLL(pygame.base.__file__)  # which is linked to SDL
        self._sdl.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
        self._description = struct.pack("8H", 1, 0, 0, 12, 0, *usb_id, 0) + bytes(128)
        self._mappings = mappings

    def plug(self):
        index = self._sdl.SDL_JoystickAttachVirtualEx(self._description)
        self._id = self._sdl.SDL_JoystickGetDeviceInstanceID(index)
        guid = pygame.joystick.Joystick(index).get_guid()
        lines = "".join(f"{guid},Pad,{mapping},platform:Linux,\n" for mapping in self._mappings)
        self._sdl.SDL_RWFromConstMem.restype = ctypes.c_void_p
        text = lines.encode() + b"\n"
        file = ctypes.c_void_p(self._sdl.SDL_RWFromConstMem(text, len(text)))
        self._sdl.SDL_GameControllerAddMappingsFromRW(file, 1)

    def pull(self):
        ids = map(self._sdl.SDL_JoystickGetDeviceInstanceID, range(pygame.joystick.get_count()))
        assert self._sdl.SDL_JoystickDetachVirtual(list(ids).index(self._id)) == 0

    def down(self, number):
        return partial(self._set, number, 1)

    def up(self, number):
        return partial(self._set, number, 0)

    def _set(self, number, state):
        opened = ctypes.c_void_p(self._sdl.SDL_JoystickFromInstanceID(self._id))
        assert self._sdl.SDL_JoystickSetVirtualButton(opened, number, state) == 0


class Wired(Played):
    """Does one deed every 100 ms, and keeps the edges that the game is given."""

    def __init__(self, *deeds):
        self.given, self._deeds = [], list(deeds)
        end = 100 * len(deeds) + 100
        super().__init__({ms: [] for ms in range(100, end, 100)}, end, size=(64, 36))

    def events(self, timeout_ms):
        if self._deeds:
            self._deeds.pop(0)()
        return super().events(timeout_ms)

    def before_live_edge(self, edge):
        self.given.append(edge)
        super().before_live_edge(edge)


@pytest.fixture(autouse=True)
def sdl(monkeypatch):
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")  # a dummy window has no focus
    yield
    pygame.quit()


def meanings(pad):
    """Of raw buttons 0 to 5, each of which must give one press and one release."""
    taps = [deed for number in range(6) for deed in (pad.down(number), pad.up(number))]
    given = Wired(pad.plug, *taps).given
    assert [edge.closed for edge in given] == [True, False] * 6
    return [edge.button for edge in given[::2]]


@pytest.mark.parametrize(
    ("mapping", "expected"),
    [
        (XBOX, [BIG, SIDE, BIG, TEAM1, TEAM2, BIG]),
        (PS4, [BIG, SIDE, TEAM2, TEAM1, BIG, BIG]),
        (OLDER_PS4, [TEAM1, BIG, SIDE, TEAM2, BIG, BIG]),
        ("a:b2,b:b1,x:+a3,lefttrigger:b3", [BIG, SIDE, BIG, BIG, BIG, BIG]),
    ],
)
def test_a_pads_buttons_go_by_position_and_any_other_is_the_big_one(mapping, expected):
    assert meanings(Pad(mapping)) == expected


def test_a_nintendo_pad_goes_by_position_and_not_by_its_letters():
    by_position = "a:b0,b:b1,x:b3,y:b2,hint:!SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1"
    by_letter = "a:b1,b:b0,x:b2,y:b3,hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1"
    assert meanings(Pad(by_position, by_letter)) == [BIG, SIDE, TEAM2, TEAM1, BIG, BIG]


def test_an_arcade_board_goes_by_number():
    assert meanings(Pad()) == [BIG, SIDE, TEAM1, TEAM2, BIG, BIG]


def test_so_does_a_xin_mo_board_although_sdl_has_a_mapping_for_it():
    board = Pad("a:b1,b:b2,x:b0,y:b3", usb_id=(0x16C0, 0x05E1))
    assert meanings(board) == [BIG, SIDE, TEAM1, TEAM2, BIG, BIG]


def test_pads_come_and_go_while_buttons_are_held():
    xbox, ps4 = Pad(XBOX), Pad(PS4, usb_id=(0x1234, 1))
    played = Wired(
        *(xbox.plug, xbox.down(3), ps4.plug, ps4.down(2)),
        *(xbox.pull, ps4.up(2), xbox.plug, xbox.down(4), ps4.pull, xbox.pull),
    )
    assert played.given == [
        (200, TEAM1, True),
        (400, TEAM2, True),
        (500, TEAM1, False),
        (600, TEAM2, False),
        (800, TEAM2, True),
        (1000, TEAM2, False),
    ]
    assert played.picture().notice == "Virtual Joystick is ready to play"
