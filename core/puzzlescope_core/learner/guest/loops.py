"""What the tracer needs to know of a program's loops."""

import ast
from collections.abc import Mapping, Sequence

from puzzlescope_core.learner.guest.values import PLAIN

_COMPREHENSIONS = ast.ListComp, ast.SetComp, ast.DictComp
_MAY_CHANGE_UNSEEN = (
    *(ast.Call, ast.Attribute, ast.Subscript, ast.For, ast.comprehension, ast.With),
    *(ast.Yield, ast.YieldFrom, ast.Await, ast.Import, ast.ImportFrom),
)


def comprehension_lines(tree: ast.Module) -> dict[int, range]:
    """Map each line of a comprehension to all the lines of the outermost one around it."""
    spans = [_lines_of(node) for node in ast.walk(tree) if isinstance(node, _COMPREHENSIONS)]
    return {line: span for span in reversed(spans) for line in span}


class Standstill:
    """Proves a `while` loop endless: it uses only plain values, and comes back to the same ones."""

    def __init__(self, tree: ast.Module) -> None:
        self._loops = [
            (_lines_of(loop), [node.id for node in ast.walk(loop) if isinstance(node, ast.Name)])
            for loop in ast.walk(tree)
            if isinstance(loop, ast.While)
            and not any(isinstance(node, _MAY_CHANGE_UNSEEN) for node in ast.walk(loop))
        ]
        self._seen: set[tuple[int, str]] = set()

    def is_reached(self, lines: Sequence[int], variables: Mapping[str, object]) -> bool:
        """Take the lines that have run since the last look, and the variables as they are now."""
        for span, names in self._loops:
            if min(lines) in span and max(lines) in span:
                values = [variables.get(name, self) for name in names]
                if all(type(value) in PLAIN for value in values):
                    state = lines[-1], repr([hex(v) if type(v) is int else v for v in values])
                    is_repeated = state in self._seen
                    self._seen.add(state)
                    return is_repeated
        self._seen.clear()
        return False


def _lines_of(node: ast.expr | ast.stmt) -> range:
    return range(node.lineno, (node.end_lineno or node.lineno) + 1)


def reassigned_names(tree: ast.Module) -> dict[str, set[str]]:
    """Return for each function the names to which it gives new values."""
    names: dict[str, set[str]] = {}
    for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
        variables = (node for node in ast.walk(function) if isinstance(node, ast.Name))
        stored = {variable.id for variable in variables if isinstance(variable.ctx, ast.Store)}
        names.setdefault(function.name, set()).update(stored)
    return names
