"""Checks the boards that a tiler calls layouts, and finds the layouts that it missed."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice
from time import thread_time

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.learner.plain_data import Column
from puzzlescope_core.learner.report import Outcome, Verdict
from puzzlescope_core.learner.runs import Cut
from puzzlescope_core.learner.tiler.report import Placements, TilerReport
from puzzlescope_core.learner.tiler.runs import Deed, Recipe, TilerRun
from puzzlescope_core.tangram import Figure, Placement, Search, layouts
from puzzlescope_core.tangram.search.enumeration import counting
from puzzlescope_core.tangram.textbook import Space

_MOST_MISSED = 200
_SECONDS_TO_COUNT = 2


class ForgedRecordError(Exception):
    """The run names a placement that no space gives."""


class Referee:
    def __init__(self, figure: Figure, run: TilerRun) -> None:
        self._figure, self._run, self._tiling = figure, run, run.tiling
        self._recipes = list(run.tiling.recipes)
        self._numbers = {recipe: number for number, recipe in enumerate(self._recipes)}
        self._placements = Placements(figure, self._recipes)
        self._outline_of = cache(self._outline)
        self._found: dict[frozenset[Hashable], int] = {}
        """Each right layout with the step that first notes it, from 1."""
        try:
            self._placements.layout(range(len(self._recipes)))
        except (LookupError, PuzzleError, RecursionError) as error:
            raise ForgedRecordError from error
        self._wrong_step = self._check_notes()

    def preview(self) -> TilerReport:
        record, tiling = self._run.record, replace(self._tiling, recipes=self._recipes)
        found = list(self._found.values())
        return TilerReport(None, record, tiling.events, len(record) - 1, tiling=tiling, found=found)

    def report(self, fault: Verdict | None) -> TilerReport:
        """A wrong layout comes before any fault that ended the run."""
        report, ending = self.preview(), self._run.ending
        if self._wrong_step is None and fault and fault.outcome is Outcome.STOPPED:
            if ending and ending.cut is Cut.NO_LAYOUT:
                fault = _no_board(ending.line)
            return replace(report, verdict=fault)
        report = replace(report, total=(total := self._total()))
        if self._wrong_step is not None:
            return self._refusal(report, self._wrong_step)
        if fault:
            return replace(report, verdict=fault)
        missed = [] if len(self._found) == total else self._missed()
        verdict = _verdict_on_count(len(self._found), total, bool(missed), self._tiling.placements)
        return replace(report, verdict=verdict, missed=missed)

    def _check_notes(self) -> int | None:
        """Keep each right layout, up to the step that notes a wrong one. Return that step."""
        tiling = self._tiling
        for step in (step for step, deed in enumerate(tiling.deeds) if deed == Deed.NOTE):
            board = self._placements.layout(tiling.board(tiling.step_boards[step]))
            key = self._key(board)
            if len(key) < len(board) or not (key in self._found or self._lay(board)):
                return step
            self._found.setdefault(key, step + 1)
        return None

    def _refusal(self, report: TilerReport, step: int) -> TilerReport:
        """Cut the run at the first piece that overlaps, since that is where it went wrong."""
        tiling, lines = self._tiling, report.record.lines
        board, line = tiling.step_boards[step], lines[tiling.events[step]]
        overlap = self._first_overlap(tiling.board(board))
        if overlap is None:
            words = PuzzleError(
                "Line {line} notes a board that is no layout: part of the figure is still empty.",
                line=line,
            )
        else:
            for _ in tiling.board(board)[overlap + 1 :]:
                board = tiling.boards_before[board]
            step = tiling.step_boards.index(board) if board in tiling.step_boards else step
            noting, line = line, lines[tiling.events[step]]
            words = PuzzleError(
                "Line {line} lays a piece on top of one that was never taken back. "
                "So the board that line {noting} adds to found is no layout.",
                line=line,
                noting=noting,
            )
        return replace(
            report,
            verdict=Verdict(Outcome.WRONG, (words,), line),
            step_events=Column(tiling.events[:step]),
            last_event=tiling.events[step],
            refused=board,
            overlaps=overlap is not None,
        )

    def _first_overlap(self, board: Sequence[int]) -> int | None:
        """Return the place of the first piece for which the ones before it leave no room."""
        space = Space.of(self._figure)
        for place, number in enumerate(board):
            try:
                space = space.without(self._placements[number])
            except PuzzleError:
                return place
        return None

    def _total(self) -> int | None:
        """Return None if counting takes too long."""
        work, deadline = counting(Search(self._figure)), thread_time() + _SECONDS_TO_COUNT
        try:
            while thread_time() < deadline:
                next(work)
        except StopIteration as end:
            return int(end.value.total)
        return None

    def _missed(self) -> list[tuple[int, ...]]:
        unfound = (one for one in layouts(self._figure) if self._key(one) not in self._found)
        return list(filter(None, map(self._lay, islice(unfound, _MOST_MISSED))))

    def _lay(self, placements: Iterable[Placement]) -> tuple[int, ...]:
        """Fill one corner after another with just these. Return their numbers if all is filled."""
        laid: tuple[int, ...] = ()
        left = set(self._key(placements))
        while not (space := self._placements.space(laid)).is_full:
            outlines = [self._outline_of(fit) for fit in space.fits(space.corners[0])]
            fit = next((fit for fit, outline in enumerate(outlines) if outline in left), None)
            if fit is None:
                return ()
            left.remove(outlines[fit])
            laid = *laid, self._number_of(Recipe(laid, 0, fit))
        return () if left else laid

    def _number_of(self, recipe: Recipe) -> int:
        if recipe not in self._numbers:
            self._numbers[recipe] = len(self._recipes)
            self._recipes.append(recipe)
        return self._numbers[recipe]

    def _key(self, placements: Iterable[Placement]) -> frozenset[Hashable]:
        return frozenset(map(self._outline_of, placements))

    def _outline(self, placement: Placement) -> Hashable:
        """The same for one placement, whichever corner it was reached from."""
        points = self._figure.draw(placement)
        # The shift keeps plain fractions away from the edge between two roundings.
        return placement.piece, frozenset(
            (round(x + 0.00137, 2), round(y + 0.00137, 2)) for x, y in points
        )


def _no_board(line: int | None) -> Verdict:
    words = PuzzleError(
        "Line {line} adds something to found that is no layout. "
        "Add the board's placements, as in found.add(frozenset(board)).",
        line=line,
    )
    return Verdict(Outcome.WRONG, (words,), line)


def _verdict_on_count(found: int, total: int | None, has_missed: bool, placements: int) -> Verdict:
    work = PuzzleError("Placements made: {placements}.", placements=f"{placements:,}")
    numbers = {"found": f"{found:,}", "total": f"{total or 0:,}"}
    if has_missed and total is None:
        words = PuzzleError("The search ends, but misses layouts. It has found {found}.", **numbers)
    elif has_missed:
        words = PuzzleError("The search ends with {found} of the {total} layouts.", **numbers)
    elif found > 1:
        words = PuzzleError("Solved: all {found} layouts are found, and each is right.", **numbers)
    elif found:
        words = PuzzleError("Solved: the one layout is found.")
    else:
        words = PuzzleError("Solved: it finds no layout, and nor does our search.")
    return Verdict(Outcome.INCOMPLETE if has_missed else Outcome.SOLVED, (words, work))
