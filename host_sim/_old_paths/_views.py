"""What the first release had in place of the picture: a View, with its hint in one line."""

from dataclasses import dataclass

from game import rules
from game.events import EVENTS
from host_sim.play import launch, live, terminal
from host_sim.play.drawing.hints import hints
from host_sim.play.drawing.picture import TIME_UP, Colour, as_seen, stage

GESTURES = {
    rules.PRESS: "Press",
    rules.RELEASE: "Tap",
    rules.HOLD: "Hold",
    rules.KNOCK: "Knock 3 times",
    rules.SIDE: "Side",
    rules.BOTH: "Hold both",
}
EFFECTS = {name: event.wording for name, event in EVENTS.items() if event.wording}


def hint(game: rules.Game, knocks: bool) -> str:
    names = {gesture: how for gesture, how in GESTURES.items() if knocks or gesture != rules.KNOCK}
    offered = hints(game.table[game.phase], game.lengths, names)
    return "  ·  ".join(f"{how.capitalize()}: {what}" for how, what in offered)


@dataclass(frozen=True)
class View:
    title: str
    phase: str
    headline: str  # the seconds left, or else a word
    hint: str
    notice: str
    ring: tuple[Colour, ...]


class LiveHal(live.LiveHal):
    def play(self, name: str) -> None:
        for loop in launch.loops(self, name):
            self.loop = loop
            loop.run()

    def view(self) -> View:
        scene, shown = self.scene, stage(self.scene)
        phase = "Asleep" if scene.asleep else TIME_UP if scene.alarm == "time_up" else scene.phase
        headline = shown.clock if scene.seconds or shown.caption == phase else shown.caption
        todo = hint(self.loop.buzzer.game, self.settings.knocks)
        ring = tuple(map(as_seen, self.strip.shown))
        return View(scene.title, phase, headline, todo, self.picture().notice, ring)


class Terminal(terminal.Terminal, LiveHal):
    pass
