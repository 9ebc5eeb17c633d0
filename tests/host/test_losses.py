"""Ways in which a win, a turn or a file could be lost, or go to the wrong player."""

import builtins
import io
from contextlib import contextmanager

import pygame
import pytest

from host_sim.party import Party, saved_lists
from host_sim.play.commands import Command
from tests.host.drive import contents, put
from tests.host.evening import (
    FAME_GAME,
    JUST_DEAL,
    PLAY_ON,
    PLAYERS,
    TAP,
    TEAM_1,
    TEAM_2,
    WAIT,
    Hosted,
    command,
    home_with,
    saved_game,
)
from tests.host.set_up import ENTER, Host
from tests.host.test_turns import players_become
from tests.host.test_window import CLOSE, ESCAPE, SPACE, A, G, L, P, Played, S, T, U, tap
from tests.table import FAME, PHRASE, RACE

SMALL = (64, 36)
UP = tap(pygame.K_UP)
TEAM_1_WON = (("Ana", 1), ("Cy", 1), ("Ed", 1))
WIN = dict.fromkeys(range(100, 4300, 600), A)  # Catch Phrase's seven points
TO_THE_FINALE = WIN | {5000: G + UP * 3, 5200: SPACE, 5500: []}
FRENCH = "Hélène\nZoé\nAndré\n".encode("cp1252")


def standings(home):
    """As the next run's menu shows them."""
    return Hosted(home, RACE, [command(Command.NO), command(Command.GAMES)]).picture().standings


def in_window(home, plan, end):
    return Played(plan, end, PHRASE, SMALL, Party(home, PHRASE, forgiving=True))


@contextmanager
def locked(path):
    """As under a scanner on Windows, the file cannot be opened."""
    real_open = io.open

    def refusing(file, *more, **named):
        if str(file) == str(path):
            raise PermissionError(13, "Permission denied", str(file))
        return real_open(file, *more, **named)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(builtins, "open", refusing)
        patch.setattr(io, "open", refusing)
        patch.setattr(type(path), "open", refusing)
        yield patch.undo


@pytest.mark.parametrize(
    "way_out",
    [ESCAPE, P, S + ESCAPE, tap(ENTER), SPACE, [CLOSE], []],
    ids=["Esc", "P", "S", "Enter", "Space", "close", "a signal"],
)
def test_only_a_yes_ends_the_evening(tmp_path, way_out):
    seen = []
    plan = TO_THE_FINALE | {7000: lambda played: seen.append(played.picture()), 7100: way_out}
    in_window(home_with(tmp_path), plan, 8000)
    assert standings(tmp_path) == TEAM_1_WON
    assert seen[0].finale and seen[0].answers[seen[0].marked_answer] == "Not yet"


def test_undo_at_the_finale_takes_back_one_win_and_no_other(tmp_path):
    Hosted(home_with(tmp_path), PHRASE, [TEAM_2] * 7)
    in_window(tmp_path, TO_THE_FINALE | {7000: U}, 8000)
    assert standings(tmp_path) == (("Ben", 1), ("Di", 1))


@pytest.mark.parametrize("minutes", [12 * 60, 24 * 60])
def test_an_evening_that_has_timed_out_can_be_shown_again(tmp_path, time_of_day, minutes):
    Hosted(home_with(tmp_path), PHRASE, [TEAM_1] * 7)
    time_of_day.minutes += minutes
    picture = in_window(tmp_path, {5000: G + UP * 3, 5200: SPACE}, 6000).picture()
    assert picture.finale.title == "The last evening: champions"
    assert picture.finale.champions == "Ana, Cy, Ed" and standings(tmp_path) == ()


SWAPPED = "Ana = 2\nBen = 1\nCy = 1\nDi = 2\nEd = 1\n"


def test_a_win_stays_through_a_swap_and_a_hold_for_the_menu(tmp_path):
    hold_side = (lambda app: app.holders.put("pad", 1), 3500)
    moves = [JUST_DEAL, *FAME_GAME, *players_become(SWAPPED), hold_side]
    picture = Hosted(home_with(tmp_path, deck_size=2), FAME, moves).picture()
    assert picture.menu and picture.standings == standings(tmp_path) == TEAM_1_WON


def test_a_win_that_is_replayed_stays_with_those_who_played_for_it(tmp_path):
    def swap(_):
        put(tmp_path, {"players.txt": SWAPPED.encode()})

    page = {5000: swap, 5100: S, 5200: tap(pygame.K_PAGEDOWN) + tap(pygame.K_TAB) * 5}
    page |= {5400: pygame.Event(pygame.TEXTINPUT, text="Owls"), 5500: ESCAPE}
    played = in_window(home_with(tmp_path), WIN | page | {8000: L, 9000: U}, 9500)
    assert played.stage.caption == "Owls" and standings(tmp_path) == TEAM_1_WON


def test_a_team_that_is_renamed_keeps_its_wins(tmp_path):
    Hosted(home_with(tmp_path, ""), PHRASE, [TEAM_1] * 7)
    Hosted(home_with(tmp_path, "", team1_name="Owls"), PHRASE, [TEAM_1] * 7)
    assert standings(tmp_path) == (("Owls", 2),)


def test_a_player_whose_name_changes_case_keeps_their_wins(tmp_path):
    Hosted(home_with(tmp_path, "Cy = 1\nBen = 2"), PHRASE, [TEAM_1] * 7)
    Hosted(home_with(tmp_path, "cy = 1\nBen = 2"), PHRASE, [TEAM_1] * 7)
    assert standings(tmp_path) == (("cy", 2),)


def test_nobody_changes_team_when_others_come_and_go(tmp_path):
    Hosted(home_with(tmp_path, "Ana\nBen\nCy\nDi\n"), PHRASE, [TEAM_1])
    (tmp_path / "players.txt").write_text("Ben\nCy\nDi\n")
    Host(tmp_path).click("Players").type("Ed", ENTER)
    assert (tmp_path / "players.txt").read_text() == "Ben = 2\nCy = 1\nDi = 2\nEd = 1\n"


def test_when_the_clue_giver_leaves_in_mid_turn_their_teammate_is_next(tmp_path):
    end_of_turn = (1, 2500)
    moves = [JUST_DEAL, TAP, command(Command.PAUSE), *players_become(PLAYERS[8:]), PLAY_ON]
    hosted = Hosted(home_with(tmp_path), FAME, [*moves, end_of_turn, TAP, end_of_turn])
    assert hosted.room.aside.startswith("Next: Cy gives the clues")


def test_a_renamed_player_stays_in_the_team_that_they_were_shared_out_to(tmp_path):
    players = "Ana = 1\nBen = 2\nCy = 3\nDi = 3\n"
    Hosted(home_with(tmp_path, players), PHRASE, [TEAM_1])
    host = Host(tmp_path).click("Players", "Di").type("Diana", ENTER)
    host.party.evening.store.sync()
    (tmp_path / "players.txt").write_text("Ana = 1\nBen = 2\nDiana = 3\n")
    Hosted(tmp_path, PHRASE, [PLAY_ON, *[TEAM_2] * 7])
    assert standings(tmp_path) == (("Ben", 1), ("Diana", 1))


def test_lines_that_are_added_while_the_players_tab_is_open_are_kept(tmp_path):
    host = Host(home_with(tmp_path, "Ana = 1\n")).click("Players")
    (tmp_path / "players.txt").write_text("Ana = 1\nBen = 2\n# late\nCy = 2\n")
    host.type("Di", ENTER)
    assert (tmp_path / "players.txt").read_text() == "Ana = 1\nBen = 2\n# late\nCy = 2\nDi = 1\n"


def test_a_player_who_has_just_been_deleted_by_hand_is_named(tmp_path):
    host = Host(home_with(tmp_path)).click("Players", "Ana")
    (tmp_path / "players.txt").write_text("Ben = 2\n")
    assert host.click("Next team").news == "Ana is no longer in players.txt"


def test_a_players_file_at_its_limit_takes_no_more(tmp_path):
    full = "Ana = 1\n#".ljust(16_383, "-") + "\n"
    host = Host(home_with(tmp_path, full)).click("Players").type("Ben", ENTER)
    assert "would be over 16384 bytes" in host.news
    assert (tmp_path / "players.txt").read_text() == full


def test_a_players_file_whose_encoding_was_guessed_is_kept_as_it_was(tmp_path):
    Host(put(tmp_path, {"players.txt": FRENCH})).click("Players").type("Di", ENTER)
    assert (tmp_path / "set-aside/players.txt").read_bytes() == FRENCH


def test_a_list_whose_encoding_was_guessed_is_kept_as_it_was(tmp_path):
    party = Party(put(tmp_path, {"words/Amis.txt": FRENCH}))
    saved_lists.add_cards(party, "words", "Amis", ["Kazoo"])
    assert (tmp_path / "set-aside/Amis.txt").read_bytes() == FRENCH


def test_a_saved_game_that_is_locked_is_named_and_offered_when_it_is_free(tmp_path):
    Hosted(home_with(tmp_path), PHRASE, [TEAM_1] * 3)
    saved = saved_game(tmp_path)
    before = saved.read_bytes()
    with locked(saved):
        (warning,) = Hosted(tmp_path, PHRASE, [TEAM_2, WAIT]).warned
    assert saved.name in warning and "damaged" not in warning and saved.read_bytes() == before
    with locked(saved) as unlock:
        hosted = Hosted(tmp_path, PHRASE, [WAIT, (lambda app: unlock(), 2500)])
    assert (hosted.picture().question, hosted.scene.scores) == (
        "Carry on with the last game?",
        [3, 0],
    )


def test_list_names_that_are_locked_are_named_and_the_window_opens(tmp_path, capsys):
    home = home_with(tmp_path, files={".list-names.txt": "Rock\n"})
    with locked(home / ".list-names.txt"):
        hosted = Hosted(home, PHRASE, [TAP])
    assert hosted.scene.running and ".list-names.txt" in capsys.readouterr().err


def test_controls_that_are_locked_are_never_written(tmp_path):
    Host(tmp_path).click("Buttons", "Add a key or button").press(pygame.K_b)
    before = contents(tmp_path)
    with locked(tmp_path / ".controls.json"):
        host = Host(tmp_path).click("Buttons", "Add a key or button").press(pygame.K_j)
    assert "cannot be read" in host.news and contents(tmp_path) == before
    assert host.press(pygame.K_j).controls.names(0)[:2] == ["J", "B"]


def test_the_spare_folder_has_the_standings(tmp_path):
    Hosted(home_with(tmp_path / "party"), PHRASE, [TEAM_1] * 7)
    moves = [(lambda app: app.party.folder.move_to_spare(), 2500)]
    spare = Hosted(tmp_path / "party", PHRASE, moves).party.folder.path
    assert standings(spare) == TEAM_1_WON


def test_a_second_copy_with_its_own_party_keeps_its_own(tmp_path):
    first, second = home_with(tmp_path / "first"), home_with(tmp_path / "second", "Xi\nYo")
    asked = []

    def launch_second(_):
        Hosted(second, PHRASE, [TEAM_2] * 7)
        asked.append(Hosted(second, FAME, [JUST_DEAL, TAP]).scene.title)

    Hosted(first, PHRASE, [TEAM_1, (launch_second, 100)])
    assert Hosted(first, RACE, []).scene.scores == [1, 0]
    assert Hosted(second, RACE, []).scene.title == asked[0] == "Deck of Fame"
    assert (standings(first), standings(second)) == ((), (("Yo", 1),))
    assert len(Party(second).evening.seen) == 1


def test_editing_a_card_keeps_the_note_of_one_that_starts_the_same(tmp_path):
    files = {"words/Sums.txt": b"a\na = b\n", "words/Sums.notes": b"a = first\na = b = second\n"}
    party = Party(put(tmp_path, files))
    saved_lists.change_card(party, "words", "Sums", "a", "c", "third")
    assert (tmp_path / "words/Sums.notes").read_bytes() == b"c = third\na = b = second\n"


@pytest.mark.parametrize("game", [FAME, PHRASE, RACE])
def test_the_first_screen_says_that_a_team_has_nobody(tmp_path, game):
    hosted = Hosted(home_with(tmp_path, "Ana = 1\nBen = 1"), game, [JUST_DEAL])
    assert hosted.room.remark == "Nobody is in Team 2: move some players there."


def test_a_game_that_is_built_on_deck_of_fame_has_its_starting_team(tmp_path):
    source = 'from game.deck_of_fame import DeckOfFame\nclass Mine(DeckOfFame):\n    title = "M"\n'
    home = home_with(tmp_path, files={"my_games/mine.py": f"{source}GAME = Mine\n"})
    host = Host(home).click("Players")
    [widget for widget in host.page._widgets() if widget.text == "Goes first"][1].press()
    host.party.evening.store.sync()
    assert Hosted(home, "mine", []).room.caption == "Ben gives the clues"


def test_an_f_that_is_typed_with_the_focus_on_the_tv_is_only_a_letter(tmp_path):
    def type_f(played):
        return tap(pygame.K_f, window=played.room.window)

    plan = {100: T, 200: S, 300: tap(pygame.K_PAGEDOWN), 400: type_f}
    assert not in_window(home_with(tmp_path), plan, 500).room.fills
