"""Create: laying the pieces on an empty board, to make a new figure."""

from dataclasses import replace

from PySide6.QtCore import Signal

from puzzlescope.common.i18n import tr, trn
from puzzlescope.playback.solver_thread import SolverThread
from puzzlescope.tangram.names import tally
from puzzlescope.tangram.play.game import HandGame, Slots, empty_board
from puzzlescope_core.history import History
from puzzlescope_core.tangram import Count, Figure
from puzzlescope_core.tangram.importing.sets.settling import settling
from puzzlescope_core.tangram.importing.welding.weld import welding
from puzzlescope_core.tangram.model.piece_sets import PieceSet
from puzzlescope_core.tangram.model.pieces import Stock
from puzzlescope_core.tangram.model.pose import Pose
from puzzlescope_core.tangram.search.enumeration import quick_count
from puzzlescope_core.work import Work


class Editor(HandGame):
    handed_over = Signal()
    """The search is to be watched on `creation`."""

    gives_hints = False

    def __init__(self, solver: SolverThread, pieces: PieceSet) -> None:
        super().__init__(solver)
        self._drafts: dict[tuple[Stock, bool], History[Slots]] = {}
        self._kept: set[Slots] = set()
        self.open(pieces)

    def open(self, pieces: PieceSet) -> None:
        """Each set has its own draft, so changing sets or modes loses nothing."""
        self.pieces = pieces
        self.history = self._drafts.setdefault((pieces.stock, self.may_flip), empty_board(pieces))
        self._take_stock()

    @property
    def has_unkept_draft(self) -> bool:
        return any(any(d.now) and d.now not in self._kept for d in self._drafts.values())

    def mark_kept(self) -> None:
        self._kept.add(self.slots)

    def why_no_solver(self) -> str:
        return "" if self.creation else tr("First lay two pieces or more, with no overlap.")

    def hand_over(self) -> None:
        self.handed_over.emit()

    def _review(self) -> None:
        self.creation: Figure | None = None
        if len(self.laid) >= min(2, len(self.slots)) and not self.overlaps:
            self._think(_welded(list(self.laid.values()), self.pieces), self._take_creation)

    def _guidance(self) -> str:
        return tr(
            "Lay pieces to make a figure. "
            "The round buttons beside a piece turn and flip it, and its knob tilts it."
        )

    def _take_creation(self, figure: Figure) -> None:
        """It can be saved at once, however long it takes to count."""
        self.creation = figure
        self._think(quick_count(figure), lambda count: self._say(lambda: _verdict(figure, count)))


def _verdict(figure: Figure, count: Count | None) -> str:
    if count is None or not count.total:
        return tr("Your figure is ready. Save it, or let the search count its layouts.")
    if figure.spare_pieces:
        return tr(
            "Lay more pieces, or save it with the rest as spares. So far: {tally}.",
            tally=tally(count),
        )
    if count.total == 1:
        return tr("Yours is this figure's only layout. Save it, or watch the search find it.")
    return trn(
        "This figure has {n} other layout besides yours. In all: {tally}.",
        "This figure has {n} other layouts besides yours. In all: {tally}.",
        count.total - 1,
        tally=tally(count),
    )


def _welded(poses: list[Pose], pieces: PieceSet) -> Work[Figure]:
    # Both are slow to import.

    if pieces.is_tangram:
        laid = replace(pieces, stock=tuple(pose.piece for pose in poses), two_sided=None)
        figure = (yield from welding(poses, laid, ""))[0]
    else:
        figure = yield from settling(poses, pieces, "")
    has_spares, is_one_sided = len(poses) < len(pieces.stock), pieces.two_sided is not None
    return replace(figure, pieces=pieces, spare_pieces=has_spares, one_sided=is_one_sided)
