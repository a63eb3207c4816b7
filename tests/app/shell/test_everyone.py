"""Other keyboards, other platforms, and screen readers."""

import errno
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAccessible, QKeyEvent
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QApplication

from puzzlescope.cli import main
from puzzlescope.export import printing
from puzzlescope.tab_parts.mode import TRY
from puzzlescope.widgets import canvas, notice

NONE, CTRL = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ControlModifier


def strike(key, scan_code, mac_code, modifiers=NONE):
    native = scan_code + (0 if sys.platform == "win32" else 8)
    event = QKeyEvent(QEvent.Type.KeyPress, key, modifiers, native, mac_code, 0)
    QApplication.sendEvent(QApplication.focusWidget(), event)


def test_keys_work_on_other_layouts(ui):
    strike(ord("É"), 3, 19, CTRL)  # 2 under AZERTY
    strike(ord("Д"), 38, 37)  # L under a Cyrillic layout
    ui.settle()
    assert ui.tab.watch.player.step.layout
    strike(ord("&"), 2, 18, CTRL)
    ui.click(ui.tab.mode_buttons[TRY])
    strike(ord("&"), 2, 18)
    strike(ord("É"), 3, 19)
    assert ui.tab.mode.game.position == (1, 0, 0)
    strike(Qt.Key.Key_Enter, 96, 76, CTRL | Qt.KeyboardModifier.KeypadModifier)
    assert ui.tab.mode.game.is_being_solved


@pytest.mark.parametrize(("modifiers", "kept"), [(NONE, True), (CTRL, False)])
def test_plain_keys_are_kept_from_native_menus(ui, modifiers, kept):
    tab = ui.tangram()
    for widget in tab.watch.stage, tab.library.picker.grid, tab.watch.views.layouts.gallery:
        event = QKeyEvent(QEvent.Type.ShortcutOverride, Qt.Key.Key_Left, modifiers)
        event.ignore()
        QApplication.sendEvent(widget, event)
        assert event.isAccepted() == kept


def test_a_missing_printer_is_reported_where_the_dialog_would_not_open(ui, monkeypatch):
    monkeypatch.setattr(printing, "_DIALOG_NEEDS_PRINTER", True)
    monkeypatch.setattr(QPrinter, "outputFormat", lambda _: QPrinter.OutputFormat.PdfFormat)
    ui.press("Ctrl+P")
    assert "no printer" in ui.notice
    assert ui.dialog is None


def test_a_pattern_is_expanded_and_no_console_is_needed(qapp, tmp_path, monkeypatch):
    for name in "ab":
        (tmp_path / f"{name}.wkt").write_text("POLYGON ((0 0, 4 0, 4 2, 0 2, 0 0))")
    monkeypatch.chdir(tmp_path)
    with monkeypatch.context() as bare:
        bare.setattr(sys, "stdout", None)
        bare.setattr(sys, "stderr", None)
        assert main(["tangram", "*.wkt", "--count", "--out", "out.json"]) == 0
        sys.stdout.close()
        sys.stderr.close()
    assert len((tmp_path / "out.json").read_text().splitlines()) == 2


def test_a_file_that_another_program_holds_is_called_that(tmp_path, monkeypatch, capsys):
    def held(*_):
        raise PermissionError(errno.EACCES, "Access is denied")

    monkeypatch.setattr(Path, "replace", held)
    assert main(["hanoi", "2", "--out", str(tmp_path / "moves.txt")]) == 2
    assert "open in another program" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_an_svg_names_fonts_that_browsers_know(qapp, tmp_path):
    assert main(["hanoi", "2", "--show", "code", "--out", str(tmp_path / "a.svg")]) == 0
    texts = ElementTree.parse(tmp_path / "a.svg").iter("{http://www.w3.org/2000/svg}text")
    assert {text.get("font-family").split(", ")[-1] for text in texts} == {
        "sans-serif",
        "monospace",
    }


def told(widget):
    interface = QAccessible.queryAccessibleInterface(widget)
    children = (interface.child(index) for index in range(interface.childCount()))
    names = [child.text(QAccessible.Text.Name) for child in children]
    return interface.role().name, interface.text(QAccessible.Text.Description), names


def test_the_stages_and_the_tree_describe_themselves(ui):
    ui.press("T", "Right")
    ui.settle()
    position = "Peg a has 4, 3, 2. Peg b has 1. Peg c is empty."
    assert told(ui.tab.watch.stage) == ("Graphic", position, [])
    role, _, items = told(ui.tab.watch.tree_below)
    assert (role, len(items), items[1].startswith("hanoi(4, a → c, b) · waiting")) == (
        "Tree",
        32,
        True,
    )
    ui.press("Ctrl+2", "Right")
    ui.settle()
    assert told(ui.tab.watch.stage)[1].startswith(
        "On the board: square (top left). In the tray: large"
    )


def test_sentences_and_errors_are_announced(ui, monkeypatch):
    heard = []
    for module in canvas, notice:
        monkeypatch.setattr(
            module, "announce", lambda _, text, urgent=False: heard.append((text, urgent))
        )
    ui.press("Right")
    ui.settle()
    ui.click(ui.tab.mode_buttons[TRY])
    ui.press("2")
    ui.services.notices.tell("Oh dear.")
    assert heard[0] == ("Disc 1 goes from a to b, to clear the way for disc 2.", False)
    assert heard[-2:] == [("Peg b has no disc to move.", True), ("Oh dear.", True)]
