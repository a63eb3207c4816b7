"""Covers of lattice boards by brute force. It shares no code with the solver.

A cell is its centre, in whole numbers, and a shape is a set of cells.
"""

from collections import Counter
from typing import NamedTuple


class Grid(NamedTuple):
    period: int
    """The step between neighbouring lattice points."""
    turn: tuple
    """The smallest turn that keeps the lattice, as a matrix."""
    turns: int


SQUARES = Grid(2, (0, -1, 1, 0), 4)
QUARTERS = Grid(6, (0, -1, 1, 0), 4)
TRIANGLES = Grid(3, (0, -1, 1, 1), 6)  # the axes are 60° apart


def motions(grid, flips=(False, True)):
    a, b, c, d = grid.turn

    def moved(cell, flip, turns):
        x, y = cell[::-1] if flip else cell
        for _ in range(turns):
            x, y = a * x + b * y, c * x + d * y
        return x, y

    return [
        lambda cells, flip=flip, turns=turns: {moved(cell, flip, turns) for cell in cells}
        for flip in flips
        for turns in range(grid.turns)
    ]


def shifted(cells, across, up):
    return frozenset((x + across, y + up) for x, y in cells)


def ways_to_lie(grid, piece, one_sided):
    """Each moved by whole steps to near the origin, so that equal ones are the same set."""
    images = (motion(piece) for motion in motions(grid, (False,) if one_sided else (False, True)))
    return frozenset(
        shifted(image, *(value % grid.period - value for value in min(image))) for image in images
    )


def covers(grid, board, pieces, one_sided=False):
    """Every way to cover the board with some of the pieces, as a set of shapes."""
    stock = Counter(ways_to_lie(grid, piece, one_sided) for piece in pieces)

    def fill(free):
        if not free:
            yield frozenset()
            return
        x, y = min(free)
        for kind in [kind for kind, left in stock.items() if left]:
            for way in kind:
                across, up = x - min(way)[0], y - min(way)[1]
                laid = shifted(way, across, up)
                if across % grid.period == 0 == up % grid.period and laid <= free:
                    stock[kind] -= 1
                    rests = list(fill(free - laid))
                    stock[kind] += 1
                    yield from (rest | {laid} for rest in rests)

    return list(fill(frozenset(board)))


def counts(grid, board, pieces, one_sided=False):
    """The total, and the number that no symmetry of the board takes to each other."""
    found, symmetries = covers(grid, board, pieces, one_sided), []
    for motion in motions(grid):
        shift = [own - other for own, other in zip(min(board), min(motion(board)), strict=True)]
        if shifted(motion(board), *shift) == board:
            symmetries.append((motion, shift))
    families = {
        frozenset(
            frozenset(shifted(motion(laid), *shift) for laid in cover)
            for motion, shift in symmetries
        )
        for cover in found
    }
    return len(found), len(families)
