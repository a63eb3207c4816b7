"""The board on which pieces are dragged, turned and flipped, by mouse or by keyboard."""

from collections.abc import Callable
from itertools import chain
from math import atan2, degrees

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QWheelEvent

from puzzlescope.common.i18n import tr_noop
from puzzlescope.common.keys import key_by_place
from puzzlescope.common.painting import translucent
from puzzlescope.common.theme import Theme
from puzzlescope.playback.frames import FrameClock, Tween
from puzzlescope.tab_parts.celebration import Celebration
from puzzlescope.tangram.drawing.geometry import Sprite, StageGeometry, at_rest
from puzzlescope.tangram.drawing.pieces import colour_of
from puzzlescope.tangram.names import piece_name
from puzzlescope.tangram.play.game import HandGame
from puzzlescope.tangram.play.handles import Handle, handles_of, paint_handles
from puzzlescope.tangram.play.scene import KNOB_RADIUS, HandScene, reach_of
from puzzlescope.tangram.wording import board_in_words
from puzzlescope.widgets.accessibility import announce
from puzzlescope.widgets.canvas import Canvas
from puzzlescope_core.tangram.hand_play.correction import mirror_image
from puzzlescope_core.tangram.hand_play.flush import bearing
from puzzlescope_core.tangram.model.pose import Pose

_STRIDE, _FINE_STRIDE = 0.25, 0.05  # every spot is within snapping reach of some stride
_TILT = 5
_LEVEL_WITHIN = 4
_WHEEL_NOTCH = 120
_TREMBLE = 5  # pixels, within which a press is a tap and no drag
_EASE_SECONDS = 0.2


class HandStage(Canvas):
    """A piece in the hand is not yet on the board, so one drag is one step to undo."""

    tapped = Signal(object)
    """The spot of a press that did nothing to any piece."""

    on_stage = True

    def __init__(self, game: HandGame, frames: FrameClock) -> None:
        super().__init__(
            tr_noop("Board. N picks a piece, the arrow keys move it, and Enter drops it.")
        )
        self._game = game
        self.selected: int | None = None
        self._in_hand: Pose | None = None
        self._drag: Callable[[QPointF], None] | None = None
        self._released: dict[Pose, Pose] = {}
        """Where each piece was let go. It turns about there, so that snaps do not add up."""
        self._turned = 0
        self._pressed_at = QPointF()
        self._motion = Tween(frames, self.update)
        self._party = Celebration(game, frames, self.update)
        self._origins: list[Sprite] = []
        """Where the pieces were shown when the board last changed."""
        self._shown: list[Sprite] = []
        self._history, self._slots = game.history, game.slots
        game.changed.connect(self._follow_game)

    @property
    def stage_geometry(self) -> StageGeometry:
        return self.scene().geometry(self.area)

    def scene(self) -> HandScene:
        game = self._game
        faults = [*game.overlaps, *chain(*game.overhangs.values())]
        marks = faults, game.misplaced, game.lines, game.hint
        return HandScene(game.figure, game.pieces, game.slots, *marks, offered=game.offered)

    def describe(self) -> str:
        bounds = self._game.figure.outline if self._game.figure else []
        return board_in_words(list(self._game.laid.values()), self._game.pieces, bounds)

    def handles(self) -> dict[Handle, QRectF]:
        """None while the piece is in the tray, or is being dragged."""
        pose = None if self.selected is None else self._live_scene().slots[self.selected]
        if pose is None or (self._drag and self._in_hand):
            return {}
        geometry = self.stage_geometry
        clear_by = 4 if self._game.figure else (26 + 2 * KNOB_RADIUS) * geometry.unit
        sprites = self.scene().sprites(geometry)
        others = tuple(sprite for slot, sprite in enumerate(sprites) if slot != self.selected)
        handles = handles_of(self._released.get(pose, pose), geometry, self.area, clear_by, others)
        if not self._game.may_flip:
            del handles[Handle.FLIP]
        return handles

    def paint(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        scene, geometry, progress = self._live_scene(), self.stage_geometry, self._motion.progress
        self._shown = scene.sprites(geometry)
        for slot, origin in enumerate(self._origins if progress < 1 else ()):
            if origin != self._shown[slot] and not (self._in_hand and slot == self.selected):
                self._shown[slot] = origin.towards(self._shown[slot], progress)
        scene.paint_in(painter, geometry, theme, self._shown)
        paint_handles(painter, theme, self.handles())
        if self._game.is_won and not self._game.was_helped:
            if not all(self._game.slots):  # so that the badge stands out from the spare pieces
                painter.fillRect(geometry.tray, translucent(theme.stage, 0.7))
            colours = [colour_of(piece) for piece in self._game.pieces.stock]
            self._party.paint_burst(painter, geometry.board, geometry.unit, colours)
            self._party.paint_badge(painter, theme, geometry.tray.center(), geometry.unit)

    def turn(self, steps: int = -1) -> None:
        """Anticlockwise, by the steps that suit the set."""
        self._turn_by(steps * self._game.pieces.turn_step)

    def _turn_by(self, by: float) -> None:
        self._change(lambda pose: pose._replace(angle=(pose.angle + by) % 360))

    def flip(self) -> None:
        if self._game.may_flip:
            self._change(mirror_image)
        else:
            self._game.refuse_flip()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._game.take_over()
        point, geometry = event.position(), self.stage_geometry
        if event.button() == Qt.MouseButton.RightButton:
            if not self._drag:
                self._select(self._slot_at(point))
            self.flip()
            return
        knob = self._live_scene().knob(geometry)
        if knob and QLineF(knob, point).length() < 2 * KNOB_RADIUS * geometry.unit:
            self._drag = self._tilt_towards
            return
        if handle := next((h for h, rect in self.handles().items() if rect.contains(point)), None):
            self._press_handle(handle)
            return
        slot, waiting = self._slot_at(point), self.selected
        if slot is None and self._is_on_hinted_place(point):
            self._game.follow_hint()
            return
        if slot is None and waiting is not None and self._live_scene().slots[waiting] is None:
            self._drag = self._carry_to  # a tap on a piece in the tray, and then on the board
            self._carry_to(point)
            return
        self._select(slot)
        if slot is None:
            self.tapped.emit(geometry.view.spot(point))
        else:
            sprite = self.scene().sprite(geometry, slot)
            grip = QPointF(sprite.x, sprite.y) - point
            self._drag, self._pressed_at = lambda to: self._carry_to(to + grip), point

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        trembles = (event.position() - self._pressed_at).manhattanLength() < _TREMBLE
        if self._drag and (self._in_hand or not trembles):
            self._drag(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.RightButton and self._drag:
            carried, self._drag = self._drag != self._tilt_towards, None
            reach, point = reach_of(self.stage_geometry, self.area), event.position()
            at_tray = (point.x() > reach.right() < self.width()) or (
                point.y() > reach.bottom() < self.height()
            )
            if self._in_hand and carried and at_tray:
                self._take_back()
            elif not self._in_hand and carried and self._is_hinted(self.selected):
                self._game.follow_hint()  # a tap
            self._drop()
            self.update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not self._drag and (slot := self._slot_at(event.position())) is not None:
            self._select(slot)
        self._turned += event.angleDelta().y()
        notches = int(self._turned / _WHEEL_NOTCH)
        if notches:
            self._turned = 0
            self.turn(notches)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key
        shifted = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        stride, way = _FINE_STRIDE if shifted else _STRIDE, -1 if shifted else 1
        stride *= self._game.pieces.scale
        actions: dict[int, Callable[[], None]] = {
            key.Key_N: lambda: self._select_next(way),
            key.Key_Left: lambda: self._nudge(-stride, 0),
            key.Key_Right: lambda: self._nudge(stride, 0),
            key.Key_Up: lambda: self._nudge(0, stride),
            key.Key_Down: lambda: self._nudge(0, -stride),
            key.Key_R: lambda: self.turn(-way),
            key.Key_T: lambda: self._turn_by(-_TILT * way),
            key.Key_F: self.flip,
            key.Key_Return: self._pick_up_or_drop,
            key.Key_Space: self._pick_up_or_drop,
            key.Key_Delete: self._take_back,
            key.Key_Backspace: self._take_back,
        }
        action = actions.get(key_by_place(event))
        if action and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            action()
        else:
            event.ignore()

    def _press_handle(self, handle: Handle) -> None:
        if handle is Handle.FLIP:
            self.flip()
        else:
            self.turn(1 if handle is Handle.TURN_LEFT else -1)

    def _is_hinted(self, slot: int | None) -> bool:
        return self._game.hint is not None and self._game.hint.slot == slot

    def _is_on_hinted_place(self, point: QPointF) -> bool:
        hint = self._game.hint
        if hint is None or not hint.shows_place:
            return False
        outline = self.stage_geometry.view.polygon(hint.place.points)
        return outline.containsPoint(point, Qt.FillRule.OddEvenFill)

    def _live_scene(self) -> HandScene:
        scene = self.scene()._replace(selected=self.selected)
        if self._in_hand is None or self.selected is None:
            return scene
        slots = list(scene.slots)
        slots[self.selected] = self._in_hand
        return scene._replace(slots=tuple(slots), faults=(), misplaced=None)

    def _slot_at(self, point: QPointF) -> int | None:
        scene, geometry = self._live_scene(), self.stage_geometry
        for slot in reversed(scene.from_the_bottom()):
            if scene.sprite(geometry, slot).polygon.containsPoint(point, Qt.FillRule.OddEvenFill):
                return slot
        near = []
        for slot, sprite in enumerate(geometry.slots):
            box = sprite.polygon.boundingRect()
            if box.adjusted(-4, -12, 4, 12).contains(point) and scene.slots[slot] is None:
                near.append((QLineF(box.center(), point).length(), slot))
        return min(near)[1] if near else None

    def _select(self, slot: int | None) -> None:
        self._drop()
        self.selected = slot
        if slot is not None:
            announce(self, piece_name(self._game.pieces.stock[slot]))
        self.update()

    def _select_next(self, way: int) -> None:
        offered = self._game.offered
        place = offered.index(self.selected) + way if self.selected in offered else 0
        self._select(offered[place % len(offered)])

    def _pose(self) -> Pose | None:
        """The selected piece. One that is in the tray is offered in the middle of the board."""
        if self.selected is None:
            return None
        x, y = self.stage_geometry.view.spot(self.stage_geometry.board.center())
        rest, figure = at_rest(self._game.pieces.stock[self.selected])[0], self._game.figure
        fresh = rest._replace(x=x, y=y, angle=rest.angle + (bearing(figure) if figure else 0))
        return self._in_hand or self._game.slots[self.selected] or fresh

    def _hold(self, pose: Pose) -> None:
        view, area = self.stage_geometry.view, self.area.adjusted(2, 2, -2, -2)
        (left, top), (right, bottom) = view.spot(area.topLeft()), view.spot(area.bottomRight())
        x, y = min(max(pose.x, left), right), min(max(pose.y, bottom), top)
        self._in_hand = pose._replace(x=x, y=y)
        self.update()

    def _change(self, change: Callable[[Pose], Pose]) -> None:
        """A piece in the hand stays there. One on the board is changed in place."""
        if self.selected is not None and (pose := self._pose()):
            if self._in_hand or self._drag or not self._game.slots[self.selected]:
                self._hold(change(pose))
            else:
                self._let_go(self.selected, change(self._released.get(pose, pose)))

    def _carry_to(self, point: QPointF) -> None:
        if pose := self._pose():
            x, y = self.stage_geometry.view.spot(point)
            self._hold(pose._replace(x=x, y=y))

    def _tilt_towards(self, point: QPointF) -> None:
        if pose := self._pose():
            x, y = self.stage_geometry.view.spot(point)
            angle = degrees(atan2(y - pose.y, x - pose.x)) - 90 + at_rest(pose.piece)[0].angle
            step, rest = self._game.pieces.turn_step, at_rest(pose.piece)[0].angle
            level = rest + step * round((angle - rest) / step)
            self._hold(pose._replace(angle=level if abs(angle - level) < _LEVEL_WITHIN else angle))

    def _nudge(self, across: float, up: float) -> None:
        if self.selected is None:
            self._select_next(1)
        if pose := self._pose():
            self._hold(pose._replace(x=pose.x + across, y=pose.y + up))

    def _pick_up_or_drop(self) -> None:
        if self._in_hand:
            self._drop()
        else:
            self._nudge(0, 0)

    def _drop(self) -> None:
        pose, self._in_hand = self._in_hand, None
        if pose and self.selected is not None:
            geometry = self.stage_geometry
            right, floor = geometry.view.spot(
                reach_of(geometry, self.area).bottomRight() - QPointF(2, 2)
            )
            self._let_go(self.selected, pose._replace(x=min(pose.x, right), y=max(pose.y, floor)))

    def _let_go(self, slot: int, pose: Pose) -> None:
        self._game.drop(slot, pose)
        if settled := self._game.slots[slot]:
            self._released[settled] = settled._replace(x=pose.x, y=pose.y)

    def _take_back(self) -> None:
        self._in_hand = None
        if self.selected is not None:
            self._game.put(self.selected, None)

    def _follow_game(self) -> None:
        game = self._game
        if game.history is not self._history:
            self._motion.finish()
            self._party.finish()
            self._shown = []
        elif game.slots is not self._slots:
            self._in_hand, self._origins = None, self._shown
            self._motion.start(_EASE_SECONDS)
        if game.history is not self._history or game.is_won or self.selected not in game.offered:
            self.selected = self._in_hand = self._drag = None
        if game.hint and game.slots[game.hint.slot] and not (self._in_hand or self._drag):
            self.selected = game.hint.slot  # so that the buttons that the hint speaks of show
        self._history, self._slots = game.history, game.slots
        self._released = {pose: at for pose, at in self._released.items() if pose in game.slots}
        self.update()
