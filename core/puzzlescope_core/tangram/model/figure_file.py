"""Figures as versioned JSON, exact after a round trip. docs/figure-files.md has the format."""

import json
from collections.abc import Callable
from math import isfinite
from typing import NotRequired, TypedDict

from puzzlescope_core.arguments import require
from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.geometry.lattice import TANGRAM
from puzzlescope_core.tangram.geometry.numbers import LIMIT, coefficients, exact
from puzzlescope_core.tangram.geometry.region import Corner, cavities_of, ends_of, loop_of
from puzzlescope_core.tangram.model.figure import Figure
from puzzlescope_core.tangram.model.parts import Axes, Part, parts_of
from puzzlescope_core.tangram.model.piece_sets import PIECE_SETS
from puzzlescope_core.tangram.model.set_file import (
    Number,
    SavedSet,
    checked_tolerance,
    read_set,
    written,
)
from puzzlescope_core.versioned import Document, FileFormat, read_versioned

_AREA_SLACK = 10  # of the area, for each unit of tolerance
_MOST_CORNERS = 1500
_RULES = "spare_pieces", "one_sided"


class _Part(TypedDict):
    angle: float
    offset: tuple[float, float]
    loops: list[list[list[Number]]]


class SavedFigure(TypedDict):
    name: str
    pieces: str | SavedSet
    parts: list[_Part]
    tolerance: NotRequired[float]
    """Without it, corners are exact."""
    spare_pieces: NotRequired[bool]
    one_sided: NotRequired[bool]


def figure_to_json(figure: Figure) -> str:
    """Return one line of JSON."""
    require("figure", figure, Figure)
    pieces = figure.pieces.two_sided or figure.pieces
    document = FORMAT.head | {"name": figure.name}
    document["pieces"] = written(pieces) if pieces.tolerance else pieces.name
    if figure.lattice != TANGRAM:
        document["tolerance"] = figure.tolerance
    document |= {rule: True for rule in _RULES if getattr(figure, rule)}
    document["parts"] = [
        {
            "angle": part.frame.angle,
            "offset": part.frame.offset,
            "loops": [[_numbers(corner, part.frame) for corner in loop] for loop in part.loops],
        }
        for part in figure.parts
    ]
    return json.dumps(document, ensure_ascii=False)


def figure_from_json(text: str | bytes) -> Figure:
    """The figure in a figure file, or a PuzzleError if the file is damaged or too new."""
    require("text", text, str | bytes | bytearray, "a figure file's text")
    return read_versioned(text, FORMAT)


def _numbers(corner: Corner, axes: Axes) -> list[float]:
    at = axes.in_plane(corner)
    values = (at.real, at.imag) if axes.lattice != TANGRAM else _coefficients(corner)
    return [int(value) if value.is_integer() else value for value in values]


def _coefficients(corner: Corner) -> tuple[float, ...]:
    return *coefficients(corner.x), *coefficients(corner.y)


def _built_figure(document: SavedFigure) -> Figure:
    name, parts, pieces = document["name"], document["parts"], document["pieces"]
    corners = [corner for part in parts for loop in part["loops"] for corner in loop]
    if len(corners) > _MOST_CORNERS:
        raise ValueError("too many corners")
    if not all(abs(value) <= LIMIT for corner in corners for value in corner):
        raise ValueError("a corner out of reach")
    if isinstance(pieces, str) and pieces not in PIECE_SETS:
        raise PuzzleError("This figure file names an unknown set: {name}.", name=pieces[:40])
    own = PIECE_SETS[pieces] if isinstance(pieces, str) else read_set(pieces)
    rules = document.get("spare_pieces", False), document.get("one_sided", False)
    if "tolerance" in document:
        tolerance = max(checked_tolerance(document["tolerance"]), own.tolerance)
        drawn = [(read_frame(part), list(map(_read_loop, part["loops"]))) for part in parts]
        figure = Figure(name, own, tuple(parts_of(drawn, own, tolerance)), tolerance, *rules)
    elif TANGRAM in own.lattices:
        figure = Figure(name, own, tuple(map(_read_exact_part, parts)), 0.0, *rules)
    else:
        raise ValueError("no tolerance")
    slack = 1e-9 + _AREA_SLACK * figure.tolerance * own.area
    if not figure.spare_pieces and abs(figure.area - own.area) > slack:
        raise ValueError("not the pieces' area")
    return figure


def read_frame(part: _Part) -> Axes:
    angle, x, y = map(float, (part["angle"], *part["offset"]))
    if not all(isfinite(value) and abs(value) <= 1e6 for value in (angle, x, y)):
        raise ValueError("drawn out of reach")
    return Axes(angle, (x, y))


def _read_exact_part(part: _Part) -> Part:
    loops = [
        loop_of([(exact(x_a, x_b), exact(y_a, y_b)) for x_a, x_b, y_a, y_b in loop])
        for loop in part["loops"]
    ]
    (cavity,) = cavities_of(ends_of(loops))
    return Part(cavity.loops, read_frame(part))


def _read_loop(loop: list[list[float]]) -> list[complex]:
    return [complex(x, y) for x, y in loop]


def _without(*fields: str) -> Callable[[Document], Document]:
    """Each version only added fields, which an older file passed over."""
    return lambda document: {name: value for name, value in document.items() if name not in fields}


FORMAT = FileFormat(
    "figure", 3, SavedFigure, _built_figure, {1: _without("tolerance"), 2: _without(*_RULES)}
)
