"""The buzzer's buttons on a laptop: the edges that inputs have made, until the loop takes them."""

from collections.abc import Callable, Iterator

from game.engine.gestures import BOUNCE_MS, BURST_MS
from game.interface import BIG_BUTTON, BUTTONS, FIRST_OPTION, TEAM1_BUTTON
from game.show.scene import Scene
from host_sim.scripts.script import Edge


class EdgeQueue:
    def __init__(self, now: Callable[[], int]) -> None:
        self.edges: list[Edge] = []  # In order of time. Some may be in the future.
        self.held = [False for _ in BUTTONS]  # as far as the loop has taken the edges
        self._now = now
        self.begin()

    def begin(self) -> None:
        """A new game is starting."""
        self.teams_pressed = False
        self._settled_at = 0  # By then the last press is over, and has made its gesture.
        self._burst_ends = 0  # A press that begins sooner joins a burst, and chooses nothing.

    def move(self, button: int, closed: bool, ms: int | None = None) -> None:
        """Queues an edge that came at `ms`, or now, after all edges that are already due."""
        now = self._now()
        if ms is None:
            ms = now
        due_times = [edge.ms for edge in self.edges if edge.ms <= now]
        self.edges.insert(len(due_times), Edge(max([ms, *due_times]), button, closed))

    def take_due(self) -> Iterator[Edge]:
        now = self._now()
        while self.edges and self.edges[0].ms <= now:
            edge = self.edges.pop(0)
            ms, button, closed = edge
            if button < FIRST_OPTION:
                self.held[button] = closed
                self._settled_at = ms + BOUNCE_MS
                if closed and button >= TEAM1_BUTTON:
                    self.teams_pressed = True
            if closed and button == BIG_BUTTON:
                self._burst_ends = ms + BURST_MS
            yield edge

    def let_go(self) -> None:
        """Releases every button, so that none becomes a hold when time runs on."""
        now = self._now()
        self.edges[:] = [edge for edge in self.edges if edge.ms <= now]
        for button in range(len(BUTTONS)):
            if self.is_down(button):
                self.edges.append(Edge(now, button, False))

    def is_down(self, button: int) -> bool:
        """Whether it will be down once the loop has taken the edges that are due."""
        now = self._now()
        due = [edge.closed for edge in self.edges if edge.button == button and edge.ms <= now]
        return due[-1] if due else self.held[button]

    def move_mark(self, scene: Scene, right: int, down: int, across: int = 1) -> None:
        """Moves the mark `right` and `down`, wrapping, in a grid of `across` options to a row."""
        question = scene.question
        if not (question and question.options and self._at_rest(scene)):
            return
        count = len(question.options)
        # Any edge that is still queued is an earlier move of the mark.
        marked = self.edges[-1].button - FIRST_OPTION if self.edges else question.marked
        row, column = divmod(marked, across)
        indexes_in_column = range(column, count, across)
        marked = indexes_in_column[(row + down) % len(indexes_in_column)]
        marked = (marked + right) % count
        self.move(FIRST_OPTION + marked, True)

    def choose(self, scene: Scene, place: int) -> None:
        """Marks that option and taps, unless another press could make it choose a different one."""
        if self._at_rest(scene) and self._now() >= self._burst_ends:
            self.move(FIRST_OPTION + place, True)
            self.move(BIG_BUTTON, True)
            self.move(BIG_BUTTON, False)

    def _at_rest(self, scene: Scene) -> bool:
        """Whether no button is down or queued, and the scene reflects the last press."""
        waiting = any(edge.button < FIRST_OPTION for edge in self.edges)
        return not (waiting or any(self.held) or scene.now < self._settled_at)
