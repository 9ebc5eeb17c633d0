"""Compiles the firmware to .mpy, so that a board does not have to compile it at every start."""

import re
import subprocess
import tempfile
from functools import cache
from importlib import metadata
from pathlib import Path

from host_sim import UserError

#: This mpy-cross gives the same output as CircuitPython 10.2's compiler, except for the first byte.
#: Other versions may not.
PINNED = "1.27.0.post2"
HEADER = b"C\x06"  # MicroPython's header has M in place of C.
READ_BY = ("9", "10")  # the major versions of CircuitPython that load these files
PICO_W = "raspberry_pi_pico_w"


def obstacle(version: str) -> str:
    """Why this computer cannot compile for that version of CircuitPython, or "" if it can."""
    if version.partition(".")[0] not in READ_BY:
        return f"compiled files are checked only on CircuitPython {' and '.join(READ_BY)}"
    try:
        if metadata.version("mpy-cross") != PINNED:
            return f"the compiler is not the tested one; run: pip install mpy-cross=={PINNED}"
        _compile("nothing.py", b"")
    except (metadata.PackageNotFoundError, OSError, UserError):
        return f"mpy-cross {PINNED} is not installed, or has no build for this computer"
    except SystemExit:  # The package ends the program if it cannot find its compiler.
        return "mpy-cross cannot find its program; a virus scanner, or [ ] in its path, may be why"
    return ""


def other_form(name: str) -> str:
    """x.mpy for x.py and the reverse, or "" for what is never compiled, such as code.py."""
    stem, _, suffix = name.rpartition(".")
    if "/" not in name or stem.endswith("/__main__"):
        return ""  # These files are run, not imported, and a board runs only source.
    if stem == "hal/cannot_start":
        return ""  # It has to work when CircuitPython refuses the compiled files.
    return {"py": f"{stem}.mpy", "mpy": f"{stem}.py"}.get(suffix, "")


def compiled(files: dict[str, bytes], board_id: str = "") -> dict[str, bytes]:
    """A Pico W's files have no line numbers for tracebacks, which saves it 3 KB of heap."""
    level = "-O3" if board_id == PICO_W else "-O0"
    result = {}
    for name, content in files.items():
        if compiled_name := other_form(name):
            result[compiled_name] = _compile(name, content, level)
        else:
            result[name] = content
    return result


def refusals(source: bytes) -> list[tuple[int, str]]:
    """The line and the cause, if the compiler is installed and rejects `source`."""
    try:
        if not obstacle(READ_BY[0]):
            _compile("game.py", source)
    except UserError as error:
        found = re.search(r"line (\d+)(?:, in \S+)? (.*)", str(error))
        line, cause = found.groups() if found else (1, error)
        return [(int(line), f"CircuitPython cannot compile this ({cause})")]
    return []


@cache
def _compile(name: str, source: bytes, level: str = "-O0") -> bytes:
    import mpy_cross  # Some computers lack this package.

    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "in.py").write_bytes(source)
        process = mpy_cross.run(
            level, "-s", name, "in.py", cwd=folder, stderr=subprocess.PIPE, text=True
        )
        complaint = " ".join(process.communicate()[1].split()).replace("in.py", name)
        if process.returncode:
            raise UserError(f"{name} would not run on a board: {complaint}")
        return HEADER[:1] + Path(folder, "in.mpy").read_bytes()[1:]
