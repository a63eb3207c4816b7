"""The Export dialog: what, which steps, and a preview, before a file's name is asked for."""

from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QWidget

from puzzlescope.common.i18n import explain, tr, tr_noop
from puzzlescope.common.whole_numbers import read_number
from puzzlescope.export.pictures import make_painting_types
from puzzlescope.export.sample import pages_of, sampling
from puzzlescope.export.spec import ExportSpec, size_of
from puzzlescope.playback.solver_thread import Run
from puzzlescope.tab_parts.export_dialogs import ask_and_export
from puzzlescope.tab_parts.mode import Commands, Exports
from puzzlescope.tab_parts.page_preview import Preview
from puzzlescope.tab_parts.services import Services
from puzzlescope.widgets.captions import caption
from puzzlescope.widgets.controls import STRETCH, Button, Choice, column, label, panel, row, switch
from puzzlescope.widgets.dialogs import Dialog, room_on_screen
from puzzlescope_core import PuzzleError


class ExportKind(NamedTuple):
    title: str
    in_name: str
    """What it adds to the file's name."""
    switches: tuple[str, ...] = ()


_SWITCHES = {
    "include/code": tr_noop("With the code"),
    "include/stack": tr_noop("With the stack"),
    "include/sentence": tr_noop("With the sentence"),
    "wide_tree": tr_noop("Tree under the stage"),
    "by_line": tr_noop("Line by line"),
}
"""Commands of the window, so that an export is set up as the window is."""

_SIDE = "include/code", "include/stack"
KINDS = {
    "export_picture": ExportKind(tr_noop("Picture"), "picture", (*_SIDE, "include/sentence")),
    "export_film": ExportKind(tr_noop("Animation"), "animation", (*_SIDE, "by_line")),
    "export_slides": ExportKind(tr_noop("Slides"), "slides", ("wide_tree", "by_line")),
    "export_handout": ExportKind(tr_noop("Handout"), "handout"),
    "export_blank_handout": ExportKind(tr_noop("Blank handout"), "blank-handout"),
    "export_moves": ExportKind(tr_noop("Moves"), "moves"),
    "export_layouts": ExportKind(tr_noop("Layouts"), "layouts"),
    "export_worksheet": ExportKind(tr_noop("Worksheet or workbook"), "worksheet"),
}


class ExportDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        services: Services,
        exports: Exports,
        commands: Commands,
        ticked: set[str],
    ) -> None:
        super().__init__(parent, tr_noop("Export"))
        self._parent, self._services, self._exports = parent, services, exports
        self._commands = commands
        self._run: Run | None = None
        kinds = {name: kind.title for name, kind in KINDS.items() if name in exports}
        self.what = Choice(tr_noop("What to export"), kinds)
        self.what.choose(services.settings.get("export", kinds, self.what.value))
        self.suffix = caption(QComboBox(), accessibleName=tr_noop("Kind of file"))
        self.first = caption(QLineEdit(), accessibleName=tr_noop("From"))
        self.last = caption(QLineEdit(), accessibleName=tr_noop("To"))
        self._question, self._advice = label(wrap=True), label(look="quiet", wrap=True)
        fields = row(label(tr_noop("From")), self.first, label(tr_noop("To")), self.last)
        self._range = panel(column(self._question, fields, self._advice, gap=4))
        self.switches = {name: self._switch(name, name in ticked) for name in _SWITCHES}
        self.workbook = self.answer(tr_noop("Make a workbook…"), lambda: commands["workbook"]())
        self.preview, self._extent = Preview(), label(look="quiet")
        self.export: Button = self.answer(tr_noop("Export…"), self._ask_for_file)

        choices = self._range, *self.switches.values(), self.workbook
        options = panel(column(self.what, self.suffix, *choices, STRETCH))
        body = row(options, column(self.preview, self._extent, gap=0), gap=16)
        body.setStretch(0, 1)
        body.setStretch(1, 2)
        self._body = panel(body)
        self._take_kind()
        self.what.chosen.connect(self._take_kind)
        self.suffix.currentIndexChanged.connect(self._fit_range)
        for field in self.first, self.last:
            field.textChanged.connect(self._show_choice)
        self.finished.connect(lambda: services.files.cancel(self._run))
        self.resize((parent.window().size() * 0.8).boundedTo(room_on_screen(self)))
        self.present(self._body, self.answer(tr_noop("Cancel")), self.export)
        self.what.setFocus()

    @property
    def chosen(self) -> range:
        """Empty unless the fields hold a range that is allowed."""
        items = self._spec.items
        if not self._spec.question:
            return items
        try:
            first, last = read_number(self.first.text()), read_number(self.last.text())
        except PuzzleError:
            return range(0)
        is_allowed = first in items and last in items and last - first < self._most
        return range(first, last + 1) if is_allowed else range(0)

    @property
    def _suffix(self) -> str:
        return self.suffix.currentText().lower()

    @property
    def _most(self) -> int:
        return self._spec.formats[self._suffix].most

    def _switch(self, name: str, is_on: bool) -> QCheckBox:
        box = switch(_SWITCHES[name], _SWITCHES[name])
        box.setChecked(is_on)
        box.toggled.connect(partial(self._toggle, name))
        return box

    def _toggle(self, name: str, _on: bool) -> None:
        self._commands[name]()
        self._spec = self._exports[self.what.value]()
        self._fit_range()

    def _take_kind(self) -> None:
        name = self.what.value
        self._services.settings.set("export", name)
        self._spec = self._exports[name]()
        self.suffix.blockSignals(True)
        self.suffix.clear()
        self.suffix.addItems([suffix.upper() for suffix in self._spec.formats])
        self.suffix.blockSignals(False)
        self.suffix.setVisible(self.suffix.count() > 1)
        for command, box in self.switches.items():
            box.setVisible(command in KINDS[name].switches and command in self._commands)
        self.workbook.setVisible(name == "export_worksheet" and "workbook" in self._commands)
        self._range.setVisible(bool(self._spec.question))
        self._question.setText(tr(self._spec.question))
        self._fit_range()

    def _fit_range(self) -> None:
        """One that was typed stays, as long as it is allowed."""
        items, fields = self._spec.items, (self.first, self.last)
        if not items:  # the steps have gone since the dialog opened
            self._advice.setText(tr("There is nothing to export now."))
            for field in fields:
                field.clear()
            self._show_choice()
            return
        self._advice.setText(
            tr(
                "Choose up to {most} in a row, from number {first} to number {last}.",
                most=f"{min(self._most, size_of(items)):,}",
                first=f"{items.start:,}",
                last=f"{items.stop - 1:,}",
            )
        )
        if not (self.chosen and any(field.isModified() for field in fields)):
            for field, number in zip(fields, (items[0], items[: self._most][-1]), strict=True):
                field.blockSignals(True)
                field.setText(f"{number:,}")
                field.blockSignals(False)
        self._show_choice()

    def _show_choice(self) -> None:
        files, chosen, show = self._services.files, self.chosen, self.preview.show_pages
        files.cancel(self._run)
        self.export.setEnabled(bool(chosen))
        is_partial = size_of(chosen) > self._spec.formats[self._suffix].sample
        self._extent.setText(tr("The preview shows only the beginning.") if is_partial else "")
        show([], tr("Making the preview…") if chosen else self._advice.text())
        if chosen:
            make_painting_types()
            self._run = files.submit(
                sampling(self._spec, self._suffix, chosen),
                on_done=lambda sample: show(pages_of(sample)),
                on_error=lambda error: show([], explain(error)),
                owner=self,
            )

    def _ask_for_file(self) -> None:
        spec, chosen = self._spec, self.chosen
        name = f"{spec.name}-{KINDS[self.what.value].in_name}"
        if chosen != spec.items:
            name += f"-{chosen[0]}-to-{chosen[-1]}"
        formats = {self._suffix: spec.formats[self._suffix], **spec.formats}
        ask_and_export(self._parent, self._services, ExportSpec(name, formats, chosen))
