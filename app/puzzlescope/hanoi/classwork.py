"""What a teacher sets for a class's Hanois, and the words for their commonest mistakes."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QLineEdit

from puzzlescope.common.i18n import tr_noop, trn
from puzzlescope.tab_parts.class_task import ClassTask
from puzzlescope.widgets.captions import caption
from puzzlescope.widgets.controls import label, row, switch
from puzzlescope_core.hanoi.state import HanoiState
from puzzlescope_core.learner.hanoi.class_task import jobs_for, read_sizes
from puzzlescope_core.learner.hanoi.job import HanoiJob
from puzzlescope_core.learner.hanoi.task import Reading
from puzzlescope_core.learner.source import Program
from puzzlescope_core.state import State

EXAMPLE_CALLS = "moves(0)\nmoves(1)\nmoves(5)"


class Options(ClassTask):
    def __init__(self) -> None:
        super().__init__()
        self.sizes = _field(tr_noop("Discs"), "1-6", 56)
        self.target = _field(tr_noop("Ends on"), tr_noop("any peg"), 80)
        self.format = _field(tr_noop("How a move is printed"), tr_noop("worked out"), 2000)
        self.answers = _field(tr_noop("Answers to type, parted by ;"), "{discs}", 110)
        words = tr_noop("A function must call itself")
        self.is_recursive = switch(tr_noop("Recursive"), words)
        self.setLayout(
            row(
                *(label(tr_noop("Discs")), self.sizes, label(tr_noop("Ends on")), self.target),
                *(self.is_recursive, label(tr_noop("Format")), self.format),
                *(label(tr_noop("Input")), self.answers),
            )
        )

    def jobs_for(self, state: State) -> Callable[[Program], HanoiJob]:
        assert isinstance(state, HanoiState)
        sizes = read_sizes(self.sizes.text()) if self.sizes.text().strip() else ()
        answers = [one.strip() for one in self.answers.text().split(";") if one.strip()]
        reading = Reading(self.format.text().strip() or None, answers or None)
        target, is_recursive = self.target.text().strip(), self.is_recursive.isChecked()
        return jobs_for(state.puzzle, sizes, target, is_recursive, reading)

    def many_who_made(self, mistake: str, learners: int) -> str | None:
        match mistake:
            case "first-call":
                return trn(
                    "{n} passes the wrong pegs to the first call",
                    "{n} pass the wrong pegs to the first call",
                    learners,
                )
            case "second-call":
                return trn(
                    "{n} passes the wrong pegs to the second call",
                    "{n} pass the wrong pegs to the second call",
                    learners,
                )
            case "move-pegs":
                return trn(
                    "{n} prints the wrong pegs in the move",
                    "{n} print the wrong pegs in the move",
                    learners,
                )
            case "pegs":
                return trn("{n} mixes the pegs up", "{n} mix the pegs up", learners)
            case "one-call":
                return trn(
                    "{n} makes only one smaller call", "{n} make only one smaller call", learners
                )
            case "order":
                return trn(
                    "{n} has the move outside the two calls",
                    "{n} have the move outside the two calls",
                    learners,
                )
            case "extra-move":
                return trn(
                    "{n} makes a move too many in the base case",
                    "{n} make a move too many in the base case",
                    learners,
                )
            case "missing-move":
                return trn(
                    "{n} leaves out a move in the base case",
                    "{n} leave out a move in the base case",
                    learners,
                )
            case "disc-names":
                return trn("{n} names the wrong disc", "{n} name the wrong disc", learners)
            case "no-int":
                return trn(
                    "{n} takes input() for a number", "{n} take input() for a number", learners
                )
            case "quoted-names":
                return trn(
                    "{n} prints the parameters' names", "{n} print the parameters' names", learners
                )
        return None


def figures_in(_calls: Sequence[str]) -> dict[str, str]:
    return {}


def _field(name: str, placeholder: str, width: int) -> QLineEdit:
    field = caption(QLineEdit(), accessibleName=name, toolTip=name, placeholderText=placeholder)
    field.setMaximumWidth(width)
    return field
