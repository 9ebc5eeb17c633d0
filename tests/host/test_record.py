"""A game's record, and its file, when a time is changed in mid-game."""

import pytest

from host_sim.play.history._record import Record, RecordFile
from host_sim.scripts.script import Edge

FIRST_TAP = [(Edge(100, 0, True), 1), (Edge(150, 0, False), 2)]
SECOND_TAP = [(Edge(900, 0, True), 3), (Edge(950, 0, False), 4)]


def test_undo_keeps_a_change_from_just_before_the_press_and_drops_one_from_after_it():
    record = Record("times-up", 1, 0, [False] * 4, steps=FIRST_TAP + SECOND_TAP)
    record.changes = [(2, 500, {"turn_seconds": 9}), (3, 920, {"turn_seconds": 7})]
    undone = record.before_last_press()
    assert (undone.steps, undone.end) == (FIRST_TAP, 900)
    assert undone.changes == [(2, 500, {"turn_seconds": 9})]


def test_a_change_in_mid_game_is_written_to_the_file(tmp_path):
    record = Record("times-up", 1, 0, [False] * 4, steps=list(FIRST_TAP), end=200)
    file = RecordFile(tmp_path / "last-game.txt", pytest.fail)
    file.keep(record)
    record.changes.append((2, 500, {"turn_seconds": 9}))
    record.steps += SECOND_TAP
    file.keep(record)
    file.close()
    read = file.read()
    assert read.steps == FIRST_TAP + SECOND_TAP
    assert [tuple(change) for change in read.changes] == [(2, 500, {"turn_seconds": 9})]
