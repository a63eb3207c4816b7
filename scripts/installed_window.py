"""Opens an installed window, and checks that its figures, icons and translations came too."""

import sys
import tempfile
from pathlib import Path

from PySide6.QtWidgets import QApplication

import puzzlescope
from puzzlescope.common.i18n import use_language
from puzzlescope.playback.frames import FrameClock
from puzzlescope.shell.tabs import TABS
from puzzlescope.shell.window import MainWindow
from puzzlescope.tab_parts.services import Services
from puzzlescope.tangram.tab import TangramTab

assert Path(puzzlescope.__file__).is_relative_to(sys.prefix), "this is not the installed copy"
app = QApplication([])
with tempfile.TemporaryDirectory() as folder:
    window = MainWindow(Services(Path(folder), Path(folder), FrameClock()), TABS)
    window.show()
    tab = window.tab_for_files()
    use_language("zh_CN")
    app.processEvents()
    assert isinstance(tab, TangramTab)
    assert tab.library.catalogue.entries
    assert not tab.watch.transport.play.icon().isNull()
    assert not window.windowIcon().pixmap(32).isNull()
    assert window.tabs.tabText(1) == "七巧板"
    window.close()
