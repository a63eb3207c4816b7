"""Questions for the user. None blocks: the answer arrives by a callback, and animation goes on."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QLayout, QLineEdit, QWidget

from puzzlescope.common.i18n import tr_noop
from puzzlescope.widgets.captions import caption
from puzzlescope.widgets.controls import STRETCH, Button, column, label, row

LONGEST_NAME = 60


class Dialog(QDialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(400)
        caption(self, windowTitle=title)

    def present(self, body: QWidget | QLayout, *buttons: Button) -> None:
        """The last button is the one that Enter presses."""
        self.setLayout(column(body, row(STRETCH, *buttons), gap=16, margin=16))
        buttons[-1].setDefault(True)
        self.open()

    def answer(self, text: str, action: Callable[[], object] = lambda: None) -> Button:
        """A button that closes the dialog and then acts."""

        def press() -> None:
            self.accept()
            action()

        return Button(press, text)


def confirm(parent: QWidget, question: str, verb: str, action: Callable[[], object]) -> None:
    """Ask before something is lost. Enter gives the safe answer."""
    dialog = Dialog(parent, "Puzzlescope")
    text = label(wrap=True)
    text.setText(question)
    dialog.present(text, dialog.answer(verb, action), dialog.answer(tr_noop("Cancel")))


def name_field(name: str) -> QLineEdit:
    field = QLineEdit(name, maxLength=LONGEST_NAME)
    field.selectAll()
    return caption(field, accessibleName=tr_noop("Name"), placeholderText=tr_noop("Name"))


def ask_name(parent: QWidget, title: str, name: str, action: Callable[[str], object]) -> None:
    dialog, field = Dialog(parent, title), name_field(name)
    save = dialog.answer(tr_noop("Save"), lambda: action(field.text().strip()))
    save.setEnabled(bool(name))
    field.textChanged.connect(lambda text: save.setEnabled(bool(text.strip())))
    dialog.present(field, dialog.answer(tr_noop("Cancel")), save)
    field.setFocus()


def ask_file(
    parent: QWidget,
    title: str,
    filters: dict[str, str],
    action: Callable[[Path], object],
    folder: Path,
    name: str = "",
) -> None:
    """Ask for a file to open or, given a name, to save. Filters map their texts to suffixes."""
    dialog = QFileDialog(parent, title, str(folder))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setNameFilters(list(filters))
    if name:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(next(iter(filters.values())))
        dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(filters[chosen]))
        dialog.selectFile(name)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda path: action(Path(path)))
    dialog.open()
