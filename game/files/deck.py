"""A folder of word lists, one category a file, dealt without repeats."""

from __future__ import annotations

import gc
import random

from game import _has_room, _leave_room
from game.files.folder import open_lists
from game.files.text import DISK, Disk
from game.files.word_list import WordList

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from game.files.notes import Notes

REMEMBERED = 2000  # A repeated entry is noticed among this many earlier ones.
PATIENCE = 300  # After this many ms of repeats and junk on a Pico, the lists count as used up.
RESHUFFLES = 12
_ROOMY_KB, _CRAMPED_KB = 40, 20
_PLAY_KB = 7  # A hand must leave this much heap for playing.
_NOTES_KB = 11  # With less heap than this, it plays without notes.
ADVICE = "add .txt files to it, or play from cards"


class Deck:
    """Category 0 is "Everything". It deals from the same lists as the others."""

    favoured = 0
    _finder: Notes | None = None

    def __init__(
        self,
        folder: str,
        warn: Callable[[str], None],
        advice: str = ADVICE,
        working: Callable[[], None] = lambda: None,
        only: Sequence[str] = (),
        disk: Disk | None = None,
    ) -> None:
        """`folder` may also be the path of one list. `working` is called before each read."""
        self._working = working
        self._disk = disk or DISK
        is_roomy = _has_room(_ROOMY_KB)
        self._is_cramped = not (is_roomy or _has_room(_CRAMPED_KB))
        found = open_lists(folder, warn, advice, self._before_read, only, self._disk)
        self.categories = ["Everything" if found else "No words"] + [name for name, _ in found]
        self._lists = [source for _, source in found]
        # A Pico W has no room for the fingerprints of a whole evening's words.
        self._remembered = REMEMBERED if is_roomy else 1200 // max(10, len(found))
        self.ran_out_of_room = False  # If true, the last hand is shorter than was asked for.
        self._last = ""
        self._tell = warn
        self.has_notes = any(source.notes_path for source in self._lists)

    def deal(self, category: int, stand_in: bool = True) -> str:
        """The next entry, or "". If the list is bad, `stand_in` deals from Everything instead."""
        lists = self._lists[category - 1 : category] if category else self._lists
        entry = "".join(self._draw([], lists, 1, PATIENCE)) or self._reshuffle(lists)
        if stand_in and not entry and len(lists) < len(self._lists):
            return self.deal(0)
        self._last = entry
        return entry

    def hand(self, count: int, favourite: int = 0) -> list[str]:
        """Up to `count` entries from Everything, all different; first those not yet dealt.

        It begins with all that fit of the category `favourite`, and `favoured` counts those.
        """
        lists = self._lists
        held: list[str] = []
        some_are_out = any(source.dealt for source in lists)
        try:
            if favourite:
                self._draw(held, lists[favourite - 1 : favourite], count, PATIENCE + 16 * count)
                self.favoured = len(held)
            self._draw(held, lists, count, PATIENCE + 16 * count)
            if len(held) < count and some_are_out and _shuffle(lists):
                lists[0].dealt = [_fingerprint(entry) for entry in held]
                self._draw(held, lists, count, PATIENCE + 16 * count)
        except MemoryError:
            self.ran_out_of_room = True
        return held

    def note(self, entry: str) -> str:
        """The note of an entry that was dealt, or ""."""
        try:
            if self.has_notes and not self._finder:
                _leave_room(_NOTES_KB)
                from game.files.notes import Notes  # Lists without notes cost nothing.

                self._finder = Notes(self._tell, self._disk)
            if self._finder:
                mark = _fingerprint(entry)
                homes = [source for source in self._lists if mark in source.dealt]
                return self._finder.of(entry, homes or self._lists)
        except MemoryError:
            self.has_notes, self._finder = False, None
            self._tell("this board has no room for the notes beside this game")
        return ""

    def _before_read(self) -> None:
        self._working()
        # Collect first, or the heap fragments and the next read finds no room.
        if self._is_cramped:
            gc.collect()

    def _reshuffle(self, lists: list[WordList]) -> str:
        entry = ""
        for _ in range(RESHUFFLES):  # Shuffle again if the first entry is the one on show.
            if _shuffle(lists):
                patience = PATIENCE // (RESHUFFLES if entry else 1)
                entry = "".join(self._draw([], lists, 1, patience)) or entry
            if not entry or entry != self._last:
                break
        return entry

    def _draw(self, held: list[str], lists: list[WordList], count: int, patience: int) -> list[str]:
        """Adds to `held` until it has `count`."""
        unspent = [source for source in lists if source.open_blocks]
        while unspent and len(held) < count and patience > 0:
            self._before_read()
            source = random.choice(unspent)
            entry = source.deal()
            fingerprint = _fingerprint(entry)
            for other in lists:
                if fingerprint in other.dealt:
                    entry = ""
            if entry:
                source.dealt.append(fingerprint)
                del source.dealt[: -max(count, self._remembered)]
                held.append(entry)
                if len(held) % 16 == 0:
                    _leave_room(_PLAY_KB)
            else:
                patience -= source.last_deal_ms
            if not source.open_blocks:
                unspent.remove(source)
        return held


def _shuffle(lists: list[WordList]) -> bool:
    """Makes every line available again, and says whether any list has an entry."""
    for source in lists:
        source.shuffle()
    return any(source.has_entries for source in lists)


def _fingerprint(entry: str) -> int:
    """The board's own hash() has only 16 bits, and would take many words for repeats."""
    return int.from_bytes(entry.lower().encode(), "big") % 1_073_741_789
