"""The rules for a line of a list, under MicroPython."""

import json

import pytest

from tests.board.test_micropython import MICROPYTHON, run_drive
from tests.game.test_words import MARKED_UP
from tests.host.drive import COMPILED, put

PROGRAM = b"""
import json
from game.files.survey import survey
print(json.dumps(survey("a.txt")))
"""


@pytest.mark.skipif(not MICROPYTHON, reason="micropython is not on the PATH")
@pytest.mark.parametrize(("saved", "entries"), MARKED_UP, ids=range(len(MARKED_UP)))
def test_only_the_entries_are_dealt(tmp_path, saved, entries):
    put(tmp_path, COMPILED | {"code.py": PROGRAM, "a.txt": saved.encode()})
    found, problems = json.loads(run_drive(tmp_path, [], 1).splitlines()[0])
    assert (sorted(found), problems) == (sorted(entries), [])
