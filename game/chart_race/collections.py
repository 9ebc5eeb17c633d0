"""What the two teams hold, what it takes to win, and the swaps. Teams count from 1."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.chart_race.cards import Card

SWAP_COST = 3
_FORMAT = "race1"


class Collections:
    def __init__(self, categories: list[str], cards_to_win: int) -> None:
        """`cards_to_win` is the easy rule, or 0 for one card of every category."""
        self.categories = categories
        self.counts = [[0] * len(categories), [0] * len(categories)]
        #: The cards behind those counts, oldest first. A board has room only for the counts.
        self.cards: list[list[Card]] = [[], []]
        self._cards_to_win = cards_to_win

    def needs(self, team: int, category: int) -> bool:
        return not self.counts[team - 1][category]

    def add(self, team: int, category: int, cards: int = 1) -> None:
        self.counts[team - 1][category] += cards

    def copy(self) -> list[list[int]]:
        return [list(counts) for counts in self.counts]

    def totals(self) -> list[int]:
        return [sum(counts) for counts in self.counts]

    def is_complete(self, team: int) -> bool:
        counts = self.counts[team - 1]
        return sum(counts) >= self._cards_to_win if self._cards_to_win else all(counts)

    def winner(self, first: int) -> int:
        """Who would win if the round ended now, or 0. If both could, the battle's winner does."""
        for team in (first, 3 - first):
            if self.is_complete(team):
                return team
        return 0

    def swaps_first(self, first: int) -> int:
        """The team that may swap first. A team that alone is about to win goes second."""
        alone = self.is_complete(first) and not self.is_complete(3 - first)
        return 3 - first if alone else first

    def on_offer(self, team: int) -> list[int]:
        """The categories that `team` may swap for. Under the easy rule, only to stop a win."""
        pointless = self._cards_to_win and not self.is_complete(3 - team)
        if pointless or max(self.counts[team - 1]) < SWAP_COST:
            return []
        return [category for category, count in enumerate(self.counts[2 - team]) if count]

    def biggest(self, team: int) -> int:
        counts = self.counts[team - 1]
        return counts.index(max(counts))

    def swap(self, team: int, category: int) -> None:
        self._give_up(team, self.biggest(team), SWAP_COST)
        self.cards[team - 1] += self._give_up(3 - team, category, 1)
        self.add(team, category)

    def _give_up(self, team: int, category: int, count: int) -> list[Card]:
        self.add(team, category, -count)
        oldest = [card for card in self.cards[team - 1] if card.category == category][:count]
        for card in oldest:
            self.cards[team - 1].remove(card)
        return oldest

    def record(self, next_round: int) -> str:
        """The collections as one line, from which a board carries on after a power cut."""
        numbers = [_checksum("/".join(self.categories)), next_round] + sum(self.counts, [])
        line = " ".join([_FORMAT] + [str(number) for number in numbers])
        return f"{line} {_checksum(line)}"

    def restore(self, record: str) -> int:
        """Returns the round to play next. A damaged record, or another deck's, changes nothing."""
        line, _, checksum = record.rpartition(" ")
        words = line.split()
        if checksum != str(_checksum(line)) or words[:2] != self.record(0).split()[:2]:
            return 1
        counts = [int(word) for word in words[3:]]
        self.counts[:] = [counts[: len(counts) // 2], counts[len(counts) // 2 :]]
        return int(words[2])


def _checksum(text: str) -> int:
    return int.from_bytes(text.encode(), "big") % 1_073_741_789
