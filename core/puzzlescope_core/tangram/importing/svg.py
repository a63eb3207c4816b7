"""Reading what an SVG paints, in its user units."""

from collections.abc import Iterator
from io import BytesIO
from itertools import groupby
from typing import NamedTuple

import numpy as np
import svgelements
from shapely import LineString, MultiLineString, Polygon
from shapely.geometry.base import BaseGeometry

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.figure import Spot
from puzzlescope_core.tangram.importing.linework import checking, enclosed
from puzzlescope_core.tangram.importing.shapes import is_boxy, repaired, union
from puzzlescope_core.tangram.importing.sighting import Sighting, View
from puzzlescope_core.tangram.importing.svg_document import plain_svg
from puzzlescope_core.work import Work

_WHITE = "#ffffff"
_CURVE_STEPS = [step / 8 for step in range(1, 8)]


class _Mark(NamedTuple):
    """One element of the drawing."""

    lines: list[LineString]
    fill: str | None
    even_odd: bool


def read_svg(content: bytes) -> Work[Sighting]:
    document = yield from plain_svg(content)
    marks = []
    try:
        drawing = svgelements.SVG.parse(BytesIO(document), reify=False, on_error="raise")
        to_user_units = ~svgelements.Matrix(drawing.viewbox_transform)
        for element in drawing.elements():
            yield
            if isinstance(element, svgelements.Shape) and _is_visible(element):
                marks.append(_mark(element, to_user_units))
    except Exception as error:  # svgelements has no error of its own for a malformed value
        raise PuzzleError(
            "This SVG has a path, a transform or a length that is damaged."
        ) from error
    yield from checking(line for mark in marks for line in mark.lines)
    return Sighting(_views([mark for mark in marks if mark.lines]), y_down=True)


def _is_visible(shape: svgelements.Shape) -> bool:
    return (
        shape.values.get("visibility") not in ("hidden", "collapse")
        and float(shape.values.get("opacity", "1").rstrip("%")) > 0
        and bool(_paint(shape.fill) or _paint(shape.stroke))
    )


def _paint(colour: svgelements.Color | None) -> str | None:
    return None if colour is None or not colour.alpha else str(colour.hexrgb)


def _mark(shape: svgelements.Shape, to_user_units: svgelements.Matrix) -> _Mark:
    transform = shape.transform * to_user_units
    lines: list[list[Spot]] = []
    for segment in shape.segments(transformed=False):
        if isinstance(segment, svgelements.Move):
            lines.append([])
        bends = [] if isinstance(segment, svgelements.Move | svgelements.Linear) else _CURVE_STEPS
        for point in (*map(segment.point, bends), segment.end):
            x, y = transform.point_in_matrix_space(point)
            lines[-1].append((x, y))
    even_odd = shape.values.get("fill-rule") == "evenodd"
    with np.errstate(all="ignore"):  # numbers out of range are refused later
        return _Mark(
            [LineString(line) for line in lines if len(line) > 1], _paint(shape.fill), even_odd
        )


def _views(marks: list[_Mark]) -> Iterator[View]:
    """What is filled, and failing that whatever the lines enclose."""
    areas = []
    for mark in marks:
        areas.append(_area(mark))
        yield []
    page = _WHITE
    while backdrops := [i for i in range(len(marks)) if _is_backdrop(i, marks, areas)]:
        page = marks.pop(backdrops[0]).fill or page
        del areas[backdrops[0]]
    layers = [(mark.fill, area) for mark, area in zip(marks, areas, strict=True) if mark.fill]
    painted: BaseGeometry = Polygon()
    for erases, run in groupby(layers, key=lambda layer: layer[0] == page):
        paint = union(area for _, area in run)
        painted = painted - paint if erases else painted | paint
        yield []
    # The page's own colour may cut a hole, or be the colour of a piece.
    yield [painted, union(area for _, area in layers)]
    yield [enclosed(MultiLineString([line for mark in marks for line in mark.lines]))]


def _area(mark: _Mark) -> BaseGeometry:
    """Its inside. Rings are taken from the largest down, each adding to those around it."""
    rings = [Polygon(line) for line in mark.lines if len(line.coords) > 2]
    area: BaseGeometry = Polygon()
    around: list[tuple[BaseGeometry, int]] = []
    for ring in sorted(rings, key=lambda ring: -ring.area):
        inside = repaired(ring)
        if inside:
            around.append((inside, 1 if ring.exterior.is_ccw else -1))
            spot = inside.representative_point()
            winding = sum(turn for other, turn in around if other.contains(spot))
            area = area ^ inside if mark.even_odd else area | inside if winding else area - inside
    return area


def _is_backdrop(index: int, marks: list[_Mark], areas: list[BaseGeometry]) -> bool:
    """Whether the mark is a page or a frame: a rectangle around others that differ from it."""
    box = areas[index]
    if not box or not is_boxy(box):
        return False
    others = union(
        area
        for other, (mark, area) in enumerate(zip(marks, areas, strict=True))
        if other != index and not (mark.fill and mark.fill == marks[index].fill)
    )
    return 0.01 < others.area / box.area and box.buffer(0.01 * box.length).contains(others)
