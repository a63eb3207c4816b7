"""The recursion tree. A large one is unfolded only along the open calls."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from puzzlescope.common.i18n import tr, trn
from puzzlescope.common.painting import draw_line_of_text, fill_rounded, font, outline_rounded, pen
from puzzlescope.common.theme import Theme
from puzzlescope.hanoi.drawing.scene import disc_colours
from puzzlescope.hanoi.script import HanoiScript
from puzzlescope.hanoi.wording import call_text, large_number
from puzzlescope.narration.call_states import KEY, CallState
from puzzlescope.widgets.tree import Branch, Tree
from puzzlescope_core.hanoi import Method
from puzzlescope_core.hanoi.for_app import (
    PEG_NAMES,
    Call,
    Frame,
    Line,
    body,
    length,
    tower_of,
)

_MOST_MOVES_UNFOLDED = 15


def recursion_tree(
    script: HanoiScript,
    frames: tuple[Frame, ...],
    line: Line | None,
    done: int,
    hides_future: bool = False,
    seek: Callable[[int], None] | None = None,
) -> Tree:
    """`done` counts the moves made, and `line` is the one that runs, if lines are steps."""
    if script.solution.method is Method.ITERATIVE:
        return Tree(tr("The iterative method makes no calls. Choose Recursive to see a tree."))
    if not script.is_whole_tower and not frames:
        return Tree(tr("This move of the shortest way is made by no call."))
    puzzle, opened = script.puzzle, frames
    branches: dict[Frame, Branch] = {}

    def grow(frame: Frame, caller: Frame, depth: int, in_small_open_call: bool) -> Branch:
        call, began = frame
        is_open = depth < len(opened) and opened[depth] == frame
        is_done = began + length(call) <= done
        if not call.discs and began == done:  # it makes no move to tell by
            is_over = done == script.length and not frames
            has_caller_ended = caller.began < began and caller not in frames
            is_done = is_over or (line is not None and has_caller_ended)
        state = CallState.DONE if is_done else CallState.NOT_BEGUN
        if is_open:
            state = CallState.RUNNING if depth == len(opened) - 1 else CallState.WAITING
        is_small = length(call) <= _MOST_MOVES_UNFOLDED
        whole = in_small_open_call or (is_small and (is_open or depth == 0))
        unfolded = whole or is_open or depth == 0
        secret = hides_future and state is CallState.NOT_BEGUN and depth > 0
        is_folded = not unfolded and call.discs > 0
        branch = branches[frame] = Branch(
            partial(_paint_call, None if secret else call, puzzle.discs, state, is_folded),
            lambda: tr(state.value) if secret else _describe(script, frame, state),
            partial(seek, began + 1) if seek else None,
            "text" if is_open else "faint",
        )
        for action in body(call) if unfolded else ():
            if isinstance(action, Call):
                branch.children.append(grow(Frame(action, began), frame, depth + 1, whole))
            began += length(action)
        return branch

    top = frames[0] if frames else Frame(tower_of(puzzle), 0)
    root = grow(top, top, 0, False)
    return Tree(tr(KEY), root, branches[opened[-1]] if opened else None, (42, 30))


def _describe(script: HanoiScript, frame: Frame, state: CallState) -> str:
    moves = trn("{n} move", "{n} moves", length(frame.call))
    start = tr("from move {first}", first=large_number(frame.began + 1))
    return " · ".join((call_text(script.puzzle, frame.call), tr(state.value), moves, start))


def _paint_call(
    call: Call | None,
    discs: int,
    state: CallState,
    is_folded: bool,
    painter: QPainter,
    rect: QRectF,
    theme: Theme,
) -> None:
    """With no call, a question mark."""
    fill, ink = QColor(theme.faint), QColor("black")
    if call and call.discs:
        fill, ink = disc_colours(call.largest, discs)
    if state.is_open:
        fill_rounded(painter, rect, fill)
        outline_rounded(painter, rect, pen(theme.text, 3 if state is CallState.RUNNING else 1))
    else:
        ink = QColor(theme.text if state is CallState.DONE else theme.quiet)
        fill_rounded(painter, rect, theme.window if state is CallState.DONE else theme.stage)
        outline_rounded(painter, rect, pen(fill, 1.5, dashed=state is CallState.NOT_BEGUN))
    if call is None:
        draw_line_of_text(painter, rect, "?", ink, font(13))
        return
    size = f"{call.discs}{'…' if is_folded else ''}{'✓' if state is CallState.DONE else ''}"
    route = f"{PEG_NAMES[call.source]}→{PEG_NAMES[call.target]}"
    draw_line_of_text(painter, rect.adjusted(0, 1, 0, -14), size, ink, font(12, bold=True))
    draw_line_of_text(painter, rect.adjusted(0, 13, 0, -2), route, ink, font(12, fixed=True))
