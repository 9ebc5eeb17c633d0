"""What each player did in the evening's finished games, and who stands out."""

from typing import NamedTuple

from host_sim import counted
from host_sim.party.evening._store import Store


class Turn(NamedTuple):
    player: str
    cards: int  # that their team guessed
    won_battle: bool = False


class Award(NamedTuple):
    title: str
    player: str
    figure: str


#: Each title, what it counts, and the SQL that gives a player's figure.
_AWARDS = (
    ("Best turn", "card", "max(cards)"),
    ("Most cards got across", "card", "sum(cards)"),
    ("Most battles won", "battle", "sum(won_battle)"),
)


def awards(store: Store, evening: int) -> list[Award]:
    """An award that two players would share is not given."""
    found = []
    for title, thing, figure in _AWARDS:
        leaders = store.read(
            f"SELECT name, {figure} FROM result_turns JOIN results ON results.id = result"
            " JOIN players ON players.id = player WHERE evening = ? AND stands"
            " GROUP BY player ORDER BY 2 DESC LIMIT 2",
            evening,
        )
        if len(leaders) == 2 and leaders[0][1] > leaders[1][1]:
            name, count = leaders[0]
            found.append(Award(title, name, counted(count, thing)))
    return found
