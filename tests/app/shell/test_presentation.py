import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from puzzlescope.common.theme import text_zoom


@pytest.mark.parametrize("keys", [["Ctrl+1"], ["Ctrl+2", "P"]])
def test_it_keeps_the_sentence_the_counter_and_the_chosen_panels(ui, keys):
    ui.press(*keys, "T", "F11", "PgDown", "PgDown", "PgDown", "PgUp")
    ui.settle()
    tab, watch = ui.tab, ui.tab.watch
    assert ui.window.isFullScreen()
    assert all(w.isVisible() for w in (tab.sentence, tab.counter, watch.code, watch.tree_below))
    assert not any(w.isVisible() for w in (watch.transport, watch.predict, ui.window.menus))
    assert (watch.player.position, " 2" in tab.counter.text) == (2, True)
    assert watch.code.view.cell(0).height() >= ui.window.width() * 9 / 16 / 36
    ui.press("Esc")
    assert watch.transport.isVisible()
    assert text_zoom() == 1


def test_controls_appear_when_the_mouse_moves_and_nothing_jumps(ui):
    ui.press("F11")
    for _ in range(3):
        ui.settle()
    watch, stage = ui.tab.watch, ui.tab.watch.stage.geometry()
    QTest.mouseMove(ui.window.windowHandle(), QPoint(200, 300))
    ui.settle()
    assert (watch.transport.isVisible(), watch.predict.isVisible()) == (True, True)
    assert watch.stage.geometry().topRight() == stage.topRight()
    assert abs(watch.stage.height() - stage.height()) < 4
    ui.window.presentation.controls_wanted.emit(False)
    assert not watch.transport.isVisible()


def test_a_clicker_steps_whatever_has_the_focus(ui):
    watch = ui.tangram().watch
    ui.press("L", "F11")
    ui.settle()
    watch.views.layouts.gallery.setFocus()
    before = watch.player.position
    QTest.keyClick(ui.window.windowHandle(), Qt.Key.Key_PageDown)
    ui.settle()
    assert watch.player.position == before + 1


def test_the_text_is_scaled_and_remembered_but_never_beyond_the_room(open_window):
    ui = open_window()
    height = ui.tab.sentence.height()
    ui.press("Ctrl+=", "Ctrl+=", "Ctrl+-")
    assert (text_zoom(), ui.tab.sentence.height() > height) == (1.15, True)
    ui = open_window()
    assert text_zoom() == 1.15
    ui.press(*["Ctrl+="] * 9)
    assert (text_zoom(), ui.notice) == (1.45, "Larger text needs a larger window.")
    ui.press("Ctrl+0")
    assert text_zoom() == 1


def test_it_names_what_is_shown(ui):
    ui.press("Ctrl+2", "F11", "S")
    assert ui.tab.heading.text == "Duck · Bottom left + area test"
