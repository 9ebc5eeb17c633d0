"""Takes out of a source file what the board would read at every start and never use.

It removes comments, docstrings and whatever is only for the type checker. Every line keeps its
number, so a traceback from the board matches the project's own files.
"""

import ast
import io
import tokenize
from functools import cache
from importlib.util import decode_source
from itertools import accumulate


@cache
def strip(source: bytes) -> bytes:
    """Raises SyntaxError or ValueError if `source` is not Python."""
    text = decode_source(source)
    tree = ast.parse(text)
    stripper = _Stripper(_without_comments(text).encode())
    stripper.visit(tree)
    return stripper.result()


def _without_comments(text: str) -> str:
    lines = text.split("\n")
    for token in tokenize.generate_tokens(io.StringIO(text).readline):
        if token.type == tokenize.COMMENT:
            row, column = token.start
            lines[row - 1] = lines[row - 1][:column].rstrip()
    return "\n".join(lines)


def _is_unused(node: ast.AST) -> bool:
    match node:
        case (
            ast.Expr(ast.Constant(str()))
            | ast.AnnAssign(value=None)
            | ast.ImportFrom("__future__")
            | ast.Assign([ast.Name("TYPE_CHECKING")])
            | ast.If(ast.Name("TYPE_CHECKING"), orelse=[])
        ):
            return True
    return False


class _Stripper:
    """Works on UTF-8, which is what `ast` counts columns in."""

    def __init__(self, code: bytes) -> None:
        self._code = code
        self._line_starts = [0, *accumulate(map(len, code.splitlines(keepends=True)))]
        # (start offset, end offset, replacement)
        self._edits: list[tuple[int, int, bytes]] = []

    def result(self) -> bytes:
        code = bytearray(self._code)
        for start, end, replacement in sorted(self._edits, reverse=True):
            code[start:end] = replacement
        return bytes(code)

    def visit(self, node: ast.AST) -> None:
        for field, value in ast.iter_fields(node):
            children = value if isinstance(value, list) else [value]
            for child in children:
                if field in ("annotation", "returns") and child:
                    self._drop_annotation(child, b"->" if field == "returns" else b":")
                elif _is_unused(child):
                    emptied = not isinstance(node, ast.Module) and all(map(_is_unused, children))
                    self._drop_statement(child, needs_pass=emptied and child is children[0])
                elif isinstance(child, ast.Name) and child.id == "TYPE_CHECKING":
                    self._edits.append((*self._span(child), b"False"))
                elif isinstance(child, ast.AST):
                    self.visit(child)

    def _drop_statement(self, statement: ast.stmt, needs_pass: bool) -> None:
        start, end = self._span(statement)
        line_breaks = b"\n" * self._code.count(b"\n", start, end)
        if needs_pass or self._code[end:].lstrip(b" ").startswith(b";"):
            self._edits.append((start, end, b"pass" + line_breaks))
        else:
            self._edits.append((self._before_spaces(start), end, line_breaks))

    def _drop_annotation(self, annotation: ast.expr, mark: bytes) -> None:
        start, end = self._span(annotation)
        mark_at = self._code.rindex(mark, 0, start)
        # Brackets round an annotation are not in its span.
        for _ in range(self._code.count(b"(", mark_at, start)):
            end = self._code.index(b")", end) + 1
        continuations = b" \\\n" * self._code.count(b"\n", mark_at, end)
        self._edits.append((self._before_spaces(mark_at), end, continuations))

    def _span(self, node: ast.stmt | ast.expr) -> tuple[int, int]:
        assert node.end_lineno and node.end_col_offset is not None
        return (
            self._line_starts[node.lineno - 1] + node.col_offset,
            self._line_starts[node.end_lineno - 1] + node.end_col_offset,
        )

    def _before_spaces(self, offset: int) -> int:
        return len(self._code[:offset].rstrip(b" "))
