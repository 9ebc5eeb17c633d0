"""The rule for which part gets which pin. The board, deploy and doctor all go by it."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

BUTTON = "BUTTON_PIN"
NO_PIN = "NONE"
USUAL = (BUTTON, "PIXEL_PIN", "PIEZO_PIN")  # nearly every build has these, so a loss is named


def assign(
    named: dict[str, str], defaults: dict[str, str], pin_called: Callable[[str], Any]
) -> tuple[dict[str, str], list[tuple[str, str, str]]]:
    """The name of each setting's pin; and each refusal, as (key, name, the key that has that pin).

    `pin_called` gives None for a name that the board lacks, and then no key has that pin.
    """
    wishes = sorted(named.items()) + sorted(defaults.items())
    given: dict[str, str] = {}
    taken: list[Any] = []  # not a dict, as Blinka's pins cannot be hashed
    holders: list[str] = []
    refused = []
    # The big button picks first, as there is no game without it.
    for key, name in [w for w in wishes if w[0] == BUTTON] + [w for w in wishes if w[0] != BUTTON]:
        if key in given or (named.get(key) == NO_PIN and key != BUTTON):
            continue
        pin = find(name, pin_called)
        if pin is not None and pin not in taken:
            given[key] = name
            taken.append(pin)
            holders.append(key)
        elif pin is None or key in named or key in USUAL:  # an optional part's default gives way
            refused.append((key, name, "" if pin is None else holders[taken.index(pin)]))
    return given, refused


def find(name: str, pin_called: Callable[[str], Any]) -> Any:
    """A bare 14 is GP14, D14 or IO14."""
    for prefix in ("GP", "D", "IO") if name.isdigit() else ("",):
        pin = pin_called(prefix + name.upper())
        if pin is not None:
            return pin
    return None
