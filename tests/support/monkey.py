"""A seeded monkey that works every control of the real window, and checks it after each action."""

import random
import sys
from collections import Counter
from pathlib import Path

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, qInstallMessageHandler
from PySide6.QtGui import QWheelEvent
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QSlider,
)

from puzzlescope.common.theme import LIGHT
from puzzlescope.export.pictures import render
from puzzlescope.hanoi.tab import HanoiTab
from puzzlescope.narration.source import Language
from puzzlescope.tab_parts.mode import CREATE, TRY, WATCH
from puzzlescope.tab_parts.pages import Pages
from puzzlescope.tab_parts.watch_mode import Own
from puzzlescope.widgets.canvas import Canvas, Readout
from puzzlescope.widgets.item_view import ItemView
from puzzlescope_assets import LESSON_NAMES
from puzzlescope_core.lessons.files import state_to_json
from puzzlescope_core.tangram import figure_to_json
from puzzlescope_core.tangram.model.pose import Pose
from tests.support import random_puzzles
from tests.support.driver import LEFT, Driver
from tests.support.tangrams import GENERATED

KEYS = (
    *("Space", "Space", "Left", "Right", "Right", "Home", "End", "+", "+", "-", "Up", "Down"),
    *(
        "PgUp",
        "PgDown",
        "Tab",
        "Shift+Tab",
        "Return",
        "Esc",
        "Del",
        "F9",
        "F4",
        "F2",
        *"1122346NRFTHHOULPPICMSQATV",
    ),
    *(f"Ctrl+{key}" for key in ("1", "2", "Z", "Y", "E", "S", "Return", "+", "-", "0")),
)
PROGRAMS = sorted(
    p for p in (Path(__file__).parent / "programs").iterdir() if p.suffix in (".py", ".txt")
)
QTS_OWN = QFileDialog, QPrintDialog  # they would let the monkey loose on files and printers
TEXTS = "", "7", "1,000", "-1", "9" * 30, "cat", "double", "<i>名</i>", "../x", "1.5", " "
MOST_STEPS_REPLAYED = 2000


def on_show(tab):
    """Asked of the modes themselves, and not of the state that is being tested."""
    mode = tab.mode
    if mode.is_writing:
        return mode.code.editor.toPlainText(), mode.pages.title
    if mode is tab.watch:
        moment = mode.player.moment
        listing = mode.narrator.listing(moment, Language.PYTHON)
        return listing.lines, listing.running, mode.player.position, mode.pages.title
    if isinstance(tab, HanoiTab):
        return mode.game.puzzle, list(mode.game.history.past)
    return [pose and pose.points for pose in mode.game.slots]


class Monkey:
    def __init__(self, seed, folder):
        self.random = random.Random(seed)
        self.folder = folder
        self.done = Counter()
        self.faults = []
        self.saved = []
        """States as files, each with what the window showed."""
        self.actions = {
            self.click_button: 22,
            self.press_key: 22,
            self.use_canvas: 16,
            self.slide: 8,
            self.choose: 5,
            self.pick_thumbnail: 5,
            self.let_time_pass: 10,
            self.type_text: 2,
            self.use_menu: 2,
            self.lay_all_pieces: 0.4,
            self.run_my_code: 0.6,
            self.use_own_menu: 1,
            self.resize: 0.7,
            self.paste: 0.5,
            self.bring_random_pieces: 0.4,
            self.reopen: 0.15,
            self.use_lessons: 0.8,
            self.save_state: 3,
        }

    def run(self, actions):
        hook = sys.excepthook
        sys.excepthook = lambda _, error, __: self.faults.append(error)
        handler = qInstallMessageHandler(self._note_qt_message)
        self.ui = self._open()
        try:
            for number in range(actions):
                (action,) = self.random.choices(list(self.actions), self.actions.values())
                if self.ui.dialog and self.random.random() < 0.6:
                    action = self.answer_dialog
                action()
                self.done[action.__name__] += 1
                self.ui.clock.advance(self.random.choice([0.001, 0.016, 0.1]))
                QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
                if not self.ui.window.isVisible():
                    self.reopen()
                if self.faults:
                    raise AssertionError(f"action {number}, {action.__name__}") from self.faults[0]
                self.check()
        finally:
            self.ui.close()
            sys.excepthook = hook
            qInstallMessageHandler(handler)
        self._open_saved_states()
        assert not list(self.folder.rglob("*.part"))

    def check(self):
        """What is on the stage belongs to the chosen puzzle, and is a position of its solution."""
        tab = self.ui.tab
        if tab.mode.is_writing:
            self._check_my_code(tab)
            return
        step = tab.watch.player.step
        assert 0 <= tab.watch.player.position <= tab.watch.player.extent
        if isinstance(tab, HanoiTab):
            assert (
                tab.puzzle
                == (tab.watch.script.solution if tab.mode is tab.watch else tab.mode.game).puzzle
            )
            assert step.position == tab.watch.script.solution.position_after(step.number)
        else:
            if tab.mode.title != CREATE:
                shown = tab.watch.session.search if tab.mode is tab.watch else tab.mode.game
                assert shown.figure.parts == tab.library.entry.figure.parts
            again = next(tab.watch.session.search.steps(step.bookmark()))
            assert again.board.placements == step.board.placements
            if layouts := tab.watch.session.found.layouts:
                pieces = Counter(placement.piece for placement in layouts[-1])
                figure = tab.watch.session.search.figure
                stock = Counter(figure.pieces.stock)
                assert pieces <= stock if figure.spare_pieces else pieces == stock

    def _check_my_code(self, tab):
        mine = tab.mode
        assert 0 <= mine.player.position <= mine.script.length
        assert mine.player.script is mine.script
        if not isinstance(tab, HanoiTab):
            assert mine.tiler.figure.pieces.area == tab.figure.pieces.area

    def run_my_code(self):
        tab = self.ui.tab
        if self.ui.dialog or tab.mode.title != WATCH:
            return
        is_hanoi = isinstance(tab, HanoiTab)
        (tab.watch.method if is_hanoi else tab.watch.strategy).choose(Own.MY_CODE)
        path = self.random.choice([p for p in PROGRAMS if ("tiler" in p.name) != is_hanoi])
        tab.mode.code.draft.start_from(path.read_text("utf-8"))
        tab.mode.run()
        for _ in range(self.random.choice([0, 100, 100, 100])):
            if tab.mode.child.is_running:
                QTest.qWait(5)

    def use_lessons(self):
        if self.ui.dialog:
            return
        classroom = self.ui.window.classroom
        if not classroom.course.is_open or self.random.random() < 0.2:
            self.ui.window.take_lesson(self.random.choice(LESSON_NAMES))
        elif self.random.random() < 0.3:
            self.ui.window.menus.items["add_stop"].trigger()
            self.ui.dialog.caption.setPlainText(self.random.choice(TEXTS))
        else:
            self.random.choice(classroom.strip.menu().actions()).trigger()

    def save_state(self):
        """Once it stands still, so that what is on show can be compared too."""
        tab = self.ui.tab
        tab.mode.leave()
        if tab.mode is tab.watch:
            self.ui.until(lambda: tab.watch.player.is_settled)
        state = self.ui.window.state()
        is_quick = state.tab == "hanoi" or state.step < MOST_STEPS_REPLAYED
        if getattr(state, "is_searched", False):  # opening it searches to the end
            found = tab.watch.session.found
            is_quick &= found.complete and found.count.total < MOST_STEPS_REPLAYED
        if is_quick:
            self.saved.append((state, state_to_json(state), on_show(tab)))

    def _open_saved_states(self):
        """On another machine, which has none of this one's figures, sets or settings."""
        ui = Driver(self.folder / "elsewhere")
        try:
            for state, text, shown in self.saved:
                ui.window.open_source(text.encode())
                ui.until(lambda: ui.tab.mode is not ui.tab.watch or ui.tab.watch.player.is_settled)
                if getattr(state, "is_searched", False):
                    ui.until(lambda: not ui.tab.watch.session.is_finishing)
                opened = vars(ui.window.state())
                changes = {k: (v, opened[k]) for k, v in vars(state).items() if v != opened[k]}
                assert not changes, (changes, text)
                assert on_show(ui.tab) == shown, (shown, on_show(ui.tab), text)
                assert not (ui.tab.mode.is_writing and ui.tab.mode.child.is_running)
        finally:
            ui.close()

    def click_button(self):
        if button := self._any(QAbstractButton):
            self.ui.click(button, QPoint(10, button.height() // 2))

    def press_key(self):
        for _ in range(self.random.choice([1, 1, 1, 4])):
            if isinstance(self.ui.dialog, QTS_OWN):
                return
            self.ui.press(self.random.choice(KEYS))
            self._close_popups()

    def use_canvas(self):
        if canvas := self._any(Canvas, lambda widget: not isinstance(widget, Readout)):
            start, end, luck = self._point(canvas), self._point(canvas), self.random.random()
            if luck < 0.2:
                at, none = QPointF(start), Qt.MouseButton.NoButton
                turn, phase = QPoint(0, self.random.choice([-120, 120, 30])), Qt.ScrollPhase(0)
                wheel = QWheelEvent(
                    at, at, QPoint(), turn, none, Qt.KeyboardModifier(0), phase, False
                )
                QApplication.sendEvent(canvas, wheel)
            elif luck < 0.3:
                self.ui.click(canvas, start, Qt.MouseButton.RightButton)
            else:
                QTest.mousePress(canvas, LEFT, pos=start)
                QTest.mouseMove(canvas, end)
                if luck < 0.45:
                    self.press_key()
                QTest.mouseRelease(canvas, LEFT, pos=end)

    def slide(self):
        if slider := self._any(QSlider):
            self.ui.drag(slider, self._point(slider), self._point(slider))

    def choose(self):
        if box := self._any(QComboBox):
            index = self.random.randrange(box.count())
            if box.model().flags(box.model().index(index, 0)) & Qt.ItemFlag.ItemIsEnabled:
                box.setCurrentIndex(index)
        if pages := self._any(Pages):
            pages.setCurrentIndex(self.random.randrange(pages.count()))

    def pick_thumbnail(self):
        if grid := self._any(ItemView):
            bar = grid.verticalScrollBar()
            bar.setValue(self.random.randint(0, bar.maximum()))
            point, shift = self._point(grid.viewport()), Qt.KeyboardModifier.ShiftModifier
            QTest.mouseMove(grid.viewport(), point)
            if self.random.random() < 0.2:
                QTest.mouseClick(grid.viewport(), LEFT, shift, point)
            else:
                self.ui.click(grid.viewport(), point)

    def let_time_pass(self):
        frames = iter(range(self.random.randint(1, 6)))
        self.ui.until(lambda: next(frames, None) is None, frame=0.2)

    def type_text(self):
        if field := self._any(QLineEdit):
            field.setFocus()
            field.setText(self.random.choice(TEXTS))
            QTest.keyClick(field, Qt.Key.Key_Return)

    def use_menu(self):
        if not self.ui.dialog:
            items = self.ui.window.menus.items
            name = self.random.choice(list(items))
            if name != "present" or self.random.random() < 0.3:
                items[name].trigger()

    def use_own_menu(self):
        """Those that pop up for the players and for the chosen figure."""
        tab = self.ui.tab
        menus = [tab.mode.player.players_menu] if tab.mode.title == TRY else []
        menus += [] if isinstance(tab, HanoiTab) else [tab.library.figure_menu]
        if menus and not self.ui.dialog:
            self.random.choice(self.random.choice(menus)().actions()).trigger()

    def lay_all_pieces(self):
        """Random drags would never finish a figure."""
        tab = self.ui.tab
        if not isinstance(tab, HanoiTab) and tab.mode.title == CREATE:
            for slot, piece in enumerate(tab.mode.game.pieces.stock):
                spot = 3 * (slot % 4) - 4.5, 3 * (slot // 4) - 3
                tab.mode.game.put(slot, Pose(piece, *spot, self.random.choice([0, 45, 17])))

    def resize(self):
        self.ui.window.resize(self.random.randint(720, 1280), self.random.randint(450, 800))

    def paste(self):
        if self.ui.dialog:
            return
        clipboard, text = QApplication.clipboard(), self.random.choice(GENERATED)["wkt"]
        if self.random.random() < 0.2:
            clipboard.setImage(render(self.ui.tab.mode.picture(), LIGHT, scale=1))
        else:
            clipboard.setText(text[: self.random.choice([None, None, 40])])
        self.ui.window.menus.items["paste"].trigger()

    def bring_random_pieces(self):
        """As a figure file that carries them, or as a text grid."""
        if self.ui.dialog or not self.ui.services.files.is_idle:  # an export may take minutes
            return
        if self.random.random() < 0.3:
            signs = self.random.choice(["##.", "AABC.", "X "])
            rows = ("".join(self.random.choices(signs, k=5)) for _ in range(4))
            text = "\n".join(rows)
        else:
            text = figure_to_json(random_puzzles.figure(self.random, self.folder))
        QApplication.clipboard().setText(text)
        self.ui.window.menus.items["paste"].trigger()
        self.ui.until(lambda: self.ui.services.files.is_idle)

    def answer_dialog(self):
        dialog = self.ui.dialog
        if isinstance(dialog, QFileDialog):
            suffix = self.random.choice(["txt", "gif", "svg", "pdf", "json", "png"])
            dialog.reject()
            dialog.fileSelected.emit(str(self.folder / f"file.{suffix}"))
        elif isinstance(dialog, QPrintDialog):
            dialog.reject()
        else:
            self.click_button()

    def reopen(self):
        self.ui.close()
        self.ui = self._open()

    def _open(self):
        ui = Driver(self.folder)
        ui.services.folder = self.folder
        ui.services.solver.failed.connect(self.faults.append)
        tell = ui.services.notices.tell

        def watch_for_surprises(text):
            if "Error" in text:
                self.faults.append(RuntimeError(text))
            tell(text)

        ui.services.notices.tell = watch_for_surprises
        return ui

    def _note_qt_message(self, _kind, _context, message):
        if not message.startswith("This plugin does not support"):
            self.faults.append(RuntimeError(message))

    def _any(self, kind, wanted=lambda _: True):
        scope = self.ui.dialog or self.ui.window
        if isinstance(scope, QTS_OWN):
            return None
        usable = [
            w for w in scope.findChildren(kind) if w.isVisible() and w.isEnabled() and wanted(w)
        ]
        return self.random.choice(usable) if usable else None

    def _point(self, widget):
        return QPoint(
            self.random.randint(1, max(widget.width(), 1)),
            self.random.randint(1, max(widget.height(), 1)),
        )

    def _close_popups(self):
        while popup := QApplication.activePopupWidget():
            popup.close()
