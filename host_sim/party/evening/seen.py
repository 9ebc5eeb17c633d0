"""The cards that players have seen, and which of them a new game must leave out."""

import math
from collections.abc import Mapping, Sequence

from host_sim.party.evening._store import Store


class SeenCards:
    def __init__(self, store: Store) -> None:
        self._store = store

    def __len__(self) -> int:
        return int(self._store.read("SELECT count(*) FROM seen")[0][0])

    def add(self, kind: str, card: str) -> None:
        self._store.change("REPLACE INTO seen (kind, card) VALUES (?, ?)", kind, card.lower())

    def clear(self) -> None:
        self._store.change("DELETE FROM seen")

    def to_leave_out(
        self, kind: str, lists: Mapping[str, Sequence[str]], needed: int
    ) -> dict[str, list[str]]:
        """Returns the seen cards to leave out of each list.

        Each list keeps at least a third of its cards, and all together keep at least `needed`.
        """
        age = dict(self._store.read("SELECT card, id FROM seen WHERE kind = ?", kind))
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
