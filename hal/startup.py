"""From power-on to play, and back into play after a fault.

An uncaught exception would leave the board dead until it is replugged. The large modules are
imported late, so that a board that must compile them can light its ring first.
"""

from __future__ import annotations

from game import FROM_SOURCE, unload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.files.settings import Settings
    from hal.device import Device

FAULT_SECONDS = 1  # Long enough to be seen, and to keep a recurring fault from spinning.
MOST_FAULTS = 5  # Give up after this many, each within RECOVERED_MS of the last.
RECOVERED_MS = 3000
_PLAYED_MS = 30_000


def power_on() -> Settings:
    if FROM_SOURCE:
        from hal.first_light import load_with_ring_lit

        settings = load_with_ring_lit(read_settings)
        unload("hal.first_light")
        return settings
    return read_settings()


def read_settings() -> Settings:
    # Imported here so that `unload` can free it: a Pico W needs that memory for the game.
    from game.files.settings_file import load

    settings = load(tunes=False)
    unload("game.files.settings_", "game.engine.catalogue")
    return settings


def device_for(settings: Settings) -> Device:
    try:
        import supervisor  # noqa: F401
    except ImportError:
        from hal.blinka import Blinka

        return Blinka(settings)
    from hal.circuitpython import CircuitPython

    return CircuitPython(settings)


def play(device: Device, settings: Settings) -> None:
    """Plays again after each fault, but raises a recurring fault. Ends with all parts off."""
    from game.session import Session
    from hal.device import NoButtonError

    session = Session(settings)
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
                session.play(device)
                return
            except Exception as error:
                faults = faults + 1 if device.now() < started + RECOVERED_MS else 1
                if faults == MOST_FAULTS or isinstance(error, NoButtonError):
                    for problem in settings.problems + device.warnings:  # The loop cannot.
                        device.warn(problem)
                    raise
                from hal.fault_report import signal_fault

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
