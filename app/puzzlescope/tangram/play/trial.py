"""A lesson's task of laying pieces: some layout must have them all where they lie.

A piece is often turned only after it is dropped, so a board is called wrong only on Check.
"""

from functools import partial

from puzzlescope.common.i18n import tr
from puzzlescope.tab_parts.puzzle_tab import PuzzleTab
from puzzlescope.tab_parts.trials import Mark, Trial
from puzzlescope.tangram.names import piece_name
from puzzlescope.tangram.play.cover_game import CoverGame
from puzzlescope_core.lessons.lesson import Stop
from puzzlescope_core.tangram.hand_play.advice import Advice, advise
from puzzlescope_core.tangram.model.pose import Pose
from puzzlescope_core.tangram.questions import as_evidence, pieces_wanted
from puzzlescope_core.tangram.state import TangramState


class LayTrial(Trial):
    has_check = True

    def __init__(self, tab: PuzzleTab, stop: Stop, game: CoverGame) -> None:
        super().__init__(tab, stop)
        self._game, self._judged, self._was_helped = game, game.slots, False
        assert isinstance(stop.state, TangramState)
        self._wanted = pieces_wanted(stop.state, self.task.how_many)
        """How many pieces must be down, unless the figure is to be covered."""
        game.changed.connect(self._follow_game)

    def check(self, typed: str) -> None:
        if not self.is_on_task:
            self.say_it_is_astray()
        elif self._game.was_helped:
            self.refuse_solvers_work()
        elif self._game.overlaps:
            self.remark(lambda: tr("Two pieces overlap. Move or turn one of them first."))
        elif not self._game.laid:
            self.remark(lambda: tr("First drag a piece from the tray onto the figure."))
        else:
            self._judge(is_asked=True)

    def _follow_game(self) -> None:
        game = self._game
        if game.hint and self.is_on_task:
            self.marked.emit(Mark(False, None, "hint"))
        if game.slots == self._judged or not self.is_on_task:
            return
        self._judged = game.slots
        was_helped, self._was_helped = self._was_helped, game.was_helped
        if game.was_helped and not was_helped:
            self.refuse_solvers_work()
        elif game.is_won or (self._wanted and len(game.laid) >= self._wanted):
            self._judge(is_asked=False)

    def _judge(self, is_asked: bool) -> None:
        game, poses = self._game, list(self._game.laid.values())
        if not game.was_helped and not game.overlaps:
            self.think(advise(poses, game.figure), partial(self._take, poses, is_asked))

    def _take(self, poses: list[Pose], is_asked: bool, advice: Advice | None) -> None:
        given = ", ".join(pose.piece.name for pose in poses)
        evidence = as_evidence(poses, self._game.figure)
        wrong = [pose for n, pose in enumerate(poses) if not advice or n not in advice.agreeing]
        is_enough = len(poses) >= self._wanted if self._wanted else False
        if advice and not wrong and (is_enough or not advice.missing):
            self.marked.emit(Mark(True, given=given, evidence=evidence))
        elif is_asked and wrong:
            self.marked.emit(Mark(False, lambda: _objection(wrong[-1]), given, evidence=evidence))
        elif is_asked:
            self.remark(lambda: tr("So far so good. Lay another piece."))


def _objection(pose: Pose) -> str:
    return tr(
        "The {piece} cannot stay like that: it sticks out, or leaves a gap that cannot be filled.",
        piece=piece_name(pose.piece),
    )
