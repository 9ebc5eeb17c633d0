"""The battle of Top of the Pops: whose answer it is, who won, and the category."""

from __future__ import annotations

from game import _exists, looks, rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.files.deck import Deck

# The direction helps players who cannot tell the colours apart.
TEAM_DRAINS = (looks.DRAIN, looks.DRAIN_BACK)


class Referee:
    def __init__(self, game: rules.Game) -> None:
        self._game = game
        self.answered = 0  # the team that gave this battle's last answer
        self.answered_at = 0
        self._one_back = 0  # the team that gave the answer before that
        self._two_back = 0  # and the team before that
        self._left_at_last = 0  # what was left on the clock when the last answer came
        self._left_one_back = 0  # and when the answer before it came
        self.prompt = ""
        self._prompts: Deck | None = None

    def refusal(self, team: int, since_answer: int) -> str:
        """Why a team's press in a battle does not count as an answer, or "" if it counts."""
        if team == self.answered:
            return rules.NOT_YOUR_TURN
        # When both teams press at once, the slower press is not an answer.
        return rules.TOO_LATE if since_answer < rules.DOUBLE_SLAP_MS else ""

    def act(self, event: str, now: int) -> None:
        game = self._game
        team = game.actor
        if event == "prompt":
            exists = game.settings.disk.exists if game.settings.disk else _exists
            if not self._prompts and exists(game.settings.prompts_folder):
                self._prompts = game.open_deck("prompts")
            self.prompt = self._prompts.deal(0) if self._prompts else ""
            if self.prompt:
                game.match.winners = ()
                game.emit("prompt", now, self.prompt)
        elif event == "battle":
            self._two_back = self._one_back
            self._one_back = self.answered
            self._left_one_back = self._left_at_last
            self._left_at_last = game.clock.left(now)
            self._credit(team)
            self.answered_at = now
            game.match.winners = ()
            game.announce(event, now, team)
        elif event == "artist":
            self.end_battle()
            game.match.team = team
            game.announce(event, now, team)
        elif event in ("time_up", "winner"):
            winner = team or self.answered
            self.end_battle()
            if event == "time_up":
                game.announce(event, now)
            if winner:
                game.win((winner,), now)
        else:
            if event == "challenge" and game.followed == rules.KNOCK:
                self._undo_knocks(now)
            game.announce(event, now)

    def _undo_knocks(self, now: int) -> None:
        """The last two answers were the first knocks of a challenge, so they count for nothing."""
        self._credit(self._two_back)
        if self._game.settings.knocks_keep_time:
            clock = self._game.clock
            clock.ends = now + min(self._left_one_back, clock.length)  # A host may shorten it.

    def look(self) -> tuple[str, int]:
        game = self._game
        team = game.match.team
        if not (team and game.clock.running):
            return game.looks[game.phase]
        motion = game.looks[game.phase][0]
        if motion == looks.DRAIN:
            motion = TEAM_DRAINS[team - 1]
        return motion, looks.TEAM_COLOURS[team - 1]

    def heading(self) -> str:
        if self.prompt:
            if self._game.phase == rules.READY:
                return "Head-to-Head"
            return self._state()
        return ""

    def caption(self) -> str:
        return self.prompt or self._state()

    def caption_kind(self) -> str:
        return rules.TEAM if self._on_the_clock() and not self.prompt else ""

    def _on_the_clock(self) -> bool:
        return bool(self.answered) and self._game.clock.running

    def _state(self) -> str:
        game = self._game
        return game.team_name(game.match.team) if self._on_the_clock() else game.phase

    def _credit(self, team: int) -> None:
        self.answered = team
        self._game.match.team = 3 - team if team else 0

    def end_battle(self) -> None:
        match = self._game.match
        self.answered = 0
        match.team = 0
        self.prompt = ""
        match.winners = ()
