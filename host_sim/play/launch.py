"""Joins the games to a window if there is a display, and otherwise to the terminal."""

import os
import sys
from collections.abc import Iterator

from game.files.settings import Settings
from game.loop import Loop
from host_sim.party import Party
from host_sim.play.history.runner import Runner
from host_sim.play.live import LiveHal


def play(name: str, settings: Settings, party: Party | None = None) -> bool:
    """Play until the players quit. False if there is neither a display nor a terminal."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from host_sim.play import window  # Importing pygame prints a greeting, unless that is set.

    if window.has_display():
        play_on(window.Window(settings), name, party)
    elif sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        from rich.live import Live

        from host_sim.play.input.keyboard import keyboard
        from host_sim.play.terminal import Terminal

        with keyboard() as read_keys, Live(auto_refresh=False) as display:
            play_on(Terminal(settings, display, read_keys), name, party)
    else:
        return False
    return True


def play_on(hal: LiveHal, name: str, party: Party | None = None) -> None:
    """With a party, each game has its own settings, and is kept for next time."""
    Runner(hal, party).play(name)


def loops(hal: LiveHal, name: str) -> Iterator[Loop]:
    """One for the game `name`, and one for each game that the players change to."""
    return Runner(hal, None).loops(name)
