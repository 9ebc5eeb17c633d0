"""What every game has: a table, a phase, a clock and a match."""

from __future__ import annotations

from game.cues import CUES, GO, WORD
from game.engine.clock import Countdown
from game.events import CLEARS, EVENTS, FREEZES, PLAIN, RESUMES, meaning
from game.files.settings import own_setting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import ClassVar, Protocol

    from game.cues import Cue
    from game.events import Event
    from game.files.deck import Deck
    from game.files.settings import Settings

    #: {gesture: (event, next phase)}
    Rules = dict[str, tuple[str, str]]

    class Emit(Protocol):
        def __call__(self, event: str, now: int, text: str, team: int = 0) -> None: ...


READY = "Ready"
PAUSED = "Paused"

PRESS = "press"
HOLD = "hold"
KNOCK = "knock"
RELEASE = "release"
SIDE = "side"
SIDE_HOLD = "side hold"
SIDE_TAP = "side tap"
BOTH = "both"
TEAM_PRESS = "team press"
TEAM_HOLD = "team hold"
TEAM_TAP = "team tap"
RUNS_OUT = "runs out"
TIMER = "timer"
WON = "won"
GESTURES: tuple[str, ...] = (PRESS, HOLD, KNOCK, RELEASE, SIDE, SIDE_HOLD, SIDE_TAP, BOTH)
GESTURES += (TEAM_PRESS, TEAM_HOLD, TEAM_TAP, RUNS_OUT, TIMER, WON)

# What a caption can be, besides plain words.
TEAM = "team"  # The caption names the team whose turn it is.
WINNER = "winner"
SECRET = "secret"

DOUBLE_SLAP_MS = 500  # A second answer or point within this time is taken as an accident.
# Why a press was ignored, as players are told it.
TOO_LATE = "Too late"
TOO_SOON = "Too soon"
NOT_YOUR_TURN = "Not your turn"
NOT_NOW = "Not now"
JUST_A_MOMENT = "Just a moment"


class Match:
    """The scores, the turn and the winners. Teams count from 1, and 0 is nobody."""

    cheering = False  # If true, the winners' names replace the caption.
    last_scorer = 0
    cards_left = 0  # to be guessed in this round
    categories: Sequence[str] = ()  # in a game where teams collect cards
    cards: Sequence[Sequence[int]] = ()  # for each team, how many it holds of each category

    def __init__(self, teams: int = 0) -> None:
        self.scores = [0] * teams
        self.winners: tuple[int, ...] = ()
        self.team = 0  # on the clock, or next to play
        self.round = 0

    def leaders(self) -> list[int]:
        return [index + 1 for index, score in enumerate(self.scores) if score == max(self.scores)]


class Question:
    """What `Game.ask` opens. A game may then give each option a note, and flag some."""

    marked = 0
    notes: Sequence[str] = ()
    flagged: Sequence[int] = ()

    def __init__(self, text: str, options: Sequence[str]) -> None:
        self.text = text
        self.options = options


class Game:
    """A game is a subclass that fills in the first three names. See docs/extending.md."""

    title: ClassVar[str]
    #: {phase: its rules}. A knock with no rule is a press.
    table: ClassVar[dict[str, Rules]]
    #: {phase: (motion, colour)}
    looks: ClassVar[dict[str, tuple[str, int]]]

    #: {event that starts the clock: seconds, or the setting that holds them}
    clocks: ClassVar[dict[str, int | str]] = {}
    #: {name: (default, least, most)}. "boil_seconds" is BUZZER_BOIL_SECONDS.
    own_settings: ClassVar[dict[str, tuple[int, int, int]]] = {}
    #: {a setting's name: what the set-up page calls it}
    setting_labels: ClassVar[dict[str, str]] = {}
    #: Its folders of lists, the main one first. "own" is the one named after the game's file.
    deals_from: ClassVar[tuple[str, ...]] = ()
    #: What the main folder must hold: the fewest lists, the most lists and the fewest entries.
    list_needs: ClassVar[tuple[int, int, int | str]] = (0, 50, 0)
    own_events: ClassVar[dict[str, Event]] = {}
    own_cues: ClassVar[dict[str, Cue]] = {}
    #: Names that the table may use in place of a gesture, for `then` to follow.
    outcomes: ClassVar[Sequence[str]] = ()
    scoring_teams: ClassVar[int | str] = 0  # a number, or the name of a setting
    points_to_win: ClassVar[int | str] = 0  # a number, or the name of a setting
    button_lines: dict[str, str] = {}  # {phase: up to 21 letters on what to press}
    secret_phases: ClassVar[tuple[str, ...]] = ()  # In these, the caption is for one player alone.
    ticking_phases: ClassVar[tuple[str, ...]] = ()
    secret_clock = False
    sleep_ms = 600_000
    idle_event = "sleep"  # This event comes after `sleep_ms` of quiet.
    waking_press_counts = True
    late_ms = 2000  # For this long after a stop, a press is a late slap.
    late_side_counts = True
    holds_keep_phase = False  # A hold counts only if the phase is the one in which it began.
    both_goes_first = False  # If true, BOTH cancels a hold, and uses the phase before either press.
    keeps_record = False  # If true, the game survives a power cut; see `use_record`.
    team_buttons = False
    needs_screen = False

    #: Announces an event. The buzzer that plays the game sets it.
    emit: Emit
    own_file = ""  # the path of a user's own game
    own_manual = ""  # the docstring of a user's own game
    #: A callback that returns a card's note, to show with its caption and add to its events.
    note_of: Callable[[str], str] | None = None
    open_question: Question | None = None
    #: True on a laptop, which has the memory to keep past rounds and show them to the room.
    keeps_history = False
    revealed = ""  # the card last given to `reveal`
    revealed_at = 0
    chosen = 0  # the index of the option that was chosen last

    def __init__(self, settings: Settings) -> None:
        settings.claim(self.own_settings)
        self.settings = settings
        self.phase = READY
        self.clock = Countdown()
        self._second_timer = Countdown()
        self.match = Match(self._declared(self.scoring_teams))
        self.over = False
        self.followed = ""  # the last gesture whose rule was followed
        self._next_outcome = ""
        self.shown_as = ""  # an event whose light and sound the next event borrows
        self.event_details: dict[str, object] | None = None  # more keys for the next event's JSON
        self.actor = 0  # the team whose button's gesture is being followed
        self.refused = ""  # why the last gesture was ignored; cleared once it is shown
        self.warnings: list[str] = []  # queued for the loop to report
        self.lengths = {event: 1000 * self._declared(self.clocks[event]) for event in self.clocks}

    def setting(self, name: str) -> int:
        return own_setting(self.settings, self.own_settings, name)

    def rules_under(self, phase: str) -> Rules:
        return self.table[phase]

    def refusal(self, gesture: str, team: int, now: int) -> str:
        """Why a gesture that has a rule may not count now, or nothing if it may."""
        return ""

    def apply(self, gesture: str, phase: str, now: int) -> None:
        """Follow the rule, if there is one, for `gesture` under `phase`; and then its outcomes."""
        rule = self.rules_under(phase).get(gesture)
        reason = self.refusal(gesture, self.actor, now) if rule else ""
        if reason:
            self.refused = reason
            return
        while rule:
            if self.open_question and (gesture == RELEASE or rule[1] != self.phase):
                self.chosen = self.open_question.marked
                self.open_question = None
            event, self.phase = rule
            self.followed = gesture
            self._next_outcome = ""
            self.act(event, now)
            gesture = self._next_outcome
            rule = self._rule_for(gesture) if gesture else None

    def then(self, outcome: str) -> None:
        """Have this phase's rule for `outcome` followed as soon as `act` returns."""
        if not self._rule_for(outcome):
            raise ValueError(f"phase {self.phase} has no rule for {outcome}")
        self._next_outcome = outcome

    def act(self, event: str, now: int) -> None:
        """Override this for what a table cannot say."""
        match = self.match
        scoring = self.scoring_teams
        if event == "option" and self.open_question:
            self.mark_option(self.open_question.marked + 1, now)
        elif scoring and event == "score":
            self.score(self.actor or match.team, now)
        elif scoring and event == "take_back":
            self.take_back(self.actor or match.last_scorer, now)
        elif scoring and event == "winner":
            self._announce_winners(match.leaders(), now)
        else:
            if scoring and event == "new_game":
                self.match = Match(len(match.scores))
            self.announce(event, now, self.actor)

    def announce(self, event: str, now: int, team: int = 0) -> None:
        """Do to the clock and the timer what `event` does, and emit it."""
        effect = meaning(event, self.own_events).clock
        timer = self._second_timer
        if event in self.lengths:
            self.clock.start(self.lengths[event], now)
        elif effect == RESUMES:
            self.clock.resume(now)
            if timer.length and not timer.running:
                timer.resume(now)
        elif effect == FREEZES:
            self.clock.freeze(now)
            timer.freeze(now)
        elif effect == CLEARS:
            self.clock.clear()
            timer.clear()
        self.emit(event, now, "", team)

    def score(self, team: int, now: int, points: int = 1) -> None:
        """Gives the team points. If it reaches `points_to_win`, the rule for WON follows."""
        match = self.match
        if not 0 < team <= len(match.scores):
            raise ValueError(f"team {team} cannot score: set scoring_teams, and say which team")
        match.scores[team - 1] += points
        match.last_scorer = team
        if points < 0:
            self.shown_as = "skip"
        goal = self._declared(self.points_to_win)
        if not goal or max(match.scores) < goal:
            match.winners = ()
        self.announce("score", now, team)
        if points > 0 and 0 < goal <= match.scores[team - 1]:
            self.then(WON)

    def take_back(self, team: int, now: int) -> None:
        if team and self.match.scores[team - 1]:
            self.score(team, now, -1)
        else:
            self.refused = "No point to take back"

    def win(self, teams: Sequence[int], now: int) -> None:
        """Ends the game as WON does: these teams win, and play moves to the phase of that rule."""
        rule = None if self.followed == WON else self._rule_for(WON)
        if rule:
            self.phase = rule[1]
            self.open_question = None
        self._announce_winners(teams, now)

    def ask(self, text: str, options: Sequence[str], now: int, team: int = 0) -> Question:
        """Opens a question. It stays open until a release chooses or the phase changes."""
        question = Question(text, options)
        self.open_question = question
        self.event_details = {"options": list(options)}
        self.emit("ask", now, text, team)
        return question

    def mark_option(self, place: int, now: int) -> None:
        question = self.open_question
        if question:
            question.marked = place % len(question.options)
            self.emit("option", now, question.options[question.marked])

    def reveal(self, card: str, now: int) -> None:
        """Shows the room a card that is no longer a secret, for two seconds. "" takes it away."""
        self.revealed = card
        self.revealed_at = now

    def start_timer(self, ms: int, now: int) -> None:
        """TIMER fires after `ms`. The timer freezes, resumes and clears with the clock."""
        self._second_timer.start(max(1, ms), now)

    def stop_timer(self) -> None:
        self._second_timer.clear()

    def open_deck(self, lists: str = "", advice: str = "") -> Deck:
        """The lists in the folder named after the game's file, or in one such as "words"."""
        from game.files.deck import ADVICE, Deck  # A game may have no lists.

        settings = self.settings
        folder = getattr(settings, (lists or "own") + "_folder") or self.own_file[:-3]
        advice = advice or ADVICE
        warn = self.warnings.append
        return Deck(folder, warn, advice, settings.working, settings.lists, settings.disk)

    def use_record(self, record: str, save: Callable[[str], None]) -> None:
        """Receives the line last passed to `save`. A power cut may have damaged the line."""

    def work_ahead(self) -> None:
        """A board calls this just after the big button goes down, when no slap can be waiting."""

    def due(self) -> int:
        """When `expire` must next be called."""
        return min(self.clock.ends, self._second_timer.ends)

    def expire(self, now: int) -> None:
        is_timer = self._second_timer.ends <= now < self.clock.ends
        if is_timer:
            self._second_timer.clear()
        self.apply(TIMER if is_timer else RUNS_OUT, self.phase, now)

    def recover(self) -> None:
        """Called after a fault while a game is in progress. Keep the scores, and stop play."""
        self.clock.clear()
        self._second_timer.clear()
        self.open_question = None
        self.phase = READY
        self.actor = 0

    def cue(self, event: str) -> Cue:
        event = self.shown_as or event
        own = self.own_cues
        # Calling `meaning` here would overflow a board's stack.
        declared = self.own_events.get(event) or EVENTS.get(event, PLAIN)
        name = event if event in own or event in CUES else declared.cue
        if name in own:
            return own[name]
        return CUES.get(name, WORD if self.open_question else GO)

    def look(self) -> tuple[str, int]:
        return self.looks[self.phase]

    def segments(self) -> Sequence[int]:
        """A colour for each equal part of the ring, while the motion is SEGMENTS."""
        return ()

    def caption(self) -> str:
        """What a screen says."""
        return self.phase

    def heading(self) -> str:
        """A few words above the caption, to say what it is."""
        return ""

    def caption_kind(self) -> str:
        """TEAM, SECRET or nothing."""
        return SECRET if self.guessing() else ""

    def guessing(self) -> bool:
        """Whether the caption is a secret, such as a word to guess."""
        return self.phase in self.secret_phases

    def team_name(self, team: int) -> str:
        return self.settings.team_names[team - 1]

    def shown_left(self, now: int) -> int:
        """The time left that players may know of, or 0."""
        return 0 if self.secret_clock else self.clock.left(now)

    def shown_seconds(self, now: int) -> int:
        """The seconds left, rounded up so that 0 means that the time is up."""
        return (self.shown_left(now) + 999) // 1000

    def _announce_winners(self, teams: Sequence[int], now: int) -> None:
        self.match.winners = tuple(teams)
        self.match.cheering = True
        self.match.team = 0
        for team in teams:
            self.announce("winner", now, team)

    def _rule_for(self, outcome: str) -> tuple[str, str] | None:
        """A win can come in any phase, so a phase with no rule for WON borrows another's."""
        rule = self.table[self.phase].get(outcome)
        if outcome == WON:
            for phase in sorted(self.table):
                if not rule:
                    rule = self.table[phase].get(WON)
        return rule

    def _declared(self, number: int | str) -> int:
        return number if isinstance(number, int) else self.setting(number)
