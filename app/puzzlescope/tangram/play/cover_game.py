"""Try: covering a silhouette, with advice from the solver."""

from collections.abc import Hashable

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.playback.solver_thread import SolverThread
from puzzlescope.tangram.names import piece_name
from puzzlescope.tangram.play.game import HandGame, Slots, empty_board
from puzzlescope_core.history import History
from puzzlescope_core.tangram import Figure
from puzzlescope_core.tangram.hand_play import Advice, advise, covers
from puzzlescope_core.tangram.model import pose_of


class CoverGame(HandGame):
    """It hands over the placements that the search is to keep."""

    figure: Figure

    def __init__(self, solver: SolverThread, figure: Figure) -> None:
        super().__init__(solver)
        self._boards: dict[Hashable, History[Slots]] = {}
        self.open(figure)

    def open(self, figure: Figure) -> None:
        """Each figure keeps its own board, whatever it is called."""
        self.figure, self.pieces = figure, figure.pieces
        key = figure.parts, figure.pieces
        self.history = self._boards.setdefault(key, empty_board(figure.pieces))
        self._take_stock()

    def why_no_solver(self) -> str:
        return tr("It is solved already.") if self.is_won else ""

    def give_hint(self) -> None:
        self._think(advise(list(self.laid.values()), self.figure), self._hint)

    def hand_over(self) -> None:
        self._think(
            advise(list(self.laid.values()), self.figure),
            lambda advice: self.handed_over.emit(tuple(advice.agreeing.values()) if advice else ()),
        )

    def _review(self) -> None:
        self.is_won, self.misplaced = covers(list(self.laid.values()), self.figure), None

    def _guidance(self) -> str:
        if self.is_won:
            return tr("Solved! The pieces cover the figure exactly.")
        if all(self.slots):
            return tr("All the pieces are down, but some of the figure still shows.")
        return tr(
            "Drag the pieces onto the figure. "
            "The wheel or R turns a piece, and a right click or F flips it."
        )

    def _hint(self, advice: Advice | None) -> None:
        if advice is None and not self.figure.is_exact:
            self._say(lambda: tr("No layout of this figure was found with these pieces."))
            return
        if advice is None:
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
