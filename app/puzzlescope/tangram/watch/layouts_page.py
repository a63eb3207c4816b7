"""The Layouts page: the gallery and the counters."""

from bisect import bisect_left
from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import tr, tr_noop, trn
from puzzlescope.common.painting import RIGHT
from puzzlescope.tab.services import Services
from puzzlescope.tangram.names import tally
from puzzlescope.tangram.watch.gallery import Gallery
from puzzlescope.tangram.watch.piece_filter import PieceFilter
from puzzlescope.tangram.watch.session import SearchSession
from puzzlescope.tangram.wording import INCOMPLETE
from puzzlescope.widgets.canvas import Readout
from puzzlescope.widgets.controls import Tools, column, label, row, switch, toggle


class LayoutsPage(QWidget):
    def __init__(self, session: SearchSession, services: Services) -> None:
        super().__init__()
        self._session, self._services = session, services
        self.tally = Readout()
        self.distinct_only = switch(
            tr_noop("Distinct only"), tr_noop("Count turned and mirrored layouts as one")
        )
        self.gallery = Gallery(session.search.figure)
        self.gallery.name_of = session.name_of
        self.filter = PieceFilter(session.search.figure)
        tip = tr_noop("Filter by where a piece lies")
        self.filters = toggle(lambda _: self.filter.set_pins(set()), icon="filter", tip=tip)
        self.note = label(look="quiet", wrap=True)
        self.counters, self.estimate = Readout(), Readout(alignment=RIGHT)
        head = row(column(Tools(row(self.distinct_only)), self.tally, gap=0), self.filters)
        head.setStretch(0, 1)
        foot = row(self.counters, self.estimate)
        foot.setStretch(0, 4)
        foot.setStretch(1, 3)
        parts = head, self.filter, self.gallery, self.note, foot
        self.setLayout(column(*parts, gap=4))

        self.gallery.picked.connect(lambda index: session.view(self.gallery.indices[index]))
        self.distinct_only.toggled.connect(self._renumber)
        self.filter.changed.connect(self._renumber)
        self.gallery.paired.connect(lambda item: session.compare_with(self.gallery.indices[item]))
        services.settings.remember_switch("tangram/distinct", self.distinct_only)

    @property
    def indices(self) -> Sequence[int]:
        """Of the layouts that are shown.

        A layout's mirror image has its pieces elsewhere, so a filter looks through them all.
        """
        if self.filter.pins:
            return self.filter.matching
        return self._session.found.indices(self.distinct_only.isChecked())

    def refresh(self) -> None:
        session, step = self._session, self._session.player.last_begun
        is_hurried = session.is_finishing or session.player.racing
        self.gallery.put_off = self._services.frames.in_turn if is_hurried else None
        self._show_found()
        placed, backtracks = f"{step.placed:,}", f"{step.backtracks:,}"
        counters = tr(
            "{placed} placed, {backtracks} taken back", placed=placed, backtracks=backtracks
        )
        estimate = tr("about {percent}% searched", percent=int(step.progress * 100))
        # They cover only what was narrated, so zeros would belie a search that ended silently.
        self.counters.say(counters if step.number else "")
        self.estimate.say(estimate if step.progress >= 0.01 and not session.found.complete else "")
        notes = [] if session.search.strategy.complete else [tr(INCOMPLETE)]
        if self.filters.isChecked() and not self.filter.pins:
            notes.append(tr("Click a piece above, to see the layouts that have it there."))
        if session.found.is_full:
            most = f"{len(session.found.layouts):,}"
            notes.append(tr("The gallery holds the first {most}. Counting goes on.", most=most))
        self.note.setText(" ".join(notes))
        self.note.setVisible(bool(notes))

    def _renumber(self) -> None:
        session = self._session
        self.refresh()
        distinct = session.found.layouts.distinct
        if session.numbers_distinct and not all(
            shown is None or shown in distinct for shown in (session.viewed, session.compared)
        ):
            session.view(0)  # the one that was shown has no number now
        session.changed.emit()

    def _show_found(self) -> None:
        session, gallery = self._session, self.gallery
        found, before = session.found, gallery.count
        count = found.count
        self.filter.follow(session.search.figure, found.layouts, session.viewed)
        if len(found.layouts) < 2:
            self.filters.setChecked(False)
        self.filters.setVisible(len(found.layouts) > 1)
        self.filter.setVisible(self.filters.isChecked())
        self.distinct_only.setEnabled(not self.filter.pins)
        session.numbers_distinct = self.distinct_only.isChecked() and not self.filter.pins
        indices = self.indices
        if self.filter.pins:
            one, many = tr_noop("{kept} of {n} layout"), tr_noop("{kept} of {n} layouts")
            kept = f"{len(indices):,}{'…' if self.filter.is_sifting else ''}"
            self.tally.say(trn(one, many, len(found.layouts), kept=kept))
        elif found.complete:
            self.tally.say(tally(count))
        else:
            self.tally.say(tr("So far: {tally}", tally=tally(count)) if count.total else "")
        waiting = tr_noop("Layouts appear here as they are found. Press Play.")
        if session.player.playing or session.is_finishing:
            waiting = tr_noop("Layouts appear here as they are found.")
        gallery.set_empty_text(tr("None was found.") if found.complete else tr(waiting))
        gallery.show_layouts(session.search.figure, found.layouts, indices)

        place = None if session.viewed is None else bisect_left(indices, session.viewed)
        if place is not None and (place == len(indices) or indices[place] != session.viewed):
            place = None
        gallery.mark_second(session.compared)
        if place != gallery.selected:
            gallery.select(place)
        elif place is None and gallery.count == before + 1 and not session.player.racing:
            gallery.reveal(before)
