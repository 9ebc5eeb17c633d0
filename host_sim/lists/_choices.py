"""What the user has said about a file, and what the user is told or asked about it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

#: Special values that the user can give instead of a column's name.
NONE, INITIAL, COLUMNS, ROWS = "none", "first letter", "columns", "rows"


@dataclass(frozen=True)
class Choices:
    """The columns that the user has named for each role. A role with none is worked out."""

    entry: Sequence[str] = ()
    note: Sequence[str] = ()
    by: Sequence[str] = ()  # at most one column
    #: Whether a first row that is not plainly a header is one. With None, the user may be asked.
    headings: bool | None = None
    #: Pasted lines have no title, and any of them may be `card = note`.
    is_pasted: bool = False
    #: A category of artists with fewer cards is joined to another.
    least_in_category: int = 1
    #: Called with the number of rows done, while a large file is read.
    progress: Callable[[Path, int], None] = lambda path, rows: None

    @property
    def named(self) -> list[str]:
        return [*self.entry, *self.note, *self.by]


class Question(NamedTuple):
    source: Path
    text: str
    #: By answer, a line of sample entries.
    samples: dict[str, str]
    likeliest: list[str]
    takes_several: bool = False


class Alternative(NamedTuple):
    """One way to read a file."""

    name: str
    sample: str
    #: How to ask for it with no terminal, such as "give --by rows".
    how: str


#: Returns one or more of the answers, in order; or none, for the likeliest.
Ask = Callable[[Question], list[str]]


@dataclass
class Job:
    """The reading of one file."""

    source: Path
    #: The folder of lists that the user has chosen for it, or "" to go by its contents.
    home: str
    choices: Choices = Choices()
    ask: Ask | None = None
    #: Guesses, and anything that was lost. The user must hear of these.
    warnings: list[str] = field(default_factory=list)
    #: Parts of the file that are not cards, such as its header.
    left_out: list[str] = field(default_factory=list)
    #: The names of its columns and JSON keys.
    names_seen: list[str] = field(default_factory=list)

    def choose(self, text: str, likeliest: Alternative, *others: Alternative) -> Alternative:
        """Asks which reading is right. With nobody to ask, it says which it took."""
        if not self.ask:
            cures = "".join(f"; for {other.name.lower()}, {other.how}" for other in others)
            self.warnings.append(f"took it as {likeliest.name.lower()} ({likeliest.sample}){cures}")
            return likeliest
        samples = {reading.name: reading.sample for reading in (likeliest, *others)}
        answer = self.ask(Question(self.source, text, samples, [likeliest.name]))
        return next((other for other in others if [other.name] == answer), likeliest)
