"""The cards that players have seen, and which of them a new game must leave out."""

import math
from collections.abc import Mapping, Sequence

from host_sim.party.stored import Stored

_MOST_CARDS = 50_000  # for each folder


class SeenCards:
    def __init__(self, file: Stored) -> None:
        self._file = file
        stored = file.read({"seen": {str: [str]}}).get("seen", {})
        #: For each folder of lists, its seen cards in lower case, oldest first. They are the keys
        #: of a dict, because a set would not keep that order.
        self._cards = {kind: dict.fromkeys(cards) for kind, cards in stored.items()}
        self.is_changed = False

    def __len__(self) -> int:
        return sum(map(len, self._cards.values()))

    def save(self) -> None:
        seen = {kind: list(cards)[-_MOST_CARDS:] for kind, cards in self._cards.items()}
        self._file.write({"seen": seen})

    def add(self, kind: str, card: str) -> None:
        cards = self._cards.setdefault(kind, {})
        cards.pop(card.lower(), None)
        cards[card.lower()] = None
        self.is_changed = True

    def clear(self) -> None:
        self._cards = {}
        self.is_changed = True

    def to_leave_out(
        self, kind: str, lists: Mapping[str, Sequence[str]], needed: int
    ) -> dict[str, list[str]]:
        """Returns the seen cards to leave out of each list.

        Each list keeps at least a third of its cards, and all together keep at least `needed`.
        """
        age = {card: index for index, card in enumerate(self._cards.get(kind, ()))}
        left_out = {}
        given = set()
        for name, entries in lists.items():
            cards = {entry.lower() for entry in entries}
            oldest_first = sorted(cards & age.keys(), key=lambda card: age[card])
            unseen_count = len(cards) - len(oldest_first)
            shortfall = max(0, math.ceil(len(cards) / 3) - unseen_count)
            left_out[name] = oldest_first[shortfall:]
            given |= cards.difference(left_out[name])
        spare = sorted(set().union(*left_out.values()) - given, key=lambda card: age[card])
        put_back = set(spare[: max(0, needed - len(given))])
        return {
            name: [card for card in cards if card not in put_back]
            for name, cards in left_out.items()
        }
