"""players.txt, and the evening on the set-up page."""

import pygame
import pytest

from game import games
from game.interface import FIRST_OPTION, TEAM1_BUTTON
from host_sim.party import Party
from host_sim.play.commands import Command
from tests.host.evening import TAP, TEAM_1, Hosted, home_with
from tests.host.set_up import ENTER, ESC, Host
from tests.host.test_window import Played, click, key, pad, tap
from tests.table import FAME, PHRASE, RACE

TYPED = "Zoë = 2\nRenée Müller\nJosé=1\nFrançoise\n"


def players(home):
    party = Party(home, warn=lambda problem: None)
    return party.evening.players(party.settings())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", " \n\n"])
def test_it_reads_the_same_however_it_was_saved(tmp_path, encoding, ending):
    (tmp_path / "Players.TXT").write_bytes(TYPED.replace("\n", ending).encode(encoding))
    assert players(tmp_path) == [("Zoë", 2), ("Renée Müller", 1), ("José", 1), ("Françoise", 2)]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Cy = 7", "from 1 to 6"),
        ("Cy = two", "from 1 to 6"),
        ("Cy, 2", "as in Ana = 2"),
        ("= 2", "needs a name"),
        ("ANA", "already a player called ANA"),
        ("C" * 21, "at most 20 characters"),
    ],
)
def test_a_bad_line_is_named_and_kept_and_costs_only_itself(tmp_path, line, cause):
    host = Host(home_with(tmp_path, f"Ana\n# late\n{line}\nBen\n"), forgiving=True)
    (mistake,) = host.party.mistakes()
    assert "players.txt:3: " in mistake.text and cause in mistake.text
    host.click("Players").type("Di", ENTER)
    assert (tmp_path / "players.txt").read_text() == f"Ana = 1\n# late\n{line}\nBen = 2\nDi = 1\n"
    assert not host.click("Fix", "Switch it off").party.mistakes()


def test_the_limit_is_40_players_and_each_can_be_reached(tmp_path):
    names = [f"P{number}" for number in range(40)]
    host = Host(home_with(tmp_path, "\n".join(f"{name} = 1" for name in names))).click("Players")
    assert "limit is 40 players" in host.type("Late", ENTER).news
    shown = set(host.shown)
    for page in (1, 2, 3):
        shown |= set(host.click(f"Page {page} of 4  ›").shown)
    assert shown >= set(names) and len(players(tmp_path)) == 40


def test_a_file_that_is_too_big_is_named_and_never_overwritten(tmp_path):
    host = Host(home_with(tmp_path, "Ana\n" * 9999), forgiving=True).click("Players")
    assert "players.txt" in host.type("Ben", ENTER).news
    assert (tmp_path / "players.txt").read_text() == "Ana\n" * 9999


def test_the_page_adds_moves_reorders_and_removes(tmp_path):
    host = Host(tmp_path)
    for name in ("Ana", "Ben", "Cy", "Di"):
        host.type(name, ENTER)
    assert players(tmp_path) == [("Ana", 1), ("Ben", 2), ("Cy", 1), ("Di", 2)]
    host.click("Ben", "Next team", "Earlier turn", "Di", "Remove")
    assert players(tmp_path) == [("Ana", 1), ("Ben", 1), ("Cy", 1)]


def test_a_renamed_player_keeps_their_turn_and_their_wins(tmp_path):
    Hosted(home_with(tmp_path), PHRASE, [TAP, (0, 91_000), *[TEAM_1] * 7])
    before = Hosted(tmp_path, RACE, []).room.caption
    host = Host(tmp_path).click("Players", "Cy").type("Cyril", ENTER)
    host.party.evening.store.sync()
    assert before.startswith("Cy against")
    assert Hosted(tmp_path, RACE, []).room.caption == before.replace("Cy", "Cyril")
    assert ("Cyril", 1) in Party(tmp_path).evening.standings.wins(evening=1)


def test_a_shuffle_makes_even_teams(tmp_path):
    host = Host(home_with(tmp_path, "\n".join(f"{name} = 1" for name in "ABCDEFG"), teams=3))
    host.click("Players")
    orders = set()
    for _ in range(3):
        host.click("Shuffle the teams")
        names, teams = zip(*players(tmp_path), strict=True)
        assert sorted(teams) == [1, 1, 1, 2, 2, 3, 3] and sorted(names) == list("ABCDEFG")
        orders.add(names)
    assert len(orders) == 3


def test_the_players_of_a_team_that_is_gone_join_the_others(tmp_path):
    Host(home_with(tmp_path, "Ana = 1\nBen = 3")).click("Teams", "2")
    assert players(tmp_path) == [("Ana", 1), ("Ben", 2)]


@pytest.mark.parametrize("game", [FAME, PHRASE])
def test_the_page_chooses_which_team_starts(tmp_path, game):
    tick_team_2 = [*tap(pygame.K_TAB) * 7, *tap(ENTER)]
    plan = {100: tap(pygame.K_n), 200: tap(pygame.K_s), 400: tick_team_2}
    played = Played(plan | {500: tap(ESC)}, 900, game, party=Party(home_with(tmp_path), game))
    assert played.stage.caption == "Ben gives the clues"


def test_the_page_forgets_the_cards_that_were_seen(tmp_path):
    Hosted(home_with(tmp_path), PHRASE, [TAP] * 3)
    evening = Host(tmp_path).click("Lists", "Forget 3 seen cards").party.evening
    evening.store.sync()
    assert len(Party(tmp_path).evening.seen) == 0


def pad_tap(button):
    return [pad(button), pad(button, down=False)]


@pytest.mark.parametrize(
    ("big", "side"), [(pad_tap(0), pad_tap(1)), (tap(pygame.K_PAGEDOWN), tap(pygame.K_PAGEUP))]
)
def test_a_pad_or_a_clicker_alone_reaches_the_page_and_works_it(tmp_path, big, side):
    """Hold the side button, step to Set-up, then to With children, and then to Play."""
    presses = [*[side] * 4, big, big, *[side] * 9, big]
    plan = {100: side[0], 2600: side[1]}
    plan |= {3000 + 400 * index: press for index, press in enumerate(presses)}
    played = Played(plan, 12_000, PHRASE, party=Party(home_with(tmp_path, ""), PHRASE))
    assert Party(tmp_path).settings().round1_skips and not played.screens.is_stopped


def test_the_mouse_changes_the_player_and_ends_the_evening(tmp_path):
    def click_on(target):
        def send(played):
            canvas = played.canvas()
            box = next(box for box, meaning in canvas._targets if meaning == target)
            return click(tuple(map(round, canvas.place(box.center))))

        return send

    plan = {500: click_on(Command.NEXT_PLAYER)}
    played = Played(plan, 900, PHRASE, party=Party(home_with(tmp_path), PHRASE))
    assert played.stage.caption == "Cy gives the clues"
    plan = dict.fromkeys(range(1000, 8000, 1000), click_on(TEAM1_BUTTON))
    plan |= {9000: click_on(Command.GAMES), 10_000: click_on(FIRST_OPTION + len(games.NAMES))}
    played = Played(plan, 10_500, PHRASE, party=Party(tmp_path, PHRASE))
    assert played.picture().finale.champions == "Ana, Cy, Ed"


def test_in_a_text_field_backspace_repeats_but_esc_does_not_go_on_to_quit(tmp_path):
    plan = {100: tap(pygame.K_s), 300: pygame.Event(pygame.TEXTINPUT, text="Anaxx")}
    plan |= {400: key(pygame.K_BACKSPACE), 450: tap(pygame.K_BACKSPACE)}
    plan |= {500: key(ESC), 900: key(ESC), 940: tap(ESC)}
    played = Played(plan, 2000, PHRASE, party=Party(tmp_path, PHRASE))
    assert (played.ms, played.stage.caption) == (2000, "Ana gives the clues")
    plan[1500] = tap(ESC)
    assert Played(plan, 2000, PHRASE, party=Party(tmp_path / "other", PHRASE)).ms == 1500


def test_a_players_name_stays_text(tmp_path):
    home = home_with(tmp_path, "[b]{0}%s\x1b[2J\\n = 1")
    played = Played({100: key(pygame.K_t)}, 300, PHRASE, party=Party(home, PHRASE))
    assert "\x1b" not in played.stage.caption and played.stage.caption.startswith("[b]{0}%s")
