"""A serial port with a raw REPL behind it, which runs what is typed on a workbench of parts.

It speaks German wherever CircuitPython has a translation.
"""

import builtins
from functools import partial
from types import SimpleNamespace

import serial

from host_sim.deploy import definitions
from tests.fakes.display import BuiltIn, Ssd1306

PICO = {f"GP{n}": n for n in range(29)} | {"A0": 26, "GP26_A0": 26, "A3": 29}
PICO |= {"SMPS_MODE": 23, "VBUS_SENSE": 24, "LED": 25, "VOLTAGE_MONITOR": 29}
BLUEFRUIT = {"BUTTON_A": 4, "D4": 4, "BUTTON_B": 5, "D5": 5, "SLIDE_SWITCH": 7, "D7": 7, "A1": 6}
BLUEFRUIT |= {"NEOPIXEL": 8, "SPEAKER": 12, "SPEAKER_ENABLE": 11, "SDA": 2, "SCL": 3}
PROP_MAKER = {"EXTERNAL_BUTTON": 19, "BUTTON": 7, "EXTERNAL_NEOPIXELS": 21, "EXTERNAL_POWER": 23}
PROP_MAKER |= {"I2S_DATA": 16, "I2S_BIT_CLOCK": 17, "I2S_WORD_SELECT": 18, "SDA": 2, "SCL": 3}
MACROPAD = "adafruit_macropad_rp2040"
PINS = {
    MACROPAD: {name: int(pin[4:]) for name, pin in definitions.of(MACROPAD).pins.items()},
    "raspberry_pi_pico": PICO,
    "circuitplayground_bluefruit": BLUEFRUIT,
    "adafruit_feather_rp2040_prop_maker": PROP_MAKER,
    "acme": {"D1": 1, "D2": 2, "D3": 3},
}


class Pin:
    def __init__(self, number):
        self.number, self.in_use = number, False


class Part:
    def __init__(self, bench, *pins, drives=False):
        self._bench = bench
        if any(pin.in_use for pin in pins):
            raise ValueError("pin in use")
        self.pins = pins
        for pin in pins:
            pin.in_use = True
        if drives:
            self.switch_to_output(False)

    def switch_to_output(self, value):
        self._bench.driven |= {pin.number for pin in self.pins}

    def deinit(self):
        for pin in self.pins:
            pin.in_use = False


class Bench:
    """Parts go by pin number. `ring` is (pin, order, count); `screen`, (SDA, SCL, address)."""

    def __init__(self, board_id="raspberry_pi_pico", ring=(16, "GRB", 16), piezo=18, screen=None):
        self.board_id, self.ring, self.piezo, self.screen = board_id, ring, piezo, screen
        self.closed, self.edges = set(), []
        self.watched, self.driven, self.notes, self.lit = set(), set(), [], []
        self.chip, self.screen_rows, self.screen_writes_left = Ssd1306, 64, 10**6
        self.ms, self.pictures, self.screen_on, self.jumbled = 0, [], False, False
        self.pressed_high = None
        self.ring_loads = []  # the sum of the levels in each frame
        self.state, self.writes_left = "running", 10**6
        self.reads_in_vain = 0  # in a row
        self._typed = self._said = b""
        self._names = {"__builtins__": vars(builtins) | {"print": self._print}}
        modules = self._modules()
        self._names["__builtins__"]["__import__"] = lambda name, *_: modules[name]

    def __enter__(self):
        return self

    def __exit__(self, *error):
        pass

    def write(self, content):
        self.writes_left -= 1
        if self.writes_left < 0:
            raise serial.SerialException("write failed: [Errno 5] Input/output error")
        for byte in (content[at : at + 1] for at in range(len(content))):
            self._type(byte)

    def read_until(self, ending):
        before, found, self._said = self._said.partition(ending)
        self.reads_in_vain = 0 if found else self.reads_in_vain + 1
        return before + found

    def on_screen(self):
        """What a user would call the picture, by the size of the spot in its middle."""
        if self.board_id == MACROPAD:
            self.display.bus.send(
                0xAF, b""
            )  # It is on all along, but the fake notes a picture now.
        if self.jumbled or not self.screen_on:
            return "jumble" if self.jumbled else "nothing"
        ram = self.pictures[-1][1]
        rows = range(0, 64, 64 // self.screen_rows)
        lit = [[ram[8 * x + y // 8] >> y % 8 & 1 for x in range(128)] for y in rows]
        assert all(lit[0] + lit[-1]) and all(row[0] and row[-1] for row in lit), "no frame"
        wide, tall = sum(lit[len(lit) // 2][4:-4]), sum(row[64] for row in lit[2:-2])
        return {(48, 48): "circle", (48, 24): "oval"}[wide, tall]

    def _type(self, byte):
        match self.state, byte:
            case "running", b"\x03":
                self.state, self._said = (
                    "stopped",
                    "KeyboardInterrupt\r\nDrücke eine Taste".encode(),
                )
            case ("stopped", _) | ("raw", b"\x02"):
                self.state, self._said = "repl", self._said + b">>> "
            case "repl", b"\x01":
                self.state, self._said = "raw", self._said + b"raw REPL; CTRL-B to exit\r\n>"
            case "repl", b"\x04":
                self.state, self._said = "running", self._said + b"\r\nweicher reboot\r\n"
            case "raw", b"\x03":
                self._typed = b""
            case "raw", b"\x04":
                self._run()
            case "raw", _:
                self._typed += byte

    def _run(self):
        code, self._typed, traceback = self._typed, b"", ""
        self._said += b"OK\x1b]0;REPL | 10.2.1\x1b\\"
        try:
            exec(code, self._names)
        except (ValueError, RuntimeError) as error:
            traceback = f"Traceback:\r\n{type(error).__name__}: {error}\r\n"
        self._said += f"\x04{traceback}\x04>".encode()

    def _print(self, text):
        self._said += f"{text}\r\n".encode()

    def _keys(self, pins, *, value_when_pressed, interval, debounce_threshold):
        numbers = [pin.number for pin in pins]
        self.watched, self.pressed_high = set(numbers), value_when_pressed
        self.edges[:0] = [(number, True) for number in self.closed]

        def get():
            while self.edges:
                number, closed = self.edges.pop(0)
                if number in numbers:
                    return SimpleNamespace(key_number=numbers.index(number), pressed=closed)
            return None

        return SimpleNamespace(events=SimpleNamespace(get=get), deinit=Part(self, *pins).deinit)

    def _neopixel_write(self, line, sent):
        number, order, count = self.ring
        if line.pins[0].number == number:
            shown = sent[: len(order) * count]
            self.ring_loads.append(sum(shown))
            self.lit = [order[at % len(order)] for at, level in enumerate(shown) if level]

    def _pwm(self, pin, *, frequency, duty_cycle):
        if pin.number == self.piezo:
            self.notes.append(frequency)
        return Part(self, pin, drives=True)

    def _i2c(self, scl, sda, *, frequency=100_000):
        wires = (sda.number, scl.number)
        found = [0x18] if "prop_maker" in self.board_id and wires == (2, 3) else []
        if not (found or self.screen and set(wires) == set(self.screen[:2])):
            raise RuntimeError("Kein Pull-up gefunden an SDA oder SCL; Verkabelung prüfen")
        found += [self.screen[2]] if self.screen and wires == self.screen[:2] else []
        chip, self.jumbled = self.chip and self.chip(self), not self.chip

        def writeto(address, content):
            self.screen_writes_left -= 1
            if address != self.screen[2] or self.screen_writes_left < 0:
                raise OSError(19, "Kein solches Gerät")
            try:
                if not self.jumbled:
                    chip.write(content)
            except (AssertionError, KeyError):  # meant for another chip
                self.jumbled = True

        deinit = Part(self, scl, sda).deinit
        return SimpleNamespace(try_lock=bool, scan=found.copy, writeto=writeto, deinit=deinit)

    def _i2s(self, *pins):
        return SimpleNamespace(play=id, deinit=Part(self, *pins, drives=True).deinit)

    def _modules(self):
        by_number = {number: Pin(number) for number in PINS[self.board_id].values()}
        synth = SimpleNamespace(release_all_then_press=self.notes.append)
        pins = {name: by_number[number] for name, number in PINS[self.board_id].items()}
        if self.board_id == MACROPAD:
            pins["DISPLAY"] = self.display = BuiltIn(self)
        contents = {
            "time": {"sleep": float},
            "board": pins | {"board_id": self.board_id},
            "microcontroller": {"Pin": Pin, "cpu": SimpleNamespace(uid=b"\x0a\xbc")},
            "displayio": {"release_displays": bool},
            "digitalio": {"DigitalInOut": partial(Part, self)},
            "keypad": {"Keys": self._keys},
            "neopixel_write": {"neopixel_write": self._neopixel_write},
            "pwmio": {"PWMOut": self._pwm},
            "busio": {"I2C": self._i2c},
            "audiobusio": {"I2SOut": self._i2s},
            "synthio": {
                "Synthesizer": lambda *, sample_rate: synth,
                "Note": lambda *, frequency, amplitude: frequency,
            },
        }
        return {name: SimpleNamespace(**names) for name, names in contents.items()}
