"""A new game is given the cards that nobody has seen."""

import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from host_sim.party import Party
from host_sim.party.evening import Evening
from host_sim.party.folder import PartyFolder
from host_sim.play.commands import Command
from tests.host.evening import (
    HOLD,
    PLAY_ON,
    RACE_PICKS,
    TAP,
    TEAM_1,
    UNDO,
    Hosted,
    command,
    home_with,
    runs_of,
    saved_game,
)
from tests.table import FAME, PHRASE, RACE

LISTS = {
    f"{kind}/{name}.txt": "\n".join(f"{name} {kind} {number}" for number in range(150))
    for kind in ("words", "names", "artists", "prompts")
    for name in ("One", "Two")
}
#: Seven points end a game of Catch Phrase, and a tap then starts the next.
WIN_AND_PLAY_AGAIN = [("", 11_000), *[TEAM_1] * 7, ("", 6000), TAP]
PLAY = {
    FAME: [[TAP] * 3, TAP, HOLD],
    PHRASE: [[TAP] * 3, TAP, WIN_AND_PLAY_AGAIN],
    RACE: [RACE_PICKS[:7], TAP],
}


def new_run(home, game, moves, watch=lambda hal: None):
    saved_game(home).unlink(missing_ok=True)
    return Hosted(home, game, moves, watch)


@pytest.mark.parametrize("game", PLAY)
def test_no_card_repeats_while_enough_unseen_ones_remain(game, tmp_path_factory):
    game_of = {}  # by card, the game in which it was first on the screen
    counts = []

    def watch(hal):
        scene = hal.scene
        cards = hal.texts("word", "prompt")
        if scene.question and scene.guessing:
            cards += scene.question.options
        for card in cards:
            this_game = hal.playing.lineup.game
            assert game_of.setdefault(card, this_game) == this_game

    @settings(max_examples=6)
    @given(st.lists(runs_of(*PLAY[game], UNDO, most=10), min_size=4, max_size=4))
    def play(runs):
        game_of.clear()
        values = {"lists": "One, Two", "deck_size": 4, "round_seconds": 10}
        home = home_with(tmp_path_factory.mktemp("party"), "", LISTS, **values)
        for moves in runs:
            new_run(home, game, moves, watch)
        counts.append(len(game_of))

    play()
    assert max(counts) > 12


@given(
    sizes=st.lists(st.integers(1, 12), min_size=1, max_size=3),
    order=st.lists(st.tuples(st.integers(0, 2), st.integers(0, 11)), max_size=60),
    needed=st.integers(0, 30),
)
def test_the_cards_seen_longest_ago_make_up_the_number(sizes, order, needed):
    lists = {name: [f"{name} {card}" for card in range(size)] for name, size in enumerate(sizes)}
    seen = Evening(PartyFolder(None), pytest.fail).seen
    seen_at = {}
    for moment, (name, card) in enumerate(order):
        seen.add("names", f"{name} {card}")
        seen_at[f"{name} {card}"] = moment
    left_out = seen.to_leave_out("names", lists, needed)
    least = 0
    for name, cards in lists.items():
        given_cards = [card for card in cards if card not in left_out[name]]
        assert len(given_cards) >= len(cards) / 3
        newest_given = max(seen_at.get(card, -1) for card in given_cards)
        assert all(seen_at[card] > newest_given for card in left_out[name])
        least += max(math.ceil(len(cards) / 3), len(set(cards) - seen_at.keys()))
    given_count = sum(sizes) - sum(map(len, left_out.values()))
    assert given_count == max(least, min(needed, sum(sizes)))


def test_three_decks_in_a_row_share_only_the_guests_names(tmp_path):
    files = {"names/Few.txt": "\n".join("ABCDEFGHIJKL"), "names/Guests.txt": "Uncle Bob"}
    home = home_with(tmp_path, "", files, lists="Few, Guests", deck_size=4)
    decks = [set(new_run(home, FAME, [TAP] * 5).texts("word")) for _ in range(3)]
    assert [len(deck) for deck in decks] == [4] * 3
    assert len(set.union(*decks)) == 10 and set.intersection(*decks) == {"Uncle Bob"}


def test_a_game_carries_on_with_its_own_cards_after_the_memory_is_cleared(tmp_path):
    home = home_with(tmp_path, "", LISTS, lists="One, Two")
    new_run(home, PHRASE, [TAP] * 9)
    words = new_run(home, PHRASE, [TAP] * 9).texts("word")
    (home / ".evening.sqlite").unlink()
    assert Hosted(home, PHRASE, [PLAY_ON]).texts("word") == words


def test_a_script_neither_reads_nor_writes_the_evening(tmp_path, buzzer):
    home = home_with(tmp_path / "party", files=LISTS, lists="One, Two")
    script = tmp_path / "script.txt"
    script.write_text("1 tap\n2 tap\n3 tap\n4 end")
    arguments = ("run", script, "--game", PHRASE, "--party", home, "--seed", 1)
    before = buzzer(*arguments)
    assert not list(home.glob(".*"))
    Hosted(home, PHRASE, [*[TAP] * 40, command(Command.PAUSE)])
    assert len(Party(home).evening.seen) == 40 and buzzer(*arguments) == before
