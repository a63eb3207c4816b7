"""Predict's questions: which move comes next, or which call."""

from itertools import permutations
from random import Random

from puzzlescope.common.i18n import explain, tr, trn
from puzzlescope.hanoi.narration.line_wording import purpose
from puzzlescope.hanoi.script import HanoiScript
from puzzlescope.hanoi.wording import call_text, move_sentence, move_text
from puzzlescope.narration.question import MOST_ANSWERS, Answer, Question
from puzzlescope.playback.script import Moment
from puzzlescope_core.hanoi import IllegalMoveError, Move, Pegs, shortest_path
from puzzlescope_core.hanoi.recursive import Call
from puzzlescope_core.hanoi.rules import PEG_NAMES
from puzzlescope_core.hanoi.solution import Step
from puzzlescope_core.hanoi.trace import Line, LineKind
from puzzlescope_core.work import Work


def question_before(script: HanoiScript, step: Step) -> Work[Question | None]:
    """About the call, where the step begins with one for a tower, and otherwise about the move."""
    yield
    random = Random(step.number)
    lines = script.details(step)
    calls = (line for line in lines if line.kind is LineKind.CALL)
    line = next((c for c in calls if isinstance(c.action, Call) and c.action.discs), None)
    if line and isinstance(line.action, Call) and line.action.discs > 1:
        return _which_call(script, line, line.action, random)._replace(moment=Moment(step, line))
    return _which_move(script, step, random)


def _which_move(script: HanoiScript, step: Step, random: Random) -> Question:
    puzzle, right = script.puzzle, step.move
    assert right is not None
    before = right.reversed().applied_to(step.position)
    legal, illegal = [], []
    for source, target in permutations(range(puzzle.pegs), 2):
        pegs = Pegs(puzzle, before)
        if (disc := pegs.top(source)) and (move := Move(disc, source, target)) != right:
            try:
                pegs.move(source, target)
                legal.append((move, _why_not(script, step, right, move)))
            except IllegalMoveError as refusal:
                illegal.append((move, explain(refusal)))
    random.shuffle(legal)
    options = sorted([(right, ""), *legal, *illegal][:MOST_ANSWERS])
    return Question(tr("Which move comes next?"), [Answer(move_text(m), why) for m, why in options])


def _why_not(script: HanoiScript, step: Step, right: Move, move: Move) -> str:
    solution, instead = script.solution, move_sentence(script, step, right)
    if script.puzzle.is_classic:
        after = move.applied_to(right.reversed().applied_to(step.position))
        left = shortest_path(after, solution.position_after(solution.length)).length
        if (more := left - (solution.length - step.number)) > 0:
            return trn(
                "That is allowed, but costs {n} move more. {instead}",
                "That is allowed, but costs {n} moves more. {instead}",
                more,
                instead=instead,
            )
    return tr("That is allowed, but the method does otherwise. {instead}", instead=instead)


def _which_call(script: HanoiScript, line: Line, right: Call, random: Random) -> Question:
    puzzle, (caller, began) = script.puzzle, line.frames[-1]
    why = purpose(puzzle, caller, right, line.done - began)
    astray = right.top(right.discs, right.source, right.spares[0])
    elsewhere = right.top(right.discs, right.spares[0], right.target)
    objections = {
        right: "",
        astray: tr("That is the wrong peg to go to. {why}", why=why),
        elsewhere: tr("Those discs are on {peg}. {why}", peg=PEG_NAMES[right.source], why=why),
        right._replace(discs=caller.discs): tr(
            "A call must pass on a smaller task, or it would never end. {why}", why=why
        ),
    }
    answers = [
        Answer(call_text(puzzle, call).partition("(")[2].removesuffix(")"), objection)
        for call, objection in objections.items()
    ]
    random.shuffle(answers)
    text = tr("{call} makes the next call. With which arguments?", call=call_text(puzzle, caller))
    return Question(text, answers)
