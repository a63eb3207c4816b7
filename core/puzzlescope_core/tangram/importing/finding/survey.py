"""A first look at a whole page: where its sharp edges are, and what they enclose.

zone  a stretch with no sharp edge in it. Light and soft shadows change too slowly to end one
blob  a hole in a zone: something that stands out from it all round. The zone is its ground
"""

from collections.abc import Iterator
from functools import cached_property, reduce
from math import ceil
from typing import NamedTuple

import cv2
import numpy as np

from puzzlescope_core.tangram.importing.imported import Preview, projection_of
from puzzlescope_core.tangram.importing.page import Page
from puzzlescope_core.tangram.importing.projection import scaling

BORDER = 4  # pixels added all round

_LONGEST, _LONGEST_SHEET = 1100, 2000
_PREVIEW = 900  # pixels a side, at most
_FAINTEST = 9  # of 255, across three pixels
_STRENGTHS = 1, 1.8, 3.2, 6
_SMALLEST, _LETTER, _AMPLE = 50, 250, 1000  # square pixels
_BOXY = 0.9  # of the rectangle around it
_CROWD = 100  # blobs
_LEAST_SOLID = 0.12  # the share of a blob that is well clear of edges; a word has less
_SAMPLES = 61  # along the page; a prime, so as not to fall in step with a pattern
_FLAT = 0.55  # the share of a drawing that its four commonest colours take
_BUSY = 6  # edges along a row; a silhouette seldom has more
_NOISE, _NOISIEST = 2.2, 24  # an edge is this many times the usual steepness, but never needs more
_SHARP = 30  # of 255: an edge at any level, so that a word never looks solid
_LINE, _TIP = 9, 25  # pixels: the widest edge of a table, and the reach of a tip as narrow
_WHITE, _WHITE_WEIGHT = 235, 10  # white is paper even if a figure takes most of the sides
_SHADES = 16  # of 255, which count as one colour


class Threshold(NamedTuple):
    """The page as it divides at one sharpness of edge. Contours are in the survey's pixels."""

    is_flat: np.ndarray
    zones: list[np.ndarray]
    blobs: list[np.ndarray]
    """Each runs over pixels of its ground."""


class Survey:
    level_count = len(_STRENGTHS)

    def __init__(self, page: Page, closer: int = 1) -> None:
        self.page = page
        step = max(1, max(page.size) // _SAMPLES)
        sample = page.pixels[::step, ::step]
        self.is_photo = _is_shaded(sample)
        is_sheet = not self.is_photo and _is_busy(sample)
        self.factor = ceil(max(page.size) / closer / (_LONGEST_SHEET if is_sheet else _LONGEST))
        small = reduced(page.pixels, self.factor)
        self.paper = _paper(small)
        """What a drawing is taken to lie on, so that a figure may touch its sides."""
        if self.is_photo:
            self.pixels = cv2.copyMakeBorder(
                small, BORDER, BORDER, BORDER, BORDER, cv2.BORDER_REPLICATE
            )
        else:
            self.pixels = padded(small, [BORDER] * 4, self.paper)
        self._levels: list[Threshold] = []

    def to_page(self, points: np.ndarray) -> np.ndarray:
        """From the indices of the survey's pixels."""
        return np.asarray((points + (0.5 - BORDER)) * self.factor)

    def from_page(self, points: np.ndarray) -> np.ndarray:
        return np.asarray(points / self.factor - (0.5 - BORDER))

    def levels(self, count: int = len(_STRENGTHS)) -> Iterator[Threshold]:
        """From the faintest edges to the strongest, at which grain and patterns no longer count."""
        for index, strength in enumerate(_STRENGTHS[:count]):
            if index == len(self._levels):
                edges = self._strong_edges if strength > 2 else self._edges
                self._levels.append(self._level(edges, int(self._least_edge * strength)))
            yield self._levels[index]

    def rough_areas(self) -> list[float]:
        """Of the blobs that are not boxes, in the file's units."""
        pixel = abs(np.linalg.det(self.page.to_source)) * self.factor**2
        sizes = ((cv2.contourArea(b), cv2.minAreaRect(b)[1]) for b in next(self.levels()).blobs)
        return [area * pixel for area, (width, height) in sizes if area < _BOXY * width * height]

    @cached_property
    def _edges(self) -> np.ndarray:
        return _steepness(cv2.medianBlur(self.pixels, 3) if self.is_photo else self.pixels)

    @cached_property
    def _strong_edges(self) -> np.ndarray:
        return _steepness(cv2.medianBlur(self.pixels, 5))

    @cached_property
    def _least_edge(self) -> float:
        return float(np.clip(_NOISE * np.median(self._edges[::7, ::7]), _FAINTEST, _NOISIEST))

    def _level(self, edges: np.ndarray, least: int) -> Threshold:
        is_flat = edges <= least
        flat = is_flat.astype(np.uint8)
        # All zones that reach a side are one ground, so that a figure may lie across them.
        cv2.rectangle(flat, (0, 0), (flat.shape[1] - 1, flat.shape[0] - 1), 1)
        cv2.floodFill(flat, None, (0, 0), 2)
        enclosed = (flat != 2).view(np.uint8)
        if self.is_photo:  # without the lines between those zones, such as a table's edge
            solid = cv2.morphologyEx(enclosed, cv2.MORPH_OPEN, square(_LINE))
            enclosed &= cv2.dilate(solid, square(_TIP))
        blobs = _contours(cv2.dilate(enclosed, square(3)), cv2.RETR_EXTERNAL)
        zones: list[np.ndarray] = []
        for contour in _contours((flat == 1).view(np.uint8), cv2.RETR_LIST):
            (blobs if cv2.contourArea(contour, oriented=True) > 0 else zones).append(contour)
        # Smoothing would make a word look solid.
        plain = is_flat if self.is_photo else self._edges <= min(least, _SHARP)
        cores = cv2.erode(plain.view(np.uint8), square(3))
        return Threshold(is_flat, zones, [blob for blob in blobs if _is_solid(blob, cores)])


def survey_of(page: Page) -> Survey:
    """A sheet of very many small figures is seen closer, or the slender ones would be lost."""
    survey = Survey(page)
    if survey.is_photo or survey.factor == 1:
        return survey
    small = sum(_LETTER < cv2.contourArea(blob) < _AMPLE for blob in next(survey.levels()).blobs)
    return Survey(page, closer=2) if small > _CROWD else survey


def preview_of(page: Page) -> Preview:
    factor = ceil(max(page.size) / _PREVIEW)
    small = np.atleast_3d(reduced(page.pixels, factor))
    if small.shape[2] == 4:
        small = cv2.cvtColor(cv2.cvtColor(small, cv2.COLOR_mRGBA2RGBA), cv2.COLOR_RGBA2BGRA)
    elif small.shape[2] == 3:
        small = cv2.cvtColor(small, cv2.COLOR_RGB2BGR)
    png = cv2.imencode(".png", small)[1].tobytes()
    return Preview(png, projection_of(page.to_source @ scaling(factor, factor)))


def reduced(pixels: np.ndarray, factor: int) -> np.ndarray:
    rows, columns = (length // factor for length in pixels.shape[:2])
    if factor == 1 or not rows * columns:
        return pixels[::factor, ::factor]
    whole = pixels[: rows * factor, : columns * factor]
    return np.atleast_3d(cv2.resize(whole, (columns, rows), interpolation=cv2.INTER_AREA))


def padded(pixels: np.ndarray, sides: list[int], colour: np.ndarray) -> np.ndarray:
    """With that many more pixels at the top, bottom, left and right."""
    top, bottom, left, right = sides
    return cv2.copyMakeBorder(
        pixels, top, bottom, left, right, cv2.BORDER_CONSTANT, value=colour.tolist()
    )


def square(side: int) -> np.ndarray:
    return np.ones((side, side), np.uint8)


def greatest_channel(pixels: np.ndarray) -> np.ndarray:
    return reduce(cv2.max, cv2.split(pixels))


def _steepness(pixels: np.ndarray) -> np.ndarray:
    return greatest_channel(cv2.morphologyEx(pixels, cv2.MORPH_GRADIENT, square(3)))


def _contours(mask: np.ndarray, mode: int) -> list[np.ndarray]:
    found = cv2.findContours(mask, mode, cv2.CHAIN_APPROX_NONE)[0]
    return [
        one[:, 0]
        for one in found
        if len(one) ** 2 > 4 * _SMALLEST and cv2.contourArea(one) > _SMALLEST
    ]


def _is_solid(blob: np.ndarray, cores: np.ndarray) -> bool:
    left, top, width, height = cv2.boundingRect(blob)
    core = cores[top : top + height, left : left + width]
    mask = cv2.drawContours(np.zeros_like(core), [blob], 0, 1, cv2.FILLED, offset=(-left, -top))
    return cv2.countNonZero(core & mask) > _LEAST_SOLID * (cv2.countNonZero(mask) - len(blob))


def _is_shaded(pixels: np.ndarray) -> bool:
    """A drawing has a few colours over most of it, exactly."""
    counts = np.unique(_codes(pixels), return_counts=True)[1]
    return bool(np.sort(counts)[-4:].sum() < _FLAT * counts.sum())


def _is_busy(pixels: np.ndarray) -> bool:
    """Whether its rows cross more edges than those of one silhouette do."""
    changes = (np.abs(np.diff(pixels.astype(int), axis=1)).max(axis=2) > _FAINTEST).sum(axis=1)
    return bool(np.count_nonzero(changes > _BUSY) > 1)


def _paper(pixels: np.ndarray) -> np.ndarray:
    """The commonest colour along the sides. A figure cropped tight may have most of them."""
    rim = np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])
    blank = (rim.min(axis=1) > _WHITE) | (rim[:, 3:] == 0).any(axis=1)
    _, kinds = np.unique(_codes(rim // _SHADES), return_inverse=True)
    colour: np.ndarray = np.median(
        rim[kinds == np.bincount(kinds, np.where(blank, _WHITE_WEIGHT, 1)).argmax()], axis=0
    )
    return colour.round()


def _codes(colours: np.ndarray) -> np.ndarray:
    codes: np.ndarray = colours.astype(np.int64) @ 256 ** np.arange(colours.shape[-1])
    return codes.ravel()
