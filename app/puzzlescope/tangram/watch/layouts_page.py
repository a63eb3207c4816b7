"""The Layouts page: the gallery and the counters."""

from bisect import bisect_left
from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import tr, tr_noop, trn
from puzzlescope.tab_parts.services import Services
from puzzlescope.tangram.names import tally
from puzzlescope.tangram.watch.gallery import Gallery
from puzzlescope.tangram.watch.session import SearchSession
from puzzlescope.tangram.wording import INCOMPLETE
from puzzlescope.widgets.canvas import Readout
from puzzlescope.widgets.controls import Button, Tools, column, label, row, switch


class LayoutsPage(QWidget):
    def __init__(self, session: SearchSession, services: Services, pin: Button) -> None:
        super().__init__()
        self._session, self._services = session, services
        self.tally = Readout()
        self.distinct_only = switch(
            tr_noop("Distinct only"), tr_noop("Count turned and mirrored layouts as one")
        )
        self.gallery = Gallery(session.search.figure)
        self.gallery.name_of = session.name_of
        self._pin = pin
        self.note = label(look="quiet", wrap=True)
        self.counters = Readout()
        head = row(column(Tools(row(self.distinct_only)), self.tally, gap=0), pin)
        head.setStretch(0, 1)
        self.setLayout(column(head, self.gallery, self.note, self.counters, gap=4))

        self.gallery.picked.connect(lambda index: session.view(self.gallery.indices[index]))
        self.distinct_only.toggled.connect(self._renumber)
        self.gallery.paired.connect(lambda item: session.compare_with(self.gallery.indices[item]))
        services.settings.remember_switch("tangram/distinct", self.distinct_only)

    @property
    def indices(self) -> Sequence[int]:
        """Of the layouts that are shown."""
        return self._session.gallery.indices(self._session.numbers_distinct)

    def refresh(self) -> None:
        session, step = self._session, self._session.player.last_begun
        is_hurried = session.is_finishing or session.narrowed or session.player.racing
        self.gallery.put_off = self._services.frames.in_turn if is_hurried else None
        self._show_found()
        placed, backtracks = f"{step.placed:,}", f"{step.backtracks:,}"
        counters = tr(
            "{placed} placed, {backtracks} taken back", placed=placed, backtracks=backtracks
        )
        # They cover only what was narrated, so zeros would belie a search that ended silently.
        self.counters.say(counters if step.number else "")
        notes = [] if session.search.strategy.complete or session.narrowed else [tr(INCOMPLETE)]
        if self.gallery.doubtful:
            notes.append(tr("A layout with a ? may fit only because the corners are rounded."))
        if session.found.is_full:
            most = f"{len(session.found.layouts):,}"
            notes.append(tr("The gallery holds the first {most}. Counting goes on.", most=most))
        self.note.setText(" ".join(notes))
        self.note.setVisible(bool(notes))

    def _renumber(self) -> None:
        session = self._session
        self.refresh()
        distinct = session.gallery.layouts.distinct
        if session.numbers_distinct and not all(
            shown is None or shown in distinct for shown in (session.viewed, session.compared)
        ):
            session.view(0)  # the one that was shown has no number now
        session.changed.emit()

    def _show_found(self) -> None:
        session, gallery = self._session, self.gallery
        found, before = session.gallery, gallery.count
        count, is_narrowed = found.count, session.narrowed is not None
        # Before the first step there is nothing to sift, and the first screen is calmer without.
        self._pin.setVisible(bool(session.player.reached or count.total or is_narrowed))
        self.distinct_only.setVisible(count.total > 1 and not is_narrowed)
        # A layout's mirror image has its pieces elsewhere, so pins look through them all.
        session.numbers_distinct = self.distinct_only.isChecked() and not is_narrowed
        indices = self.indices
        if is_narrowed:
            listed = trn("{n} layout", "{n} layouts", count.total)
            self.tally.say(listed if found.complete else tr("So far: {tally}", tally=listed))
        elif found.complete:
            self.tally.say(found.tally)
        else:
            self.tally.say(tr("So far: {tally}", tally=tally(count)) if count.total else "")
        waiting = tr_noop("Layouts appear here as they are found. Press Play.")
        if session.player.playing or session.is_finishing or is_narrowed:
            waiting = tr_noop("Layouts appear here as they are found.")
        gallery.set_empty_text(tr("None was found.") if found.complete else tr(waiting))
        gallery.doubtful = found.certainty.doubtful if found.certainty else frozenset()
        gallery.show_layouts(session.search.figure, found.layouts, indices)

        place = None if session.viewed is None else bisect_left(indices, session.viewed)
        if place is not None and (place == len(indices) or indices[place] != session.viewed):
            place = None
        gallery.mark_second(session.compared)
        if place != gallery.selected:
            gallery.select(place)
        elif place is None and gallery.count == before + 1 and not session.player.racing:
            gallery.reveal(before)
