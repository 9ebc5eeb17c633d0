"""Gives a table's columns their roles: by name, by its exporter, or by a guess that it tells of."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from game.files.entries import NO_ENTRIES
from game.files.folder import MAX_LISTS
from game.files.word_list import MAX_LETTERS
from host_sim import few
from host_sim.lists import _cells, _exporters, _headers
from host_sim.lists._cells import SEVERAL, fold
from host_sim.lists._choices import INITIAL, NONE, Job, Question
from host_sim.lists._table import Column, Table

NO_CARDS = "it has only ids, links, times or numbers; export it with the names"
WHICH_COLUMN = "Which column holds the entries?"
_PACK_LABELS = ("name", "title", "category", "topic", "key")  # where JSON has a pack's own name


@dataclass
class Roles:
    columns: list[Column]
    lacks_header: bool
    for_artists: bool
    export: _exporters.Match | None
    entry: list[Column] = field(default_factory=list)
    note: list[Column] = field(default_factory=list)
    by: list[Column] = field(default_factory=list)
    by_initial: bool = False
    has_themes: bool = False

    def groupings(self) -> list[str]:
        """The other columns that would give a few categories."""
        return [
            column.name
            for column in self.columns
            if column not in self.entry + self.note + self.by and column.is_text
            if 1 < len(set(column.cells)) <= len(column.cells) / 2
        ]


def settle(table: Table, job: Job, may_group: bool) -> Roles:
    """`may_group` lets a year or a theme give the categories. Raises ValueError."""
    columns, choices = table.columns, job.choices
    job.names_seen += [name for column in columns for name in (column.name, column.field)]
    export = _exporters.recognise(columns, not table.lacks_header)
    if export and not export.artist and not choices.entry:
        raise ValueError(f"it holds {export.exporter.name}, and no music")
    roles = Roles(columns, table.lacks_header, job.home == "artists", export)
    if table.has_themes:
        roles.entry, roles.has_themes = columns[:1], True
        roles.by = columns[1:] if may_group and not _is_turned_off(choices.by) else []
        return roles
    roles.entry = _named(choices.entry, roles)
    if not job.home and _is_playlist(roles):
        roles.for_artists = not roles.entry or roles.entry == [_artist_column(roles)]
    roles.entry = roles.entry or _likely_entry(roles, job)
    rest = [column for column in columns if column not in roles.entry and any(column.cells)]
    if not _is_turned_off(choices.note):
        roles.note = _named(choices.note, roles) or _likely_note(roles, rest)
    if not _is_turned_off(choices.by):
        roles.by = _named(choices.by, roles) or _likely_category(roles, rest, may_group)
    if not choices.note:
        roles.note = [column for column in roles.note if column not in roles.by]
    taken = roles.entry + roles.note + roles.by
    if any(column not in taken for column in rest) and not any(column.depth for column in columns):
        numbers = " and ".join(str(column.index + 1) for column in taken)
        job.left_out.append(f"every column but number {numbers}")
    return roles


def is_artist_column(column: Column, roles: Roles) -> bool:
    if roles.export:
        return column is roles.export.artist
    if any(map(_is_named_artist, roles.columns)):
        return _is_named_artist(column)
    has_songs = any(_headers.SONG.occur_in(other.field) for other in roles.columns)
    is_music = roles.for_artists or has_songs
    return is_music and column.is_text and _headers.MAYBE_ARTIST.make_up(column.field)


def _is_named_artist(column: Column) -> bool:
    # In JSON, the column may be `artist.name`.
    header = " ".join(column.path.split(".")[-2:]) if _is_label(column) else column.field
    return column.is_text and _headers.ARTIST.occur_in(header)


def series(column: Column, columns: Sequence[Column]) -> list[Column]:
    """The columns whose names differ from its only by a number, as "Film 1" and "Film 2" do."""

    def stem(other: Column) -> str:
        return re.sub(r"[\d ]", "", fold(other.name))

    return [other for other in columns if stem(other) == stem(column)] if stem(column) else [column]


def _is_turned_off(names: Sequence[str]) -> bool:
    return any(fold(name) in (NONE, INITIAL) for name in names)


def _is_label(column: Column) -> bool:
    return column.depth > 0 and fold(column.field) in ("name", "#text", "value")


def _named(names: Sequence[str], roles: Roles) -> list[Column]:
    """A name is a header, a column's number, or any key on a JSON path."""
    found = []
    for name in map(fold, names):
        exact = [column for column in roles.columns if fold(column.name) == name]
        inner = [
            column for column in roles.columns if name in re.split(r"\[\]|\.", fold(column.path))
        ]
        last = [column for column in inner if fold(column.field) == name]
        if exact:
            found += exact
        elif inner:
            found.append(next(iter(_candidates(last or inner, roles.for_artists)), inner[0]))
        elif name.isdecimal() and 0 < int(name) <= len(roles.columns):
            found.append(roles.columns[int(name) - 1])
    return list(dict.fromkeys(found))


def _is_playlist(roles: Roles) -> bool:
    artist = _artist_column(roles)
    if not artist:
        return False
    return bool(_song_column(roles, artist, roles.columns) or _year_column(roles, roles.columns))


def _artist_column(roles: Roles) -> Column | None:
    artists = [column for column in roles.columns if is_artist_column(column, roles)]
    return max(artists, key=_music_rank, default=None)


def _song_column(roles: Roles, artist: Column, columns: list[Column]) -> Column | None:
    if roles.export:
        return roles.export.song if roles.export.song in columns else None
    possible = [
        column
        for column in columns
        if column.is_text and column.depth >= artist.depth - artist.path.endswith("[]")
        if not (is_artist_column(column, roles) or _headers.ALBUM.occur_in(column.path))
        if not (
            _headers.is_about_respondent(column.field) or _headers.DETAIL.occur_in(column.field)
        )
    ]
    songs = [column for column in possible if _headers.SONG.occur_in(column.field)]
    titles = [column for column in possible if _headers.TITLE.occur_in(column.field)]
    names = [column for column in possible if _headers.NAME.make_up(column.field)]
    return max(songs or titles or names, key=_music_rank, default=None)


def _music_rank(column: Column) -> tuple[bool, bool, bool, bool]:
    """Of two columns for one thing, the one that is the song's own, full and tidy ranks higher."""
    return (
        not _headers.ALBUM.occur_in(column.path),
        2 * sum(map(bool, column.cells)) > len(column.cells),
        "clean" in _headers.words_of(column.field),
        not {"raw", "sort"} & set(_headers.words_of(column.field)),
    )


def _likely_entry(roles: Roles, job: Job) -> list[Column]:
    artist = _artist_column(roles)
    if artist and roles.for_artists:
        return [artist]
    for_other_roles = _named([*job.choices.note, *job.choices.by], roles)
    free = [column for column in roles.columns if column not in for_other_roles]
    possible = _candidates(free or roles.columns, roles.for_artists)
    if not possible:
        is_empty = not any(any(column.cells) for column in roles.columns)
        raise ValueError(NO_ENTRIES if is_empty else NO_CARDS)
    likeliest = series(possible[0], possible)
    full_name = [free[index] for index in _headers.name_parts([column.field for column in free])]
    if possible[0] in full_name:
        likeliest = full_name
        possible = list(dict.fromkeys(full_name + possible))
    if len(possible) == 1 or possible == full_name:
        return likeliest
    samples = {column.name: column.sample for column in roles.columns if column in possible}
    names = [column.name for column in likeliest]
    if job.ask:
        question = Question(job.source, WHICH_COLUMN, samples, names, True)
        return _named(job.ask(question), roles) or likeliest
    shown = {name: f'"{name}" ({sample})' for name, sample in samples.items()}
    taken = [shown.pop(name) for name in names]
    others = f", and not {few(list(shown.values()))}" if shown else ""
    job.warnings.append(f"took column {few(taken)}{others}; choose with --column NAME")
    return likeliest


def _candidates(columns: list[Column], for_artists: bool) -> list[Column]:
    """The columns that could hold the entries, the likeliest first."""
    texts = [column for column in columns if column.is_text]
    if len(columns) == 1 and any(columns[0].cells) and not columns[0].is_machine_made:
        return columns  # It may be a list of years.
    plain = [column for column in texts if not _is_detail(column, columns)]
    cards = [column for column in plain if not _is_note(column)]
    if plain and not cards:
        cards = [plain[0]]
    packs = [outer for outer in cards if any(_is_pack_of(outer, inner) for inner in cards)]
    cards = [column for column in cards if column not in packs] or texts

    def likelihood(column: Column) -> tuple[int, ...]:
        cells = [cell for cell in SEVERAL.join(column.cells).split(SEVERAL) if cell]
        fits = 2 * sum(len(cell) <= MAX_LETTERS for cell in cells) > len(cells)
        is_named = _headers.names_cards(column.field)
        is_asked_for = _headers.CARD.occur_in(column.field) or _headers.SUBJECT.occur_in(
            column.field
        )
        # Categories repeat a lot, and artists repeat more than their songs do.
        is_varied = 2 * len(set(cells)) > len(column.cells)
        repeats = len(set(cells)) < len(cells) and for_artists
        return fits, is_named, is_asked_for, is_varied, repeats, len(series(column, columns)) > 1

    cards.sort(key=likelihood, reverse=True)
    if cards and not _headers.names_cards(cards[0].field):
        # With no name to say which is which, what looks like a pack may be a card with details.
        cards += [pack for pack in packs if pack.depth and fold(pack.field) not in _PACK_LABELS]
    return cards


def _is_detail(column: Column, columns: list[Column]) -> bool:
    if _headers.DETAIL.make_up(column.field) or _headers.is_about_respondent(column.field):
        return True
    # In a form's answers, a bare "Name" beside a question is the name of whoever answered.
    is_form = _cells.most(columns[0].cells, _cells.is_time)
    has_question = any(
        other.is_text and len(_headers.words_of(other.field)) > 3 for other in columns
    )
    return is_form and has_question and _headers.NAME.make_up(column.field)


def _is_note(column: Column) -> bool:
    if column.name == "Back":  # of a flash card
        return True
    return _headers.NOTE.occur_in(column.field) and not _headers.SUBJECT.occur_in(column.field)


def _is_pack_of(outer: Column, inner: Column) -> bool:
    """Whether `outer` only describes the packs that the cards in `inner` come in."""
    if outer.depth >= inner.depth or not outer.depth:
        return outer.depth < inner.depth
    labels = (_headers.NAME, _headers.TITLE)
    is_label = fold(outer.field) in _PACK_LABELS or any(
        words.make_up(outer.field) for words in labels
    )
    if _headers.names_cards(outer.field) and not is_label or len(set(outer.cells)) > MAX_LISTS:
        return False
    if not _headers.names_cards(outer.field):
        return True
    # Under a title, a list holds the pack's cards, unless it is named as notes or tags are.
    inner_keys = re.split(r"\[\]|\.", inner.path.split("[]", outer.depth)[-1])
    return any(map(_headers.names_cards, inner_keys)) or inner.path.endswith("[]")


def _likely_note(roles: Roles, rest: list[Column]) -> list[Column]:
    entry = roles.entry[0]
    if roles.for_artists and is_artist_column(entry, roles):
        song = _song_column(roles, entry, rest)
        return [song] if song else []
    near = [column for column in rest if column.is_text and column.depth >= entry.depth]
    if roles.for_artists and roles.lacks_header and len(near) == 1:
        return near  # Beside the artists, the only other words are their songs.
    if roles.lacks_header and entry.index == 0 and not roles.for_artists:
        return near  # These columns describe the card, or hold its forbidden words.
    if entry.field == "key":
        return [column for column in near if _is_note(column) or column.field == "value"]
    return list(filter(_is_note, near))


def _likely_category(roles: Roles, rest: list[Column], may_group: bool) -> list[Column]:
    """A year groups artists. In JSON, so does the name of the pack that a card is in."""
    if roles.for_artists and may_group and (year := _year_column(roles, rest)):
        return [year]
    labels = []
    for column in rest:
        is_outer = 0 < column.depth < roles.entry[0].depth and column.is_text
        is_few = len(set(column.cells)) <= MAX_LISTS or fold(column.field) in _PACK_LABELS
        if is_outer and is_few and column not in roles.note:
            labels.append(column)

    def rank(column: Column) -> tuple[int, int]:
        return -column.depth, (*_PACK_LABELS, fold(column.field)).index(fold(column.field))

    return [min(labels, key=rank)] if labels else []


def _year_column(roles: Roles, rest: list[Column]) -> Column | None:
    """A whole date counts only under a header that says so, as it may be when a song was played."""
    if roles.export and roles.export.year:
        return roles.export.year
    dated = [column for column in rest if column.is_dated]
    named = [column for column in dated if _headers.YEAR.occur_in(column.field)]
    bare = [column for column in dated if all(len(cell) in (0, 4) for cell in column.cells)]
    unnamed = [column for column in bare if not _headers.COUNT.occur_in(column.field)]
    decades = [column for column in rest if _cells.most(column.cells, _cells.is_decade)]
    return next(iter(named + unnamed + decades), None)
