"""Single keys from a terminal, without Enter."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import blessed

#: Waits up to so many milliseconds, and returns the keys typed. EOFError: the terminal has closed.
ReadKeys = Callable[[int], str]
_NAMED = {
    "KEY_F1": "?",
    "KEY_UP": "\x1b[A",
    "KEY_DOWN": "\x1b[B",
    "KEY_RIGHT": "\x1b[C",
    "KEY_LEFT": "\x1b[D",
}


@contextmanager
def keyboard() -> Iterator[ReadKeys]:
    # With styling, blessed would query the terminal, and wait 10 seconds if it did not answer.
    terminal = blessed.Terminal(force_styling=None)

    def read(timeout_ms: int) -> str:
        key = terminal.inkey(timeout_ms / 1000, esc_delay=0.05)
        # Some terminals send an arrow as this prefix and a letter, which is not a key press.
        if key == "\x1bO":
            return f"\x1b[{terminal.inkey(0)}"
        if key.name and key.name in _NAMED:
            return _NAMED[key.name]
        return str(key) if len(key) == 1 else ""

    with terminal.cbreak():
        yield read
