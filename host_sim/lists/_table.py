"""The flat table that every format becomes. Only its first rows are held at once."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice

from game.files.text import tidy
from host_sim.lists import _cells, _headers
from host_sim.lists._cells import SEVERAL, fold, has_words
from host_sim.lists._choices import Job, Question

MAX_SOURCE_BYTES = 50 * 1024 * 1024
TOO_LARGE = "it is larger than the limit of 50 MB; export less"
MAX_COLUMNS = 100
SAMPLE_ROWS = 5000  # The columns and their roles are settled from these.
_HEADER_WITHIN_ROWS = 5

Rows = Iterator[list[str]]


@dataclass(eq=False)
class Column:
    index: int
    name: str
    cells: list[str]  # from the first rows only
    #: In JSON, the way to it, such as `packs[].cards[].word`. Otherwise its name.
    path: str

    @property
    def depth(self) -> int:
        """How many JSON lists it is inside."""
        return self.path.count("[]")

    @property
    def field(self) -> str:
        """The last part of its path."""
        return self.path.replace("[]", "").rpartition(".")[2] if self.depth else self.path

    @property
    def sample(self) -> str:
        return _cells.sample(SEVERAL.join(self.cells[:200]).split(SEVERAL))

    @cached_property
    def is_machine_made(self) -> bool:
        """Whether it holds ids, links or times."""
        return _cells.most(self.cells, _cells.is_id_link_or_time)

    @cached_property
    def is_text(self) -> bool:
        """Under a header such as "Word", numbers count as text too."""
        if self.is_machine_made or not any(self.cells):
            return False
        return _headers.names_cards(self.field) or has_words(self.cells)

    @cached_property
    def is_dated(self) -> bool:
        return _cells.most(self.cells, _cells.year_in)


@dataclass
class Table:
    columns: list[Column]
    rows: Rows
    #: If true, its first row was not plainly a header.
    lacks_header: bool = False
    #: If true, it was made from a sheet of themes: its columns are the card and the category.
    has_themes: bool = False


def of_rows(rows: Iterable[list[str]], job: Job) -> Table:
    """Finds the header, if there is one. Raises ValueError."""
    rows = iter(rows)
    head = list(islice(rows, SAMPLE_ROWS))
    if len(head) == 1 and _is_line_of_entries(head[0], job):
        return with_header([], ([cell] for cell in head[0]))
    start, is_plain_header = _first_data_row(head, job)
    has_header = is_plain_header
    if not is_plain_header and _user_says_header(head[start:], job):
        start, has_header = start + 1, True
    job.left_out += [f'the header "{", ".join(filter(None, row))}"' for row in head[:start]]
    header = head[start - 1] if has_header else []
    rows = _without_total(chain(head[start:], rows), job)
    table = with_header(header, _checked(rows, len(header), job))
    table.lacks_header = not is_plain_header
    return table


def with_header(header: list[str], rows: Iterable[list[str]]) -> Table:
    """A column with no name of its own goes by its number. Raises ValueError."""
    rows = iter(rows)
    head = list(islice(rows, SAMPLE_ROWS))
    width = max(map(len, [header, *head, [""]]))
    check_width(width)
    columns: dict[str, Column] = {}
    for index in range(width):
        name = tidy(header[index]) if index < len(header) else ""
        if not name or name in columns:
            name = f"{name} {index + 1}".strip()
        cells = [row[index].strip() if index < len(row) else "" for row in head]
        columns[name] = Column(index, name, cells, name.replace("[]", ""))
    padded = (row if len(row) >= width else row + [""] * width for row in chain(head, rows))
    return Table(list(columns.values()), padded)


def check_width(width: int) -> None:
    if width > MAX_COLUMNS:
        raise ValueError(f"it has over {MAX_COLUMNS} columns; keep only those with entries")


def _is_line_of_entries(only_row: list[str], job: Job) -> bool:
    """Otherwise it is the header of an export that has nothing in it."""
    is_music = sum(map(_headers.is_music_heading, only_row)) > 1
    return not (is_music or is_header(only_row if job.home == "artists" else [only_row[0]], job))


def _without_total(rows: Rows, job: Job) -> Rows:
    """Leaves out a spreadsheet's last row, if it is "Total" and then numbers."""
    last = next(rows, [])
    for row in rows:
        yield last
        last = row
    label, *numbers = [cell for cell in last if cell.strip()] or [""]
    if _headers.TOTAL.make_up(label) and numbers and not has_words(numbers):
        job.left_out.append(f'the last row, "{label}"')
    elif last:
        yield last


def _checked(rows: Rows, header_width: int, job: Job) -> Rows:
    is_named = False
    for row in rows:
        if 0 < header_width < len(row) and not is_named and any(row[header_width:]):
            cure = "put quotes round an entry that has a comma"
            job.warnings.append(f'the row "{row[0]}" has more cells than the header; {cure}')
            is_named = True
        yield row


def _first_data_row(head: list[list[str]], job: Job) -> tuple[int, bool]:
    """Its index, and whether a header is just above it. A title row has fewer cells."""
    filled = [sum(bool(cell.strip()) for cell in row) for row in head]
    for index, row in enumerate(head[:_HEADER_WITHIN_ROWS]):
        is_widest = filled[index] > max(filled[:index], default=0)
        if is_widest and is_header(row, job) and not _is_record(row, head[index + 1 :], job):
            return index + 1, True
    titles = 0 if job.choices.is_pasted else filled.count(1)
    start = titles if titles < len(head) / 2 and set(filled[:titles]) == {1} else 0
    if len(head) > start + 1 and _stands_out(head[start:]):
        return start + 1, True
    return start, False


def is_header(row: list[str], job: Job) -> bool:
    asked_for = [fold(name) for name in job.choices.named if not name.strip().isdigit()]
    if any(fold(cell) in asked_for or _headers.is_usual_heading(cell) for cell in row):
        return True
    if _headers.name_parts(row):
        return True
    music_headings = list(filter(_headers.is_music_heading, row))
    if len(music_headings) > 1 and any(map(_headers.SONG.occur_in, music_headings)):
        return True
    # On its own, "Artist" may be the first entry of a list of jobs.
    has_artist = any(map(_headers.ARTIST.occur_in, music_headings))
    return has_artist and (len(row) > 1 or job.home == "artists")


def _is_record(row: list[str], below: list[list[str]], job: Job) -> bool:
    """Whether the row's only word for a header is just a value, as in "Elvis Presley,singer"."""
    known = [cell for cell in row if _headers.is_music_heading(cell) or is_header([cell], job)]
    if len(known) != 1 or len(row) < 2 or fold(known[0]) in map(fold, job.choices.named):
        return False
    word, index = known[0].strip(), row.index(known[0])
    column = [other[index].strip() for other in below if len(other) > index and other != row]
    if word in column:
        return True

    def is_alike(cell: str) -> bool:
        is_one_word = len(cell.split()) == 1
        return cell.islower() if word.islower() else is_one_word and not cell.islower()

    return index > 0 and _headers.ARTIST.make_up(word) and _cells.most(column, is_alike)


def _stands_out(rows: list[list[str]]) -> bool:
    """Whether the first row has a word above numbers or ids, a form's question, or "Last name"."""
    columns = with_header([], rows).columns
    for column in columns:
        top, *below = column.cells
        if top.endswith("?") and not any(cell.endswith("?") for cell in below):
            return True
        is_word = has_words([top]) and not _cells.is_id_link_or_time(top)
        if is_word and _cells.most(below, _cells.is_id_link_or_time):
            return True
        if len(columns) > 1 and is_word and all(below) and not has_words(below):
            return True
        if len(columns) > 1 and fold(top).endswith(" name"):
            return True
    return False


def _user_says_header(rows: list[list[str]], job: Job) -> bool:
    if job.choices.headings is not None or not job.ask or job.choices.entry:
        return bool(job.choices.headings)
    if sum(column.is_text for column in with_header([], rows).columns) < 2:
        return False
    if any(map(_cells.is_id_link_or_time, rows[0])):  # No header has one of those.
        return False
    first = tidy(", ".join(rows[0]))
    samples = {"entries": first, "headings": first}
    question = Question(job.source, "What is in the first row?", samples, ["entries"])
    return job.ask(question) == ["headings"]
