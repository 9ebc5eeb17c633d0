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

REMEMBERED = 2000  # Repeats are detected among this many earlier entries.
# The lists count as used up after this long is spent on repeats and junk. The time is an estimate
# for a Pico, not a measurement, so that every machine deals the same.
SEARCH_BUDGET_MS = 300
RESHUFFLES = 12
_ROOMY_KB = 40  # With less free heap, fewer entries are remembered.
_CRAMPED_KB = 20  # With less free heap, garbage is collected before each read.
_PLAY_KB = 7  # A hand must leave this much heap for playing.
_NOTES_KB = 11  # With less free heap, the game plays without notes.
ADVICE = "add .txt files to it, or play from cards"


class Deck:
    """Category 0 is "Everything", which draws from all the lists. Each other is a single list."""

    favoured = 0
    _notes_reader: Notes | None = None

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
        self._report_problem = warn
        self.has_notes = any(source.notes_path for source in self._lists)

    def deal(self, category: int, stand_in: bool = True) -> str:
        """The next entry, or "". If the list is bad, `stand_in` deals from Everything instead."""
        lists = self._lists[category - 1 : category] if category else self._lists
        drawn = self._draw([], lists, 1, SEARCH_BUDGET_MS)
        entry = drawn[0] if drawn else self._reshuffle(lists)
        if stand_in and not entry and len(lists) < len(self._lists):
            return self.deal(0)
        self._last = entry
        return entry

    def hand(self, count: int, favourite: int = 0) -> list[str]:
        """Up to `count` entries from Everything, all different; first those not yet dealt.

        The category `favourite` is dealt first, and `favoured` is set to how many it gave.
        """
        lists = self._lists
        entries: list[str] = []
        some_were_dealt = any(source.dealt for source in lists)
        budget_ms = SEARCH_BUDGET_MS + 16 * count
        try:
            if favourite:
                self._draw(entries, lists[favourite - 1 : favourite], count, budget_ms)
                self.favoured = len(entries)
            self._draw(entries, lists, count, budget_ms)
            if len(entries) < count and some_were_dealt and _shuffle(lists):
                lists[0].dealt = [_fingerprint(entry) for entry in entries]
                self._draw(entries, lists, count, budget_ms)
        except MemoryError:
            self.ran_out_of_room = True
        return entries

    def note(self, entry: str) -> str:
        """The note of an entry that was dealt, or ""."""
        try:
            if self.has_notes and not self._notes_reader:
                _leave_room(_NOTES_KB)
                from game.files.notes import Notes  # Lists without notes cost nothing.

                self._notes_reader = Notes(self._report_problem, self._disk)
            if self._notes_reader:
                fingerprint = _fingerprint(entry)
                sources = [source for source in self._lists if fingerprint in source.dealt]
                return self._notes_reader.of(entry, sources or self._lists)
        except MemoryError:
            self.has_notes = False
            self._notes_reader = None
            self._report_problem("this board has no room for the notes beside this game")
        return ""

    def _before_read(self) -> None:
        self._working()
        # Collect first, or the heap fragments and the next read finds no room.
        if self._is_cramped:
            gc.collect()

    def _reshuffle(self, lists: list[WordList]) -> str:
        entry = ""
        for _ in range(RESHUFFLES):  # Shuffle again if the first entry is already on the screen.
            if _shuffle(lists):
                # With an entry already found, spend only a little on finding a different entry.
                budget_ms = SEARCH_BUDGET_MS // RESHUFFLES if entry else SEARCH_BUDGET_MS
                drawn = self._draw([], lists, 1, budget_ms)
                if drawn:
                    entry = drawn[0]
            if not entry or entry != self._last:
                break
        return entry

    def _draw(
        self, entries: list[str], lists: list[WordList], count: int, budget_ms: int
    ) -> list[str]:
        """Append to `entries` until there are `count` or the budget is spent, and return them."""
        available = [source for source in lists if source.open_blocks]
        while available and len(entries) < count and budget_ms > 0:
            self._before_read()
            source = random.choice(available)
            entry = source.deal()
            fingerprint = _fingerprint(entry)
            for other in lists:
                if fingerprint in other.dealt:
                    entry = ""
            if entry:
                source.dealt.append(fingerprint)
                del source.dealt[: -max(count, self._remembered)]
                entries.append(entry)
                if len(entries) % 16 == 0:
                    _leave_room(_PLAY_KB)
            else:
                budget_ms -= source.last_deal_ms
            if not source.open_blocks:
                available.remove(source)
        return entries


def _shuffle(lists: list[WordList]) -> bool:
    """Makes every line available again, and says whether any list has an entry."""
    for source in lists:
        source.shuffle()
    return any(source.has_entries for source in lists)


def _fingerprint(entry: str) -> int:
    """The board's hash() has only 16 bits, so it would mistake many words for repeats."""
    return int.from_bytes(entry.lower().encode(), "big") % 1_073_741_789
