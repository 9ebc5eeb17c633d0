"""Turns ticks in each folder into BUZZER_LISTS, which is one set of names for all of them."""

from collections.abc import Sequence
from itertools import chain

from game.files import folder
from host_sim import UserError, childrens_set, few
from host_sim.party.evening.choices import BEFORE_CHILDREN
from host_sim.play.setup._editor import Editor


def limits(editor: Editor, kind: str) -> tuple[int, int]:
    """The fewest and the most lists that may be ticked."""
    fewest, most, _ = editor.dealers[kind].list_needs
    return max(1, fewest), most


def playing(editor: Editor, kind: str) -> list[str]:
    return _dealt(editor.lists.get(kind, []), editor.settings.lists)


def usual(editor: Editor, kind: str) -> list[str]:
    """The lists to fall back on. With children, ours for adults are not among them."""
    there = editor.lists.get(kind, [])
    if not editor.party.evening.choices.get(BEFORE_CHILDREN):
        return [name for name in there if not childrens_set.is_named_in([name])]
    easy = [name.lower() for name in childrens_set.LISTS.get(kind, [])]
    is_ours = editor.party.library.shipped
    return [name for name in there if name.lower() in easy or not is_ours(kind, name)]


def spelt(editor: Editor, kind: str, name: str) -> str:
    """The name as that list's file spells it, or "" if there is no such list."""
    there = editor.lists.get(kind, [])
    return next((other for other in there if other.lower() == name.lower()), "")


def expect(editor: Editor, kind: str, names: Sequence[str]) -> None:
    """Treats lists that are about to be saved as if they existed, until the next save."""
    coming = [name for name in names if not spelt(editor, kind, name)]
    editor.lists[kind] = sorted(
        [*editor.lists[kind], *coming], key=lambda name: f"{name}.txt".lower()
    )


def check(editor: Editor, kind: str, ticked: Sequence[str]) -> None:
    least, most = limits(editor, kind)
    if not least <= len(ticked) <= most:
        cure = f"tick {least - len(ticked)} more" if len(ticked) < least else "untick some"
        raise UserError(f"{editor.dealers[kind].title} takes {least} to {most} lists, so {cure}")


def choose(editor: Editor, kind: str, ticked: Sequence[str]) -> str:
    """Saves the ticks. Returns a message if a list of the same name elsewhere changed too."""
    check(editor, kind, ticked)
    wanted = {other: playing(editor, other) for other in editor.lists}
    wanted[kind] = [name for name in editor.lists[kind] if name in ticked]
    names = _setting_for(editor.lists, wanted)
    changed: dict[str, list[str]] = {}
    if not _selects(names, editor.lists, wanted):
        changed = _spread_ticks(editor.lists, wanted, kind, ticked)
        names = _setting_for(editor.lists, wanted)

    titles = [editor.dealers[other].title for other in changed]
    shared_names = list(chain.from_iterable(changed.values()))
    sharing = f"{few(titles)} has a list called {few(shared_names)} too"
    fits = all(_is_within(editor, other, wanted[other]) for other in changed)
    if not fits or not _selects(names, editor.lists, wanted):
        raise UserError(f"{sharing}, and they go together; change its ticks first")
    editor.set("LISTS", names + _names_for_own_games(editor))
    return f"{sharing}, so it changed there as well" if changed else ""


def tick_within_limits(editor: Editor, kind: str, ticked: list[str]) -> None:
    """Ticks those of them that exist, and others too if the game would have too few."""
    there = editor.lists.get(kind, [])
    least, most = limits(editor, kind)
    kept = [name for name in there if name in ticked]
    if len(kept) < least:
        spare = usual(editor, kind)
        kept = list(dict.fromkeys(kept + (spare if len(spare) >= least else there)))[:most]
    if least <= len(kept) <= most and set(kept) != set(playing(editor, kind)):
        choose(editor, kind, kept)


def _selects(names: list[str], lists: dict[str, list[str]], wanted: dict[str, list[str]]) -> bool:
    """Whether BUZZER_LISTS = `names` plays exactly the wanted lists in every folder."""
    return all(_dealt(lists[kind], names) == wanted[kind] for kind in wanted)


def _spread_ticks(
    lists: dict[str, list[str]], wanted: dict[str, list[str]], kind: str, ticked: Sequence[str]
) -> dict[str, list[str]]:
    """Copies ticks to lists of the same name in `wanted`. Returns the changed names, by folder."""
    is_ticked = {_key(name): name in ticked for name in lists[kind]}
    changed = {}
    for other, available in lists.items():
        before = wanted[other]
        after = [name for name in available if is_ticked.get(_key(name), name in before)]
        if set(after) != set(before):
            changed[other] = sorted(set(after) ^ set(before))
            wanted[other] = after
    return changed


def _names_for_own_games(editor: Editor) -> list[str]:
    """The names in BUZZER_LISTS that match no list on this page, and so must be kept."""
    keys = [_key(name) for name in chain.from_iterable(editor.lists.values())]
    known = ",".join(keys).split(",")  # The setting splits a name that has a comma in it.
    return [name for name in editor.settings.lists if _key(name) not in known]


def _is_within(editor: Editor, kind: str, ticked: Sequence[str]) -> bool:
    least, most = limits(editor, kind)
    return least <= len(ticked) <= most


def _dealt(available: list[str], names: Sequence[str]) -> list[str]:
    """The lists of one folder that the game plays when BUZZER_LISTS is `names`."""
    files = folder.wanted([f"{name}.txt" for name in available], names)
    return [file.removesuffix(".txt") for file in files]


def _setting_for(lists: dict[str, list[str]], wanted: dict[str, list[str]]) -> list[str]:
    """A folder that plays all its lists names none, unless it shares a name that is needed."""
    named: dict[str, str] = {}
    for kind in lists:
        if wanted[kind] != lists[kind]:
            named |= {_key(name): name for name in wanted[kind]}
    for _ in range(len(lists)):  # Repeat, since naming one folder's lists may draw in another.
        for kind in lists:
            if any(_key(name) in named for name in lists[kind]):
                named |= {_key(name): name for name in wanted[kind]}
    return list(named.values())


def _key(name: str) -> str:
    return name.lower().removesuffix(".txt").replace(" ", "").removesuffix("_")
