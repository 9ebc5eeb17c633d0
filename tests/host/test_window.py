"""The window, headless, with real key, mouse and pad events on a counted clock."""

import ctypes
import os
import re
import sys
from types import SimpleNamespace

import pygame
import pytest

from game import games
from host_sim.play import launch, stopwatch, window
from host_sim.play.drawing.painter import Painter
from host_sim.play.plug import Plug
from tests.table import FAME, PHRASE, POPS, TIMES_UP, configured

CLOSE = pygame.Event(pygame.QUIT)
# Parts of a window of 1280 by 720.
CLOCK = pygame.Rect(156, 220, 280, 200)
CAPTION = pygame.Rect(592, 170, 656, 300)


def key(code, down=True, **more):
    return pygame.Event(pygame.KEYDOWN if down else pygame.KEYUP, key=code, **more)


def tap(code, **more):
    return [key(code, **more), key(code, False, **more)]


def mouse(position, down=True):
    kind = pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP
    return pygame.Event(kind, button=1, pos=position)


def click(position):
    return [mouse(position), mouse(position, False)]


def pad(button, down=True, number=0):
    kind = pygame.JOYBUTTONDOWN if down else pygame.JOYBUTTONUP
    return pygame.Event(kind, instance_id=number, button=button)


SPACE, C, A, L, G, Y, N, M, P, U, T, S = (tap(ord(letter)) for letter in " calgynmputs")
NEXT_GAME = G + C + SPACE  # The menu opens on this game, and the side button marks the next.
ESCAPE, F1, F11 = tap(pygame.K_ESCAPE), tap(pygame.K_F1), tap(pygame.K_F11)


class Ear(Plug):
    def __init__(self, played):
        self._played = played

    def tone(self, hz):
        self._played.tones.append((self._played.ms, hz))


class Played(window.Window):
    """`plan` maps a time to the events that are posted then, to a warning, or to a function."""

    def __init__(self, plan, end, game=POPS, size=(1280, 720), party=None, **settings):
        self.ms, self.log, self.teams, self.tones = 0, [], [], []
        self._plan, self._end = dict(plan), end
        chosen = party.settings(game) if party else configured(**settings)
        super().__init__(chosen, party, lambda: self.ms)
        self._displays.main.window.size = size
        pygame.event.clear()
        self.plugs.insert(0, Ear(self))
        self.play(game)
        self.heard = [ms for ms, hz in self.tones if hz]
        self.stage = self.picture().stage
        self.frame = self._displays.main.window.get_surface().copy()

    def events(self, timeout_ms):
        self.quitting |= self.ms == self._end
        self.ms = min(self.ms + 250, self._end, *self._plan)
        due = self._plan.pop(self.ms, [])
        if callable(due):
            due = due(self) or []
        if isinstance(due, str):
            self.warnings.append(due)
        else:
            for event in due if isinstance(due, list) else [due]:
                pygame.event.post(event)
        return pygame.event.get()

    def after_event(self, ms, event, text):
        super().after_event(ms, event, text)
        self.log.append((ms, event))
        self.teams.append(self.scene.event_team)

    def pixels_in(self, area):
        return pygame.image.tobytes(self.frame.subsurface(area), "RGB")

    def paleness(self, area):
        return min(pygame.transform.average_color(self.frame, area)[:3])


@pytest.fixture
def one_word(tmp_path):
    (tmp_path / "Toys.txt").write_text("Kazoo", "utf-8")
    return str(tmp_path)


def test_keys_play_a_battle_a_challenge_and_an_artist_round():
    played = Played({1000: SPACE, 2000: C, 2500: key(pygame.K_SPACE)}, 6000)
    assert played.log == [(1000, "battle"), (2000, "challenge"), (4500, "artist")]
    assert {1000, 2000, 4500} <= set(played.heard)
    assert (played.stage.caption, played.stage.clock) == ("Artist Round", "29")
    assert played.picture().hints == (
        ("Hold Space", "start an Artist Round"),
        ("Space 3 times or C", "pause"),
    )
    red, green, blue, _ = played.frame.get_at((296, 129))  # the top pixel
    assert red > green > blue


@pytest.mark.parametrize("code", [pygame.K_RETURN, pygame.K_KP_ENTER])
def test_enter_is_the_big_button(code):
    assert Played({100: key(code)}, 2500).log == [(100, "battle"), (2100, "artist")]


@pytest.mark.parametrize(("first", "second", "team"), [("a", "l", 1), ("l", "a", 2)])
@pytest.mark.parametrize("gap", [0, 1])
def test_of_two_team_presses_the_earlier_wins(first, second, team, gap):
    presses = [key(ord(first)), key(ord(second))]
    played = Played({100: presses[0], 101: presses[1]} if gap else {100: presses}, 400)
    assert (played.log, played.teams) == ([(100, "battle")], [team])
    assert played.picture().ignored == "Too late"


def test_a_cyrillic_keyboard_has_its_keys_in_the_same_places():
    assert Played({100: tap(ord("д"), scancode=pygame.KSCAN_L)}, 300).teams == [2]


@pytest.mark.skipif(sys.platform != "linux", reason="finds pygame's SDL as Linux does")
def test_text_input_is_off_so_that_no_input_method_takes_the_letters():
    assert Played({100: F11, 200: F11, 300: L}, 500).teams == [2]
    assert not ctypes.CDLL(pygame.base.__file__).SDL_IsTextInputActive()


def test_text_input_is_stopped_again_when_the_window_gains_focus(monkeypatch):
    stops = []
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: stops.append("stop"))
    Played({100: pygame.Event(pygame.WINDOWFOCUSGAINED)}, 200)
    assert stops == ["stop", "stop"]


def test_teams_appear_only_once_a_team_key_is_touched_or_they_are_named():
    alone = Played({100: SPACE}, 400).picture()
    assert not alone.teams_joined and alone.hints[0] == ("Space", "I named a song")
    teams = Played({100: A}, 400).picture()
    assert teams.teams_joined and teams.hints[:2] == (
        ("A L", "I named a song"),
        ("Hold Space or A L", "start an Artist Round"),
    )
    assert Played({}, 100, team_names=["Mums", "Dads"]).picture().teams_joined


def test_the_big_button_is_offered_as_an_answer_only_while_it_is_giving_them():
    def answer(plan, **settings):
        return Played(plan, 3500, **settings).picture().hints[0].how

    assert answer({}, team_names=["Mums", "Dads"]) == "Space or A L"
    assert answer({100: A}, battle_seconds=1) == "A L"
    assert answer({100: A, 1000: SPACE}) == "Space or A L"


def test_hints_leave_out_the_knock_when_it_is_switched_off():
    assert Played({100: SPACE}, 400, knocks=False).picture().hints[-1] == ("C", "challenge")


@pytest.mark.parametrize(("size", "scale", "left"), [((1280, 720), 1, 0), ((840, 360), 0.5, 100)])
def test_the_mouse_finds_every_button_at_any_size(size, scale, left):
    def at(x, y):
        return click((left + x * scale, y * scale))

    plan = {100: at(5, 5), 300: at(296, 342), 900: at(528, 560), 3000: at(1150, 580)}
    played = Played(plan | {6000: at(750, 550)}, 6500, size=size)
    assert played.log == [(300, "battle"), (900, "challenge"), (3000, "winner"), (6000, "battle")]
    assert played.teams == [0, 0, 2, 1]


def test_a_tiny_window_still_plays():
    plan = {100: A, 200: F1, 300: F1, 900: L, 1000: G}
    assert Played(plan, 1500, size=(3, 2)).teams == [1, 2]


def test_losing_focus_releases_a_key_but_not_a_pad():
    lost = {900: pygame.Event(pygame.WINDOWFOCUSLOST)}
    assert Played({100: key(pygame.K_SPACE)} | lost, 3000).log == [(100, "battle")]
    assert Played({100: pad(0)} | lost, 3000).log == [(100, "battle"), (2100, "artist")]


def test_the_button_stays_down_while_the_key_or_the_mouse_is_on_it():
    plan = {100: key(pygame.K_SPACE), 500: mouse((296, 342)), 900: key(pygame.K_SPACE, False)}
    assert Played(plan, 3000).log == [(100, "battle"), (2100, "artist")]


def test_a_pads_first_four_buttons_are_the_buzzers_and_any_other_is_the_big_one():
    order = (0, 2, 3, 11, 1)
    plan = {1000 * at: [pad(button), pad(button, False)] for at, button in enumerate(order, 1)}
    played = Played(plan, 5500)
    assert [event for _, event in played.log] == [*["battle"] * 4, "challenge"]
    assert played.teams == [0, 1, 2, 0, 0]


@pytest.mark.parametrize(("pulled", "last"), [(7, "battle"), (8, "artist")])
def test_pulling_out_a_pad_lets_go_of_its_own_buttons(pulled, last):
    plan = {100: pad(0, number=7), 900: pygame.Event(pygame.JOYDEVICEREMOVED, instance_id=pulled)}
    assert Played(plan, 3000).log[-1][1] == last


def test_a_pad_that_is_gone_before_it_can_be_opened_does_no_harm():
    plan = {100: pygame.Event(pygame.JOYDEVICEADDED, device_index=99), 200: SPACE}
    assert Played(plan, 300).log == [(200, "battle")]


def test_catch_phrase_keeps_its_clock_secret(tmp_path):
    (tmp_path / "a.txt").write_text("Kazoo 🎵", "utf-8")
    stage = Played({300: SPACE}, 900, PHRASE, words_folder=str(tmp_path)).stage
    assert (stage.title, stage.clock, stage.caption) == ("Catch Phrase", "?", "Kazoo 🎵")


def test_a_word_is_on_a_white_card_and_a_category_is_not(one_word):
    category = Played({}, 500, PHRASE, words_folder=one_word)
    word = Played({100: SPACE}, 500, PHRASE, words_folder=one_word)
    assert category.stage.goal == "Words: Everything"
    assert category.paleness(CAPTION) < 80 and word.paleness(CAPTION) > 180


def test_at_times_up_the_word_is_hidden_for_the_bonus_guess(one_word):
    played = Played({100: SPACE}, 2000, PHRASE, words_folder=one_word, round_seconds=1)
    stage = played.stage
    assert (stage.clock, stage.caption) == ("Time's up!", "Team 1 got caught!")
    assert "Kazoo" not in repr(played.picture())
    later = Played({100: SPACE}, 5000, PHRASE, words_folder=one_word, round_seconds=1)
    assert played.pixels_in(CAPTION) == later.pixels_in(CAPTION)


def test_times_up_with_nothing_else_to_say():
    stage = Played({100: SPACE}, 1500, battle_seconds=1).stage
    assert (stage.clock, stage.caption) == ("0", "Time's up!")


def test_a_warning_does_not_cover_the_running_clock():
    plain, earlier = Played({100: SPACE}, 2500), Played({100: SPACE}, 1500)
    played = Played({100: SPACE, 500: "a warning " * 30}, 2500)
    assert played.stage.clock == "13"
    assert played.pixels_in(CLOCK) == plain.pixels_in(CLOCK) != earlier.pixels_in(CLOCK)
    assert played.pixels_in(plain.frame.get_rect()) != plain.pixels_in(plain.frame.get_rect())


def test_an_ignored_press_is_explained_for_a_moment():
    badge = pygame.Rect(200, 160, 190, 48)
    played = Played({100: A, 1000: A}, 1500)
    assert played.picture().ignored == "Not your turn" and played.paleness(badge) > 150
    assert Played({100: A, 1000: A}, 3000).paleness(badge) < 100


def test_a_prompt_stays_through_the_battle_and_then_the_winner_is_named(one_word):
    plan, settings = {100: C, 1000: A, 2000: L}, {"prompts_folder": one_word, "battle_seconds": 2}
    stage = Played(plan, 3000, **settings).stage
    assert (stage.heading, stage.caption, stage.guessing) == ("Team 1", "Kazoo", False)
    assert [team.playing for team in stage.teams] == [True, False]
    won = Played(plan, 5500, **settings)
    assert (won.stage.heading, won.stage.caption) == ("The battle goes to", "Team 2")
    assert [team.won for team in won.stage.teams] == [False, True]


def test_confetti_falls_and_is_cleared_away():
    title = pygame.Rect(0, 0, 1280, 60)
    clean = Played({100: A}, 200).pixels_in(title)
    assert Played({100: A}, 2500, battle_seconds=1).pixels_in(title) != clean
    assert Played({100: A}, 9000, battle_seconds=1).pixels_in(title) == clean


def test_between_turns_it_shows_the_team_the_round_the_rule_and_the_score():
    stage = Played({100: SPACE, 1000: SPACE, 2000: C}, 2500, FAME, teams=3).stage
    assert (stage.round, stage.caption) == ("Round 1: say anything", "Team 1 got 1")
    assert stage.aside == "Next: Team 2 to play, with 39 names left"
    assert [(team.score, team.playing) for team in stage.teams] == [(1, 0), (0, 1), (0, 0)]


def test_a_long_clock_shows_minutes():
    assert Played({}, 100, TIMES_UP, turn_seconds=125).stage.clock == "2:05"


@pytest.mark.parametrize("leave", [ESCAPE, CLOSE])
def test_with_nothing_at_stake_it_quits_at_once(leave):
    assert Played({100: leave}, 9000).ms == 100


@pytest.mark.parametrize(
    ("leave", "question"),
    [(ESCAPE, "Quit"), (CLOSE, "Quit"), (NEXT_GAME, "Change game")],
)
def test_leaving_a_score_asks_first(leave, question):
    played = Played({100: A, 1000: leave}, 2000, PHRASE)
    assert (played.ms, played.scene.scores) == (2000, [1, 0])
    assert played.picture().question == question + " and lose the score?"


@pytest.mark.parametrize("answer", [N, ESCAPE, SPACE, click((1120, 660))])
def test_no_or_a_press_plays_on(answer):
    played = Played({100: SPACE, 1000: CLOSE, 1500: answer, 1700: Y}, 2000)
    assert (played.ms, played.picture().question, played.scene.running) == (2000, "", True)


@pytest.mark.parametrize("answer", [Y, CLOSE, click((860, 660))])
def test_yes_or_closing_again_quits(answer):
    assert Played({100: SPACE, 1000: CLOSE, 1500: answer}, 9000).ms == 1500


def test_yes_changes_the_game():
    assert Played({100: SPACE, 1000: NEXT_GAME, 1500: Y}, 2000).stage.title == "Time's Up!"


@pytest.mark.parametrize("ask", [F1, tap(pygame.K_SLASH, unicode="?")])
def test_help_has_this_games_rules(ask):
    assert "give no rhyme" in Played({100: ask}, 300, PHRASE).picture().manual


@pytest.mark.parametrize("mark", "/ß,'+7", ids=["us", "de", "fr", "es", "se", "ru"])
def test_a_question_mark_comes_as_shift_and_the_key_under_it(mark):
    assert Played({100: tap(ord(mark), unicode=mark, mod=pygame.KMOD_RSHIFT)}, 200).picture().manual
    assert (
        not Played({100: tap(ord(mark), unicode=mark, mod=pygame.KMOD_CAPS)}, 200).picture().manual
    )


@pytest.mark.parametrize(
    ("code", "teams"),
    [(pygame.K_SPACE, [0]), (pygame.K_l, [2]), (pygame.K_k, []), (pygame.K_LSHIFT, [])],
)
def test_shift_changes_no_other_key(code, teams):
    played = Played({100: key(code, mod=pygame.KMOD_LSHIFT)}, 200)
    assert (played.teams, played.picture().manual) == (teams, "")


@pytest.mark.parametrize("dismissal", [F1, ESCAPE, SPACE])
def test_help_gives_way(dismissal):
    played = Played({100: F1, 200: dismissal}, 500)
    assert (played.ms, played.picture().manual) == (500, "")


@pytest.mark.parametrize("game", games.NAMES)
def test_help_has_the_whole_docstring_and_the_keys(game):
    picture = Played({100: F1}, 200, game).picture()
    docstring = " ".join(sys.modules[games.module_of(game)].__doc__.split())
    assert re.match(
        ".+".join(map(re.escape, re.split("{.*?}", docstring))), " ".join(picture.manual.split())
    )
    assert [keys[0] for keys in picture.bindings] == ["Space", "C", "A", "L"]


def test_it_counts_the_names_left():
    assert Played({100: SPACE, 1000: SPACE}, 1200, FAME).stage.cards_left == "39 names left"
    assert Played({100: SPACE}, 300, PHRASE).stage.cards_left == ""


def test_m_mutes_until_it_is_pressed_again():
    played = Played({900: M, 1000: SPACE, 3500: M, 4000: SPACE}, 4200)
    assert [ms for ms in played.heard if 900 <= ms < 3500] == [] and 4000 in played.heard


def test_mute_stops_the_tone_that_is_sounding():
    played = Played({1000: M}, 2000, tunes={"power_on": ((880, 5000),)})
    assert played.tones == [(0, 880), (1000, 0)]


def test_a_change_of_game_stops_the_tone_that_is_sounding():
    played = Played({1000: NEXT_GAME}, 1400, tunes={"power_on": ((0, 500), (880, 5000))})
    assert played.tones == [(500, 880), (1000, 0)]


@pytest.mark.parametrize("back", [F11, ESCAPE])
def test_f11_fills_the_screen_and_comes_back(back):
    assert Played({100: F11}, 500, size=(640, 400)).frame.get_size() == (1024, 768)  # the dummy's
    played = Played({100: F11, 300: back}, 700, size=(640, 400))
    assert (played.ms, played.frame.get_size()) == (700, (640, 400))


def test_the_clock_counts_single_milliseconds_on_windows(monkeypatch):
    windows = SimpleNamespace(monotonic_ns=lambda: 15_625_000, perf_counter_ns=lambda: 23_900_000)
    monkeypatch.setattr(stopwatch, "time", windows)
    assert stopwatch.wall_clock() == 23


def test_a_slow_machine_spends_no_more_than_half_its_time_painting(monkeypatch):
    class Slow(window.Window):
        ms = painting = 0

        def events(self, timeout_ms):
            self.ms += 1
            self.quitting = self.ms > 1000
            return []

        def update(self, *picture):
            self.ms += 40
            self.painting += 40

    slow = Slow.__new__(Slow)
    slow.__init__(configured(), None, lambda: slow.ms)
    monkeypatch.setattr(Painter, "show", slow.update)
    slow.play(POPS)
    assert 400 < slow.painting <= 540


def test_asleep_it_says_so_and_hides_the_word(one_word):
    played = Played({100: SPACE, 1000: [SPACE[0], C[0]]}, 5000, PHRASE, words_folder=one_word)
    assert (played.stage.caption, played.stage.guessing) == ("Asleep", False)
    assert played.paleness(CAPTION) < 80


def test_without_an_audio_device_it_plays_and_says_so(monkeypatch, capsys):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    played = Played({100: SPACE}, 300)
    assert played.log == [(100, "battle")]
    assert "playing silently" in capsys.readouterr().err
    assert "playing silently" in Played({}, 300).picture().notice


def test_over_ssh_there_is_no_display(monkeypatch):
    assert window.has_display()
    for name in ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("SSH_CONNECTION", "yes")
    assert not window.has_display()
    assert launch.play(POPS, configured()) is False  # nor is pytest a terminal


def test_both_windows_ask_for_every_pixel_and_a_click_still_finds_its_button(monkeypatch, tv):
    asked = []

    class Retina(pygame.Window):
        """It has two pixels to each point of the mouse."""

        def __init__(self, *given, **named):
            asked.append(named.get("allow_high_dpi"))
            super().__init__(*given, **named)

        size = property(lambda self: (640, 360), pygame.Window.size.__set__)

    monkeypatch.setattr(pygame, "Window", Retina)
    played = Played({100: T, 200: click((148, 171)), 900: click((264, 280))}, 1000)
    assert played.log == [(200, "battle"), (900, "challenge")] and asked == [True, True]


def test_pads_are_heard_while_another_program_has_the_focus(monkeypatch):
    hint, seen = "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", []
    monkeypatch.delenv(hint, raising=False)
    monkeypatch.setattr(pygame.joystick, "init", lambda: seen.append(os.environ.get(hint)))
    Played({}, 100)
    assert seen == ["1"]
