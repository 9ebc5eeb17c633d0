"""One virtual screen stands in for a laptop's and a TV."""

from unittest import mock

from host_sim.play.drawing import _desktop
from host_sim.play.drawing.displays import Pane
from host_sim.play.window import Window


def open_tv(window: Window, size: tuple[int, int]) -> None:
    """Opens the room's window as if on a second display, and gives both windows that size."""
    screen = _desktop.areas()[0]
    with (
        mock.patch.object(_desktop, "areas", return_value=[screen, screen.move(screen.w, 0)]),
        mock.patch.object(_desktop, "centred_on", return_value=(size[0], 0)),
        mock.patch.object(Pane, "toggle_full_screen"),
    ):
        room = window._displays.open_room()
    window._displays.main.window.size = room.window.size = size
