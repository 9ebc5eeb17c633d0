import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hal.parts.lettering import fit, to_ascii
from tests.fakes import World

FAME = 'BUZZER_GAME = "deck-of-fame"\nBUZZER_TEAM2_NAME = "Zoë"\n'
PHRASE = 'BUZZER_GAME = "catch-phrase"\n'


@pytest.mark.parametrize(
    ("text", "layout"),
    [
        ("Cat", (5, ["Cat"])),
        ("Giraffe", (3, ["Giraffe"])),
        ("PASS TO TEAMMATE", (2, ["PASS TO", "TEAMMATE"])),
        ("Leaning Tower of Pisa", (1, ["Leaning Tower of Pisa"])),
        ("x" * 30, (1, ["x" * 21, "x" * 9])),
    ],
)
def test_words_are_as_large_as_will_fit(text, layout):
    assert fit(text, 21, 5) == layout


@given(st.text("ab ", max_size=60) | st.lists(st.text("a", max_size=25)).map(" ".join))
def test_any_entry_fits_whole(text):
    scale, lines = fit(text[:60], 21, 5)
    assert len(lines) * scale <= 5 and all(len(line) * scale <= 21 for line in lines)
    assert "".join(lines).replace(" ", "") == text[:60].replace(" ", "")


def test_letters_that_the_font_lacks_fall_back():
    assert to_ascii("Straße “Œuf” Łódź e\u0301 ☃") == 'Strasse "OEuf" Lodz e ?'
    for letter in map(chr, range(0xC0, 0x180)):
        base = unicodedata.normalize("NFD", letter)[0]
        assert to_ascii(letter) == base or (to_ascii(letter).isascii() and not base.isascii())


def test_it_shows_the_phase_and_the_seconds_left():
    world = World(screen="fitted").run("1 tap|7.5 side|9 end")
    pages = [world.page_at(ms) for ms in (500, 1500, 6500, 7400, 8000)]
    assert pages[:3] == [["Ready"], ["Battle", "15"], ["Battle", "10"]]
    assert pages[3:] == [["Battle", "09"], ["Challenge", "09"]]


@pytest.mark.parametrize("ms", range(1990, 2030, 3))
def test_a_press_between_two_figures_leaves_no_wrong_number(ms):
    world = World(screen="fitted").run(f"1 tap|{ms}ms tap|2.5 end", "BUZZER_BATTLE_SECONDS = 20")
    assert world.pages[-1][1] == ["Battle", "20"]


def test_it_shows_words_and_no_seconds():
    world = World(screen="fitted").run("1 tap|2 end", PHRASE, words="Céline Dion")
    assert [lines for _, lines in world.pages] == [["# Category", "Everything"], ["Celine", "Dion"]]


def test_drawing_costs_no_press_and_delays_no_buzzer():
    steps, line = "1 tap|1.16 tap|3.14 side|3.3 side|4 end", "BUZZER_BATTLE_SECONDS = 2"
    fitted, bare = World(screen="fitted").run(steps, line), World().run(steps, line)
    assert fitted.events == bare.events and fitted.events[-1] == (3321, "time_up")
    assert (3321, 4186) in fitted.tones


@pytest.mark.parametrize("fault", ["loose", "stuck"])
def test_a_screen_that_comes_loose_stops_nothing_and_can_come_back(fault):
    world = World(screen="fitted")
    world.at(1500, lambda world: setattr(world, "screen", fault))
    world.at(6000, lambda world: setattr(world, "screen", "fitted"))
    world.run("1 tap|2.5 tap|7 side|7.4 end")
    assert world.events[1:] == [
        (1001, "battle"),
        (2501, "battle"),
        (7001, "challenge"),
    ]
    assert world.console.count("come loose") == 1 and world.pages[-1][1] == ["Challenge", "11"]


def test_a_screen_without_its_font_is_named():
    world = World(screen="fitted", without=["terminalio"]).run("1 tap|2 end")
    assert "without the screen: import of terminalio" in world.console and world.names == [
        "ready",
        "battle",
    ]


def test_catch_phrase_keeps_time_with_no_screen_and_no_words():
    world = World().run("1 tap|4 end", PHRASE + "BUZZER_ROUND_SECONDS = 2")
    assert "no word lists" in world.console and world.events[-1] == (3151, "time_up")


@pytest.mark.parametrize("address", [0x3C, 0x3D])
def test_it_is_found_at_either_address(address):
    assert World(screen="fitted", screen_address=address).run("1 end").page_at(900) == ["Ready"]


def test_a_stuck_screen_costs_one_stall_however_many_pages_follow():
    world = World(screen="fitted").at(1500, lambda world: setattr(world, "screen", "stuck"))
    world.run("1 tap|4 side|5 side|6 hold|9 side|11 end")
    times = [ms for ms, _ in world.frames]
    assert sum(later - ms > 50 for ms, later in zip(times, times[1:], strict=False)) == 1


@pytest.mark.parametrize("ms", range(1151, 1200, 2))
def test_a_press_while_a_word_is_drawn_is_answered_within_a_strip(ms):
    world = World(screen="fitted").run(f"1 tap|{ms}ms team1|1.5 end", PHRASE, words="Kazoo")
    white = [at for at, frame in world.frames if at > ms and len(set(frame)) == 1 and frame[0]]
    assert white[0] - ms <= 4 and world.page_at(1300) == ["Kazoo"]


def test_a_refereed_battle_with_a_category():
    files = {"prompts/Ours.txt": "Songs about rain"}
    lines = 'BUZZER_TEAM1_NAME = "Aunts"\nBUZZER_BATTLE_SECONDS = 3'
    world = World(screen="fitted").run("1 side|2 team1|3 team2|9 team2|10 end", lines, files=files)
    assert [world.page_at(ms) for ms in (1500, 2500, 4500, 7000, 9500)] == [
        ["# Head-to-Head", "Songs", "about rain"],
        ["# Team 2 03", "Songs", "about rain"],
        ["# Aunts 02", "Songs", "about rain"],
        ["# Winner", "Team 2"],
        ["Aunts", "03"],
    ]


def test_catch_phrase_asks_for_the_bonus_and_shows_the_score_and_the_winner():
    steps = "1 tap|" + "|".join(f"{4 + point} team2" for point in range(7)) + "|11 end"
    lines = PHRASE + "BUZZER_ROUND_SECONDS = 2"
    world = World(screen="fitted").run(steps, lines, words="Kazoo")
    assert [world.page_at(ms) for ms in (3500, 4500, 5500, 10_500)] == [
        ["# Last word", "Bonus", "guess?"],
        ["# Last word", "Bonus guess?", "Team 1:0 Team 2:1"],
        ["# Last word", "Kazoo", "Team 1:0 Team 2:2"],
        ["# Winner", "Team 2", "Team 1:0 Team 2:7"],
    ]


def test_deck_of_fame_says_whose_turn_the_rule_and_the_score():
    steps = "1 tap|2 side|5 tap|6 tap|12 tap|13 tap|16 hold|19 tap|20 end"
    world = World(screen="fitted").run(steps, FAME, files={"names/Ours.txt": "Zorro"})
    assert [world.page_at(ms) for ms in (500, 1500, 2500, 6500, 10_500, 19_500)] == [
        ["# Round 1: say anything", "Team 1 to play", "Team 1:0 Zoe:0"],
        ["# Team 1 30", "Zorro"],
        ["# Round 1: say anything", "Zoe to play", "Team 1:0 Zoe:0"],
        [
            "# Round 2: one word 30",
            "Zoe: tap to go on. Or",
            "hand over, then Team",
            "1 holds",
            "Team 1:0 Zoe:1",
        ],
        ["# Name 1 of 1 30", "Zorro", "Team 1:0 Zoe:1", "hand over, then hold"],
        ["# Winner", "Zoe", "Team 1:1 Zoe:2"],
    ]


def test_the_hand_over_names_both_teams_however_long_their_names():
    names = f'BUZZER_TEAM1_NAME = "{"A" * 20}"\nBUZZER_TEAM2_NAME = "{"B" * 20}"\n'
    settings = 'BUZZER_GAME = "deck-of-fame"\n' + names
    world = World(screen="fitted").run("1 tap|2 tap|3 end", settings, files={"names/a.txt": "Al"})
    said = "".join(world.page_at(2900)[1:]).replace(" ", "")
    assert said == f"{'A' * 20}:taptogoon.Orhandover,then{'B' * 20}holds"


def test_six_teams_with_long_names_fit():
    lines = FAME + 'BUZZER_TEAMS = 6\nBUZZER_TEAM1_NAME = "The Magnificent Four"'
    world = World(screen="fitted").run("1 end", lines, files={"names/Ours.txt": "Zorro"})
    assert world.page_at(900)[1:] == ["The Magnificent Four", "to play", "0 - 0 - 0 - 0 - 0 - 0"]


def test_deck_of_fame_says_what_it_needs():
    world = World(screen="fitted").run("1 tap|2 end", FAME)
    assert world.names == ["ready"] and "names/" in " ".join(world.page_at(1900))
    assert "Deck of Fame needs a screen" in World().run("1 end", FAME).console
