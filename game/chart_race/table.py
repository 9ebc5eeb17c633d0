"""Chart Race as data: its phases, and how each phase and event looks and sounds."""

from __future__ import annotations

from game.events import Event
from game.looks import AMBER, BLUE, BREATHE, DRAIN, GREEN, NARROW, PINK, SEGMENTS, SPIN, WHITE
from game.rules import BOTH, HOLD, KNOCK, PRESS, READY, RELEASE, RUNS_OUT, SIDE, TEAM_PRESS, WON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.cues import Cue

FACE_OFF = "Face-off"
BATTLE = "Battle"
VERDICT = "Verdict"
LOOK = "Look"
PICK = "Pick"
SET = "Set"
ARTIST = "Artist"
CHECK = "Check"
SWAP = "Swap"
OVER = "Over"

_PROMPT = ("prompt", FACE_OFF)
_ANSWER = ("battle", BATTLE)
_CHALLENGE = ("challenge", VERDICT)
_NEW_GAME = ("new_game", READY)

OUTCOMES = ["carry on", "a team", "battle again", "three kept", "six kept", "no card left"]
OUTCOMES += ["second turn", "a team may swap", "no more swaps"]
TABLE = {
    READY: {
        PRESS: _PROMPT,
        TEAM_PRESS: _PROMPT,
        SIDE: _PROMPT,
        BOTH: _NEW_GAME,
        WON: ("winner", OVER),
    },
    FACE_OFF: {PRESS: _ANSWER, TEAM_PRESS: _ANSWER, SIDE: _PROMPT, BOTH: _NEW_GAME},
    BATTLE: {
        PRESS: _ANSWER,
        TEAM_PRESS: _ANSWER,
        KNOCK: _CHALLENGE,
        SIDE: _CHALLENGE,
        RUNS_OUT: ("time_up", VERDICT),
    },
    VERDICT: {
        SIDE: ("option", VERDICT),
        RELEASE: ("decide", VERDICT),
        "carry on": ("resume", BATTLE),
        "a team": ("verdict", LOOK),
        "battle again": ("no_result", READY),
    },
    LOOK: {HOLD: ("look", PICK), SIDE: ("go_back", VERDICT)},
    PICK: {
        SIDE: ("option", PICK),
        RELEASE: ("keep", PICK),
        "three kept": ("hand_over", LOOK),
        "six kept": ("hand_over", SET),
    },
    SET: {HOLD: ("artist", ARTIST)},
    ARTIST: {
        PRESS: ("guess", ARTIST),
        SIDE: ("skip", ARTIST),
        RUNS_OUT: ("time_up", CHECK),
        "no card left": ("turn_over", CHECK),
    },
    CHECK: {
        SIDE: ("option", CHECK),
        RELEASE: ("correct", CHECK),
        "second turn": ("hand_over", SET),
        "a team may swap": ("offer", SWAP),
        "no more swaps": ("round_over", READY),
    },
    SWAP: {
        SIDE: ("option", SWAP),
        RELEASE: ("swap", SWAP),
        "a team may swap": ("offer", SWAP),
        "no more swaps": ("round_over", READY),
    },
    OVER: {HOLD: _NEW_GAME, BOTH: _NEW_GAME},
}
LOOKS = {
    READY: (SEGMENTS, PINK),
    FACE_OFF: (SEGMENTS, PINK),
    BATTLE: (DRAIN, BLUE),
    LOOK: (BREATHE, WHITE),
    SET: (BREATHE, AMBER),
    ARTIST: (NARROW, AMBER),
    OVER: (BREATHE, PINK),
}
LOOKS[VERDICT] = LOOKS[PICK] = LOOKS[CHECK] = LOOKS[SWAP] = (SPIN, WHITE)
BUTTON_LINES = {
    READY: "press: start a round",
    FACE_OFF: "side: another topic",
    BATTLE: "press  side:challenge",
    LOOK: "hold: see the cards",
    SET: "hold: start the clock",
    ARTIST: "tap:got it  side:skip",
    OVER: "hold: new game",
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
