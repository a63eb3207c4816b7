"""Backtracking as a textbook has it: one plain function for each search.

Each lays a piece on the board, solves what is left, and takes the piece back. They differ in two
ideas: which corner is filled next, and whether an area test prunes boards that cannot be finished.

                     no area test         area test
bottom-left corner   bottom_left          bottom_left_pruned
tightest corner      tightest_unpruned    tightest

space      what is still empty of the figure, with the pieces still unused
cavity     one connected stretch of the space; laying a piece may cut a cavity into several
placement  a piece, turned and put at one spot
board      the placements made so far, as a list
found      the layouts so far: a set, with a frozenset of placements for each

Try this, which counts a square's layouts. `importing.import_figure` gets a figure from a picture.

    from puzzlescope_core.tangram import figure_from_json
    from puzzlescope_core.tangram.textbook import Space, tightest

    figure = figure_from_json(
        '{"format": "puzzlescope-figure", "version": 1, "name": "Square", "pieces": "chinese",'
        ' "parts": [{"angle": 0, "offset": [0, 0],'
        ' "loops": [[[0, 0, 0, 0], [0, 2, 0, 0], [0, 2, 0, 2], [0, 0, 0, 2]]]}]}'
    )
    found = set()
    tightest(Space.of(figure), [], found)
    print(len(found))

The window shows this very code. Its engine, which can pause and resume at any step, is tested to
make the same steps.
"""

from puzzlescope_core.tangram.model.pieces import Placement
from puzzlescope_core.tangram.search.space import Space

__all__ = [
    "Board",
    "Found",
    "Space",
    "bottom_left",
    "bottom_left_pruned",
    "first_cavity",
    "tightest",
    "tightest_unpruned",
]

Board = list[Placement]
Found = set[frozenset[Placement]]


def tightest(space: Space, board: Board, found: Found) -> None:
    """Find every layout, always filling the corner where the fewest pieces fit."""
    if space.is_full:
        found.add(frozenset(board))
        return
    if not space.areas_add_up():
        return
    corner = min(space.corners, key=space.count_fits)
    for piece in space.fits(corner):
        board.append(piece)
        tightest(space.without(piece), board, found)
        board.pop()  # backtrack


def tightest_unpruned(space: Space, board: Board, found: Found) -> None:
    """Like `tightest`, without the area test."""
    if space.is_full:
        found.add(frozenset(board))
        return
    corner = min(space.corners, key=space.count_fits)
    for piece in space.fits(corner):
        board.append(piece)
        tightest_unpruned(space.without(piece), board, found)
        board.pop()  # backtrack


def bottom_left(space: Space, board: Board, found: Found) -> None:
    """Find every layout, always filling the first cavity's bottom-left corner."""
    if space.is_full:
        found.add(frozenset(board))
        return
    corner = space.corners[0]  # the bottom-left one
    for piece in space.fits(corner):
        board.append(piece)
        bottom_left(space.without(piece), board, found)
        board.pop()  # backtrack


def bottom_left_pruned(space: Space, board: Board, found: Found) -> None:
    """Like `bottom_left`, with the area test."""
    if space.is_full:
        found.add(frozenset(board))
        return
    if not space.areas_add_up():
        return
    corner = space.corners[0]  # the bottom-left one
    for piece in space.fits(corner):
        board.append(piece)
        bottom_left_pruned(space.without(piece), board, found)
        board.pop()  # backtrack


def first_cavity(space: Space, board: Board, found: Found) -> None:
    """Try each piece at each corner of the first cavity, and forget all other cavities.

    It can miss layouts: those in which every order of laying the pieces cuts the space in two.
    """
    if space.is_full:
        if not space.has_forgotten:
            found.add(frozenset(board))
        return
    space = space.first_cavity()  # forget the others
    for piece in space.fits_anywhere():
        board.append(piece)
        first_cavity(space.without(piece), board, found)
        board.pop()  # backtrack
