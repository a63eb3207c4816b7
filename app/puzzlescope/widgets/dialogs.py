"""Questions for the user. None blocks: the answer arrives by a callback, and animation goes on."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QFrame, QLayout, QLineEdit, QScrollArea, QWidget

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.widgets.captions import caption
from puzzlescope.widgets.controls import STRETCH, Button, column, label, panel, row

LONGEST_NAME = 60

_FRAME = QSize(16, 40)  # what a window manager adds
_FOOT = 84  # the margins and the buttons


def room_on_screen(window: QWidget) -> QSize:
    return window.screen().availableSize() - _FRAME


class Dialog(QDialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(400)
        caption(self, windowTitle=title)

    def present(self, body: QWidget | QLayout, *buttons: Button) -> None:
        """The last button is the one that Enter presses."""
        body = body if isinstance(body, QWidget) else panel(body)
        room = room_on_screen(self)
        if body.minimumSizeHint().expandedTo(body.minimumSize()).height() > room.height() - _FOOT:
            body = _scrolling(body)
            self.resize(max(self.minimumWidth(), body.sizeHint().width()), room.height())
        layout = column(body, row(STRETCH, *buttons), gap=16, margin=16)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.setMinimumWidth(min(self.minimumWidth(), room.width()))
        self.setMaximumSize(room)
        buttons[-1].setDefault(True)
        self.open()

    def answer(self, text: str, action: Callable[[], object] = lambda: None) -> Button:
        """A button that closes the dialog and then acts."""

        def press() -> None:
            self.accept()
            action()

        return Button(press, text)


def _scrolling(body: QWidget) -> QWidget:
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setWidget(body)
    return area


def shortened(name: str) -> str:
    """A figure file may hold a name of any length."""
    return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…"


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


def ask_file_to_open(
    parent: QWidget, title: str, filters: list[str], folder: Path, action: Callable[[Path], object]
) -> None:
    dialog = _file_dialog(parent, title, filters, folder)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda path: action(Path(path)))
    dialog.open()


def ask_folder(parent: QWidget, title: str, folder: Path, action: Callable[[Path], object]) -> None:
    dialog = _file_dialog(parent, title, [], folder)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.fileSelected.connect(lambda path: action(Path(path)))
    dialog.open()


def ask_file_to_save(
    parent: QWidget,
    title: str,
    suffixes: list[str],
    proposal: Path,
    action: Callable[[Path], object],
) -> None:
    """The proposal gets the first suffix. No file is replaced without a question by its name."""
    filters = {f"{suffix.upper()} (*.{suffix})": f".{suffix}" for suffix in suffixes}
    proposed = f".{suffixes[0]}"
    dialog = _file_dialog(parent, title, list(filters), proposal.parent)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.selectFile(proposal.name + proposed)

    def take(name: str) -> None:
        # Not every platform's dialog changes the name when another kind of file is chosen.
        path = named = Path(name)
        chosen = filters.get(dialog.selectedNameFilter(), proposed)
        if not named.suffix or (named.suffix == proposed and chosen != proposed):
            path = named.with_suffix(chosen)
        if path != named and path.exists():
            question = tr("{name} exists already. Replace it?", name=path.name)
            confirm(parent, question, tr_noop("Replace"), lambda: action(path))
        else:
            action(path)

    dialog.fileSelected.connect(take)
    dialog.open()


def _file_dialog(parent: QWidget, title: str, filters: list[str], folder: Path) -> QFileDialog:
    dialog = QFileDialog(parent, title, str(folder))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setNameFilters(filters)
    return dialog
