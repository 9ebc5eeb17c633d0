"""Keeps the game going: an uncaught exception would leave the board dead until replugged."""

from __future__ import annotations

from hal.device import Device, NoButtonError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.files.settings import Settings

FAULT_SECONDS = 1  # Long enough to be seen, and to keep a recurring fault from spinning.
MOST_FAULTS = 5  # Give up after this many, each within RECOVERED_MS of the last.
RECOVERED_MS = 3000
_PLAYED_MS = 30_000


def back_end() -> type[Device]:
    try:
        import supervisor  # noqa: F401
    except ImportError:
        from hal.blinka import Blinka

        return Blinka
    from hal.circuitpython import CircuitPython

    return CircuitPython


def device_for(settings: Settings) -> Device:
    return back_end()(
        settings.pins,
        settings.pixel_count,
        settings.pixel_order,
        settings.volume,
        settings.piezo_active_low,
        settings.screen,
    )


def keep_running(device: Device, play: Callable[[Device], None], problems: list[str]) -> None:
    """Call `play` again after each fault, but raise a recurring fault. Ends with all parts off."""
    faults = 0
    is_first = True
    try:
        while True:
            started = device.now()
            try:
                device.open(device.warnings.append)
                if is_first and device.restart_cause():
                    device.warnings.append("the buzzer restarted, as " + device.restart_cause())
                is_first = False
                play(device)
                return
            except Exception as error:
                faults = faults + 1 if device.now() < started + RECOVERED_MS else 1
                if faults == MOST_FAULTS or isinstance(error, NoButtonError):
                    for problem in problems + device.warnings:  # The loop cannot report them.
                        device.warn(problem)
                    raise
                from hal.distress import signal_fault

                signal_fault(device, error, FAULT_SECONDS)
            device.close()
    except MemoryError:
        # Restart only if the heap lasted this long, to avoid an endless loop of restarts.
        if device.now() > _PLAYED_MS:
            device.warn("the buzzer is out of memory, and restarts")
            device.restart()
        raise
    finally:
        device.close()
        device.protect(False)
