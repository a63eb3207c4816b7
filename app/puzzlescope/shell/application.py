"""Runs the window. Importing this needs Qt's libraries, which `launch` checks first."""

import gc
import signal
import socket
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSocketNotifier, QStandardPaths
from PySide6.QtWidgets import QApplication

from puzzlescope.common.signals import on_request_to_stop
from puzzlescope.playback.frames import FrameClock
from puzzlescope.shell.tabs import TABS
from puzzlescope.shell.window import MainWindow
from puzzlescope.tab_parts.services import Services


def run(prepare: Callable[[MainWindow], None]) -> int:
    # setStyle would load all of QStyle.
    app = QApplication(["puzzlescope", "-style", "Fusion"])
    app.setApplicationName("Puzzlescope")
    app.setDesktopFileName("puzzlescope")  # or Wayland takes the window for Python's
    places = QStandardPaths.StandardLocation
    settings, data = (
        Path(QStandardPaths.writableLocation(place))
        for place in (places.AppConfigLocation, places.AppDataLocation)
    )
    window = MainWindow(Services(settings, data, FrameClock()), TABS)
    app.aboutToQuit.connect(window.services.shut_down)
    window.show()
    prepare(window)
    on_request_to_stop(app.exit)
    # Python runs a signal's handler only when some Python runs, so the signal must wake Qt.
    waker, woken = socket.socketpair()
    with waker, woken:
        waker.setblocking(False)
        signal.set_wakeup_fd(waker.fileno())
        QSocketNotifier(woken.fileno(), QSocketNotifier.Type.Read, app).activated.connect(
            lambda: woken.recv(1)
        )
        calm_garbage_collector()
        return app.exec()


def calm_garbage_collector() -> None:
    """Collect new objects often enough that it never costs a frame, and old ones hardly ever."""
    gc.freeze()
    gc.set_threshold(4000, 500)
    gc.enable()
