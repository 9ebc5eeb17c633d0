"""Which pins deploy and doctor take a board to have."""

import re

import pytest

from game import games
from game.files.settings import Settings
from hal import boards
from host_sim.deploy import definitions, pins, wiring
from tests.host.drive import contents, make_drive, put

PICO, PICO_W = "raspberry_pi_pico", "raspberry_pi_pico_w"
MACROPAD = "adafruit_macropad_rp2040"
BLUEFRUIT, PROP_MAKER = "circuitplayground_bluefruit", "adafruit_feather_rp2040_prop_maker"


def settings(lines):
    return "".join(f"BUZZER_{line.replace('=', '_PIN = ')}\n" for line in lines.split()).encode()


@pytest.mark.parametrize("board_id", boards.BOARDS)
def test_each_entry_agrees_with_the_boards_definition(board_id):
    board, definition = boards.BOARDS[board_id], definitions.of(board_id)
    names = [*board.pins.values(), *board.i2s_pins, *" ".join(board.more_keys.values()).split()]
    assert len({definition.pins[name] for name in names}) == len(names)
    assert set(board.lit_keys.split()) <= set(names)
    assert sorted(board.path) == list(range(len(board.lit_keys.split())))
    assert pins.problems(board, {}, board_id) + pins.missing_modules(board, {}, board_id) == []


def test_every_board_is_told_pins_that_it_has_and_they_pass_the_check():
    advised = 0
    for board_id in definitions.files():
        advice = wiring.advice(boards.UNKNOWN, Settings(), board_id)
        named = dict(re.findall(r'BUZZER_(\w+) = "(\w+)"', advice))
        assert set(named.values()) <= set(definitions.of(board_id).pins)
        assert not named or pins.problems(boards.UNKNOWN, named, board_id) == []
        advised += bool(named)
    assert advised > 600


@pytest.mark.parametrize(
    ("board_id", "advised"),
    [
        ("waveshare_rp2040_zero", "GP2 GP3 GP4 GP5"),
        ("cytron_maker_pi_rp2040", "GP2 GP3 GP4 BUZZER"),
        ("adafruit_qtpy_esp32_pico", "A0 A1 A2 A3"),
        ("adafruit_feather_huzzah32", "D21 A0 A1 A5"),  # A2 to A4 are only inputs.
        ("Seeed_XIAO_nRF52840_Sense", "A0 A1 A2 A3"),
        ("pyportal", "D3 D4 MISO SPEAKER SPEAKER_ENABLE"),
    ],
)
def test_deploys_advice_is_all_that_doctor_wants(drive, deploy, buzzer, board_id, advised):
    said = deploy(make_drive(drive, "10.2.1", board_id), "--source")
    lines = re.findall(r'BUZZER_\w+ = "\w+"', said)
    assert [line.split('"')[1] for line in lines] == advised.split()
    assert "the big button has no pin" in buzzer("doctor", drive, status=1)
    put(drive, {"settings.toml": "\n".join(lines).encode()})
    assert "All is well" in buzzer("doctor", drive)


@pytest.mark.parametrize(
    ("board_id", "lines", "problem"),
    [
        ("waveshare_rp2040_zero", "BUTTON=D5", 'has no pin D5. Name one such as "GP2"'),
        ("adafruit_qtpy_esp32_pico", "BUTTON=A0 PIEZO=D10", 'no pin D10. Name one such as "A1"'),
        ("adafruit_qtpy_rp2040", "BUTTON=A0 SIDE=D0", "are both D0, which is also called A0"),
        (MACROPAD, "POWER=GP14", 'no pin GP14. Name one such as "SPEAKER_ENABLE"'),
        (MACROPAD, "TEAM1=SPEAKER_ENABLE", "the power switch has no pin of its own"),
        ("nucleo_f746zg", "BUTTON=D2 PIXEL=D3", "neopixel_write, so it plays without light"),
        ("spresense", "BUTTON=D2", "no module keypad, so it cannot read"),
    ],
)
def test_deploy_and_doctor_name_the_fault(drive, deploy, buzzer, board_id, lines, problem):
    put(make_drive(drive, "10.2.1", board_id), {"settings.toml": settings(lines)})
    assert problem in deploy(drive, "--source") and problem in buzzer("doctor", drive, status=1)


@pytest.mark.parametrize("board_id", ["acme", "../board_definitions/raspberry_pi_pico", ""])
def test_with_no_definition_both_say_so_and_suggest_no_pin(drive, deploy, buzzer, board_id):
    assert "D5" not in deploy(make_drive(drive, "10.2.1", board_id), "--source")
    put(drive, {"settings.toml": settings("BUTTON=X9")})
    verdict = buzzer("doctor", drive)
    assert "pins were not checked" in verdict and "All is well" not in verdict
    assert "pins were not checked" in deploy(drive)


@pytest.mark.parametrize("game", games.NAMES)
def test_a_macropad_needs_no_settings_for_any_game(drive, deploy, buzzer, game):
    said = deploy(make_drive(drive, "9.2.8", MACROPAD), "--source", "--game", game)
    assert "Warning" not in said and "All is well" in buzzer("doctor", drive)


def test_the_advice_follows_the_buttons_polarity(drive, deploy):
    put(drive, {"settings.toml": b"BUZZER_PRESSED_HIGH = on\nBUZZER_POWER_PIN = GP22"})
    said = deploy(drive, "--source")
    assert "big button (other side to 3V3)" in said and "GP22   power switch" in said


@pytest.mark.parametrize(
    ("board_id", "lines", "warning"),
    [
        (PICO, "SIDE=A0 PIXEL=GP26", "_SIDE_PIN are both GP26, which is also called A0. Move"),
        (PICO_W, "SIDE=GP28_A2 PIXEL=28", "_SIDE_PIN are both GP28_A2. Move"),
        ("raspberry_pi_pico2", "SIDE=LED PIXEL=GP25", "are both GP25, which is also called LED"),
        (PICO, "PIEZO=GP25 SIDE=VBUS_SENSE", ""),
        (PICO_W, "PIEZO=GP25", 'this board has no pin GP25. Name one such as "GP18"'),
        ("raspberry_pi_pico2_w", "SIDE=23", "this board has no pin 23"),
        (BLUEFRUIT, "TEAM1=D4", "are both BUTTON_A, which is also called D4"),
        (BLUEFRUIT, "TEAM1=AUDIO", "the passive piezo has no pin of its own"),
        (BLUEFRUIT, "TEAM1=GP6", "this board has no pin GP6"),
        (PROP_MAKER, "TEAM1=RX TEAM2=D0", "are both D0, which is also called RX"),
        (PROP_MAKER, "TEAM1=D2", "this board has no pin D2"),
        (PROP_MAKER, "TEAM1=5 TEAM2=D6", ""),
        ("added", "SIDE=A0 PIXEL=GP26 PIEZO=GP99", ""),
        ("added", "SIDE=D7 PIXEL=7", "are both D7. Move"),
    ],
)
def test_each_board_has_its_own_pins(drive, deploy, monkeypatch, board_id, lines, warning):
    monkeypatch.setitem(boards.BOARDS, "added", boards.Board({"BUTTON_PIN": "A3"}))
    put(make_drive(drive, "10.2.1", board_id), {"settings.toml": settings(lines)})
    said = deploy(drive, "--dry-run", "--source")
    assert warning in said and ("Warning" in said) == bool(warning)


@pytest.mark.parametrize("flags", [[], ["--dry-run"]])
@pytest.mark.parametrize(
    ("present", "given", "cause"),
    [
        ("", "SIDE=GP99", "ours.toml: BUZZER_SIDE_PIN: this board has no pin GP99"),
        ("", "PIEZO=14", "ours.toml: BUZZER_BUTTON_PIN and BUZZER_PIEZO_PIN are both GP14"),
        ("", "SIDE=GP16", "ours.toml: the ring's data in has no pin of its own"),
        ("PIXEL=GP26", "SIDE=A0", "ours.toml, with the drive's own settings: BUZZER_PIXEL_PIN and"),
    ],
)
def test_bad_pins_are_refused_before_writing(tmp_path, drive, deploy, present, given, cause, flags):
    before = contents(put(drive, {"settings.toml": settings(present)}))
    put(tmp_path, {"ours.toml": settings(given)})
    assert cause in deploy(drive, "--settings", tmp_path / "ours.toml", *flags, status=2)
    assert contents(drive) == before


@pytest.mark.parametrize(
    ("board_id", "present", "given"),
    [(PICO, "PIXEL=GP2", "SIDE=GP16"), (PICO, "SIDE=GP99", "SIDE=GP3"), ("acme", "", "SIDE=D3")],
)
def test_pins_that_will_do_once_joined_are_taken(tmp_path, drive, deploy, board_id, present, given):
    put(make_drive(drive, board=board_id), {"settings.toml": settings(present)})
    put(tmp_path, {"ours.toml": settings(given)})
    deploy(drive, "--settings", tmp_path / "ours.toml", "--source")
    assert (drive / "settings.toml").read_bytes().endswith(settings(given))


@pytest.mark.parametrize(("given", "status"), [("SIDE=GP99 PIEZO=14", 0), ("SIDE=D2 PIXEL=2", 2)])
def test_a_zip_is_for_any_board_so_only_a_clash_is_refused(tmp_path, deploy, given, status):
    put(tmp_path, {"ours.toml": settings(given)})
    said = deploy("--zip", tmp_path / "a.zip", "--settings", tmp_path / "ours.toml", status=status)
    assert ("are both D2" in said) == (not (tmp_path / "a.zip").exists()) == bool(status)
