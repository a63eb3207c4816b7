"""The keys of My code's editor."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from puzzlescope_core.hanoi.state import HanoiState


def editor_with(ui, code):
    ui.window.restore(HanoiState(method="my-code", code=code))
    ui.settle()
    editor = ui.tab.mode.code.editor
    editor.setFocus()
    return editor


def test_lines_are_commented_out_and_back_in_their_own_language(ui):
    for code, commented in (
        ("def f():\n\n    pass", "# def f():\n\n#     pass"),
        ("#include <stdio.h>\n  int n;", "// #include <stdio.h>\n//   int n;"),
    ):
        editor = editor_with(ui, code)
        editor.selectAll()
        ui.press("Ctrl+/")
        assert editor.text == commented
        ui.press("Ctrl+/")
        assert editor.text == code


def test_home_goes_to_the_indent_and_then_to_the_start(ui):
    editor = editor_with(ui, "    pass")
    for place in 4, 0, 4:
        ui.press("Home")
        assert editor.textCursor().position() == place


def test_find_goes_round(ui):
    editor = editor_with(ui, "print(via)\nprint(1)\nprint(via)")
    ui.press("Ctrl+F")
    QTest.keyClicks(ui.window.focusWidget(), "via")
    for line in 3, 1, 3:
        assert (editor.cursor_line, editor.textCursor().selectedText()) == (line, "via")
        QTest.keyClick(ui.window.focusWidget(), Qt.Key.Key_Return)
    ui.press("Esc")
    assert editor.hasFocus()
