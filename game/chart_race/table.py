"""Chart Race as data: its phases, and how each phase and event looks and sounds."""

from __future__ import annotations

from game.events import Event
from game.looks import AMBER, BLUE, BREATHE, DRAIN, GREEN, NARROW, PINK, SEGMENTS, SPIN, WHITE
from game.rules import BOTH, HOLD, KNOCK, PRESS, READY, RELEASE, RUNS_OUT, SIDE, TEAM_PRESS, WON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.cues import Cue

_PROMPT = ("prompt", "Face-off")
_ANSWER = ("battle", "Battle")
_CHALLENGE = ("challenge", "Verdict")
_NEW_GAME = ("new_game", READY)

OUTCOMES = ["carry on", "a team", "battle again", "three kept", "six kept", "no card left"]
OUTCOMES += ["second turn", "a team may swap", "no more swaps"]
TABLE = {
    READY: {
        PRESS: _PROMPT,
        TEAM_PRESS: _PROMPT,
        SIDE: _PROMPT,
        BOTH: _NEW_GAME,
        WON: ("winner", "Over"),
    },
    "Face-off": {PRESS: _ANSWER, TEAM_PRESS: _ANSWER, SIDE: _PROMPT, BOTH: _NEW_GAME},
    "Battle": {
        PRESS: _ANSWER,
        TEAM_PRESS: _ANSWER,
        KNOCK: _CHALLENGE,
        SIDE: _CHALLENGE,
        RUNS_OUT: ("time_up", "Verdict"),
    },
    "Verdict": {
        SIDE: ("option", "Verdict"),
        RELEASE: ("decide", "Verdict"),
        "carry on": ("resume", "Battle"),
        "a team": ("verdict", "Look"),
        "battle again": ("no_result", READY),
    },
    "Look": {HOLD: ("look", "Pick"), SIDE: ("go_back", "Verdict")},
    "Pick": {
        SIDE: ("option", "Pick"),
        RELEASE: ("keep", "Pick"),
        "three kept": ("hand_over", "Look"),
        "six kept": ("hand_over", "Set"),
    },
    "Set": {HOLD: ("artist", "Artist")},
    "Artist": {
        PRESS: ("guess", "Artist"),
        SIDE: ("skip", "Artist"),
        RUNS_OUT: ("time_up", "Check"),
        "no card left": ("turn_over", "Check"),
    },
    "Check": {
        SIDE: ("option", "Check"),
        RELEASE: ("mend", "Check"),
        "second turn": ("hand_over", "Set"),
        "a team may swap": ("offer", "Swap"),
        "no more swaps": ("round_over", READY),
    },
    "Swap": {
        SIDE: ("option", "Swap"),
        RELEASE: ("swap", "Swap"),
        "a team may swap": ("offer", "Swap"),
        "no more swaps": ("round_over", READY),
    },
    "Over": {HOLD: _NEW_GAME, BOTH: _NEW_GAME},
}
LOOKS = {
    READY: (SEGMENTS, PINK),
    "Face-off": (SEGMENTS, PINK),
    "Battle": (DRAIN, BLUE),
    "Look": (BREATHE, WHITE),
    "Set": (BREATHE, AMBER),
    "Artist": (NARROW, AMBER),
    "Over": (BREATHE, PINK),
}
LOOKS["Verdict"] = LOOKS["Pick"] = LOOKS["Check"] = LOOKS["Swap"] = (SPIN, WHITE)
BUTTON_LINES = {
    READY: "press: start a round",
    "Face-off": "side: another prompt",
    "Battle": "press  side:challenge",
    "Look": "hold: see the cards",
    "Set": "hold: start the clock",
    "Artist": "tap:got it  side:skip",
    "Over": "hold: new game",
}
OWN_EVENTS = {
    "prompt": Event("deal a prompt", "category", data=("text",)),
    "battle": Event("answered"),
    "look": Event("see the cards"),
    "go_back": Event("change the verdict"),
    "ask": Event("", "word", silent_if_second=True),
    "keep": Event("", "category"),
    "verdict": Event("", "round_over"),
    "no_result": Event("", "pause"),
    "hand_over": Event("", "resume"),
    "swap": Event(data=("scores",), alarm=BLUE),
    # A `score` event may borrow the light and sound of one of these two.
    "steal": Event(alarm=AMBER),
    "new_category": Event(alarm=GREEN),
}
OWN_CUES: dict[str, Cue] = {
    "swap": ((2637, 90), (1760, 90), (0, 40), (1760, 90), (2637, 180)),
    "steal": ((3520, 40), (2960, 40), (2489, 40), (2093, 40), (3520, 140)),
    "new_category": ((2093, 50), (2637, 50), (3136, 50), (4186, 160)),
}
