"""The exports of music apps, and other tables whose roles come from their headers and cells."""

import csv
import io
import json
import plistlib

import pytest

from host_sim import UserError, lists
from tests.host.drive import put

#: Artist, song and year. Two bands have two songs each.
SONGS = [
    ("Ash, Oak & Elm", "Tin Halo", "1984"),
    ("Mira Völk", "Paper Moon Rising", "1986"),
    ("The Eels", "Slippery", "1989"),
    ("Mira Völk", "Second Thoughts", "1987"),
    ("Otto Quay", "Low Tide", "1991"),
    ("Nina Pell", "Late Again", "1994"),
    ("The Eels", "Up the Creek", "1988"),
    ("Jay-Bee", "Hive Mind", "1999"),
    ("Koi Pond", "Ripples", "2001"),
    ("Yak Attack", "High Ground", "2004"),
    ("Zed Ample", "Plenty", "2008"),
]
NOTES = {
    "Ash, Oak & Elm": "Tin Halo",
    "Mira Völk": "Paper Moon Rising / Second Thoughts",
    "The Eels": "Slippery / Up the Creek",
    "Otto Quay": "Low Tide",
    "Nina Pell": "Late Again",
    "Jay-Bee": "Hive Mind",
    "Koi Pond": "Ripples",
    "Yak Attack": "High Ground",
    "Zed Ample": "Plenty",
}
DECADES = {
    "1980s": ["Ash, Oak & Elm", "Mira Völk", "The Eels"],
    "1990s": ["Otto Quay", "Nina Pell", "Jay-Bee"],
    "2000s": ["Koi Pond", "Yak Attack", "Zed Ample"],
}


def table(header, *cells, separator=","):
    """Each of `cells` is a pattern, in which {a}, {s}, {y} and {n} stand for a song's parts."""
    file = io.StringIO()
    writer = csv.writer(file, delimiter=separator)
    file.write(header + "\r\n" if header else "")
    for number, (artist, song, year) in enumerate(SONGS):
        parts = {"a": artist, "s": song, "y": year, "n": number, "e": artist.replace(",", "\\,")}
        writer.writerow([cell.format(**parts) for cell in cells])
    return file.getvalue()


def records(**keys):
    return [{key: text.format(a=a, s=s, y=y) for key, text in keys.items()} for a, s, y in SONGS]


def lines(pattern):
    return "".join(pattern.format(a=a, s=s, n=n + 1) for n, (a, s, _) in enumerate(SONGS))


@pytest.fixture
def read(tmp_path):
    def read(name, content, **options):
        if isinstance(content, list | dict):
            content = json.dumps(content)
        put(tmp_path, {name: content.encode() if isinstance(content, str) else content})
        return lists.read(tmp_path / name, **options)

    return read


def notes(reading):
    return {e: found.notes.get(e.lower(), "") for found in reading.lists for e in found.entries}


def by_name(reading):
    return {found.name: found.entries for found in reading.lists}


@pytest.mark.parametrize(
    "first_four",
    [
        "Track URI,Track Name,Artist URI(s),Artist Name(s)",
        "رابط الأغنية (URI),اسم الأغنية,روابط الفنانين (URI),أسماء الفنانين",
        "Track-URI,Track-Name,Künstler-URI(s),Künstlername(n)",
        "URI κομματιού,Όνομα κομματιού,URI καλλιτέχνη/ων,Όνομα/τα καλλιτέχνη",
        "URI de la canción,Nombre de la canción,URI(s) del artista,Nombre(s) del artista",
        "URI du titre,Nom du titre,URI(s) de l'artiste,Nom(s) de l'artiste",
        "URI della traccia,Nome della traccia,URI dell'artista,Nome dell'artista",
        "トラックURI,トラック名,アーティストURI,アーティスト名",
        "Nummer URI,Nummernaam,Artiest-URI,Naam van artiest",
        "URI da faixa,Nome da faixa,URI(s) do artista,Nome(s) do artista",
        "Låtens URI,Låtens namn,Artistens URI,Artistens namn",
        "Parça URI,Parça Adı,Sanatçı URI,Sanatçı Adı",
    ],
    ids=["en", "ar", "de", "el", "es", "fr", "it", "ja", "nl", "pt", "sv", "tr"],
)
def test_exportify_in_each_of_its_languages(read, first_four):
    song = ("spotify:track:a{n}", "{s}", "spotify:artist:b, spotify:artist:c", "{e}, A Guest")
    album = ("spotify:album:d", "Hits", "spotify:artist:e", "Various", "{y}-06-01")
    content = table(first_four + ",E,F,G,H,I,J", *song, *album, "2024-05-01T10:00:00Z")
    reading = read("a.csv", content, ask=pytest.fail)
    assert (by_name(reading), notes(reading), reading.warnings) == (DECADES, NOTES, [])


APPLE_TRACKS = [{"Name": s, "Artist": a, "Year": int(y)} for a, s, y in SONGS]
APPLE_TRACKS.append({"Name": "Episode 1", "Artist": "Chat Show", "Podcast": True})
WITH_YEARS = {
    "exportify.net.csv": table(
        "Track URI,Track Name,Album Name,Artist Name(s),Release Date,Genres",
        *("spotify:track:a{n}", "{s}", "Hits", "{a};A Guest", "{y}", "pop,rock"),
    ),
    "itunes.txt": table(
        "Name\tArtist\tComposer\tAlbum\tGenre\tYear\tDate Added\tKind",
        *("{s}", "{a}", "A Writer", "Hits", "Pop", "{y}", "2/18/17, 11:19 AM", "AAC audio file"),
        separator="\t",
    ).encode("utf-16"),
    "itunes.xml": plistlib.dumps({"Tracks": {f"{n:02}": t for n, t in enumerate(APPLE_TRACKS)}}),
    "apple.json": records(
        **{"Content Type": "Song", "Title": "{s}", "Artist": "{a}", "Track Year": "{y}"}
    ),
    "de.csv": table("Nr;Jahr;Titel;Interpret", "{n}", "{y}", "{s}", "{a}", separator=";"),
    "fr.csv": table("Année de sortie,Chanson,Nom de l'artiste", "{y}", "{s}", "{a}"),
    "it.csv": table("Brano,Album,Artista,Anno", "{s}", "Hits", "{a}", "{y}"),
    "pl.tsv": table("Wykonawca\tTytuł\tRok", "{a}", "{s}", "{y}", separator="\t"),
    "nl.csv": table("Positie,Titel,Artiest,Jaar", "{n}", "{s}", "{a}", "{y}"),
    "es.csv": table("Canción,Grupo,Año", "{s}", "{a}", "{y}"),
    "total.csv": table("Artist,Song,Year,Plays", "{a}", "{s}", "{y}", "{n}") + "Total,,,55",
    "form.csv": table(
        "Timestamp,What is your name?,Which song must we play?,Who sings it?,What year is it from?",
        *("2025/01/02 9:00:00 AM", "Guest {n}", "{s}", "{a}", "{y}"),
    ),
}
WITHOUT_YEARS = {
    "YourLibrary.json": {
        "tracks": records(artist="{a}", album="Hits", track="{s}", uri="spotify:track:a"),
        "shows": [{"name": "Chat Show", "publisher": "Talkers"}],
        "bannedArtists": [{"name": "Never Again"}],
    },
    "history.json": records(endTime="2024-11-06 20:00", artistName="{a}", trackName="{s}"),
    "full history.json": [
        *records(master_metadata_track_name="{s}", master_metadata_album_artist_name="{a}"),
        {"master_metadata_album_artist_name": None, "episode_name": "Episode 1"},
    ],
    "youtube.csv": table(
        "Video ID,Song Title,Album Title,Artist Name 1,Artist Name 2",
        *("dQw4w9WgXc{n}", "{s}", "Hits", "{a}", "A Guest"),
    ),
    "lastfm.csv": table("", "{a}", "Hits", "{s}", "31 Jan 2021 12:34"),
    "scrobbles.csv": table(
        "uts,utc_time,artist,album,track", "1600000000", "01 Jan 2020, 00:00", "{a}", "Hits", "{s}"
    ),
    "shazam.csv": table(
        "Shazam Library\nIndex,TagTime,Title,Artist,URL,TrackKey",
        *("{n}", "2023-10-03", "{s}", "{a}", "https://www.shazam.com/track/1", "12345"),
    ),
    "tunemymusic.csv": table(
        "Track name,Artist name,Album,Playlist name,Type,ISRC",
        *("{s}", "{a}", "Hits", "Road", "Playlist", "GBAYE060{n}"),
    ),
    "soundiiz.csv": table(
        "title;artist;album;isrc;duration", "{s}", "{a}", "Hits", "GB{n}", "225s", separator=";"
    ),
    "lines.txt": lines("{a} - {s}\n"),
    "numbered.txt": lines("{n}. {a}\xa0– {s}\r\n"),
    "vlc.m3u8": "#EXTM3U\n" + lines("#EXTINF:200,{a} - {s}\n{n}.mp3\n"),
    "itunes.m3u": "#EXTM3U\r" + lines("#EXTINF:200,{s} - {a}\r/Music/{a}/Hits/{n}.m4a\r"),
    "paths.m3u": lines("C:\\Music\\{a} - {s}.mp3\n"),
}


@pytest.mark.parametrize("name", WITH_YEARS | WITHOUT_YEARS)
def test_a_playlist_gives_artists_and_their_songs_with_no_flag(read, name):
    reading = read(name, (WITH_YEARS | WITHOUT_YEARS)[name], ask=pytest.fail)
    assert notes(reading) == NOTES and {found.folder for found in reading.lists} == {"artists"}
    initials = ["A to F", "G to L", "M to R", "S to Z"]
    assert by_name(reading) == DECADES if name in WITH_YEARS else list(by_name(reading)) == initials


def test_a_playlist_is_words_if_another_game_or_column_is_chosen(read):
    content = WITH_YEARS["de.csv"]
    for options in ({"home": "words"}, {"columns": lists.Choices(["Titel"])}):
        (found,) = read("a.csv", content, **options).lists
        assert (found.path, found.entries[:2]) == ("words/a.txt", ["Tin Halo", "Paper Moon Rising"])


def test_songs_with_no_date_do_not_outvote_one_that_has_a_date(read):
    rows = "Artist,Title,Year\nMira,A,\nMira,B,\nMira,C,1984\nOtto,D,1991\nNina,E,1993\nZed,F,\n"
    assert by_name(read("a.csv", rows)) == {
        "1980s": ["Mira"],
        "1990s": ["Otto", "Nina"],
        "Other": ["Zed"],
    }


def test_a_genre_is_one_category_however_it_is_spelt(read):
    rows = "Artist,Title,Genre\nMira,A,Hip Hop\nOtto,B,hip hop\nNina,C,Hip-Hop\nZed,D,Folk\n"
    reading = read("a.csv", rows, columns=lists.Choices(by=["Genre"]))
    assert by_name(reading) == {"Hip Hop": ["Mira", "Otto", "Nina"], "Folk": ["Zed"]}


def test_itunes_does_not_quote_a_title_that_begins_with_a_quote(read):
    rows = 'Name\tArtist\tYear\r"Heroes" Again\tMira\t1984\r"Open\tOtto\t1991\rShut"\tNina\t1993\r'
    assert notes(read("a.txt", rows)) == {
        "Mira": '"Heroes" Again',
        "Otto": '"Open',
        "Nina": 'Shut"',
    }


def test_where_no_side_of_the_dash_repeats_it_asks_or_says_which_it_took(read):
    content, asked = "".join(f"Song {n} - Band {n}\n" for n in "ABCDEFGHI"), []
    assert any("from before the dash" in warning for warning in read("a.txt", content).warnings)
    reading = read("a.txt", content, ask=lambda q: asked.append(q) or ["After the dash"])
    assert notes(reading)["Band A"] == "Song A"
    assert asked[0].samples == {
        "Before the dash": "Song A, Song B, Song C",
        "After the dash": "Band A, Band B, Band C",
    }


@pytest.mark.parametrize(
    "header",
    [
        "Timestamp,What is your name?,Name a famous person for us to guess",
        "Zeitstempel,Wie heißt du?,Welche berühmte Person sollen wir erraten?",
        "Horodateur,Quel est votre nom ?,Quelle personne célèbre faut-il deviner ?",
        "Marca temporal,¿Cómo te llamas?,¿Qué famoso tenemos que adivinar?",
    ],
)
def test_a_forms_answers_are_the_cards_and_not_who_gave_them(read, header):
    rows = "\n2/1/2025 9:00:00,Al,Ada Byron\n2/1/2025 9:05:00,Bo,Tom Thumb"
    assert by_name(read("a.csv", header + rows, ask=pytest.fail)) == {
        "a": ["Ada Byron", "Tom Thumb"]
    }


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        (
            "a.csv",
            table("Video ID,Added", "dQw4w9WgXc{n}", "2024-05-01T10:00:00+00:00"),
            "only ids",
        ),
        ("a.txt", lines("https://open.spotify.com/track/{n}\n"), "only ids, links"),
        ("a.json", records(podcastName="Chat Show", episodeName="{s}"), "podcasts, and no music"),
        ("a.m3u", lines("http://example.com/{n}\n"), "it names no artists"),
        ("a.csv", "Track URI,Track Name,Artist Name(s),Release Date", "it has no entries"),
        ("a.xml", "<html></html>", "not a playlist from Apple Music"),
    ],
)
def test_a_file_with_no_cards_is_refused_with_the_cause(read, name, content, cause):
    with pytest.raises(UserError, match=cause):
        read(name, content)


def test_an_anki_export_gives_each_front_with_its_back_as_the_note(read):
    header = "#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n"
    rows = "x1\tSpanish\t<b>el faro</b>[sound:a.mp3]\tlighthouse\tsea\n"
    rows += 'x2\tSpanish\tla sal\t"salt &amp; co"\t\n'
    reading = read("a.txt", header + rows, ask=pytest.fail)
    assert notes(reading) == {"el faro": "lighthouse", "la sal": "salt & co"}


def test_artists_with_years_need_no_songs_and_a_year_may_have_a_thousands_mark(read):
    reading = read("a.csv", 'Artist;Year\nMira;1.984\nOtto;"1,991"\nNina;1 993\n')
    assert by_name(reading) == {"1980s": ["Mira"], "1990s": ["Otto", "Nina"]}


def test_for_chart_race_a_table_with_no_header_has_its_artists_where_names_repeat(read):
    reading = read("a.csv", table("", "{s}", "{a}", "{y}"), home="artists")
    assert (by_name(reading), notes(reading)) == (DECADES, NOTES)


def test_a_column_of_decades_gives_the_categories(read):
    reading = read("a.csv", "Artist,Song,Era\nMira,A,80s\nOtto,B,90s\nNina,C,90s\n")
    assert by_name(reading) == {"80s": ["Mira"], "90s": ["Otto", "Nina"]}
