"""Ways in which a secret could slip out, each played in the real window."""

import pygame
import pytest

from host_sim.party import Party
from host_sim.play.composer import for_room
from tests.host.evening import home_with
from tests.host.test_look_away import Cabled
from tests.host.test_window import F1, SPACE, A, C, L, P, Played, Y, key, tap
from tests.table import FAME, PHRASE, RACE

SMALL = (64, 36)
R = tap(pygame.K_r)
SIDE_DOWN, SIDE_UP = C
SLEEP_MS = 620_000


def hold(at):
    return {at: key(pygame.K_SPACE), at + 2100: key(pygame.K_SPACE, False)}


#: Chart Race: team 1 wins the battle, and its player looks at nine cards.
TO_THE_PICK = {100: SPACE, 1000: A, 20_000: SPACE} | hold(21_000)
#: Then both teams keep three, and the first performer asks to see theirs again.
TO_THE_HAND = TO_THE_PICK | dict.fromkeys((24000, 25000, 26000), SPACE) | hold(27_000)
TO_THE_HAND |= dict.fromkeys((30000, 31000, 32000, 34000), SPACE)


class Filmed(Played):
    """Keeps each picture of the laptop and of the TV, by its time."""

    def __init__(self, home, game, plan, end):
        self.laptop, self.tv = {}, {}
        super().__init__(plan, end, game, SMALL, Party(home, game))

    def events(self, timeout_ms):
        self.laptop[self.ms] = self.picture()
        self.tv[self.ms] = for_room(self.public_picture())
        return super().events(timeout_ms)

    def times_with(self, text, since):
        both = [*self.laptop.items(), *self.tv.items()]
        return sorted({ms for ms, picture in both if ms >= since and text in repr(picture)})

    def times_with_secret(self, since):
        stages = {ms: picture.stage for ms, picture in self.laptop.items() if ms >= since}
        return [ms for ms, stage in stages.items() if stage.guessing or stage.hand]


@pytest.fixture
def home(tmp_path):
    files = {"words/Toys.txt": "Kazoo"}
    return home_with(tmp_path / "party", "", files, lists="Toys", round_seconds=1)


@pytest.mark.parametrize(
    ("asking", "shown_at"),
    [({5000: L, 6000: L}, 6250), ({5000: R}, 5000), ({5000: L, 6000: C}, 6250)],
    ids=["the bonus", "the host's key", "the next category"],
)
def test_the_last_word_waits_for_its_bonus_guess(home, asking, shown_at):
    filmed = Filmed(home, PHRASE, {100: SPACE} | asking, 7000)
    assert filmed.times_with("Kazoo", since=1200)[0] == shown_at


def test_a_linked_buzzer_hides_the_last_word_too():
    seen = {}

    def look(played):
        seen[played.ms] = played.buzzer.words

    plan = {100: Cabled.plug, 2000: SPACE, 93_000: look, 94_000: L, 95_000: L, 96_000: look}
    word = Cabled(plan, 96_100, PHRASE).playing.hosted.game.word
    assert [word.split()[0] in words for words in seen.values()] == [False, True]


def test_a_hold_for_the_menu_does_not_show_the_last_word(home):
    filmed = Filmed(home, PHRASE, {100: SPACE, 5000: SIDE_DOWN, 7500: SIDE_UP}, 8000)
    assert filmed.picture().menu and filmed.times_with("Kazoo", since=1200) == []


def test_a_hold_for_the_menu_does_not_end_a_pause(home):
    filmed = Filmed(home, PHRASE, {100: SPACE, 500: C, 5000: SIDE_DOWN, 7500: SIDE_UP}, 8000)
    assert filmed.picture().menu and filmed.times_with("Kazoo", since=500) == []
    assert [event for _, event in filmed.log] == ["round", "word", "pause"]


def test_a_hold_for_the_menu_skips_nobody_in_the_deal(tmp_path):
    filmed = Filmed(home_with(tmp_path), FAME, {100: Y, 1000: SIDE_DOWN, 3500: SIDE_UP}, 4000)
    assert filmed.picture().menu and filmed.times_with("Ben to look alone", since=0) == []


@pytest.mark.parametrize("plan", [TO_THE_PICK, TO_THE_HAND], ids=["pick", "hand"])
def test_waking_says_look_away_and_waits_for_another_press(tmp_path, plan):
    woken_at = max(plan) + SLEEP_MS
    presses = {woken_at: SPACE, woken_at + 300: SPACE, woken_at + 1000: SPACE}
    filmed = Filmed(home_with(tmp_path), RACE, plan | presses, woken_at + 2000)
    assert filmed.times_with_secret(since=max(plan))[0] == max(plan)
    assert filmed.laptop[max(ms for ms in filmed.laptop if ms < woken_at)].stage.caption == "Asleep"
    assert filmed.laptop[woken_at].look_away == "Look away, all but Ana"
    assert filmed.times_with_secret(since=woken_at - 1000)[0] == woken_at + 1000


def test_the_second_tap_of_a_double_tap_does_not_end_the_look_away(tmp_path):
    plan = {100: SPACE, 1000: F1, 2000: SPACE, 2120: SPACE, 2600: SPACE}
    filmed = Filmed(home_with(tmp_path, ""), FAME, plan, 3000)
    assert filmed.laptop[2120].ignored == "Too soon"
    assert filmed.times_with_secret(since=1000)[0] == 2600


def test_a_quick_pause_of_the_games_own_needs_the_look_away_too(tmp_path):
    plan = {100: SPACE, 1000: C, 1200: C, 2000: SPACE}
    filmed = Filmed(home_with(tmp_path, ""), PHRASE, plan, 2500)
    assert filmed.times_with_secret(since=1000)[0] == 2000


def test_both_buttons_end_a_pause_and_do_nothing_else(tmp_path):
    plan = {100: P, 1000: SIDE_DOWN, 1100: SPACE, 1200: SIDE_UP}
    filmed = Filmed(home_with(tmp_path, ""), FAME, plan, 5000)
    assert (filmed.log, filmed.held, filmed.picture().paused) == ([], [False] * 4, False)


def test_a_long_side_press_counts_from_when_it_began(tmp_path):
    plan = {100: SPACE, 1000: P, 1200: SIDE_DOWN, 2000: SIDE_UP, 3000: SPACE}
    filmed = Filmed(home_with(tmp_path, ""), FAME, plan, 3500)
    assert filmed.times_with_secret(since=1000)[0] == 3000


@pytest.mark.parametrize(
    ("game", "plan", "reason"),
    [
        (RACE, {100: SPACE, 1000: A, 20_000: SPACE, 21_000: SPACE}, "Hold it down"),
        (PHRASE, hold(1000), "Just tap"),
        (PHRASE, {100: SPACE, 1000: C, 4000: SPACE}, "Not now"),
    ],
)
def test_a_press_that_is_ignored_says_why(tmp_path, game, plan, reason):
    filmed = Filmed(home_with(tmp_path, ""), game, plan, max(plan) + 500)
    assert filmed.picture().ignored == reason
