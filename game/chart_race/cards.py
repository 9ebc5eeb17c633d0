"""The cards of one round: nine are drawn, each performer keeps three, and they take turns."""

from __future__ import annotations

import random

from game.files.deck import Deck

OFFERED = 9
LEAST_LISTS, MOST_LISTS = 2, 8
WAYS = ("One word", "Lyrics", "Kazoo")


class Card:
    way = ""
    owner = won_by = 0  # Each of these is a team's number.
    turned_at = 0  # when it was last won, or put back

    def __init__(self, artist: str, category: int) -> None:
        self.artist = artist
        self.category = category


class Artists:
    """Each list of the deck is a category."""

    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        self.categories: list[str] = []
        self._places: list[int] = []  # These are the categories' places in the deck.
        self._waiting: list[list[str]] = []  # By category, these are dealt but not yet offered.
        for _, place in sorted([(name.lower(), at) for at, name in enumerate(deck.categories)]):
            # A list with no entry could never be won, so it is no category.
            artist = place and len(self.categories) <= MOST_LISTS and deck.deal(place, False)
            if artist:
                self.categories.append(deck.categories[place])
                self._places.append(place)
                self._waiting.append([str(artist)])

    def draw(self) -> list[Card]:
        """Draws nine different artists, or none if the lists cannot give that many."""
        cards: list[Card] = []
        taken: dict[str, int] = {}  # This gives the category of each artist on offer.
        unspent = list(range(len(self.categories)))
        while LEAST_LISTS <= len(self.categories) <= MOST_LISTS and unspent:
            category = random.choice(unspent)
            # An artist who is already on offer waits for the next round.
            waiting = self._waiting[category]
            # That is enough to pass a list's end and start its next shuffle.
            for _ in range(2 * OFFERED):
                fresh = [artist for artist in waiting if artist.lower() not in taken]
                if fresh or len(waiting) >= 2 * OFFERED:
                    break
                artist = self._deck.deal(self._places[category], False)
                if artist and (artist not in waiting or taken[artist.lower()] == category):
                    waiting.append(artist)
            if not fresh:
                unspent.remove(category)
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
        self.shown: list[Card] = []  # These have been shown in this turn.
        self.on_show = offered[0]

    def next_way(self) -> str:
        return WAYS[len(self.kept) % len(WAYS)]

    def keep(self, card: Card, team: int) -> None:
        card.way, card.owner = self.next_way(), team
        self.offered.remove(card)
        self.kept.append(card)

    def in_reach(self, team: int) -> list[Card]:
        """Whoever has cleared their own may go on to the other's."""
        left = [card for card in self.kept if not card.won_by]
        return [card for card in left if card.owner == team] or left

    def show_next(self, team: int) -> Card:
        """A turn, and each change of reach, starts with the first; after that they go round."""
        reach = self.in_reach(team)
        if self.shown and self.on_show.owner == reach[0].owner:
            place = self.kept.index(self.on_show)
            reach = [card for card in reach if self.kept.index(card) > place] or reach
        self.on_show = reach[0]
        if self.on_show not in self.shown:
            self.shown.append(self.on_show)
        return self.on_show
