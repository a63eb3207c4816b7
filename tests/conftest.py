import os
import sys

import pytest

from puzzlescope.common.i18n import use_language
from puzzlescope_core.learner.running.preparing import prepared
from tests.support.driver import Driver

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if sys.platform == "win32":  # where the offscreen platform finds no fonts by itself
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))
os.environ["LANGUAGE"] = "en"  # the window follows the system's language


@pytest.fixture(scope="session")
def styled_app(qapp):
    qapp.setStyle("Fusion")


@pytest.fixture
def open_window(styled_app, qtbot, tmp_path):
    """Opens the window, again and again if need be, on the same settings and saved figures."""
    opened = []

    def open_one():
        if opened:
            opened.pop().close()
        opened.append(Driver(tmp_path))
        return opened[0]

    yield open_one
    if opened:
        opened.pop().close()
    use_language("en")


@pytest.fixture
def ui(open_window):
    return open_window()


def pytest_configure(config):
    if not hasattr(config, "workerinput"):  # once, and not in each of the workers
        prepared(lambda step, steps: None)
