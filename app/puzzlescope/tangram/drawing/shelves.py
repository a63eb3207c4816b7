"""Pieces set out in rows, for a tray or to be cut out."""

from puzzlescope.tangram.drawing.geometry import at_rest
from puzzlescope_core.tangram.model.pieces import Stock
from puzzlescope_core.tangram.model.pose import Pose


def shelved(stock: Stock, width: float, gap: float) -> tuple[list[Pose], tuple[float, float]]:
    """In centred rows of at most that width, downwards from y = 0, and the size of them all."""
    rows: list[list[int]] = [[]]
    poses, boxes = zip(*map(at_rest, stock), strict=True)

    def length(row: list[int]) -> float:
        return sum(boxes[index].width() + gap for index in row) - gap

    for index in range(len(stock)):
        if rows[-1] and length([*rows[-1], index]) > width:
            rows.append([])
        rows[-1].append(index)
    placed, widest, floor = [], max(map(length, rows)), gap
    for row in rows:
        floor -= gap + max(boxes[index].height() for index in row)
        x = (widest - length(row)) / 2
        for index in row:
            placed.append(
                poses[index]._replace(x=x - boxes[index].left(), y=floor - boxes[index].top())
            )
            x += boxes[index].width() + gap
    return placed, (widest, -floor)
