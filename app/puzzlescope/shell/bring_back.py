"""File → Bring back: the code, lessons and answers that were replaced, newest first."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QListWidget, QPlainTextEdit, QWidget

from puzzlescope.common.drawer import ANSWERS, LESSON, Replaced
from puzzlescope.common.i18n import language_in_use, tr, tr_noop
from puzzlescope.common.painting import font
from puzzlescope.lessons.wording import score_of, worded
from puzzlescope.shell.tabs import TABS
from puzzlescope.widgets.captions import caption
from puzzlescope.widgets.controls import column, label
from puzzlescope.widgets.dialogs import Dialog, shortened
from puzzlescope_core import PuzzleError
from puzzlescope_core.lessons.answers import Answers
from puzzlescope_core.lessons.files import read_file
from puzzlescope_core.lessons.lesson import Lesson


class BringBackDialog(Dialog):
    def __init__(
        self, parent: QWidget, items: Iterable[Replaced], bring_back: Callable[[Replaced], object]
    ) -> None:
        super().__init__(parent, tr_noop("Bring back"))
        kinds = {tab.key: tr("Code for {puzzle}", puzzle=tr(tab.title)) for tab in TABS}
        kinds |= {LESSON: tr("Lesson"), ANSWERS: tr("Answers")}
        known = (item for item in items if item.kind in kinds)
        self.items = sorted(known, key=lambda item: -item.time)
        self.list = caption(QListWidget(), accessibleName=tr_noop("What was replaced"))
        for item in self.items:
            parts = _when(item), kinds[item.kind], shortened(item.title)
            self.list.addItem(" · ".join(filter(None, parts)))
        self.preview = caption(QPlainTextEdit(readOnly=True), accessibleName=tr_noop("Preview"))
        self.preview.setFont(font(12, fixed=True))
        self.preview.setTabChangesFocus(True)
        accept = self.answer(tr_noop("Bring back"), lambda: bring_back(self._chosen))
        accept.setEnabled(bool(self.items))
        self.list.currentRowChanged.connect(self._show)
        self.list.setCurrentRow(0)
        self.resize(620, 520)
        words = tr_noop("Code, lessons and answers that were replaced are kept here.")
        body = column(label(words, "quiet", wrap=True), self.list, self.preview)
        self.present(body, self.answer(tr_noop("Cancel")), accept)

    def _show(self, row: int) -> None:
        self._chosen = self.items[row]
        self.preview.setPlainText(_preview_of(self._chosen))


def _when(item: Replaced) -> str:
    moment = QDateTime.fromSecsSinceEpoch(round(min(max(item.time, 0), 1e11)))
    return QLocale(language_in_use()).toString(moment, QLocale.FormatType.ShortFormat)


def _preview_of(item: Replaced) -> str:
    with suppress(PuzzleError):
        content = read_file(item.text.encode()) if item.kind in (LESSON, ANSWERS) else None
        if isinstance(content, Lesson):
            stops = enumerate(content.stops, 1)
            return "\n".join(f"{number}. {worded(stop.caption)}" for number, stop in stops)
        if isinstance(content, Answers):
            return "\n\n".join([score_of(content), *content.latest_code.values()])
    return item.text
