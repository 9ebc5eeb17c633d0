"""Chart Race's collections outlast a power cut, beside the remembered choice."""

import json
import sys

import pytest

from game.chart_race.cards import Collections
from game.files.settings import Settings
from tests.board.test_blinka import play
from tests.fakes import World
from tests.fakes.hardware import Nvm
from tests.host.drive import put
from tests.table import ROOT, parsed, taps

NVM_BYTES = 40  # of the remembered choice
SETTINGS = 'BUZZER_GAME = "chart-race"\nBUZZER_BATTLE_SECONDS = 1\nBUZZER_ARTIST_SECONDS = 2\n'
LISTS = {f"artists/{name}.txt": "\n".join(f"{name} {n}" for n in range(9)) for name in "ABC"}
NEW = ["# Round 1", "Team 1 ---", "Team 2 ---"]
RECORD = (ROOT / "tests/released/saved-game.txt").read_bytes().strip()
CARRIED_ON = ["# Round 3", "Team 1 2--", "Team 2 -14"]


def a_round(guess=True, swaps=0):
    """Team 1 wins one card or none. `swaps` is how many are to be turned down."""
    picks = "4.2 tap|4.8 hold|7.1 tap|7.7 tap|8.3 tap|8.9 hold|11.2 tap|11.8 tap|12.4 tap"
    turns = f"13 hold|{'16.2 tap|' * guess}19.1 tap|19.7 hold|25.8 tap"
    return f"0.5 tap|1.1 tap|{picks}|{turns}|{taps('tap', 26.4, swaps, 0.6)}|27.5 end"


def memory(record=b"", choice=b""):
    nvm = Nvm()
    nvm[: len(choice)] = choice
    if record:
        nvm[NVM_BYTES : NVM_BYTES + 128] = record.ljust(128, b"\0")
    nvm.writes = 0
    return nvm


def run(nvm, steps, settings="", lists=LISTS, **options):
    return World(nvm=nvm, **options).run(steps, SETTINGS + settings, files=lists)


def board_at_power_on(nvm, lists=LISTS):
    page = run(nvm, "0.4 end", lists=lists, screen="fitted").page_at(400)
    return [line for line in page if "Round" in line or "Team" in line]


@pytest.mark.parametrize("released", ["nvm.bin", "d355e97/nvm.bin"])
def test_it_is_saved_at_round_over_beside_the_choice_and_carries_on(released):
    choice = (ROOT / "tests/released" / released).read_bytes()
    nvm, writes = memory(choice=choice), []
    assert board_at_power_on(nvm) == NEW
    world = World(nvm=nvm).at(25_790, lambda world: writes.append(nvm.writes))
    world.run(a_round(), SETTINGS, files=LISTS)
    assert world.names[-1] == "round_over" and writes == [0] and nvm.writes == 1
    assert nvm[:NVM_BYTES] == choice
    heading, first, second = board_at_power_on(nvm)
    assert (heading, sorted(first[-3:]), second) == ("# Round 2", ["-", "-", "1"], NEW[2])


@pytest.mark.parametrize("record", [b"", RECORD], ids=["new", "carried on"])
def test_a_round_that_changes_nothing_is_not_saved(record):
    nvm = memory(record)
    world = run(nvm, a_round(guess=False, swaps=bool(record)))
    assert "round_over" in world.names and nvm.writes == 0


def test_choosing_and_playing_another_game_leaves_it_alone():
    nvm = memory(RECORD)
    World(held=(True,), nvm=nvm).run("0.1 up|0.2 tap|0.5 side|6 tap|6.5 end")
    assert nvm.startswith(b"buzzer1:times-up quiet\0") and board_at_power_on(nvm) == CARRIED_ON


@pytest.mark.parametrize(
    ("steps", "settings", "last"),
    [
        (a_round(swaps=2), "BUZZER_CARDS_TO_WIN = 3", "winner"),
        ("0.1 down|0.2 side-down|3.5 end", "", "new_game"),
    ],
    ids=["won", "begun again"],
)
def test_a_game_that_is_over_does_not_carry_on(steps, settings, last):
    nvm = memory(RECORD, choice := b"buzzer1:chart-race".ljust(NVM_BYTES, b"\0"))
    assert run(nvm, steps, settings).names[-1] == last
    assert board_at_power_on(nvm) == NEW and nvm.startswith(choice)


@pytest.mark.parametrize(("names", "carries_on"), [("ABC", 1), ("ABD", 0), ("AB", 0), ("ABCD", 0)])
def test_it_carries_on_only_with_the_same_categories(names, carries_on):
    lists = {f"artists/{name}.txt": "\n".join(f"{name}{n}" for n in range(7)) for name in names}
    new = ["# Round 1"] + [f"Team {team} {'-' * len(names)}" for team in (1, 2)]
    assert board_at_power_on(memory(RECORD), lists) == (CARRIED_ON if carries_on else new)


def damaged(record):
    for at in range(len(record)):
        yield record[:at]
        yield record[:at].ljust(128, b"\xff")  # erased, and then half written
        for byte in set(range(256)) - {record[at]}:
            yield record[:at] + bytes([byte]) + record[at + 1 :]


def test_any_truncation_or_changed_byte_means_a_new_game():
    outcomes = []

    def read_each(world):
        from hal.circuitpython import CircuitPython  # as it is on this board

        board = CircuitPython(Settings())
        for record in (RECORD, *damaged(RECORD)):
            world.nvm[NVM_BYTES : NVM_BYTES + 128] = record.ljust(128, b"\0")
            held = Collections(list("ABC"), 0)
            outcomes.append((held.restore(board.record()), held.totals()))

    World().at(50, read_each).run("0.1 end")
    assert outcomes == [(3, [2, 5])] + [(1, [0, 0])] * 257 * len(RECORD)
    assert board_at_power_on(memory(RECORD[:-1])) == NEW


def test_a_pi_keeps_it_in_a_file_of_its_own(tmp_path):
    (tmp_path / "artists").mkdir()
    settings = SETTINGS + "BUZZER_PIXEL_COUNT = 1"  # quicker
    for name, text in (LISTS | {"settings.toml": settings, "chosen-game.txt": "times-up"}).items():
        (tmp_path / name).write_text(text)
    saved = tmp_path / "saved-game.txt"
    saved.write_bytes(RECORD + b"\r\n")
    times = [edge.ms for edge in parsed(a_round(swaps=2)).edges]
    said = play(tmp_path, json.dumps([*zip(times[::2], times[1::2], strict=True)]), [], 27_500)
    held = Collections(list("ABC"), 0)
    assert "round_over" in said and (held.restore(saved.read_text().strip()), held.totals()) == (
        4,
        [3, 5],
    )
    assert (tmp_path / "chosen-game.txt").read_text() == "times-up"


def test_a_record_that_is_already_there_is_not_written_again():
    nvm = memory(RECORD)

    def save(world):
        from hal.circuitpython import CircuitPython  # as it is on this board

        board = CircuitPython(Settings())
        for line in (RECORD.decode(), "other", "other"):
            board.save_record(line)

    World(nvm=nvm).at(50, save).run("0.1 end")
    assert nvm.writes == 1 and nvm[NVM_BYTES:].startswith(b"other\0")


def test_the_round_is_saved_in_silence_and_then_its_cue_begins():
    class Slow(Nvm):
        def __setitem__(self, where, content):
            heard.append(world.tones[-1][1])
            world.elapse(53)
            heard.append(world.ms)
            super().__setitem__(where, content)

    heard = []
    world = World(nvm=Slow())
    world.run(a_round(), SETTINGS, files=LISTS)
    sounding, written_at = heard
    assert sounding == 0 and (written_at, 2093) in world.tones


def test_cards_that_were_won_are_saved_when_memory_runs_out_and_the_tunes_make_way():
    def fill_the_heap(world):
        world.scanner.events.fault = MemoryError()

    nvm = memory()
    world = World(nvm=nvm).at(20_000, fill_the_heap)
    world.run(a_round(), SETTINGS + 'BUZZER_TUNE_WINNER = "x:c"', files=LISTS)
    held = Collections(list("ABC"), 0)
    held.restore(bytes(nvm[NVM_BYTES : NVM_BYTES + 128]).strip(b"\0").decode())
    assert held.totals() == [1, 0] and "no room for the tunes" in world.console


@pytest.mark.parametrize(
    ("kb_before", "kb_after", "is_dropped"), [(17, 8, True), (17, 11, False), (15, 11, True)]
)
def test_tunes_make_way_before_play_if_the_heap_is_nearly_full(
    monkeypatch, kb_before, kb_after, is_dropped
):
    def free():
        are_read = "game.files.rtttl" in sys.modules
        return 1024 * (kb_after if are_read else kb_before)

    monkeypatch.delitem(sys.modules, "game.files.rtttl", raising=False)
    monkeypatch.setattr("gc.mem_free", free, raising=False)
    world = World().run("1 end", 'BUZZER_TUNE_WINNER = "x:c"')
    assert ("no room for the tunes" in world.console) == is_dropped and "Error" not in world.console


def test_a_pi_does_not_write_a_record_that_is_already_there(tmp_path):
    files = LISTS | {"settings.toml": SETTINGS, "saved-game.txt": " "}
    put(tmp_path, {name: text.encode() for name, text in files.items()})
    assert "new_game" in play(tmp_path, [[100, 3400]], [[200, 3400]], 3500)
    assert (tmp_path / "saved-game.txt").read_bytes() == b" "
