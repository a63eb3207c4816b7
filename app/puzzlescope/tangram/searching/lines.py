"""The lines of `textbook.py` that run between one step and the next, found without running it.

Lines are counted from the function's `def`, which is line 0.
"""

from enum import Enum, auto
from typing import NamedTuple

from puzzlescope_core.tangram import Action, Placement, Search, Step
from puzzlescope_core.tangram.search.narrated import Node
from puzzlescope_core.tangram.search.strategies import Reason


class SearchLineKind(Enum):
    ENTER = auto()
    TEST_FULL = auto()
    TEST_UNUSED = auto()
    NOTE = auto()
    RETURN_FULL = auto()
    TEST_AREAS = auto()
    RETURN_STUCK = auto()
    CHOOSE = auto()
    LOOP = auto()
    PLACE = auto()
    CALL = auto()
    TAKE_BACK = auto()


class Line(NamedTuple):
    kind: SearchLineKind
    node: Node
    """The call that runs it."""
    board: Node
    """What lies on the board meanwhile."""
    choice: int = 0
    """The turn of the loop, which is one too many when it ends."""

    @property
    def piece(self) -> Placement | None:
        in_loop = self.kind in (SearchLineKind.PLACE, SearchLineKind.CALL, SearchLineKind.TAKE_BACK)
        return self.node.plan.choices[self.choice] if in_loop else None


_FULL = SearchLineKind.NOTE, SearchLineKind.RETURN_FULL
_LOOP = (
    SearchLineKind.CHOOSE,
    SearchLineKind.LOOP,
    SearchLineKind.PLACE,
    SearchLineKind.CALL,
    SearchLineKind.TAKE_BACK,
)


def kinds_of(search: Search) -> tuple[SearchLineKind, ...]:
    """The lines of its function, in order."""
    forgetting = () if search.strategy.complete else (SearchLineKind.TEST_UNUSED,)
    pruning = (SearchLineKind.TEST_AREAS, SearchLineKind.RETURN_STUCK) if search.tests_areas else ()
    return SearchLineKind.ENTER, SearchLineKind.TEST_FULL, *forgetting, *_FULL, *pruning, *_LOOP


def line_of(step: Step) -> Line | None:
    """The line that makes the step."""
    if step.node.parent is None:
        return None
    kind = SearchLineKind.PLACE if step.action is Action.PLACE else SearchLineKind.TAKE_BACK
    return Line(kind, step.node.parent, step.board, step.node.choice)


def line_that_finds_out(search: Search, step: Step) -> Line | None:
    """The one that notes the layout which the step completes, or comes upon its dead end."""
    if step.action is not Action.PLACE or not step.must_go_back:
        return None
    lines = _lines_to_choice(search, step.node, 0)
    return next((line for line in lines if line.kind is SearchLineKind.NOTE), lines[-1])


def lines_before(search: Search, step: Step) -> list[Line]:
    node = step.node
    if node.parent is None:
        return []
    if step.action is Action.PLACE:
        return _lines_to_choice(search, node.parent, node.choice)
    return _lines_to_choice(search, node, len(node.plan.choices))


def lines_after(search: Search, last: Step) -> list[Line]:
    return _lines_to_choice(search, last.board, len(last.board.plan.choices))


def _lines_to_choice(search: Search, node: Node, choice: int) -> list[Line]:
    """What a call runs before it makes that choice or, with none left, before it returns."""
    if choice > 0:
        return [Line(SearchLineKind.LOOP, node, node, choice)]
    if not node.remainder.cavities:
        rest = [
            SearchLineKind.TEST_UNUSED,
            *(_FULL if node.is_layout else [SearchLineKind.RETURN_FULL]),
        ]
    elif node.plan.reason is Reason.AREA_CANNOT_BE_MADE:
        rest = [SearchLineKind.TEST_AREAS, SearchLineKind.RETURN_STUCK]
    else:
        rest = [SearchLineKind.TEST_AREAS, SearchLineKind.CHOOSE, SearchLineKind.LOOP]
    kinds = (
        kind
        for kind in (SearchLineKind.ENTER, SearchLineKind.TEST_FULL, *rest)
        if kind in kinds_of(search)
    )
    call = [Line(SearchLineKind.CALL, node.parent, node, node.choice)] if node.parent else []
    return [*call, *(Line(kind, node, node) for kind in kinds)]
