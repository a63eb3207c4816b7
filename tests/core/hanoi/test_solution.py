import random
from collections import deque
from itertools import islice, permutations, product

import pytest

from puzzlescope_core import PuzzleError
from puzzlescope_core.hanoi import (
    IllegalMoveError,
    Method,
    Pegs,
    Puzzle,
    Rule,
    shortest_path,
    solve,
)
from puzzlescope_core.hanoi.paths import Guide, most_discs_guided
from puzzlescope_core.work import finish

FEWEST = {  # OEIS A000225, A007664, A007665, A182058, A005666 and A024023
    (3, Rule.CLASSIC): [2**n - 1 for n in range(1, 12)],
    (4, Rule.CLASSIC): [1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81, 97, 113, 129],
    (5, Rule.CLASSIC): [1, 3, 5, 7, 11, 15, 19, 23, 27, 31, 39, 47, 55, 63, 71],
    (6, Rule.CLASSIC): [1, 3, 5, 7, 9, 13, 17, 21, 25, 29, 33, 37, 41, 45, 49],
    (3, Rule.CYCLIC): [2, 7, 21, 59, 163, 447, 1223, 3343, 9135, 24959],
    (3, Rule.ADJACENT): [3**n - 1 for n in range(1, 9)],
}
variants = pytest.mark.parametrize(("pegs", "rule"), FEWEST)


def replay(solution):
    pegs = Pegs(solution.puzzle, solution.start)
    moves = list(solution.moves())
    assert [pegs.move(move.source, move.target) for move in moves] == moves
    assert len(moves) == solution.length
    return pegs.position


def distances_from(puzzle, start):
    distances, queue = {start: 0}, deque([start])
    while queue:
        position = queue.popleft()
        for source, target in permutations(range(puzzle.pegs), 2):
            try:
                onward = Pegs(puzzle, position).move(source, target).applied_to(position)
            except IllegalMoveError:
                continue
            if onward not in distances:
                distances[onward] = distances[position] + 1
                queue.append(onward)
    return distances


@variants
def test_solutions_are_legal_and_as_short_as_published(pegs, rule):
    for discs, fewest in enumerate(FEWEST[pegs, rule], 1):
        solution = solve(Puzzle(discs, pegs, rule))
        assert solution.length == fewest
        assert replay(solution) == solution.puzzle.goal


@pytest.mark.parametrize("discs", range(1, 10))
def test_both_methods_make_the_same_moves(discs):
    recursive, iterative = (list(solve(Puzzle(discs), method).moves()) for method in Method)
    assert recursive == iterative


@pytest.mark.parametrize(
    "solution",
    [
        *(solve(Puzzle(5 if pegs == 3 else 12, pegs, rule)) for pegs, rule in FEWEST),
        solve(Puzzle(6), Method.ITERATIVE),
        shortest_path((0, 2, 1, 1, 0, 2), (1, 1, 0, 2, 2, 0)),
    ],
)
def test_seeking_equals_playing(solution):
    played = list(solution.steps())
    assert [step.move for step in played[1:]] == list(solution.moves())
    for step in played:
        assert solution.position_after(step.number) == step.position
        assert list(islice(solution.steps(step.number), 3)) == played[step.number :][:3]
        assert next(solution.moves(step.number), None) == next(
            (later.move for later in played[step.number + 1 :]), None
        )


@pytest.mark.parametrize("method", Method)
def test_any_of_the_moves_of_64_discs_matches_the_closed_form(method):
    solution, rng = solve(Puzzle(64), method), random.Random(1)
    assert solution.length == 2**64 - 1
    for k in [1, 2**63, 2**64 - 1, *(rng.randrange(1, 2**64) for _ in range(50))]:
        source, target = ((0, 2, 1)[peg % 3] for peg in (k & k - 1, (k | k - 1) + 1))
        expected = (k & -k).bit_length(), source, target
        assert next(solution.steps(k)).move == next(solution.moves(k - 1)) == expected


@variants
def test_the_last_move_of_64_discs_reaches_the_goal(pegs, rule):
    solution = solve(Puzzle(64, pegs, rule))
    (last,) = solution.steps(solution.length)
    assert last.position == solution.puzzle.goal


def test_the_call_stack_names_the_open_calls():
    stack = next(solve(Puzzle(3)).steps(5)).stack
    assert [(call[:3], line, began) for call, line, began in stack] == [
        ((3, 0, 2), 2, 0),
        ((2, 1, 2), 0, 4),
        ((1, 1, 0), 1, 4),
    ]


@pytest.mark.parametrize(("discs", "total"), list(enumerate([6, 144, 2838, 53160], 1)))
def test_shortest_paths_equal_a_breadth_first_search(discs, total):
    lengths = 0
    for start in product(range(3), repeat=discs):
        for goal, distance in distances_from(Puzzle(discs), start).items():
            path = shortest_path(start, goal)
            assert path.length == distance
            assert replay(path) == path.position_after(distance) == goal
            lengths += distance
    assert lengths == total


def test_the_largest_disc_sometimes_moves_twice():
    path = shortest_path(*map(Puzzle(3).read_position, ["baa", "abb"]))
    assert path.length == 5
    assert [move.disc for move in path.moves()].count(3) == 2


@variants
def test_the_guide_finds_shortest_ways(pegs, rule):
    puzzle, rng = Puzzle(4, pegs, rule), random.Random(2)
    guide = Guide(puzzle)
    finish(guide.survey())
    assert guide.way_from(puzzle.start).length == FEWEST[pegs, rule][3]
    for start in (puzzle.scrambled(rng) for _ in range(3)):
        way = guide.way_from(start)
        assert replay(way) == puzzle.goal
        assert way.length == distances_from(puzzle, start)[puzzle.goal]


def test_limits_of_the_guide():
    assert [most_discs_guided(Puzzle(64, *variant)) for variant in FEWEST] == [64, 8, 7, 6, 9, 9]


@pytest.mark.parametrize(
    ("rule", "source", "target", "reason"),
    [
        (Rule.CLASSIC, 2, 0, "no disc"),
        (Rule.CLASSIC, 0, 1, "Disc 2 cannot rest on the smaller disc 1"),
        (Rule.CLASSIC, 0, 0, "already"),
        (Rule.CLASSIC, 0, 3, "no such peg"),
        (Rule.CYCLIC, 1, 0, "circle"),
        (Rule.ADJACENT, 0, 2, "neighbouring"),
    ],
)
def test_an_illegal_move_is_refused_and_changes_nothing(rule, source, target, reason):
    pegs = Pegs(Puzzle(2, rule=rule), (1, 0))
    with pytest.raises(IllegalMoveError, match=reason):
        pegs.move(source, target)
    assert pegs.position == (1, 0)


@pytest.mark.parametrize("arguments", [(0,), (65,), (3, 2), (3, 7), (3, 4, Rule.CYCLIC)])
def test_a_puzzle_out_of_range_is_refused(arguments):
    with pytest.raises(PuzzleError):
        Puzzle(*arguments)
