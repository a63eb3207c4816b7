"""The editor: numbered lines, colours, indenting, and the lines that run or went wrong."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QEvent, QMimeData, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextCursor,
    QTextFormat,
)
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit, QWidget

from puzzlescope.common.i18n import tr_noop
from puzzlescope.common.painting import (
    FIXED_FAMILIES,
    LEFT,
    RIGHT,
    draw_line_of_text,
    fill_rounded,
    font,
    translucent,
)
from puzzlescope.common.theme import current_theme, text_zoom
from puzzlescope.tab_parts.my_code import indenting
from puzzlescope.tab_parts.my_code.colouring import Colouring
from puzzlescope.widgets.captions import caption

_SIZE = 13
_MARGIN = 6
_KEY = Qt.Key


class Marks(NamedTuple):
    """Lines are counted from 1."""

    running: int | None = None
    faulty: int | None = None
    """The line to mend, which is red."""
    symptom: int | None = None
    """The line where the fault showed, which has a lighter mark if it is another."""
    colour: QColor | None = None
    """The running call's."""
    values: str = ""
    """What the running line's calls have given it so far."""


class Editor(QPlainTextEdit):
    line_wanted = Signal(int)
    """Its number was clicked."""
    file_dropped = Signal(object)
    find_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.marks, self._comment_sign = Marks(), "#"
        self._look: object = None
        self._gutter = _Gutter(self)
        self._colouring = Colouring(self.document())
        caption(self, accessibleName=tr_noop("My code. Esc leaves the editor."))
        self.setMinimumHeight(60)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)  # lines wrap
        self.document().setDocumentMargin(0)  # it would leave a gap in the lit line
        self.blockCountChanged.connect(self._fit_gutter)
        self.updateRequest.connect(lambda: self._gutter.update())
        self._take_look()

    @property
    def text(self) -> str:
        """`toPlainText` would turn no-break spaces into others, and so change what is run."""
        return self.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")

    @property
    def cursor_line(self) -> int:
        return self.textCursor().blockNumber() + 1

    def replace_text(self, text: str) -> None:
        """As one edit, which Undo takes back."""
        cursor, line = self.textCursor(), self.cursor_line
        cursor.select(QTextCursor.SelectionType.Document)
        cursor.insertText(text)
        self.go_to_line(min(line, self.blockCount()))

    def set_language(self, language: str) -> None:
        self._comment_sign = "#" if language in ("python", "") else "//"
        self._colouring.set_language(language)

    def go_to_line(self, line: int) -> None:
        cursor = QTextCursor(self.document().findBlockByNumber(line - 1))
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock)
        self.setTextCursor(cursor)

    def light(self, marks: Marks) -> None:
        if marks != self.marks:
            has_moved, self.marks = marks[:2] != self.marks[:2], marks
            self._show_lit_lines()
            self.viewport().update()
            for line in (marks.running, marks.faulty) if has_moved and not self.hasFocus() else ():
                if line:
                    self._reveal(line)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, cursor = event.key(), self.textCursor()
        commands = bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
        is_enter = key in (_KEY.Key_Return, _KEY.Key_Enter)
        if key == _KEY.Key_Escape or (is_enter and commands):
            event.ignore()  # for the window
            return
        if commands and key == _KEY.Key_F:
            self.find_wanted.emit()
        elif key == _KEY.Key_Home and not commands:
            indenting.go_home(cursor, bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
            self.setTextCursor(cursor)
        elif self.isReadOnly():
            super().keyPressEvent(event)
        elif commands and key == _KEY.Key_Slash:
            indenting.toggle_comment(cursor, self._comment_sign)
        elif is_enter:
            indenting.break_line(cursor)
        elif key == _KEY.Key_Tab:
            indenting.indent(cursor)
        elif key == _KEY.Key_Backtab:
            indenting.shift_lines(cursor, inwards=False)
        elif key != _KEY.Key_Backspace or not indenting.unindent_at(cursor):
            super().keyPressEvent(event)
            if _KEY.Key_Home <= key <= _KEY.Key_PageDown:
                event.accept()  # at the text's edge too, or the window would step
            return
        self.ensureCursorVisible()

    def insertFromMimeData(self, source: QMimeData) -> None:
        if files := [url.toLocalFile() for url in source.urls() if url.isLocalFile()]:
            self.file_dropped.emit(Path(files[0]))
        else:  # code that is copied from a web page has no-break spaces, which Python refuses
            self.insertPlainText(source.text().replace("\xa0", " "))

    def paintEvent(self, event: QPaintEvent) -> None:
        """Returned values stand just under their line's end, where they hide the least."""
        super().paintEvent(event)
        block = self.document().findBlockByNumber((self.marks.running or 0) - 1)
        if not self.marks.values or not block.isValid():
            return
        theme, face = current_theme(), font(round(12 * text_zoom()), bold=True, fixed=True)
        line = self.blockBoundingGeometry(block).translated(self.contentOffset())
        room, metrics = self.viewport().width() - 6, QFontMetricsF(face)
        width = min(metrics.horizontalAdvance(self.marks.values) + 14, room)
        chip = QRectF(room - width, line.bottom(), width, metrics.height() + 4)
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            fill_rounded(painter, chip, theme.mark, 4)
            draw_line_of_text(painter, chip, self.marks.values, theme.field, face)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_gutter()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange:
            self._take_look()

    def paint_gutter(self, painter: QPainter, width: int) -> None:
        zoom = text_zoom()
        block, height = self.firstVisibleBlock(), self.fontMetrics().lineSpacing()
        while block.isValid():
            box = self.blockBoundingGeometry(block).translated(self.contentOffset())
            if box.top() > self.height():
                break
            line, rect = block.blockNumber() + 1, QRectF(0, box.top(), width, height)
            mark, colour, wash = self._look_of(line)
            if wash:
                painter.fillRect(QRectF(0, box.top(), width, box.height()), wash)
            if line == self.marks.faulty or (line == self.marks.running != self.marks.symptom):
                bar = colour if line == self.marks.faulty else self.marks.colour or colour
                painter.fillRect(QRectF(0, box.top(), 4, box.height()), bar)
            face = font(round(11 * zoom), bold=bool(mark), fixed=True)
            draw_line_of_text(painter, rect.adjusted(6, 0, 0, 0), mark, colour, face, LEFT)
            draw_line_of_text(painter, rect.adjusted(0, 0, -9, 0), str(line), colour, face, RIGHT)
            block = block.next()

    def _look_of(self, line: int) -> tuple[str, str, QColor | None]:
        """Return a line's mark, the colour of its number, and its background."""
        theme = current_theme()
        if line == self.marks.faulty:
            return "✗", theme.danger, translucent(theme.danger, 0.18)
        if line == self.marks.symptom:
            return "▸", theme.danger, translucent(theme.danger, 0.06)
        if line == self.marks.running:
            return "▸", theme.mark, QColor(theme.wash)
        return "", theme.quiet, None

    def _show_lit_lines(self) -> None:
        selections = []
        for line in {line for line in self.marks[:3] if line and line <= self.blockCount()}:
            cursor = QTextCursor(self.document().findBlockByNumber(line - 1))
            for _ in range(max(cursor.block().lineCount(), 1)):  # a long line has several rows
                selection = QTextEdit.ExtraSelection()
                selection.format.setBackground(self._look_of(line)[2] or QColor())
                selection.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
                selection.cursor = QTextCursor(cursor)
                selections.append(selection)
                cursor.movePosition(QTextCursor.MoveOperation.Down)
        self.setExtraSelections(selections)
        self._gutter.update()

    def _reveal(self, line: int) -> None:
        """Scroll to it, and leave the cursor where the learner put it."""
        block, bar = self.document().findBlockByNumber(line - 1), self.verticalScrollBar()
        row, rows = block.firstLineNumber(), bar.pageStep()
        if block.isValid() and not bar.value() <= row < bar.value() + rows - 1:
            bar.setValue(row - rows // 2)

    def _take_look(self) -> None:
        if self._look == (look := (current_theme(), text_zoom())):
            return
        theme, zoom = self._look = look
        families = ", ".join(f'"{family}"' for family in (*FIXED_FAMILIES, "monospace"))
        self.setStyleSheet(
            f"QPlainTextEdit {{ background: {theme.field}; color: {theme.text};"
            f" border: 1px solid {theme.line}; border-radius: 6px;"
            f" font-family: {families}; font-size: {round(_SIZE * zoom)}px; }}"
            f"QPlainTextEdit:focus {{ border-color: {theme.mark}; }}"
        )
        pitch = QFontMetricsF(font(round(_SIZE * zoom), fixed=True)).horizontalAdvance(" ")
        self.setTabStopDistance(len(indenting.INDENT) * pitch)
        self._colouring.rehighlight()
        self._fit_gutter()
        self._show_lit_lines()

    def _fit_gutter(self) -> None:
        width = round((26 + 7 * max(len(str(self.blockCount())), 2)) * text_zoom())
        if self.viewportMargins().left() != width:
            self.setViewportMargins(width, _MARGIN, 0, 0)
        inside = self.contentsRect().adjusted(0, _MARGIN, 0, 0)
        self._gutter.setGeometry(QRect(inside.left(), inside.top(), width, inside.height()))


class _Gutter(QWidget):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self._editor = editor
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        tip = tr_noop("✗ is the line to mend, and ▸ the one that runs. Click to run to a line")
        caption(self, "F4", toolTip=tip)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._editor.paint_gutter(painter, self.width())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        cursor = self._editor.cursorForPosition(event.position().toPoint())
        self._editor.line_wanted.emit(cursor.blockNumber() + 1)
