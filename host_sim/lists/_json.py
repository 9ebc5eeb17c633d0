"""Flattens JSON of any depth into rows. A record inside another inherits the outer one's cells.

A column is named by its path, in which [] marks each list: `playlists[].items[].track.name`.
"""

import json
import sys
from collections.abc import Iterator, Sequence
from typing import Any

from host_sim.lists._columns import ARTIST, SEVERAL, fold, is_named

Record = dict[str, str]


def load(content: str | bytes) -> Any:
    """Raises ValueError."""
    try:
        return json.loads(content, parse_int=sys.intern, parse_float=str)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"it is not valid JSON ({error}); fix it") from None


def grid(data: Any) -> list[list[str]] | None:
    """Its rows, if it holds nothing but a list of lists, as a spreadsheet's JSON does."""
    while isinstance(data, dict) and len(inner := _inner(data)) == 1:
        (data,) = inner.values()
    kinds = set(map(type, data)) if isinstance(data, list) else set()
    return list(map(texts, data)) if list in kinds and dict not in kinds else None


def texts(item: Any) -> list[str]:
    return [
        one if isinstance(one, str) else "" for one in (item if isinstance(item, list) else [item])
    ]


def records(data: Any, wanted: Sequence[str], seen: list[str], path: str = "") -> Iterator[Record]:
    """Finds the main part of `data`. `wanted` may name some of its keys, which go in `seen`."""
    if not isinstance(data, dict):
        yield from _items(data if isinstance(data, list) else [], path, {})
        return
    inner = _inner(data)
    seen += inner
    asked_for = {key: inner[key] for key in inner if fold(key) in map(fold, wanted)}
    has_details = len(inner) < len(data) or len(set(map(type, inner.values()))) > 1
    is_record = has_details and any(is_named(key) or ARTIST.search(fold(key)) for key in inner)
    # Beside lists, a flat object only describes the file.
    lists = {key: one for key, one in inner.items() if isinstance(one, list) or _inner(one)}
    parts = lists if list in map(type, inner.values()) else inner
    if len(asked_for or inner) == 1:
        ((key, value),) = (asked_for or inner).items()
        yield from records(value, wanted, seen, f"{path}.{key}")
    elif asked_for or _are_alike(parts) and not is_record:
        # Its keys are not fields, but the names of cards or of categories.
        pairs = (asked_for or parts or data).items()
        items = ({"key": k} | (v if isinstance(v, dict) else {"value": v}) for k, v in pairs)
        yield from _items(items, path, {})
    else:
        yield from _record(data, path, {})


def _inner(data: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if isinstance(value, list | dict)}


def _are_alike(inner: dict[str, Any]) -> bool:
    firsts = [value[0] if isinstance(value, list) else value for value in inner.values() if value]
    fields = [set(first) if isinstance(first, dict) else {""} for first in firsts]
    return len(set(map(type, inner.values()))) < 2 and all(one & fields[0] for one in fields)


def _items(items: Any, path: str, outer: Record) -> Iterator[Record]:
    for item in items:
        if isinstance(item, list):
            item = {str(number): value for number, value in enumerate(item, 1)}
        yield from _record(item if isinstance(item, dict) else {"value": item}, path + "[]", outer)


def _record(data: dict[str, Any], path: str, outer: Record) -> Iterator[Record]:
    cells, objects, lists = dict(outer), [(path, data)], []
    for place, fields in objects:  # An object inside it is added to `objects`, and so read too.
        for key, value in fields.items():
            key = f"{place}.{key}"
            if isinstance(value, str):
                cells[key] = value
            elif isinstance(value, dict):
                objects.append((key, value))
            elif not (value and isinstance(value, list)):
                continue
            elif not isinstance(value[0], list | dict):
                cells[key + "[]"] = SEVERAL.join(texts(value))
            elif path.endswith("[]") and isinstance(value[0], dict) and ARTIST.search(fold(key)):
                objects.append((key, value[0]))  # A song's card is its first credited artist.
            else:
                lists.append((key, value))
    for key, items in lists:
        yield from _items(items, key, cells)
    if not lists:
        yield cells
