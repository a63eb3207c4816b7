"""Finds small slips in Python that leave a function doing something else than it seems to."""

import ast
import re
from collections.abc import Iterator

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.learner.record import Record
from puzzlescope_core.learner.report import Advice
from puzzlescope_core.learner.runs import Cut, Ending

SLIP = "slip"
"""The kind of mistake that all of these are. The advice names its whole cause."""

_METHODS = "pop", "copy", "areas_add_up", "fits_anywhere", "first_cavity"
_VALUES = "is_full", "corners", "unused", "has_forgotten"
_GIVE_VALUES = "min", "max", "sum", "any", "all", "len"
_CALLS_QUOTED = 3


def slip_in(
    tree: ast.Module, ending: Ending | None = None, values_matter: bool = True
) -> Advice | None:
    """Return the first. Ask only about a program that is known to be wrong.

    Values do not matter where the task is to print.
    """
    parents = {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    calls = [node for node in parents if isinstance(node, ast.Call)]
    used = {ast.unparse(call.func) for call in calls if not isinstance(parents[call], ast.Expr)}
    found = list(_wrong_brackets(parents))
    if ending and ending.line and re.search(r"unhashable type: '(list|set)'", ending.text):
        words = PuzzleError("A set cannot hold a list, which may change. Add frozenset(board).")
        found += [(words, ending.line)] if "found.add" in ast.unparse(tree) else []
    for function in functions:
        if values_matter and function.name in used and not _yields(function):
            found += *_dropped_values(function), *_early_returns(function)
        if ending and ending.cut is Cut.DEPTH and function.name == ending.name:
            found += _open_base_cases(function)
    return next((Advice(words, line, SLIP) for words, line in found), None)


def unchanging_argument(record: Record) -> PuzzleError | None:
    """Quote the first calls of an endless recursion, if one number in them never changes."""
    calls = record.open_calls(len(record) - 1) if len(record) else []
    own = [call for call in calls if record.functions[call] == record.functions[calls[-1]]]
    values = [dict(record.variables(record.first_events[call]) or ()) for call in own[:20]]
    for name, text in values[0].items() if len(values) > _CALLS_QUOTED else ():
        if text.isdecimal() and all(later.get(name) == text for later in values):
            quoted = ", ".join(map(record.call_text, own[:_CALLS_QUOTED]))
            return PuzzleError(
                "In {calls} and so on, {name} never changes.", calls=quoted, name=name
            )
    return None


def _wrong_brackets(parents: dict[ast.AST, ast.AST]) -> Iterator[tuple[PuzzleError, int]]:
    for node, parent in parents.items():
        if not isinstance(node, ast.Attribute) or not isinstance(node.ctx, ast.Load):
            continue
        line, name = node.lineno, ast.unparse(node)
        is_called = isinstance(parent, ast.Call) and parent.func is node
        is_tested = isinstance(parent, ast.Expr | ast.Return | ast.If | ast.UnaryOp | ast.BoolOp)
        if node.attr in _METHODS and is_tested:
            yield (
                PuzzleError(
                    "Line {line} names {name}, but does not call it. Add ().", line=line, name=name
                ),
                line,
            )
        elif node.attr in _VALUES and is_called and name.startswith("space."):
            yield (
                PuzzleError(
                    "On line {line}, {name} is a value. Leave out the ().", line=line, name=name
                ),
                line,
            )


def _dropped_values(function: ast.FunctionDef) -> Iterator[tuple[PuzzleError, int]]:
    """The function's value is used, so each way through it should end in a return."""
    returns = [node for node in ast.walk(function) if isinstance(node, ast.Return)]
    last_return = max((node.lineno for node in returns), default=0)
    for node in (node for node in ast.walk(function) if isinstance(node, ast.Expr)):
        line, text = node.lineno, ast.unparse(node)
        is_last = line > last_return and node.end_lineno == function.end_lineno
        if text in ("print(True)", "print(False)") or (is_last and text.startswith("print(")):
            words = PuzzleError(
                "Line {line} prints a value, so the caller never gets it. "
                "Write return in place of print.",
                line=line,
            )
            yield words, line
        elif is_last and text.partition("(")[0] in _GIVE_VALUES:
            words = PuzzleError(
                "Line {line} works a value out, and drops it. Write return before it.", line=line
            )
            yield words, line


def _early_returns(function: ast.FunctionDef) -> Iterator[tuple[PuzzleError, int]]:
    for loop in (node for node in ast.walk(function) if isinstance(node, ast.For)):
        last = loop.body[-1]
        if isinstance(last, ast.If) and last.orelse and isinstance(last.body[-1], ast.Return):
            last = last.orelse[-1]
        goes_on = any(isinstance(node, ast.Continue) for node in ast.walk(loop))
        if isinstance(last, ast.Return) and not goes_on:
            words = PuzzleError(
                "Line {line} returns in the loop's first round, so no other is tried. "
                "Move it left, out of the loop.",
                line=last.lineno,
            )
            yield words, last.lineno


def _open_base_cases(function: ast.FunctionDef) -> Iterator[tuple[PuzzleError, int]]:
    test, *rest = (function.body[1:] if ast.get_docstring(function) else ()) or function.body
    if isinstance(test, ast.If) and rest and not test.orelse:
        inner = list(ast.walk(test))
        recurs = any(isinstance(node, ast.Name) and node.id == function.name for node in inner)
        if not recurs and not any(isinstance(node, ast.Return) for node in inner):
            words = PuzzleError(
                "The base case on line {line} does not return, so the calls below it are made "
                "all the same.",
                line=test.lineno,
            )
            yield words, test.lineno


def _yields(function: ast.FunctionDef) -> bool:
    return any(isinstance(node, ast.Yield | ast.YieldFrom) for node in ast.walk(function))
