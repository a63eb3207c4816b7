"""Reading what an SVG paints, in its user units."""

from collections.abc import Iterator
from io import BytesIO
from itertools import groupby
from typing import NamedTuple

import numpy as np
import svgelements
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.importing.candidates import Candidates, View
from puzzlescope_core.tangram.importing.readers.linework import (
    checking,
    enclosed,
    inside_of,
    too_complex,
)
from puzzlescope_core.tangram.importing.readers.svg_document import plain_svg
from puzzlescope_core.tangram.importing.shapes import is_boxy, union
from puzzlescope_core.tangram.model.figure import Spot
from puzzlescope_core.work import Work

_WHITE = "#ffffff"
_CURVE_STEPS = [step / 8 for step in range(1, 8)]
_MOST_BACKDROPS = 4
_MOST_COATS = 30  # of paint and of the page's own colour, in turn


class _Mark(NamedTuple):
    """One element of the drawing."""

    lines: list[LineString]
    fill: str | None
    even_odd: bool


_Layer = tuple[_Mark, BaseGeometry]


def read_svg(content: bytes) -> Work[Candidates]:
    document = yield from plain_svg(content)
    marks = []
    try:
        drawing = svgelements.SVG.parse(BytesIO(document), reify=False, on_error="raise")
        to_user_units = ~svgelements.Matrix(drawing.viewbox_transform)
        for element in drawing.elements():
            yield
            if isinstance(element, svgelements.Shape) and _is_visible(element):
                even_odd = element.values.get("fill-rule") == "evenodd"
                marks.append(_Mark(_lines(element, to_user_units), _fill(element), even_odd))
    except Exception as error:  # svgelements has no error of its own for a malformed value
        raise PuzzleError("This SVG has a damaged path, transform, length or colour.") from error
    yield from checking(line for mark in marks for line in mark.lines)
    return Candidates(_views(marks), y_down=True)


def _is_visible(shape: svgelements.Shape) -> bool:
    return (
        shape.values.get("visibility") not in ("hidden", "collapse")
        and shape.values.get("opacity") != "0"
        and any(colour is not None and colour.alpha for colour in (shape.fill, shape.stroke))
    )


def _fill(shape: svgelements.Shape) -> str | None:
    """Text that is equal for equal paints."""
    written: str = shape.values["fill"]
    if written.startswith("url("):
        return written
    return str(shape.fill.hexrgb) if shape.fill is not None and shape.fill.alpha else None


def _lines(shape: svgelements.Shape, to_user_units: svgelements.Matrix) -> list[LineString]:
    transform = shape.transform * to_user_units
    lines: list[list[Spot]] = []
    for segment in shape.segments(transformed=False):
        if isinstance(segment, svgelements.Move):
            lines.append([])
        bends = [] if isinstance(segment, svgelements.Move | svgelements.Linear) else _CURVE_STEPS
        for point in (*map(segment.point, bends), segment.end):
            x, y = transform.point_in_matrix_space(point)
            lines[-1].append((x, y))
    with np.errstate(all="ignore"):  # numbers out of range are refused later
        return [LineString(line) for line in lines if len(line) > 1]


def _views(marks: list[_Mark]) -> Iterator[View]:
    """What is filled, and failing that whatever the lines enclose."""
    layers = []
    for mark in marks:
        layers.append((mark, inside_of(mark.lines, mark.even_odd)))
        yield []
    page = _WHITE
    for _ in range(_MOST_BACKDROPS):
        if backdrop := _backdrop(layers):
            layers = [layer for layer in layers if layer is not backdrop]
            page = backdrop[0].fill or page
    fills = [(mark.fill, area) for mark, area in layers if mark.fill]
    painted: BaseGeometry = Polygon()
    for coat, (erases, run) in enumerate(groupby(fills, key=lambda layer: layer[0] == page)):
        if coat > _MOST_COATS:
            raise too_complex()
        areas = [area for _, area in run]
        painted = painted - union(areas) if erases else union([painted, *areas])
        yield []
    # The page's own colour may cut a hole, or be the colour of a piece.
    yield [painted, union(area for _, area in fills)]
    yield [enclosed([line for mark, _ in layers for line in mark.lines])]


def _backdrop(layers: list[_Layer]) -> _Layer | None:
    """A page or a frame, if there is one: a rectangle with something else drawn in it."""
    if not layers:
        return None
    largest = mark, box = max(layers, key=lambda layer: layer[1].area)
    if not is_boxy(box):
        return None
    others = [layer for layer in layers if layer is not largest]
    unlike = any(other.fill != mark.fill or not other.fill for other, _ in others)
    drawn = union(area for _, area in others)
    held = (drawn & box).area
    return largest if unlike and held > max(0.9 * drawn.area, 0.003 * box.area) else None
