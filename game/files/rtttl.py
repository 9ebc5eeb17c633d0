"""Reads a ringtone in RTTTL: `name:d=4,o=5,b=120:8c,8e.,p,g#6`."""

from __future__ import annotations

from game import _leave_room
from game.files.declared import excerpt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

MAX_MS = 10_000
MAX_NOTES = 400  # Without a limit, a tune of very short notes could fill the memory.
LOWEST_HZ, HIGHEST_HZ = 100, 8000
_GAME_KB = 14  # A long tune must leave this much heap for the game.
GAP_MS = 25  # Without a gap, two notes of one pitch would sound as one.
LENGTHS = range(1, 65)  # Real tunes have 12 and 24, for triplets.
# Semitones above A. "h" is the German name of B.
SEMITONES = {"c": -9, "d": -7, "e": -5, "f": -4, "g": -2, "a": 0, "b": 2, "h": 2}
#: For length, octave and tempo: (the default, the allowed values, those values in words).
DEFAULTS = {
    "d": (4, LENGTHS, "1 to 64"),
    "o": (6, range(1, 10), "1 to 9"),
    "b": (63, range(1, 1000), "1 to 999"),
}


def steps(tune: str, working: Callable[[], None] = lambda: None) -> tuple[tuple[int, int], ...]:
    """(hertz, milliseconds) for the first 10 seconds. Raises ValueError with the part at fault."""
    sections = (":" + tune.lower().replace(" ", "")).split(":")
    defaults = {name: DEFAULTS[name][0] for name in DEFAULTS}
    # The section before the notes holds the defaults, unless it is just a name such as B52.
    if len(sections) > 3 or "=" in sections[-2] or "," in sections[-2]:
        for pair in sections[-2].split(","):
            _set_default(defaults, pair)  # RTTTL says to skip a default that is not known.
    played: list[tuple[int, int]] = []
    # Cache parsed notes, so that a repeated note takes no time and no memory.
    cache: dict[str, tuple[int, int]] = {}
    left = MAX_MS
    count = 0
    for note in _notes(sections[-1]):
        working()
        try:
            step = cache.get(note) or _step(note, defaults["d"], defaults["o"], defaults["b"])
            cache[note] = step
        except ValueError:
            # Not a note, so try it as a default. Notes go first, since d8 and b5 could be both.
            if not note or _set_default(defaults, note):
                cache.clear()
                continue
            advice = "is not RTTTL; write it like 8c#6. or 4p"
            raise _error(f"note {count + 1}, " + '"{}", ' + advice, note) from None
        hz, ms = step
        count += 1
        if count % 50 == 0:
            _leave_room(_GAME_KB)
        if hz and played and played[-1][0] == hz:
            earlier_ms = played.pop()[1]
            gap = min(GAP_MS, earlier_ms // 2)
            played += [(hz, earlier_ms - gap), (0, gap)]
        played.append(step if ms <= left else (hz, left))
        left -= ms
        if left <= 0:
            break
    if not played:
        raise ValueError('it has no notes; write a tune such as "Ours:d=4,o=6,b=120:c,8e,g"')
    return tuple(played)


def _notes(section: str) -> Iterator[str]:
    """Gives one note at a time, as a list of them all would take more memory than the tune."""
    start = 0
    for _ in range(MAX_NOTES):
        end = section.find(",", start)
        yield section[start:] if end < 0 else section[start:end]
        if end < 0:
            return
        start = end + 1


def _set_default(defaults: dict[str, int], pair: str) -> bool:
    """Apply a default such as `o=5` or `o5`. Returns False if `pair` is not a default."""
    name, equals, value = pair.partition("=")
    if not equals:
        name, value = pair[:1], pair[1:]
    if name not in DEFAULTS:
        return False
    _, allowed, wanted = DEFAULTS[name]
    if value and not value.strip("0123456789") and int(value) in allowed:
        defaults[name] = int(value)
        return True
    if equals:
        raise _error(name + "={} is not RTTTL; it takes " + wanted, value)
    return False


def _step(note: str, length: int, octave: int, beats: int) -> tuple[int, int]:
    dots = note.count(".")
    sharps = note.count("#") + note.count("_")
    note = note.replace(".", "").replace("#", "").replace("_", "")
    letter = note.strip("0123456789")
    if dots > 2 or sharps > 1 or not (letter == "p" or letter in SEMITONES):
        raise ValueError
    before, after = note.split(letter)
    length = int(before or length)
    octave = int(after or octave)
    if length not in LENGTHS or octave not in DEFAULTS["o"][1]:
        raise ValueError
    ms = round(240_000 * (1, 1.5, 1.75)[dots] / (beats * length))  # A whole note is four beats.
    if letter == "p":
        return 0, ms
    hz = 440 * 2 ** (octave - 4 + (SEMITONES[letter] + sharps) / 12)
    while hz < LOWEST_HZ:
        hz *= 2
    while hz > HIGHEST_HZ:
        hz /= 2
    return round(hz), ms


def _error(message: str, part: str) -> ValueError:
    return ValueError(message.format(excerpt(part)))
