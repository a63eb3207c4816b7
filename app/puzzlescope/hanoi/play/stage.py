"""The stage on which discs are moved by mouse or by the number keys."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.common.keys import key_by_place
from puzzlescope.common.painting import eased
from puzzlescope.common.theme import Theme
from puzzlescope.hanoi.drawing.geometry import StageGeometry
from puzzlescope.hanoi.drawing.scene import Scene, disc_colours
from puzzlescope.hanoi.play.game import HanoiGame
from puzzlescope.hanoi.wording import position_in_words
from puzzlescope.playback.frames import FrameClock, Tween
from puzzlescope.tab_parts.celebration import Celebration
from puzzlescope.widgets.accessibility import announce
from puzzlescope.widgets.canvas import Canvas

_LIFT_SECONDS, _FLIGHT_SECONDS = 0.12, 0.3


class GameStage(Canvas):
    """Choosing a peg lifts its top disc, and choosing another puts it there. A drag does both."""

    on_stage = True

    def __init__(self, game: HanoiGame, frames: FrameClock) -> None:
        super().__init__(
            tr_noop("Pegs. Press a peg's number to lift its disc, and another to drop it.")
        )
        self._game = game
        self._motion = Tween(frames, self.update)
        self._party = Celebration(game, frames, self.update)
        self._lifted_from: int | None = None
        self._pointer: QPointF | None = None
        self._flying: tuple[int, QPointF] | None = None  # the disc, and where it set off
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        game.changed.connect(self._let_go)
        game.disc_moved.connect(self._fly_from_peg)

    @property
    def stage_geometry(self) -> StageGeometry:
        return StageGeometry(self.area, self._game.puzzle)

    def scene(self) -> Scene:
        game = self._game
        return Scene(game.puzzle, game.position, hint=game.hint, numbered_pegs=True)

    def describe(self) -> str:
        return position_in_words(self._game.puzzle, self._game.position)

    def paint(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        self.scene()._replace(held=self._loose_disc()).paint(painter, rect, theme)
        if self._game.is_won and not self._game.was_helped:
            geometry, discs = self.stage_geometry, self._game.puzzle.discs
            colours = [disc_colours(disc, discs)[0] for disc in range(1, discs + 1)]
            self._party.paint_burst(painter, rect, geometry.unit, colours)
            above = QPointF(rect.center().x(), geometry.hover - 20 * geometry.unit)
            self._party.paint_badge(painter, theme, above, geometry.unit)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._choose(self.stage_geometry.peg_at(event.position().x()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._lifted_from is not None:
            self._pointer = event.position()
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        peg = self.stage_geometry.peg_at(event.position().x())
        if self._lifted_from not in (None, peg):
            self._choose(peg)
        self._pointer = None
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        peg = key_by_place(event) - Qt.Key.Key_1
        commanded = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if 0 <= peg < self._game.puzzle.pegs and not commanded:
            self._choose(peg)
        elif event.key() == Qt.Key.Key_Escape and self._lifted_from is not None:
            self._choose(self._lifted_from)
        else:
            event.ignore()

    def _choose(self, peg: int) -> None:
        self._game.take_over()
        source, game = self._lifted_from, self._game
        if source is None:
            if peg in game.position:
                self._lifted_from, self._flying = peg, None
                self._motion.start(_LIFT_SECONDS)
                announce(self, tr("Disc {disc} is lifted.", disc=game.position.index(peg) + 1))
            else:
                game.move(peg, peg)  # to be told that the peg is empty
            return
        released = self._loose_disc()
        if peg != source and game.move(source, peg):
            announce(self, self.describe())
        self._let_go()
        self._flying = released  # to its new seat or, if the move was refused, back to its old one
        self._motion.start(_FLIGHT_SECONDS)

    def _let_go(self) -> None:
        self._lifted_from = self._pointer = self._flying = None
        self.update()

    def _fly_from_peg(self, disc: int, peg: int) -> None:
        self._flying = disc, self.stage_geometry.seat_of(disc, self._game.position, peg)
        self._motion.start(_FLIGHT_SECONDS)

    def _loose_disc(self) -> tuple[int, QPointF] | None:
        geometry, position = self.stage_geometry, self._game.position
        if self._flying:
            disc, start = self._flying
            landed = self._motion.progress == 1
            seat = geometry.seat_of(disc, position)
            return None if landed else (disc, geometry.flight(start, seat, self._motion.progress))
        if self._lifted_from is None:
            return None
        disc = position.index(self._lifted_from) + 1
        seat = geometry.seat_of(disc, position)
        goal = QPointF(seat.x(), geometry.hover)
        if self._pointer:
            goal = QPointF(self._pointer.x(), min(self._pointer.y(), geometry.hover))
        return disc, seat + (goal - seat) * eased(self._motion.progress)
