"""Names the real cause of the commonest mistakes in a Tower of Hanoi."""

import ast
import re

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.learner.advice import functions_in, general_advice, tree_of
from puzzlescope_core.learner.hanoi.blame import blame
from puzzlescope_core.learner.hanoi.referee import Attempt, attempt, is_misnamed
from puzzlescope_core.learner.hanoi.runs import HanoiRun
from puzzlescope_core.learner.report import Advice


def hanoi_advice(source: str, run: HanoiRun, played: Attempt | None) -> Advice | None:
    is_right = played is not None and played.is_solved and not run.ending
    advice = None if is_right else general_advice(source, run, values_matter=False)
    advice = advice or text_for_number(run) or _quoted_names(tree_of(source))
    if advice or not played or played.is_solved or not played.puzzle.is_classic:
        return advice
    advice = _one_move_too_many(played)
    if not advice and not run.ending:
        advice = blame(played.actions, run.record)
    if not advice and is_misnamed(played):
        unnamed = [action._replace(disc=None) for action in played.actions]
        if attempt(unnamed, played.puzzle, played.puzzle.discs).is_solved:
            line = run.record.lines[played.actions[len(played.legal)].event]
            return Advice(
                PuzzleError("The pegs of every move are right."), line or None, "disc-names"
            )
    return advice


def text_for_number(run: HanoiRun) -> Advice | None:
    """Find a typed number that is still text where the program reckons with it."""
    ending, record = run.ending, run.record
    if not (ending and ending.name == "TypeError" and run.prompts):
        return None
    values = [text for _, text in record.variables(len(record) - 1) or ()]
    has_digits_as_text = any(re.fullmatch(r"'\d+'", text) for text in values)
    mixes_kinds = re.search(r"'str'.*'int'|'int'.*'str'|'str' object cannot be interp", ending.text)
    if not mixes_kinds or not has_digits_as_text:
        return None
    line = record.lines[run.prompts[0].event]
    words = PuzzleError(
        "On line {line}, input() gives text. Write int(input()) to make it a number.", line=line
    )
    return Advice(words, line, "no-int")


def _quoted_names(tree: ast.Module) -> Advice | None:
    """Find a print that spells its function's parameters out, and uses none of them."""
    for function in functions_in(tree):
        parameters = {argument.arg for argument in function.args.args}
        for node in ast.walk(function):
            match node:
                case ast.Call(ast.Name("print"), arguments):
                    inner = [one for argument in arguments for one in ast.walk(argument)]
                    texts = " ".join(str(n.value) for n in inner if isinstance(n, ast.Constant))
                    used = {one.id for one in inner if isinstance(one, ast.Name)}
                    spelt = [w for w in dict.fromkeys(re.findall(r"\w+", texts)) if w in parameters]
                    if len(spelt) >= 2 > len(used) and used.isdisjoint(spelt):
                        return _in_quotes(node.lineno, *spelt[-2:])
    return None


def _in_quotes(line: int, source: str, target: str) -> Advice:
    words = PuzzleError(
        "On line {line}, {source} and {target} are inside the quotes, so their names are printed, "
        'not their values. Write print({source}, "->", {target}).',
        line=line,
        source=source,
        target=target,
    )
    return Advice(words, line, "quoted-names")


def _one_move_too_many(played: Attempt) -> Advice | None:
    discs = played.puzzle.discs
    is_whole = len(played.legal) == 2**discs - 1
    if not is_whole or attempt(played.actions, played.puzzle).tower_moved != discs + 1:
        return None
    words = PuzzleError(
        "The moves would solve a tower of {more}, not of {discs}. "
        "Does the base case make a move too many?",
        more=discs + 1,
        discs=discs,
    )
    return Advice(words, mistake="extra-move")
