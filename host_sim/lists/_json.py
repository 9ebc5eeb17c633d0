"""Flattens JSON of any depth into rows. A record inside another inherits the outer one's cells.

A column is named by its path, in which [] marks each list: `playlists[].items[].track.name`.
"""

import json
import sys
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

from host_sim.lists import _exporters, _headers, _table, _themes
from host_sim.lists._cells import SEVERAL, fold
from host_sim.lists._choices import Job
from host_sim.lists._table import SAMPLE_ROWS, Table

_Record = dict[str, str]


def table(text: str, job: Job) -> Table:
    """Raises ValueError or RecursionError."""
    try:
        data = json.loads(text, parse_int=sys.intern, parse_float=str)
    except ValueError as error:
        raise ValueError(f"it is not valid JSON ({error}); fix it") from None
    if not job.choices.entry:
        data = _exporters.songs_part(data)
    if rows := _grid(data):
        return _themes.table(rows, job)
    records = _records(data, job, "")
    head = list(islice(records, SAMPLE_ROWS))
    paths = list(dict.fromkeys(chain.from_iterable(head)))
    _table.check_width(len(paths))
    flat = ([record.get(path, "") for path in paths] for record in chain(head, records))
    found = _table.with_header(_short_names(paths), flat)
    for column, path in zip(found.columns, paths, strict=False):
        column.path = path
    return found


def _short_names(paths: list[str]) -> list[str]:
    """Each column goes by as little of its path as tells it from the others."""
    split_paths = [path.replace("[]", "").lstrip(".").split(".") for path in paths]
    names = []
    for parts in split_paths:
        count = 1
        while count < len(parts) and sum(p[-count:] == parts[-count:] for p in split_paths) > 1:
            count += 1
        names.append(".".join(parts[-count:]))
    return names


def _grid(data: Any) -> list[list[str]] | None:
    """Its rows, if it holds nothing but a list of lists, as a spreadsheet's JSON does."""
    while isinstance(data, dict) and len(inner := _containers(data)) == 1:
        (data,) = inner.values()
    kinds = set(map(type, data)) if isinstance(data, list) else set()
    return list(map(_texts, data)) if list in kinds and dict not in kinds else None


def _texts(item: Any) -> list[str]:
    values = item if isinstance(item, list) else [item]
    return [value if isinstance(value, str) else "" for value in values]


def _records(data: Any, job: Job, path: str) -> Iterator[_Record]:
    """Finds the main part of `data`. The user may have named some of its keys."""
    if not isinstance(data, dict):
        return _items(data if isinstance(data, list) else [], path, {})
    inner = _containers(data)
    job.names_seen += inner
    wanted = [fold(name) for name in job.choices.entry]
    asked_for = {key: inner[key] for key in inner if fold(key) in wanted}
    if len(asked_for or inner) == 1:
        ((key, value),) = (asked_for or inner).items()
        return _records(value, job, f"{path}.{key}")
    parts = inner
    if any(isinstance(value, list) for value in inner.values()):
        # Beside lists, a flat object only describes the file.
        parts = {
            key: part for key, part in inner.items() if isinstance(part, list) or _containers(part)
        }
    if asked_for or _are_alike(parts) and not _is_one_record(data):
        return _items(_keyed_items(asked_for or parts or data), path, {})
    return _record(data, path, {})


def _keyed_items(data: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """For an object whose keys are not fields, but the names of cards or of categories."""
    for key, value in data.items():
        yield {"key": key} | (value if isinstance(value, dict) else {"value": value})


def _containers(data: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if isinstance(value, list | dict)}


def _is_one_record(data: dict[str, Any]) -> bool:
    inner = _containers(data)
    has_details = len(inner) < len(data) or len(set(map(type, inner.values()))) > 1
    return has_details and any(_headers.names_cards(key) or _is_artists(key) for key in inner)


def _is_artists(key: str) -> bool:
    return _headers.ARTIST.make_up(key)


def _are_alike(parts: dict[str, Any]) -> bool:
    firsts = [part[0] if isinstance(part, list) else part for part in parts.values() if part]
    fields = [set(first) if isinstance(first, dict) else {""} for first in firsts]
    return len(set(map(type, parts.values()))) < 2 and all(keys & fields[0] for keys in fields)


def _items(items: Iterable[Any], path: str, outer: _Record) -> Iterator[_Record]:
    for item in items:
        if isinstance(item, list):
            item = {str(number): value for number, value in enumerate(item, 1)}
        yield from _record(item if isinstance(item, dict) else {"value": item}, path + "[]", outer)


def _record(data: dict[str, Any], path: str, outer: _Record) -> Iterator[_Record]:
    cells = dict(outer)
    inner_lists = _flatten(data, path, cells)
    _table.check_width(len(cells))  # Every inner record would copy them all.
    for key, items in inner_lists:
        yield from _items(items, key, cells)
    if not inner_lists:
        yield cells


def _flatten(data: dict[str, Any], path: str, cells: _Record) -> list[tuple[str, list[Any]]]:
    """Adds the object's texts to `cells`. Returns its lists of records, each with its path."""
    inner_lists = []
    for name, value in data.items():
        key = f"{path}.{name}"
        if isinstance(value, str):
            cells[key] = value
        elif isinstance(value, dict):
            inner_lists += _flatten(value, key, cells)
        elif not (value and isinstance(value, list)):
            continue
        elif not isinstance(value[0], list | dict):
            cells[key + "[]"] = SEVERAL.join(_texts(value))
        elif "[]" in path and isinstance(value[0], dict) and _is_artists(name):
            inner_lists += _flatten(value[0], key, cells)  # The first credited artist is the card.
        else:
            inner_lists.append((key, value))
    return inner_lists
