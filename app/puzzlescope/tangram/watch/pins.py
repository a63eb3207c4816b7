"""Pieces laid anywhere on the figure, to see all the layouts that have them there."""

from PySide6.QtCore import Signal

from puzzlescope.common.i18n import tr, trn
from puzzlescope.playback.solver_thread import SolverThread
from puzzlescope.tangram.play.game import HandGame, empty_board
from puzzlescope.tangram.searching.found_layouts import FoundLayouts
from puzzlescope_core.tangram import Figure, Layout
from puzzlescope_core.tangram.hand_play.advice import layouts_with
from puzzlescope_core.tangram.hand_play.landing import landing
from puzzlescope_core.tangram.model.pose import Pose, pose_of

_LAYOUTS_AT_A_TIME = 256  # filing them takes the window's thread a few milliseconds
_MOST_PLACES = 4000


class Pins(HandGame):
    """It makes a search of its own, so the answer is whole however far the played one has got."""

    began = Signal()
    """`found` is another list."""

    figure: Figure
    gives_hints = False

    def __init__(self, solver: SolverThread, figure: Figure) -> None:
        super().__init__(solver)
        self.figure, self.pieces, self.history = figure, figure.pieces, empty_board(figure.pieces)
        self.found = self._all = FoundLayouts(figure)

    def open(self, figure: Figure) -> None:
        self.figure, self.pieces, self.history = figure, figure.pieces, empty_board(figure.pieces)
        self._take_stock()

    def close(self) -> None:
        self._solver.cancel(self._job)

    def _settled(self, pose: Pose, others: list[Pose]) -> Pose:
        """A place in the middle touches no outline, so those of known layouts draw it too."""
        known = self._all.layouts.placements[:_MOST_PLACES]
        places = [pose_of(self.figure, one) for one in known if one.piece is pose.piece]
        return landing(pose, others, self.figure, places)

    def _review(self) -> None:
        self.found = FoundLayouts(self.figure)
        self._all = self._all if self.laid else self.found
        work = layouts_with(list(self.laid.values()), self.figure)
        self._job = self._solver.submit(
            work, self._file, self._end, largest_batch=_LAYOUTS_AT_A_TIME
        )
        self.began.emit()

    def _file(self, layouts: list[Layout]) -> None:
        for layout in layouts:
            self.found.add(layout)
        if self.found.is_full:
            self.close()
        self.changed.emit()

    def _end(self, _: object) -> None:
        self.found.complete = True
        self.changed.emit()

    def _guidance(self) -> str:
        count = len(self.found.layouts)
        if not self.laid:
            return tr("Drag a piece onto the figure, to see the layouts that have it there.")
        if not self.found.complete:
            return tr("Layouts with the pieces like this, so far: {count}.", count=f"{count:,}")
        if count:
            return trn(
                "{n} layout has the pieces like this.",
                "{n} layouts have the pieces like this.",
                count,
            )
        if self.figure.is_exact:
            return tr("No layout has the pieces like this.")
        return tr("No layout with the pieces like this was found.")
