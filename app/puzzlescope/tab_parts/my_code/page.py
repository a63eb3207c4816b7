"""The Code page as an editor, with the variables and the call stack under it."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMenu, QSplitter, QWidget

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.common.painting import RIGHT
from puzzlescope.narration.listing import Listing
from puzzlescope.narration.recorded import RecordedNarrator
from puzzlescope.playback.debugger import Debugger
from puzzlescope.playback.recorded import RunMoment
from puzzlescope.tab_parts.call_stack import CallStack
from puzzlescope.tab_parts.code_panel import CodePanel
from puzzlescope.tab_parts.my_code.draft import Draft, way_back
from puzzlescope.tab_parts.my_code.editor import Editor, Marks
from puzzlescope.tab_parts.my_code.find_bar import FindBar
from puzzlescope.tab_parts.my_code.run_options import RunOptions
from puzzlescope.tab_parts.services import Services
from puzzlescope.widgets.canvas import Readout
from puzzlescope.widgets.controls import GAP, STRETCH, Button, Tools, column, label, panel, row
from puzzlescope.widgets.dialogs import ask_file_to_open, ask_file_to_save, shortened
from puzzlescope_core.learner.source import LANGUAGES, Program, language_of


class Starter(NamedTuple):
    """A program to start from."""

    text: Callable[[], str]
    is_solution: bool = False


Starters = Mapping[str, Starter]
"""By their untranslated titles. The first is the usual skeleton."""

_TELLING_CHARACTERS = 20_000


class EditorPage(CodePanel):
    took_our_code = Signal()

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
        self.editor, self.stack = Editor(), CallStack[int]()
        self._record: object = None
        self.draft = Draft(services, puzzle, self.editor, next(iter(starters.values())).text())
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
        self.visitors_code, self.visitor, self._options = Editor(), label(look="heading"), options
        self.visitors_code.setReadOnly(True)
        self.end_visit = Button(lambda: None, tr_noop("The class"), icon="back", keys="Esc")
        self._visit_bar = panel(row(self.visitor, STRETCH, self.end_visit))
        self.find_bar = FindBar(lambda: self.shown_editor)
        editors = column(
            self._visit_bar, self.visitors_code, self.editor, self.find_bar, options, gap=0
        )
        halves.addWidget(panel(editors))
        halves.addWidget(panel(column(self.variables, self.stack, gap=2)))
        halves.setSizes([600, 380])
        halves.setStretchFactor(0, 3)
        halves.setStretchFactor(1, 2)
        head = row(self.stepping, self.file_name, self.new, self.open, self.save, gap=0)
        self.setLayout(column(Tools(head), self.show_failure, halves, gap=6))
        self.show_failure.hide()
        self.show_visitor(None)

        for editor in self.editor, self.visitors_code:
            editor.line_wanted.connect(self.run_to_line)
            editor.find_wanted.connect(self.find_bar.begin)
        self.editor.file_dropped.connect(self.draft.open)
        self.stack.selection_changed.connect(self.changed)
        self.draft.changed.connect(self._name_file)
        debugger.chosen_depth = self.stack.chosen_depth
        self._name_file()

    @property
    def picked_line(self) -> int:
        return self.shown_editor.cursor_line

    @property
    def shown_editor(self) -> Editor:
        return self.editor if self.visitors_code.isHidden() else self.visitors_code

    @property
    def language(self) -> str | None:
        """That of the draft, by its file's name or else by its look."""
        path = self.draft.path
        return language_of(self.draft.text[:_TELLING_CHARACTERS], path.suffix if path else "")

    def show_visitor(self, program: Program | None, title: str = "") -> None:
        """Show someone else's program in the editor's place, which leaves the draft alone."""
        self.visitor.setText(shortened(title))
        self.visitors_code.set_language((program and program.language) or "")
        self.visitors_code.setPlainText(program.source if program else "")
        for widget in self.visitors_code, self._visit_bar:
            widget.setHidden(program is None)
        for own in self.editor, self._options, self.file_name, self.new, self.open, self.save:
            own.setHidden(program is not None)

    def show_moment(self, narrator: RecordedNarrator[Any], moment: RunMoment) -> None:
        if narrator.record is not self._record:  # its calls have the same numbers
            self._record, self.stack.chosen = narrator.record, None
        self.stack.show_calls(calls := narrator.calls(moment))
        chosen, line = self.stack.chosen, narrator.line_at(moment)
        if chosen in calls.open[:-1] and (event := calls.event_in(chosen)) is not None:
            line = narrator.record.lines[event]
        self.variables.show_listing(Listing((), variables=calls.variables(chosen)))
        editor = self.shown_editor
        if (
            editor is self.editor and narrator.source != self.draft.text
        ):  # the record's numbers are those of other lines
            self.editor.light(Marks())
            return
        is_at_fault = narrator.script.is_end(moment.step) and not moment.detail
        verdict = narrator.report.verdict if is_at_fault else None
        colours = calls.colours(chosen or calls.open[-1]) if calls.open else None
        colour = colours[0] if colours else None
        shown_at = verdict.line if verdict else None
        given = () if chosen else calls.values_in_line()
        values = "  ".join(f"{calls.text(one)} = {calls.value_of(one)}" for one in given)
        editor.light(Marks(line, (verdict and verdict.cause) or shown_at, shown_at, colour, values))

    def starters_menu(self) -> QMenu:
        menu = QMenu(self)
        for title, starter in self._starters.items():
            menu.addAction(tr(title), partial(self._start_from, starter))
        return menu

    def _offer_starters(self) -> None:
        menu = self.starters_menu()
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(self.new.mapToGlobal(self.new.rect().bottomLeft()))

    def _start_from(self, starter: Starter) -> None:
        self.draft.given.add(starter.text())
        self.draft.start_from(starter.text())
        if starter.is_solution:
            self.took_our_code.emit()
        self.editor.setFocus()
        self._services.notices.mention(way_back())

    @property
    def _window(self) -> QWidget:
        """The page itself is in no window until it is first shown, but its keys work before."""
        return self._services.notices.window()

    def _ask_to_open(self) -> None:
        filters = [
            f"{tr('Programs and their output')} (*{' *'.join(LANGUAGES)} *.txt *.out *.log)",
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
            suffix = next((k[1:] for k, v in LANGUAGES.items() if v == self.language), "py")
            ask_file_to_save(
                self._window, tr("Save my code"), [suffix, "txt"], proposal, self.draft.save
            )

    def _name_file(self) -> None:
        if (language := self.language) not in (
            None,
            "other",
        ):  # code that is all commented out keeps the one that it had
            self.editor.set_language(str(language))
        name = self.draft.path.name if self.draft.path else ""
        self.file_name.say(
            tr("{name} (edited)", name=name) if self.draft.differs_from_file else name
        )
