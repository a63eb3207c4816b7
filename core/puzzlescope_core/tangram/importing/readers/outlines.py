"""Reading WKT, GeoJSON and figure files."""

import json
import re
from collections.abc import Iterable

import numpy as np
import shapely
from shapely.errors import ShapelyError
from shapely.geometry.base import BaseGeometry

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.importing.candidates import Candidates
from puzzlescope_core.tangram.importing.readers.linework import (
    MOST_POINTS,
    checking,
    enclosed,
    too_complex,
)
from puzzlescope_core.tangram.importing.shapes import polygons_of, repaired, union
from puzzlescope_core.tangram.model.figure import Figure
from puzzlescope_core.tangram.model.figure_file import figure_from_json
from puzzlescope_core.work import Work

_MOST_COLLECTIONS = 100  # GEOS reads nested ones by recursion, on a stack that can overflow
_BETWEEN_GEOMETRIES = re.compile(r"(?<=\))[\s;]*+(?=[A-Z])")
_REFERENCE_SYSTEM = re.compile(r"SRID=\d+;")


def read_wkt(content: bytes) -> Work[Candidates]:
    """One geometry, or several in a row."""
    try:
        text = _REFERENCE_SYSTEM.sub("", content.decode("utf-8-sig").upper())
    except UnicodeError as error:
        raise PuzzleError("This text is not in UTF-8. Save it again as UTF-8.") from error
    if text.count("COLLECTION") > _MOST_COLLECTIONS or sum(map(text.count, ",(")) > MOST_POINTS:
        raise too_complex()
    try:
        with np.errstate(all="ignore"):  # numbers out of range are refused below
            geometries = shapely.from_wkt(_BETWEEN_GEOMETRIES.split(text))
    except ShapelyError as error:
        raise PuzzleError(
            "This WKT is damaged or cut short. "
            "Each ring must end where it starts, as in POLYGON ((0 0, 4 0, 4 2.5, 0 0))."
        ) from error
    return (yield from _sight(geometries))


def read_json(content: bytes) -> Work[Figure | Candidates]:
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
    return (yield from _sight(geometries))


def _sight(geometries: Iterable[BaseGeometry]) -> Work[Candidates]:
    """Their polygons or, if they have none, whatever their lines enclose."""
    whole = shapely.force_2d(shapely.GeometryCollection(list(geometries)))
    polygons = polygons_of(whole)
    yield from checking(shapely.get_rings(polygons) if polygons else shapely.get_parts(whole))
    return Candidates([[union(map(repaired, polygons)) if polygons else enclosed([whole])]])
