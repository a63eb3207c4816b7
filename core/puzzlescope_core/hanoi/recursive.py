"""The recursive method: how the task of moving a sub-tower breaks into smaller tasks."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from puzzlescope_core.hanoi.rules import Move, Position, Rule
from puzzlescope_core.hanoi.textbook import best_split


class Call(NamedTuple):
    """Move the `discs` discs from `smallest` up, as a tower, with the help of the spare pegs."""

    discs: int
    source: int
    target: int
    spares: tuple[int, ...]
    rule: Rule = Rule.CLASSIC
    smallest: int = 1

    @property
    def largest(self) -> int:
        return self.smallest + self.discs - 1

    def top(self, discs: int, source: int, target: int) -> "Call":
        """The call that moves this tower's top discs, among the same pegs."""
        spares = {self.source, self.target, *self.spares} - {source, target}
        return Call(discs, source, target, tuple(sorted(spares)), self.rule, self.smallest)

    def reversed(self) -> "Call":
        return self._replace(source=self.target, target=self.source)

    def applied_to(self, position: Position) -> Position:
        moved = (self.target,) * self.discs
        return (*position[: self.smallest - 1], *moved, *position[self.largest :])


Action = Call | Move
Recipe = Callable[[Call], tuple[Action, ...]]


def direct(call: Call) -> tuple[Action, ...]:
    """Move n − 1 discs aside, move the largest, and move them back on top."""
    n, source, target, spare = call.discs, call.source, call.target, call.spares[0]
    return (
        call.top(n - 1, source, spare),
        Move(call.largest, source, target),
        call.top(n - 1, spare, target),
    )


def detour(call: Call) -> tuple[Action, ...]:
    """The rule forbids the direct move, so the largest disc stops over on the spare peg."""
    n, source, target, spare = call.discs, call.source, call.target, call.spares[0]
    return (
        call.top(n - 1, source, target),
        Move(call.largest, source, spare),
        call.top(n - 1, target, source),
        Move(call.largest, spare, target),
        call.top(n - 1, source, target),
    )


def frame_stewart(call: Call) -> tuple[Action, ...]:
    """Park the top discs on one peg, move the rest without that peg, and fetch them."""
    _, parked = best_split(call.discs, len(call.spares))
    park = call.spares[0]
    return (
        call.top(parked, call.source, park),
        call._replace(
            discs=call.discs - parked, spares=call.spares[1:], smallest=call.smallest + parked
        ),
        call.top(parked, park, call.target),
    )


def recipe(call: Call) -> Recipe:
    if not call.rule.allows(call.source, call.target):
        return detour
    _, parked = best_split(call.discs, len(call.spares))
    return frame_stewart if call.discs - parked > 1 else direct


@cache
def body(call: Call) -> tuple[Action, ...]:
    return recipe(call)(call) if call.discs else ()


@cache
def length(action: Action) -> int:
    """How many moves it makes."""
    if isinstance(action, Move):
        return 1
    if action.rule is Rule.CLASSIC:
        return best_split(action.discs, len(action.spares))[0]
    return sum(map(length, body(action)))
