"""Runs a learner's tiler on a figure, and reports on it."""

from array import array
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.learner.limits import TILER_SECONDS
from puzzlescope_core.learner.record import Outcome, Record, Report, Verdict
from puzzlescope_core.learner.tiler.judging import MOST_MISSED, Referee, verdict_on_count
from puzzlescope_core.learner.tiler.report import Deed, TilerReport
from puzzlescope_core.learner.tiler.watching import Catalogue, Steps, WatchedSet
from puzzlescope_core.learner.tracer import Tracer, parsed
from puzzlescope_core.tangram import Piece, figure_from_json, textbook
from puzzlescope_core.tangram.search.space import Space, SpaceCorner

_ENTRIES = (
    "solve",
    "tightest",
    "bottom_left",
    "first_cavity",
    "tightest_unpruned",
    "bottom_left_pruned",
)
_MOST_PIECES_WATCHED = 400
"""A board that grows beyond this is never emptied, and has long since gone wrong."""


@dataclass(frozen=True)
class TilerJob:
    source: str
    figure: str
    """As JSON."""
    seconds: int = TILER_SECONDS

    def report_only(self, verdict: Verdict | None) -> TilerReport:
        return TilerReport(verdict)

    def carry_out(self, send: Callable[[Report], None]) -> None:
        tree = parsed(self.source)
        if isinstance(tree, Verdict):
            send(self.report_only(tree))
        else:
            _TilerTracer(self, send).run(tree)


class _TilerTracer(Tracer):
    """The stage shows the tiler's own board or, if it keeps none, the spaces that it makes."""

    def __init__(self, job: TilerJob, send: Callable[[Report], None]) -> None:
        super().__init__(job.seconds)
        self._send, self._catalogue = send, Catalogue()
        self._referee = Referee(figure_from_json(job.figure), self._catalogue)
        self._of_board, self._of_spaces = Steps(), Steps()
        self._board_name = "board"
        self._last_board: object = None
        self._keeps_board = False
        self._placements = 0
        self._found: list[tuple[int, int]] = []  # the step's number in either list of steps
        self._has_noted_a_board = True

    def furnish(self) -> None:
        super().furnish()
        vars(self.module).update(Space=Space, Board=textbook.Board, Found=textbook.Found)

    def after_top_level(self) -> None:
        names = vars(self.module)
        defined = [names[name] for name in _ENTRIES if callable(names.get(name))]
        own = [f for f in defined if getattr(f, "__module__", "") == "__main__"]
        if not defined:
            words = PuzzleError("Define a function solve(space, board, found), for Run to call.")
            self.end(Verdict(Outcome.ERROR, (words,)))
        solve, found = (own or defined)[0], WatchedSet()
        parameters: tuple[str, ...] = getattr(getattr(solve, "__code__", None), "co_varnames", ())
        self._board_name = parameters[1] if len(parameters) > 1 else "board"
        found.on_added, self._catalogue.on_laid = self._note_layout, self._note_space
        self.look_at = self._look_at_board
        solve(self._referee.start, [], found)

    def describe(self, value: object) -> str | None:
        if isinstance(value, WatchedSet):
            return "{1 layout}" if len(value) == 1 else f"{{{len(value)} layouts}}"
        if isinstance(value, Space | SpaceCorner):
            return repr(value).replace("Space: ", "").replace(" pieces unused", " unused")
        if isinstance(piece := getattr(value, "piece", value), Piece):
            return f"<{piece.name}>"
        if pieces := len(self._catalogue.numbers_of(value) or ()):
            return "[1 piece]" if pieces == 1 else f"[{pieces} pieces]"
        return None

    def _look_at_board(self, names: Mapping[str, object], is_line: bool) -> None:
        value = names.get(self._board_name)
        if not isinstance(value, list | tuple | set | frozenset) or not self.calls[-1]:
            return
        if len(value) <= _MOST_PIECES_WATCHED and value != self._last_board:
            self._last_board = value if isinstance(value, tuple | frozenset) else value.copy()
            if (board := self._catalogue.numbers_of(value)) is not None:
                self._keeps_board |= bool(board)
                # A line's work shows only when the next line is reached.
                self._of_board.go_to(board, len(self.lines) - (2 if is_line else 1))

    def report(self, record: Record, fault: Verdict | None, is_preview: bool) -> None:
        steps = self._of_board if self._keeps_board else self._of_spaces
        last = len(record) - 1
        report = TilerReport(
            None,
            record,
            array("i", (min(event, last) for event in steps.events)),
            last,
            bytes(steps.deeds),
            array("i", steps.boards),
            array("i", steps.boards_before),
            array("i", steps.last_placements),
            self._catalogue.recipes,
            [numbers[not self._keeps_board] for numbers in self._found],
            placements=self._placements,
        )
        self._send(report if is_preview else self._judged(report, fault))

    def _note_space(self, laid: tuple[int, ...]) -> None:
        self._placements += 1
        if not self._keeps_board:
            self._of_spaces.go_to(laid, len(self.lines) - 1)

    def _note_layout(self, layout: object) -> None:
        board, catalogue = self._catalogue.numbers_of(layout), self._catalogue
        for steps in (self._of_board, self._of_spaces) if board is not None else ():
            steps.note(board or (), len(self.lines) - 1)
        catalogue.on_laid = id  # the referee's placements are not the tiler's
        if board is None or not self._referee.is_layout(board):
            self._has_noted_a_board = board is not None
            self.end(Verdict(Outcome.WRONG, (), self.lines[-1] if self.lines else None))
        elif self._referee.admit(board):
            self._found.append((len(self._of_board.deeds), len(self._of_spaces.deeds)))
        catalogue.on_laid = self._note_space

    def _judged(self, report: TilerReport, fault: Verdict | None) -> TilerReport:
        self._catalogue.on_laid = id
        if fault and fault.outcome is Outcome.STOPPED:
            return replace(report, verdict=fault)
        report = replace(report, total=(total := self._referee.total()))
        if fault:
            is_wrong = fault.outcome is Outcome.WRONG
            return self._refusal(report, fault.line) if is_wrong else replace(report, verdict=fault)
        found = len(report.found)
        missed = [] if found == total else self._referee.missed(MOST_MISSED)
        verdict = verdict_on_count(found, total, bool(missed), report.placements)
        return replace(report, verdict=verdict, missed=missed)

    def _refusal(self, report: TilerReport, line: int | None) -> TilerReport:
        """The run is cut at the first piece that overlaps, since that is where it went wrong."""
        if not self._has_noted_a_board:
            words = PuzzleError(
                "Line {line} adds something to found that is no layout. "
                "Add the board's placements, as in found.add(frozenset(board)).",
                line=line,
            )
            return replace(report, verdict=Verdict(Outcome.WRONG, (words,), line))
        board, step = report.step_boards[-1], len(report.deeds) - 1
        overlap = self._referee.first_overlap(report.board(board))
        if overlap is None:
            words = PuzzleError(
                "Line {line} notes a board that is no layout: part of the figure is still empty.",
                line=line,
            )
            verdict = Verdict(Outcome.WRONG, (words,), line)
        else:
            for _ in report.board(board)[overlap + 1 :]:
                board = report.boards_before[board]
            step = report.step_boards.index(board)
            laying = report.record.lines[report.step_events[step]]
            words = PuzzleError(
                "Line {line} lays a piece on top of one that was never taken back. "
                "So the board that line {noting} adds to found is no layout.",
                line=laying,
                noting=line,
            )
            verdict = Verdict(Outcome.WRONG, (words,), laying)
        assert report.deeds[step] != Deed.TAKE_BACK
        return replace(
            report,
            verdict=verdict,
            step_events=report.step_events[:step],
            last_event=report.step_events[step],
            refused=board,
            overlaps=overlap is not None,
        )
