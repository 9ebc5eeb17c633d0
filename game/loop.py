"""The one main loop. The board, the window, the terminal and scripts differ only in the HAL."""

import gc

from game.engine.buzzer import Buzzer
from game.engine.clock import NEVER
from game.engine.gestures import BOUNCE_MS
from game.files.settings import Settings
from game.interface import BIG_BUTTON, CLICK_HZ, SIDE_BUTTON, Hal
from game.rules import Game
from game.show.director import BEAT_MS, Director
from game.show.ring import Ring
from game.show.sound import Sound

FRAME_MS = 16
SOUND_MS = 8  # While the pitch rises, it is updated this often.
SCREEN_MS = 5  # One step of drawing can take this long, so none starts this near a deadline.


class Loop:
    def __init__(self, game: Game, hal: Hal, settings: Settings) -> None:
        self._game = game
        self._hal = hal
        now = hal.now()
        self.buzzer = Buzzer(game, settings.knocks, hal.held, now, self)
        self._on_edge = self.buzzer.edge  # Cached, because binding a method allocates.
        self._director = Director(self.buzzer)
        self.scene = hal.scene = self._director.scene
        tunes = dict(settings.tunes, power_on=()) if hal.was_linked else settings.tunes
        self._sound = Sound(settings.ticking, hal.piezo, tunes)
        self._pixels = hal.pixels
        self._ring = Ring(hal.pixels, settings) if hal.pixels else None
        if hal.pixels and hal.keys:
            from game.show.key_lights import KeyLights

            self._ring = KeyLights(hal.pixels, settings, hal.keys)
        self._hz = 0
        self._next_frame = 0
        self._may_work_ahead = False
        self._protected: bool | None = None
        self._problems = settings.problems  # A game may add to them as it plays.
        self._begin("power_on", now)
        self.buzzer.now = 0  # So that an edge queued during loading keeps its time stamp.

    def run(self) -> None:
        """Play until the game is over or the HAL says to stop."""
        while self._hal.wait(self.step()) and not self._game.over:
            pass

    def step(self) -> int:
        """Make one pass, and return when the next is due if no edge comes first."""
        hal = self._hal
        buzzer = self.buzzer
        # Read the time before polling, so that every edge before `now` has been handled.
        now = hal.now()
        hal.poll(self._on_edge)
        buzzer.advance(now)
        while hal.warnings or self._problems or self._game.warnings:
            hal.warn((hal.warnings or self._problems or self._game.warnings).pop(0))
            self._director.warn(buzzer.now)
        if self._game.over:
            return buzzer.now
        if self._may_work_ahead:
            self._do_work_ahead(now)
        return self._present(max(buzzer.now, hal.now())) if hal.live else buzzer.due

    def on_press(self) -> None:
        """Click and flash before the rules run. They may then replace the click with a cue."""
        buzzer = self.buzzer
        if not buzzer.asleep:
            # Delay the click if the press may be ignored, so that it cannot cut a cue short. Also
            # delay it for the side button, which may open a list and leave the click sounding.
            if buzzer.pressed != SIDE_BUTTON and (not self._sound.playing or buzzer.press_counts()):
                self._tone(CLICK_HZ)
            if self._pixels and self._ring:
                self._pixels.fill(self._ring.white)
                self._pixels.show()
        self._may_work_ahead = self._hal.works_ahead and buzzer.pressed == BIG_BUTTON
        now = self._hal.now()
        self._next_frame = 0 if buzzer.asleep else now + FRAME_MS
        self._sound.click(now)
        self._director.press(now)

    def on_event(self, event: str, at: int, text: str) -> None:
        self._begin(event, at)  # The cue begins first, because printing can stall.
        self._hal.report(at, event, self._game.clock.left(at), text)

    def _begin(self, event: str, at: int) -> None:
        now = max(at, self._hal.now())
        self._director.mark(event, at, now)
        if not self._hal.live:
            return
        if event in ("power_on", "wake"):
            self._hal.power(True)
        self._sound.start(self.scene)
        self._tone(self._sound.cue_pitch(now))
        if now >= self._director.flash_ends or event == "sleep":
            self._next_frame = 0

    def _do_work_ahead(self, now: int) -> None:
        """The big button has just gone down, so it cannot be slapped again for BOUNCE_MS."""
        self._may_work_ahead = False
        if self.buzzer.due > now + BOUNCE_MS:
            self._game.work_ahead()
            gc.collect()  # It takes 13 ms, and would otherwise come at any moment.

    def _present(self, now: int) -> int:
        """Updates the sound, the ring and the screen, but stops early if a press is waiting."""
        hal = self._hal
        scene = self.scene
        self._director.update(now)
        self._tone(self._sound.pitch(scene))
        if scene.at_stake != self._protected:
            self._protected = scene.at_stake
            hal.protect(scene.at_stake)
        if now >= self._next_frame and not hal.edge_waiting():
            self._draw_frame(now)
        if hal.edge_waiting() or (self.buzzer.due > now + SCREEN_MS and hal.show(scene)):
            return now
        due = min(self.buzzer.due, self._sound.due, self._next_frame)
        if scene.hold:
            return min(due, now + SOUND_MS)
        if scene.running:
            return min(due, self._game.clock.ends - (scene.beat - 1) * BEAT_MS)
        return due

    def _draw_frame(self, now: int) -> None:
        if self._pixels and self._ring:
            self._ring.paint(self.scene)
            if self._hal.edge_waiting():  # A frame sent now would hold up that press's flash.
                return
            self._pixels.show()
        self._next_frame = now + FRAME_MS
        if self.scene.asleep:
            self._next_frame = NEVER
            self._hal.power(False)

    def _tone(self, hz: int) -> None:
        if hz != self._hz:
            self._hz = hz
            self._hal.tone(hz)
