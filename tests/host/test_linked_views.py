"""The window, the terminal and the set-up page, with a buzzer linked."""

import json

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import games
from hal.link.protocol import encode
from host_sim.deploy import drives, install
from host_sim.party import Party
from host_sim.play.commands import Command
from host_sim.play.link import Link
from host_sim.scripts.script import Script
from tests.game.histories import histories
from tests.host import test_terminal
from tests.host.drive import make_drive, put
from tests.host.set_up import Host
from tests.host.test_window import ESCAPE, SPACE, Played, S, tap
from tests.link.rig import Buzzer, Lead, Pair
from tests.link.test_protocol import RACE_ROUND
from tests.table import FAME, PHRASE, RACE, ROOT

X = tap(pygame.K_x)


@pytest.fixture
def kazoo(tmp_path):
    return str(put(tmp_path / "words", {"Toys.txt": b"Kazoo"}))


def plug_in(hal):
    """The buzzer answers whatever it is sent, at once."""
    hal.lead = lead = Lead()
    hal.buzzer, send = Buzzer(lambda: hal.ms, lead), lead.send
    lead.send = lambda content: (send(content), hal.buzzer.step())
    hal.plugs.append(Link(hal, lead, lambda: hal.ms))


def slap(hal):
    hal.lead.write(encode("down", 0, hal.ms) + encode("up", 0, hal.ms))


@settings(max_examples=25)
@given(histories(most=16), st.sampled_from([PHRASE, FAME, RACE]), st.integers(0, 60))
def test_the_laptop_shows_no_secret_that_the_buzzer_does(more, game, played):
    opening = list(RACE_ROUND.edges[: 2 * played]) if game == RACE else []
    start = opening[-1].ms + 100 if opening else 0
    pair = Pair(game)
    for edge in opening + [edge._replace(ms=edge.ms + start) for edge in more]:
        laptop = pair.play(Script([edge], edge.ms), pace=500).laptop
        scene, picture = laptop.scene, laptop.picture()
        if scene.guessing:
            secrets = scene.question.options if scene.question else [scene.caption]
            assert not [one for one in secrets if repr(one) in repr(picture)]
            assert not (picture.stage.note or picture.stage.option_notes)
        assert not (picture.look_away or picture.stage.guessing)


def test_x_brings_the_secrets_back_to_the_window(kazoo):
    seen = []

    def look(played):
        seen.append((played.picture().stage.caption, played.buzzer.words))

    plan = {100: plug_in, 2000: slap, 2500: look, 2600: X, 2700: look}
    plan |= {3500: SPACE, 3700: look, 3800: X, 3900: look}
    Played(plan, 4000, PHRASE, words_folder=kazoo)
    assert seen == [
        ("Guess, Team 1!", "Team 1 Kazoo"),
        ("No peeking!", "press to play on  Paused"),
        ("Kazoo", "Team 1 Kazoo"),
        ("Guess, Team 1!", "Team 1 Kazoo"),
    ]


def test_x_stays_a_button_for_whoever_made_it_one(tmp_path):
    controls = json.dumps({"version": 1, "roles": {f"key {pygame.K_x}": "big"}}).encode()
    party = Party(put(tmp_path / "party", {".controls.json": controls}))
    played = Played({100: plug_in, 2000: X}, 2100, party=party)
    assert played.log == [(2000, "battle")] and played.gate.is_on_buzzer_only


def test_the_terminal_hides_and_shows_them_too(kazoo, monkeypatch):
    typed = test_terminal.Played._type

    def type_or_plug_in(played, timeout_ms):
        if played.ms == 100:
            plug_in(played)
        return typed(played, timeout_ms)

    monkeypatch.setattr(test_terminal.Played, "_type", type_or_plug_in)
    plan = {2000: " ", 2200: Warning("Toys.txt: Kazoo is there twice")}
    hidden = test_terminal.Played(plan, 2500, PHRASE, words_folder=kazoo).text
    assert "Guess, Team 1!" in hidden and "X: show cards" in hidden and "Kazoo" not in hidden
    shown = test_terminal.Played(
        plan | {2300: "x", 3200: " "}, 3500, PHRASE, words_folder=kazoo
    ).text
    assert "» Kazoo «" in shown and "Kazoo is there twice" in shown


def test_a_cable_that_comes_out_behind_the_help_shows_the_room_no_secret():
    pair = Pair(PHRASE).play("2 tap|3 end")
    pair.laptop.handle(Command.HELP)
    pair.lead.pull()
    pair.run_to(3100).laptop.handle(Command.HELP)
    picture = pair.laptop.picture()
    assert picture.paused and picture.look_away and not picture.stage.guessing


def test_behind_the_set_up_page_the_buzzer_hides_its_secret_and_a_slap_does_nothing(tmp_path):
    seen = []
    plan = {100: plug_in, 2000: SPACE, 3000: S, 4000: slap, 7000: ESCAPE}
    plan[6000] = lambda played: seen.append(played.buzzer.words)
    party = Party(tmp_path, FAME)
    played = Played(plan, 8000, FAME, (64, 36), party)
    assert "Paused" in seen[0] and played.screens.is_stopped and played.gate.has_private_screen
    assert played.scene.scores == [0, 0]


def test_the_buzzer_alone_opens_the_set_up_page_and_works_it(tmp_path):
    def edge(kind, button):
        def send(hal):
            hal.buzzer.held[button] = kind == "down"
            hal.lead.write(encode(kind, button, hal.ms))

        return send

    plan = {100: plug_in, 2000: edge("down", 1), 4500: edge("up", 1)}
    to_set_up, to_three_teams, to_play = [1] * 5 + [0], [1] * 4 + [0, 1, 0], [1] * 10 + [0]
    for index, button in enumerate(to_set_up + to_three_teams + to_play):
        plan |= {5000 + 600 * index: edge("down", button), 5100 + 600 * index: edge("up", button)}
    played = Played(plan, 21_000, FAME, (64, 36), Party(tmp_path, FAME))
    assert played.scene.scores == [0, 0, 0] and not played.screens.is_stopped


@pytest.fixture
def host(tmp_path, drive, buzzer, monkeypatch):
    files = {"settings.toml": b'BUZZER_TEAM1_NAME = "Aunts"\n', "names/Guests.txt": b"Gran\n"}
    files["my_games/egg.py"] = (ROOT / "tests/released/egg_timer.py").read_bytes()
    monkeypatch.setattr(drives, "mount_points", lambda: [drive])
    host = Host(put(tmp_path / "party", files))
    yield host


def files_on(drive):
    return {path.relative_to(drive): path.read_bytes() for path in drive.rglob("*.*")}


def test_one_button_puts_the_party_on_the_buzzer_as_deploy_does(host, drive, deploy, tmp_path):
    places, labels = list(games.own_places), []
    host.page._editor.repaint = lambda: labels.append(host.shown[0])
    host.reach("Buzzer", "Put this party on the buzzer")
    assert host.news.startswith("The party is on the buzzer") and games.own_places == places
    assert (
        labels[0] == "Checking…"
        and labels[-1] == f"Copying file {len(labels) - 1} of {len(labels) - 1}…"
    )
    assert any(line.startswith("Took my_games/egg.py") for line in host.shown)
    assert not any("GP14" in line or "Gran" in line for line in host.shown)
    other = make_drive(tmp_path / "other")
    deploy(other, "--party", host.party.folder.path)
    assert files_on(drive) == files_on(other) and b"Aunts" in (drive / "settings.toml").read_bytes()


def test_the_page_says_why_the_party_is_not_on_the_buzzer(host, monkeypatch):
    def unplugged(*_):
        raise OSError(5, "Input/output error")

    monkeypatch.setattr(install, "write_whole", unplugged)
    assert (
        "was cut short: Input/output" in host.reach("Buzzer", "Put this party on the buzzer").news
    )
    monkeypatch.setattr(drives, "mount_points", list)
    assert host.reach("Put this party on the buzzer").news.startswith("No CIRCUITPY drive found")
