"""What a search says at each moment: its sentence, its code and its stack."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from puzzlescope.common.i18n import tr, tr_noop, trn
from puzzlescope.common.painting import Paint
from puzzlescope.common.theme import Theme
from puzzlescope.narration.listing import Listing
from puzzlescope.narration.narrator import Column, Narrator
from puzzlescope.narration.source import Language
from puzzlescope.tangram.drawing.marks import paint_bullseye
from puzzlescope.tangram.drawing.miniatures import paint_board
from puzzlescope.tangram.drawing.pieces import colour_of
from puzzlescope.tangram.drawing.scene import corner_of, scene_of
from puzzlescope.tangram.names import piece_name
from puzzlescope.tangram.narration.board_tree import BoardTree, standpoint_at
from puzzlescope.tangram.narration.choices import LEVEL_HEIGHT, levels_at
from puzzlescope.tangram.narration.on_paper import search_rules, with_pieces
from puzzlescope.tangram.program import program, source_of
from puzzlescope.tangram.searches import FUNCTIONS, method_of
from puzzlescope.tangram.searching.lines import (
    Line,
    SearchLineKind,
    kinds_of,
    line_of,
    line_that_finds_out,
    lines_before,
)
from puzzlescope.tangram.searching.script import TangramMoment, TangramScript
from puzzlescope.tangram.searching.tree import SearchTree
from puzzlescope.tangram.wording import REASONS, idea_of, sentence, title_of
from puzzlescope.widgets.tree import Tree
from puzzlescope_core.tangram import Action, Placement, Step, Strategy

_PSEUDOCODE = {  # each with its indent
    SearchLineKind.TEST_FULL: (1, tr_noop("if no space is left:")),
    SearchLineKind.TEST_UNUSED: (2, tr_noop("if no cavity was forgotten:")),
    SearchLineKind.NOTE: (2, tr_noop("add the board to found")),
    SearchLineKind.RETURN_FULL: (2, tr_noop("return")),
    SearchLineKind.TEST_AREAS: (1, tr_noop("if some cavity's area cannot be made:")),
    SearchLineKind.RETURN_STUCK: (2, tr_noop("return")),
    SearchLineKind.CHOOSE: (1, tr_noop("corner = the one with the fewest fits")),
    SearchLineKind.LOOP: (1, tr_noop("for each piece that fits the corner:")),
    SearchLineKind.PLACE: (2, tr_noop("lay the piece on the board")),
    SearchLineKind.CALL: (2, "@(space − piece, board, found)"),
    SearchLineKind.TAKE_BACK: (2, tr_noop("take the piece back")),
    SearchLineKind.ENTER: (0, "@(space, board, found):"),
}
_OWN_WORDS = {
    Strategy.TIGHTEST: {},
    Strategy.BOTTOM_LEFT: {SearchLineKind.CHOOSE: (1, tr_noop("corner = the bottom-left one"))},
    Strategy.FIRST_CAVITY: {
        SearchLineKind.NOTE: (3, _PSEUDOCODE[SearchLineKind.NOTE][1]),
        SearchLineKind.CHOOSE: (1, tr_noop("space = only its first cavity")),
        SearchLineKind.LOOP: (1, tr_noop("for each piece that fits any corner:")),
    },
}


class TangramNarrator(Narrator[Step, Placement | Line]):
    script: TangramScript
    stack_row_height = LEVEL_HEIGHT

    def __init__(self, script: TangramScript, name: str, counts_fits: bool = False) -> None:
        self._counts_fits, self._visited = counts_fits, script.tree
        self.script, self._search = script, script.search
        self.title = f"{name} · {title_of(method_of(script.search))}"
        self.stack_title = tr("Choices")
        self.columns = (
            Column(tr("Lay or take back"), 2.2),
            Column(tr("Piece"), 2.6),
            Column(tr("Choice"), 1.3),
            Column(tr("Pieces down"), 1.8),
            Column(tr("Dead end or layout"), 2.5),
        )

    def scene(self, moment: TangramMoment) -> Paint:
        return scene_of(self._search, moment, self._counts_fits).paint

    def sentence(self, moment: TangramMoment) -> str:
        return sentence(self._search, moment)

    def method(self) -> str:
        names = ", ".join(dict.fromkeys(map(piece_name, self._search.figure.pieces.stock)))
        order = tr("It tries the pieces in this order: {names}.", names=names)
        return tr("{first} {then}", first=idea_of(method_of(self._search)), then=order)

    def rules(self) -> Sequence[str]:
        return search_rules(self._search)

    def set_out(self, step: Step) -> Paint:
        return with_pieces(self._search.figure, self.thumbnail(step))

    def counter(self, step: Step) -> str:
        return tr("Step {position}", position=f"{step.number:,}")

    def listing(self, moment: TangramMoment, language: Language) -> Listing:
        method, kinds, line = method_of(self._search), kinds_of(self._search), self.line_at(moment)
        if language is Language.PSEUDOCODE:
            words = _PSEUDOCODE | _OWN_WORDS[method.strategy]
            indented = (words[kind] for kind in kinds)
            lines = tuple(
                "    " * n + tr(text).replace("@", FUNCTIONS[method]) for n, text in indented
            )
        else:
            lines = tuple(source_of(method).splitlines())
        if line is None:
            return Listing(lines, language=language)
        colour = colour_of(line.piece.piece) if line.piece else None
        return Listing(
            lines, kinds.index(line.kind), self._variables(line, moment), colour, language=language
        )

    def line_at(self, moment: TangramMoment) -> Line | None:
        if isinstance(moment.detail, Placement):
            return lines_before(self._search, moment.step)[-1]
        if moment.detail or moment.by_line:
            return moment.detail or line_of(moment.step)
        return line_that_finds_out(self._search, moment.step) or line_of(moment.step)

    def program(self, language: Language) -> str:
        return program(self._search)

    def stack(self, moment: TangramMoment) -> Sequence[Paint]:
        return [level.paint for level in levels_at(self._search.figure, moment)]

    def tree(self, moment: TangramMoment) -> Tree:
        return BoardTree(self._search, self._visited, standpoint_at(moment)).grow()

    def stretch(self, numbers: range) -> Iterator[Step | None]:
        """From the very start, into a tree of its own: the script's belongs to the window."""
        self._visited = SearchTree(len(self._search.figure.pieces.stock))
        for step in self._search.steps():
            if step.number:
                self._visited.add(step)
            yield step if step.number >= numbers.start - 1 else None
            if step.number >= numbers.stop - 1:
                return

    def thumbnail(self, step: Step | None) -> Paint:
        """With the corner that is to be filled next."""
        figure = self._search.figure

        def paint(painter: QPainter, rect: QRectF, theme: Theme) -> None:
            view = paint_board(figure, step.board.placements if step else (), painter, rect, theme)
            if step and not step.must_go_back and (corner := corner_of(figure, step.board.plan)):
                paint_bullseye(painter, view.point(corner.tip), 0.6)

        return paint

    def trace_row(self, step: Step) -> Sequence[str]:
        node = step.node
        assert node.parent is not None
        return (
            tr("lay") if step.action is Action.PLACE else tr("take back"),
            piece_name(node.placements[-1].piece),
            tr(
                "{choice} of {choices}",
                choice=node.choice + 1,
                choices=len(node.parent.plan.choices),
            ),
            str(len(step.board.placements)),
            tr(REASONS[step.board.plan.reason]) if step.must_go_back else "",
        )

    def _variables(self, line: Line, moment: TangramMoment) -> tuple[tuple[str, str], ...]:
        node, kinds = line.node, kinds_of(self._search)
        values = {
            "space": trn("{n} cavity", "{n} cavities", len(node.remainder.cavities)),
            "board": trn("{n} piece", "{n} pieces", len(line.board.placements)),
            "found": f"{self._found(line, moment):,}",
        }
        if node.plan.corner and kinds.index(line.kind) > kinds.index(SearchLineKind.CHOOSE):
            values["corner"] = "◉ " + trn("{n} fit", "{n} fits", len(node.plan.choices))
        if line.piece:
            values["piece"] = piece_name(line.piece.piece)
        return tuple(values.items())

    def _found(self, line: Line, moment: TangramMoment) -> int:
        """A layout counts from the line after the one that notes it, if lines are steps."""
        step = moment.step
        is_noted = line.kind in (SearchLineKind.RETURN_FULL, SearchLineKind.TAKE_BACK)
        is_noted |= not (moment.detail or moment.by_line)
        is_early = step.node.is_layout and not is_noted
        if self._search.strategy.complete:
            return step.found - 1 if is_early else step.found
        # First-cavity comes to the same layout many times.
        return self.script.found.found_by(step.number - 2 if is_early else step.number)
