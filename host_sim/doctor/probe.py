"""The board's half of the wiring check. It is typed into the REPL, and never runs on the laptop.

It needs nothing from the drive, so it works however broken the drive is.
"""

from __future__ import annotations

import time

import board
import digitalio
import keypad
import microcontroller

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

RING_BYTES = 240 * 4  # enough for the longest ring that the settings allow
NOTE_SECONDS = 0.4
opened: dict[str, Any] = {}


def identity() -> tuple[str, str]:
    return board.board_id, "".join(f"{byte:02X}" for byte in microcontroller.cpu.uid)


def pins() -> list[list[str]]:
    """All the names of each pin."""
    try:
        import displayio

        # Free the pins of a display that an earlier program left open. Skip this on a board
        # with a built-in display, which would stop working until the board is reset.
        if not hasattr(board, "DISPLAY"):
            displayio.release_displays()
    except ImportError:
        pass
    names: dict[int, list[str]] = {}
    for name in dir(board):
        if isinstance(getattr(board, name), microcontroller.Pin):
            names.setdefault(id(getattr(board, name)), []).append(name)
    return list(names.values())


def watch(names: list[str], pressed_high: bool) -> None:
    """Starts reading the named pins as buttons, skipping any that are in use."""
    opened["names"] = free = [name for name in names if _is_free(name)]
    opened["keys"] = keypad.Keys(
        [getattr(board, name) for name in free],
        value_when_pressed=pressed_high,
        interval=0.005,
        debounce_threshold=4,
    )


def edges(seconds: float) -> list[tuple[str, bool]]:
    """Waits, and returns (pin, closed) for each change. Starting closed counts as a change."""
    time.sleep(seconds)
    found = []
    while event := opened["keys"].events.get():
        found.append((opened["names"][event.key_number], event.pressed))
    return found


def stop_watching() -> None:
    opened.pop("keys").deinit()


def switch_on(name: str) -> None:
    opened[name] = digitalio.DigitalInOut(getattr(board, name))
    opened[name].switch_to_output(True)


def light(name: str, pattern: list[int], repeats: int) -> None:
    """Sends bytes as they are, whatever colours they stand for, and darkens the rest."""
    from neopixel_write import neopixel_write

    if name not in opened:  # It stays low between frames, as a floating wire could light pixels.
        opened[name] = digitalio.DigitalInOut(getattr(board, name))
        opened[name].switch_to_output(False)
        time.sleep(0.01)
    lit = bytes(pattern) * repeats
    neopixel_write(opened[name], lit + bytes(RING_BYTES - len(lit)))


def release(name: str) -> None:
    opened.pop(name).deinit()


def sound_piezo(name: str, notes: tuple[int, ...]) -> None:
    import pwmio

    for hz in notes:
        piezo = pwmio.PWMOut(getattr(board, name), frequency=hz, duty_cycle=0x8000)
        time.sleep(NOTE_SECONDS)
        piezo.deinit()


def sound_speaker(names: tuple[str, ...], notes: tuple[int, ...]) -> None:
    import audiobusio
    import synthio

    synth: Any = synthio.Synthesizer(sample_rate=22_050)
    output = audiobusio.I2SOut(*[getattr(board, name) for name in names])
    output.play(synth)
    for hz in notes:
        synth.release_all_then_press(synthio.Note(frequency=hz, amplitude=0.3))
        time.sleep(NOTE_SECONDS)
    output.deinit()


def addresses(sda: str, scl: str) -> list[int]:
    import busio

    bus = busio.I2C(getattr(board, scl), getattr(board, sda))
    bus.try_lock()
    found = bus.scan()
    bus.deinit()
    return found


def send(sda: str, scl: str, address: int, writes: list[bytes]) -> bool:
    """Whether the screen accepted every write, at the bus speed that the game uses."""
    import busio

    bus = busio.I2C(getattr(board, scl), getattr(board, sda), frequency=400_000)
    bus.try_lock()
    try:
        for content in writes:
            bus.writeto(address, content)
    except OSError:
        return False
    finally:
        bus.deinit()
    return True


def draw(pages: list[bytes]) -> bool:
    """Shows a picture on the board's own SH1106. False if another program has released it."""
    display = getattr(board, "DISPLAY", None)
    if not display:
        return False
    display.auto_refresh = False  # The next reload turns it on again.
    for page, columns in enumerate(pages):
        display.bus.send(0xB0 | page, b"")
        display.bus.send(0x10, b"")
        display.bus.send(0x02, columns)
    return True


def _is_free(name: str) -> bool:
    try:
        digitalio.DigitalInOut(getattr(board, name)).deinit()
    except ValueError:
        return False
    return True
