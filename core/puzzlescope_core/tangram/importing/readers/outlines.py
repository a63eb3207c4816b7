"""Reading WKT, GeoJSON and figure files."""

import json
import re
from collections.abc import Iterable

import numpy as np
import shapely
from shapely.errors import ShapelyError
from shapely.geometry.base import BaseGeometry

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.importing.page import Linework
from puzzlescope_core.tangram.importing.polygons import polygons_of, repaired
from puzzlescope_core.tangram.importing.readers.linework import MOST_POINTS, checking, too_complex
from puzzlescope_core.tangram.model.figure import Figure
from puzzlescope_core.tangram.model.figure_file import figure_from_json
from puzzlescope_core.work import Work

CURVES = "CIRCULARSTRING|COMPOUNDCURVE|CURVEPOLYGON|MULTICURVE|MULTISURFACE"

_MOST_COLLECTIONS = 100  # GEOS reads nested ones by recursion, on a stack that can overflow
_BETWEEN_GEOMETRIES = re.compile(r"(?<=\))[\s;]*+(?=[A-Z])")
_CURVE = re.compile(CURVES)
_REFERENCE_SYSTEM = re.compile(r"SRID=\d+;")


def read_wkt(content: bytes) -> Work[Linework]:
    """One geometry, or several in a row."""
    try:
        text = _REFERENCE_SYSTEM.sub("", content.decode("utf-8-sig").upper())
    except UnicodeError as error:
        raise PuzzleError("This text is not in UTF-8. Save it again as UTF-8.") from error
    if curve := _CURVE.search(text):
        raise PuzzleError(
            "This WKT has a {kind}, but a tangram has only straight sides. Keep only polygons.",
            kind=curve[0],
        )
    if text.count("COLLECTION") > _MOST_COLLECTIONS or sum(map(text.count, ",(")) > MOST_POINTS:
        raise too_complex()
    try:
        with np.errstate(all="ignore"):  # numbers out of range are refused below
            geometries = shapely.from_wkt(_BETWEEN_GEOMETRIES.split(text.rstrip("; \t\r\n")))
    except ShapelyError as error:
        if "closed" in str(error):
            raise PuzzleError(
                "This WKT has an open ring. "
                "Each must end where it starts, as in POLYGON ((0 0, 4 0, 4 2.5, 0 0))."
            ) from error
        raise PuzzleError(
            "This WKT is damaged or cut short. "
            "It should read like POLYGON ((0 0, 4 0, 4 2.5, 0 0))."
        ) from error
    return (yield from _linework(geometries))


def read_json(content: bytes) -> Work[Figure | Linework]:
    """A figure file or GeoJSON."""
    try:
        document = json.loads(content)
    except json.JSONDecodeError as error:
        raise PuzzleError(
            "This JSON is damaged or cut short at line {line}.", line=error.lineno
        ) from error
    except UnicodeError as error:
        raise PuzzleError("This text is not in UTF-8. Save it again as UTF-8.") from error
    except (ValueError, RecursionError) as error:
        raise too_complex() from error
    if not isinstance(document, dict) or not document.keys() & {"format", "type"}:
        raise PuzzleError("This JSON is neither GeoJSON nor a Puzzlescope figure.")
    if "type" not in document:
        return figure_from_json(content)
    try:
        features = document.get("features", [document])
        found = (feature.get("geometry", feature) for feature in features)
        with np.errstate(all="ignore"):
            geometries = [shapely.geometry.shape(geometry) for geometry in found if geometry]
    except Exception as error:  # shapely trips over a wrong structure in many ways
        raise PuzzleError("This GeoJSON is damaged.") from error
    return (yield from _linework(geometries))


def _linework(geometries: Iterable[BaseGeometry]) -> Work[Linework]:
    whole = shapely.force_2d(shapely.GeometryCollection(list(geometries)))
    polygons = polygons_of(whole)
    lines = _lines_of(whole)
    yield from checking([*shapely.get_rings(np.array(polygons, object)), *lines])
    mended = [part for one in polygons for part in polygons_of(repaired(one))]
    return Linework(mended, lines, as_drawn=polygons)


def _lines_of(shape: BaseGeometry) -> list[shapely.LineString]:
    if isinstance(shape, shapely.LineString):
        return [shape]
    return [line for part in getattr(shape, "geoms", ()) for line in _lines_of(part)]
