"""Keeps the game going: an uncaught exception would leave the board dead until replugged."""

from __future__ import annotations

import time
import traceback

from hal.device import Device, NoButtonError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

FAULT_SECONDS = 1  # long enough to be seen, and to keep a recurring fault from spinning


def back_end() -> type[Device]:
    try:
        import supervisor  # noqa: F401
    except ImportError:
        from hal.blinka import Blinka

        return Blinka
    from hal.circuitpython import CircuitPython

    return CircuitPython


def keep_running(device: Device, play: Callable[[Device], None], problems: list[str]) -> None:
    """Ctrl-C and auto-reload are no `Exception`: they pass, with everything switched off."""
    while True:
        try:
            device.open(problems.append)
            play(device)
            return
        except NoButtonError as error:
            for problem in problems:  # no loop will run to hand them on
                device.warn(problem)
            print(error)
            return
        except Exception as error:
            traceback.print_exception(error)
            _signal(device)
        finally:
            device.close()


def _signal(device: Device) -> None:
    try:
        device.tone(0)
        device.show_fault()
    except Exception:
        pass  # the ring or the piezo may be what broke
    time.sleep(FAULT_SECONDS)
