"""The dialog that runs all three strategies on one figure."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.common.painting import LEFT, RIGHT, draw_line_of_text, fill_rounded, font
from puzzlescope.common.theme import Theme
from puzzlescope.playback.solver_thread import Run, SolverThread
from puzzlescope.tangram.watch.gallery import Gallery
from puzzlescope.tangram.wording import INCOMPLETE, STRATEGIES
from puzzlescope.widgets.canvas import Canvas
from puzzlescope.widgets.controls import Button, column, label
from puzzlescope.widgets.dialogs import Dialog
from puzzlescope_core.tangram import Figure, Layout, Search, Strategy
from puzzlescope_core.tangram.search import LayoutCollection, Score, first_cavity_verdicts, scores

MOST_PLACEMENTS = 30_000
MOST_LAYOUTS_CHECKED = 1000

_LINE_HEIGHT = 38


class CompareDialog(Dialog):
    def __init__(self, parent: QWidget, solver: SolverThread, figure: Figure, name: str) -> None:
        super().__init__(parent, tr_noop("Compare the strategies"))
        self._solver, self._figure = solver, figure
        self.table = _ScoreTable()
        self.missed = LayoutCollection(figure)
        self._checked, self._checked_all = 0, False
        self.gallery = Gallery(figure)
        self.gallery.setMinimumHeight(88)
        self.summary = label(look="heading", wrap=True)
        self.stop = Button(self._stop, tr_noop("Stop"))
        self._runs: dict[Strategy | None, Run] = {}
        for strategy in Strategy:
            self._runs[strategy] = solver.submit(
                scores(Search(figure, strategy), MOST_PLACEMENTS),
                partial(self._score, strategy),
                partial(self._end, strategy),
            )
        self._runs[None] = solver.submit(
            first_cavity_verdicts(figure), self._check, partial(self._end, None), largest_batch=20
        )
        budget = label(look="quiet", wrap=True)
        budget.setText(
            tr(
                "{figure}: each strategy may make up to {most} placements. "
                "A shorter bar means less work.",
                figure=name,
                most=f"{MOST_PLACEMENTS:,}",
            )
        )
        why = label(INCOMPLETE, "quiet", wrap=True)
        self.setMinimumWidth(680)
        self.finished.connect(self._stop)
        self._show()
        body = column(budget, self.table, self.summary, why, self.gallery)
        self.present(body, self.stop, self.answer(tr_noop("Close")))

    def _score(self, strategy: Strategy, latest: list[Score]) -> None:
        self.table.scores[strategy] = latest[-1]
        self.table.update()

    def _check(self, verdicts: list[tuple[Layout, bool]]) -> None:
        for layout, reached in verdicts[: MOST_LAYOUTS_CHECKED - self._checked]:
            self._checked += 1
            if not reached:
                self.missed.add(layout)
        if self._checked == MOST_LAYOUTS_CHECKED:
            self._solver.cancel(self._runs.pop(None))
        self._show()

    def _end(self, strategy: Strategy | None, _: object) -> None:
        del self._runs[strategy]
        self._checked_all |= strategy is None
        self._show()

    def _stop(self) -> None:
        while self._runs:
            self._solver.cancel(self._runs.popitem()[1])
        self._show()

    def _show(self) -> None:
        self.table.running = set(self._runs)
        self.table.update()
        self.stop.setEnabled(bool(self._runs))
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
        self.scores = dict.fromkeys(Strategy, Score())
        self.running: set[Strategy | None] = set()
        self.setFixedHeight(4 * _LINE_HEIGHT)

    def lines(self) -> list[list[str]]:
        lines = [[tr("Strategy"), tr("Placements"), tr("Backtracks"), tr("Layouts"), ""]]
        for strategy, (*counts, finished) in self.scores.items():
            state = tr_noop("running…") if strategy in self.running else tr_noop("partial")
            numbers = [f"{count:,}" for count in counts]
            lines.append(
                [tr(STRATEGIES[strategy]), *numbers, tr("finished") if finished else tr(state)]
            )
        return lines

    def paint(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        fill_rounded(painter, rect, theme.stage)
        inner, lines = rect.adjusted(16, 0, -16, 0), self.lines()
        self.setAccessibleDescription("\n".join(", ".join(line) for line in lines))
        width = inner.width() / 5
        for row, texts in enumerate(lines):
            for place, text in enumerate(texts):
                cell = QRectF(inner.left() + place * width, row * _LINE_HEIGHT + 4, width, 28)
                colour = theme.text if row and place < 4 else theme.quiet
                draw_line_of_text(painter, cell, text, colour, font(), RIGHT if place else LEFT)
        most = max(1, *(score.placements for score in self.scores.values()))
        for row, score in enumerate(self.scores.values(), 1):
            length = max(4, inner.width() * score.placements / most)
            fill_rounded(
                painter, QRectF(inner.left(), row * _LINE_HEIGHT + 31, length, 4), theme.mark, 2
            )
