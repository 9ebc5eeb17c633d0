"""Keys and pads are given roles, which outlast a restart."""

import sys

import pygame
import pytest

from game import games
from host_sim import UserError
from host_sim.party import Party
from host_sim.party.folder import CONTROLS
from tests.host.drive import contents, put
from tests.host.set_up import ENTER, Host
from tests.host.test_pads import BIG, SIDE, TEAM1, TEAM2, XBOX, Pad
from tests.host.test_window import Played, key, pad
from tests.table import ROOT

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="finds pygame's SDL as Linux does")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    monkeypatch.setattr(games, "own_places", [])
    yield tmp_path / "party"
    pygame.quit()


def names(controls):
    return [controls.key_name(button) for button in range(4)]


def test_the_defaults_take_in_a_clicker(home):
    controls = Host(home).controls
    keys = [
        "SPACE",
        "RETURN",
        "KP_ENTER",
        "PAGEDOWN",
        "RIGHT",
        "c",
        "PAGEUP",
        "LEFT",
        "a",
        "l",
        "q",
    ]
    roles = [controls.button(key(getattr(pygame, f"K_{name}"))) for name in keys]
    assert roles == [BIG] * 5 + [SIDE] * 3 + [TEAM1, TEAM2, None]
    assert controls.button(key(ord("ф"), scancode=pygame.KSCAN_A)) == TEAM1
    assert names(controls) == ["Space", "C", "A", "L"]


def test_the_sample_of_its_format_is_read(home):
    put(home, {CONTROLS: (ROOT / "tests/released/controls.json").read_bytes()})
    assert names(Host(home).controls) == ["Space", "Q", "A", "L"]


def test_the_newest_key_is_the_main_one_and_deploy_ignores_them(home, deploy, drive):
    controls = Host(home).controls
    controls.give(key(pygame.K_SPACE), SIDE)
    controls.give(key(pygame.K_l), TEAM1)
    assert names(Host(home).controls) == ["Enter", "Space", "L", "–"]
    assert "controls" not in deploy(drive, "--party", home, "--source")
    assert CONTROLS not in contents(drive)


@pytest.mark.parametrize("name", ["F1", "F11", "ESCAPE", *"mgputsyn"])
def test_a_command_takes_no_role(home, name):
    with pytest.raises(UserError, match="is a command"):
        Host(home).controls.give(key(getattr(pygame, f"K_{name}")), BIG)


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"\xff",
        b"[" * 50_000,
        b'{"version": 2, "roles": {}}',
        b'{"version": 1, "roles": {"key 113": []}}',
        b'{"version": 1, "roles": {"key 113": "big", "key q": "big"}}',
        b'{"version": 1, "roles": {"key 27": "big"}}',
    ],
    ids=range(7),
)
def test_a_damaged_file_is_named_and_the_defaults_hold(home, content):
    host = Host(put(home, {CONTROLS: content}))
    assert CONTROLS in host.news and names(host.controls) == ["Space", "C", "A", "L"]


def plugged(home, *pads):
    host = Host(home)
    for one in pads:
        one.plug()
        host.post()
    return host


def give_to_teams(host, *presses):
    host.click("Buttons").press(pygame.K_DOWN)
    for one, number in presses:
        host.press(pygame.K_DOWN, ENTER)
        one.down(number)()
        host.post()
    pygame.quit()


@on_linux
def test_two_handsets_of_one_set_are_the_teams(home):
    handsets = Pad()
    give_to_teams(plugged(home, handsets), (handsets, 0), (handsets, 5))
    controls = plugged(home, Pad(XBOX, usb_id=(1, 2)), handsets).controls
    roles = [controls.button(pad(number, number=handsets._id)) for number in (0, 5, 1)]
    assert roles == [TEAM1, TEAM2, SIDE]


@on_linux
def test_two_like_pads_are_the_teams_as_they_come_and_go(home):
    first, second = Pad(XBOX), Pad(XBOX)
    give_to_teams(plugged(home, first, second), (second, 0), (first, 0))
    host = plugged(home, first, second)
    assert host.controls.names(TEAM1) == ["Pad 2 button 1", "A"]
    for deed in (first.pull, first.plug):
        deed()
        assert host.post().controls.button(pad(0, number=second._id)) == TEAM1
    assert host.controls.button(pad(0, number=first._id)) == TEAM2


def after_both_come_out(home, returns):
    """Team 1's and team 2's pads are pulled out. Then come the deeds that `returns` gives."""
    first, second = Pad(XBOX), Pad(XBOX)
    give_to_teams(plugged(home, first, second), (first, 0), (second, 0))
    pygame.joystick.init()
    first.plug()
    second.plug()
    seen = []

    def look(played):
        seen.append((played.screens.is_stopped, played.picture().notice))

    deeds = [first.pull, second.pull, *returns(first, second)]
    plan = {700 * at: lambda _, deed=deed: deed() for at, deed in enumerate(deeds, 1)}
    plan |= {ms + 400: look for ms in plan}
    plan[100] = [pygame.Event(pygame.JOYDEVICEADDED, device_index=index) for index in (0, 1)]
    party = Party(home)
    return Played(plan, 700 * len(deeds) + 500, size=(64, 36), party=party), seen[2:]


@on_linux
def test_like_pads_that_both_came_out_are_asked_for_in_turn(home):
    def returns(first, second):
        presses = [first.down(0), first.up(0), second.down(0), second.up(0)]
        return [second.plug, first.plug, *presses, *presses[2:] * 2]

    played, seen = after_both_come_out(home, returns)
    assert seen[0] == (True, "Which pad is whose? Team 1: press yours")
    assert seen[2] == (True, "Which pad is whose? Team 2: press yours")
    assert seen[4] == (True, "") and played.teams == [2]


@on_linux
def test_a_pad_with_a_serial_number_keeps_its_role_unasked(home, monkeypatch):
    serials = {}
    monkeypatch.setattr(
        "host_sim.play.input._pads.serial_number", lambda pad: serials.get(pad, f"number {pad}")
    )

    def returns(_, second):
        def plug():
            serial = f"number {second._id}"
            second.plug()
            serials[second._id] = serial

        return [plug, second.down(0)]

    played, seen = after_both_come_out(home, returns)
    assert played.teams == [2] and not any(stopped for stopped, _ in seen)
