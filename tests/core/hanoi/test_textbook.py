import sys

import pytest

from puzzlescope_core.hanoi import Method, Puzzle, Rule, solve, textbook

PEGS = "abcdef"
FUNCTIONS = {
    Rule.CLASSIC: textbook.hanoi,
    Rule.CYCLIC: textbook.cyclic,
    Rule.ADJACENT: textbook.adjacent,
}


@pytest.fixture
def printed(monkeypatch):
    """Each move that the textbook prints, with the calls that are open at the time."""
    moves = []

    def note(*words):
        frame, calls = sys._getframe(1), []
        while frame.f_code.co_filename == textbook.__file__:
            calls.insert(0, tuple(frame.f_locals[name] for name in ("n", "source", "target")))
            frame = frame.f_back
        moves.append((" ".join(words), calls))

    monkeypatch.setattr(textbook, "print", note, raising=False)
    return moves


def engine(puzzle):
    return [
        (str(step.move), [(c.discs, PEGS[c.source], PEGS[c.target]) for c, *_ in step.stack])
        for step in solve(puzzle).steps(1)
    ]


@pytest.mark.parametrize("discs", [1, 2, 3, 6])
@pytest.mark.parametrize("rule", Rule)
def test_three_pegs_make_the_engines_calls_and_moves(printed, rule, discs):
    FUNCTIONS[rule](discs, "a", "c", "b")
    assert printed == engine(Puzzle(discs, rule=rule))


@pytest.mark.parametrize("discs", [1, 2, 3, 7, 20])
@pytest.mark.parametrize("pegs", [4, 5, 6])
def test_more_pegs_make_the_engines_calls_and_moves(printed, pegs, discs):
    textbook.frame_stewart(discs, "a", PEGS[pegs - 1], set(PEGS[1 : pegs - 1]))
    assert printed == engine(Puzzle(discs, pegs))


@pytest.mark.parametrize("discs", range(1, 9))
def test_iteration_makes_the_engines_moves(capsys, discs):
    textbook.iterative(discs)
    moves = solve(Puzzle(discs), Method.ITERATIVE).moves()
    assert capsys.readouterr().out.splitlines() == list(map(str, moves))
