"""The figure picker: a search field and a filter, over the thumbnails."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.tangram.library.catalogue import Catalogue, Filter
from puzzlescope.tangram.library.figure_grid import FigureGrid
from puzzlescope.tangram.library.my_figures import Entry
from puzzlescope.tangram.names import DIFFICULTIES, set_name
from puzzlescope.widgets.captions import caption
from puzzlescope.widgets.controls import Button, column, row


class Picker(QWidget):
    chosen = Signal(object)

    def __init__(self, catalogue: Catalogue, current: Entry) -> None:
        super().__init__()
        self._catalogue, self._current = catalogue, current
        self.filter = Filter(catalogue.pieces_of(current))
        hint = tr_noop("Search")
        self.search = caption(
            QLineEdit(), placeholderText=hint, accessibleName=tr_noop("Search figures")
        )
        # The button's icon loads every image plug-in, which the launch need not wait for.
        self.search.textChanged.connect(lambda _: self.search.setClearButtonEnabled(True))
        tip = tr_noop("Filter by pieces, difficulty and unsolved")
        self.filter_button = Button(self._ask_for_filter, icon="filter", tip=tip)
        self.filter_button.setCheckable(True)
        self.grid = FigureGrid(catalogue)
        self.setLayout(column(row(self.search, self.filter_button, gap=2), self.grid, gap=4))
        self.search.textChanged.connect(self.refresh)
        self.search.returnPressed.connect(self._choose_first)
        self.grid.picked.connect(lambda item: self.chosen.emit(self.grid.entries[item]))
        catalogue.changed.connect(self._follow_catalogue)

    def mark(self, entry: Entry) -> None:
        """The filter follows it to another set of pieces."""
        self._current = entry
        if self.filter.pieces:
            self.filter = self.filter._replace(pieces=self._catalogue.pieces_of(entry))
        self.refresh()

    def set_filter(self, wanted: Filter) -> None:
        self.filter = wanted
        self.refresh()

    def refresh(self) -> None:
        shown = self._matching()
        self.grid.show_entries(shown)
        self.grid.select(shown.index(self._current) if self._current in shown else None)
        self.filter_button.setChecked(bool(self.filter.difficulty or self.filter.unsolved))

    def filter_menu(self) -> QMenu:
        menu, now, catalogue = QMenu(self), self.filter, self._catalogue

        def offer(group: QActionGroup | None, text: str, wanted: Filter, is_on: bool) -> None:
            action = QAction(text.replace("&", "&&"), group or menu, checkable=True)
            action.setChecked(is_on)
            action.triggered.connect(lambda: self.set_filter(wanted))
            menu.addAction(action)

        offer(None, tr("Unsolved only"), now._replace(unsolved=not now.unsolved), now.unsolved)
        menu.addSeparator()
        levels, sets = QActionGroup(menu), QActionGroup(menu)
        for level, text in {0: tr_noop("Any difficulty"), **DIFFICULTIES}.items():
            offer(
                levels,
                f"{tr(text)}  {'●' * level}",
                now._replace(difficulty=level),
                level == now.difficulty,
            )
        menu.addSeparator()
        for pieces in None, *dict.fromkeys(map(catalogue.pieces_of, catalogue.entries)):
            text = set_name(pieces) if pieces else tr("All sets")
            offer(sets, text, now._replace(pieces=pieces), pieces is now.pieces)
        return menu

    def _matching(self) -> list[Entry]:
        """A search looks through all sets."""
        words = self.search.text().strip()
        return self._catalogue.matching(
            self.filter._replace(words=words, pieces=None) if words else self.filter
        )

    def _follow_catalogue(self) -> None:
        if self._matching() == self.grid.entries:
            self.grid.show_headings()  # and the list stays where it was scrolled to
        else:
            self.refresh()

    def _ask_for_filter(self) -> None:
        self.filter_button.toggle()  # only a filter switches it on
        menu = self.filter_menu()
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(self.filter_button.mapToGlobal(self.filter_button.rect().bottomLeft()))

    def _choose_first(self) -> None:
        if self.grid.entries:
            self.chosen.emit(self.grid.entries[0])
