"""A snapshot of the game. The ring, the sound and the screens read this and nothing else.

It is made once. The loop fills it in place, through a Director.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from game.cues import Cue
    from game.events import Event
    from game.rules import Question


class Scene:
    """Times are the HAL's milliseconds. Teams count from 1, and 0 is nobody."""

    # The game
    title = ""
    lengths: dict[str, int]  # {event that starts the clock: milliseconds}
    own_events: dict[str, Event] = {}
    secret_phases: Sequence[str] = ()  # those that may show a secret
    secret_clock = False
    team_buttons = False  # whether the game uses team buttons
    team_names: Sequence[str] = ()

    # The phase
    phase = ""
    rules: dict[str, tuple[str, str]]  # what players can do now: {gesture: (event, next phase)}
    asleep = False
    motion = ""
    colour = 0
    segments: Sequence[int] = ()  # the ring's colours, while the motion is SEGMENTS
    caption = ""  # the phase's name, unless the game has something better to say
    note = ""  # the note of a secret caption, or of a secret question's marked option
    note_of: Callable[[str], str] | None = None  # looks up the other options' notes
    heading = ""  # a few words above the caption, to say what it is
    button_line = ""  # what to press, for a screen with no room for hints
    caption_kind = ""  # TEAM, WINNER, SECRET or nothing
    guessing = False  # whether `caption_kind` is SECRET
    question: Question | None = None  # While a question is open, the caption is its text.

    # The clock
    now = 0
    running = False
    length = 0  # 0 when there is no clock, running or frozen
    left = 0  # 0 while the clock is secret
    seconds = 0  # `left` in seconds, rounded up
    ticking = False
    beat = 0  # half seconds left, even on a secret clock; used only for ticking
    hold = 0  # the progress of a valid hold, 1 to 100, or 0

    # The match
    team = 0  # on the clock, or next to play
    scores: list[int] = []  # empty in a game that keeps none
    winners: Sequence[int] = ()
    round = 0
    cards_left = 0  # to be guessed in this round
    categories: Sequence[str] = ()  # in a game where teams collect cards
    cards: Sequence[Sequence[int]] = ()  # for each team, how many it holds of each category
    at_stake = False  # true while a clock runs or is frozen, or any team has points

    # The last event
    event = ""
    event_at = 0
    event_team = 0
    event_details: dict[str, object] | None = None  # more keys for its JSON
    follows = False  # whether it came at the same instant as the event before
    cue: Cue = ()

    # Effects that time out
    alarm = ""  # the event that is flashing the ring, such as "time_up"
    flash = False  # true just after a press
    ignored = ""  # why a press did nothing
    ignored_at = 0
    warning_ends = 0
