"""The iterative method: two rules, used in turn."""

from collections.abc import Iterator

from puzzlescope_core.hanoi.rules import Move, Pegs, Position, Puzzle


def circle(discs: int) -> tuple[int, int, int]:
    """The smallest disc's round. For an odd count b and c swap roles, so the tower ends on c."""
    return (0, 2, 1) if discs % 2 else (0, 1, 2)


def iterate(puzzle: Puzzle, position: Position, done: int) -> Iterator[Move]:
    """The moves that follow the first `done`, which led to `position`."""
    pegs, round_trip = Pegs(puzzle, position), circle(puzzle.discs)
    smallest_peg = position[0]
    for number in range(done + 1, 2**puzzle.discs):
        if number % 2:  # move the smallest disc one peg on around the circle
            onward = round_trip[(round_trip.index(smallest_peg) + 1) % 3]
            yield pegs.move(smallest_peg, onward)
            smallest_peg = onward
        else:  # make the only legal move between the other two pegs
            one, other = (smallest_peg + 1) % 3, (smallest_peg + 2) % 3
            first, second = pegs.top(one), pegs.top(other)
            if second is None or (first is not None and first < second):
                yield pegs.move(one, other)
            else:
                yield pegs.move(other, one)
