"""Finds mistakes in a user's game that deserve a warning, but do not stop it from loading.

These are uses of the firmware's private names, and faults in a table that no code works around.
"""

import ast
import inspect
import re
from collections.abc import Iterator

from game import own_games
from game.engine.checks import faults
from game.rules import Game

_PRIVATE = re.compile(r"\b_[A-Za-z]\w*")
#: Code that uses any of these names can change the phase or the clock outside the table.
_BYPASSING_NAMES = ("apply", "expire", "rules_under", "clock", "announce", "table")


def lint(path: str, game: type[Game] | None) -> Iterator[str]:
    """Warnings, each with its file and line. `game` is None if it cannot be read unless run."""
    if not path:
        return
    nodes = list(ast.walk(ast.parse(own_games.read(path))))
    for name, line in _borrowed_private_names(nodes, game).items():
        yield (
            f"{path}:{line}: {name} is private to the firmware, and has another name on a board,"
            " so this will not work there. Use only the names in docs/extending.md"
        )
    if game and not any(_bypasses_table(node) for node in nodes):
        for phase, cause, keys in faults(game, table_says_all=True):
            yield f"{path}:{own_games.line_of(path, {}, keys) or 1}, phase {phase}: {cause}"


def _borrowed_private_names(nodes: list[ast.AST], game: type[Game] | None) -> dict[str, int]:
    """Maps each of the firmware's private names that the file uses to the first line using it.

    A name is the firmware's if the file does not define it, or if a base class also has it.
    """
    defined: set[str] = set()
    used: list[tuple[str, int]] = []
    for node in nodes:
        match node:
            case ast.FunctionDef(name) | ast.Attribute(_, name, ast.Store()):
                defined.add(name)
                used.append((name, node.lineno))
            case ast.ClassDef(body=body):
                for target in _assignment_targets(body):
                    defined.add(ast.unparse(target))
                    used.append((ast.unparse(target), target.lineno))
            case ast.Attribute(_, name):
                used.append((name, node.lineno))
            case ast.ImportFrom(str(module), aliases) if module.split(".")[0] == "game":
                used += [(alias.name, node.lineno) for alias in aliases]
    own = defined - _inherited(game)
    found: dict[str, int] = {}
    for name, line in sorted(used, key=lambda use: use[1]):
        if _PRIVATE.fullmatch(name) and name not in own:
            found.setdefault(name, line)
    return found


def _assignment_targets(body: list[ast.stmt]) -> list[ast.expr]:
    targets: list[ast.expr] = []
    for statement in body:
        if isinstance(statement, ast.Assign | ast.Delete):
            targets += statement.targets
    targets += [statement.target for statement in body if isinstance(statement, ast.AnnAssign)]
    return targets


def _inherited(game: type[Game] | None) -> set[str]:
    """The private names in the source of the firmware's classes that the game inherits from."""
    names: set[str] = set()
    for ancestor in (game or Game).__mro__:
        if ancestor.__module__.startswith("game."):
            names.update(_PRIVATE.findall(inspect.getsource(ancestor)))
    return names


def _bypasses_table(node: ast.AST) -> bool:
    match node:
        case ast.Attribute(_, "phase", ast.Store()):
            return True
        case ast.Attribute(_, name) | ast.FunctionDef(name):
            return name in _BYPASSING_NAMES
    return False
