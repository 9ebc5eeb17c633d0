"""Says what a player can do now, from the rules in the scene."""

from collections.abc import Mapping
from typing import NamedTuple

from game import rules
from game.events import Event, meaning

TEAM_GESTURES = (rules.TEAM_PRESS, rules.TEAM_TAP, rules.TEAM_HOLD)
ARROWS = "arrows"  # A fake gesture, so that the arrow keys get a hint too.
#: Maps a gesture to a simpler one. If both do the same, only the simpler one gets a hint.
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
    words: Mapping[str, str] | None = None,
) -> tuple[Hint, ...]:
    """One hint for each effect. `names` has the words for each gesture that is offered.

    `words` may say better what a gesture does just now, or with "" that it needs no hint.
    """
    if choosing:
        phase_rules = {**phase_rules, ARROWS: ("option", "")}
    names_by_effect: dict[str, list[str]] = {}
    for gesture, rule in phase_rules.items():
        simpler_rule = phase_rules.get(SIMPLER.get(gesture, ""))
        if gesture not in names or simpler_rule == rule:
            continue
        event = rule[0]
        effect = _effect(event, lengths, own_events or {})
        if choosing and gesture == rules.RELEASE:
            effect = "choose"
        elif choosing and event == "option":
            effect = "next option"
        effect = (words or {}).get(gesture, effect)
        if effect:
            names_by_effect.setdefault(effect, []).append(names[gesture])
    return tuple(Hint(_join_with_or(how), effect) for effect, how in names_by_effect.items())


def _join_with_or(names: list[str]) -> str:
    """Drops duplicates, and says "Hold" only once: "Hold Space or C"."""
    first, *others = dict.fromkeys(names)
    if first.startswith("Hold "):
        others = [name.removeprefix("Hold ") for name in others]
    return " or ".join([first, *others])


def _effect(event: str, lengths: Mapping[str, int], own_events: dict[str, Event]) -> str:
    wording = meaning(event, own_events).wording.format(lengths.get(event, 0) // 1000)
    return wording or event.replace("_", " ")
