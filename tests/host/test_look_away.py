"""A window that was hiding a secret shows one only after "Look away" and a further press."""

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hal.link.protocol import encode
from host_sim.play.link import Link
from tests.host.test_window import ESCAPE, F1, SPACE, A, C, G, N, P, Played, T, U, Y, key, tap
from tests.link.rig import Buzzer, Lead
from tests.table import FAME, PHRASE, RACE

SMALL = (64, 36)
ENTER, X, LEFT, RIGHT = map(tap, (pygame.K_RETURN, pygame.K_x, pygame.K_LEFT, pygame.K_RIGHT))


class Cabled(Played):
    """A window with a buzzer that can be plugged in, pulled out, and be busy with its own game."""

    def __init__(self, plan, end, game, watch=lambda played: None):
        self.lead, self.buzzer, self._watch_with = None, None, watch
        super().__init__(plan, end, game, SMALL, battle_seconds=1)

    def plug(self, is_busy=False):
        if not self.lead:
            self.lead = Lead(connected=False)
            self.plugs.append(Link(self, self.lead, lambda: self.ms))
        if not self.lead.connected:
            self.lead.plug()
            self._is_busy, self.lead.send = is_busy, self._answer

    def plug_busy(self):
        self.plug(is_busy=True)

    def pull(self):
        if self.lead and self.lead.connected:
            self.lead.pull()
            self.buzzer = None

    def slap(self):
        if self.buzzer:
            self.lead.write(encode("down", 0, self.ms) + encode("up", 0, self.ms))

    def _answer(self, content):
        if self.buzzer:
            Lead.send(self.lead, content)
            self.buzzer.step()
        elif self.lead.connected and self._is_busy and b"anyway" not in content:
            self.lead.news.append(encode("busy", 1))
        elif self.lead.connected:
            self.buzzer = Buzzer(lambda: self.ms, self.lead)

    def events(self, timeout_ms):
        self._watch_with(self)
        return super().events(timeout_ms)

    def shows_secret(self):
        stage = self.picture().stage
        return stage.guessing or bool(stage.hand)


PRESSES = {"space": SPACE, "enter": ENTER, "side": C, "team": A, "pause": P, "slap": Cabled.slap}
PRESSES["hold"] = key(pygame.K_SPACE)
OTHERS = {"help": F1, "menu": G, "escape": ESCAPE, "no": N, "yes": Y, "undo": U, "x": X, "tv": T}
OTHERS |= {"plug": Cabled.plug, "plug busy": Cabled.plug_busy, "pull": Cabled.pull}
MOVES = st.tuples(
    st.sampled_from([*PRESSES, *OTHERS, "space", "space", "plug", "pull"]),
    st.sampled_from([60, 300, 600, 2300]),
)
OPENINGS = {
    FAME: [("space", 900)],
    PHRASE: [("space", 900)],
    RACE: [("space", 900), ("team", 3500), ("space", 900), ("hold", 2300)],
}


def planned(moves):
    """The plan for these moves, the times of its presses, and its end."""
    plan, presses, ms = {}, [], 100
    for move, wait in moves:
        plan[ms] = (PRESSES | OTHERS)[move]
        if move in PRESSES:
            presses.append(ms)
        if move == "hold":
            plan[ms + wait - 10] = key(pygame.K_SPACE, False)
        ms += wait
    return plan, presses, ms


@pytest.mark.parametrize("game", OPENINGS)
def test_whatever_happens_a_hidden_secret_comes_back_only_after_look_away_and_a_press(game):
    comebacks = []

    @settings(max_examples=20)
    @given(moves=st.lists(MOVES, min_size=12, max_size=25), linked=st.booleans())
    def play(moves, linked):
        plan, presses, ms = planned([("plug", 100)] * linked + OPENINGS[game] + moves)
        hiding, warned_at = "", None

        def watch(played):
            nonlocal hiding, warned_at
            if played.shows_secret() and hiding:
                assert warned_at is not None
                assert any(warned_at < press <= played.ms for press in presses)
                comebacks.append(played.lead is not None)
                hiding = ""
            elif played.gate.is_on_buzzer_only:
                hiding, warned_at = "for the buzzer", None
            elif played.scene.guessing and not (played.shows_secret() or hiding):
                hiding, warned_at = "this one", None
            elif hiding == "this one" and played.room and not played.scene.guessing:
                hiding = ""  # That secret has gone, and beside a TV the laptop faces one player.
            if played.picture().look_away and warned_at is None:
                warned_at = played.ms

        Cabled(plan, ms, game, watch)

    play()
    assert comebacks.count(True) > 5


TURN = {100: Cabled.plug, 2000: Cabled.slap, 3000: Cabled.pull, 4000: Cabled.plug_busy}


@pytest.mark.parametrize("answer", [ENTER, SPACE, Y])
def test_the_link_question_links_and_leaves_the_game_paused(answer):
    played = Cabled(TURN | {5000: answer}, 7000, FAME)
    assert played.gate.is_on_buzzer_only and played.screens.is_stopped
    assert not played.shows_secret() and played.scene.seconds == 30


@pytest.mark.parametrize("answer", [N, ESCAPE, C + ENTER, LEFT + SPACE])
def test_refusing_it_leaves_the_game_paused_until_a_further_press(answer):
    played = Cabled(TURN | {5000: answer, 5200: SPACE}, 7000, FAME)
    assert played.screens.is_stopped and played.picture().look_away and not played.buzzer
    played = Cabled(TURN | {5000: answer, 6000: SPACE}, 7000, FAME)
    assert played.shows_secret() and played.scene.scores == [0, 0]


@pytest.mark.parametrize(("opens", "closes"), [(F1, F1), (F1, SPACE), (G, ESCAPE), (ESCAPE, N)])
def test_a_secret_behind_the_help_the_menu_or_a_question_comes_back_through_a_pause(opens, closes):
    picture = Cabled({100: SPACE, 500: T, 1000: opens, 2000: closes}, 3000, FAME).picture()
    assert picture.paused and picture.look_away == "Look away, all but the clue-giver for Team 1"


def test_a_paused_game_stays_paused_after_a_question():
    played = Played({100: SPACE, 500: P, 600: ESCAPE, 700: ENTER}, 3000, size=SMALL)
    assert played.picture().paused and not played.picture().question


@pytest.mark.parametrize(
    ("keys", "quits"),
    [(ENTER, False), (RIGHT + ENTER, True), (C + SPACE, True), (C + C + SPACE, False)],
)
def test_enter_or_the_big_button_takes_the_marked_answer(keys, quits):
    played = Played({100: SPACE, 500: ESCAPE, 1000: keys}, 3000, size=SMALL)
    assert played.ms == (1000 if quits else 3000) and not played.picture().question


def test_a_linked_buzzers_screen_shows_the_question_and_its_marked_answer():
    played = Cabled({100: Cabled.plug, 2000: Cabled.slap, 3000: ESCAPE}, 3500, FAME)
    assert played.picture().question == "Quit and stop the clock?"
    assert played.buzzer.words == "tap:OK  side:other  Quit and stop the clock? > No, play on"
