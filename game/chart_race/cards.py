"""The cards of one round: nine are drawn, each performer keeps three, and they take turns."""

from __future__ import annotations

import random

from game.files.deck import Deck

OFFERED = 9
LEAST_LISTS, MOST_LISTS = 2, 8
WAYS = ("One word", "Lyrics", "Kazoo")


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
