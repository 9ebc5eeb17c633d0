"""Picks the entries out of JSON, with a list for each category."""

import json
from collections.abc import Iterator
from typing import Any

from game.files.folder import MAX_LISTS
from game.files.text import tidy
from host_sim.lists import _columns, _table
from host_sim.lists._columns import Chooser, fold, is_named

# A pack's own name may be under one of these keys.
_LABELS = ("name", "title", "category", "topic", "key")


def load(text: str) -> Any:
    """Raises ValueError."""
    try:
        return json.loads(text, parse_int=str, parse_float=str)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"it is not valid JSON ({error}); mend it") from None


def rows(items: list[Any]) -> _table.Table:
    return [list(map(_text, item if isinstance(item, list) else [item])) for item in items]


def categories(data: Any, name: str, chooser: Chooser) -> Iterator[tuple[str, list[str]]]:
    """Gives each category's name and cells. Cells with no category go under `name`."""
    if isinstance(data, dict):
        yield from _object(data, name, chooser)
    elif not isinstance(data, list):
        yield name, []
    elif any(isinstance(item, dict) for item in data):
        yield from _records([item for item in data if isinstance(item, dict)], name, chooser)
        yield name, list(map(_text, data))
    elif any(isinstance(item, list) for item in data):
        yield name, _table.entry_cells(rows(data), chooser)[0]
    else:
        yield name, list(map(_text, data))


def _object(data: dict[str, Any], name: str, chooser: Chooser) -> Iterator[tuple[str, list[str]]]:
    inner = {tidy(key): value for key, value in data.items() if isinstance(value, list | dict)}
    named = list(filter(is_named, inner))
    # Each of its lists is a category, unless one holds the entries and the rest are details.
    has_details = len(inner) < len(data) or len(set(map(type, inner.values()))) > 1
    if len(inner) == 1 or named and has_details or chooser.named(list(inner)):
        samples = {key: _texts(value) for key, value in inner.items()}
        chosen = chooser.choose(samples, list(inner), named or list(inner))
        for key in chosen:
            yield from categories(inner[key], key if len(chosen) > 1 else name, chooser)
    else:
        pairs = (inner or data).items()
        records = [{"key": k} | (v if isinstance(v, dict) else {"value": v}) for k, v in pairs]
        yield from _records(records, name, chooser)


def _records(
    records: list[dict[str, Any]], name: str, chooser: Chooser
) -> Iterator[tuple[str, list[str]]]:
    """Each record is a card, or else a pack that has its cards under one of its keys."""
    keys = list(dict.fromkeys(key for record in records for key in record))
    columns = _table.columns_of(keys, [])
    for column, key in zip(columns, keys, strict=False):
        columns[column] = [_text(record.get(key)) for record in records]
    packs = {
        column: [record.get(key) for record in records]
        for column, key in zip(columns, keys, strict=False)
        if not any(columns[column]) and any(_texts(record.get(key)) for record in records)
    }
    texts = _columns.candidates(columns)
    possible = [text for text in texts if text not in packs] + list(packs)
    likeliest = _columns.series(possible[0], possible)
    label = next((column for want in _LABELS for column in columns if fold(column) == want), "")
    is_card = any(is_named(text) and fold(text) not in _LABELS for text in set(texts) - set(packs))
    if packs and not is_card and len(records) <= MAX_LISTS:
        if plain := [pack for pack in packs if is_named(pack) or pack == "value"]:
            possible, likeliest = list(packs), plain
        elif not is_named(label):
            likeliest = list(packs)
    samples = columns | {pack: _texts(values) for pack, values in packs.items()}
    chosen = chooser.choose(samples, possible, likeliest)
    if flat := [column for column in chosen if column not in packs]:
        yield name, _columns.combine(columns, flat)
    for pack in filter(packs.__contains__, chosen):
        for title, cards in zip(columns[label or texts[0]], packs[pack], strict=True):
            yield from categories(cards, title or name, chooser)


def _text(value: Any) -> str:
    return value if isinstance(value, str) else ""


def _texts(value: Any) -> list[str]:
    """The first few strings in `value`, at any depth."""
    if not isinstance(value, list | dict):
        return [value] if _text(value) else []
    items = value.values() if isinstance(value, dict) else value
    return [text for item in items for text in _texts(item)][:9]
