"""A board's pins, by the names in its definition."""

from host_sim.deploy import definitions

UNDEFINED = {name: name for name in ("D5", "D6", "D9", "D10", "LED")}


def pins_of(board_id):
    definition = definitions.of(board_id)
    behind = definition.pins if definition else UNDEFINED
    pins = {pin: Pin([name for name in behind if behind[name] == pin]) for pin in behind.values()}
    return {name: pins[pin] for name, pin in behind.items()}


class Pin:
    __hash__ = None  # as on a Pi, under Blinka

    def __init__(self, names):
        self.names = names
        self.name = names[0]
        self.claimed = False
        self.output = None
        self.pull = None
        self.flips = 0


def claim(*pins):
    for pin in pins:
        if not isinstance(pin, Pin):
            raise TypeError("pin must be of type Pin")
        if pin.claimed or pins.count(pin) > 1:
            raise ValueError(f"{pin.name} in use")
    for pin in pins:
        pin.claimed = True


def release(*pins):
    for pin in pins:
        pin.claimed, pin.output = False, None
