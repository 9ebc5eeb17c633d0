"""Tunes, as (hertz, milliseconds) steps. 0 Hz is a rest. events.py says when each plays."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    Cue = tuple[tuple[int, int], ...]

BEEP = ((1760, 110), (0, 110))
GO = ((1047, 80), (1319, 80), (1568, 80), (2093, 280))
WORD = ((1568, 50), (2349, 90))

CUES: dict[str, Cue] = {
    "power_on": ((1175, 90), (1568, 90), (1397, 90), (1976, 90), (0, 50), (2349, 200)),
    "battle": ((2217, 35), (2794, 45)),
    "challenge": ((2489, 70), (1760, 70), (2489, 70), (1760, 70), (2637, 330)),
    "pause": ((1568, 140), (1047, 240)),
    "resume": ((1047, 70), (1568, 110)),
    "time_up": ((740, 45), (523, 45)) * 11 + ((370, 450),),
    "round": WORD,  # Its first word follows at once, so it sounds the same.
    "word": WORD,
    "pass": BEEP * 3,
    "category": ((1319, 50), (1760, 50)),
    "score": ((3136, 70),),
    "skip": ((1397, 60), (1047, 90)),
    "round_over": ((2093, 90), (0, 40)) * 2 + ((2794, 350),),
    "winner": ((0, 150), (2093, 110), (2637, 110), (2349, 110), (2794, 110), (3136, 500)),
    "sleep": (),
    "wake": (),
}

#: A piezo is loudest near 4 kHz, so cues that must be heard across a room are pitched higher.
#: On a piezo, these play in place of those above.
PIEZO_CUES: dict[str, Cue] = {
    "time_up": ((4186, 45), (3322, 45)) * 11 + ((3951, 450),),
    "challenge": ((2217, 70), (0, 50), (2794, 70), (0, 50), (3729, 330)),
}

#: Each team's sound, played before the cue of an event that belongs to that team.
TEAM_CUES: tuple[Cue, ...] = (
    ((2637, 40), (3136, 40), (3951, 60)),  # up
    ((2960, 40), (1976, 40), (1480, 60)),  # down
    ((2349, 50), (0, 40), (2349, 50)),  # two the same
    ((1568, 40), (3136, 60), (1568, 40)),  # up and back
    ((3322, 40), (1661, 60), (3322, 40)),  # down and back
    ((1245, 140),),  # one long
)
