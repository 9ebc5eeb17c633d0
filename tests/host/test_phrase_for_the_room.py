"""Catch Phrase on the TV: whose word it is, and each word once it is gone."""

import pytest
from hypothesis import given, settings

from host_sim.play.commands import Command
from host_sim.play.composer import for_room
from host_sim.play.drawing.picture import Word
from tests.host.evening import (
    PLAY_ON,
    SIDE,
    TAP,
    TEAM_1,
    TEAM_2,
    UNDO,
    Hosted,
    command,
    home_with,
    runs_of,
)
from tests.table import PHRASE

TOO_SLOW = ("", 17_500)
TIME_UP = ("", 43_000)
SHOW_WORD = command(Command.SHOW_WORD)


def played(tmp_path, *moves):
    return Hosted(home_with(tmp_path, round_seconds=40), PHRASE, moves)


@pytest.mark.parametrize(
    ("moves", "caption", "fate"),
    [
        ([TAP, TAP], "Ben gives the clues for Team 2", Word.GUESSED),
        ([TAP, TAP, TAP], "Cy gives the clues for Team 1", Word.GUESSED),
        ([TAP, TOO_SLOW], "Cy gives the clues for Team 1", Word.PASSED),
        ([TAP, TOO_SLOW, TAP], "Ben gives the clues for Team 2", Word.GUESSED),
        ([TAP, TAP, TAP, *UNDO], "Ben gives the clues for Team 2", Word.GUESSED),
    ],
)
def test_the_room_sees_whose_word_it_is_and_the_one_before(tmp_path, moves, caption, fate):
    hosted = played(tmp_path, *moves)
    assert hosted.room.caption == caption
    assert hosted.room.words == (Word(hosted.texts("word")[-2], fate),)


def test_times_up_says_who_was_caught_and_lists_the_rounds_words(tmp_path):
    hosted = played(tmp_path, TAP, TAP, TIME_UP)
    first, second, third, _ = hosted.texts("word")
    assert hosted.room.caption == hosted.stage.caption == "Team 2 got caught!"
    assert (
        hosted.room.aside
        == "Team 1: tap your button for a point, and again if you guess the last word"
    )
    assert hosted.room.words == (
        *(Word(first, Word.GUESSED), Word(second, Word.PASSED), Word(third, Word.PASSED)),
        Word("?", Word.LAST),
    )


@pytest.mark.parametrize(
    ("moves", "is_shown"),
    [
        ([TEAM_2], False),
        ([TEAM_2, TEAM_2], True),
        ([TEAM_2, TEAM_2, *UNDO], False),
        ([SIDE], True),
        ([SHOW_WORD], True),
    ],
)
def test_the_last_word_waits_for_the_bonus_guess(tmp_path, moves, is_shown):
    hosted = played(tmp_path, TAP, TIME_UP, *moves)
    last = hosted.texts("word")[-1] if is_shown else "?"
    assert hosted.room.words[-1] == Word(last, Word.LAST)


def test_the_categories_are_on_show_while_they_are_stepped_through(tmp_path):
    hosted = played(tmp_path, TAP, TIME_UP, SIDE, SIDE)
    room = hosted.room
    assert (room.choices[:3], room.marked) == (("Everything", "Actions", "Animals"), 2)
    assert played(tmp_path, SIDE, TAP).room.choices == ()


@pytest.mark.parametrize(("points", "team"), [([], 1), ([TEAM_2], 1), ([TEAM_1], 2)])
def test_the_team_that_did_not_score_starts_the_next_round(tmp_path, points, team):
    assert played(tmp_path, TAP, TIME_UP, *points, TAP).room.caption.endswith(f"for Team {team}")


def test_with_no_players_it_names_the_team(tmp_path):
    assert Hosted(home_with(tmp_path, ""), PHRASE, [TAP, TAP]).room.caption == "Guess, Team 2!"


@pytest.mark.parametrize("word_count", [3, 200])
def test_the_room_never_sees_a_word_early(word_count, tmp_path_factory):
    words = [f"Zq{number:03}" for number in range(word_count)]
    phases = set()

    def watch(hal):
        picture = hal.picture()
        public = repr(for_room(hal.public_picture())) + repr(picture) * picture.paused
        dealt = hal.texts("word")
        shown = {word for word in words if word in public}
        assert shown <= set(dealt)
        if shown:
            phases.add(hal.scene.phase)
        if dealt and dealt[-1] in shown:
            names = [event for event, _ in hal.events]
            since = names[len(names) - names[::-1].index("word") :]
            assert "time_up" in since
            assert since.count("score") >= 2 or "category" in since or hal.key_was_pressed

    def show_word(hal):
        hal.key_was_pressed = hal.key_was_pressed or hal.scene.phase == "Ready"
        hal.handle(Command.SHOW_WORD)

    class Watched(Hosted):
        def after_event(self, ms, event, text):
            super().after_event(ms, event, text)
            if event == "word":
                self.key_was_pressed = False

        key_was_pressed = False

    pause = command(Command.PAUSE)
    moves = [TAP, TAP, SIDE, TEAM_1, TEAM_2, TOO_SLOW, TIME_UP, UNDO, pause, (show_word, 100)]

    @settings(max_examples=15)
    @given(runs_of(*moves, most=40), runs_of(*moves, most=10))
    def play(first, second):
        files = {"words/Marked.txt": "\n".join(words)}
        home = tmp_path_factory.mktemp("party")
        home_with(home, files=files, round_seconds=40, lists="Marked")
        Watched(home, PHRASE, first, watch)
        Watched(home, PHRASE, [PLAY_ON, *second], watch)

    play()
    assert {"Round", "Ready"} <= phases
