"""Finds the line of a recursion that has the wrong pegs.

The line that prints an illegal move is often right, and was only handed the wrong pegs. Which
argument is meant as the source, the target and the spare is unknown, so every way is tried. A line
is named only if, in one of those ways, it is the only line that is wrong.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.learner.hanoi.actions import Action
from puzzlescope_core.learner.record import Record
from puzzlescope_core.learner.report import Advice

_CALLS_SAMPLED = 64
_MOST_ARGUMENTS = 6
_CALL, _MOVE = "c", "m"


class _Deed(NamedTuple):
    kind: str
    line: int
    values: Sequence[str]
    """A call's arguments, or a move's two pegs."""


class _Body(NamedTuple):
    """What one call did itself, in order."""

    arguments: Sequence[str]
    deeds: Sequence[_Deed]


def blame(moves: Sequence[Action], record: Record) -> Advice | None:
    """Name the fault in a run of the classic puzzle that came to its end."""
    bodies = list(_bodies(moves, record))
    orders = {"".join(deed.kind for deed in body.deeds) for body in bodies} - {"", _MOVE}
    if orders in ({_CALL + _MOVE}, {_MOVE + _CALL}):
        words = PuzzleError(
            "Each call makes just one smaller call, but the smaller tower must move twice."
        )
        return Advice(words, mistake="one-call")
    if orders in ({_CALL + _CALL + _MOVE}, {_MOVE + _CALL + _CALL}):
        line = next(deed.line for body in bodies for deed in body.deeds if deed.kind == _MOVE)
        return Advice(
            PuzzleError("A call's own move belongs between its two smaller calls."), line, "order"
        )
    if orders != {_CALL + _MOVE + _CALL} or len(bodies[0].arguments) > _MOST_ARGUMENTS:
        return None
    outermost = bodies[0].arguments
    readings = [
        _wrong_lines(bodies, roles)
        for roles in permutations(range(len(outermost)), 3)
        if len({outermost[role] for role in roles}) == 3
    ]
    has_seen_pegs = {moves[0].source, moves[0].target} <= set(outermost)
    if not has_seen_pegs or not all(readings):
        return None
    match sorted({wrong.pop() for wrong in readings if len(wrong) == 1}):
        case [(line, "move")]:
            words = PuzzleError("The move on line {line} names the wrong pegs.", line=line)
            return Advice(words, line, "move-pegs")
        case [(line, "first")]:
            words = PuzzleError("The first call, on line {line}, passes the wrong pegs.", line=line)
            return Advice(words, line, "first-call")
        case [(line, _)]:
            words = PuzzleError(
                "The second call, on line {line}, passes the wrong pegs.", line=line
            )
            return Advice(words, line, "second-call")
        case [(line, _), (other, _)] if line == other:
            return Advice(PuzzleError("Line {line} has the wrong pegs.", line=line), line, "pegs")
        case [(line, _), (other, _)]:
            words = PuzzleError(
                "Lines {line} and {other} disagree about the pegs.", line=line, other=other
            )
            return Advice(words, mistake="pegs")
    return None


def _wrong_lines(bodies: Sequence[_Body], roles: Sequence[int]) -> set[tuple[int, str]]:
    """Return each with its part, if the arguments in these places are source, target and spare."""
    wrong = set()
    for arguments, deeds in bodies:
        source, target, spare = (arguments[role] for role in roles)
        calls_due = [[source, spare, target], [spare, target, source]]
        for kind, line, values in deeds:
            if kind == _MOVE:
                is_right = list(values) == [source, target]
            else:
                due = calls_due.pop(0)
                is_right = len(values) != len(arguments) or [values[n] for n in roles] == due
            if not is_right:
                wrong.add((line, "move" if kind == _MOVE else "first" if calls_due else "second"))
    return wrong


def _bodies(moves: Sequence[Action], record: Record) -> Iterator[_Body]:
    """Yield the first calls of the recursion that made the first move, outermost first."""
    functions, events = record.functions, [move.event for move in moves]

    def smaller(call: int) -> list[int]:
        return [one for one in record.calls_made_by(call) if functions[one] == functions[call]]

    def moves_within(call: int, first: int, last: int) -> Iterator[_Deed]:
        for move in moves[bisect_left(events, first) : bisect_right(events, last)]:
            yield _Deed(_MOVE, _line_in(record, call, move.event), (move.source, move.target))

    waiting = [call for call in record.open_calls(events[0]) if smaller(call)][:1]
    if waiting and "." in functions[waiting[0]]:
        return  # its lines are in another file
    size = len(record.arguments(waiting[0])) if waiting else 0
    for _ in range(_CALLS_SAMPLED):
        if not waiting or len(record.arguments(call := waiting.pop())) != size:
            return  # the variables of a long run are not all recorded
        deeds: list[_Deed] = []
        event = record.first_events[call]
        for inner in smaller(call):
            begin = record.first_events[inner]
            deeds += moves_within(call, event, begin - 1)
            deeds.append(_Deed(_CALL, _line_in(record, call, begin), _values(record, inner)))
            event = record.last_events[inner] + 1
        deeds += moves_within(call, event, record.last_events[call])
        yield _Body(_values(record, call), deeds)
        waiting += reversed(smaller(call))


def _values(record: Record, call: int) -> list[str]:
    """Its arguments, as they look when they are printed."""
    return [text.strip("'\"").strip() for text in record.arguments(call)]


def _line_in(record: Record, call: int, event: int) -> int:
    """The line at which the call stands, while the event happens in it or in one that it made."""
    open_calls = record.open_calls(event)
    inner = open_calls[open_calls.index(call) + 1 :]
    return record.lines[record.first_events[inner[0]] - 1 if inner else event]
