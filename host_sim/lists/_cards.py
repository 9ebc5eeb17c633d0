"""Makes lists of cards from a table whose columns have their roles."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from game.chart_race.cards import LEAST_LISTS, MOST_LISTS
from game.files import entries
from game.files.notes import shortened
from hal.parts.lettering import to_ascii
from host_sim import counted, few
from host_sim.lists import _columns, _lines
from host_sim.lists._columns import INITIAL, SEVERAL, Chooser, fold
from host_sim.lists._credits import Credits
from host_sim.lists._lines import Cards

_MOST_CARDS = 300_000  # A megabyte of the shortest entries has fewer.
_MOST_NOTES = 30  # No card needs more to choose from.
_SONGS = 2
_PROGRESS_ROWS = 20_000
_OTHER = "Other"
_INITIALS = ("A to F", "G to L", "M to R", "S to Z")
_EDITION = re.compile(
    r"(?i) - .*\b(remaster|version|(re)?mix\b|edit\b|live\b|mono\b|stereo\b|from\b).*"
    r"| ?[(\[]((feat|ft|with|from|prod)\b|[^()]*(remaster|version\))).*"
)

#: By list's name: its cards, and what was left out.
Found = dict[str, tuple[Cards, list[str]]]


def lists_of(rows: Iterable[list[str]], chooser: Chooser) -> Found:
    """Raises ValueError. A list that is no category has the file's name."""
    stem, found = chooser.source.stem, Found()
    tallies = _tally(rows, chooser)
    if chooser.for_artists:
        lists = _categories(tallies, chooser)
    else:
        lists = defaultdict(list)
        for card in tallies:
            lists[_decade(card[0])].append(card)
    for name, cards in lists.items():
        cards = [card for card in cards if _lines.clean(card[1])]
        lines = _lines.from_cells([cell for _, cell in cards])
        taken, left_out = _lines.sort_out(lines)
        for card, line in zip(cards, lines, strict=True):
            if notes := tallies[card].notes:
                taken.notes.setdefault(entries.entry(line).lower(), _note(notes, chooser))
        extra = {card[1]: sum(tallies[card].groups.values()) - 1 for card in cards}
        repeats = [f'"{cell}"' for cell in extra if extra[cell]]
        if repeats and not chooser.for_artists:
            count = counted(sum(extra.values()), "line")
            left_out.append(f"{count} that came before: {few(repeats)}")
        if taken or left_out:
            found[name or stem] = taken, chooser.left_out + left_out
    return found


class _Tally(NamedTuple):
    """How often each group and each note came with one card."""

    groups: dict[str, int]
    notes: dict[str, int]


#: By card, which is its list and its cell.
_Tallies = dict[tuple[str, str], _Tally]


def _tally(rows: Iterable[list[str]], chooser: Chooser) -> _Tallies:
    """An artist is one card, whatever their groups."""
    found = _Tallies()
    credits = _credits(chooser)
    cells_of, is_dated = _entry_reader(chooser), any(map(_columns.is_dated, chooser.by))
    group_of = lru_cache(100_000)(_columns.year_in if is_dated else _first_value)
    by, note_places = chooser.by[0].place if chooser.by else -1, [one.place for one in chooser.note]
    for number, row in enumerate(rows, 1):
        if number % _PROGRESS_ROWS == 0:
            chooser.choices.progress(chooser.source, number)
            if len(found) > _MOST_CARDS:
                raise ValueError(f"it has over {_MOST_CARDS} different entries; export fewer")
        group = group_of(row[by]) if by >= 0 else ""
        for cell in [credits.first(row)] if credits else cells_of(row):
            card = ("" if chooser.for_artists else group, cell)
            groups, notes = found.get(card) or found.setdefault(card, _Tally({}, {}))
            groups[group] = groups.get(group, 0) + 1
            for place in note_places:
                if (note := row[place]) in notes:
                    notes[note] += 1
                elif note and len(notes) < _MOST_NOTES:
                    notes[note] = 1
    return _by_lead_artist(found, credits) if credits else found


def _credits(chooser: Chooser) -> Credits | None:
    first = chooser.entry[0]
    if chooser.for_artists and len(chooser.entry) == 1 and _columns.ARTIST.search(first.path):
        return Credits(first, chooser.columns)
    return None


def _by_lead_artist(tallies: _Tallies, credits: Credits) -> _Tallies:
    """Gives a joint credit's songs to its first artist, if they have a card of their own."""
    names = {name for _, name in tallies}
    merged = _Tallies()
    for (_, name), tally in tallies.items():
        total = merged.setdefault(("", credits.lead(name, names)), tally)
        if total is not tally:
            for counts, more in zip(total, tally, strict=True):
                for key, count in more.items():
                    counts[key] = counts.get(key, 0) + count
    return merged


def _first_value(cell: str) -> str:
    return _lines.clean(cell.partition(SEVERAL)[0])


def _entry_reader(chooser: Chooser) -> Callable[[list[str]], list[str]]:
    """A series has an entry in each cell. Other columns are parts of one entry."""
    first, places = chooser.entry[0], [column.place for column in chooser.entry]
    gap = SEVERAL if _columns.series(first, chooser.entry) == chooser.entry else " "
    return lambda row: gap.join([row[place] for place in places]).split(SEVERAL)


def _note(counts: dict[str, int], chooser: Chooser) -> str:
    """An artist's songs are the two that come most often, without their editions and guests."""
    parts = Counter[str]()
    spellings: dict[str, str] = {}
    are_songs = chooser.for_artists and len(chooser.note) == 1
    for cell, count in Counter(counts).most_common(4 * _SONGS) if are_songs else counts.items():
        for part in map(_lines.clean, cell.split(SEVERAL)):
            part = are_songs and _EDITION.sub("", part) or part
            if part:
                parts[spellings.setdefault(part.lower(), part)] += count
    return shortened(" / ".join(dict(parts.most_common(_SONGS)) if are_songs else parts))


@lru_cache(1000)
def _decade(group: str) -> str:
    return f"{group[:3]}0s" if group and group == _columns.year_in(group) else group


def _categories(tallies: _Tallies, chooser: Chooser) -> dict[str, list[tuple[str, str]]]:
    """Puts each artist where most of their songs are, in as many categories as can be played."""

    def sort(name_of: Callable[[tuple[str, str], str], str]) -> dict[str, list[tuple[str, str]]]:
        found = defaultdict(list)
        for card, (counts, _) in tallies.items():
            votes = Counter[str]()
            for group, count in counts.items():
                votes[name_of(card, group)] += count if group else 0
            if card[1]:
                found[max(votes, key=votes.__getitem__)].append(card)
        return found

    found = sort(lambda _, group: _decade(group))
    by_initial = INITIAL in map(fold, chooser.choices.by)
    if chooser.may_group and len(found) < LEAST_LISTS and not chooser.choices.by:
        found = sort(lambda _, group: group)
        how = "by year" if len(found) >= LEAST_LISTS else f"by {INITIAL}"
        by_initial = len(found) < LEAST_LISTS and chooser.must_group
        others = f", such as {few(chooser.groupings())}" if chooser.groupings() else ""
        if len(found) >= LEAST_LISTS or by_initial:
            chooser.warnings.append(
                f"it gives only one category, so its artists are grouped {how};"
                f" choose another column with --by NAME{others}"
            )
    if by_initial:
        chooser.by, chooser.by_initial = [], True
        found = sort(lambda card, _: _initials(card[1]))
    if chooser.by and len(found) > 1 and "" in found:
        found[_OTHER] += found.pop("")
    if len(found) > MOST_LISTS:
        smallest = sorted(set(found) - {_OTHER}, key=lambda name: (-len(found[name]), name))[
            MOST_LISTS - 1 :
        ]
        chooser.warnings.append(
            f"it gives {len(found)} categories, and Chart Race takes {MOST_LISTS},"
            f' so {few(smallest)} are joined as "{_OTHER}"'
        )
        for name in smallest:
            found[_OTHER] += found.pop(name)
    return dict(
        sorted(found.items()) if any(map(_columns.is_dated, chooser.by)) or by_initial else found
    )


def _initials(artist: str) -> str:
    letter = to_ascii(re.sub(r"(?i)^the ", "", artist))[:1].upper()
    return next((name for name in _INITIALS if letter <= name[-1]), _INITIALS[-1])
