"""The host's choices that are no settings of a buzzer's, such as the team that starts."""

import json
from contextlib import suppress
from typing import Any

from host_sim.party.evening._store import Store

FIRST_TEAM = "first_team"
#: While "With children" is on: the lists that were ticked before, and the rule for skips.
BEFORE_CHILDREN = "before_children"
#: True while the easy rule is on only because there are few categories.
EASY_RULE_IS_OURS = "easy_rule_is_ours"
#: Followed by a list's path: the cards that the set-up page has fixed or removed, in lower case.
TAKEN_OUT = "taken_out "


class Choices:
    def __init__(self, store: Store) -> None:
        self._store = store

    @property
    def first_team(self) -> int:
        return int(self.get(FIRST_TEAM) or 1)

    def get(self, name: str) -> Any:
        """None if there is no such choice."""
        for (value,) in self._store.read("SELECT value FROM choices WHERE name = ?", name):
            with suppress(ValueError):
                return json.loads(value)
        return None

    def set(self, name: str, value: object) -> None:
        self._store.change("REPLACE INTO choices VALUES (?, ?)", name, json.dumps(value))
