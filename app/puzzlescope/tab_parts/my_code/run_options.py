"""The line under the editor that says how the code was run and read, and a dialog to change it."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.widgets.controls import Button, Tools, column, label, row, switch
from puzzlescope.widgets.dialogs import Dialog
from puzzlescope_core.learner.report import Report


class RunOptions(Tools):
    """No file holds these choices, so no lesson or state can make a program trusted."""

    changed = Signal()
    """The user has chosen, and wants the code run that way."""

    def __init__(self) -> None:
        self.is_trusted = False
        self.summary = label(look="quiet", wrap=True)
        self.button = Button(
            self._ask, tr_noop("Options…"), tip=tr_noop("How my code is run and read"), look="flat"
        )
        line = row(self.summary, self.button)
        line.setStretch(0, 1)
        super().__init__(line)

    def forget(self) -> None:
        """Go back to the defaults, since the choices were made for other code."""
        self.is_trusted = False

    def show_report(self, report: Report) -> None:
        trust = [tr("Trusted: it runs with your own rights")] if self.is_trusted else []
        self.summary.setText(" · ".join([*trust, *self.facts_of(report)]))

    def facts_of(self, report: Report) -> Sequence[str]:
        """Return what was supplied to the run, and how it was read."""
        return ()

    def own_fields(self, accept: Button) -> tuple[Sequence[QWidget], Callable[[], None]]:
        """Return a puzzle's own part of the dialog, and a function that takes its values."""
        return (), lambda: None

    def _ask(self) -> None:
        def take() -> None:
            self.is_trusted = trust.isChecked()
            take_own()
            self.changed.emit()

        dialog = Dialog(self.window(), tr_noop("How my code is run and read"))
        dialog.setMinimumWidth(480)
        accept = dialog.answer(tr_noop("Run"), take)
        fields, take_own = self.own_fields(accept)
        risk = tr_noop(
            "It can then use threads and packages, and can also read, change and delete your files."
        )
        trust = switch(tr_noop("Trust this code, and run it with my own rights"), risk)
        trust.setChecked(self.is_trusted)
        body = column(*fields, trust, label(risk, "quiet", wrap=True), gap=4)
        dialog.present(body, dialog.answer(tr_noop("Cancel")), accept)
