"""Whatever happens to the party folder, the window opens and nothing that people wrote is lost."""

import signal
import tempfile
from pathlib import Path

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from host_sim import UserError, lists
from host_sim.party import Party
from host_sim.play import launch, window
from host_sim.play.setup._widgets import Tick
from tests.host.drive import contents, put
from tests.host.evening import saved_game
from tests.host.set_up import ENTER, Host
from tests.host.test_playlists import BANDS, DECADES, HEADER, PLAYLIST, ROWS, as_csv
from tests.host.test_window import SPACE, C, G, Played
from tests.table import FAME, PHRASE, POPS, RACE, ROOT

SMALL = (64, 36)
FILMS = b"Title,Year\nJaws,1975\nBig,1988\nUp,2009"
OTHER_PLAYLIST = as_csv([HEADER, *([*row[:3], f"Los {row[1]}", *row[4:]] for row in ROWS)])
EGG = (ROOT / "tests/released/egg_timer.py").read_bytes()
CRASHES = EGG.replace(b"\nGAME", b"EggTimer.__init__ = lambda *_: 1 / 0\nGAME")
DROPS = {
    "Road.csv": PLAYLIST,
    "Beach.csv": OTHER_PLAYLIST,
    "Us.csv": b"Name,Hint\nAda,A coder\nTom,A cat",
    "again/Us.csv": b"Name,Hint\nAda,\nTom,A mouser",
    "Films.txt": b"Alien",
}
BY_HAND = {
    "artists/Mine.csv": PLAYLIST,
    "artists/Aunts.csv": OTHER_PLAYLIST,
    "artists/Jazz.txt": b"Ella",
    "artists/Our 1980s.notes": b"# Mine\r\nThe Eels = By hand",
    "words/Films.csv": FILMS,
    "words/Films.txt": b"Heat",
    "words/Us.notes": "Ada = \u00e9crit".encode("utf-16"),
    "words/Broken.json": b"[1,",
    "my_games/egg.py": CRASHES,
}
LINES = ['BUZZER_LISTS = "Films"', 'BUZZER_LISTS = "Mine, 1960s"', 'BUZZER_LISTS = "Gone"']
LINES += ["BUZZER_VOLUME = loud", "BUZZER_GAME = egg", "BUZZER_TEAM = 3", "WIFI = 1"]


def started(home, plan=(), end=300):
    """The window, as `buzzer play` opens it."""
    party = Party(home, forgiving=True, warn=lambda problem: None)
    return Played(plan, end, party.game, SMALL, party)


def read_alone(home, name, names):
    """What a file gives when it is the only one in a party."""
    with tempfile.TemporaryDirectory() as scratch:
        alone = put(Path(scratch), {name: (home / name).read_bytes()})
        return [one[:2] for one in lists.read(party=alone, asked_for=names).party_lists]


def lines_in(home):
    found = set()
    for name, content in contents(home).items():
        if name not in ("settings.toml", ".evening.sqlite"):  # The page is there to change those.
            text = content.decode("utf-16" if content.startswith(b"\xff\xfe") else "utf-8")
            found |= {(Path(name).name, line) for line in text.splitlines()}
    return found


STEPS = st.one_of(
    st.tuples(st.just("drop"), st.sampled_from(list(DROPS))),
    st.tuples(st.just("write"), st.sampled_from(list(BY_HAND))),
    st.tuples(st.just("set"), st.sampled_from(LINES)),
    st.tuples(st.sampled_from(["Chart Race", "Catch Phrase"]), st.integers(0, 11)),
    st.tuples(st.just("fix"), st.none()),
)


@settings(max_examples=12)
@given(st.lists(STEPS, min_size=4, max_size=8))
def test_after_any_drops_ticks_and_edits_it_opens_and_nothing_has_changed_or_gone(steps):
    with tempfile.TemporaryDirectory() as scratch:
        home, files = put(Path(scratch, "party"), {".keep": b""}), put(Path(scratch), DROPS)
        for step, what in steps:
            if step == "write":
                put(home, {what: BY_HAND[what]})
            elif step == "set":
                with open(home / "settings.toml", "a") as file:
                    print(what, file=file)
            written = lines_in(home)
            host = Host(home, (160, 90), game="", forgiving=True)
            before = host.party.library.names()
            if step == "drop":
                host.drop(files / what).press(ENTER)
                while host.page._drops:
                    host.press(ENTER)
            elif step == "fix" and host.party.mistakes():
                host.press(ENTER)
            elif step.startswith("C"):
                ticks = host.click("Lists", step).page._widgets()
                ticks = [widget.text for widget in ticks if isinstance(widget, Tick)]
                assert host.click(ticks[what % len(ticks)]).party.library.names() == before
            assert written <= lines_in(home)
            names = [*host.party.settings().lists, *host.party.folder.kept_list_names()]
            together = lists.read(party=home, asked_for=names).party_lists
            for path in {one.source for one in together if one.source.suffix == ".csv"}:
                its_own = [one[:2] for one in together if one.source == path]
                assert its_own == read_alone(home, path.relative_to(home).as_posix(), names)
            assert started(home, end=10).scene.title


def test_a_list_of_artists_does_not_split_a_table_of_words(tmp_path):
    files = {"words/Films.csv": FILMS, "artists/Jazz.txt": b"Ella"}
    files["settings.toml"] = b'BUZZER_LISTS = "Films"'
    party = Party(put(tmp_path, files), PHRASE)
    assert party.settings().lists == ("Films",)
    assert "Films" in party.library.names()["words"]


def test_a_second_playlist_leaves_the_first_split_and_joins_it_by_decade(tmp_path):
    home = put(tmp_path, {"artists/Mine.csv": PLAYLIST, "artists/Aunts.csv": OTHER_PLAYLIST})
    found = {one.name: one.entries for one in lists.joined(lists.read(party=home).party_lists)}
    assert list(found) == list(DECADES)
    assert found["1970s"] == ["Los Song 0", "Los Song 1", "Los Song 2", "Los Song 3", *BANDS[:4]]


def test_a_table_that_was_one_list_is_still_one_after_it_is_unticked(tmp_path):
    files = {"artists/Mine.csv": PLAYLIST, "settings.toml": b'BUZZER_LISTS = "Mine, 1960s, 1970s"'}
    host = Host(put(tmp_path, files), game=RACE).click("Lists", "Mine")
    assert host.saved().lists == ("1960s", "1970s")
    assert host.click("Mine").saved().lists == ("1960s", "1970s", "Mine")


def test_notes_that_were_edited_outlast_the_same_drop(tmp_path):
    home, playlist = tmp_path / "party", put(tmp_path, DROPS) / "Road.csv"
    Host(home, game=RACE).drop(playlist).click("Play only this")
    edited = b"# Ours\r\nThe Eels = Slippery\r\nThe Foxs = Song 5"
    put(home, {"artists/Our 1980s.notes": edited})
    host = Host(home, game=RACE).drop(playlist).press(ENTER).click("Merge")
    added = b"\r\nThe Gnus = Song 6\r\nThe Hens = Song 7\r\n"
    assert contents(home)["artists/Our 1980s.notes"] == edited + added
    assert host.warned == ["Our 1980s.notes keeps its own 1 note"]


def test_a_file_with_one_hint_erases_no_other_note(tmp_path):
    home, files = tmp_path / "party", put(tmp_path, DROPS)
    Host(home).drop(files / "Us.csv").press(ENTER).drop(files / "again/Us.csv").press(ENTER, ENTER)
    assert contents(home)["words/Us.notes"] == b"Ada = A coder\nTom = A cat\n"


@pytest.mark.parametrize(
    ("files", "cause", "cure", "afterwards"),
    [
        (
            {"settings.toml": b"BUZZER_TEAMS = 3\nBUZZER_VOLUME = loud\n"},
            "settings.toml:2: BUZZER_VOLUME must be",
            "Switch it off",
            {"settings.toml": b"BUZZER_TEAMS = 3\n# BUZZER_VOLUME = loud\n"},
        ),
        (
            {"settings.toml": b'BUZZER_LISTS = "Gone, Jobs"\n'},
            'no list is called "Gone"',
            "Untick it",
            {"settings.toml": b'BUZZER_LISTS = "Jobs"\n'},
        ),
        (
            {"settings.toml": b"#" * 20_000},
            "settings.toml: larger than the limit",
            "Set it aside",
            {"set-aside/settings.toml": b"#" * 20_000},
        ),
        (
            {"words/a.json": b"[1,", "set-aside/a.json": b"earlier"},
            "a.json: it is not valid JSON",
            "Set it aside",
            {"set-aside/a.json": b"earlier", "set-aside/2 a.json": b"[1,"},
        ),
        (
            {"settings.toml": b"BUZZER_GAME = egg\n", "my_games/egg.py": b"GAME = ("},
            "egg.py:1: SyntaxError",
            "Set it aside",
            {"settings.toml": b"BUZZER_GAME = egg\n", "set-aside/egg.py": b"GAME = ("},
        ),
    ],
    ids=["line", "ticks", "settings", "list", "game"],
)
def test_a_mistake_is_named_in_the_window_and_fixed_there(tmp_path, files, cause, cure, afterwards):
    home = put(tmp_path / "party", files)
    notice = started(home).picture().notice
    assert notice.startswith("Press S to fix") and cause in notice
    host = Host(home, game="", forgiving=True)
    assert any(cause in text for text in host.shown)
    assert not any(cause in text for text in host.click(cure).shown)
    assert contents(home) == afterwards


def test_a_bad_line_blocks_no_other_setting_and_stays_in_the_file(tmp_path):
    host = Host(put(tmp_path, {"settings.toml": b"BUZZER_VOLUME = loud\n"}), forgiving=True)
    host.click("Teams", "3")
    assert contents(tmp_path) == {"settings.toml": b"BUZZER_VOLUME = loud\nBUZZER_TEAMS = 3\n"}


def test_a_game_that_fails_as_it_starts_gives_way_to_the_menu(tmp_path):
    home = put(tmp_path, {"settings.toml": b"BUZZER_GAME = egg", "my_games/egg.py": CRASHES})
    picture = started(home).picture()
    assert picture.menu and "ZeroDivisionError" in picture.notice


def test_play_forgives_the_folder_but_not_the_command_line(tmp_path, buzzer, monkeypatch):
    monkeypatch.setattr(launch, "play", lambda *_: True)
    home = put(tmp_path, {"settings.toml": b'BUZZER_LISTS = "Gone"', "my_games/egg.py": b"("})
    assert 'no list is called "Gone"' in buzzer("play", "--party", home)
    buzzer("play", "--settings", home / "settings.toml", status=2)
    buzzer("play", "--party", home, "--game", "egg", status=2)
    with pytest.raises(UserError, match="no list is called"):
        Party(home).settings()


@pytest.mark.parametrize("playing", [POPS, FAME])
def test_a_drop_goes_to_the_game_whose_tab_is_open(tmp_path, playing):
    host = Host(tmp_path / "party", game=playing).click("Lists", "Catch Phrase")
    host.drop(put(tmp_path, DROPS) / "Films.txt").drop(tmp_path / "Us.csv")
    assert host.shown[0] == host.press(ENTER).shown[0] == "Add to Catch Phrase"


@pytest.mark.parametrize("how", ["signal", "close"])
def test_it_quits_while_a_saved_game_is_on_offer_and_keeps_that_game(tmp_path, monkeypatch, how):
    started(tmp_path / "party", {100: G + C, 300: SPACE, 1000: SPACE}, 2000)
    saved = saved_game(tmp_path / "party").read_bytes()
    handlers, ended = {}, []
    monkeypatch.setattr(signal, "signal", handlers.__setitem__)

    def events(hal, timeout_ms):
        assert hal.picture().question == "Carry on with the last game?" and not ended
        ended.append(how)
        if how == "close":
            return [pygame.Event(pygame.QUIT)]
        handlers[signal.SIGTERM](signal.SIGTERM, None)
        return []

    monkeypatch.setattr(window.Window, "events", events)
    party = Party(tmp_path / "party")
    launch.play(POPS, party.settings(), party)
    assert ended and saved_game(tmp_path / "party").read_bytes() == saved
