"""The timeline: a slider over all the steps, with a tick at each landmark."""

from collections.abc import Sequence

from PySide6.QtGui import QPainter, QPaintEvent

from puzzlescope.common.i18n import tr_noop
from puzzlescope.common.theme import current_theme
from puzzlescope.widgets.controls import HANDLE_WIDTH, Slider


class Timeline(Slider):
    def __init__(self) -> None:
        super().__init__(tr_noop("Timeline"), 0)
        self.landmarks: Sequence[int] = ()
        self._span = 1

    def show_landmarks(self, landmarks: Sequence[int], span: int) -> None:
        if landmarks is not self.landmarks or span != self._span:
            self.landmarks, self._span = landmarks, span
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        length, colour = self.width() - HANDLE_WIDTH, current_theme().mark
        with QPainter(self) as painter:
            for x in {HANDLE_WIDTH // 2 + step * length // self._span for step in self.landmarks}:
                painter.fillRect(x - 1, self.height() // 2 - 6, 2, 12, colour)
        super().paintEvent(event)
