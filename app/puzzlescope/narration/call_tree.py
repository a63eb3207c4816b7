"""The tree of a run's calls. A large one is unfolded only along the open calls."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.common.painting import (
    LEFT,
    RIGHT,
    draw_line_of_text,
    fill_rounded,
    font,
    outline_rounded,
    pen,
)
from puzzlescope.common.theme import Theme
from puzzlescope.narration.calls import VALUE_HEIGHT, Call, Calls, CallState
from puzzlescope.widgets.tree import Branch, Tree

_WIDTH_WITH_VALUE = 72
_KEY = tr_noop("Filled: open, as on the stack. ✓ done. Dashed: not begun. … has more calls inside.")


def call_tree(
    calls: Calls[Call], hides_future: bool = False, go_to: Callable[[int], None] | None = None
) -> Tree:
    """With `hides_future`, a call that has not begun is a question mark."""
    if isinstance(top := calls.top(), str):
        return Tree(top)
    running: list[Branch] = []

    def grow(path: tuple[Call, ...], is_whole: bool) -> Branch:
        call, state, is_top = path[-1], calls.state_of(path), len(path) == 1
        is_secret = hides_future and state is CallState.NOT_BEGUN and not is_top
        is_unfolded = (is_whole or is_top or state.is_open) and not is_secret
        is_whole |= is_unfolded and calls.is_small(call)
        is_folded = not is_unfolded and calls.makes_calls(call)

        def describe() -> str:
            words = [calls.text(call), tr(state.value), *calls.facts(call)]
            return tr(state.value) if is_secret else " · ".join(words)

        branch = Branch(
            _paint_secret if is_secret else partial(_paint, calls, call, state, is_folded),
            describe,
            partial(go_to, calls.start_of(call)) if go_to else None,
            "text" if state.is_open else "faint",
            [grow((*path, inner), is_whole) for inner in calls.made_by(call)]
            if is_unfolded
            else [],
        )
        if state is CallState.RUNNING:
            running.append(branch)
        return branch

    root = grow((top,), False)
    width, height = calls.node_size
    size = (
        (max(width, _WIDTH_WITH_VALUE), height + VALUE_HEIGHT)
        if calls.has_values
        else (width, height)
    )
    return Tree(tr(_KEY), root, running[0] if running else None, size)


def _paint(
    calls: Calls[Call],
    call: Call,
    state: CallState,
    is_folded: bool,
    painter: QPainter,
    rect: QRectF,
    theme: Theme,
) -> None:
    colour, ink = calls.colours(call) or (QColor(theme.faint), QColor("black"))
    if state.is_open and calls.fills_open_nodes:
        fill, rim = colour, pen(theme.text, 3 if state is CallState.RUNNING else 1)
    else:
        ink = QColor(theme.quiet if state is CallState.NOT_BEGUN else theme.text)
        at_rest = theme.window if state is CallState.DONE else theme.stage
        fill = QColor(theme.wash if state.is_open else at_rest)
        rim = pen(colour, 3 if state is CallState.RUNNING else 1.5, state is CallState.NOT_BEGUN)
    fill_rounded(painter, rect, fill)
    inside = rect.adjusted(0, 0, 0, -VALUE_HEIGHT if calls.has_values else 0)
    calls.paint_inside(call, painter, inside, ink, theme)
    if value := calls.value_of(call):
        foot = QRectF(rect.left() + 2, inside.bottom() - 4, rect.width() - 4, VALUE_HEIGHT + 2)
        draw_line_of_text(painter, foot, f"= {value}", theme.mark, font(12, bold=True))
    outline_rounded(painter, rect, rim)
    top = QRectF(rect.left() + 4, rect.top() + 2, rect.width() - 8, 12)
    if state is CallState.DONE:
        draw_line_of_text(painter, top, "✓", ink, font(10), LEFT)
    if is_folded:
        draw_line_of_text(painter, top, "…", ink, font(10), RIGHT)


def _paint_secret(painter: QPainter, rect: QRectF, theme: Theme) -> None:
    fill_rounded(painter, rect, theme.stage)
    outline_rounded(painter, rect, pen(theme.faint, 1.5, dashed=True))
    draw_line_of_text(painter, rect, "?", theme.quiet, font(13))
