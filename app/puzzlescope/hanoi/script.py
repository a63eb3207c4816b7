"""A Hanoi solution as the player sees it, with calls and returns as its details."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzlescope.playback.script import Moment, Script
from puzzlescope_core.hanoi import Method, Rule, Solution, solve
from puzzlescope_core.hanoi.for_app import Activation, Call, Stack, Step

HEADER = -1
"""The running line of a call that has only just been made."""


class CallEvent(NamedTuple):
    call: Call
    returning: bool
    stack: Stack
    """As it stands after the event."""


HanoiMoment = Moment[Step, CallEvent]


class HanoiScript(Script[Step, CallEvent]):
    def __init__(self, solution: Solution) -> None:
        self.solution = solution
        self.start = next(solution.steps())
        self.length = solution.length
        self.is_whole_tower = solution == solve(solution.puzzle, solution.method)

    @property
    def beats_a_move(self) -> float:
        """Roughly, with calls and returns: each call makes one move, or on a detour two."""
        if self.solution.method is Method.ITERATIVE:
            return 1
        return 3 if self.solution.puzzle.rule is Rule.CLASSIC else 2

    def steps(self, first: int) -> Iterator[Step]:
        return self.solution.steps(first)

    def details(self, step: Step) -> Sequence[CallEvent]:
        if step.number == 0:
            return ()
        before, after = next(self.steps(step.number - 1)).stack, step.stack
        shared = sum(
            (old.call, old.began) == (new.call, new.began)
            for old, new in zip(before, after, strict=False)
        )
        returns = [
            CallEvent(before[depth].call, True, before[:depth])
            for depth in reversed(range(shared, len(before)))
        ]
        calls = [
            CallEvent(call, False, (*after[:depth], Activation(call, HEADER, began)))
            for depth, (call, _, began) in enumerate(after)
            if depth >= shared
        ]
        return returns + calls


def stack_at(moment: HanoiMoment) -> Stack:
    return moment.detail.stack if moment.detail else moment.step.stack
