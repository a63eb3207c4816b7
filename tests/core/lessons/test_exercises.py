import pytest

from puzzlescope.lessons.built_in import read_lesson
from puzzlescope_core.hanoi import Puzzle, solve
from puzzlescope_core.learner.source import Program, language_of
from puzzlescope_core.lessons.exercises import job_for_stop
from puzzlescope_core.tangram import count, figure_from_json
from tests.support.refereeing import confined
from tests.support.solutions import SOLUTIONS, search


def marked(lesson, number, source):
    program = Program(source, language_of(source))
    report = job_for_stop(read_lesson(lesson).stops[number - 1], program).mark(confined, id)
    return report.failure or report


def test_the_kept_results_are_the_solvers():
    stops = read_lesson("returning").stops
    names = {
        "moves": lambda n: solve(Puzzle(n)).length if n else 0,
        "disc": lambda n, k: next(solve(Puzzle(n)).steps(k)).move.disc,
    }
    for task in stops[3].task, stops[6].task:
        known = {**task.examples, **task.inner_results}
        assert known == {call: str(eval(call, names)) for call in known}
    for stop in read_lesson("pruning").stops[2:4]:
        totals = {k: count(figure_from_json(v)).total for k, v in stop.task.figures.items()}
        names = {**totals, "count": int, "exists": bool}
        assert stop.task.examples == {call: str(eval(call, names)) for call in stop.task.examples}


@pytest.mark.parametrize(
    ("lesson", "number", "old", "new", "outcome", "words"),
    [
        ("returning", 1, "return weight", "weight", "wrong", "weight(1) ends at line 4 with no"),
        ("returning", 4, " + 1", "", "wrong", "moves(1) gives 0, but should give 1."),
        ("returning", 4, "2 * moves(n - 1) + 1", "2**n - 1", "off-task", "calls itself"),
        ("returning", 4, "n == 0", "n == 1", "stopped", "The call was moves(0)."),
        ("returning", 4, "def moves", "def move", "error", "Define a function moves"),
        ("returning", 7, "k - middle", "k", "stopped", "k never changes"),
        ("returning", 10, "across(n - 1, target, source)", "pass", "illegal", "Move 4"),
        ("returning", 1, "return weight(n - 1) + n", "print(weight(0))", "wrong", "of print"),
        ("returning", 4, "return 0", "print(0)", "stopped", "line 2 does not return"),
        ("pruning", 3, "is_full", "is_full()", "error", "Leave out the ()"),
        ("pruning", 6, "_up()", "_up", "off-task", "does not call it"),
        ("pruning", 6, "not space", "space", "incomplete", "wrong way round"),
        ("pruning", 6, "not space.areas_add_up()", "False", "off-task", "saves no placement"),
        ("pruning", 7, "frozenset(board)", "board", "error", "Add frozenset(board)"),
        ("pruning", 3, "return 1", "return 0", "wrong", "The deepest wrong call is count(<full"),
        ("pruning", 4, "            return True\n    return False",
         "            return True\n        return False", "wrong", "first round"),
    ],
)  # fmt: skip
def test_a_beginners_mistake_gets_its_cause(lesson, number, old, new, outcome, words):
    verdict = marked(lesson, number, SOLUTIONS[lesson, number].replace(old, new)).verdict
    assert (verdict.outcome, words in verdict.message) == (outcome, True), verdict.message


def test_a_miss_ends_where_the_deepest_wrong_call_returns():
    source = SOLUTIONS["returning", 4].replace("return 2", "return 8 if n == 7 else 2")
    report = marked("returning", 4, source)
    assert report.verdict.message == (
        "moves(10) gives 71, but should give 1023. "
        "The deepest wrong call is moves(7): it gives 8, not 127."
    )
    assert report.record.call_text(report.record.calls[report.last_event]) == "moves(7)"


def test_a_test_that_loses_a_layout_shows_it_on_its_own_figure():
    report = marked("pruning", 6, search(hopeless="len(space.unused) == 1"))
    assert report.verdict.outcome == "incomplete"
    assert len(report.missed[0]) == len(figure_from_json(report.other_figure).pieces.stock)


def test_a_search_is_scored_beside_ours():
    verdict = marked("pruning", 7, SOLUTIONS["pruning", 6]).verdict
    assert verdict.outcome == "off-task"
    assert "in 1,063 placements. To compare: ours takes 1,266" in verdict.message


def test_pasted_moves_and_a_loop_are_no_recursion():
    moves = "".join(f"{'abc'[a]} -> {'abc'[b]}\n" for _, a, b in solve(Puzzle(4)).moves())
    assert marked("recursion", 13, moves).verdict.outcome == "one-tower"
    loop = "for m in range(1, 2 ** int(input())):\n    print((m & m-1) % 3, ((m | m-1) + 1) % 3)"
    assert marked("recursion", 13, loop).verdict.outcome == "off-task"
