"""Tells a sheet with a theme in each column, or in each row, from one with a card in each row."""

from collections.abc import Iterable
from itertools import chain, dropwhile, islice, zip_longest
from statistics import mean

from host_sim.lists import _cells, _headers, _table
from host_sim.lists._choices import COLUMNS, NONE, ROWS, Alternative, Job
from host_sim.lists._table import SAMPLE_ROWS, Table

_Grid = list[list[str]]
_COLONS = (":", "：")
_TABOO_WIDTH = 6  # a word, and the five that may not be said


def table(rows: Iterable[list[str]], job: Job) -> Table:
    """Raises ValueError."""
    rows = iter(rows)
    head = list(islice(rows, SAMPLE_ROWS))
    layout = _layout(head, job)
    if not layout:
        return _table.of_rows(chain(head, rows), job)
    titles = head[: len(head) - len(_below_titles(head))]
    job.left_out += [f'the title "{"".join(row).strip()}"' for row in titles]
    body = chain(head[len(titles) :], rows)
    if layout == ROWS:
        return of_themes(list(filter(str.strip, row)) for row in body)
    names = next(body)
    _table.check_width(len(names))
    counters = [index for index, column in enumerate(_columns(head)) if _is_counter(column)]
    return _paired(
        (name, cell)
        for row in body
        for index, (name, cell) in enumerate(zip_longest(names, row, fillvalue=""))
        if index not in counters
    )


def of_themes(themes: Iterable[list[str]]) -> Table:
    """Each theme is its name, and then its cards."""
    return _paired((theme[0], card) for theme in themes for card in theme[1:])


def in_rows(themes: _Grid) -> Alternative:
    return Alternative("A category in each row", _sample(themes), f"give --by {ROWS}")


def _paired(pairs: Iterable[tuple[str, str]]) -> Table:
    rows = ([card, name.strip().rstrip(":： ")] for name, card in pairs if card.strip())
    found = _table.with_header(["Card", "Category"], rows)
    found.has_themes = True
    return found


def _layout(head: _Grid, job: Job) -> str:
    """COLUMNS or ROWS, or "" for a card in each row."""
    named = [_cells.fold(name) for name in job.choices.named]
    if len(head) < 2 or set(named) - {NONE}:
        return next((way for way in (COLUMNS, ROWS) if way in named and head), "")
    if max(len(row) for row in head) > _table.MAX_COLUMNS and len(head) > _table.MAX_COLUMNS:
        return ""
    columns = [column for column in _columns(head) if any(column) and not _is_counter(column)]
    if len(columns) < 2:
        return ""
    rows = [list(row) for row in zip(*columns, strict=True) if any(row)]
    if _are_labelled(rows):
        return ROWS
    if _are_labelled(columns):
        return COLUMNS
    return _choose(rows, columns, job) if _are_all_cards(rows, columns, job) else ""


def _choose(rows: _Grid, columns: _Grid, job: Job) -> str:
    """Picks a layout. Themes tend to be few, to differ in length, and to have no gaps."""
    one_each = Alternative("A card in each row", _cells.sample(columns[0]), "give --column 1")
    across = in_rows(rows)
    down = Alternative("A category in each column", _sample(columns), f"give --by {COLUMNS}")
    may_run_across = len(columns) > 3 and not any(map(_has_gap, rows))
    may_run_down = len(rows) > 3 and all(rows[0]) and not any(map(_has_gap, columns))
    readings = [one_each] + [down] * may_run_down + [across] * may_run_across
    if len(readings) == 1:
        return ""
    likeliest = one_each
    if may_run_across and len(columns) > max(len(rows), _TABOO_WIDTH - 1 + _is_full(rows)):
        likeliest = across
    elif may_run_down and (not _is_full(rows) or _are_even_themes(rows, columns)):
        likeliest = down
    readings.remove(likeliest)
    chosen = job.choose("How is it laid out?", likeliest, *readings)
    return {down: COLUMNS, across: ROWS}.get(chosen, "")


def _are_all_cards(rows: _Grid, columns: _Grid, job: Job) -> bool:
    """False if a column holds ids, numbers, details that repeat, or has a header with a role."""
    for column in columns:
        cells = [cell for cell in column[1:] if cell]
        is_words = not _cells.most(cells, lambda cell: not _cells.has_words([cell]))
        if not is_words or _cells.most(cells, _cells.is_id_link_or_time):
            return False
        if len(set(cells)) < 0.85 * len(cells):
            return False
    if any(_has_role(name) for name in rows[0]):
        return False
    stems = [_headers.words_of(name) for name in rows[0] if name]
    is_series = 1 < len(set(stems)) < len(stems)  # as in "Name, Film 1, Film 2"
    lengths = {column.count("") for column in columns}
    return not is_series and (len(lengths) > 2 or not _table.is_header(rows[0], job))


def _has_role(header: str) -> bool:
    is_detail = _headers.NOTE.occur_in(header) or _headers.is_about_respondent(header)
    return is_detail or _cells.fold(header).endswith(" name")


def _are_even_themes(rows: _Grid, columns: _Grid) -> bool:
    """For a table with no empty cells: columns of themes look alike, while fields differ."""
    below = [cell for row in rows[1:] for cell in row]
    if _style(rows[0]) != _style(below) and _style(columns[0][1:]) == _style(below):
        return len(columns) > 2 or _style(rows[0]) == "upper"
    lengths = [mean(map(len, column[1:])) for column in columns]
    is_alike = max(lengths) < 2.5 * min(lengths) and len(set(map(_style, columns))) == 1
    return is_alike and 2 < len(columns) < _TABOO_WIDTH and len(set(below)) > 0.97 * len(below)


def _style(cells: list[str]) -> str:
    if _cells.most(cells, str.isupper):
        return "upper"
    return "lower" if _cells.most(cells, str.islower) else "mixed"


def _below_titles(rows: _Grid) -> _Grid:
    return list(dropwhile(lambda row: sum(bool(cell.strip()) for cell in row) < 2, rows))


def _columns(head: _Grid) -> _Grid:
    columns = zip_longest(*_below_titles(head), fillvalue="")
    return [[cell.strip() for cell in column] for column in columns]


def _is_counter(column: list[str]) -> bool:
    """Whether it only numbers the rows."""
    numbers = [cell.rstrip(".") for cell in column[1:]]
    return len(numbers) > 1 and numbers == [str(number) for number in range(1, len(column))]


def _are_labelled(themes: _Grid) -> bool:
    """Whether each starts with a label such as "Animals:", and has room for several cards."""
    has_colons = len(themes) > 1 and all(theme[0].endswith(_COLONS) for theme in themes)
    is_header = any(_headers.is_usual_heading(theme[0]) for theme in themes)
    return has_colons and len(themes[0]) > 2 and not is_header


def _has_gap(cells: list[str]) -> bool:
    return "" in cells and any(cells[cells.index("") :])


def _is_full(rows: _Grid) -> bool:
    return all(map(all, rows))


def _sample(themes: _Grid) -> str:
    return "; ".join(f"{theme[0][:24]}: {_cells.sample(theme[1:3])}" for theme in themes[:2])
