"""The party folders and saved games that earlier releases wrote open whole."""

import shutil

import pygame
import pytest

from host_sim.party import Party
from host_sim.party.folder import usual_path
from tests.host.evening import saved_game
from tests.host.test_window import SPACE, Played, Y, tap
from tests.table import FAME, PHRASE, POPS, RACE, ROOT

RELEASED = ROOT / "tests/released/00b818c"
SMALL = (64, 36)


@pytest.fixture
def opened(tmp_path):
    def opened(name, game):
        return Party(shutil.copytree(RELEASED / name, tmp_path / name), game)

    return opened


def dealt(party, game):
    """By category, every card that the game can deal, with its note."""
    playing = Played({}, 100, game, SMALL, party).playing.hosted.game
    deck = playing.open_deck(playing.deals_from[0])
    found = {}
    for place, name in enumerate(deck.categories[1:], 1):
        cards = {deck.deal(place) for _ in range(100)}
        found[name] = {card: deck.note(card) for card in cards}
    return found


def test_its_dropped_playlist_keeps_its_categories_and_notes(opened):
    party = opened("party", RACE)
    lists = dealt(party, RACE)
    assert list(lists) == ["Our 1970s", "Our 1980s", "Our 1990s"]
    assert lists["Our 1980s"] == {
        "The Eels": "Song 4",
        "The Foxs": "Song 5",
        "The Gnus": "Song 6",
        "The Hens": "Song 7",
    }


def test_its_guests_names_settings_and_keys_hold(opened):
    party = opened("party", FAME)
    lists = dealt(party, FAME)
    settings = party.settings()
    played = Played({100: tap(pygame.K_f), 900: tap(pygame.K_MINUS)}, 1000, party=party)
    assert lists["Guests"] == {"Gran": "", "Uncle Émile": ""}
    assert lists["Hints"] == {
        "Ada Byron": "Wrote a program",
        "Zoë Ball": "On the radio",
        "Tom Thumb": "",
    }
    assert (settings.team_names[0], settings.deck_size) == ("Zoë's lot", 6)
    assert played.teams == [1, 2]


@pytest.mark.parametrize(
    ("name", "game", "sizes"),
    [
        ("one-table", RACE, {"1970s": 4, "1990s": 4, "2000s": 72}),
        ("two-tables", RACE, {"1970s": 66, "Mine": 12, "Yours": 12}),
        ("two-decks", PHRASE, {"B Hard": 1, "Easy": 1}),
    ],
)
def test_tables_that_were_ticked_give_the_lists_that_they_gave(opened, name, game, sizes):
    party = opened(name, game)
    assert {name: len(cards) for name, cards in dealt(party, game).items()} == sizes


@pytest.mark.parametrize(
    ("game", "standing"),
    [
        (RACE, ("Artist", [1, 0], "The Foxs", "Song 5", 17_000)),
        (FAME, ("Turn", [2, 1], "Rocky Balboa", "Film boxer who runs up the steps", 18_280)),
    ],
)
def test_its_saved_game_carries_on(opened, game, standing):
    usual_path().parent.mkdir(parents=True)
    shutil.copy(RELEASED / f"last-{game}.txt", usual_path().with_name("last-game.txt"))
    party = opened("party", game)
    scene = Played({100: Y}, 200, game, SMALL, party).scene
    assert (scene.phase, scene.scores, scene.caption, scene.note, scene.left) == standing


def test_a_race_that_01a6adb_saved_carries_on_though_we_have_more_artists_now():
    usual_path().parent.mkdir(parents=True)
    shutil.copy(
        RELEASED / "../01a6adb/last-chart-race.txt", usual_path().with_name("last-game.txt")
    )
    played = Played({100: Y}, 200, RACE, SMALL, Party(usual_path(), RACE))
    assert played.scene.phase == "Pick"
    assert list(played.scene.question.options) == [
        *("Whitesnake", "The Supremes", "The Beach Boys", "Gene Pitney"),
        *("Neil Diamond", "Barry Manilow", "Dolly Parton"),
    ]


def test_a_game_that_was_dealt_from_a_list_in_utf16_keeps_its_score_and_its_clock():
    usual_path().parent.mkdir(parents=True)
    shutil.copy(RELEASED / "last-with-utf-16.txt", usual_path().with_name("last-game.txt"))
    scene = Played({100: Y}, 200, FAME, SMALL, Party(usual_path(), FAME)).scene
    assert (scene.phase, scene.scores, scene.left) == ("Turn", [3, 0], 26_480)
    assert scene.caption.startswith("Zoë ")


@pytest.mark.parametrize(("game", "scores"), [(RACE, [2, 0]), (POPS, [])])
def test_a_game_from_before_knocks_kept_the_time_carries_on_and_then_they_do(game, scores):
    """After its challenge, an answer came later than today's rule would have allowed."""

    def carried_on(plan, end):
        usual_path().parent.mkdir(parents=True, exist_ok=True)
        saved = usual_path().with_name("last-game.txt")
        shutil.copy(RELEASED / f"../5b1e6c3/knocked-{game}.txt", saved)
        return Played({100: Y} | plan, end, game, SMALL, Party(usual_path(), game)).scene

    scene = carried_on({}, 200)
    assert (scene.phase, scene.scores, scene.team, scene.left) == ("Battle", scores, 1, 13_000)
    scene = carried_on({300: SPACE, 4300: SPACE, 4500: SPACE, 4700: SPACE}, 5000)
    assert (scene.running, scene.left) == (False, 9000)


def test_the_evening_and_the_saved_game_of_c4d6bfa_carry_on(tmp_path):
    home = shutil.copytree(RELEASED / "../c4d6bfa/party", tmp_path / "theirs")
    usual_path().parent.mkdir(parents=True)
    shutil.copy(RELEASED / "../c4d6bfa/last-chart-race.txt", saved_game(home))
    played = Played({100: Y}, 200, RACE, SMALL, Party(home, RACE))
    scene = played.scene
    assert (scene.phase, scene.scores, scene.left) == ("Artist", [1, 0], 24_600)
    assert (scene.caption, played.playing.lineup.up(1)) == ("5 Seconds of Summer", "Zoë")
    assert played.menus.standings() == (("Ana", 1), ("Zoë", 1))
