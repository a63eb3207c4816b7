"""Exporting from the window: ask for a file and, if need be, a range, and then write it."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QLineEdit, QWidget

from puzzlescope.common.i18n import explain, tr, tr_noop
from puzzlescope.common.whole_numbers import read_number
from puzzlescope.export.pictures import make_painting_types
from puzzlescope.export.spec import ExportSpec, size_of
from puzzlescope.tab.services import Services
from puzzlescope.widgets.captions import caption
from puzzlescope.widgets.controls import column, label, row
from puzzlescope.widgets.dialogs import Dialog, ask_file_to_save
from puzzlescope_core import PuzzleError


def ask_and_export(parent: QWidget, services: Services, spec: ExportSpec) -> None:
    name = re.sub(r"\W+", "-", spec.name).strip("-") or "puzzlescope"

    def take(path: Path) -> None:
        services.folder = path.parent
        export(parent, services, spec, path)

    ask_file_to_save(parent, tr("Export"), list(spec.formats), services.folder / name, take)


def export(parent: QWidget, services: Services, spec: ExportSpec, path: Path) -> None:
    def write(items: range) -> None:
        make_painting_types()
        services.do_file_work(
            path.name,
            tr("Writing {name}…", name=path.name),
            spec.save(path, items),
            lambda _: services.notices.mention(tr("Saved {path}", path=path)),
        )

    try:
        most = spec.format_of(path).most
    except PuzzleError as error:
        services.notices.tell(f"{path.name}: {explain(error)}")
        return
    if spec.asks_range or size_of(spec.items) > most:
        RangeDialog(parent, spec, most, write)
    else:
        write(spec.items)


class RangeDialog(Dialog):
    def __init__(
        self, parent: QWidget, spec: ExportSpec, most: int, write: Callable[[range], None]
    ) -> None:
        super().__init__(parent, tr_noop("Choose a range"))
        items = spec.items
        self._items, self._most = items, most
        last = min(items.stop, items.start + most) - 1
        self.first = caption(QLineEdit(f"{items.start:,}"), accessibleName=tr_noop("From"))
        self.last = caption(QLineEdit(f"{last:,}"), accessibleName=tr_noop("To"))
        advice = label(wrap=True)
        advice.setText(
            tr(
                "Choose up to {most} in a row, from number {first} to number {last}.",
                most=f"{min(most, size_of(items)):,}",
                first=f"{items.start:,}",
                last=f"{items.stop - 1:,}",
            )
        )
        self.export = self.answer(tr_noop("Export"), lambda: write(self._chosen()))
        for field in self.first, self.last:
            field.textChanged.connect(lambda: self.export.setEnabled(bool(self._chosen())))
        fields = row(label(tr_noop("From")), self.first, label(tr_noop("To")), self.last)
        self.present(
            column(label(spec.question, "heading"), advice, fields),
            self.answer(tr_noop("Cancel")),
            self.export,
        )

    def _chosen(self) -> range:
        """Empty unless the fields hold a range that is allowed."""
        try:
            first, last = read_number(self.first.text()), read_number(self.last.text())
        except PuzzleError:
            return range(0)
        allowed = first in self._items and last in self._items and last - first < self._most
        return range(first, last + 1) if allowed else range(0)
