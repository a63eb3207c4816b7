"""Figures as versioned JSON, exact after a round trip. docs/figure-files.md has the format."""

import json
from math import isfinite
from typing import Any

from puzzlescope_core.arguments import require
from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.geometry.numbers import LIMIT, Point, coefficients, exact
from puzzlescope_core.tangram.geometry.region import cavities_of, ends_of, loop_area, loop_of
from puzzlescope_core.tangram.model.figure import Figure, Frame, Part
from puzzlescope_core.tangram.model.pieces import PIECE_SETS

FORMAT = "puzzlescope-figure"
VERSION = 1

_MOST_CORNERS = 500  # fourteen pieces have 46


def figure_to_json(figure: Figure) -> str:
    """One line of JSON."""
    require("figure", figure, Figure)
    parts = [
        {
            "angle": part.frame.angle,
            "offset": part.frame.offset,
            "loops": [[_write_point((c.x, c.y)) for c in loop] for loop in part.loops],
        }
        for part in figure.parts
    ]
    head = {"format": FORMAT, "version": VERSION, "name": figure.name}
    return json.dumps({**head, "pieces": figure.pieces.name, "parts": parts}, ensure_ascii=False)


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
    except (ValueError, TypeError, LookupError, ArithmeticError, RecursionError) as error:
        raise PuzzleError("This figure file is damaged.") from error


def _write_point(point: Point) -> list[float]:
    return [int(c) if c.is_integer() else c for number in point for c in coefficients(number)]


def _read_figure(document: dict[str, Any]) -> Figure:
    name, parts = document["name"], document["parts"]
    if not isinstance(name, str):
        raise TypeError("a name is text")
    name.encode()  # JSON can spell lone surrogates, which could never be written again
    if sum(len(loop) for part in parts for loop in part["loops"]) > _MOST_CORNERS:
        raise ValueError("too many corners")
    figure = Figure(name, PIECE_SETS[document["pieces"]], tuple(map(_read_part, parts)))
    area = sum(loop_area(loop) for part in figure.parts for loop in part.loops)
    if abs(area - figure.pieces.area) > 1e-9:
        raise ValueError("not the pieces' area")
    return figure


def _read_part(part: dict[str, Any]) -> Part:
    angle, x, y = map(float, (part["angle"], *part["offset"]))
    if not all(isfinite(value) and abs(value) <= 1e6 for value in (angle, x, y)):
        raise ValueError("drawn out of reach")
    loops = [loop_of([_read_point(point) for point in loop]) for loop in part["loops"]]
    (cavity,) = cavities_of(ends_of(loops))
    return Part(cavity.loops, Frame(angle, (x, y)))


def _read_point(values: list[float]) -> Point:
    if not all(abs(value) <= LIMIT for value in values):
        raise ValueError("a corner out of reach")
    x_a, x_b, y_a, y_b = values
    return exact(x_a, x_b), exact(y_a, y_b)
