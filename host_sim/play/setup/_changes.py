"""Changes to a list, made so that the same lists stay ticked."""

from collections.abc import Callable

from host_sim.party import saved_lists
from host_sim.play.setup import _ticks
from host_sim.play.setup._editor import Editor


def change_card(editor: Editor, kind: str, name: str, old: str, new: str, note: str) -> str:
    """An empty `new` removes the card. Returns the card as it is saved."""
    ticked = _ticks.playing(editor, kind)
    saved = editor.save(lambda: saved_lists.change_card(editor.party, kind, name, old, new, note))
    editor.refresh()
    _tick_again(editor, kind, ticked)
    return saved


def delete_list(editor: Editor, kind: str, name: str) -> Callable[[], None]:
    """Returns the function that undoes it."""
    party, ticked = editor.party, _ticks.playing(editor, kind)
    names = list(editor.settings.lists)
    namesakes = [other for there in editor.lists.values() for other in there if _same(other, name)]
    is_last_of_name = len(namesakes) == 1 and not party.library.shipped(kind, name)
    if is_last_of_name and any(_same(other, name) for other in names):
        # This comes first, as the setting may not name a list that is gone.
        editor.set("LISTS", [other for other in names if not _same(other, name)])
    moves = editor.save(lambda: saved_lists.delete_list(party, kind, name))
    editor.refresh()
    _tick_again(editor, kind, ticked)

    def undo() -> None:
        saved_lists.restore(party, moves)
        editor.refresh()
        _tick_again(editor, kind, ticked)

    return undo


def _tick_again(editor: Editor, kind: str, ticked: list[str]) -> None:
    """Ticks those of them that exist, and others too if the game would have too few."""
    there = editor.lists.get(kind, [])
    least, most = _ticks.limits(editor, kind)
    kept = [name for name in there if name in ticked]
    if len(kept) < least:
        kept = [*kept, *(name for name in there if name not in kept)][:most]
    if least <= len(kept) <= most and set(kept) != set(_ticks.playing(editor, kind)):
        _ticks.choose(editor, kind, kept)


def _same(name: str, other: str) -> bool:
    return name.lower() == other.lower()
