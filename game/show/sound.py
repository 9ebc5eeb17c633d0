"""Says which pitch should sound now. Nothing here waits, so no tune can block a press."""

from __future__ import annotations

from game.cues import CUES, PIEZO_CUES, TEAM_CUES
from game.engine.clock import FINALE_MS, NEVER
from game.events import meaning
from game.interface import CLICK_HZ, CLICK_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.cues import Cue
    from game.show.scene import Scene

TICK_HZ = 1200
FINALE_HZ = 2400
PIEZO_FINALE_HZ = 3000
TICK_MS = 25


class Sound:
    def __init__(self, ticking: bool, piezo: bool, tunes: dict[str, Cue]) -> None:
        self._ticking = ticking
        self._piezo = piezo
        self._tunes = tunes
        self._cue: Cue = ()
        self._step = 0
        self._step_ends = 0
        self._click_ends = 0
        self._tick_ends = 0
        self._tick_hz = 0
        self._beat = 0
        self.playing = False  # whether a cue is playing
        self.due = NEVER  # when the current pitch ends, if that is known

    def click(self, now: int) -> None:
        self._click_ends = now + CLICK_MS

    def start(self, scene: Scene) -> None:
        """Play the cue of the scene's event, or queue it behind a cue of the same instant."""
        cue = scene.cue
        if self._piezo and cue is CUES.get(scene.event):
            cue = PIEZO_CUES.get(scene.event, cue)
        cue = self._tunes.get(scene.event, cue)
        if scene.event_team:
            cue = TEAM_CUES[scene.event_team - 1] + cue
        if not (scene.follows and self.playing):
            self.play(cue, scene.event_at)
        elif not meaning(scene.event, scene.own_events).silent_if_second:
            self._cue += cue

    def play(self, cue: Cue, now: int) -> None:
        self._cue = cue
        self._step = 0
        self.playing = bool(cue)
        if cue:
            self._step_ends = now + cue[0][1]
            self._click_ends = 0

    def cue_pitch(self, now: int) -> int:
        cue = self._cue
        while self.playing and now >= self._step_ends:
            self._step += 1
            self.playing = self._step < len(cue)
            if self.playing:
                self._step_ends += cue[self._step][1]
        return cue[self._step][0] if self.playing else 0

    def pitch(self, scene: Scene) -> int:
        """In hertz; 0 is silence."""
        now = scene.now
        hz = self.cue_pitch(now)
        if scene.beat != self._beat:
            self._count(scene)
        self.due = NEVER
        if scene.asleep:
            return 0
        if now < self._click_ends and not (self.playing and scene.ignored):
            self.due = self._click_ends
            return CLICK_HZ
        if self.playing:
            self.due = self._step_ends
            return hz
        if scene.hold:
            return 400 + 6 * scene.hold
        if now < self._tick_ends:
            self.due = self._tick_ends
            return self._tick_hz
        return 0

    def _count(self, scene: Scene) -> None:
        """A tick starts when its beat is noticed, so that a late pass cannot drop it."""
        if self._ticking and 0 < scene.beat < self._beat:
            if 0 < scene.left <= FINALE_MS:
                self._tick_hz = PIEZO_FINALE_HZ if self._piezo else FINALE_HZ
                self._tick_ends = scene.now + TICK_MS
            elif scene.ticking and (scene.beat + 1) // 2 < (self._beat + 1) // 2:
                self._tick_hz = TICK_HZ
                self._tick_ends = scene.now + TICK_MS
        self._beat = scene.beat
