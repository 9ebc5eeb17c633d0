"""The buzzer in a terminal: joins its panel, its keys and its bell."""

from collections.abc import Callable

from rich.live import Live
from rich.text import Text

from game import rules
from game.events import meaning
from game.files.settings import Settings
from host_sim.party import Party
from host_sim.play.app import App
from host_sim.play.drawing.hints import ARROWS
from host_sim.play.drawing.picture import printable
from host_sim.play.drawing.text_panel import TextPanel
from host_sim.play.input.keyboard import ReadKeys
from host_sim.play.input.typed_keys import TypedKeys
from host_sim.play.stopwatch import wall_clock

_GESTURES = {
    rules.PRESS: "Space",
    rules.RELEASE: "Space",
    rules.HOLD: "H",
    rules.KNOCK: "K",
    rules.SIDE: "C",
    rules.SIDE_TAP: "C",
    rules.SIDE_HOLD: "V",
    ARROWS: "arrows",
    rules.BOTH: "B",
    rules.TEAM_PRESS: "A/L",
    rules.TEAM_TAP: "A/L",
    rules.TEAM_HOLD: "1/2",
}


class Terminal(App):
    def __init__(
        self,
        settings: Settings,
        party: Party | None,
        display: Live,
        read_keys: ReadKeys,
        clock: Callable[[], int] = wall_clock,
    ) -> None:
        super().__init__(settings, party, clock)
        self._display = display
        self.composer.gestures = _GESTURES
        self.plugs += [TextPanel(self, display, clock), TypedKeys(self, read_keys)]

    def after_event(self, ms: int, event: str, text: str) -> None:
        super().after_event(ms, event, text)
        silent = self.sounds.is_muted or self.playing.is_replaying or not self.settings.volume
        if meaning(event, self.scene.own_events).alarm and not silent:
            self._display.console.bell()

    def show_warning(self, problem: str) -> None:
        """Warnings are printed above the picture, where any number of them can stay."""
        self._display.console.print(Text(printable(problem), "yellow"))
