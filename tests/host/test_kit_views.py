"""A game with no drawing code of its own, as the window and the terminal show it."""

import pygame
import pytest

from game import games
from game.interface import FIRST_OPTION
from host_sim import UserError
from host_sim.play.drawing.theme import GOLD
from tests.host.test_terminal import Played as Typed
from tests.host.test_window import CAPTION, F1, NEXT_GAME, SPACE, A, C, L, Played, click, key, tap
from tests.table import ROOT

QUIZ = "quiz-night"
LEFT, RIGHT, UP, DOWN = map(tap, (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN))
GAME = '''"""Mine: a tap asks."""
from game.events import Event
from game.looks import BLUE, RED, STILL
from game.rules import READY, RELEASE, SECRET, SIDE, TEAM, Game

class Mine(Game):
    title = "Mine"
    clocks = {}
    table = {READY: {RELEASE: ("go", READY), SIDE: ("option", READY)}}
    looks = {READY: (STILL, BLUE)}
    own_events = {"go": Event("ask me")}
    def act(self, event, now):
        if event != "go":
            return super().act(event, now)
        self.emit(f"chose {self.chosen}", now, "")
        %s
GAME = Mine
'''
LIST = 'self.ask("Which?", [f"Option {n}" for n in range(%d)], now)'
CARDS = f'asked = {LIST % 9}; asked.notes = ["1960s"] * 9; asked.flagged = [1]'


@pytest.fixture(autouse=True)
def quiz(monkeypatch):
    monkeypatch.setattr(games, "own_places", [str(ROOT / "host_sim/examples/quiz_night.py")])
    yield
    pygame.quit()


@pytest.fixture
def mine(tmp_path):
    def write(deed):
        (tmp_path / "mine.py").write_text(GAME % deed, "utf-8")
        games.own_places.append(str(tmp_path / "mine.py"))
        return "mine"

    return write


def places(played):
    """Where a click means each option."""
    found, painter = {}, played.canvas()
    for x in range(0, played.frame.get_width(), 32):
        for y in range(0, played.frame.get_height(), 8):
            target = painter.target_at((x, y))
            if isinstance(target, int) and target >= FIRST_OPTION:
                found.setdefault(target - FIRST_OPTION, []).append((x, y))
    return {
        place: pygame.Rect(points[0], (0, 0)).union(points[-1], (1, 1))
        for place, points in found.items()
    }


def choices(played):
    """But for the tap that brings up the first question."""
    return [int(event[6:]) for _, event in played.log if event.startswith("chose")][1:]


def has(played, area, colour):
    part = played.frame.subsurface(area)
    return pygame.mask.from_threshold(part, colour, (12, 12, 12)).count() > 200


def test_the_quiz_offers_its_teams_and_shows_its_score_from_the_start():
    picture = Played({}, 100, QUIZ).picture()
    assert picture.teams_joined and [team.score for team in picture.stage.teams] == [0, 0]
    assert picture.hints == (("A L", "buzz"), ("Hold C", "take a point back"))
    assert Played({100: A}, 400, QUIZ).picture().hints == (("C", "right"), ("Hold C", "wrong"))


def test_the_quiz_is_played_to_its_winner_in_the_window():
    plan = {100: A, 500: key(pygame.K_c), 2600: key(pygame.K_c, False)}  # wrong, and so a steal
    for point in range(10):
        plan |= {3000 + 500 * point: L, 3250 + 500 * point: C}
    played = Played(plan, 8000, QUIZ)
    assert [event for _, event in played.log[:4]] == ["buzz", "wrong", "buzz", "right"]
    assert (played.stage.heading, played.stage.caption) == ("Winner", "Team 2")
    assert [(team.score, team.won) for team in played.stage.teams] == [(0, False), (10, True)]
    assert played.paleness(CAPTION) > 60


def test_in_the_terminal_v_holds_the_side_button_and_a_games_own_alarm_rings():
    assert "C: right · V: wrong" in Typed({100: "a"}, 500, QUIZ).lines
    played = Typed({100: "a", 500: "v"}, 3000, QUIZ)
    assert (played.log[-1], played.bells) == ((2500, "wrong"), 1) and "▶ Team 2" in played.text


@pytest.mark.parametrize(
    ("deed", "shown"),
    [("self.match.team = 3", "Team 2 ▶ Team 3"), ("self.match.winners = (1,)", "★ Team 1 Team 2")],
)
def test_a_turn_or_a_winner_shows_in_a_game_with_no_score(mine, deed, shown):
    assert shown in " ".join(Typed({100: " "}, 500, mine(deed)).lines)


@pytest.mark.parametrize(("kind", "coloured"), [("TEAM", "caption"), ('""', "heading")])
def test_the_kind_of_a_caption_and_not_its_text_says_what_takes_the_teams_colour(
    mine, kind, coloured
):
    says = 'self.heading = lambda: "Now"; self.caption = lambda: "Team 1 lost"'
    game = mine(f"self.match.team = 2; {says}; self.caption_kind = lambda: {kind}")
    played = Played({100: SPACE}, 500, game)
    areas = {"heading": (592, 84, 656, 60), "caption": CAPTION.inflate(0, -40)}
    colour = played.stage.teams[1].colour
    assert [name for name, area in areas.items() if has(played, area, colour)] == [coloured]


@pytest.mark.parametrize("deed", [LIST % 1, LIST % 10, CARDS], ids=["one", "ten", "cards"])
def test_every_option_is_shown_and_a_click_chooses_it(mine, deed):
    game = mine(deed)
    asked = Played({100: SPACE}, 500, game)
    boxes = places(asked)
    assert sorted(boxes) == list(range(len(asked.stage.options)))
    assert [place for place, box in boxes.items() if has(asked, box, GOLD)] == [0]
    order = sorted(boxes, reverse=True)
    plan = {600 * at: click(boxes[place].center) for at, place in enumerate(order, 1)}
    assert choices(Played({100: SPACE} | plan, max(plan) + 100, game)) == order


@pytest.mark.parametrize(
    ("before", "after", "chosen"),
    [
        ({}, {1000: "click"}, [4]),
        ({}, {1020: "click"}, [4]),
        ({}, {1300: "click"}, [4]),
        ({}, {1020: DOWN}, [4]),
        ({}, {1020: C}, []),
        ({990: DOWN}, {}, [4]),
        ({700: key(pygame.K_SPACE)}, {}, []),
        ({400: key(pygame.K_c), 700: key(pygame.K_c, False)}, {}, [4]),
        ({650: SPACE}, {}, [0]),
        ({950: SPACE}, {}, [0]),
    ],
)
def test_a_click_chooses_its_own_option_once_or_nothing(mine, before, after, chosen):
    game = mine(CARDS)
    clicked = click(places(Played({100: SPACE}, 300, game))[4].center)
    plan = {100: SPACE, 1000: clicked} | before
    for ms, events in after.items():
        plan[ms] = plan.get(ms, []) + (clicked if events == "click" else events)
    assert choices(Played(plan, 1600, game)) == chosen


@pytest.mark.parametrize(
    ("deed", "arrows", "marked"),
    [
        (CARDS, DOWN + RIGHT, 4),
        (CARDS, UP, 6),
        (CARDS, LEFT + DOWN, 2),
        (LIST % 3, DOWN + DOWN, 2),
        (LIST % 7, RIGHT + UP, 5),
        (LIST % 30, LEFT, 29),
    ],
)
def test_arrows_move_the_mark(mine, deed, arrows, marked):
    played = Played({100: SPACE, 500: arrows}, 800, mine(deed))
    assert played.stage.marked == marked and has(played, places(played)[marked], GOLD)


def test_arrows_do_nothing_with_no_question():
    assert Played({100: DOWN}, 300).log == Typed({100: "\x1b[B"}, 300).log == []


def test_hints_use_the_games_own_words_until_a_question_stands(mine):
    game = mine(CARDS)
    assert Played({}, 100, game).picture().hints[0] == ("Space", "ask me")
    hints = Played({100: SPACE}, 400, game).picture().hints
    assert hints == (("Space", "choose"), ("C or arrows", "next option"))


def test_the_terminal_lists_the_options_and_takes_arrows(mine):
    played = Typed({100: " ", 700: "\x1b[B\x1b[C\x1b[A"}, 900, mine(CARDS))
    assert played.lines[2:5] == ["Which?", "Option 0 1960s", "▶ Option 1 1960s Needed"]
    assert "Option 8 1960s" in played.lines
    assert choices(Typed({100: " ", 700: "\x1b[D \x1b[D"}, 900, "mine")) == [8]


def test_a_long_question_comes_in_pages(mine):
    lines = Typed({100: " ", 700: "\x1b[A"}, 900, mine(LIST % 30)).lines
    assert "▶ Option 29" in lines and "25 to 30 of 30" in " ".join(lines)


def test_an_option_is_text(mine):
    text = Typed({100: " "}, 400, mine('self.ask("?", ["\\x1b[2J[/b]", 1966], now)')).text
    assert "\x1b" not in text and "[2J[/b]" in text and "1966" in text


def test_help_is_the_files_docstring():
    assert Played({100: F1}, 300, QUIZ).picture().manual.startswith("Quiz Night: the host")


def test_a_game_takes_its_own_settings():
    played = Played({100: A}, 300, QUIZ, unclaimed={"answer_seconds": ("settings.toml:1", 25)})
    assert played.stage.clock == "25"


def test_the_menu_steps_past_a_game_that_will_not_load(mine):
    mine("if if")
    played = Played({100: NEXT_GAME}, 900, "times-up")
    assert played.stage.title == "Quiz Night" and "mine.py:16: Syntax" in played.picture().notice
    assert Played({100: NEXT_GAME}, 900, QUIZ).playing.record.game == "chart-race"
    with pytest.raises(UserError, match=r"mine\.py:16: SyntaxError"):
        Played({}, 100, "mine")


@pytest.mark.parametrize("deed", ["1 / 0", "pass\n    __init__ = lambda self, settings: 1 / 0"])
@pytest.mark.parametrize(("view", "press"), [(Played, SPACE), (Typed, " ")])
def test_a_fault_in_a_game_is_named_by_its_line(mine, deed, view, press):
    line = 16 + deed.count("\n")
    with pytest.raises(UserError, match=rf"mine\.py:{line}: ZeroDivisionError"):
        view({100: press}, 500, mine(deed))


RACE = (
    'self.match.categories = ["1960s", "Disney", "Rock"]; self.match.scores = [3, 1]; '
    "self.match.cards = [[1, 0, 2], [0, 1, 0]]"
)


def test_the_race_is_two_rows_of_records(mine):
    played = Played({100: SPACE}, 400, mine(RACE))
    lit = [
        [has(played, (346 + 300 * at, top, 300, 60), team.colour) for at in range(3)]
        for team, top in zip(played.stage.teams, (452, 548), strict=True)
    ]
    assert lit == [[True, False, True], [False, True, False]]
    lines = Typed({100: " "}, 400, "mine").lines
    assert lines[6:8] == ["Team 1 3 ● 1960s ○ Disney ●2 Rock", "Team 2 1 ○ 1960s ● Disney ○ Rock"]
