"""The coordinates of an SVG's shapes, in its user units."""

from io import BytesIO
from statistics import median
from xml.etree.ElementTree import Element, tostring

import numpy as np
import svgelements
from shapely import LineString, Polygon

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.importing.page import Linework
from puzzlescope_core.tangram.importing.polygons import polygons_of
from puzzlescope_core.tangram.importing.readers.linework import checking, inside_of, too_complex
from puzzlescope_core.tangram.model.figure import Spot
from puzzlescope_core.work import Work

_CLIPS = {"clipPath", "mask"}
_KEPT = {"svg", "g", "a", "switch", "defs", "symbol", "use", *_CLIPS}
_KEPT |= {"path", "polygon", "polyline", "line", "rect", "circle", "ellipse"}
_IS_CLIP = "data-clip"
_LONGEST_DOCUMENT = 3_000_000
_CURVE_STEPS = [step / 16 for step in range(1, 16)]


def linework_of(root: Element) -> Work[Linework]:
    shapes = yield from _shapes(root)
    yield from checking(line for _, lines in shapes for line in lines)
    polygons: list[Polygon] = []
    as_drawn: list[Polygon] = []
    strokes: list[LineString] = []
    clips: list[LineString] = []
    widths = []
    for shape, lines in shapes:
        yield
        if _IS_CLIP in shape.values:
            clips += lines
            continue
        is_even_odd = shape.values.get("fill-rule") == "evenodd"
        inside = polygons_of(inside_of(lines, is_even_odd)) if _shows(shape.fill) else []
        polygons += inside
        as_drawn += _as_drawn(lines, inside)
        if _shows(shape.stroke):
            widths.append(shape.implicit_stroke_width)
            strokes += [] if inside else lines
    return Linework(
        polygons, strokes, clips, median(widths or [0.0]), y_down=True, as_drawn=as_drawn
    )


def _as_drawn(lines: list[LineString], inside: list[Polygon]) -> list[Polygon]:
    """Each loop of a filled path apart, unless some are holes."""
    loops = [Polygon(line) for line in lines if len(line.coords) > 2] if inside else []
    return inside if len(loops) > 1 and any(one.interiors for one in inside) else loops


def _shapes(root: Element) -> Work[list[tuple[svgelements.Shape, list[LineString]]]]:
    plain = _plain(root)
    if "viewBox" in plain.attrib:
        for name in "width", "height", "x", "y":
            plain.attrib.pop(name, None)
    document = tostring(plain)
    if len(document) > _LONGEST_DOCUMENT:
        raise too_complex()
    shapes = []
    try:
        drawing = svgelements.SVG.parse(BytesIO(document), reify=False, on_error="ignore")
        to_user_units = ~svgelements.Matrix(drawing.viewbox_transform)
        for element in drawing.elements():
            yield
            if isinstance(element, svgelements.Shape) and _is_visible(element):
                element.transform *= to_user_units
                shapes.append((element, _lines(element)))
    except Exception as error:  # svgelements has no error of its own for a malformed value
        raise PuzzleError("This SVG has a damaged path, transform, length or colour.") from error
    return shapes


def _plain(element: Element) -> Element:
    """A copy with only what svgelements reads, put as it needs it."""
    copy = Element(element.tag, element.attrib)
    copy.extend(_plain(child) for child in element if child.tag in _KEPT)
    if element.tag == "path":
        copy.attrib.setdefault("d", "")
    elif element.tag in _CLIPS:
        copy.tag, copy.attrib = "g", {_IS_CLIP: ""}
    elif element.tag == "symbol":  # svgelements would draw it where it is defined as well
        copy.tag = "svg" if "viewBox" in copy.attrib else "g"
        hidden = Element("defs")
        hidden.append(copy)
        return hidden
    elif element.tag == "defs":
        group = Element("g")
        group.extend([copy, *copy.iterfind(f"*[@{_IS_CLIP}]")])
        return group
    return copy


def _is_visible(shape: svgelements.Shape) -> bool:
    values = shape.values
    return values.get("visibility") not in ("hidden", "collapse") and values.get("opacity") != "0"


def _shows(colour: svgelements.Color | None) -> bool:
    return colour is not None and bool(colour.alpha)


def _lines(shape: svgelements.Shape) -> list[LineString]:
    lines: list[list[Spot]] = []
    for segment in shape.segments(transformed=False):
        if isinstance(segment, svgelements.Move):
            lines.append([])
        bends = [] if isinstance(segment, svgelements.Move | svgelements.Linear) else _CURVE_STEPS
        for point in (*map(segment.point, bends), segment.end):
            x, y = shape.transform.point_in_matrix_space(point)
            lines[-1].append((x, y))
    with np.errstate(all="ignore"):  # numbers out of range are refused later
        return [LineString(line) for line in lines if len(line) > 1]
