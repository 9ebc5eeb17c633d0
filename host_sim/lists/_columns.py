"""Settles which columns hold a file's entries: by name, by asking, or else with a warning."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from game.files.text import tidy
from game.files.word_list import MAX_LETTERS
from host_sim import few

#: What a header calls the column of entries, and what it calls the others.
ENTRY_COLUMN = re.compile(
    r"(word|name|phrase|prompt|term|title|card|item|answer|text|mot|nom|palabra|nombre)s?"
    r"|entry|entries|wort|wörter|begriffe?|woord|naam|parola|nome"
)
OTHER_COLUMN = re.compile(
    r"category|kategorie|difficulty|level|type|topic|points|notes?|timestamp|id|no\.?|nr\.?|#"
)
_NUMBER_OR_DATE = re.compile(r"[\W\d_]*|\d+[-/.]\d+[-/.]\d+.*")

#: Cells by the column's name.
Columns = dict[str, list[str]]


class Question(NamedTuple):
    source: Path
    text: str
    #: A line of sample entries for each choice.
    samples: dict[str, str]
    likeliest: list[str]


#: Gives one or more of the choices, in order; or none, for the likeliest.
Ask = Callable[[Question], list[str]]


@dataclass
class Chooser:
    """Chooses the columns of one file, and remembers the answers."""

    source: Path = Path()
    wanted: Sequence[str] = ()
    ask: Ask | None = None
    seen: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    _answers: dict[frozenset[str], list[str]] = field(default_factory=dict)

    def named(self, names: Sequence[str]) -> list[str]:
        found = (name for want in self.wanted for name in names if fold(name) == fold(want))
        return list(dict.fromkeys(found))

    def choose(self, columns: Columns, possible: list[str], likeliest: list[str]) -> list[str]:
        self.seen += columns
        if named := self.named(list(columns)):
            return named
        if len(possible) < 2:
            return likeliest
        if frozenset(possible) not in self._answers:  # All of a deck's categories share one answer.
            samples = {name: _sample(columns[name]) for name in possible}
            question = Question(self.source, "Which column holds the entries?", samples, likeliest)
            answer = self.ask(question) if self.ask else self._warn(question)
            self._answers[frozenset(possible)] = answer or likeliest
        return self._answers[frozenset(possible)]

    def _warn(self, question: Question) -> list[str]:
        shown = {name: f'"{name}" ({sample})' for name, sample in question.samples.items()}
        taken = [shown.pop(name) for name in question.likeliest]
        others = f", and not {few(list(shown.values()))}" if shown else ""
        self.warnings.append(f"took column {few(taken)}{others}; choose with --column NAME")
        return []


def fold(name: str) -> str:
    return tidy(name).casefold()


def candidates(columns: Columns) -> list[str]:
    """The columns that could hold the entries, the likeliest first."""

    def likelihood(name: str) -> tuple[bool, ...]:
        cells = list(filter(None, columns[name]))
        fits = 2 * sum(len(cell) <= MAX_LETTERS for cell in cells) > len(cells)
        # A column of categories repeats itself.
        is_varied = 2 * len(set(cells)) > len(columns[name])
        return fits, is_named(name), is_varied, len(series(name, list(columns))) > 1

    wordy = [name for name in columns if is_named(name) or has_words(columns[name])]
    possible = [name for name in wordy if not OTHER_COLUMN.fullmatch(fold(name))]
    return sorted(possible or wordy or list(columns)[:1], key=likelihood, reverse=True)


def is_named(name: str) -> bool:
    return bool(ENTRY_COLUMN.fullmatch(fold(name)))


def has_words(cells: list[str]) -> bool:
    return not all(map(_NUMBER_OR_DATE.fullmatch, cells))


def series(name: str, names: list[str]) -> list[str]:
    """The names that differ from it only by a number, as a form's Film 1 and Film 2 do."""
    stems = {other: re.sub(r"[\d ]", "", fold(other)) for other in names}
    return [other for other in names if stems[other] == stems[name]] if stems[name] else [name]


def combine(columns: Columns, chosen: list[str]) -> list[str]:
    """A series has an entry in each cell. Other columns are parts of one entry."""
    rows = zip(*(columns[name] for name in chosen), strict=True)
    if series(chosen[0], chosen) == chosen:
        return [cell for row in rows for cell in row]
    return [" ".join(row) for row in rows]


def _sample(cells: list[str]) -> str:
    shown = list(dict.fromkeys(filter(None, cells)))[:3]
    return tidy(", ".join(cell if len(cell) <= 24 else cell[:21] + "..." for cell in shown))
