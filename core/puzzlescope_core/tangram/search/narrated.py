"""The narrated search: backtracking, told one placement or removal at a time.

The stack of placed pieces is a chain of immutable nodes, so a step holds the whole board. The
search remembers nothing else, which is why a bookmark of a few numbers can resume it.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from puzzlescope_core.arguments import member, require
from puzzlescope_core.tangram.model.figure import Figure
from puzzlescope_core.tangram.model.pieces import Layout, Placement
from puzzlescope_core.tangram.search.remainder import Remainder, remainder_of
from puzzlescope_core.tangram.search.strategies import Plan, Reason, Strategy, attempts, plan_for


class Action(Enum):
    START = auto()
    PLACE = auto()
    REMOVE = auto()


@dataclass(frozen=True, slots=True, eq=False)
class Node:
    """One board of the search tree, reached by its parent's choice number `choice`."""

    parent: "Node | None"
    choice: int
    placements: Layout
    remainder: Remainder
    plan: Plan

    @property
    def is_layout(self) -> bool:
        return self.plan.reason is Reason.LAYOUT_FOUND

    def path(self) -> list["Node"]:
        """The nodes from the root down to this one."""
        return [*self.parent.path(), self] if self.parent else [self]


class Bookmark(NamedTuple):
    """The few numbers from which a step can be made again."""

    number: int
    action: Action
    choices: tuple[int, ...]
    placed: int
    found: int


class Step(NamedTuple):
    """A node was entered by placing its piece, or left by removing it."""

    number: int
    action: Action
    node: Node
    placed: int
    """Placements so far."""
    found: int
    """Times that the figure has been filled so far."""

    @property
    def backtracks(self) -> int:
        return self.number - self.placed

    @property
    def board(self) -> Node:
        """The node that the search stands at after this step."""
        parent = self.node.parent
        return parent if parent and self.action is Action.REMOVE else self.node

    @property
    def next_choice(self) -> int:
        return self.node.choice + 1 if self.action is Action.REMOVE else 0

    @property
    def layout(self) -> Layout | None:
        """The layout that this step completes, if it does."""
        return self.board.placements if self.board.is_layout else None

    @property
    def must_go_back(self) -> bool:
        """Whether nothing is left to try on the board as it now stands."""
        return self.next_choice == len(self.board.plan.choices)

    @property
    def is_last(self) -> bool:
        return self.board.parent is None and self.must_go_back

    @property
    def open_board(self) -> Node | None:
        """The last board on the way here that still has a choice to try."""
        node, choice = self.board, self.next_choice
        while choice == len(node.plan.choices):
            if node.parent is None:
                return None
            node, choice = node.parent, node.choice + 1
        return node

    @property
    def progress(self) -> float:
        """An estimate from 0 to 1, which takes all branches of a node to be equally large."""
        choices = len(self.board.plan.choices)
        done = self.next_choice / choices if choices else 1.0
        node = self.board
        while node.parent:
            done = (node.choice + done) / len(node.parent.plan.choices)
            node = node.parent
        return done

    def bookmark(self) -> Bookmark:
        choices = tuple(node.choice for node in self.node.path()[1:])
        return Bookmark(self.number, self.action, choices, self.placed, self.found)

    def misfits(self) -> list[Placement]:
        """The tries that were rejected between the step before and this one."""
        parent = self.node.parent
        if parent is None:
            return []
        placing = self.action is Action.PLACE
        node = parent if placing else self.node
        fits = node.plan.choices
        choice = self.node.choice if placing else len(fits)
        tried = attempts(node.plan, node.remainder)
        start = tried.index(fits[choice - 1]) + 1 if choice else 0
        return tried[start : tried.index(fits[choice]) if placing else None]


@dataclass(frozen=True)
class Search:
    """A search of one figure by one strategy, around any pieces that are given as placed."""

    figure: Figure
    strategy: Strategy = Strategy.TIGHTEST
    given: Layout = ()
    area_test: bool | None = None
    """Whether to give up on a cavity whose area cannot be made. By default only tightest does."""

    def __post_init__(self) -> None:
        require("figure", self.figure, Figure)
        require("given", self.given, Iterable, "a tuple of placements")
        object.__setattr__(self, "strategy", member("strategy", self.strategy, Strategy))
        object.__setattr__(self, "given", tuple(self.given))

    @property
    def tests_areas(self) -> bool:
        return self.strategy is Strategy.TIGHTEST if self.area_test is None else self.area_test

    @cached_property
    def start(self) -> Step:
        remainder = remainder_of(self.figure, self.given)
        root = Node(None, 0, self.given, remainder, self._plan(remainder))
        return Step(0, Action.START, root, 0, 1 if root.is_layout else 0)

    def steps(self, bookmark: Bookmark | None = None) -> Iterator[Step]:
        """Every step from the start, or from a bookmarked one, to the end of the search."""
        require("bookmark", bookmark, Bookmark | None, "what a step's bookmark() gave")
        step = self._reopen(bookmark) if bookmark else self.start
        number, _, _, placed, found = step
        while True:
            yield step
            number += 1
            node, choice = step.board, step.next_choice
            if choice < len(node.plan.choices):
                child = self.child(node, choice)
                placed += 1
                if child.is_layout:
                    found += 1
                step = Step(number, Action.PLACE, child, placed, found)
            elif node.parent:
                step = Step(number, Action.REMOVE, node, placed, found)
            else:
                return

    def child(self, node: Node, choice: int) -> Node:
        """Return the board that one of a board's choices leads to."""
        placements = (*node.placements, node.plan.choices[choice])
        assert node.plan.cavity is not None
        in_mind = node.remainder if self.strategy.complete else node.remainder.first_cavity()
        remainder = in_mind.after(node.plan.cavity, placements[-1])
        return Node(node, choice, placements, remainder, self._plan(remainder))

    def _plan(self, remainder: Remainder) -> Plan:
        return plan_for(remainder, self.strategy, self.tests_areas)

    def _reopen(self, bookmark: Bookmark) -> Step:
        node = self.start.node
        for choice in bookmark.choices:
            node = self.child(node, choice)
        return Step(bookmark.number, bookmark.action, node, bookmark.placed, bookmark.found)
