"""Maps each key and each pad's button to its role: one of the buzzer's four buttons."""

import json
import re
from contextlib import suppress

import pygame

from game.interface import BIG_BUTTON, SIDE_BUTTON, TEAM1_BUTTON, TEAM2_BUTTON
from host_sim import UserError
from host_sim.party import Party
from host_sim.party.folder import CONTROLS
from host_sim.play import commands
from host_sim.play.commands import Command
from host_sim.play.input._pads import Pads

_VERSION = 1
_MAX_BYTES = 65_536
_ROLES = {"big": BIG_BUTTON, "side": SIDE_BUTTON, "team1": TEAM1_BUTTON, "team2": TEAM2_BUTTON}
#: A source is "key <code>", or "pad <GUID> <order among identical pads> <button>".
_SOURCE = re.compile(r"key [1-9]\d{0,9}|pad [0-9a-f]{32} \d{1,3} \d{1,3}", re.ASCII)
_DEFAULT_KEYS = {
    pygame.K_SPACE: BIG_BUTTON,
    pygame.K_RETURN: BIG_BUTTON,
    pygame.K_PAGEDOWN: BIG_BUTTON,
    pygame.K_RIGHT: BIG_BUTTON,
    pygame.K_KP_ENTER: BIG_BUTTON,
    pygame.K_c: SIDE_BUTTON,
    pygame.K_PAGEUP: SIDE_BUTTON,
    pygame.K_LEFT: SIDE_BUTTON,
    pygame.K_a: TEAM1_BUTTON,
    pygame.K_l: TEAM2_BUTTON,
}
CLICKER_KEYS = (pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_LEFT, pygame.K_RIGHT)
#: Commands, keyed by key code.
COMMANDS = {
    ord(keys.window.lower()): command
    for command, keys in commands.KEYS.items()
    if len(keys.window) == 1
} | {
    pygame.K_F1: Command.HELP,
    pygame.K_F11: Command.FULL_SCREEN,
    pygame.K_f: Command.FULL_SCREEN,
    pygame.K_ESCAPE: Command.QUIT,
    pygame.K_EQUALS: Command.LOUDER,  # On many keyboards, + is on this key.
    pygame.K_6: Command.QUIETER,  # On a French keyboard, - is on this key.
    pygame.K_KP_PLUS: Command.LOUDER,
    pygame.K_KP_MINUS: Command.QUIETER,
}
#: These keys cannot be given a role. Any other command's key can, and then loses its command.
COMMAND_KEYS = (pygame.K_F1, pygame.K_F11, pygame.K_ESCAPE, *map(ord, "putsgmyn"))
_KEY_NAMES = {pygame.K_RETURN: "Enter", pygame.K_KP_ENTER: "NumEnter", pygame.K_ESCAPE: "Esc"}


def key_of(event: pygame.Event) -> int:
    """The event's key code. A Greek or Cyrillic letter counts as the Latin one on that key."""
    letter_index: int = getattr(event, "scancode", 0) - pygame.KSCAN_A
    if event.key > 0x7F and 0 <= letter_index < 26:
        return pygame.K_a + letter_index
    return int(event.key)


def name_of(key: int) -> str:
    """The key's name in one word, to fit on a cap."""
    if 0x20 < key < 0x110000 and chr(key).isprintable():
        capital = chr(key).upper()
        return capital if len(capital) == 1 else chr(key)  # The capital of "ß" is "SS".
    name = pygame.key.name(key) if key < 2**31 else ""
    return _KEY_NAMES.get(key) or name.title().replace(" ", "") or f"Key{key & 0xFFFF}"


class Controls:
    """Make one after the display has started, and pass every event to `handle`.

    Unless given another role, Space and Enter are the big button, C the side, A and L the teams,
    and a pad is as `Pads.button` says. A slide clicker's forward (Page Down, Right) is the big
    button, and its back (Page Up, Left) the side. While a question is open, a keyboard's Left and
    Right move the mark instead: the window sees to that before it asks `button`.

    Roles are kept in the party folder. If that file is damaged, the defaults apply, and `problem`
    names it, for the window to show.
    """

    def __init__(self, party: Party | None = None) -> None:
        self._party = party
        self._pads = Pads()
        self._assigned: dict[str, int] = {}  # The players' own roles, by source, newest first.
        self._read()

    def _read(self) -> None:
        self.problem = ""
        self._is_unread = False
        if self._party and self._party.folder.path:
            path = self._party.folder.path / CONTROLS
            try:
                with suppress(FileNotFoundError, NotADirectoryError), open(path, "rb") as file:
                    self._assigned = _parsed(file.read(_MAX_BYTES))
            except OSError as error:
                self._is_unread = True
                self.problem = f"{path} cannot be read just now: {error.strerror}"
            except (ValueError, RecursionError):
                self.problem = f"{path} is damaged or from a later version, so the usual keys hold"

    def _read_if_unread(self) -> None:
        """Raises UserError, since a file that could not be read must not be written."""
        if self._is_unread:
            self._read()
        if self._is_unread:
            raise UserError(f"{self.problem}. Try again")

    def handle(self, event: pygame.Event) -> str:
        """Opens and closes pads, and returns a new pad's name. An event may come twice."""
        if event.type == pygame.JOYDEVICEADDED:
            with suppress(pygame.error):  # The pad has been unplugged again.
                return self._pads.open(event.device_index, self._pad_roles())
        elif event.type == pygame.JOYDEVICEREMOVED:
            self._pads.close(event.instance_id)
        return ""

    def button(self, event: pygame.Event) -> int | None:
        """The buzzer's button that this key or pad's button stands for, or None."""
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            return self._roles().get(self._source(event))
        if event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            default = self._pads.button(event.instance_id, event.button)
            return self._assigned.get(self._source(event), default)
        return None

    def role_in_doubt(self) -> int | None:
        """If identical pads were plugged back in, the role whose pad should be pressed next."""
        roles = self._pad_roles()
        for pad in sorted(self._pads.unsure):
            if possible := self._pads.unclaimed(pad, roles):
                return min(roles[identity] for identity in possible)
        return None

    def settle_doubt(self, event: pygame.Event) -> bool:
        """Takes a pad's press as the answer to `role_in_doubt`. False if it is not in doubt."""
        pad = event.instance_id
        if pad not in self._pads.unsure:
            return False
        roles = self._pad_roles()
        possible = self._pads.unclaimed(pad, roles)
        if not possible:
            return False
        self._pads.settle(pad, min(possible, key=lambda identity: roles[identity]))
        return True

    def key_name(self, button: int) -> str:
        """The name of the button's main key, such as "Space", or "–" if it has no key left."""
        keys = [source for source in self._sources(button) if source.startswith("key")]
        return self._name(keys[0]) if keys else "–"

    def names(self, button: int) -> list[str]:
        """The names of the button's keys, and of the pads' buttons given to it, newest first."""
        return list(map(self._name, self._sources(button)))

    def give(self, event: pygame.Event, button: int) -> None:
        """Assigns what was pressed to `button`, and saves. Raises UserError for a command's key."""
        self._read_if_unread()
        source = self._source(event)
        if event.type == pygame.KEYDOWN and key_of(event) in COMMAND_KEYS:
            raise UserError(f"{self._name(source)} is a command, so press another key")
        if not _SOURCE.fullmatch(source):
            raise UserError("that key or pad is not known; press another")
        if event.type != pygame.KEYDOWN:  # Whichever pad it was, this one now has that role.
            self._pads.settle(event.instance_id, self._pads.identities[event.instance_id])
        others = {other: role for other, role in self._assigned.items() if other != source}
        self._save({source: button} | others)

    def reset(self) -> None:
        """Restores the usual roles, and saves them."""
        self._read_if_unread()
        self._save({})

    def _save(self, assigned: dict[str, int]) -> None:
        role_names = {button: name for name, button in _ROLES.items()}
        roles = {source: role_names[button] for source, button in assigned.items()}
        saved = {"version": _VERSION, "roles": roles}
        if self._party:
            folder = self._party.folder
            if self.problem and folder.place(CONTROLS).exists():
                folder.set_aside(folder.place(CONTROLS))
            folder.save(folder.place(CONTROLS), json.dumps(saved, indent=1).encode() + b"\n")
        self._assigned = assigned
        self.problem = ""

    def _roles(self) -> dict[str, int]:
        """By source: the players' own roles first, and then the defaults that are left."""
        roles = dict(self._assigned)
        for key, button in _DEFAULT_KEYS.items():
            roles.setdefault(f"key {key}", button)
        return roles

    def _pad_roles(self) -> dict[str, int]:
        """By identity, the role of each pad that has one. A team's role outranks any other."""
        roles: dict[str, int] = {}
        for source, button in self._assigned.items():
            if source.startswith("pad"):
                identity = source.removeprefix("pad ").rpartition(" ")[0]
                roles[identity] = max(button, roles.get(identity, button))
        return roles

    def _sources(self, button: int) -> list[str]:
        return [source for source, role in self._roles().items() if role == button]

    def _source(self, event: pygame.Event) -> str:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            return f"key {key_of(event)}"
        return f"pad {self._pads.identities.get(event.instance_id)} {event.button}"

    def _name(self, source: str) -> str:
        device, number = source.rsplit(" ", 1)
        if device == "key":
            return name_of(int(number))
        pads = sorted(
            {other.rsplit(" ", 1)[0] for other in self._assigned if other.startswith("pad")}
        )
        return f"Pad {pads.index(device) + 1} button {int(number) + 1}"


def _parsed(content: bytes) -> dict[str, int]:
    match json.loads(content):
        case {"version": version, "roles": dict(roles)} if version == _VERSION:
            if all(_is_valid(source, role) for source, role in roles.items()):
                return {source: _ROLES[role] for source, role in roles.items()}
    raise ValueError


def _is_valid(source: str, role: object) -> bool:
    reserved = [f"key {key}" for key in COMMAND_KEYS]
    if not _SOURCE.fullmatch(source) or source in reserved:
        return False
    return isinstance(role, str) and role in _ROLES
