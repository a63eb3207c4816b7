"""Pieces laid by hand: on a silhouette as a puzzle, or on an empty board as a new figure."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from puzzlescope.common.i18n import explain, tr, tr_noop, trn
from puzzlescope.playback.solver_thread import Run, SolverThread
from puzzlescope.tangram.wording import piece_name, tally
from puzzlescope_core.history import History
from puzzlescope_core.tangram import Count, Figure, Search
from puzzlescope_core.tangram.hand_play import (
    Advice,
    advise,
    aligned,
    covers,
    overlaps,
    snapped,
)
from puzzlescope_core.tangram.model import PieceSet, Pose, Spot, pose_of
from puzzlescope_core.tangram.search import counting
from puzzlescope_core.work import Result, Work

Slots = tuple[Pose | None, ...]
"""One for each piece of the set; None while it is in the tray."""


class HandGame(QObject):
    changed = Signal()
    piece_brought = Signal(int)
    """A hint took the piece in this slot from the tray."""
    handed_over = Signal(object)
    """The placements that the search is to keep."""

    def __init__(self, solver: SolverThread, figure: Figure) -> None:
        super().__init__()
        self._solver = solver
        self._job: Run | None = None
        self._drafts: dict[PieceSet, History[Slots]] = {}
        self._kept: set[Slots] = set()
        self._puzzle: tuple[Figure, History[Slots]] | None = None
        self.open_puzzle(figure)

    def open_puzzle(self, figure: Figure) -> None:
        if self._puzzle is None or self._puzzle[0] != figure:
            self._puzzle = figure, _empty(figure.pieces)
        self._open(figure, figure.pieces, self._puzzle[1])

    def open_editor(self, pieces: PieceSet) -> None:
        """Each set has its own draft, so changing sets or modes loses nothing."""
        self._open(None, pieces, self._drafts.setdefault(pieces, _empty(pieces)))

    @property
    def slots(self) -> Slots:
        return self.history.now

    @property
    def laid(self) -> dict[int, Pose]:
        return {slot: pose for slot, pose in enumerate(self.slots) if pose}

    @property
    def has_unkept_draft(self) -> bool:
        return any(any(d.now) and d.now not in self._kept for d in self._drafts.values())

    def mark_kept(self) -> None:
        self._kept.add(self.slots)

    def settled(self, slot: int, pose: Pose) -> Pose:
        """Where the piece would come to rest if it were dropped like this."""
        loops: list[list[Spot]] = [other.points for n, other in self.laid.items() if n != slot]
        if self.figure:
            pose, loops = aligned(pose, self.figure), loops + self.figure.outline
        return snapped(pose, loops)

    def put(self, slot: int, pose: Pose | None) -> None:
        self.history.do((*self.slots[:slot], pose, *self.slots[slot + 1 :]))
        self._review()

    def undo(self) -> None:
        self.history.undo()
        self._review()

    def redo(self) -> None:
        self.history.redo()
        self._review()

    def start_over(self) -> None:
        self.history.do((None,) * len(self.slots))
        self._review()

    def give_hint(self) -> None:
        self._ask_advice(self._hint)

    def hand_over(self) -> None:
        if self.figure:
            self._ask_advice(
                lambda advice: self.handed_over.emit(
                    tuple(advice.agreeing.values()) if advice else ()
                )
            )
        else:
            self.handed_over.emit(())

    def score(self) -> str:
        return tr("Pieces down: {down} of {all}", down=len(self.laid), all=len(self.slots))

    def sentence(self) -> str:
        if self._remark:
            return self._remark()
        if self.overlaps:
            return tr("Pieces overlap where it is hatched.")
        if self.is_won:
            return tr("Solved! The pieces cover the figure exactly.")
        if self.figure and all(self.slots):
            return tr("All the pieces are down, but some of the figure still shows.")
        if self.figure:
            return tr(
                "Drag the pieces onto the figure. "
                "The wheel or R turns a piece, and a right click or F flips it."
            )
        return tr(
            "Lay all the pieces to make a figure. "
            "The wheel or R turns a piece, F flips it, and its knob tilts it."
        )

    def _open(self, figure: Figure | None, pieces: PieceSet, history: History[Slots]) -> None:
        self.figure, self.pieces, self.history = figure, pieces, history
        self._review()

    def _review(self) -> None:
        poses = list(self.laid.values())
        self.overlaps = overlaps(poses)
        self.is_won = self.figure is not None and covers(poses, self.figure)
        self.misplaced: int | None = None
        self.creation: Figure | None = None
        self._solver.cancel(self._job)
        if self.figure is None and all(self.slots) and not self.overlaps:
            self._start(_appraise(poses, self.pieces), self._show_creation)
        else:
            self._say(None)

    def _start(self, work: Work[Result], on_done: Callable[[Result], object]) -> None:
        self._solver.cancel(self._job)
        self._job = self._solver.submit(
            work, on_done=on_done, on_error=lambda error: self._say(lambda: explain(error))
        )
        self._say(lambda: tr("Thinking…"))

    def _say(self, remark: Callable[[], str] | None) -> None:
        """A remark is worded when it is shown, so that it follows a change of language."""
        self._remark = remark
        self.changed.emit()

    def _ask_advice(self, on_done: Callable[[Advice | None], object]) -> None:
        def take(advice: Advice | None) -> None:
            self._say(None)
            on_done(advice)

        if self.figure:
            self._start(advise(list(self.laid.values()), self.figure), take)

    def _hint(self, advice: Advice | None) -> None:
        if advice is None or self.figure is None:
            self._say(lambda: tr("This figure is impossible with these pieces."))
            return
        wrong = [slot for index, slot in enumerate(self.laid) if index not in advice.agreeing]
        if wrong:
            self.misplaced = wrong[0]
            piece = self.pieces.stock[wrong[0]]
            text = tr_noop("No layout has the pieces like this. Take back the marked {piece}.")
        elif advice.missing:
            placement = max(advice.missing, key=lambda one: one.piece.area)
            piece = placement.piece
            slot = next(
                n for n, kind in enumerate(self.pieces.stock) if kind is piece and not self.slots[n]
            )
            self.put(slot, pose_of(self.figure, placement))
            self.piece_brought.emit(slot)
            text = tr_noop("Hint: the {piece} can go here.")
        if not self.is_won and (wrong or advice.missing):
            self._say(lambda: tr(text, piece=piece_name(piece)))

    def _show_creation(self, appraisal: tuple[Figure, Count]) -> None:
        self.creation, count = appraisal
        only = tr_noop("Yours is this figure's only layout. Save it, or watch the search find it.")
        if count.total == 1:
            self._say(lambda: tr(only))
        else:
            self._say(
                lambda: trn(
                    "This figure has {n} other layout besides yours. In all: {tally}.",
                    "This figure has {n} other layouts besides yours. In all: {tally}.",
                    count.total - 1,
                    tally=tally(count),
                )
            )


def _empty(pieces: PieceSet) -> History[Slots]:
    return History((None,) * len(pieces.stock))


def _appraise(poses: list[Pose], pieces: PieceSet) -> Work[tuple[Figure, Count]]:
    from puzzlescope_core.tangram.importing.welding import welding  # slow to import

    figure, _ = yield from welding(poses, pieces, "")
    return figure, (yield from counting(Search(figure)))
