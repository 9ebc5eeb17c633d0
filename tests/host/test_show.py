"""What the room is told, and when: the board, the reveals, the finish and the rules."""

import re

import pygame
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game import games
from host_sim.party import Party
from host_sim.play.commands import Command
from host_sim.play.composer import for_room
from host_sim.play.drawing._layout import dial_place
from host_sim.play.drawing.picture import Picture, with_score
from tests.host import test_terminal
from tests.host.drive import put
from tests.host.test_secrets import MOVES, TO_THE_PICK, Tabled
from tests.host.test_window import F1, Played, T
from tests.link.rig import Laptop, Pair
from tests.table import FAME, PHRASE, POPS, PROMPTS, RACE, ROOT, TIMES_UP, parsed, taps

#: Team 1 wins a challenge. Both teams pick, and team 1 is about to perform.
PICKED = (
    f"1 tap|2 team1|3 side|6 side|7 tap|8 hold|{taps('tap', 12, 3)}|15 hold|{taps('tap', 18, 3)}"
)
#: Team 1 clears its own and steals one. Team 2 guesses one, and misses the last.
ROUND = f"{PICKED}|23 hold|{taps('tap', 27, 4, 2)}|40 tap|41 hold|45 tap|58 tap"
TO_THE_TURN = TO_THE_PICK + [(0, 600)] * 3 + [("hold", 2500)] + [(0, 600)] * 3 + [("hold", 3200)]


class Evening:
    def __init__(self, steps, game=RACE, **settings):
        self.ms = 0
        self.hal = Laptop(lambda: self.ms, game, **{"artist_seconds": 12} | settings)
        self.hal.composer.gestures = {"press": "Space", "hold": "Hold Space"}
        self.hal.buttons.edges += parsed(steps).edges

    def at(self, seconds):
        """The clue-giver's stage, and the room's."""
        while self.ms < seconds * 1000:
            self.ms += 100
            self.hal.step()
        ours = self.hal.picture()
        return ours.stage, for_room(self.hal.public_picture()).stage

    def texts(self, name):
        return [text for _, event, _, text in self.hal.events if event == name]


def face_up(stage):
    return [(place.artist, place.won_by) for place in stage.board if place.artist]


def test_while_a_performer_picks_the_room_sees_how_far_and_they_see_what_they_kept():
    evening = Evening(PICKED)
    ours, room = evening.at(13.5)
    assert (room.caption, ours.caption) == (
        "Team 1 is picking three artists",
        "Pick an artist to hum",
    )
    assert [place.is_filled for place in room.board] == [True] * 2 + [False] * 4
    assert [place.artist for place in ours.hand] == evening.texts("keep") and not room.hand


def test_a_press_shows_the_hand_again_but_the_last_pickers_double_tap_does_not():
    evening = Evening(PICKED + "|20.4 tap|22 tap")
    ours, room = evening.at(21.5)
    assert not ours.hand and ours.board == room.board
    assert evening.hal.picture().hints[0] == ("Space", "see your cards")
    ours, room = evening.at(22.5)
    assert [place.artist for place in ours.hand] == evening.texts("keep")[:3] and not room.hand


def test_a_linked_buzzer_shows_the_hand_in_place_of_the_laptop():
    pair = Pair(RACE).play(PICKED + "|22 tap|22.5 end", pace=250)
    first = next(text for _, event, _, text in pair.laptop.events if event == "keep")
    assert first.split()[0] in pair.buzzer.words and not pair.laptop.picture().stage.hand


def test_cards_flip_when_guessed_and_the_missed_ones_after_the_last_check():
    evening = Evening(ROUND)
    _, room = evening.at(26)
    kept = evening.texts("keep")
    assert (room.heading, room.caption, face_up(room)) == ("Team 1", "Guess from one word", [])
    assert [place.is_up for place in room.board] == [True] + [False] * 5
    _, room = evening.at(33.5)
    assert room.caption == "Steal it! Guess from the lyrics" and face_up(room) == [
        (one, 1) for one in kept[:4]
    ]
    assert all(place.note for place in room.board[:4])
    ours, room = evening.at(39)
    won = [f"No, {artist} was not guessed" for artist in kept[:4]]
    missed = "No, their “Lyrics” card was guessed too"
    assert [one.text for one in ours.options] == ["Yes, go on", *won, missed]
    assert len(face_up(evening.at(57)[1])) == 5
    ours, room = evening.at(59)
    assert face_up(room)[4:] == [(kept[4], 2), (kept[5], 0)] and ours.board == room.board


def test_check_turns_a_card_back_and_another_up():
    evening = Evening(f"{PICKED}|23 hold|27 tap|40 side|41 tap|42 side|43 side|44 tap")
    assert len(face_up(evening.at(40.5)[1])) == 1 and face_up(evening.at(41.5)[1]) == []
    assert face_up(evening.at(44.5)[1]) == [(evening.texts("keep")[1], 1)]


def test_the_easy_goal_is_always_in_sight():
    second = "|61 tap|62 team1|63 side|65.5 side|66.3 tap"
    evening = Evening(ROUND + second, cards_to_win=9)
    assert {one.goal for second in range(1, 68) for one in evening.at(second)} == {
        "First to 9 cards"
    }


def test_a_challenge_keeps_the_prompt_on_show():
    evening = Evening(PICKED, prompts_folder=str(PROMPTS))
    ours, room = evening.at(4)
    topic = evening.texts("prompt")[0]
    assert ours.aside == room.aside == f"Whoever was wrong loses the battle. The topic: {topic}"


def test_chart_race_ends_with_both_collections_after_a_swap(tmp_path):
    files = {"A.txt": "\n".join(f"A{n}" for n in range(9)).encode(), "B.txt": b"B0"}
    steps = f"{PICKED}|23 hold|{taps('tap', 27, 5, 2)}|40 tap|41 hold|45 tap|"
    steps += "48 tap|49 side|50 tap|51 tap"
    evening = Evening(steps, artists_folder=str(put(tmp_path, files)), cards_to_win=1)
    _, room = evening.at(52)
    kept, scene = evening.texts("keep"), evening.hal.scene
    assert "swap" in evening.hal.names and scene.scores == [3, 0]
    ours, theirs = room.collections
    assert len(ours) == 3 and kept[5] in [card.text for card in ours] and theirs == ()
    assert with_score(room) == "Winner: Team 1, 3 – 0"


def test_a_name_is_revealed_for_two_seconds_but_never_on_a_skip_or_at_times_up():
    steps = "1 tap|2 tap|3 tap|6 hold|9 side|10 side"
    evening = Evening(steps, FAME, deck_size=2, turn_seconds=8)
    ours, room = evening.at(1.5)
    assert (room.caption, room.round, room.cards_left) == (
        "Guess!",
        "Round 1: say anything",
        "2 names left",
    )
    assert evening.at(2.1)[1].revealed == ours.caption and not evening.at(2.2)[0].revealed
    assert evening.at(4.9)[1].revealed == evening.texts("word")[1]
    assert {evening.at(tenths / 10)[1].revealed for tenths in range(50, 200)} == {""}
    assert "skip" in evening.hal.names


def test_deck_of_fame_ends_with_its_score_round_by_round():
    steps = "1 tap|2 tap|3 tap|6 side|7 tap|8 tap|11 tap|12 tap|13 tap|16 hold|19 tap|20 tap"
    _, room = Evening(steps, FAME, deck_size=2).at(23)
    heads = ("Round 1", "Round 2", "Round 3", "Total")
    assert room.finish == (heads, ("1", "0", "2", "3"), ("1", "2", "0", "3"))


def test_a_new_game_of_deck_of_fame_starts_its_rounds_from_nothing():
    first = "1 tap|2 tap|3 tap|6 side|7 tap|8 tap|11 tap|12 tap|13 tap|16 hold|19 tap|20 tap"
    second = "24 hold|30 tap|31 tap|32 tap|35 hold|38 tap|39 tap|42 hold|45 tap|46 tap"
    _, room = Evening(f"{first}|{second}", FAME, deck_size=2).at(49)
    assert room.finish[1:] == (("2", "0", "2", "4"), ("0", "2", "0", "2"))


def test_a_users_game_reveals_a_guessed_card_to_the_room_and_never_a_skipped_one(monkeypatch):
    monkeypatch.setattr(games, "own_places", [str(ROOT / "host_sim/examples/dont_say_it.py")])
    evening = Evening("1 tap|2 tap|6 side", "dont-say-it")
    assert evening.at(1.9)[1].revealed == ""
    assert evening.at(2.5)[1].revealed == evening.texts("word")[0]
    assert evening.at(6.5)[1].revealed == "" and len(evening.texts("word")) == 3


def test_in_catch_phrase_the_room_sees_the_category_and_nothing_to_press_at_the_end():
    evening = Evening(f"1 tap|5 side|6 tap|{taps('team1', 11, 7)}", PHRASE, round_seconds=2)
    assert [evening.at(second)[1].goal for second in (2, 7)] == [
        "Words: Everything",
        "Words: Actions",
    ]
    assert evening.at(19)[1].aside == ""


@pytest.mark.parametrize("game", [RACE, FAME])
def test_the_room_never_has_a_card_before_its_moment_through_undo_and_carry_on(
    tmp_path_factory, game
):
    seen = set()
    files = {
        f"{kind}/{name}.txt": "\n".join(f"Zq{name}{n:02}" for n in range(12)).encode()
        for kind in ("artists", "names")
        for name in "AB"
    }
    files["settings.toml"] = (
        b'BUZZER_LISTS = "A, B"\nBUZZER_DECK_SIZE = 4\nBUZZER_ARTIST_SECONDS = 5'
    )

    def watch(hal):
        room = for_room(hal.public_picture())
        shown, played = set(re.findall(r"Zq\w+", repr(room))), hal.playing.hosted.game
        if game == FAME:
            allowed = {played.caption()} if played._rolled else set(hal.last_guessed)
            allowed |= set(hal.got if played.phase == "Ready" else ())
        elif played.phase in ("Ready", "Swap", "Over"):
            allowed = hal.all_kept
        else:
            cards = played.steps.cards.kept if hasattr(played.steps, "cards") else []
            allowed = {card.artist for card in cards if card.won_by}
            assert shown == allowed
        assert shown <= allowed
        if shown:
            seen.add((played.phase, hal.screens.is_stopped))

    @settings(max_examples=30)
    @given(st.lists(MOVES, min_size=20, max_size=50), st.lists(MOVES, max_size=10))
    @example([(0, 1100), (Command.UNDO, 100), ("play on", 100), (0, 6000), (0, 600)], [(0, 600)])
    def play(moves, later):
        home = put(tmp_path_factory.mktemp("party"), files)
        for steps in (TO_THE_TURN * (game == RACE) + moves, later):
            party = Party(home, game)
            Watched(game, steps, party, watch)

    play()
    phases = {"Artist", "Check", "Set", "Ready"} if game == RACE else {"Turn", "Between"}
    assert phases <= {phase for phase, _ in seen} and (game == FAME or ("Set", True) in seen)


class Watched(Tabled):
    """Keeps its own account of the events, which begins again with each replay."""

    def begin(self, playing):
        super().begin(playing)
        self.all_kept, self._word, self._guess = set(), "", (0, "")
        self.got = []  # in the last turn

    def after_event(self, ms, event, text):
        super().after_event(ms, event, text)
        if event == "keep":
            self.all_kept.add(text)
        elif event == "word":
            self._word = text
        elif event == "score":
            is_guess = self.playing.hosted.game.followed == "press"
            self._guess = (ms, self._word * is_guess)
            self.got = [*self.got, self._word] if is_guess else self.got[:-1]
        elif event in ("turn", "resume", "new_game"):
            self.got = []

    @property
    def last_guessed(self):
        ms, name = self._guess
        return [name] if self.scene.now < ms + 2020 else []


def test_a_stolen_card_is_seen_to_cross_over_and_then_lies_still(tv):
    frames = {}

    def look(played):
        frames[played.ms] = played.room.window.get_surface().subsurface(300, 190, 700, 300).copy()

    plan = {10: T, 20: lambda played: played.buttons.edges.extend(parsed(ROUND).edges)}
    plan |= {ms - 20: [] for ms in (33_500, 33_700, 34_100, 34_500)}
    Played(plan | dict.fromkeys((33_500, 33_700, 34_100, 34_500), look), 34_600, RACE, (64, 36))
    first, second, third, fourth = (pygame.image.tobytes(one, "RGB") for one in frames.values())
    assert first != second != third == fourth


@pytest.mark.parametrize(
    ("game", "phrases"),
    [
        (POPS, ["the 11 seconds", "you have 12 seconds"]),
        (TIMES_UP, ["a fresh 13 seconds"]),
        (PHRASE, ["after 14 seconds", "Seven points win"]),
        (FAME, ["A turn has 13 seconds"]),
        (RACE, ["hold 8 cards of any kind", "over 11 seconds", "Each has 12 seconds"]),
        ("dont-say-it", ["As set now: turn, 60 seconds; first to 15."]),
    ],
)
def test_the_rules_are_on_the_tv_with_the_times_and_the_goal_that_are_set(game, phrases):
    games.own_places.append(str(ROOT / "host_sim/examples/dont_say_it.py"))
    times = {"battle_seconds": 11, "artist_seconds": 12, "turn_seconds": 13, "word_seconds": 14}
    played = Played({100: T, 200: F1}, 500, game, (64, 36), cards_to_win=8, **times)
    manual = for_room(played.public_picture()).manual
    assert all(phrase in manual for phrase in phrases) and "{" not in manual
    assert played.room.canvas()._composed[0].manual == manual


def test_the_terminal_has_the_board_and_the_reveal():
    keys = {1000: " ", 2000: " ", 3000: "c", 6000: "c", 7000: " ", 8000: "h", 15_000: "h"}
    keys |= dict.fromkeys((12_000, 13_000, 14_000, 18_000, 19_000, 20_000), " ")
    lines = test_terminal.Played(keys, 21_000, RACE).lines
    assert "Team 2: [One word] · [Lyrics] · [Kazoo]" in lines and len(lines) <= 24
    last = test_terminal.Played({100: " ", 1000: " ", 2000: " "}, 2500, FAME, deck_size=2).lines
    assert len([line for line in last if line.startswith("✓ ")]) == 1


@pytest.mark.parametrize(
    ("game", "scales"),
    [(FAME, [None, 0.58]), (PHRASE, [None, 0.58]), (POPS, [None, 1.06])],
)
def test_the_tvs_dial_gives_way_unless_the_game_is_a_clock(game, scales):
    evening, found = Evening("3 tap", game), []
    for second in (1, 5):
        place = dial_place(Picture(evening.at(second)[1]), for_room=True)
        found.append(place and place.scale)
    assert found == scales
