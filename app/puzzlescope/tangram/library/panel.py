"""The library panel: the picker, and saving, renaming and deleting the user's own figures."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QMenu, QWidget

from puzzlescope.common.i18n import explain, tr, tr_noop
from puzzlescope.tab_parts.services import Services
from puzzlescope.tangram import calendar
from puzzlescope.tangram.library.built_in import LADDER, CalendarPage, slug
from puzzlescope.tangram.library.catalogue import Catalogue, Filter
from puzzlescope.tangram.library.migration import migrate_progress
from puzzlescope.tangram.library.my_figures import Entry, MyFigures
from puzzlescope.tangram.library.my_sets import MySets
from puzzlescope.tangram.library.picker import Picker
from puzzlescope.tangram.library.sending import ask_and_send
from puzzlescope.widgets.controls import STRETCH, Button, column, row
from puzzlescope.widgets.dialogs import ask_name, confirm
from puzzlescope_core import PuzzleError
from puzzlescope_core.tangram import Figure, Search, figure_to_json
from puzzlescope_core.tangram.model.piece_sets import PieceSet
from puzzlescope_core.tangram.search.collection import LayoutCollection

OPENING_FIGURE = "duck"  # backtracks a few times, soon finds a layout, and has several

_MOST_FILES_NAMED = 12


class LibraryPanel(QWidget):
    chosen = Signal()
    """`entry` is another."""

    def __init__(self, services: Services, ask_to_open: Callable[[], None]) -> None:
        super().__init__()
        self._services = services
        self.mine = MyFigures(services.data_folder / "figures")
        self.sets = MySets(services.data_folder)
        if reports := list(
            map(_report, filter(None, (self.mine.unreadable, self.sets.unreadable)))
        ):
            services.notices.insist("\n".join(reports))
        self.catalogue = Catalogue(services, self.mine, self.sets)
        self.catalogue.setParent(self)
        entries = {_setting_of(entry): entry for entry in self.catalogue.entries}
        self.entry = entries[services.settings.get("tangram/figure", entries, OPENING_FIGURE)]
        if not self._can_be_searched(self.entry):
            self.entry = entries[OPENING_FIGURE]
            services.settings.set("tangram/figure", OPENING_FIGURE)
        services.solver.failed.connect(self._forget)
        self.picker = Picker(self.catalogue, self.entry)

        tip = tr_noop("Open a picture or an outline")
        self.open = Button(ask_to_open, tr_noop("Open…"), icon="open", tip=tip, keys="Ctrl+O")
        self.save = Button(self._name, icon="save", tip=tr_noop("Save the figure"), keys="Ctrl+S")
        self.rename = Button(self._name, icon="rename", tip=tr_noop("Rename the figure"))
        self.delete = Button(self._delete, icon="delete", tip=tr_noop("Delete the figure"))
        self.send = Button(self._send, icon="send", tip=tr_noop("Save as a file to send…"))
        buttons = row(self.open, STRETCH, self.save, self.rename, self.send, self.delete, gap=0)
        self.setLayout(column(self.picker, buttons))
        self.picker.chosen.connect(self.choose)
        self.picker.grid.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.picker.grid.customContextMenuRequested.connect(self._pop_up)
        self.refresh()

    def choose(self, entry: Entry) -> None:
        if not self._can_be_searched(entry):
            self.picker.mark(self.entry)
            return
        self.entry = entry
        self._remember()
        self.chosen.emit()

    def choose_day(self, day: calendar.Day) -> None:
        self.catalogue.turn_calendar_to(day)
        self.choose(self.catalogue.calendar)

    def choose_built_in(self, name: str) -> None:
        if day := calendar.day_named(name):
            self.choose_day(day)
            return
        self.choose(
            next(e for e in self.catalogue.entries if not e.is_mine and _setting_of(e) == name)
        )

    def choose_first_of(self, pieces: PieceSet) -> bool:
        """Whether there is any figure for that set."""
        for entry in sorted(
            self.catalogue.entries, key=lambda one: (one.is_mine, one.category == LADDER)
        ):
            if self.sets.current(entry.source.pieces) is pieces:
                self.picker.search.clear()
                self.choose(entry)
                return True
        return False

    def choose_next_unsolved(self, easier: bool) -> bool:
        """Whether there is any. One that the filter lets through comes first."""
        if isinstance(self.entry.source, CalendarPage):
            self.choose_day(self.entry.source.day.following())
            return True
        if rung := self.catalogue.next_rung(self.entry):
            self.picker.search.clear()
            self.choose(rung)
            return True
        for wanted in self.picker.filter, Filter():
            if entry := self.catalogue.next_unsolved(self.entry, wanted, easier):
                self.picker.search.clear()
                self.choose(entry)
                return True
        return False

    def add(self, figure: Figure, save: bool) -> bool:
        """Choose it too, and say whether it is saved."""
        entry = self.mine.add(figure)
        migrate_progress(self._services.progress, [entry])
        saved = save and self.attempt(lambda: self.mine.save(entry, figure.name))
        self.picker.search.clear()
        self.choose(entry)
        return saved

    def refresh(self) -> None:
        entry = self.entry
        self.save.setVisible(entry.is_unsaved)
        self.rename.setVisible(entry.is_mine and not entry.is_unsaved)
        self.send.setVisible(entry.is_mine)
        self.delete.setVisible(entry.is_mine)
        self.picker.mark(entry)
        self.catalogue.study()

    def figure_menu(self) -> QMenu:
        """What can be done with the chosen figure. A built-in one can be sent too."""
        menu = QMenu(self)
        for button in self.save, self.rename, self.send, self.delete:
            if button is self.send or not button.isHidden():
                menu.addAction(button.accessibleName(), button.click)
        figure = self.entry.figure
        other = replace(figure, one_sided=not figure.one_sided)
        text = (
            tr("Copy with one-sided pieces")
            if other.one_sided
            else tr("Copy with pieces that flip")
        )
        menu.addAction(text, lambda: self.add(other, save=False))
        return menu

    def _pop_up(self, at: QPoint) -> None:
        menu = self.figure_menu()
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(self.picker.grid.viewport().mapToGlobal(at))

    def _send(self) -> None:
        ask_and_send(self, self._services, self.entry.name, figure_to_json(self.entry.figure))

    def _can_be_searched(self, entry: Entry) -> bool:
        """If not, the user has been told. These first steps run on the window's own thread."""
        try:
            if entry.is_mine:
                LayoutCollection(entry.figure)
                next(Search(entry.figure).steps())
        except Exception as error:
            self._services.notices.insist(f"{entry.name}: {explain(error)}")
            return False
        return True

    def _forget(self) -> None:
        """A figure whose search has failed does not come up again at the next launch."""
        if self.entry.is_mine:
            self._services.settings.set("tangram/figure", OPENING_FIGURE)

    def _remember(self) -> None:
        self._services.settings.set("tangram/figure", _setting_of(self.entry))
        self.refresh()

    def _name(self) -> None:
        entry = self.entry

        def save(name: str) -> None:
            if self.attempt(lambda: self.mine.save(entry, name)):
                self._remember()

        title = tr_noop("Save the figure") if entry.is_unsaved else tr_noop("Rename the figure")
        ask_name(self, title, entry.figure.name, save)

    def _delete(self) -> None:
        entry = self.entry

        def delete() -> None:
            if self.attempt(lambda: self.mine.delete(entry)):
                self.choose(self.catalogue.entries[0])

        question = tr("Delete “{name}”? This cannot be undone.", name=entry.name)
        confirm(self, question, tr_noop("Delete"), delete)

    def attempt(self, action: Callable[[], object]) -> bool:
        """Whether it worked. If not, the user has been told why."""
        try:
            action()
        except PuzzleError as error:
            self._services.notices.insist(explain(error))
            return False
        return True


def _setting_of(entry: Entry) -> str:
    if entry.is_mine:
        return entry.path.name if entry.path else ""
    return calendar.NAME if entry.category == calendar.NAME else slug(entry.source.name)


def _report(unreadable: Mapping[Path, PuzzleError]) -> str:
    folder = next(iter(unreadable)).parent
    lines = [tr("These could not be opened, and are left untouched in {folder}:", folder=folder)]
    lines += [f"{path.name}: {explain(why)}" for path, why in unreadable.items()][
        :_MOST_FILES_NAMED
    ]
    if (more := len(unreadable) - _MOST_FILES_NAMED) > 0:
        lines.append(tr("…and {n} more.", n=more))
    return "\n".join(lines)
