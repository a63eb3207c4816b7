"""A lesson in the window: it joins the course to its strip, its pointer and its commands."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from puzzlescope.lessons.actions import Actions
from puzzlescope.lessons.course import Course, Window
from puzzlescope.lessons.pointer import Pointer
from puzzlescope.lessons.strip import Strip
from puzzlescope.narration.still import StillOf
from puzzlescope.tab_parts.mode import Commands

_COMMANDING = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


class Classroom:
    def __init__(self, window: Window, parent: QWidget, still_of: StillOf) -> None:
        self._window = window
        self.course = Course(window)
        self.course.setParent(parent)
        self.actions = Actions(window, parent, self.course, still_of)
        self.strip, self.pointer = Strip(self.course, self.actions), Pointer(parent)
        self.strip.setParent(parent)
        window.services.lesson_strip = self.strip
        self.course.moved.connect(self._show_stop)
        self.course.changed.connect(self._point)
        window.services.on_closing.append(lambda: self.pointer.point_at(None))
        self.arrange()

    def arrange(self) -> None:
        """The strip goes with the tab in front."""
        course = self.course
        self.strip.setVisible(course.is_open)
        self._window.tab.show_strip(self.strip, course.is_open and not course.is_editing)

    def commands(self) -> Commands:
        course, strip = self.course, self.strip
        if not course.is_open:
            return {}
        commands: Commands = {"next_stop": strip.next.click, "previous_stop": strip.back.click}
        return commands | ({"save": self.actions.save_lesson} if course.is_editing else {})

    def press(self, event: QKeyEvent) -> bool:
        """Where a number is asked for, a digit begins the answer. Say whether it was one."""
        field, is_digit = self.strip.field, event.text().isdecimal()
        if not is_digit or event.modifiers() & _COMMANDING:
            return False
        if 0 < int(event.text()) <= len(self.strip.options):
            self.strip.options[int(event.text()) - 1].click()
            return True
        if not field.isVisible():
            return False
        field.setFocus()
        field.setText(event.text())
        return True

    def _show_stop(self) -> None:
        self.arrange()
        self._window.tab.focus_stage()

    def _point(self) -> None:
        """Once the task is done, at the way on."""
        stop, mark = self.course.stop, self.course.mark
        target = self._window.tab.controls().get(stop.points_at) if stop else None
        if mark and mark.is_right and self.strip.next.isEnabled():
            target = self.strip.next
        if target is not self.pointer.target:
            self.pointer.point_at(target)
