"""Lists on the set-up page: viewed, fixed, deleted and brought back; and playlists everywhere."""

import zipfile

import pygame
import pytest

from game.files import settings_file
from game.files.deck import Deck
from host_sim.party import Party, saved_lists
from tests.host.drive import contents, lists_in, put
from tests.host.set_up import ENTER, ESC, Host
from tests.host.test_exporters import DECADES, WITH_YEARS
from tests.table import FAME, RACE

PETS = {
    "words/Pets.txt": b"# Ours\r\n\r\n- cat\r\n- dgo\r\n- emu\r\n",
    "words/Pets.notes": b"# Hints\r\ndgo = It barks\r\nemu = It runs\r\n",
    "settings.toml": b'BUZZER_LISTS = "Pets"\n',
}
FIRST = WITH_YEARS["de.csv"].encode()
SECOND = b"Artist,Title,Year\nThe Foxes,Den,1983\nThe Gnus,Herd,2012\nThe Eels,Wriggle,1985\n"


@pytest.fixture(autouse=True)
def home(tmp_path):
    yield tmp_path / "party"
    pygame.quit()


def view(host, name):
    """Presses the View button beside a list's tick."""
    widgets = host.click("Lists").page._widgets()
    tick = next(widget for widget in widgets if widget.text == name)
    (button,) = [w for w in widgets if w.text == "View" and w.box.colliderect(tick.box.move(9, 0))]
    button.press()
    return host.post()


def played(home, kind):
    return lists_in(Party(home).settings(), kind)


def test_a_card_and_its_note_are_fixed_and_no_other_line_changes(home):
    host = view(Host(put(home, PETS)), "Pets")
    assert {"Pets: 3 cards", "cat", "dgo", "emu"} < set(host.shown)
    host.reach("dgo").type("dog", ENTER).type("It wags", ENTER).press(ENTER)
    assert "dog" in host.shown and "dgo" not in host.shown
    (home / ".evening.sqlite").unlink()  # It remembers the fix, for when the file comes again.
    assert contents(home) == PETS | {
        "words/Pets.txt": b"# Ours\r\n\r\n- cat\r\ndog\r\n- emu\r\n",
        "words/Pets.notes": b"# Hints\r\ndog = It wags\r\nemu = It runs\r\n",
    }


def test_a_note_or_a_card_is_removed_but_never_the_last_card(home):
    host = view(Host(put(home, PETS)), "Pets")
    host.click("emu", "It runs").press(pygame.K_BACKSPACE, ESC)
    assert contents(home)["words/Pets.notes"] == b"# Hints\r\ndgo = It barks\r\n"
    host.click("dgo", "Remove the card", "cat", "Remove the card", "emu", "Remove the card")
    assert host.news == "That is its last card; delete the list instead"
    assert played(home, "words") == {"Pets": ["emu"]}
    assert contents(home)["words/Pets.notes"] == b"# Hints\r\n"


@pytest.mark.parametrize(("typed", "cause"), [("CAT", "in the list already"), (" ", "be empty")])
def test_a_fix_that_would_lose_a_card_is_refused(home, typed, cause):
    host = view(Host(put(home, PETS)), "Pets").click("dgo").type(typed, ENTER)
    assert cause in host.news and contents(home) == PETS


def test_a_card_is_found_among_many_and_our_list_is_changed_in_a_copy(home):
    host = view(Host(home, game=RACE), "1980s").type("a-h")
    assert "A-ha" in host.shown and "Toto" not in host.shown
    host.click("A-ha").type("a-ha", ENTER, ESC)
    cards = saved_lists.cards(Party(home), "artists", "1980s")
    assert "a-ha" in cards and "Toto" in cards and cards.notes["a-ha"].startswith("Take On Me")
    host.click("Restore ours")
    assert "A-ha" in played(home, "artists")["1980s"] and len(played(home, "artists")) == 8


def test_a_deleted_list_is_set_aside_and_undo_brings_it_back_ticked(home):
    host = view(Host(put(home, PETS)), "Pets").click("Delete the list")
    assert "Pets" not in host.shown and "Animals" in played(home, "words")
    assert contents(home)["set-aside/Pets.txt"] == PETS["words/Pets.txt"]
    host.reach("Undo: Pets")
    assert contents(home) == PETS and "Undo: Pets" not in host.shown


def test_a_change_to_a_table_in_the_folder_keeps_its_other_lists_and_the_original(home):
    host = view(Host(put(home, {"artists/Mine.csv": FIRST}), game=RACE), "1990s")
    host.click("Jay-Bee", "Remove the card")
    assert played(home, "artists") == DECADES | {"1990s": ["Otto Quay", "Nina Pell"]}
    assert contents(home)["set-aside/Mine.csv"] == FIRST


def test_the_guests_names_cannot_be_viewed(home):
    host = Host(put(home, {"names/Guests.txt": b"Cher"}), game=FAME).click("Lists")
    with pytest.raises(ValueError, match="not enough values"):
        view(host, "Guests")


@pytest.mark.parametrize(
    ("typed", "left"),
    [(["Chre"], []), (["Elvis", "Chre"], ["Elvis"]), (["Elvis", "ELVIS"], ["Elvis"])],
)
def test_a_guest_takes_back_a_name_unseen_and_types_it_again(home, typed, left):
    host = Host(home).click("Famous names")
    for name in typed:
        host.type(name, ENTER)
    host.reach("Oops: type that name again")
    assert not {*typed, "Oops: type that name again"} & set(host.shown)
    assert str(len(left)) in host.shown
    host.type("Cher", ENTER)
    assert played(home, "names")["Guests"] == [*left, "Cher"]


def test_after_a_drop_one_press_plays_only_the_new_list(home, tmp_path):
    path = put(tmp_path, {"Mots.txt": "phare\nécureuil".encode()}) / "Mots.txt"
    Host(home).drop(path).click("Play only this")
    assert played(home, "words") == {"Mots": ["phare", "écureuil"]}


def test_two_playlists_that_are_dropped_together_join_by_decade(home, tmp_path):
    more = b"Artist,Title,Year\nThe Foxes,A,1981\nThe Gnus,B,1982\nThe Hens,C,1983"
    put(tmp_path, {"a.csv": FIRST, "b.csv": more + b"\nImp,D,2011\nJay,E,2012\nKea,F,2013"})
    host = Host(home, game="top-of-the-pops").drop(tmp_path / "a.csv").drop(tmp_path / "b.csv")
    host.click("Play only this", "Add to Chart Race", "Merge")
    assert played(home, "artists") == {
        "Our 1980s": [
            "Ash, Oak & Elm",
            "Mira Völk",
            "The Eels",
            "The Foxes",
            "The Gnus",
            "The Hens",
        ],
        "Our 1990s": ["Otto Quay", "Nina Pell", "Jay-Bee"],
        "Our 2000s": ["Koi Pond", "Yak Attack", "Zed Ample"],
        "Our 2010s": ["Imp", "Jay", "Kea"],
    }


@pytest.mark.parametrize("command", ["play", "run", "deploy"])
def test_with_no_game_chosen_two_playlists_are_chart_races_artists(
    tmp_path, buzzer, drive, monkeypatch, command
):
    put(tmp_path, {"a.csv": FIRST, "b.csv": SECOND, "taps": b"1 tap"})
    started = []
    monkeypatch.setattr("host_sim.play.launch.play", lambda *given: not started.append(given[:2]))
    monkeypatch.setattr(
        "host_sim.scripts.runner.ScriptHal.play", lambda _, *given: started.append(given)
    )
    target = {"play": [], "run": [tmp_path / "taps"], "deploy": [drive]}[command]
    buzzer(command, *target, "--words", tmp_path / "a.csv", "--words", tmp_path / "b.csv")
    if command == "deploy":
        settings = settings_file.read(str(drive / "settings.toml"))
        settings.artists_folder = str(drive / "artists")
    else:
        ((game, settings),) = started
        assert game == RACE
    joined = {"1980s": [*DECADES["1980s"], "The Foxes"], "2010s": ["The Gnus"]}
    assert lists_in(settings, "artists") == DECADES | joined


def test_deploy_gives_a_list_to_the_game_that_is_named(tmp_path, drive, deploy):
    put(tmp_path, {"a.csv": FIRST, "b.txt": b"Cher"})
    deploy(drive, "--game", "catch-phrase", "--words", tmp_path / "a.csv")
    deploy(drive, "--game", FAME, "--words", tmp_path / "b.txt")
    assert contents(drive)["words/a.txt"].startswith(b"Tin Halo\n")
    assert contents(drive)["names/b.txt"] == b"Cher\n"
    deploy(drive, "--game", RACE, "--words", put(tmp_path, {"words/c.txt": b"cat"}) / "words/c.txt")
    assert contents(drive)["words/c.txt"] == b"cat\n"


def test_a_list_that_replaces_ours_never_has_our_notes(tmp_path, drive, deploy, buzzer):
    ours = put(tmp_path / "ours", {"artists/1980s.txt": b"Toto\nA-ha"})
    deploy(drive)
    for words in (["--words", ours], []):
        deploy(drive, *words)
        assert Deck(str(drive / "artists"), pytest.fail, only=["1980s"]).note("Toto") == ""
    assert "All is well" in buzzer("doctor", drive)
    deploy("--zip", tmp_path / "a.zip", "--words", ours)
    assert b"Toto" not in zipfile.ZipFile(tmp_path / "a.zip").read("artists/1980s.notes")
    assert "1980s.notes" not in Party(ours).settings().disk.folders["artists"]
