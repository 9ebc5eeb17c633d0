"""Says what a player can do now, from the rules in the scene."""

from collections.abc import Mapping
from typing import NamedTuple

from game import rules
from game.events import Event, meaning

TEAM_GESTURES = (rules.TEAM_PRESS, rules.TEAM_TAP, rules.TEAM_HOLD)
ARROWS = "arrows"  # It stands among the gestures, as a way to mark an option.
#: A gesture is not worth a mention where the simpler one beside it does the same.
SIMPLER = {rules.HOLD: rules.RELEASE, rules.KNOCK: rules.PRESS, rules.BOTH: rules.HOLD}


class Hint(NamedTuple):
    how: str
    what: str


def hints(
    phase_rules: Mapping[str, tuple[str, str]],
    lengths: Mapping[str, int],
    names: Mapping[str, str],
    own_events: dict[str, Event] | None = None,
    choosing: bool = False,
) -> tuple[Hint, ...]:
    """One hint for each effect. `names` has the words for each gesture that is offered."""
    if choosing:
        phase_rules = {**phase_rules, ARROWS: ("option", "")}
    ways: dict[str, list[str]] = {}
    for gesture, rule in phase_rules.items():
        if gesture in names and phase_rules.get(SIMPLER.get(gesture, "")) != rule:
            effect = _effect(rule[0], lengths, own_events or {})
            if choosing and gesture == rules.RELEASE:
                effect = "choose"
            elif choosing and rule[0] == "option":
                effect = "next option"
            ways.setdefault(effect, []).append(names[gesture])
    return tuple(Hint(_either(how), effect) for effect, how in ways.items())


def _either(ways: list[str]) -> str:
    first, *others = dict.fromkeys(ways)
    verb = "Hold " if first.startswith("Hold ") else ""
    return " or ".join([first, *(way.removeprefix(verb) for way in others)])


def _effect(event: str, lengths: Mapping[str, int], own_events: dict[str, Event]) -> str:
    wording = meaning(event, own_events).wording.format(lengths.get(event, 0) // 1000)
    return wording or event.replace("_", " ")
