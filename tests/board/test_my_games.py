"""A game in my_games/ plays from the drive, and a broken one costs only itself."""

import pytest

from game import games, own_games
from tests.board.test_micropython import MICROPYTHON, run_drive
from tests.fakes import World
from tests.host.drive import COMPILED, put
from tests.table import ROOT

QUIZ = (ROOT / "host_sim/examples/quiz_night.py").read_text("utf-8")
CHOSEN = "BUZZER_GAME = quiz-night\n"
PATH = "my_games/quiz_night.py"
MARKING = "open('mark', 'w').close()\nprint('it ran')\n" + QUIZ


def line_of(source, text):
    return source[: source.index(text)].count("\n") + 1


@pytest.mark.parametrize(
    ("file", "content"),
    [
        ("quiz_night.py", QUIZ.encode()),
        ("Quiz Night.PY", QUIZ.replace("\n", "\r\n").encode("utf-8-sig")),
        ("quiz-night.py", QUIZ.replace("host", "hôte").encode()),
    ],
)
def test_it_plays_however_it_was_saved_and_takes_its_own_setting(file, content):
    files = {f"my_games/{file}": content, "my_games/._quiz_night.py": b"\0\5"}
    world = World().run("1 team2|2 side|3 end", CHOSEN + "BUZZER_ANSWER_SECONDS = 4", files=files)
    assert world.names == ["ready", "buzz", "right", "score"] and "4000 ms left" in world.console
    assert "Warning" not in world.console


def test_its_setting_out_of_range_is_named_and_the_default_holds():
    world = World().run("1 team2|2 end", CHOSEN + "BUZZER_ANSWER_SECONDS = 61", files={PATH: QUIZ})
    assert (
        "settings.toml:2: BUZZER_ANSWER_SECONDS must be a whole number from 1 to 60"
        in world.console
    )
    assert "10000 ms left" in world.console


def test_the_screen_shows_the_turn_the_score_and_the_winner_unasked():
    steps = "|".join(f"{n} team2|{n}.5 side" for n in range(1, 11))
    world = World(screen="fitted").run(steps + "|12 end", CHOSEN, files={PATH: QUIZ})
    assert world.page_at(1450)[0] == "# Team 2" and world.page_at(1950)[-1] == "Team 1:0 Team 2:1"
    assert world.page_at(11_900) == ["# Winner", "Team 2", "Team 1:0 Team 2:10"]


def test_it_deals_from_the_folder_of_its_name():
    dealing = QUIZ.replace("GAME =", "Quiz.caption = lambda self: self.open_deck().deal(0)\nGAME =")
    files = {PATH: dealing, "my_games/quiz_night/Ours.txt": "Kazoo"}
    assert World(screen="fitted").run("2 end", CHOSEN, files=files).page_at(1900) == ["Kazoo"]


def test_it_comes_after_ours_in_the_choice_and_is_remembered():
    steps = "1 up|" + "|".join(f"{2 + n} tap" for n in range(len(games.NAMES))) + "|13 end"
    first = World(held=[True]).run(steps, files={PATH: QUIZ})
    assert "game Quiz Night" in first.console and "ready Quiz Night" in first.console
    assert "ready Quiz Night" in World(nvm=first.nvm).run("1 end", files={PATH: QUIZ}).console
    assert "ready Top of the Pops" in World(nvm=first.nvm).run("1 end").console


def test_it_is_not_run_unless_it_is_played():
    steps = "1 up|" + "|".join(f"{2 + n} tap" for n in range(len(games.NAMES) + 1)) + "|14 end"
    world = World(held=[True]).run(steps, "BUZZER_ANSWER_SECONDS = 5", files={PATH: MARKING})
    assert "ready Top of the Pops" in world.console
    assert "it ran" not in world.console and "Warning" not in world.console


MISTAKES = [
    ("class Quiz(Game):", "class Quiz(Game)", "SyntaxError"),
    ("WON, Game", "WON, Gaem", "ImportError"),
    ("(SPIN, AMBER)", "(SPIN, AMBRE)", "NameError"),
    ('("winner", "Over")', '("winner", "Ovr")', "the rule for won"),
    (', RUNS_OUT: ("wrong", READY)}', ", }", "no rule for runs out"),
    ("(311, 150)", "(31, 150)", "wrong must be (hertz"),
    ("Event(clock=CLEARS),", 'Event("", "tada", clock=CLEARS),', "right must be an Event"),
    ("(10, 1, 60)", "(10, 60)", "answer_seconds must be (default"),
    ('{"buzz": "answer_seconds"}', '{"buzz": "answr_seconds"}', "the clock of buzz"),
    ("GAME = Quiz", "GAME = 'Quiz'", "GAME = your subclass"),
]


@pytest.mark.parametrize(("right", "wrong", "cause"), MISTAKES)
def test_a_mistake_is_named_with_its_line_and_ours_plays(right, wrong, cause):
    world = World().run("3 tap|4 end", CHOSEN, files={PATH: QUIZ.replace(right, wrong)})
    (warning,) = [line for line in world.console.splitlines() if line.startswith("Warning")]
    assert warning.startswith(f"Warning: {PATH}:{line_of(QUIZ, right)}") and cause in warning
    assert world.names == ["ready", "battle"]


@pytest.mark.skipif(not MICROPYTHON, reason="micropython is not on the PATH")
@pytest.mark.parametrize(("right", "wrong", "cause"), MISTAKES)
def test_micropython_names_the_same_lines(tmp_path, right, wrong, cause):
    files = {PATH: QUIZ.replace(right, wrong).encode(), "settings.toml": CHOSEN.encode()}
    said = run_drive(put(tmp_path, COMPILED | files), [], 500, "faulty")
    line = line_of(QUIZ, right)
    assert f"Warning: {PATH}:{line}" in said and cause in said and "ready Top of the Pops" in said


def test_a_fault_in_play_keeps_the_score_and_the_third_gives_way_to_ours():
    faulty = QUIZ.replace("team = self.actor or", "team = self.actor // (self.actor != 2) or")
    steps = "1 team1|2 side|3 team2|6 team1|7 side|8 team2|11 team2|14 tap|15 end"
    world = World().run(steps, CHOSEN, files={PATH: faulty})
    place = f"Warning: {PATH}:{line_of(QUIZ, 'team = self.actor')}: ZeroDivisionError"
    assert world.console.count(place) == 3 and "[2, 0]" in world.console
    assert world.names[-2:] == ["ready", "battle"]


def test_after_a_hang_ours_plays_until_the_file_is_saved_again():
    hung = World(reset_reason="watchdog").run("3 end", CHOSEN, files={PATH: MARKING})
    assert f"{PATH}: RuntimeError: it never returned" in hung.console
    assert "ready Top of the Pops" in hung.console and "it ran" not in hung.console
    saved = World(reset_reason="watchdog")
    saved.runtime.run_reason = "auto reload"
    assert "ready Quiz Night" in saved.run("1 end", CHOSEN, files={PATH: QUIZ}).console


@pytest.mark.parametrize(
    ("file", "content", "cause"),
    [
        ("quiz.py", QUIZ.encode("utf-16"), "save it as UTF-8"),
        ("quiz.py", b"#" * 32_769, "at most 32768 bytes"),
        ("q" * 27 + ".py", QUIZ.encode(), "1 to 26 plain letters"),
    ],
)
def test_a_file_past_a_limit_is_refused(tmp_path, file, content, cause):
    (tmp_path / file).write_bytes(content)
    with pytest.raises(ValueError, match=cause):
        own_games.load(str(tmp_path / file))


def test_a_game_that_is_not_utf8_is_named_with_the_cure_and_ours_plays():
    files = {"my_games/quiz_night.py": QUIZ.replace("host", "hôte").encode("cp1252")}
    world = World().run("3 tap|4 end", CHOSEN, files=files)
    assert "quiz_night.py" in world.console and "save it as UTF-8" in world.console
    assert world.names[-1] == "battle"
