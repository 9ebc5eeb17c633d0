"""Passes the game's tones and the laptop's chimes to the plugs, unless play is muted or stopped."""

from collections.abc import Sequence

from game.interface import CLICK_HZ, CLICK_MS
from host_sim.play.hosted import HostedGame
from host_sim.play.plug import Chime, Plug
from host_sim.play.stopwatch import Stopwatch


class Sounds:
    def __init__(self, plugs: Sequence[Plug], watch: Stopwatch) -> None:
        self.is_muted = False
        self._plugs = plugs
        self._watch = watch
        self._wanted_hz = 0
        self._sounding_hz = 0
        self._echo = range(0)  # the game's times in which a click would be an echo

    def tone(self, hz: int) -> None:
        self._wanted_hz = hz
        self.update()

    def chime(self, chime: Chime) -> None:
        if not self.is_muted:
            for plug in self._plugs:
                plug.chime(chime)

    def toggle_mute(self) -> None:
        self.is_muted = not self.is_muted
        self.update()

    def skip_click(self) -> None:
        """A linked buzzer has clicked for the press that is coming, so the laptop must not."""
        now = self._watch.read()
        self._echo = range(now, now + 2 * CLICK_MS)

    def tick(self, hosted: HostedGame) -> None:
        self.update()  # A note may have outlasted a skipped click of the same pitch.
        chime, hosted.chime = hosted.chime, None
        if chime and not hosted.is_humming():
            self.chime(chime)

    def update(self) -> None:
        is_echo = self._wanted_hz == CLICK_HZ and self._watch.read() in self._echo
        is_silent = is_echo or self.is_muted or not self._watch.running
        hz = 0 if is_silent else self._wanted_hz
        if hz != self._sounding_hz:
            self._sounding_hz = hz
            for plug in self._plugs:
                plug.tone(hz)
