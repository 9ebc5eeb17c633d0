"""Signals a fault, and names the file behind it.

It is imported only after a failure, and must work whichever other file is missing.
"""

from __future__ import annotations

import os
import re
import time
import traceback

import board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

CURE = 'Run "buzzer deploy" to put the files right, or "buzzer doctor" to hear more.'
FAULT_HZ = 440
BEEP_HZ = 3000
_SUFFIX = "." + __file__.split(".")[-1]


def signal_fault(device: Any, error: Exception, seconds: float) -> None:
    if device.line_stream() is not None:
        traceback.print_exception(error)
    for step in (device.show_fault, lambda: device.tone(FAULT_HZ), lambda: device.tone(0)):
        try:
            step()
        except Exception:
            pass  # The ring or the piezo may be what broke.
        time.sleep(seconds / 3)


def explain(error: Exception) -> str:
    """Why the buzzer cannot start, and what to do."""
    if type(error).__name__ == "NoButtonError":
        return _ask_for_pins()
    traceback.print_exception(error)
    if isinstance(error, MemoryError) and _SUFFIX == ".py":
        return 'this board has too little memory for source files. Run "buzzer deploy --compiled".'
    return f"{_culprit(error)}. {CURE}"


def _ask_for_pins() -> str:
    """What to add to the settings of a board that has no pin for the big button."""
    from hal.spare_pins import lines_to_add

    names = [name for name in dir(board) if name[0].isupper()]
    pins = []
    for name in names:
        aliases = [other for other in names if getattr(board, other) is getattr(board, name)]
        if aliases[0] == name:
            pins.append(aliases)
    return f"{board.board_id} has no big button yet. {lines_to_add(pins)}"


def blame_library(name: str, error: Exception) -> str:
    """Why a library that is on the drive would not load, and what to do."""
    for path in (name + ".py", name + ".mpy", name, "lib/" + name):
        if _size(path) is not None:
            return f"{path} on the drive hides lib/{name}{_SUFFIX}; delete it, or run buzzer deploy"
    suffix = ".mpy" if _size(f"lib/{name}.py") is None else ".py"
    return f"lib/{name}{suffix} is empty or broken ({error}); delete it, or run buzzer deploy"


def _culprit(error: Exception) -> str:
    """Names the file at fault. It reads only paths, since messages may be translated."""
    empty = _empty_files("game") + _empty_files("hal")
    if empty:
        return f"{empty[0]} is empty"
    module = re.search(r"(game|hal)[a-z0-9_.]*", str(error))
    if isinstance(error, ImportError) and module:
        path = module.group(0).rstrip(".").replace(".", "/")
        if all(_size(path + suffix) is None for suffix in ("", ".py", ".mpy")):
            return f"{path}{_SUFFIX}, or the folder {path}/, is missing"
    for line in reversed("".join(traceback.format_exception(error)).split("\n")):
        source = re.search(r"[a-z0-9_/]+\.py", line)
        if source:
            return f"{source.group(0)} fails with {error!r}"
    return repr(error)


def _empty_files(path: str) -> list[str]:
    try:
        names = [name for name in os.listdir(path) if name[0] != "."]
    except OSError:
        is_module = path.endswith("py") and not path.endswith("__init__.py")
        return [path] if is_module and _size(path) == 0 else []
    return [found for name in names for found in _empty_files(f"{path}/{name}")]


def _size(path: str) -> int | None:
    try:
        return os.stat(path)[6]
    except OSError:
        return None


def start_beep() -> list[Any]:
    """The parts that make the beep, which lasts until they are closed.

    It beeps only if the settings can be read, as they may put another part on the piezo's pin.
    """
    parts: list[Any] = []
    try:
        import pwmio
        from digitalio import DigitalInOut

        from game.files import settings_file
        from hal import boards

        def pin_called(name: str) -> Any:
            return getattr(board, name, None)

        defaults = boards.find(board.board_id).pins
        names, _ = boards.assign_pins(settings_file.load(tunes=False).pins, defaults, pin_called)
        pins = {key: boards.find_pin(names[key], pin_called) for key in names}
        parts.append(pwmio.PWMOut(pins["PIEZO_PIN"], frequency=BEEP_HZ, duty_cycle=0x8000))
        if "POWER_PIN" in pins:
            parts.append(DigitalInOut(pins["POWER_PIN"]))
            parts[-1].switch_to_output(True)
    except Exception:
        pass
    return parts
