"""The symmetries of a figure in floating geometry."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import product

from puzzlescope_core.tangram.geometry.rings import coincide, points_of
from puzzlescope_core.tangram.model.figure import Figure
from puzzlescope_core.tangram.model.floating import SAME_PLACE, FloatShape, shape_of
from puzzlescope_core.tangram.model.pieces import Placement

_Drawn = list[list[complex]]


_MOST_IMAGES = 4096


@dataclass(frozen=True, eq=False)
class FloatSymmetry:
    """The drawing mirrored if `flips`, and then turned, both about its middle."""

    figure: Figure
    middle: complex
    flips: bool
    turn: complex
    targets: tuple[int, ...] = ()
    """The part that each part is laid on."""
    _images: dict[Placement, Placement] = field(default_factory=dict)

    def of_point(self, drawn: complex) -> complex:
        arm = drawn - self.middle
        return self.middle + self.turn * (arm.conjugate() if self.flips else arm)

    def image(self, placement: Placement) -> Placement:
        if (image := self._images.get(placement)) is None:
            if len(self._images) > _MOST_IMAGES:
                self._images.clear()
            image = self._images[placement] = self._moved(placement)
        return image

    def _moved(self, placement: Placement) -> Placement:
        shape, target = shape_of(placement), self.targets[placement.part]
        source, frame = self.figure.parts[placement.part].frame, self.figure.parts[target].frame
        origin, onward = (
            frame.inward(self.of_point(source.outward(point)))
            for point in (shape.shift, shape.shift + shape.rotation)
        )
        flipped = shape.flipped != self.flips
        image = FloatShape(shape.piece, flipped, onward - origin, origin, shape.tolerance)
        return image.placed(target)


@lru_cache(maxsize=2)  # so that a search and its gallery share the images
def float_symmetries(figure: Figure) -> tuple[FloatSymmetry, ...]:
    """All of them but the identity."""
    return tuple(_found_in(figure))


def _found_in(figure: Figure) -> Iterator[FloatSymmetry]:
    """Each takes the farthest corner to another as far out."""
    parts = [
        [list(map(part.frame.outward, points_of(ring))) for ring in cavity.patch]
        for part, cavity in zip(figure.parts, figure.float_cavities, strict=True)
    ]
    corners = [corner for loops in parts for loop in loops for corner in loop]
    middle, reach = sum(corners) / len(corners), (SAME_PLACE - 1) * figure.tolerance
    farthest = max((corner - middle for corner in corners), key=abs)
    arms = [farthest]
    for arm in (corner - middle for corner in corners):
        if abs(arm) > abs(farthest) - reach and all(abs(arm - other) > reach for other in arms):
            arms.append(arm)
    for flips, arm in list(product((False, True), arms))[1:]:
        turn = arm / (farthest.conjugate() if flips else farthest)
        motion = FloatSymmetry(figure, middle, flips, turn / abs(turn))
        targets = [
            index
            for part in parts
            for index, other in enumerate(parts)
            if _lays_on(motion, part, other, reach)
        ]
        if sorted(targets) == list(range(len(parts))):
            yield FloatSymmetry(figure, middle, flips, motion.turn, tuple(targets))


def _lays_on(motion: FloatSymmetry, part: _Drawn, other: _Drawn, reach: float) -> bool:
    images = (list(map(motion.of_point, loop[:: -1 if motion.flips else 1])) for loop in part)
    return len(part) == len(other) and all(
        any(coincide(image, loop, reach) for loop in other) for image in images
    )
