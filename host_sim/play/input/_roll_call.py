"""Asks the players which pad is whose, when identical pads have been plugged back in."""

from game.interface import BIG_BUTTON, SIDE_BUTTON, TEAM1_BUTTON
from host_sim.play.app import App
from host_sim.play.notices import NOTICE_MS


class RollCall:
    def __init__(self, app: App) -> None:
        self._app = app
        self._asked_role: int | None = None

    def update(self, role: int | None) -> None:
        """Asks for a press on the pad that has `role`. None means that every pad is known."""
        app = self._app
        if role is not None:
            if role != self._asked_role:
                app.screens.pause()
            app.notices.tell(f"Which pad is whose? {self._owner(role)}: press yours", NOTICE_MS)
        elif self._asked_role is not None:
            app.notices.tell("", 0)
        self._asked_role = role

    def _owner(self, role: int) -> str:
        if role == BIG_BUTTON:
            return "Big button"
        if role == SIDE_BUTTON:
            return "Side button"
        return self._app.settings.team_names[role - TEAM1_BUTTON]
