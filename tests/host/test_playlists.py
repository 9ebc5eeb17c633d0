"""Playlists, charts and decks: one flat table, whose columns take three roles."""

import io
import json
import zipfile

import openpyxl
import pygame
import pytest

from game.files import settings_file
from host_sim import UserError, lists
from host_sim.lists import Choices
from host_sim.party import Party
from tests.fakes import World
from tests.game.test_chart_race_pages import ROUND
from tests.host import test_terminal
from tests.host.drive import contents, put
from tests.host.set_up import Host
from tests.host.test_window import SPACE, Played
from tests.table import FAME, RACE

BANDS = [
    f"The {name}s"
    for name in ["Ant", "Bee", "Cat", "Dog", "Eel", "Fox", "Gnu", "Hen", "Imp", "Jay", "Koi", "Yak"]
]
HEADER = ["Track URI", "Track Name", "Album Artist", "Artist Name(s)", "Added At", "Release Date"]
ROWS = [
    [
        f"spotify:track:5pOJ{n}",
        f"Song {n}",
        "Various",
        band,
        "2024-05-01",
        f"19{7 + n // 4}{n % 4}-06",
    ]
    for n, band in enumerate(BANDS)
]
DECADES = {"1970s": BANDS[:4], "1980s": BANDS[4:8], "1990s": BANDS[8:]}


def as_csv(rows, gap=","):
    return "\r\n".join(gap.join(row) for row in rows).encode()


def as_xlsx(rows):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


def track(row):
    album = {"name": "Hits", "release_date": row[5], "artists": [{"name": "Various"}]}
    album["images"] = [{"url": "https://example.com/a"}, {"url": "https://example.com/b"}]
    song = {"album": album, "artists": [{"name": row[3]}, {"name": "A guest"}], "name": row[1]}
    return {"added_at": row[4], "track": song | {"markets": ["GB", "US"], "uri": row[0]}}


PLAYLIST = as_csv([HEADER, *ROWS])
ITUNES = [
    ["Name", "Artist", "Date Added", "Year"],
    *([r[1], r[3], "4/28/2012", r[5][:4]] for r in ROWS),
]
SOURCES = {
    "a.csv": PLAYLIST,
    "b.tsv": as_csv([HEADER, *ROWS], "\t"),
    "c.txt": as_csv(ITUNES, "\t").replace(b"\n", b"").decode().encode("utf-16"),
    "d.xlsx": as_xlsx([ITUNES[0], *([*row[:3], int(row[3])] for row in ITUNES[1:])]),
    "e.json": json.dumps(
        {"name": "Mix", "owner": {"id": "al"}, "tracks": {"items": list(map(track, ROWS))}}
    ).encode(),
    "f.json": json.dumps({"values": [HEADER, *ROWS]}).encode(),
}


@pytest.fixture
def read(tmp_path):
    def read(content, name="a.csv", home="artists", **roles):
        content = json.dumps(content) if name.endswith(".json") and name not in SOURCES else content
        path = put(tmp_path, {name: content.encode() if isinstance(content, str) else content})
        return lists.read(path / name, columns=Choices(**roles), home=home)

    return read


def by_name(reading):
    return {one.name: one.entries for one in reading.lists}


def notes(reading):
    return {e: one.notes.get(e.lower(), "") for one in reading.lists for e in one.entries}


@pytest.mark.parametrize("name", SOURCES)
def test_every_source_gives_artists_songs_and_decades_with_no_flag(read, name):
    reading = read(SOURCES[name], name)
    assert (by_name(reading), reading.warnings) == (DECADES, [])
    assert notes(reading) == {band: f"Song {n}" for n, band in enumerate(BANDS)}


@pytest.mark.parametrize(
    ("header", "cell", "artist"),
    [
        ("Artist", "Ash, Oak & Elm", "Ash, Oak & Elm"),
        ("Artist", "Mira feat. Otto", "Mira"),
        ("Artist", "Mira (Ft Otto)", "Mira"),
        ("Artist", "Lil Nas X Featuring Otto", "Lil Nas X"),
        ("Artist", "Little Feat", "Little Feat"),
        ("Artist", "Little Feat & Friends", "Little Feat & Friends"),
        ("Artist", "Sleeping with Sirens", "Sleeping with Sirens"),
        ("Artist", "Chloe x Halle", "Chloe x Halle"),
        ("Artist Name(s)", "Earth, Wind & Fire", "Earth, Wind & Fire"),
        ("Artist Name(s)", "Ash\\, Oak & Elm, Otto", "Ash, Oak & Elm"),
        ("Artists", "Ash, Oak;Otto;Mira", "Ash, Oak"),
        ("Artist Name(s)", "Ash, Oak,Otto,Mira", "Ash, Oak"),
        ("Artist Name(s)", "10,000 Maniacs", "10,000 Maniacs"),
    ],
)
def test_the_first_credited_artist_is_the_card(read, header, cell, artist):
    assert list(notes(read(f'Title,{header}\nTin Halo,"{cell}"\n'))) == [artist]


@pytest.mark.parametrize(
    ("header", "rows", "artists"),
    [
        ("Artist", ["Mira x Otto", "Mira", "Otto with Nina"], ["Mira", "Otto with Nina"]),
        ("Artists", ['"Ash, Oak, Otto"', '"Ash, Oak"'], ["Ash, Oak"]),
        (
            "Artists",
            ['"Earth, Wind & Fire"', "Earth", "Mira;Otto"],
            ["Earth, Wind & Fire", "Earth", "Mira"],
        ),
        (
            "Artist URI(s),Artist Name(s)",
            [
                'spotify:artist:1,"Earth, Wind & Fire"',
                "spotify:artist:2,Earth",
                '"spotify:artist:3, spotify:artist:4","Mira, Otto"',
                '"spotify:artist:1, spotify:artist:4","Earth, Wind & Fire, Otto"',
            ],
            ["Earth, Wind & Fire", "Earth", "Mira"],
        ),
    ],
    ids=["alone elsewhere", "longest first", "its own separator", "its count of ids"],
)
def test_a_name_is_cut_only_on_evidence(read, header, rows, artists):
    table = "\n".join([f"Title,{header}", *(f"Song,{row}" for row in rows)])
    assert list(notes(read(table, by=["none"]))) == artists


def test_an_artist_is_one_card_in_one_category_with_the_two_commonest_songs(read):
    songs = [
        ("Rare", 1979),
        ("Hit", 1981),
        ("Hit - 2011 Remaster", 2011),
        ("Duet (feat. Al)", 1982),
    ]
    rows = [
        f"{song},{name},{year}"
        for (song, year), name in zip([*songs, ("duet", 1983)], ["Mira", "MIRA"] * 3, strict=False)
    ]
    reading = read("\n".join(["Song,Artist,Year", *rows, "Solo,Otto,1999", "Undated,Nina,"]))
    assert by_name(reading) == {"1980s": ["Mira"], "1990s": ["Otto"], "Other": ["Nina"]}
    assert notes(reading)["Mira"] == "Hit / Duet"


def test_past_eight_categories_the_smallest_are_joined_and_it_says_so(read):
    rows = [f"Band {n} {m},{1920 + 10 * n}" for n in range(10) for m in range(n + 1)]
    reading = read("\n".join(["Artist,Year", *rows]))
    assert list(by_name(reading)) == [f"{year}s" for year in range(1950, 2020, 10)] + ["Other"]
    assert (
        len(by_name(reading)["Other"]) == 6 and '1920s are joined as "Other"' in reading.warnings[0]
    )


def test_one_category_is_split_and_another_column_is_offered(read):
    rows = [
        f"{band},{'Pop' if n % 3 else 'Rock'},2024-01-0{n % 2 + 1},198{n % 2}"
        for n, band in enumerate(BANDS)
    ]
    reading = read("\n".join(["Artist,Genre,Date Added,Year", *rows]))
    assert list(by_name(reading)) == ["1980", "1981"]
    assert reading.warnings[0].endswith(
        "by year; choose another column with --by NAME, such as Genre"
    )
    undated = "\n".join(["Artist,Genre,Date Added,Plays", *rows]).replace(",198", ",")
    assert by_name(read(undated)) == {
        "A to F": BANDS[:6],
        "G to L": BANDS[6:11],
        "S to Z": BANDS[11:],
    }
    assert list(by_name(read(undated, by=["GENRE"]))) == ["Rock", "Pop"]


def test_each_role_can_be_named_in_any_case_and_two_may_be_repeated(read):
    table = "First,Last,Job,Born,Land\nAda,Byron,Coder,1815,UK\nTom,Thumb,Hero,,Tale"
    roles = {"entry": ["FIRST", "last"], "note": ["job", "BORN"], "by": ["land"]}
    reading = read(table, home="names", **roles)
    assert by_name(reading) == {"UK": ["Ada Byron"], "Tale": ["Tom Thumb"]}
    assert notes(reading) == {"Ada Byron": "Coder / 1815", "Tom Thumb": "Hero"}
    assert notes(read(PLAYLIST, note=["none"], by=["none"])) == dict.fromkeys(BANDS, "")
    with pytest.raises(UserError, match='no list has a column "Hits"; there are "First", "Last"'):
        read(table, entry=["first"], note=["Hits"])


@pytest.mark.parametrize(
    ("name", "deck"),
    [
        ("g.csv", "id,da_indovinare,vietata1,vietata2\n1,FARO,LUCE,MARE\n2,ZAINO,SCUOLA,LIBRI"),
        (
            "g.json",
            [
                {"word": "FARO", "taboo": ["LUCE", "MARE"]},
                {"word": "ZAINO", "taboo": ["SCUOLA", "LIBRI"]},
            ],
        ),
    ],
)
def test_a_taboo_deck_deals_the_words_to_guess_with_the_others_as_notes(read, name, deck):
    reading = read(deck, name, home="words")
    assert (notes(reading), reading.warnings) == (
        {"FARO": "LUCE / MARE", "ZAINO": "SCUOLA / LIBRI"},
        [],
    )


def test_ids_links_and_times_are_never_the_likeliest(read):
    row = "6FhRpVWOtflqDk2UjWMY2{0},https://example.com/{0},spotify:track:a{0},"
    row += "24 Jan 2023 09:4{0},Song {0}"
    reading = read(
        "\n".join(["Item,Link,Code,When,What", row.format(1), row.format(2)]), home="words"
    )
    assert (by_name(reading), reading.warnings) == ({"a": ["Song 1", "Song 2"]}, [])


def test_packs_and_playlists_give_a_list_each_and_an_inner_field_can_be_chosen(read):
    packs = [
        {"id": n, "name": n.title(), "image": f"{n}.png", "questions": [n + "s"]}
        for n in ("ant", "bee")
    ]
    assert by_name(read(packs, "g.json", "words")) == {"Ant": ["ants"], "Bee": ["bees"]}
    items = [
        {"track": {"trackName": row[1], "artistName": row[3]}, "episode": None} for row in ROWS
    ]
    mixes = {
        "playlists": [{"name": "Cook", "items": items[:6]}, {"name": "Run", "items": items[6:]}]
    }
    expected = {"Cook": BANDS[:6], "Run": BANDS[6:]}
    assert by_name(read(mixes, "g.json")) == expected
    assert by_name(read(mixes, "g.json", "words", entry=["artistname"])) == expected


def test_the_limit_of_a_list_is_on_the_list_and_a_large_source_shows_progress(read):
    told = []
    rows = [
        [f"{'x' * 90}{n}", f"Song {n}", "", f"Band {n % 500}", "", f"19{7 + n % 2}0"]
        for n in range(41_000)
    ]
    reading = read(as_csv([HEADER, *rows]), progress=lambda path, done: told.append(done))
    assert len(notes(reading)) == 500 and told == [0, 20_000, 40_000]
    with pytest.raises(UserError, match="as a list, it is larger than the limit of 1000000"):
        read("\n".join(f"{'word ' * 10}{n},1" for n in range(20_000)), home="words", entry=["1"])


def test_a_source_past_50_mb_is_refused_unread(tmp_path, read):
    with open(tmp_path / "huge.csv", "wb") as file:
        file.truncate(50 * 1024 * 1024 + 1)
    with pytest.raises(UserError, match="larger than the limit of 50 MB"):
        lists.read(tmp_path / "huge.csv")
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.write(tmp_path / "huge.csv", "sheet.xml")
    with pytest.raises(UserError, match="unpacked, it is larger than the limit of 50 MB"):
        read(packed.getvalue(), "a.xlsx")


@pytest.fixture
def run(tmp_path, buzzer):
    script = put(tmp_path, {".round": ROUND.replace("|", "\n").encode()}) / ".round"
    times = put(tmp_path, {".times": b"BUZZER_BATTLE_SECONDS = 2\nBUZZER_ARTIST_SECONDS = 8"})

    def run(*flags, game=RACE, status=0):
        said = buzzer(
            "run",
            script,
            "--json",
            "--game",
            game,
            "--settings",
            times / ".times",
            *flags,
            status=status,
        )
        return said, [json.loads(line) for line in said.splitlines() if line.startswith("{")]

    return run


def kept(events):
    return [(one["text"], one["note"], one["category"]) for one in events if one["event"] == "keep"]


@pytest.mark.parametrize("flag", ["--words", "--party"])
def test_a_playlist_plays_a_round_with_its_own_categories(tmp_path, run, flag):
    party = put(tmp_path / "party", {"artists/Road trip.csv": PLAYLIST})
    said, events = run(flag, party / "artists/Road trip.csv" if flag == "--words" else party)
    assert len(kept(events)) == 6 and "buzzer:" not in said
    for artist, note, category in kept(events):
        assert artist in DECADES[category] and note == f"Song {BANDS.index(artist)}"
    assert {len(one["cards"][0]) for one in events if "cards" in one} == {3}


def test_files_that_were_each_a_category_still_are(tmp_path):
    files = {"artists/Ours.csv": PLAYLIST, "settings.toml": b'BUZZER_LISTS = "Ours, 1960s"'}
    party = Party(put(tmp_path / "named", files), RACE)
    assert (
        party.settings().lists == ("Ours", "1960s") and "Ours" in party.library.names()["artists"]
    )
    both = put(tmp_path / "both", {"Mine.csv": PLAYLIST, "Yours.csv": PLAYLIST})
    whole = lists.read(both, home="artists", columns=Choices(by=["none"]))
    assert by_name(whole) == {"Mine": BANDS, "Yours": BANDS}


def test_words_may_be_given_twice(tmp_path, run):
    put(tmp_path, {"A.txt": "\n".join(BANDS[:5]).encode(), "B.txt": "\n".join(BANDS[5:]).encode()})
    _, events = run("--words", tmp_path / "A.txt", "--words", tmp_path / "B.txt")
    assert {len(one["cards"][0]) for one in events if "cards" in one} == {2}


def test_an_oversized_txt_is_refused(tmp_path, run):
    said, events = run(
        "--words", put(tmp_path, {"big.txt": b"cat\n" * 250_001}) / "big.txt", status=2
    )
    assert "big.txt: it is larger than the limit" in said and not events


def test_the_notes_beside_a_given_list_are_dealt_and_a_stray_line_is_named(tmp_path, run):
    put(tmp_path, {"a.txt": b"Ada", "a.notes": b"# Ours\nada = A coder\nAdda = A slip"})
    said, events = run("--words", tmp_path / "a.txt", game=FAME)
    assert events[1]["note"] == "A coder" and 'a.notes: left out 1 line: "Adda = A slip"' in said


def test_a_ninth_list_of_artists_is_named_at_once(tmp_path, run, drive, deploy, buzzer):
    party = put(tmp_path / "party", {"artists/Jazz.txt": b"Ella"})
    assert "takes 8 of the 9 lists of artists; choose" in run("--party", party, game=FAME)[0]
    cure = (
        "artists/ has 9 lists to play, and Chart Race needs 2 to 8. Choose some with BUZZER_LISTS"
    )
    deploy(drive)
    assert cure in buzzer("doctor", put(drive, {"artists/Jazz.txt": b"Ella"}), status=1)


def test_past_50_lists_the_users_own_is_named(tmp_path, run):
    party = put(tmp_path / "party", {f"words/Z{n:02}.txt": b"cat" for n in range(41)})
    said, _ = run("--party", party, game="catch-phrase")
    (warning,) = [line for line in said.splitlines() if line.startswith("buzzer:")]
    assert f"{party / 'words/Z40.txt'} is skipped: the limit is 50 lists" in warning


def test_deploy_sets_the_categories_to_play_and_the_board_shows_the_songs(
    tmp_path, drive, deploy, buzzer
):
    put(
        drive, {"settings.toml": f'BUZZER_GAME = "{RACE}"\nBUZZER_LISTS = "Jobs, 1960s"\n'.encode()}
    )
    deploy(drive, "--words", put(tmp_path, {"artists/Mix.csv": PLAYLIST}) / "artists/Mix.csv")
    assert settings_file.load(str(drive)).lists == ("Jobs", "1970s", "1980s", "1990s")
    assert "All is well" in buzzer("doctor", drive)
    world = World(screen="fitted").run("1 tap|2 tap|3 side|6 side|7 tap|8 hold|12 end", drive=drive)
    name, note = world.page_at(11_000)[1:3]
    assert note == f"(Song {BANDS.index(name[2:10])})"


def test_doctor_names_notes_that_the_board_would_not_use(drive, deploy, buzzer):
    deploy(drive)
    files = {"names/Gone.notes": b"a = b", "names/Music.notes": b"Adele: Hello"}
    said = buzzer("doctor", put(drive, files | {"words/Jobs.notes": b"#" * 50_001}), status=1)
    assert "Gone.notes is not read: it needs a .txt list" in said and "3 problems" in said
    assert 'Music.notes: left out 1 line: "Adele: Hello"' in said and "takes 50000 bytes" in said


@pytest.mark.parametrize("game", [RACE, "top-of-the-pops"])
def test_one_drop_and_the_hosts_own_categories_are_the_ones_played(tmp_path, run, game):
    host = Host(tmp_path / "party", game=game).drop(put(tmp_path, SOURCES) / "a.csv")
    roles = {"Card: Artist Name(s)", "Note: Track Name", "Category: Release Date"}
    assert roles | {"The Ants", "The Foxs", "The Kois"} < set(host.shown)
    assert not (tmp_path / "party").exists()
    assert host.click("Play only this").news.startswith(
        "Chart Race now plays only Our 1970s, Our 1980s, Our 1990s"
    )
    assert contents(tmp_path / "party")["artists/Our 1970s.notes"].startswith(
        b"The Ants = Song 0\n"
    )
    _, events = run("--party", tmp_path / "party")
    assert len(kept(events)) == 6 and all(one[0] in DECADES[one[2][4:]] for one in kept(events))


def test_the_host_can_change_each_role_before_it_is_saved(tmp_path):
    host = Host(tmp_path / "party", game=FAME).drop(put(tmp_path, SOURCES) / "c.txt")
    assert host.reach("Done").shown[0] == "Add to Deck of Fame"
    host.reach("Card: Name", "Name", "Artist", "Done", "Note: none", "Name", "Year", "Done")
    host.reach("Category: none", "Year", "Done", "Add to Deck of Fame")
    saved = contents(tmp_path / "party")
    assert saved["names/1990s.notes"].startswith(b"The Imps = Song 8 / 1990\n") and len(saved) == 6


def test_the_window_and_the_terminal_show_the_note_with_its_card(tmp_path):
    folder = str(put(tmp_path, {"A.txt": b"Ada", "A.notes": b"Ada = [bold]A coder\x1b[2J"}))
    plain = Played(
        {100: SPACE}, 600, FAME, names_folder=str(put(tmp_path / "b", {"A.txt": b"Ada"}))
    )
    noted = Played({100: SPACE}, 600, FAME, names_folder=folder)
    assert noted.stage.note == "[bold]A coder [2J"
    foot = pygame.Rect(700, 340, 440, 60)
    assert noted.pixels_in(foot) != plain.pixels_in(foot)
    assert (
        "[bold]A coder [2J"
        in test_terminal.Played({100: " "}, 600, FAME, names_folder=folder).lines
    )


def test_a_workbook_that_is_empty_or_has_a_cell_far_away_or_more_sheets_is_named(read):
    with pytest.raises(UserError, match="it has no entries"):
        read(as_xlsx([]), "a.xlsx")
    book, file = openpyxl.load_workbook(io.BytesIO(SOURCES["d.xlsx"])), io.BytesIO()
    book.create_sheet("More")
    book.save(file)
    assert read(file.getvalue(), "a.xlsx").warnings[0].endswith('only its first sheet, "Sheet"')
    book.active["XFD9000"] = "oops"
    book.save(file := io.BytesIO())
    with pytest.raises(UserError, match="values as far as row 9000, column 16384; delete those"):
        read(file.getvalue(), "a.xlsx")


def test_an_empty_playlist_is_named_and_a_macs_accents_match(read, tmp_path):
    with pytest.raises(UserError, match="it has no entries"):
        read(as_csv([HEADER]))
    assert notes(read("Song,Artist\nHalo,Beyonce\u0301\nXO,Beyoncé")) == {"Beyoncé": "Halo / XO"}
    put(tmp_path, {"b.notes": "Beyonce\u0301 = Halo".encode()})
    assert notes(read("Beyoncé", "b.txt")) == {"Beyoncé": "Halo"}
