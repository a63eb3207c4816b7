"""Every figure there is, with what is known of it, and which of them a filter lets through."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.playback.solver_thread import Run
from puzzlescope.tab_parts.services import Services
from puzzlescope.tangram import calendar
from puzzlescope.tangram.help_levels import layout_to_show
from puzzlescope.tangram.library.built_in import (
    CATEGORIES,
    LADDER,
    TOP_RUNG,
    CalendarPage,
    listed_in,
    slug,
)
from puzzlescope.tangram.library.migration import migrate_progress
from puzzlescope.tangram.library.my_figures import Entry, MyFigures
from puzzlescope.tangram.library.my_sets import MySets
from puzzlescope.tangram.names import set_name
from puzzlescope_core.tangram import PIECE_SETS, Count, Figure, Layout
from puzzlescope_core.tangram.hand_play.difficulty import difficulty
from puzzlescope_core.tangram.model.piece_sets import PieceSet
from puzzlescope_core.tangram.search.enumeration import quick_count
from puzzlescope_core.work import Work

HEADINGS = {
    "": tr_noop("My figures"),
    LADDER: tr_noop("First steps"),
    "animals": tr_noop("Animals"),
    "people": tr_noop("People"),
    "boats": tr_noop("Boats"),
    "houses": tr_noop("Houses"),
    "things": tr_noop("Things"),
    "letters": tr_noop("Letters"),
    "digits": tr_noop("Digits"),
    "convex": tr_noop("Convex"),
    "pentagons": tr_noop("Pentagons"),
} | {name: pieces.title for name, pieces in PIECE_SETS.items()}


class Filter(NamedTuple):
    """What is None, 0 or empty lets everything through."""

    pieces: PieceSet | None = None
    difficulty: int = 0
    unsolved: bool = False
    category: str | None = None
    words: str = ""


class Catalogue(QObject):
    changed = Signal()
    """More is known of some figure."""

    def __init__(self, services: Services, mine: MyFigures, sets: MySets) -> None:
        super().__init__()
        self._services, self._mine, self._sets = services, mine, sets
        self._built_in = [
            Entry(one, category=name, count=one.cached_count, difficulty=one.cached_difficulty)
            for name in sorted(CATEGORIES, key=lambda name: name != LADDER)
            for one in listed_in(name)
        ]
        self.calendar = next(one for one in self._built_in if one.category == calendar.NAME)
        self.turn_calendar_to(calendar.today())
        self.rungs = [entry for entry in self._built_in if entry.category == LADDER]
        self._layouts: dict[Figure, Layout] = {}
        self._studying: Run | None = None
        services.progress.changed.connect(self.changed)
        migrate_progress(services.progress, self._mine.entries)

    @property
    def entries(self) -> list[Entry]:
        return [*self._mine.entries, *self._built_in]

    def turn_calendar_to(self, day: calendar.Day) -> None:
        self.calendar.source, self.calendar.count = CalendarPage(day), None

    def pieces_of(self, entry: Entry) -> PieceSet:
        return self._sets.current(entry.source.pieces)

    def is_solved(self, entry: Entry) -> bool:
        return bool(self._services.progress.record(entry.progress_key()).get("layouts"))

    def layout_of(self, entry: Entry) -> Layout:
        """Return one to colour its card. It is empty until the solver has found one."""
        figure = entry.figure

        def note(layout: Layout) -> None:
            self._layouts[figure] = layout
            self.changed.emit()

        if figure not in self._layouts:
            self._layouts[figure] = ()
            self._services.solver.submit(
                layout_to_show(figure), on_done=note, on_error=lambda _: None
            )
        return self._layouts[figure]

    def matching(self, wanted: Filter) -> list[Entry]:
        words = wanted.words.casefold().split()
        return [
            entry
            for entry in self.entries
            if wanted.pieces in (None, self.pieces_of(entry))
            and wanted.difficulty in (0, entry.difficulty)
            and wanted.category in (None, entry.category)
            and not (wanted.unsolved and self.is_solved(entry))
            and all(word in self._terms(entry) for word in words)
        ]

    def next_rung(self, after: Entry) -> Entry | None:
        """The next unsolved one, for whoever is on the ladder or has solved nothing yet."""
        rungs = self.rungs + [
            entry for entry in self._built_in if slug(entry.source.name) == TOP_RUNG
        ]
        if after in rungs:
            rungs = rungs[rungs.index(after) + 1 :]
        elif any(map(self.is_solved, self.entries)):
            return None
        else:
            rungs = [rung for rung in rungs if self.pieces_of(rung) is self.pieces_of(after)]
        return next((rung for rung in rungs if not self.is_solved(rung)), None)

    def next_unsolved(self, after: Entry, wanted: Filter, easier: bool) -> Entry | None:
        """The next of the same difficulty, or of one less; failing that a harder, then any."""
        order, level = {entry: n for n, entry in enumerate(self.entries)}, after.difficulty or 1
        level = max(level - 1, 1) if easier else level

        def distance(entry: Entry) -> tuple[int, int]:
            own = entry.difficulty or level
            return own - level if own >= level else 3 + level - own, (
                order[entry] - order[after]
            ) % len(order)

        unsolved = self.matching(
            wanted._replace(unsolved=True, pieces=self.pieces_of(after), words="")
        )
        others = (e for e in unsolved if e is not after and (e.count is None or e.count.total))
        return min(others, key=distance, default=None)

    def study(self) -> None:
        """Rate and count the user's own figures in the background, the smallest sets first."""
        waiting = [
            entry for entry in self._mine.entries if not (entry.difficulty or entry.has_failed)
        ]
        if waiting and not self._studying:
            entry = min(waiting, key=lambda entry: len(entry.figure.pieces.stock))
            self._studying = self._services.solver.submit(
                _facts(entry.figure),
                on_done=self._noter(entry),
                on_error=partial(self._skip, entry),
            )

    def _noter(self, entry: Entry) -> Callable[[tuple[int, Count | None]], None]:
        def note(facts: tuple[int, Count | None]) -> None:
            (entry.difficulty, entry.count), self._studying = facts, None
            self.changed.emit()
            self.study()

        return note

    def _skip(self, entry: Entry, _: Exception) -> None:
        """Nobody asked for this search, so the user is told only on choosing the figure."""
        entry.has_failed, self._studying = True, None
        self.study()

    def _terms(self, entry: Entry) -> str:
        heading = HEADINGS[entry.category]
        terms = entry.source.name, entry.name, heading, tr(heading), set_name(self.pieces_of(entry))
        return " ".join(terms).casefold()


def _facts(figure: Figure) -> Work[tuple[int, Count | None]]:
    return (yield from difficulty(figure)), (yield from quick_count(figure))
