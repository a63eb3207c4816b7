"""The Code page as an editor, with the variables and the call stack under it."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QMenu, QSplitter, QWidget

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.common.painting import RIGHT, Paint
from puzzlescope.common.theme import Theme
from puzzlescope.narration.listing import Listing
from puzzlescope.narration.recorded import RecordedNarrator
from puzzlescope.playback.debugger import Debugger
from puzzlescope.playback.recorded import RunMoment
from puzzlescope.tab.code_panel import CodePanel
from puzzlescope.tab.my_code.draft import Draft, way_back
from puzzlescope.tab.my_code.editor import Editor, Marks
from puzzlescope.tab.my_code.run_options import RunOptions
from puzzlescope.tab.services import Services
from puzzlescope.widgets.canvas import Readout
from puzzlescope.widgets.controls import GAP, Button, Tools, column, panel, row
from puzzlescope.widgets.dialogs import ask_file_to_open, ask_file_to_save
from puzzlescope.widgets.item_model import Section
from puzzlescope.widgets.item_view import ItemView

Starters = Mapping[str, Callable[[], str]]
"""Programs to start from, by their untranslated titles. The first is the skeleton."""


class EditorPage(CodePanel):
    def __init__(
        self,
        services: Services,
        puzzle: str,
        starters: Starters,
        debugger: Debugger,
        options: RunOptions,
    ) -> None:
        super().__init__(debugger)
        self._services, self._puzzle, self._starters = services, puzzle, starters
        self.editor, self.stack = Editor(), RecordedStack()
        self.draft = Draft(services, puzzle, self.editor, next(iter(starters.values()))())
        self.file_name = Readout(alignment=RIGHT)
        self.new = Button(self._offer_starters, icon="new", tip=tr_noop("Start afresh from…"))
        self.open = Button(
            self._ask_to_open,
            icon="open",
            tip=tr_noop("Open a program, or what one printed"),
            keys="Ctrl+O",
        )
        self.save = Button(self._save, icon="save", tip=tr_noop("Save my code"), keys="Ctrl+S")
        self.show_failure = Button(
            lambda: None, tr_noop("Show the size that fails"), look="primary"
        )
        halves = QSplitter(Qt.Orientation.Vertical, handleWidth=GAP, childrenCollapsible=False)
        halves.addWidget(panel(column(self.editor, options, gap=0)))
        halves.addWidget(panel(column(self.variables, self.stack, gap=2)))
        halves.setSizes([600, 380])
        halves.setStretchFactor(0, 3)
        halves.setStretchFactor(1, 2)
        head = row(self.stepping, self.file_name, self.new, self.open, self.save, gap=0)
        self.setLayout(column(Tools(head), self.show_failure, halves, gap=6))
        self.show_failure.hide()

        self.editor.line_wanted.connect(self.run_to_line)
        self.editor.file_dropped.connect(self.draft.open)
        self.stack.selection_changed.connect(self.changed)
        self.draft.changed.connect(self._name_file)
        debugger.chosen_depth = self.stack.chosen_depth
        self._name_file()

    @property
    def picked_line(self) -> int:
        return self.editor.cursor_line

    def show_moment(self, narrator: RecordedNarrator[Any], moment: RunMoment) -> None:
        self.stack.show_moment(narrator, moment)
        chosen, calls, line = self.stack.chosen, self.stack.calls, narrator.line_at(moment)
        if chosen in calls[:-1] and (event := narrator.waiting_event(moment, chosen)) is not None:
            line = narrator.record.lines[event]
        self.variables.show_listing(Listing((), variables=narrator.variables(moment, chosen)))
        if narrator.source != self.draft.text:  # the record's numbers are those of other lines
            self.editor.light(Marks())
            return
        is_at_fault = narrator.script.is_end(moment.step) and not moment.detail
        verdict = narrator.report.verdict if is_at_fault else None
        colour = narrator.colour_of(chosen or calls[-1]) if calls else None
        shown_at = verdict.line if verdict else None
        self.editor.light(Marks(line, (verdict and verdict.cause) or shown_at, shown_at, colour))

    def starters_menu(self) -> QMenu:
        menu = QMenu(self)
        for title, text in self._starters.items():
            menu.addAction(tr(title), partial(self._start_from, text))
        return menu

    def _offer_starters(self) -> None:
        menu = self.starters_menu()
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(self.new.mapToGlobal(self.new.rect().bottomLeft()))

    def _start_from(self, text: Callable[[], str]) -> None:
        self.draft.given.add(text())
        self.draft.start_from(text())
        self.editor.setFocus()
        self._services.notices.mention(way_back())

    @property
    def _window(self) -> QWidget:
        """The page itself is in no window until it is first shown, but its keys work before."""
        return self._services.notices.window()

    def _ask_to_open(self) -> None:
        filters = [
            f"{tr('Programs and their output')} (*.py *.ipynb *.txt *.out *.log)",
            f"{tr('All files')} (*)",
        ]
        ask_file_to_open(
            self._window, tr("Open my code"), filters, self._services.folder, self.draft.open
        )

    def _save(self) -> None:
        if self.draft.path:
            self.draft.save(self.draft.path)
        else:
            proposal = self._services.folder / f"my_{self._puzzle}"
            ask_file_to_save(
                self._window, tr("Save my code"), ["py", "txt"], proposal, self.draft.save
            )

    def _name_file(self) -> None:
        name = self.draft.path.name if self.draft.path else ""
        self.file_name.say(
            tr("{name} (edited)", name=name) if self.draft.differs_from_file else name
        )


class RecordedStack(ItemView):
    """A click on a call shows its line and its variables, and a second click lets go."""

    selection_changed = Signal()

    def __init__(self) -> None:
        super().__init__(tr_noop("Call stack"), RecordedNarrator.stack_row_height)
        self.calls: list[int] = []
        self.chosen: int | None = None
        self._rows: list[Paint] = []
        self._narrator: RecordedNarrator[Any] | None = None
        self.picked.connect(self._choose)

    def show_moment(self, narrator: RecordedNarrator[Any], moment: RunMoment) -> None:
        is_same_run = self._narrator is not None and narrator.record is self._narrator.record
        self._narrator, self.calls = narrator, narrator.open_calls(moment)
        self._rows = list(narrator.stack(moment))
        self.chosen = self.chosen if is_same_run and self.chosen in self.calls else None
        self.set_empty_text(tr("No call is open."))
        self.set_sections([Section(len(self.calls), tr("Call stack") if self.calls else "")])
        self.select(self.calls.index(self.chosen) if self.chosen else None)
        if self.calls and not self.chosen:
            self.reveal(len(self.calls) - 1)

    def chosen_depth(self) -> int | None:
        return self.calls.index(self.chosen) + 1 if self.chosen else None

    def describe(self, item: int) -> str:
        return self._narrator.record.call_text(self.calls[item]) if self._narrator else ""

    def paint_item(self, painter: QPainter, rect: QRectF, theme: Theme, item: int) -> None:
        self._rows[item](painter, rect, theme)

    def _choose(self, item: int) -> None:
        self.chosen = None if self.chosen == self.calls[item] else self.calls[item]
        self.selection_changed.emit()
