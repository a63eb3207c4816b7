"""A lesson in the window: it joins the course to its strip, its pointer and its commands."""

from PySide6.QtWidgets import QWidget

from puzzlescope.lessons.actions import Actions
from puzzlescope.lessons.course import Course, Window
from puzzlescope.lessons.pointer import Pointer
from puzzlescope.lessons.strip import Strip
from puzzlescope.narration.still import StillOf
from puzzlescope.tab.mode import Commands


class Classroom:
    def __init__(self, window: Window, parent: QWidget, still_of: StillOf) -> None:
        self._window = window
        self.course = Course(window)
        self.course.setParent(parent)
        self.actions = Actions(window, parent, self.course, still_of)
        self.strip, self.pointer = Strip(self.course, self.actions), Pointer(parent)
        self.course.moved.connect(self._show_stop)
        window.services.on_closing.append(lambda: self.pointer.point_at(None))
        self.arrange()

    def arrange(self) -> None:
        """The strip goes with the tab in front. A learner does without the library."""
        course = self.course
        self._window.tab.show_strip(self.strip, course.is_open and not course.is_editing)
        self.strip.setVisible(course.is_open)

    def commands(self) -> Commands:
        course, strip = self.course, self.strip
        if not course.is_open:
            return {}
        commands: Commands = {"next_stop": strip.next.click, "previous_stop": strip.back.click}
        return commands | ({"save": self.actions.save_lesson} if course.is_editing else {})

    def _show_stop(self) -> None:
        self.arrange()
        stop, tab = self.course.stop, self._window.tab
        self.pointer.point_at(tab.controls().get(stop.points_at) if stop else None)
        tab.focus_stage()
