"""The ways in which a text grid can be read. One is used unasked only if it alone is plain."""

from bisect import bisect_left
from collections.abc import Collection, Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.importing.readers import text_grid
from puzzlescope_core.tangram.importing.readers.text_grid import Cell, Marks

_MOST_CELLS = 1600


class Support(IntEnum):
    """What the numbers of cells say for a reading."""

    NONE = 0
    ALLOWED = 1
    COULD_BE_FILLED = 2
    ADDS_UP = 3


class Sizes(NamedTuple):
    """Of the set that a board gets if it has no pieces of its own, in cells."""

    pieces: Sequence[float]
    sums: Collection[float]
    is_named: bool
    """Whether the user chose the set. If not, nobody has said that the shapes are boards."""


class GridReading(NamedTuple):
    boards: Sequence[Collection[Cell]]
    pieces: Sequence[set[Cell]]
    """The text's own. With no boards, it has only pieces."""
    support: Support
    sign: str = ""
    """Which marks are the cells, if the text has more than one choice."""
    is_usual: bool = True

    @property
    def words(self) -> tuple[PuzzleError, ...]:
        sign = PuzzleError("(cells: “{sign}”)", sign=self.sign)
        return self._kind, *([sign] if self.sign else [])

    @property
    def _kind(self) -> PuzzleError:
        squares, pieces = ", ".join(str(len(board)) for board in self.boards), len(self.pieces)
        if not self.boards:
            return PuzzleError("{pieces} pieces, and no board", pieces=pieces)
        if len(self.boards) > 1:
            return PuzzleError(
                "{n} boards, of {squares} squares", n=len(self.boards), squares=squares
            )
        if not pieces:
            return PuzzleError("a board of {squares} squares", squares=squares)
        if (covered := sum(map(len, self.pieces))) < len(self.boards[0]):
            return PuzzleError(
                "a board of {squares} squares, with {pieces} pieces that cover only {covered}",
                squares=squares,
                pieces=pieces,
                covered=covered,
            )
        return PuzzleError(
            "a board of {squares} squares, with {pieces} pieces from this file",
            squares=squares,
            pieces=pieces,
        )


def readings_of(content: bytes, sizes: Sizes) -> list[GridReading]:
    """Return them with the likeliest first."""
    typed = text_grid.marks_in(content)
    closed_up = text_grid.single_spaced(typed)
    found = list(_by_sign(closed_up or typed, sizes))
    for one in _by_sign(typed, sizes) if closed_up else ():  # each row may be a shape after all
        is_strong = one.support is Support.ADDS_UP and one.pieces
        found.append(one if is_strong else one._replace(support=Support.NONE))
    if sum(map(len, [*found[0].boards, *found[0].pieces])) > 2 * _MOST_CELLS or any(
        len(board) > _MOST_CELLS for one in found if one.is_usual for board in one.boards
    ):
        raise PuzzleError("A grid may have at most {most} cells.", most=_MOST_CELLS)
    found.sort(key=_rank, reverse=True)
    different: dict[tuple[str, ...], GridReading] = {}
    for one in found:
        different.setdefault(tuple(map(str, one.words)), one)
    return list(different.values())


def plain_one(readings: Sequence[GridReading]) -> GridReading | None:
    best, *others = readings
    return None if others and _rank(others[0]) == _rank(best) else best


def _rank(reading: GridReading) -> tuple[Support, bool]:
    """The usual signs settle a tie, unless both readings add up."""
    return reading.support, reading.is_usual or reading.support is Support.ADDS_UP


def _by_sign(marks: Marks, sizes: Sizes) -> Iterator[GridReading]:
    choices = list(text_grid.choices_of_cells(marks))
    has_one_usual = sum(is_usual for _, is_usual in choices) == 1
    for cells, is_usual in choices:
        sign = "" if is_usual and has_one_usual else next(iter(cells.values()))
        for one in _by_shape(marks, cells, sizes, is_usual):
            if is_usual or one.support > Support.ALLOWED:
                yield one._replace(sign=sign, is_usual=is_usual)


def _by_shape(marks: Marks, cells: Marks, sizes: Sizes, is_usual: bool) -> Iterator[GridReading]:
    shapes = text_grid.shapes_in(cells)
    largest = max(shapes, key=len)
    others = [shape for shape in shapes if shape is not largest]
    if is_usual and others and len(_parts(cells)) == 1:  # lettered pieces, laid together
        yield GridReading([set(cells)], shapes, Support.ADDS_UP)
        return
    if is_usual and len(others) > 1 and len(largest) > max(map(len, others)):
        yield GridReading([largest], others, _with_own_pieces(largest, others, sizes))
    runs = ({y for _, y in block} for block in text_grid.blocks_in(marks))
    blocks = [own for rows in runs if (own := {cell for cell in cells if cell[1] in rows})]
    support = min(_as_a_board(block, sizes) for block in blocks)
    look_like_pieces = others and not sizes.is_named and len(largest) <= max(sizes.pieces)
    yield GridReading(blocks, (), Support.ALLOWED if look_like_pieces else support)
    if len(blocks) > 1 and len(cells) == sum(sizes.pieces):  # the blank lines may be a slip
        rows = sorted({y for _, y in marks})
        whole = {(x, bisect_left(rows, y)) for x, y in cells}
        support = min(_as_a_board(whole, sizes), Support.COULD_BE_FILLED)
        yield GridReading([whole], (), Support.ALLOWED if look_like_pieces else support)
    if is_usual and others:
        yield GridReading((), shapes, Support.NONE if sizes.is_named else Support.ALLOWED)


def _with_own_pieces(board: set[Cell], pieces: Sequence[set[Cell]], sizes: Sizes) -> Support:
    covered = sum(map(len, pieces))
    if sizes.is_named:  # only the board will be used
        is_plain = covered == len(board) and _as_a_board(board, sizes) > Support.ALLOWED
        return (
            Support.ADDS_UP
            if is_plain
            else Support.ALLOWED
            if covered == len(board)
            else Support.NONE
        )
    if covered == len(board):
        return Support.ADDS_UP
    stands_out = covered > len(board) >= 2 * max(map(len, pieces))
    return Support.COULD_BE_FILLED if stands_out else Support.ALLOWED


def _as_a_board(cells: Collection[Cell], sizes: Sizes) -> Support:
    if not all(len(part) in sizes.sums for part in _parts(cells)) or len(cells) not in sizes.sums:
        return Support.ALLOWED
    return Support.ADDS_UP if len(cells) == sum(sizes.pieces) else Support.COULD_BE_FILLED


def _parts(cells: Collection[Cell]) -> list[set[Cell]]:
    return text_grid.shapes_in(dict.fromkeys(cells, "#"))
