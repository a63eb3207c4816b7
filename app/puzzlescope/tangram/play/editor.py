"""Create: laying the pieces on an empty board, to make a new figure."""

from puzzlescope.common.i18n import tr, trn
from puzzlescope.playback.solver_thread import SolverThread
from puzzlescope.tangram.names import tally
from puzzlescope.tangram.play.game import HandGame, Slots, empty_board
from puzzlescope_core.history import History
from puzzlescope_core.tangram import Count, Figure, Search
from puzzlescope_core.tangram.model import PieceSet, Pose
from puzzlescope_core.tangram.search import counting
from puzzlescope_core.work import Work


class Editor(HandGame):
    """It hands over the figure that was made."""

    gives_hints = False

    def __init__(self, solver: SolverThread, pieces: PieceSet) -> None:
        super().__init__(solver)
        self._drafts: dict[PieceSet, History[Slots]] = {}
        self._kept: set[Slots] = set()
        self.open(pieces)

    def open(self, pieces: PieceSet) -> None:
        """Each set has its own draft, so changing sets or modes loses nothing."""
        self.pieces, self.history = pieces, self._drafts.setdefault(pieces, empty_board(pieces))
        self._take_stock()

    @property
    def has_unkept_draft(self) -> bool:
        return any(any(d.now) and d.now not in self._kept for d in self._drafts.values())

    def mark_kept(self) -> None:
        self._kept.add(self.slots)

    def why_no_solver(self) -> str:
        return "" if self.creation else tr("First lay all the pieces, with no overlap.")

    def hand_over(self) -> None:
        self.handed_over.emit(self.creation)

    def _review(self) -> None:
        self.creation: Figure | None = None
        if all(self.slots) and not self.overlaps:
            self._think(_appraise(list(self.laid.values()), self.pieces), self._show_creation)

    def _guidance(self) -> str:
        return tr(
            "Lay all the pieces to make a figure. "
            "The wheel or R turns a piece, F flips it, and its knob tilts it."
        )

    def _show_creation(self, appraisal: tuple[Figure, Count]) -> None:
        self.creation, count = appraisal
        self._say(lambda: _verdict(count))


def _verdict(count: Count) -> str:
    if count.total == 1:
        return tr("Yours is this figure's only layout. Save it, or watch the search find it.")
    return trn(
        "This figure has {n} other layout besides yours. In all: {tally}.",
        "This figure has {n} other layouts besides yours. In all: {tally}.",
        count.total - 1,
        tally=tally(count),
    )


def _appraise(poses: list[Pose], pieces: PieceSet) -> Work[tuple[Figure, Count]]:
    from puzzlescope_core.tangram.importing.welding import welding  # slow to import

    figure, _ = yield from welding(poses, pieces, "")
    return figure, (yield from counting(Search(figure)))
