"""Drives the real window and its real threads, on a clock that is moved by hand."""

import time

from PySide6.QtCore import QEvent, QEventLoop, QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from puzzlescope.playback.frames import FrameClock
from puzzlescope.shell.tabs import TABS
from puzzlescope.shell.window import MainWindow
from puzzlescope.tab_parts.services import Services
from puzzlescope.widgets.controls import Button

LEFT = Qt.MouseButton.LeftButton
GIVE_UP_SECONDS = 60  # only so that a hang fails instead of lasting for ever


class HandClock(FrameClock):
    def __init__(self):
        self.seconds = 0.0
        super().__init__(lambda: self.seconds, interval_ms=10**9)
        self._timer.setTimerType(Qt.TimerType.CoarseTimer)  # Windows has no precise one so long

    def advance(self, seconds):
        self.seconds += seconds
        self.tick()
        QApplication.processEvents()

    def until(self, condition, *threads, frame=0.1):
        deadline = time.monotonic() + GIVE_UP_SECONDS
        while not condition():
            assert time.monotonic() < deadline, "it never happened"
            self.advance(frame)
            if not all(thread.is_idle for thread in threads):
                QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


class Driver:
    def __init__(self, folder):
        self.clock = HandClock()
        self.services = Services(folder, folder, self.clock)
        self.window = MainWindow(self.services, TABS)
        self.first_size = self.window.size()
        self.window.resize(1100, 700)
        self.window.show()
        self.activate()

    def activate(self):
        self.window.activateWindow()
        QTest.qWaitForWindowActive(self.window, 500)

    @property
    def tab(self):
        return self.window.tab

    @property
    def sentence(self):
        return self.tab.sentence.text

    @property
    def notice(self):
        return self.services.notices.message

    @property
    def dialog(self):
        """The one on top, which is not always the window's last child."""
        dialogs = [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]
        if (modal := QApplication.activeModalWidget()) in dialogs:
            return modal
        return dialogs[-1] if dialogs else None

    def until(self, condition, frame=0.1):
        self.clock.until(condition, self.services.solver, self.services.files, frame=frame)

    def settle(self):
        """Until the player has stopped and both threads have nothing to do."""
        solver, files = self.services.solver, self.services.files
        player = (self.tab.mode if self.tab.mode.is_writing else self.tab.watch).player
        self.until(lambda: player.is_settled and solver.is_idle and files.is_idle)
        QApplication.processEvents()

    def click(self, widget, point=None, button=LEFT):
        assert widget.isVisible()
        QTest.mouseClick(widget, button, pos=point or widget.rect().center())
        QApplication.processEvents()

    def drag(self, widget, start, end):
        QTest.mousePress(widget, LEFT, pos=start)
        QTest.mouseMove(widget, (start + end) / 2)
        QTest.mouseMove(widget, end)
        QTest.mouseRelease(widget, LEFT, pos=end)

    def slide(self, slider, share):
        self.click(slider, QPoint(round(share * (slider.width() - 1)), slider.height() // 2))

    def press(self, *keys):
        """Keys go to whatever has the focus, as they would from a keyboard."""
        for text in keys:
            combination = QKeySequence(text)[0]
            target = QApplication.focusWidget() or self.window
            QTest.keyClick(target, combination.key(), combination.keyboardModifiers())

    def answer(self, text):
        self.click(next(b for b in self.dialog.findChildren(Button) if b.text() == text))
        self.activate()

    def tangram(self, name=None):
        tab = self.window.tab_for_files()
        if name:
            tab.open_built_in(name)
        QApplication.processEvents()
        return tab

    def close(self):
        while self.dialog:
            self.dialog.done(QDialog.DialogCode.Rejected)  # reject() may ask first, again and again
        if not self.window.close():
            self.dialog.findChildren(Button)[0].click()
        assert not self.services.solver.isRunning()
        assert not self.services.files.isRunning()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
