"""Pieces laid by hand: what Try and Create have in common."""

from collections.abc import Callable
from typing import NamedTuple

from puzzlescope.common.i18n import explain, tr
from puzzlescope.playback.solver_thread import Run, SolverThread
from puzzlescope.tab_parts.hand_mode import Game
from puzzlescope.tangram.names import piece_name
from puzzlescope_core.history import History
from puzzlescope_core.tangram import Figure, Layout
from puzzlescope_core.tangram.hand_play.coverage import overhang, overlaps
from puzzlescope_core.tangram.hand_play.flush import resting
from puzzlescope_core.tangram.hand_play.grid import grid_of_set
from puzzlescope_core.tangram.model.figure import Spot
from puzzlescope_core.tangram.model.piece_sets import PieceSet
from puzzlescope_core.tangram.model.pose import Pose
from puzzlescope_core.tangram.state import Board
from puzzlescope_core.work import Result, Work

Slots = tuple[Pose | None, ...]
"""One for each piece of the set; None while it is in the tray."""


class Hint(NamedTuple):
    slot: int
    place: Pose
    shows_place: bool = False


class HandGame(Game):
    history: History[Slots]
    pieces: PieceSet
    figure: Figure | None = None
    """The silhouette to cover, if there is one."""
    misplaced: int | None = None
    lines: Layout = ()
    """Drawn inside the silhouette."""
    hint: Hint | None = None

    def __init__(self, solver: SolverThread) -> None:
        super().__init__()
        self._solver = solver
        self._job: Run | None = None
        self.overhangs: dict[int, list[list[Spot]]] = {}
        """By slot, what sticks out of the figure."""
        self._remark: Callable[[], str] | None = None

    @property
    def slots(self) -> Slots:
        return self.history.now

    @property
    def laid(self) -> dict[int, Pose]:
        return {slot: pose for slot, pose in enumerate(self.slots) if pose}

    @property
    def offered(self) -> tuple[int, ...]:
        """The slots that the tray has."""
        return tuple(range(len(self.slots)))

    @property
    def may_flip(self) -> bool:
        return self.pieces.two_sided is None

    def refuse_flip(self) -> None:
        self._say(lambda: tr("These pieces are one-sided: they turn, but do not flip."))

    @property
    def was_helped(self) -> bool:
        """Whether Solve from here laid any of the pieces that are down."""
        return False

    @property
    def is_refusing(self) -> bool:
        return self._minds_overlaps or self._minds_overhangs or self.misplaced is not None

    def drop(self, slot: int, pose: Pose) -> None:
        """Let go of a piece, which settles against what is near."""
        others = [other for n, other in self.laid.items() if n != slot]
        self.put(slot, self._settled(pose, others))

    def follow_hint(self) -> None:
        """Lay the hinted piece."""
        if self.hint:
            self.put(self.hint.slot, self.hint.place)

    def put(self, slot: int, pose: Pose | None) -> None:
        self.take_over()
        self._put(slot, pose)

    def _put(self, slot: int, pose: Pose | None) -> None:
        self.history.do((*self.slots[:slot], pose, *self.slots[slot + 1 :]))
        self._take_stock()

    def undo(self) -> None:
        self.take_over()
        self.history.undo()
        self._take_stock()

    def redo(self) -> None:
        self.take_over()
        self.history.redo()
        self._take_stock()

    def start_over(self) -> None:
        self.take_over()
        self.history.do((None,) * len(self.slots))
        self._take_stock()

    @property
    def board(self) -> Board:
        """As a state has it."""
        poses = (pose and (pose.x, pose.y, pose.angle, pose.flipped) for pose in self.slots)
        return tuple(poses) if self.laid else ()

    def restore(self, board: Board) -> None:
        """Undo takes it back."""
        self.take_over()
        self.hint = None
        self.history.do(self._slots_for(board))
        self._take_stock()

    def _slots_for(self, board: Board) -> Slots:
        return slots_of(self.pieces, board)

    def score(self) -> str:
        return tr("Pieces down: {down} of {all}", down=len(self.laid), all=len(self.offered))

    def sentence(self) -> str:
        if self._remark:
            return self._remark()
        if self.is_being_solved:
            return tr("The solver is finishing it. You can take over at any time.")
        if self._minds_overlaps:
            return tr("Pieces overlap where it is hatched. Move one, or turn it with its buttons.")
        if self._minds_overhangs:
            return tr(
                "The {piece} is too big here, or needs turning. The hatched part sticks out.",
                piece=piece_name(self.pieces.stock[min(self.overhangs)]),
            )
        return self._guidance()

    @property
    def _minds_overhangs(self) -> bool:
        return bool(self.overhangs) and self.hint is None

    @property
    def _minds_overlaps(self) -> bool:
        """A hint that is being followed keeps the word."""
        return bool(self.overlaps) and self.hint is None

    def _settled(self, pose: Pose, others: list[Pose]) -> Pose:
        grid = grid_of_set(self.pieces)
        return (grid and grid.pulled(pose)) or resting(pose, others, self.pieces, None)

    def _guidance(self) -> str:
        raise NotImplementedError

    def _review(self) -> None:
        """Judge the board, which has changed."""
        raise NotImplementedError

    def _take_stock(self) -> None:
        self._solver.cancel(self._job)
        self.overlaps = overlaps(list(self.laid.values()), self.pieces.tolerance)
        figure, self._remark = self.figure, None
        sticking_out = (
            {n: overhang(pose, figure) for n, pose in self.laid.items()} if figure else {}
        )
        self.overhangs = {slot: patches for slot, patches in sticking_out.items() if patches}
        self._review()
        self.changed.emit()

    def _think(self, work: Work[Result], on_done: Callable[[Result], object]) -> None:
        def take(result: Result) -> None:
            self._remark = None
            on_done(result)
            self.changed.emit()

        self._solver.cancel(self._job)
        self._job = self._solver.submit(
            work, on_done=take, on_error=lambda error: self._say(lambda: explain(error))
        )
        self._say(lambda: tr("Thinking…"))

    def _say(self, remark: Callable[[], str]) -> None:
        """A remark is worded when it is shown, so that it follows a change of language."""
        self._remark = remark
        self.changed.emit()


def slots_of(pieces: PieceSet, board: Board) -> Slots:
    pairs = zip(pieces.stock, board or [None] * len(pieces.stock), strict=True)
    return tuple(saved and Pose(piece, *saved) for piece, saved in pairs)


def empty_board(pieces: PieceSet) -> History[Slots]:
    return History((None,) * len(pieces.stock))
