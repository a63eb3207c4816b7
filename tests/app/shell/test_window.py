from dataclasses import replace
from itertools import combinations
from string import Formatter

import pytest
from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QScreen
from PySide6.QtWidgets import QAbstractButton, QApplication, QBoxLayout, QLabel, QScrollBar, QWidget

from puzzlescope.common.i18n import tr, use_language
from puzzlescope.common.theme import DARK, LIGHT, current_theme
from puzzlescope.hanoi.drawing.scene import disc_colours
from puzzlescope.hanoi.wording import duration
from puzzlescope.tab_parts.mode import WATCH
from puzzlescope_core.hanoi import Puzzle
from puzzlescope_core.tangram import Strategy
from scripts.translations import MISSING_IN_QT, read_catalogue, source_texts


def contrast(one, other):
    def luminance(colour):
        linear = [
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
            for c in QColor(colour).getRgbF()[:3]
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return max(luminance(one), luminance(other)) / min(luminance(one), luminance(other))


def every_screen(ui):
    for keys in "Ctrl+1", "Ctrl+2":
        ui.press(keys)
        for button in ui.tab.mode_buttons.values():
            ui.click(button)
            ui.settle()
            ui.clock.advance(0)
            for _ in range(ui.tab.watch.pages.count() if ui.tab.mode is ui.tab.watch else 1):
                QApplication.processEvents()
                yield [widget for widget in ui.window.findChildren(QWidget) if widget.isVisible()]
                ui.tab.watch.pages.turn()


def test_there_are_exactly_two_tabs_and_a_hidden_one_pauses(ui):
    hanoi = ui.tab
    ui.press("Space", "Ctrl+2")
    assert [ui.window.tabs.tabText(i) for i in range(3)] == ["Tower of Hanoi", "Tangram", ""]
    assert not hanoi.watch.player.playing


def test_closing_in_mid_run_joins_the_threads(ui):
    tab = ui.tangram("double-square")
    tab.watch.player.set_speed(10_000)
    ui.press("End", "Space")
    ui.until(lambda: tab.watch.player.position > 100)
    ui.press("Ctrl+Q")
    assert not ui.window.isVisible()
    assert not ui.services.solver.isRunning()


def test_a_failing_solver_reaches_the_user(ui):
    ui.services.solver.submit(1 / n for n in [0])
    ui.settle()
    assert ui.notice == "Something went wrong: ZeroDivisionError: division by zero"


def test_choices_are_remembered(open_window):
    ui = open_window()
    ui.tab.discs.box.setValue(9)
    ui.tab.variant.choose((5, "classic"))
    ui.press("+")
    ui.tangram("swan").watch.strategy.choose(Strategy.BOTTOM_LEFT)
    for name in "theme/dark", "language/zh_cn", "reduced_motion":
        ui.window.menus.items[name].trigger()

    ui = open_window()
    assert (ui.tab.library.entry.figure.name, ui.tab.watch.strategy.value) == (
        "Swan",
        Strategy.BOTTOM_LEFT,
    )
    assert (current_theme(), ui.window.tabs.tabText(0)) == (DARK, "汉诺塔")
    assert ui.clock.reduced_motion
    ui.press("Ctrl+1")
    assert (ui.tab.puzzle.discs, ui.tab.puzzle.pegs, ui.tab.watch.player.speed) == (9, 5, 2)


@pytest.mark.parametrize(
    "content",
    [
        b"\xff\x00[[[",
        b"[General]\ntab=7\nwidth=-3\ntheme=a,b\n[hanoi]\ndiscs=99\nspeed=nan\n",
        b"[General]\ntheme=@Variant(\\0\\0\\0\\x7f\\0\\0\\0\\x18PySide::PyObjectWrapper\\0\\0\\0\\0\\x1x)\ntab=@Variant(\\0\\0\\0\\t\\x7f\\xff\\xff\\xff)\n",
    ],
)
def test_damaged_settings_give_the_defaults(open_window, tmp_path, content):
    (tmp_path / "settings.ini").write_bytes(content)
    ui = open_window()
    assert (ui.tab.puzzle.discs, ui.tab.watch.player.speed, current_theme()) == (4, 1.5, LIGHT)


def test_settings_saved_by_other_hands_keep_what_can_be_read(open_window, tmp_path):
    text = "\ufeff[hanoi]\r\nrubbish\r\nvariant=\"(5, 'classic')\"\r\ndiscs = 9\r\n"
    (tmp_path / "settings.ini").write_bytes(text.encode())
    assert open_window().tab.puzzle == Puzzle(9, 5)


def test_reduced_motion_shows_no_flight(ui):
    ui.window.menus.items["reduced_motion"].trigger()
    ui.press("Space")
    ui.until(lambda: ui.tab.watch.player.position == 1, frame=0.01)
    assert ui.tab.watch.player.moment.progress == 1


def test_help_lists_the_keys(ui):
    ui.press("F1")
    assert "Ctrl+Q" in ui.dialog.findChildren(QWidget)[0].toPlainText()


def test_the_tab_key_reaches_every_control_from_top_to_bottom(ui):
    for widgets in every_screen(ui):
        reached = []
        ui.window.tabs.tabBar().setFocus()
        while QApplication.focusWidget() not in reached:
            reached.append(QApplication.focusWidget())
            ui.press("Tab")
        for widget in widgets:
            takes_focus = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy()
            if takes_focus and widget.isEnabled():
                assert widget in reached
        assert reached[1] is ui.tab.mode_buttons[WATCH]
        assert reached[-1].parent() is ui.tab.mode.bar


def test_everything_that_takes_the_focus_has_a_name(ui):
    for widgets in every_screen(ui):
        for widget in widgets:
            takes_focus = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy()
            if takes_focus and not isinstance(widget, QScrollBar):
                assert widget.accessibleName() or widget.property("text"), widget


def assert_nothing_is_squeezed(widgets):
    for widget in widgets:
        if isinstance(widget, QAbstractButton) and widget.text():
            assert widget.width() >= widget.sizeHint().width(), widget.text()
        if isinstance(widget.layout(), QBoxLayout):
            children = [child for child in widgets if child.parent() is widget]
            for child in children:
                assert widget.rect().contains(child.geometry()), child
            for one, other in combinations(children, 2):
                assert not one.geometry().intersects(other.geometry()), (one, other)


@pytest.mark.parametrize("language", ["en", "zh_cn"])
def test_nothing_is_squeezed_in_the_smallest_window(ui, language):
    ui.window.menus.items[f"language/{language}"].trigger()
    ui.window.resize(720, 450)
    for widgets in every_screen(ui):
        assert ui.window.size().toTuple() == (720, 450)
        assert_nothing_is_squeezed(widgets)


def test_the_window_leaves_room_for_its_title_bar(open_window, monkeypatch):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: QSize(1280, 720))
    assert open_window().first_size == QSize(1264, 680)


def test_dialogs_fit_on_a_small_screen(ui, tmp_path, monkeypatch):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: QSize(720, 450))
    tab = ui.tangram()
    tab.library.add(replace(tab.figure, name="W" * 500), save=True)
    ui.click(tab.watch.expert)
    for opener in tab.watch.compare, tab.library.delete, tab.library.rename:
        ui.click(opener)
        dialog = ui.dialog
        assert QRect(0, 0, 720, 450).contains(dialog.rect())
        assert_nothing_is_squeezed(
            [dialog, *(w for w in dialog.findChildren(QWidget) if w.isVisible())]
        )
        dialog.reject()


def test_the_file_dialog_is_all_in_chinese(ui):
    ui.window.menus.items["language/zh_cn"].trigger()
    ui.press("Ctrl+E")
    ui.click(ui.dialog.export)
    widgets = *ui.dialog.findChildren(QLabel), *ui.dialog.findChildren(QAbstractButton)
    texts = [text for widget in widgets for text in (widget.text(), widget.toolTip()) if text]
    assert texts
    assert [text for text in texts if text.isascii() and text != "..."] == []


@pytest.mark.parametrize("theme", [LIGHT, DARK])
def test_text_has_enough_contrast(theme):
    for ink in theme.text, theme.quiet, theme.mark, theme.danger, theme.keyword, theme.literal:
        for paper in theme.window, theme.stage, theme.field, theme.wash:
            assert contrast(ink, paper) >= 4.5
    assert contrast("white", theme.accent) >= 4.5
    assert min(contrast(*disc_colours(d, n)) for n in range(1, 65) for d in range(1, n + 1)) >= 4.5


def test_every_text_is_translated_and_compiled(open_window):
    def fields(text):
        names = {name for _, name, _, _ in Formatter().parse(text) if name}
        return {"n" if name == "myriads" else name for name in names}

    qts_own = {text for texts in MISSING_IN_QT.values() for text in texts}
    catalogue = {text: to for text, to in read_catalogue().items() if text not in qts_own}
    assert set(catalogue) == set(source_texts()), "run scripts/translate"
    use_language("zh_CN")
    for text, translation in catalogue.items():
        assert tr(text) == translation != text
        assert fields(translation) == fields(text)
    assert duration(2**64) == "5,850 亿年"


def test_no_english_is_left_on_screen_after_a_change_of_language(ui):
    ui.tangram()
    ui.window.menus.items["language/zh_cn"].trigger()
    for widgets in every_screen(ui):
        for widget in widgets:
            for name in "text", "currentText", "toolTip", "accessibleName", "placeholderText":
                text = widget.property(name) or ""
                assert not (text.isascii() and any(map(str.isalpha, text))), (widget, name, text)
