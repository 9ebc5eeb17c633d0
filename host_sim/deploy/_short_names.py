"""Renames each module's private names to _0, _1 and so on, before it is copied to a board.

CircuitPython keeps every different name forever. At the 1,271st its table grows by 7.7 KB in one
piece, which a Pico W that has loaded a large game does not have. Lines keep their numbers.
"""

import ast
import re
from collections import Counter
from functools import cache

_PRIVATE = re.compile(rb"\b_[A-Za-z]\w*")
_CALLED_BY_CIRCUITPYTHON = {b"_transmit"}


def shortened(sources: dict[str, bytes]) -> dict[str, bytes]:
    """A name is not shortened if another module, a string or an import also has it."""
    uses = Counter(name for source in sources.values() for name in set(_PRIVATE.findall(source)))
    renamable: dict[str, list[bytes]] = {}  # by path
    bases: dict[str, list[str]] = {}  # by path
    defined_in: dict[str, list[str]] = {}  # by class name, the paths that define it
    for path, source in sources.items():
        kept, classes, bases[path] = _survey(source)
        unshared = {name for name in _PRIVATE.findall(source) if uses[name] == 1}
        renamable[path] = sorted(unshared - kept - _CALLED_BY_CIRCUITPYTHON)
        for name in classes:
            defined_in.setdefault(name, []).append(path)

    def first_number(path: str) -> int:
        """Numbers start after those of the base classes' modules, so attributes cannot collide."""
        number = 0
        for base in bases[path]:
            for base_path in defined_in.get(base, []):
                if base_path != path:
                    number = max(number, first_number(base_path) + len(renamable[base_path]))
        return number

    return {path: _rename(sources[path], renamable[path], first_number(path)) for path in sources}


@cache
def _survey(source: bytes) -> tuple[set[bytes], list[str], list[str]]:
    """A module's private names in strings and imports, its classes, and their base classes."""
    nodes = list(ast.walk(ast.parse(source)))
    quoted = [
        node for node in nodes if isinstance(node, ast.Constant | ast.Import | ast.ImportFrom)
    ]
    classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
    kept = set(_PRIVATE.findall(" ".join(map(ast.unparse, quoted)).encode()))
    base_names = [ast.unparse(base).rpartition(".")[2] for node in classes for base in node.bases]
    return kept, [node.name for node in classes], base_names


def _rename(source: bytes, names: list[bytes], first: int) -> bytes:
    short = {name: b"_%d" % number for number, name in enumerate(names, first)}
    return _PRIVATE.sub(lambda match: short.get(match[0], match[0]), source)
