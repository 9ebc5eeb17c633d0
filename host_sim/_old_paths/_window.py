"""The first release's window, painter and speaker, on top of today's."""

from array import array

from host_sim._old_paths._views import LiveHal, View
from host_sim.play import window
from host_sim.play.drawing import painter, theme
from host_sim.play.drawing.hints import Hint
from host_sim.play.drawing.picture import Picture, Stage
from host_sim.play.speaker import RATE

BACKGROUND, CASE = theme.DUSK, theme.INK
TEXT, FAINT, NOTICE = theme.WHITE, theme.FAINT, theme.GOLD
KEYS = "Space: big button     C: side button     G: next game     Esc: quit"


class Painter(painter.Painter):
    def button_at(self, position: tuple[int, int]) -> int | None:
        target = self.target_at(position)
        return target if isinstance(target, int) else None

    def paint(self, view: View, held: list[bool], keys: str) -> None:
        stage = Stage(view.title, heading=view.phase, caption=view.headline)
        hints = tuple(Hint("·", line) for line in (view.hint, keys) if line)
        self.forget()
        ring = [int.from_bytes(bytes(colour), "big") for colour in view.ring]
        self.show(Picture(stage, hints, notice=view.notice), held, ring)


class Window(window.Window, LiveHal):
    def canvas(self) -> Painter:
        canvas = super().canvas()
        if not isinstance(canvas, Painter):
            canvas = self._displays.main._painter = Painter(canvas.surface)
        return canvas


def square_wave(hz: int, level: int) -> "array[int]":
    periods = 20
    count = round(periods * RATE / hz)
    return array("h", (-level if 2 * periods * at // count % 2 else level for at in range(count)))
