"""Writing a list on the set-up page, bringing a file in again, and what Chart Race then plays."""

import zipfile

import pygame
import pytest

from game.files import settings_file
from game.files.survey import survey
from host_sim import childrens_set, lists
from host_sim.play.setup import _field, _new_cards
from tests.host.drive import contents, lists_in, put
from tests.host.evening import RACE_PICKS, Hosted, home_with
from tests.host.set_up import ENTER, ESC, TAB, Host
from tests.host.test_playlists import BANDS, PLAYLIST
from tests.table import FAME, PHRASE, RACE

KIDS = {"Kids' classics", "Kids' films", "Kids' musicals", "Kids' pop", "Kids' TV"}
EASY_NAMES = {"Cartoons", "Screen heroes", "Stories and legends"}


@pytest.fixture
def home(tmp_path):
    return tmp_path / "party"


@pytest.fixture
def copy(monkeypatch):
    def copy(text):
        for module in (_field, _new_cards):
            monkeypatch.setattr(module, "clipboard", lambda: text)

    return copy


def stored(home, kind="words"):
    files = contents(home / kind)
    return {name: content.decode() for name, content in files.items()}


def ticked(host):
    games = {"words": PHRASE, "names": FAME, "artists": RACE, "prompts": RACE}
    return {kind: set(lists_in(host.saved(game), kind)) for kind, game in games.items()}


def easy_rule(host):
    return getattr(host.saved(RACE), "cards_to_win", 0)


def new_list(home, name="Family", **more):
    return Host(home, **more).click("Lists", "New list").type(name, ENTER)


def test_a_list_is_written_card_by_card_and_is_played(home):
    host = new_list(home).type("Gran", ENTER).type("[Rex]", TAB).type("Our dog", ENTER)
    assert "Family: 2 cards" in host.shown and "Family" in ticked(host)["words"]
    assert "in the list already" in host.type("gran", ENTER).news
    host.press(pygame.K_a, mod=pygame.KMOD_CTRL).type("Uncle Bo", ESC)
    assert stored(home) == {
        "Family.txt": 'Gran\n"[Rex]"\nUncle Bo\n',
        "Family.notes": "[Rex] = Our dog\n",
    }
    assert {"Uncle Bo", "Add a card"} < set(host.shown)


def test_a_new_list_needs_a_free_name_and_is_not_saved_without_a_card(home):
    assert "already a list called animals" in new_list(home, "animals").news
    assert "Type a name" in new_list(home, " ").news
    assert "secret names" in new_list(home, "guests", game=FAME).news
    assert "New list" in new_list(home).click("Done").shown and not home.exists()


@pytest.mark.parametrize(
    "text", ["Gran\r\n\r\nRex = Our dog\r\nBo\r\n", "Gran\t\nRex\tOur dog\nBo\t"]
)
def test_many_lines_are_pasted_at_once_with_their_notes(home, copy, text):
    copy(text)
    host = new_list(home).press(pygame.K_v, mod=pygame.KMOD_CTRL)
    while "Done" in host.shown:
        host.click("Done")
    assert host.click("Add to Family").news == "Added 3 cards"
    assert stored(home) == {
        "Family.txt": "Gran\nRex\nBo\n",
        "Family.notes": "Rex = Our dog\n",
    }


def test_a_paste_that_is_empty_or_too_large_is_refused(home, copy):
    copy(" ")
    assert "nothing to paste" in new_list(home).click("Paste lines").news
    copy("a card\n" * 200_000)
    assert "larger than the limit" in new_list(home).click("Paste lines").news


def test_a_card_added_to_one_of_our_lists_joins_its_others(home):
    host = Host(home).click("Lists", "View", "Add a card").type("Yodelling twice", ENTER)
    cards = lists_in(host.saved(PHRASE), "words")["Actions"]
    assert "Yodelling twice" in cards and len(cards) > 150


def test_a_ninth_list_of_artists_is_written_but_not_ticked(home):
    before = ticked(Host(home))
    host = new_list(home, "Jazz", game=RACE).type("Ella", ENTER)
    assert "takes 8 lists, so untick one to play Jazz" in host.news
    assert ticked(host) == before and host.warned == []


@pytest.fixture
def again(home, tmp_path):
    """A list is brought in, and a typo fixed on the page. Then the file is edited and dropped."""
    file = put(tmp_path, {"Family.txt": b"Gradnma\nRex\nBo"}) / "Family.txt"
    host = Host(home).drop(file).click("Play only this")
    host.page._lists.show_cards("Family")
    host.click("Gradnma").type("Grandma", TAB).type("Mum's mum", ENTER).click("Done")
    file.write_text("Gradnma\nRex\nCy")
    return Host(home).drop(file).click("Add to Catch Phrase")


FIXED = {"Family.txt": "Grandma\nRex\nBo\n", "Family.notes": "Grandma = Mum's mum\n"}


@pytest.mark.parametrize(
    ("answer", "files"),
    [
        ("Merge", FIXED | {"Family.txt": "Grandma\nRex\nBo\nCy\n"}),
        ("Replace", {"Family.txt": "Gradnma\nRex\nCy\n"}),
    ],
)
def test_a_second_import_merges_or_replaces_and_can_be_undone(home, again, answer, files):
    assert "You already have Family" in again.shown and stored(home) == FIXED
    again.click(answer)
    assert stored(home) == files and ticked(again)["words"] == {"Family"}
    assert contents(home)["set-aside/Family.txt"] == b"Grandma\nRex\nBo\n"
    again.click("Undo: Family")
    assert stored(home) == FIXED and ticked(again)["words"] == {"Family"}


def test_a_second_import_that_is_cancelled_changes_nothing(home, again):
    before = contents(home)
    again.press(ESC)
    assert contents(home) == before


def test_a_file_never_replaces_one_of_our_lists(home, tmp_path):
    file = put(tmp_path, {"Jobs.txt": b"Spy"}) / "Jobs.txt"
    Host(home).drop(file).press(ENTER).drop(file).press(ENTER)
    assert stored(home) == {"Jobs 2.txt": "Spy\n"}


def test_add_leaves_the_ticks_and_asks_if_there_would_be_too_many(home, tmp_path):
    file = put(tmp_path, {"a.csv": PLAYLIST}) / "a.csv"
    ours = ticked(Host(home))["artists"]
    host = Host(home, game=RACE).drop(file).click("Add to Chart Race")
    assert "Chart Race takes 8 lists, and that makes 11" in host.shown and not home.exists()
    assert ticked(host.click("Add it unticked"))["artists"] == ours and host.warned == []
    host.click("1960s", "1970s", "1980s").drop(file).click("Add to Chart Race")
    added = {"Our 1970s", "Our 1980s", "Our 1990s"}
    assert ticked(host)["artists"] == ours - {"1960s", "1970s", "1980s"} | added


def test_undoing_an_import_takes_its_lists_away_and_restores_the_ticks(home, tmp_path):
    before = ticked(Host(home))
    host = Host(home, game=RACE).drop(put(tmp_path, {"a.csv": PLAYLIST}) / "a.csv")
    host.click("Play only this", "Undo: Our 1970s, Our 1980s, Our 1990s")
    assert (ticked(host), easy_rule(host), stored(home, "artists")) == (before, 0, {})


@pytest.mark.parametrize(
    ("years", "sizes"),
    [
        ([1955] + [1971] * 5 + [1984] * 6, {"Our 1950s to 1970s": 6, "Our 1980s": 6}),
        ([1971] * 11 + [2020], {"A to F": 6, "G to Z": 6}),
    ],
)
def test_a_dropped_playlist_makes_no_category_of_one_card(home, tmp_path, years, sizes):
    rows = [f"{band},Song,{year}" for band, year in zip(BANDS, years, strict=True)]
    file = put(tmp_path, {"a.csv": "\n".join(["Artist,Title,Year", *rows]).encode()}) / "a.csv"
    host = Host(home, game=RACE).drop(file).click("Play only this")
    dealt = lists_in(host.saved(RACE), "artists")
    assert {name: len(cards) for name, cards in dealt.items()} == sizes


def test_fewer_than_five_categories_turn_the_easy_rule_on_and_five_turn_it_off(home):
    host = Host(home, game=RACE).click("Lists", "1960s", "1970s", "1980s")
    assert easy_rule(host) == 0
    assert "With only 4 categories, the first team to 10 cards wins" in host.click("1990s").news
    assert easy_rule(host) == 10
    host = Host(home, game=RACE).click("Lists", "1990s")
    assert "easy rule is off again" in host.news and easy_rule(host) == 0


def test_an_easy_rule_that_the_host_set_stays(home):
    host = Host(home_with(home, cards_to_win=10), game=RACE)
    host.click("Lists", "1960s", "1970s", "1980s", "1990s", "1990s")
    assert easy_rule(host) == 10


@pytest.mark.parametrize(("settings", "needed"), [({}, 9), ({"cards_to_win": 10}, 0)])
def test_under_the_easy_rule_no_card_is_shown_as_needed(home, settings, needed):
    options = Hosted(home_with(home, **settings), RACE, RACE_PICKS[:4]).stage.options
    assert (len(options), sum(option.flagged for option in options)) == (9, needed)


def test_with_children_is_one_switch_and_turning_it_off_restores_the_choice(home):
    files = {"names/Ours.txt": "Uncle Bob", "words/Mots.txt": "Chat", "artists/Rap.txt": "Rude"}
    host = Host(home_with(home, files=files, lists="History, Ours, Mots, Rap, 1960s"))
    before = ticked(host)
    host.click("With children")
    assert ticked(host) == {
        "words": {"Mots"},
        "names": EASY_NAMES | {"Ours"},
        "artists": KIDS,
        "prompts": {"In the title", "In the words"},
    }
    assert host.saved().round1_skips and easy_rule(host) == 0
    host = Host(home).click("With children")
    assert ticked(host) == before and not host.saved().round1_skips


def test_the_childrens_set_is_large_enough_and_every_card_has_a_song():
    cards = []
    for name in KIDS:
        path = childrens_set.FOLDER / f"{name}.txt"
        entries, problems = survey(str(path))
        notes, more_problems = lists.read_notes(str(path.with_suffix(".notes")), entries)
        assert (len(notes), problems + more_problems) == (len(entries), [])
        cards += entries
    assert len(set(cards)) == len(cards) >= 120


def test_the_childrens_set_is_never_dealt_otherwise_even_once_it_is_edited(home):
    host = Host(home, game=RACE).click("With children", "Lists")
    host.page._lists.show_cards("Kids' TV")
    host.click("Add a card").type("Clangers", ENTER)
    assert "Clangers" in lists_in(host.saved(RACE), "artists")["Kids' TV"]
    host = Host(home, game=RACE).click("With children", "Lists")
    assert not KIDS & (ticked(host)["artists"] | set(host.shown)) and host.saved().lists == ()


@pytest.mark.parametrize(
    "way_out", [["Empty the hat", "Yes, take them out"], ["Play only these names"]]
)
def test_with_children_the_adult_names_do_not_come_back_when_the_guests_go(home, way_out):
    host = Host(home).click("Famous names").type("Gran", ENTER).click("Play only these names")
    host.click("Players", "With children", "Famous names", *way_out)
    assert ticked(host)["names"] - {"Guests"} == EASY_NAMES
    assert len(ticked(host.click("Players", "With children"))["names"] - {"Guests"}) == 6


def test_a_buzzer_has_the_childrens_set_only_while_the_party_does(home, drive, deploy, buzzer):
    Host(home).click("With children")
    deploy(drive, "--party", home)
    assert set(settings_file.load(str(drive)).lists) > KIDS
    assert "All is well" in buzzer("doctor", drive) and (drive / "artists/Kids' TV.notes").exists()
    Host(home).click("With children")
    deploy(drive, "--party", home)
    settings = settings_file.load(str(drive))
    assert (settings.lists, settings.round1_skips) == ((), False)
    assert not list(drive.glob("artists/Kids*")) and "All is well" in buzzer("doctor", drive)


def test_the_childrens_set_goes_even_if_the_earlier_lists_have_gone(home):
    files = {"artists/Rap.txt": "Rude", "artists/Ska.txt": "Boy"}
    host = Host(home_with(home, files=files, lists="Rap, Ska")).click("With children")
    for name in files:
        (home / name).unlink()
    artists = ticked(Host(home).click("With children"))["artists"]
    assert len(artists) == 8 and not artists & KIDS and host.warned == []


def test_a_zip_has_the_childrens_set_and_lists_that_chart_race_can_play(home, tmp_path, deploy):
    put(home, {"artists/Jazz.txt": b"Ella"})

    def zipped():
        deploy("--zip", tmp_path / "a.zip", "--party", home)
        with zipfile.ZipFile(tmp_path / "a.zip") as archive:
            return archive.namelist(), settings_file.parse(archive.read("settings.toml"), "").lists

    files, names = zipped()
    assert len(names) == 8 and "Jazz" in names and "artists/Kids' TV.txt" not in files
    Host(home).click("With children")
    files, names = zipped()
    assert set(names) > KIDS and "artists/Kids' TV.txt" in files
