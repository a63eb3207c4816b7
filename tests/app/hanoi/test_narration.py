import shutil
import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint, QRectF
from PySide6.QtWidgets import QApplication

from puzzlescope.cli import main
from puzzlescope.hanoi.drawing.geometry import StageGeometry
from puzzlescope.hanoi.narration.narrator import HanoiNarrator
from puzzlescope.hanoi.narration.questions import question_before
from puzzlescope.hanoi.narration.recurrence import unrolled
from puzzlescope.hanoi.program import function_of, program
from puzzlescope.hanoi.script import HanoiScript
from puzzlescope.hanoi.wording import call_text, move_text
from puzzlescope.narration.listing import rows_of
from puzzlescope.narration.source import Language
from puzzlescope.playback.script import Moment
from puzzlescope_core.hanoi import Method, Puzzle, shortest_path, solve, textbook
from puzzlescope_core.hanoi.trace import LineKind, variables
from puzzlescope_core.work import finish
from tests.support.tracing import trace

KINDS = {
    "classic": (3, "classic", "recursive"),
    "iterative": (3, "classic", "iterative"),
    "cyclic": (3, "cyclic", "recursive"),
    "adjacent": (3, "adjacent", "recursive"),
    **{f"{pegs}-pegs": (pegs, "classic", "recursive") for pegs in (4, 5, 6)},
}


def script_of(kind, discs):
    pegs, rule, method = KINDS[kind]
    return HanoiScript(solve(Puzzle(discs, pegs, rule), method))


def moments(script):
    for step in script.steps(1):
        yield from (Moment(step, line) for line in script.details(step))
        yield Moment(step)
    yield from (Moment(step, line) for line in script.closing_details(step))


@pytest.mark.parametrize("discs", [1, 2, 5])
@pytest.mark.parametrize("kind", KINDS)
def test_the_lit_lines_and_their_variables_are_those_of_a_real_trace(kind, discs):
    script = script_of(kind, discs + (2 if "pegs" in kind and discs == 5 else 0))
    puzzle, method = script.puzzle, script.solution.method
    call = program(puzzle, method, Language.PYTHON).splitlines()[-1]
    arguments = eval(f"({call.partition('(')[2][:-1]},)")
    function = getattr(textbook, function_of(puzzle, method))
    real = trace(function, *arguments, note=lambda frame: dict(frame.f_locals))
    lines = [
        line for line in map(script.line_at, moments(script)) if line.kind != LineKind.RETURNED
    ]
    assert [(line.number, len(line.frames) or 1) for line in lines] == [event[:2] for event in real]
    for line, (_, _, values) in zip(lines, real, strict=True):
        assert variables(script.solution, line).items() <= values.items()


@pytest.mark.parametrize("kind", KINDS)
def test_every_language_has_the_pythons_lines_and_each_line_a_sentence(qapp, kind):
    narrator = HanoiNarrator(script_of(kind, 4))
    for moment in moments(narrator.script):
        assert "{" not in narrator.sentence(moment)
    python = narrator.listing(moment, Language.PYTHON).lines
    for language in Language:
        rows = rows_of(narrator.listing(moment, language).lines, 2000)
        lines = [row.text for row in rows if row.line is not None]
        assert len(lines) == len(python)
        for own, its in zip(lines, python, strict=True):
            assert ("return" in own) == ("return" in its)
            assert language is Language.PSEUDOCODE or ("print" in own) == ("print" in its)


def test_a_shortest_path_has_lines_only_within_its_calls(qapp):
    narrator = HanoiNarrator(HanoiScript(shortest_path((0, 2, 1, 0), (2, 2, 2, 2))))
    depth = 0
    for moment in moments(narrator.script):
        assert narrator.sentence(moment)
        frames = narrator.script.frames_at(moment)
        assert len(frames) <= depth + 1
        depth = len(frames)
    assert depth == 0


@pytest.mark.parametrize("language", ["python", "c", "java"])
@pytest.mark.parametrize("kind", KINDS)
def test_each_program_prints_the_solvers_moves(kind, language, tmp_path, capsys):
    tool = {"python": sys.executable, "c": "cc", "java": "javac"}[language]
    if not shutil.which(tool):
        pytest.skip(f"{tool} is not installed, so the {language} programs are not run")
    pegs, rule, method = KINDS[kind]
    options = (
        f"hanoi {5 if pegs == 3 else 23} --pegs {pegs} --rule {rule} --method {method}".split()
    )
    assert main(["code", *options, "--language", language]) == 0
    source = tmp_path / f"moves.{language.replace('python', 'py')}"
    source.write_text(capsys.readouterr().out)
    command = {"python": [tool, "-I", "-S", source], "java": ["java", source]}.get(language)
    if language == "c":
        command = [tmp_path / "moves"]
        subprocess.run([tool, "-std=c99", "-Wall", "-Werror", source, "-o", *command], check=True)
    main(options)
    assert subprocess.check_output(command, text=True) == capsys.readouterr().out


def test_copy_gives_the_program_in_the_chosen_language(ui):
    ui.press("C", "C")
    ui.click(ui.tab.watch.code.copy)
    assert QApplication.clipboard().text() == program(Puzzle(4), Method.RECURSIVE, Language.JAVA)


def test_stepping_by_line_goes_from_the_first_call_to_the_last_return(ui):
    watch = ui.tab.watch
    ui.tab.discs.box.setValue(1)
    ui.press("I")
    seen = []
    while not watch.player.at_end:
        ui.press("Right")
        ui.settle()
        seen.append(watch.code.view.listing.running)
    assert seen == [0, 1, 3, 0, 1, 2, 4, 5, 0, 1, 2, None]
    assert ui.sentence.startswith("Done in 1 move")
    ui.press("Left", "Left")
    ui.settle()
    assert (ui.sentence, watch.player.position) == ("n is 0: this is the base case.", 1)


def test_a_call_is_selected_and_stepped_over(ui):
    watch = ui.tab.watch
    ui.click(watch.code.by_line, QPoint(10, 10))
    ui.press(*["Right"] * 3)
    ui.settle()
    ui.press("O")
    ui.settle()
    assert watch.player.position == 8
    stack = watch.views.stack
    ui.click(stack.viewport(), stack.cell(0).center().toPoint())
    listing = watch.code.view.listing
    assert (listing.variables[0], listing.lines[listing.running].strip()[:11]) == (
        ("n", "4"),
        "move disc n",
    )
    assert watch.own_scene().__self__.lit == range(1, 5)
    ui.press("O")
    ui.settle()
    assert watch.player.position == 15


def test_the_tree_follows_the_discs_and_a_click_goes_to_a_call(ui):
    watch = ui.tab.watch
    ui.press("T", *["Right"] * 5)
    ui.settle()
    tree = watch.tree_below
    states = [branch.describe().split(" · ")[1] for branch in tree.branches]
    names = "done", "running", "waiting for an inner call", "not begun"
    assert [states.count(state) for state in names] == [8, 1, 3, 19]
    ui.click(tree, tree.point_of(tree.branches[0].children[1]).toPoint())
    ui.settle()
    assert watch.player.position == 9
    ui.tab.discs.box.setValue(64)
    watch.player.seek(2**63 + 12_345)
    ui.settle()
    assert len(tree.branches) < 200
    assert tree.area.contains(tree.point_of(tree.current))


@pytest.mark.parametrize(
    ("puzzle", "first", "last"),
    [
        (Puzzle(4), "T(4) = 2·T(3) + 1 = 15", "T(0) = 0"),
        (Puzzle(3, rule="adjacent"), "T(3) = 3·T(2) + 2 = 26", "T(0) = 0"),
        (Puzzle(3, rule="cyclic"), "R(3) = 2·R(2) + Q(2) + 2 = 21", "Q(0) = 0"),
        (Puzzle(6, 4), "T₄(6) = 2·T₄(3) + T₃(3) = 17", "T₃(0) = 0"),
    ],
)
def test_the_recurrence_is_unrolled(puzzle, first, last):
    assert (unrolled(puzzle)[0], unrolled(puzzle)[-1]) == (first, last)


def test_changing_the_method_keeps_the_position_and_the_map_takes_the_stage(ui):
    watch = ui.tab.watch
    watch.player.seek(6)
    ui.settle()
    ui.press("S", "M")
    ui.settle()
    assert (watch.script.solution.method, watch.player.position) == (Method.ITERATIVE, 6)
    assert watch.map_on_stage.size() == watch.stage.size()
    assert watch.map_on_stage.here == watch.player.step.position


@pytest.mark.parametrize("discs", [3, 8, 64])
def test_the_pegs_fill_the_stage(discs):
    geometry = StageGeometry(QRectF(0, 0, 880, 500), Puzzle(discs))
    assert geometry.floor - geometry.peg_top > 0.6 * 500


@pytest.mark.parametrize("kind", KINDS)
def test_each_question_has_one_right_answer_which_is_the_solvers(qapp, kind):
    script = script_of(kind, 4)
    for step in script.steps(1):
        question = finish(question_before(script, step))
        (right,) = (answer for answer in question.answers if not answer.objection)
        assert len({answer.text for answer in question.answers}) == len(question.answers) > 1
        if "move" in question.text:
            assert right.text == move_text(step.move)
        else:
            assert any(f"({right.text})" in call_text(script.puzzle, a.call) for a in step.stack)


def test_predict_stops_asks_and_keeps_a_tally(ui):
    watch = ui.tab.watch

    def number_of(right):
        return next(n for n, a in enumerate(quiz.question.answers) if bool(a.objection) != right)

    ui.press("Q", "Space")
    quiz = watch.quiz
    ui.until(lambda: quiz.question)
    assert (watch.player.position, ui.sentence) == (0, quiz.question.text)
    ui.press(str(number_of(right=True) + 1))
    ui.until(lambda: quiz.question)
    assert (watch.player.position, ui.sentence) == (1, "Which move comes next?")
    ui.click(quiz.buttons[number_of(right=False)])
    assert (watch.player.position, ui.sentence) == (1, quiz.wrong.objection)
    assert quiz.tally.text == "Right so far: 1 of 2"
    ui.press("Right")
    ui.settle()
    assert (watch.player.position, quiz.question) == (2, None)
    ui.press("Q", "Space")
    ui.settle()
    assert watch.player.at_end
