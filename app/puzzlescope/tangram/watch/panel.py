"""The panel beside the search: the gallery, the counters and the tree."""

from bisect import bisect_left

from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.common.painting import RIGHT
from puzzlescope.common.settings import Settings
from puzzlescope.tangram.watch.gallery import Gallery
from puzzlescope.tangram.watch.session import SearchSession
from puzzlescope.tangram.watch.tree_bars import TreeView
from puzzlescope.tangram.wording import INCOMPLETE, tally
from puzzlescope.widgets.canvas import Readout
from puzzlescope.widgets.controls import Button, column, label, row, switch


class SearchPanel(QWidget):
    def __init__(self, watch: SearchSession, settings: Settings) -> None:
        super().__init__()
        self._watch = watch
        self.tally = Readout()
        self.distinct_only = switch(
            tr_noop("Distinct only"), tr_noop("Count turned and mirrored layouts as one")
        )
        self.gallery = Gallery(watch.search.figure)
        self.note = label(look="quiet", wrap=True)
        self.counters, self.estimate = Readout(), Readout(alignment=RIGHT)
        self.tree = TreeView(watch.script.tree, watch.player.step, self._seek)
        self.fold = Button(lambda: None, tr_noop("Search tree"), icon="forward", look="heading")
        self.fold.setCheckable(True)
        self.tree.hide()
        self.setMinimumWidth(244)
        head = row(label(tr_noop("Layouts"), "heading"), None, self.distinct_only)
        foot = row(self.fold, self.estimate)
        parts = head, self.tally, self.gallery, self.note, self.counters, foot, self.tree
        self.setLayout(column(*parts, gap=4))

        self.gallery.picked.connect(lambda index: watch.view(self.gallery.indices[index]))
        self.distinct_only.toggled.connect(self.refresh)
        self.fold.toggled.connect(self._unfold)
        watch.changed.connect(self.refresh)
        settings.remember_switch("tangram/distinct", self.distinct_only)
        settings.remember_switch("tangram/tree", self.fold)

    def refresh(self) -> None:
        watch, step = self._watch, self._watch.player.last_begun
        self._show_found()
        placed, backtracks = f"{step.placed:,}", f"{step.backtracks:,}"
        counters = tr(
            "{placed} placed, {backtracks} taken back", placed=placed, backtracks=backtracks
        )
        estimate = tr("about {percent}% watched", percent=int(step.progress * 100))
        # They cover only what was narrated, so zeros would belie a search that ended silently.
        self.counters.say(counters if step.number else "")
        self.estimate.say(estimate if step.number else "")
        self.tree.show_step(watch.script.tree, step)
        notes = [] if watch.search.strategy.complete else [tr(INCOMPLETE)]
        if watch.search.given:
            notes.append(tr("Only layouts that keep your pieces are searched."))
        if watch.found.is_full:
            most = f"{len(watch.found.layouts):,}"
            notes.append(tr("The gallery holds the first {most}. Counting goes on.", most=most))
        self.note.setText(" ".join(notes))
        self.note.setVisible(bool(notes))

    def _show_found(self) -> None:
        watch, gallery = self._watch, self.gallery
        found, before = watch.found, gallery.count
        count = found.count
        if found.complete:
            self.tally.say(tally(count))
        else:
            self.tally.say(tr("So far: {tally}", tally=tally(count)) if count.total else "")
        waiting = tr_noop("Layouts appear here as they are found. Press Play.")
        gallery.set_empty_text(tr("None was found.") if found.complete else tr(waiting))
        indices = found.indices(self.distinct_only.isChecked())
        gallery.show_layouts(watch.search.figure, found.layouts, indices)

        place = None if watch.viewed is None else bisect_left(indices, watch.viewed)
        if place is not None and (place == len(indices) or indices[place] != watch.viewed):
            place = None
        if place != gallery.selected:
            gallery.select(place)
        elif place is None and gallery.count == before + 1 and not watch.player.racing:
            gallery.reveal(before)

    def _seek(self, number: int) -> None:
        self._watch.return_to_search()
        self._watch.player.seek(number)

    def _unfold(self, unfolded: bool) -> None:
        self.fold.show_as(tr_noop("Search tree"), "down" if unfolded else "forward")
        self.tree.setVisible(unfolded)
