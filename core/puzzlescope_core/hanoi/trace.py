"""The lines of `textbook.py` that run between one move and the next, found without running it.

Lines are counted from the function's `def`, which is line 0.
"""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import chain, takewhile
from typing import NamedTuple

from puzzlescope_core.hanoi.iterative import circle
from puzzlescope_core.hanoi.recursive import Action, Call, body, direct, length, recipe
from puzzlescope_core.hanoi.rules import PEG_NAMES, Move, Puzzle, Rule
from puzzlescope_core.hanoi.solution import Method, Solution, Stack, Step


class LineKind(Enum):
    ENTER = auto()
    TEST_BASE = auto()
    BASE_CASE = auto()
    TEST_RULE = auto()
    SPLIT = auto()
    PARK = auto()
    TEST_REST = auto()
    CALL = auto()
    MOVE = auto()
    RETURNED = auto()
    """Not a new line: a call has ended, and its caller's line is done."""
    SET_UP = auto()
    LOOP = auto()
    TEST_TURN = auto()
    SMALLEST = auto()
    OTHER = auto()
    LIFT = auto()


class Frame(NamedTuple):
    """An open call, and how many moves came before it."""

    call: Call
    began: int


class Line(NamedTuple):
    kind: LineKind
    number: int | None
    """None once the outermost call has returned."""
    done: int
    """Moves made before it."""
    frames: tuple[Frame, ...] = ()
    action: Action | None = None
    """The call or move that it makes, or the call that has returned."""


_Route = tuple[tuple[int, LineKind], ...]
"""The lines that one call runs. Those of kind CALL or MOVE make its body's actions, in order."""

_K = LineKind
_OPENING: _Route = (0, _K.ENTER), (1, _K.TEST_BASE)
_DIRECT, _DETOUR = (_K.CALL, _K.MOVE, _K.CALL), (_K.CALL, _K.MOVE, _K.CALL, _K.MOVE, _K.CALL)


def line_of(solution: Solution, step: Step) -> Line | None:
    """The line that prints the step's move, if the textbook makes that move."""
    if step.move and solution.method is Method.ITERATIVE:
        return Line(_K.MOVE, 12, step.number - 1, (), step.move)
    if not step.stack:
        return None
    call, action, _ = step.stack[-1]
    number, _ = _route(solution.puzzle, call)[_place_of(solution.puzzle, call, action)]
    return Line(_K.MOVE, number, step.number - 1, _frames(step.stack), step.move)


def lines_before(solution: Solution, step: Step) -> list[Line]:
    """Those that run after the move before, up to this step's own."""
    if step.move is None:
        return []
    if solution.method is Method.ITERATIVE:
        return list(_iteration(solution.puzzle, step.number, step.move))
    lines = _resumed(solution.puzzle, next(solution.steps(step.number - 1)))
    if step.stack:  # a shortest path has several outermost calls
        call, _, began = step.stack[0]
        lines = chain(lines, _run(solution.puzzle, (Frame(call, began),), 0, began))
    return list(takewhile(lambda line: line.kind is not _K.MOVE, lines))


def lines_after(solution: Solution, last: Step) -> list[Line]:
    if solution.method is Method.ITERATIVE:
        return [Line(_K.LOOP, 3, last.number), Line(_K.RETURNED, None, last.number)]
    return list(_resumed(solution.puzzle, last))


def waiting_line(solution: Solution, line: Line, depth: int) -> Line:
    """The line at which the call at that depth stands, while `line` runs further in."""
    if depth == len(line.frames) - 1:
        return line
    frames, (inner, began) = line.frames[: depth + 1], line.frames[depth + 1]
    call, done = frames[-1]
    for action, made in enumerate(body(call)):
        if (made, done) == (inner, began):
            number, _ = _route(solution.puzzle, call)[_place_of(solution.puzzle, call, action)]
            return Line(_K.CALL, number, done, frames, inner)
        done += length(made)
    raise AssertionError("each open call was made by the one before it")


def variables(solution: Solution, line: Line) -> dict[str, object]:
    """As they stand when the line begins, without those that it is about to replace."""
    if line.number is None:
        return {}
    if solution.method is Method.ITERATIVE:
        return _variables_of_iteration(solution.puzzle, line.number, line.done + 1, line.action)
    call = line.frames[-1].call
    source, target, via = (PEG_NAMES[peg] for peg in (call.source, call.target, call.spares[0]))
    values: dict[str, object] = {"n": call.discs, "source": source, "target": target}
    if solution.puzzle.pegs == 3:
        return values | {"via": via}
    spares = {PEG_NAMES[peg] for peg in call.spares}
    parking = body(call)[0] if call.discs else None
    own = (
        {"k": parking.discs, "via": via, "rest": spares - {via}}
        if isinstance(parking, Call)
        else {}
    )
    return values | {"spares": spares} | dict(list(own.items())[: max(line.number - 3, 0)])


def _route(puzzle: Puzzle, call: Call) -> _Route:
    if call.discs == 0:
        return *_OPENING, (2, _K.BASE_CASE)
    is_direct = recipe(call) is direct
    if puzzle.pegs > 3:
        parking = (3, _K.SPLIT), (4, _K.PARK), (5, _K.PARK), (6, _K.CALL), (7, _K.TEST_REST)
        return *_OPENING, *parking, (8, _K.MOVE) if is_direct else (10, _K.CALL), (11, _K.CALL)
    kinds = _DIRECT if is_direct else _DETOUR
    if puzzle.rule is Rule.CYCLIC:
        return *_OPENING, (3, _K.TEST_RULE), *enumerate(kinds, 4 if is_direct else 8)
    return *_OPENING, *enumerate(kinds, 3)


def _place_of(puzzle: Puzzle, call: Call, action: int) -> int:
    """Where in the call's route that action of its body is made."""
    route = _route(puzzle, call)
    return [place for place, (_, kind) in enumerate(route) if kind in (_K.CALL, _K.MOVE)][action]


def _frames(stack: Stack) -> tuple[Frame, ...]:
    return tuple(Frame(call, began) for call, _, began in stack)


def _run(puzzle: Puzzle, frames: tuple[Frame, ...], place: int, done: int) -> Iterator[Line]:
    """The innermost call, from that place in its route to its end."""
    call = frames[-1].call
    actions = iter(body(call))
    for index, (number, kind) in enumerate(_route(puzzle, call)):
        action = next(actions) if kind in (_K.CALL, _K.MOVE) else None
        if index >= place:
            yield Line(kind, number, done, frames, action)
            if isinstance(action, Call):
                yield from _run(puzzle, (*frames, Frame(action, done)), 0, done)
                if action.discs:
                    yield Line(_K.RETURNED, number, done + length(action), frames, action)
            done += length(action) if action else 0


def _resumed(puzzle: Puzzle, step: Step) -> Iterator[Line]:
    """All that the open calls run after the step's move."""
    frames, inner = _frames(step.stack), None
    for depth, (call, action, _) in reversed(list(enumerate(step.stack, 1))):
        place = _place_of(puzzle, call, action)
        if inner:
            number, _ = _route(puzzle, call)[place]
            yield Line(_K.RETURNED, number, step.number, frames[:depth], inner)
        yield from _run(puzzle, frames[:depth], place + 1, step.number)
        inner = call
    if inner:
        yield Line(_K.RETURNED, None, step.number, (), inner)


def _iteration(puzzle: Puzzle, number: int, move: Move) -> Iterator[Line]:
    route: _Route = ((0, _K.ENTER), (1, _K.SET_UP), (2, _K.SET_UP)) if number == 1 else ()
    route += (3, _K.LOOP), (4, _K.TEST_TURN)
    if number % 2:
        route += (5, _K.SMALLEST), (6, _K.SMALLEST)
    else:
        _, ahead, _ = _round_after(puzzle, number // 2)
        route += (7, _K.OTHER), (8 if move.source == ahead else 10, _K.OTHER)
    return (Line(kind, line, number - 1, (), move) for line, kind in (*route, (11, _K.LIFT)))


def _round_after(puzzle: Puzzle, moves_of_the_smallest: int) -> tuple[int, ...]:
    pegs, turns = circle(puzzle.discs), moves_of_the_smallest % 3
    return pegs[turns:] + pegs[:turns]


def _variables_of_iteration(
    puzzle: Puzzle, line: int, number: int, move: Action | None
) -> dict[str, object]:
    values: dict[str, object] = {"n": puzzle.discs}
    if line > 3:
        values["move"] = number
    if line > 2:
        pegs = _round_after(puzzle, (number + 1) // 2 if line > 6 else number // 2)
        values |= zip(("here", "ahead", "behind"), (PEG_NAMES[peg] for peg in pegs), strict=True)
    if move and line in (6, 11, 12):
        values |= {"source": PEG_NAMES[move.source], "target": PEG_NAMES[move.target]}
    return values
