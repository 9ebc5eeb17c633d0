"""Reads the formats that hold only music: Apple Music's XML, M3U, and "Artist - Title" lines."""

import plistlib
import re
from urllib.parse import unquote
from xml.parsers.expat import ExpatError

from host_sim import counted, few
from host_sim.lists import _cells, _prefixes, _table
from host_sim.lists._choices import Job, Question
from host_sim.lists._lines import clean
from host_sim.lists._table import Table

_APPLE_KEYS = ["Name", "Artist", "Album", "Genre", "Year"]
_APPLE_NOT_SONGS = ("Podcast", "Movie", "TV Show", "Audiobook", "iTunesU")
_BEFORE, _AFTER = "Before the dash", "After the dash"
_DASH = re.compile(r"\s[-–—]\s")
_TRACK_NUMBER = re.compile(r"^(\d+[.)] |0\d+ (- )?|\d\d - (?=.* - )|[-*•] )")


def apple_table(content: bytes, job: Job) -> Table:
    """Raises ValueError."""
    try:
        tracks = list(plistlib.loads(content, fmt=plistlib.FMT_XML)["Tracks"].values())
        songs = [track for track in tracks if not any(map(track.get, _APPLE_NOT_SONGS))]
        rows = [[str(song.get(key, "")) for key in _APPLE_KEYS] for song in songs]
    except (ValueError, ExpatError, LookupError, TypeError, AttributeError):
        raise ValueError(
            "it is not a playlist from Apple Music or iTunes; export it again"
        ) from None
    if len(songs) < len(tracks):
        job.left_out.append("its podcasts, films and audiobooks")
    return _table.with_header(_APPLE_KEYS, rows)


def m3u_table(text: str, job: Job) -> Table:
    """A song is named by the #EXTINF line above its file's path, or else by that path."""
    titles, folders, title = [], [], ""
    for line in map(str.strip, text.splitlines()):
        if line.upper().startswith("#EXTINF:"):
            title = line.partition(",")[2].strip()
        elif line and not line.startswith("#"):
            *parents, file = re.split(r"[/\\]", unquote(line))
            if not title and not line.startswith("http"):
                title = _TRACK_NUMBER.sub("", file.rpartition(".")[0])
            titles.append(title)
            folders.append(parents)
            title = ""
    if not have_dashes(titles):
        # Players keep their files as Artist/Album/Song.
        pairs = zip(folders, titles, strict=True)
        rows = [[parents[-2], title] for parents, title in pairs if len(parents) > 1 and title]
        if len({artist for artist, _ in rows}) < 2:
            raise ValueError('it names no artists; export it with "Artist - Title" for each song')
        job.warnings.append("its songs name no artists, so those are taken from their folders")
        return _table.with_header(["Artist", "Title"], rows)
    return dashed_table(titles, job, {name.lower() for parents in folders for name in parents})


def have_dashes(lines: list[str]) -> bool:
    """Whether nearly all are two parts with a dash between."""
    return _cells.nearly_all(list(filter(None, _bare(lines))), _DASH.search)


def _bare(lines: list[str]) -> list[str]:
    """The lines without their tracks' numbers and times, and without any comment."""
    lines = _prefixes.peeled([line.strip() for line in lines if not re.match(r"#(?!\d)", line)])
    return [_TRACK_NUMBER.sub("", line) for line in lines]


def dashed_table(lines: list[str], job: Job, folders: set[str] | None = None) -> Table:
    """The artist is on the side that names the songs' `folders`, or else that repeats more."""
    lines = _bare(lines)
    parts = [_DASH.split(line) for line in lines if _DASH.search(line)]
    if others := [line for line in lines if line and not _DASH.search(line)]:
        job.warnings.append(f"left out {counted(len(others), 'line')} with no dash: {few(others)}")

    def likeness(side: int) -> tuple[int, int]:
        names = [line[side].lower() for line in parts]
        return sum(name in (folders or ()) for name in names), len(names) - len(set(names))

    # A title's last part may be an edition, such as "Live", and that repeats too.
    parts = [[line[0], *filter(_is_no_edition, line[1:])] for line in parts]
    is_artist_last = likeness(-1) > likeness(0)
    is_guess = likeness(-1)[0] == likeness(0)[0] and (is_artist_last or likeness(0) == likeness(-1))
    if is_guess and not job.choices.entry:
        is_artist_last = _confirm_side(parts, is_artist_last, job)
    if is_artist_last:
        rows = [[line[-1], " - ".join(line[:-1])] for line in parts]
    else:
        rows = [[line[0], " - ".join(line[1:])] for line in parts]
    return _table.with_header(["Artist", "Title"], rows)


def _confirm_side(parts: list[list[str]], is_artist_last: bool, job: Job) -> bool:
    """Asks whether the artist comes last, or else says what was guessed."""
    likeliest = _AFTER if is_artist_last else _BEFORE
    if not job.ask:
        cure = "if those are songs, give --game chart-race --column Title --note Artist"
        job.warnings.append(f"took the artists from {likeliest.lower()}; {cure}")
        return is_artist_last
    samples = {
        _BEFORE: clean(", ".join(line[0] for line in parts[:3])),
        _AFTER: clean(", ".join(line[-1] for line in parts[:3])),
    }
    question = Question(job.source, "Which are the artists?", samples, [likeliest])
    return (job.ask(question) or [likeliest])[0] == _AFTER


def _is_no_edition(part: str) -> bool:
    return not re.search(r"(?i)remaster|\b(version|(re)?mix|edit)$|^(live|mono)$", part)
