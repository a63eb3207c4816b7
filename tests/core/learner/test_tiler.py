from pathlib import Path

import pytest

from puzzlescope.tangram.library.built_in import built_in
from puzzlescope.tangram.program import source_of
from puzzlescope.tangram.searches import method_of
from puzzlescope_core import PuzzleError
from puzzlescope_core.learner.launching import run_and_wait
from puzzlescope_core.learner.source import Program
from puzzlescope_core.learner.tiler.job import TilerJob
from puzzlescope_core.learner.tiler.report import Placements
from puzzlescope_core.learner.tiler.runs import Deed
from puzzlescope_core.tangram import Action, Search, figure_to_json, layouts
from puzzlescope_core.tangram.textbook import Space

TILER = (Path(__file__).parents[2] / "support" / "programs" / "tiler.py").read_text()
DUCK = built_in()["duck"]


def run(source, figure=DUCK):
    return run_and_wait(TilerJob(Program(source), figure_to_json(figure)))


def test_our_own_code_makes_the_steps_of_our_engine():
    report = run(source_of(method_of(Search(DUCK))))
    placements = Placements(DUCK, report.tiling.recipes)
    steps = [
        (
            Action.PLACE if deed == Deed.LAY else Action.REMOVE,
            placements.layout(report.tiling.board(board)),
        )
        for deed, board in zip(report.tiling.deeds, report.tiling.step_boards, strict=True)
        if deed != Deed.NOTE
    ]
    assert steps == [(step.action, step.node.placements) for step in Search(DUCK).steps()][1:]


def test_the_missed_layouts_are_the_rest():
    report = run(
        TILER.replace("    for piece", "    if len(found) == 2:\n        return\n    for piece")
    )
    placements = Placements(DUCK, report.tiling.recipes)
    found = [report.tiling.board(report.tiling.step_boards[step - 1]) for step in report.found]
    assert (report.verdict.outcome, len(found), len(report.missed)) == ("incomplete", 2, 4)
    shown = {frozenset(placements.layout(numbers)) for numbers in (*found, *report.missed)}
    assert shown == set(map(frozenset, layouts(DUCK)))


@pytest.mark.parametrize(
    ("old", "new", "outcome", "words"),
    [
        ("frozenset(board)", "tuple(sorted(board, key=id))", "solved", "all 6"),
        ("frozenset(board)", "frozenset(board[1:])", "wrong", "still empty"),
        ("(board))", "(__import__('copy').deepcopy(board)))", "solved", "all 6"),
        ("frozenset(board)", "len(board)", "wrong", "no layout"),
        ("space.corners[0]", "space.corners", "error", "one of space.corners"),
        ("space.without(piece)", "space.without(board)", "error", "space.fits gives"),
        ("def solve", "def search", "error", "Define a function"),
        ("board.pop()", "board.pop()\n        return", "incomplete", "line 9 is inside the loop"),
        ("space.without(", "space.remove(", "error", "A space has only these: is_full, "),
        ("board.pop()", "board.pop(0)", "wrong", "no layout"),
    ],
)
def test_a_changed_tiler_gets_its_sentence(old, new, outcome, words):
    verdict = run(TILER.replace(old, new)).verdict
    assert verdict.outcome == outcome
    assert words in verdict.message


def test_a_tiler_with_no_board_and_no_recursion_is_followed_by_its_spaces():
    report = run(
        "def solve(space, board, found):\n"
        "    todo = [(space, ())]\n"
        "    while todo:\n"
        "        room, laid = todo.pop()\n"
        "        if room.is_full:\n"
        "            found |= {laid}\n"
        "        else:\n"
        "            fits = min(map(room.fits, room.corners), key=len)\n"
        "            todo += [(room.without(p), (*laid, p)) for p in fits]\n"
    )
    assert (report.verdict.outcome, report.tiling.placements) == ("solved", 131)
    assert report.tiling.deeds.count(Deed.LAY) >= 131


def test_a_space_and_its_corners_print_readably_and_refuse_misuse():
    space = Space.of(DUCK)
    assert repr(space) == "<Space: 1 cavity, 7 pieces unused>"
    assert repr(space.corners[0]).startswith("<corner at (")
    smaller = space.without(piece := space.fits(space.corners[0])[0])
    for misuse in lambda: smaller.without(piece), lambda: smaller.fits(space.corners[0]):
        with pytest.raises(PuzzleError):
            misuse()
