"""The real window on the real clock, set up for the heaviest scenes."""

import tempfile
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from puzzlescope.playback.frames import FrameClock
from puzzlescope.shell.application import calm_garbage_collector
from puzzlescope.shell.tabs import TABS
from puzzlescope.shell.window import MainWindow
from puzzlescope.tab_parts.services import Services

SIZE = 1280, 800


def application():
    return QApplication.instance() or QApplication(["bench", "-style", "Fusion"])


def wait(seconds, until=lambda: False):
    loop, poll, limit = QEventLoop(), QTimer(interval=20), QTimer(singleShot=True)
    poll.timeout.connect(lambda: until() and loop.quit())
    limit.timeout.connect(loop.quit)
    poll.start()
    limit.start(round(seconds * 1000))
    loop.exec()


@contextmanager
def heaviest(name):
    """The tab with 64 discs, or with the double square, and the tree below the stage."""
    application()
    with tempfile.TemporaryDirectory() as folder:
        window = MainWindow(Services(Path(folder), Path(folder), FrameClock()), TABS)
        window.resize(*SIZE)
        window.show()
        calm_garbage_collector()
        if name == "hanoi":
            window.tab.discs.box.setValue(64)
        else:
            window.tab_for_files().open_built_in("double-square")
        window.tab.watch.wide_tree.setChecked(True)
        wait(0.5)
        wait(30, lambda: window.services.solver.is_idle and window.services.files.is_idle)
        yield window.tab
        window.close()


def megabytes(field="VmRSS"):
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) / 1024
