"""Changes to a list, made so that the same lists stay ticked."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from host_sim import counted, lists
from host_sim.party import saved_lists
from host_sim.party.evening.choices import TAKEN_OUT
from host_sim.play.setup import _ticks
from host_sim.play.setup._editor import Editor


def change_card(editor: Editor, kind: str, name: str, old: str, new: str, note: str) -> str:
    """An empty `new` removes the card. Returns the card as it is saved."""
    ticked = _ticks.playing(editor, kind)
    saved = editor.save(lambda: saved_lists.change_card(editor.party, kind, name, old, new, note))
    if saved.lower() != old.lower():
        editor.remember(_taken_out_key(kind, name), [*taken_out(editor, kind, name), old.lower()])
    editor.refresh()
    _ticks.tick_within_limits(editor, kind, ticked)
    return saved


def taken_out(editor: Editor, kind: str, name: str) -> list[str]:
    """The cards of that list that were fixed or removed on this page, in lower case."""
    gone = editor.party.evening.choices.get(_taken_out_key(kind, name)) or []
    return gone if _ticks.spelt(editor, kind, name) else []


def add_cards(editor: Editor, kind: str, name: str, cards: lists.Cards) -> None:
    """A new list is ticked too, if the game can take another."""
    party, ticked = editor.party, _ticks.playing(editor, kind)
    is_new = not _ticks.spelt(editor, kind, name)
    _prepare_for(editor, kind, [name])
    editor.save(lambda: saved_lists.make_editable(party, kind, name))
    editor.save(lambda: saved_lists.add_cards(party, kind, name, cards))
    editor.refresh()
    news = f"Added {cards[0] if len(cards) == 1 else counted(len(cards), 'card')}"
    most = _ticks.limits(editor, kind)[1]
    if is_new and len(ticked) >= most:
        news += f". {editor.dealers[kind].title} takes {most} lists, so untick one to play {name}"
    elif is_new:
        ticked = [*ticked, name]
    _ticks.tick_within_limits(editor, kind, ticked)
    editor.say(news)


def put_lists(
    editor: Editor, kind: str, new: Mapping[str, lists.Cards], replaces: bool
) -> Callable[[], None]:
    """Returns the function that undoes it."""
    party, ticked = editor.party, _ticks.playing(editor, kind)
    _prepare_for(editor, kind, list(new))
    copies = {
        name: editor.save(partial(saved_lists.put_list, party, kind, name, cards, replaces))
        for name, cards in new.items()
    }
    editor.refresh()

    def undo() -> None:
        _ticks.tick_within_limits(editor, kind, ticked)
        for name, earlier in copies.items():
            if earlier:
                editor.save(partial(saved_lists.delete_list, party, kind, name))
                saved_lists.restore(party, earlier)
            elif _ticks.spelt(editor, kind, name):
                delete_list(editor, kind, name)
        editor.refresh()

    return undo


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


def _prepare_for(editor: Editor, kind: str, names: list[str]) -> None:
    """Saves the current ticks to the settings, if the new lists would be too many to play."""
    ticked = _ticks.playing(editor, kind)
    least, most = _ticks.limits(editor, kind)
    new = [name for name in names if not _ticks.spelt(editor, kind, name)]
    for name in new:
        if editor.party.evening.choices.get(_taken_out_key(kind, name)):
            editor.remember(_taken_out_key(kind, name), [])
    if least <= len(ticked) <= most < len(ticked) + len(new):
        _ticks.expect(editor, kind, new)
        _ticks.choose(editor, kind, ticked)


def _taken_out_key(kind: str, name: str) -> str:
    return f"{TAKEN_OUT}{Path(kind).name}/{name.lower()}"


def _same(name: str, other: str) -> bool:
    return name.lower() == other.lower()
