"""Adafruit's own definition of each board, as the package circuitpython-stubs has it."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from importlib import metadata
from pathlib import Path

_PACKAGE = "circuitpython-stubs"
_PIN = re.compile(r"^(\w+): microcontroller\.Pin +# (\w+)", re.MULTILINE)
# The stubs do not say which pin is behind these few names.
_UNMAPPED_PIN = re.compile(r"^#.*MP_QSTR_(\w+)\), MP_ROM_PTR\([A-Z]", re.MULTILINE)
_MODULES = re.compile(r"^ - (?:Included modules|Frozen libraries): (.*)", re.MULTILINE)
# On the first ESP32, these lead to the flash, or cannot be outputs and have no pull-up.
_ESP32_UNUSABLE = {f"GPIO{number}" for number in (*range(6, 12), *range(34, 40))}


@dataclass(frozen=True)
class Definition:
    #: Maps each name in `board`, in capitals, to the chip's pin, such as "LED" to "GPIO13".
    pins: dict[str, str]
    modules: frozenset[str]
    unusable: Collection[str]  # the chip's pins that must not be suggested

    def wirable(self) -> list[list[str]]:
        """For each pin that is not `unusable`, a list of all its names."""
        names: dict[str, list[str]] = {}
        for name, pin in self.pins.items():
            if pin not in self.unusable:
                names.setdefault(pin, []).append(name)
        return list(names.values())


@cache
def of(board_id: str) -> Definition | None:
    path = files().get(board_id.lower())
    if not path:
        return None
    text = path.read_text("utf-8")
    pins = {name.upper(): name for name in _UNMAPPED_PIN.findall(text)}
    pins |= {name.upper(): pin for name, pin in _PIN.findall(text)}
    modules = [name for line in _MODULES.findall(text) for name in line.split(", ")]
    may_be_esp32 = " - port: espressif" in text and "usb_cdc" not in modules
    return Definition(pins, frozenset(modules), _ESP32_UNUSABLE if may_be_esp32 else ())


@cache
def files() -> dict[str, Path]:
    """Each definition's file, by its Board ID in small letters."""
    folder = Path(str(metadata.distribution(_PACKAGE).locate_file("board_definitions")))
    return {path.name.lower(): path / "__init__.pyi" for path in folder.iterdir()}


def version() -> str:
    """The CircuitPython that they describe."""
    return metadata.version(_PACKAGE)
