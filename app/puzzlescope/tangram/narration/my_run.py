"""What a learner's tiler did: the board that it really kept, and the layouts that it noted."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from puzzlescope.common.i18n import tr
from puzzlescope.common.painting import Paint
from puzzlescope.common.theme import Theme
from puzzlescope.narration.narrator import Column
from puzzlescope.narration.question import Answer, Question
from puzzlescope.narration.recorded import RecordedNarrator
from puzzlescope.narration.recorded_calls import RecordedCalls
from puzzlescope.playback.recorded import RecordedScript, RunMoment, RunStep
from puzzlescope.tangram.drawing.miniatures import paint_board
from puzzlescope.tangram.drawing.pieces import colour_of
from puzzlescope.tangram.drawing.scene import Scene
from puzzlescope.tangram.names import piece_name
from puzzlescope.tangram.narration.on_paper import fitting_rules, with_pieces
from puzzlescope.tangram.searching.script import hold_for_a_layout
from puzzlescope.tangram.wording import board_in_words
from puzzlescope_core.learner.tiler.report import Placements, TilerReport
from puzzlescope_core.learner.tiler.runs import Deed
from puzzlescope_core.tangram import Figure, Layout, Search
from puzzlescope_core.tangram.model.pose import pose_of
from puzzlescope_core.tangram.witness import Obstacle, Witness


class MyTilerScript(RecordedScript[TilerReport]):
    def seconds_to_hold(self, step: RunStep, speed: float) -> float:
        deeds = self.report.tiling.deeds
        is_layout = 0 < step.number <= self.deeds and deeds[step.number - 1] == Deed.NOTE
        return hold_for_a_layout(speed) if is_layout else 0


class MyTilerNarrator(RecordedNarrator[TilerReport]):
    def __init__(
        self, script: RecordedScript[TilerReport], source: str, figure: Figure, name: str
    ) -> None:
        super().__init__(script, source)
        self.figure = figure
        self.title = f"{name} · {tr('My code')}"
        self.columns = (
            Column(tr("Lay or take back"), 2.2),
            Column(tr("Piece"), 2.6),
            Column(tr("Line"), 1.3),
            Column(tr("Pieces down"), 1.8),
        )

    @cached_property
    def placements(self) -> Placements:
        return Placements(self.figure, self.report.tiling.recipes)

    def rules(self) -> Sequence[str]:
        return fitting_rules(self.figure)

    def set_out(self, step: RunStep) -> Paint:
        return with_pieces(self.figure, self.thumbnail(step))

    def deed_of(self, number: int) -> Deed:
        return Deed(self.report.tiling.deeds[number - 1])

    def board_of(self, number: int) -> Layout:
        """With the piece that the step lays or takes back."""
        return self.placements.layout(
            self.report.tiling.board(self.report.tiling.step_boards[number - 1])
        )

    def board_after(self, number: int) -> Layout:
        if not (number := min(number, self.script.deeds)):
            return ()
        board = self.board_of(number)
        return board[:-1] if self.deed_of(number) is Deed.TAKE_BACK else board

    def scene(self, moment: RunMoment) -> Paint:
        return self.scene_of(moment).paint

    def scene_of(self, moment: RunMoment) -> Scene:
        number = moment.step.number
        if moment.detail or not number or moment.racing:
            return self._at_rest(self.board_after(number - 1 if moment.detail else number))
        if self.script.is_end(moment.step):
            return self._last_scene(moment.progress)
        scene = self._at_rest(self.board_of(number))
        match self.deed_of(number):
            case Deed.LAY:
                return scene._replace(arrival=moment.progress)
            case Deed.TAKE_BACK:
                return scene._replace(arrival=1 - moment.progress, staying=len(scene.placed) - 1)
        return scene

    def verdict(self) -> str:
        if self.report.missed:
            shown = tr("Here is one that it missed; Layouts has more.")
            return tr("{first} {then}", first=super().verdict(), then=shown)
        return super().verdict()

    def deed_sentence(self, step: RunStep) -> str:
        line, deed = self.record.lines[step.event], self.deed_of(step.number)
        if deed is Deed.NOTE:
            found = bisect_right(self.report.found, step.number)
            if self.report.found[found - 1] != step.number:
                return tr("Line {line} notes a layout that it has found before.", line=line)
            return tr("Line {line} notes layout {number}, which is right.", line=line, number=found)
        values = {"line": line, "piece": piece_name(self.board_of(step.number)[-1].piece)}
        if deed is Deed.LAY:
            return tr("Line {line} lays the {piece}.", **values)
        if self.record.returned_call(step.event):
            return tr("Back on line {line}, the board is without the {piece} again.", **values)
        return tr("Line {line} takes the {piece} back.", **values)

    def describe_stage(self, step: RunStep) -> str:
        poses = [pose_of(self.figure, one) for one in self.board_after(step.number)]
        return board_in_words(poses, self.figure.pieces, self.figure.outline)

    def counter(self, step: RunStep) -> str:
        last = f"{self.script.length:,}{'' if self.report.verdict else '…'}"
        return tr("Step {position} of {reached}", position=f"{step.number:,}", reached=last)

    def calls(self, moment: RunMoment) -> RecordedCalls:
        return _TilerCalls(self.script, moment, self.figure, self._board_at)

    def thumbnail(self, step: RunStep | None) -> Paint:
        def paint(painter: QPainter, rect: QRectF, theme: Theme) -> None:
            paint_board(
                self.figure, self.board_after(step.number) if step else (), painter, rect, theme
            )

        return paint

    def trace_row(self, step: RunStep) -> Sequence[str]:
        if self.script.is_end(step):
            return (tr("The end"),)
        deed, board = self.deed_of(step.number), self.board_of(step.number)
        return (
            _deeds()[deed],
            "" if deed is Deed.NOTE else piece_name(board[-1].piece),
            str(self.record.lines[step.event]),
            str(len(self.board_after(step.number))),
        )

    def question_before(self, step: RunStep) -> Question | None:
        """Whether it lays or takes back. Noting a full board is never in doubt."""
        if self.script.is_end(step) or not self.board_after(step.number - 1):
            return None
        if (deed := self.deed_of(step.number)) is Deed.NOTE:
            return None
        why = tr("No. {instead}", instead=self.deed_sentence(step))
        options = {Deed.LAY: tr("It lays a piece"), Deed.TAKE_BACK: tr("It takes one back")}
        answers = [Answer(text, "" if one is deed else why) for one, text in options.items()]
        return Question(tr("What does your code do next?"), answers)

    def _board_at(self, call: int) -> Layout:
        """As the call finds it."""
        return self.board_after(
            bisect_right(self.report.step_events, self.record.first_events[call])
        )

    def _last_scene(self, progress: float) -> Scene:
        report, figure = self.report, self.figure
        if report.refused is not None:
            board = self.placements.layout(report.tiling.board(report.refused))
            lying = board[:-1] if report.overlaps else board
            cavities = Search(figure, given=lying).start.node.remainder.cavities
            scene = self._at_rest(lying)._replace(cavities=cavities)
            if report.overlaps:
                return scene._replace(misfit=board[-1], misfit_opacity=progress)
            return scene._replace(dead_end=Witness(Obstacle.FORGOTTEN_SPACE))
        if report.missed:
            return self._at_rest(self.placements.layout(report.missed[0]))
        is_right = not self.script.is_faulty and report.found
        return self._at_rest(self.board_after(report.found[0] if is_right else self.script.deeds))

    def _at_rest(self, board: Layout) -> Scene:
        """A faulty board may hold more of a piece than the set has. The latest ones are shown."""
        left, shown = Counter(self.figure.pieces.stock), []
        for placement in reversed(board):
            left[placement.piece] -= 1
            shown += [placement] if left[placement.piece] >= 0 else []
        return Scene(self.figure, tuple(reversed(shown)))


class _TilerCalls(RecordedCalls):
    node_size = 70, 56
    fills_open_nodes = False

    def __init__(
        self,
        script: RecordedScript[TilerReport],
        moment: RunMoment,
        figure: Figure,
        board_at: Callable[[int], Layout],
    ) -> None:
        super().__init__(script, moment)
        self._figure, self._board_at = figure, board_at

    def colours(self, call: int) -> tuple[QColor, QColor] | None:
        """Those of the piece that was laid last."""
        board = self._board_at(call)
        return (colour_of(board[-1].piece), QColor("black")) if board else None

    def paint_inside(
        self, call: int, painter: QPainter, rect: QRectF, ink: QColor, theme: Theme
    ) -> None:
        paint_board(self._figure, self._board_at(call), painter, rect.adjusted(5, 5, -5, -5), theme)


def _deeds() -> dict[Deed, str]:
    return {Deed.LAY: tr("lay"), Deed.TAKE_BACK: tr("take back"), Deed.NOTE: tr("a layout")}
