"""The switch "With children". It ticks and unticks only our own lists, never the user's."""

from host_sim import UserError
from host_sim.party.evening.choices import BEFORE_CHILDREN
from host_sim.party.folder import WriteError
from host_sim.play.setup import _ticks
from host_sim.play.setup._editor import Editor

#: By folder, those of our lists that children know.
LISTS = {
    "artists": ["2010 on", "All-time greats"],
    "prompts": ["In the title", "In the words"],
    "names": ["Cartoons", "Screen heroes", "Stories and legends"],
    "words": [
        "Actions",
        "Animals",
        "Around the house",
        "Food and drink",
        "Jobs",
        "Sports and games",
    ],
}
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
            self._apply(earlier["ticked"], earlier["round1_skips"])
            editor.save(lambda: self._remember(None))
            editor.say("The lists and the rules are as they were before")
            return
        # A game that plays only the user's lists is left as it is.
        ticked = {kind: ours for kind in LISTS if (ours := self._ours_in_play(kind))}
        earlier = {"ticked": ticked, "round1_skips": editor.settings.round1_skips}
        editor.save(lambda: self._remember(earlier))
        self._apply({kind: LISTS[kind] for kind in ticked}, skips=True)
        editor.say("Our easier lists are ticked, and Deck of Fame's first round may skip a name")

    def _remember(self, earlier: dict[str, object] | None) -> None:
        """The earlier choice must be safe on the disk before the settings change."""
        self._evening.choices.set(BEFORE_CHILDREN, earlier)
        if not self._evening.store.sync():
            self._evening.choices.set(BEFORE_CHILDREN, None)
            raise WriteError(f"cannot write {self._evening.store.problem}")

    def _ours_in_play(self, kind: str) -> list[str]:
        is_ours = self._editor.party.library.shipped
        return [name for name in _ticks.playing(self._editor, kind) if is_ours(kind, name)]

    def _apply(self, wanted: dict[str, list[str]], skips: bool) -> None:
        editor = self._editor
        editor.set(_SKIPS, "on" if skips else None)
        for kind in sorted(wanted.keys() & LISTS.keys()):
            ours = self._ours_in_play(kind)
            own = [name for name in _ticks.playing(editor, kind) if name not in ours]
            keys = [name.lower() for name in wanted[kind]]
            chosen = [name for name in editor.lists[kind] if name.lower() in keys]
            _ticks.tick_within_limits(editor, kind, own + chosen)
