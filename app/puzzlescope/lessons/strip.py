"""The strip above the stage: the caption, what the solver makes of an answer, and the way on."""

from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLineEdit, QMenu, QScrollArea, QSizePolicy

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.common.theme import current_theme, text_zoom
from puzzlescope.lessons.actions import Actions
from puzzlescope.lessons.course import Course
from puzzlescope.lessons.wording import SIGNS, feedback, summary, worded
from puzzlescope.widgets.accessibility import announce
from puzzlescope.widgets.captions import caption
from puzzlescope.widgets.controls import GAP, STRETCH, Button, column, label, panel, row
from puzzlescope.widgets.dialogs import shortened
from puzzlescope_core.lessons.answers import LONGEST_GIVEN, Result

_TYPE_SIZE = 15
_SHORT_OPTION = 36
_MOST_OF_WINDOW = 0.22  # beyond which the words scroll
_REST_OF_WINDOW = 480  # the height that all else needs


class Strip(QFrame):
    def __init__(self, course: Course, actions: Actions) -> None:
        super().__init__()
        self.setObjectName("notice")
        caption(self, accessibleName=tr_noop("Lesson"))
        self._course, self._actions = course, actions
        self.caption, self.feedback = label(wrap=True), label(wrap=True)
        self._words = panel(column(self.caption, self.feedback, STRETCH, gap=4))
        self._scroller = QScrollArea(widgetResizable=True)
        self._scroller.setWidget(self._words)
        self._scroller.setFrameShape(QFrame.Shape.NoFrame)
        self._scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for part in self._words, self._scroller.viewport():
            part.setAutoFillBackground(False)

        tip = tr_noop("All stops, and more")
        self.stops = Button(self._offer_menu, tip=tip, look="flat")
        name = tr_noop("Your answer")
        self.field = caption(
            QLineEdit(maxLength=LONGEST_GIVEN), accessibleName=name, placeholderText=name
        )
        self.check = Button(self._check, tr_noop("Check"))
        tip = tr_noop("Show this stop as it began")
        self.reset = Button(course.reset_stop, tr_noop("Reset"), tip=tip)
        self.hand_in = Button(actions.hand_in, tr_noop("Save my answers…"))
        tip = tr_noop("The stop before")
        self.back = Button(lambda: course.step(-1), tr_noop("Back"), tip=tip, keys="PgUp")
        tip = tr_noop("The next stop")
        self.next = Button(lambda: course.step(1), tr_noop("Next"), tip=tip, keys="PgDown")
        self.leave = Button(actions.close, icon="close", tip=tr_noop("Close the lesson"))
        self._editing = self._editing_row()
        foot = row(
            *(self.stops, self.field, self.check, self.hand_in, self.reset, STRETCH),
            *(self.back, self.next, self.leave),
            gap=4,
        )
        foot.setStretch(1, 10)
        self.options: list[Button] = []
        self._options = QGridLayout()
        layout = column(self._scroller, self._options, foot, self._editing, gap=4)
        layout.setContentsMargins(12, GAP, GAP // 2, GAP // 2)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

        self.field.returnPressed.connect(self._check)
        course.leaving.connect(self.keep_words)
        course.changed.connect(self.refresh)
        course.moved.connect(self._begin_stop)
        self.refresh()

    def refresh(self) -> None:
        course, theme = self._course, current_theme()
        stop, trial, mark = course.stop, course.trial, course.mark
        result = course.answers.results.get(course.index + 1)
        text = feedback(mark, trial.task, result) if mark and trial else ""
        if text != self.feedback.text():
            announce(self, text)
        self.caption.setText(worded(stop.caption) if stop else summary(course.answers))
        self.feedback.setText(text)
        self.feedback.setVisible(trial is not None)  # an empty line keeps the stage still
        size = f"font-size: {round(_TYPE_SIZE * text_zoom())}px;"
        colours = {True: theme.mark, False: theme.danger, None: theme.quiet}
        colour = colours[mark.is_right if mark and mark.result is not Result.WRITTEN else None]
        for one, style in (self.caption, size), (self.feedback, f"{size} color: {colour};"):
            if one.styleSheet() != style:
                one.setStyleSheet(style)

        stops = len(course.lesson.stops)
        place = tr("{number} of {stops}", number=course.index + 1, stops=stops)
        place = place if stop else tr("All stops")
        is_done = result not in (None, Result.WRONG, Result.UNANSWERED)
        sign = f" {SIGNS[result]}" if result and is_done else ""
        self.stops.setText(f"{place}{sign} ▾")
        takes_words = bool(trial and trial.takes_words)
        self.field.setVisible(bool(trial and trial.takes_number) or takes_words)
        self.field.setMinimumWidth(round(48 * text_zoom()))
        self.field.setMaximumWidth(round((2000 if takes_words else 100) * text_zoom()))
        self.check.show_as(tr_noop("Keep") if takes_words else tr_noop("Check"), "")
        self._show_options([worded(one) for one in trial.task.options] if trial else [])
        self.check.setVisible(bool(trial and trial.has_check))
        self.reset.setVisible(stop is not None)
        self.hand_in.setVisible(stop is None and bool(course.answers.attempts))
        self.back.allow(course.index > 0)
        self.next.allow(course.index < course.last_index)
        self._editing.setVisible(course.is_editing)
        self.earlier.allow(course.index > 0)
        self.later.allow(course.index < stops - 1)
        self.fit()
        if mark and mark.is_right and self.field.hasFocus():
            self._actions.window.tab.focus_stage()

    def menu(self) -> QMenu:
        course, actions, menu = self._course, self._actions, QMenu(self)
        menu.addAction(_plain(worded(course.lesson.title))).setEnabled(False)
        for index, stop in enumerate(course.lesson.stops):
            result = course.answers.results.get(index + 1)
            text = f"{index + 1}  {_plain(worded(stop.caption))}\t{SIGNS[result] if result else ''}"
            menu.addAction(text, partial(course.go_to, index, False))
        menu.addSeparator()
        if not course.is_editing:
            menu.addAction(tr("Save my answers…"), actions.hand_in)
            menu.addAction(tr("Forget my answers…"), actions.start_afresh)
        menu.addAction(tr("Export as slides…"), actions.export_slides)
        text = tr("Take it as a learner") if course.is_editing else tr("Edit this lesson")
        menu.addAction(text, lambda: course.set_editing(not course.is_editing))
        return menu

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.field.hasFocus():
            self._actions.window.tab.focus_stage()
        else:
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        is_new_look = event.type() in (QEvent.Type.LanguageChange, QEvent.Type.StyleChange)
        if is_new_look and self.layout():
            self.refresh()
        super().changeEvent(event)

    def _editing_row(self) -> QFrame:
        course, actions = self._course, self._actions
        tip = tr_noop("Add the present state as a stop")
        self.add = Button(actions.add_stop, tr_noop("Add"), icon="new", tip=tip, keys="Ctrl+L")
        tip = tr_noop("Change this stop's words, task or state")
        self.reword = Button(actions.reword_stop, tr_noop("Reword"), icon="rename", tip=tip)
        tip = tr_noop("Move this stop earlier")
        self.earlier = Button(lambda: course.move_stop(-1), icon="back", tip=tip)
        tip = tr_noop("Move this stop later")
        self.later = Button(lambda: course.move_stop(1), icon="forward", tip=tip)
        self.delete = Button(actions.delete_stop, icon="delete", tip=tr_noop("Delete this stop"))
        tip = tr_noop("Save the lesson")
        self.save = Button(actions.save_lesson, tr_noop("Save…"), icon="save", tip=tip)
        buttons = self.add, self.reword, self.earlier, self.later, self.delete, STRETCH, self.save
        frame = QFrame()
        frame.setLayout(row(*buttons, gap=4))
        return frame

    def _begin_stop(self) -> None:
        attempts = self._course.answers.attempts.get(self._course.index + 1, ())
        self.field.setText("".join(one.given for one in attempts if one.result is Result.WRITTEN))
        self._scroller.verticalScrollBar().setValue(0)
        announce(self, self.caption.text())

    def _show_options(self, texts: list[str]) -> None:
        """Two to a row, unless one is long."""
        if texts == [button.accessibleName() for button in self.options]:
            return
        while self.options:
            self._options.removeWidget(button := self.options.pop())
            button.hide()
            button.deleteLater()
        across = 1 if any(len(text) > _SHORT_OPTION for text in texts) else 2
        for place, text in enumerate(texts):
            self.options.append(button := Button(partial(self._choose, place + 1), look="plain"))
            button.show_untranslated(f"{place + 1}   {text}", text)
            button.setStyleSheet("text-align: left")
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self._options.addWidget(button, *divmod(place, across))

    def _choose(self, number: int) -> None:
        if self._course.trial:
            self._course.trial.check(str(number))

    def keep_words(self) -> None:
        """Words that were typed count, whether or not Keep was pressed."""
        trial = self._course.trial
        if trial and trial.takes_words and self.field.isModified() and self.field.text().strip():
            self.field.setModified(False)
            trial.check(self.field.text())

    def _check(self) -> None:
        if self._course.trial:
            self._course.trial.check(self.field.text())
            self.field.selectAll()

    def _offer_menu(self) -> None:
        menu = self.menu()
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(self.stops.mapToGlobal(self.stops.rect().bottomLeft()))

    def fit(self) -> None:
        width = self.width() - 12 - GAP // 2
        labels = [one for one in (self.caption, self.feedback) if not one.isHidden()]
        needed = sum(
            max(one.heightForWidth(width), one.fontMetrics().height()) + 4 for one in labels
        )
        height, zoom = self.window().height(), text_zoom()
        most = round(max(min(height * _MOST_OF_WINDOW, height - _REST_OF_WINDOW * zoom), 38 * zoom))
        self._scroller.setFixedHeight(min(needed, most))
        if self.feedback.text() and needed > most:
            self._words.resize(self._words.width(), needed)
            self._scroller.verticalScrollBar().setValue(self.caption.heightForWidth(width))


def _plain(text: str) -> str:
    """For a menu, which would take & for a key and a tab for a column."""
    return shortened(" ".join(text.split())).replace("&", "&&")
