"""Chart Race and games of the user's own, on a Pico W's heap. Each returns figures by name."""

import tempfile
from pathlib import Path

from tests.bench.figures import PICO_W, names, probed
from tests.bench.pico import BIG, SIDE, TEAM1, TEAM2, Hand
from tests.bench.whole_games import outcome, play
from tests.table import ROOT

QUIZ = {"my_games/quiz_night.py": (ROOT / "host_sim/examples/quiz_night.py").read_bytes()}
HOLD = 2100


def quiz(pico):
    """A steal, and then nine right answers."""
    presses = [(0, TEAM1, 60), (200, SIDE, HOLD), (2400, TEAM2, 60), (2600, SIDE, 60)]
    for ms in range(3000, 6600, 400):
        presses += [(ms, TEAM2, 60), (ms + 200, SIDE, 60)]
    trace = play(pico, "quiz-night", "BUZZER_ANSWER_SECONDS = 5", presses, 6800, QUIZ)
    events = ["ready", "buzz", "wrong", *["buzz", "right", "score"] * 10, "winner"]
    is_right = names(trace) == events and "5000 ms left" in "".join(trace.console())
    return outcome(pico, "quiz-night", trace, is_right)


def race_round(guesses):
    """Team 1 wins the battle and guesses that many cards, and team 2 the rest."""
    presses = [(0, BIG, 60), (1000, TEAM1, 60), (4200, BIG, 60)]
    ms = 4800
    for _ in range(2):
        presses += [(ms, BIG, HOLD), *[(ms + 2400 + 600 * n, BIG, 60) for n in range(3)]]
        ms += 4200
    for cards in filter(None, (guesses, 6 - guesses)):
        presses += [(ms, BIG, HOLD), *[(ms + 3100 + 1100 * n, BIG, 60) for n in range(cards)]]
        ms += 11_300
        presses.append((ms, BIG, 60))
        ms += 600
    return presses, ms


def chart_race(pico):
    """Two rounds with a power cut between them. The second is won, under the easy rule."""
    settings = "BUZZER_BATTLE_SECONDS = 1\nBUZZER_ARTIST_SECONDS = 7\nBUZZER_CARDS_TO_WIN = 8"
    with tempfile.TemporaryDirectory() as folder:
        flags = ("--nvm", str(Path(folder, "nvm")))
        first, second = (
            play(pico, "chart-race", settings, *race_round(guesses), flags=flags)
            for guesses in (4, 6)
        )
    scores = [text for name, text in second.events() if name == "score"]
    is_right = names(first)[-1] == "round_over" and scores[0].startswith("team 1 [5, 2]")
    is_right &= second.events()[-2:] == [("round_over", ""), ("winner", "team 1")]
    figures = [outcome(pico, "chart-race", trace, is_right) for trace in (first, second)]
    return {key: min(each[key] for each in figures) for key in figures[0]}


def one_race_round(pico):
    settings = "BUZZER_BATTLE_SECONDS = 1\nBUZZER_ARTIST_SECONDS = 7"
    trace = play(pico, "chart-race", settings, *race_round(4))
    scores = [text for name, text in trace.events() if name == "score"]
    is_right = names(trace)[-1] == "round_over" and scores[-1].startswith("team 2 [4, 2]")
    return outcome(pico, "chart-race", trace, is_right)


def broken_game(pico):
    """Chosen, it is named and ours plays. Not chosen, it costs nothing."""
    files = {"my_games/oops.py": b"import os\n\nGAME = Oops\n"}
    hand = Hand(12)
    hand.press(6500)
    chosen = files | probed(*PICO_W) | {"settings.toml": b"BUZZER_GAME = oops"}
    said = pico.run(6600, hand.edges, chosen)
    beside = pico.run(4000, files=files)
    is_named = any("my_games/oops.py:3: NameError" in line for line in said.console())
    return {
        "start beside a broken game": beside.since_start(beside.times("ready")[0]),
        "broken game": is_named and names(said) == ["ready", "battle"],
    }
