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
    _ticks.tick_within_limits(editor, kind, ticked)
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
    _ticks.tick_within_limits(editor, kind, ticked)

    def undo() -> None:
        saved_lists.restore(party, moves)
        editor.refresh()
        _ticks.tick_within_limits(editor, kind, ticked)

    return undo


def _same(name: str, other: str) -> bool:
    return name.lower() == other.lower()
