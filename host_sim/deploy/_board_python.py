"""Finds, without running it, what CircuitPython would refuse in a game's file."""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

from pyflakes import checker, messages

from game import own_games
from host_sim import my_games
from host_sim.deploy import _compiler
from host_sim.deploy.strip import strip

#: The standard library modules that a board may have.
_BOARD_MODULES = {
    *("__future__", "array", "atexit", "binascii", "builtins", "codeop", "collections", "errno"),
    *("gc", "getpass", "hashlib", "io", "ipaddress", "json", "locale", "math", "os", "random"),
    *("re", "select", "ssl", "struct", "sys", "time", "traceback", "warnings", "zlib"),
}
#: Everything that a board has in these modules. Games often use a name that is missing from them.
_BOARD_NAMES = {
    "random": ("choice", "getrandbits", "randint", "random", "randrange", "seed", "uniform"),
    "collections": ("OrderedDict", "deque", "namedtuple"),
}


def check(path: str, drive: Path | None) -> None:
    """Raises GameError for the first fault in the file."""
    source = own_games.read(path)
    try:
        compile(source, path, "exec", dont_inherit=True)
        tree = ast.parse(strip(source.encode()))  # A board skips annotations.
        undefined = [
            (warning.lineno, warning.message % warning.message_args)
            for warning in checker.Checker(tree, path).messages
            if isinstance(warning, messages.UndefinedName | messages.UndefinedLocal)
        ]
        faults = [*_compiler.refusals(source.encode()), *_import_faults(tree, drive), *undefined]
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise own_games.GameError(own_games.blame(path, error)) from None
    if faults:
        line, cause = min(faults)
        raise own_games.GameError(f"{path}:{line}: {cause}")


def _import_faults(tree: ast.AST, drive: Path | None) -> Iterator[tuple[int, str]]:
    """The line and the cause, for each use of a module or a name that a board lacks."""
    modules: dict[str, str] = {}  # Maps each imported alias to its module.
    for node in _unguarded(tree):
        wanted = []
        match node:
            case ast.Import(aliases):
                wanted = [(alias.name, "") for alias in aliases]
                modules |= {alias.asname or alias.name: alias.name for alias in aliases}
            case ast.ImportFrom(str(module), aliases, 0):
                wanted = [(module, alias.name.strip("*")) for alias in aliases]
            case ast.Attribute(ast.Name(known_as), name, ast.Load()) if known_as in modules:
                wanted = [(modules[known_as], name)]
        for module, name in wanted:
            if cause := _why_unavailable(module, name, drive):
                yield getattr(node, "lineno", 1), cause


def _unguarded(node: ast.AST) -> Iterator[ast.AST]:
    """Walks the tree, skipping `try` statements and imports under `if`: they may be laptop-only."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Try):
            continue
        if isinstance(node, ast.If) and isinstance(child, ast.Import | ast.ImportFrom):
            continue
        yield child
        yield from _unguarded(child)


def _why_unavailable(module: str, name: str, drive: Path | None) -> str:
    """Why a board lacks `name` in `module`, or "". With no `name`, checks only the module."""
    package = module.partition(".")[0]
    if package == "game":
        try:
            my_games.ours(module, name)
        except ImportError:
            return f"there is no {module}.{name}" if name else f"there is no {module}"
        return ""
    if name and module in _BOARD_NAMES and name not in _BOARD_NAMES[module]:
        return f"CircuitPython's {module} has no {name}, only {', '.join(_BOARD_NAMES[module])}"
    laptop_only = {*sys.stdlib_module_names, "host_sim"} - _BOARD_MODULES
    is_missing = package in laptop_only or module.endswith(".abc")
    if is_missing and not (drive and _is_on_drive(package, drive)):
        return f"CircuitPython has no module {module}; do without it"
    return ""


def _is_on_drive(package: str, drive: Path) -> bool:
    return any(
        (folder / f"{package}{suffix}").exists()
        for folder in (drive, drive / "lib")
        for suffix in ("", ".py", ".mpy")
    )
