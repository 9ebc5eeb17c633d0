"""Looks for a screen. Kept small, so that a buzzer with no screen starts quickly."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busio import I2C
    from microcontroller import Pin

ADDRESSES = (0x3C, 0x3D)
BUS_HZ = 400_000
NO_OPERATION = b"\x80\xe3"


def find_screen(sda: Pin, scl: Pin) -> tuple[I2C, int] | None:
    """An open, locked bus and the address at which a screen answers."""
    try:
        import busio

        bus = busio.I2C(scl, sda, frequency=BUS_HZ)
    except (ImportError, RuntimeError, OSError):
        # RuntimeError means that there are no pull-ups, so nothing is wired.
        return None
    bus.try_lock()
    for address in ADDRESSES:
        try:
            bus.writeto(address, NO_OPERATION)
        except OSError:
            continue
        return bus, address
    bus.deinit()
    return None
