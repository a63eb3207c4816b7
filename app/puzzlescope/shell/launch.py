"""Starting Qt, or saying why it cannot: left to itself it aborts and blames the wrong thing."""

import builtins
import ctypes
import gc
import os
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from puzzlescope_core import PuzzleError
from puzzlescope_core.deferred import deferred

if TYPE_CHECKING:
    import PySide6.QtGui as QtGui

    import puzzlescope.shell.application as application
    from puzzlescope.shell.window import MainWindow
else:
    QtGui = deferred("PySide6.QtGui")
    application = deferred("puzzlescope.shell.application")

_OFFSCREEN = "-platform", "offscreen"
_PLUGINS = {"xcb": "libqxcb.so", "wayland": "libqwayland.so", "offscreen": "libqoffscreen.so"}


class CannotStartError(PuzzleError):
    def __init__(self, cause: str) -> None:
        super().__init__("{cause}", cause=cause)  # said before Qt is up, so never translated


def open_window(prepare: Callable[["MainWindow"], None] = lambda _: None) -> int:
    gc.disable()  # the launch makes no garbage
    _check_platform(_platform_in_use())
    _spare_imports_from_pyside()

    return application.run(prepare)


def _spare_imports_from_pyside() -> None:
    """It reads the source of every module imported, in search of a `__feature__` that none has."""
    import_module("PySide6.QtCore")
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def start_without_display() -> None:
    """Enough of Qt to draw into files."""
    _check_platform("offscreen")

    if QtGui.QGuiApplication.instance() is None:
        # Windows and macOS need no display for this, and have fonts only on their own platforms.
        QtGui.QGuiApplication(["puzzlescope", *(_OFFSCREEN if sys.platform == "linux" else ())])


def _platform_in_use() -> str:
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        return chosen
    return "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"


def _check_platform(platform: str) -> None:
    if sys.platform != "linux":
        return
    if platform == "xcb" and not os.environ.get("DISPLAY"):
        raise CannotStartError(
            "There is no display for the window. Start it from a desktop, over ssh -X or under "
            "xvfb-run. The hanoi, tangram and figures commands need none."
        )
    try:
        qt = import_module("PySide6.QtCore").QLibraryInfo
        import_module("PySide6.QtWidgets")
        plugin = Path(qt.path(qt.LibraryPath.PluginsPath), "platforms", _PLUGINS.get(platform, ""))
        if plugin.is_file():
            ctypes.CDLL(str(plugin))
    except (ImportError, OSError) as error:
        raise CannotStartError(
            f"Qt lacks a library ({error}). Install the system package that has it; "
            "on Debian and Ubuntu, scripts/run does so."
        ) from error
    if platform == "xcb" and not _x_server_answers():
        raise CannotStartError(
            f"The display {os.environ['DISPLAY']} does not answer. "
            "Set DISPLAY to a running X server, or use xvfb-run."
        )


def _x_server_answers() -> bool:
    """The connection is left open: a server resets when its only client leaves, and Qt is next."""
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    return not xcb.xcb_connection_has_error(ctypes.c_void_p(xcb.xcb_connect(None, None)))
