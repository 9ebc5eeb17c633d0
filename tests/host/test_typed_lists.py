"""Lists as people type them: themes, forbidden words, tracklists, joint credits and team lists."""

import pytest

from game.files import settings_file
from host_sim import UserError, lists
from host_sim.lists import Choices
from host_sim.party import Party
from host_sim.party.evening.players import Roster
from host_sim.party.folder import PartyFolder
from tests.host.drive import lists_in, put
from tests.host.set_up import Host
from tests.host.test_playlists import BANDS
from tests.table import PHRASE

THEMES = {
    "Küche": ["Toaster", "Sieb", "Kelle", "Ofen", "Reibe", "Waage", "Topf"],
    "Zoo": ["Otter", "Lama", "Tapir", "Gnu", "Ibis"],
    "Winter": ["Schal", "Iglu", "Rodel", "Frost", "Mütze", "Kamin"],
}
DOWN = """Küche;Zoo;Winter
Toaster;Otter;Schal
Sieb;Lama;Iglu
Kelle;Tapir;Rodel
Ofen;Gnu;Frost
Reibe;Ibis;Mütze
Waage;;Kamin
Topf;;"""
ACROSS = "\n".join(",".join([name, *cards]) for name, cards in THEMES.items())
TABOO = "phare : mer, lumière, tour\nhamac : sieste, arbres, corde\nkayak : pagaie, eau, bateau"
FILMS = ["Rex: The Return", "Moon: Rocks, Dust and Me", "Ants 2: More Ants"]
SONGS = [f"{band} - Song {number}" for number, band in enumerate(BANDS)]


@pytest.fixture
def read(tmp_path):
    def read(text, name="a.csv", home="words", ask=None, **roles):
        path = put(tmp_path, {name: text.encode()}) / name
        return lists.read(path, home=home, ask=ask, columns=Choices(**roles))

    return read


def by_name(reading):
    return {found.name: found.entries for found in reading.lists}


def notes(reading):
    return {card: one.notes.get(card.lower()) for one in reading.lists for card in one.entries}


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (DOWN, "a.csv"),
        ("Unsere Pantomime;;\n" + DOWN, "a.csv"),
        (DOWN.replace(";", "\t\t"), "a.txt"),
        ("\n".join(f"{n or 'Nr'};{row}" for n, row in enumerate(DOWN.splitlines())), "a.csv"),
        (ACROSS, "a.csv"),
        ("\n".join(f"{name}:;{';'.join(cards)};;" for name, cards in THEMES.items()), "a.csv"),
    ],
)
def test_a_theme_in_each_column_or_row_is_a_list(read, text, name):
    assert by_name(read(text, name)) == THEMES


def test_even_columns_are_themes_unless_they_look_like_the_parts_of_a_record(read):
    even = "\n".join(DOWN.splitlines()[:6])
    assert by_name(read(even)) == {name: cards[:5] for name, cards in THEMES.items()}
    taboo = "Kazoo,hum,toy\nIgloo,ice,dome\nTent,peg,camp\nKite,wind,sky\nOar,row,boat"
    assert notes(read(taboo))["Igloo"] == "ice / dome"
    hints = "Word,Hint,Level\nkazoo,hum,easy\nigloo,ice,hard\ntent,peg,so-so\nkite,,"
    assert by_name(read(hints, ask=pytest.fail)) == {"a": ["kazoo", "igloo", "tent", "kite"]}


def test_the_command_line_says_which_layout_it_took_and_how_to_get_the_other(read):
    assert read(DOWN).warnings[0].split(": ", 1)[1] == (
        "took it as a category in each column (Küche: Toaster, Sieb; Zoo: Otter, Lama);"
        " for a card in each row, give --column 1"
    )
    assert by_name(read(DOWN, entry=["1"])) == {"a": ["Küche", *THEMES["Küche"]]}
    assert list(by_name(read(DOWN, by=["none"]))) == ["a"]
    assert by_name(read("A,B\ncat,pie\ndog,bun", by=["columns"]))["B"] == ["pie", "bun"]
    assert by_name(read("A,cat,dog\nB,pie,bun", by=["ROWS"]))["B"] == ["pie", "bun"]
    assert by_name(read(TABOO, "a.txt", by=["rows"]))["kayak"] == ["pagaie", "eau", "bateau"]


def test_the_window_shows_both_readings_and_can_ask_again(tmp_path):
    host = Host(tmp_path / "party").drop(put(tmp_path, {"a.txt": TABOO.encode()}) / "a.txt")
    assert {"Cards with notes", "Whole lines", "phare, with the note mer, lumière, tour"} < set(
        host.shown
    )
    assert "hamac : sieste, arbres, corde" in host.click("Whole lines", "Done").shown
    assert "hamac" in host.click("Read it another way", "Done").shown


def test_a_sheet_of_themes_that_is_ticked_by_its_name_stays_one_list(tmp_path):
    files = {"words/Ours.csv": DOWN.encode(), "settings.toml": b'BUZZER_LISTS = "Ours"'}
    dealt = lists_in(Party(put(tmp_path, files), PHRASE).settings(), "words")
    assert {name: len(cards) for name, cards in dealt.items()} == {"Ours": 18}


@pytest.mark.parametrize(
    "shape", ["{}: {}", "{}：{}", "- **{}** = {}", "{} – {}", "{} ({})", "1. {}:{}"]
)
def test_words_that_may_not_be_said_are_the_note(read, shape):
    cards = {"phare": "mer, nuit, tour", "sac à dos": "école, porter, poche", "kayak": "a, b, c"}
    text = "# Tabou\n" + "\n".join(shape.format(*card) for card in cards.items())
    assert notes(read(text, "a.txt")) == cards
    assert notes(read(text, "b.txt", home="")) == cards


def test_they_may_have_a_title_or_be_saved_as_a_csv(read):
    for reading in (read("Notre tabou\n\n" + TABOO, "a.txt"), read(TABOO)):
        assert by_name(reading) == {"a": ["phare", "hamac", "kayak"]}


def test_they_are_refused_past_the_limit_of_a_list(read):
    with pytest.raises(UserError, match="larger than the limit of 1000000 bytes"):
        read((TABOO + "\n") * 12_000, "a.txt")


def test_titles_with_subtitles_stay_whole_and_the_other_reading_is_named(read):
    reading = read("\n".join(FILMS), "a.txt")
    assert by_name(reading) == {"a": FILMS} and "give --note Note" in reading.warnings[0]
    assert notes(read("\n".join(FILMS), "a.txt", note=["Note"]))["Rex"] == "The Return"
    assert read("\n".join([*FILMS, "Up", "Big", "Jaws"]), "a.txt").warnings == []


@pytest.mark.parametrize(
    "prefix",
    [
        "{0}:{1:02} ",
        "[0{0}:{1:02}] ",
        "{1}. ({0}:{1:02}) - ",
        "{1} | ",
        "#{1} ",
        "{0}:00 - {0}:59 ",
    ],
)
def test_what_every_line_starts_with_is_not_part_of_the_artist(read, prefix):
    lines = [*SONGS, "50 Pence - Coins (3:10)"]
    text = "\n".join(prefix.format(n // 2, n + 1) + line for n, line in enumerate(lines))
    found = notes(read(text, "a.txt", home=""))
    assert sorted(found) == ["50 Pence", *BANDS] and found["The Cats"] == "Song 2"


def test_a_plain_list_loses_only_numbers_that_count_its_lines(read):
    assert by_name(read("1 Hund\n2 Katze\n3 Maus", "a.txt")) == {"a": ["Hund", "Katze", "Maus"]}
    assert by_name(read("0:00 Up\n2:10 Big\n4:00 It", "a.txt")) == {"a": ["Up", "Big", "It"]}
    films = ["12 Cross Men", "3:10 to Leeds", "101 Poodles"]
    assert by_name(read("\n".join(films), "a.txt", ask=pytest.fail)) == {"a": films}


@pytest.mark.parametrize("mark", ["settings.toml", "boot_out.txt"])
def test_a_txt_list_of_a_partys_or_a_drives_is_dealt_as_it_is(tmp_path, mark):
    files = {"artists/Mix.txt": "\n".join(SONGS).encode(), "words/Tabou.txt": TABOO.encode()}
    whole = {"Mix": SONGS, "Tabou": TABOO.splitlines()}
    stored = lists.read(party=put(tmp_path, files), ask=pytest.fail).party_lists
    assert {one.name: one.entries for one in stored} == whole
    assert by_name(lists.read(put(tmp_path, {mark: b""}) / "artists")) == {"Mix": SONGS}


def test_songs_from_any_other_folder_called_artists_are_a_playlist(tmp_path, drive, deploy, buzzer):
    path = put(tmp_path, {"music/artists/Mix.txt": "\n".join(SONGS).encode()}) / "music/artists"
    assert sorted(notes(lists.read(path / "Mix.txt"))) == BANDS
    deploy(drive, "--words", path / "Mix.txt")
    assert settings_file.load(str(drive)).lists == ("A to F", "G to L", "S to Z")
    assert "All is well" in buzzer("doctor", drive)


@pytest.mark.parametrize(
    ("ticked", "given", "played"),
    [
        ("Jobs", ["Jazz"], ["Jazz", "1960s", "All-time greats"]),
        ("Jobs, 1990s", [], ["1990s", "1960s"]),
        ("Jobs, Jazz, Soul", ["Jazz", "Soul"], ["Jazz", "Soul", "1960s"]),
        ("Jobs", list("ABCDEFGHI"), list("ABCDEFGH")),
    ],
)
def test_deploy_leaves_lists_that_chart_race_can_play(
    tmp_path, drive, deploy, buzzer, ticked, given, played
):
    files = {f"artists/{name}.txt": f"{name} one\n{name} two".encode() for name in given}
    files["settings.toml"] = f'BUZZER_LISTS = "{ticked}"'.encode()
    assert "so it plays" in deploy(drive, "--party", put(tmp_path / "party", files))
    names = settings_file.load(str(drive)).lists
    assert len(names) == 9 and {"Jobs", *played} <= set(names)
    assert "All is well" in buzzer("doctor", drive)
    assert "The firmware is up to date" in deploy(drive)


@pytest.mark.parametrize("header", ["Artist Name(s)", "Interpreten", "Wykonawca"])
def test_where_many_credits_have_commas_the_first_artist_is_the_card(read, header):
    credits = ["Al Bo, Cy Do", "Ed Fa, Cy Do, Gi Ho", "Io Ju, Mum & Sons", "Ka Lo"]
    whole = ["Earth, Wind & Fire", "Tyler, The Creator"]
    rows = [f'Song,"{credit}"' for credit in [*credits, whole[0] + ", Ka Lo", whole[1]]]
    found = notes(read("\n".join([f"Title,{header}", *rows]), home="artists"))
    assert set(found) == {"Al Bo", "Ed Fa", "Io Ju", "Ka Lo", *whole}


def test_surnames_first_are_not_joint_credits(read):
    names = ["Bush, Kate", "John, Elton", "Ross, Diana", "King, Carole"]
    text = "\n".join(["Title;Artist", *(f"Song;{name}" for name in names)])
    assert set(notes(read(text, home="artists"))) == set(names)


def test_a_stand_in_is_no_card_and_a_name_in_brackets_is_one(read):
    stand_ins = ["Various Artists", "Artiste inconnu", "Разные исполнители", "V.A.", "[unknown]"]
    names = ["[OWL]", "Various Cruelties", "Unknown Mortal Band", "Abba"]
    text = "\n".join(["Title,Artist", *(f"Song,{name}" for name in stand_ins + names)])
    reading = read(text, home="artists")
    assert set(notes(reading)) == set(names) and "the songs of Various" in "".join(reading.notes)
    assert lists.entries_in(lists.encode(["[OWL]"]).decode()) == ["[OWL]"]
    assert by_name(read("Word\n[Pets]\ncat")) == {"a": ["cat"]}


def test_other_alphabets_are_not_filed_under_latin_letters(read):
    names = ["Зима", "Ωμέγα", "東京", "Éclair", "[Zed]", "The Moles"]
    text = "\n".join(["Title,Artist", *(f"Song,{name}" for name in names)])
    assert by_name(read(text, home="artists")) == {
        "A to F": ["Éclair"],
        "M to R": ["The Moles"],
        "Other": ["Зима", "Ωμέγα", "東京"],
        "S to Z": ["[Zed]"],
    }


@pytest.mark.parametrize(
    "text",
    ["Elvis Presley,singer\nMarie Curie,scientist", "Elvis Presley;Sänger\nMarie Curie;Dame"],
)
def test_a_job_beside_the_first_name_makes_no_header(read, text):
    assert by_name(read(text, home="names")) == {"a": ["Elvis Presley", "Marie Curie"]}


def test_a_header_with_one_known_word_is_still_a_header(read):
    text = "Country,Artist\nWales,Tom Jones\nSweden,Zara Larsson"
    assert set(notes(read(text, home="artists"))) == {"Tom Jones", "Zara Larsson"}


def test_a_channel_is_the_same_card_as_its_artist(read):
    text = "Title,Artist\nWaterloo,Abba - Topic\nSOS,Abba\nHelp,Beatles - Topic"
    assert notes(read(text, home="artists")) == {"Abba": "Waterloo / SOS", "Beatles": "Help"}


@pytest.mark.parametrize("text", ["sep=;\r\nName\r\nAda\r\nTom", "sep=;\nName;Age\nAda;1\nTom;2"])
def test_excels_separator_line_and_the_header_under_it_are_not_dealt(read, text):
    reading = read(text)
    assert by_name(reading) == {"a": ["Ada", "Tom"]} and "sep=" not in "".join(reading.notes)


def roster_of(home, text):
    warned = []
    return Roster(PartyFolder(put(home, {"players.txt": text.encode()})), warned.append), warned


@pytest.mark.parametrize(
    "text",
    [
        "Quiz teams:\n\n1.\nAl\nBo\n\n2.\nCy\nDi",
        "Équipe 1 :\n- Al\n- Bo\nÉquipe 2 :\n- Cy\n- Di",
        "Spieleabend\n===\n1. Mannschaft\n1. Al\n2. Bo\n2. Mannschaft\n1. Cy\n2. Di",
        "Rojos:\nAl\nBo\nAzules:\nCy\nDi",
        "Team 1: Al, Bo\nTeam 2 (the owls): Cy; Di",
        "[Team A]\nAl\nBo\nCy = 2\n[Team B]\nDi",
    ],
)
def test_a_heading_puts_the_players_under_it_in_a_team_and_a_title_is_no_player(tmp_path, text):
    roster, warned = roster_of(tmp_path, text)
    assert (roster.players, warned) == ([("Al", 1), ("Bo", 1), ("Cy", 2), ("Di", 2)], [])
    roster.save(roster.players[1:])
    assert roster.players == [("Bo", 1), ("Cy", 2), ("Di", 2)]


def test_a_player_who_is_moved_is_saved_under_their_new_heading(tmp_path):
    Host(put(tmp_path, {"players.txt": b"Quiz:\nTeam 1:\nAl\nBo\nTeam 2:\nCy"})).click(
        "Players", "Al", "Next team"
    )
    saved = (tmp_path / "players.txt").read_text()
    assert saved == "Quiz:\nTeam 1:\nBo = 1\nTeam 2:\nCy = 2\nAl = 2\n"


def test_names_with_digits_are_players_and_a_doubtful_title_is_named(tmp_path):
    names = ["Tom 1", "Tom 2", "Teamo", "Lage"]
    assert roster_of(tmp_path, "\n".join(names))[0].players == [(name, 0) for name in names]
    roster, (warning,) = roster_of(tmp_path, "Friday\nTeam 1\nAl\nTeam 2\nBo")
    assert roster.players == [("Al", 1), ("Bo", 2)] and '"Friday" for a title' in warning
    roster, (warning, _) = roster_of(tmp_path, "Team 1\nAl\nTeam 9\nBo")
    assert roster.players == [("Al", 1)] and "the limit is 6 teams" in warning
