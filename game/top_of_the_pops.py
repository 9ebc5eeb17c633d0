"""Top of the Pops: press for 15 seconds, hold for 30, knock three times to stop the clock."""

from game.looks import AMBER, BLUE, BREATHE, DRAIN, GREEN, NARROW, SPARKLE, STILL, WHITE
from game.rules import HOLD, KNOCK, PAUSED, PRESS, READY, RUNS_OUT, SIDE, Game

BATTLE = "Battle"
CHALLENGE = "Challenge"
ARTIST = "Artist"


class TopOfThePops(Game):
    title = "Top of the Pops"
    clocks = {"battle": "battle_seconds", "artist": "artist_seconds"}
    table = {
        READY: {
            PRESS: ("battle", BATTLE),
            HOLD: ("artist", ARTIST),
        },
        BATTLE: {
            PRESS: ("battle", BATTLE),
            HOLD: ("artist", ARTIST),
            KNOCK: ("challenge", CHALLENGE),
            SIDE: ("challenge", CHALLENGE),
            RUNS_OUT: ("time_up", READY),
        },
        CHALLENGE: {
            PRESS: ("battle", BATTLE),
            HOLD: ("artist", ARTIST),
            SIDE: ("resume", BATTLE),
        },
        ARTIST: {
            HOLD: ("artist", ARTIST),
            KNOCK: ("pause", PAUSED),
            SIDE: ("pause", PAUSED),
            RUNS_OUT: ("time_up", READY),
        },
        PAUSED: {
            PRESS: ("battle", BATTLE),
            HOLD: ("artist", ARTIST),
            SIDE: ("resume", ARTIST),
        },
    }
    looks = {
        READY: (BREATHE, GREEN),
        BATTLE: (DRAIN, BLUE),
        CHALLENGE: (SPARKLE, WHITE),
        ARTIST: (NARROW, AMBER),
        PAUSED: (STILL, WHITE),
    }
    ticking_phases = (BATTLE,)  # an Artist Round is quiet, so that kazoos are heard


GAME = TopOfThePops
