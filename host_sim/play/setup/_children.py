"""The switch "With children". Chart Race gets its own set; elsewhere, the user's lists stay."""

from collections.abc import Iterable
from functools import partial

from host_sim import UserError
from host_sim.childrens_set import CATEGORIES, LISTS
from host_sim.party.evening.choices import BEFORE_CHILDREN
from host_sim.party.folder import WriteError
from host_sim.play.setup import _ticks
from host_sim.play.setup._editor import Editor

_SKIPS = "ROUND1_SKIPS"


class Children:
    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._evening = editor.party.evening

    @property
    def is_on(self) -> bool:
        return bool(self._evening.choices.get(BEFORE_CHILDREN))

    def switch(self) -> None:
        editor = self._editor
        editor.check_not_overruled("LISTS", _SKIPS)
        if not (self._evening.store.is_loaded or self._evening.store.sync()):
            raise UserError(f"{self._evening.store.problem}. Try again")
        if earlier := self._evening.choices.get(BEFORE_CHILDREN):
            try:
                self._switch_off(earlier["ticked"], earlier["round1_skips"])
            except UserError:  # It stays on, so that the earlier choice is not lost.
                editor.remember(BEFORE_CHILDREN, earlier)
                raise
        else:
            self._switch_on()

    def _switch_on(self) -> None:
        editor = self._editor
        # A game that plays only the user's lists is left as it is.
        ticked = {kind: ours for kind in LISTS if (ours := self._ours_in_play(kind))}
        ticked["artists"] = _ticks.playing(editor, "artists")
        earlier = {"ticked": ticked, "round1_skips": editor.settings.round1_skips}
        editor.save(lambda: self._remember(earlier))
        editor.set(_SKIPS, "on")
        for kind in sorted(ticked.keys() - {"artists"}):
            self._tick_beside_own(kind, LISTS[kind])
        _ticks.expect(editor, "artists", CATEGORIES)
        _ticks.choose(
            editor, "artists", [_ticks.spelt(editor, "artists", name) for name in CATEGORIES]
        )
        editor.say("Every game has cards for children, and Deck of Fame's first round may skip")

    def _switch_off(self, ticked: dict[str, list[str]], skips: bool) -> None:
        editor = self._editor
        editor.set(_SKIPS, "on" if skips else None)
        editor.save(lambda: self._remember(None))
        for kind in sorted(LISTS):
            if kind in ticked or self._ours_in_play(kind):
                is_ours = partial(editor.party.library.shipped, kind)
                self._tick_beside_own(kind, ticked.get(kind) or filter(is_ours, editor.lists[kind]))
        # The children's set has gone, so the setting may no longer need to name the others.
        _ticks.choose(editor, "artists", _ticks.playing(editor, "artists"))
        editor.say("The lists and the rules are as they were before")

    def _remember(self, earlier: dict[str, object] | None) -> None:
        """The earlier choice must be safe on the disk before the settings change."""
        self._evening.choices.set(BEFORE_CHILDREN, earlier)
        if not self._evening.store.sync():
            self._evening.choices.set(BEFORE_CHILDREN, None)
            raise WriteError(f"cannot write {self._evening.store.problem}")

    def _ours_in_play(self, kind: str) -> list[str]:
        is_ours = self._editor.party.library.shipped
        return [name for name in _ticks.playing(self._editor, kind) if is_ours(kind, name)]

    def _tick_beside_own(self, kind: str, names: Iterable[str]) -> None:
        editor, ours = self._editor, self._ours_in_play(kind)
        own = [name for name in _ticks.playing(editor, kind) if name not in ours]
        chosen = [_ticks.spelt(editor, kind, name) for name in names]
        most = _ticks.limits(editor, kind)[1]
        _ticks.tick_within_limits(editor, kind, list(dict.fromkeys(own + chosen))[:most])
