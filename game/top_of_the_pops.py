"""Top of the Pops: the clock for the game's own cards. Without the box, play Chart Race.

Battle: take turns to name or sing a song that fits the topic, and press. Running out of the
{battle_seconds} seconds, a repeat or a wrong challenge loses. Knock three times to challenge; with
team buttons, the team that was right then presses.

Artist Round: hold, and you have {artist_seconds} seconds. Give one artist by a single word, one by
lyrics and one on the kazoo, never with a word of the name.
"""

from game.files.settings import Settings
from game.looks import AMBER, BLUE, BREATHE, DRAIN, GREEN, NARROW, SPARKLE, STILL, WHITE
from game.referee import Referee
from game.rules import (
    HOLD,
    KNOCK,
    PAUSED,
    PRESS,
    READY,
    RUNS_OUT,
    SIDE,
    TEAM_HOLD,
    TEAM_PRESS,
    Game,
)

BATTLE = "Battle"
CHALLENGE = "Challenge"
ARTIST = "Artist"


class TopOfThePops(Game):
    title = "Top of the Pops"
    clocks = {"battle": "battle_seconds", "artist": "artist_seconds"}
    setting_labels = {
        "battle_seconds": "Seconds for a battle",
        "artist_seconds": "Seconds for three artists",
    }
    deals_from = ("prompts",)
    table = {
        READY: {
            PRESS: ("battle", BATTLE),
            TEAM_PRESS: ("battle", BATTLE),
            HOLD: ("artist", ARTIST),
            TEAM_HOLD: ("artist", ARTIST),
            SIDE: ("prompt", READY),
        },
        BATTLE: {
            PRESS: ("battle", BATTLE),
            TEAM_PRESS: ("battle", BATTLE),
            HOLD: ("artist", ARTIST),
            TEAM_HOLD: ("artist", ARTIST),
            KNOCK: ("challenge", CHALLENGE),
            SIDE: ("challenge", CHALLENGE),
            RUNS_OUT: ("time_up", READY),
        },
        CHALLENGE: {
            PRESS: ("battle", BATTLE),
            TEAM_PRESS: ("winner", READY),
            HOLD: ("artist", ARTIST),
            TEAM_HOLD: ("artist", ARTIST),
            SIDE: ("resume", BATTLE),
        },
        ARTIST: {
            HOLD: ("artist", ARTIST),
            TEAM_HOLD: ("artist", ARTIST),
            KNOCK: ("pause", PAUSED),
            SIDE: ("pause", PAUSED),
            RUNS_OUT: ("time_up", READY),
        },
        PAUSED: {
            PRESS: ("battle", BATTLE),
            TEAM_PRESS: ("battle", BATTLE),
            HOLD: ("artist", ARTIST),
            TEAM_HOLD: ("artist", ARTIST),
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
    team_buttons = True

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._referee = Referee(self)

    def refusal(self, gesture: str, team: int, now: int) -> str:
        if gesture == TEAM_PRESS and self.phase == BATTLE:
            return self._referee.refusal(team, now - self._referee.answered_at)
        return ""

    def act(self, event: str, now: int) -> None:
        self._referee.act(event, now)

    def look(self) -> tuple[str, int]:
        return self._referee.look()

    def heading(self) -> str:
        return self._referee.heading()

    def caption(self) -> str:
        return self._referee.caption()

    def caption_kind(self) -> str:
        return self._referee.caption_kind()


GAME = TopOfThePops
