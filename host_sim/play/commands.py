"""What a key can do besides play, and which key does it."""

import sys
from enum import Enum
from typing import NamedTuple


class Command(Enum):
    """The value is its name for players."""

    HELP = "Help"
    PAUSE = "Pause"
    UNDO = "Undo"
    ROOM = "TV"
    SET_UP = "Set-up"
    GAMES = "Games"
    MUTE = "Mute"
    QUIETER = "Quieter"
    LOUDER = "Louder"
    FULL_SCREEN = "Full screen"
    QUIT = "Quit"
    BACK = "Back"
    YES = "Yes"
    NO = "No"
    SECRETS = "Show cards"
    MOVE_ROOM = "Move TV"
    NEXT_PLAYER = "Next player"
    NEXT_RIVAL = "Next rival"
    SHOW_WORD = "Show the word"


class Offer(NamedTuple):
    """A command that makes sense just now, and what it would do."""

    command: Command
    label: str


class Keys(NamedTuple):
    window: str  # the key's name, as its cap shows it
    terminal: str  # each character that gives the command
    in_header: bool = False  # The window shows the others only in the help, or while they are on.


MENU = {
    Command.HELP: Keys("F1", "?", in_header=True),
    Command.PAUSE: Keys("P", "p", in_header=True),
    Command.UNDO: Keys("U", "u", in_header=True),
    Command.ROOM: Keys("T", "", in_header=True),
    Command.SET_UP: Keys("S", "", in_header=True),
    Command.GAMES: Keys("G", "g", in_header=True),
    Command.MUTE: Keys("M", "m"),
    Command.QUIETER: Keys("-", ""),
    Command.LOUDER: Keys("+", ""),
    # F and F11 both work everywhere. A Mac shows F, since macOS keeps F11 for Show Desktop.
    Command.FULL_SCREEN: Keys("F" if sys.platform == "darwin" else "F11", ""),
    Command.QUIT: Keys("Esc", "q\x04"),
}
#: These are offered only while a buzzer with a screen is linked.
LINKED = {Command.SECRETS: Keys("X", "x", in_header=True)}
#: These are offered only while the TV's window is open.
WITH_ROOM = {Command.MOVE_ROOM: Keys("D", "")}
#: A game offers these, when it has a use for them.
OFFERED = {
    Command.NEXT_PLAYER: Keys("W", "w"),
    Command.NEXT_RIVAL: Keys("E", "e"),
    Command.SHOW_WORD: Keys("R", "r"),
}
ANSWERS = {Command.YES: Keys("Y", "y"), Command.NO: Keys("N", "n")}
KEYS = MENU | LINKED | WITH_ROOM | OFFERED | ANSWERS | {Command.BACK: Keys("", "\x1b")}
