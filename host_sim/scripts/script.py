"""Reads a script: lines of a time and an action."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from game.interface import BIG_BUTTON, BUTTONS
from host_sim import UserError, text

MAX_BYTES = 2_000_000
MAX_LINE = 200  # A line has at most this many characters before its comment.
MAX_SECONDS = 7 * 24 * 3600

TAP_MS = 100
HOLD_MS = 2100
KNOCK_GAP_MS = 200
# The big button's actions have no prefix. Other buttons' actions start with the button's name.
NAMED = {name: button for button, (name, _) in enumerate(BUTTONS) if button != BIG_BUTTON}
PREFIXES = {"": BIG_BUTTON} | {f"{name}-": button for name, button in NAMED.items()}
TAPS = {"tap": BIG_BUTTON} | NAMED
HOLDS = {f"{prefix}hold": button for prefix, button in PREFIXES.items()}
SINGLE_EDGES = {
    prefix + direction: (button, direction == "down")
    for prefix, button in PREFIXES.items()
    for direction in ("down", "up")
}
ACTIONS = (*TAPS, *HOLDS, "knock", *SINGLE_EDGES, "end")

TIME = re.compile(r"((?:\d+:){0,2})(\d+(?:[.,]\d*)?|[.,]\d+) ?(ms|s|secs?|seconds?)?", re.ASCII)
LINE = re.compile(rf"(?P<time>{TIME.pattern}|\S+)(?:[ ,;]+(?P<action>.*))?", re.ASCII)
ACTION = re.compile(rf"((?:{'|'.join(NAMED)})[-_ ](?:down|up|hold)|[^ ,;]*)[ ,;]*(.*)")


class Edge(NamedTuple):
    ms: int
    button: int
    closed: bool


@dataclass(frozen=True)
class Script:
    edges: list[Edge]
    end: int | None


def parse(content: bytes, name: str) -> Script:
    """Raises UserError, which names the line and the cause, if the script is not right."""
    if len(content) > MAX_BYTES:
        raise UserError(f"{name}: larger than the limit of {MAX_BYTES:,} bytes")
    try:
        script = text.decode(content).text
    except ValueError as error:
        raise UserError(f"{name}: {error}") from None
    edges: list[Edge] = []
    end = None
    previous = 0
    for number, line in _lines(script):
        try:
            ms, action, length = _read_line(line)
            if end is not None:
                raise ValueError('nothing may follow "end"')
            if ms < previous:
                raise ValueError(f"{ms / 1000} s is earlier than the {previous / 1000} s above it")
        except ValueError as error:
            raise UserError(f"{name}:{number}: {error}") from None
        previous = ms
        if action == "end":
            end = ms
        else:
            edges += edges_of(action, ms, length)
    edges.sort(key=lambda edge: edge.ms)  # A hold can outlast later lines.
    return Script(edges, end)


def edges_of(action: str, ms: int, length: int | None = None) -> list[Edge]:
    if action in SINGLE_EDGES:
        return [Edge(ms, *SINGLE_EDGES[action])]
    if action == "knock":
        return [edge for tap in range(3) for edge in edges_of("tap", ms + tap * KNOCK_GAP_MS)]
    button = (TAPS | HOLDS)[action]
    if length is None:
        length = HOLD_MS if action in HOLDS else TAP_MS
    return [Edge(ms, button, True), Edge(ms + length, button, False)]


def _lines(script: str) -> Iterator[tuple[int, str]]:
    for number, whole_line in enumerate(re.split(r"\r\n|\r|\n", script), 1):
        code = whole_line.replace("\ufeff", "").partition("#")[0]
        if line := " ".join(code.split()).strip(" ,;"):
            yield number, line


def _read_line(line: str) -> tuple[int, str, int | None]:
    if len(line) > MAX_LINE:
        raise ValueError(f"longer than the limit of {MAX_LINE} characters")
    parts = LINE.fullmatch(line.lower())
    assert parts  # The pattern takes any first word, and _milliseconds validates it.
    ms = _milliseconds(parts["time"])
    words = ACTION.fullmatch(re.sub(r"^team[-_ ](?=\d)", "team", parts["action"] or ""))
    assert words
    action = re.sub("[_ ]", "-", words[1])
    rest = words[2]
    if action not in ACTIONS:
        found = f"{action!r} is not an action" if action else "an action must follow the time"
        raise ValueError(f"{found}; use one of {', '.join(ACTIONS)}")
    if rest and action not in HOLDS:
        raise ValueError(f"{rest!r} may not follow {action}; a comment starts with #")
    length = _milliseconds(rest) if rest else None
    return ms, action, length


def _milliseconds(time: str) -> int:
    match = TIME.fullmatch(time)
    if not match:
        raise ValueError(f"{time!r} is not a time; write seconds, such as 4.5, or 1:05")
    hours_and_minutes, number, unit = match.groups()
    fields = [Decimal(field) for field in (hours_and_minutes + number.replace(",", ".")).split(":")]
    if any(field >= 60 for field in fields[1:]) or (hours_and_minutes and unit == "ms"):
        raise ValueError(f"{time!r} is not a time; after a colon come seconds or minutes under 60")
    total = sum(field * 60**place for place, field in enumerate(reversed(fields)))
    ms = round(total if unit == "ms" else total * 1000)
    if ms > MAX_SECONDS * 1000:
        raise ValueError(f"{time} is past the limit of {MAX_SECONDS:,} seconds (7 days)")
    return ms
