"""Names the real cause of the commonest mistakes in a tiler."""

import ast

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.learner.advice import functions_in, tree_of
from puzzlescope_core.learner.report import Advice, Outcome, Verdict
from puzzlescope_core.learner.tiler.runs import TilerRun
from puzzlescope_core.tangram.textbook import Space


def tiler_advice(source: str, run: TilerRun, verdict: Verdict) -> Advice | None:
    if run.ending and run.ending.owner.endswith("Space"):
        names = ", ".join(name for name in vars(Space) if name[0] != "_" and name != "of")
        return Advice(PuzzleError("A space has only these: {names}.", names=names), verdict.line)
    if verdict.outcome is Outcome.INCOMPLETE and (line := _return_inside_loop(tree_of(source))):
        words = PuzzleError(
            "The return on line {line} is inside the loop, so only the first piece is ever tried.",
            line=line,
        )
        return Advice(words, line)
    return None


def _return_inside_loop(tree: ast.Module) -> int | None:
    returns = (
        statement.lineno
        for function in functions_in(tree)
        for loop in ast.walk(function)
        if isinstance(loop, ast.For)
        for statement in loop.body
        if isinstance(statement, ast.Return)
    )
    return next(returns, None)
