"""Finds likely mistakes in a game that still loads, because an earlier release played it."""

import ast
import inspect
import re
from collections.abc import Iterator

from game import own_games
from game.engine.checks import faults
from game.rules import Game

_PRIVATE = re.compile(r"\b_[A-Za-z]\w*")
#: With any of these, a game's code can do what its table does not say.
_STEERING = ("apply", "expire", "rules_under", "clock", "announce", "table")


def doubts(path: str, game: type[Game] | None) -> Iterator[str]:
    """Each has the file, the line and the cure. `game` is None if only running it would tell."""
    if not path:
        return
    nodes = list(ast.walk(ast.parse(own_games.read(path))))
    for name, line in _borrowed_private_names(nodes, game).items():
        yield (
            f"{path}:{line}: {name} is private to the firmware, and has another name on a board,"
            " so this will not work there. Use only the names in docs/extending.md"
        )
    if game and not any(map(_steers, nodes)):
        for phase, cause, keys in faults(game, table_says_all=True):
            yield f"{path}:{own_games.line_of(path, {}, keys) or 1}, phase {phase}: {cause}"


def _borrowed_private_names(nodes: list[ast.AST], game: type[Game] | None) -> dict[str, int]:
    """By name, its first line: those that the file does not define, or that its base class has."""
    defined, used = set(), list[tuple[str, int]]()
    for node in nodes:
        match node:
            case ast.FunctionDef(name) | ast.Attribute(_, name, ast.Store()):
                defined.add(name)
                used.append((name, node.lineno))
            case ast.ClassDef(body=body):
                targets = [one for line in body for one in getattr(line, "targets", [])]
                targets += [line.target for line in body if isinstance(line, ast.AnnAssign)]
                defined |= {ast.unparse(target) for target in targets}
                used += [(ast.unparse(target), target.lineno) for target in targets]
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


def _inherited(game: type[Game] | None) -> set[str]:
    """The private names in the source of our classes that it is built on."""
    ancestors = [one for one in (game or Game).__mro__ if one.__module__.startswith("game.")]
    return {name for one in ancestors for name in _PRIVATE.findall(inspect.getsource(one))}


def _steers(node: ast.AST) -> bool:
    match node:
        case ast.Attribute(_, "phase", ast.Store()):
            return True
        case ast.Attribute(_, name) | ast.FunctionDef(name):
            return name in _STEERING
    return False
