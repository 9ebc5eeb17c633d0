"""Warns and asks on a party's behalf. Its files are read often, so nothing is said twice."""

from collections.abc import Callable

from host_sim import lists


class Messages:
    def __init__(self, warn: Callable[[str], None], ask: lists.Ask | None) -> None:
        self.warn, self.ask = warn, ask
        self._warned: set[str] = set()
        self._answers: dict[str, list[str]] = {}

    def warn_once(self, warning: str) -> None:
        if warning not in self._warned:
            self._warned.add(warning)
            self.warn(warning)

    def asker(self) -> lists.Ask | None:
        """A way to ask about a list, or None if there is nobody to ask and no earlier answer."""
        return self._ask_once if self.ask or self._answers else None

    def _ask_once(self, question: lists.Question) -> list[str]:
        if repr(question) not in self._answers and self.ask:
            self._answers[repr(question)] = self.ask(question)
        return self._answers.get(repr(question), [])
