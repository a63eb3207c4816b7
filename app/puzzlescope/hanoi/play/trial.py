"""A lesson's task of making moves: each must lie on a shortest way."""

from puzzlescope.common.i18n import tr, trn
from puzzlescope.hanoi.play.game import HanoiGame
from puzzlescope.tab_parts.puzzle_tab import PuzzleTab
from puzzlescope.tab_parts.trials import Mark, Trial
from puzzlescope_core.hanoi.state import HanoiState
from puzzlescope_core.lessons.lesson import Stop


class MoveTrial(Trial):
    def __init__(self, tab: PuzzleTab, stop: Stop, game: HanoiGame) -> None:
        super().__init__(tab, stop)
        opening = stop.opening
        assert isinstance(opening, HanoiState)
        self._game, self._start = game, opening.positions[0]
        self._judged = game.transcript
        self._is_astray = self._is_done = False
        """Whether the moves so far have been called wrong, or right."""
        game.ask_for_moves(self.task.how_many)
        game.changed.connect(self._judge)

    def close(self) -> None:
        super().close()
        self._game.changed.disconnect(self._judge)
        self._game.ask_for_moves(0)

    def _judge(self) -> None:
        game, detour = self._game, self._game.detour
        if game.hint and self.is_on_task:
            self.marked.emit(Mark(False, None, "hint"))
        if detour is None or game.transcript == self._judged:
            return
        self._judged, made = game.transcript, len(game.history.past) - 1
        was_astray, self._is_astray = self._is_astray, detour > 0 or game.was_helped
        self._is_done &= made >= self.task.how_many > 0
        if not self.is_on_task or game.history.past[0] != self._start:
            self.say_it_is_astray()
        elif self._is_done or (was_astray and self._is_astray):
            return
        elif game.was_helped:
            self.refuse_solvers_work()
        elif detour:
            self.marked.emit(Mark(False, lambda: _cost(detour), self._judged[1]))
        elif game.is_won or made == self.task.how_many > 0:
            self._is_done = True
            self.marked.emit(Mark(True, given=self._judged[1]))
        elif was_astray:
            self.remark(lambda: tr("You are on a shortest way again."))


def _cost(detour: int) -> str:
    return trn(
        "That way costs {n} move more. Go back with Undo (Ctrl+Z), or press Reset.",
        "That way costs {n} moves more. Go back with Undo (Ctrl+Z), or press Reset.",
        detour,
    )
