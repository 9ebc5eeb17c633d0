"""Runs code.py under MicroPython, on stand-ins that allocate nothing themselves.

Usage, in a drive that has edges.json: micropython micropython_rig.py END_MS MODE
MODE is free, locked (the heap), screen (one is fitted) or faulty (a fault does not end the run).
"""

import io
import json
import random
import sys

import micropython

END_MS, MODE = int(sys.argv[1]), sys.argv[2]
LOCKED = MODE == "locked"
FIRST_TICK = (1 << 29) - 65_536
with open("edges.json") as file:
    EDGES = json.load(file) + [[END_MS + 1000, 0, False]]
ms = taken = frames = 0
locked = False


class Module:
    def __init__(self, **names):
        for name, value in names.items():
            setattr(self, name, value)


class Part:
    """The keys, their queue, an event, the ring and the piezo."""

    def __init__(self, *arguments, **options):
        self.overflowed = self.pressed = False
        self.key_number = self.timestamp = self.frequency = self.duty_cycle = 0

    def reset(self):
        pass

    clear = deinit = switch_to_output = reset

    def fill(self, colour):
        assert 0 <= colour <= 0xFFFFFF


class Queue(Part):
    def __bool__(self):
        return EDGES[taken][0] <= ms

    def get_into(self, event):
        global taken
        if not self:
            return False
        at, event.key_number, event.pressed = EDGES[taken]
        event.timestamp = (FIRST_TICK + at) % (1 << 29)
        taken += 1
        return True


class Ring(Part):
    def __len__(self):
        return 16

    def __setitem__(self, index, colour):
        assert -16 <= index < 16

    def show(self):
        global frames
        frames += 1


class PixelBuf(Ring):
    """Under our own driver. It prints what is lit, and whether the rules have been compiled."""

    def __init__(self, count, **options):
        self._count, self._lit = count, []

    def fill(self, colour):
        self._lit = []

    def __setitem__(self, index, colour):
        self._lit.append(index)

    def show(self):
        print("lit", self._count, self._lit, "game.rules" in sys.modules)


class Bus(Part):
    def __init__(self, *pins, frequency):
        if MODE != "screen":
            raise RuntimeError

    try_lock = Part.reset

    def writeto(self, *arguments, **options):
        pass


class Synthesizer(Part):
    def press(self, note):
        pass


class Keys(Part):
    events = Queue()


def fail(error):
    if locked:
        micropython.heap_unlock()
    sys.print_exception(error)
    if MODE != "faulty":
        sys.exit(1)


def format_exception(error):
    text = io.StringIO()
    sys.print_exception(error, text)
    return [text.getvalue()]


def sleep(seconds):
    global ms, locked
    # A long run alternates quick passes with late ones, and so takes fewer.
    ms += 60 if END_MS > 100_000 and ms % 64 else 4
    if LOCKED and not locked and ms > 50:
        locked = True
        micropython.heap_lock()
    if ms >= END_MS:
        if locked:
            micropython.heap_unlock()
        print("frames", frames)
        sys.exit()


pins = {name: object() for name in ("GP4", "GP5", "GP12", "GP13", "GP14", "GP15", "GP16", "GP18")}
pins.update(dict.fromkeys(["D5", "SDA", "SCL", "I2S_BIT_CLOCK", "I2S_WORD_SELECT", "I2S_DATA"], 1))
random.seed(int(sys.argv[1]))
sys.path.insert(0, "")
sys.modules.update(
    __future__=Module(annotations=None),
    adafruit_pixelbuf=Module(PixelBuf=PixelBuf),
    audiobusio=Module(I2SOut=Part),
    busio=Module(I2C=Bus),
    synthio=Module(Synthesizer=Synthesizer, Note=Part),
    terminalio=Module(FONT=Module(get_glyph=lambda code: Module(bitmap=None, height=0))),
    board=Module(board_id="raspberry_pi_pico", **pins),
    digitalio=Module(DigitalInOut=Part),
    keypad=Module(Keys=Keys, Event=Part),
    microcontroller=Module(disable_interrupts=bool, enable_interrupts=bool),
    neopixel=Module(NeoPixel=Ring),
    neopixel_write=Module(neopixel_write=None),
    pwmio=Module(PWMOut=Part),
    supervisor=Module(
        ticks_ms=lambda: (FIRST_TICK + ms) % (1 << 29),
        runtime=Module(autoreload=True, run_reason=0),
        RunReason=Module(SUPERVISOR_RELOAD=1),
    ),
    time=Module(sleep=sleep),
    traceback=Module(print_exception=fail, format_exception=format_exception),
)
if LOCKED:
    import hal.fault_report  # noqa: F401  (so that it can report a fault)
    from game.top_of_the_pops import TopOfThePops

    del TopOfThePops.table["Ready"]["side"]  # dealing a prompt allocates, as any word does
with open("code.py") as file:
    exec(file.read(), {"__name__": "__main__"})
