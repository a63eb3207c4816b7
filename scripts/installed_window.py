"""Opens an installed window, and checks that its figures, icons and translations came too."""

import sys
import tempfile
from pathlib import Path

from PySide6.QtWidgets import QApplication

import puzzlescope
from puzzlescope.common.i18n import use_language
from puzzlescope.playback.frames import FrameClock
from puzzlescope.shell.window import MainWindow
from puzzlescope.tab.services import Services

assert Path(puzzlescope.__file__).is_relative_to(sys.prefix), "this is not the installed copy"
app = QApplication([])
with tempfile.TemporaryDirectory() as folder:
    window = MainWindow(Services(Path(folder), Path(folder), FrameClock()))
    window.show()
    tab = window.show_tangram()
    use_language("zh_CN")
    app.processEvents()
    assert tab.picker.entries
    assert not tab.transport.play.icon().isNull()
    assert not window.windowIcon().pixmap(32).isNull()
    assert window.tabs.tabText(1) == "七巧板"
    window.close()
