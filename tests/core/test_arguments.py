"""Each public function works, or says what is wrong."""

from itertools import islice

import numpy as np
import pytest

from puzzlescope_core import PuzzleError
from puzzlescope_core.hanoi import Pegs, Puzzle, shortest_path, solve
from puzzlescope_core.tangram import (
    Figure,
    Search,
    count,
    figure_from_json,
    figure_to_json,
    layouts,
)
from puzzlescope_core.tangram.importing import import_figure
from tests.support.tangrams import RECTANGLE, lattice_figure

FIGURE = lattice_figure(RECTANGLE)
PIECE = next(layouts(FIGURE))[0]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: Puzzle(2.5), "discs must be a whole number, not 2.5"),
        (lambda: Puzzle("3"), "discs must be a whole number"),
        (lambda: Puzzle(float("inf")), "discs must be a whole number"),
        (lambda: Puzzle(3, None), "pegs must be a whole number"),
        (lambda: Puzzle(3, rule="round"), "'classic', 'cyclic', 'adjacent'"),
        (lambda: Puzzle(3).read_position(None), "text must be a str"),
        (lambda: Pegs(3), "puzzle must be a Puzzle"),
        (lambda: Pegs(Puzzle(3), (0, -1, 0)), "3 pegs, each from 0 to 2"),
        (lambda: Pegs(Puzzle(3), (0, 0)), "3 pegs, each from 0 to 2"),
        (lambda: Pegs(Puzzle(3), "aaa"), "whole number"),
        (lambda: Pegs(Puzzle(3)).move("a", "c"), "no such peg"),
        (lambda: Pegs(Puzzle(3)).top(3), "no such peg"),
        (lambda: solve(3), "puzzle must be a Puzzle"),
        (lambda: solve(Puzzle(3), "fast"), "'recursive', 'iterative'"),
        (lambda: solve(Puzzle(3)).position_after(1.5), "moves must be a whole number"),
        (lambda: solve(Puzzle(3)).moves(0.5), "after must be a whole number"),
        (lambda: next(solve(Puzzle(3)).steps(None)), "first must be a whole number"),
        (lambda: shortest_path(None, (0,)), "start must be a tuple of pegs"),
        (lambda: count(None), "figure must be a Figure, not None"),
        (lambda: layouts("square"), "figure must be a Figure"),
        (lambda: layouts(FIGURE, "loosest"), "'tightest', 'bottom-left', 'first-cavity'"),
        (lambda: Search(FIGURE, given=(PIECE, PIECE)).start, "fit side by side"),
        (lambda: Search(FIGURE, given=[None]).start, "must be a Placement"),
        (lambda: next(Search(FIGURE).steps(5)), "bookmark must be"),
        (lambda: Figure("x", "korean", FIGURE.parts), "'chinese', 'japanese'"),
        (lambda: Figure("x", FIGURE.pieces, ()), "parts"),
        (lambda: FIGURE.draw(None), "placement must be"),
        (lambda: figure_to_json(None), "figure must be a Figure"),
        (lambda: figure_from_json(None), "text must be"),
        (lambda: import_figure(None), "path must be"),
        (lambda: import_figure("x.wkt", 7), "pieces must be"),
    ],
)
def test_a_wrong_argument_is_named(call, words):
    with pytest.raises(PuzzleError, match=words):
        call()


def test_names_and_other_kinds_of_whole_number_work(tmp_path):
    (tmp_path / "box.wkt").write_text(RECTANGLE)
    assert len(list(layouts(FIGURE, "tightest"))) == 36
    assert count(import_figure(tmp_path / "box.wkt", "japanese").figure).total == 64
    assert solve(Puzzle(np.int64(64))).length == 2**64 - 1
    assert solve(Puzzle(3)).position_after(2.0) == (2, 1, 0)
    assert shortest_path([0, 0], [2, 2]).position_after(3) == (2, 2)


def test_pieces_left_over_make_no_layout():
    figure = Figure("x", "double", FIGURE.parts)
    assert not any(step.layout for step in islice(Search(figure).steps(), 300))
