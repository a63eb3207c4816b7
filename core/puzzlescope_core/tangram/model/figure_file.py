"""Figures as versioned JSON, exact after a round trip. docs/figure-files.md has the format."""

import json
from math import isfinite
from typing import Any

from puzzlescope_core.arguments import require
from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.geometry.numbers import LIMIT, coefficients, exact, to_floats
from puzzlescope_core.tangram.geometry.region import Loop, cavities_of, ends_of, loop_area, loop_of
from puzzlescope_core.tangram.model.figure import Axes, Figure, Part
from puzzlescope_core.tangram.model.float_figure import part_of
from puzzlescope_core.tangram.model.pieces import PIECE_SETS
from puzzlescope_core.tangram.model.set_file import (
    DAMAGE,
    checked_text,
    checked_tolerance,
    read_set,
    written,
)

FORMAT = "puzzlescope-figure"
VERSION = 2

_AREA_SLACK = 10  # of the area, for each unit of tolerance
_MOST_CORNERS = {1: 500, 2: 1500}  # by version: fourteen tangram pieces have 46


def figure_to_json(figure: Figure) -> str:
    """One line of JSON. A tangram's figure is version 1, which every release opens."""
    require("figure", figure, Figure)
    pieces = figure.pieces
    write = _write_exact if pieces.is_tangram else _write_floats
    parts = [
        {
            "angle": part.frame.angle,
            "offset": part.frame.offset,
            "loops": list(map(write, part.loops)),
        }
        for part in figure.parts
    ]
    document = {"format": FORMAT, "version": 1, "name": figure.name, "pieces": pieces.name}
    if not pieces.is_tangram:
        document |= {"version": 2, "pieces": written(pieces), "tolerance": figure.tolerance}
    return json.dumps({**document, "parts": parts}, ensure_ascii=False)


def figure_from_json(text: str | bytes) -> Figure:
    """The figure in a figure file, or a PuzzleError if the file is damaged or too new."""
    require("text", text, str | bytes | bytearray, "a figure file's text")
    try:
        document = json.loads(text)
        if document["format"] != FORMAT:
            raise ValueError("another format")
        if document["version"] > VERSION:
            raise PuzzleError("This figure was saved by a newer Puzzlescope. Update to open it.")
        return _read_figure(document)
    except PuzzleError:
        raise
    except DAMAGE as error:
        raise PuzzleError("This figure file is damaged.") from error


def _write_exact(loop: Loop) -> list[list[float]]:
    return [_short(*coefficients(corner.x), *coefficients(corner.y)) for corner in loop]


def _write_floats(loop: Loop) -> list[list[float]]:
    return [_short(*to_floats(corner[:2])) for corner in loop]


def _short(*values: float) -> list[float]:
    return [int(value) if value.is_integer() else value for value in values]


def _read_figure(document: dict[str, Any]) -> Figure:
    name, parts, pieces = checked_text(document["name"]), document["parts"], document["pieces"]
    version = max(document["version"], 1)
    corners = [corner for part in parts for loop in part["loops"] for corner in loop]
    if len(corners) > _MOST_CORNERS[version]:
        raise ValueError("too many corners")
    if not all(abs(value) <= LIMIT for corner in corners for value in corner):
        raise ValueError("a corner out of reach")
    if isinstance(pieces, str) and pieces not in PIECE_SETS:
        raise PuzzleError("This figure file names an unknown set: {name}.", name=pieces[:40])
    pieces = PIECE_SETS[pieces] if isinstance(pieces, str) else read_set(pieces)
    if pieces.is_tangram != (version == 1):
        raise ValueError("pieces of another version")
    if pieces.is_tangram:
        figure = Figure(name, pieces, tuple(map(_read_exact_part, parts)))
    else:
        tolerance = checked_tolerance(document["tolerance"])
        figure = Figure(name, pieces, tuple(_read_part(p, tolerance) for p in parts), tolerance)
    area = sum(loop_area(loop) for part in figure.parts for loop in part.loops)
    if abs(area - pieces.area) > 1e-9 + _AREA_SLACK * figure.tolerance * pieces.area:
        raise ValueError("not the pieces' area")
    return figure


def _read_frame(part: dict[str, Any]) -> Axes:
    angle, x, y = map(float, (part["angle"], *part["offset"]))
    if not all(isfinite(value) and abs(value) <= 1e6 for value in (angle, x, y)):
        raise ValueError("drawn out of reach")
    return Axes(angle, (x, y))


def _read_exact_part(part: dict[str, Any]) -> Part:
    loops = [
        loop_of([(exact(x_a, x_b), exact(y_a, y_b)) for x_a, x_b, y_a, y_b in loop])
        for loop in part["loops"]
    ]
    (cavity,) = cavities_of(ends_of(loops))
    return Part(cavity.loops, _read_frame(part))


def _read_part(document: dict[str, Any], tolerance: float) -> Part:
    loops = ([complex(x, y) for x, y in loop] for loop in document["loops"])
    part = part_of(loops, _read_frame(document), tolerance)
    outer, *holes = map(loop_area, part.loops)
    if outer <= 0 or any(hole >= 0 for hole in holes):
        raise ValueError("a loop runs the wrong way")
    return part
