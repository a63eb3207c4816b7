"""A loose piece: anywhere in the drawing, at any angle."""

from cmath import rect
from collections.abc import Iterator
from functools import cache
from math import cos, radians, sin
from typing import NamedTuple

from puzzlescope_core.tangram.model.figure import Figure, Spot
from puzzlescope_core.tangram.model.pieces import Piece, Placement
from puzzlescope_core.tangram.model.placing import Motion


class Pose(NamedTuple):
    """A piece's outline, mirrored if `flipped`, turned by `angle` degrees and centred at (x, y).

    The centre is the mean of its corners.
    """

    piece: Piece
    x: float
    y: float
    angle: float = 0.0
    flipped: bool = False

    @property
    def points(self) -> list[Spot]:
        """Its corners as drawn, anticlockwise."""
        cosine, sine = cos(radians(self.angle)), sin(radians(self.angle))
        outline = centred_outline(self.piece)
        if self.flipped:
            outline = tuple((x, -y) for x, y in reversed(outline))
        return [
            (self.x + x * cosine - y * sine, self.y + x * sine + y * cosine) for x, y in outline
        ]


def pose_of(figure: Figure, placement: Placement) -> Pose:
    shape = placement.shape
    angle = figure.parts[placement.part].frame.angle + 45 * shape.turn
    return Pose(shape.piece, *centre(figure.draw(placement)), angle, shape.flipped)


def placements_at(figure: Figure, pose: Pose) -> Iterator[Placement]:
    """The pose as a placement in each part whose lattice it lies on, be it inside or not."""
    for index, part in enumerate(figure.parts):
        turned = Motion(pose.flipped, rect(1, radians(pose.angle)) / part.frame.turn)
        middle = complex(*centre(list(pose.piece.outline)))
        motion = turned.taking(middle, part.frame.inward(complex(pose.x, pose.y)))
        if placement := figure.geometry.placed(index, pose.piece, motion):
            yield placement


@cache
def centred_outline(piece: Piece) -> tuple[Spot, ...]:
    middle_x, middle_y = centre(list(piece.outline))
    return tuple((x - middle_x, y - middle_y) for x, y in piece.outline)


def centre(points: list[Spot]) -> Spot:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)
