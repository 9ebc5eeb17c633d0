"""Finds what a game's file declares, and runs none of it.

It evaluates literals, names, `Event(...)` rows and imports of game.*. Methods become stubs.
"""

import ast
import importlib
from collections import ChainMap
from collections.abc import MutableMapping
from typing import Any

from game import own_games
from game.events import Event
from game.rules import Game

_Scope = MutableMapping[str, Any]
_UNKNOWN = object()  # the value of a name that cannot be worked out without running the file
_CONSTANT = (str, int, float, type(None))


class _MustRunError(Exception):
    """The result cannot be known without running the file."""


def game_in(path: str) -> type[Game] | None:
    """The game's declarations, without its code; None if it must be run. Raises GameError."""
    reader = _Reader()
    names: dict[str, Any] = {}
    try:
        module = ast.parse(own_games.read(path), path)
        names["__doc__"] = ast.get_docstring(module)
        for statement in module.body:
            reader.take_statement(statement, names)
        return None if names.get("GAME") is _UNKNOWN else own_games.checked(path, names)
    except _MustRunError:
        return None
    except (own_games.GameError, SyntaxError) as error:
        raise own_games.GameError(own_games.blame(path, error)) from None
    except Exception as error:
        place = f"{path}:{reader.line}" if reader.line else path
        raise own_games.GameError(f"{place}: {type(error).__name__}: {error}") from None


def ours(module: str, name: str = "") -> Any:
    """A module of game.*, or a name in it. Raises ImportError."""
    imported = importlib.import_module(module)
    if not name:
        return imported
    if hasattr(imported, name):
        return getattr(imported, name)
    return importlib.import_module(f"{module}.{name}")


class _Reader:
    def __init__(self) -> None:
        self.line = 0
        # The file may change only the dicts that it made itself.
        self._own_dicts: list[object] = []

    def take_statement(self, statement: ast.stmt, scope: _Scope) -> None:
        self.line = statement.lineno
        try:
            self._execute(statement, scope)
        except _MustRunError:
            _skip(statement, scope)
        self.line = 0

    def _execute(self, statement: ast.stmt, scope: _Scope) -> None:
        match statement:
            case ast.ImportFrom(str(module), aliases, 0) if module.split(".")[0] == "game":
                _import_from(module, aliases, scope)
            case ast.Assign(targets, expression):
                value = self._value(expression, scope)
                for target in targets:
                    self._assign(target, value, scope)
            case ast.AnnAssign(target, _, annotated_value):
                if annotated_value:
                    self._assign(target, self._value(annotated_value, scope), scope)
            case ast.FunctionDef(name, decorator_list=[]) if not _is_declaration(name):
                scope[name] = lambda *_, **__: None
            case ast.ClassDef(name, bases=[base], keywords=[], body=body, decorator_list=[]):
                scope[name] = self._game_class(name, base, body, scope)
            case _:
                raise _MustRunError

    def _game_class(self, name: str, base: ast.expr, body: list[ast.stmt], scope: _Scope) -> type:
        parent = self._value(base, scope)
        if not (isinstance(parent, type) and issubclass(parent, Game)):
            raise _MustRunError
        attributes: dict[str, Any] = {}
        for statement in body:
            self.take_statement(statement, ChainMap(attributes, scope))
        if any(_is_declaration(key) and value is _UNKNOWN for key, value in attributes.items()):
            raise _MustRunError
        return type(name, (parent,), attributes)

    def _assign(self, target: ast.expr, value: Any, scope: _Scope) -> None:
        match target:
            case ast.Name(name):
                scope[name] = value
            case ast.Tuple(targets) if isinstance(value, tuple) and len(value) == len(targets):
                for inner, part in zip(targets, value, strict=True):
                    self._assign(inner, part, scope)
            case ast.Subscript(container, key):
                changed = self._value(container, scope)
                if not any(changed is own for own in self._own_dicts):
                    raise _MustRunError
                changed[self._value(key, scope)] = value
            case _:
                raise _MustRunError

    def _value(self, node: ast.expr, scope: _Scope) -> Any:
        match node:
            case ast.Constant(value):
                return value
            case ast.Name(name) if scope.get(name, _UNKNOWN) is not _UNKNOWN:
                return scope[name]
            case ast.Attribute(owner, name) if not name.startswith("_"):
                return getattr(self._value(owner, scope), name)
            case ast.Subscript(container, key):
                return self._value(container, scope)[self._value(key, scope)]
            case ast.UnaryOp(ast.USub(), ast.Constant(int(number))):
                return -number
            case ast.Tuple(items):
                return tuple(self._value(item, scope) for item in items)
            case ast.List(items):
                return [self._value(item, scope) for item in items]
            case ast.Dict():
                return self._dict(node, scope)
            case ast.Call():
                return self._event(node, scope)
        raise _MustRunError

    def _dict(self, node: ast.Dict, scope: _Scope) -> dict[Any, Any]:
        result: dict[Any, Any] = {}
        for key_node, value_node in zip(node.keys, node.values, strict=True):
            value = self._value(value_node, scope)
            if key_node is None:  # {**value}
                result.update(value)
            else:
                result[self._value(key_node, scope)] = value
        self._own_dicts.append(result)
        return result

    def _event(self, call: ast.Call, scope: _Scope) -> Event:
        """`Event(...)` is the only call that is evaluated, and only if it has no `**` argument."""
        if self._value(call.func, scope) is not Event:
            raise _MustRunError
        if any(keyword.arg is None for keyword in call.keywords):
            raise _MustRunError
        keywords = {
            str(keyword.arg): self._value(keyword.value, scope) for keyword in call.keywords
        }
        arguments = [self._value(argument, scope) for argument in call.args]
        self.line = call.lineno
        return Event(*arguments, **keywords)


def _import_from(module: str, aliases: list[ast.alias], scope: _Scope) -> None:
    for alias in aliases:
        if alias.name == "*":
            scope.update(vars(ours(module)))
        else:
            scope[alias.asname or alias.name] = ours(module, alias.name)


def _skip(statement: ast.stmt, scope: _Scope) -> None:
    """Marks the names that a statement binds as unknown.

    Raises _MustRunError if the statement could change anything else.
    """
    bound = []
    for node in ast.walk(statement):
        match node:
            case ast.Name(name, ast.Load()) if not isinstance(scope.get(name), _CONSTANT):
                raise _MustRunError
            case ast.alias("*"):
                raise _MustRunError
            case ast.alias(name, other_name):
                bound.append(other_name or name.partition(".")[0])
            case ast.Name(name, ast.Store() | ast.Del()):
                bound.append(name)
            case ast.FunctionDef(name) | ast.ClassDef(name):
                bound.append(name)
    scope.update(dict.fromkeys(bound, _UNKNOWN))


def _is_declaration(name: str) -> bool:
    return name in Game.__annotations__
