import io
import os
import random
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.files.deck import Deck
from game.files.survey import survey
from tests.table import WORDS

ENTRIES = [f"Café “{number}”" for number in range(120)]
LIST = "\n".join(ENTRIES)


def deck_of(folder, **files):
    for name, content in files.items():
        (folder / f"{name}.txt").write_bytes(
            content.encode() if isinstance(content, str) else content
        )
    problems = []
    return Deck(str(folder), problems.append), problems


def deal(deck, count, category=0):
    return [deck.deal(category) for _ in range(count)]


def test_the_shipped_lists():
    lists = [path.read_text("utf-8").splitlines() for path in WORDS.iterdir()]
    everything = sum(lists, [])
    deck, problems = deck_of(WORDS)
    assert len(lists) >= 6 and min(map(len, lists)) >= 150
    assert deck.categories[0] == "Everything" and "Pop music" in deck.categories
    assert sorted(deal(deck, len(everything))) == sorted(set(everything)) and problems == []


@pytest.mark.parametrize(
    "saved",
    [
        *(LIST.encode(e) for e in ("utf-8", "utf-8-sig")),
        LIST.replace("\n", "\r\n\r\n \t"),
        LIST.replace("\n", "\r"),
        LIST + "\n" * 999 + LIST.replace("Café", "Café\xa0"),
    ],
    ids=range(5),
)
def test_lists_as_people_save_them_deal_each_entry_once_a_time_round(tmp_path, saved):
    deck, problems = deck_of(tmp_path, ours=saved)
    for _ in range(2):
        assert sorted(deal(deck, len(ENTRIES), 1)) == sorted(ENTRIES)
    assert problems == []


@given(st.sets(st.text("abé", min_size=1, max_size=60), min_size=2, max_size=40))
def test_no_entry_is_cut_lost_or_doubled_at_a_blocks_edge(tmp_path_factory, entries):
    deck, _ = deck_of(tmp_path_factory.mktemp("w"), a="\n".join(sorted(entries)))
    assert sorted(deal(deck, len(entries))) == sorted(entries)


def test_a_word_is_not_repeated_across_lists_or_changes_of_category(tmp_path):
    deck, _ = deck_of(tmp_path, a="One\nTwo\nThree", b="three\nFour")
    dealt = deal(deck, 2, 1) + deal(deck, 2, 0)
    assert sorted(word.lower() for word in dealt) == ["four", "one", "three", "two"]


def test_a_new_shuffle_does_not_open_with_the_word_on_show(tmp_path):
    dealt = deal(deck_of(tmp_path, a="One\nTwo")[0], 40)
    assert dealt == dealt[:2] * 20


def test_the_order_differs_with_each_power_on():
    orders = set()
    for seed in range(5):
        random.seed(seed)
        orders.add(tuple(deal(deck_of(WORDS)[0], 5, 1)))
    assert len(orders) == 5


def test_twenty_thousand_entries_play_without_being_read_whole(tmp_path):
    entries = [f"Entry number {number}" for number in range(20_000)]
    (tmp_path / "big.txt").write_text("\n".join(entries))
    reads = []

    class Watched(io.FileIO):
        def read(self, size):
            reads.append(size)
            return super().read(size)

    with mock.patch("builtins.open", Watched):
        deck, _ = deck_of(tmp_path)
        dealt = deal(deck, 20)
    assert 0 < min(reads) <= max(reads) < 300 and len(reads) < 50
    assert sorted(dealt + deal(deck, 19_980)) == sorted(entries)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", b"\xef\xbb\xbf\r\n", "it has no entries"),
        ("a.txt", b"\xc2\xa0\n", "it has no entries"),
        ("a.txt", b"{\\rtf1\\ansi", "not plain text"),
        ("a.txt", b"PK\x03\x04\x14\0\x06\0", "save it as UTF-8"),
        ("a.txt", b"x\n" * 500_001, "larger than the limit"),
        ("a.docx", b"Word", "ends in .txt"),
        ("a.csv", b"teapot,Home\nbagpipes,Music\n", "buzzer deploy --words FILE"),
        ("a.JSON", b'["teapot"]', "buzzer deploy --words FILE"),
        ("a.txt", b"teapot,Home,easy\nlighthouse,Places,hard\n", "has columns; name it .csv"),
        ("a.txt", b"Ours\n\nteapot;1\nlighthouse;2\nbagpipes;3\n", "has columns"),
        ("a.txt", b"teapot\tHome\r\nbagpipes\tMusic", "has columns"),
        ("a.txt", b'"teapot","Home"\n"bagpipes","Music"', "has columns"),
        ("a.txt", b'{\n  "teapot": [\n    "spout"\n  ]\n}\n', "is JSON; name it .json"),
        ("a.txt", b'\xef\xbb\xbf[ "teapot", "tractor" ]', "is JSON"),
        ("a.txt", b"teapot, lighthouse, paper boat, tractor", "one line; put one entry on each"),
        ("a.txt", b"teapot, " * 900 + b"\n", "buzzer deploy --words FILE"),
        ("a.txt", "Cat\r\n".encode("utf-16"), "run buzzer deploy, or save it as UTF-8"),
        ("a.txt", "Cat\n".encode("utf-16-be"), "run buzzer deploy, or save it as UTF-8"),
    ],
    ids=range(18),
)
def test_a_file_that_is_no_list_is_named_and_the_rest_play(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    (tmp_path / "._b.txt").write_bytes(b"\0\x05\x16\x07")
    deck, (problem,) = deck_of(tmp_path, b="Kazoo")
    assert name in problem and cause in problem
    assert (deck.categories, deck.deal(0)) == (["Everything", "b"], "Kazoo")
    assert survey(f"{tmp_path}/{name}") == ([], [problem])


@pytest.mark.parametrize(
    ("line", "most_reads"), [("Same", 70), ("x" * 61, 30), ("-", 30)], ids=range(3)
)
def test_no_search_keeps_the_board_busy_for_long(tmp_path, line, most_reads):
    deck, _ = deck_of(tmp_path, a=f"{line}\n" * 4000)
    for _ in range(3):
        with mock.patch("builtins.open", wraps=open) as opened:
            deck.deal(1)
        assert 0 < opened.call_count <= most_reads


def test_an_overlong_entry_is_named_and_control_codes_are_dropped(tmp_path):
    deck, problems = deck_of(tmp_path, a="x" * 900 + "\n\x1b[2JKazoo")
    assert set(deal(deck, 3)) == {"[2JKazoo"}
    assert len(problems) == 1 and "over 60 characters" in problems[0]


def test_a_list_that_is_deleted_in_mid_game_is_named(tmp_path):
    deck, problems = deck_of(tmp_path, a="One", b="Two")
    (tmp_path / "a.txt").unlink()
    assert set(deal(deck, 4)) == {"Two"} and "cannot be read" in problems[0]


@pytest.mark.parametrize("folder", ["", "missing"])
def test_no_lists_gets_a_message(tmp_path, folder):
    deck, (problem,) = deck_of(tmp_path / folder)
    assert "no word lists" in problem and deck.deal(0) == ""


ODD_BUT_CLEAN = [
    *("#1 hit", "Earth, Wind & Fire", '"Weird Al" Yankovic', "99 Red Balloons", "2.5 children"),
    *("Mission: Impossible", "20,000 Leagues", "*NSYNC", "-40 degrees", '"Tom" and "Jerry"'),
    *("Ready,steady", "[REC] 2", "Word", "007", "чайник", "茶", "¡Olé!"),
]
MARKED_UP = [
    ("**1. Pets**\ncat\n \n**Birds** \n\n- **emu**\n**hen**\nowl", ["cat", "emu", "hen", "owl"]),
    ("**cat**\n\n**dog**\n\n**emu**\n", ["cat", "dog", "emu"]),
    ("*Café*\n_dog_\n***emu***\n- *M*A*S*H*\n*NSYNC", ["Café", "dog", "emu", "M*A*S*H", "*NSYNC"]),
    ("*this* or *that*\ncat", ["*this* or *that*", "cat"]),
    ("cat\ndog\n---\nemu\n===\nhen", ["cat", "dog", "emu", "hen"]),
    ("====\nPets\n====\ncat\n\nQueen\n---\nQueen\n", ["cat", "Queen"]),
]


@pytest.mark.parametrize(
    ("saved", "entries"),
    [
        ("\n".join(ODD_BUT_CLEAN), ODD_BUT_CLEAN),
        ("Word\nExcel", ["Word", "Excel"]),
        ("Veni, vidi, vici\nReady, steady, go", ["Veni, vidi, vici", "Ready, steady, go"]),
        ('# Ours\n\nAnimals:\n1. otter\n2) heron\n- emu\n"yak"', ["otter", "heron", "emu", "yak"]),
        ("[Ours]\n// ours\n## A\n• **emu**\n- [ ] yak\n== B ==", ["emu", "yak"]),
        ("1.\temu\n2.\tyak\n•\tcat", ["emu", "yak", "cat"]),
        ("Animals\r\n=======\r\n\r\nCat\r\n\r\n---\r\nPets\r\n----\r\nDog", ["Cat", "Dog"]),
        ('Word\r\n"Earth,Wind"\r\n"The ""Boss"""\r\nCat', ["Earth,Wind", 'The "Boss"', "Cat"]),
        ("Name,,\r\nCat,,\r\nDog;;\r\n,,\r\n", ["Cat", "Dog"]),
        ('* * *\n…\n───\n🎉\n""\n\u200bCat\n"1. FC Köln"', ["Cat", "1. FC Köln"]),
        *MARKED_UP,
    ],
    ids=range(10 + len(MARKED_UP)),
)
def test_only_the_entries_are_dealt_and_surveyed(tmp_path, saved, entries):
    deck, problems = deck_of(tmp_path, a=saved)
    assert sorted(deal(deck, 2 * len(entries))) == sorted(2 * entries) and problems == []
    assert survey(f"{tmp_path}/a.txt") == (entries, [])


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_a_title_is_known_wherever_a_block_ends(tmp_path, end):
    lines = ["cat", "---", "dog", "", "Birds", "---", "emu", "", "**Fish**", "cod"]
    for length in range(60, 220):
        saved = end.join(["# " + "x" * length, *lines, "# " + "x" * 100])
        (tmp_path / "a.txt").write_bytes(saved.encode())
        assert survey(f"{tmp_path}/a.txt") == (["cat", "dog", "emu", "cod"], [])


@pytest.mark.parametrize(
    ("saved", "first", "cause"),
    [
        ("żółta\nCat\nłódź".encode("cp1250"), "Cat", "run buzzer deploy, or save it as UTF-8"),
        ("Cat\nCrème".encode("cp1252"), "Cat", "run buzzer deploy, or save it as UTF-8"),
        (b"x, " * 300 + b"\nCat", "Cat", "over 60 characters; shorten it"),
    ],
    ids=range(3),
)
def test_a_doubtful_line_is_named_once_and_the_list_plays(tmp_path, saved, first, cause):
    deck, problems = deck_of(tmp_path, a=saved)
    assert deal(deck, 9) == [first] * 9
    assert len(problems) == 1 and "a.txt" in problems[0] and cause in problems[0]
    assert survey(f"{tmp_path}/a.txt") == ([first], problems)


def test_a_list_of_nothing_but_headings_is_named_and_given_up(tmp_path):
    deck, problems = deck_of(tmp_path, a="# Ours\nAnimals:\n=====")
    assert deck.deal(0) == ""
    assert problems == [f"{tmp_path}/a.txt is skipped: it has no entries; write one on each line"]
    assert survey(f"{tmp_path}/a.txt") == ([], problems)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="Windows has no pipes in folders")
def test_a_pipe_a_device_and_a_folder_are_skipped(tmp_path):
    os.mkfifo(tmp_path / "pipe.txt")
    (tmp_path / "device.txt").symlink_to(os.devnull)
    (tmp_path / "folder.txt").mkdir()
    deck, problems = deck_of(tmp_path, a="Kazoo")
    assert deck.categories == ["Everything", "a"]
    assert ["not an ordinary file" in problem for problem in problems] == [True] * 3


def test_among_many_lists_each_is_opened_when_first_needed(tmp_path):
    deck_of(tmp_path, a="cat,1\ndog,2", **{f"b{n:02}": f"One {n}\nTwo {n}" for n in range(50)})
    with mock.patch("builtins.open", wraps=open) as opened:
        deck, problems = deck_of(tmp_path)
        assert len(deck.categories) == 51 and opened.call_count == 0
        assert deck.deal(2) in ("One 0", "Two 0")
    assert {call.args[0] for call in opened.call_args_list} == {f"{tmp_path}/b00.txt"}
    assert len(problems) == 1 and "b49.txt is skipped: the limit is 50 lists" in problems[0]
    assert all(word[:4] in ("One ", "Two ") for word in deal(deck, 5, category=1))
    assert len(problems) == 2 and "a.txt is skipped: it has columns" in problems[1]


def test_one_file_is_a_deck(tmp_path):
    deck_of(tmp_path, Ours="Kazoo", other="Tuba")
    deck, problems = deck_of(tmp_path / "Ours.txt")
    assert deck.categories == ["Everything", "Ours"]
    assert deal(deck, 3) == ["Kazoo"] * 3 and problems == []


def test_a_game_words_its_own_advice(tmp_path):
    problems = []
    deck = Deck(str(tmp_path), problems.append, "add names")
    assert deck.hand(40) == []
    assert problems == [f"no word lists in {tmp_path}/: add names"]


@pytest.mark.parametrize(("there_are", "count"), [(100, 40), (210, 200), (200, 200), (30, 40)])
def test_every_hand_is_full_all_different_and_as_new_as_can_be(tmp_path, there_are, count):
    names = [f"Name {number}" for number in range(there_are)]
    deck, _ = deck_of(tmp_path, a="\n".join(names), b="\n".join(names[:10]).upper())
    seen = set()
    for hands in range(1, 5):
        hand = [name.lower() for name in deck.hand(count)]
        seen.update(hand)
        assert len(hand) == len(set(hand)) == min(count, there_are)
        assert len(seen) == min(hands * count, there_are)


def test_a_board_with_little_room_deals_every_word_once_and_remembers_few(monkeypatch):
    monkeypatch.setattr("gc.mem_free", lambda: 26_000, raising=False)
    deck = Deck(str(WORDS), pytest.fail)
    count = sum(len(path.read_text("utf-8").splitlines()) for path in WORDS.iterdir())
    assert len({deck.deal(0) for _ in range(count)}) == count > 2500
    assert max(len(source.dealt) for source in deck._lists) == 120
