"""No secret reaches the room's window, or the picture of a paused game."""

from dataclasses import replace

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import games, rules
from game.show.scene import Scene
from host_sim.play.app import App
from host_sim.play.commands import Command
from host_sim.play.drawing.public_scene import public_stage
from host_sim.scripts.script import Edge
from tests.host.drive import put
from tests.host.test_window import CLOSE, SPACE, P, Played, T, click, key
from tests.table import FAME, PHRASE, POPS, RACE, configured

#: (a button to tap, one to hold or a command; and how long to wait after it)
MOVES = st.tuples(
    st.sampled_from(
        [0, 0, 0, 0, 1, 2, 3, "hold", "hold", "play on", Command.PAUSE, Command.HELP, Command.UNDO]
    ),
    st.sampled_from([100, 600, 1100, 2500, 31_000]),
)
TO_THE_PICK = [(0, 900), (2, 19_000), (0, 900), ("hold", 2500)]


class Tabled(App):
    """Makes the moves, and shows `watch` each moment."""

    def __init__(self, game, moves, party=None, watch=lambda hal: None, **values):
        self.ms = self._next = 0
        self._moves, self._watch_with = list(moves), watch
        chosen = party.settings(game) if party else configured(**values)
        super().__init__(chosen, party, lambda: self.ms)
        self.play(game)

    def tick(self, timeout_ms):
        self._watch_with(self)
        self._move_on()
        super().tick(0)

    def _move_on(self):
        if self.ms < self._next:
            self.ms = min(self._next, self.ms + 1000)
            return
        self.quitting = not self._moves
        move, wait = self._moves.pop(0) if self._moves else ("", 0)
        self._next, now = self.ms + wait, self.now()
        if isinstance(move, Command):
            self.handle(move)
        elif callable(move):
            move(self)
        elif move == "play on":
            self.play_on()
        elif move != "" and not self.intercept(0 if move == "hold" else move):
            button, length = (0, 2100) if move == "hold" else (move, 30)
            self._next = max(self._next, self.ms + length)
            self.buttons.edges += [Edge(now, button, True), Edge(now + length, button, False)]

    def play_on(self):
        """Closes whatever is over the game, with time to look away before each press."""
        while self.screens.is_stopped:
            self.ms += 1000
            self._next += 1000
            self.intercept(0)


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    """Every entry and note has "Zq" in it, and some bring a warning that quotes them."""
    files = {
        f"{name}.txt": "\n".join(f"Zq {name} {number}" for number in range(12)).encode()
        + b"\nZq caf\xe9\nZq "
        + b"long " * 20
        for name in ("One", "Two")
    }
    for name in ("One", "Two"):
        notes = [f"Zq {name} {number} = Zq note" for number in range(12)]
        files[f"{name}.notes"] = "\n".join(notes).encode()
    folder = str(put(tmp_path_factory.mktemp("lists"), files))
    return {f"{name}_folder": folder for name in ("words", "names", "artists")}


@pytest.mark.parametrize("game", games.NAMES)
def test_no_secret_reaches_the_room_or_a_paused_picture(game, marked):
    seen = set()

    def watch(hal):
        scene, picture = hal.scene, hal.picture()
        seen.update(
            [(scene.phase, "Zq" in repr(picture.stage)), hal.screens.is_stopped and scene.guessing]
        )
        # Deck of Fame reads the names out to everyone, and the bonus shows the last word.
        if not scene.heading.startswith(("Name ", "Last word")):
            assert "Zq" not in repr(public_stage(scene, picture.paused))
            # test_phrase_for_the_room.py checks the words that are gone.
            without_words = replace(picture, stage=replace(picture.stage, words=()))
            assert not (hal.screens.is_stopped and "Zq" in repr(without_words))

    @settings(max_examples=25)
    @given(moves=st.lists(MOVES, min_size=30, max_size=60), lead=st.booleans())
    def play(moves, lead):
        Tabled(game, TO_THE_PICK * lead + moves, watch=watch, **marked)

    play()
    phases = games.load(game).secret_phases
    assert {(phase, True) for phase in phases} <= seen and (True in seen) == bool(phases)


def test_whatever_else_a_game_says_beside_a_secret_stays_out():
    scene = Scene()
    scene.rules, scene.lengths, scene.caption_kind = {}, {}, rules.SECRET
    scene.caption = scene.heading = scene.ignored = scene.event = scene.button_line = "Zq"
    scene.note, scene.note_of = "Zq", lambda card: "Zq"
    scene.question, scene.event_details = rules.Question("Zq", ["Zq"]), {"text": "Zq"}
    scene.question.notes = ["Zq"]
    assert "Zq" not in repr(public_stage(scene, False))


@pytest.mark.parametrize(
    ("game", "moves", "who"),
    [
        (FAME, [], " for Team 1"),
        (FAME, [(0, 900), (1, 100)], " for Team 2"),
        (FAME, [(0, 900), (Command.PAUSE, 100)], " for Team 1"),
        (FAME, [(0, 900)], None),
        (PHRASE, [], ""),
        (PHRASE, [(0, 91_000)], ""),
        (RACE, TO_THE_PICK[:-1], " for Team 1"),
        (RACE, [], None),
        (POPS, [], None),
    ],
)
def test_before_a_secret_it_says_who_must_look_away(game, moves, who):
    words = "" if who is None else f"Look away, all but the clue-giver{who}"
    assert Tabled(game, moves).picture().look_away == words


def in_room(kind, **more):
    return lambda played: pygame.Event(kind, window=played.room.window, **more)


def test_the_rooms_window_looks_the_same_whatever_the_word(tmp_path):
    def frames(word):
        (tmp_path / "a.txt").write_text(word)
        plan = {100: T, 200: in_room(pygame.KEYDOWN, key=pygame.K_SPACE), 300: SPACE[1]}
        played = Played(plan, 900, PHRASE, words_folder=str(tmp_path))
        surfaces = played.frame, played.room.window.get_surface()
        return [pygame.image.tobytes(surface, "RGB") for surface in surfaces]

    (ours, rooms), (our_other, rooms_other) = frames("Kazoo"), frames("Tuba")
    assert ours != our_other and rooms == rooms_other


def test_t_opens_and_closes_it_and_then_nobody_need_look_away(tv):
    assert Played({100: T}, 300, FAME).picture().look_away == ""
    for close in (T, in_room(pygame.WINDOWCLOSE)):
        played = Played({100: T, 200: close}, 500, FAME)
        assert played.picture().look_away and (played.room, played.ms) == (None, 500)
    assert Played({100: T, 200: pygame.Event(pygame.WINDOWCLOSE)}, 900).ms == 200
    assert Played({100: T, 200: CLOSE}, 900).ms == 200


def test_a_click_in_it_presses_nothing(tv):
    assert Played({100: T, 200: click((296, 342))}, 500).log
    press = in_room(pygame.MOUSEBUTTONDOWN, button=1, pos=(296, 342))
    assert not Played({100: T, 200: press}, 500).log


def test_a_key_stays_down_as_the_focus_moves():
    def moves(keys):
        return [keys[1], pygame.Event(pygame.ACTIVEEVENT), pygame.Event(pygame.WINDOWFOCUSLOST)]

    plan = {100: T[0], 150: moves(T), 600: T, 1000: key(pygame.K_SPACE), 1500: moves(SPACE)}
    played = Played(plan | {1550: SPACE[0]}, 3500)
    assert played.room and played.log == [(1000, "battle"), (3000, "artist")]
    assert Played(plan | {3400: P}, 3500).log == [(1000, "battle")]
