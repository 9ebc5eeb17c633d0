"""Turns ticks in each folder into BUZZER_LISTS, which is one set of names for all of them."""

from collections.abc import Sequence

from game.chart_race.cards import LEAST_LISTS, MOST_LISTS
from game.files import folder
from host_sim import UserError, few
from host_sim.play.setup._desk import Desk

#: By folder: who deals from it.
GAMES = {
    "words": "Catch Phrase",
    "names": "Deck of Fame",
    "prompts": "Top of the Pops",
    "artists": "Chart Race",
}


def limits(kind: str) -> tuple[int, int]:
    return (LEAST_LISTS, MOST_LISTS) if kind == "artists" else (1, folder.MAX_LISTS)


def playing(desk: Desk, kind: str) -> list[str]:
    return _dealt(desk.lists.get(kind, []), desk.settings.lists)


def check(kind: str, ticked: Sequence[str]) -> None:
    least, most = limits(kind)
    if not least <= len(ticked) <= most:
        cure = f"tick {least - len(ticked)} more" if len(ticked) < least else "untick some"
        raise UserError(f"{GAMES[kind]} takes {least} to {most} lists, so {cure}")


def choose(desk: Desk, kind: str, ticked: Sequence[str]) -> str:
    """Saves it. Gives "", or else tells of another folder's namesakes that had to follow."""
    check(kind, ticked)
    before = {other: playing(desk, other) for other in desk.lists}
    wanted = before | {kind: [name for name in desk.lists[kind] if name in ticked]}
    names = _naming(desk.lists, wanted)
    moved, shared = [], []
    if any(_dealt(desk.lists[other], names) != wanted[other] for other in wanted):
        here = {_key(name): name in ticked for name in desk.lists[kind]}
        for other, there in desk.lists.items():
            after = [name for name in there if here.get(_key(name), name in wanted[other])]
            if differing := sorted(set(after) ^ set(wanted[other])):
                wanted[other] = after
                moved.append(other)
                shared += differing
        names = _naming(desk.lists, wanted)
    sharing = f"{few([GAMES[other] for other in moved])} has a list called {few(shared)} too"
    if any(_dealt(desk.lists[other], names) != wanted[other] for other in wanted) or any(
        len(wanted[other]) not in range(limits(other)[0], limits(other)[1] + 1) for other in moved
    ):
        raise UserError(f"{sharing}, and they go together; change its ticks first")
    ours = ",".join(_key(name) for there in desk.lists.values() for name in there).split(",")
    of_own_games = [name for name in desk.settings.lists if _key(name) not in ours]
    desk.set("LISTS", names + of_own_games)
    return f"{sharing}, so it changed there as well" if moved else ""


def _dealt(there: list[str], names: Sequence[str]) -> list[str]:
    return [file[:-4] for file in folder.wanted([f"{name}.txt" for name in there], names)]


def _naming(lists: dict[str, list[str]], wanted: dict[str, list[str]]) -> list[str]:
    """A folder that plays all its lists names none, unless it shares a name that is needed."""
    named = {
        _key(name): name for kind in lists if wanted[kind] != lists[kind] for name in wanted[kind]
    }
    for kind in [*lists] * len(lists):  # naming one folder's lists may draw in another
        if any(_key(name) in named for name in lists[kind]):
            named |= {_key(name): name for name in wanted[kind]}
    return list(named.values())


def _key(name: str) -> str:
    return name.lower().removesuffix(".txt").replace(" ", "")
