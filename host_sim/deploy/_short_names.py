"""Gives each module's private names the same few short ones, on its way to a board.

CircuitPython keeps every different name for good. At the 1,271st its table grows by 7.7 KB in one
piece, which a Pico W that has loaded a large game does not have. Lines keep their numbers.
"""

import ast
import re
from collections import Counter
from functools import cache

_PRIVATE = re.compile(rb"\b_[A-Za-z]\w*")


def shortened(sources: dict[str, bytes]) -> dict[str, bytes]:
    """A name is not shortened if another module, a string or an import also has it."""
    uses = Counter(name for source in sources.values() for name in set(_PRIVATE.findall(source)))
    own, bases, homes = {}, {}, dict[str, list[str]]()
    for path, source in sources.items():
        kept, classes, bases[path] = _survey(source)
        own[path] = sorted({name for name in _PRIVATE.findall(source) if uses[name] == 1} - kept)
        for name in classes:
            homes.setdefault(name, []).append(path)

    def first_number(path: str) -> int:
        """Numbers start after those of its base classes, whose attributes share its objects."""
        above = [home for base in bases[path] for home in homes.get(base, []) if home != path]
        return max((first_number(home) + len(own[home]) for home in above), default=0)

    return {path: _rename(sources[path], own[path], first_number(path)) for path in sources}


@cache
def _survey(source: bytes) -> tuple[set[bytes], list[str], list[str]]:
    """The private names in its texts and imports, its classes, and their bases."""
    nodes = list(ast.walk(ast.parse(source)))
    quoted = [
        node for node in nodes if isinstance(node, ast.Constant | ast.Import | ast.ImportFrom)
    ]
    classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
    return (
        set(_PRIVATE.findall(" ".join(map(ast.unparse, quoted)).encode())),
        [node.name for node in classes],
        [ast.unparse(base).rpartition(".")[2] for node in classes for base in node.bases],
    )


def _rename(source: bytes, names: list[bytes], first: int) -> bytes:
    short = {name: b"_%d" % number for number, name in enumerate(names, first)}
    return _PRIVATE.sub(lambda found: short.get(found[0], found[0]), source)
