"""Turns the edges of bouncing contacts into gestures.

A *contact* is one button's switch. Its first closing is a press at once, and the press lasts until
it has been open for BOUNCE_MS, so bounce neither adds a press nor ends a hold. A press that is
closed at HOLD_MS is a hold, and one that ends sooner is a release (or another button's tap).

A *burst* is a run of big-button presses that begin under BURST_MS apart; the third is a knock.
The whole burst uses the rules of the phase in which it began, so hammering to start a clock does
not then stop the clock.

A *late slap* begins within the game's `late_ms` of a stop. Its player was still trying to beat the
buzzer, so it starts no new clock, unless it goes on to become a hold.
"""

from game import rules
from game.engine.clock import NEVER
from game.interface import BIG_BUTTON, BUTTONS, SIDE_BUTTON

BOUNCE_MS = 50
BURST_MS = 500
HOLD_MS = 2000
HOLD_SHOWS_MS = 500
BOTH_MS = 3000


class Contact:
    """One button. A press lasts until the contact has been open for BOUNCE_MS."""

    def __init__(self, closed: bool, team: int = 0) -> None:
        self.team = team
        self.closed = closed
        self.press_ends = NEVER if closed else 0
        self.stuck = closed  # A button that is down at power-on is not a press.
        self.hold_at = NEVER
        self.may_release = False
        self.began_in = ""  # the phase just before the press

    def move(self, closed: bool, now: int) -> bool:
        """Take an edge, and say whether it begins a press."""
        begins = closed and now >= self.press_ends
        self.closed = closed
        self.press_ends = NEVER if closed else now + BOUNCE_MS
        if begins:
            self.stuck = False
        return begins

    def due(self) -> int:
        """When its hold or release comes, if no edge comes first."""
        if self.closed:
            return self.hold_at
        return self.press_ends if self.may_release else NEVER


class Gestures:
    """`press` and `expire` return a gesture or "", and set `phase` and `team` to go with it.

    The caller applies the gesture, because a board's calls nest only about 20 deep.
    """

    def __init__(self, game: rules.Game, knocks: bool, held: list[bool]) -> None:
        self._game = game
        self._knocks = knocks
        self.contacts = [
            Contact(button < len(held) and held[button], max(0, button - SIDE_BUTTON))
            for button in range(len(BUTTONS))
        ]
        self._big = self.contacts[BIG_BUTTON]
        self._side = self.contacts[SIDE_BUTTON]
        self._holdable = list(self.contacts)  # Checked on every pass, so kept short.
        if not any(_uses_side_tap_or_hold(phase_rules) for phase_rules in game.table.values()):
            self._holdable.remove(self._side)
        self.phase = game.phase  # The gesture is looked up under this phase.
        self.team = 0
        self._burst_phase = self._both_phase = game.phase
        self._presses = 0  # in the current burst
        self._burst_ends = 0
        self._late_ends = 0
        self._late_reason = rules.TOO_LATE
        self._both_at = NEVER

    def press(self, button: int, now: int, counts: bool) -> str:
        """Handle the start of a press. If `counts` is false, it can only be part of BOTH."""
        contact = self.contacts[button]
        self.phase, self.team = self._game.phase, contact.team
        if contact.team:
            return self._press_team(contact, now)
        other = self._side if contact is self._big else self._big
        together = now < other.press_ends and not other.stuck
        self._both_at = now + BOTH_MS if together else NEVER
        contact.began_in = self.phase
        self._both_phase = other.began_in
        self._side.may_release = counts and contact is self._side and not together
        self._side.hold_at = now + HOLD_MS if self._side.may_release else NEVER
        if not counts:
            self.end_burst()
            self._big.hold_at = NEVER
            return ""
        return self._press_big(now) if contact is self._big else self._press_side(now)

    def stop(self, now: int) -> None:
        """The clock has stopped: ignore late slaps, which would restart it during the cue."""
        self.end_burst()
        self._late_ends = now + self._game.late_ms
        ran_out = self._game.followed == rules.RUNS_OUT
        self._late_reason = rules.TOO_LATE if ran_out else rules.JUST_A_MOMENT

    def end_burst(self) -> None:
        self._burst_ends = 0
        self._big.may_release = False

    def due(self) -> int:
        """When `expire` must next be called, if no edge comes first."""
        due = self._both_due()
        for contact in self._holdable:
            due = min(due, contact.due())
        return due

    def expire(self, now: int) -> str:
        """The first gesture that is due: the big button's, then "both", then the others'."""
        self.phase, self.team = self._game.phase, 0
        if self._big.due() > now and self._both_due() <= now:
            self._both_at = NEVER
            if self._game.both_goes_first:
                self.phase = self._both_phase
            return rules.BOTH
        for contact in self._holdable:
            if contact.due() <= now:
                contact.may_release = False
                contact.hold_at = NEVER
                self.team = contact.team
                if contact.team:
                    return rules.TEAM_HOLD if contact.closed else rules.TEAM_TAP
                if self._is_cancelled(contact, now):
                    return ""
                if contact is self._side:
                    return rules.SIDE_HOLD if contact.closed else rules.SIDE_TAP
                self.phase = self._burst_phase
                return rules.HOLD if contact.closed else rules.RELEASE
        return ""

    def hold_progress(self, now: int) -> int:
        """The progress of a valid hold, 1 to 100, or 0 if there is none to show."""
        span = HOLD_MS - HOLD_SHOWS_MS
        progress = 0
        for contact in self._holdable:
            under_way = now < contact.press_ends and contact.hold_at < now + span
            if under_way and self._hold_counts(contact, now):
                progress = max(progress, 100 - 100 * max(0, contact.hold_at - now) // span)
        return progress

    def _hold_counts(self, contact: Contact, now: int) -> bool:
        game = self._game
        big = contact is self._big
        if big:
            gesture = rules.HOLD
        elif contact.team:
            gesture = rules.TEAM_HOLD
        else:
            gesture = rules.SIDE_HOLD
        has_rule = gesture in game.rules_under(self._burst_phase if big else game.phase)
        is_meant = bool(contact.team) or not self._is_cancelled(contact, now)
        return has_rule and is_meant and not game.refusal(gesture, contact.team, now)

    def _is_cancelled(self, contact: Contact, now: int) -> bool:
        """Whether this press was meant for a phase that is over, or for "both buttons"."""
        game = self._game
        side = self._side
        if contact is side:
            return game.phase != side.began_in
        if game.both_goes_first and contact.closed and now < side.press_ends and not side.stuck:
            return True
        return game.holds_keep_phase and game.phase != self._burst_phase

    def _both_due(self) -> int:
        return self._both_at if self._big.closed and self._side.closed else NEVER

    def _is_late(self, now: int) -> bool:
        return now < self._late_ends and not self._game.clock.running

    def _press_big(self, now: int) -> str:
        game = self._game
        self._big.hold_at = now + HOLD_MS
        if now >= self._burst_ends:
            self._burst_phase = game.phase
            self._presses = 0
        if self._is_late(now):
            return self._ignore(self._late_reason)
        self._presses += 1
        self._burst_ends = now + BURST_MS
        self._big.may_release = self._presses == 1
        self.phase = self._burst_phase
        knock = self._presses == 3 and self._knocks and rules.KNOCK in game.table[self._burst_phase]
        return rules.KNOCK if knock else rules.PRESS

    def _press_side(self, now: int) -> str:
        self.end_burst()
        if now < self._late_ends and not self._game.late_side_counts:
            self._side.may_release = False
            self._side.hold_at = NEVER
            return self._ignore(self._late_reason)
        return rules.SIDE

    def _press_team(self, contact: Contact, now: int) -> str:
        game = self._game
        contact.hold_at = now + HOLD_MS
        contact.may_release = True
        phase_rules = game.rules_under(game.phase)
        if rules.TEAM_PRESS in phase_rules:
            return self._ignore(self._late_reason) if self._is_late(now) else rules.TEAM_PRESS
        out_of_place = game.team_buttons and rules.TEAM_TAP not in phase_rules
        return self._ignore(rules.NOT_NOW) if out_of_place else ""

    def _ignore(self, reason: str) -> str:
        self._game.refused = reason
        return ""


def _uses_side_tap_or_hold(phase_rules: dict[str, tuple[str, str]]) -> bool:
    return rules.SIDE_HOLD in phase_rules or rules.SIDE_TAP in phase_rules
