"""What is said of each line of the code."""

from puzzlescope.common.i18n import tr, tr_noop, trn
from puzzlescope.hanoi.script import HanoiScript
from puzzlescope.hanoi.wording import call_text, move_values
from puzzlescope_core.hanoi import Method, Move, Puzzle
from puzzlescope_core.hanoi.recursive import Call, body, length
from puzzlescope_core.hanoi.rules import PEG_NAMES
from puzzlescope_core.hanoi.trace import Line, LineKind

_ITERATION = {
    LineKind.ENTER: tr_noop("The loop needs no recursion: two rules take turns."),
    LineKind.SET_UP: tr_noop(
        "Disc 1 will go round and round the pegs. Which way depends on whether n is odd."
    ),
    LineKind.LOOP: tr_noop("The loop comes to move {move}."),
    LineKind.TEST_TURN: tr_noop("Odd moves belong to disc 1, and even moves to the others."),
    LineKind.SMALLEST: tr_noop("Move {move} is odd, so disc 1 goes one peg on, to {target}."),
    LineKind.OTHER: tr_noop(
        "Move {move} is even. Of the other two pegs, {source} has the smaller top disc."
    ),
    LineKind.LIFT: tr_noop("Disc {disc} is taken from {source}, for {target}."),
}


def line_sentence(script: HanoiScript, line: Line) -> str:
    if script.solution.method is Method.ITERATIVE:
        if not isinstance(line.action, Move):
            return tr("No move is left, so the loop ends.")
        return tr(_ITERATION[line.kind], move=f"{line.done + 1:,}", **move_values(line.action))
    puzzle = script.puzzle
    if isinstance(line.action, Call):
        if line.kind is LineKind.RETURNED:
            return tr("{call} has done its work, and returns.", call=call_text(puzzle, line.action))
        return purpose(puzzle, line.frames[-1].call, line.action, line.done - line.frames[-1].began)
    call = line.frames[-1].call
    pegs = {"source": PEG_NAMES[call.source], "target": PEG_NAMES[call.target]}
    match line.kind:
        case LineKind.ENTER:
            return trn(
                "{call} is called, to take {n} disc from {source} to {target}.",
                "{call} is called, to take a tower of {n} discs from {source} to {target}.",
                call.discs,
                call=call_text(puzzle, call),
                **pegs,
            )
        case LineKind.TEST_BASE if call.discs:
            return tr("n is {n}, not 0, so there is work to do.", n=call.discs)
        case LineKind.TEST_BASE:
            return tr("n is 0: this is the base case.")
        case LineKind.BASE_CASE:
            return tr("With no disc to move, the call returns at once. That ends the descent.")
        case LineKind.TEST_RULE if call.rule.allows(call.source, call.target):
            return tr("{target} is the next peg after {source}, so one move gets there.", **pegs)
        case LineKind.TEST_RULE:
            return tr("{target} is two pegs on from {source}, so the way needs a stop.", **pegs)
    return _parking(line.kind, call)


def purpose(puzzle: Puzzle, caller: Call, call: Call, moves_so_far: int) -> str:
    """Why the caller makes this call, after so many moves of its own."""
    values = {"call": call_text(puzzle, call), "target": PEG_NAMES[call.target]}
    if call.discs == 0:
        return tr("It calls {call}, although there is no smaller disc.", **values)
    if call.smallest > caller.smallest:
        return tr("{call} moves the larger discs, without the peg where the rest wait.", **values)
    if moves_so_far + length(call) == length(caller):
        return tr("{call} is to rebuild the smaller tower on {target}.", **values)
    return tr(
        "To clear the way for disc {disc}, {call} is to put the smaller discs on {target}.",
        disc=call.largest + 1,
        **values,
    )


def _parking(kind: LineKind, call: Call) -> str:
    parked = body(call)[0]
    assert isinstance(parked, Call)
    if kind is LineKind.SPLIT:
        return tr(
            "k is how many discs to park. Every k was tried: {k} needs the fewest moves, {moves}.",
            k=parked.discs,
            moves=f"{length(call):,}",
        )
    if kind is LineKind.PARK:
        return tr(
            "The parked discs will block {via}, so the larger ones must do without it.",
            via=PEG_NAMES[parked.target],
        )
    return trn(
        "{n} disc is left, so it can simply move.",
        "{n} discs are left, which is a smaller task with one peg fewer.",
        call.discs - parked.discs,
    )
