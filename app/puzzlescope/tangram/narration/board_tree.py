"""The search tree as branching boards. Only the present path and the latest steps are unfolded."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from puzzlescope.common.i18n import tr
from puzzlescope.common.painting import (
    draw_line_of_text,
    fill_rounded,
    font,
    outline_rounded,
    pen,
    translucent,
)
from puzzlescope.common.theme import Theme
from puzzlescope.tangram.drawing import witness as drawn_witness
from puzzlescope.tangram.drawing.miniatures import paint_board
from puzzlescope.tangram.drawing.pieces import colour_of, paint_layout
from puzzlescope.tangram.names import piece_name
from puzzlescope.tangram.searching.lines import Line
from puzzlescope.tangram.searching.script import TangramMoment
from puzzlescope.tangram.searching.tree import SearchTree, Visit
from puzzlescope.tangram.wording import OBSTACLES
from puzzlescope.widgets.tree import Branch, Tree
from puzzlescope_core.tangram import Action, Figure, Layout, Search
from puzzlescope_core.tangram.search.narrated import Node
from puzzlescope_core.tangram.search.strategies import Reason
from puzzlescope_core.tangram.witness import Witness, witness_of

_RECENT_STEPS = 70
_MOST_TRIED, _MOST_TO_COME = 8, 3
"""Shown under one board."""


class Standpoint(NamedTuple):
    """Where the search stands after some step."""

    number: int
    board: Node
    next_choice: int


def standpoint_at(moment: TangramMoment) -> Standpoint:
    """A detail on the way to a step still sees what the step before it left."""
    step, detail, parent = moment.step, moment.detail, moment.step.node.parent
    is_placing = step.action is Action.PLACE
    is_closing = isinstance(detail, Line) and detail.board is parent and not is_placing
    if not detail or parent is None or is_closing:
        return Standpoint(step.number, step.board, step.next_choice)
    if is_placing:
        return Standpoint(step.number - 1, parent, step.node.choice)
    return Standpoint(step.number - 1, step.node, len(step.node.plan.choices))


class BoardTree:
    def __init__(
        self,
        search: Search,
        visited: SearchTree,
        now: Standpoint,
        hides_future: bool = False,
        seek: Callable[[int], None] | None = None,
    ) -> None:
        """With no `seek` it is for a slide, and drawn in lines and not from stored pixels."""
        self._visited, self._now, self._hides_future, self._seek = visited, now, hides_future, seek
        self._path, self._figure = now.board.path(), search.figure
        self._search = search

    def grow(self) -> Tree:
        paint = partial(self._paint_board, (), None, "", "quiet", "text")
        root = self._present = Branch(paint, lambda: tr("The start"), self._going_to(0))
        self._grow(root, (), 0, range(self._now.number + 1), is_open=True)
        key = tr("✗ dead end. Green lines lead to a layout ✓. Pale: still to come.")
        stock = self._figure.pieces.stock
        most_laid = min(len(stock), round(self._figure.area / min(one.area for one in stock)))
        return Tree(key, root, self._present, (70, 56), spine=most_laid + 1)

    def _going_to(self, number: int) -> Callable[[], None] | None:
        return partial(self._seek, number) if self._seek else None

    def _grow(self, parent: Branch, board: Layout, depth: int, steps: range, is_open: bool) -> None:
        now, tree = self._now.number, self._visited
        for visit in tree.visits(depth, steps.start, steps.stop - 1)[-_MOST_TRIED:]:
            placed, end = (*board, visit.placement), min(visit.end, now + 1)
            # The tree may not have heard yet that this very step takes the piece back.
            lies = visit.end > now and depth + 1 < len(self._path)
            fruitful = tree.layout_between(visit.start, end) is not None
            unfolded = visit.end > now - _RECENT_STEPS
            witness = self._witness(visit, placed)
            note, colour = _note(visit, witness, lies, fruitful, unfolded)
            frame = "piece" if lies else "line"
            branch = Branch(
                partial(self._paint_board, placed, witness, note, colour, frame),
                partial(_describe, visit, note),
                self._going_to(visit.start),
                "mark" if fruitful else "text" if lies else "faint",
            )
            parent.children.append(branch)
            if lies:
                self._present = branch
            if unfolded:
                self._grow(branch, placed, depth + 1, range(visit.start, end), lies)
        if is_open and not self._hides_future:
            self._add_choices_to_come(parent, board, depth)

    def _witness(self, visit: Visit, placed: Layout) -> Witness | None:
        if visit.reason in (Reason.ALL_TRIED, Reason.LAYOUT_FOUND):
            return None
        return witness_of(_node_with(self._search, placed))

    def _add_choices_to_come(self, parent: Branch, board: Layout, depth: int) -> None:
        path = self._path
        first = path[depth + 1].choice + 1 if depth + 1 < len(path) else self._now.next_choice
        to_come = path[depth].plan.choices[first:]
        for shown, choice in enumerate(to_come[:_MOST_TO_COME], 1):
            unseen = len(to_come) - shown if shown == _MOST_TO_COME else 0
            note = tr("and {n} more", n=unseen) if unseen else ""
            words = " · ".join(filter(None, (piece_name(choice.piece), tr("still to come"), note)))
            paint = partial(self._paint_board, (*board, choice), None, note, "text", None)
            parent.children.append(Branch(paint, partial(str, words)))

    def _paint_board(
        self,
        placed: Layout,
        witness: Witness | None,
        note: str,
        colour: str,
        frame: str | None,
        painter: QPainter,
        rect: QRectF,
        theme: Theme,
    ) -> None:
        """The frame is a colour of the theme, "piece" for the last piece's, or None if to come."""
        fill_rounded(painter, rect, theme.field)
        inner = rect.adjusted(4, 4, -4, -13 if note else -4)
        if self._seek:
            pixels = painter.deviceTransform().mapRect(inner).size().toSize()
            size = pixels.width(), pixels.height()
            board = _board_pixmap(self._figure, placed, witness, size, theme)
            painter.drawPixmap(inner, board, board.rect())
        else:
            _paint_with_witness(self._figure, placed, witness, painter, inner, theme)
        foot = QRectF(QPointF(rect.left(), inner.bottom()), rect.bottomRight())
        draw_line_of_text(painter, foot, note, getattr(theme, colour), font(9))
        if frame is None:
            fill_rounded(painter, rect, translucent(theme.stage, 0.62))
            outline_rounded(painter, rect, pen(theme.faint, 1, dashed=True))
        elif frame == "piece":
            outline_rounded(painter, rect, pen(colour_of(placed[-1].piece), 2.5))
        else:
            outline_rounded(painter, rect, pen(getattr(theme, frame)))


@lru_cache(maxsize=256)
def _node_with(search: Search, placed: Layout) -> Node:
    """The tree of what was visited keeps only placements, so a board is made again from those."""
    if not placed:
        return search.start.node
    parent = _node_with(search, placed[:-1])
    return search.child(parent, parent.plan.choices.index(placed[-1]))


def _paint_with_witness(
    figure: Figure,
    placed: Layout,
    witness: Witness | None,
    painter: QPainter,
    rect: QRectF,
    theme: Theme,
) -> None:
    view, unit = paint_board(figure, (), painter, rect, theme), rect.height() / 110
    if witness:
        drawn_witness.paint_under_pieces(painter, theme, view, unit, figure, witness)
    paint_layout(painter, rect, figure, placed)
    if witness:
        drawn_witness.paint_over_pieces(painter, theme, view, unit, figure, witness)


@lru_cache(maxsize=256)
def _board_pixmap(
    figure: Figure, placed: Layout, witness: Witness | None, size: tuple[int, int], theme: Theme
) -> QPixmap:
    """A step changes one board, and painting all of them afresh would cost a frame."""
    pixmap = QPixmap(*size)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _paint_with_witness(figure, placed, witness, painter, QRectF(pixmap.rect()), theme)
    return pixmap


def _note(
    visit: Visit, witness: Witness | None, lies: bool, fruitful: bool, unfolded: bool
) -> tuple[str, str]:
    if visit.reason is Reason.LAYOUT_FOUND:
        return f"✓ {tr('layout')}", "mark"
    if witness:
        return f"✗ {tr(OBSTACLES[witness.obstacle])}", "danger"
    if lies or unfolded:
        return "", "quiet"
    steps = tr("+{n} steps", n=f"{visit.end - visit.start - 1:,}")
    return (f"✓ {steps}", "mark") if fruitful else (steps, "quiet")


def _describe(visit: Visit, note: str) -> str:
    step = tr("Step {position}", position=f"{visit.start:,}")
    return " · ".join(filter(None, (step, piece_name(visit.placement.piece), note)))
