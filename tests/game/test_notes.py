"""Notes on cards: their file, their events, and the small screen."""

import random
import re
import sys

import pytest

from game import games
from game.files import deck as decks
from game.files.deck import Deck
from game.files.notes import shortened
from game.rules import Question
from game.show.scene import Scene
from hal.parts.lettering import to_ascii
from hal.parts.page import Page
from tests.fakes import World
from tests.game.test_chart_race_pages import ROUND
from tests.host.drive import put
from tests.table import ARTISTS, FAME, NAMES, PHRASE, RACE, ROOT, played

LIST = "Beyoncé\nE=mc2\nABBA\nABBA Gold\nЖук\n"
NOTES = "# Ours\n\nABBA Gold = An album\n  abba=Waterloo / SOS \nBeyoncé = Halo\nE=mc2 = a = b\n"
LONG_NAME = " ".join(["Wolfeschlegel"] * 5)[:60]
LONG_NOTE = " / ".join(f"Song number {n}" for n in range(1, 9))[:120].rstrip()


def notes_in(folder, content, name="A.notes"):
    put(folder, {"A.txt": LIST.encode(), name: content})
    warned = []
    deck = Deck(str(folder), warned.append)
    assert deck.categories == ["Everything", "A"]
    return {entry: deck.note(entry) for entry in deck.hand(9)}, warned


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("padding", [0, 230])
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, encoding, end, padding):
    content = ("#" * padding + NOTES).replace("\n", end).rstrip().encode(encoding)
    expected = {"ABBA": "Waterloo / SOS", "ABBA Gold": "An album", "Beyoncé": "Halo"}
    expected |= {"E=mc2": "a = b", "Жук": ""}
    assert notes_in(tmp_path, content, "a.NOTES") == (expected, [])


@pytest.mark.parametrize(
    "content",
    [b"ABBA: Waterloo\n", b"PK\3\4\0\0\0\0ABBA = x\n", NOTES.encode("utf-16"), None],
    ids=range(4),
)
def test_a_damaged_file_is_named_once_and_costs_only_the_notes(tmp_path, content):
    found, warned = notes_in(tmp_path, content or b"", "A.notes" if content else "A.notes/x")
    assert len(found) == 5 and not any(found.values())
    assert len(warned) == 1 and "A.notes is skipped" in warned[0]


def test_a_long_note_is_cut_at_a_word(tmp_path):
    assert shortened("x" * 120) == shortened("x" * 500) == shortened("x" * 120 + " y") == "x" * 120
    assert shortened("x" * 110 + " / Bohemian Rhapsody") == "x" * 110
    assert notes_in(tmp_path, b"ABBA = " + b"word " * 900)[0]["ABBA"] == " ".join(["word"] * 24)


def test_a_card_has_the_note_of_the_list_that_it_came_from(tmp_path):
    files = {"A.txt": b"Queen", "A.notes": b"Queen = A band", "B.txt": b"Queen\nRook"}
    deck = Deck(str(put(tmp_path, files | {"B.notes": b"Queen = A piece"})), pytest.fail)
    assert {deck.deal(2), deck.deal(2)} == {"Queen", "Rook"} and deck.note("Queen") == "A piece"


def test_a_board_that_is_short_of_room_plays_without_them(tmp_path, monkeypatch):
    monkeypatch.setattr("gc.mem_free", lambda: 1024 * (decks._NOTES_KB - 1), raising=False)
    found, warned = notes_in(tmp_path, NOTES.encode())
    assert len(found) == 5 and not any(found.values())
    assert warned == ["this board has no room for the notes beside this game"]


@pytest.mark.parametrize(
    ("game", "folder", "steps"),
    [
        (FAME, NAMES, "1 tap|2 tap|3 tap|4 tap"),
        (RACE, ARTISTS, ROUND),
        (PHRASE, NAMES, "1 tap|2 tap"),
    ],
)
def test_word_and_keep_have_the_note_and_the_deal_is_the_same(tmp_path, game, folder, steps):
    def play(place):
        random.seed(3)
        folders = {f"{name}_folder": str(place) for name in ("words", "names", "artists")}
        return played(steps, game, **folders, battle_seconds=2, artist_seconds=8)

    lines = [
        line for path in folder.glob("*.notes") for line in path.read_text("utf-8").split("\n")
    ]
    noted = play(folder)
    for _, name, _, text, data in noted:
        note = data.pop("note", None)
        assert f"{text} = {note}" in lines if name in ("word", "keep") else note is None
    bare = put(tmp_path, {path.name: path.read_bytes() for path in folder.glob("*.txt")})
    assert noted == play(bare) and [name for _, name, *_ in noted].count("word") > 1


@pytest.mark.parametrize("notes", [{}, {"words/Ours.notes": "Otter = It swims / fish"}])
def test_a_board_shows_them_and_loads_nothing_for_lists_without(notes):
    world, loaded = World(screen="fitted"), []
    world.at(1900, lambda _: loaded.append("hal.parts.note_rows" in sys.modules))
    world.run("1 tap|2 end", f"BUZZER_GAME = {PHRASE}", files=notes | {"words/Ours.txt": "Otter"})
    assert world.page_at(1900) == ["Otter", *["(It swims / fish)"] * len(notes)]
    assert loaded == [bool(notes)]


def parts(name, note, picking):
    """The words of each page in turn, until they come round."""
    scene, pages = Scene(), []
    scene.heading, scene.note, scene.guessing, scene.team_names = "Lyrics", note, True, []
    scene.caption, scene.seconds, scene.button_line = name, 30, "tap:got it  side:skip"
    if picking:
        scene.caption, scene.seconds = "Keep one for One word", 0
        scene.question = Question(scene.caption, [name] * 9)
        scene.question.notes = ["One-hit wonders"] * 9
    while True:
        page = Page(scene)
        page.lay_out(scene)
        if page.lines in pages:
            return [" ".join(line[0] for line in lines) for lines in pages]
        pages.append(page.lines)
        tops = sorted((top, top + 12 * scale) for text, _, top, scale in page.lines if text)
        assert all(
            low <= high for (_, low), (high, _) in zip(tops, [*tops[1:], (64, 0)], strict=True)
        )
        assert all(0 <= left <= 128 - 6 * scale * len(text) for text, left, _, scale in page.lines)
        scene.now += 2499
        assert page.is_of(scene)
        scene.now += 1


@pytest.mark.parametrize("picking", [False, True])
def test_the_longest_note_comes_in_parts_beside_the_longest_name(picking):
    pages = parts(LONG_NAME, LONG_NOTE, picking)
    assert 2 < len(pages) < 9 and all("Wolfeschlegel" in page for page in pages)
    assert picking or all(LONG_NAME.replace(" ", "") in page.replace(" ", "") for page in pages)
    assert re.findall(r"\b\d\b", " ".join(pages)) == list("1234567")


def test_the_line_of_buttons_stays_where_there_is_room():
    assert parts("Nena and band", "99 Luftballons", False) == [
        "Lyrics Nena and band (99 Luftballons) tap:got it  side:skip"
    ]


def test_while_picking_the_buttons_and_the_category_stay_beside_the_note():
    first, second = parts("Pet Shop Boys", "West End Girls / Always on My Mind", True)
    assert first.endswith(
        "> Pet Shop Boys One-hit wonders (West End Girls / Always on side:next tap:OK 1/9"
    )
    assert "My Mind)" in second and second.endswith("side:next tap:OK 1/9")


def shipped(folder):
    for path in sorted(folder.glob("*.txt")):
        lines = path.with_suffix(".notes").read_text("utf-8").splitlines()
        pairs = [line.split(" = ") for line in lines]
        assert [entry for entry, _ in pairs] == path.read_text("utf-8").splitlines()
        yield from ((path.stem, *pair) for pair in pairs)


def test_every_artist_has_one_or_two_songs_and_a_one_hit_wonder_has_one():
    for category, artist, note in shipped(ARTISTS):
        assert len(note.split(" / ")) in ((1,) if category == "One-hit wonders" else (1, 2)), artist


@pytest.mark.parametrize("folder", [ARTISTS, NAMES, ROOT / "host_sim/examples/dont_say_it"])
def test_every_shipped_card_shows_with_its_whole_note_on_the_small_screen(folder):
    for _, name, note in shipped(folder):
        pages = parts(to_ascii(name), note, False)
        assert len(pages) <= (2 if folder == ARTISTS else 1), name
        assert set(f"({to_ascii(note)})".split()) <= set(" ".join(pages).split()), name


def test_the_second_example_plays_to_its_winner_with_its_100_cards(monkeypatch):
    example = ROOT / "host_sim/examples/dont_say_it.py"
    monkeypatch.setattr(games, "own_places", [str(example)])
    steps = "1 tap|2 side|3 tap|65 tap|" + "|".join(f"{66 + n} tap" for n in range(15))
    events = played(steps + "|85 hold|90 tap|91 tap|92 end", "dont-say-it")
    words = [(text, data["note"]) for _, name, _, text, data in events if name == "word"]
    cards = [(name, note) for _, name, note in shipped(example.with_suffix(""))]
    assert len(cards) == 100 and len(set(words)) == len(words) == 20 and set(words) < set(cards)
    names = [(name, data.get("team")) for _, name, _, _, data in events if name != "word"]
    assert names[-5:] == [
        ("score", 2),
        ("winner", 2),
        ("new_game", None),
        ("turn", None),
        ("score", 1),
    ]
