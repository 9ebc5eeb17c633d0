"""At the stated limits a board starts and plays, says what does not fit, and shows long work."""

import re
from unittest import mock

import pytest

from game.files.deck import Deck
from game.files.settings_file import parse
from game.files.word_list import WordList
from tests import limits
from tests.board.test_micropython import MICROPYTHON, run_drive
from tests.fakes import World
from tests.host.drive import COMPILED, put

DIM = b"\x10\x10\x10"


def files_of(case):
    return {name: content for name, content in case.items() if content is not None}


def slow_reads(world, ms):
    def lines(source, block, plain=WordList.lines):
        world.elapse(ms)
        return plain(source, block)

    return mock.patch.object(WordList, "lines", lines)


@pytest.mark.parametrize("size", [20, 100, 180, 200])
def test_a_deal_reads_once_for_each_name(tmp_path, size):
    put(tmp_path, files_of(limits.short_deck()))
    reads = []
    hand = Deck(str(tmp_path / "names"), print, working=lambda: reads.append(1)).hand(size)
    assert len(set(hand)) == min(size, 180) and len(reads) <= len(hand) + 2


def test_a_long_deal_feeds_the_watchdog_and_turns_the_ring():
    world = World()
    with slow_reads(world, 60):
        world.run("12 tap|13 end", files=files_of(limits.short_deck()))
    (ready, _), *rest = world.events
    assert ready > 10_000 and [name for _, name in rest] == ["turn", "word"]
    busy = [(ms, frame) for ms, frame in world.frames if frame.count(DIM) == 3 and ms < ready]
    times = [*(ms for ms, _ in busy), ready]
    assert 1000 < times[0] < 1200
    assert max(b - a for a, b in zip(times, times[1:], strict=False)) < 1000
    assert len({frame for _, frame in busy}) == 16


def test_a_second_deal_shows_too():
    world = World()
    steps = "3 down|3 side-down|6.1 up|6.1 side-up|9 end"
    with slow_reads(world, 10):
        world.run(steps, files=files_of(limits.short_deck()))
    assert world.names[-1] == "new_game"
    assert any(frame.count(DIM) == 3 for ms, frame in world.frames if 6700 < ms < 7000)


def test_fifty_bad_lists_do_not_starve_the_watchdog_or_leave_a_note_droning():
    world = World()
    files = {f"words/{n}.txt": b"\n" * 5000 for n in range(50)}
    with slow_reads(world, 12):
        world.run("1 tap|20 end", 'BUZZER_GAME = "catch-phrase"', files=files)
    assert world.console.count("it has no entries") == 50 and "word" in world.names
    assert [hz for ms, hz in world.tones if ms < 2000][-1] == 0


def test_a_quick_deal_shows_nothing():
    world = World().run("1 tap|2 tap|3 end", limits.FAME, files={"names/Ours.txt": "A\nB\nC"})
    assert "score" in world.names and not any(frame.count(DIM) == 3 for _, frame in world.frames)


def test_a_hold_that_begins_while_the_game_loads_is_a_hold():
    world = World()

    def slow_tune(tune, working):
        for _ in range(15):
            world.elapse(100)
            working()
        return ((440, 10),)

    with mock.patch("game.files.rtttl.steps", slow_tune):
        world.run("0.2 hold|3 end", 'BUZZER_TUNE_START = "a"')
    assert world.events == [(1504, "ready"), (201, "battle"), (2201, "artist")]
    assert any(frame.count(DIM) == 3 for _, frame in world.frames)


def test_tunes_that_are_read_late_are_the_same_and_so_are_their_faults():
    lines = 'BUZZER_TUNE_START = "x:b=120:a4"\nBUZZER_TUNE_WINNER = "x:c,8z"'
    world = World().run("1 end", lines)
    assert 440 in dict(world.tones).values()
    assert parse(lines.encode(), "settings.toml").problems[0] in world.console


def test_a_note_that_comes_again_is_kept_once():
    tune = parse(limits.tunes().encode(), "s").tunes["winner"]
    assert len(tune) == 400 and len(set(map(id, tune))) == 14


def taps(button, *times):
    return [[at + later, button, not later] for at in times for later in (0, 100)]


#: Goes before code.py, and leaves so many kilobytes once the game's code is loaded.
HOG = """if True:
    import gc, game.session
    from game import games
    def new_game(session, hal, plain=game.session.Session._new_game):
        games.load("deck-of-fame")
        gc.collect()
        session.hog = None
        while gc.mem_free() > 1024 * {}:
            for _ in range(1 + gc.mem_free() // 20_000):
                session.hog = (session.hog, bytearray(500))
        return plain(session, hal)
    game.session.Session._new_game = new_game
"""
on_micropython = pytest.mark.skipif(not MICROPYTHON, reason="micropython is not on the PATH")


def play_in(kilobytes, drive, case, edges):
    """Objects are twice as large here as on a board."""
    shipped = {n: code for n, code in COMPILED.items() if n.split("/")[0] not in case}
    shipped["code.py"] = HOG.format(kilobytes).encode() + shipped["code.py"]
    return run_drive(put(drive, shipped | files_of(case)), sorted(edges), 9000, "screen")


@on_micropython
def test_a_tune_that_does_not_fit_is_named_and_the_other_settings_hold(tmp_path):
    said = play_in(40, tmp_path, limits.long_tunes(varied=True), taps(0, 1000))
    assert re.search(r"settings.toml:\d: BUZZER_TUNE_\w+: this board has no room", said)
    assert "turn team 1, 7000 ms left" in said


@on_micropython
@pytest.mark.parametrize("kilobytes", [28, 32, 40, 56, 72, 400])
def test_the_largest_case_plays_a_second_game_with_what_fits(tmp_path, kilobytes):
    both = [[2500, 0, True], [2600, 1, True], [5700, 0, False], [5700, 1, False]]
    said = play_in(kilobytes, tmp_path, limits.largest(), taps(0, 1000, 2000, 8000, 8800) + both)
    assert said.count("score team 1 [1, 0, 0, 0, 0, 0]") == 2 and "new_game" in said
    if kilobytes in (32, 400):
        assert ("of the 200 names" in said) == ("Warning" in said) == (kilobytes == 32)


def test_a_word_is_dealt_while_the_button_is_down_so_that_a_slap_never_waits_for_it():
    world = World(screen="fitted")
    with slow_reads(world, 25):
        steps = "1 tap|2 tap|2.152 down|2.2 up|3 tap|4 end"
        world.run(steps, 'BUZZER_GAME = "catch-phrase"', words="Kazoo\nTuba\nDrum")
    assert min(ms for ms, hz in world.tones if ms > 2152 and hz == 3520) <= 2158
    assert sorted(re.findall(r"word (\w+)", world.console)) == ["Drum", "Kazoo", "Tuba"]
