"""Tries the ring, the sound and the screen, each only on pins that the settings or user name."""

from collections.abc import Callable

from game.files.declared import DECLARED
from hal.parts.i2c import ADDRESSES
from host_sim.deploy import pins
from host_sim.deploy.wiring import as_marked
from host_sim.doctor import _test_card
from host_sim.doctor.console import BoardError, Console
from host_sim.doctor.layout import Layout
from host_sim.doctor.questions import ask, ask_number, choose, confirm

COLOURS = ("red", "green", "blue")
BRIGHT = 64
DIM = 8  # Even 240 dim pixels stay within a USB port's current.
MAX_PIXELS = DECLARED["PIXEL_COUNT"][2]
NOTES = (2000, 3000)
_ACCELEROMETER = 0x18  # the I2C address of a Prop-Maker's built-in accelerometer
_FIT_ANOTHER = "Fit a 128x64 SSD1306 or SH1106, for I2C"


class OutputTrials:
    """Each `_try` method takes the part's pins, and returns the problem, or "" if it works."""

    def __init__(self, console: Console, layout: Layout) -> None:
        self._call = console.call
        self._layout = layout

    def run(self) -> None:
        layout = self._layout
        if power_pin := layout.expected("POWER_PIN"):
            self._call("switch_on", power_pin)
            layout.settle("POWER_PIN", power_pin)
        if layout.is_built_in("PIXEL_PIN"):
            self._check_own("lights", "PIXEL_PIN", self._try_ring)
        else:
            self._check("ring", self._try_ring, "PIXEL_PIN")
        if layout.is_built_in("PIEZO_PIN"):
            self._check_own("sound", "PIEZO_PIN", self._try_piezo)
        elif layout.board.i2s_pins and not layout.expected("PIEZO_PIN"):
            self._check("speaker", self._try_speaker)
        else:
            self._check("piezo", self._try_piezo, "PIEZO_PIN")
        if pins.uses_own_screen(layout.board, layout.settings.pins):
            self._check_own("screen", "", lambda pin: self._try_own_screen())
        else:
            self._check("screen", self._try_screen, "SDA_PIN", "SCL_PIN")

    def _check_own(self, part: str, key: str, attempt: Callable[[str], str]) -> None:
        """Tries a built-in part, without asking whether it is fitted or offering other pins."""
        print(f"\nNow the board's own {part}.")
        pin = self._layout.expected(key)
        if attempt(pin):
            self._layout.fault(f"the board's own {part} failed. Replug it, and try once more")
            return
        if pin:
            self._layout.settle(key, pin)
        print("That is right.")

    def _check(self, part: str, attempt: Callable[..., str], *keys: str) -> None:
        print()
        if not confirm(f"Is a {part} fitted?"):
            return
        wired = [self._layout.expected(key) for key in keys]
        if not all(wired):
            wired = self._ask_for_pins(keys)
        if not all(wired):
            print(f"Problem: the {part} has no pin of its own. Wire it to a free one.")
        while all(wired):
            try:
                problem = attempt(*wired)
            except BoardError as error:
                problem = f"the board cannot run the {part} there ({error}). Use another pin"
            if not problem:
                for key, pin in zip(keys, wired, strict=True):
                    self._layout.settle(key, pin)
                print(f"The {part} works.")
                return
            print(f"Problem: {as_marked(self._layout.board, problem)}.")
            if not (keys and confirm("Try it on another pin?")):
                break
            wired = self._ask_for_pins(keys)
        self._layout.faults += 1

    def _ask_for_pins(self, keys: tuple[str, ...]) -> list[str]:
        wired: list[str] = []
        while len(wired) < len(keys):
            part = pins.describe(keys[len(wired)])[0]
            answer = ask(f"Which pin is the {part} on? (Enter to skip)").upper()
            pin = self._layout.pin(answer)
            if not answer:
                return [""]
            if not pin:
                print("This board has no such pin.")
            elif pin in self._layout.found or pin in wired:
                print(f"{pin} has another part on it.")
            else:
                wired.append(pin)
        return wired

    def _try_ring(self, pin: str) -> str:
        def light(pattern: list[int], repeats: int = 1) -> None:
            self._call("light", pin, pattern, repeats)

        light([BRIGHT])
        try:
            first = choose("One pixel should be lit. What colour is it?", *COLOURS, "none")
            if first == "none":
                return (
                    f"the ring stays dark. Wire its DIN, not DOUT, to {pin},"
                    " and its power to 5 V and GND"
                )
            light([0, BRIGHT])
            second = choose("And now?", *(colour for colour in COLOURS if colour != first))
            (third,) = set(COLOURS) - {first, second}
            # The fourth byte is the first pixel's white on an RGBW ring, or else the second pixel.
            light([0, 0, 0, BRIGHT])
            white = "W" if choose("And now?", first, "white", "none") == "white" else ""
            order = (first[0] + second[0] + third[0]).upper() + white
            blue = [DIM if letter == "B" else 0 for letter in order]
            red = [DIM if letter == "R" else 0 for letter in order]
            light(blue * 9 + red, MAX_PIXELS // 10)
            count = ask_number("How many are lit? Every tenth is red.", MAX_PIXELS)
        finally:
            light([])
            self._call("release", pin)
        layout = self._layout
        if order != layout.settings.pixel_order:
            layout.changes["PIXEL_ORDER"] = order
        if count != (layout.settings.pixel_count or layout.board.pixel_count):
            layout.changes["PIXEL_COUNT"] = count
        return ""

    def _try_piezo(self, pin: str) -> str:
        heard = self._listen("sound_piezo", pin)
        if heard == "one":
            return "one pitch means an active buzzer. Fit a passive piezo"
        if heard == "none":
            return f"the piezo is silent. Wire it to GND, and through a 330-ohm resistor to {pin}"
        return ""

    def _try_speaker(self) -> str:
        heard = self._listen("sound_speaker", self._layout.board.i2s_pins)
        return "" if heard == "two" else "the speaker is silent. Screw it to + and -"

    def _listen(self, function: str, where: object) -> str:
        heard = "again"
        while heard == "again":
            self._call(function, where, NOTES)
            heard = choose("How many different notes was that?", "two", "one", "none", "again")
        if not self._layout.settings.volume:
            print("The game itself is mute: BUZZER_VOLUME is 0.")
        return heard

    def _try_own_screen(self) -> str:
        if not self._call("draw", _test_card.PAGE_BYTES):
            return "it is not there"
        print("It now shows a round spot in a frame.")
        seen = choose("What do you see?", "circle", "jumble", "nothing")
        return "" if seen == "circle" else seen

    def _try_screen(self, sda: str, scl: str) -> str:
        try:
            answering = set(self._call("addresses", sda, scl)) - {_ACCELEROMETER}
        except BoardError as error:
            # A RuntimeError means no pull-up resistors. The rest of its text may be translated.
            if not str(error).startswith("RuntimeError"):
                raise
            return f"nothing is on {sda} and {scl}. Wire the screen there, and to 3.3 V and GND"
        if not answering:
            return (
                f"the screen does not answer. See that SDA is on {sda} and SCL on {scl},"
                " and that no wire is loose"
            )
        address = next((address for address in ADDRESSES if address in answering), None)
        if address is None:
            return f"what answers at {min(answering):#x} is no SSD1306 or SH1106. {_FIT_ANOTHER}"
        return self._find_chip(lambda writes: self._call("send", sda, scl, address, writes))

    def _find_chip(self, send: Callable[[list[bytes]], bool]) -> str:
        """Both chips answer at the same addresses, so only the picture tells them apart."""
        for chip, writes in _test_card.WRITES.items():
            if not send(writes):
                return "the screen stopped answering. Look for a loose wire"
            print(f"If it is an {chip.upper()}, it now shows a round spot in a frame.")
            seen = choose("What do you see?", "circle", "oval", "jumble", "nothing")
            send([_test_card.OFF])
            if seen == "oval":
                return f"that is a 128x32 screen, which has too few rows. {_FIT_ANOTHER}"
            if seen == "circle":
                if chip != self._layout.settings.screen:
                    self._layout.changes["SCREEN"] = chip
                return ""
        return f"the screen answers, but is broken or has another chip. {_FIT_ANOTHER}"
