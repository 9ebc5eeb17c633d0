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

#: Of Python's own modules, those that a board may have.
_BOARD_MODULES = {
    *("__future__", "array", "atexit", "binascii", "builtins", "codeop", "collections", "errno"),
    *("gc", "getpass", "hashlib", "io", "ipaddress", "json", "locale", "math", "os", "random"),
    *("re", "select", "ssl", "struct", "sys", "time", "traceback", "warnings", "zlib"),
}
#: All that a board has in the two that games most often ask too much of.
_BOARD_NAMES = {
    "random": ("choice", "getrandbits", "randint", "random", "randrange", "seed", "uniform"),
    "collections": ("OrderedDict", "deque", "namedtuple"),
}


def check(path: str, drive: Path | None) -> None:
    """Raises GameError, for the first fault."""
    source = own_games.read(path)
    try:
        compile(source, path, "exec", dont_inherit=True)
        tree = ast.parse(strip(source.encode()))  # A board skips annotations.
        undefined = [
            (found.lineno, found.message % found.message_args)
            for found in checker.Checker(tree, path).messages
            if isinstance(found, messages.UndefinedName | messages.UndefinedLocal)
        ]
        faults = [*_compiler.refusals(source.encode()), *_lacking(tree, drive), *undefined]
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise own_games.GameError(own_games.blame(path, error)) from None
    if faults:
        raise own_games.GameError("{}:{}: {}".format(path, *min(faults)))


def _lacking(tree: ast.AST, drive: Path | None) -> Iterator[tuple[int, str]]:
    modules: dict[str, str] = {}  # Each stands under the name that the file gives it.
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
        for cause in filter(None, (_lack(module, name, drive) for module, name in wanted)):
            yield getattr(node, "lineno", 1), cause


def _unguarded(node: ast.AST) -> Iterator[ast.AST]:
    """An import under `try` or `if` may be meant for a laptop only."""
    for child in ast.iter_child_nodes(node):
        is_import = isinstance(child, ast.Import | ast.ImportFrom)
        if not (is_import and isinstance(node, ast.If) or isinstance(child, ast.Try)):
            yield child
            yield from _unguarded(child)


def _lack(module: str, name: str, drive: Path | None) -> str:
    top = module.partition(".")[0]
    if top == "game":
        try:
            my_games.ours(module, name)
        except ImportError:
            return f"there is no {module}{name and '.'}{name}"
    elif name and name not in _BOARD_NAMES.get(module, [name]):
        return f"CircuitPython's {module} has no {name}, only {', '.join(_BOARD_NAMES[module])}"
    elif top in {*sys.stdlib_module_names, "host_sim"} - _BOARD_MODULES or module.endswith(".abc"):
        forms = (f"{lib}{top}{end}" for lib in ("", "lib/") for end in ("", ".py", ".mpy"))
        if not (drive and any((drive / form).exists() for form in forms)):
            return f"CircuitPython has no module {module}; do without it"
    return ""
