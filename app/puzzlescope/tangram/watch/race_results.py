"""How the race ended: a table of the work done, and the layouts that one racer misses."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.common.painting import LEFT, RIGHT, draw_line_of_text, fill_rounded, font
from puzzlescope.common.theme import Theme
from puzzlescope.playback.solver_thread import Run, SolverThread
from puzzlescope.tangram.narration.my_run import MyTilerNarrator
from puzzlescope.tangram.playback import race
from puzzlescope.tangram.playback.race import Heat, Lane
from puzzlescope.tangram.watch.gallery import Gallery
from puzzlescope.tangram.wording import INCOMPLETE
from puzzlescope.widgets.canvas import Canvas
from puzzlescope.widgets.controls import column, label
from puzzlescope_core.tangram import Figure, Layout
from puzzlescope_core.tangram.search import LayoutCollection, first_cavity_verdicts

MOST_LAYOUTS_CHECKED = 1000

_LINE_HEIGHT = 32


class RaceResults(QWidget):
    def __init__(
        self,
        solver: SolverThread,
        figure: Figure,
        name: str,
        titles: Sequence[str],
        mine: MyTilerNarrator | None,
    ) -> None:
        """The missed layouts are those of the learner's run if it races, or else First cavity's."""
        super().__init__()
        self._solver, self._figure = solver, figure
        self.table, self.gallery = _ScoreTable(titles), Gallery(figure, tile=150)
        self.missed = LayoutCollection(figure)
        self._checked, self._checked_all = 0, False
        self.summary = label(look="heading", wrap=True)
        why = label(INCOMPLETE, "quiet", wrap=True)
        budget = label(look="quiet", wrap=True)
        budget.setText(
            tr(
                "{figure}: each strategy may make up to {most} placements. "
                "A shorter bar means less work.",
                figure=name,
                most=f"{race.MOST_PLACEMENTS:,}",
            )
        )
        self.setLayout(column(budget, self.table, self.summary, why, self.gallery, gap=4))
        self._run: Run | None = None
        if mine:
            why.hide()
            self._show_mine(mine)
        else:
            verdicts = first_cavity_verdicts(figure)
            self._run = solver.submit(verdicts, self._check, self._end, largest_batch=20)
            self._show_missed()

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
    def __init__(self, titles: Sequence[str]) -> None:
        super().__init__(tr_noop("Scores"))
        self._titles = titles
        self.lanes: tuple[Lane, ...] = ()
        self.fix_height(4 * _LINE_HEIGHT + 6)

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
        width = inner.width() / 5
        for row, texts in enumerate(self.lines()):
            for place, text in enumerate(texts):
                cell = QRectF(inner.left() + place * width, row * _LINE_HEIGHT + 2, width, 24)
                colour = theme.text if row and place < 4 else theme.quiet
                draw_line_of_text(painter, cell, text, colour, font(), RIGHT if place else LEFT)
        most = max([1, *(lane.step.placed for lane in self.lanes)])
        for row, lane in enumerate(self.lanes, 1):
            length = max(4, inner.width() * lane.step.placed / most)
            fill_rounded(
                painter, QRectF(inner.left(), row * _LINE_HEIGHT + 26, length, 4), theme.mark, 2
            )
