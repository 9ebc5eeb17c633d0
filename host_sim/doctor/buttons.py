"""Asks for a press of each button, and finds its pin. Pins are only read, never driven."""

import re

from game.interface import BUTTONS
from host_sim.deploy import pins, wiring
from host_sim.doctor.console import Console
from host_sim.doctor.layout import Layout
from host_sim.doctor.questions import confirm

#: A pin with any other name, such as LED or VBUS_SENSE, is used by the board itself.
FOR_WIRING = re.compile(
    r"(GP|IO|D|A)\d+(_A\d)?|SDA\d?|SCL\d?|[RT]X|MOSI|MISO|SCK|(EXTERNAL_)?BUTTON(_?[AB\d])?|BOOT0?"
)
POLL_SECONDS = 0.25
MAX_POLLS = 60


class ButtonSearch:
    def __init__(self, console: Console, layout: Layout) -> None:
        self._call = console.call
        self._layout = layout
        self._closed: set[str] = set()

    def run(self) -> None:
        layout = self._layout
        keys = [key for _, key in BUTTONS]
        watched = {pin for key in keys for pin in layout.keys_of(key)}
        for names in layout.aliases:
            if all(FOR_WIRING.fullmatch(name) for name in names):
                watched.add(layout.pin(names[0].upper()))
        pressed_high = wiring.is_pressed_high(layout.board, layout.settings)
        self._call("watch", sorted(watched), pressed_high)
        for key in keys:
            part = pins.describe(key)[0]
            if "'s" not in part:  # "team 1's button" takes no article.
                part = f"the {part}"
            print()
            if layout.is_built_in(key):
                self._try_keys(key, part)
            elif key == "BUTTON_PIN" or confirm(f"Is {part} fitted?"):
                self._find(key, part)
            elif layout.expected(key) in self._closed:
                layout.fault(f"{layout.expected(key)} reads as a button held down. Clear that pin")
        self._call("stop_watching")

    def _try_keys(self, key: str, part: str) -> None:
        """Checks that each of a button's built-in keys works. Their pins are already known."""
        layout = self._layout
        untried = layout.keys_of(key)
        layout.found |= dict.fromkeys(untried, key)
        self._poll()  # Discard any earlier press.
        each = "each key of " if len(untried) > 1 else ""
        seconds = MAX_POLLS * POLL_SECONDS
        print(f"Press {each}{part}, within {seconds:.0f} seconds: {_listed(untried)}.", flush=True)
        for _ in range(MAX_POLLS):
            released = [pin for pin, closed in self._poll() if not closed]
            untried = [pin for pin in untried if pin not in released]
            if not untried:
                print("They work." if each else "It works.")
                return
        layout.fault(
            f"{_listed(untried)} did not go down and up. Pull the switch out, straighten its"
            " legs, and push it back in"
        )

    def _find(self, key: str, part: str) -> None:
        layout = self._layout
        self._poll()  # Discard any earlier press.
        closed_at_rest = sorted(self._closed - set(layout.found))
        print(
            f"Press {part} and let go, within {MAX_POLLS * POLL_SECONDS:.0f} seconds.", flush=True
        )
        pin = self._wait_for_change()
        expected = layout.expected(key)
        if pin:
            layout.settle(key, pin)
            if expected and expected != pin:
                print(f"It is on {pin}, not {expected}.")
            else:
                print(f"It is on {pin}.")
            if pin in closed_at_rest:
                other = "off" if wiring.is_pressed_high(layout.board, layout.settings) else "on"
                layout.fault(
                    "it opens when pressed. Move its wire from the NC tab to NO; or, for a module"
                    f' with power of its own, set BUZZER_PRESSED_HIGH = "{other}"'
                )
            elif not self._wait_for_release(pin):
                layout.fault("it stays closed. Free it, or fit a button that does not latch")
        elif expected in closed_at_rest:
            layout.settle(key, expected)
            layout.fault(
                f"{part}, on {expected}, is stuck closed. Use its COM and NO tabs; on a"
                " four-legged switch, use opposite corners"
            )
        else:
            stuck = "".join(f"; if it is on {pin}, it is stuck closed" for pin in closed_at_rest)
            layout.fault(
                f"no pin saw {part}. It goes between {expected or 'a free pin'} and"
                f" {wiring.common(layout.board, layout.settings)}: look for a loose wire{stuck}"
            )

    def _wait_for_change(self) -> str:
        """The first unclaimed pin that opens or closes, or "" on a timeout."""
        for _ in range(MAX_POLLS):
            for pin, closed in self._poll():
                if pin not in self._layout.found:
                    return pin
                if closed:
                    print(f"That is {pin}, which is taken: each button needs its own pin.")
        return ""

    def _wait_for_release(self, pin: str) -> bool:
        """False on a timeout."""
        for _ in range(MAX_POLLS):
            if pin not in self._closed:
                return True
            self._poll()
        return False

    def _poll(self) -> list[tuple[str, bool]]:
        edges: list[tuple[str, bool]] = self._call("edges", POLL_SECONDS)
        for pin, closed in edges:
            if closed:
                self._closed.add(pin)
            else:
                self._closed.discard(pin)
        return edges


def _listed(keys: list[str]) -> str:
    return ", ".join("the knob" if name == "BUTTON" else name for name in keys)
