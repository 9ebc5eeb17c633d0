import json
import subprocess
import sys

import pytest

from game import top_of_the_pops
from tests.host.drive import put
from tests.table import ROOT


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has /dev/full")
@pytest.mark.parametrize(
    ("redirection", "message"),
    [
        (">/dev/full", "buzzer: input or output failed: No space left on device\n"),
        (">&-", "buzzer: standard output is closed, so the events have nowhere to go\n"),
        ("<&-", "buzzer: standard input is closed; name a script file instead of -\n"),
        ("0>/dev/null", "buzzer: input or output failed: Bad file descriptor\n"),
        (">/dev/full 2>&-", ""),
    ],
)
def test_a_stream_that_is_full_or_closed_gets_a_message(redirection, message):
    command = ["sh", "-c", f'"$0" -m host_sim run - {redirection}', sys.executable]
    done = subprocess.run(command, cwd=ROOT, input="1 tap", text=True, capture_output=True)
    assert (done.returncode, done.stderr) == (2, message)


@pytest.mark.parametrize("game", ["top-of-the-pops", "catch-phrase", "deck-of-fame"])
@pytest.mark.parametrize("words", ["", "ours", "ours/Ours.txt"])
def test_words_are_for_whichever_game_is_played(tmp_path, buzzer, game, words):
    put(tmp_path, {"ours/Ours.txt": b"Rex\nTom", "taps": b"1 side\n4 tap\n5 end"})
    given = ["--words", tmp_path / words] if words else []
    said = buzzer("run", tmp_path / "taps", "--json", "--game", game, *given)
    events = [json.loads(line) for line in said.splitlines()]
    (dealt,) = (event["text"] for event in events if event["event"] in ("word", "prompt"))
    assert dealt and (dealt in ("Rex", "Tom")) == bool(words)


@pytest.mark.parametrize("command", [("run", "-"), ("play",), ("deploy",)])
def test_a_wrong_table_is_a_message(buzzer, monkeypatch, command):
    table = top_of_the_pops.GAME.table
    monkeypatch.setitem(table, "Ready", table["Ready"] | {"press": ("battle", "Nowhere")})
    said = buzzer(*command, status=2)
    assert said.startswith("buzzer: top-of-the-pops, phase Ready: the rule for press")
