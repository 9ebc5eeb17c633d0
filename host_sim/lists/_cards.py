"""Makes lists of cards from a table whose columns have their roles."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from game.files import entries
from game.files.notes import shortened
from host_sim import counted, few
from host_sim.lists import _categories, _cells, _headers, _lines, _roles
from host_sim.lists._cells import SEVERAL
from host_sim.lists._choices import Job
from host_sim.lists._credits import Credits
from host_sim.lists._lines import Cards
from host_sim.lists._roles import Roles

_MOST_CARDS = 300_000  # A megabyte of the shortest entries has fewer.
_MOST_NOTES = 30  # No card needs more to choose from.
_SONGS = 2
_PROGRESS_ROWS = 20_000
_EDITION = re.compile(
    r"(?i) - .*\b(remaster|version|(re)?mix\b|edit\b|live\b|mono\b|stereo\b|from\b).*"
    r"| ?[(\[]((feat|ft|with|from|prod)\b|[^()]*(remaster|version\))).*"
)
_LONGEST_NOTE = 1000

#: By the name of a list: its cards, and what was left out.
Found = dict[str, tuple[Cards, list[str]]]


@dataclass
class _Tally:
    """How often each group and each note came with one card."""

    groups: dict[str, int] = field(default_factory=dict)
    notes: dict[str, int] = field(default_factory=dict)
    #: A cell that has others beside it is no heading, even if it is in brackets.
    has_neighbours: bool = False

    def add(self, other: "_Tally") -> None:
        self.has_neighbours |= other.has_neighbours
        for counts, more in ((self.groups, other.groups), (self.notes, other.notes)):
            for key, count in more.items():
                counts[key] = counts.get(key, 0) + count


def lists_of(
    rows: Iterable[list[str]], roles: Roles, job: Job, grouping: _categories.Grouping
) -> Found:
    """Raises ValueError. A list that is not a category has the file's name."""
    tallies = _tally(_songs_only(rows, roles), roles, job)
    by_list: dict[str, dict[str, _Tally]] = defaultdict(dict)
    if roles.for_artists:
        artists = {artist: tally for (_, artist), tally in tallies.items()}
        if no_artists := list(filter(_headers.is_no_artist, artists)):
            job.left_out.append(f"the songs of {few(no_artists)}")
            artists = {name: tally for name, tally in artists.items() if name not in no_artists}
        groups = {artist: tally.groups for artist, tally in artists.items()}
        for name, members in _categories.of_artists(groups, roles, job, grouping).items():
            by_list[name] = {artist: artists[artist] for artist in members}
    else:
        for (group, cell), tally in tallies.items():
            name = group if roles.has_themes else _categories.decade(group)
            by_list[name].setdefault(cell, _Tally()).add(tally)
    found = Found()
    for name, cards in by_list.items():
        taken, left_out = _list_of(cards, roles)
        if taken or left_out:
            found[name or job.source.stem] = taken, job.left_out + left_out
    return found


def _songs_only(rows: Iterable[list[str]], roles: Roles) -> Iterable[list[str]]:
    export = roles.export
    if not (export and export.not_songs and export.exporter.not_songs):
        return rows
    index, pattern = export.not_songs.index, re.compile(export.exporter.not_songs[1])
    return (row for row in rows if not pattern.match(row[index]))


def _tally(rows: Iterable[list[str]], roles: Roles, job: Job) -> dict[tuple[str, str], _Tally]:
    """By group and cell. An artist is one card whatever their groups, and so has none there."""
    tallies: dict[tuple[str, str], _Tally] = defaultdict(_Tally)
    credits = _credits(roles)
    cells_of, group_of = _entry_reader(roles, credits), _group_reader(roles)
    note_indexes = [column.index for column in roles.note]
    for number, row in enumerate(rows, 1):
        if number % _PROGRESS_ROWS == 0:
            job.choices.progress(job.source, number)
        if len(tallies) > _MOST_CARDS:
            raise ValueError(f"it has over {_MOST_CARDS} different entries; export fewer")
        group = group_of(row)
        for cell in filter(str.strip, cells_of(row)):
            tally = tallies["" if roles.for_artists else group, cell]
            tally.has_neighbours |= row.count("") < len(row) - 1
            tally.groups[group] = tally.groups.get(group, 0) + 1
            for index in note_indexes:
                note = row[index][:_LONGEST_NOTE]
                if note and (note in tally.notes or len(tally.notes) < _MOST_NOTES):
                    tally.notes[note] = tally.notes.get(note, 0) + 1
    return _by_lead_artist(tallies, credits) if credits else tallies


def _credits(roles: Roles) -> Credits | None:
    if not (
        roles.for_artists
        and len(roles.entry) == 1
        and _roles.is_artist_column(roles.entry[0], roles)
    ):
        return None
    separator = roles.export.exporter.separator if roles.export else ""
    return Credits(roles.entry[0], roles.columns, separator)


def _by_lead_artist(
    tallies: dict[tuple[str, str], _Tally], credits: Credits
) -> dict[tuple[str, str], _Tally]:
    """Gives a joint credit's songs to its first artist, if they have a card of their own."""
    names = {name for _, name in tallies}
    merged: dict[tuple[str, str], _Tally] = defaultdict(_Tally)
    for (_, name), tally in tallies.items():
        merged["", credits.lead(name, names)].add(tally)
    return merged


def _entry_reader(roles: Roles, credits: Credits | None) -> Callable[[list[str]], list[str]]:
    """A series has an entry in each cell. Other columns are parts of one entry."""
    if credits:
        return lambda row: [credits.first(row)]
    indexes = [column.index for column in roles.entry]
    gap = SEVERAL if _roles.series(roles.entry[0], roles.entry) == roles.entry else " "
    return lambda row: gap.join([row[index] for index in indexes]).split(SEVERAL)


def _group_reader(roles: Roles) -> Callable[[list[str]], str]:
    """A group is a year or a name. "Hip Hop" and "hip hop" are one, spelt as it first came."""
    if not roles.by:
        return lambda row: ""
    column, spellings = roles.by[0], dict[str, str]()

    @lru_cache(100_000)
    def group_of(cell: str) -> str:
        if column.is_dated and not roles.has_themes:
            return _cells.year_in(cell)
        name = _lines.clean(cell.partition(SEVERAL)[0])
        return spellings.setdefault(re.sub(r"[-\s_]+", " ", name.casefold()), name)

    return lambda row: group_of(row[column.index])


def _list_of(tallies: dict[str, _Tally], roles: Roles) -> tuple[Cards, list[str]]:
    cells = [cell for cell in tallies if _lines.clean(cell)]
    lines = [
        _lines.line_of(line) if line.startswith("[") and tallies[cell].has_neighbours else line
        for cell, line in zip(cells, _lines.from_cells(cells), strict=True)
    ]
    taken, left_out = _lines.sort_out(lines)
    are_songs = roles.for_artists and len(roles.note) == 1
    for cell, line in zip(cells, lines, strict=True):
        if notes := tallies[cell].notes:
            note = _best_songs(notes) if are_songs else _all_notes(notes)
            taken.notes.setdefault(entries.entry(line).lower(), shortened(" / ".join(note)))
    extra = {cell: sum(tallies[cell].groups.values()) - 1 for cell in cells}
    repeated = [f'"{cell}"' for cell in cells if extra[cell]]
    if repeated and not roles.for_artists:
        left_out.append(f"{counted(sum(extra.values()), 'line')} that came before: {few(repeated)}")
    return taken, left_out


def _all_notes(counts: dict[str, int]) -> list[str]:
    parts = (_lines.clean(part) for cell in counts for part in cell.split(SEVERAL))
    spellings: dict[str, str] = {}
    for part in filter(None, parts):
        spellings.setdefault(part.lower(), part)
    return list(spellings.values())


def _best_songs(counts: dict[str, int]) -> list[str]:
    """The two that come most often, without their editions and guests."""
    songs = Counter[str]()
    spellings: dict[str, str] = {}
    for cell, count in Counter(counts).most_common(4 * _SONGS):
        for title in filter(None, map(_lines.clean, cell.split(SEVERAL))):
            song = _EDITION.sub("", title) or title
            songs[spellings.setdefault(song.lower(), song)] += count
    return [song for song, _ in songs.most_common(_SONGS)]
