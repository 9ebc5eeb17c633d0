"""The whole firmware on a fake board, as a laptop links it, loses it and goes away."""

import sys

import pytest

from game.interface import CLICK_HZ
from hal.link.protocol import encode
from host_sim import cli
from host_sim.play.commands import Command
from host_sim.play.screens import Answer, Question
from tests.fakes import World
from tests.fakes.hardware import Nvm
from tests.host.drive import make_drive
from tests.link.rig import Lead, Table, messages
from tests.table import FAME, PHRASE, TIMES_UP

#: A turn of Deck of Fame, with two points.
GAME = "2 tap|2.9 tap|3.6 down|3.8 up"
#: Before, at and after each of its edges, and while a click sounds and a word is drawn.
STEPS = [1900, 2005, 2050, 2101, 2160, 2200, 2905, 2930, 3001, 3605, 3700, 3801, 3900]
SECRET = "# Say anything"


def looks(table, times, look):
    seen = []
    for ms in times:
        table.at(ms, lambda table: seen.append(look(table)))
    return seen


def score_by(ms):
    return [(ms > 2901) + (ms > 3601), 0]


@pytest.mark.parametrize("plugged_at", [0, 5000])
def test_it_links_by_itself_and_both_say_so(plugged_at):
    table = Table(plugged=not plugged_at)
    if plugged_at:
        table.at(plugged_at, lambda table: table.lead.plug())
    table.run(f"{plugged_at / 1000 + 1.5} end")
    assert table.is_linked and table.laptop.picture().notice.startswith("The buzzer is linked.")
    assert table.pages[-1][1] == ["Linked", "to the laptop"]
    assert table.frames[-2][1] == b"\x7f\0\0" * 16  # green


def test_a_one_button_timer_plays_a_game_with_secrets_on_the_laptop():
    table = Table(PHRASE, screen=None, buttons=("GP14",)).run("2 tap|3 end")
    assert table.laptop.picture().stage.caption == table.laptop.events[-1][3] != ""
    assert table.laptop.picture().secrets_shown is None


@pytest.mark.parametrize("source", [[], ["--source"]])
def test_it_links_as_deploy_writes_it(tmp_path, source):
    drive = make_drive(tmp_path / "CIRCUITPY")
    assert cli.main(["deploy", str(drive), *source]) == 0
    assert (drive / "hal/link/__main__.py").is_file()
    table = Table().run("2 tap|3 end", drive=drive)
    assert table.laptop.names == ["battle"] and table.page_at(2500) == ["Battle", "15"]


def test_a_buzzer_that_plays_alone_loads_none_of_it():
    world = World()
    world.usb_console = Lead()
    world.usb_console.send(b"AT+GCAP\r\n" * 30 + b'["link"' + b'\n["linked"]\n')
    loaded = looks(world, [1900], lambda _: [name for name in sys.modules if "hal.link" in name])
    world.run("1 tap|2 end", files={"hal/link/__main__.py": ""})
    assert loaded == [[]] and world.reloads == 0 and b"battle" in world.usb_console.written


def test_a_drive_that_lacks_the_link_plays_on():
    world = World()
    world.usb_console = Lead()
    world.usb_console.send(encode("link"))
    assert world.run("1 tap|2 end").reloads == 0 and b"battle" in world.usb_console.written


@pytest.mark.parametrize(("answer", "linked"), [(Command.YES, True), (Command.NO, False)])
def test_it_asks_before_it_ends_the_buzzers_own_game(answer, linked):
    table = Table(plugged=False).at(2000, lambda table: table.lead.plug())
    asked = looks(table, [3900], lambda table: (table.laptop.picture().question, table.is_linked))
    table.at(4000, lambda table: table.laptop.handle(answer)).run("1 tap|20 end")
    assert asked == [("Link the buzzer, and end its own game?", False)]
    assert table.is_linked == linked != (b"time_up" in table.lead.written)
    assert not table.laptop.screens.is_stopped and table.laptop.events == []


def test_its_question_waits_for_one_that_is_open():
    table = Table(plugged=False).at(2000, lambda table: table.lead.plug())
    table.laptop.screens.open(Question("Quit?", Answer("Yes"), Answer("No")))
    asked = looks(table, [2900, 3100], lambda table: table.laptop.picture().question)
    table.at(3000, lambda table: table.laptop.handle(Command.NO)).run("1 tap|4 end")
    assert asked == ["Quit?", "Link the buzzer, and end its own game?"]


@pytest.mark.parametrize("ms", STEPS)
def test_a_pulled_cable_pauses_the_game_and_costs_nothing(ms):
    table = Table(FAME).at(ms, lambda table: table.lead.pull())
    seen = looks(
        table,
        [ms + 50],
        lambda table: (table.laptop.picture(), list(table.laptop.held), table.screen_on),
    )
    table.at(7000, lambda table: table.lead.plug())
    table.run(
        f"{GAME}|9 tap|9.5 end", 'BUZZER_GAME = "catch-phrase"\nBUZZER_ROUND_SECONDS = 1', "Otter"
    )
    ((picture, held, screen_on),) = seen
    assert picture.paused and picture.notice.startswith("The buzzer's cable has come out")
    assert not (any(held) or screen_on or picture.stage.guessing or table.tone_at(ms + 50))
    assert table.is_linked and not table.laptop.screens.is_stopped
    assert table.laptop.scene.scores == score_by(ms) and not any(table.laptop.held)


@pytest.mark.parametrize("ms", STEPS)
def test_a_dead_buzzer_pauses_the_game_and_holds_no_button(ms):
    def die(table):
        table.lead.write = len
        table.lead.send = lambda content: None

    table = Table(FAME).at(ms, die).run(f"{GAME}|6 end")
    laptop = table.laptop
    assert laptop.screens.is_stopped and laptop.picture().notice.startswith(
        "The buzzer has stopped answering"
    )
    assert laptop.scene.scores == score_by(ms) and not any(laptop.held)
    assert laptop.tones[-1][1] == 0 and laptop.now() < ms + 1700


@pytest.mark.parametrize("ms", STEPS)
@pytest.mark.parametrize("port_closes", [True, False], ids=["crashes", "sleeps"])
def test_when_the_laptop_goes_it_plays_alone_within_3_seconds(ms, port_closes):
    def go(table):
        table.laptop_runs, table.lead.connected = False, not port_closes

    nvm = Nvm()
    nvm[:17] = b"buzzer1:times-up\0"
    nvm[17:40] = bytes(23)
    before = bytes(nvm), nvm.writes
    table = Table(FAME, nvm=nvm).at(ms, go).run(f"{GAME}|7.5 tap|8 end")
    said = table.console + table.lead.written.decode()
    back_at = table.runs[-1][0]
    assert not table.is_linked and back_at < ms + 1700 and "Warning" not in said
    assert said.count("ready Time's Up!") == 2 and "choosing" not in said
    assert (bytes(nvm), nvm.writes) == before
    assert {hz for at, hz in table.tones if ms < at < back_at} <= {0, CLICK_HZ}
    assert not [page for at, page in table.pages if at > back_at and SECRET in page]
    assert table.page_at(7999)[0] in ("Turn", "Paused")


def test_a_button_that_is_down_as_the_link_ends_opens_no_choice_and_no_jingle_plays():
    table = Table().at(2000, lambda table: table.lead.pull()).run("1.9 hold 3|5 end")
    assert table.names == ["ready"] and not [hz for ms, hz in table.tones if hz and ms > 2000]
    assert table.runtime.autoreload


def test_while_it_is_linked_a_write_to_its_drive_does_not_restart_it():
    table = Table(TIMES_UP)
    reloads = looks(table, [2000], lambda table: table.runtime.autoreload)
    table.run("9 end")  # That is longer than the watchdog would wait.
    assert reloads == [False]
    assert [file for _, file in table.runs] == ["code.py", "hal/link/__main__.py"]


def test_a_restart_for_memory_after_a_link_is_still_named():
    table = Table().at(2000, lambda table: table.lead.pull()).at(4000, Table.reload)
    assert table.run("6 end").console.count("it ran out of memory") == 1


def test_a_loose_screen_is_named_on_the_laptop():
    table = Table().at(3000, lambda table: setattr(table, "screen", "loose")).run("3.5 tap|4 end")
    assert "the screen has come loose" in table.laptop.picture().notice


def test_a_laptop_that_stops_reading_is_left():
    table = Table().at(2000, lambda table: setattr(table.lead, "write", lambda content: 0))
    table.at(2001, lambda table: setattr(table, "laptop_runs", False))
    table.at(2002, lambda table: table.lead.send(encode("sync", 1) * 60))
    assert table.run("2.9 end").runs[2][1] == "code.py"


def test_older_firmware_is_called_a_few_times_and_named_once():
    table = Table(without=["usb_cdc"]).run("1 tap|30 end")
    assert len(messages(table.lead.sent, "link")) == 16 and len(table.lead.sent) < 200
    (warning,) = table.laptop.warned
    assert "buzzer deploy" in warning and not table.laptop.screens.is_stopped


@pytest.mark.parametrize("answer", [("linked", 2, {}), ("busy", 2)])
def test_another_version_is_told_to_deploy_and_left_alone(answer):
    table = Table(without=["usb_cdc"]).at(300, lambda t: t.lead.news.append(encode(*answer) * 2))
    table.at(900, lambda table: table.lead.news.append(encode("down", 0, 5))).run("12 end")
    (warning,) = table.laptop.warned
    assert "another version" in warning and "buzzer deploy" in warning
    assert table.lead.sent == encode("link") and not (
        table.laptop.events or table.laptop.screens.is_stopped
    )
