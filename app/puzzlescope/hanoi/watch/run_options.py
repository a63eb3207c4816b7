"""Shows and corrects the format, the typed answers and the call of a learner's Hanoi."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QComboBox, QLineEdit, QPlainTextEdit, QWidget

from puzzlescope.common.i18n import explain, tr, tr_noop
from puzzlescope.tab_parts.my_code.run_options import RunOptions
from puzzlescope.widgets.captions import caption
from puzzlescope.widgets.controls import GAP, Button, column, label, panel
from puzzlescope.widgets.dialogs import shortened
from puzzlescope_core import PuzzleError
from puzzlescope_core.learner.hanoi.formats import Format
from puzzlescope_core.learner.hanoi.report import HanoiReport
from puzzlescope_core.learner.hanoi.task import SIZE_GAP, Reading
from puzzlescope_core.learner.report import Report


class HanoiOptions(RunOptions):
    def __init__(self) -> None:
        super().__init__()
        self.reading = Reading()
        """What the user has said. The rest is proposed."""
        self._report = HanoiReport(None)

    def forget(self) -> None:
        super().forget()
        self.reading = Reading()

    def facts_of(self, report: Report) -> Sequence[str]:
        assert isinstance(report, HanoiReport)
        self._report, used, facts = report, report.reading, []

        def with_size(text: str) -> str:
            return shortened(text.replace(SIZE_GAP, str(report.puzzle.discs)))

        if used.format:
            facts.append(tr("Read as “{format}”", format=shortened(used.format)))
        elif report.moves_printed:
            facts.append(tr("Read from its lists"))
        if used.answers:
            facts.append(tr("Typed {answers}", answers=with_size(", ".join(used.answers))))
        if used.call:
            facts.append(tr("Called {call}", call=with_size(used.call)))
        return facts + ([explain(report.untraced)] if report.untraced else [])

    def own_fields(self, accept: Button) -> tuple[Sequence[QWidget], Callable[[], None]]:
        """What was proposed shows in the empty fields, so that it stays a proposal."""
        given, used = self.reading, self._report.reading
        formats, answers, call = (
            QComboBox(editable=True),
            QPlainTextEdit(),
            QLineEdit(given.call or ""),
        )
        formats.addItems([*self._report.rivals, *([used.format] if used.format else [])])
        formats.setEditText(given.format or "")
        formats.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        answers.setPlainText("\n".join(given.answers or ()))
        answers.setTabChangesFocus(True)
        answers.setFixedHeight(4 * answers.fontMetrics().lineSpacing() + GAP)
        typed_format, problem = formats.lineEdit(), label(look="warning", wrap=True)
        assert typed_format
        typed_format.setPlaceholderText(used.format or "Move disc {disc} from {from} to {to}")
        answers.setPlaceholderText("\n".join(used.answers or ()))
        call.setPlaceholderText(used.call or "")
        problem.hide()

        def check(text: str) -> None:
            problem.setText(_fault_of(text.strip()))
            problem.setVisible(bool(problem.text()))
            accept.setEnabled(not problem.text())

        def take() -> None:
            self.reading = Reading(
                formats.currentText().strip() or None,
                answers.toPlainText().splitlines() or None,
                call.text().strip() or None,
            )

        formats.editTextChanged.connect(check)
        return [
            label(
                tr_noop(
                    "What you leave empty is worked out. {discs} stands for the number of discs."
                ),
                "quiet",
                True,
            ),
            _titled(tr_noop("How a move is printed"), formats, problem),
            _titled(tr_noop("Answers to type, one on each line"), answers),
            _titled(tr_noop("A call to make at the end"), call),
        ], take


def _fault_of(text: str) -> str:
    try:
        Format(text or "{from} {to}")
    except PuzzleError as error:
        return explain(error)
    return ""


def _titled(title: str, field: QWidget, *more: QWidget) -> QWidget:
    layout = column(label(title), caption(field, accessibleName=title), *more, gap=4)
    layout.setContentsMargins(0, GAP // 2, 0, GAP // 2)
    return panel(layout)
