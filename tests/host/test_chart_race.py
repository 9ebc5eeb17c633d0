"""Chart Race at the command line: its lists, what doctor asks for it, and `--seed`."""

import os
import shutil
import subprocess
import sys

import pytest

from game import games
from tests.host.drive import put
from tests.table import ROOT

EXAMPLES = ROOT / "host_sim/examples"
RACE = ("run", EXAMPLES / "chart-race.txt", "--game", "chart-race")


def artists(lists, each):
    return {
        f"artists/L{n}.txt": "\n".join(f"Act {n}{k}" for k in range(each)).encode()
        for n in range(lists)
    }


@pytest.mark.parametrize("words", ["", "artists"])
def test_words_stand_in_for_the_artists_and_not_the_prompts(tmp_path, buzzer, words):
    lines = buzzer(*RACE, "--words", put(tmp_path, artists(2, 5)) / words).splitlines()
    assert all(("Act " in line) for line in lines if " keep " in line)
    assert "prompt" in lines[0] and "Act " not in lines[0]
    said = "\n".join(lines)
    assert "options Team 2 | Team 1 | Battle again" in said and 'way "Kazoo"' in said


@pytest.mark.parametrize(
    ("lists", "each", "setting", "problem"),
    [
        (2, 5, "", "All is well"),
        (1, 9, "", "artists/ has 1 list to play, and Chart Race needs 2 to 8"),
        (9, 1, "", "artists/ has 9 lists to play"),
        (2, 4, "", "artists/ has only 8 different artists"),
        (2, 5, "BUZZER_SDA_PIN = none", "Chart Race needs a screen"),
    ],
)
def test_doctor_names_what_it_would_lack(drive, buzzer, lists, each, setting, problem):
    buzzer("deploy", drive, "--source")
    shutil.rmtree(drive / "artists")
    settings = f"BUZZER_GAME = chart-race\n{setting}".encode()
    put(drive, artists(lists, each) | {"settings.toml": settings})
    assert problem in buzzer("doctor", drive, status=problem != "All is well")


def test_deploy_takes_artists_to_their_folder(tmp_path, drive, deploy):
    deploy(drive, "--source", "--words", put(tmp_path, {"artists/a.csv": b"Elsa"}) / "artists")
    assert (drive / "artists/a.txt").read_text() == "Elsa\n"


@pytest.mark.parametrize("game", games.NAMES)
def test_a_seed_deals_the_same_in_any_process_and_however_the_script_ends(tmp_path, buzzer, game):
    lines = (EXAMPLES / f"{game}.txt").read_text().splitlines()
    script = "\n".join(line for line in lines if "end" not in line.split()[1:2])
    put(
        tmp_path, {"a": f"{script}\n900 end".encode(), "b": f"{script}\n901 tap\n902 side".encode()}
    )
    given = ["--game", game, "--json", "--seed", "0"]
    said = buzzer("run", tmp_path / "a", *given)
    command = [sys.executable, "-m", "host_sim", "run", tmp_path / "b", *given]
    longer = subprocess.check_output(command, cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": "7"})
    assert said and longer.decode().replace("\r\n", "\n").startswith(said)


def test_another_seed_deals_otherwise(buzzer):
    assert buzzer(*RACE, "--seed", 1) != buzzer(*RACE, "--seed", 2)
