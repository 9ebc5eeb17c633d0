"""Turns ticks in each folder into BUZZER_LISTS, which is one set of names for all of them."""

from collections.abc import Sequence

from game.files import folder
from host_sim import UserError, few
from host_sim.play.setup._editor import Editor


def limits(editor: Editor, kind: str) -> tuple[int, int]:
    """The fewest and the most lists that may be ticked."""
    fewest, most, _ = editor.dealers[kind].list_needs
    return max(1, fewest), most


def playing(editor: Editor, kind: str) -> list[str]:
    return _dealt(editor.lists.get(kind, []), editor.settings.lists)


def check(editor: Editor, kind: str, ticked: Sequence[str]) -> None:
    least, most = limits(editor, kind)
    if not least <= len(ticked) <= most:
        cure = f"tick {least - len(ticked)} more" if len(ticked) < least else "untick some"
        raise UserError(f"{editor.dealers[kind].title} takes {least} to {most} lists, so {cure}")


def choose(editor: Editor, kind: str, ticked: Sequence[str]) -> str:
    """Saves the ticks. If a list of the same name in another folder had to follow, it says so."""
    check(editor, kind, ticked)
    before = {other: playing(editor, other) for other in editor.lists}
    wanted = before | {kind: [name for name in editor.lists[kind] if name in ticked]}
    names = _naming(editor.lists, wanted)
    moved, shared = [], []
    if any(_dealt(editor.lists[other], names) != wanted[other] for other in wanted):
        here = {_key(name): name in ticked for name in editor.lists[kind]}
        for other, there in editor.lists.items():
            after = [name for name in there if here.get(_key(name), name in wanted[other])]
            if differing := sorted(set(after) ^ set(wanted[other])):
                wanted[other] = after
                moved.append(other)
                shared += differing
        names = _naming(editor.lists, wanted)
    titles = [editor.dealers[other].title for other in moved]
    sharing = f"{few(titles)} has a list called {few(shared)} too"
    fits = all(_is_within(editor, other, wanted[other]) for other in moved)
    if not fits or any(_dealt(editor.lists[other], names) != wanted[other] for other in wanted):
        raise UserError(f"{sharing}, and they go together; change its ticks first")
    ours = ",".join(_key(name) for there in editor.lists.values() for name in there).split(",")
    of_own_games = [name for name in editor.settings.lists if _key(name) not in ours]
    editor.set("LISTS", names + of_own_games)
    return f"{sharing}, so it changed there as well" if moved else ""


def _is_within(editor: Editor, kind: str, ticked: Sequence[str]) -> bool:
    least, most = limits(editor, kind)
    return least <= len(ticked) <= most


def _dealt(there: list[str], names: Sequence[str]) -> list[str]:
    return [file[:-4] for file in folder.wanted([f"{name}.txt" for name in there], names)]


def _naming(lists: dict[str, list[str]], wanted: dict[str, list[str]]) -> list[str]:
    """A folder that plays all its lists names none, unless it shares a name that is needed."""
    named = {
        _key(name): name for kind in lists if wanted[kind] != lists[kind] for name in wanted[kind]
    }
    for kind in [*lists] * len(lists):  # Naming one folder's lists may draw in another.
        if any(_key(name) in named for name in lists[kind]):
            named |= {_key(name): name for name in wanted[kind]}
    return list(named.values())


def _key(name: str) -> str:
    return name.lower().removesuffix(".txt").replace(" ", "").removesuffix("_")
