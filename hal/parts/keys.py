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
    """Lists (button, pin) for the board's `more_keys`, except for pins that are `taken`.

    A button gets no extra keys if the settings name a pin for it.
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
    """Lists (pixel, button) in the order of `board.path`. An unused key's button is -1."""
    names = board.lit_keys.split()
    found = []
    for pixel in board.path:
        key = pin_called(names[pixel])
        jobs = [button for button, pin in buttons if pin == key]
        found.append((pixel, jobs[0] if jobs else -1))
    return found


def joined(roles: Sequence[int]) -> Callable[[Event], bool]:
    """Returns a filter for key events. It passes a button's first key down and last key up.

    The filter must see every event. `roles` is the button of each key.
    """
    down = [0] * len(BUTTONS)  # for each button, a bit for each of its keys that is down

    def changes_button(event: Event) -> bool:
        button, bit = roles[event.key_number], 1 << event.key_number
        others = down[button] & ~bit
        down[button] = others | bit if event.pressed else others
        return not others

    return changes_button
