"""The rims of what stands out in a close-up, to a fraction of a pixel.

OpenCV follows a rim from pixel to pixel. Only along it is the edge then placed between pixels.
"""

from collections.abc import Iterator

import cv2
import numpy as np

from puzzlescope_core.tangram.importing.finding.survey import square

_BLUR = 3  # pixels over which an edge may fade
_STEPS = np.array([(1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1)])
_BEARINGS = np.array([[0, 6, 2], [0, 7, 1], [4, 5, 3]])  # each step's index, by its x and y
_TURNS = np.arange(1, 8)


class Contours:
    """Of where the distance from the ground's colour passes a level."""

    def __init__(self, distance: np.ndarray, level: float) -> None:
        self._level = level
        self._distance = distance = cv2.copyMakeBorder(distance, 1, 1, 1, 1, cv2.BORDER_CONSTANT)
        # An edge lies where a pixel is half covered, so half way to the colour of the piece.
        nearby = square(2 * _BLUR + 1)
        is_near_ground = cv2.erode(distance, nearby) <= int(level)
        self._piece = cv2.dilate(distance, nearby) * is_near_ground
        is_ink = (distance > int(level)) & (distance > self._piece // 2)
        self.rims, self._family = cv2.findContours(
            is_ink.view(np.uint8), cv2.RETR_CCOMP, cv2.CHAIN_APPROX_NONE
        )

    def regions(self, least: float) -> Iterator[list[np.ndarray]]:
        """Each outer rim with its holes, but for those of fewer points than matter."""
        holes: dict[int, list[int]] = {}
        for index, rim in enumerate(self.rims):
            if 2 * len(rim) >= least:  # a pixel of it seldom gives over two
                holes.setdefault(self._family[0, index, 3], []).append(index)
        for index in holes.get(-1, []):
            outer = self._edge(self.rims[index][:, 0])
            if len(outer) >= 2 * least:
                inner = (self._edge(self.rims[hole][:, 0]) for hole in holes.get(index, []))
                yield [outer, *(ring for ring in inner if len(ring) >= least)]

    def _edge(self, rim: np.ndarray) -> np.ndarray:
        """A closed ring, with a point between each pixel of the rim and each outside beside it."""
        onward = _BEARINGS[tuple((np.roll(rim, -1, axis=0) - rim).T)]
        back = np.roll(onward, 1)[:, None] + 4
        # Turning from the pixel before to the next one, all that is passed lies outside.
        passed = (back + _TURNS) % 8
        is_beside = (passed % 2 == 0) & ((onward[:, None] - back - 1) % 8 >= _TURNS)
        inside, steps = rim[is_beside.nonzero()[0]], _STEPS[passed[is_beside]]
        high, low = self._excess(inside), self._excess(inside + steps)
        points = inside + steps * (high / (high - low)).clip(0.01, 0.99)[:, None] - 0.5
        return np.vstack([points, points[:1]])

    def _excess(self, places: np.ndarray) -> np.ndarray:
        columns, rows = places.T
        edge = np.maximum(self._piece[rows, columns] / 2, self._level)
        return np.asarray(self._distance[rows, columns] - edge)
