"""Figures as versioned JSON, exact after a round trip. docs/figure-files.md has the format."""

import json
from math import isfinite
from typing import Any

from puzzlescope_core.arguments import require
from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.geometry.lattice import TANGRAM
from puzzlescope_core.tangram.geometry.numbers import LIMIT, ONE, coefficients, exact
from puzzlescope_core.tangram.geometry.region import Corner, cavities_of, ends_of, loop_of
from puzzlescope_core.tangram.model.figure import Figure
from puzzlescope_core.tangram.model.parts import Axes, Part, Spot, parts_of
from puzzlescope_core.tangram.model.piece_sets import PIECE_SETS
from puzzlescope_core.tangram.model.set_file import (
    checked_text,
    checked_tolerance,
    read_set,
    written,
)
from puzzlescope_core.versioned import read_versioned

FORMAT = "puzzlescope-figure"
VERSION = 3

_AREA_SLACK = 10  # of the area, for each unit of tolerance
_MOST_CORNERS = {1: 500, 2: 1500, 3: 1500}  # by version: fourteen tangram pieces have 46
_RULES = "spare_pieces", "one_sided"


def figure_to_json(figure: Figure) -> str:
    """One line of JSON, in the oldest version that can hold the figure."""
    require("figure", figure, Figure)
    pieces = figure.pieces.two_sided or figure.pieces
    document: dict[str, Any] = {"format": FORMAT, "version": 1, "name": figure.name}
    document["pieces"] = written(pieces) if pieces.tolerance else pieces.name
    if figure.lattice != TANGRAM:
        document |= {"version": 2, "tolerance": figure.tolerance}
    rules = {rule: True for rule in _RULES if getattr(figure, rule)}
    if rules or (figure.lattice != TANGRAM and not pieces.tolerance):
        document |= {"version": 3, **rules}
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
    return read_versioned(
        text,
        {FORMAT: _read_figure},
        VERSION,
        newer=PuzzleError("This figure was saved by a newer Puzzlescope. Update to open it."),
        damaged=PuzzleError("This figure file is damaged."),
    )


def outline_as_saved(text: str | bytes) -> list[list[Spot]]:
    """A sound file's loops to the last digit, which laying them on a lattice may change."""
    document = json.loads(text)
    if "tolerance" not in document:
        return figure_from_json(text).outline
    return [
        [_read_frame(part).draw((int(x * ONE), int(y * ONE))) for x, y in loop]
        for part in document["parts"]
        for loop in part["loops"]
    ]


def _numbers(corner: Corner, axes: Axes) -> list[float]:
    at = axes.in_plane(corner)
    values = (at.real, at.imag) if axes.lattice != TANGRAM else _coefficients(corner)
    return [int(value) if value.is_integer() else value for value in values]


def _coefficients(corner: Corner) -> tuple[float, ...]:
    return *coefficients(corner.x), *coefficients(corner.y)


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
    if version < 3 and (version == 1) == bool(pieces.tolerance):
        raise ValueError("pieces of another version")
    rules = {rule: version > 2 and document.get(rule) is True for rule in _RULES}
    if version == 1 or "tolerance" not in document:
        if TANGRAM not in pieces.lattices:
            raise ValueError("no tolerance")
        figure = Figure(name, pieces, tuple(map(_read_exact_part, parts)), **rules)
    else:
        tolerance = max(checked_tolerance(document["tolerance"]), pieces.tolerance)
        drawn = [(_read_frame(part), list(map(_read_loop, part["loops"]))) for part in parts]
        figure = Figure(name, pieces, tuple(parts_of(drawn, pieces, tolerance)), tolerance, **rules)
    slack = 1e-9 + _AREA_SLACK * figure.tolerance * pieces.area
    if not figure.spare_pieces and abs(figure.area - pieces.area) > slack:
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


def _read_loop(loop: list[list[float]]) -> list[complex]:
    return [complex(x, y) for x, y in loop]
