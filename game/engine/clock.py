"""A countdown. It keeps a deadline and never adds up delays, so it cannot drift."""

NEVER = 1 << 60
FINALE_MS = 5000


class Countdown:
    """Cleared, running or frozen. All times are milliseconds since power-on."""

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self.length = 0
        self._stop(0)

    def start(self, length: int, now: int) -> None:
        self.length = length
        self._frozen = length
        self.resume(now)

    def freeze(self, now: int) -> None:
        self._stop(self.left(now))

    def resume(self, now: int) -> None:
        self.running = True
        self.ends = now + self._frozen

    def left(self, now: int) -> int:
        return max(0, self.ends - now) if self.running else self._frozen

    def _stop(self, left: int) -> None:
        self.running = False
        self.ends = NEVER
        self._frozen = left
