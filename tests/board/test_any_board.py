"""Boards that have no entry, with the pins of their definitions."""

import pytest

from tests.fakes import World

ZERO, QT_PY = "waveshare_rp2040_zero", "adafruit_qtpy_rp2040"


@pytest.mark.parametrize(
    ("board_id", "buttons"),
    [(ZERO, ("GP2", "GP3")), ("cytron_maker_pi_rp2040", ("GP2", "GP3")), (QT_PY, ("A0", "A1"))],
)
def test_it_suggests_pins_of_its_own_and_they_are_enough(board_id, buttons):
    advice = World(board_id).run("1 end").console
    world = World(board_id, buttons=buttons).run("1 tap|1.5 side|2 end", advice)
    assert world.names == ["ready", "battle", "challenge"] and world.frames and world.tones
    assert "Warning" not in world.console


@pytest.mark.parametrize("board_id", [ZERO, QT_PY])
def test_with_no_led_it_blinks_its_neopixel(board_id):
    power = []
    world = World(board_id)
    world.at(
        500, lambda world: power.append(getattr(world.pins.get("NEOPIXEL_POWER"), "output", 1))
    )
    world.run("1 end")
    assert "LED" not in world.pins and world.pixel_pin is world.pins["NEOPIXEL"] and power == [True]
    assert [any(frame) for _, frame in world.frames[:4]] == [True, False, True, False]
    assert not any(pin.claimed for pin in world.pins.values())


@pytest.mark.parametrize("extra", ["", "BUZZER_POWER_PIN = NEOPIXEL_POWER"])
def test_our_own_driver_powers_the_boards_neopixel(extra):
    power = []
    world = World(QT_PY, without=["neopixel"])
    world.at(500, lambda world: power.append(world.pins["NEOPIXEL_POWER"].output))
    world.run("1 end", f"BUZZER_BUTTON_PIN = A0\nBUZZER_PIXEL_PIN = NEOPIXEL\n{extra}")
    assert power == [True] and "Warning" not in world.console
    assert not any(pin.claimed for pin in world.pins.values())


@pytest.mark.parametrize(
    ("board_id", "value", "is_high"),
    [("raspberry_pi_pico", "on", True), ("circuitplayground_bluefruit", "off", False)],
)
def test_a_setting_turns_the_buttons_polarity(board_id, value, is_high):
    assert World(board_id, pressed_high=is_high).run("1 tap|2 end").names == ["ready"]
    world = World(board_id, pressed_high=is_high)
    assert world.run("1 tap|2 end", f"BUZZER_PRESSED_HIGH = {value}").names == ["ready", "battle"]


def test_the_power_pin_is_high_while_it_is_awake():
    levels = []
    world = World()
    for ms in (500, 601_000, 602_500):
        world.at(ms, lambda world: levels.append(world.pins["GP22"].output))
    world.run("602 tap|603 end", "BUZZER_POWER_PIN = GP22")
    assert levels == [True, False, True] and "sleep" in world.names


@pytest.mark.parametrize(("is_built_in", "releases"), [(True, 0), (False, 1)])
def test_only_another_programs_display_is_released(is_built_in, releases):
    world = World(QT_PY, display=is_built_in).run("0.5 end", "BUZZER_BUTTON_PIN = A0")
    assert world.releases == releases and not world.pictures
    assert all(display.auto_refresh for display in world.built_in.values())
