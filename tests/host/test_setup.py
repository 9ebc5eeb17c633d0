"""The set-up page is driven by events, and then its party folder is read back and played."""

import os
import random
import tempfile

import pygame
import pytest

from game import games
from host_sim.party import saved_lists
from host_sim.play.setup._page import SetUpPage
from host_sim.play.setup._widgets import Button
from tests.host.drive import contents, lists_in, put
from tests.host.set_up import ENTER, ESC, NEXT, TAB, Host

CLOSE = pygame.Event(pygame.QUIT)
FORM = b"Timestamp,Film,Pet\n1/1/2020,Jaws,Rex\n2/1/2020,Up,Tom\n3/1/2020,Big," + b"x" * 99


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(games, "own_places", [])
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    yield tmp_path / "party"
    pygame.quit()


def dealt(host, kind):
    """The lists that a game would open."""
    return list(lists_in(host.party.settings(), kind))


def test_a_look_saves_nothing(home):
    host = Host(home).press(*[NEXT] * 6, ESC)
    assert host.page.done and not host.page.changed and not home.exists()


@pytest.mark.parametrize("way", [Host.click, Host.reach])
def test_teams_and_guests_are_set_up_and_played(home, buzzer, drive, tmp_path, way):
    put(home, {"settings.toml": b'\xef\xbb\xbf# Ours\r\nWIFI = "x"\r\n'})
    host = way(Host(home, (800, 600)), "Teams", "3").press(*[TAB] * 4)
    host.type('<b>"Zoë" #1', ENTER).type("Blues", ENTER).type("Greens")
    way(host, "Rules").press(*[TAB] * 4).type("5")
    way(host, "Famous names").type("Aunt Flo", ENTER).type("Name", ENTER)
    way(host, "Play only these names", "Play  ›")
    assert host.page.done and host.page.changed
    assert host.saved().team_names[:3] == ['<b>"Zoë" #1', "Blues", "Greens"]
    assert (home / "settings.toml").read_bytes().startswith(b'# Ours\r\nWIFI = "x"\r\n')
    put(tmp_path, {"taps": b"1 tap\n2 tap\n15 tap\n30 tap\n31 end"})
    said = buzzer("run", tmp_path / "taps", "--party", home, "--game", "deck-of-fame", "--json")
    assert "Aunt Flo" in said and '"Name"' in said and '"team": 3' in said
    assert "Warning" not in buzzer("deploy", drive, "--party", home, "--source")
    assert b"Aunt Flo" in contents(drive)["names/Guests.txt"]


def test_times_and_the_easy_rule(home):
    host = Host(home).click("Rules", "+").press(TAB).type("45", ENTER)
    host.click("").type("4", ENTER)
    saved = host.saved("chart-race")
    assert (saved.battle_seconds, saved.artist_seconds, saved.cards_to_win) == (20, 45, 4)
    Host(home).click("Rules", "4").press(pygame.K_BACKSPACE).click("−").press(ESC)
    assert "CARDS" not in (home / "settings.toml").read_text()
    assert host.saved().battle_seconds == 15


def test_the_easy_rule_is_switched_on_at_ten_cards(home):
    host = Host(home).click("Rules")
    pluses = [widget for widget in host.page._widgets() if widget.text == "+"]
    pluses[-1].press()
    assert host.saved("chart-race").cards_to_win == 10
    assert "Seconds for three artists" in host.shown


@pytest.mark.parametrize("typed", ["0", "3601", "1.5", "-1", "ten", "²"])
def test_a_bad_time_is_named_and_holds_the_page_once(home, typed):
    host = Host(home).press(NEXT, NEXT).type(typed).press(NEXT, ESC)
    assert f'battle must be a whole number from 1 to 3600, not "{typed}"' in host.news
    assert not host.page.done and typed in host.shown
    assert host.press(ESC).page.done and host.saved().battle_seconds == 15


def test_a_name_is_edited_and_a_bad_one_is_named(home):
    host = (
        Host(home)
        .click("Teams", "")
        .type("Rds")
        .press(pygame.K_LEFT, pygame.K_LEFT)
        .type("e", ENTER)
    )
    assert "already called reds" in host.type("reds", ENTER).news
    assert not host.type("\\", ENTER).news and host.saved().team_names[1] == "reds\\"
    host.click("reds\\")
    assert "only 20" in host.press(pygame.K_a, mod=pygame.KMOD_LCTRL).type("x" * 21).news
    assert host.press(ESC).saved().team_names[:2] == ["Reds", "x" * 20]


@pytest.mark.parametrize("leave", [lambda host: host.press(ESC), lambda host: host.post(CLOSE)])
def test_leaving_keeps_what_is_half_typed_and_ends_text_input(home, monkeypatch, leave):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    host = leave(Host(home).click("Teams", "").type("Reds"))
    assert host.page.done and host.saved().team_names[0] == "Reds"
    assert calls[-2:] == ["on", "off"] and pygame.key.get_repeat() == (0, 0)
    leave(Host(home).click("Famous names").type("Cher"))
    assert saved_lists.cards(host.party, "names", "Guests") == ["Cher"]


def test_a_folder_that_cannot_be_written_gives_way_to_a_spare(home):
    put(home, {"names": b"in the way", "words/Pets.txt": b"cat", "settings.toml": b"A = 1\n"})
    host = Host(home).click("Famous names").type("Cher", ENTER).click("Teams", "3")
    spare = host.party.folder.path
    assert "cannot write" in host.warned[-1] and f"--party {spare}" in host.warned[-1]
    assert contents(spare) == {
        "names/Guests.txt": b"Cher\n",
        "words/Pets.txt": b"cat",
        "settings.toml": b"A = 1\nBUZZER_TEAMS = 3\n",
    }


def test_a_settings_file_that_wins_or_is_broken_is_named(home, tmp_path):
    put(tmp_path, {"given": b"BUZZER_TEAMS = 4"})
    host = Host(home, settings=tmp_path / "given").click("Teams", "3")
    assert "--settings" in host.news and not host.page.changed
    put(home, {"settings.toml": b"BUZZER_VOLUME = loud"})
    host.page = SetUpPage(host.party, host.controls)
    assert "BUZZER_VOLUME" in host.news
    assert "Cher" not in host.click("Famous names").type("Cher", ENTER).shown


def test_a_duplicate_looks_like_any_other_name(home, tmp_path):
    frames = []
    for second in ("CHER", "Elvis"):
        host = Host(home).click("Famous names").type("Cher", ENTER).type(second, ENTER)
        frames.append(pygame.image.tobytes(host.surface, "RGB"))
        assert "2" in host.shown
        assert len(saved_lists.cards(host.party, "names", "Guests")) == len(frames)
        host.click("Play only these names", "Empty the hat", "Yes, take them out")
        assert host.saved().lists == () and not list((home / "names").iterdir())
    assert frames[0] == frames[1]


def test_guests_join_the_lists_that_were_chosen_and_a_file_of_theirs(home):
    host = (
        Host(home)
        .click("Lists", "Deck of Fame", "None", "Music", "Famous names")
        .type("Cher", ENTER)
    )
    assert dealt(host, "names") == ["Guests", "Music"]
    put(home, {"names/Guests.txt": b"\xef\xbb\xbfCher\r\n\r\nElvis"})
    host = Host(home).click("Famous names").type("Pele", ENTER)
    assert saved_lists.cards(host.party, "names", "Guests") == ["Cher", "Elvis", "Pele"]
    put(home, {"names/Guests.txt": b"PK\3\4\0\0"})
    assert "save it as UTF-8" in Host(home).click("Famous names").type("Pele", ENTER).news


@pytest.mark.parametrize(
    ("before", "added"),
    [
        (b"# Ours\n\nFamily\n======\n- Cher\n// Elvis", b"\nZo\xc3\xab\n"),
        (b"\xef\xbb\xbfAunts:\r\nCher\r\n", b"Zo\xc3\xab\r\n"),
        ("# Ours\r\nCher".encode("utf-16"), "\r\nZoë\r\n".encode("utf-16-le")),
        (b"# Nobody yet\n", b"Zo\xc3\xab\n"),
        (b"", b"Zo\xc3\xab\n"),
        ("# Ours\nzoë\n".encode(), b""),
    ],
)
def test_a_guests_name_adds_one_line_and_changes_no_other(home, before, added):
    put(home, {"names/Guests.txt": before})
    assert "in the hat" in Host(home).click("Famous names").type("Zoë", ENTER).news
    assert contents(home)["names/Guests.txt"] == before + added


def test_a_file_that_stays_busy_is_named_and_the_party_stays_in_its_folder(home, monkeypatch):
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    host, replace, refusals = Host(home), os.replace, [PermissionError()] * 3

    def scanned(*paths):
        if refusals:
            raise refusals.pop()
        replace(*paths)

    monkeypatch.setattr(os, "replace", scanned)
    assert host.click("Teams", "3").saved().teams == 3
    refusals += [PermissionError()] * 99
    assert "another program has it open" in host.click("4").news
    assert host.party.folder.path == home and contents(home) == {
        "settings.toml": b"BUZZER_TEAMS = 3\n"
    }


TABOO = b"""from game.catch_phrase import CatchPhrase

class Taboo(CatchPhrase):
    title = "Taboo"
    own_settings = {"word_seconds": (15, 1, 3600), "skips": (2, 1, 9), "lives": (3, 1, 9)}
    setting_labels = {"skips": "Skips in a turn"}
    deals_from = ("own",)

GAME = Taboo
"""


def test_a_game_of_the_users_has_its_settings_and_lists_on_the_page(home, tmp_path):
    put(home, {"my_games/taboo.py": TABOO, "my_games/taboo/Easy.txt": b"cat"})
    host = Host(home).click("Rules")
    assert "Skips in a turn" in host.shown and "Catch Phrase, Taboo" in host.shown
    host.click("2").type("5", ENTER).click("Page 1 of 2  ›")
    assert "Lives" in host.shown and host.saved("taboo").skips == 5
    host.drop(put(tmp_path, {"Hard.txt": b"gnu"}) / "Hard.txt").click(
        "Taboo", "Add to Taboo", "Easy"
    )
    assert contents(home)["my_games/taboo/Hard.txt"] == b"gnu\n"
    assert host.saved("taboo").lists == ("Hard",)


def test_a_game_from_elsewhere_joins_the_party_that_has_its_setting(home, tmp_path):
    put(tmp_path, {"taboo.py": TABOO, "taboo/Easy.txt": b"cat"})
    host = Host(home, game=str(tmp_path / "taboo.py")).click("Rules", "2").type("5", ENTER)
    assert "is copied to" in host.warned[-1] and host.saved("taboo").skips == 5
    assert contents(home)["my_games/taboo/Easy.txt"] == b"cat"


def test_a_choice_in_one_folder_leaves_a_namesakes_folder_whole(home):
    put(home, {"words/Music.txt": b"drum", "words/Rock, pop.txt": b"riff"})
    host = Host(home)
    names = dealt(host, "names")
    host.reach("Lists", "None", "Music", "Rock, pop")
    assert dealt(host, "words") == ["Music", "Rock, pop"] and dealt(host, "names") == names
    host.click("Deck of Fame", "History")
    assert "Catch Phrase has a list called Music too" in host.click("Music").news
    assert dealt(host, "words") == ["Rock, pop"] and "Music" not in dealt(host, "names")
    assert host.click("All", "Catch Phrase", "All").saved().lists == ()


def test_a_namesake_never_leaves_another_folder_with_nothing(home):
    put(home, {"words/Music.txt": b"drum"})
    host = Host(home).click("Lists", "None", "Music", "Deck of Fame", "History", "Music")
    assert "they go together" in host.news
    assert dealt(host, "words") == ["Music"] and "Music" in dealt(host, "names")


def test_chart_race_keeps_to_its_limits(home, tmp_path):
    host = Host(home).drop(put(tmp_path, {"Jazz.txt": b"Ella"}) / "Jazz.txt")
    host.click("Chart Race", "Add to Chart Race")
    assert "Chart Race takes 8 lists, and that makes 9" in host.shown
    assert (
        "Untick others" in host.click("Add it unticked").news and len(dealt(host, "artists")) == 8
    )
    assert "takes 2 to 8" in host.click("Jazz").news and "Jazz" not in dealt(host, "artists")
    assert not host.click("None", "Jazz", "Teams").press(ESC).page.done
    assert host.click("1960s").press(ESC).page.done and dealt(host, "artists") == ["1960s", "Jazz"]


def test_the_last_of_50_lists_is_reached(home):
    put(home, {f"words/Z{number:02}.txt": b"cat" for number in range(40)})
    host = Host(home).click("Lists", "None", *(f"Page {page} of 5  ›" for page in "1234"))
    assert dealt(host.reach("Z39"), "words") == ["Z39"]


def test_a_dropped_table_shows_its_cards_and_lets_the_host_change_their_column(home, tmp_path):
    path = put(tmp_path, {"Form.csv": FORM}) / "Form.csv"
    host = Host(home).click("Lists", "None", "Jobs").drop(path)
    assert {"Which column holds the entries?", "Jaws, Up, Big", "Film", "Pet"} < set(host.shown)
    host.reach("Done")
    assert {"Card: Film", "Jaws", "Up", "Big"} < set(host.shown)
    assert "Jaws, Up, Big" in host.reach("Card: Film").shown
    assert "Tick a column" in host.reach("Film", "Done").news
    host.reach("Pet", "Done")
    assert any(text.startswith("Form.csv: left out 1 line of over") for text in host.shown)
    host.reach("Add to Catch Phrase")
    assert contents(home)["words/Form.txt"] == b"Rex\nTom\n"
    assert dealt(host, "words") == ["Form", "Jobs"]


def test_several_files_wait_their_turn_and_a_path_can_be_typed(home, tmp_path):
    put(tmp_path, {"a.txt": b"ant", "b.txt": b"bee", "c.docx": b"PK\3\4"})
    host = Host(home).drop(tmp_path / "a.txt").drop(tmp_path / "c.docx")
    assert "c.docx" in host.news
    host.drop(tmp_path / "b.txt").press(ESC).click("Deck of Fame", "Add to Deck of Fame")
    assert not host.page.done and contents(home) == {"names/b.txt": b"bee\n"}
    assert "no such file" in host.reach("").press(TAB).click("").type("nowhere", ENTER).news
    host.press(pygame.K_a, mod=pygame.KMOD_LCTRL).type(f'"{tmp_path / "a.txt"}"', ENTER, ENTER)
    assert contents(home)["names/a.txt"] == b"ant\n"


def test_a_key_is_given_a_role_and_a_command_is_not(home):
    host = Host(home).click("Buttons").press(pygame.K_DOWN, pygame.K_DOWN, ENTER, pygame.K_p)
    assert "P is a command" in host.news
    assert host.press(TAB).news == "Tab is now: Team 1" and host.page.changed
    assert not host.press(ENTER, ESC).page.done
    assert Host(home).controls.key_name(2) == "Tab"
    Host(home).click("Buttons", "Back to the usual")
    assert Host(home).controls.key_name(2) == "A"


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_pressed_the_folder_can_be_played(home, tmp_path, seed):
    put(home, {"words/Music.txt": b"drum", "artists/Music.txt": b"Cher", "names/Jobs.txt": b"Bob"})
    put(tmp_path, {"Form.csv": FORM})
    keys = [TAB, ENTER, NEXT, pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_BACKSPACE]
    chance = random.Random(seed)
    host = Host(home, (320, 180)).click("Lists", "Chart Race", "1960s")
    for _ in range(120):
        if host.page.done:
            host = Host(home, (320, 180))
        buttons = [one.text for one in host.page._widgets() if isinstance(one, Button)]
        if (deed := chance.random()) < 0.5:
            host.click(chance.choice(buttons))
        elif deed < 0.97:
            host.type(chance.choice(["7", '"', "é #", "\\", " "]), chance.choice(keys))
        else:
            host.drop(tmp_path / "Form.csv")
    host.post(CLOSE)
    assert host.saved("deck-of-fame").problems == [] and 2 <= len(dealt(host, "artists")) <= 8
