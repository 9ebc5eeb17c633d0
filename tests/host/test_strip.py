"""Needs only pytest and the project's source, so that it is easy to run on every Python."""

import ast
import traceback
from pathlib import Path

import pytest

from host_sim.deploy.strip import strip

ROOT = Path(__file__).parents[2]
BOARD_CODE = [
    ROOT / "code.py",
    *sorted(ROOT.glob("game/**/*.py")),
    *sorted(ROOT.glob("hal/**/*.py")),
]


@pytest.mark.parametrize(
    ("source", "stripped"),
    [
        ('"""One.\n\nTwo."""\nx = 1  # why\n# more\n', "\n\n\nx = 1\n\n"),
        ("from __future__ import annotations\nx: int = 1\ny: int\n", "\nx = 1\n\n"),
        ("TYPE_CHECKING = False\nif TYPE_CHECKING:\n    import a\nb()\n", "\n\n\nb()\n"),
        (
            "if TYPE_CHECKING:\n    A = B\nelse:\n    A = 1\n",
            "if False:\n    A = B\nelse:\n    A = 1\n",
        ),
        ("def f(a: int, *b: str, **c: X) -> None:\n    g()\n", "def f(a, *b, **c):\n    g()\n"),
        ('def f():\n    """A.\n    B."""\n', "def f():\n    pass\n\n"),
        ('class A:\n    """A."""\n    x: int\n', "class A:\n    pass\n\n"),
        ("def f(\n    a: int,  # (\n) -> int:\n    g()\n", "def f(\n    a,\n):\n    g()\n"),
        ("def f() -> A[\n    B\n]:\n    g()\n", "def f() \\\n \\\n:\n    g()\n"),
        ("x: (\n    A | B\n) = (1)\n", "x \\\n \\\n = (1)\n"),
        (
            "f = lambda a: a[1:2]\nself.a: dict[str, int] = {1: 2}",
            "f = lambda a: a[1:2]\nself.a = {1: 2}",
        ),
        ('def f(a="é€", b: "ü" = "#"): "ß"  # ö\n', 'def f(a="é€", b = "#"): pass\n'),
        ('TEXT = """a  \n# b: int\n"""\n', 'TEXT = """a  \n# b: int\n"""\n'),
        ("x: int; y = 1\n", "pass; y = 1\n"),
        ("\ufeffx: int = 1  # a\r\ny = 2\r\n", "x = 1\ny = 2\n"),
        ("", ""),
    ],
)
def test_what_goes_and_what_stays(source, stripped):
    assert strip(source.encode()).decode() == stripped
    compile(stripped, "stripped", "exec")


def test_a_traceback_names_the_line_in_the_source():
    source = b'"""A.\nB."""\ndef f(a: int) -> dict[\n  int, int\n]:\n  """C."""\n  1 / a\nf(0)\n'
    with pytest.raises(ZeroDivisionError) as raised:
        exec(strip(source), {})
    assert [frame.lineno for frame in traceback.extract_tb(raised.tb)[1:]] == [8, 7]


class WhatRuns(ast.NodeTransformer):
    """The same job done another way, on the tree."""

    def visit(self, node):
        text = ast.unparse(node) if isinstance(node, ast.stmt) else ""
        if text.startswith(("from __future__", "TYPE_CHECKING =", "if TYPE_CHECKING:")):
            return None
        if text == "pass" or isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            return None
        if isinstance(node, ast.AnnAssign):
            return node.value and ast.Assign([node.target], node.value, lineno=node.lineno)
        node.annotation = node.returns = None
        return self.generic_visit(node)


def what_runs(source):
    tree = WhatRuns().visit(ast.parse(source))
    return ast.dump(tree), [getattr(node, "lineno", 0) for node in ast.walk(tree)]


@pytest.mark.parametrize("path", BOARD_CODE, ids=lambda path: path.relative_to(ROOT).as_posix())
def test_the_firmware_is_the_same_program_on_the_same_lines(path):
    source = path.read_bytes()
    stripped = strip(source)
    compile(stripped, path.name, "exec")
    assert what_runs(stripped) == what_runs(source)
    assert b"if TYPE_CHECKING" not in stripped and strip(stripped) == stripped
