"""keypad, pwmio and the rest. They refuse what the real ones refuse."""

from functools import partial
from types import SimpleNamespace

from tests.fakes.pins import Pin, claim, release


class Nvm(bytearray):
    writes = 0

    def __init__(self):
        super().__init__(b"\xff" * 4096)

    def __setitem__(self, where, content):
        if len(self[where]) != len(content):
            raise ValueError("Slice and value different lengths.")
        self.writes += 1
        super().__setitem__(where, content)


class Watchdog:
    def __init__(self):
        self.mode, self.timeout, self._hungry_ms = None, 0, 0

    def feed(self):
        if self.mode is None:
            raise ValueError("WatchDogTimer is not currently running")
        self._hungry_ms = 0

    def check(self):
        self._hungry_ms = self._hungry_ms + 1 if self.mode else 0
        if self.mode and not self._hungry_ms <= self.timeout * 1000 <= 8000:
            raise SystemExit("the watchdog reset the chip")


class EventQueue:
    fault = None

    def __init__(self, world):
        self._world = world
        self.waiting, self.overflowed = [], False

    def __bool__(self):
        if self.fault:
            raise self.fault
        return bool(self.waiting)

    def get_into(self, event):
        assert not self._world.interrupts, "a scan could spoil the queue's count"
        if not self.waiting:
            return False
        event.key_number, event.pressed, event.timestamp = self.waiting.pop(0)
        return True

    def clear(self):
        assert not self._world.interrupts, "a scan could spoil the queue's count"
        self.waiting, self.overflowed = [], False


class Keys:
    def __init__(self, world, pins, *, value_when_pressed, interval, debounce_threshold, pull=True):
        self._world = world
        assert interval == 0.001  # the only rate that this fake scans at
        claim(*pins)
        for pin in pins:
            pin.pull = value_when_pressed is False if pull else None
        self._pins, self._active, self._most = pins, value_when_pressed, debounce_threshold
        self._counts, self._scanned = [0] * len(pins), None
        self.events = EventQueue(world)
        self._world.scanner = self
        self.scan()

    def reset(self):
        self._counts, self._scanned = [-self._most] * len(self._pins), None
        self.scan()

    def scan(self):
        inputs = (*self._world.closed, self._world.wired, self._world.keys_down, *self._counts)
        if inputs != self._scanned:  # Otherwise the last scan changed nothing, and nor would this.
            self._scanned = inputs
            self._scan()

    def _scan(self):
        for key, pin in enumerate(self._pins):
            level = self._world.level(pin)
            step = 1 if (pin.pull if level is None else level) == self._active else -1
            if self._counts[key] != step * self._most:
                self._counts[key] += step
                if self._counts[key] == 0:
                    self._counts[key] = step * self._most
                    self._record((key, step > 0, self._world.ticks_ms()))

    def _record(self, event):
        if len(self.events.waiting) < 64:
            self.events.waiting.append(event)
        else:
            self.events.overflowed = True

    def deinit(self):
        release(*self._pins)
        self._world.scanner = None


class DigitalInOut:
    def __init__(self, pin):
        claim(pin)
        self._pin = pin

    def switch_to_output(self, value=False):
        self._pin.flips += self._pin.output == (not value)
        self._pin.output = value

    def __setattr__(self, name, value):
        if name == "value":
            if self._pin.output is None:
                raise AttributeError("Cannot set value when direction is input.")
            self._pin.output = value
            self._pin.flips += 1
        super().__setattr__(name, value)

    def deinit(self):
        release(self._pin)


class PWMOut:
    def __init__(self, world, pin, *, duty_cycle=0, frequency=500, variable_frequency=False):
        if "LED" in pin.names:
            raise ValueError("Invalid pin")
        claim(pin)
        vars(self).update(_world=world, _pin=pin, _variable=variable_frequency)
        vars(self).update(frequency=frequency)
        self.duty_cycle = duty_cycle

    def __setattr__(self, name, value):
        least, most = {"duty_cycle": (0, 65_535), "frequency": (1, 62_500_000)}[name]
        if type(value) is not int or not least <= value <= most or not self._pin.claimed:
            raise ValueError(f"Invalid {name}")
        if name == "frequency" and not self._variable:
            raise AttributeError("PWM frequency not writable")
        vars(self)[name] = value
        self._world.duty = self.duty_cycle
        self._world.tones.append(
            (self._world.ms, self.frequency if 0 < self._world.duty < 65_535 else 0)
        )
        self._world.loudest = max(self._world.loudest, self.duty_cycle)

    def deinit(self):
        release(self._pin)


class I2SOut:
    def __init__(self, world, bit_clock, word_select, data):
        self._world = world
        self._pins = (bit_clock, word_select, data)
        assert [p.name for p in self._pins] == ["I2S_BIT_CLOCK", "I2S_WORD_SELECT", "I2S_DATA"]
        claim(*self._pins)

    def play(self, sample):
        self._world.streaming = True

    def stop(self):
        self._world.streaming = False

    def deinit(self):
        self.stop()
        release(*self._pins)


class Note:
    def __init__(self, world, *, frequency, amplitude):
        vars(self).update(_world=world, frequency=frequency, amplitude=amplitude, pressed=False)

    def __setattr__(self, name, value):
        vars(self)[name] = value
        heard = self.pressed and self._world.streaming and self._world.pins["EXTERNAL_POWER"].output
        self._world.tones.append(
            (self._world.ms, self.frequency if heard and self.amplitude else 0)
        )
        self._world.loudest = max(self._world.loudest, self.amplitude)


class Synthesizer:
    """A note that is pressed again within a buffer of its release is dropped."""

    def __init__(self, world, *, sample_rate):
        self._world = world
        self._dropping_until = 0

    def press(self, note):
        note.pressed = self._world.ms >= self._dropping_until

    def release(self, note):
        self._dropping_until = self._world.ms + 12
        note.pressed = False

    def deinit(self):
        self._world.tones.append((self._world.ms, 0))


def modules(world):
    def neopixel_write(line, buffer):
        if world.broken:
            raise world.broken
        world.pixel_pin = line._pin
        world.frames.append((world.ms, bytes(buffer)))

    chip = SimpleNamespace(Pin=Pin, nvm=world.nvm, watchdog=world.watchdog)
    chip.disable_interrupts = partial(setattr, world, "interrupts", False)
    chip.enable_interrupts = partial(setattr, world, "interrupts", True)
    chip.cpu = SimpleNamespace(reset_reason=world.reset_reason)
    chip.ResetReason = SimpleNamespace(WATCHDOG="watchdog")
    for missing in {"nvm", "watchdog"} & set(world.without):
        setattr(chip, missing, None)
    return {
        "audiobusio": SimpleNamespace(I2SOut=partial(I2SOut, world)),
        "board": SimpleNamespace(board_id=world.board_id, **world.pins, **world.built_in),
        "digitalio": SimpleNamespace(
            DigitalInOut=DigitalInOut, Direction=SimpleNamespace(OUTPUT=1)
        ),
        "keypad": SimpleNamespace(Keys=partial(Keys, world), Event=SimpleNamespace),
        "microcontroller": chip,
        "neopixel_write": SimpleNamespace(neopixel_write=neopixel_write),
        "pwmio": SimpleNamespace(PWMOut=partial(PWMOut, world)),
        "supervisor": SimpleNamespace(
            ticks_ms=world.ticks_ms,
            reload=world.reload,
            set_next_code_file=lambda path: setattr(world, "next_file", path),
            status_bar=SimpleNamespace(console=True),
            runtime=world.runtime,
            RunReason=SimpleNamespace(STARTUP="startup", SUPERVISOR_RELOAD="reload"),
        ),
        "synthio": SimpleNamespace(
            Synthesizer=partial(Synthesizer, world), Note=partial(Note, world)
        ),
        "usb_cdc": SimpleNamespace(console=world.usb_console),
        "watchdog": SimpleNamespace(WatchDogMode=SimpleNamespace(RESET="reset")),
    }
