"""Handles edges, deadlines and sleep in time order, even when the loop runs late."""

from __future__ import annotations

from game.engine.clock import NEVER
from game.engine.gestures import Gestures
from game.events import meaning
from game.interface import BIG_BUTTON, FIRST_OPTION
from game.rules import PRESS, TIMER, Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Listener(Protocol):
        def on_press(self) -> None: ...
        def on_event(self, event: str, at: int, text: str) -> None: ...


class Buzzer:
    """Plays `game` from `now` on, and tells `listener` of each press and event."""

    def __init__(
        self, game: Game, knocks: bool, held: list[bool], now: int, listener: Listener
    ) -> None:
        self.game = game
        self.gestures = Gestures(game, knocks, held)
        self.now = now
        self.asleep = False
        self.pressed = 0  # the button of the last press
        self.event_team = 0  # the team of the last event
        self._listener = listener
        self._quiet_since = now
        game.emit = self._on_event
        self._update_due()

    def edge(self, button: int, closed: bool, stamp: int) -> None:
        """Handle a contact that closed or opened at `stamp`, after any earlier deadlines."""
        self.advance(stamp)
        if button >= FIRST_OPTION:
            if closed and not self.asleep:
                self.game.mark_option(button - FIRST_OPTION, self.now)
                self._update_due()
            return
        contact = self.gestures.contacts[button]
        if closed == contact.closed:
            return
        now = self._quiet_since = self.now
        if contact.move(closed, now):
            self.pressed = button
            self._listener.on_press()
            counts = not self.asleep or self.game.waking_press_counts
            if self.asleep:
                self.asleep = False
                self.game.act("wake", now)
            gesture = self.gestures.press(button, now, counts)
            if gesture:
                self.game.actor = self.gestures.team
                self.game.apply(gesture, self.gestures.phase, now)
        self._update_due()

    def advance(self, until: int) -> None:
        """Handle every deadline up to and including `until`, each at its own time."""
        while self.due <= until:
            game = self.game
            now = self.now = max(self.now, self.due)
            if game.due() <= now:
                game.expire(now)
                if game.clock.ends <= now:  # Otherwise this loop would never end.
                    raise ValueError(f"{game.title}, phase {game.phase}: nothing stops the clock")
            elif self.gestures.due() <= now:
                gesture = self.gestures.expire(now)
                game.actor = self.gestures.team
                game.apply(gesture, self.gestures.phase, now)
            else:
                game.act(game.idle_event, now)
            self._update_due()
        if until > self.now:
            self.now = until

    def press_counts(self) -> bool:
        """Whether the press that is just starting is certain to count."""
        game = self.game
        in_time = self.pressed == BIG_BUTTON and game.clock.running
        return in_time and not game.refusal(PRESS, 0, self.now)

    def busy(self) -> bool:
        """Whether a clock runs, or a gesture or a timer is pending."""
        game = self.game
        timing = TIMER in game.table[game.phase] and game.due() != NEVER and not self.asleep
        return game.clock.running or timing or self.gestures.due() != NEVER

    def _update_due(self) -> None:
        game = self.game
        game.actor = 0
        resting = self.asleep or game.over or game.clock.running
        idle = NEVER if resting else self._quiet_since + game.sleep_ms
        self.due: int = min(game.due(), self.gestures.due(), idle)
        self.changed = True  # The director clears this once it has updated the scene.

    def _on_event(self, event: str, now: int, text: str, team: int = 0) -> None:
        self._quiet_since = now
        self.event_team = team
        if meaning(event, self.game.own_events).stops:
            self.gestures.stop(now)
        elif self.game.actor:
            self.gestures.end_burst()
        # A tap that began before the question must not answer it.
        if event == "ask" and self.game.open_question:
            self.gestures.contacts[BIG_BUTTON].may_release = False
        if event == "sleep":
            self.asleep = True
        if self.game.note_of and event in ("word", "keep"):
            note = self.game.note_of(text)
            if note:
                self.game.event_details = dict(self.game.event_details or {}, note=note)
        self._listener.on_event(event, now, text)
