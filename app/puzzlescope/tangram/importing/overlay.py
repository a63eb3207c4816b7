"""The figures over their source, to be ticked, boxed or straightened by hand."""

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QKeyEvent, QMouseEvent, QPainter, QPolygonF, QTransform

from puzzlescope.common.i18n import tr_noop
from puzzlescope.common.painting import (
    CENTRE,
    NO_BRUSH,
    SMALL_SIZE,
    draw_line_of_text,
    fill_rounded,
    font,
    pen,
    translucent,
)
from puzzlescope.common.theme import Theme
from puzzlescope.tangram.drawing.geometry import bounds_of, fitted
from puzzlescope.tangram.drawing.grid import paint_figures_grid
from puzzlescope.tangram.importing.review import Find, Review
from puzzlescope.widgets.canvas import Canvas

_TRACE = "#d6006f"  # stands out on dark, light and coloured pictures alike
_LEFT_OUT = "#666b73"
_UNSURE = "#b35c00"
_BEHIND = "#dcdcdc"  # shows behind dark and light shapes alike
_MARGIN = 12
_HANDLE = 7
_LEAST_DRAG = 10
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}


class Overlay(Canvas):
    on_stage = True

    def __init__(self, review: Review) -> None:
        super().__init__(tr_noop("The traced figure over its source"))
        self._review = review
        self._shown: tuple[int, QImage] = 0, QImage()
        self._pressed: QPointF | None = None
        self._box = QRectF()
        self._held: int | None = None
        self.corners: list[QPointF] = []
        """While a slant is being corrected: four, in the source's coordinates."""
        self.setMinimumSize(520, 170)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        if review.previews:
            self.setCursor(Qt.CursorShape.CrossCursor)
        review.changed.connect(self.update)

    def sizeHint(self) -> QSize:
        return QSize(1000, 680) if len(self._review.finds) > 6 else QSize(640, 420)

    def show_corners(self, shown: bool) -> None:
        page = self._page()
        inset = min(page.width(), page.height()) / 8
        self.corners = _corners_of(page.adjusted(inset, inset, -inset, -inset)) if shown else []
        self.update()

    def to_widget(self) -> QTransform:
        """From the source's coordinates."""
        page, room = self._page(), self.area.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        shape = QSizeF(self._picture().size()) if self._review.previews else page.size()
        size = shape.scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
        sign = 1 if self._review.current.imported.y_down else -1
        transform = QTransform().translate(room.center().x(), room.center().y())
        transform.scale(size.width() / page.width(), sign * size.height() / page.height())
        return transform.translate(-page.center().x(), -page.center().y())

    def paint(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        review, view = self._review, self.to_widget()
        if review.previews:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.fillRect(view.mapRect(self._page()), _BEHIND)
            painter.drawImage(view.mapRect(self._page()), self._picture())
        for find in review.on_page:
            path = view.map(find.path)
            if not review.previews:
                painter.fillPath(path, QColor(theme.shades[0]))
                if find.imported.exact and (figure := find.imported.figure):
                    drawing = fitted(bounds_of(figure.outline), path.boundingRect())
                    paint_figures_grid(painter, theme, drawing, figure)
            is_traced = bool(review.previews)  # a pasted board needs nothing to stand out from
            if find.is_kept and is_traced:
                painter.fillPath(path, translucent(_TRACE, 0.15))
            width = 2 if path.boundingRect().width() > 80 else 1.2
            colour = theme.mark if find.is_kept and not is_traced else _colour_of(find)
            painter.strokePath(path, pen(colour, width, dashed=not find.is_kept))
        for find in review.on_page if review.has_ticks else ():
            self._paint_tick(painter, find, view.mapRect(find.path.boundingRect()))
        self._paint_selection(painter, view, theme)

    def _paint_tick(self, painter: QPainter, find: Find, bounds: QRectF) -> None:
        mark = "✓" if find.is_kept else "?" if find.imported.doubt else "–"
        mark = mark if find.imported.figure else "×"
        is_roomy = max(bounds.width(), bounds.height()) > 64
        text = f"{mark} {self._review.finds.index(find) + 1}" if is_roomy else mark
        size, height = (SMALL_SIZE, 16) if is_roomy else (8, 10)
        width = 7 * len(text) + 7 if is_roomy else height
        tag = QRectF(bounds.left() - 4, bounds.top() - 4, width, height)
        fill_rounded(painter, tag, _colour_of(find), 3)
        draw_line_of_text(painter, tag, text, "white", font(size, bold=True), CENTRE)
        if find is self._review.current and self.hasFocus():
            painter.setPen(pen(_LEFT_OUT, 1, dashed=True))
            painter.setBrush(NO_BRUSH)
            painter.drawRect(bounds.adjusted(-6, -6, 6, 6))

    def _paint_selection(self, painter: QPainter, view: QTransform, theme: Theme) -> None:
        handles = [view.map(corner) for corner in self.corners]
        painter.setBrush(NO_BRUSH)
        if handles or not self._box.isEmpty():
            for line in pen("white", 3.5), pen(theme.accent, 2):
                painter.setPen(line)
                painter.drawPolygon(QPolygonF(handles or _corners_of(self._box)))
        painter.setBrush(QColor(theme.accent))
        painter.setPen(pen("white", 2))
        for handle in handles:
            painter.drawEllipse(handle, _HANDLE, _HANDLE)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        self._pressed, view = event.position(), self.to_widget()
        reaches = [QLineF(view.map(corner), event.position()).length() for corner in self.corners]
        is_near = min(reaches, default=4 * _HANDLE) < 4 * _HANDLE
        self._held = reaches.index(min(reaches)) if is_near else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed is None or not self._review.previews:
            return
        view = self.to_widget()
        page, at = view.mapRect(self._page()), event.position()
        if self._held is not None:
            x = min(max(at.x(), page.left()), page.right())
            y = min(max(at.y(), page.top()), page.bottom())
            self.corners[self._held] = view.inverted()[0].map(QPointF(x, y))
        elif not self.corners and (at - self._pressed).manhattanLength() > _LEAST_DRAG:
            self._box = QRectF(self._pressed, at).normalized() & page
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._pressed is None:
            return
        to_source = self.to_widget().inverted()[0]
        if self._held is not None:
            self._review.search(QPolygonF(self.corners))
        elif not self._box.isEmpty():
            self._review.search(QPolygonF(_corners_of(to_source.mapRect(self._box))))
        elif find := self._find_at(event.position()):
            self._review.toggle(find)
        self._pressed, self._held, self._box = None, None, QRectF()
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        review = self._review
        if step := _STEPS.get(Qt.Key(event.key())):
            index = review.finds.index(review.current) + step
            review.point_at(review.finds[index % len(review.finds)])
        elif event.key() == Qt.Key.Key_Space and review.has_ticks:
            review.toggle(review.current)
        else:
            super().keyPressEvent(event)

    def _find_at(self, point: QPointF) -> Find | None:
        view, finds = self.to_widget(), self._review.on_page
        boxes = {find: view.mapRect(find.path.boundingRect()) for find in finds}
        hits = [find for find, box in boxes.items() if box.adjusted(-5, -5, 5, 5).contains(point)]
        if not self._review.has_ticks or not hits:
            return None
        return min(hits, key=lambda find: (boxes[find].center() - point).manhattanLength())

    def _picture(self) -> QImage:
        page = self._review.page
        if self._shown[0] != page:
            self._shown = page, QImage.fromData(self._review.previews[page].png)
        return self._shown[1]

    def _page(self) -> QRectF:
        """In the source's coordinates."""
        review = self._review
        if not review.previews:
            bounds = review.current.path.boundingRect()
            return QRectF(0, 0, 1, 1) if bounds.isEmpty() else bounds
        across, _, left, _, down, top, *_ = review.previews[review.page].to_source
        size = self._picture().size()
        return QRectF(left, top, across * size.width(), down * size.height())


def _colour_of(find: Find) -> str:
    return _TRACE if find.is_kept else _UNSURE if find.imported.doubt else _LEFT_OUT


def _corners_of(box: QRectF) -> list[QPointF]:
    return [box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()]
