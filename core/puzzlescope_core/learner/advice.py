"""Names the real cause of a beginner's mistake. Advice never changes a verdict."""

import ast
import re
from collections.abc import Iterator

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.learner.report import Advice
from puzzlescope_core.learner.runs import Cut, Run
from puzzlescope_core.learner.slips import slip_in, unchanging_argument

_ASSIGNING_TEST = re.compile(r"\s*(if|elif|while)\s[^=<>!(]*\(?[^=<>!(]*(?<!:)=(?!=)")


def tree_of(source: str) -> ast.Module:
    """Return an empty one for a program that this Python cannot parse."""
    try:
        return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return ast.Module([], [])


def functions_in(tree: ast.AST) -> Iterator[ast.FunctionDef]:
    return (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))


def general_advice(source: str, run: Run, values_matter: bool = True) -> Advice | None:
    """Look for mistakes that a program for any puzzle can have."""
    if run.ending and run.ending.cut is Cut.SYNTAX:
        return _on_syntax(source.split("\n")[: run.ending.line])
    tree = tree_of(source)
    advice = (None if run.ending else _on_lines_under_return(tree)) or slip_in(
        tree, run.ending, values_matter
    )
    if not advice and run.ending and run.ending.cut is Cut.DEPTH:
        words = unchanging_argument(run.record)
        return Advice(words, run.ending.line) if words else None
    return advice


def _on_syntax(lines: list[str]) -> Advice | None:
    """The last of the lines is the one that Python refuses."""
    if lines and _ASSIGNING_TEST.match(lines[-1]):
        words = PuzzleError("One = gives a name a value. To compare two values, write ==.")
        return Advice(words, len(lines), "syntax")
    *_, before, refused = ["", "", *(line for line in lines if line.strip())]
    if before.split()[:1] == ["return"] and _indent_of(refused) > _indent_of(before):
        return _under_return(len(lines))
    return None


def _on_lines_under_return(tree: ast.Module) -> Advice | None:
    for branch in (node for node in ast.walk(tree) if isinstance(node, ast.If)):
        for statement, following in zip(branch.body, branch.body[1:], strict=False):
            if isinstance(statement, ast.Return):
                return _under_return(following.lineno)
    return None


def _under_return(line: int) -> Advice:
    words = PuzzleError(
        "Line {line} is indented under the return, so it never runs. "
        "Move it, and the lines after it, left to line up with the if.",
        line=line,
    )
    return Advice(words, line, "under-return")


def _indent_of(line: str) -> int:
    return len(line) - len(line.lstrip())
