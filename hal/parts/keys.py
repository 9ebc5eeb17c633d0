"""A board on which several keys make one button, and each key may have a pixel under it."""

from __future__ import annotations

from game.interface import BUTTONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from keypad import Event

    from hal.boards import Board

    PinCalled = Callable[[str], Any]


def spare_keys(
    board: Board, named: dict[str, str], taken: list[Any], pin_called: PinCalled
) -> list[tuple[int, Any]]:
    """The button and the pin of each of the board's `more_keys` that the settings leave alone.

    A button whose pin is `named` in the settings has that pin and no other.
    """
    found = []
    for button, (_, setting) in enumerate(BUTTONS):
        if setting not in named:
            pins = [pin_called(name) for name in board.more_keys.get(setting, "").split()]
            found += [(button, pin) for pin in pins if pin not in taken]
    return found


def lit_keys(
    board: Board, buttons: list[tuple[int, Any]], pin_called: PinCalled
) -> list[tuple[int, int]]:
    """Each pixel in turn along the board's `path`, with the button of its key, or -1."""
    names = board.lit_keys.split()
    found = []
    for pixel in board.path:
        key = pin_called(names[pixel])
        jobs = [button for button, pin in buttons if pin == key]
        found.append((pixel, jobs[0] if jobs else -1))
    return found


def joined(roles: Sequence[int]) -> Callable[[Event], bool]:
    """A function that is given every event, and says whether it moves the key's button too.

    A button is down while any of its keys is. `roles` is the button of each key.
    """
    down = [0] * len(BUTTONS)  # for each button, a bit for each of its keys that is down

    def changes_button(event: Event) -> bool:
        button, bit = roles[event.key_number], 1 << event.key_number
        others = down[button] & ~bit
        down[button] = others | bit if event.pressed else others
        return not others

    return changes_button
