"""Which button is under each key, the mouse and each pad's button. One is down under any finger."""

from collections.abc import Callable, Hashable

_REPEAT_MS = 700  # a key that is still down has repeated by then


class Fingers:
    def __init__(self, move: Callable[[int, bool], None], clock: Callable[[], int]) -> None:
        """`move` is told of each button that goes down or up."""
        self._move, self._clock = move, clock
        self._on: dict[Hashable, int] = {}
        self._adrift: dict[Hashable, int] = {}  # by key: until when it may still be down

    def put(self, finger: Hashable, button: int | None) -> None:
        """On a button, or on none."""
        before = set(self._on.values())
        self._on.pop(finger, None)
        if button is not None:
            self._on[finger] = button
        after = set(self._on.values())
        for moved in before ^ after:
            self._move(moved, moved in after)

    def lift(self, pad: int | None) -> None:
        """Every finger from that pad, or from the keys and the mouse."""
        for finger in list(self._on):
            its_pad = finger[0] if isinstance(finger, tuple) else None
            if its_pad == pad and finger not in self._adrift:
                self.put(finger, None)

    def forget(self) -> None:
        """The buttons have been let go some other way."""
        self._on.clear()

    def lose(self, key: int) -> None:
        """SDL lifts every key as the focus moves, and takes its next repeat for a new press."""
        self._adrift[key] = self._clock() + _REPEAT_MS

    def find(self, key: int) -> bool:
        """Whether this key is only found again, and not pressed anew."""
        return self._adrift.pop(key, None) is not None

    def give_up(self) -> None:
        """Lift the lost keys that have not repeated."""
        for key, until in list(self._adrift.items()):
            if self._clock() >= until:
                del self._adrift[key]
                self.put(key, None)
