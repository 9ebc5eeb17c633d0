"""Which of the buzzer's buttons are down. Keys, the mouse, pads and a buzzer can hold them."""

from collections.abc import Callable, Hashable

_REPEAT_MS = 700  # A key that is still down has repeated by then.


class HeldButtons:
    def __init__(
        self, move: Callable[[int, bool, int | None], None], clock: Callable[[], int]
    ) -> None:
        """`move(button, closed, ms)` is called for each change. An `ms` of None means now."""
        self._move = move
        self._clock = clock
        # A holder is a key code, or a (device, button) pair.
        self._button_by_holder: dict[Hashable, int] = {}
        self._lost_keys: dict[Hashable, int] = {}  # by key: when to stop waiting for its repeat

    def put(self, holder: Hashable, button: int | None, ms: int | None = None) -> None:
        """Sets the button that `holder` holds, or None. Any holder keeps a button down."""
        before = set(self._button_by_holder.values())
        self._button_by_holder.pop(holder, None)
        if button is not None:
            self._button_by_holder[holder] = button
        after = set(self._button_by_holder.values())
        for moved in before ^ after:
            self._move(moved, moved in after, ms)

    def release_device(self, pad: int | None) -> None:
        """Releases what this pad holds; or with None, what the keys and the mouse hold."""
        for holder in list(self._button_by_holder):
            holder_pad = holder[0] if isinstance(holder, tuple) else None
            if holder_pad == pad and holder not in self._lost_keys:
                self.put(holder, None)

    def forget(self) -> None:
        """Clears all holders without calling `move`, since the buttons are already released."""
        self._button_by_holder.clear()

    def mark_key_lost(self, key: int) -> None:
        """SDL reports every key as released when the focus moves. This one may still be down."""
        self._lost_keys[key] = self._clock() + _REPEAT_MS

    def recover_lost_key(self, key: int) -> bool:
        """Whether this press is only the repeat of a lost key, which SDL takes for a new one."""
        return self._lost_keys.pop(key, None) is not None

    def release_lost_keys(self) -> None:
        """Releases the lost keys that have not repeated in time."""
        for key, deadline in list(self._lost_keys.items()):
            if self._clock() >= deadline:
                del self._lost_keys[key]
                self.put(key, None)
