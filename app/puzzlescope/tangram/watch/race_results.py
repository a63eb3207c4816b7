"""How the race ended: a table of the work done, and the layouts that one racer misses."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.common.painting import LEFT, RIGHT, draw_line_of_text, fill_rounded, font
from puzzlescope.common.theme import Theme
from puzzlescope.playback.solver_thread import Run, SolverThread
from puzzlescope.tab_parts.watch_mode import Own
from puzzlescope.tangram.narration.my_run import MyTilerNarrator
from puzzlescope.tangram.searches import SearchMethod
from puzzlescope.tangram.searching import race
from puzzlescope.tangram.searching.race import Heat, Lane
from puzzlescope.tangram.watch.gallery import Gallery
from puzzlescope.tangram.wording import INCOMPLETE
from puzzlescope.widgets.canvas import Canvas
from puzzlescope.widgets.controls import column, label
from puzzlescope_core.tangram import Figure, Layout, Strategy
from puzzlescope_core.tangram.search.collection import LayoutCollection
from puzzlescope_core.tangram.search.comparison import first_cavity_verdicts

MOST_LAYOUTS_CHECKED = 1000

_LINE_HEIGHT = 30


class RaceResults(QWidget):
    def __init__(
        self,
        solver: SolverThread,
        figure: Figure,
        name: str,
        mine: MyTilerNarrator | None,
    ) -> None:
        super().__init__()
        self._solver, self._figure, self._mine = solver, figure, mine
        self.table, self.gallery = _ScoreTable(), Gallery(figure, tile=150)
        self.missed = LayoutCollection(figure)
        self._checked, self._checked_all = 0, False
        self.summary = label(look="heading", wrap=True)
        self._why = label(INCOMPLETE, "quiet", wrap=True)
        budget = label(look="quiet", wrap=True)
        budget.setText(
            tr(
                "{figure}: each strategy may make up to {most} placements. "
                "A shorter bar means less work.",
                figure=name,
                most=f"{race.MOST_PLACEMENTS:,}",
            )
        )
        layout = column(budget, self.table, self.summary, self._why, self.gallery, gap=4)
        layout.setStretchFactor(self.gallery, 1)
        layout.addStretch()
        self.setLayout(layout)
        self._run: Run | None = None

    def expect(self, titles: Sequence[str], racers: Collection[SearchMethod | Own]) -> None:
        """The missed layouts are those of the learner's run if it races, or else First cavity's."""
        self.stop()
        self.table.show_titles(titles)
        self.missed, self._checked, self._checked_all = LayoutCollection(self._figure), 0, False
        mine = self._mine if Own.MY_CODE in racers else None
        checks = not mine and SearchMethod(Strategy.FIRST_CAVITY, False) in racers
        self._why.setVisible(checks)
        self.gallery.setVisible(bool(checks or mine))
        if mine:
            self._show_mine(mine)
        elif checks:
            verdicts = first_cavity_verdicts(self._figure)
            self._run = self._solver.submit(verdicts, self._check, self._end, largest_batch=20)
            self._show_missed()
        else:
            self.summary.setText(tr("Left to finish, each of these finds every layout."))

    def show_heat(self, heat: Heat) -> None:
        self.table.lanes = heat.lanes
        self.table.setAccessibleDescription("\n".join(map(", ".join, self.table.lines())))
        self.table.update()

    def stop(self) -> None:
        self._solver.cancel(self._run)

    def _show_mine(self, mine: MyTilerNarrator) -> None:
        report = mine.report
        missed = f"{report.total - len(report.found):,}" if report.total is not None else "…"
        self.summary.setText(tr("Layouts that your code misses: {missed}.", missed=missed))
        for numbers in mine.report.missed:
            self.missed.add(mine.placements.layout(numbers))
        self.gallery.set_empty_text(tr("It misses no layout here."))
        self.gallery.show_layouts(self._figure, self.missed, range(len(self.missed)))

    def _check(self, verdicts: list[tuple[Layout, bool]]) -> None:
        for layout, reached in verdicts[: MOST_LAYOUTS_CHECKED - self._checked]:
            self._checked += 1
            if not reached:
                self.missed.add(layout)
        if self._checked == MOST_LAYOUTS_CHECKED:
            self.stop()
        self._show_missed()

    def _end(self, _: object) -> None:
        self._checked_all = True
        self._show_missed()

    def _show_missed(self) -> None:
        whole = tr_noop(
            "Layouts that First cavity misses, if left to finish: {missed} of {checked}."
        )
        partly = tr_noop(
            "Partial. Layouts that First cavity misses: {missed} of the first {checked}."
        )
        counts = {"missed": f"{len(self.missed):,}", "checked": f"{self._checked:,}"}
        self.summary.setText(tr(whole if self._checked_all else partly, **counts))
        self.gallery.set_empty_text(tr("It misses no layout here.") if self._checked_all else "")
        self.gallery.show_layouts(self._figure, self.missed, range(len(self.missed)))


class _ScoreTable(Canvas):
    def __init__(self) -> None:
        super().__init__(tr_noop("Scores"))
        self._titles: Sequence[str] = ()
        self.lanes: tuple[Lane, ...] = ()

    def show_titles(self, titles: Sequence[str]) -> None:
        self._titles, self.lanes = titles, ()
        self.fix_height((len(titles) + 1) * _LINE_HEIGHT + 6)

    def lines(self) -> list[list[str]]:
        lines = [[tr("Strategy"), tr("Placements"), tr("Backtracks"), tr("Layouts"), ""]]
        for title, (step, layouts, _) in zip(self._titles, self.lanes, strict=False):
            numbers = [f"{count:,}" for count in (step.placed, step.backtracks, layouts)]
            state = tr("finished") if step.is_last else tr("partial")
            lines.append([title, *numbers, state])
        return lines

    def paint(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        fill_rounded(painter, rect, theme.stage)
        inner = rect.adjusted(16, 0, -16, 0)
        width = inner.width() / 6  # the title takes two columns
        for row, texts in enumerate(self.lines()):
            for place, text in enumerate(texts):
                first, span = (place + 1, 1) if place else (0, 2)
                cell = QRectF(
                    inner.left() + first * width, row * _LINE_HEIGHT + 2, span * width, 24
                )
                colour = theme.text if row and place < 4 else theme.quiet
                draw_line_of_text(painter, cell, text, colour, font(), RIGHT if place else LEFT)
        most = max([1, *(lane.step.placed for lane in self.lanes)])
        for row, lane in enumerate(self.lanes, 1):
            length = max(4, inner.width() * lane.step.placed / most)
            fill_rounded(
                painter, QRectF(inner.left(), row * _LINE_HEIGHT + 26, length, 4), theme.mark, 2
            )
