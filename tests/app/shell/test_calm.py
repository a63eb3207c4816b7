"""The window stays calm, and shows a class what it needs."""

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QLineEdit, QSlider, QTabBar

from puzzlescope.shell.commands import MENUS

CONTROLS_IN_THE_LAST_RELEASE = 31  # on either tab


def controls_on_show(window):
    kinds = QAbstractButton, QComboBox, QSlider, QLineEdit
    widgets = sum(one.isVisible() for kind in kinds for one in window.findChildren(kind))
    tabs = sum(bar.count() for bar in window.findChildren(QTabBar) if bar.isVisible())
    return widgets + tabs + len(window.menus.actions())


def area_of(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def test_a_first_launch_shows_no_more_controls_than_the_last_release(ui):
    ui.window.resize(1280, 720)
    ui.settle()
    labels = [label for label in ui.window.findChildren(QLabel) if label.isVisible()]
    links = sum(label.text().count("<a href") for label in labels)
    assert controls_on_show(ui.window) + links <= CONTROLS_IN_THE_LAST_RELEASE


def test_the_other_tab_has_no_more_controls_of_its_own_either(ui):
    ui.window.resize(1280, 720)
    ui.press("Ctrl+2")
    ui.settle()
    assert controls_on_show(ui.window) <= CONTROLS_IN_THE_LAST_RELEASE


def test_step_over_and_copy_come_when_they_are_of_use(ui):
    watch = ui.tab.watch
    timeline = area_of(watch.transport.timeline)
    ui.press("Right", "C")
    ui.settle()
    assert (watch.step_over.isVisible(), watch.code.copy.isVisible()) == (True, True)
    assert area_of(watch.transport.timeline) == timeline


def test_the_file_menu_is_short():
    names = [item.name for item in MENUS["&File"] if item.name]
    assert {"open", "save", "export", "print", "quit"} <= set(names)
    assert len(names) <= 7


@pytest.mark.parametrize("language", ["Pseudocode", "Python"])
@pytest.mark.parametrize("keys", [["Ctrl+1"], ["Ctrl+2", "P"]])
def test_the_code_the_stack_and_the_tree_are_in_view_together(ui, keys, language):
    ui.window.resize(1280, 720)
    ui.press(*keys, "T", "Right", "Right", "Right")
    watch = ui.tab.watch
    watch.code.language.setCurrentText(language)
    ui.settle()
    stack = watch.views.stack if keys == ["Ctrl+1"] else watch.views.choices
    assert watch.code.view.verticalScrollBar().maximum() == 0
    assert stack.height() >= 4 * watch.narrator.stack_row_height
    assert (watch.tree_below.width(), watch.tree_below.height() >= 180) == (
        watch.stage.width(),
        True,
    )
    assert watch.stage.width() >= 760


def test_the_library_folds_to_a_button_when_room_is_short(ui):
    ui.window.resize(1280, 720)
    tab = ui.tangram()
    ui.press("T")
    assert not tab.library.isVisible()
    buttons = tab.findChildren(QAbstractButton)
    ui.click(unfold := next(b for b in buttons if b.accessibleName() == "Show or fold the figures"))
    assert tab.library.isVisible()
    ui.click(unfold)
    ui.press("T")
    assert (tab.library.isVisible(), unfold.isVisible()) == (True, False)


def test_a_method_with_no_calls_leaves_no_empty_pane(ui):
    watch = ui.tab.watch
    ui.press("T", "S")
    assert not watch.tree_below.isVisible()
    ui.press("V")
    assert (ui.tab.puzzle.pegs, watch.tree_below.isVisible()) == (4, True)


def test_the_mode_has_a_key(ui):
    ui.press("Ctrl+2")
    for title in "Try", "Create", "Watch":
        ui.press("F2")
        assert ui.tab.mode.title == title


def test_a_presentations_controls_cover_nothing_and_its_panels_have_no_tools(ui):
    ui.press("Ctrl+2", "F11", "P")
    QTest.mouseMove(ui.window.windowHandle(), QPoint(210, 310))
    ui.settle()
    watch = ui.tab.watch
    for control in watch.expert, watch.transport:
        assert control.isVisible()
        assert not area_of(control).intersects(area_of(watch.stage))
    watch.code.language.choose_next()
    tools = watch.code.copy, watch.code.language, watch.tries
    assert not any(tool.isVisible() for tool in tools)
    ui.press("F11")
    assert all(tool.isVisible() for tool in tools)


def test_the_call_that_predict_asks_about_is_on_top_of_the_stack(ui):
    watch, asked = ui.tab.watch, 0
    ui.press("Q")
    for _ in range(12):
        ui.press("Right")
        ui.until(lambda: watch.quiz.question)
        if "next call" in ui.sentence:
            stack, asked = watch.views.stack, asked + 1
            assert ui.sentence.startswith(stack.describe(stack.count - 1))
        watch.player.go_on()
        ui.settle()
    assert asked >= 2


def test_a_question_about_a_call_goes_with_its_tower(ui):
    watch = ui.tab.watch
    ui.press("Q", "Right")
    ui.until(lambda: watch.quiz.question)
    ui.tab.discs.box.setValue(2)
    assert watch.views.stack.calls == ()


def test_the_timeline_spans_the_whole_search_and_marks_each_layout(ui):
    watch = ui.tangram("duck").watch
    ui.settle()
    timeline, steps = watch.transport.timeline, list(watch.session.search.steps())
    assert list(timeline.landmarks) == [step.number for step in steps if step.layout]
    for wanted in 200, 30, 262:
        assert len(watch.session.found.layouts) == steps[watch.player.reached].found
        ui.slide(timeline, 1) if wanted == 262 else timeline.setValue(wanted)
        ui.settle()
        assert watch.transport.position.text == f"Step {wanted} of 262"
        assert watch.player.step.board.placements == steps[wanted].board.placements
    assert watch.views.layouts.tally.text.startswith("6 layouts")


def test_the_bar_of_a_search_too_long_to_know_is_an_estimate(ui):
    watch = ui.tangram("double-square").watch
    ui.settle()
    assert "estimated" in watch.transport.position.text
    watch.transport.timeline.setValue(3)
    assert watch.player.is_rushing
    ui.settle()
    assert watch.player.step.progress == pytest.approx(0.0005, abs=0.0002)


def test_the_menus_and_the_first_screen_are_short(ui):
    entries = [one for menu in ui.window.menus.actions() for one in menu.menu().actions()]
    assert sum(not one.isSeparator() for one in entries) <= 40
    watch = ui.tangram().watch
    assert not any(one.isVisible() for one in (watch.strategy, watch.compare, watch.pin))
    ui.press("S")
    assert watch.strategy.isVisible()


@pytest.mark.parametrize("keys", [["T"], ["P", "P"]])
@pytest.mark.parametrize("name", ["duck", "box-6x10"])
def test_the_path_from_the_root_is_always_in_view(ui, keys, name):
    ui.window.resize(1366, 768)
    watch = ui.tangram(name).watch
    ui.press(*keys)
    view = watch.below or watch.views.tree
    for step in 1, 7, 40, 101, 180:
        ui.settle()
        watch.player.seek(step)
        ui.settle()
        boxes = dict(view.items())
        assert view.area.contains(boxes["The start"])
        assert view.area.contains(view.point_of(view.current))
