"""The rulebook's deal for Deck of Fame."""

import pytest

from host_sim.play.commands import Command
from tests.host.evening import HOLD, PLAY_ON, SIDE, TAP, UNDO, Hosted, command, home_with
from tests.table import FAME

CHOOSE = command(Command.YES)
THROW_TWO = [HOLD, TAP, SIDE, TAP]
NAMES = [f"Zq{number:02}" for number in range(60)]
FILES = {
    "names/Stars.txt": "\n".join(NAMES),
    "names/Stars.notes": "\n".join(f"{name} = Note on {name}" for name in NAMES),
    "names/Guests.txt": "Uncle Bob\nZq00",
}


@pytest.fixture
def home(tmp_path):
    return home_with(tmp_path, "Ana\nBen\nCy", FILES, lists="Stars, Guests", deck_size=9)


def test_it_is_offered_only_with_players_and_one_press_declines_it(home):
    assert Hosted(home, FAME, []).picture().question == "Pick this game's names yourselves?"
    assert Hosted(home, FAME, [TAP, TAP]).scene.running
    assert Hosted(home_with(home, ""), FAME, [TAP]).scene.running


def test_each_player_throws_two_away_alone_and_the_rest_is_the_deck(home):
    hands = {}  # by player, what they were shown each time

    def watch(hal):
        stage = hal.stage
        if stage.options:
            names = tuple(option.text for option in stage.options)
            assert stage.option_notes == tuple(f"Note on {name}" for name in names)
            hands.setdefault(stage.heading, {})[names] = None
        if not hal.texts("word"):
            assert "Zq" not in repr(hal.room) and "Uncle" not in repr(hal.picture())

    hosted = Hosted(home, FAME, [CHOOSE, *THROW_TWO * 3, *[TAP] * 10], watch)
    assert {player: [len(hand) for hand in hands[player]] for player in hands} == {
        "Ana": [5, 4],
        "Ben": [4, 3],
        "Cy": [4, 3],
    }
    kept = {
        name for shown in hands.values() for name in list(shown)[1] if name != list(shown)[1][1]
    }
    assert len(kept) == 7 and hosted.scene.round == 2
    assert set(hosted.texts("word")) == kept | {"Uncle Bob", "Zq00"}


def test_a_player_who_is_skipped_leaves_it_to_chance(home):
    hosted = Hosted(home, FAME, [CHOOSE, SIDE, SIDE, SIDE, ("", 100)])
    assert (hosted.stage.caption, hosted.stage.cards_left) == (
        "Ana gives the clues",
        "9 names left",
    )
    assert not hosted.picture().question


def test_undo_goes_back_from_the_game_into_the_choice(home):
    stage = Hosted(home, FAME, [CHOOSE, *THROW_TWO * 3, *UNDO]).stage
    assert (stage.heading, stage.caption) == ("Cy", "Throw another away")


def test_the_choice_and_the_chosen_deck_can_be_carried_on(home):
    Hosted(home, FAME, [CHOOSE, *THROW_TWO])
    assert Hosted(home, FAME, [PLAY_ON]).stage.caption == "Ben picks in secret"
    deck = Hosted(home, FAME, [PLAY_ON, *THROW_TWO * 2, ("", 100)]).playing.hosted.game._names
    assert Hosted(home, FAME, [PLAY_ON]).playing.hosted.game._names == deck


def test_the_read_out_shows_each_name_with_its_note(tmp_path):
    home = home_with(tmp_path, "", FILES, lists="Stars", deck_size=2)
    room = Hosted(home, FAME, [TAP, TAP, (0, 4500)]).room
    assert (room.heading, room.note) == ("Name 1 of 2", f"Note on {room.caption}")
