"""The search tree as far as it is known. A node is the span of steps that its piece lay."""

from array import array
from bisect import bisect_left, bisect_right
from typing import TYPE_CHECKING, NamedTuple

from puzzlescope_core.deferred import deferred
from puzzlescope_core.tangram import Action, Placement, Step
from puzzlescope_core.tangram.search.strategies import Reason

if TYPE_CHECKING:
    import numpy as np
else:
    np = deferred("numpy")


MOST_NODES = 120_000

_OPEN = 2**62


class Visit(NamedTuple):
    """A node that has been played."""

    start: int
    end: int
    """Far in the future while its piece still lies."""
    placement: Placement
    reason: Reason


class Tier:
    """The nodes at one depth, in order."""

    def __init__(self) -> None:
        self.starts, self.ends = array("q"), array("q")
        self.kinds = array("I")
        """Each an index into the tree's few different placements with their reasons."""

    def span_at(self, number: int) -> tuple[int, int] | None:
        index = bisect_right(self.starts, number) - 1
        if index >= 0 and number <= self.ends[index]:
            return self.starts[index], self.ends[index]
        return None


class SearchTree:
    def __init__(self, depth: int, most_nodes: int = MOST_NODES) -> None:
        self.levels = [Tier() for _ in range(depth)]
        self.last = 0
        """The furthest step."""
        self.nodes = 0
        self.collapsed_below = 0
        """Finished subtrees of fewer steps than this have been dropped, unless they are recent."""
        self._layout_steps = array("q")
        self._kinds: list[tuple[Placement, Reason]] = []
        self._kind_numbers: dict[tuple[Placement, Reason], int] = {}
        self._most_nodes = most_nodes
        self._depth = 0

    def add(self, step: Step) -> None:
        self.last = step.number
        if step.action is Action.REMOVE:
            self._depth -= 1
            self.levels[self._depth].ends[-1] = step.number
            return
        level = self.levels[self._depth]
        level.starts.append(step.number)
        level.ends.append(_OPEN)
        kind = step.node.placements[-1], step.node.plan.reason
        if self._kind_numbers.setdefault(kind, len(self._kinds)) == len(self._kinds):
            self._kinds.append(kind)
        level.kinds.append(self._kind_numbers[kind])
        self._depth += 1
        self.nodes += 1
        if step.layout:
            self._layout_steps.append(step.number)
        if self.nodes > self._most_nodes:
            self._collapse()

    def visits(self, depth: int, first: int, last: int) -> list[Visit]:
        """The nodes at that depth that began from one step to another."""
        if depth >= len(self.levels):
            return []
        level = self.levels[depth]
        indices = range(bisect_left(level.starts, first), bisect_right(level.starts, last))
        return [
            Visit(level.starts[i], level.ends[i], *self._kinds[level.kinds[i]]) for i in indices
        ]

    def layout_between(self, first: int, end: int) -> int | None:
        """The first step in that span at which a layout was found."""
        index = bisect_left(self._layout_steps, first)
        found = index < len(self._layout_steps) and self._layout_steps[index] < end
        return self._layout_steps[index] if found else None

    def _collapse(self) -> None:
        # In bulk: a Python object for each number would cost a frame, and megabytes that stay.
        def only(column: "array[int]", kept: np.ndarray) -> "array[int]":
            return array(column.typecode, np.array(column)[kept].tobytes())

        shortest = self.collapsed_below = max(8, self.collapsed_below * 3 // 2)
        recent = self.last - self._most_nodes // 10
        for level in self.levels:
            starts, ends = np.array(level.starts), np.array(level.ends)
            kept = (ends - starts >= shortest) | (ends > recent)
            level.starts, level.ends, level.kinds = (
                only(column, kept) for column in (level.starts, level.ends, level.kinds)
            )
        self.nodes = sum(len(level.starts) for level in self.levels)
        # One layout between two ends of nodes is enough to tell which nodes led to any.
        steps = np.array(self._layout_steps)
        columns = (column for level in self.levels for column in (level.starts, level.ends))
        ends_passed = sum(np.searchsorted(column, steps, side="right") for column in columns)
        self._layout_steps = only(self._layout_steps, np.diff(ends_passed, prepend=-1) > 0)
