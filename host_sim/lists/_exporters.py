"""The exports of well-known music apps.

Exportify's rows, for its 12 languages, were checked against its source (watsonbox/exportify and
pavelkomarov/exportify on GitHub), and Last.fm's against benfoxall/lastfm-to-csv and other people's
parsers. The other makers publish no format. Those rows follow exports that users have published,
and for Apple's text and XML and for Soundiiz, other people's parsers.
"""

import re
from typing import Any, NamedTuple

from host_sim.lists._cells import fold, most
from host_sim.lists._table import Column

#: A column by its header, its JSON key, or its number from 1.
_Key = str | int


class Exporter(NamedTuple):
    name: str
    artist: _Key | None  # None if the export has no music
    song: _Key
    year: _Key | None = None
    #: The other columns that it always has, each with a pattern that most of its cells start with.
    marks: dict[_Key, str] = {}
    #: A column, and a pattern that it has in rows that are not songs.
    not_songs: tuple[_Key, str] | None = None
    #: A pattern for what it puts between artists, if that is always the same.
    separator: str = ""
    has_header: bool = True


_NEVER = "$^"
EXPORTERS = (
    # Its headers come in 12 languages, but its columns always have this order.
    Exporter("Exportify", 4, 2, 9, {1: "spotify:", 3: "spotify:artist:"}, (1, "spotify:episode:")),
    Exporter(
        "Exportify",
        "Artist Name(s)",
        "Track Name",
        "Release Date",
        {},
        ("Track Name", "undefined$"),
    ),
    Exporter("Spotify's library", "artist", "track", None, {"uri": "spotify:"}),
    Exporter("Spotify's playlists or history", "artistName", "trackName"),
    Exporter(
        "Spotify's full history", "master_metadata_album_artist_name", "master_metadata_track_name"
    ),
    Exporter("Spotify's podcasts", None, "episodeName", None, {"podcastName": ""}),
    Exporter(
        "YouTube Music", "Artist Name 1", "Song Title", None, {"Video ID": ""}, separator=_NEVER
    ),
    Exporter("YouTube Music", "Artist Names", "Song Title", None, {"Song URL": ""}),
    Exporter("Apple Music", "Artist", "Name", "Year", {"Kind": ""}, ("Genre", "Podcast|Audiobook")),
    Exporter("Apple Music", "Artist", "Title", "Track Year", {}, ("Content Type", "(?!Song)")),
    Exporter("Last.fm", 1, 3, None, {4: r"\d\d? \w{3} \d{4},? \d\d:\d\d$"}, has_header=False),
    Exporter("Last.fm", "artist", "track", None, {"uts": ""}),
    Exporter("Shazam", "Artist", "Title", None, {"TagTime": ""}),
    Exporter(
        "TuneMyMusic",
        "Artist name",
        "Track name",
        None,
        {"Playlist name": ""},
        ("Type", "Album|Podcast"),
    ),
    Exporter("Soundiiz", "artist", "title", None, {"isrc": ""}),
)


class Match(NamedTuple):
    exporter: Exporter
    artist: Column | None
    song: Column
    year: Column | None
    not_songs: Column | None


def recognise(columns: list[Column], has_header: bool) -> Match | None:
    for exporter in EXPORTERS:
        artist, song = _find(exporter.artist, columns), _find(exporter.song, columns)
        if not song or (exporter.artist and not artist) or (has_header and not exporter.has_header):
            continue
        if all(_has_mark(key, pattern, columns) for key, pattern in exporter.marks.items()):
            year = _find(exporter.year, columns)
            not_songs = _find(exporter.not_songs[0], columns) if exporter.not_songs else None
            return Match(
                exporter, artist, song, year if year and year.is_dated else None, not_songs
            )
    return None


def songs_part(data: Any) -> Any:
    """Spotify's YourLibrary.json also has podcasts, albums and artists that are banned."""
    is_library = isinstance(data, dict) and "tracks" in data
    if is_library and {"shows", "episodes", "bannedTracks", "bannedArtists"} & set(data):
        return data["tracks"]
    return data


def _find(key: _Key | None, columns: list[Column]) -> Column | None:
    if isinstance(key, int):
        return columns[key - 1] if key <= len(columns) else None
    return next((column for column in columns if key and fold(column.field) == fold(key)), None)


def _has_mark(key: _Key, pattern: str, columns: list[Column]) -> bool:
    column = _find(key, columns)
    return column is not None and (not pattern or most(column.cells, re.compile(pattern).match))
