"""Joins the games to a window if there is a display, and otherwise to the terminal."""

import os
import signal
import sys
from contextlib import closing

from game.files.settings import Settings
from host_sim.party import Party
from host_sim.play.app import App
from host_sim.play.link import Cable, Link
from host_sim.play.stopwatch import wall_clock

NO_PORT = "none"


def play(
    name: str,
    settings: Settings,
    party: Party | None = None,
    port: str = NO_PORT,
    menu: bool = False,
) -> bool:
    """Play until the players quit. False if there is neither a display nor a terminal.

    `port` is where a buzzer is to be linked; "" searches for one. `menu` starts from the menu.
    """
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from host_sim.play import window  # Importing pygame prints a greeting, unless that is set.

    if window.has_display():
        _play_linked(window.Window(settings, party), name, port, menu)
    elif sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        from rich.live import Live

        from host_sim.play.input.keyboard import keyboard
        from host_sim.play.terminal import Terminal

        with keyboard() as read_keys, Live(auto_refresh=False) as display:
            _play_linked(Terminal(settings, party, display, read_keys), name, port, menu)
    else:
        return False
    return True


def _play_linked(app: App, name: str, port: str, menu: bool) -> None:
    def quit_at_once(*_: object) -> None:
        app.quitting = True  # There is nobody to ask, and the game is saved.

    # SDL would turn SIGTERM into a click on the window's close button, which only asks a question.
    signal.signal(signal.SIGTERM, quit_at_once)
    if port.lower() == NO_PORT:
        app.play(name, menu)
        return
    with closing(Cable(port)) as cable:
        app.plugs.append(Link(app, cable, wall_clock))
        cable.start()
        app.play(name, menu)
