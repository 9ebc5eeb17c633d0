"""`--party` on every command, and the class that the window holds."""

from pathlib import Path

import pytest

from game import games
from game.files import folder
from host_sim import UserError, lists, party
from host_sim.party.folder import usual_path
from tests.host.drive import contents, lists_in, put
from tests.platforms import needs_links, needs_modes
from tests.table import ROOT

SETTINGS = b'# Ours\r\nWIFI = "x"\r\nBUZZER_GAME = "catch-phrase"\r\nBUZZER_LISTS = "Pets"\r\n'
FILES = {
    "settings.toml": SETTINGS + b"BUZZER_ANSWER_SECONDS = 7\r\n",
    "Words/Pets.csv": b"Word\ncat",
    "Words/animals.json": b'["emu"]',
    "my_games/quiz.py": (ROOT / "host_sim/examples/quiz_night.py").read_bytes(),
}


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setattr(games, "own_places", [])
    monkeypatch.chdir(put(tmp_path, {"taps": b"1 tap\n2 team1\n3 end", "w.txt": b"yak"}))
    return put(tmp_path / "ours", FILES)


def test_run_plays_it_and_the_flags_win(home, buzzer):
    run = ("run", "taps", "--party", home)
    put(Path(), {"s": b"BUZZER_ANSWER_SECONDS = 9", "t": b"BUZZER_LISTS = Pest"})
    assert "cat" in buzzer(*run) and "yak" in buzzer(*run, "--words", "w.txt")
    assert "7.000 s left" in buzzer(*run, "--game", "quiz")
    assert "9.000 s left" in buzzer(*run, "--game", "quiz", "--settings", "s")
    assert "cat" in buzzer(*run, "--settings", "s")
    assert 'no list is called "Pest"' in buzzer(*run, "--settings", "t", status=2)
    put(home, {"my_games/times_up.py": b"", "a.csv": b"x"})
    assert "times_up.py is not played" in buzzer(*run) and "a.csv is not read" in buzzer(*run)
    assert "no such folder" in buzzer("run", "taps", "--party", "nowhere", status=2)


def test_only_play_has_a_usual_one_and_does_not_make_it(home, buzzer, monkeypatch, drive):
    started = []
    monkeypatch.setattr("host_sim.play.launch.play", lambda game, *_: not started.append(game))
    buzzer("play")
    assert not usual_path().parent.exists()
    put(usual_path(), FILES)
    buzzer("play")
    assert started == ["top-of-the-pops", "catch-phrase"] and "battle" in buzzer("run", "taps")
    assert "Took" not in buzzer("deploy", drive, "--dry-run", "--source")


def test_deploy_takes_it_all(home, buzzer, drive):
    assert "Warning" not in buzzer("deploy", drive, "--party", home, "--source", "--dry-run")
    assert "Warning" not in buzzer("deploy", drive, "--party", home, "--source")
    there = contents(drive)
    assert (there["words/Pets.txt"], there["words/Animals.txt"]) == (b"cat\n", b"emu\n")
    assert all(there[name] == FILES[name] for name in ("settings.toml", "my_games/quiz.py"))
    put(drive, {"settings.toml": b'BUZZER_GAME = chart-race\nBUZZER_LISTS = "1960s, Pest"'})
    said = buzzer("doctor", drive, status=1)
    assert 'no list is called "Pest"' in said and "artists/ has 1 list to play" in said


def test_its_lists_join_ours_and_words_stay_with_their_game(home):
    held = party.Party(home, words=[Path("w.txt")])
    names = held.library.names()["words"]
    assert {"Pets", "animals", "Places"} <= set(names) and "Animals" not in names
    first, other = held.settings(), held.settings("deck-of-fame")
    assert lists_in(first, "words") == {"w": ["yak"]} and "Music" in lists_in(first, "names")
    assert lists_in(other, "words") == {"Pets": ["cat"]}


def test_saving_keeps_other_lines_and_does_not_grow(home):
    held = party.Party(home)
    for name in ("A", 'Zoë "#1"', "B"):
        held.save_settings({"TEAM1_NAME": name, "ANSWER_SECONDS": None, "LISTS": ["Pets"]})
        assert held.settings().team_names[0] == name
    for wrong in ({"VOLUME": 101}, {"LISTS": ["Pest"]}):
        with pytest.raises(UserError):
            held.save_settings(wrong)
    assert contents(home) == FILES | {"settings.toml": SETTINGS + b'BUZZER_TEAM1_NAME = "B"\r\n'}


@pytest.mark.parametrize("name", ["a” # b", 'a" # b', "“a” = b", "a\\", '\\"', "'a' #"])
def test_a_teams_name_comes_back_whole(home, name):
    held = party.Party(home)
    held.save_settings({"TEAM1_NAME": name})
    assert held.settings().team_names[0] == name


@needs_modes
@pytest.mark.parametrize("mode", [0o600, 0o640, 0o400])
def test_saving_keeps_a_files_mode(home, mode):
    (home / "settings.toml").chmod(mode)
    held = party.Party(home)
    held.save_settings({"TEAMS": 3})
    assert (home / "settings.toml").stat().st_mode & 0o777 == mode


@needs_links
def test_saving_keeps_a_link_and_changes_the_file_behind_it(home, tmp_path):
    real = (home / "settings.toml").rename(tmp_path / "shared.toml")
    (home / "settings.toml").symlink_to(real)
    held = party.Party(home)
    held.save_settings({"TEAMS": 3})
    assert (home / "settings.toml").is_symlink() and b"BUZZER_TEAMS = 3" in real.read_bytes()


@needs_links
def test_the_folder_is_shown_where_it_really_is(home, tmp_path):
    (tmp_path / "redirected").symlink_to(home)
    assert party.Party(tmp_path / "redirected").folder.shown_path == str(home.resolve())


@pytest.mark.parametrize(
    ("name", "saved"),
    [("Con", "Con_"), ("aux", "aux_"), ("NUL.x", "NUL_.x"), ("Prn ", "Prn_"), ("Com1", "Com1_")]
    + [("LPT9", "LPT9_"), ("Conga", "Conga"), ("Com10", "Com10"), ("Bacon", "Bacon")],
)
def test_a_list_never_has_a_name_that_windows_takes_for_a_device(name, saved):
    assert lists.from_entries(name, ["cat"], "words").name == saved


def test_such_a_list_is_still_chosen_by_its_name():
    assert folder.wanted(["words/Con_.txt", "words/Pro.txt"], ["con"]) == ["words/Con_.txt"]
