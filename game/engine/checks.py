"""Checks a game's table when it loads, so that a mistake does not surface in mid-party."""

from __future__ import annotations

from game.cues import CUES
from game.events import EVENTS, RESUMES, meaning
from game.files.settings import Settings
from game.looks import MOTIONS, as_number
from game.rules import GESTURES, READY, RUNS_OUT, WON, Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    #: The phase or "", the cause, and the keys that lead to the mistake in the game's source.
    Fault = tuple[str, str, Sequence[object]]

_BAD_LOOK = "its look must be (a motion, a colour other than black, such as 0x804000)"


def check(
    name: str, game: type[Game], locate: Callable[[Sequence[object]], str] = lambda keys: ""
) -> None:
    """Raises ValueError, which names the game, the phase and the cause."""
    for phase, cause, keys in faults(game, _table_says_all(game)):
        where = f", phase {phase}" if phase else ""
        raise ValueError(f"{name}{locate(keys)}{where}: {cause}")  # Only the first is reported.


def faults(game: type[Game], table_says_all: bool) -> Iterator[Fault]:
    """Yield each mistake. Gestures and the clock are checked only if `table_says_all`."""
    for part in ("title", "table", "looks"):
        if not hasattr(game, part):
            yield "", f"`{part}` is missing", ["GAME"]
            return
    yield from _declaration_faults(game)
    for phase, rules in game.table.items():
        if not _has_look(game, phase):
            yield phase, _BAD_LOOK, ["looks", phase]
        for gesture, rule in rules.items():
            keys = ["table", phase, gesture]
            if table_says_all and gesture not in GESTURES and gesture not in game.outcomes:
                yield phase, f"{gesture} is not a gesture or outcome", keys
            if rule and not (_is_pair(rule) and rule[1] in game.table):
                yield phase, f"the rule for {gesture} must be (event, a phase of the table)", keys
                return
    if table_says_all:
        yield from _clock_faults(game)


def _clock_faults(game: type[Game]) -> Iterator[Fault]:
    for phase in _running_phases(game):
        ending = game.table[phase].get(RUNS_OUT)
        if not ending:
            cause = "the clock can run here, but there is no rule for runs out"
            yield phase, cause, ["table", phase, phase]
        elif ending[0] not in game.clocks and not meaning(ending[0], game.own_events).stops:
            cause = f"the clock runs out into {ending[0]}, which does not stop it"
            yield phase, cause, ["table", phase, RUNS_OUT]


def _declaration_faults(game: type[Game]) -> Iterator[Fault]:
    if READY not in game.table:
        yield "", "the table has no phase Ready", ["table"]
    for event, seconds in game.clocks.items():
        if _number(game, seconds) < 1:
            cause = f"the clock of {event} needs whole seconds, or a setting's name"
            yield "", cause, ["clocks", event]
    if game.scoring_teams and not 1 <= _number(game, game.scoring_teams) <= 6:
        yield "", "`scoring_teams` must be 1 to 6, or a setting's name", ["scoring_teams"]
    can_win = game.scoring_teams and game.points_to_win
    if can_win and not any(WON in rules for rules in game.table.values()):
        yield "", "`points_to_win` needs a rule for WON", ["points_to_win"]
    for event, declared in EVENTS.items():
        if declared.cue and declared.cue not in CUES:
            yield "", f"{event} plays {declared.cue}, which is not in CUES", []


def _number(game: type[Game], declared: object) -> int:
    if isinstance(declared, str):
        known = game.own_settings.get(declared)
        declared = known[0] if known else getattr(Settings, declared, 0)
    return declared if isinstance(declared, int) else 0


def _has_look(game: type[Game], phase: str) -> bool:
    if phase != READY and phase not in game.looks and game.look is not Game.look:
        return True
    look = game.looks.get(phase, ("", 0))
    motion, colour = look if _is_pair(look) else ("", 0)
    return motion in MOTIONS and is_colour(colour) and as_number(colour) > 0


def is_colour(value: object) -> bool:
    # With `in range()`, a board would count through all 16 million colours.
    if isinstance(value, tuple) and len(value) == 3:
        return all(isinstance(part, int) and 0 <= part <= 255 for part in value)
    return isinstance(value, int) and 0 <= value <= 0xFFFFFF


def _running_phases(game: type[Game]) -> list[str]:
    """The phases in which the table lets the clock run."""
    running: list[str] = []
    waiting = list(game.table)
    while waiting:
        phase = waiting.pop()
        for event, target in filter(None, game.table[phase].values()):
            declared = meaning(event, game.own_events)
            starts = event in game.clocks or declared.clock == RESUMES
            if target not in running and (starts or (phase in running and not declared.stops)):
                running.append(target)
                waiting.append(target)
    return running


def _table_says_all(game: type[Game]) -> bool:
    """Whether the table alone sets the phase and the clock.

    A game that overrides `act`, `apply` or `expire` may set them by hand, unless it also declares
    outcomes, events, cues or scoring.
    """
    base = game.__bases__[0]
    for part in ("outcomes", "own_events", "own_cues", "scoring_teams"):
        if getattr(game, part) is not getattr(base, part, None) and getattr(game, part):
            return True
    return game.act is Game.act and game.apply is Game.apply and game.expire is Game.expire


def _is_pair(value: object) -> bool:
    return isinstance(value, (tuple, list)) and len(value) == 2
