"""What the evening decides about a game before it starts: who begins, and which cards it gets.

The plan is saved with the game, so a replay deals the same cards even after more have been seen.
"""

import copy
import random
import uuid
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from game.deck_of_fame import GUESTS
from game.files import folder
from game.files.settings import Settings, own_setting
from game.rules import Game
from host_sim import lists
from host_sim.memory_disk import MemoryDisk
from host_sim.party.evening import Evening

_GUESTS_FILE = f"names/{GUESTS}.txt".lower()


class Hand(NamedTuple):
    player: str
    names: list[str]
    lists: list[str]  # for each name, the list that it is from


@dataclass(frozen=True)
class Plan:
    id: str = field(default="", compare=False)  # unique to this game
    first_team: int = 1
    #: For each list's path, the cards to leave out, in lower case.
    left_out: dict[str, list[str]] = field(default_factory=dict)
    #: While the players are choosing the deck, what each looks at.
    hands: list[Hand] = field(default_factory=list)
    #: Once they have chosen, the only names to play besides the guests'.
    chosen: list[str] = field(default_factory=list)

    @property
    def has_players_deck(self) -> bool:
        return bool(self.hands or self.chosen)


def plan_for(game: type[Game], settings: Settings, evening: Evening) -> Plan:
    """A user's game gets its whole lists, since it may need every card."""
    left_out: dict[str, list[str]] = {}
    kinds = () if game.own_file else game.deals_from
    for kind in kinds:
        needed = _cards_needed(game, settings) if kind == game.deals_from[0] else 1
        unwanted = evening.seen.to_leave_out(kind, _lists_in_play(settings, kind), needed)
        left_out |= {path: cards for path, cards in unwanted.items() if cards}
    return Plan(uuid.uuid4().hex, evening.choices.first_team, left_out)


def with_hands(
    plan: Plan, game: type[Game], settings: Settings, evening: Evening, spare: int
) -> Plan | None:
    """Shares out the deck, with `spare` more names for each player. None if there are too few."""
    size = _cards_needed(game, settings)
    players = [player.name for player in evening.roster.players][:size]
    if not players:
        return None
    needed = size + spare * len(players)
    in_play = _lists_in_play(settings, "names")
    guests = {name.lower() for name in _guests(settings)}
    for path, names in in_play.items():
        in_play[path] = [name for name in names if name.lower() not in guests]
    left_out = evening.seen.to_leave_out("names", in_play, needed)
    pool = {}
    for path, names in in_play.items():
        for name in _without(names, left_out[path]):
            pool[name.lower()] = (name, path.removeprefix("names/").removesuffix(".txt"))
    if len(pool) < needed:
        return None
    dealt = random.Random(plan.id).sample(list(pool.values()), needed)
    hands = []
    for index, player in enumerate(players):
        cards = dealt[index :: len(players)]
        hands.append(Hand(player, [name for name, _ in cards], [source for _, source in cards]))
    return replace(plan, hands=hands)


def with_cards_of(plan: Plan, settings: Settings) -> Settings:
    """The same settings, with lists that hold only the cards that the plan allows."""
    if not (isinstance(settings.disk, MemoryDisk) and (plan.left_out or plan.chosen)):
        return settings
    folders = {kind: dict(files) for kind, files in settings.disk.folders.items()}
    chosen = {name.lower() for name in plan.chosen}
    for kind, files in folders.items():
        for path, cards in _lists_in_play(settings, kind).items():
            if chosen and kind == "names":
                allowed = [card for card in cards if card.lower() in chosen]
            else:
                allowed = _without(cards, plan.left_out.get(path, []))
            file = path.removeprefix(f"{kind}/")
            if not allowed and chosen:
                del files[file]
            elif 0 < len(allowed) < len(cards):
                files[file] = lists.encode(allowed)
    planned = copy.copy(settings)
    planned.disk = MemoryDisk(folders)
    return planned


def _cards_needed(game: type[Game], settings: Settings) -> int:
    """How many the main lists must give. The guests' names count towards Deck of Fame's."""
    needed = game.list_needs[2]
    if isinstance(needed, int):
        return needed
    return max(0, own_setting(settings, game.own_settings, needed) - len(_guests(settings)))


def _without(cards: list[str], unwanted: list[str]) -> list[str]:
    keys = set(unwanted)
    return [card for card in cards if card.lower() not in keys]


def _lists_in_play(settings: Settings, kind: str) -> dict[str, list[str]]:
    """The cards of each ticked list, keyed by its path. The guests' list is left out."""
    ticked = _ticked(settings, kind)
    return {path: _cards_in(ticked[path]) for path in ticked if path.lower() != _GUESTS_FILE}


def _guests(settings: Settings) -> list[str]:
    for path, content in _ticked(settings, "names").items():
        if path.lower() == _GUESTS_FILE:
            return _cards_in(content)
    return []


def _ticked(settings: Settings, kind: str) -> dict[str, bytes]:
    disk = settings.disk
    if not (isinstance(disk, MemoryDisk) and kind in disk.folders):
        return {}
    paths = folder.wanted(folder.paths(kind, disk=disk), settings.lists)
    return {path: disk.folders[kind][path.removeprefix(f"{kind}/")] for path in paths}


@lru_cache(maxsize=128)
def _cards_in(content: bytes) -> list[str]:
    try:
        return lists.entries_in(content.decode())
    except ValueError:  # The game reports this error when it opens the list.
        return []
