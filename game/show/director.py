"""Fills in the scene. It is the only place that looks into a game to see what to show."""

from game.engine.buzzer import Buzzer
from game.events import meaning
from game.interface import FLASH_MS
from game.looks import SEGMENTS
from game.rules import SECRET, WINNER
from game.show.scene import Scene

BEAT_MS = 500
ALARM_MS = 2000
IGNORED_MS = 1200
WARNING_MS = 3800  # It outlasts the self-test by 3 seconds.
LATE_CUE_MS = 20  # A cue is timed from its event, but a stall skips at most this much of it.


class Director:
    def __init__(self, buzzer: Buzzer) -> None:
        self._buzzer = buzzer
        self.flash_ends = 0
        self._last_event_at = -1
        game = buzzer.game
        self.scene = scene = Scene()
        scene.title = game.title
        scene.lengths = game.lengths
        scene.own_events = game.own_events
        scene.secret_phases = game.secret_phases
        scene.secret_clock = game.secret_clock
        scene.team_buttons = game.team_buttons
        scene.team_names = game.settings.team_names
        scene.event_details = None
        # Set these now, because adding an attribute during play can allocate.
        scene.ignored_at = scene.warning_ends = 0
        self.update(buzzer.now)

    def press(self, now: int) -> None:
        self.flash_ends = now + FLASH_MS
        self._last_event_at = -1

    def warn(self, now: int) -> None:
        self.scene.warning_ends = now + WARNING_MS

    def mark(self, event: str, at: int, now: int) -> None:
        """Put an event in the scene. `at` is when it happened, which may be before `now`."""
        scene = self.scene
        game = self._buzzer.game
        scene.follows = at == self._last_event_at
        self._last_event_at = at
        scene.event = event
        scene.event_at = max(at, now - LATE_CUE_MS)
        scene.event_team = self._buzzer.event_team
        scene.event_details = game.event_details
        scene.cue = game.cue(event)
        shown_as = game.shown_as or event
        game.event_details = None
        game.shown_as = ""
        scene.scores = game.match.scores
        scene.round = game.match.round
        scene.ignored = ""
        if meaning(shown_as, game.own_events).alarm:
            scene.alarm = shown_as
        elif not scene.follows:
            scene.alarm = ""

    def update(self, now: int) -> None:
        scene = self.scene
        buzzer = self._buzzer
        if buzzer.changed:
            buzzer.changed = False
            self._describe(now)
        clock = buzzer.game.clock
        scene.now = now
        scene.left = buzzer.game.shown_left(now)
        scene.seconds = buzzer.game.shown_seconds(now)
        scene.beat = (clock.ends - now + BEAT_MS - 1) // BEAT_MS if clock.running else 0
        scene.hold = buzzer.gestures.hold_progress(now)
        scene.flash = now < self.flash_ends
        if scene.alarm and now >= scene.event_at + ALARM_MS:
            scene.alarm = ""
        if scene.ignored and now >= scene.ignored_at + IGNORED_MS:
            scene.ignored = ""

    def _describe(self, now: int) -> None:
        scene = self.scene
        game = self._buzzer.game
        match = game.match
        scene.phase = game.phase
        scene.rules = game.rules_under(game.phase)
        scene.asleep = self._buzzer.asleep
        scene.motion, scene.colour = game.look()
        scene.segments = game.segments() if scene.motion == SEGMENTS else ()
        scene.question = question = game.open_question
        if match.winners and match.cheering and not question:
            scene.heading = "Winner" if len(match.winners) == 1 else "A tie"
            scene.caption = " & ".join(map(game.team_name, match.winners))
            scene.caption_kind = WINNER
        else:
            scene.heading = game.heading()
            scene.caption = question.text if question else game.caption()
            scene.caption_kind = game.caption_kind()
        scene.button_line = game.button_lines.get(game.phase, "")
        scene.guessing = scene.caption_kind == SECRET
        if game.note_of or scene.note_of:
            scene.note_of = note_of = game.note_of if scene.guessing else None
            card = question.options[question.marked] if question else scene.caption
            scene.note = note_of(card) if note_of else ""
        scene.running = game.clock.running
        scene.length = game.clock.length
        scene.ticking = game.phase in game.ticking_phases
        scene.team = match.team
        scene.scores = match.scores
        scene.winners = match.winners
        scene.round = match.round
        scene.categories = match.categories
        scene.cards_left = match.cards_left
        scene.cards = match.cards
        scene.at_stake = scene.length > 0 or any(match.scores)
        if game.refused:
            scene.ignored = game.refused
            scene.ignored_at = now
            game.refused = ""
