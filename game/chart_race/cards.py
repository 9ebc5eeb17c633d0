"""Chart Race's cards: the nine on offer, the six in play, and each team's collection."""

from __future__ import annotations

import random

from game.files.deck import Deck

OFFERED = 9
LEAST_LISTS, MOST_LISTS = 2, 8
WAYS = ("One word", "Lyrics", "Kazoo")
SWAP_COST = 3
_FORMAT = "race1"


class Card:
    way = ""
    owner = 0  # the team that kept the card
    won_by = 0  # the team that guessed the card
    turned_at = 0  # when it was last won, or put back

    def __init__(self, artist: str, category: int) -> None:
        self.artist = artist
        self.category = category


class Artists:
    """Each list of the deck is a category."""

    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        self.categories: list[str] = []
        self._deck_indexes: list[int] = []  # each category's index in the deck
        self._dealt_by_category: list[list[str]] = []  # artists dealt but not yet offered
        by_name = sorted([(name.lower(), index) for index, name in enumerate(deck.categories)])
        for _, index in by_name:
            # Index 0 is "Everything". One list over the limit is enough to report too many.
            if index == 0 or len(self.categories) > MOST_LISTS:
                continue
            artist = deck.deal(index, False)
            if artist:  # An empty list could never be won, so it is not a category.
                self.categories.append(deck.categories[index])
                self._deck_indexes.append(index)
                self._dealt_by_category.append([artist])

    def draw(self) -> list[Card]:
        """Draws nine different artists, or none if the lists cannot give that many."""
        cards: list[Card] = []
        taken: dict[str, int] = {}  # Maps each artist on offer to its category.
        available = list(range(len(self.categories)))
        while LEAST_LISTS <= len(self.categories) <= MOST_LISTS and available:
            category = random.choice(available)
            # An artist who is already on offer waits for the next round.
            waiting = self._dealt_by_category[category]
            # This many tries can reach the end of a list and start its next shuffle.
            for _ in range(2 * OFFERED):
                fresh = [artist for artist in waiting if artist.lower() not in taken]
                if fresh or len(waiting) >= 2 * OFFERED:
                    break
                artist = self._deck.deal(self._deck_indexes[category], False)
                if artist and (artist not in waiting or taken[artist.lower()] == category):
                    waiting.append(artist)
            if not fresh:
                available.remove(category)
                continue
            waiting.remove(fresh[0])
            cards.append(Card(fresh[0], category))
            taken[fresh[0].lower()] = category
            if len(cards) == OFFERED:
                return cards
        return []


class Round:
    ended_at = 0  # when the last Check was done; after that, no card can be won

    def __init__(self, first: int, offered: list[Card]) -> None:
        self.first = first  # the team that won the battle
        self.offered = offered
        self.kept: list[Card] = []  # The first team's come first, each in the order of WAYS.
        self.shown: list[Card] = []  # the cards shown in this turn
        self.on_show = offered[0]

    def next_way(self) -> str:
        return WAYS[len(self.kept) % len(WAYS)]

    def keep(self, card: Card, team: int) -> None:
        card.way = self.next_way()
        card.owner = team
        self.offered.remove(card)
        self.kept.append(card)

    def in_reach(self, team: int) -> list[Card]:
        """The cards that `team` may play: its own, or once those are won, the other team's."""
        left = [card for card in self.kept if not card.won_by]
        return [card for card in left if card.owner == team] or left

    def show_next(self, team: int) -> Card:
        """Cycle through the playable cards. A new turn, or a steal, starts at the first."""
        playable = self.in_reach(team)
        if self.shown and self.on_show.owner == playable[0].owner:
            index = self.kept.index(self.on_show)
            playable = [card for card in playable if self.kept.index(card) > index] or playable
        self.on_show = playable[0]
        if self.on_show not in self.shown:
            self.shown.append(self.on_show)
        return self.on_show


class Collections:
    """What the two teams hold, what it takes to win, and the swaps. Teams count from 1."""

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
