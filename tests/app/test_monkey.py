import sys

from PySide6.QtWidgets import QFileDialog, QLineEdit

from puzzlescope.tab_parts.watch_mode import Own
from tests.support.monkey import Monkey


def test_a_short_run_of_the_monkey(open_window, tmp_path, monkeypatch):
    if sys.platform != "linux":  # the system's own dialog would wait for a person
        monkeypatch.setattr("puzzlescope.export.printing.ask_for_printer", lambda *_: None)
    monkey = Monkey(seed=1, folder=tmp_path)
    monkey.run(600)
    assert monkey.faults == []
    assert monkey.done.total() == 600
    assert len(monkey.saved) > 5  # and each of them has opened in another window


def test_the_monkey_never_types_into_a_file_dialog(ui, tmp_path):
    """Even when another dialog lies under it, and comes later among the window's children."""
    ui.tab.watch.method.choose(Own.MY_CODE)
    ui.press("F1")
    ui.window.commands()["save"]()
    assert isinstance(ui.dialog, QFileDialog)
    monkey = Monkey(seed=1, folder=tmp_path)
    monkey.ui, field = ui, ui.dialog.findChild(QLineEdit, "fileNameEdit")
    field.setFocus()
    for _ in range(30):
        monkey.press_key()
    assert field.text() == "my_hanoi.py"
