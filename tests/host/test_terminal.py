import io
import os
import subprocess
import sys

import pytest
from rich.console import Console
from rich.live import Live

from host_sim.play.terminal import Terminal
from tests.table import FAME, PHRASE, POPS, ROOT, configured


class Played(Terminal):
    """`plan` maps a time to what is typed then. The terminal closes at `end`."""

    def __init__(self, plan, end, game=POPS, **settings):
        self.ms, self.log, self.bells = 0, [], 0
        self._plan, self._end = dict(plan), end
        console = Console(file=io.StringIO(), width=80)
        console.bell = self._ring
        with Live(console=console, auto_refresh=False) as display:
            super().__init__(configured(**settings), None, display, self._type, lambda: self.ms)
            self.play(game)
        self.text = console.file.getvalue()
        self.lines = [" ".join(line.strip("│").split()) for line in self.text.splitlines()]

    def _type(self, timeout_ms):
        if self.ms == self._end:
            raise EOFError
        self.ms = min(self.ms + 50, self._end, *self._plan)
        typed = self._plan.pop(self.ms, "")
        if isinstance(typed, Warning):
            self.warnings.append(str(typed))
            return ""
        return typed

    def _ring(self):
        self.bells += 1

    def after_event(self, ms, event, text):
        super().after_event(ms, event, text)
        self.log.append((ms, event))


def test_each_gesture_has_a_key():
    played = Played({100: " ", 1000: "k", 2000: "H", 5000: "c", 5500: "\x1b[C"}, 6000)
    assert [name for _, name in played.log] == [*["battle"] * 3, "challenge", "artist", "pause"]
    assert "Paused" in played.text and " 29 " in played.text


def test_pygame_is_not_imported_before_its_greeting_can_be_hidden():
    check = "import sys, host_sim.play.launch; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], cwd=ROOT).returncode == 0


def test_a_repeating_space_bar_is_a_hold():
    plan = dict.fromkeys(range(100, 2400, 33), " ")
    assert [name for _, name in Played(plan, 3000).log] == ["battle", "artist"]


def test_g_and_a_number_change_the_game():
    played = Played({100: "g5", 200: " "}, 500)
    assert played.log == [(280, "turn")] and "Time's Up!" in played.text


def test_keys_typed_together_all_count():
    assert Played({100: "g3 "}, 500).log == [(180, "round"), (180, "word")]


def test_b_switches_catch_phrase_off():
    assert Played({100: "b"}, 3500, PHRASE).log[-1] == (3100, "sleep")


def test_a_word_is_text_and_not_markup(tmp_path):
    (tmp_path / "a.txt").write_text(":smile: [/bold] x")
    assert ":smile: [/bold] x" in Played({100: " "}, 500, PHRASE, words_folder=str(tmp_path)).text


def test_a_warning_cannot_steer_the_terminal_or_cover_the_clock():
    played = Played({100: " ", 500: Warning("\x1b[2Jfirst"), 600: Warning("second")}, 2500)
    assert "\x1b" not in played.text
    assert played.lines[:2] == ["[2Jfirst", "second"] and "13" in played.lines


def test_at_times_up_the_word_is_hidden_for_the_bonus_guess(tmp_path):
    (tmp_path / "a.txt").write_text("Kazoo")
    played = Played({100: " "}, 2000, PHRASE, words_folder=str(tmp_path), round_seconds=1)
    assert played.lines[2:5] == ["Time's up!", "", "Team 1 got caught!"]
    assert "Kazoo" not in played.text


def test_a_category_is_not_marked_as_a_word():
    lines = Played({100: "c"}, 500, PHRASE).lines
    assert lines[4] == "Which words?" and lines[5].startswith("Everything · [Actions] · Animals")


@pytest.mark.parametrize(("keys", "on_the_clock"), [("al", "▶ Team 2"), ("la", "▶ Team 1")])
def test_of_two_team_keys_the_earlier_answers(keys, on_the_clock):
    played = Played({100: keys}, 500)
    assert "K or C: challenge" in played.text
    assert on_the_clock in played.text and "Too late" in played.lines


def test_team_keys_tap_and_hold():
    played = Played({100: "a", 1000: "l", 2000: "L", 3000: "1"}, 5500, PHRASE)
    assert played.lines[6:8] == ["▶ Team 1 Team 2", "0 2"]
    assert "1/2: take a point back" in played.text


def test_the_winner_is_named():
    played = Played({100: "l"}, 1500, battle_seconds=1)
    assert played.lines[3:5] == ["The battle goes to", "Team 2"] and "★ Team 2" in played.text


def test_one_button_play_shows_no_teams():
    played = Played({100: " "}, 500)
    assert "Team 1" not in played.text and "Space: I named a song" in played.text


def test_between_turns_it_shows_the_team_the_rule_and_the_score():
    lines = Played({100: " ", 1000: " ", 2000: "c"}, 3500, FAME, teams=3).lines
    assert "Round 1: say anything" in lines[0] and lines[4] == "Team 1 got 1"
    assert lines[6] == "Next: Team 2 to play, with 39 names left"
    assert lines[8:10] == ["Team 1 ▶ Team 2 Team 3", "1 0 0"]


def test_it_asks_before_it_drops_a_clock_and_stops_time_meanwhile():
    assert Played({100: "q"}, 900).ms == 100
    assert "Quit and stop the clock?" in Played({100: " ", 500: "q"}, 900).text
    assert Played({100: " ", 500: "q", 600: "y"}, 900).ms == 600
    played = Played({100: " ", 500: "g1", 1500: "n", 1600: "y"}, 2000, battle_seconds=1)
    assert played.scene.left == 100 and "Top of the Pops" in played.text


def test_p_hides_the_word_and_a_held_key_does_not_become_a_hold(tmp_path):
    (tmp_path / "a.txt").write_text("Kazoo")
    text = Played({100: " ", 500: "p"}, 900, PHRASE, words_folder=str(tmp_path)).text
    assert "Kazoo" not in text and "Paused" in text and "Look away" in text
    assert Played({100: "h", 500: "p", 900: " "}, 5000).log == [(100, "battle")]


def test_u_takes_back_a_press_without_ringing_again():
    played = Played({100: " ", 4000: " ", 4200: "u"}, 4500, battle_seconds=1)
    assert (played.scene.phase, played.bells) == ("Ready", 1) and "Took back" in played.text


def test_m_silences_the_bell():
    assert Played({100: " "}, 1500, battle_seconds=1).bells == 1
    muted = Played({100: " m"}, 1500, battle_seconds=1)
    assert muted.bells == 0 and "M: unmute" in muted.text


def test_help_has_the_rules_and_the_keys():
    text = " ".join(Played({100: "?"}, 500, PHRASE).lines)
    assert "give no rhyme" in text and "A and L tap, 1 and 2 hold" in text


READ_KEYS = """
import sys
from host_sim.play.input.keyboard import keyboard
with keyboard() as read:
    print("reading", file=sys.stderr, flush=True)
    print([read(20_000) for _ in range(5)], file=sys.stderr)
"""


def test_keys_arrive_without_enter_and_the_terminal_is_put_back():
    termios = pytest.importorskip("termios")
    typist, terminal = os.openpty()
    before = termios.tcgetattr(terminal)
    with subprocess.Popen(
        [sys.executable, "-c", READ_KEYS],
        cwd=ROOT,
        env=os.environ | {"TERM": "xterm"},
        stdin=terminal,
        stdout=terminal,
        stderr=subprocess.PIPE,
        text=True,
    ) as reader:
        assert reader.stderr.readline() == "reading\n"
        os.write(typist, b"h\x1b[C\x1bOC\x1b[H\x1bOP")  # then Right in two forms, Home and F1
        assert reader.stderr.read() == "['h', '\\x1b[C', '\\x1b[C', '', '?']\n"
    assert termios.tcgetattr(terminal) == before
    os.close(typist)
    os.close(terminal)


def test_it_shows_the_rounds_words_the_standings_and_the_champion(tmp_path):
    (tmp_path / "a.txt").write_text("Kazoo")
    plan = {100: " "} | dict.fromkeys(range(4000, 11_000, 1000), "l")
    values = {"words_folder": str(tmp_path), "round_seconds": 1}
    won = Played(plan, 12_000, PHRASE, **values).lines
    assert {"Last word: Kazoo", "1 win tonight: Team 2"} <= set(won)
    ended = Played(plan | {12_000: "g6"}, 13_000, PHRASE, **values).lines
    assert {"★ Team 2 ★", "Catch Phrase · Team 2 · 7 – 0"} <= set(ended)
