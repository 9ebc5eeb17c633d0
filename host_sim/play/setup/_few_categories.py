"""With few categories Chart Race can be won in one round, so the page turns on the easy rule."""

from game.chart_race import ChartRace
from game.files.settings import own_setting
from host_sim import counted
from host_sim.party.evening.choices import EASY_RULE_IS_OURS
from host_sim.play.setup import _ticks
from host_sim.play.setup._editor import Editor

EASY_RULE_CARDS = 10  # as in the rulebook
_ENOUGH = 5
_KEY = "CARDS_TO_WIN"


class FewCategories:
    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._ticked = _ticks.playing(editor, "artists")

    def update(self) -> None:
        """Call it after every change. A number that the host has set stays as it is."""
        editor, ticked = self._editor, _ticks.playing(self._editor, "artists")
        if ticked == self._ticked:
            return
        self._ticked = ticked
        if _KEY in editor.party.overruled():
            return
        cards = own_setting(editor.settings, ChartRace.own_settings, _KEY.lower())
        choices = editor.party.evening.choices
        if len(ticked) < _ENOUGH and not cards:
            categories = counted(len(ticked), "category", "categories")
            goal = f"the first team to {EASY_RULE_CARDS} cards wins (the easy rule)"
            self._set(EASY_RULE_CARDS, f"With only {categories}, {goal}")
        elif len(ticked) >= _ENOUGH and cards == EASY_RULE_CARDS and choices.get(EASY_RULE_IS_OURS):
            self._set(None, "The easy rule is off again: a card of every category wins")

    def _set(self, cards: int | None, news: str) -> None:
        editor = self._editor
        editor.set(_KEY, cards)
        editor.remember(EASY_RULE_IS_OURS, bool(cards))
        editor.say(". ".join(filter(None, (editor.news.rstrip(". "), news))), editor.is_bad)
