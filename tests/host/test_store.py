"""The evening's file: an older release's evening, damage, locks, a full disk and a kill."""

import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from host_sim.party import Party
from host_sim.party.evening import Evening
from host_sim.party.evening.standings import Side
from host_sim.party.folder import PartyFolder, usual_path
from host_sim.play.commands import Command
from tests.host.drive import contents
from tests.host.evening import PLAY_ON, TAP, TEAM_1, TEAM_2, UNDO, WAIT, Hosted, command, home_with
from tests.host.set_up import Host
from tests.host.test_losses import TEAM_1_WON, locked, standings
from tests.table import FAME, PHRASE, RACE, ROOT

FILE = ".evening.sqlite"
RELEASED = ROOT / "tests/released/5b1e6c3"
JSON_FILES = [".children.json", ".seen.json", ".standings.json", ".turns.json"]
RELEASED_WINS = (("Owls", 1), ("Ana", 1), ("Zoë", 1), ("Di", 1))


@pytest.fixture
def released(tmp_path):
    return shutil.copytree(RELEASED / "party", tmp_path / "theirs")


@pytest.fixture
def home(tmp_path):
    """A party in which team 1 has won a game."""
    Hosted(home_with(tmp_path / "party"), PHRASE, [TAP, (0, 91_000), *[TEAM_1] * 7])
    return tmp_path / "party"


def opened(home):
    return Evening(PartyFolder(home), pytest.fail)


def wins(evening):
    return evening.standings.wins(evening.standings.tonight)


def win(evening, game, *players):
    evening.standings.add_win(game, 0, "1", "A game", [Side("Team 1", 7, True, players)])


def before_each_statement(monkeypatch, deed):
    """`deed` is given each statement that is about to be made on a file."""
    connect = sqlite3.connect

    class Watched(sqlite3.Connection):
        def execute(self, statement, *values):
            deed(statement)
            return super().execute(statement, *values)

    def watched(path, **named):
        return connect(path, **named, factory=sqlite3.Connection if path == ":memory:" else Watched)

    monkeypatch.setattr(sqlite3, "connect", watched)


def test_the_evening_of_5b1e6c3_opens_whole_and_its_files_are_set_aside(released):
    before = contents(released)
    for _ in ("when it is read in", "afterwards"):
        evening = opened(released)
        assert tuple(wins(evening)) == RELEASED_WINS
        assert (len(evening.seen), evening.choices.first_team) == (24, 2)
    kept = contents(released / "set-aside")
    assert kept == {name: before[name] for name in JSON_FILES} and not list(
        released.glob(".*.json")
    )


def test_its_game_with_a_chosen_deck_carries_on(released):
    usual_path().parent.mkdir()
    shutil.copy(RELEASED / "chosen-deck.txt", usual_path().with_name("last-game.txt"))
    for _ in ("as it was saved", "as it is saved anew"):
        hosted = Hosted(released, RACE, [command(Command.YES)])
        scene, lineup = hosted.scene, hosted.playing.lineup
        assert (scene.phase, scene.scores, scene.left) == ("Turn", [0, 3, 1], 26_180)
        assert (scene.caption, hosted.room.heading) == ("Lightning McQueen", "Zoë for Team 3")
        assert lineup.members == {1: ["Ana", "Di"], 2: ["Ben", "Ed"], 3: ["Zoë", "Flo"]}
        assert [lineup.up(team) for team in (1, 2, 3)] == ["Di", "Ed", "Zoë"]
        assert hosted.playing.hosted.game._names == [
            *("The Cat in the Hat", "Lightning McQueen", "Uncle Bob"),
            *("Godzilla", "Frankenstein", "Bluey"),
        ]
        assert not hosted.warned
    assert Hosted(released, RACE, [PLAY_ON, *UNDO]).scene.scores == [0, 3, 0]


def test_its_switch_for_children_still_restores_the_earlier_choice(released):
    assert Party(released).settings(FAME).round1_skips
    settings = Host(released).click("With children").saved(FAME)
    assert not settings.round1_skips and settings.lists == ("Guests", "History", "Music")


def test_a_file_that_could_not_be_moved_is_not_read_in_twice(released):
    opened(released)
    for name in JSON_FILES:
        shutil.copy(RELEASED / "party" / name, released)
    evening = opened(released)
    evening.standings.end()
    assert evening.store.sync() and wins(opened(released)) == []


@pytest.mark.parametrize("name", JSON_FILES)
@pytest.mark.parametrize(
    "damage", [b"", b"\xff{", b"[]", b'{"version": 1}', b"[" * 99_999], ids=len
)
def test_an_older_file_that_is_damaged_is_named_and_costs_only_itself(released, name, damage):
    (released / name).write_bytes(damage)
    warned = []
    evening = Evening(PartyFolder(released), warned.append)
    assert name in warned[0] and (released / "set-aside" / name).read_bytes() == damage
    kept = [evening.choices.get("before_children"), len(evening.seen), wins(evening)]
    kept.append(evening.choices.first_team == 2)
    assert list(map(bool, kept)) == [other != name for other in JSON_FILES]


def test_an_older_file_that_is_locked_stays_until_it_is_free(released):
    warned = []
    with locked(released / ".standings.json"):
        evening = Evening(PartyFolder(released), warned.append)
    assert ".standings.json is tried again later" in warned[0] and wins(evening) == []
    evening.reread()
    assert tuple(wins(evening)) == RELEASED_WINS


def test_a_card_that_is_seen_again_is_the_last_to_come_back(tmp_path):
    seen = opened(tmp_path).seen
    for card in "ABCA":
        seen.add("words", card)
    assert seen.to_leave_out("words", {"list": "ABC"}, needed=1) == {"list": ["c", "a"]}


@pytest.mark.parametrize("damage", [b"Not a database" * 99, slice(5000), "other tables"], ids=type)
def test_a_damaged_file_is_named_and_set_aside_and_play_goes_on(home, damage):
    path = home / FILE
    if isinstance(damage, str):
        with closing(sqlite3.connect(path)) as file:
            file.execute("CREATE TABLE awards (name)")
    else:
        path.write_bytes(path.read_bytes()[damage] if isinstance(damage, slice) else damage)
    damaged = path.read_bytes()
    (warning,) = Hosted(home, PHRASE, [TEAM_2] * 7).warned
    assert FILE in warning and (home / "set-aside" / FILE).read_bytes() == damaged
    assert standings(home) == (("Ben", 1), ("Di", 1))


def test_no_damage_keeps_a_game_from_starting(home):
    whole = (home / FILE).read_bytes()
    in_use = [place for place, byte in enumerate(whole) if byte]
    chance = random.Random(1)
    for place in chance.sample(in_use, 60):
        (home / FILE).write_bytes(whole[:place] + chance.randbytes(1) + whole[place + 1 :])
        assert Hosted(home, PHRASE, [command(Command.GAMES)]).picture().menu


def test_a_file_that_is_locked_is_never_written_over_and_takes_the_new_win_later(home):
    with closing(sqlite3.connect(home / FILE, isolation_level=None)) as scanner:
        scanner.execute("BEGIN EXCLUSIVE")
        moves = [*[TEAM_2] * 7, (lambda app: scanner.execute("COMMIT"), 100), WAIT]
        (warning,) = Hosted(home, PHRASE, moves).warned
    assert FILE in warning and "locked" in warning and not (home / "set-aside").exists()
    assert standings(home) == (*TEAM_1_WON, ("Ben", 1), ("Di", 1))


@pytest.mark.parametrize("is_freed_in_time", [True, False])
def test_a_win_on_a_full_disk_is_written_once_there_is_room(home, monkeypatch, is_freed_in_time):
    def fail(statement):
        if is_full and statement == "COMMIT":
            raise sqlite3.OperationalError("database or disk is full")

    is_full = [True]
    before_each_statement(monkeypatch, fail)
    free = [(lambda app: is_full.clear(), 0)] * is_freed_in_time
    (warning,) = Hosted(home, PHRASE, [*[TEAM_2] * 7, *free]).warned
    assert "disk is full" in warning
    is_full.clear()
    assert standings(home) == (*TEAM_1_WON, ("Ben", 1), ("Di", 1))


def test_two_copies_add_to_one_evening(tmp_path):
    first, second = opened(tmp_path), opened(tmp_path)
    win(first, "one", "Ana", "Ben")
    win(second, "two", "Cy", "Ana")
    for evening in (first, second, first):
        assert evening.store.sync()
    assert wins(first) == wins(second) == [("Ana", 2), ("Ben", 1), ("Cy", 1)]


def test_a_kill_at_any_statement_leaves_a_win_whole_or_absent(released, tmp_path, monkeypatch):
    left_behind = []

    def keep_copy(statement):
        left_behind.append(shutil.copytree(released, tmp_path / str(len(left_behind))))

    with monkeypatch.context() as patch:
        before_each_statement(patch, keep_copy)
        evening = opened(released)
        win(evening, "one", "Ben", "Ed")
        evening.store.sync()
    outcomes = {(tuple(wins(opened(home))), len(opened(home).seen)) for home in left_behind[::3]}
    assert outcomes | {(tuple(wins(opened(left_behind[-1]))), 24)} == {
        (RELEASED_WINS, 24),
        ((*RELEASED_WINS, ("Ben", 1), ("Ed", 1)), 24),
    }
