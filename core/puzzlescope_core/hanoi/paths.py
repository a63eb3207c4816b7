"""Shortest ways between positions: by reasoning for the classic puzzle, by search otherwise."""

from collections import deque
from collections.abc import Iterator
from itertools import permutations

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.hanoi.recursive import Action, Call, length
from puzzlescope_core.hanoi.rules import Move, Position, Puzzle, Rule, position_of
from puzzlescope_core.hanoi.solution import Solution
from puzzlescope_core.work import Work

MOST_POSITIONS = 100_000
MOST_DISCS_BY_RULE = 9


def shortest_path(start: Position, goal: Position) -> Solution:
    """A shortest way between two positions of the classic three-peg puzzle."""
    start, goal = position_of("start", start), position_of("goal", goal)
    if len(start) != len(goal) or not {*start, *goal} <= {0, 1, 2}:
        raise PuzzleError("Both positions must have the same discs, on three pegs.")
    puzzle = Puzzle(len(start))
    disc = max((n for n in range(1, puzzle.discs + 1) if start[n - 1] != goal[n - 1]), default=0)
    if not disc:
        return Solution(puzzle, start, ())
    source, target = start[disc - 1], goal[disc - 1]
    spare, above = 3 - source - target, disc - 1
    once = (
        *_gather(start, above, spare),
        Move(disc, source, target),
        *_scatter(goal, above, spare),
    )
    # Moving the largest disc twice can be shorter, when the others start or end conveniently.
    twice = (
        *_gather(start, above, target),
        Move(disc, source, spare),
        Call(above, target, source, (spare,)),
        Move(disc, spare, target),
        *_scatter(goal, above, source),
    )
    return Solution(puzzle, start, min(once, twice, key=lambda way: sum(map(length, way))))


def most_discs_guided(puzzle: Puzzle) -> int:
    """Up to how many discs a guide can find its way under this puzzle's pegs and rule."""
    if puzzle.is_classic:
        return puzzle.discs
    if puzzle.rule is not Rule.CLASSIC:
        return MOST_DISCS_BY_RULE
    return max(discs for discs in range(20) if puzzle.pegs**discs <= MOST_POSITIONS)


class Guide:
    """Knows a shortest way to the goal from every position, once it has surveyed the puzzle."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._next_moves: dict[Position, Move | None] = {}
        self.ready = puzzle.is_classic

    def survey(self) -> Work[None]:
        """A breadth-first search backwards from the goal."""
        next_moves: dict[Position, Move | None] = {self._puzzle.goal: None}
        queue = deque(next_moves)
        while queue:
            position = queue.popleft()
            for move in self._moves_into(position):
                earlier = move.reversed().applied_to(position)
                if earlier not in next_moves:
                    next_moves[earlier] = move
                    queue.append(earlier)
            yield
        self._next_moves, self.ready = next_moves, True

    def way_from(self, start: Position) -> Solution:
        if self._puzzle.is_classic:
            return shortest_path(start, self._puzzle.goal)
        moves, position = [], start
        while move := self._next_moves[position]:
            moves.append(move)
            position = move.applied_to(position)
        return Solution(self._puzzle, start, tuple(moves))

    def _moves_into(self, position: Position) -> Iterator[Move]:
        empty = len(position) + 1
        pegs = range(self._puzzle.pegs)
        tops = [position.index(peg) + 1 if peg in position else empty for peg in pegs]
        for source, target in permutations(pegs, 2):
            if tops[target] < tops[source] and self._puzzle.rule.allows(source, target):
                yield Move(tops[target], source, target)


def _gather(position: Position, discs: int, peg: int) -> tuple[Action, ...]:
    """Stack the smallest `discs` discs on one peg."""
    if discs == 0:
        return ()
    source = position[discs - 1]
    if source == peg:
        return _gather(position, discs - 1, peg)
    spare = 3 - source - peg
    return (
        *_gather(position, discs - 1, spare),
        Move(discs, source, peg),
        Call(discs - 1, spare, peg, (source,)),
    )


def _scatter(position: Position, discs: int, peg: int) -> tuple[Action, ...]:
    return tuple(action.reversed() for action in reversed(_gather(position, discs, peg)))
