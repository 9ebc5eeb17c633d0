"""The events that all games share. An undeclared event only plays the "go" cue."""

from game.looks import AMBER, RED

FREEZES, CLEARS, RESUMES = "freezes", "clears", "resumes"
_STOPPING = (FREEZES, CLEARS)


class Event:
    """What an event does. Pass any attribute by keyword; those left out take no memory."""

    clock = ""  # FREEZES, CLEARS or RESUMES. A game's `clocks` lists the events that start it.
    data: tuple[str, ...] = ()  # any of "text", "team", "scores" and "round"
    alarm = 0  # The ring flashes in this colour.
    silent_if_second = False  # If true, no cue plays when it directly follows another event.

    def __init__(self, wording: str = "", cue: str = "", **rest: object) -> None:
        # The text of a hint; {} is replaced by the length of the clock that the event starts.
        self.wording = wording
        # A cue named after the event takes priority. With neither, the "go" cue plays.
        self.cue = cue
        for name in rest:
            getattr(self, name)  # Raises AttributeError for a misspelt name.
            setattr(self, name, rest[name])

    @property
    def stops(self) -> bool:
        return self.clock in _STOPPING


PLAIN = Event()
EVENTS = {
    "battle": Event("{} s Battle", "battle", data=("team",)),
    "artist": Event("{} s Artist Round", data=("team",)),
    "turn": Event("new {} s turn", data=("team", "round")),
    "round": Event("start a round", "round"),
    "challenge": Event("challenge", "challenge", clock=FREEZES),
    "pause": Event("pause", "pause", clock=FREEZES),
    "resume": Event("carry on", "resume", clock=RESUMES),
    "time_up": Event("", "time_up", clock=CLEARS, alarm=RED),
    "word": Event("next word", "word", data=("text",), silent_if_second=True),
    "pass": Event("", "pass", alarm=AMBER),
    "category": Event("next category", "category", data=("text",)),
    "prompt": Event("deal a category", "category", data=("text",)),
    "score": Event("score a point", "score", data=("team", "scores")),
    "skip": Event("skip", "skip"),
    "turn_over": Event("illegal clue", "pause", clock=CLEARS),
    "round_over": Event("", "round_over", clock=FREEZES, data=("round",)),
    "winner": Event("we were right", "winner", clock=CLEARS, data=("team",)),
    "new_game": Event("new game", "power_on", clock=CLEARS),
    "power_on": Event("", "power_on"),
    "sleep": Event("", "sleep"),
    "wake": Event("", "wake"),
    # These appear only in tables. Each game turns them into the events above.
    "guess": Event("guessed"),
    "take_back": Event("take a point back"),
    "pass_on": Event("next team: hand over first"),
    "off": Event("switch off"),
}


def meaning(event: str, own_events: dict[str, Event]) -> Event:
    return own_events.get(event) or EVENTS.get(event, PLAIN)
